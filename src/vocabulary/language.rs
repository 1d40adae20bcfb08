//! One language's own words, from its built-in file and from those of the user.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use itertools::chain;

use super::file::{self, DataFile};
use super::set::WordSet;

#[derive(Debug)]
pub(crate) struct Language {
    pub code: String,
    /// A later file adds to an earlier one. A language that gmpress does not know has none.
    pub(super) files: Vec<DataFile>,
    /// Most runs need only a few sets of most languages, so each is spelt out on first use.
    sets: BTreeMap<&'static str, OnceLock<WordSet>>,
}

/// The languages besides English that are built in.
pub(super) fn built_in() -> &'static [Language] {
    static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
        let files = file::translations();
        files
            .map(|(code, file)| Language::new(code, vec![file]))
            .collect()
    });
    &ALL
}

/// The name of every set.
pub(super) fn set_names() -> impl Iterator<Item = &'static str> {
    let (shared, games) = (file::shared(), file::games().iter());
    let of_games = games.flat_map(|(_, game)| game.sets.keys());
    let of_english = file::english().sets.keys();
    chain!(
        of_english,
        shared.sets.keys(),
        shared.noun_sets.keys(),
        of_games
    )
    .map(String::as_str)
}

impl Language {
    pub(super) fn new(code: &str, files: Vec<DataFile>) -> Self {
        Self {
            code: code.to_owned(),
            files,
            sets: set_names().map(|name| (name, OnceLock::new())).collect(),
        }
    }

    /// Its words for one set, with those that the set borrows.
    pub(crate) fn set(&self, name: &str) -> Option<&WordSet> {
        Some(self.sets.get(name)?.get_or_init(|| {
            let mut set = WordSet::default();
            for entries in self.files.iter().filter_map(|file| file.sets.get(name)) {
                set.add_translations(entries);
            }
            let lenders = file::shared().borrows.get(name).into_iter().flatten();
            for lender in lenders.filter_map(|lender| self.set(lender)) {
                set.extend(lender);
            }
            set.without(&self.removed(name))
        }))
    }

    /// The words that the user has taken out of a set.
    pub(super) fn removed(&self, name: &str) -> WordSet {
        let mut removed = WordSet::default();
        for entries in self.files.iter().filter_map(|file| file.remove.get(name)) {
            removed.add_translations(entries);
        }
        removed
    }
}
