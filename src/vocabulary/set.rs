//! One named set of words.

use std::borrow::Cow;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::compounds::Compounds;

/// The most spellings of an entry in a game's file.
const MOST_SPELLINGS: usize = 256;
/// A word of this many letters also counts without its accents. In a shorter one they often make
/// the difference, as in "ou" and "où".
const SHORTEST_UNACCENTED: usize = 5;

/// Words or short phrases that mean the same to a reader, in the order of their data file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct WordSet {
    /// Each with the index of its entry in its file's list.
    words: Vec<(String, usize)>,
    /// That index again, by each word in lower case.
    positions: FxHashMap<String, usize>,
    /// Only a set of nouns has these, in a language that joins its nouns.
    compounds: Option<Arc<Compounds>>,
}

impl TryFrom<Vec<String>> for WordSet {
    type Error = String;

    fn try_from(entries: Vec<String>) -> Result<Self, String> {
        if let Some(entry) = entries.iter().find(|entry| count(entry) > MOST_SPELLINGS) {
            return Err(format!(
                "“{entry}” has more than {MOST_SPELLINGS} spellings"
            ));
        }
        let mut set = Self::default();
        set.add_all(&entries);
        Ok(set)
    }
}

impl WordSet {
    pub(super) fn add_word(&mut self, word: String, position: usize) {
        if !word.is_empty() {
            self.positions
                .entry(word.to_lowercase())
                .or_insert(position);
            self.words.push((word, position));
        }
    }

    /// Adds every spelling of each entry of a data file.
    pub(super) fn add_all(&mut self, entries: &[String]) {
        for (position, entry) in entries.iter().enumerate() {
            spellings(entry).for_each(|word| self.add_word(word, position));
        }
    }

    /// The same for another language, whose file need not know how a reader splits a phrase up.
    pub(super) fn add_translations(&mut self, entries: &[String]) {
        for (position, entry) in entries.iter().enumerate() {
            for word in translations(entry) {
                let lower = word.to_lowercase();
                let parts = lower.split([' ', '-', '\'']).filter(|it| !it.is_empty());
                let parts = parts.collect_vec();
                for joined in [parts.join(" "), parts.join("-")] {
                    if !joined.is_empty() {
                        self.positions.entry(joined).or_insert(position);
                    }
                }
                self.add_word(word, position);
            }
        }
    }

    pub(super) fn extend(&mut self, other: &Self) {
        self.words.extend(other.words.iter().cloned());
        for (word, &position) in &other.positions {
            self.positions.entry(word.clone()).or_insert(position);
        }
    }

    pub(super) fn filter(mut self, keeps: impl Fn(&str) -> bool) -> Self {
        self.words.retain(|(word, _)| keeps(word));
        self.positions.retain(|word, _| keeps(word));
        self
    }

    pub(super) fn without(&self, unwanted: &Self) -> Self {
        match unwanted.words.is_empty() {
            true => self.clone(),
            false => self.clone().filter(|word| !unwanted.contains(word)),
        }
    }

    pub(super) fn with_compounds(self, compounds: Option<Arc<Compounds>>) -> Self {
        Self { compounds, ..self }
    }

    /// Whether the whole of `text`, in any case, is in the set.
    pub(crate) fn contains(&self, text: &str) -> bool {
        self.position(text).is_some()
    }

    /// The index of the entry that has `text`, for sets whose order has a meaning.
    pub(crate) fn position(&self, text: &str) -> Option<usize> {
        let is_lower_case = text
            .bytes()
            .all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let word = match is_lower_case {
            true => Cow::Borrowed(text),
            false => Cow::Owned(text.to_lowercase()),
        };
        let of_compound = || self.positions.get(self.compounds.as_ref()?.head_of(&word)?);
        self.positions.get(&*word).or_else(of_compound).copied()
    }

    /// As [`Self::position`], where case counts.
    pub(crate) fn exact_position(&self, text: &str) -> Option<usize> {
        let found = self.words.iter().find(|(word, _)| word == text);
        found.map(|(_, position)| *position)
    }

    /// The English words come first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|(word, _)| word.as_str())
    }

    /// A regular expression that matches any of the words, and prefers the longest.
    pub(crate) fn to_regex(&self) -> String {
        if self.words.is_empty() {
            return "[0&&1]".to_owned();
        }
        let longest_first = self
            .iter()
            .unique()
            .sorted_by_key(|word| std::cmp::Reverse(word.len()));
        format!("(?:{})", longest_first.map(regex::escape).join("|"))
    }
}

/// The parts of an entry between the bars that stand outside brackets.
fn alternatives(entry: &str) -> impl Iterator<Item = &str> {
    let mut is_in_bracket = false;
    entry.split(move |c| {
        is_in_bracket = c == '(' || (is_in_bracket && c != ')');
        c == '|' && !is_in_bracket
    })
}

/// Each part of a word with what may stand there: `lock(s|ed)` has `lock`, and then nothing, `s` or
/// `ed`.
fn choices(mut word: &str) -> Vec<Vec<&str>> {
    let mut parts = Vec::new();
    while let Some((start, rest)) = word.split_once('(')
        && let Some((options, rest)) = rest.split_once(')')
    {
        parts.push(vec![start]);
        parts.push(std::iter::once("").chain(options.split('|')).collect());
        word = rest;
    }
    parts.push(vec![word]);
    parts
}

/// Spells an entry out: `lock(s|ed)|key` is `lock`, `locks`, `locked` and `key`.
fn spellings(entry: &str) -> impl Iterator<Item = String> {
    alternatives(entry).flat_map(|word| match word.contains('(') {
        true => {
            let all = choices(word).into_iter().multi_cartesian_product();
            all.map(|parts| parts.concat()).collect()
        }
        false => vec![word.to_owned()],
    })
}

/// How many spellings an entry has, without making them.
pub(super) fn count(entry: &str) -> usize {
    let of_word = |word| {
        choices(word)
            .iter()
            .map(Vec::len)
            .fold(1, usize::saturating_mul)
    };
    alternatives(entry)
        .map(of_word)
        .fold(0, usize::saturating_add)
}

/// The spellings of an entry, and the ways in which people type those: with a curled apostrophe,
/// and without accents.
pub(super) fn translations(entry: &str) -> Vec<String> {
    let mut all = Vec::new();
    for word in spellings(&entry.replace('’', "'")) {
        let is_long = !word.is_ascii() && word.chars().count() >= SHORTEST_UNACCENTED;
        let unaccented = is_long.then(|| word.nfd().filter(|&c| !is_combining_mark(c)).collect());
        let curled = word.contains('\'').then(|| word.replace('\'', "’"));
        all.extend([Some(word), unaccented, curled].into_iter().flatten());
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn optional_parts_are_spelt_out_and_case_is_ignored() {
        let entries = ["lock(s|ed)".to_owned(), "Pré(-)tiré|key".to_owned()];
        let set = WordSet::try_from(entries.to_vec()).unwrap();
        assert_eq!(
            set.iter().collect_vec(),
            ["lock", "locks", "locked", "Prétiré", "Pré-tiré", "key"]
        );
        assert!(set.contains("LOCKED") && set.contains("PRÉ-TIRÉ") && !set.contains("locking"));
        assert_eq!((set.position("key"), count(&entries[1])), (Some(1), 3));
        assert!(set.to_regex().ends_with("|locked|locks|lock|key)"));
    }

    #[test]
    fn a_translation_counts_however_it_is_typed() {
        let mut set = WordSet::default();
        set.add_translations(&["pièce d'or".to_owned(), "où".to_owned()]);
        for typed in ["Pièce d’or", "piece d'or", "pièce-d-or", "où"] {
            assert!(set.contains(typed), "{typed}");
        }
        assert!(!set.contains("ou"));
    }
}
