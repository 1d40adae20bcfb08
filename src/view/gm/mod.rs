//! The GM's side of the screen: the whole scenario, with every rule in words.

mod anthology;
mod booklet;
mod card_key;
mod clues;
mod cover;
mod expedition;
mod faces;
mod flow;
mod index;
mod items;
mod odds;
mod plans;
mod point_map;
mod reference;
mod rolls;
mod roster;
mod screen;
mod session;
mod side;
mod tallies;
mod thresholds;
mod time;

pub(crate) use anthology::anthology;
pub(crate) use booklet::{booklet, cover_alone};
pub(crate) use clues::clue_sheet;
pub(crate) use expedition::{Expedition, expedition};
pub(crate) use faces::face;
pub(crate) use items::{Happening, events};
pub(crate) use point_map::prose_map_has_ways;
pub(crate) use reference::{Reference, reference};
pub(crate) use roster::roster;
pub(crate) use screen::screen;
pub(crate) use side::GmSide;
pub(crate) use tallies::{FightView, TallyView, fights, tallies};
pub(crate) use thresholds::trackers;
