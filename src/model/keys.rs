//! Numbers the locations that have no key, wherever no number can be taken for one of the author's.

use std::collections::HashSet;

use super::scenario::Scenario;
use crate::base::pattern;
use crate::format::HoldsText;
use crate::text::Prose;
use crate::text::ways::{self, PlaceNames};

/// A game's rules and tables cite places by key, so each of its places gets its number unless that
/// is taken. Any other text gets none if it has numbers of its own, since two sets would mislead.
pub(super) fn number_locations(scenario: &mut Scenario) {
    let keys = scenario.locations.iter().map(|place| place.key.clone());
    let taken: HashSet<String> = keys.filter(|key| !key.is_empty()).collect();
    if !scenario.is_game() && (!taken.is_empty() || uses_numbers(scenario)) {
        return;
    }
    for (place, number) in scenario.locations.iter_mut().zip(1_usize..) {
        if place.key.is_empty() && !taken.contains(&number.to_string()) {
            place.key = number.to_string();
        }
    }
}

/// Whether the text speaks of places by keys that only the author's own map has, or numbers the
/// headings beside its places.
fn uses_numbers(scenario: &Scenario) -> bool {
    if scenario.locations.is_empty() {
        return false;
    }
    let names = PlaceNames::default();
    let mut lines = scenario.all_prose().into_iter().flat_map(Prose::lines);
    let mut titles = scenario
        .sections
        .iter()
        .map(|section| &section.written.title.text);
    titles.any(|title| pattern!("^[0-9]+[.:)] ").is_match(title))
        || lines.any(|line| !ways::keys_in(line, false, &names).is_empty())
}
