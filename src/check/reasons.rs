//! Why something can never happen, and how something does, in the author's words.

use itertools::Itertools;

use crate::condition::Test;
use crate::english;
use crate::model::{CardId, Change, ChoiceId, Condition, Costs, Document, EndingId, LocationId, StateId, Wording};
use crate::play::{Forfeit, Game, Move, Step};

pub(crate) struct Reasons<'a> {
    pub document: &'a Document,
    pub wording: Wording<'a>,
    pub game: &'a Game,
}

impl<'a> Reasons<'a> {
    pub(crate) fn new(document: &'a Document, game: &'a Game) -> Self {
        Self { document, wording: Wording::new(document), game }
    }

    /// A move's name: a choice's title, or the way that the party goes.
    pub(crate) fn title(&self, step: Move) -> String {
        match step {
            Move::Choose(id) => self.document.choice(id).title.text.clone(),
            Move::Travel { path, backwards } => {
                let path = &self.document.rules.paths[path.0];
                self.document.labels.fill(
                    "go_to",
                    &[&self.document.draft.locations[if backwards { path.from } else { path.to }.0].name],
                )
            }
        }
    }

    pub(crate) fn steps(&self, steps: &[Step]) -> String {
        let runs = steps.iter().map(|step| step.made).dedup_with_count();
        runs.map(|(count, step)| if count == 1 { self.title(step) } else { format!("{} ×{count}", self.title(step)) })
            .join(" → ")
    }

    /// "after A → B", or "from the start".
    pub(super) fn after(&self, steps: &[Step]) -> String {
        if steps.is_empty() { "from the start".to_owned() } else { format!("after {}", self.steps(steps)) }
    }

    pub(crate) fn forfeit(&self, forfeit: &Forfeit) -> String {
        let lost =
            english::listed(forfeit.lost.iter().map(|id| format!("“{}”", self.document.draft.endings[id.0].title)));
        let showing =
            self.document.rules.first_clock().map(|clock| {
                format!(", with {} still showing", self.wording.amount(clock, forfeit.route.last()[clock.0]))
            });
        format!("{} forfeits {lost}{}", self.steps(&forfeit.route.steps), showing.unwrap_or_default())
    }

    fn never_passes(&self, id: StateId, test: Test) -> Option<String> {
        let (lowest, highest) = self.game.ranges[id.0];
        let needs = self.wording.test(id, test);
        match test {
            Test::AtLeast(count) | Test::Equals(count) if count > highest => {
                Some(format!("it needs {}; there are never more than {highest}", self.wording.amount(id, count)))
            }
            Test::AtMost(count) | Test::Equals(count) if count < lowest => {
                Some(format!("it needs {needs}; there are never fewer than {lowest}"))
            }
            Test::Is(wanted) if !test.passes(lowest) && !test.passes(highest) => {
                let rules = &self.document.rules;
                let setter = rules
                    .choices
                    .iter()
                    .position(|choice| choice.effects.changes.contains(&(id, Change::Set(wanted.into()))));
                let why = match setter.map(ChoiceId).filter(|choice| !self.game.taken[choice.0]) {
                    Some(choice) => format!(
                        "which “{}” would bring about, but that is never taken",
                        self.document.choice(choice).title
                    ),
                    None => "which nothing ever brings about in time".to_owned(),
                };
                Some(format!("it needs “{}” to be {wanted}, {why}", self.document.draft.state[id.0].label))
            }
            _ => None,
        }
    }

    /// Why a condition and its costs are never met together.
    pub(crate) fn never_met(&self, condition: &Condition, costs: &Costs) -> String {
        let payable = costs.iter().map(|&(id, cost)| (id, Test::AtLeast(cost + self.document.rules.state[id.0].min)));
        let mut tests = condition.necessary_tests().map(|(id, test)| (*id, test)).chain(payable);
        tests.find_map(|(id, test)| self.never_passes(id, test)).unwrap_or_else(|| {
            let needs = condition.parts().into_iter().map(|part| self.wording.condition(part));
            let needs: Vec<String> =
                needs.chain(self.wording.costs(costs).into_iter().map(|cost| format!("{cost} to spend"))).collect();
            let when = if needs.len() > 1 { "no game has all of that at once" } else { "no game has that there" };
            format!("it needs {}, and {when}", english::listed(needs))
        })
    }

    pub(super) fn location(&self, id: LocationId) -> String {
        let rules = &self.document.rules;
        let way_in = rules.paths.iter().find_map(|path| {
            let from =
                if path.to == id { path.from } else { Some(path.to).filter(|_| path.from == id && !path.one_way)? };
            self.game.visited[from.0].then_some((from, path))
        });
        match way_in {
            Some((from, path)) => format!(
                "the way from “{}” is never open: {}",
                self.document.draft.locations[from.0].name,
                self.never_met(&path.requires, &path.spend)
            ),
            None => "no connection leads there from a place that the party can reach".to_owned(),
        }
    }

    pub(crate) fn choice(&self, id: ChoiceId) -> String {
        let choice = &self.document.rules.choices[id.0];
        match (choice.at.filter(|at| !self.game.visited[at.0]), choice.closure) {
            (Some(at), _) => format!("the party never reaches “{}”", self.document.draft.locations[at.0].name),
            (None, Some(ending)) if self.game.failed_closures.iter().any(|(failed, _)| *failed == id) => {
                format!(
                    "the ending's own condition ({}) never holds after it",
                    self.wording.condition(&self.document.rules.endings[ending.0].requires)
                )
            }
            _ => self.never_met(&choice.requires, &choice.spend),
        }
    }

    pub(super) fn card(&self, id: CardId) -> String {
        let (draft, rules) = (&self.document.draft, &self.document.rules);
        let choices =
            draft.choices().zip(&rules.choices).map(|((_, written), choice)| (&written.title, &choice.effects));
        let revealers = choices
            .chain(draft.events.iter().zip(&rules.events).map(|(written, event)| (&written.title, &event.effects)));
        let titles: Vec<String> = revealers
            .filter(|(_, effects)| effects.reveals.contains(&id))
            .map(|(title, _)| format!("“{title}”"))
            .collect();
        if titles.is_empty() {
            "only another variant starts with it".to_owned()
        } else {
            format!("it comes only from {}, which never happens", english::listed(titles))
        }
    }

    pub(crate) fn ending(&self, id: EndingId) -> String {
        let rules = &self.document.rules;
        let closers =
            (0..rules.choices.len()).map(ChoiceId).filter(|choice| rules.choices[choice.0].closure == Some(id));
        let mut reasons: Vec<String> = closers
            .take(3)
            .map(|choice| {
                format!("“{}” cannot close it, as {}", self.document.choice(choice).title, self.choice(choice))
            })
            .collect();
        if reasons.is_empty() {
            reasons.push(self.never_met(&rules.endings[id.0].requires, &Vec::new()));
        }
        if let Some((clock, least)) = rules.first_clock().zip(self.game.plans[id.0].least_clock) {
            reasons.push(format!("it could be reached from a start with {}", self.wording.amount(clock, least)));
        }
        reasons.join("; ")
    }
}
