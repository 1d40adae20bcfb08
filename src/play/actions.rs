//! Boils a scenario down to the moves and the state that can make a difference.

use indexmap::IndexMap;
use pathfinding::prelude::bfs_reach;

use super::game::Move;
use crate::model::{Change, Choice, ChoiceId, Condition, PathId, Rules, StateId};

/// Moves that play alike. The search makes the first on behalf of all.
pub(super) struct Action {
    pub moves: Vec<Move>,
    /// `None` at any place.
    pub zone: Option<usize>,
    /// The zone that travel leads to.
    pub arrives: Option<usize>,
    /// The slot that counts its uses, where each move can be made only once and that could matter.
    pub counter: Option<usize>,
    pub is_repeatable: bool,
}

pub(super) struct Board {
    /// Locations joined by paths that are always free and open both ways form one zone.
    pub zone_of: Vec<usize>,
    pub zones: usize,
    /// From each zone, the free two-way paths that have a condition, and where they lead.
    pub gates: Vec<Vec<(PathId, usize)>>,
    pub actions: Vec<Action>,
    /// The uses that each counter allows.
    pub counters: Vec<usize>,
    /// The state entries that the search has to remember.
    pub matters: Vec<bool>,
}

fn zones(rules: &Rules) -> (Vec<usize>, usize) {
    let mut neighbours = vec![Vec::new(); rules.locations.max(1)];
    for path in
        rules.paths.iter().filter(|path| path.requires == Condition::Always && path.spend.is_empty() && !path.one_way)
    {
        neighbours[path.from.0].push(path.to.0);
        neighbours[path.to.0].push(path.from.0);
    }
    let (mut zone_of, mut zones) = (vec![usize::MAX; neighbours.len()], 0);
    for location in 0..neighbours.len() {
        if zone_of[location] == usize::MAX {
            bfs_reach(location, |&at| neighbours[at].iter().copied()).for_each(|at| zone_of[at] = zones);
            zones += 1;
        }
    }
    (zone_of, zones)
}

/// Whether running out of `copies` once-only choices like this one could ever stop the party.
fn can_run_out(rules: &Rules, choice: &Choice, changes: &[(StateId, Change)], copies: usize) -> bool {
    let others = |id: StateId| {
        rules
            .effects()
            .flat_map(|effects| &effects.changes)
            .filter(move |(changed, _)| *changed == id)
            .map(|(_, change)| *change)
    };
    let stays_done = |&(id, change): &(StateId, Change)| {
        matches!(change, Change::Set(_))
            && others(id).all(|other| other == change)
            && rules.costs().all(|(spent, _)| *spent != id)
    };
    let is_exhausted_first = |&(id, cost): &(StateId, i32)| {
        let entry = rules.state[id.0];
        others(id).all(|other| matches!(other, Change::Add(..=0)))
            && ((entry.max - entry.min) / cost) as usize <= copies
    };
    let repeats_for_nothing = choice.spend.is_empty() && changes.iter().all(stays_done);
    choice.closure.is_none() && !repeats_for_nothing && !choice.spend.iter().any(is_exhausted_first)
}

impl Board {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut matters = rules.entries_read();
        if let Some(clock) = rules.first_clock() {
            matters[clock.0] = true;
        }
        let (zone_of, zones) = zones(rules);
        let mut alike: IndexMap<_, Vec<usize>> = IndexMap::new();
        for (index, choice) in rules.choices.iter().enumerate() {
            // Gains are kept apart even where nothing reads them, to be found in free loops.
            let counts = |(id, change): &(StateId, Change)| {
                matters[id.0] || (!choice.once && matches!(change, Change::Add(1..)))
            };
            let changes: Vec<_> = choice.effects.changes.iter().copied().filter(counts).collect();
            let zone = choice.at.map(|at| zone_of[at.0]);
            alike
                .entry((zone, &choice.requires, &choice.spend, changes, choice.closure, choice.once))
                .or_default()
                .push(index);
        }
        let (mut actions, mut counters) = (Vec::new(), Vec::new());
        for ((zone, _, _, changes, _, once), members) in alike {
            let counter = (once && can_run_out(rules, &rules.choices[members[0]], &changes, members.len()))
                .then_some(counters.len());
            counters.extend(counter.map(|_| members.len()));
            let moves = members.into_iter().map(|index| Move::Choose(ChoiceId(index))).collect();
            actions.push(Action { moves, zone, arrives: None, counter, is_repeatable: !once });
        }
        let mut gates = vec![Vec::new(); zones];
        for (index, path) in rules.paths.iter().enumerate() {
            let (from, to) = (zone_of[path.from.0], zone_of[path.to.0]);
            for (backwards, from, to) in
                [(false, from, to), (true, to, from)].into_iter().take(if path.one_way { 1 } else { 2 })
            {
                if path.one_way || !path.spend.is_empty() {
                    let moves = vec![Move::Travel { path: PathId(index), backwards }];
                    actions.push(Action {
                        moves,
                        zone: Some(from),
                        arrives: Some(to),
                        counter: None,
                        is_repeatable: true,
                    });
                } else if from != to {
                    gates[from].push((PathId(index), to));
                }
            }
        }
        Self { zone_of, zones, gates, actions, counters, matters }
    }
}
