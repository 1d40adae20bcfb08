//! Finds the terms of the index in the text, so that the index can list their pages.

use std::collections::{HashMap, HashSet};

use crate::base::english;
use crate::base::words::words;

/// The most words in a term that is looked for.
const LONGEST_TERM: usize = 8;

/// The terms that are being looked for, each by the number of its entry.
#[derive(Default)]
pub(crate) struct IndexTerms {
    /// Each term by its first word in lower case.
    by_first_word: HashMap<String, Vec<Term>>,
    /// The entries whose term has been met.
    pub met: HashSet<usize>,
    /// How many entries the book has so far. The chapters of an anthology count on.
    pub entries: usize,
}

struct Term {
    entry: usize,
    words: Vec<String>,
    /// It is a name, so "Well" is a mention and "well" is none.
    is_name: bool,
}

impl IndexTerms {
    /// Forgets the terms, and keeps the count of entries.
    pub(crate) fn clear(&mut self) {
        self.by_first_word.clear();
    }

    pub(crate) fn add(&mut self, entry: usize, term: &str, is_name: bool) {
        let plural = (!is_name).then(|| english::plural(term));
        for form in [term.to_owned()].into_iter().chain(plural) {
            let all = words(&form).take(LONGEST_TERM);
            let words: Vec<String> = all.map(|(_, word)| word.to_owned()).collect();
            if let Some(first) = words.first() {
                let terms = self.by_first_word.entry(first.to_lowercase()).or_default();
                terms.push(Term {
                    entry,
                    words,
                    is_name,
                });
            }
        }
    }

    /// The byte at which each mention begins, with its entry.
    pub(crate) fn find(&mut self, text: &str) -> Vec<(usize, usize)> {
        if self.by_first_word.is_empty() {
            return Vec::new();
        }
        let all: Vec<(usize, &str)> = words(text).collect();
        let mut found = Vec::new();
        for (index, (start, first)) in all.iter().enumerate() {
            let is_here = |term: &&Term| {
                let here = all.get(index..index + term.words.len()).unwrap_or_default();
                let is_alike = |((_, word), wanted): (&(usize, &str), &String)| match term.is_name {
                    true => word == wanted,
                    false => word.to_lowercase() == wanted.to_lowercase(),
                };
                !here.is_empty() && here.iter().zip(&term.words).all(is_alike)
            };
            let terms = self
                .by_first_word
                .get(&first.to_lowercase())
                .into_iter()
                .flatten();
            found.extend(terms.filter(is_here).map(|term| (*start, term.entry)));
        }
        found.dedup();
        self.met.extend(found.iter().map(|(_, entry)| entry));
        found
    }
}
