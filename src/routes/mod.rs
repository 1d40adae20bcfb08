//! The routes to each ending in words, which the terminal and the preview both show.

mod report;

pub(crate) use report::of_every_game;
#[cfg(feature = "cli")]
pub(crate) use report::{Remark, RouteReport, Steps, Topic};

use crate::model::{ChoiceId, Scenario};
use crate::play::{Game, Step};

pub(crate) fn titles(
    scenario: &Scenario,
    choices: impl IntoIterator<Item = ChoiceId>,
) -> Vec<&str> {
    choices
        .into_iter()
        .map(|id| scenario.choices[id].written.title.text.as_str())
        .collect()
}

pub(crate) fn never_taken<'a>(scenario: &'a Scenario, game: &Game) -> Vec<&'a str> {
    titles(
        scenario,
        game.taken
            .keys()
            .filter(|&id| game.is_complete && !game.taken[id]),
    )
}

pub(crate) fn events<'a>(scenario: &'a Scenario, step: &Step) -> Vec<&'a str> {
    step.fired
        .iter()
        .map(|&id| scenario.events[id].written.title.text.as_str())
        .collect()
}
