//! The outputs of `build`.

mod blank_map;
mod booklet;
mod calibration;
pub(super) mod cards;
mod clue_sheet;
mod cut_outs;
mod gm_cards;
pub(super) mod handouts;
pub(super) mod map;
mod players_deck;
mod pregens;
mod print_list;
mod print_me;
mod reference;
mod role_cards;
mod roster;
mod screen;
mod state_sheets;
mod tokens;
mod trifold;

pub(super) use booklet::{Edition, edition};

use super::Output;

/// Every output of a kit, in the order in which its files are listed.
pub(crate) const KIT: &[Output] = &[
    booklet::OUTPUT,
    reference::OUTPUT,
    trifold::OUTPUT,
    screen::OUTPUT,
    state_sheets::OUTPUT,
    clue_sheet::OUTPUT,
    cards::OUTPUT,
    handouts::CHANGED_OUTPUT,
    calibration::OUTPUT,
    handouts::OUTPUT,
    map::OUTPUT,
    blank_map::OUTPUT,
    tokens::OUTPUT,
    role_cards::OUTPUT,
    cut_outs::OUTPUT,
    gm_cards::CHARACTERS,
    gm_cards::CREATURES,
    gm_cards::SUGGESTED,
    gm_cards::CHANGED,
    pregens::OUTPUT,
    pregens::CHANGED,
    roster::OUTPUT,
    print_list::OUTPUT,
    print_me::OUTPUT,
];
