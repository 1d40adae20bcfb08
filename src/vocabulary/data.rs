//! Reads the data files, and puts their sets into regular expressions.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use regex::Regex;
use serde::Deserialize;

use super::game::Game;
use super::set::WordSet;

pub(super) static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/vocabulary");

/// One data file, for a language or for a game.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct DataFile {
    pub game: Option<Game>,
    sets: BTreeMap<String, Vec<String>>,
    phrases: BTreeMap<String, String>,
    labels: BTreeMap<String, String>,
}

impl DataFile {
    pub(super) fn has_words(&self) -> bool {
        !self.sets.is_empty() || !self.phrases.is_empty() || !self.labels.is_empty()
    }
}

/// The sets and phrases of some data files. A set that several files name has the words of them
/// all.
#[derive(Default)]
pub(crate) struct Vocabulary {
    pub(super) sets: BTreeMap<String, WordSet>,
    pub(super) phrases: BTreeMap<String, String>,
    /// The words that a kit prints, by their keys.
    pub labels: BTreeMap<String, String>,
}

/// English, with the terms of every game that is built in.
pub(crate) fn built_in() -> &'static Vocabulary {
    static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
        let games = FILES.get_dir("games").into_iter().flat_map(Dir::files);
        Vocabulary::of_files(FILES.get_file("en.yaml").into_iter().chain(games))
    });
    &VOCABULARY
}

impl Vocabulary {
    pub(super) fn of_files<'a>(files: impl IntoIterator<Item = &'a File<'a>>) -> Self {
        let mut vocabulary = Self::default();
        for file in files {
            let data = serde_saphyr::from_slice(file.contents());
            vocabulary.add(data.expect("a test reads every built-in file"));
        }
        vocabulary
    }

    fn add(&mut self, file: DataFile) {
        for (name, entries) in file.sets {
            let set = self.sets.entry(name).or_default();
            entries.iter().for_each(|entry| set.add(entry));
        }
        self.phrases.extend(file.phrases);
        self.labels.extend(file.labels);
    }

    pub(crate) fn set(&self, name: &str) -> Result<&WordSet, String> {
        self.sets
            .get(name)
            .ok_or_else(|| format!("there is no set called {name}"))
    }

    pub(crate) fn phrase(&self, name: &str) -> Result<Regex, String> {
        self.compile(
            self.phrases
                .get(name)
                .ok_or_else(|| format!("there is no phrase called {name}"))?,
        )
    }

    /// Compiles a regular expression in which `{group.name}` stands for a set or a phrase.
    pub(crate) fn compile(&self, source: &str) -> Result<Regex, String> {
        Regex::new(&self.expand(source)?).map_err(|error| error.to_string())
    }

    fn expand(&self, source: &str) -> Result<String, String> {
        let mut expanded = source.to_owned();
        for name in names_in(source) {
            let replacement = match self.phrases.get(name) {
                Some(phrase) => format!("(?:{})", self.expand(phrase)?),
                None => self.set(name)?.to_regex(),
            };
            expanded = expanded.replace(&format!("{{{name}}}"), &replacement);
        }
        Ok(expanded)
    }
}

/// The sets and phrases that a regular expression names. The dot tells a name from `{2}` and
/// `\p{Lu}`.
pub(super) fn names_in(source: &str) -> impl Iterator<Item = &str> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let in_braces = source
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    in_braces.filter(move |name| name.contains('.') && name.split('.').all(is_word))
}
