//! Finds the clocks and supplies of notes that have no rules, for the GM's state sheet.

mod clocks;
mod count;
mod supplies;
mod wording;

pub(in crate::read) use count::count_in;

use crate::base::diagnostic::Report;
use crate::base::finding::FindingKind;
use crate::base::{names, writing};
use crate::format::{Audience, Draft, HoldsText, Name, Row, Tally};
use crate::text::{Block, Line, Prose};
use crate::vocabulary::{WordSet, word_set};

/// A heading that names what stands under it has no more words than this.
const MOST_HEADING_WORDS: usize = 4;

/// Walks through one part of the notes, such as a section or a room.
struct Finder {
    /// The nearest heading.
    heading: Name,
    /// The line in bold, or with a colon, that stands just before the block in hand.
    label: Option<Name>,
    /// Nothing stands between the heading and the block in hand.
    is_at_heading: bool,
    /// A storeroom's supplies are not the party's.
    may_list_supplies: bool,
    found: Vec<Tally>,
}

pub(in crate::read) fn find(draft: &mut Draft, report: &mut Report) {
    if draft.has_rules() || draft.is_rules_text() || draft.audience() != Audience::Gm {
        return;
    }
    let mut found = Vec::new();
    for section in &draft.sections {
        let mut finder = Finder::under(&section.title, true);
        finder.prose(&section.text);
        finder.rows(&section.rows);
        finder.prose(&section.after);
        found.extend(finder.found);
    }
    let places = draft.locations.iter().map(|it| (&it.name, it.all_prose()));
    let people = draft.characters.iter().map(|it| (&it.name, it.all_prose()));
    for (name, texts) in places.chain(people) {
        let mut finder = Finder::under(name, false);
        texts.into_iter().for_each(|text| finder.prose(text));
        found.extend(finder.found);
    }
    let declared = Vec::from_iter(draft.state.iter().map(|it| names::fold(&it.label.text)));
    // An expression has no value yet, so the sheet would print it raw.
    let has_expression = |tally: &Tally| {
        let steps = tally.steps.iter().map(|step| &step.text);
        let mut texts = steps.chain([&tally.name.text, &tally.note]);
        texts.any(|text| text.contains("{{"))
    };
    found.retain(|tally| {
        !report.statements.settles(tally.name.span)
            && !declared.contains(&names::fold(&tally.name.text))
            && !has_expression(tally)
    });
    for tally in &mut found {
        // The sheet is the GM's, so a secret name needs no bars.
        tally.name.text = tally.name.text.replace("||", "");
        let why = match tally.kind {
            FindingKind::Supply => "it has a number, under a heading for supplies",
            _ if tally.steps.is_empty() => "it has a name and a number of segments",
            _ => "it is a list of steps, under a heading for a countdown",
        };
        report.guessed(tally.kind, tally.name.span, why);
    }
    draft.tallies = found;
}

/// Whether a heading is one of `words`, or has one as its first or last word or before its colon.
fn is_about(heading: &str, words: &WordSet) -> bool {
    let topic = heading.split([':', '(']).next().unwrap_or_default().trim();
    let parts = Vec::from_iter(writing::words(topic));
    let mut ends = parts.first().into_iter().chain(parts.last());
    words.contains(topic)
        || (parts.len() <= MOST_HEADING_WORDS && ends.any(|word| words.contains(word)))
}

/// The words of a paragraph that only introduces the next block.
fn label_of(line: &Line) -> Option<Name> {
    let text = line.words();
    let is_label = line.is_all(|style| style.bold) || text.ends_with(':');
    is_label.then(|| Name::new(text.trim_end_matches([':', '.', ' ']), line.span()))
}

impl Finder {
    fn under(heading: &Name, may_list_supplies: bool) -> Self {
        Self {
            heading: heading.clone(),
            label: None,
            is_at_heading: true,
            may_list_supplies,
            found: clocks::in_line(&Line::new(&*heading.text, heading.span), false),
        }
    }

    /// The label or the heading that the block in hand stands under, if it is about `words`.
    fn topic(&self, words: &WordSet) -> Option<&Name> {
        let mut above = self.label.iter().chain([&self.heading]);
        above.find(|name| is_about(&name.text, words))
    }

    fn prose(&mut self, prose: &Prose) {
        for block in &prose.0 {
            match block {
                Block::Heading(_, line) => {
                    self.found.extend(clocks::in_line(line, false));
                    self.heading = Name::of(line);
                }
                Block::Paragraph(line) => self.clocks_in(line),
                Block::List { items } => {
                    let lines = items.iter().filter_map(|it| it.0.first()?.as_paragraph());
                    self.entries(&Vec::from_iter(lines.cloned()));
                }
                Block::Table(table) if self.is_under_clocks() => {
                    let rows = table
                        .rows
                        .iter()
                        .filter_map(|row| row.first().zip(row.get(1)));
                    rows.for_each(|(name, size)| self.clocks_in(&joined(&Name::of(name), size)));
                }
                Block::Quote(body) => self.prose(body),
                Block::Aside(aside) if !aside.is_insert() && !aside.is_read_aloud() => {
                    self.label = Some(Name::of(&aside.title));
                    self.prose(&aside.body);
                }
                _ => {}
            }
            self.label = block.as_paragraph().and_then(label_of);
            self.is_at_heading = block.as_heading().is_some();
        }
    }

    fn rows(&mut self, rows: &[Row]) {
        let line_of = |row: &Row| Some(joined(&row.term, row.text.lines().first()?));
        self.entries(&Vec::from_iter(rows.iter().filter_map(line_of)));
        self.label = None;
        self.is_at_heading = false;
    }

    /// Reads the items of one list.
    fn entries(&mut self, lines: &[Line]) {
        let before = self.found.len();
        lines.iter().for_each(|line| self.clocks_in(line));
        if self.found.len() > before {
            return;
        }
        // A list further down may be the countdown's rules, and not its steps.
        let just_above = self
            .label
            .as_ref()
            .or(self.is_at_heading.then_some(&self.heading));
        let is_countdown = |it: &&Name| is_about(&it.text, word_set!("tally.countdown-heading"));
        if let Some(title) = just_above.filter(is_countdown) {
            let clock = clocks::of_steps(title, &self.heading, lines);
            self.found.extend(clock);
        } else if self.may_list_supplies && self.topic(word_set!("tally.supply-heading")).is_some()
        {
            self.found
                .extend(lines.iter().filter_map(supplies::in_line));
        }
    }

    fn is_under_clocks(&self) -> bool {
        let topic = self.topic(word_set!("tally.clock-heading"));
        // "The Clock Tower" and "Clock Room" are places.
        let is_last = |name: &Name| {
            let last = writing::words(&name.text).last();
            last.is_some_and(|word| word_set!("tally.clock-heading").contains(word))
        };
        topic.is_some_and(is_last)
    }

    fn clocks_in(&mut self, line: &Line) {
        let found = clocks::in_line(line, self.is_under_clocks());
        self.found.extend(found);
    }
}

/// "Term: text", for a row or two cells.
fn joined(term: &Name, text: &Line) -> Line {
    let mut line = Line::new(&*term.text, term.span);
    line.append(Line::computed(": "));
    line.append(text.clone());
    line
}
