//! Judges the titles of a table: its file's name, its tab's, and the rows above its header.

use super::super::headings;
use crate::base::{pattern, writing};
use crate::text::secrets::{GmLabels, Reason};
use crate::vocabulary::in_any_language;

/// A title of up to this many words may be a label such as "Secret loot". A longer one, such as
/// "Secrets of the salt marsh", is more likely the name of a story.
const WORDS_OF_A_LABEL: usize = 3;

/// From this many words on, a title is a sentence, in which any word may name the GM.
const WORDS_OF_A_SENTENCE: usize = 10;

/// Why a title gives what stands under it to the GM.
pub(super) fn judge(title: &str, labels: &GmLabels) -> Option<Reason> {
    if labels.releases(title) || labels.reads_as_a_name(title) {
        return None;
    }
    let mut clauses = pattern!(r"[.:;,!()\[\]–—]| - ").split(title);
    if clauses.any(|clause| labels.excludes_players(clause)) {
        return Some(Reason::BarsPlayers);
    }
    let words: Vec<&str> = writing::words(title).collect();
    let is_label = || {
        let is_marked = words.last().is_some_and(|word| labels.is_mark(word));
        words.len() <= WORDS_OF_A_LABEL && (is_marked || labels.judge(title).is_some())
    };
    let names_gm = |word: &&str| labels.judge_name(word) == Some(Reason::NamesGm);
    labels.judge_heading(title).or_else(|| {
        let is_doubted = is_label()
            || labels.unmark(title).is_some()
            || labels.withholds(title)
            || (words.len() >= WORDS_OF_A_SENTENCE && words.iter().any(names_gm));
        is_doubted.then_some(Reason::LikelyGiveaway)
    })
}

/// Whether a title names a part of an adventure that is the GM's, as "Mill NPCs" does and "NPC
/// loot" does not.
pub(super) fn names_gm_matter(title: &str, labels: &GmLabels) -> bool {
    let is_matter = |word| in_any_language!("sheet.gm-matter").contains(word);
    writing::words(title).any(is_matter)
        && !writing::words(title).last().is_some_and(headings::is_thing)
        && !labels.releases(title)
}
