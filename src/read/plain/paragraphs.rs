//! Joins the lines of plain text into paragraphs, however they were spaced and wrapped.

use super::bullets::list_marker;
use super::fused;
use crate::base::source::{FileId, SourceFile, Span};
use crate::base::{pattern, writing};
use crate::read::outline::fields::{self, Label};
use crate::read::outline::{cards, connections, headings, session, state_sheet};
use crate::text::{Line, ListLabel, Style};

/// No editor wraps wider than this, so longer lines are whole paragraphs.
const WIDEST_WRAP: usize = 135;

struct SourceLine<'a> {
    text: &'a str,
    span: Span,
    /// Its width in characters, with its indentation.
    width: usize,
    after_blank: bool,
}

/// The lines that are not blank.
fn source_lines(file: &SourceFile, id: FileId, first_line: usize) -> Vec<SourceLine<'_>> {
    let mut offset = file.line(first_line).start;
    let mut lines = Vec::new();
    let mut after_blank = true;
    for whole in file.text[offset..].split_inclusive('\n') {
        let (start, text) = (
            offset + whole.len() - whole.trim_start().len(),
            whole.trim(),
        );
        offset += whole.len();
        if !text.is_empty() {
            let (span, width) = (
                Span::new(id, start..start + text.len()),
                whole.trim_end().chars().count(),
            );
            lines.push(SourceLine {
                text,
                span,
                width,
                after_blank,
            });
        }
        after_blank = text.is_empty();
    }
    lines
}

/// Whether a sentence goes on from one line to the next.
fn breaks_sentence(line: &SourceLine, next: &SourceLine) -> bool {
    !writing::ends_sentence(line.text)
        && next.text.starts_with(char::is_lowercase)
        && line.width >= 25
}

/// How a whole text was saved, which decides what its line ends mean.
struct LineFormat {
    /// Every line is followed by a blank one, so blank lines mean nothing.
    is_double_spaced: bool,
    /// Blank lines separate most paragraphs, so a line end inside one needs no further proof.
    is_spaced: bool,
    /// Lines are cut at about `width`, wherever the sentence has got to.
    is_wrapped: bool,
    width: usize,
    /// Many lines are fused table rows.
    is_table: bool,
    endpoints: connections::Endpoints,
}

impl LineFormat {
    fn of(lines: &[SourceLine]) -> Self {
        let is_double_spaced = lines.iter().all(|line| line.after_blank);
        let width = lines
            .iter()
            .filter(|line| line.text.contains(' '))
            .map(|line| line.width)
            .max()
            .unwrap_or(0);
        let is_cut = |pair: &[SourceLine]| {
            breaks_sentence(&pair[0], &pair[1]) && 10 * pair[0].width > 7 * width
        };
        let is_wrapped = width <= WIDEST_WRAP && lines.windows(2).any(is_cut);
        let unwrapped = lines
            .iter()
            .filter(|_| is_wrapped)
            .map(|line| line.text)
            .collect::<Vec<_>>()
            .join(" ");
        Self {
            is_double_spaced,
            is_spaced: !is_double_spaced
                && 8 * lines.iter().filter(|line| line.after_blank).count() > lines.len(),
            is_wrapped,
            width,
            is_table: is_wrapped
                && 5 * lines.iter().filter(|line| is_row(line)).count() > lines.len(),
            endpoints: connections::Endpoints::of(&unwrapped),
        }
    }

    /// Whether `line` was wrapped: the first word of `next` had no room on it, or it is nearly full
    /// and reads on.
    fn is_full(&self, line: &SourceLine, next: &SourceLine) -> bool {
        let word = next
            .text
            .split(' ')
            .next()
            .unwrap_or_default()
            .chars()
            .count();
        let reads_on =
            !writing::ends_sentence(line.text) && next.text.starts_with(char::is_lowercase);
        line.width + 1 + word > self.width
            || (10 * line.width > 7 * self.width && (self.is_spaced || reads_on))
    }

    /// Whether the first of `ahead` goes on with the paragraph `so_far`, which ends with
    /// `previous`.
    fn continues(&self, so_far: &str, previous: &SourceLine, ahead: &[SourceLine]) -> bool {
        let line = &ahead[0];
        if line.after_blank && !self.is_double_spaced {
            return false;
        }
        let starts_anew = || {
            starts_afresh(previous, line, ahead.get(1), &self.endpoints, self.is_table)
                || starts_next_rule(so_far, ahead)
        };
        let is_wrapped_here =
            self.is_wrapped && self.is_full(previous, line) && (self.is_spaced || !starts_anew());
        let is_broken_by_hand = || {
            !self.is_double_spaced
                && previous.width > 60
                && breaks_sentence(previous, line)
                && fields::leading(&Line::new(line.text, line.span), OPENING_LABELS).is_none()
        };
        is_wrapped_here || is_broken_by_hand()
    }
}

pub(super) fn read(file: &SourceFile, id: FileId, first_line: usize) -> Vec<Line> {
    let lines = source_lines(file, id, first_line);
    let format = LineFormat::of(&lines);
    let mut paragraphs: Vec<Line> = Vec::new();
    let mut next_number = None;
    let mut last_label: Option<ListLabel> = None;
    for (index, line) in lines.iter().enumerate() {
        let previous = index.checked_sub(1).map(|previous| &lines[previous]);
        // A wrapped "at least / 4. Spend …" only looks like a numbered item.
        let follows_stop = previous
            .is_none_or(|line| writing::ends_sentence(line.text) || line.text.ends_with(':'));
        let marker = list_marker(line.text).filter(|marker| {
            marker.number.is_none() || follows_stop || marker.number == next_number
        });
        next_number = marker
            .as_ref()
            .map_or(next_number, |marker| marker.number.map(|number| number + 1));
        let label = ListLabel::leading(line.text).map(|text| ListLabel::typed(text, line.span));
        let label = label.filter(|label| {
            let is_initial =
                label.text.ends_with('.') && label.text.starts_with(char::is_uppercase);
            (follows_stop && !is_initial) || last_label.as_ref().is_some_and(|it| label.follows(it))
        });
        let is_item = marker.is_some() || label.is_some();
        last_label = label.or(last_label);
        let open = paragraphs
            .last_mut()
            .zip(previous)
            .filter(|(paragraph, previous)| {
                let so_far = paragraph.runs().next().map_or("", |run| &run.text);
                !is_item && format.continues(so_far, previous, &lines[index..])
            });
        match open {
            Some((paragraph, previous)) => {
                let is_hyphenated = pattern!(r"[a-zA-Z]-$").is_match(previous.text);
                paragraph.push_text(
                    if is_hyphenated { "" } else { " " },
                    &Style::default(),
                    Span::default(),
                );
                paragraph.push_text(line.text, &Style::default(), line.span);
            }
            None => paragraphs.push(Line::new(line.text, line.span)),
        }
    }
    paragraphs
}

fn is_row(line: &SourceLine) -> bool {
    fused::split(line.text).is_some_and(fused::Split::is_clear)
}

/// Labels that only ever begin a paragraph.
const OPENING_LABELS: &[Label] = &[Label::ReadAloud, Label::Ask, Label::Goal, Label::Trigger];

/// Whether `lines` begin a list of rules, or bring a second condition to a paragraph that has had
/// one.
fn starts_next_rule(so_far: &str, lines: &[SourceLine]) -> bool {
    let ahead = lines
        .iter()
        .take(3)
        .map(|line| line.text)
        .collect::<Vec<_>>()
        .join(" ");
    let has_condition = so_far.len() < 5000
        && pattern!(r"(?i-u:{house-style.requires}|{house-style.trigger}):").is_match(so_far);
    let sentence = writing::sentences(&ahead).next().unwrap_or_default();
    let starts_list = (connections::is_list(sentence, false)
        && !connections::is_list(so_far, false))
        || (state_sheet::holds_entries(sentence) && !state_sheet::holds_entries(so_far));
    let repeats_condition = has_condition
        && pattern!(r"^(?:[^.?:]*\? )?(?i-u:{house-style.requires}):").is_match(&ahead);
    writing::ends_sentence(so_far) && (starts_list || repeats_condition)
}

/// Whether a line begins a paragraph although the one before it is full.
fn starts_afresh(
    previous: &SourceLine,
    line: &SourceLine,
    next: Option<&SourceLine>,
    endpoints: &connections::Endpoints,
    is_table: bool,
) -> bool {
    let as_line = Line::new(line.text, line.span);
    let leads = |line: &SourceLine, labels| {
        fields::leading(&Line::new(line.text, line.span), labels).is_some()
    };
    let after_stop = writing::ends_sentence(previous.text);
    let heads_item = next.is_some_and(|next| leads(next, &[Label::ReadAloud, Label::Goal]))
        && !writing::ends_sentence(line.text)
        && !line.text.contains(':')
        && (after_stop
            || endpoints.include(line.text)
            || headings::name_and_role(&as_line).is_some());
    let is_topic = headings::topic(line.text).is_some() && writing::is_capitalised(line.text);
    let is_short_title = after_stop
        && writing::is_capitalised(line.text)
        && !writing::ends_sentence(line.text)
        && next.is_some_and(|next| {
            line.width + 1 + next.text.split(' ').next().unwrap_or_default().len() < previous.width
                && !line.text.contains(':')
                && line.width < 40
        });
    let follows_heading = headings::prefixed(&Line::new(previous.text, previous.span)).is_some()
        && writing::is_capitalised(previous.text);
    leads(line, OPENING_LABELS)
        || (follows_heading
            && writing::is_capitalised(line.text)
            && line.text.split(' ').count() > 4)
        || heads_item
        || is_topic
        || is_short_title
        || cards::card_instruction(&as_line).is_some()
        || session::is_agenda(line.text)
        || (headings::prefixed(&as_line).is_some() && writing::is_capitalised(line.text))
        || (after_stop && is_table && is_row(line))
}
