//! The search against a deliberately naive one, on seeded random scenarios.
//!
//! This walks from place to place, keeps every value and every once-only choice, and shares no code with gmpress.

use std::collections::{BTreeSet, HashSet, VecDeque};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::*;

const LABELS: [&str; 6] = ["Hours", "Salt", "Salt and oil", "Door", "Door barred", "Unread"];
const MAXIMA: [i32; 6] = [5, 2, 3, 1, 1, 1];
const NUMBERS: usize = 3;

/// Any of some groups of tests, each an entry with its lowest and highest passing value.
type Condition = Vec<Vec<(usize, i32, i32)>>;

#[derive(Default)]
struct Rule {
    requires: Condition,
    spend: Option<(usize, i32)>,
    set: Option<(usize, i32)>,
    add: Option<(usize, i32)>,
    /// A choice's place, or a path's two ends.
    at: Option<usize>,
    to: usize,
    closure: Option<usize>,
    once_or_one_way: bool,
}

struct Game {
    start: [i32; 6],
    places: usize,
    choices: Vec<Rule>,
    paths: Vec<Rule>,
    events: Vec<Rule>,
    endings: Vec<Condition>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    at: usize,
    values: [i32; 6],
    fired: u32,
    used: u32,
    ended: Option<usize>,
}

fn condition(random: &mut Rng, chance: f32) -> Condition {
    let test = |random: &mut Rng| {
        let entry = random.usize(..5);
        let value = random.i32(0..=MAXIMA[entry]);
        if entry >= NUMBERS {
            (entry, value, value)
        } else if random.bool() {
            (entry, value, 99)
        } else {
            (entry, 0, value)
        }
    };
    let groups = if random.f32() < chance { 1 + usize::from(random.f32() < 0.2) } else { 0 };
    (0..groups).map(|_| (0..random.usize(1..3)).map(|_| test(random)).collect()).collect()
}

fn holds(condition: &Condition, values: &[i32; 6]) -> bool {
    condition.is_empty()
        || condition.iter().any(|group| group.iter().all(|&(entry, low, high)| (low..=high).contains(&values[entry])))
}

impl Game {
    fn random(random: &mut Rng) -> Self {
        let places = random.usize(1..5);
        let rule = |random: &mut Rng, conditional: f32, costly: f32| Rule {
            requires: condition(random, conditional),
            spend: (random.f32() < costly)
                .then(|| (random.usize(..NUMBERS).min(random.usize(..NUMBERS)), random.i32(1..3))),
            set: (random.f32() < 0.6).then(|| (random.usize(2..6), random.i32(0..2))),
            add: (random.f32() < 0.3).then(|| (random.usize(..NUMBERS), random.i32(-1..3))),
            at: Some(random.usize(..places)),
            to: random.usize(..places),
            closure: (random.f32() < 0.3).then(|| random.usize(..3)),
            once_or_one_way: random.f32() < 0.3,
        };
        let mut choices: Vec<Rule> = (0..random.usize(3..8)).map(|_| rule(random, 0.5, 0.7)).collect();
        choices[0].at = None;
        // Twins, which the search plays as one.
        choices.push(Rule { requires: choices[1].requires.clone(), ..choices[1] });
        choices.sort_by_key(|choice| choice.at.unwrap_or(usize::MAX));
        Self {
            start: MAXIMA.map(|max| random.i32(0..=max).max(random.i32(0..=max))),
            paths: (0..places + 1).map(|_| Rule { set: None, add: None, ..rule(random, 0.5, 0.2) }).collect(),
            events: (0..random.usize(..3)).map(|_| rule(random, 1.0, 0.0)).collect(),
            endings: (0..3).map(|_| condition(random, 0.7)).collect(),
            places,
            choices,
        }
    }

    fn source(&self) -> Value {
        let value = |entry: usize, value: i32| if entry < NUMBERS { json!(value) } else { json!(value == 1) };
        let pair = |pair: Option<(usize, i32)>| {
            pair.map_or(json!({}), |(entry, amount)| json!({ LABELS[entry]: value(entry, amount) }))
        };
        let test = |&(entry, low, high): &(usize, i32, i32)| match high {
            _ if entry >= NUMBERS => format!("{} is {}", LABELS[entry], low == 1),
            99 => format!("{} at least {low}", LABELS[entry]),
            _ => format!("not {} at least {}", LABELS[entry], high + 1),
        };
        let words = |condition: &Condition| {
            let groups: Vec<String> =
                condition.iter().map(|group| group.iter().map(test).collect::<Vec<_>>().join(" and ")).collect();
            if groups.is_empty() { "Available".to_owned() } else { groups.join(" or ") }
        };
        let choices = |at: Option<usize>| -> Vec<Value> {
            let here = self.choices.iter().enumerate().filter(|(_, choice)| choice.at == at);
            here.map(|(n, c)| json!({ "title": format!("C{n}"), "requires": words(&c.requires), "spend": pair(c.spend), "set": pair(c.set), "add": pair(c.add), "once": c.once_or_one_way, "closure": c.closure.map_or(String::new(), |e| format!("E{e}")) })).collect()
        };
        let entry = |n: usize| match n {
            ..NUMBERS => {
                json!({ "label": LABELS[n], "kind": if n == 0 { "clock" } else { "resource" }, "start": self.start[n], "max": MAXIMA[n] })
            }
            _ => json!({ "label": LABELS[n], "start": self.start[n] == 1 }),
        };
        json!({
            "state": (0..6).map(entry).collect::<Vec<_>>(),
            "locations": (0..self.places).map(|n| json!({ "name": format!("P{n}"), "choices": choices(Some(n)) })).collect::<Vec<_>>(),
            "anywhere": choices(None),
            "connections": self.paths.iter().map(|p| json!({ "from": format!("P{}", p.at.unwrap()), "to": format!("P{}", p.to), "requires": words(&p.requires), "spend": pair(p.spend), "one_way": p.once_or_one_way })).collect::<Vec<_>>(),
            "events": self.events.iter().enumerate().map(|(n, e)| json!({ "title": format!("V{n}"), "trigger": words(&e.requires), "set": pair(e.set), "add": pair(e.add) })).collect::<Vec<_>>(),
            "endings": self.endings.iter().enumerate().map(|(n, e)| json!({ "title": format!("E{n}"), "requires": words(e) })).collect::<Vec<_>>(),
        })
    }

    fn play(&self, rule: &Rule, state: &State) -> Option<State> {
        let mut next = state.clone();
        if !holds(&rule.requires, &state.values) || rule.spend.is_some_and(|(entry, cost)| state.values[entry] < cost) {
            return None;
        }
        rule.spend.into_iter().for_each(|(entry, cost)| next.values[entry] -= cost);
        let mut doing = Some(rule);
        while let Some(rule) = doing {
            rule.set.into_iter().for_each(|(entry, to)| next.values[entry] = to);
            rule.add
                .into_iter()
                .for_each(|(entry, by)| next.values[entry] = (next.values[entry] + by).clamp(0, MAXIMA[entry]));
            let due = (0..self.events.len())
                .find(|n| next.fired >> n & 1 == 0 && holds(&self.events[*n].requires, &next.values));
            next.fired |= due.map_or(0, |n| 1 << n);
            doing = due.map(|n| &self.events[n]);
        }
        Some(next)
    }

    /// Every state with the fewest choices that reach it, and the choices taken. With `script`, only those choices, in order.
    fn explore(&self, start: [i32; 6], script: Option<&[usize]>) -> (Vec<(State, usize)>, BTreeSet<usize>) {
        let first =
            self.play(&Rule::default(), &State { at: 0, values: start, fired: 0, used: 0, ended: None }).unwrap();
        let (mut queue, mut seen, mut reached, mut taken) =
            (VecDeque::from([(first, 0)]), HashSet::new(), Vec::new(), BTreeSet::new());
        while let Some((state, count)) = queue.pop_front() {
            if !seen.insert((state.clone(), script.map(|_| count))) {
                continue;
            }
            reached.push((state.clone(), count));
            for path in self.paths.iter().filter(|_| state.ended.is_none()) {
                for (from, to) in [(path.at.unwrap(), path.to), (path.to, path.at.unwrap())]
                    .into_iter()
                    .take(2 - usize::from(path.once_or_one_way))
                {
                    self.play(path, &state)
                        .into_iter()
                        .filter(|_| from == state.at)
                        .for_each(|next| queue.push_front((State { at: to, ..next }, count)));
                }
            }
            for (n, choice) in self
                .choices
                .iter()
                .enumerate()
                .filter(|(n, _)| state.ended.is_none() && script.is_none_or(|script| script.get(count) == Some(n)))
            {
                let is_open = choice.at.is_none_or(|at| at == state.at) && state.used >> n & 1 == 0;
                if let Some(next) = self
                    .play(choice, &state)
                    .filter(|next| is_open && choice.closure.is_none_or(|e| holds(&self.endings[e], &next.values)))
                {
                    taken.insert(n);
                    queue.push_back((
                        State {
                            used: next.used | u32::from(choice.once_or_one_way) << n,
                            ended: choice.closure,
                            ..next
                        },
                        count + 1,
                    ));
                }
            }
        }
        (reached, taken)
    }

    fn ends(&self, state: &State, ending: usize) -> bool {
        let is_open = self.choices.iter().all(|choice| choice.closure != Some(ending));
        state.ended.map_or(is_open && holds(&self.endings[ending], &state.values), |ended| ended == ending)
    }
}

#[test]
fn the_search_agrees_with_a_naive_one_and_its_routes_replay() {
    let (desk, mut routes_seen) = (Desk::new(), 0);
    for seed in 0..rounds(150) {
        let game = Game::random(&mut Rng::with_seed(seed));
        desk.write("game.json", game.source().to_string());
        let found = desk.ok(&["routes", "game.json", "--format", "json"]).json();
        let (states, taken) = game.explore(game.start, None);
        let never: Vec<String> =
            (0..game.choices.len()).filter(|n| !taken.contains(n)).map(|n| format!("C{n}")).collect();
        assert_eq!(found["never_taken"], json!(never), "seed {seed}");
        let from_clock: Vec<_> = (0..=MAXIMA[0])
            .map(|clock| game.explore(std::array::from_fn(|n| if n == 0 { clock } else { game.start[n] }), None).0)
            .collect();
        for (ending, found) in found["endings"].as_array().unwrap().iter().enumerate() {
            let best = states
                .iter()
                .filter(|(state, _)| game.ends(state, ending))
                .map(|(state, count)| (-state.values[0], *count))
                .min();
            let least = from_clock.iter().position(|states| states.iter().any(|(state, _)| game.ends(state, ending)));
            assert_eq!(
                (&found["reachable"], &found["least_clock"]),
                (&json!(best.is_some()), &json!(least)),
                "seed {seed}, ending {ending}"
            );
            let Some((clock, count)) = best else { continue };
            let script: Vec<usize> = found["steps"]
                .as_array()
                .unwrap()
                .iter()
                .map(|step| step.as_str().unwrap()[1..].parse().unwrap())
                .collect();
            let last = LABELS.map(|label| {
                found["final"][label].as_i64().map_or(i32::from(found["final"][label] == true), |value| value as i32)
            });
            assert_eq!((last[0], script.len()), (-clock, count), "seed {seed}, ending {ending}");
            let replayed = game.explore(game.start, Some(&script)).0;
            assert!(
                replayed
                    .iter()
                    .any(|(state, steps)| *steps == count && state.values == last && game.ends(state, ending)),
                "seed {seed}, ending {ending}"
            );
            routes_seen += usize::from(count > 1);
        }
    }
    assert!(routes_seen > 20, "the random games are too easy to test anything");
}
