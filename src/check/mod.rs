//! Checks a scenario as a whole. Each file reports one family of diagnostics.

mod about;
mod claims;
mod clues;
mod dead_ends;
mod dice;
mod icons;
mod internal_names;
mod links;
mod missing;
mod reach;
mod time;
mod unused;

use crate::base::diagnostic::Report;
use crate::model::{GameId, Scenario};
use crate::play::Survey;

/// The checks that need only the scenario.
const OF_TEXT: [fn(&Scenario, &mut Report); 10] = [
    missing::check,
    time::check,
    unused::check,
    internal_names::check,
    about::check_audience,
    links::check,
    dice::check,
    about::check_date,
    icons::check,
    clues::check_text,
];

/// The checks that need the results of the search.
const OF_PLAY: [fn(&Scenario, &Survey, &mut Report); 4] = [
    reach::check,
    dead_ends::check,
    claims::check,
    clues::check_play,
];

pub(crate) fn text(scenario: &Scenario, report: &mut Report) {
    for check in OF_TEXT {
        check(scenario, report);
    }
}

pub(crate) fn play(scenario: &Scenario, survey: &Survey, report: &mut Report) {
    for check in OF_PLAY {
        check(scenario, survey, report);
    }
}

/// The words that open a message about a variant's game. The standard game has none.
fn variant_prefix(scenario: &Scenario, game: GameId) -> String {
    let name = scenario.variant_name(game);
    name.map_or(String::new(), |name| format!("in the variant “{name}”, "))
}
