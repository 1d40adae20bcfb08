//! How alike a place on a page and a place in a source are.
//!
//! Typst knows a word's place in a template, and not in the author's file. So a word is looked up
//! on the other side, and of the places that have it, the one with the likest neighbours wins.

use std::hash::BuildHasher;
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::words::PageWords;
use crate::base::source::{SourceFile, Sources};
use crate::base::words::{plain_letters, words};

/// How many words on each side count as neighbours, and how far they are looked for on the other
/// side. A source has keys and markup between them, and a page has labels and references.
const NEIGHBOURS: usize = 20;
const REACH: usize = 60;

pub(super) struct Word {
    /// A hash of its letters, in lower case and without accents.
    pub spelling: u64,
    pub is_number: bool,
    /// One over the number of times that the sources have it. A page's words have none.
    rarity: f64,
    /// Its letters among those of its page, or its bytes in its file.
    pub at: Range<usize>,
}

impl Word {
    fn new(text: &str, at: Range<usize>) -> Self {
        Self {
            spelling: FxBuildHasher.hash_one(text),
            is_number: text.chars().all(char::is_numeric),
            rarity: 0.0,
            at,
        }
    }
}

pub(super) fn page_words(page: &PageWords) -> Vec<Word> {
    let (mut all, mut start) = (Vec::new(), 0);
    for letters in page.letters.chunk_by(|_, next| !next.starts_word) {
        let text: String = letters.iter().map(|letter| letter.value).collect();
        for (at, word) in words(&text) {
            let first = start + text[..at].chars().count();
            all.push(Word::new(word, first..first + word.chars().count()));
        }
        start += letters.len();
    }
    all
}

/// The words of each file.
pub(super) fn source_words(sources: &Sources) -> Vec<Vec<Word>> {
    let mut files = sources.files().map(file_words).collect_vec();
    let counts = files.iter().flatten().counts_by(|word| word.spelling);
    for word in files.iter_mut().flatten() {
        word.rarity = 1.0 / counts[&word.spelling] as f64;
    }
    files
}

fn file_words(file: &SourceFile) -> Vec<Word> {
    let split = |(at, word): (usize, &str)| {
        let plain: String = word.chars().flat_map(plain_letters).collect();
        let parts = words(&plain).map(|(_, part)| Word::new(part, at..at + word.len()));
        parts.collect_vec()
    };
    words(&file.text).flat_map(split).collect()
}

/// One word among the others of its side.
#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    pub words: &'a [Word],
    pub index: usize,
}

impl<'a> Spot<'a> {
    /// The spellings before it, from the nearest on.
    fn before(self) -> impl Iterator<Item = u64> + Clone + 'a {
        self.words[..self.index].iter().rev().map(|it| it.spelling)
    }

    /// The spellings from it on.
    fn onwards(self) -> impl Iterator<Item = u64> + Clone + 'a {
        self.words[self.index..].iter().map(|it| it.spelling)
    }

    /// The words round this one that stand in the same order round `other`.
    pub(super) fn run(self, other: Self) -> Range<usize> {
        let is_same = |(one, other): &(u64, u64)| one == other;
        let before = self.before().zip(other.before()).take_while(is_same);
        let after = self.onwards().zip(other.onwards()).take_while(is_same);
        self.index - before.count()..self.index + after.count()
    }

    /// How many pairs of neighbouring words round this one are also near `other`.
    pub(super) fn shared_pairs(self, other: Self) -> usize {
        let pairs = |spot: Self, reach: usize| {
            let near = &spot.words[spot.index.saturating_sub(reach)..];
            let near = near.iter().take(spot.index.min(reach) + reach + 1);
            near.map(|it| it.spelling).tuple_windows::<(_, _)>()
        };
        let theirs = pairs(other, REACH).collect_vec();
        let shared = pairs(self, NEIGHBOURS).filter(|pair| theirs.contains(pair));
        shared.count()
    }

    /// Scores how well this place in a source matches a place on a page. A neighbour counts for
    /// more if it is rare, and if it is as far away on both sides. That tells a short passage from
    /// its twin in the next room.
    pub(super) fn likeness(self, printed: Self) -> f64 {
        let (before, onwards) = self.words.split_at(self.index);
        let run: f64 = self.words[self.run(printed)]
            .iter()
            .map(|it| it.rarity)
            .sum();
        run + closeness(before.iter().rev(), printed.before())
            + closeness(onwards.iter(), printed.onwards())
    }
}

fn closeness<'a>(
    source: impl Iterator<Item = &'a Word>,
    printed: impl Iterator<Item = u64> + Clone,
) -> f64 {
    let weight = |(distance, word): (usize, &Word)| {
        let same = printed
            .clone()
            .take(REACH)
            .positions(|it| it == word.spelling);
        let shift = same.map(|theirs| theirs.abs_diff(distance)).min()?;
        Some(word.rarity / (1.0 + shift as f64).sqrt())
    };
    source.take(NEIGHBOURS).enumerate().filter_map(weight).sum()
}
