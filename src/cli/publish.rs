//! `publish`: the files for a store page, a virtual tabletop and a print shop.

use super::args::Publish;
use super::build::listing;
use super::terminal::{self, GOOD, Status};
use super::{inputs, progress, summary};
use crate::base::english::counted;
use crate::out_dir::KitFolder;
use crate::output::PREFLIGHT;

pub(super) fn publish(args: &Publish) -> Status {
    let flags = args.press.added_to(args.print.flags());
    let mut project = match inputs::load(&args.source, &flags) {
        Ok(project) => project,
        Err(problem) => return terminal::show(&[problem]),
    };
    let folder = KitFolder::new(&args.out.of(&args.source), &args.source);
    terminal::show(&folder.recover());
    let source = project.source_state();
    let files = progress::alone(&args.source, &mut super::builder(), |builder| {
        project.editions(builder)
    });
    terminal::show(&project.diagnostics());
    let Some(files) = files else {
        return terminal::fail(
            format_args!("{} was not published", args.source.display()),
            Status::Failed,
        );
    };
    let mut notes = Vec::new();
    let written = folder.write_editions(&files, &source, &mut notes);
    terminal::show(&notes);
    if let Err(problem) = written {
        return terminal::show(&[problem]);
    }
    for preflight in files.iter().filter(|file| file.name.ends_with(PREFLIGHT)) {
        terminal::say(String::from_utf8_lossy(&preflight.bytes));
    }
    terminal::say(format_args!(
        "{}{}\n{GOOD}Published{GOOD:#} {}",
        listing(&folder.shown, &files),
        summary::handed_over(&project, &files),
        counted(files.len(), "file")
    ));
    Status::Done
}
