//! `players/cards.pdf`, the cards that changed since they were printed, and loose backs.

use super::players_deck::PlayersDeck;
use crate::format::CardLayout;
use crate::output::document::DeckForm;
use crate::output::{CardCopies, Content, Output, Planner};
use crate::view::players::PlayerSide;

pub(super) const OUTPUT: Output = Output {
    part: "cards",
    content: Content::Players(plan),
};

/// The end of the name of each file that holds only what differs from the paper.
pub(crate) const CHANGED: &str = "-changed.pdf";

fn plan(players: &PlayerSide, planner: &mut Planner) {
    let options = planner.options;
    let flip = (options.layout == CardLayout::Duplex).then(|| options.card_flip());
    let sheets = options.sheet.map(|sheet| DeckForm::Sheets { sheet, flip });
    let picked = PlayersDeck::new(planner.picked, &[], players);
    picked.plan("cards.pdf", sheets.unwrap_or(DeckForm::Fronts), planner);

    let changed = PlayersDeck::new(planner.changed, &planner.others.changed, players);
    changed.plan(
        &format!("cards{CHANGED}"),
        sheets.unwrap_or(DeckForm::Singles),
        planner,
    );
    if sheets.is_none() {
        picked.plan("card-backs.pdf", DeckForm::Backs, planner);
    }
}

/// Plans a deck of those of `wanted` that are cards and not whole pages.
pub(in crate::output) fn deck(
    name: &str,
    wanted: &[CardCopies],
    form: DeckForm,
    players: &PlayerSide,
    planner: &mut Planner,
) {
    PlayersDeck::new(wanted, &[], players).plan(name, form, planner);
}
