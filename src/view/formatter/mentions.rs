//! Finds the terms of the index in the text, so that the index can list their pages.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::base::english;
use crate::base::words::words;

/// The most words in a term that is looked for.
const LONGEST_TERM: usize = 8;

/// The terms that are being looked for, each by the number of its entry.
#[derive(Default)]
pub(crate) struct IndexTerms {
    /// The terms by their words in lower case. Each beginning of a term has an entry too, which may
    /// be empty, so that a search knows when to stop.
    by_words: HashMap<String, Vec<Term>>,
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

fn extend_key(key: &mut String, word: &str) {
    *key += &word.to_lowercase();
    key.push(' ');
}

impl IndexTerms {
    /// Forgets the terms, and keeps the count of entries.
    pub(crate) fn clear(&mut self) {
        self.by_words.clear();
    }

    pub(crate) fn add(&mut self, entry: usize, term: &str, is_name: bool) {
        let plural = (!is_name).then(|| english::plural(term));
        for form in [term.to_owned()].into_iter().chain(plural) {
            let all = words(&form).take(LONGEST_TERM);
            let words: Vec<String> = all.map(|(_, word)| word.to_owned()).collect();
            let mut key = String::new();
            for word in &words {
                extend_key(&mut key, word);
                self.by_words.entry(key.clone()).or_default();
            }
            if let Some(terms) = self.by_words.get_mut(&key) {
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
        if self.by_words.is_empty() {
            return Vec::new();
        }
        let all: Vec<(usize, &str)> = words(text).collect();
        let mut found = Vec::new();
        for (index, (start, _)) in all.iter().enumerate() {
            let here = || all[index..].iter().map(|(_, word)| *word);
            let is_here = |term: &&Term| {
                !term.is_name || here().zip(&term.words).all(|(word, wanted)| word == wanted)
            };
            let mut key = String::new();
            let candidates = here().map_while(|word| {
                extend_key(&mut key, word);
                self.by_words.get(&key)
            });
            let entries = candidates.flatten().filter(is_here).map(|term| term.entry);
            found.extend(entries.sorted().map(|entry| (*start, entry)));
        }
        found.dedup();
        self.met.extend(found.iter().map(|(_, entry)| entry));
        found
    }
}
