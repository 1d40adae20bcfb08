//! Bare text to paragraphs, however it was spaced and wrapped.

use super::fields::{self, Label};
use super::{connections, fused, headings, items, session, state_sheet};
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
    let is_table = is_wrapped && 5 * lines.iter().filter(|line| is_row(line)).count() > lines.len();
    let mut paragraphs: Vec<Line> = Vec::new();
    let mut next_number = None;
    for (index, line) in lines.iter().enumerate() {
        // A wrapped "at least / 4. Spend …" only looks like a numbered item.
        let follows_stop =
            index == 0 || english::ends_sentence(lines[index - 1].text) || lines[index - 1].text.ends_with(':');
        let marker =
            list_marker(line.text).filter(|(_, number)| number.is_none() || follows_stop || *number == next_number);
        next_number = marker.map_or(next_number, |(_, number)| number.map(|number| number + 1));
        let starts_item = marker.is_some();
        let continues = index > 0 && (is_double_spaced || !line.after_blank) && !starts_item && {
            let (previous, so_far) =
                (&lines[index - 1], paragraphs.last().and_then(|last| last.runs().next()).map_or("", |run| &run.text));
            let word = line.text.split(' ').next().unwrap_or_default().chars().count();
            let is_open = !english::ends_sentence(previous.text);
            let is_full = previous.width + 1 + word > width
                || (10 * previous.width > 7 * width
                    && (is_open || is_spaced)
                    && (is_spaced || line.text.starts_with(char::is_lowercase)));
            let joins_by_fit = is_wrapped
                && is_full
                && (is_spaced
                    || !(starts_afresh(previous, line, lines.get(index + 1), &ends, is_table)
                        || starts_next_rule(so_far, &lines[index..])));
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

fn is_row(line: &SourceLine) -> bool {
    fused::split(line.text).is_some_and(fused::Split::is_clear)
}

/// Labels that only ever begin a paragraph.
const OPENING_LABELS: &[Label] = &[Label::ReadAloud, Label::Ask, Label::Goal, Label::Trigger];

/// Whether `lines` begin a list of rules, or bring a second condition to a paragraph that has had its own.
fn starts_next_rule(so_far: &str, lines: &[SourceLine]) -> bool {
    let ahead = lines.iter().take(3).map(|line| line.text).collect::<Vec<_>>().join(" ");
    let has_condition = so_far.len() < 5000 && pattern!(r"(?i-u:requires|trigger):").is_match(so_far);
    let sentence = english::sentences(&ahead).next().unwrap_or_default();
    let starts_list = (connections::is_list(sentence, false) && !connections::is_list(so_far, false))
        || (state_sheet::holds_entries(sentence) && !state_sheet::holds_entries(so_far));
    let repeats_condition = has_condition && pattern!(r"^(?:[^.?:]*\? )?(?i-u:requires):").is_match(&ahead);
    english::ends_sentence(so_far) && (starts_list || repeats_condition)
}

/// Whether a line begins a paragraph although the one before it is full.
fn starts_afresh(
    previous: &SourceLine,
    line: &SourceLine,
    next: Option<&SourceLine>,
    ends: &connections::Ends,
    is_table: bool,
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
    let follows_heading = headings::prefixed(&Line::new(previous.text, previous.span)).is_some()
        && english::is_capitalised(previous.text);
    leads(line, OPENING_LABELS)
        || (follows_heading && english::is_capitalised(line.text) && line.text.split(' ').count() > 4)
        || heads_item
        || is_topic
        || is_short_title
        || items::card_instruction(&own).is_some()
        || session::is_agenda(line.text)
        || (headings::prefixed(&own).is_some() && english::is_capitalised(line.text))
        || (after_stop && is_table && is_row(line))
}
