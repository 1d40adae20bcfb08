//! Finds words on pages, whatever their case, accents, punctuation and line breaks.

use itertools::Itertools;

use super::words::{Hit, Letter, PageWords};
use crate::base::words::{plain_letters, words};
use crate::render::Page;

/// The search stops after this many hits.
const HITS: usize = 500;

/// Each letter that is asked for, and whether a word may start with it.
fn wanted(query: &str) -> Vec<(char, bool)> {
    let letters =
        words(query).flat_map(|(_, word)| word.chars().flat_map(plain_letters).enumerate());
    letters.map(|(nth, letter)| (letter, nth == 0)).collect()
}

fn spells(letters: &[Letter], wanted: &[(char, bool)]) -> bool {
    let goes_on = |letter: &Letter| !letter.starts_word || letter.follows_apostrophe;
    letters
        .iter()
        .zip(wanted)
        .all(|(letter, &(value, may_start))| {
            letter.value == value && (may_start || goes_on(letter))
        })
}

/// The matches in the order of the pages. Where there are too many, they are the next ones from the
/// page with the index `from`.
pub(super) fn search(pages: &[Page], query: &str, from: usize) -> Vec<Hit> {
    let wanted = wanted(query);
    if wanted.is_empty() {
        return Vec::new();
    }
    let on_page = |index: usize| {
        let words = PageWords::of(&pages[index]);
        let found = words
            .letters
            .windows(wanted.len())
            .filter(|letters| spells(letters, &wanted));
        found.map(|letters| words.hit(index, letters)).collect_vec()
    };
    let from = from.min(pages.len());
    let hits = (from..pages.len()).chain(0..from).flat_map(on_page);
    hits.take(HITS).sorted_by_key(|hit| hit.page).collect()
}
