//! Splits table rows whose two cells were copied with nothing between them, such as "Wadingone tide
//! a mile."

use super::bullets::list_marker;
use crate::base::diagnostic::{Code, Report};
use crate::base::english::rarity;
use crate::base::writing;
use crate::read::outline::fields::{self, Label};
use crate::text::{Line, Style};
use crate::vocabulary::word_set;

/// The most words that a term may have.
const TERM_WORDS: usize = 6;
/// The score from which a split stands on its own, without the rows around it.
const CLEAR: i32 = 55;
/// A split that beats the next best by this much leaves no doubt.
const MARGIN: i32 = 6;

/// Where a line's term ends and its rule begins.
#[derive(Clone, Copy)]
pub(super) struct Split {
    at: usize,
    score: i32,
    /// Another place that scores nearly as well.
    rival: Option<usize>,
}

impl Split {
    pub(super) fn is_clear(self) -> bool {
        self.score >= CLEAR
    }
}

/// Scores from 0 to 100 how likely `left` is to end a term and `right` to begin its rule.
fn score(left: &str, right: &str) -> Option<i32> {
    let (last, first) = (left.chars().next_back()?, right.chars().next()?);
    let letters = |c: char| c.is_alphabetic();
    let tail = &left[left.trim_end_matches(letters).len()..];
    let head = &right[..right.len() - right.trim_start_matches(letters).len()];
    if !letters(last) {
        let could_open_rule = head.len() > 2
            || word_set!("plain.short-opener")
                .iter()
                .any(|word| word == head);
        let after_number = last.is_ascii_digit()
            && (first.is_uppercase() || (could_open_rule && rarity(head).is_some()));
        let after_mark = ")?!".contains(last) && first.is_alphanumeric();
        return (after_number || after_mark).then_some(80);
    }
    if !letters(first) {
        let is_signed = "+−±×".contains(first)
            || ("-–".contains(first)
                && right[first.len_utf8()..].starts_with(|c: char| c.is_ascii_digit()));
        let is_die = tail.ends_with('d') && rarity(tail).is_none() && first.is_ascii_digit();
        let after_digits = right.trim_start_matches(char::is_numeric);
        let is_number = first.is_numeric()
            && (after_digits.starts_with('d') || !after_digits.starts_with(char::is_alphabetic));
        return ((is_signed || is_number || "(“\"[".contains(first)) && !is_die && tail.len() > 1)
            .then_some(92);
    }
    if first.is_uppercase() {
        let ends_acronym = last.is_uppercase()
            && tail.len() > 1
            && head.chars().nth(1).is_some_and(char::is_lowercase)
            && rarity(head).is_some();
        return ((last.is_lowercase() && !word_set!("plain.surname-prefix").contains(tail))
            || ends_acronym)
            .then_some(95);
    }
    if head == "d" && right[1..].starts_with(|c: char| c.is_ascii_digit()) {
        return rarity(tail).map(|_| 93);
    }
    // "NPCs" is a plural, and no acronym with a word after it.
    let is_plural = word_set!("places.plural-ending").contains(head);
    if tail.len() > 1 && tail.chars().all(char::is_uppercase) && !is_plural {
        return Some(88);
    }
    score_between_words(tail, head)
}

/// Where neither case nor punctuation shows the join, only the word list can: common words beat
/// rare ones.
fn score_between_words(tail: &str, head: &str) -> Option<i32> {
    // Nearly any two letters are in the list as something, so only the commonest count in full.
    let cost = |word: &str| {
        rarity(word)
            .map(|tier| 3 * i32::from(tier) + if word.len() <= 2 && tier > 1 { 12 } else { 0 })
    };
    // A phrase often begins with a word of grammar or a number, and a compound word seldom ends
    // with one.
    let opens_phrase = writing::is_function_word(head) || writing::number(head).is_some();
    let fit = if opens_phrase { 7 } else { 0 };
    match (rarity(&format!("{tail}{head}")), cost(tail), cost(head)) {
        (None, Some(term), Some(rule)) if tail.len() > 1 => Some(88 - term - rule + fit),
        (None, None, Some(rule)) if tail.len() > 2 => {
            Some(30 - rule + fit + head.len().min(8) as i32)
        }
        (None, Some(term), None) if tail.len() > 3 && head.len() > 3 => {
            Some(22 - term + tail.len().min(8) as i32)
        }
        (Some(whole), Some(term), Some(rule))
            if tail.len() > 2 && (head.len() > 2 || opens_phrase) =>
        {
            Some(20 + 4 * i32::from(whole) - term - rule + fit)
        }
        _ => None,
    }
}

/// The likeliest place at which a line's term ends, if it has any.
pub(super) fn split(text: &str) -> Option<Split> {
    let mut candidates: Vec<(i32, usize)> = Vec::new();
    let mut start = 0;
    for (index, token) in text.split(' ').take(TERM_WORDS).enumerate() {
        for (inside, _) in token.char_indices().skip(1).take(40) {
            let scored = score(&token[..inside], &token[inside..]);
            // The rule's words are ordinary, so an earlier oddity is likelier to be the join.
            candidates.extend(scored.map(|score| (score - 5 * index as i32, start + inside)));
        }
        start += token.len() + 1;
        if token.ends_with(['.', ':', ';'])
            || text.starts_with(char::is_lowercase)
            || token.contains("://")
        {
            break;
        }
    }
    candidates.sort_by_key(|&(score, at)| (-score, at));
    let &(score, at) = candidates.first()?;
    Some(Split {
        at,
        score,
        rival: candidates
            .get(1)
            .filter(|(other, _)| score - other < MARGIN)
            .map(|&(_, at)| at),
    })
}

/// A paragraph with a scenario's labels is no table row, whatever odd word it starts with.
fn holds_labels(line: &Line) -> bool {
    use Label::*;
    let labels = [
        Ask,
        Requires,
        ReadAloud,
        Task,
        Trigger,
        WillNotAccept,
        StartingState,
        ContentNotice,
    ];
    !fields::in_line(line, &labels).is_empty()
}

/// Rewrites each paragraph that is a fused row as "**Term:** rule". One odd word is no table, so a
/// row needs other rows near it.
pub(super) fn rows(paragraphs: &[Line], report: &mut Report) -> Vec<Option<Line>> {
    let splits: Vec<Option<Split>> = paragraphs
        .iter()
        .map(|line| split(&line.plain()).filter(|_| !holds_labels(line)))
        .collect();
    let is_clear = |index: usize| {
        splits
            .get(index)
            .copied()
            .flatten()
            .is_some_and(Split::is_clear)
    };
    let rows = paragraphs.iter().enumerate().map(|(index, line)| {
        let text = line.plain();
        if let Some((term, _)) = text.split_once('\t').filter(|(term, _)| {
            term.split(' ').count() <= TERM_WORDS
                && !holds_labels(line)
                && list_marker(&text).is_none()
        }) {
            return Some(row(line, term.len()));
        }
        let split = splits[index]?;
        let neighbours = (index.saturating_sub(3)..=index + 3)
            .filter(|&other| other != index && is_clear(other))
            .count();
        let (before, after) = (index > 0 && is_clear(index - 1), is_clear(index + 1));
        let is_row = match split.is_clear() {
            true => neighbours >= 2 || (neighbours == 1 && (before || after) && split.score >= 80),
            // Without a full stop it is more likely a heading such as "Nightfall".
            false => {
                neighbours >= 2
                    && writing::ends_sentence(&text)
                    && ((before && after) || ((before || after) && split.score >= 28))
            }
        };
        if is_row && (split.rival.is_some() || !split.is_clear()) {
            warn_of_doubt(line, split, report);
        }
        is_row.then(|| row(line, split.at))
    });
    rows.collect()
}

fn warn_of_doubt(line: &Line, split: Split, report: &mut Report) {
    let text = line.plain();
    let shown = |at: usize| {
        let next_word = text[at..].split(' ').next().unwrap_or_default();
        format!("“{} | {next_word}”", &text[..at])
    };
    let other = split.rival.map_or("one unbroken word".to_owned(), shown);
    let message = format!(
        "this row was split as {}, but could be {other}",
        shown(split.at)
    );
    let help = "put a tab between the term and its rule";
    report.add(
        Code::DoubtfulSplit,
        line.slice(0..split.at).span(),
        message,
        help,
    );
}

fn row(line: &Line, at: usize) -> Line {
    let term = line.slice(0..at);
    let mut row = Line::default();
    row.push_text(
        &format!("{}:", term.words()),
        &Style {
            bold: true,
            ..Style::default()
        },
        term.span(),
    );
    row.push_text(" ", &Style::default(), Default::default());
    row.append(line.after(at));
    row.tidy()
}
