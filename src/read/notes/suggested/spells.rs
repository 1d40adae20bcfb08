//! Tells a spell from other sections, by the labels under its name.

use std::collections::HashSet;

use itertools::Itertools;

use crate::base::writing;
use crate::text::Prose;
use crate::vocabulary::{WordSet, word_set};

/// A spell's labels stand in this many first lines of its text.
const HEAD_LINES: usize = 10;
const MOST_LABEL_WORDS: usize = 3;

/// It takes two of a spell's labels, such as "Casting time" and "Range".
pub(super) fn is_spell(text: &Prose) -> bool {
    let text = text.plain();
    let fields = text.lines().take(HEAD_LINES).flat_map(|it| it.split(';'));
    let sets = [
        word_set!("sheet.spell-sign"),
        word_set!("sheet.spell-measure"),
    ];
    let labels = fields.filter_map(|field| sets.iter().find_map(|set| label_of(field, set)));
    labels.collect::<HashSet<_>>().len() >= 2
}

fn label_of(field: &str, labels: &WordSet) -> Option<String> {
    let opening = |count| writing::words(field).take(count).join("-").to_lowercase();
    let mut openings = (1..=MOST_LABEL_WORDS).map(opening);
    openings.find(|opening| labels.contains(opening))
}
