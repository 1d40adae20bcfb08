//! The one definition of a move. `docs/rules-of-play.md` says the same in words.

use crate::model::{Change, ChoiceId, Condition, Costs, Effects, EndingId, PathId, Rules};

/// The values on the state sheet, and the events that have fired.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    pub values: Vec<i32>,
    pub fired: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Choose(ChoiceId),
    /// Along a path that is one-way or has a cost. Other walking is no move.
    Travel {
        path: PathId,
        backwards: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    GoesOn,
    Ends(EndingId),
    /// The move has a closure, but its ending's condition does not hold.
    FailsToClose,
}

pub(crate) fn holds(condition: &Condition, values: &[i32]) -> bool {
    match condition {
        Condition::Always => true,
        Condition::Test(id, test) => test.passes(values[id.0]),
        Condition::Not(inner) => !holds(inner, values),
        Condition::All(parts) => parts.iter().all(|part| holds(part, values)),
        Condition::Any(parts) => parts.iter().any(|part| holds(part, values)),
    }
}

impl Move {
    pub(crate) fn choice(self) -> Option<ChoiceId> {
        match self {
            Move::Choose(id) => Some(id),
            Move::Travel { .. } => None,
        }
    }

    fn terms(self, rules: &Rules) -> (&Condition, &Costs) {
        match self {
            Move::Choose(id) => (&rules.choices[id.0].requires, &rules.choices[id.0].spend),
            Move::Travel { path, .. } => (&rules.paths[path.0].requires, &rules.paths[path.0].spend),
        }
    }
}

impl State {
    /// The state before the first move.
    pub(crate) fn begin(rules: &Rules, values: &[i32]) -> Self {
        let mut state = Self { values: values.to_vec(), fired: vec![false; rules.events.len()] };
        state.settle(rules);
        state
    }

    /// Whether a move's condition holds and its costs can be paid. The party must be in the right place.
    pub(crate) fn allows(&self, rules: &Rules, step: Move) -> bool {
        let (requires, costs) = step.terms(rules);
        costs.iter().all(|&(id, cost)| self.values[id.0] - cost >= rules.state[id.0].min)
            && holds(requires, &self.values)
    }

    /// Makes a move that is allowed: pay, apply the effects, settle events, and close.
    pub(crate) fn make(&mut self, rules: &Rules, step: Move) -> Outcome {
        for &(id, cost) in step.terms(rules).1 {
            self.values[id.0] -= cost;
        }
        let choice = step.choice().map(|id| &rules.choices[id.0]);
        if let Some(choice) = choice {
            self.apply(rules, &choice.effects);
        }
        self.settle(rules);
        match choice.and_then(|choice| choice.closure) {
            None => Outcome::GoesOn,
            Some(ending) if holds(&rules.endings[ending.0].requires, &self.values) => Outcome::Ends(ending),
            Some(_) => Outcome::FailsToClose,
        }
    }

    fn apply(&mut self, rules: &Rules, effects: &Effects) {
        for &(id, change) in &effects.changes {
            let value = match change {
                Change::Set(to) => to,
                Change::Add(by) => self.values[id.0] + by,
            };
            self.values[id.0] = value.clamp(rules.state[id.0].min, rules.state[id.0].max);
        }
    }

    fn settle(&mut self, rules: &Rules) {
        while let Some(index) = (0..rules.events.len())
            .find(|&index| !self.fired[index] && holds(&rules.events[index].trigger, &self.values))
        {
            self.fired[index] = true;
            self.apply(rules, &rules.events[index].effects);
        }
    }
}
