//! Finds stat blocks by their shape: a name, and a run of short labels with numbers or dice.
//!
//! A block's text moves into its record as the author wrote it, and a placeholder takes its place.
//! `rows.rs` cuts the text into lines, `extent.rs` finds where a block ends, `evidence.rs` whether
//! it is one, and `owner.rs` whose it is.

mod boxes;
mod evidence;
mod extent;
mod finder;
mod in_passing;
mod owner;
mod records;
mod rows;
mod titles;

use crate::format::{Draft, Name};
use crate::text::stats::Stat;
use crate::text::{Block, Line, Prose};
use crate::vocabulary::Games;

use super::tree::{Above, Context};
use finder::Finder;
use records::Records;
use rows::Row;
use titles::Title;

/// Moves every creature and hazard from `blocks` into the draft.
pub(super) fn take(blocks: Vec<Block>, draft: &mut Draft, context: Context) -> Vec<Block> {
    let games = &draft.games.clone();
    let mut finder = Finder {
        games,
        labels: context.labels,
        records: Records::new(draft, context.report),
        recurring_headings: owner::recurring_headings(&blocks),
    };
    let left = finder.blocks(&blocks, &Above::default());
    finder.records.finish();
    left
}

/// Whether some blocks have a creature's stats among them, or begin to.
pub(in crate::read) fn holds_stats(blocks: &[Block]) -> bool {
    let rows = Row::all(blocks, &Games::default());
    let stats: Vec<&Stat> = rows.iter().flat_map(|row| &row.stats).collect();
    let known = stats.iter().filter(|it| it.is_known() && it.is_number);
    known.count() > usize::from(blocks.len() > 1)
}

/// How many of some blocks go on with the stats before them.
pub(in crate::read) fn more_stats(blocks: &[Block]) -> usize {
    let games = Games::default();
    let goes_on = |block: &&Block| {
        let rows = Row::all(std::slice::from_ref(block), &games);
        rows.first()
            .is_some_and(|row| !row.stats.is_empty() && row.lead.is_none())
    };
    blocks.iter().take_while(goes_on).count()
}

/// The name in the title of a stated creature. What else the title says, such as a rank, opens
/// its `text`.
pub(in crate::read) fn creature_name(title: &Line, text: &mut Vec<Block>, games: &Games) -> Name {
    let Some(read) = Title::of(title, true, games).filter(|read| !read.must_stay) else {
        return Name::of(title);
    };
    text.splice(0..0, Prose::paragraph(read.rest).0);
    read.name
}
