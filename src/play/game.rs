//! The one definition of a move. `docs/guide/rules-of-play.md` says the same in words.

use crate::model::{
    CardId, Change, ChoiceId, Condition, ConnectionId, Cost, Effects, EndingId, EventId, Holding,
    List, Outcome, Scenario, Start, Values,
};

/// The values on the state sheet, the events that have fired, and the cards that players hold.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    pub values: Values,
    pub fired: List<EventId, bool>,
    /// This is empty in a game whose rules never ask for a card.
    pub held: List<CardId, bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// A choice that has no roll.
    Choose(ChoiceId),
    /// A choice, and which outcome of its roll comes up.
    Roll(ChoiceId, usize),
    /// A walk along a path that is one-way or has a cost. Other walking is not a move.
    Travel { path: ConnectionId, backwards: bool },
}

/// What a move does to the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MoveResult {
    GoesOn,
    Ends(EndingId),
    /// The move has a closure, but its ending's condition does not hold.
    FailsToClose,
    /// A closure failed after a roll, which cannot be taken back, so the game is lost.
    Loses,
}

impl Move {
    pub(crate) fn choice(self) -> Option<ChoiceId> {
        match self {
            Move::Choose(id) | Move::Roll(id, _) => Some(id),
            Move::Travel { .. } => None,
        }
    }

    pub(crate) fn is_roll(self) -> bool {
        matches!(self, Move::Roll(..))
    }

    pub(crate) fn outcome(self, scenario: &Scenario) -> Option<&Outcome> {
        if let Move::Roll(id, nth) = self {
            Some(&scenario.choices[id].outcomes[nth])
        } else {
            None
        }
    }

    /// The choice's own effects, and then its outcome's.
    pub(crate) fn effects(self, scenario: &Scenario) -> impl Iterator<Item = &Effects> {
        let of_choice = self.choice().map(|id| &scenario.choices[id].effects);
        of_choice
            .into_iter()
            .chain(self.outcome(scenario).map(|outcome| &outcome.effects))
    }

    /// The outcome's closure, or else the choice's.
    pub(crate) fn closure(self, scenario: &Scenario) -> Option<EndingId> {
        self.outcome(scenario)
            .and_then(|outcome| outcome.closure)
            .or(scenario.choices[self.choice()?].closure)
    }

    /// The condition and the costs of the move.
    fn terms(self, scenario: &Scenario) -> (&Condition, &[Cost]) {
        match self {
            Move::Choose(id) | Move::Roll(id, _) => {
                (&scenario.choices[id].requires, &scenario.choices[id].costs)
            }
            Move::Travel { path, .. } => (
                &scenario.connections[path].requires,
                &scenario.connections[path].costs,
            ),
        }
    }
}

impl State {
    /// The state before the first move. Without `follows_cards`, `held` stays empty.
    pub(crate) fn begin(scenario: &Scenario, start: &Start, follows_cards: bool) -> Self {
        let mut state = Self {
            values: start.values.clone(),
            fired: vec![false; scenario.events.len()].into(),
            held: vec![
                false;
                if follows_cards {
                    scenario.cards.len()
                } else {
                    0
                }
            ]
            .into(),
        };
        state.reveal(&start.held);
        state.settle(scenario);
        state
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.values.copy_from_slice(&other.values);
        self.fired.copy_from_slice(&other.fired);
        self.held.copy_from_slice(&other.held);
    }

    pub(crate) fn meets(&self, scenario: &Scenario, condition: &Condition) -> bool {
        let is_met = |part: &Condition| self.meets(scenario, part);
        match condition {
            Condition::Always => true,
            Condition::Test(id, test) => test.passes(self.values[*id]),
            Condition::Has(holding) => self.has(scenario, *holding),
            Condition::Not(inner) => !is_met(inner),
            Condition::All(parts) => parts.iter().all(is_met),
            Condition::Any(parts) => parts.iter().any(is_met),
            Condition::Several(least, parts) => {
                parts.iter().filter(|part| is_met(part)).count() >= *least
            }
        }
    }

    pub(crate) fn has(&self, scenario: &Scenario, holding: Holding) -> bool {
        match holding {
            Holding::Card(card) => self.held[card],
            Holding::Conclusion(id) => {
                let conclusion = &scenario.conclusions[id];
                conclusion
                    .cards
                    .iter()
                    .filter(|&&card| self.held[card])
                    .count()
                    >= conclusion.needs
            }
        }
    }

    /// Whether a move's condition holds and its costs can be paid. The party must be in the right
    /// place.
    pub(crate) fn allows(&self, scenario: &Scenario, step: Move) -> bool {
        let (requires, costs) = step.terms(scenario);
        costs
            .iter()
            .all(|cost| self.values[cost.of] - cost.amount >= scenario.state[cost.of].min)
            && self.meets(scenario, requires)
    }

    /// Makes a move that is allowed: pay, apply the effects, settle events, and close.
    pub(crate) fn make(&mut self, scenario: &Scenario, step: Move) -> MoveResult {
        for cost in step.terms(scenario).1 {
            self.values[cost.of] -= cost.amount;
        }
        step.effects(scenario)
            .for_each(|effects| self.apply(scenario, effects));
        self.settle(scenario);
        match step.closure(scenario) {
            None => MoveResult::GoesOn,
            Some(ending) if self.meets(scenario, &scenario.endings[ending].requires) => {
                MoveResult::Ends(ending)
            }
            Some(_) if step.is_roll() => MoveResult::Loses,
            Some(_) => MoveResult::FailsToClose,
        }
    }

    fn reveal(&mut self, cards: &[CardId]) {
        if !self.held.is_empty() {
            cards.iter().for_each(|&card| self.held[card] = true);
        }
    }

    fn apply(&mut self, scenario: &Scenario, effects: &Effects) {
        for &change in &effects.changes {
            let value = match change {
                Change::Set { to, .. } => to,
                Change::Add { of, by } => self.values[of] + by,
            };
            let entry = &scenario.state[change.of()];
            self.values[change.of()] = value.clamp(entry.min, entry.max);
        }
        self.reveal(&effects.reveals);
    }

    /// Fires each event whose trigger holds, once and in order, until none is left.
    fn settle(&mut self, scenario: &Scenario) {
        let events = &scenario.events;
        while let Some(id) = events
            .keys()
            .find(|&id| !self.fired[id] && self.meets(scenario, &events[id].trigger))
        {
            self.fired[id] = true;
            self.apply(scenario, &events[id].effects);
        }
    }
}
