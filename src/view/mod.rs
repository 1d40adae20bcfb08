//! What templates receive. `docs/reference/template-data.md` describes it.
//!
//! `gm` sees the whole scenario. `players` sees only what players may, so no template can leak what
//! it never gets.

mod columns;
pub(crate) mod expressions;
mod extent;
mod face;
mod formatter;
pub(crate) mod gm;
mod look;
pub(crate) mod map;
mod nodes;
mod page;
mod picture_size;
pub(crate) mod players;
mod records;
mod space;
mod story;
mod terms;
mod trackers;
mod typography;

pub(crate) use extent::WithExtent;
pub(crate) use face::{CardMark, Face};
pub(crate) use formatter::{Formatter, Pictures};
pub(crate) use look::{Look, Masthead};
pub(crate) use nodes::Blocks;
pub(crate) use page::{Measure, PageSize};
pub(crate) use space::{SpaceUsed, UNPRINTED_KEYS};
pub(crate) use story::Story;
pub(crate) use terms::Mention;
pub(crate) use trackers::Tracker;
