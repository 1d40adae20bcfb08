//! The GM's own decks: characters, creatures and hazards, suggested cards, and those of them that
//! changed since they were printed.

use super::cards;
use crate::model::CardSort::{self, Character, Creature, Hazard, Suggested};
use crate::output::document::DeckCard;
use crate::output::{Content, OtherCopies, Output, Planner};
use crate::view::Face;
use crate::view::gm::{self, GmSide};

pub(super) const ALL_SORTS: &[CardSort] = &[Character, Creature, Hazard, Suggested];

pub(super) const CHARACTERS: Output = Output {
    part: "characters",
    content: Content::Gm(|gm, planner| picked("character-cards.pdf", &[Character], gm, planner)),
};

pub(super) const CREATURES: Output = Output {
    part: "creatures",
    content: Content::Gm(|gm, planner| {
        picked("creature-cards.pdf", &[Creature, Hazard], gm, planner)
    }),
};

/// Clues and treasure that the author did not mark for players, and the rows of sheets that are not
/// dealt, to read and then cut.
pub(super) const SUGGESTED: Output = Output {
    part: "suggested",
    content: Content::Gm(|gm, planner| picked("suggested-cards.pdf", &[Suggested], gm, planner)),
};

pub(super) const CHANGED: Output = Output {
    part: cards::OUTPUT.part,
    content: Content::Gm(|gm, planner| {
        let changed = OtherCopies::of_sorts(&planner.others.changed, ALL_SORTS);
        deck(&format!("cards{}", cards::CHANGED), &changed, gm, planner);
    }),
};

pub(super) fn picked(name: &str, sorts: &[CardSort], gm: &GmSide, planner: &mut Planner) {
    let wanted = OtherCopies::of_sorts(&planner.others.picked, sorts);
    deck(name, &wanted, gm, planner);
}

fn deck(name: &str, wanted: &[&OtherCopies], gm: &GmSide, planner: &mut Planner) {
    // The GM may hand a suggested card over.
    if wanted.iter().any(|card| card.sort == Suggested) {
        planner.make_public();
    }
    let cards = wanted.iter().map(|card| DeckCard::of_other(card)).collect();
    planner.deck(name, cards, planner.one_sided(), |at, formatter| {
        let card = wanted[at];
        Face {
            number: card.index as u32 + 1,
            mark: card.mark.clone(),
            ..gm::face(gm.scenario, card.sort, card.index, formatter)
        }
    });
}
