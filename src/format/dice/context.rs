//! What the names in a roll can stand for.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::base::names::NameIndex;
use crate::base::{english, writing};

/// The source's `check_bonus` and its state sheet.
#[derive(Default)]
pub(crate) struct Context {
    pub(super) bonus: i32,
    pub(super) labels: NameIndex,
    /// The values that each entry can have, or `None` for one that is true or false.
    pub(super) bounds: Vec<Option<RangeInclusive<i32>>>,
    /// The stems of the words in the labels of numbers.
    stems: HashSet<String>,
}

fn stem(word: &str) -> String {
    english::singular(&word.to_lowercase())
}

impl Context {
    pub(crate) fn new<'a>(
        bonus: i32,
        entries: impl IntoIterator<Item = (&'a str, Option<RangeInclusive<i32>>)>,
    ) -> Self {
        let (labels, bounds): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        let numbers = labels.iter().zip(&bounds).filter(|(_, it)| it.is_some());
        let words = numbers.flat_map(|(label, _)| writing::words(label));
        let telling = words.filter(|word| !writing::is_function_word(word));
        Self {
            bonus,
            stems: telling.map(stem).collect(),
            labels: NameIndex::new(labels),
            bounds,
        }
    }

    /// Whether a name may be meant for a number on the state sheet, as "Coin" is for "Coins left".
    pub(super) fn resembles_state(&self, name: &str) -> bool {
        writing::words(name).any(|word| self.stems.contains(&stem(word)))
    }
}
