//! An author's own sections as one run of blocks, with locations and characters in their places.

use super::booklet::character;
use super::game::Table;
use super::rich::{Blocks, Mark, Node, Piece, Setter};
use crate::draft::{Name, Section};
use crate::model::LocationId;
use crate::names;

/// Gives headings levels that start at one and skip none, as screen readers need.
#[derive(Default)]
struct Levels(Vec<u8>);

impl Levels {
    fn next(&mut self, written: u8) -> u8 {
        self.0.retain(|&above| above < written);
        self.0.push(written);
        self.0.len() as u8
    }
}

/// Hands out each item once, to the first section that asks for it by name.
pub(super) struct Unplaced(Vec<Option<String>>);

impl Unplaced {
    pub(super) fn new<'a>(names: impl Iterator<Item = &'a Name>) -> Self {
        Self(names.map(|name| Some(names::fold(&name.text))).collect())
    }

    fn take(&mut self, name: &Name) -> Option<usize> {
        let name = Some(names::fold(&name.text));
        let index = self.0.iter().position(|own| *own == name)?;
        self.0[index].take().map(|_| index)
    }

    pub(super) fn rest(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&index| self.0[index].is_some()).collect()
    }
}

pub(super) fn section_body(section: &Section, setter: &mut Setter) -> Blocks {
    let mut blocks = setter.prose(&section.text);
    blocks.extend((!section.rows.is_empty()).then(|| Node::Rows { rows: setter.rows(&section.rows) }));
    blocks.extend(setter.prose(&section.after));
    blocks
}

/// `placing` holds the locations and characters that sections may still take.
pub(super) fn flow(
    table: &Table,
    wanted: impl Fn(&Section) -> bool,
    mut placing: Option<(&mut Unplaced, &mut Unplaced)>,
    setter: &mut Setter,
) -> Blocks {
    let draft = &table.document.draft;
    let mut levels = Levels::default();
    let mut blocks = Vec::new();
    for (index, section) in
        draft.sections.iter().enumerate().filter(|(_, section)| !section.reference && wanted(section))
    {
        if !section.title.is_empty() {
            blocks.push(Node::Heading {
                title: setter.name(&section.title),
                level: levels.next(section.depth()),
                id: format!("section-{index}"),
            });
        }
        let mut body = section_body(section, setter);
        if crate::read::lists_clues(&section.title.text) {
            body.iter_mut().for_each(|node| {
                if let Node::List { checklist, .. } = node {
                    *checklist = true
                }
            });
        }
        blocks.extend(body);
        let Some((locations, characters)) = &mut placing else { continue };
        let depth = section.depth() + u8::from(!section.title.is_empty());
        for index in section.locations.iter().filter_map(|name| locations.take(name)) {
            blocks.push(Node::Location(Box::new(table.location(LocationId(index), levels.next(depth), setter))));
        }
        for index in section.characters.iter().filter_map(|name| characters.take(name)) {
            blocks.push(Node::Character(Box::new(character(table, index, levels.next(depth), setter))));
        }
    }
    if draft.print.page_breaks == Some(false) {
        blocks.retain(|node| !matches!(node, Node::PageBreak));
    }
    widen(blocks, setter.measure.height)
}

/// Lifts each wide table out of the columns, with the heading or caption that belongs to it.
fn widen(blocks: Blocks, page_height: f64) -> Blocks {
    let is_caption = |node: &mut Node| match node {
        Node::Heading { .. } | Node::Subheading { .. } => true,
        Node::Paragraph { text } => matches!(text.as_slice(), [Piece::Marked(Mark::Styled { .. })]),
        _ => false,
    };
    let mut result: Blocks = Vec::new();
    for node in blocks {
        let Node::Table(grid) = &node else {
            result.push(node);
            continue;
        };
        if !grid.is_wide {
            result.push(node);
            continue;
        }
        let floats = grid.height < 0.75 * page_height;
        let mut blocks: Blocks = std::iter::from_fn(|| result.pop_if(is_caption)).collect();
        blocks.reverse();
        blocks.push(node);
        result.push(Node::Wide { blocks, floats });
    }
    result
}
