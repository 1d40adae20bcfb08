//! Finds the shortest path from one start to every position that follows, and turns paths into
//! routes.

use std::collections::VecDeque;

use super::findings::{Route, Step};
use super::graph::{Graph, Position};
use super::reachability::endings_at;
use crate::model::{Condition, EndingId, List, Start};

/// One step through the graph.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: Position,
    pub action: u32,
    pub to: Position,
}

/// Plays some actions on the whole state, including the entries that the search leaves out. It
/// stops short at an action that is not allowed.
pub(super) fn replay(graph: &Graph, start: &Start, actions: &[u32]) -> Route {
    let (scenario, mut state) = (graph.scenario, graph.begin(start));
    let mut route = Route {
        first: state.values.clone(),
        steps: Vec::new(),
    };
    let mut uses = vec![0; graph.reduction.actions.len()];
    for &index in actions {
        let action = &graph.reduction.actions[index as usize];
        let uses = &mut uses[action.family];
        // Each use of a once-only action takes the next of the choices that it stands for.
        let unused = action
            .moves
            .get(if action.is_repeatable { 0 } else { *uses });
        let Some(&made) = unused.filter(|&&step| state.allows(scenario, step)) else {
            break;
        };
        *uses += 1;
        let before = state.fired.clone();
        state.make(scenario, made);
        route.steps.push(Step {
            made,
            values: state.values.clone(),
            fired: before
                .keys()
                .filter(|&id| state.fired[id] && !before[id])
                .collect(),
        });
    }
    route
}

/// The path with the fewest choices from one start to each position.
pub(super) struct ShortestPaths<'a> {
    pub graph: &'a Graph<'a>,
    start: &'a Start,
    /// The positions reached, by the fewest choices first.
    pub order: Vec<Position>,
    /// The position before each, and the action between them.
    came_by: Vec<Option<(Position, u32)>>,
}

impl<'a> ShortestPaths<'a> {
    /// Searches breadth first from `root`, which is the position of `start`.
    pub(super) fn new(graph: &'a Graph<'a>, root: Position, start: &'a Start) -> Self {
        let mut paths = Self {
            graph,
            start,
            order: Vec::new(),
            came_by: vec![None; graph.len()],
        };
        let mut choices = vec![u32::MAX; graph.len()];
        choices[root as usize] = 0;
        // Travel is not a choice, so what it reaches joins this round and not the next.
        let (mut this_round, mut next_round) = (VecDeque::from([root]), VecDeque::new());
        for count in 0.. {
            while let Some(position) = this_round.pop_front() {
                if choices[position as usize] < count {
                    continue;
                }
                paths.order.push(position);
                for (to, action) in graph.successors(position) {
                    let is_choice = graph.reduction.actions[action as usize].arrives.is_none();
                    if count + u32::from(is_choice) < choices[to as usize] {
                        choices[to as usize] = count + u32::from(is_choice);
                        paths.came_by[to as usize] = Some((position, action));
                        match is_choice {
                            true => next_round.push_back(to),
                            false => this_round.push_back(to),
                        }
                    }
                }
            }
            if next_round.is_empty() {
                break;
            }
            std::mem::swap(&mut this_round, &mut next_round);
        }
        paths
    }

    /// The hops that lead to `position`, with the last first.
    pub(super) fn back_from(&self, position: Position) -> impl Iterator<Item = Hop> {
        let hop_to = |to: Position| {
            let (from, action) = self.came_by[to as usize]?;
            Some(Hop { from, action, to })
        };
        std::iter::successors(hop_to(position), move |hop| hop_to(hop.from))
    }

    /// The hops that lead to `position`, in order.
    pub(super) fn hops(&self, position: Position) -> Vec<Hop> {
        let mut hops: Vec<Hop> = self.back_from(position).collect();
        hops.reverse();
        hops
    }

    /// The route to `position` and on through `more` actions.
    pub(super) fn route(&self, position: Position, more: &[u32]) -> Route {
        let mut actions: Vec<u32> = self.hops(position).iter().map(|hop| hop.action).collect();
        actions.extend(more);
        replay(self.graph, self.start, &actions)
    }

    /// For each ending, the last position of its best route: the one that leaves most of the first
    /// clock to run, and then has the fewest choices. `with` has to hold there.
    pub(super) fn best_ends(&self, with: &Condition) -> List<EndingId, Option<Position>> {
        let scenario = self.graph.scenario;
        let mut best: List<EndingId, Option<(i32, Position)>> =
            vec![None; scenario.endings.len()].into();
        let mut state = self.graph.blank();
        for &position in &self.order {
            self.graph.load(position, &mut state);
            let left = scenario.time_left(&state.values);
            for ending in endings_at(self.graph, position, &state) {
                if best[ending].is_none_or(|(most, _)| left > most) && state.meets(scenario, with) {
                    best[ending] = Some((left, position));
                }
            }
        }
        best.into_iter().map(|found| Some(found?.1)).collect()
    }
}
