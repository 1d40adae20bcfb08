//! Puts a heading before each paragraph whose labels show that it begins something new.

use crate::base::diagnostic::{Code, Report};
use crate::base::names::PLACEHOLDER;
use crate::base::writing;
use crate::read::outline::fields::{self, Label};
use crate::read::outline::headings::{self, Item, Topic};
use crate::read::outline::{cards, connections, session, state_sheet};
use crate::text::{Block, Line};
use crate::vocabulary::phrase;

/// What a heading introduces.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Item(Item),
    Topic(Topic),
    /// The heading does not say what it introduces.
    Unknown,
}

/// The labels that open an item's first paragraph, each with its sort of item.
const OPENING_LABELS: [(Label, Item); 5] = [
    (Label::ReadAloud, Item::Location),
    (Label::Ask, Item::Choice),
    (Label::Goal, Item::Character),
    (Label::Trigger, Item::Event),
    (Label::Requires, Item::Ending),
];

/// Labels that an item has once, so that a second one begins the next item.
const ONCE: &[Label] = &[
    Label::ReadAloud,
    Label::Ask,
    Label::Goal,
    Label::Trigger,
    Label::Requires,
    Label::Answer,
    Label::Next,
];

/// Restores the headings of a game's text. Any other text is returned as it is.
pub(in crate::read) fn headings(blocks: Vec<Block>, report: &mut Report) -> Vec<Block> {
    let shows_a_game = |line: &Line| {
        state_sheet::holds_entries(&line.plain()) || has(line, &[Label::Ask, Label::Requires])
    };
    let mut paragraphs = blocks.iter().filter_map(Block::as_paragraph);
    if !paragraphs.any(shows_a_game) {
        return blocks;
    }
    let mut current = CurrentPart::default();
    let parts = blocks.iter().map(|block| match block {
        Block::Heading(2.., title) => {
            current = CurrentPart::under(title);
            None
        }
        Block::Paragraph(line) => current.read(line),
        _ => None,
    });
    let mut parts: Vec<Option<Part>> = parts.collect();
    guess_around_agenda(&blocks, &mut parts, report);
    let first = blocks.first().and_then(Block::as_paragraph);
    let is_untitled = parts.iter().any(Option::is_some)
        && first.is_some_and(|line| session::is_plan(&line.plain()));
    let mut restored = Vec::new();
    for (index, (block, part)) in blocks.into_iter().zip(parts).enumerate() {
        let heading = if index == 0 && is_untitled {
            Some((1, PLACEHOLDER.to_owned()))
        } else {
            part.map(heading_for)
        };
        if let Some(((level, text), line)) = heading.zip(block.as_paragraph()) {
            let first_word = line.slice(0..line.plain().find(' ').unwrap_or(0));
            restored.push(Block::Heading(level, Line::new(text, first_word.span())));
        }
        restored.push(block);
    }
    restored
}

/// Whether a line has each of these labels once, in this order.
fn has(line: &Line, labels: &[Label]) -> bool {
    fields::in_line(line, labels) == labels
}

fn has_any(line: &Line, labels: &[Label]) -> bool {
    !fields::in_line(line, labels).is_empty()
}

/// What a paragraph could begin, and the label that shows it.
fn begins(line: &Line) -> Option<(Part, Option<Label>)> {
    let text = line.plain();
    let item = |item, label| Some((Part::Item(item), Some(label)));
    let topic = |topic| Some((Part::Topic(topic), None));
    let leading = fields::leading(line, &OPENING_LABELS.map(|(label, _)| label));
    match OPENING_LABELS.iter().find(|pair| Some(pair.0) == leading) {
        Some(&(label, opened)) => item(opened, label),
        None if cards::card_instruction(line).is_some() => item(Item::Card, Label::Text),
        None if has(line, &[Label::Task, Label::Answer]) => item(Item::Card, Label::Answer),
        None if has_any(line, &[Label::Requires]) => item(Item::Anywhere, Label::Requires),
        None if has_any(line, &[Label::Next]) => item(Item::Ending, Label::Next),
        None if session::is_agenda(&text) => topic(Topic::Session),
        None if connections::is_list(&text, false) => topic(Topic::Connections),
        None if state_sheet::holds_entries(&text) => topic(Topic::State),
        None => None,
    }
}

/// The level and the text of the heading that the source format has for a part.
fn heading_for(part: Part) -> (u8, String) {
    let name = match part {
        Part::Item(Item::Choice) => return (3, format!("Choice: {PLACEHOLDER}")),
        Part::Item(item) => return (2, format!("{item:?}: {PLACEHOLDER}")),
        Part::Topic(Topic::Overview) => "GM overview",
        Part::Topic(Topic::Truth) => "What is really happening",
        Part::Topic(Topic::Opening) => "Opening agreement and read-aloud",
        Part::Topic(Topic::Session) => "Time and preparation",
        Part::Topic(Topic::Stuck) => "If the group gets stuck",
        Part::Topic(Topic::Connections) => "Connections",
        Part::Topic(_) | Part::Unknown => "State sheet",
    };
    (2, name.to_owned())
}

/// The part that is being read, and the labels that it has had.
#[derive(Default)]
struct CurrentPart {
    part: Option<Part>,
    seen: Vec<Label>,
}

impl CurrentPart {
    fn new(part: Part) -> Self {
        Self {
            part: Some(part),
            seen: Vec::new(),
        }
    }

    fn under(heading: &Line) -> Self {
        let topic = headings::topic(&heading.words());
        Self::new(match (headings::prefixed(heading), topic) {
            (Some((item, _)), _) => Part::Item(item),
            (None, None | Some(Topic::Group(_))) => Part::Unknown,
            (None, Some(topic)) => Part::Topic(topic),
        })
    }

    /// Whether an ending could come next. Anywhere else, "Next:" is ordinary prose.
    fn could_precede_ending(&self) -> bool {
        match self.part {
            Some(Part::Item(Item::Event | Item::Anywhere | Item::Ending)) => true,
            Some(Part::Topic(Topic::State)) => true,
            _ => self.seen.contains(&Label::Answer),
        }
    }

    /// Whether a paragraph that could begin `part` can as well belong to this one.
    fn can_hold(&self, line: &Line, part: Part, label: Option<Label>) -> bool {
        let fits = match (self.part, part) {
            (Some(Part::Unknown), Part::Item(Item::Location | Item::Character)) => true,
            (Some(Part::Topic(Topic::Opening)), Part::Item(Item::Location)) => {
                !has_any(line, &[Label::Gm])
            }
            (
                Some(Part::Item(Item::Choice | Item::Anywhere)),
                Part::Item(Item::Choice | Item::Anywhere | Item::Ending),
            ) => label != Some(Label::Next),
            (Some(Part::Item(Item::Ending)), Part::Item(Item::Anywhere)) => true,
            _ => self.part == Some(part),
        };
        fits && label.is_none_or(|label| !self.seen.contains(&label))
    }

    /// Reads a paragraph, and returns the part that it begins, if that part's heading is lost.
    fn read(&mut self, line: &Line) -> Option<Part> {
        let mut begun = None;
        if let Some((part, label)) = begins(line)
            && (label != Some(Label::Next) || self.could_precede_ending())
        {
            if !self.can_hold(line, part, label) {
                begun = Some(part);
                *self = Self::new(part);
            } else if self.part == Some(Part::Unknown) {
                self.part = Some(part);
            }
            self.seen.extend(label);
        }
        self.seen.extend(fields::in_line(line, ONCE));
        begun
    }
}

/// Guesses the topics of the unlabelled paragraphs around an agenda that has lost its heading.
/// Only their usual order tells them apart, so each guess is reported.
fn guess_around_agenda(blocks: &[Block], parts: &mut [Option<Part>], report: &mut Report) {
    let is_agenda = |part: &Option<Part>| *part == Some(Part::Topic(Topic::Session));
    let Some(agenda) = parts.iter().position(is_agenda) else {
        return;
    };
    let session_labels = [session::SESSION, &[Label::ContentNotice]].concat();
    let paragraph = |index: usize| {
        blocks[index]
            .as_paragraph()
            .filter(|_| parts[index].is_none())
    };
    let unlabelled = |index: usize| {
        let line = paragraph(index)?;
        let is_known = session::is_plan(&line.plain()) || has_any(line, &session_labels);
        (!is_known).then_some((index, line))
    };
    let mut before: Vec<(usize, &Line)> = (0..agenda).rev().map_while(unlabelled).collect();
    if let Some(Block::Heading(2.., _)) = blocks[..agenda - before.len()].last() {
        before.clear();
    }
    before.reverse();
    let mut guesses = Vec::new();
    let speaks_to_table = |(_, line): &mut (usize, &Line)| {
        let text = line.plain();
        let first = writing::sentences(&text).next();
        first.is_some_and(session::is_table_talk)
    };
    if let Some(opening) = before.pop_if(speaks_to_table) {
        let reason = "it speaks to the table, just before the agenda";
        guesses.push((opening, Topic::Opening, reason));
    }
    if let [_, .., last] = before[..] {
        guesses.push((last, Topic::Truth, "it follows the overview"));
    }
    if let Some(&first) = before.first() {
        guesses.push((first, Topic::Overview, "it follows the pitch"));
    }
    let after = (agenda + 1..blocks.len()).take_while(|&index| paragraph(index).is_some());
    if let Some((index, line)) = after.last().and_then(unlabelled)
        && writing::ends_sentence(&line.plain())
        && !phrase!("house-style.group-size").is_match(&line.plain())
    {
        let reason = "it stands between the agenda and the first location";
        guesses.push(((index, line), Topic::Stuck, reason));
    }
    for ((index, line), topic, reason) in guesses {
        parts[index] = Some(Part::Topic(topic));
        let (_, heading) = heading_for(Part::Topic(topic));
        let message = format!("a paragraph was taken for “{heading}”: {reason}");
        let help = "put its heading on a line above it";
        report.add(Code::GuessedSection, line.span(), message, help);
    }
}
