//! Matches passages to names by the words that they share.

use std::collections::BTreeMap;

use itertools::Itertools;
use pathfinding::prelude::{Matrix, kuhn_munkres};

use crate::base::{english, writing};
use crate::vocabulary::word_set;

/// Past this many names or passages, matching would take too long, and none is attempted.
const MOST: usize = 150;
/// How many names to gather evidence for. Any number above [`MOST`] gives the same result.
pub(super) const MOST_CANDIDATES: usize = MOST + 1;
/// Scores are multiplied by this, since the assignment algorithm needs whole numbers.
const SCALE: f64 = 1000.0;
/// A match is sure if swapping it with any other loses this much, after scaling.
const SURE_MARGIN: i64 = 250;

/// Word stems, each with a weight and the word as it was written.
#[derive(Default)]
pub(super) struct Words(BTreeMap<String, (f64, String)>);

impl Words {
    pub(super) fn of(text: &str) -> Self {
        Self::default().with(text, 1.0)
    }

    /// Adds the words of `text` at this weight.
    pub(super) fn with(mut self, text: &str, weight: f64) -> Self {
        let has_meaning = |word: &&str| word.len() > 1 && !writing::is_function_word(word);
        for word in writing::words(text).filter(has_meaning) {
            let (total, _) = self.0.entry(stem(word)).or_insert((0.0, word.to_owned()));
            // Repeating a word adds a little, up to half as much again.
            let repeated = (*total + 0.15 * weight).min(total.max(1.5 * weight));
            *total = if *total < weight { weight } else { repeated };
        }
        self
    }
}

/// The part of a word that its forms have in common.
fn stem(word: &str) -> String {
    let singular = english::singular(&word.to_lowercase());
    let mut suffixes = word_set!("lost-names.suffix").iter();
    let stem = suffixes.find_map(|suffix| singular.strip_suffix(suffix));
    let stem = stem.filter(|stem| stem.len() > 2);
    stem.unwrap_or(&singular).to_owned()
}

/// The name chosen for one passage.
pub(super) struct Match {
    /// The name's index among the candidates.
    pub name: usize,
    /// Whether every other pairing fits clearly worse.
    pub is_sure: bool,
    /// The shared words that count most, with the strongest first.
    pub words: Vec<String>,
}

/// The best pairing of passages with names. `bonus` scores a passage and a name by what is known
/// apart from their words.
pub(super) fn assign(
    passages: &[Words],
    names: &[Words],
    bonus: impl Fn(usize, usize) -> f64,
) -> Vec<Option<Match>> {
    let size = passages.len().max(names.len());
    if size > MOST || names.is_empty() {
        return passages.iter().map(|_| None).collect();
    }
    // A word counts for less the more passages have it.
    let passages_with = passages.iter().flat_map(|words| words.0.keys()).counts();
    let shared_words = |passage: usize, name: usize| {
        let shared = names[name].0.iter().filter_map(|(stem, (in_name, _))| {
            let (in_passage, word) = passages[passage].0.get(stem)?;
            Some((in_name * in_passage / passages_with[stem] as f64, word))
        });
        shared.collect_vec()
    };
    // The matrix has to be square, so the shorter side is padded with zeros.
    let scores = Matrix::from_fn(size, size, |(passage, name)| {
        if passage >= passages.len() || name >= names.len() {
            return 0;
        }
        let shared = shared_words(passage, name);
        let score: f64 = shared.iter().map(|(weight, _)| weight).sum();
        (SCALE * (score + bonus(passage, name))) as i64
    });
    let (_, chosen) = kuhn_munkres(&scores);
    let matches = (0..passages.len()).map(|passage| {
        let name = Some(chosen[passage]).filter(|&name| name < names.len())?;
        let loss_by_swap = |other: usize| {
            let kept = scores[(passage, name)] + scores[(other, chosen[other])];
            kept - scores[(passage, chosen[other])] - scores[(other, name)]
        };
        let mut words = shared_words(passage, name);
        words.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(Match {
            name,
            is_sure: (0..size).all(|other| other == passage || loss_by_swap(other) >= SURE_MARGIN),
            words: words.iter().take(3).map(|pair| pair.1.clone()).collect(),
        })
    });
    matches.collect()
}
