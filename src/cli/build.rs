//! `build`, `publish` and `printed`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressStyle};

use super::args::{Build, Printed, Publish};
use super::inputs;
use super::terminal::{self, BAD, BOLD, DIM, GOOD, Status};
use crate::diagnostic::Diagnostic;
use crate::english::counted;
use crate::project::{File, Flags, Input, Kit, Press, Project};

/// Sources built at once. Each keeps every core busy for most of its time; a second fills the gaps.
const AT_ONCE: usize = 2;

/// What became of one source.
pub(super) struct Outcome {
    pub project: Option<Project>,
    pub kit: Option<Kit>,
    /// The paths of the files that differed from those on disk.
    pub written: Vec<String>,
    pub diagnostics: Vec<Diagnostic>,
}

pub(super) fn build_one(source: &Path, folder: &Path, flags: &Flags, press: &mut Press) -> Outcome {
    let mut project = match Input::open(source) {
        Ok(input) => Project::load(&input, flags),
        Err(problem) => return Outcome { project: None, kit: None, written: Vec::new(), diagnostics: vec![problem] },
    };
    let mut kit = project.kit(Some(folder), press);
    let mut diagnostics = project.diagnostics();
    let written = kit.as_ref().map(|kit| project.write(kit, folder)).transpose().unwrap_or_else(|problem| {
        diagnostics.push(problem);
        kit = None;
        None
    });
    Outcome { project: Some(project), kit, written: written.unwrap_or_default(), diagnostics }
}

fn listing(folder: &Path, files: &[File]) -> String {
    let mut text = format!("{BOLD}{}{BOLD:#}\n", folder.display());
    let width = files.iter().map(|file| file.path.chars().count()).max().unwrap_or(0);
    let (pictures, others): (Vec<&File>, Vec<&File>) =
        files.iter().partition(|file| file.path.starts_with("publish/cards/"));
    for file in others {
        let pages = if file.page_count > 0 {
            counted(file.page_count, "page")
        } else {
            format!("{} kB", file.bytes.len().div_ceil(1000))
        };
        _ = writeln!(text, "  {:width$}  {DIM}{pages}{DIM:#}", file.path);
    }
    if !pictures.is_empty() {
        _ = writeln!(text, "  {:width$}  {DIM}{}{DIM:#}", "publish/cards/", counted(pictures.len(), "picture"));
    }
    text
}

/// What to print again and what to throw away.
pub(super) fn reprint_advice(kit: &Kit) -> String {
    let mut text = String::new();
    for (advice, cards) in [
        ("Print again, from the -changed file:", &kit.reprint.to_print),
        ("Throw away these old cards:", &kit.reprint.to_discard),
    ] {
        if !cards.is_empty() {
            _ = writeln!(text, "  {BOLD}{advice}{BOLD:#} {}", cards.join(", "));
        }
    }
    if !text.is_empty() {
        text += "  Then run `gmpress printed`.\n";
    }
    text
}

pub(super) fn build(args: &Build) -> Status {
    let (mut sources, mut problems) = inputs::expand(&args.sources, args.flags.reading.root.as_deref());
    problems.extend(inputs::remove_clashes(&mut sources));
    terminal::show(&problems);
    let progress = ProgressBar::new(sources.len() as u64);
    progress.set_style(
        ProgressStyle::with_template("{bar:24} {pos}/{len} {wide_msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let queue = Mutex::new(sources.iter());
    let work = || {
        // For each kit: its files, its pages and its main document.
        let mut built: Vec<(usize, usize, Option<PathBuf>)> = Vec::new();
        while let Some(source) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            progress.set_message(source.display().to_string());
            let folder = args.out.of(source);
            let Outcome { kit, diagnostics, .. } = build_one(source, &folder, &args.flags, &mut super::press());
            let summary = match &kit {
                Some(kit) if kit.files.is_empty() => {
                    format!("{}: it has none of the parts asked for\n", source.display())
                }
                Some(kit) => listing(&folder, &kit.files) + &reprint_advice(kit),
                None => format!("{BAD}not built{BAD:#}: {} has {}\n", source.display(), terminal::tally(&diagnostics)),
            };
            progress.suspend(|| terminal::say(terminal::shown(&diagnostics) + &summary));
            progress.inc(1);
            built.extend(kit.map(|Kit { files, .. }| {
                (
                    files.len(),
                    files.iter().map(|file| file.page_count).sum(),
                    files.first().map(|file| folder.join(&file.path)),
                )
            }));
            if sources.len() > 1 {
                crate::render::forget(0);
            }
        }
        built
    };
    let built: Vec<_> = std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..AT_ONCE.min(sources.len()))
            .filter_map(|_| std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, work).ok())
            .collect();
        work().into_iter().chain(helpers.into_iter().flat_map(|helper| helper.join().unwrap_or_default())).collect()
    });
    progress.finish_and_clear();
    let failed = problems.len() + sources.len() - built.len();
    let (files, pages) = built.iter().fold((0, 0), |(files, pages), kit| (files + kit.0, pages + kit.1));
    let failures =
        if failed > 0 { format!("; {BAD}{} failed{BAD:#}", counted(failed, "source")) } else { String::new() };
    terminal::say(format_args!(
        "{GOOD}Built{GOOD:#} {}: {}, {}{failures}",
        counted(built.len(), "kit"),
        counted(files, "file"),
        counted(pages, "page")
    ));
    built.iter().filter(|_| args.open).find_map(|kit| kit.2.as_ref()).into_iter().for_each(terminal::open);
    if failed > 0 { Status::Failed } else { Status::Done }
}

pub(super) fn publish(args: &Publish) -> Status {
    let mut project = match Input::open(&args.source) {
        Ok(input) => Project::load(&input, &args.flags),
        Err(problem) => return terminal::show(&[problem]),
    };
    let files = project.editions(&mut super::press());
    terminal::show(&project.diagnostics());
    let Some(files) = files else {
        return terminal::fail(format_args!("{} was not published", args.source.display()), Status::Failed);
    };
    let folder = args.out.of(&args.source);
    if let Err(problem) = Project::write_editions(&files, &folder) {
        return terminal::show(&[problem]);
    }
    terminal::say(format_args!(
        "{}\n{GOOD}Published{GOOD:#} {}",
        listing(&folder, &files),
        counted(files.len(), "file")
    ));
    Status::Done
}

pub(super) fn printed(args: &Printed) -> Status {
    let flags = Flags { variant: args.variant.clone(), reading: args.reading.clone(), ..Flags::default() };
    let mut project = match Input::open(&args.source) {
        Ok(input) => Project::load(&input, &flags),
        Err(problem) => return terminal::show(&[problem]),
    };
    if project.report.errors() > 0 {
        return terminal::show(&project.diagnostics());
    }
    let folder = args.out.of(&args.source);
    if !folder.is_dir() {
        return terminal::fail(
            format_args!(
                "there is no kit in {}; build it first, or give the same -o as for the build",
                folder.display()
            ),
            Status::Failed,
        );
    }
    match project.record_printed(&folder) {
        Ok((cards, set_aside)) => {
            set_aside.into_iter().for_each(|path| {
                terminal::say(format_args!(
                    "The old record was damaged, and is kept as {path}. Cards are numbered afresh."
                ))
            });
            terminal::say(format_args!("{GOOD}Recorded{GOOD:#} {} as printed", counted(cards, "card")));
            Status::Done
        }
        Err(problem) => terminal::show(&[problem]),
    }
}
