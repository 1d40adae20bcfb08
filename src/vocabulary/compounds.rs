//! Finds the noun that a compound is a kind of: a "Weinkeller" is a "Keller".

use rustc_hash::FxHashMap;

/// The fewest letters before the last part of a compound.
const SHORTEST_START: usize = 3;
/// No real word has this many bytes.
const LONGEST_WORD: usize = 60;

/// Each listed noun in lower case, with whether it may end a compound.
#[derive(Debug, Default)]
pub(super) struct Compounds(pub FxHashMap<String, bool>);

impl Compounds {
    /// The longest listed noun that a word in lower case ends with, unless it is listed itself.
    pub(super) fn head_of<'a>(&self, word: &'a str) -> Option<&'a str> {
        if word.len() > LONGEST_WORD || word.contains(' ') || self.0.contains_key(word) {
            return None;
        }
        let starts = word.char_indices().skip(SHORTEST_START);
        let mut ends = starts.map(|(at, _)| &word[at..]);
        ends.find(|end| self.0.get(*end) == Some(&true))
    }
}
