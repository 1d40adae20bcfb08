//! Finds rounds of choices that can be repeated to gain something and lose nothing.

use super::FreeLoop;
use super::game::Move;
use super::graph::Node;
use super::walk::Walk;
use crate::model::{Change, Rules, StateId};

/// The most steps in a loop that is looked for.
const LONGEST: usize = 6;
/// Positions from which each gaining action is traced back, and loops of it that are played out.
const TRACES: usize = 5000;
const TRIALS: usize = 40;

fn is_worth_having(rules: &Rules, id: StateId) -> bool {
    rules.state[id.0].kind.is_number() && !rules.rises(id)
}

fn raises(rules: &Rules, step: Move) -> bool {
    let changes = step.choice().into_iter().flat_map(|id| &rules.choices[id.0].effects.changes);
    changes
        .into_iter()
        .any(|&(id, change)| matches!(change, Change::Add(1..) | Change::Set(1..)) && is_worth_having(rules, id))
}

/// Whether `after` has all that `before` has, and differs only by having more.
fn has_no_less(rules: &Rules, before: &[i32], after: &[i32]) -> bool {
    before
        .iter()
        .zip(after)
        .enumerate()
        .all(|(index, (before, after))| after == before || (after > before && is_worth_having(rules, StateId(index))))
}

pub(super) fn find(walk: &Walk) -> Vec<FreeLoop> {
    let (graph, rules) = (walk.graph, walk.graph.rules);
    let mut budgets: Vec<(usize, usize)> = graph
        .board
        .actions
        .iter()
        .map(|action| if action.is_repeatable && raises(rules, action.moves[0]) { (TRACES, TRIALS) } else { (0, 0) })
        .collect();
    let mut loops: Vec<FreeLoop> = Vec::new();
    if budgets.iter().all(|&(traces, _)| traces == 0) {
        return loops;
    }
    let (mut before, mut after) = (graph.blank(), graph.blank());
    for &node in &walk.order {
        for (to, action) in graph.edges(node).iter().filter_map(|edge| Some((edge.target()?, edge.action))) {
            let (traces, trials) = &mut budgets[action as usize];
            if *traces == 0 || *trials == 0 {
                continue;
            }
            *traces -= 1;
            graph.load(to, &mut after);
            let mut round = Vec::new();
            for (origin, step) in std::iter::once((node, action)).chain(walk.back_from(node)).take(LONGEST) {
                round.insert(0, step);
                graph.load(origin, &mut before);
                if graph.place(origin) == graph.place(to) && has_no_less(rules, &before.values, &after.values) {
                    *trials = trials.saturating_sub(1);
                    if let Some(found) = play_out(walk, origin, &round) {
                        *trials = 0;
                        loops.extend(Some(found).filter(|found| loops.iter().all(|known| known.gains != found.gains)));
                        break;
                    }
                }
            }
        }
    }
    loops
}

/// A round is a loop if it gains something, and can at once be played again.
fn play_out(walk: &Walk, origin: Node, round: &[u32]) -> Option<FreeLoop> {
    let rules = walk.graph.rules;
    let lead = walk.route(origin, &[]);
    let once = walk.route(origin, round);
    let twice = walk.route(origin, &round.repeat(2));
    let gains = (0..rules.state.len())
        .map(StateId)
        .find(|&id| is_worth_having(rules, id) && once.last()[id.0] > lead.last()[id.0])?;
    let goes_on = twice.last()[gains.0] > once.last()[gains.0] || once.last()[gains.0] == rules.state[gains.0].max;
    let repeats = twice.steps.len() == lead.steps.len() + 2 * round.len() && goes_on;
    (repeats && has_no_less(rules, once.last(), twice.last())).then_some(FreeLoop {
        gains,
        starts_at: lead.steps.len(),
        route: once,
    })
}
