//! `build`: makes each source's kit, writes it, and says what was made.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::args::Build;
use super::terminal::{self, BAD, BOLD, DIM, GOOD, Status};
use super::{inputs, progress, summary};
use crate::base::diagnostic::{Code, Diagnostic, Severity};
use crate::base::english::counted;
use crate::base::source::Span;
use crate::files::{Disk, FileSystem};
use crate::out_dir::KitFolder;
use crate::output::{CARD_PICTURES, File};
use crate::pipeline::{Builder, Flags, Kit, Project, map_in_parallel};

/// How many sources are built at once. Each keeps every core busy for most of its time; a second
/// fills the gaps.
const AT_ONCE: usize = 2;

/// How often a kit is built before giving way to other runs that keep changing its card record.
const ATTEMPTS: usize = 5;

/// What became of one source.
pub(super) struct Outcome {
    pub project: Option<Project>,
    pub kit: Option<Kit>,
    /// The paths of the files that differed from those on disk.
    pub written: Vec<String>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Returns the kit and the paths of the files that differed. Adds what concerns the folder to
/// `notes`.
fn build_and_write(
    project: &mut Project,
    folder: &KitFolder,
    builder: &mut Builder,
    notes: &mut Vec<Diagnostic>,
) -> Option<(Kit, Vec<String>)> {
    let source = folder.has_editions().then(|| project.source_state());
    for _ in 0..ATTEMPTS {
        let paper = folder
            .record()
            .map_err(|refusal| refusal.report(Span::default(), &mut project.report))
            .ok()?;
        let kit = project.kit(paper.as_ref(), builder)?;
        let options = &project.options.print;
        let written = folder.write_kit(&kit, paper.as_ref(), options, source.as_ref(), notes);
        if let Some(written) = written.map_err(|problem| notes.push(problem)).ok()? {
            return Some((kit, written));
        }
    }
    let message = format!(
        "the card record in {} keeps changing, so nothing was written",
        folder.shown.display()
    );
    notes.push(Diagnostic::of_file(
        Code::Unwritable,
        &folder.shown,
        &message,
        "let other runs finish, and build again",
    ));
    None
}

pub(super) fn build_one(
    source: &Path,
    folder: &Path,
    flags: &Flags,
    builder: &mut Builder,
) -> Outcome {
    let mut project = match inputs::load(source, flags) {
        Ok(project) => project,
        Err(problem) => {
            return Outcome {
                project: None,
                kit: None,
                written: Vec::new(),
                diagnostics: vec![problem],
            };
        }
    };
    let folder = KitFolder::new(folder, source);
    let mut notes = folder.recover();
    let (kit, written) = build_and_write(&mut project, &folder, builder, &mut notes).unzip();
    let diagnostics = [project.diagnostics(), notes].concat();
    Outcome {
        project: Some(project),
        kit,
        written: written.unwrap_or_default(),
        diagnostics,
    }
}

pub(super) fn listing(folder: &Path, files: &[File]) -> String {
    let mut text = format!("{BOLD}{}{BOLD:#}\n", folder.display());
    let width = files
        .iter()
        .map(|file| file.path().chars().count())
        .max()
        .unwrap_or(0);
    let pictures_folder = format!("publish/{CARD_PICTURES}/");
    let (pictures, others): (Vec<&File>, Vec<&File>) = files
        .iter()
        .partition(|file| file.path().starts_with(&pictures_folder));
    for file in others {
        let size = match &file.pdf {
            Some(pdf) => counted(pdf.page_count, "page"),
            None => format!("{} kB", file.bytes.len().div_ceil(1000)),
        };
        _ = writeln!(text, "  {:width$}  {DIM}{size}{DIM:#}", file.path());
    }
    if !pictures.is_empty() {
        _ = writeln!(
            text,
            "  {pictures_folder:width$}  {DIM}{}{DIM:#}",
            counted(pictures.len(), "picture")
        );
    }
    text
}

/// What to print again and what to throw away.
pub(super) fn reprint_advice(kit: &Kit) -> String {
    let mut text = String::new();
    for (advice, cards) in [
        (
            "Print again, from the -changed file:",
            &kit.reprint.to_print,
        ),
        ("Throw away these old cards:", &kit.reprint.to_discard),
    ] {
        if !cards.is_empty() {
            _ = writeln!(
                text,
                "  {BOLD}{advice}{BOLD:#} {}",
                terminal::printable(&cards.join(", "))
            );
        }
    }
    if !text.is_empty() {
        text += "  Then run `gmpress printed`.\n";
    }
    text
}

/// What the last line of a build says of one kit.
struct Totals {
    files: usize,
    pages: usize,
    main_document: Option<PathBuf>,
}

fn build_and_report(source: &Path, args: &Build, bar: &ProgressBar) -> Option<Totals> {
    bar.set_message(source.display().to_string());
    let folder = args.out.of(source);
    let build = |builder: &mut Builder| build_one(source, &folder, &args.print.flags(), builder);
    let Outcome {
        project,
        kit,
        diagnostics,
        ..
    } = progress::showing(source, bar, &mut super::builder(), build);
    let understood = |kit: &Kit| {
        let summary = project.as_ref().map(|it| summary::summary(it, &kit.files));
        summary.unwrap_or_default()
    };
    let summary = match &kit {
        Some(kit) if kit.files.is_empty() => {
            format!("{}: it has none of the parts asked for\n", source.display())
        }
        Some(kit) => listing(&folder, &kit.files) + &understood(kit) + &reprint_advice(kit),
        None => format!(
            "{BAD}not built{BAD:#}: {} has {}\n",
            source.display(),
            terminal::tally(&diagnostics)
        ),
    };
    bar.suspend(|| terminal::say(terminal::shown(&diagnostics) + &summary));
    bar.inc(1);
    kit.map(|Kit { files, .. }| Totals {
        files: files.len(),
        pages: files.iter().map(File::page_count).sum(),
        main_document: files.first().map(|file| folder.join(file.path())),
    })
}

/// A kit's folder steps aside while it is written, and paths that start inside it would mislead a
/// second build.
fn at_once(sources: &[PathBuf], args: &Build) -> usize {
    let here = Disk.real(Path::new("."));
    let is_inside_a_kit = sources
        .iter()
        .any(|source| here.starts_with(Disk.real(&args.out.of(source))));
    if is_inside_a_kit { 1 } else { AT_ONCE }
}

/// Builds the sources a few at a time, and returns the totals of those that gave a kit.
fn build_all(sources: &[PathBuf], args: &Build) -> Vec<Totals> {
    let bar = progress::bar(sources.len());
    let built = map_in_parallel(sources, at_once(sources, args), |source| {
        let totals = build_and_report(source, args, &bar);
        if sources.len() > 1 {
            crate::render::forget(0);
        }
        totals
    });
    bar.finish_and_clear();
    built.into_iter().flatten().collect()
}

pub(super) fn build(args: &Build) -> Status {
    let (mut sources, mut problems) = inputs::expand(&args.sources, &args.print.flags());
    problems.extend(inputs::remove_clashes(&mut sources));
    terminal::show(&problems);
    let built = build_all(&sources, args);
    let failed = terminal::count(&problems, Severity::Error) + sources.len() - built.len();
    let failures = if failed > 0 {
        format!("; {BAD}{} failed{BAD:#}", counted(failed, "source"))
    } else {
        String::new()
    };
    terminal::say(format_args!(
        "{GOOD}Built{GOOD:#} {}: {}, {}{failures}",
        counted(built.len(), "kit"),
        counted(built.iter().map(|kit| kit.files).sum(), "file"),
        counted(built.iter().map(|kit| kit.pages).sum(), "page")
    ));
    built
        .iter()
        .filter(|_| args.open)
        .find_map(|kit| kit.main_document.as_ref())
        .into_iter()
        .for_each(terminal::open);
    if failed > 0 {
        Status::Failed
    } else {
        Status::Done
    }
}
