//! The English nouns that choose each icon.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::set::Icon;

/// The most words that one listed noun has.
pub(super) const MOST_WORDS: usize = 3;

/// The nouns that choose each icon, under headings.
const WORDS: &str = include_str!("../../icons/words.txt");

/// A noun under its heading, and its icon. A noun that misleads has none.
pub(super) struct Entry {
    heading: &'static str,
    pub noun: &'static str,
    pub icon: Option<Icon>,
}

pub(super) static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let (mut entries, mut heading) = (Vec::new(), "");
    for line in WORDS.lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(": ") {
            Some((name, nouns)) => entries.extend(nouns.split(", ").map(|noun| Entry {
                heading,
                noun,
                icon: Icon::named(name),
            })),
            None if line.starts_with('[') => heading = line.trim_matches(['[', ']']),
            None => {}
        }
    }
    entries
});

static BY_NOUN: LazyLock<HashMap<(&str, &str), Option<Icon>>> = LazyLock::new(|| {
    ENTRIES
        .iter()
        .map(|entry| ((entry.heading, entry.noun), entry.icon))
        .collect()
});

/// What a name is the name of. A "keep" is a castle only if it is a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sort {
    Thing,
    Place,
    Creature,
    /// A trade, or a job at the table. A person's name is never one, as Mrs Fox is no fox.
    Role,
    /// A clock or a resource.
    Count,
}

impl Sort {
    fn headings(self) -> &'static [&'static str] {
        match self {
            Self::Thing => &["things", "beasts"],
            Self::Place => &["places", "things", "beasts"],
            Self::Creature => &["creatures", "beasts", "people"],
            Self::Role => &["people"],
            Self::Count => &["counts", "things", "beasts"],
        }
    }

    /// `Some(None)` means that the noun is listed as misleading.
    pub(super) fn icon_of_noun(self, noun: &str) -> Option<Option<Icon>> {
        let mut headings = self.headings().iter();
        headings.find_map(|heading| BY_NOUN.get(&(*heading, noun)).copied())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_list_names_real_icons_and_each_noun_once() {
        let names = WORDS
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| line.split_once(": "));
        let unknown = names
            .map(|(name, _)| name)
            .filter(|&name| name != "none" && Icon::named(name).is_none());
        assert_eq!(unknown.collect_vec(), [""; 0]);
        assert_eq!(
            ENTRIES
                .iter()
                .map(|entry| (entry.heading, entry.noun))
                .duplicates()
                .collect_vec(),
            []
        );
        assert!(
            ENTRIES
                .iter()
                .all(|entry| entry.noun.split(' ').count() <= MOST_WORDS)
        );
    }
}
