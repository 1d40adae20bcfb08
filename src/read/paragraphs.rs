//! Bare text to paragraphs, however it was spaced and wrapped.

use super::fields::{self, Label};
use super::{connections, fused, headings, items, session};
use crate::english::{self, pattern};
use crate::source::{FileId, SourceFile, Span};
use crate::text::{Line, Style};

/// No editor wraps wider than this, so longer lines are whole paragraphs.
const WIDEST_WRAP: usize = 135;

/// The length of the bullet or number that a line starts with, and the number.
pub(super) fn list_marker(text: &str) -> Option<(usize, Option<usize>)> {
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let rest = match digits {
        0 => text
            .strip_prefix(['•', '◦', '▪', '‣'])
            .or_else(|| text.strip_prefix(['-', '*', '–']).filter(|rest| rest.starts_with([' ', '\t'])))?,
        1..=3 => text[digits..].strip_prefix(['.', ')']).filter(|rest| rest.starts_with([' ', '\t']))?,
        _ => return None,
    };
    Some((text.len() - rest.trim_start().len(), text[..digits].parse().ok()))
}

struct SourceLine<'a> {
    text: &'a str,
    span: Span,
    /// In characters, with its indentation.
    width: usize,
    after_blank: bool,
}

pub(super) fn read(file: &SourceFile, id: FileId, first_line: usize) -> Vec<Line> {
    let mut offset = file.line(first_line).start;
    let mut lines: Vec<SourceLine> = Vec::new();
    let mut after_blank = true;
    for whole in file.text[offset..].split_inclusive('\n') {
        let (start, text) = (offset + whole.len() - whole.trim_start().len(), whole.trim());
        offset += whole.len();
        if !text.is_empty() {
            lines.push(SourceLine {
                text,
                span: Span::new(id, start..start + text.len()),
                width: whole.trim_end().chars().count(),
                after_blank,
            });
        }
        after_blank = text.is_empty();
    }
    // When every line is followed by a blank one, blank lines mean nothing.
    let is_double_spaced = lines.iter().all(|line| line.after_blank);
    let width = lines.iter().filter(|line| line.text.contains(' ')).map(|line| line.width).max().unwrap_or(0);
    let breaks_sentence = |pair: &[SourceLine]| {
        !english::ends_sentence(pair[0].text) && pair[1].text.starts_with(char::is_lowercase) && pair[0].width >= 25
    };
    let is_wrapped =
        width <= WIDEST_WRAP && lines.windows(2).any(|pair| breaks_sentence(pair) && 10 * pair[0].width > 7 * width);
    // Where blank lines part most paragraphs, a line end inside one needs no such proof.
    let is_spaced = !is_double_spaced && 8 * lines.iter().filter(|line| line.after_blank).count() > lines.len();
    let ends = connections::Ends::of(&if is_wrapped {
        lines.iter().map(|line| line.text).collect::<Vec<_>>().join(" ")
    } else {
        String::new()
    });
    let mut paragraphs: Vec<Line> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let continues = index > 0 && (is_double_spaced || !line.after_blank) && list_marker(line.text).is_none() && {
            let previous = &lines[index - 1];
            let word = line.text.split(' ').next().unwrap_or_default().chars().count();
            let is_open = !english::ends_sentence(previous.text);
            let is_full = previous.width + 1 + word > width
                || (10 * previous.width > 7 * width
                    && (is_open || is_spaced)
                    && (is_spaced || line.text.starts_with(char::is_lowercase)));
            let joins_by_fit =
                is_wrapped && is_full && (is_spaced || !starts_afresh(previous, line, lines.get(index + 1), &ends));
            joins_by_fit
                || (!is_double_spaced
                    && breaks_sentence(&lines[index - 1..=index])
                    && fields::leading(&Line::new(line.text, line.span), OPENING_LABELS).is_none()
                    && previous.width > 60)
        };
        match paragraphs.last_mut().filter(|_| continues) {
            Some(paragraph) => {
                let is_hyphenated = pattern!(r"[a-zA-Z]-$").is_match(lines[index - 1].text);
                paragraph.push_text(if is_hyphenated { "" } else { " " }, &Style::default(), Span::default());
                paragraph.push_text(line.text, &Style::default(), line.span);
            }
            None => paragraphs.push(Line::new(line.text, line.span)),
        }
    }
    paragraphs
}

/// Labels that only ever begin a paragraph.
const OPENING_LABELS: &[Label] = &[Label::ReadAloud, Label::Ask, Label::Goal, Label::Trigger];

/// Whether a line begins a paragraph although the one before it is full.
fn starts_afresh(
    previous: &SourceLine,
    line: &SourceLine,
    next: Option<&SourceLine>,
    ends: &connections::Ends,
) -> bool {
    let own = Line::new(line.text, line.span);
    let leads = |line: &SourceLine, labels| fields::leading(&Line::new(line.text, line.span), labels).is_some();
    let after_stop = english::ends_sentence(previous.text);
    let heads_item = next.is_some_and(|next| leads(next, &[Label::ReadAloud, Label::Goal]))
        && !english::ends_sentence(line.text)
        && !line.text.contains(':')
        && (after_stop || ends.mention(line.text) || headings::name_and_role(&own).is_some());
    let is_topic = headings::topic(line.text).is_some() && english::is_capitalised(line.text);
    let is_short_title = after_stop
        && english::is_capitalised(line.text)
        && !english::ends_sentence(line.text)
        && next.is_some_and(|next| {
            line.width + 1 + next.text.split(' ').next().unwrap_or_default().len() < previous.width
                && !line.text.contains(':')
                && line.width < 40
        });
    leads(line, OPENING_LABELS)
        || heads_item
        || is_topic
        || is_short_title
        || items::card_instruction(&own).is_some()
        || session::is_agenda(line.text)
        || (headings::prefixed(&own).is_some() && english::is_capitalised(line.text))
        || (after_stop && fused::split(line.text).is_some_and(|split| split.is_clear()))
}
