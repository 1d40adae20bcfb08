//! Free prose: its title, its read-aloud passages, its rows, and the people listed in it.

use super::fields::{self, Label};
use super::headings::Item;
use super::items;
use crate::draft::{Draft, Name, Row, Section};
use crate::english::{self, among};
use crate::names;
use crate::text::{Aside, Block, Inline, Line, Prose};

/// What a heading holds that a name cannot: pictures, footnotes and addresses.
pub(super) fn carried_by(heading: &Line) -> Vec<Block> {
    let carried = heading.0.iter().filter(|inline| match inline {
        Inline::Text(run) => run.style.link.as_ref().is_some_and(|url| url.contains("://")),
        other => *other != &Inline::Break,
    });
    Prose::paragraph(Line(carried.cloned().collect())).0
}

/// Takes the heading that opens the text and outranks the others for its title.
pub(super) fn take_title(blocks: &mut Vec<Block>, draft: &mut Draft) {
    let has_words = |block: &Block| !Prose(vec![block.clone()]).plain().replace('\u{fffc}', "").trim().is_empty();
    let Some(at) = blocks.iter().position(has_words) else { return };
    let Block::Heading(level, heading) = &blocks[at] else { return };
    let is_sole = blocks[at + 1..].iter().all(|block| !matches!(block, Block::Heading(other, _) if other <= level));
    let name = Name::of(heading);
    let is_structure = super::headings::prefixed(heading).is_some()
        || super::places::is_keyed(heading)
        || (super::headings::topic(&name.text).is_some() && *level > 1);
    if is_structure && names::fold(&draft.title.text) != names::fold(&name.text) {
        return;
    }
    if draft.title.is_empty() && (is_sole || *level == 1) {
        draft.title = name;
    } else if names::fold(&draft.title.text) == names::fold(&name.text) {
    } else if is_sole && *level == 1 && draft.subtitle.is_empty() {
        draft.subtitle = name;
    } else {
        return;
    }
    let carried = carried_by(heading);
    blocks.splice(at..=at, carried);
}

/// A quote in italics is read aloud. A plain quote could be anything, and stays a quote.
pub(super) fn mark_quoted_read_aloud(blocks: &mut [Block]) {
    for block in blocks {
        let Block::Quote(body) = block else { continue };
        let lines = body.lines();
        let length = |italic: bool| {
            lines
                .iter()
                .flat_map(|line| line.runs())
                .filter(|run| run.style.italic == italic)
                .map(|run| run.text.trim().len())
                .sum::<usize>()
        };
        if length(true) > 9 * length(false) {
            body.edit_lines(&mut |line| {
                line.runs_mut().for_each(|run| run.style.italic = false);
                *line = std::mem::take(line).tidy();
            });
            *block = Aside::read_aloud(std::mem::take(body));
        } else if let Some(Block::Paragraph(first)) = body.0.first_mut()
            && let Some(text) = after_read_aloud_label(first)
        {
            *first = text;
            body.0.retain(|block| *block != Block::Paragraph(Line::default()));
            *block = Aside::read_aloud(std::mem::take(body));
        }
    }
}

fn after_read_aloud_label(line: &Line) -> Option<Line> {
    fields::leading(line, &[Label::ReadAloud])?;
    let text = line.plain();
    Some(line.after(text.find([':', '.', '\n']).map_or(text.len(), |at| at + 1)).tidy())
}

fn box_labelled_read_aloud(blocks: Vec<Block>) -> Vec<Block> {
    let mut boxed = Vec::new();
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        let text = block.as_paragraph().and_then(after_read_aloud_label);
        boxed.push(match text {
            Some(text) if !text.is_empty() => Aside::read_aloud(Prose::paragraph(text)),
            Some(_) => blocks
                .next_if(|next| matches!(next, Block::Quote(_)))
                .map_or(block, |quote| Aside::read_aloud(items::unboxed(Prose(vec![quote])))),
            None => block,
        });
    }
    boxed
}

/// The rows of a bullet list in which every item has a lead-in term.
pub(super) fn rows_of(block: &Block) -> Option<Vec<Row>> {
    let Block::List { start: None, items } = block else { return None };
    let rows = items.iter().map(|item| {
        let (term, text) = item.as_line()?.lead_in()?;
        let term = Name::of(&term);
        Some(Row { example: is_example(&term.text), span: term.span, term, text: Prose::paragraph(text) })
    });
    rows.collect::<Option<Vec<Row>>>().filter(|rows| rows.len() > 1)
}

/// A row headed "Example", or by the names of people, shows a rule and states none.
fn is_example(term: &str) -> bool {
    let words: Vec<&str> = english::words(term).collect();
    let is_name = |word: &str| english::is_capitalised(word) && english::rarity(word).is_none_or(|tier| tier > 3);
    let are_people = matches!(words[..], [first, "and", second] if is_name(first) && is_name(second));
    are_people || words.iter().take(2).any(|word| among(word, "example"))
}

pub(super) fn section(title: Name, level: i32, mut blocks: Vec<Block>) -> Section {
    mark_quoted_read_aloud(&mut blocks);
    let mut blocks = box_labelled_read_aloud(blocks);
    let mut section =
        Section { span: title.span, title, level: Some(level.min(6)).filter(|&level| level > 1), ..Section::default() };
    if let Some((at, rows)) = blocks.iter().enumerate().find_map(|(at, block)| Some((at, rows_of(block)?))) {
        (section.after, section.rows) = (Prose(blocks.split_off(at + 1)), rows);
        blocks.pop();
    }
    section.text = Prose(blocks);
    section
}

/// The list of names through which an adventure's location or character keeps its place in the text.
pub(super) fn place_for(sections: &mut Vec<Section>, level: i32, item: Item) -> &mut Vec<Name> {
    let continues = sections.last().is_some_and(|last| {
        let items_level = i32::from(last.depth()) + i32::from(!last.title.is_empty());
        items_level == level && (item == Item::Character || last.characters.is_empty())
    });
    if !continues {
        sections.push(section(Name::default(), level, Vec::new()));
    }
    let last = sections.len() - 1;
    if item == Item::Character { &mut sections[last].characters } else { &mut sections[last].locations }
}

/// Splits off the people in a run of "**Name:** who they are" paragraphs or bullets.
pub(super) fn take_people(blocks: &mut Vec<Block>) -> Vec<(Line, Vec<Block>)> {
    let person = |block: &Block| match block {
        Block::Paragraph(line) if fields::leading(line, items::CHARACTER).is_none() => {
            let is_bare_name = line.plain().ends_with(':')
                && line.plain().split(' ').count() <= 6
                && !english::among(line.plain().split(' ').next()?, "here these the");
            line.lead_in().or_else(|| is_bare_name.then(|| (line.clone(), Line::default())))
        }
        _ => None,
    };
    let is_roster = |items: &[Prose]| items.iter().all(|item| item.0.first().and_then(person).is_some());
    let starts =
        |block: &Block| person(block).is_some() || matches!(block, Block::List { items, .. } if is_roster(items));
    let listed = blocks.split_off(blocks.iter().position(starts).unwrap_or(blocks.len()));
    let is_bulleted = matches!(listed.first(), Some(Block::List { .. }));
    let unlisted = listed.into_iter().flat_map(|block| match block {
        Block::List { items, .. } if is_bulleted && is_roster(&items) => {
            items.into_iter().flat_map(|item| item.0).collect()
        }
        other => vec![other],
    });
    let mut people: Vec<(Line, Vec<Block>)> = Vec::new();
    for block in unlisted {
        // Where names are bold, a plain "Tactics:" is part of the last person's text.
        let is_like_first = |name: &Line| {
            people.first().is_none_or(|(first, _)| first.is_all(|style| style.bold) == name.is_all(|style| style.bold))
        };
        match (person(&block).filter(|(name, _)| is_like_first(name)), people.last_mut()) {
            (Some((name, text)), _) => people.push((name, Prose::paragraph(text).0)),
            (None, Some((_, text))) => text.push(block),
            (None, None) => blocks.push(block),
        }
    }
    people
}
