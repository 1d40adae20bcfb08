//! An author's own sections as one run of blocks, with locations and characters in their places.

use serde::Serialize;

use super::index;
use super::items::{self, Character, Location};
use super::side::GmSide;
use crate::format::Section;
use crate::model::SectionId;
use crate::text::{Block, Prose};
use crate::view::extent::{HasExtent, WithExtent};
use crate::view::formatter::Formatter;
use crate::view::nodes::{Blocks, Image, Node, Piece, TableNode};

/// A block at the top level of a book.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum FlowNode {
    Heading {
        title: String,
        level: u8,
        id: String,
    },
    /// Blocks that need the page's whole width.
    Wide {
        blocks: Vec<FlowNode>,
        /// They are short enough to be kept whole.
        floats: bool,
    },
    Location(Box<WithExtent<Location>>),
    Character(Box<WithExtent<Character>>),
    /// The entries of the index under one letter.
    IndexLetter {
        letter: String,
        entries: Vec<index::Entry>,
    },
    #[serde(untagged)]
    Prose(WithExtent<Node>),
}

impl FlowNode {
    fn as_prose(&self) -> Option<&Node> {
        match self {
            Self::Prose(node) => Some(&node.content),
            _ => None,
        }
    }
}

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

pub(super) fn section_body(section: &Section, formatter: &mut Formatter) -> Blocks {
    let mut blocks = formatter.prose(&section.text);
    blocks.extend((!section.rows.is_empty()).then(|| {
        Node::Rows {
            rows: formatter.rows(&section.rows),
        }
        .with_extent()
    }));
    blocks.extend(formatter.prose(&section.after));
    blocks
}

pub(super) struct Flow<'a> {
    pub gm: &'a GmSide<'a>,
    /// Whether each section is followed by the locations and characters that it names.
    pub places_items: bool,
}

impl Flow<'_> {
    pub(super) fn of(
        &self,
        is_wanted: impl Fn(&Section) -> bool,
        formatter: &mut Formatter,
    ) -> Vec<FlowNode> {
        let scenario = self.gm.scenario;
        let (mut levels, mut nodes) = (Levels::default(), Vec::new());
        for (id, section) in scenario.sections.iter_enumerated() {
            if !section.written.reference && is_wanted(&section.written) {
                self.add_section(id, &mut levels, &mut nodes, formatter);
            }
        }
        if scenario.print.page_breaks == Some(false) {
            nodes.retain(|node| !matches!(node.as_prose(), Some(Node::PageBreak)));
            formatter.space.page_breaks = 0;
        }
        widen(nodes, formatter.measure.height)
    }

    fn add_section(
        &self,
        id: SectionId,
        levels: &mut Levels,
        nodes: &mut Vec<FlowNode>,
        formatter: &mut Formatter,
    ) {
        let section = &self.gm.scenario.sections[id];
        let written = &section.written;
        if !written.title.is_empty() {
            let (title, level) = (
                formatter.heading(&written.title.text),
                levels.next(written.depth()),
            );
            nodes.push(FlowNode::Heading {
                title,
                level,
                id: formatter.item_id("section", id),
            });
            let additions = formatter.additions_at(written.title.span);
            nodes.extend(additions.into_iter().map(FlowNode::Prose));
        }
        for mut node in section_body(written, formatter) {
            if let Node::List { checklist, .. } = &mut node.content {
                *checklist = written.lists_clues;
            }
            nodes.push(FlowNode::Prose(node));
        }
        if self.places_items {
            let depth = written.depth() + u8::from(!written.title.is_empty());
            for &id in &section.locations {
                let location = items::location(self.gm, id, levels.next(depth), formatter);
                nodes.push(FlowNode::Location(Box::new(location)));
                nodes.extend(closing_break(
                    &self.gm.scenario.locations[id].written.gm,
                    formatter,
                ));
            }
            for &id in &section.characters {
                let character = items::character(self.gm, id, levels.next(depth), formatter);
                nodes.push(FlowNode::Character(Box::new(character)));
                let person = &self.gm.scenario.characters[id];
                let texts = [
                    &person.text,
                    &person.goal,
                    &person.offers,
                    &person.will_not_accept,
                    &person.voice,
                ];
                nodes.extend(
                    texts
                        .into_iter()
                        .find_map(|text| closing_break(text, formatter)),
                );
            }
        }
    }

    /// Some items under one of the kit's own headings, if there are any.
    pub(super) fn chapter(
        &self,
        label: &'static str,
        items: impl ExactSizeIterator<Item = FlowNode>,
        formatter: &Formatter,
    ) -> Vec<FlowNode> {
        let title = self.gm.scenario.labels.get(label).to_owned();
        let heading = (items.len() > 0).then(|| FlowNode::Heading {
            title,
            level: 1,
            id: formatter.id(label),
        });
        heading.into_iter().chain(items).collect()
    }
}

/// The break with which an item's text ends. It belongs after the item, which is kept in one piece.
fn closing_break(text: &Prose, formatter: &Formatter) -> Option<FlowNode> {
    let node = match text
        .0
        .iter()
        .rfind(|block| !matches!(block, Block::Anchor(_)))?
    {
        Block::PageBreak => Node::PageBreak,
        Block::ColumnBreak if formatter.breaks_columns => Node::ColumnBreak,
        _ => return None,
    };
    Some(FlowNode::Prose(node.with_extent()))
}

/// Lifts each wide table or picture out of the columns, with the heading or caption that belongs to
/// it.
fn widen(nodes: Vec<FlowNode>, page_height: f64) -> Vec<FlowNode> {
    let is_caption = |node: &mut FlowNode| match node.as_prose() {
        Some(Node::Subheading { .. }) => true,
        Some(Node::Paragraph { text }) => matches!(text.as_slice(), [Piece::Styled { .. }]),
        _ => matches!(node, FlowNode::Heading { .. }),
    };
    let mut widened = Vec::new();
    let mut nodes = nodes.into_iter();
    while let Some(node) = nodes.next() {
        let (floats, notes) = match node.as_prose() {
            Some(Node::Table(TableNode {
                across: Some(across),
                height,
                ..
            })) if across.leaves_column => (
                !across.turned && *height < 0.7 * page_height,
                last_paragraphs(nodes.as_slice()),
            ),
            Some(Node::Beside { is_wide: true, .. }) => (true, last_paragraphs(nodes.as_slice())),
            Some(Node::Picture(Image {
                across: Some(across),
                ..
            })) => (
                true,
                last_paragraphs(nodes.as_slice()).filter(|&count| count == 0 || !across.full_page),
            ),
            _ => {
                widened.push(node);
                continue;
            }
        };
        // A table takes all the headings above it. A picture takes one, and only if little follows.
        let most = match node.as_prose() {
            Some(Node::Table(_) | Node::Beside { .. }) => usize::MAX,
            _ => usize::from(notes.is_some()),
        };
        let mut blocks: Vec<_> = std::iter::from_fn(|| widened.pop_if(is_caption))
            .take(most)
            .collect();
        blocks.reverse();
        // The rest of a short section goes with its heading, or it would seem to belong to the one
        // before.
        let notes = notes.filter(|_| matches!(blocks.first(), Some(FlowNode::Heading { .. })));
        blocks.push(node);
        blocks.extend(nodes.by_ref().take(notes.unwrap_or(0)));
        widened.push(FlowNode::Wide { blocks, floats });
    }
    widened
}

/// How many paragraphs are left of a section, if nothing else is and they are few.
fn last_paragraphs(rest: &[FlowNode]) -> Option<usize> {
    let count = rest
        .iter()
        .take_while(|node| matches!(node.as_prose(), Some(Node::Paragraph { .. })))
        .count();
    (count <= 3 && !matches!(rest.get(count), Some(FlowNode::Prose(_)))).then_some(count)
}
