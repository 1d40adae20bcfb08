//! `players/handouts.pdf`: the cards that take a whole page.

use serde_json::json;

use super::cards;
use crate::output::{CardCopies, Content, Output, Planner};
use crate::print::Export;
use crate::view::players::PlayerSide;
use crate::view::{Face, Measure};

pub(super) const OUTPUT: Output = Output {
    part: "handouts",
    content: Content::Players(|players, planner| {
        pages("handouts.pdf", planner.picked, players, planner)
    }),
};

/// Reprints come with the cards, so that one command gives all that changed.
pub(super) const CHANGED_OUTPUT: Output = Output {
    part: cards::OUTPUT.part,
    content: Content::Players(|players, planner| {
        pages(
            &format!("handouts{}", cards::CHANGED),
            planner.changed,
            players,
            planner,
        )
    }),
};

/// The margins of `handouts.typ`, left and right together.
const MARGINS: f64 = 60.0;

pub(in crate::output) fn measure(planner: &Planner) -> Measure {
    let (paper, theme) = (planner.options.paper, planner.options.theme);
    Measure {
        column: paper.width - MARGINS,
        page: paper.width - MARGINS,
        ..Measure::of_page(paper, theme)
    }
}

fn pages(name: &str, wanted: &[CardCopies], players: &PlayerSide, planner: &mut Planner) {
    let job = planner.job(
        "handouts",
        planner.options.paper,
        measure(planner),
        |formatter| {
            let whole_pages = wanted
                .iter()
                .filter(|wanted| players.scenario.cards[wanted.card].full_page);
            let faces: Vec<_> = whole_pages
                .flat_map(|wanted| vec![players.prop(wanted.card, formatter); wanted.copies])
                .map(Face::sides)
                .flat_map(|(front, back)| [front].into_iter().chain(back))
                .collect();
            formatter.space.whole_pages = faces.len();
            (!faces.is_empty()).then(|| json!({ "cards": faces }))
        },
    );
    planner.pages(name, job, Export::Pages);
}
