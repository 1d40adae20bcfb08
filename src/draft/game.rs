//! The parts of the format that make a game: state, places, choices, events and endings.

use super::record::{keywords, record};
use super::{Amount, Name, Pairs};
use crate::text::{Line, Prose};

keywords! {
    StateKind {
        Clock,
        Resource,
        Flag,
        Knowledge,
    }
}

impl StateKind {
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Clock | Self::Resource)
    }
}

/// Rules still run together with prose. They are taken apart once every name is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Unsplit {
    /// False for an item from YAML, whose keys already keep rules and prose apart.
    pub is_pending: bool,
    /// The text after "Requires:" or "Trigger:".
    pub condition: Line,
    /// Costs, effects and reveals that had labels of their own, each with its keyword.
    pub statements: Vec<Line>,
}

impl Unsplit {
    pub(crate) fn pending() -> Self {
        Self { is_pending: true, ..Self::default() }
    }
}

record! {
    StateEntry "a state entry" {
        /// The name by which rules refer to it.
        label: Name,
        /// Clocks and resources are numbers; flags and knowledge are true or false.
        kind: Option<StateKind>,
        /// The starting value.
        start: Option<Amount>,
        /// The lowest value. 0 by default.
        min: Option<i32>,
        /// The highest value. The starting value by default, unless something raises it.
        max: Option<i32>,
        /// Whether players see it. By default they see clocks and resources, and no flags.
        public: Option<bool>,
    }
}

record! {
    Choice "a choice" {
        /// What the party does.
        title: Name,
        /// The question that the GM puts.
        ask: Prose,
        /// The condition under which it is open.
        requires: Name,
        /// What it costs.
        spend: Pairs<Amount>,
        /// State that it sets.
        set: Pairs<Amount>,
        /// Numbers that it changes, by how much.
        add: Pairs<Amount>,
        /// The titles of the cards that it reveals.
        reveal: Vec<Name>,
        /// What happens.
        result: Prose,
        /// The ending with which it closes the game.
        closure: Name,
        /// It can be taken only once.
        once: bool,
        /// Notes for the GM.
        gm: Prose,
    } + {
        unsplit: Unsplit,
    }
}

record! {
    Location "a location" {
        /// The name by which connections refer to it. Players see it on their map.
        name: Name,
        /// Its key on a map, such as A2. Places are numbered by default.
        key: Name,
        /// GM text that comes before the read-aloud.
        intro: Prose,
        /// What the GM reads out.
        read_aloud: Prose,
        /// Notes for the GM.
        gm: Prose,
        /// What the party can do here.
        choices: Vec<Choice>,
        /// Leave it off the players' map.
        secret: bool,
        /// Its place on the map as [x, y], in any unit, with y running down.
        position: Vec<f64>,
    }
}

record! {
    Connection "a connection" {
        /// The location at one end.
        from: Name,
        /// The location at the other.
        to: Name,
        /// What the path is. Players see it on their map.
        label: Name,
        /// The condition under which it is open.
        requires: Name,
        /// What it costs, each time.
        spend: Pairs<Amount>,
        /// It leads from `from` to `to` only.
        one_way: bool,
        /// Leave it off the players' map.
        secret: bool,
    }
}

record! {
    Event "an event" {
        /// The event's name.
        title: Name,
        /// The condition that fires it.
        trigger: Name,
        /// What happens.
        text: Prose,
        /// State that it sets.
        set: Pairs<Amount>,
        /// Numbers that it changes, by how much.
        add: Pairs<Amount>,
        /// The titles of the cards that it reveals.
        reveal: Vec<Name>,
    } + {
        unsplit: Unsplit,
    }
}

record! {
    Ending "an ending" {
        /// The name by which closures refer to it.
        title: Name,
        /// The condition that must hold at the end.
        requires: Name,
        /// How things turn out.
        text: Prose,
        /// A question to leave the table with.
        next: Prose,
    } + {
        unsplit: Unsplit,
    }
}

record! {
    Variant "a variant" {
        /// A short name, which also goes into its state sheets' file names. Players see it.
        name: Name,
        /// When to use it.
        text: Prose,
        /// The starting values that differ.
        set: Pairs<Amount>,
        /// More cards that players hold at the start.
        reveal: Vec<Name>,
    } + {
        unsplit: Unsplit,
    }
}

record! {
    Claim "a claim" {
        /// The ending that the claim is about.
        ending: Name,
        /// The variant in which it holds. The standard game by default.
        variant: Name,
        /// Starting values that differ.
        from: Pairs<Amount>,
        /// A condition that must be true at the end.
        with: Name,
        /// Whether the ending can be reached. True by default.
        reachable: Option<bool>,
    }
}
