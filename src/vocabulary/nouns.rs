//! A language's nouns, each with the English noun that it means.
//!
//! The sets of places, terrain and things list English nouns, and so do the icons. One dictionary
//! lets them all work in another language.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::compounds::Compounds;
use super::file::Grammar;
use super::language::Language;
use super::set::{self, WordSet};

/// A shorter noun ends a compound only if its file marks it with a hyphen, as in `-Tür`. "Tor"
/// also ends "Autor".
const SHORTEST_HEAD: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Nouns {
    /// Each form in lower case, with its English nouns.
    meanings: FxHashMap<String, Meanings>,
    compounds: Option<Arc<Compounds>>,
}

#[derive(Clone, Debug, Default)]
struct Meanings {
    english: Vec<&'static str>,
    ends_compounds: bool,
}

impl Nouns {
    pub(super) fn of(language: &'static Language, grammar: &Grammar) -> Self {
        let mut listed = FxHashMap::<String, Meanings>::default();
        // The user's file comes last, and its meaning counts first.
        for (english, entry) in language.files.iter().rev().flat_map(|file| &file.nouns) {
            for word in set::translations(&entry.to_lowercase()) {
                let bare = word.trim_start_matches('-');
                let meanings = listed.entry(bare.to_owned()).or_default();
                meanings.english.push(english);
                meanings.ends_compounds |= word.chars().count() >= SHORTEST_HEAD;
            }
        }
        let function_words = language.set("grammar.function-word");
        let mut meanings = listed.clone();
        let in_order = listed.iter().sorted_by_key(|(word, _)| *word);
        for ((word, meaning), ending) in in_order.cartesian_product(&grammar.endings) {
            let (old, new) = ending.split_once('>').unwrap_or(("", ending));
            let form = word.strip_suffix(old).map(|stem| format!("{stem}{new}"));
            if let Some(form) =
                form.filter(|it| !function_words.is_some_and(|set| set.contains(it)))
            {
                meanings.entry(form).or_insert_with(|| meaning.clone());
            }
        }
        let heads = meanings
            .iter()
            .map(|(word, it)| (word.clone(), it.ends_compounds));
        Self {
            compounds: grammar
                .compounds
                .then(|| Arc::new(Compounds(heads.collect()))),
            meanings,
        }
    }

    /// The English nouns that a word may mean.
    pub(crate) fn english(&self, word: &str) -> &[&'static str] {
        let word = word.to_lowercase();
        let head = self.compounds.as_ref().and_then(|it| it.head_of(&word));
        let found = self.meanings.get(head.unwrap_or(&word));
        found.map_or(&[], |meanings| &meanings.english)
    }

    /// Adds to `set` the nouns that mean one of `english`. An English word that is another noun in
    /// this language goes: a German "Hut" is a hat.
    pub(super) fn translate(&self, english: &WordSet, set: WordSet) -> WordSet {
        let mut set = set.filter(|word| !self.meanings.contains_key(&word.to_lowercase()));
        let is_listed =
            |noun: &&str| english.contains(noun) || english.contains(&format!("{noun}s"));
        let meant = self.meanings.iter();
        let meant = meant.filter(|(_, meanings)| meanings.english.iter().any(is_listed));
        for (word, _) in meant.sorted_by_key(|(word, _)| *word) {
            set.add_word(word.clone(), 0);
        }
        set.with_compounds(self.compounds.clone())
    }
}
