//! `printed`: records that the cards are on paper.

use super::args::Printed;
use super::inputs;
use super::terminal::{self, GOOD, Status};
use crate::base::diagnostic::Diagnostic;
use crate::base::english::counted;
use crate::out_dir::{KitFolder, PrintedCards};
use crate::pipeline::Flags;

pub(super) fn printed(args: &Printed) -> Status {
    let folder = args.out.of(&args.source);
    let kit = KitFolder::new(&folder, &args.source);
    let built = kit.last_build().map(PrintedCards::Built);
    let cards = match built.map_or_else(|| cards_in_source(args), Ok) {
        Ok(cards) => cards,
        Err(problems) => return terminal::show(&problems),
    };
    if !folder.is_dir() {
        return terminal::fail(
            format_args!(
                "there is no kit in {}; build it first, or give the same -o as for the build",
                folder.display()
            ),
            Status::Failed,
        );
    }
    let mut notes = Vec::new();
    let recorded = kit.record_printed(cards, &mut notes);
    terminal::show(&notes);
    match recorded {
        Ok(recorded) => {
            if let Some(path) = recorded.set_aside {
                let path = path.display();
                terminal::say(format_args!(
                    "The old record was damaged, and is kept as {path}."
                ));
            }
            terminal::say(format_args!(
                "{GOOD}Recorded{GOOD:#} {} as printed",
                counted(recorded.cards, "card")
            ));
            Status::Done
        }
        Err(problem) => terminal::show(&[problem]),
    }
}

fn cards_in_source(args: &Printed) -> Result<PrintedCards, Vec<Diagnostic>> {
    let flags = Flags {
        variant: args.variant.clone(),
        ..args.reading.flags()
    };
    let mut project = inputs::load(&args.source, &flags).map_err(|problem| vec![problem])?;
    if !project.has_no_errors() {
        return Err(project.diagnostics());
    }
    Ok(PrintedCards::InSource(project.card_revisions()))
}
