//! Puts the search's findings into words: how something happens, or why it never can.

use itertools::Itertools;

use super::findings::{BadLuck, Chance, Extremes, Forfeit, Game, Outlook, Step};
use super::game::Move;
use crate::base::english;
use crate::format::condition::Test;
use crate::model::{
    CardId, Change, ChoiceId, Condition, Cost, Effects, EndingId, Holding, LocationId, Scenario,
    StateId, Wording, percent,
};

/// Describes the findings for one game, with the author's names for things.
pub(crate) struct Reasons<'a> {
    pub scenario: &'a Scenario,
    pub wording: Wording<'a>,
    pub game: &'a Game,
}

impl<'a> Reasons<'a> {
    pub(crate) fn new(scenario: &'a Scenario, game: &'a Game) -> Self {
        Self {
            scenario,
            wording: Wording::for_messages(scenario),
            game,
        }
    }

    /// A move's name: a choice's title, or the way that the party goes.
    pub(crate) fn title(&self, step: Move) -> String {
        match step {
            Move::Choose(id) | Move::Roll(id, _) => {
                self.scenario.choices[id].written.title.text.clone()
            }
            Move::Travel { path, backwards } => {
                let path = &self.scenario.connections[path];
                let goal = &self.scenario.locations[if backwards { path.from } else { path.to }];
                self.scenario.labels.fill("go_to", &[&goal.written.name])
            }
        }
    }

    /// The name of a roll's outcome.
    pub(crate) fn outcome(&self, step: Move) -> Option<String> {
        match step {
            Move::Roll(id, nth) => Some(self.scenario.outcome_title(id, nth)),
            _ => None,
        }
    }

    /// A move's name, with the outcome that it relies on.
    pub(crate) fn step(&self, step: Move) -> String {
        match self.outcome(step) {
            Some(outcome) => format!("{} ({outcome})", self.title(step)),
            None => self.title(step),
        }
    }

    /// Writes "A → B ×2 → C".
    pub(crate) fn steps(&self, steps: &[Step]) -> String {
        let runs = steps.iter().map(|step| step.made).dedup_with_count();
        let mut names = runs.map(|(count, step)| match count {
            1 => self.step(step),
            _ => format!("{} ×{count}", self.step(step)),
        });
        names.join(" → ")
    }

    /// Writes "after A → B", or "from the start".
    pub(crate) fn after(&self, steps: &[Step]) -> String {
        match steps {
            [] => "from the start".to_owned(),
            _ => format!("after {}", self.steps(steps)),
        }
    }

    pub(crate) fn chance(&self, chance: Chance) -> String {
        match chance.exact() {
            Some(chance) => percent(chance),
            None => self.scenario.labels.get("chance_unknown").to_owned(),
        }
    }

    pub(crate) fn bad_luck(&self, luck: &BadLuck) -> String {
        let steps = self.steps(&luck.route.steps);
        match luck.is_endless {
            true => self.scenario.labels.fill("bad_luck_endless", &[&steps]),
            false => steps,
        }
    }

    /// Says how the dice can beat the players, for a message.
    pub(crate) fn risk(&self, outlook: &Outlook) -> String {
        let mut parts = Vec::new();
        if let Some(chance) = outlook.chance.exact().map(percent) {
            parts.push(format!("its chance is {chance} with the best play"));
        }
        if let Some(luck) = &outlook.bad_luck {
            let fate = if luck.is_endless { "put off" } else { "lost" };
            parts.push(format!("it is {fate} by {}", self.bad_luck(luck)));
            if let Some(id) = luck.key_roll {
                let title = &self.scenario.choices[id].written.title;
                parts.push(format!("the roll that matters most is “{title}”"));
            }
        }
        parts.join("; ")
    }

    /// What the first clock shows at a point of no return.
    pub(crate) fn clock_at(&self, forfeit: &Forfeit) -> Option<String> {
        let clock = self.scenario.first_clock()?;
        Some(self.wording.reading(clock, forfeit.route.last()[clock]))
    }

    pub(crate) fn forfeit(&self, forfeit: &Forfeit) -> String {
        let quoted = |&id: &EndingId| format!("“{}”", self.scenario.endings[id].written.title);
        let lost = english::listed(forfeit.lost.iter().map(quoted));
        let steps = self.steps(&forfeit.route.steps);
        match self.clock_at(forfeit) {
            Some(amount) => format!("{steps} forfeits {lost}, with {amount} still showing"),
            None => format!("{steps} forfeits {lost}"),
        }
    }

    /// Says why a test never passes, if the range of its entry shows that.
    fn never_passes(&self, id: StateId, test: Test) -> Option<String> {
        let Extremes { lowest, highest } = self.game.ranges[id];
        match test {
            Test::AtLeast(count) | Test::Equals(count) if count > highest => Some(format!(
                "it needs {}; there are never more than {highest}",
                self.wording.amount(id, count)
            )),
            Test::AtMost(count) | Test::Equals(count) if count < lowest => Some(format!(
                "it needs {}; there are never fewer than {lowest}",
                self.wording.test(id, test)
            )),
            Test::Is(wanted) if !test.passes(lowest) && !test.passes(highest) => {
                let label = &self.scenario.state[id].written.label;
                let why = self.never_set(id, wanted.into());
                Some(format!("it needs “{label}” to be {wanted}, {why}"))
            }
            _ => None,
        }
    }

    /// Says why a flag is never set to a value.
    fn never_set(&self, of: StateId, to: i32) -> String {
        let (choices, change) = (&self.scenario.choices, Change::Set { of, to });
        let sets_it = |effects: &Effects| effects.changes.contains(&change);
        match choices.position(|choice| choice.all_effects().any(sets_it)) {
            Some(setter) if !self.game.taken[setter] => {
                let title = &choices[setter].written.title;
                format!("which “{title}” would bring about, but that is never taken")
            }
            _ => "which nothing ever brings about in time".to_owned(),
        }
    }

    /// Says why a card or a conclusion is never held, if `part` asks for such a one.
    fn never_held(&self, part: &Condition) -> Option<String> {
        match *part {
            Condition::Has(Holding::Card(id)) if !self.game.revealed[id] => Some(format!(
                "it needs the card “{}”, which no game reveals",
                self.scenario.cards[id].written.title
            )),
            Condition::Has(Holding::Conclusion(id))
                if self.game.conclusions[id].reachable == Some(false) =>
            {
                let title = &self.scenario.conclusions[id].written.title;
                Some(format!(
                    "it needs the conclusion “{title}”, and no game finds enough of its clues"
                ))
            }
            _ => None,
        }
    }

    /// Says why a condition and its costs are never met together.
    pub(crate) fn never_met(&self, condition: &Condition, costs: &[Cost]) -> String {
        let can_pay = costs.iter().map(|cost| {
            let least = cost.amount + self.scenario.state[cost.of].min;
            (&cost.of, Test::AtLeast(least))
        });
        let mut tests = condition.necessary_tests().chain(can_pay);
        let parts = condition.parts();
        let one_cause = tests
            .find_map(|(id, test)| self.never_passes(*id, test))
            .or_else(|| parts.iter().find_map(|part| self.never_held(part)));
        one_cause.unwrap_or_else(|| {
            let tests = parts.iter().map(|part| self.wording.condition(part));
            let costs = self.wording.costs(costs).into_iter();
            let costs = costs.map(|cost| format!("{cost} to spend"));
            let needs = tests.chain(costs).collect_vec();
            let when = match needs.len() {
                0 | 1 => "no game has that there",
                _ => "no game has all of that at once",
            };
            format!("it needs {}, and {when}", english::listed(needs))
        })
    }

    /// Says why the party never reaches a location.
    pub(crate) fn location(&self, id: LocationId) -> String {
        let scenario = self.scenario;
        for &path in &scenario.locations[id].connections {
            let path = &scenario.connections[path];
            let from = if path.to == id { path.from } else { path.to };
            if self.game.visited[from] && path.leads_from(from) == Some(id) {
                let name = &scenario.locations[from].written.name;
                let why = self.never_met(&path.requires, &path.costs);
                return format!("the way from “{name}” is never open: {why}");
            }
        }
        "no connection leads there from a place that the party can reach".to_owned()
    }

    /// Says why a choice is never taken.
    pub(crate) fn choice(&self, id: ChoiceId) -> String {
        let choice = &self.scenario.choices[id];
        match choice.at.filter(|&at| !self.game.visited[at]) {
            Some(at) => format!(
                "the party never reaches “{}”",
                self.scenario.locations[at].written.name
            ),
            None => self.never_met(&choice.requires, &choice.costs),
        }
    }

    /// Says why a choice never closes the game with an ending. A roll may be taken and still never
    /// have the outcome that does.
    fn never_closes(&self, id: ChoiceId, ending: EndingId) -> String {
        let scenario = self.scenario;
        let mut failed = self.game.failed_closures.iter().map(|failed| failed.made);
        if failed.any(|made| made.choice() == Some(id) && made.closure(scenario) == Some(ending)) {
            let condition = self.wording.condition(&scenario.endings[ending].requires);
            format!("the ending's own condition ({condition}) never holds after it")
        } else if self.game.taken[id] {
            "no outcome that can happen leads there".to_owned()
        } else {
            self.choice(id)
        }
    }

    /// Says why a card is never revealed.
    pub(crate) fn card(&self, id: CardId) -> String {
        let revealers = &self.scenario.cards[id].revealed_by;
        if revealers.is_empty() {
            return "only another variant starts with it".to_owned();
        }
        let titles = revealers.iter().map(|&by| self.scenario.title_of(by));
        let titles = english::listed(titles.map(|title| format!("“{title}”")));
        format!("it comes only from {titles}, which never happens")
    }

    /// Says why an ending is never reached.
    pub(crate) fn ending(&self, id: EndingId) -> String {
        let ending = &self.scenario.endings[id];
        let cannot_close = |&choice: &ChoiceId| {
            let title = &self.scenario.choices[choice].written.title;
            let why = self.never_closes(choice, id);
            format!("“{title}” cannot close it, as {why}")
        };
        let mut reasons: Vec<String> = ending.closed_by.iter().take(3).map(cannot_close).collect();
        if reasons.is_empty() {
            reasons.push(self.never_met(&ending.requires, &[]));
        }
        if let Some(clock) = self.scenario.first_clock()
            && let Some(latest) = self.game.plans[id].latest_start(self.scenario)
        {
            let amount = self.wording.reading(clock, latest);
            reasons.push(format!("it could be reached from a start with {amount}"));
        }
        reasons.join("; ")
    }
}
