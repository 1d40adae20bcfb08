//! Names lost locations from the connections: by shared words, and by where the rules let each
//! location be.

use std::collections::HashSet;

use itertools::Itertools;

use super::matching::{self, MOST_CANDIDATES, Words};
use super::namer::{Namer, all_sentences, is_lost, text_of, undeclared};
use crate::base::{names, writing};
use crate::format::{Choice, Connection, Draft, Location, Name};

pub(super) fn name(draft: &mut Draft, namer: &mut Namer) {
    let locations = draft.locations.iter().enumerate();
    let lost = locations
        .filter(|(_, location)| is_lost(&location.name))
        .map(|(index, location)| LostLocation::new(location, index == 0))
        .collect_vec();
    if lost.is_empty() {
        return;
    }
    let paths = draft.connections.iter();
    let ends = paths.flat_map(|path| [&path.from, &path.to]);
    let candidates = undeclared(ends, draft.locations.iter().map(|location| &location.name));
    let bonus = |location: usize, candidate: usize| {
        let (location, name) = (&lost[location], &candidates[candidate]);
        let is_named_in_full = names::fold(&location.text).contains(&names::fold(name));
        // Authors start the list of connections where the party starts.
        let are_both_first = location.is_start && candidate == 0;
        location.fit_among_paths(name, draft)
            + f64::from(is_named_in_full)
            + 0.6 * f64::from(are_both_first)
    };
    let passages = lost.iter().map(LostLocation::words).collect_vec();
    let matches = matching::assign(&passages, &words_for(&candidates, draft), bonus);
    let names = draft.locations.iter_mut().map(|place| &mut place.name);
    let origin = "a connection names it";
    namer.give_matches(names, matches, &candidates, "location", origin);
}

/// A location that has lost its name.
struct LostLocation<'a> {
    location: &'a Location,
    /// Whether it is the first location, where the party starts.
    is_start: bool,
    /// Its prose, and the names in its choices.
    text: String,
}

impl<'a> LostLocation<'a> {
    fn new(location: &'a Location, is_start: bool) -> Self {
        let named = location.choices.iter().flat_map(|choice| {
            let labels = choice.set.0.iter().map(|(label, _)| label);
            labels.chain([&choice.title]).chain(&choice.reveal)
        });
        Self {
            location,
            is_start,
            text: format!("{} {}", text_of(location), named.format(" ")),
        }
    }

    fn words(&self) -> Words {
        Words::of(&self.text).with(&self.location.read_aloud.plain(), 1.3)
    }

    /// Whether a choice here sets something that the condition tests.
    fn helps_to_meet(&self, condition: &Name) -> bool {
        let mut choices = self.location.choices.iter();
        choices.any(|choice| affects(choice, condition))
    }

    /// Whether the key to a path is here, or the key to the choice that gives that key.
    fn holds_key_to(&self, path: &Connection, draft: &Draft) -> bool {
        let mut givers = draft
            .choices()
            .filter(|giver| affects(giver, &path.requires));
        self.helps_to_meet(&path.requires)
            || givers.any(|giver| self.helps_to_meet(&giver.requires))
    }

    /// How well this location fits the paths that meet at `name`. Nobody starts behind locked
    /// doors, or finds their key there, but a key does tend to lie beside its door.
    fn fit_among_paths(&self, name: &str, draft: &Draft) -> f64 {
        let meets_here = |path: &&Connection| path.from.text == name || path.to.text == name;
        let paths = || draft.connections.iter().filter(meets_here);
        let is_locked = paths().all(|path| !path.requires.is_empty());
        match is_locked {
            true if self.is_start || paths().any(|path| self.holds_key_to(path, draft)) => -3.0,
            false if paths().any(|path| self.helps_to_meet(&path.requires)) => 0.5,
            _ => 0.0,
        }
    }
}

/// Whether a choice sets an entry that a condition mentions.
fn affects(choice: &Choice, condition: &Name) -> bool {
    let mentions = |label: &Name| names::fold(&condition.text).contains(&names::fold(&label.text));
    !condition.is_empty() && choice.set.0.iter().any(|(label, _)| mentions(label))
}

/// The words that go with each name: its own, those of the paths to it, and those of the sentences
/// that use it.
fn words_for(candidates: &[String], draft: &Draft) -> Vec<Words> {
    let sentences = all_sentences(draft);
    let in_names: HashSet<String> = candidates
        .iter()
        .flat_map(|name| writing::words(name))
        .map(str::to_lowercase)
        .collect();
    let words = candidates.iter().take(MOST_CANDIDATES).map(|name| {
        let folded = names::fold(name);
        let paths = draft.connections.iter();
        let paths_here = paths.filter(|path| path.to.text == *name);
        let around = sentences
            .iter()
            .filter(|sentence| names::fold(sentence).contains(&folded))
            .flat_map(|sentence| writing::words(sentence))
            .filter(|word| !in_names.contains(&word.to_lowercase()))
            .join(" ");
        // In "Old stone bridge", the first word says least.
        let last_words = name.rsplit(' ').take(2).join(" ");
        Words::default()
            .with(&around, 0.2)
            .with(&paths_here.map(|path| &path.label).join(" "), 0.15)
            .with(name, 1.0)
            .with(&last_words, 2.0)
    });
    words.collect()
}
