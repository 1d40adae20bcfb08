//! `watch`: rebuilds whenever something that the kit was made from changes.

use std::path::Path;
use std::time::{Duration, Instant};

use super::args::Watch;
use super::build::{Outcome, build_one, reprint_advice};
use super::preview::Preview;
use super::progress;
use super::summary::handed_over;
use super::terminal::{self, BAD, DIM, GOOD, Status};
use super::watcher::FileWatcher;
use crate::base::english::counted;
use crate::files::{Disk, content};
use crate::out_dir::KitFolder;
use crate::pipeline::Builder;

pub(super) fn run(args: &Watch) -> Status {
    if args.source == Path::new("-") || (args.source.is_dir() && !args.print.flags().book) {
        return terminal::fail(
            "watch needs one source file, or a folder with --book",
            Status::WrongUsage,
        );
    }
    if !args.source.is_dir()
        && let Err(refusal) = content::open(&Disk, &args.source)
    {
        return terminal::show(&[refusal.about(&args.source)]);
    }
    match args.serve.then(|| Preview::start(args.port)).transpose() {
        Ok(preview) => follow(args, preview.as_ref()),
        Err(error) => terminal::fail(
            format_args!("cannot serve the preview: {error}; choose another --port"),
            Status::Failed,
        ),
    }
}

fn follow(args: &Watch, preview: Option<&Preview>) -> ! {
    let (folder, flags) = (args.out.of(&args.source), args.print.flags());
    let mut builder = super::builder();
    builder.keeps_pages = preview.is_some();
    let mut watcher = FileWatcher::new(&args.source);
    let mut should_open = args.open;
    let mut last_guesses = String::new();
    preview.inspect(|preview| terminal::say(format_args!("Preview at {}", preview.address())));
    terminal::say(format_args!(
        "Watching {}. Ctrl-C stops.",
        args.source.display()
    ));
    loop {
        let started = Instant::now();
        let build = |builder: &mut Builder| build_one(&args.source, &folder, &flags, builder);
        let outcome = progress::alone(&args.source, &mut builder, build);
        let (is_built, mut said) = (
            outcome.kit.is_some(),
            summary(&outcome, &folder, started.elapsed()),
        );
        let built = outcome.project.as_ref().zip(outcome.kit.as_ref());
        let guesses = built.map(|(project, kit)| handed_over(project, &kit.files));
        if let Some(guesses) = guesses.filter(|guesses| *guesses != last_guesses) {
            said.insert_str(0, &guesses);
            last_guesses = guesses;
        }
        let read = outcome
            .project
            .iter()
            .flat_map(|project| {
                project
                    .sandbox
                    .requested
                    .iter()
                    .chain(&project.options.templates)
            })
            .cloned();
        // `gmpress printed` changes the record, and with it the advice on what to print again.
        watcher.follow(
            read.chain(KitFolder::new(&folder, &args.source).record_path()),
            is_built,
        );
        let files = outcome.kit.iter().flat_map(|kit| &kit.files);
        watcher.made = files.map(|file| folder.join(file.path())).collect();
        let main_document = watcher.made.first().cloned();
        match preview {
            Some(preview) => preview.end_build(outcome),
            None => drop(outcome),
        }
        terminal::say(said);
        let to_open = preview
            .map(|preview| preview.address().into())
            .or(main_document);
        if let Some(target) = to_open.filter(|_| should_open) {
            terminal::open(target);
            should_open = false;
        }
        if is_built {
            crate::render::forget(3);
        }
        watcher.wait(|| _ = preview.inspect(|preview| preview.begin_build()));
    }
}

fn summary(
    Outcome {
        kit,
        written,
        diagnostics,
        ..
    }: &Outcome,
    folder: &Path,
    took: Duration,
) -> String {
    let messages = terminal::shown(diagnostics);
    let Some(kit) = kit else {
        return format!(
            "{messages}{BAD}Not built{BAD:#}: {}. Any earlier kit stays.",
            terminal::tally(diagnostics)
        );
    };
    let written = match written.len() {
        0 => "no file differs".to_owned(),
        1..=4 => written.join(", "),
        count => counted(count, "file"),
    };
    let (advice, folder, took) = (reprint_advice(kit), folder.display(), took.as_millis());
    format!("{messages}{advice}{GOOD}Built{GOOD:#} {folder} in {took} ms {DIM}({written}){DIM:#}")
}
