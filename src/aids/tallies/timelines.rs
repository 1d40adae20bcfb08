//! What will happen at one time after another: a list, a table or a run of paragraphs.

use itertools::Itertools;

use super::tally::{Tally, TallyKind, TallyStep};
use super::wording::{on_one_line, step};
use crate::aids::parts::{Part, Passage, first_lines, is_about};
use crate::base::pattern;
use crate::format::Name;
use crate::text::{Block, Line, Table};
use crate::vocabulary::word_set;

/// A longer list is a chronicle, which nobody ticks off.
const MOST_STEPS: usize = 60;
/// Without a heading that says so, it takes this many times to show a timeline.
const FEWEST_UNANNOUNCED: usize = 3;

pub(super) fn of_block(part: &Part, passage: &Passage) -> Option<Tally> {
    let heading = (part.topic(passage, word_set!("tally.timeline-heading")))
        .or_else(|| part.topic(passage, word_set!("tally.countdown-heading")));
    let (steps, counts_days) = match passage.block {
        Block::List { items } => (first_lines(items).iter().map(of_line).collect(), false),
        Block::Table(table) => {
            let first = table.header.first().map(Line::words).unwrap_or_default();
            (
                of_table(table)?,
                word_set!("game-time.day").contains(&first),
            )
        }
        _ => return None,
    };
    let is_timed = |step: &TallyStep| counts_days || is_day_or_hour(&step.when);
    let is_timeline = match heading {
        // The names of a calendar's months are no events.
        Some(_) => 2 * steps.iter().filter(|it| !it.when.is_empty()).count() > steps.len(),
        None => steps.len() >= FEWEST_UNANNOUNCED && steps.iter().all(is_timed),
    };
    let title = heading.or(passage.label.as_ref()).unwrap_or(&part.title);
    // A heading that does not say "Timeline" stands for more, so a correction names the list.
    let first_line = match passage.block {
        Block::List { items } => items.first()?.span(),
        Block::Table(table) => table.all_rows().flatten().next()?.span(),
        _ => return None,
    };
    let span = heading.map_or(first_line, |heading| heading.span);
    timeline(Name::new(&title.text, span), steps).filter(|_| is_timeline)
}

/// Paragraphs that each open with their time, under a heading for a timeline.
pub(super) fn of_paragraphs(title: &Name, passages: &[Passage]) -> Option<Tally> {
    if !is_about(&title.text, word_set!("tally.timeline-heading")) {
        return None;
    }
    let lines = passages.iter().filter_map(|it| it.block.as_paragraph());
    let steps = lines.map(of_line).filter(|step| !step.when.is_empty());
    timeline(title.clone(), steps.collect())
}

fn timeline(name: Name, mut steps: Vec<TallyStep>) -> Option<Tally> {
    let has_hours = are_hours(&steps);
    steps.retain(|step| has_hours || !is_past(&step.when));
    (2..=MOST_STEPS).contains(&steps.len()).then(|| Tally {
        kind: TallyKind::Timeline,
        place: name.span,
        name,
        size: steps.len() as i32,
        filled: steps.iter().map(|step| i32::from(step.is_done)).sum(),
        note: String::new(),
        steps,
    })
}

fn of_line(line: &Line) -> TallyStep {
    let whole = step(line);
    let lead = line.lead_in().map(|(term, _)| on_one_line(&term.plain()));
    let by_shape = || {
        let shapes = pattern!(
            r"(?i)^(?:([0-9]{1,2}[:.h][0-9]{2}(?: ?[ap]\.?m\b\.?)?)|(.{1,30}?) ?(?::|[–—]| -)) "
        );
        let found = shapes.captures(&whole.text)?;
        Some(found.get(1).or(found.get(2))?.as_str().to_owned())
    };
    let when = lead.or_else(by_shape).unwrap_or_default();
    let Some(rest) = whole.text.strip_prefix(&when) else {
        return whole;
    };
    TallyStep {
        text: (rest.trim_start_matches([' ', ':', '.', ',', '-', '–', '—'])).to_owned(),
        when,
        is_done: whole.is_done,
    }
}

/// `None` for a table that is rolled on, or that has more to say than a line for each time.
fn of_table(table: &Table) -> Option<Vec<TallyStep>> {
    let first = table.header.first().map(Line::words).unwrap_or_default();
    if pattern!(r"(?i)^[0-9]*{dice.letter}[0-9%]").is_match(&first) {
        return None;
    }
    let is_narrow = (2..=4).contains(&table.align.len());
    let steps = table.rows.iter().map(|row| {
        let mut cells = row.iter().map(|cell| on_one_line(&cell.plain()));
        TallyStep {
            when: cells.next().unwrap_or_default(),
            text: cells.filter(|cell| !cell.is_empty()).join(" · "),
            is_done: false,
        }
    });
    is_narrow.then(|| steps.collect())
}

/// "Day 3", "18:30" or "9 pm".
fn is_day_or_hour(when: &str) -> bool {
    pattern!(r"(?i)^(?:{game-time.day} [0-9]+|[0-9]{1,2}[:h][0-9]{2}|[0-9]{1,2} ?[ap]\.?m\b)")
        .is_match(when)
}

/// Whether all the times are such as 1845. Those have a year's shape, and are told by their minutes:
/// each is a multiple of five, and one at least is on the hour or the half hour.
fn are_hours(steps: &[TallyStep]) -> bool {
    let is_time = |it: &TallyStep| pattern!(r"^(?:[01][0-9]|2[0-3])[0-5][05]$").is_match(&it.when);
    let is_round = |it: &TallyStep| it.when.ends_with("00") || it.when.ends_with("30");
    steps.iter().all(is_time) && steps.iter().any(is_round)
}

/// A year by itself, or "ten years ago", tells of the story so far. "Day 100" and 1800 do not.
fn is_past(when: &str) -> bool {
    let is_year = pattern!(r"^(?:\p{L}+\.? )?[1-9][0-9]{2,3}s?(?: \p{Lu}+)?$").is_match(when)
        && !is_day_or_hour(when)
        && !pattern!(r"^(?:1[0-9]|2[0-3])[03]0$").is_match(when);
    is_year || pattern!(r"(?i)(?:^| ){tally.past}(?: |$)").is_match(when)
}
