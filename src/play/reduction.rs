//! Reduces a scenario to the moves and the state that can make a difference.

use std::ops::{Range, RangeInclusive};

use indexmap::IndexMap;
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

use super::game::{Move, State};
use crate::model::{
    CardId, Change, Choice, ChoiceId, Condition, ConnectionId, Cost, EndingId, List, LocationId,
    Outcome, Scenario, StateId,
};

/// Moves that play alike. The search makes the first on behalf of all. A roll has an action for
/// each outcome.
pub(super) struct Action {
    pub moves: Vec<Move>,
    /// The zone in which it can be taken, or `None` if it can be taken anywhere.
    pub zone: Option<usize>,
    /// The zone that travel leads to.
    pub arrives: Option<usize>,
    /// The counter of its uses, if each move can be made only once and running out could matter.
    pub counter: Option<usize>,
    pub is_repeatable: bool,
    /// The actions of all the outcomes of its roll, or just itself. Players choose these as one.
    pub siblings: Range<u32>,
    /// The first action of the same choices. A roll that adds state has actions for each set of
    /// odds that the state can give it.
    pub family: usize,
    /// What the state must add to the roll for it to have these odds, if it adds anything.
    pub modifiers: Option<RangeInclusive<i32>>,
    /// How likely it is once chosen, or `None` for a roll with no dice.
    pub odds: Option<f64>,
}

impl Action {
    /// Whether it can be taken in a state, by a party that is in the right place.
    pub(super) fn is_open(&self, scenario: &Scenario, state: &State) -> bool {
        let step = self.moves[0];
        let band = self.modifiers.as_ref().zip(step.choice());
        band.is_none_or(|(band, id)| band.contains(&scenario.choices[id].modifier(&state.values)))
            && state.allows(scenario, step)
    }
}

/// The smaller game that the search plays in place of the scenario.
pub(super) struct Reduction {
    /// Locations joined by paths that are always free and open both ways form one zone.
    pub zone_of: List<LocationId, usize>,
    pub zones: usize,
    /// Each zone's gates, with the zones that they lead to. A gate is a free two-way path that has
    /// a condition.
    pub gates: Vec<Vec<(ConnectionId, usize)>>,
    pub actions: Vec<Action>,
    /// The uses that each counter allows.
    pub counters: Vec<usize>,
    /// The state entries that the search has to remember.
    pub matters: List<StateId, bool>,
    /// The cards that it has to remember.
    pub cards: Vec<CardId>,
}

/// What a move does that matters to the search.
#[derive(PartialEq, Eq, Hash)]
struct Consequences {
    changes: Vec<Change>,
    reveals: Vec<CardId>,
    closure: Option<EndingId>,
}

/// The odds of a choice's moves, for some of the modifiers that the state can give its roll.
#[derive(PartialEq, Eq, Hash)]
struct Band {
    modifiers: Option<RangeInclusive<i32>>,
    /// The bits of each move's odds, since a float cannot be hashed. A roll with no dice has none.
    odds: Vec<Option<u64>>,
}

fn bands_of(choice: &Choice, moves: &[Move]) -> Vec<Band> {
    let Some(dice) = &choice.dice else {
        let odds = choice.outcomes.is_empty().then_some(1_f64.to_bits());
        let (modifiers, odds) = (None, vec![odds; moves.len()]);
        return vec![Band { modifiers, odds }];
    };
    let bands = dice.bands.iter().map(|band| {
        let outcomes = choice.outcomes.iter().zip(&band.odds);
        let possible = outcomes.filter(|(outcome, _)| outcome.can_happen());
        Band {
            modifiers: (dice.bands.len() > 1).then(|| band.sums.clone()),
            odds: possible.map(|(_, odds)| Some(odds.to_bits())).collect(),
        }
    });
    bands.collect()
}

/// The moves of a choice: itself, or each outcome of its roll that can happen.
fn moves_of(id: ChoiceId, choice: &Choice) -> Vec<Move> {
    if choice.outcomes.is_empty() {
        return vec![Move::Choose(id)];
    }
    let possible = choice.outcomes.iter().positions(Outcome::can_happen);
    possible.map(|nth| Move::Roll(id, nth)).collect()
}

/// Each location's zone, and how many zones there are. A game with no locations is played in one.
fn zones(scenario: &Scenario) -> (List<LocationId, usize>, usize) {
    let free_steps = |&here: &LocationId| {
        let ids = scenario.locations[here].connections.iter();
        let free = ids.map(|&id| &scenario.connections[id]).filter(|path| {
            path.requires == Condition::Always && path.costs.is_empty() && !path.written.one_way
        });
        free.filter_map(move |path| path.leads_from(here))
    };
    let mut zone_of: List<LocationId, Option<usize>> = vec![None; scenario.locations.len()].into();
    let mut zones = 0;
    for location in scenario.locations.keys() {
        if zone_of[location].is_none() {
            bfs_reach(location, free_steps).for_each(|at| zone_of[at] = Some(zones));
            zones += 1;
        }
    }
    (zone_of.into_iter().flatten().collect(), zones.max(1))
}

/// Whether running out of `copies` once-only choices like this one could ever stop the party.
fn can_run_out(
    scenario: &Scenario,
    choice: &Choice,
    results: &[Consequences],
    copies: usize,
) -> bool {
    let changes_of = |id: StateId| {
        let changes = scenario.effects().flat_map(|effects| &effects.changes);
        changes.filter(move |change| change.of() == id)
    };
    // Nothing undoes such a change, so making it a second time does nothing.
    let stays_done = |change: &Change| {
        matches!(change, Change::Set { .. })
            && changes_of(change.of()).all(|other| other == change)
            && scenario.costs().all(|cost| cost.of != change.of())
    };
    // Nothing refills such a cost, and it runs out before the choices do.
    let is_exhausted_first = |cost: &Cost| {
        let entry = &scenario.state[cost.of];
        changes_of(cost.of).all(|other| matches!(other, Change::Add { by: ..=0, .. }))
            && ((entry.max - entry.min) / cost.amount) as usize <= copies
    };
    let is_idempotent =
        choice.costs.is_empty() && matches!(results, [only] if only.changes.iter().all(stays_done));
    choice.closure.is_none() && !is_idempotent && !choice.costs.iter().any(is_exhausted_first)
}

impl Reduction {
    pub(super) fn new(scenario: &Scenario) -> Self {
        let mut matters = scenario.entries_read();
        if let Some(clock) = scenario.first_clock() {
            matters[clock] = true;
        }
        let (zone_of, zones) = zones(scenario);
        let is_read = scenario.cards_read();
        let mut reduction = Self {
            zone_of,
            zones,
            gates: vec![Vec::new(); zones],
            actions: Vec::new(),
            counters: Vec::new(),
            matters,
            cards: is_read.keys().filter(|&card| is_read[card]).collect(),
        };
        reduction.add_choices(scenario);
        reduction.add_paths(scenario);
        reduction
    }

    fn consequences(&self, scenario: &Scenario, step: Move, once: bool) -> Consequences {
        // Gains are kept apart even where nothing reads them, to be found in free loops.
        let counts = |change: &Change| {
            self.matters[change.of()] || (!once && matches!(change, Change::Add { by: 1.., .. }))
        };
        let changes = step.effects(scenario).flat_map(|effects| &effects.changes);
        let reveals = step.effects(scenario).flat_map(|effects| &effects.reveals);
        let is_read = |card: &CardId| self.cards.binary_search(card).is_ok();
        Consequences {
            changes: changes.copied().filter(counts).collect(),
            reveals: reveals.copied().filter(is_read).collect(),
            closure: step.closure(scenario),
        }
    }

    /// Adds one action, or one for each outcome, for each group of choices that differ in nothing
    /// that matters.
    fn add_choices(&mut self, scenario: &Scenario) {
        let mut alike: IndexMap<_, Vec<(&Choice, Vec<Move>)>> = IndexMap::new();
        for (id, choice) in scenario.choices.iter_enumerated() {
            let (moves, once) = (moves_of(id, choice), choice.written.once);
            let consequences = |&step: &Move| self.consequences(scenario, step, once);
            let results = moves.iter().map(consequences).collect_vec();
            let zone = choice.at.map(|at| self.zone_of[at]);
            let is_roll = !choice.outcomes.is_empty();
            let terms = (&choice.requires, &choice.costs);
            let dice = (bands_of(choice, &moves), choice.rolled_with().collect_vec());
            let key = (zone, results, once, dice, terms, is_roll);
            alike.entry(key).or_default().push((choice, moves));
        }
        for ((zone, results, once, (bands, _), ..), members) in alike {
            let is_counted = once && can_run_out(scenario, members[0].0, &results, members.len());
            let counter = is_counted.then_some(self.counters.len());
            self.counters.extend(is_counted.then_some(members.len()));
            let family = self.actions.len();
            for band in bands {
                let can_happen = |(_, odds): &(usize, Option<f64>)| *odds != Some(0.0);
                let odds = band.odds.iter().map(|odds| odds.map(f64::from_bits));
                let possible = odds.enumerate().filter(can_happen).collect_vec();
                let siblings = self.next_actions(possible.len());
                self.actions
                    .extend(possible.into_iter().map(|(nth, odds)| Action {
                        moves: members.iter().map(|(_, moves)| moves[nth]).collect(),
                        zone,
                        arrives: None,
                        counter,
                        is_repeatable: !once,
                        siblings: siblings.clone(),
                        family,
                        modifiers: band.modifiers.clone(),
                        odds,
                    }));
            }
        }
    }

    /// The numbers that the next `count` actions will have.
    fn next_actions(&self, count: usize) -> Range<u32> {
        self.actions.len() as u32..(self.actions.len() + count) as u32
    }

    /// Adds an action for each path that is one-way or has a cost, and a gate for any other between
    /// two zones.
    fn add_paths(&mut self, scenario: &Scenario) {
        for (id, path) in scenario.connections.iter_enumerated() {
            let (from, to) = (self.zone_of[path.from], self.zone_of[path.to]);
            let directions = [(false, from, to), (true, to, from)];
            let count = if path.written.one_way { 1 } else { 2 };
            for &(backwards, from, to) in &directions[..count] {
                if path.written.one_way || !path.costs.is_empty() {
                    let moves = vec![Move::Travel {
                        path: id,
                        backwards,
                    }];
                    self.actions.push(Action {
                        moves,
                        zone: Some(from),
                        arrives: Some(to),
                        counter: None,
                        is_repeatable: true,
                        siblings: self.next_actions(1),
                        family: self.actions.len(),
                        modifiers: None,
                        odds: Some(1.0),
                    });
                } else if from != to {
                    self.gates[from].push((id, to));
                }
            }
        }
    }
}
