//! `players/role-cards.pdf`: a card for each job at the table.

use super::players_deck::PlayersDeck;
use crate::output::{Content, Output, Planner};
use crate::view::players::PlayerSide;

pub(super) const OUTPUT: Output = Output {
    part: "roles",
    content: Content::Players(plan),
};

fn plan(players: &PlayerSide, planner: &mut Planner) {
    let roles = PlayersDeck::new(&[], &planner.others.picked, players);
    roles.plan("role-cards.pdf", planner.one_sided(), planner);
}
