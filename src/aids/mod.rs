//! Finds in a GM's notes what is worth a sheet on the table: clocks and supplies, fights, people
//! and a journey.
//!
//! An aid only repeats text that stays where it was written, and only the GM gets it. A wrong guess
//! therefore loses nothing and hands nothing over.

mod fights;
mod journey;
mod parts;
mod roster;
mod tallies;

pub(crate) use fights::{Fight, Foe};
pub(crate) use journey::Journey;
pub(crate) use roster::{Person, PersonPlace};
pub(crate) use tallies::{Tally, TallyKind};

use crate::base::diagnostic::Report;
use crate::format::Audience;
use crate::model::{Scenario, TextKind};

#[derive(Default)]
pub(crate) struct Aids {
    pub tallies: Vec<Tally>,
    pub fights: Vec<Fight>,
    pub people: Vec<Person>,
    pub journey: Option<Journey>,
}

pub(crate) fn find(scenario: &Scenario, report: &mut Report) -> Aids {
    if scenario.kind == TextKind::Rules || scenario.audience != Audience::Gm {
        return Aids::default();
    }
    let _language = scenario.vocabulary.enter();
    let parts = parts::of(scenario);
    let mut aids = Aids {
        fights: fights::find(scenario, &parts, &report.statements),
        people: roster::find(scenario, &parts, report),
        ..Aids::default()
    };
    // A game with rules declares its state and its connections, so these need no guessing.
    if !scenario.is_game() {
        aids.tallies = tallies::find(scenario, &parts, report);
        aids.journey = journey::find(scenario, &parts, &aids.tallies, &report.statements);
    }
    aids
}
