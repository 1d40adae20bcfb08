//! Makes sections of free prose, and finds the rows and the people that are listed in them.

use super::headings::{self, Item, Topic};
use super::{fields, items, read_aloud};
use crate::base::writing;
use crate::format::{Name, Row, Section};
use crate::text::{Block, Line, ListItem, Prose};
use crate::vocabulary::word_set;

/// The rows of a bullet list in which every item has a lead-in term.
fn rows_of(block: &Block) -> Option<Vec<Row>> {
    let Block::List { items } = block else {
        return None;
    };
    let rows = items.iter().map(|item| {
        let (term, text) = item.as_line().filter(|_| item.label.is_none())?.lead_in()?;
        let term = Name::of(&term);
        Some(Row {
            example: is_example(&term.text),
            span: term.span,
            term,
            text: Prose::paragraph(text),
        })
    });
    rows.collect::<Option<Vec<Row>>>()
        .filter(|rows| rows.len() > 1)
}

/// A row headed "Example" or "For example" shows a rule and states none.
fn is_example(term: &str) -> bool {
    writing::words(term)
        .take(2)
        .any(|word| word_set!("heading.example-row").contains(word))
}

/// Notes whether a section's heading announces examples or clues. This also serves YAML sources.
pub(crate) fn classify(section: &mut Section) {
    let title = &section.title.text;
    section.is_example = writing::words(title)
        .next()
        .is_some_and(|word| word_set!("heading.examples").contains(word));
    section.lists_clues = matches!(headings::topic(title), Some(Topic::Clues | Topic::Handouts));
}

/// Makes a section. Its first list of terms becomes its rows.
pub(super) fn section(title: Name, level: i32, blocks: Vec<Block>) -> Section {
    let mut blocks = read_aloud::box_labelled(blocks);
    let mut section = Section {
        span: title.span,
        title,
        level: Some(level.min(6)).filter(|&level| level > 1),
        ..Section::default()
    };
    if let Some((at, rows)) = blocks
        .iter()
        .enumerate()
        .find_map(|(at, block)| Some((at, rows_of(block)?)))
    {
        (section.after, section.rows) = (Prose(blocks.split_off(at + 1)), rows);
        blocks.pop();
    }
    section.text = Prose(blocks);
    section
}

/// Lists an adventure's location or character in the latest section, so that it is printed where
/// the author wrote it.
pub(super) fn keep_place(sections: &mut Vec<Section>, level: i32, item: Item, name: &Name) {
    let continues = sections.last().is_some_and(|last| {
        let items_level = i32::from(last.depth()) + i32::from(!last.title.is_empty());
        items_level == level && (item == Item::Character || last.characters.is_empty())
    });
    if !continues {
        sections.push(section(Name::default(), level, Vec::new()));
    }
    match (sections.last_mut(), item) {
        (Some(last), Item::Character) => last.characters.push(name.clone()),
        (Some(last), _) => last.locations.push(name.clone()),
        (None, _) => {}
    }
}

/// Splits "**Name:** who they are". A short line that ends in a colon is a name with no text yet.
fn person(block: &Block) -> Option<(Line, Line)> {
    let line = block.as_paragraph()?;
    if fields::leading(line, items::CHARACTER).is_some() {
        return None;
    }
    let text = line.plain();
    let is_bare_name = text.ends_with(':')
        && text.split(' ').count() <= 6
        && !word_set!("heading.introducer").contains(text.split(' ').next()?);
    line.lead_in()
        .or_else(|| is_bare_name.then(|| (line.clone(), Line::default())))
}

/// Takes the people out of a run of paragraphs or bullets, each with a name and a text.
pub(super) fn take_people(blocks: &mut Vec<Block>) -> Vec<(Line, Vec<Block>)> {
    let is_roster = |items: &[ListItem]| {
        items
            .iter()
            .all(|item| item.0.first().and_then(person).is_some())
    };
    let starts = |block: &Block| {
        person(block).is_some() || matches!(block, Block::List { items, .. } if is_roster(items))
    };
    let listed = blocks.split_off(blocks.iter().position(starts).unwrap_or(blocks.len()));
    let is_bulleted = matches!(listed.first(), Some(Block::List { .. }));
    let unlisted = listed.into_iter().flat_map(|block| match block {
        Block::List { items, .. } if is_bulleted && is_roster(&items) => {
            items.into_iter().flat_map(|item| item.body.0).collect()
        }
        other => vec![other],
    });
    let mut people: Vec<(Line, Vec<Block>)> = Vec::new();
    for block in unlisted {
        // Where names are bold, a plain "Tactics:" is part of the last person's text.
        let is_like_first = |name: &Line| {
            people.first().is_none_or(|(first, _)| {
                first.is_all(|style| style.bold) == name.is_all(|style| style.bold)
            })
        };
        match (
            person(&block).filter(|(name, _)| is_like_first(name)),
            people.last_mut(),
        ) {
            (Some((name, text)), _) => people.push((name, Prose::paragraph(text).0)),
            (None, Some((_, text))) => text.push(block),
            (None, None) => blocks.push(block),
        }
    }
    people
}
