//! `players/tokens.pdf`: a token for each unit of each public resource.

use crate::format::StateKind;
use crate::model::GameId;
use crate::output::{Content, Output, Planner};
use crate::print::Export;
use crate::view::Formatter;
use crate::view::players::{PlayerSide, Trackers};

pub(super) const OUTPUT: Output = Output {
    part: "tokens",
    content: Content::Players(plan),
};

/// The most tokens for one resource. A larger number is better kept on the state sheet.
const MOST: i32 = 20;

fn plan(players: &PlayerSide, planner: &mut Planner) {
    let paper = planner.options.paper;
    planner.sheet(
        "tokens.pdf",
        "tokens",
        paper,
        Export::Exact(None),
        |formatter| resources(players, formatter),
    );
}

/// The resources that get tokens, if there are any.
pub(super) fn resources(players: &PlayerSide, formatter: &Formatter) -> Option<Trackers> {
    let mut data = players.trackers(GameId::Standard, formatter);
    data.trackers
        .retain(|tracker| tracker.kind == StateKind::Resource && (1..=MOST).contains(&tracker.max));
    (!data.trackers.is_empty()).then_some(data)
}
