//! All the words that a text in one language is read and printed with.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::chain;

use super::file::{self, ENGLISH, Grammar};
use super::labels::{self, Label, Plurals};
use super::language::Language;
use super::nouns::Nouns;
use super::set::WordSet;

/// One language together with English, which authors mix into any text.
pub(crate) struct Vocabulary {
    pub(super) language: &'static Language,
    pub(super) sets: BTreeMap<&'static str, WordSet>,
    /// The letters of its words that are not in ASCII.
    pub(super) letters: String,
    pub grammar: Grammar,
    pub nouns: Nouns,
    /// The words that a kit prints, by their keys.
    pub labels: BTreeMap<&'static str, Label>,
    pub plurals: Plurals,
}

/// English, with the terms of every game that is built in.
pub(crate) fn english() -> &'static Vocabulary {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new(ENGLISH, Vec::new()));
    static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
        let shared = file::shared();
        let own = [&file::english().sets, &shared.sets, &shared.noun_sets];
        let of_games = file::games().iter().map(|(_, game)| &game.sets);
        let mut sets = BTreeMap::<&str, WordSet>::new();
        for (name, entries) in chain!(own, of_games).flatten() {
            sets.entry(name).or_default().add_all(entries);
        }
        Vocabulary {
            language: &LANGUAGE,
            sets,
            letters: String::new(),
            grammar: Grammar::default(),
            nouns: Nouns::default(),
            labels: labels::of_files(&[]),
            plurals: Plurals::of(ENGLISH),
        }
    });
    &VOCABULARY
}

impl Default for &'static Vocabulary {
    fn default() -> Self {
        english()
    }
}

impl std::fmt::Debug for Vocabulary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code())
    }
}

impl Vocabulary {
    pub(super) fn with(language: &'static Language) -> Self {
        let files = &language.files;
        let grammar = files.iter().rev().find_map(|file| file.grammar.clone());
        let grammar = grammar.unwrap_or_default();
        let nouns = Nouns::of(language, &grammar);
        let mut not_english = WordSet::default();
        files
            .iter()
            .for_each(|it| not_english.add_all(&it.not_english));

        let merge = |(&name, usual): (&&'static str, &WordSet)| {
            let shared = file::shared();
            let is_english_only =
                shared.sets.contains_key(name) && !shared.borrows.contains_key(name);
            let mut set = match is_english_only {
                true => usual.clone(),
                false => usual.without(&not_english),
            };
            if shared.noun_sets.contains_key(name) {
                set = nouns.translate(usual, set);
            }
            language
                .set(name)
                .into_iter()
                .for_each(|own| set.extend(own));
            (name, set.without(&language.removed(name)))
        };
        let own_words = english().sets.keys().filter_map(|name| language.set(name));
        let letters = own_words.flat_map(WordSet::iter).flat_map(str::chars);
        let letters = letters.filter(|c| c.is_alphabetic() && !c.is_ascii());
        Self {
            language,
            sets: english().sets.iter().map(merge).collect(),
            letters: std::collections::BTreeSet::from_iter(letters)
                .iter()
                .collect(),
            grammar,
            nouns,
            labels: labels::of_files(files),
            plurals: Plurals::of(&language.code),
        }
    }

    pub(crate) fn code(&self) -> &'static str {
        &self.language.code
    }

    pub(crate) fn is_english(&self) -> bool {
        self.code() == ENGLISH
    }

    /// Whether it is another language than English, and has words of its own.
    pub(crate) fn is_translated(&self) -> bool {
        !self.is_english() && !self.language.files.is_empty()
    }

    /// Whether gmpress has no words of this language at all.
    pub(crate) fn is_unknown(&self) -> bool {
        !self.is_english() && !self.is_translated()
    }

    /// A user's file may have a few labels and nothing that would tell a secret.
    pub(crate) fn names_the_gm(&self) -> bool {
        let titles = self.language.set("gm.title");
        self.is_english() || titles.is_some_and(|set| set.iter().next().is_some())
    }

    /// How many of the kit's labels its files leave in English.
    pub(crate) fn missing_labels(&self) -> usize {
        let is_given = |key: &str| {
            self.language
                .files
                .iter()
                .any(|it| it.labels.contains_key(key))
        };
        let missing = self.labels.keys().filter(|key| !is_given(key));
        if self.is_english() {
            0
        } else {
            missing.count()
        }
    }

    /// The forms of a noun that is counted, if the language's files list it.
    pub(crate) fn counted(&self, noun: &str) -> Option<&'static [String]> {
        let noun = noun.to_lowercase();
        let mut all = self.language.files.iter().rev().flat_map(|it| &it.counted);
        let forms = all.find(|forms| forms.iter().any(|form| form.to_lowercase() == noun))?;
        Some(forms)
    }

    pub(crate) fn set(&self, name: &str) -> Result<&WordSet, String> {
        self.sets
            .get(name)
            .ok_or_else(|| format!("there is no set called {name}"))
    }
}
