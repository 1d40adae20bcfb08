//! The headings above each block of a text, and other small things that the recognisers share.

use crate::base::diagnostic::Report;
use crate::format::Name;
use crate::read::secrets::GmSections;
use crate::text::secrets::GmLabels;
use crate::text::{Aside, Block, Line, Prose};

/// What a finder needs in order to decide whether the players may have what it finds.
pub(in crate::read) struct Context<'a> {
    pub labels: &'a GmLabels,
    pub sections: &'a mut GmSections,
    pub report: &'a mut Report,
}

impl Context<'_> {
    /// The same context, for a shorter time.
    pub(in crate::read) fn reborrowed(&mut self) -> Context<'_> {
        Context {
            labels: self.labels,
            sections: self.sections,
            report: self.report,
        }
    }
}

/// The headings that the block being read stands under, outermost first.
#[derive(Clone, Default)]
pub(super) struct Above(Vec<(u8, String)>);

impl Above {
    /// Leaves the headings that one of this level ends.
    pub(super) fn close(&mut self, level: u8) {
        self.0.retain(|(above, _)| *above < level);
    }

    pub(super) fn open(&mut self, level: u8, heading: &Line) {
        self.close(level);
        self.0.push((level, heading.words()));
    }

    pub(super) fn parent(&self) -> &str {
        self.0.last().map_or("", |(_, heading)| heading)
    }

    pub(super) fn any(&self, test: impl Fn(&str) -> bool) -> bool {
        self.0.iter().any(|(_, heading)| test(heading))
    }
}

/// How many blocks come before the first heading that `ends` them.
pub(super) fn until_heading(blocks: &[Block], ends: impl Fn(u8, &Line) -> bool) -> usize {
    let is_end =
        |block: &Block| matches!(block, Block::Heading(level, heading) if ends(*level, heading));
    blocks.iter().position(is_end).unwrap_or(blocks.len())
}

/// A paragraph for each cell, led by its column's heading.
pub(super) fn labelled<'a>(cells: impl Iterator<Item = (&'a Line, &'a Line)>) -> Vec<Block> {
    cells
        .flat_map(|(heading, cell)| {
            Prose::paragraph(cell.clone())
                .led_by(&heading.words(), heading.span())
                .0
        })
        .collect()
}

pub(in crate::read) fn placeholder(kind: &str, name: &Name) -> Block {
    Block::Aside(Aside {
        kind: kind.to_owned(),
        title: Line::new(&name.text, name.span),
        body: Prose::default(),
    })
}

/// A placeholder finds its item by name, so a second "Goblin" is "Goblin (2)".
pub(in crate::read) fn distinct<'a>(
    mut name: Name,
    others: impl Iterator<Item = &'a Name>,
) -> Name {
    let is_namesake = |other: &&Name| {
        let rest = other
            .text
            .get(..name.text.len())
            .filter(|start| start.eq_ignore_ascii_case(&name.text))
            .map(|start| &other.text[start.len()..]);
        rest.is_some_and(|rest| {
            rest.is_empty() || crate::base::pattern!(r"^ \([0-9]+\)$").is_match(rest)
        })
    };
    let earlier = others.filter(is_namesake).count();
    if earlier > 0 {
        name.add_number(earlier + 1);
    }
    name
}
