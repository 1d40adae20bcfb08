//! The parts of the format that make a game: state, places, people, choices, events and endings.

use super::icon::IconName;
use super::keyword::keywords;
use super::name::Name;
use super::record::record;
use super::values::{Amount, Pairs};
use crate::text::{Line, Prose};

keywords! {
    StateKind {
        Clock = "clock",
        Resource = "resource",
        Flag = "flag",
        Knowledge = "knowledge",
    }
}

keywords! {
    /// Which way a clock runs as time passes, or as things get worse.
    Counts {
        Up = "up",
        Down = "down",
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
    /// Whether there is anything to take apart. The keys of YAML already keep rules and prose
    /// apart.
    pub is_pending: bool,
    /// The text after "Requires:" or "Trigger:".
    pub condition: Line,
    /// Costs, effects and reveals that had labels of their own, each with its keyword.
    pub statements: Vec<Line>,
}

impl Unsplit {
    pub(crate) fn pending() -> Self {
        Self {
            is_pending: true,
            ..Self::default()
        }
    }
}

record! {
    StateEntry "a state entry", seen as SeenStateEntry {
        /// The name by which rules refer to it.
        label: Name => Players,
        /// An icon's name, or `none`. Chosen from the label by default.
        icon: IconName => Players,
        /// Clocks and resources are numbers; flags and knowledge are true or false.
        kind: Option<StateKind> => Rule,
        /// The starting value.
        start: Option<Amount> => Rule,
        /// The lowest value. 0 by default.
        min: Option<i32> => Rule,
        /// The highest value. The starting value by default, unless something raises it.
        max: Option<i32> => Rule,
        /// Which way a clock runs. By default the rules say, or else one that starts full runs
        /// down.
        counts: Option<Counts> => Rule,
        /// Whether players see it. By default they see clocks and resources, and no flags.
        public: Option<bool> => Rule,
    }
}

impl StateEntry {
    pub(crate) fn kind(&self) -> StateKind {
        let by_start = if matches!(self.start, Some(Amount::Number(_))) {
            StateKind::Resource
        } else {
            StateKind::Flag
        };
        self.kind.unwrap_or(by_start)
    }

    pub(crate) fn is_public(&self) -> bool {
        self.public.unwrap_or(self.kind().is_number())
    }
}

record! {
    Choice "a choice" {
        /// What the party does.
        title: Name,
        /// The question that the GM puts.
        ask: Prose,
        /// The condition under which it is open.
        requires: Name => Rule,
        /// What it costs.
        spend: Pairs<Amount> => Rule,
        /// State that it sets. A number with a plus sign is added.
        set: Pairs<Amount> => Rule,
        /// Numbers that it changes, by how much.
        add: Pairs<Amount> => Rule,
        /// The titles of the cards that it reveals.
        reveal: Vec<Name> => Rule,
        /// What happens.
        result: Prose,
        /// What the players roll: dice such as 2d6+1 or 4d6kh3, a check such as DC 13 Dexterity or
        /// 40%, or any other name.
        roll: Name,
        /// What the roll can lead to.
        outcomes: Vec<Outcome>,
        /// The ending with which it closes the game.
        closure: Name => Rule,
        /// It can be taken only once.
        once: bool => Rule,
        /// Notes for the GM.
        gm: Prose,
    } + {
        unsplit: Unsplit,
        tentative: Option<Box<Tentative>>,
    }
}

impl Choice {
    /// The titles of all the cards that it or its outcomes reveal.
    pub(crate) fn reveals(&self) -> impl Iterator<Item = &Name> {
        self.reveal
            .iter()
            .chain(self.outcomes.iter().flat_map(|outcome| &outcome.reveal))
    }

    /// The endings that it or its outcomes close with.
    pub(crate) fn closures(&self) -> impl Iterator<Item = &Name> {
        let all = std::iter::once(&self.closure)
            .chain(self.outcomes.iter().map(|outcome| &outcome.closure));
        all.filter(|closure| !closure.is_empty())
    }
}

/// A roll that was found in a choice's text. Whether it is kept as a roll depends on its outcomes'
/// rules, which are read later.
#[derive(Clone, Debug)]
pub(crate) struct Tentative {
    /// The same choice, with its roll left as prose.
    pub as_prose: Choice,
    /// The roll has a label such as "Roll:", and is not only mentioned in a sentence or over a
    /// table.
    pub is_labelled: bool,
    /// As prose it is a dice table, and is checked as all of those are.
    pub is_dice_table: bool,
}

record! {
    Outcome "an outcome" {
        /// What it is called. Those of a check are Success and Failure.
        name: Name,
        /// The totals that give it: 7, 7-9, 6- or 10+.
        range: Name => Rule,
        /// What happens.
        result: Prose,
        /// State that it sets. A number with a plus sign is added.
        set: Pairs<Amount> => Rule,
        /// Numbers that it changes, by how much.
        add: Pairs<Amount> => Rule,
        /// The titles of the cards that it reveals.
        reveal: Vec<Name> => Rule,
        /// The ending with which it closes the game, in place of the choice's.
        closure: Name => Rule,
    } + {
        unsplit: Unsplit,
    }
}

impl Outcome {
    /// The name that a rule is filed under if it follows a roll and belongs to no outcome.
    pub(crate) fn unexplained() -> &'static str {
        &crate::vocabulary::current().labels["then"].text
    }

    pub(crate) fn carries_a_rule(&self) -> bool {
        self.set.0.len() + self.add.0.len() + self.reveal.len() > 0 || !self.closure.is_empty()
    }
}

record! {
    Location "a location", seen as SeenLocation {
        /// The name by which connections refer to it.
        name: Name => Players,
        /// An icon's name, or `none`. Chosen from the name by default.
        icon: IconName => Players,
        /// Its key on a map, such as A2. Places are numbered by default, where no number of yours
        /// could be taken for theirs.
        key: Name => Players,
        /// GM text that comes before the read-aloud.
        intro: Prose,
        /// What the GM reads out.
        read_aloud: Prose,
        /// Notes for the GM.
        gm: Prose,
        /// What the party can do here.
        choices: Vec<Choice>,
        /// Leave it off the players' map.
        secret: bool => Rule,
        /// Its place on the map as [x, y], in any unit, with y running down.
        position: Vec<f64> => Players,
        /// The country around it on the map: plain, fields, forest, hills, mountains, marsh, water,
        /// desert, snow or town.
        terrain: Name => Players,
        /// Its hex on the map, as column and row: "0304".
        hex: Name => Players,
    }
}

record! {
    Connection "a connection", seen as SeenConnection {
        /// The location at one end.
        from: Name => Rule,
        /// The location at the other.
        to: Name => Rule,
        /// What the path is.
        label: Name => Players,
        /// The condition under which it is open.
        requires: Name => Rule,
        /// What it costs, each time.
        spend: Pairs<Amount> => Rule,
        /// It leads from `from` to `to` only.
        one_way: bool => Players,
        /// Leave it off the players' map.
        secret: bool => Rule,
    }
}

record! {
    Event "an event" {
        /// The event's name.
        title: Name,
        /// The condition that fires it.
        trigger: Name => Rule,
        /// What happens.
        text: Prose,
        /// State that it sets. A number with a plus sign is added.
        set: Pairs<Amount> => Rule,
        /// Numbers that it changes, by how much.
        add: Pairs<Amount> => Rule,
        /// The titles of the cards that it reveals.
        reveal: Vec<Name> => Rule,
    } + {
        unsplit: Unsplit,
    }
}

record! {
    Ending "an ending" {
        /// The name by which closures refer to it.
        title: Name,
        /// The condition that must hold at the end.
        requires: Name => Rule,
        /// How things turn out.
        text: Prose,
        /// A question to leave the table with.
        next: Prose,
    } + {
        unsplit: Unsplit,
    }
}

record! {
    Variant "a variant", seen as SeenVariant {
        /// A short name, which also goes into its state sheets' file names.
        name: Name => Players,
        /// When to use it.
        text: Prose,
        /// The starting values that differ.
        set: Pairs<Amount> => Rule,
        /// Starting numbers that it changes, by how much.
        add: Pairs<Amount> => Rule,
        /// More cards that players hold at the start.
        reveal: Vec<Name> => Rule,
    } + {
        unsplit: Unsplit,
    }
}

record! {
    Claim "a claim" {
        /// The ending that the claim is about.
        ending: Name => Rule,
        /// The variant in which it holds. The standard game by default.
        variant: Name => Rule,
        /// Starting values that differ.
        from: Pairs<Amount> => Rule,
        /// A condition that must be true at the end.
        with: Name => Rule,
        /// Whether the ending can be reached. True by default.
        reachable: Option<bool> => Rule,
        /// Whether the players can reach it whatever the dice do.
        certain: Option<bool> => Rule,
        /// The least chance of reaching it with the best play, from 0 to 1.
        chance_at_least: Option<f64> => Rule,
    }
}

record! {
    Character "a character" {
        /// The character's name.
        name: Name,
        /// Who they are, in a few words.
        role: Name,
        /// An icon's name, or `none`. Chosen from the role by default.
        icon: IconName,
        /// Free notes.
        text: Prose,
        /// What they want.
        goal: Prose,
        /// What they can give.
        offers: Prose,
        /// What they refuse.
        will_not_accept: Prose,
        /// A line or a manner to play them by.
        voice: Prose,
    }
}
