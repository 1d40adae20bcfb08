//! Text that players will see, although it reads as if meant for the GM.

use crate::audience::{gm_aside, gm_aside_in, says_secret};
use crate::diagnostic::{Code, Report};
use crate::draft::Draft;

pub(super) fn check(draft: &Draft, report: &mut Report) {
    let cards = draft.cards.iter().flat_map(|card| [&card.text, &card.task]);
    let public = cards.chain(draft.roles.iter().map(|role| &role.text)).chain([&draft.pitch, &draft.content_notice]);
    for line in public.flat_map(|prose| prose.lines()) {
        if let Some(aside) = gm_aside_in(line).map(|at| line.after(at)) {
            let message = format!("players will see “{}”, which reads as GM text", aside.words());
            report.add(Code::GmTextShown, aside.span(), message, "move it to a card's answer or to the GM's notes");
        }
    }
    let places = draft.locations.iter().filter(|location| !location.secret).map(|location| &location.name);
    let paths = draft.connections.iter().filter(|connection| !connection.secret).map(|connection| &connection.label);
    let on_map = places.chain(paths).filter(|_| !draft.connections.is_empty());
    for name in on_map.filter(|name| says_secret(&name.text) || gm_aside(&name.text).is_some()) {
        let help =
            "mark it with `secret: true`; in Markdown, “Secret: yes” under a location or “Secret.” after a connection";
        report.add(Code::GmTextShown, name.span, format!("“{name}” will be on the players' map"), help);
    }
}
