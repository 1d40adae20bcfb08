//! The blocks that one correction applies to.

use std::ops::Range;

use crate::text::{Block, Line};

/// A heading with its section, or some blocks.
pub(super) struct Stretch<'a> {
    pub siblings: &'a mut Vec<Block>,
    /// The index of its heading, if it has one. The body follows that.
    pub heading: Option<usize>,
    pub body: Range<usize>,
}

impl Stretch<'_> {
    pub(super) fn title(&self) -> Option<&Line> {
        Some(self.siblings[self.heading?].as_heading()?.1)
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.siblings[self.body.clone()]
    }

    /// The blocks before its body.
    pub(super) fn earlier(&self) -> &[Block] {
        &self.siblings[..self.body.start]
    }

    /// Its heading and its body.
    pub(super) fn whole(&self) -> &[Block] {
        &self.siblings[self.heading.unwrap_or(self.body.start)..self.body.end]
    }

    pub(super) fn replace(&mut self, blocks: Vec<Block>) {
        let start = self.body.start;
        let end = start + blocks.len();
        self.siblings.splice(self.body.clone(), blocks);
        self.body = start..end;
    }

    /// The headings above it, innermost first.
    pub(super) fn headings_above(&self) -> Vec<(u8, &Line)> {
        let start = self.heading.unwrap_or(self.body.start);
        let own = self.heading.and_then(|at| self.siblings[at].as_heading());
        let mut level = own.map_or(u8::MAX, |(level, _)| level);
        let earlier = self.siblings[..start]
            .iter()
            .rev()
            .filter_map(Block::as_heading);
        earlier
            .filter(|(above, _)| *above < level && std::mem::replace(&mut level, *above) > 0)
            .collect()
    }
}
