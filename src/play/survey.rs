//! Runs the search for every variant and claim, and draws the conclusions.

use rustc_hash::FxHashSet;

use super::graph::{Graph, Node};
use super::packing::Place;
use super::prospects::Prospects;
use super::walk::Walk;
use super::{Forfeit, Game, Plan, Route, Survey, Verdict, loops};
use crate::model::{CardId, ChoiceId, Condition, EndingId, Rules};

/// Points of no return that are kept for one game.
const FORFEITS: usize = 300;

/// Searches at most `limit` states.
pub(crate) fn survey(rules: &Rules, limit: usize) -> Survey {
    let mut graph = Graph::new(rules, limit);
    let roots: Vec<Node> = rules.starts.iter().map(|start| graph.start(&start.values)).collect();
    let claim_roots: Vec<Node> = rules.claims.iter().map(|claim| graph.start(&claim.values)).collect();
    let mut clocks: Vec<Vec<(i32, Node)>> = vec![Vec::new(); roots.len()];
    for (start, clocks) in rules.starts.iter().zip(&mut clocks) {
        try_clocks(&mut graph, &start.values, false, clocks);
    }
    let mut prospects = Prospects::of(&graph);
    // Only an ending that is out of reach raises the question of a longer clock.
    let size = graph.len();
    for ((start, clocks), &root) in rules.starts.iter().zip(&mut clocks).zip(&roots) {
        if prospects.endings(root).count() < rules.endings.len() {
            try_clocks(&mut graph, &start.values, true, clocks);
        }
    }
    if graph.len() > size {
        drop(prospects);
        prospects = Prospects::of(&graph);
    }
    let games = rules.starts.iter().zip(roots).zip(&clocks).map(|((start, root), clocks)| {
        game(&Walk::new(&graph, root, &start.values), &prospects, &start.revealed, clocks)
    });
    let claims = rules.claims.iter().zip(claim_roots).map(|(claim, root)| {
        let walk = Walk::new(&graph, root, &claim.values);
        match walk.best_routes(&claim.with).swap_remove(claim.ending.0) {
            Some(route) => Verdict::Reached(route),
            None if prospects.is_certain(root) => Verdict::Unreachable(Box::new(game(&walk, &prospects, &[], &[]))),
            None => Verdict::Unknown,
        }
    });
    Survey { is_complete: !graph.is_stopped, states: graph.len(), games: games.collect(), claims: claims.collect() }
}

/// Adds starts that differ in the first clock alone: from its minimum up to this start, or from there to its maximum.
fn try_clocks(graph: &mut Graph, values: &[i32], above: bool, clocks: &mut Vec<(i32, Node)>) {
    let Some(clock) = graph.rules.first_clock() else { return };
    let entry = graph.rules.state[clock.0];
    let mut values = values.to_vec();
    for value in if above { values[clock.0] + 1..=entry.max } else { entry.min..=values[clock.0] } {
        if graph.is_stopped {
            break;
        }
        values[clock.0] = value;
        clocks.push((value, graph.start(&values)));
    }
}

fn game(walk: &Walk, prospects: &Prospects, held: &[CardId], clocks: &[(i32, Node)]) -> Game {
    let (graph, rules, root) = (walk.graph, walk.graph.rules, walk.order[0]);
    let actions = &graph.board.actions;
    let mut game = Game {
        is_complete: prospects.is_certain(root),
        plans: Vec::new(),
        taken: vec![false; rules.choices.len()],
        visited: Vec::new(),
        fired: vec![false; rules.events.len()],
        revealed: vec![false; rules.cards],
        ranges: vec![(i32::MAX, i32::MIN); rules.state.len()],
        stuck: None,
        failed_closures: Vec::new(),
        loops: loops::find(walk),
        forfeits: Vec::new(),
    };
    let words = prospects.bits(root).len();
    // The endings that some game still reaches after each action.
    let mut leads_to = vec![0u64; actions.len() * words];
    let (mut is_taken, mut has_failed) = (vec![false; actions.len()], vec![false; actions.len()]);
    let (mut regions, mut forfeits) = (FxHashSet::default(), FxHashSet::default());
    let mut state = graph.blank();
    let mut forfeit_key = Vec::new();
    for &node in &walk.order {
        graph.load(node, &mut state);
        game.fired.iter_mut().zip(&state.fired).for_each(|(ever, now)| *ever |= now);
        let Place::Region(region) = graph.place(node) else { continue };
        regions.insert(region);
        game.ranges
            .iter_mut()
            .zip(&state.values)
            .for_each(|(range, &value)| *range = (range.0.min(value), range.1.max(value)));
        let here = prospects.bits(node);
        if game.stuck.is_none() && here.iter().all(|&bits| bits == 0) {
            game.stuck = Some(walk.route(node, &[]));
        }
        for edge in graph.edges(node) {
            let action = edge.action as usize;
            let Some(to) = edge.target() else {
                if !std::mem::replace(&mut has_failed[action], true) {
                    let route = walk.route(node, &[edge.action]);
                    game.failed_closures
                        .extend(actions[action].moves.iter().filter_map(|step| Some((step.choice()?, route.clone()))));
                }
                continue;
            };
            is_taken[action] = true;
            let there = prospects.bits(to);
            leads_to[action * words..].iter_mut().zip(there).for_each(|(all, bits)| *all |= bits);
            if here != there
                && game.forfeits.len() < FORFEITS
                && prospects.is_certain(node)
                && matches!(graph.place(to), Place::Region(_))
            {
                forfeit_key.clear();
                forfeit_key
                    .extend(here.iter().zip(there).map(|(before, after)| before & !after).chain([action as u64]));
                if !forfeits.contains(&forfeit_key) {
                    forfeits.insert(forfeit_key.clone());
                    game.forfeits.push(forfeit(walk.route(node, &[edge.action]), rules, prospects, node, to));
                }
            }
        }
    }

    let choices_where = |test: &dyn Fn(usize) -> bool| {
        let mut choices: Vec<ChoiceId> = (0..actions.len())
            .filter(|&action| is_taken[action] && test(action))
            .flat_map(|action| &actions[action].moves)
            .filter_map(|step| step.choice())
            .collect();
        choices.sort_unstable();
        choices
    };
    let taken = choices_where(&|_| true);
    taken.iter().for_each(|choice| game.taken[choice.0] = true);
    let zones: FxHashSet<usize> = regions.into_iter().flat_map(|region| graph.regions.zones(region)).copied().collect();
    game.visited = graph.board.zone_of.iter().map(|zone| zones.contains(zone)).collect();
    let fired = rules.events.iter().zip(&game.fired).filter(|(_, fired)| **fired).map(|(event, _)| &event.effects);
    let reveals =
        taken.iter().map(|choice| &rules.choices[choice.0].effects).chain(fired).flat_map(|effects| &effects.reveals);
    reveals.chain(held).for_each(|card| game.revealed[card.0] = true);
    for (ending, best) in walk.best_routes(&Condition::Always).into_iter().enumerate() {
        let allows = |action: usize| leads_to[action * words + ending / 64] >> (ending % 64) & 1 == 1;
        let optional = |mut choices: Vec<ChoiceId>| {
            choices.retain(|choice| {
                rules.choices[choice.0].closure.is_none()
                    && best.as_ref().is_some_and(|route| route.choices().all(|own| own != *choice))
            });
            choices
        };
        let decides =
            |(_, node): &&(i32, Node)| prospects.reaches(*node, EndingId(ending)) || !prospects.is_certain(*node);
        game.plans.push(Plan {
            least_clock: clocks
                .iter()
                .find(decides)
                .filter(|(_, node)| prospects.reaches(*node, EndingId(ending)))
                .map(|(value, _)| *value),
            fits: optional(choices_where(&allows)),
            rules_out: optional(choices_where(&|action| game.is_complete && !allows(action))),
            best,
        });
    }
    game
}

fn forfeit(route: Route, rules: &Rules, prospects: &Prospects, from: Node, to: Node) -> Forfeit {
    let lost: Vec<EndingId> = prospects.endings(from).filter(|&ending| !prospects.reaches(to, ending)).collect();
    let is_planned = |ending: EndingId| !rules.endings[ending.0].is_open;
    let loses_every_plan = lost.iter().copied().any(is_planned) && !prospects.endings(to).any(is_planned);
    Forfeit { route, lost, loses_every_plan }
}
