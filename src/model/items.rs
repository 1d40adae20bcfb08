//! The things in a scenario. Each has the record that the author wrote, as `written`, and its rules
//! with their names resolved to ids.

use super::ids::{
    CardId, CharacterId, ChoiceId, ConnectionId, EndingId, EventId, GameId, LocationId,
};
use super::rules::{Condition, Cost, Effects, Start};
use crate::base::source::Span;
use crate::format::dice::{Dice, Share};
use crate::format::{self, StateKind};

/// A state entry. Flags run from 0 to 1.
#[derive(Clone)]
pub(crate) struct Entry {
    pub written: format::StateEntry,
    pub kind: StateKind,
    pub min: i32,
    pub max: i32,
    pub is_public: bool,
    /// Whether it is a clock that fills up as things get worse.
    pub rises: bool,
}

#[derive(Clone)]
pub(crate) struct Location {
    /// The record without its choices, which have moved to the scenario's list.
    pub written: format::Location,
    /// The author's key, or else its number. It is empty where a number would mislead.
    pub key: String,
    pub choices: Vec<ChoiceId>,
    /// The connections that have an end here.
    pub connections: Vec<ConnectionId>,
}

#[derive(Clone)]
pub(crate) struct Choice {
    pub written: format::Choice,
    /// Where it can be taken, or `None` if it can be taken anywhere.
    pub at: Option<LocationId>,
    pub requires: Condition,
    pub costs: Vec<Cost>,
    pub effects: Effects,
    pub closure: Option<EndingId>,
    /// The outcomes of its roll, if it has one: the written ones in their order, and then any that
    /// a check leaves out.
    pub outcomes: Vec<Outcome>,
    /// The dice of its roll, if all of that was understood.
    pub dice: Option<Dice>,
    /// The `check_bonus` that the odds of its roll rest on.
    pub assumed_bonus: Option<i32>,
}

impl Choice {
    /// Its own effects, and those of each outcome.
    pub(crate) fn all_effects(&self) -> impl Iterator<Item = &Effects> {
        std::iter::once(&self.effects).chain(self.outcomes.iter().map(|outcome| &outcome.effects))
    }

    pub(crate) fn closures(&self) -> impl Iterator<Item = EndingId> {
        self.closure
            .into_iter()
            .chain(self.outcomes.iter().filter_map(|outcome| outcome.closure))
    }
}

#[derive(Clone)]
pub(crate) struct Outcome {
    pub share: Share,
    pub effects: Effects,
    pub closure: Option<EndingId>,
}

impl Outcome {
    pub(crate) fn can_happen(&self) -> bool {
        self.share.odds != Some(0.0)
    }
}

#[derive(Clone)]
pub(crate) struct Connection {
    pub written: format::Connection,
    pub from: LocationId,
    pub to: LocationId,
    pub requires: Condition,
    pub costs: Vec<Cost>,
}

impl Connection {
    /// Where it leads from `here`, if it can be taken from there.
    pub(crate) fn leads_from(&self, here: LocationId) -> Option<LocationId> {
        if here == self.from {
            Some(self.to)
        } else {
            (here == self.to && !self.written.one_way).then_some(self.from)
        }
    }
}

/// Something that gives the players a card.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Revealer {
    Choice(ChoiceId),
    Event(EventId),
}

#[derive(Clone)]
pub(crate) struct Card {
    pub written: format::Card,
    pub revealed_by: Vec<Revealer>,
    /// Whether the booklet shows it where the author wrote it, and so not in the card key.
    pub is_placed: bool,
}

#[derive(Clone)]
pub(crate) struct Conclusion {
    pub written: format::Conclusion,
    /// For each clue as written, the card that it names.
    pub clues: Vec<Option<CardId>>,
    /// The cards that its clues name, each once.
    pub cards: Vec<CardId>,
    pub needs: usize,
}

#[derive(Clone)]
pub(crate) struct Event {
    pub written: format::Event,
    pub trigger: Condition,
    pub effects: Effects,
}

#[derive(Clone)]
pub(crate) struct Ending {
    pub written: format::Ending,
    pub requires: Condition,
    pub closed_by: Vec<ChoiceId>,
}

impl Ending {
    /// Whether no choice closes with it, so that the GM may call it whenever its condition holds.
    pub(crate) fn is_open(&self) -> bool {
        self.closed_by.is_empty()
    }
}

#[derive(Clone)]
pub(crate) struct Variant {
    pub written: format::Variant,
    pub start: Start,
    /// The cards that it adds to the standard start.
    pub extra_cards: Vec<CardId>,
}

#[derive(Clone)]
pub(crate) struct Claim {
    pub written: format::Claim,
    pub ending: EndingId,
    pub game: GameId,
    pub start: Start,
    pub with: Condition,
    pub reachable: bool,
}

#[derive(Clone)]
pub(crate) struct Section {
    pub written: format::Section,
    /// The locations that print after it, in an adventure without rules.
    pub locations: Vec<LocationId>,
    pub characters: Vec<CharacterId>,
}

/// A way from one location to another that some location's text tells of.
#[derive(Clone)]
pub(crate) struct Passage {
    pub from: LocationId,
    pub to: LocationId,
    /// What is said of it, such as "an arch leads east".
    pub words: String,
    /// The clause that tells of it, as it was written.
    pub clause: String,
    pub span: Span,
    /// The key `ways` adds it.
    pub is_stated: bool,
    /// The key `ways` calls it secret.
    pub is_secret: bool,
}
