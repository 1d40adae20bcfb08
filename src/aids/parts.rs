//! The GM's text as a list of parts, each under one heading, whatever it was taken for.

use std::borrow::Cow;

use itertools::chain;

use crate::base::writing;
use crate::format::{HoldsText, Name, Row};
use crate::model::{CharacterId, LocationId, Scenario};
use crate::text::{Block, Line, ListItem, Prose};
use crate::vocabulary::WordSet;

/// A heading that names what stands under it has no more words than this.
const MOST_HEADING_WORDS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Section,
    Location(LocationId),
    Character(CharacterId),
}

pub(super) struct Part<'a> {
    pub title: Name,
    pub owner: Owner,
    /// The index of the part whose heading is above this one's.
    pub parent: Option<usize>,
    blocks: Vec<Cow<'a, Block>>,
}

/// A paragraph, a list, a table or a stat block, with what stands just before it.
pub(super) struct Passage<'a> {
    pub block: &'a Block,
    /// The line in bold or with a colon that introduces it, or the title of its box.
    pub label: Option<Name>,
    /// Nothing stands between the heading and this.
    pub is_first: bool,
    pub setting: Setting,
}

/// What a passage stands in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    Open,
    Quote,
    /// A box that is marked as the GM's.
    Secret,
}

pub(super) fn of(scenario: &Scenario) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let briefing = borrowed(scenario.briefing.all_prose());
    add(&mut parts, &Name::default(), Owner::Section, None, briefing);
    let mut above: Vec<(u8, usize)> = Vec::new();
    for section in scenario.sections.iter().map(|it| &it.written) {
        above.retain(|(depth, _)| *depth < section.depth());
        let parent = above.last().map(|(_, index)| *index);
        above.push((section.depth(), parts.len()));
        let blocks = chain!(
            borrowed(vec![&section.text]),
            as_list(&section.rows).map(Cow::Owned),
            borrowed(vec![&section.after]),
        );
        add(&mut parts, &section.title, Owner::Section, parent, blocks);
    }
    for (id, place) in scenario.locations.iter_enumerated() {
        let (name, owner) = (&place.written.name, Owner::Location(id));
        let blocks = borrowed(vec![&place.written.intro, &place.written.gm]);
        add(&mut parts, name, owner, None, blocks);
    }
    for (id, person) in scenario.characters.iter_enumerated() {
        let blocks = borrowed(vec![&person.text]);
        add(&mut parts, &person.name, Owner::Character(id), None, blocks);
    }
    parts
}

fn borrowed(texts: Vec<&Prose>) -> impl Iterator<Item = Cow<'_, Block>> {
    let blocks = texts.into_iter().flat_map(|prose| &prose.0);
    blocks.map(Cow::Borrowed)
}

/// A section's rows as the list that the author wrote.
fn as_list(rows: &[Row]) -> Option<Block> {
    let item = |row: &Row| ListItem {
        label: None,
        body: row.text.clone().led_by(&row.term.text, row.term.span),
    };
    let items = Vec::from_iter(rows.iter().map(item));
    (!items.is_empty()).then_some(Block::List { items })
}

/// Adds a part, and one more for each subheading among its blocks.
fn add<'a>(
    parts: &mut Vec<Part<'a>>,
    title: &Name,
    owner: Owner,
    parent: Option<usize>,
    blocks: impl Iterator<Item = Cow<'a, Block>>,
) {
    let empty = |title, parent| Part {
        title,
        owner,
        parent,
        blocks: Vec::new(),
    };
    let first = parts.len();
    let mut part = empty(title.clone(), parent);
    for block in blocks {
        match block.as_heading() {
            Some((_, line)) => {
                let next = empty(Name::of(line), Some(first));
                parts.push(std::mem::replace(&mut part, next));
            }
            None => part.blocks.push(block),
        }
    }
    parts.push(part);
}

impl Part<'_> {
    /// Its text, with boxes and quotes opened. What is read aloud is left out.
    pub(super) fn passages(&self) -> Vec<Passage<'_>> {
        let mut passages = Vec::new();
        let blocks = self.blocks.iter().map(|block| &**block).collect();
        gather(blocks, None, Setting::Open, &mut passages);
        passages
    }

    /// The label or the heading that a passage stands under, if it is about `words`.
    pub(super) fn topic<'p>(&'p self, passage: &'p Passage, words: &WordSet) -> Option<&'p Name> {
        let mut above = passage.label.iter().chain([&self.title]);
        above.find(|name| is_about(&name.text, words))
    }
}

fn gather<'a>(
    blocks: Vec<&'a Block>,
    mut label: Option<Name>,
    setting: Setting,
    passages: &mut Vec<Passage<'a>>,
) {
    for block in blocks.into_iter().filter(|block| !block.is_layout()) {
        match block {
            Block::Quote(body) => gather(body.0.iter().collect(), label, Setting::Quote, passages),
            Block::Aside(aside) if aside.is_read_aloud() => {}
            Block::Aside(aside) if !aside.is_insert() => {
                let title = Some(Name::of(&aside.title)).filter(|title| !title.is_empty());
                let setting = if aside.is_secret() {
                    Setting::Secret
                } else {
                    setting
                };
                gather(aside.body.0.iter().collect(), title, setting, passages);
            }
            _ => passages.push(Passage {
                block,
                label,
                is_first: passages.is_empty(),
                setting,
            }),
        }
        label = label_of(block);
    }
}

/// The words of a block that only introduces the next one.
fn label_of(block: &Block) -> Option<Name> {
    let line = block.as_paragraph().or(block.as_heading().unzip().1)?;
    let ends_in_colon = line.runs().last()?.text.trim_end().ends_with(':');
    let is_label = ends_in_colon || block.as_heading().is_some() || line.is_all(|it| it.bold);
    is_label.then(|| Name::new(line.words().trim_end_matches([':', '.', ' ']), line.span()))
}

/// Whether a heading is one of `words`, or has one as its first or last word or before its colon.
pub(super) fn is_about(heading: &str, words: &WordSet) -> bool {
    let topic = heading.split([':', '(']).next().unwrap_or_default().trim();
    let parts = Vec::from_iter(writing::words(topic));
    let mut ends = parts.first().into_iter().chain(parts.last());
    words.contains(topic)
        || (parts.len() <= MOST_HEADING_WORDS && ends.any(|word| words.contains(word)))
}

/// The first line of each item.
pub(super) fn first_lines(items: &[ListItem]) -> Vec<Line> {
    let lines = items.iter().filter_map(|it| it.0.first()?.as_paragraph());
    lines.cloned().collect()
}
