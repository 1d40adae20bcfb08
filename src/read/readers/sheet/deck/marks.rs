//! What marks a row as secret: a tick under "Secret", a "no" under "Visible to players", or a mark
//! in its name or among its tags.

use super::super::{Cell, headings};
use super::request::Request;
use crate::base::{names, writing};
use crate::text::secrets::{GmLabels, Reason};
use crate::vocabulary::in_any_language;

/// A value of more bytes than this is no mark.
const LONGEST_MARK: usize = 60;

/// Under a heading that is only guessed to be the GM's, a note has at least this many words.
const WORDS_OF_A_NOTE: usize = 3;

/// What a cell says of its row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Open,
    Unclear,
    Secret,
}

/// A column whose values say whom their rows are for.
pub(super) struct MarkColumn<'a> {
    labels: &'a GmLabels,
    /// What a yes says. A no, and an empty cell, say the opposite.
    of_yes: Mark,
    /// Some cell says yes with more than a cross, so a cross may say no.
    has_ticks: bool,
    /// The author has said that it is the GM's, so what is no mark in it is a note.
    holds_notes: bool,
}

fn bare(text: &str) -> &str {
    text.trim_end_matches(['.', '\u{fe0f}'])
}

fn is_tick(text: &str) -> bool {
    in_any_language!("sheet.ticked").contains(bare(text))
}

fn is_blank(text: &str) -> bool {
    in_any_language!("sheet.no-value").contains(bare(text))
}

/// Whether a short text says only that something is the GM's.
pub(super) fn says_secret(text: &str, labels: &GmLabels) -> bool {
    let is_title = || !text.contains(' ') && labels.judge_name(text) == Some(Reason::NamesGm);
    text.len() <= LONGEST_MARK && (labels.is_mark(text) || is_title())
}

/// What a yes says under a heading, if that may be one for marks.
fn meaning_of_yes(heading: &str, request: &Request) -> Option<Mark> {
    let labels = request.labels;
    // "Spoiler" may be ticked, but a yes under "Answer" or the author's own label is only a value.
    let is_one_sure_word = writing::words(heading).count() == 1
        && labels
            .judge(heading)
            .is_some_and(|reason| !reason.is_guess())
        && !request.confirms(heading);
    let hides = labels.is_mark(heading) || labels.excludes_players(heading) || is_one_sure_word;
    let shows = in_any_language!("sheet.visible").contains(&names::slug(heading))
        || labels.is_mark(&format!("{heading}: no"));
    match (hides, shows) {
        _ if labels.releases(heading) || headings::role(heading).is_some() => None,
        (true, _) => Some(Mark::Secret),
        (false, true) => Some(Mark::Open),
        (false, false) => None,
    }
}

impl<'a> MarkColumn<'a> {
    /// `None` for a column of any other sort, such as one that has the secrets themselves.
    pub(super) fn of(heading: &str, cells: &[&Cell], request: &Request<'a>) -> Option<Self> {
        let column = Self {
            labels: request.labels,
            of_yes: meaning_of_yes(heading, request)?,
            has_ticks: cells.iter().any(|cell| is_tick(&cell.text)),
            holds_notes: request.confirms(heading),
        };
        let mut filled = cells.iter().filter(|cell| !is_blank(&cell.text));
        let is_no_mark = |cell: &&Cell| column.meaning(&cell.text) == Mark::Unclear;
        let has_no_marks = match column.of_yes {
            Mark::Secret => filled.all(|cell| is_no_mark(cell) && column.is_note(cell, heading)),
            _ => filled.all(is_no_mark),
        };
        (!has_no_marks).then_some(column)
    }

    /// Whether a value is a secret in itself. "Maybe" and "yes, until they ask" are not.
    fn is_note(&self, cell: &Cell, heading: &str) -> bool {
        let words: Vec<&str> = writing::words(&cell.text).collect();
        let answers = words.first().is_none_or(|first| {
            let is_hedge = in_any_language!("sheet.hedge").contains(first);
            is_hedge || (is_tick(first) && first.len() > 2)
        });
        let invites_notes = self
            .labels
            .judge(heading)
            .is_some_and(|own| !own.is_guess());
        let has_a_word = cell.text.chars().filter(|c| c.is_alphabetic()).count() > 2;
        has_a_word
            && !answers
            && !cell.is_error
            && !heading.ends_with('?')
            && (invites_notes || words.len() >= WORDS_OF_A_NOTE)
    }

    fn of_no(&self) -> Mark {
        match self.of_yes {
            Mark::Secret => Mark::Open,
            _ => Mark::Secret,
        }
    }

    fn meaning(&self, text: &str) -> Mark {
        let text = bare(text);
        let is_letter_x = text.eq_ignore_ascii_case("x");
        let is_cross = matches!(text, "✗" | "✘" | "❌" | "×");
        if is_tick(text) || (is_letter_x && !self.has_ticks) {
            self.of_yes
        } else if is_blank(text)
            || in_any_language!("sheet.unticked").contains(text)
            || (is_cross && self.has_ticks)
        {
            self.of_no()
        } else if is_letter_x || is_cross || says_secret(text, self.labels) {
            Mark::Secret
        } else if in_any_language!("sheet.open").contains(text) {
            Mark::Open
        } else {
            Mark::Unclear
        }
    }

    pub(super) fn mark(&self, cell: Option<&Cell>) -> Mark {
        match cell.map_or(self.of_no(), |cell| self.meaning(&cell.text)) {
            Mark::Unclear if self.holds_notes && self.of_yes == Mark::Secret => Mark::Open,
            mark => mark,
        }
    }
}
