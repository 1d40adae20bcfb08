//! `players/role-cards.pdf`: a card for each job at the table.

use crate::base::writing;
use crate::icons::Sort;
use crate::output::document::DeckCard;
use crate::output::{Content, Output, Planner};
use crate::view::players::PlayerSide;
use crate::view::{Face, FaceKind, Formatter};

pub(super) const OUTPUT: Output = Output {
    part: "roles",
    content: Content::Players(plan),
};

fn plan(players: &PlayerSide, planner: &mut Planner) {
    planner.deck(
        "role-cards.pdf",
        cards(players),
        planner.one_sided(),
        |index, formatter| face(players, index, formatter),
    );
}

pub(super) fn cards(players: &PlayerSide) -> Vec<DeckCard> {
    let roles = players.scenario.roles.iter();
    roles
        .map(|role| DeckCard {
            title: role.name.text.clone(),
            span: role.name.span,
            copies: 1,
        })
        .collect()
}

pub(super) fn face(players: &PlayerSide, index: usize, formatter: &mut Formatter) -> Face {
    let role = &players.scenario.roles[index];
    Face {
        kind: FaceKind::Role,
        number: index as u32 + 1,
        title: formatter.plain(&writing::capitalise(&role.name.text)),
        icon: formatter.icon(&role.icon, &role.name, Sort::Role),
        text: formatter.prose(&role.text),
        ..Face::default()
    }
}
