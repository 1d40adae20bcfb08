//! One data file, as it is written.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

use super::game::Game;

pub(crate) const ENGLISH: &str = "en";

/// `build.rs` has turned them into JSON.
static FILES: Dir = include_dir!("$OUT_DIR/vocabulary");

/// Lists of entries, by the names of their sets.
pub(super) type Lists = BTreeMap<String, Vec<String>>;

/// A file for a language or for a game. `docs/reference/vocabulary.md` describes the keys.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DataFile {
    pub game: Option<Game>,
    pub(super) grammar: Option<Grammar>,
    pub(super) not_english: Vec<String>,
    pub(super) sets: Lists,
    pub(super) remove: Lists,
    pub(super) nouns: BTreeMap<String, String>,
    pub(super) stats: BTreeMap<String, String>,
    pub(super) counted: Vec<Vec<String>>,
    pub(super) labels: BTreeMap<String, String>,
    pub(super) plurals: BTreeMap<String, BTreeMap<String, String>>,
}

/// How a language makes its nouns and their phrases.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Grammar {
    /// A phrase is about its first noun, as in "salle du trône", and not about its last.
    pub noun_first: bool,
    /// Nouns are joined into one word, which is a kind of the last of them.
    pub compounds: bool,
    /// Every noun has a capital.
    pub capital_nouns: bool,
    /// The regular forms of a noun, such as `o>i` for an ending that is replaced.
    pub(super) endings: Vec<String>,
}

/// `shared/`: what no language has to translate.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Shared {
    pub sets: Lists,
    /// The sets that a language fills through its `nouns`.
    pub noun_sets: Lists,
    /// For each set, the others whose translations it takes as well.
    pub borrows: Lists,
    pub phrases: BTreeMap<String, String>,
}

impl DataFile {
    /// Reads a user's file, or says what is wrong with it.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        serde_saphyr::from_str(text).map_err(|error| {
            let message = error.to_string();
            message.lines().next().unwrap_or_default().to_owned()
        })
    }

    /// Whether it has anything of a language's file.
    pub(crate) fn has_words(&self) -> bool {
        let sizes = [
            self.not_english.len(),
            self.sets.len(),
            self.remove.len(),
            self.nouns.len(),
            self.stats.len(),
            self.counted.len(),
            self.labels.len(),
            self.plurals.len(),
        ];
        self.grammar.is_some() || sizes.iter().any(|&size| size > 0)
    }
}

fn read<T: serde::de::DeserializeOwned>(file: &File) -> T {
    serde_json::from_slice(file.contents()).expect("a test reads every built-in file")
}

fn stem(file: &'static File) -> &'static str {
    let stem = file.path().file_stem().and_then(|stem| stem.to_str());
    stem.unwrap_or_default()
}

fn files_in(folder: &str) -> impl Iterator<Item = &'static File<'static>> {
    FILES.get_dir(folder).into_iter().flat_map(Dir::files)
}

pub(super) fn shared() -> &'static Shared {
    static SHARED: LazyLock<Shared> = LazyLock::new(|| {
        let mut all = Shared::default();
        for part in files_in("shared").map(read::<Shared>) {
            all.sets.extend(part.sets);
            all.noun_sets.extend(part.noun_sets);
            all.borrows.extend(part.borrows);
            all.phrases.extend(part.phrases);
        }
        all
    });
    &SHARED
}

/// Each game's file, with its name.
pub(super) fn games() -> &'static [(&'static str, DataFile)] {
    static GAMES: LazyLock<Vec<(&str, DataFile)>> =
        LazyLock::new(|| files_in("games").map(|it| (stem(it), read(it))).collect());
    &GAMES
}

pub(super) fn english() -> &'static DataFile {
    static FILE: LazyLock<DataFile> =
        LazyLock::new(|| FILES.get_file("en.json").map(read).unwrap_or_default());
    &FILE
}

/// The file of each other language, with its code.
pub(super) fn translations() -> impl Iterator<Item = (&'static str, DataFile)> {
    let others = FILES.files().filter(|file| stem(file) != ENGLISH);
    others.map(|file| (stem(file), read(file)))
}
