//! Reports gaps and overlaps in dice tables.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::format::HoldsText;
use crate::format::dice::ranges;
use crate::model::Scenario;
use crate::text::{Block, Table};
use crate::vocabulary::word_set;

/// A header with more words than this is a sentence that happens to mention a die.
const MOST_WORDS: usize = 5;
/// Numbers further apart than this are not rolls.
const MOST_ROLLS: i32 = 10_000;
/// A message lists this many rolls.
const MOST_LISTED: usize = 12;

pub(super) fn check(scenario: &Scenario, report: &mut Report) {
    let blocks = scenario
        .all_prose()
        .into_iter()
        .flat_map(|text| text.blocks());
    let columns = blocks.flat_map(|block| match block {
        Block::Table(table) => columns(table),
        _ => Vec::new(),
    });
    let mut joined: Vec<Column> = Vec::new();
    for column in columns {
        match joined.last_mut() {
            Some(previous) if previous.goes_on_in(&column) => previous.rows.extend(column.rows),
            _ => joined.push(column),
        }
    }
    for column in joined {
        check_column(column, report);
    }
}

/// The dice that a column's header names.
struct Die {
    name: String,
    /// Every result that can be rolled, in rising order.
    rolls: Vec<i32>,
    /// Whether something is added to the roll, so that the table may start and end anywhere.
    is_modified: bool,
}

impl Die {
    /// Finds the one die in a header. Over the first column it may have any words beside it.
    /// Further right, "Gold (2d6)" names a result.
    fn in_header(header: &str, is_first: bool) -> Option<Self> {
        let dice = pattern!(
            r"\b([0-9]?)(?:[dDwWкК]|(?i:{dice.letter}))([0-9]{1,3}\b|%)(\)? *(?:\+.*|[-−](?: *[0-9]|\S).*))?"
        );
        let found = dice.captures_iter(header).exactly_one().ok()?;
        let rest = dice.replace(header, " ");
        let is_roll_word = |word| word_set!("dice-table.header-word").contains(word);
        if writing::words(&rest).count() > MOST_WORDS
            || !(is_first || writing::words(&rest).all(is_roll_word))
        {
            return None;
        }
        let count: i32 = found[1].parse().unwrap_or(1);
        let rolls = match (count, found[2].parse().unwrap_or(100)) {
            // With d66 and its like, each die gives one digit.
            (1, sides @ (44 | 66 | 88)) => iproduct!(1..=sides / 11, 1..=sides / 11)
                .map(|(tens, ones)| 10 * tens + ones)
                .collect(),
            (1, 666) => iproduct!(1..=6, 1..=6, 1..=6)
                .map(|(hundreds, tens, ones)| 100 * hundreds + 10 * tens + ones)
                .collect(),
            (_, sides) => (count..=count * sides).collect(),
        };
        Some(Self {
            name: found[0].replace(')', ""),
            rolls,
            is_modified: found.get(3).is_some(),
        })
    }
}

/// A column of rolls, which may go on in the next column or the next table.
struct Column {
    die: Die,
    /// The span of its header.
    span: Span,
    /// The rolls that each cell covers. There is at least one.
    rows: Vec<(RangeInclusive<i32>, Span)>,
}

impl Column {
    fn goes_on_in(&self, next: &Column) -> bool {
        let end = self.rows.iter().map(|(rolls, _)| rolls.end()).max();
        self.die.rolls == next.die.rolls
            && end < self.die.rolls.last()
            && Some(next.rows[0].0.start()) > self.die.rolls.first()
    }
}

/// The columns of rolls in a table. A dice table has one as its first column.
fn columns(table: &Table) -> Vec<Column> {
    let header_rows = table.all_rows().take(table.header_rows()).collect_vec();
    // The lowest heading over a column says most about it.
    let heading = |index: usize| {
        let mut cells = header_rows.iter().filter_map(|row| row.get(index));
        cells.rfind(|cell| !cell.is_empty())
    };
    let words = |index: usize| heading(index).map(|cell| cell.words()).unwrap_or_default();
    let die_at = |index: usize| Die::in_header(&words(index), words(index) == words(0));
    // Two dice side by side are a table within a table, where rolls repeat by design.
    if die_at(0).is_none() || die_at(1).is_some() {
        return Vec::new();
    }
    let column_at = |index: usize| {
        let (die, span, mut rows) = (die_at(index)?, heading(index)?.span(), Vec::new());
        let body = table.all_rows().skip(header_rows.len());
        for cell in body.filter_map(|row| row.get(index)) {
            let text = cell.words();
            if text.contains(char::is_alphanumeric) {
                rows.extend(ranges(&text)?.into_iter().map(|rolls| (rolls, cell.span())));
            }
        }
        (!rows.is_empty()).then_some(Column { die, span, rows })
    };
    (0..table.header.len()).filter_map(column_at).collect()
}

fn check_column(Column { die, span, rows }: Column, report: &mut Report) {
    let written = rows
        .iter()
        .flat_map(|(rolls, _)| [*rolls.start(), *rolls.end()])
        .filter(|&roll| roll != i32::MIN && roll != i32::MAX);
    let Some((lowest, highest)) = written.minmax().into_option() else {
        return;
    };
    if highest.saturating_sub(lowest) > MOST_ROLLS {
        return;
    }
    let exceeds_die = Some(&highest) > die.rolls.last() || Some(&lowest) < die.rolls.first();
    let is_rolled_as_digits = die.rolls.windows(2).any(|pair| pair[1] - pair[0] > 1);
    let rolls: Vec<i32> = if (die.is_modified || exceeds_die) && !is_rolled_as_digits {
        (lowest..=highest).collect()
    } else {
        die.rolls
    };
    let covering = |roll: i32| rows.iter().filter(move |(rolls, _)| rolls.contains(&roll));
    let (name, rolls) = (die.name, rolls.into_iter());
    let gaps = rolls
        .clone()
        .filter(|&roll| covering(roll).next().is_none());
    let gaps = gaps.collect_vec();
    if !gaps.is_empty() {
        let message = format!("this {name} table has a gap: no row for {}", listed(&gaps));
        report.add(Code::DiceGap, span, message, "add a row, or widen one");
    }
    let second_row = |roll: i32| covering(roll).nth(1);
    let overlaps = rolls
        .filter(|&roll| second_row(roll).is_some())
        .collect_vec();
    if let Some(&(_, span)) = overlaps.first().and_then(|&roll| second_row(roll)) {
        let overlaps = listed(&overlaps);
        let message = format!("this {name} table has an overlap: two rows for {overlaps}");
        report.add(Code::DiceOverlap, span, message, "narrow one of them");
    }
}

fn listed(rolls: &[i32]) -> String {
    let more = (rolls.len() > MOST_LISTED).then_some(" and more");
    rolls.iter().take(MOST_LISTED).join(", ") + more.unwrap_or_default()
}
