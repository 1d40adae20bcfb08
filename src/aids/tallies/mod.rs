//! Finds the clocks, timelines and supplies of notes that have no rules, for the GM's state sheet.

mod clocks;
mod supplies;
mod tally;
mod timelines;
mod wording;

pub(crate) use tally::{Tally, TallyKind};

use super::parts::{Owner, Part, Passage, first_lines, is_about};
use crate::base::diagnostic::Report;
use crate::base::{names, writing};
use crate::format::Name;
use crate::model::Scenario;
use crate::text::{Block, Line};
use crate::vocabulary::word_set;

pub(super) fn find(scenario: &Scenario, parts: &[Part], report: &mut Report) -> Vec<Tally> {
    let labels = scenario.state.iter().map(|it| &it.written.label.text);
    let declared = Vec::from_iter(labels.map(|label| names::fold(label)));
    let mut found = Vec::from_iter(parts.iter().flat_map(in_part));
    found.retain(|tally| {
        !report.statements.settles(tally.name.span)
            && !declared.contains(&names::fold(&tally.name.text))
    });
    for tally in &mut found {
        // The sheet is the GM's, so a secret name needs no bars.
        tally.name.text = tally.name.text.replace("||", "");
        let why = match tally.kind {
            TallyKind::Supply => "it has a number, under a heading for supplies",
            TallyKind::Timeline => "it lists what happens at one time after another",
            TallyKind::Clock if tally.steps.is_empty() => "it has a name and a number of segments",
            TallyKind::Clock => "it is a list of steps, under a heading for a countdown",
        };
        report.guessed(tally.finding_kind(), tally.name.span, why);
    }
    found
}

fn in_part(part: &Part) -> Vec<Tally> {
    let passages = part.passages();
    let mut found = clocks::in_line(&Line::new(&*part.title.text, part.title.span), false);
    for passage in &passages {
        let clocks_in = |line: &Line| clocks::in_line(line, is_under_clocks(part, passage));
        let clocks = match passage.block {
            Block::Paragraph(line) => clocks_in(line),
            Block::List { items } => first_lines(items).iter().flat_map(clocks_in).collect(),
            Block::Table(table) if is_under_clocks(part, passage) => {
                let rows = table.rows.iter();
                let lines = rows.filter_map(|row| Some(joined(row.first()?, row.get(1)?)));
                lines.flat_map(|line| clocks_in(&line)).collect()
            }
            _ => Vec::new(),
        };
        found.extend(match clocks.is_empty() {
            true => in_list_or_table(part, passage),
            false => clocks,
        });
    }
    if found.is_empty() {
        found.extend(timelines::of_paragraphs(&part.title, &passages));
    }
    found
}

/// A countdown, a timeline, or the party's supplies.
fn in_list_or_table(part: &Part, passage: &Passage) -> Vec<Tally> {
    let lines = match passage.block {
        Block::List { items } => first_lines(items),
        Block::Table(table) => table.rows.iter().map(|row| as_line(row)).collect(),
        _ => return Vec::new(),
    };
    // A list further down may be the countdown's rules, and not its steps.
    let just_above = (passage.label.as_ref()).or(passage.is_first.then_some(&part.title));
    let is_countdown = |it: &&Name| is_about(&it.text, word_set!("tally.countdown-heading"));
    // A storeroom's supplies are not the party's.
    let lists_supplies = part.owner == Owner::Section
        && (part.topic(passage, word_set!("tally.supply-heading"))).is_some();
    let is_list = matches!(passage.block, Block::List { .. });
    match just_above.filter(is_countdown) {
        Some(title) if is_list => Vec::from_iter(clocks::of_steps(title, &part.title, &lines)),
        _ if lists_supplies => lines.iter().filter_map(supplies::in_line).collect(),
        _ => Vec::from_iter(timelines::of_block(part, passage)),
    }
}

fn is_under_clocks(part: &Part, passage: &Passage) -> bool {
    let words = word_set!("tally.clock-heading");
    // "The Clock Tower" and "Clock Room" are places.
    let last = (part.topic(passage, words)).and_then(|name| writing::words(&name.text).last());
    last.is_some_and(|word| words.contains(word))
}

/// "Term: text", for two cells.
fn joined(term: &Line, text: &Line) -> Line {
    let mut line = term.clone();
    line.append(Line::computed(": "));
    line.append(text.clone());
    line
}

/// A table's row as "Rations: 32, one a day".
fn as_line(row: &[Line]) -> Line {
    let mut line = Line::default();
    for (index, cell) in row.iter().filter(|cell| !cell.is_empty()).enumerate() {
        line.append(Line::computed(["", ": ", ", "][index.min(2)]));
        line.append(cell.clone());
    }
    line
}
