//! What the booklet adds to the author's lines: a clock's dial, and the place of a person's entry.

use std::collections::BTreeMap;

use super::Formatter;
use crate::base::source::{FileId, Span};
use crate::view::extent::HasExtent;
use crate::view::nodes::{Blocks, Node, Piece, Text};

/// Pieces by the place in the source that each belongs to. Each is given out once.
#[derive(Default)]
pub(crate) struct Additions(BTreeMap<(FileId, usize), Text>);

impl Additions {
    pub(crate) fn add(&mut self, span: Span, piece: Piece) {
        if !span.is_empty() {
            let pieces = self.0.entry((span.file, span.start)).or_default();
            pieces.push(piece);
        }
    }

    /// Adds to a line's `text` the pieces that belong within its `span`.
    pub(super) fn move_into(&mut self, text: &mut Text, span: Span) {
        let within = (span.file, span.start)..(span.file, span.end);
        let taken = self.0.extract_if(within, |_, _| true);
        for piece in taken.flat_map(|(_, pieces)| pieces) {
            // An anchor must be on the line's first page, and a paragraph must begin with text.
            let at = match piece {
                Piece::Anchor { .. } => text.len().min(1),
                _ => text.len(),
            };
            text.insert(at, piece);
        }
    }
}

impl Formatter<'_> {
    /// The additions to a heading, which stand under it.
    pub(crate) fn additions_at(&mut self, heading: Span) -> Blocks {
        let mut text = Text::new();
        self.additions.move_into(&mut text, heading);
        let node = |piece| match piece {
            Piece::Anchor { id } => Node::Anchor { id },
            dial => Node::Paragraph { text: vec![dial] },
        };
        text.into_iter().map(|it| node(it).with_extent()).collect()
    }
}
