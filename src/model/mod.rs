//! A document whose names have become typed ids, so that its rules can be played.

mod labels;
mod resolve;
mod state;
mod wording;

pub(crate) use labels::Labels;
pub(crate) use resolve::{override_starts, resolve};
pub(crate) use wording::Wording;

use crate::draft::{Draft, StateKind};

macro_rules! ids {
    ($($name:ident)*) => {$(
        /// A position in the document's list of such things.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub usize);
    )*};
}
ids!(StateId LocationId ChoiceId CardId EventId EndingId PathId);

pub(crate) type Condition = crate::condition::Condition<StateId>;
pub(crate) type Costs = Vec<(StateId, i32)>;

/// The author's text with its rules resolved. Ids index the lists of both.
pub(crate) struct Document {
    pub draft: Draft,
    pub rules: Rules,
    pub labels: Labels,
    /// Where each choice stands in the draft: its location, and its place there.
    choice_places: Vec<(Option<usize>, usize)>,
    pub is_rules_text: bool,
    /// Whether the starting information is a list of cards, and no more.
    pub starts_with_cards: bool,
}

impl Document {
    pub(crate) fn choice(&self, id: ChoiceId) -> &crate::draft::Choice {
        match self.choice_places[id.0] {
            (Some(location), index) => &self.draft.locations[location].choices[index],
            (None, index) => &self.draft.anywhere[index],
        }
    }

    /// The name of a game: `None` for the standard one.
    pub(crate) fn variant_name(&self, game: usize) -> Option<&str> {
        Some(&self.draft.variants[game.checked_sub(1)?].name.text)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Rules {
    pub state: Vec<Entry>,
    pub locations: usize,
    pub first_location: LocationId,
    pub cards: usize,
    pub choices: Vec<Choice>,
    pub paths: Vec<Path>,
    pub events: Vec<Event>,
    pub endings: Vec<Ending>,
    /// How the standard game starts, and then each variant.
    pub starts: Vec<Start>,
    pub claims: Vec<Claim>,
}

impl Rules {
    pub(crate) fn first_clock(&self) -> Option<StateId> {
        self.state.iter().position(|entry| entry.kind == StateKind::Clock).map(StateId)
    }

    /// Everything that choices and events do.
    pub(crate) fn effects(&self) -> impl Iterator<Item = &Effects> {
        self.choices.iter().map(|choice| &choice.effects).chain(self.events.iter().map(|event| &event.effects))
    }

    /// Every cost of a choice or a path.
    pub(crate) fn costs(&self) -> impl Iterator<Item = &(StateId, i32)> {
        self.choices.iter().flat_map(|choice| &choice.spend).chain(self.paths.iter().flat_map(|path| &path.spend))
    }

    /// Whether a condition or a cost looks at each state entry.
    pub(crate) fn entries_read(&self) -> Vec<bool> {
        let conditions = (self.choices.iter().map(|choice| &choice.requires))
            .chain(self.paths.iter().map(|path| &path.requires))
            .chain(self.events.iter().map(|event| &event.trigger))
            .chain(self.endings.iter().map(|ending| &ending.requires))
            .chain(self.claims.iter().map(|claim| &claim.with));
        let mut read = vec![false; self.state.len()];
        let tested = conditions.flat_map(Condition::tests).map(|(id, _)| id);
        tested.chain(self.costs().map(|(id, _)| id)).for_each(|id| read[id.0] = true);
        read
    }

    /// Whether a clock fills up as things get worse, where most run down.
    pub(crate) fn rises(&self, id: StateId) -> bool {
        let entry = &self.state[id.0];
        entry.kind == StateKind::Clock
            && self.starts[0].values[id.0] == entry.min
            && entry.min < entry.max
            && self.costs().all(|(spent, _)| *spent != id)
    }
}

/// A state entry. Flags run from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub kind: StateKind,
    pub min: i32,
    pub max: i32,
    pub is_public: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    pub values: Vec<i32>,
    pub revealed: Vec<CardId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Set(i32),
    Add(i32),
}

#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub changes: Vec<(StateId, Change)>,
    pub reveals: Vec<CardId>,
}

#[derive(Debug)]
pub(crate) struct Choice {
    /// `None` for an action at any place.
    pub at: Option<LocationId>,
    pub requires: Condition,
    pub spend: Costs,
    pub effects: Effects,
    pub closure: Option<EndingId>,
    pub once: bool,
}

#[derive(Debug)]
pub(crate) struct Path {
    pub from: LocationId,
    pub to: LocationId,
    pub requires: Condition,
    pub spend: Costs,
    pub one_way: bool,
}

#[derive(Debug)]
pub(crate) struct Event {
    pub trigger: Condition,
    pub effects: Effects,
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub requires: Condition,
    /// No closure names it, so the GM may call it whenever its condition holds.
    pub is_open: bool,
}

#[derive(Debug)]
pub(crate) struct Claim {
    pub ending: EndingId,
    pub game: usize,
    pub values: Vec<i32>,
    pub with: Condition,
    pub reachable: bool,
}
