//! Takes apart the clues that stand on one line after "Clues:".

use regex::{Match, Regex};

use crate::base::names::NameIndex;
use crate::base::{pattern, writing};
use crate::format::Conclusion;
use crate::text::{Line, Prose};

/// The most separators that are passed over inside brackets, so that a long line stays quick.
const MOST_IN_BRACKETS: usize = 50;

pub(super) fn split(conclusion: &mut Conclusion, cards: &NameIndex) {
    let line = std::mem::take(&mut conclusion.run_together);
    let clues = parts(&line, cards).into_iter().map(Prose::paragraph);
    let clues = clues.filter(|clue| !clue.is_empty());
    conclusion.clues.extend(clues);
}

/// The strongest sort of separator that a text has: semicolons, then full stops, then commas.
fn separators(text: &str, cards: &NameIndex) -> &'static Regex {
    let is_prose = writing::sentences(text).count() > 1
        || pattern!(r", {clue-list.clause-start} ").is_match(text);
    if text.contains([';', '\n', '·', '•']) {
        pattern!(r" *[;\n·•] *(?:{grammar.and} )?")
    } else if is_prose && cards.prefixes(text).is_empty() {
        pattern!(r"\. +")
    } else {
        pattern!(r"[,.] +(?:{grammar.and} |{grammar.or} )?")
    }
}

/// Splits a line at its separators, though never inside a card's title or a bracket.
fn parts(line: &Line, cards: &NameIndex) -> Vec<Line> {
    let text = line.plain();
    let end = text.trim_end_matches('.').len();
    if end == 0 {
        return Vec::new();
    }
    let separators = separators(&text, cards);
    let (mut parts, mut start) = (Vec::new(), 0);
    while start < end {
        let title_end = start + cards.prefixes(&text[start..]).first().unwrap_or(&0);
        let rest = &text[title_end..];
        let is_outside_brackets = |separator: &Match| {
            let before = &rest[..separator.start()];
            before.rfind('(') <= before.rfind(')')
        };
        let mut candidates = separators.find_iter(rest).take(MOST_IN_BRACKETS);
        let word_after_title = pattern!(r"^ (?:{grammar.and}|{grammar.or}) ")
            .find(rest)
            .filter(|_| title_end > start);
        let (stop, next) = match word_after_title.or_else(|| candidates.find(is_outside_brackets)) {
            Some(separator) => (title_end + separator.start(), title_end + separator.end()),
            None => (end, end),
        };
        parts.push(line.slice(start..stop));
        start = next;
    }
    // In "A, B and C" the last separator is a word.
    if let [_, .., last] = parts.as_slice()
        && !pattern!(r"[;\n]|, {grammar.and} |\. ").is_match(&text)
        && cards.find(&last.words()).is_none()
        && let Some(and) = pattern!(r" {grammar.and} ").find_iter(&last.plain()).last()
    {
        let halves = [last.slice(0..and.start()), last.after(and.end())];
        parts.splice(parts.len() - 1.., halves);
    }
    parts
}
