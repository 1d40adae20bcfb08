//! The game in the GM's terms: every rule in words, with what it refers to.

use itertools::Itertools;
use serde::Serialize;

use super::rich::{Blocks, Setter};
use super::trackers::{Threshold, Tracker};
use crate::check::Reasons;
use crate::condition::Test;
use crate::model::{CardId, ChoiceId, Condition, Costs, Document, Effects, EndingId, LocationId, StateId, Wording};
use crate::play::{Game, Step, Survey};

/// Points of no return that the booklet has room for.
const TRAPS: usize = 4;

/// A document as it is played in one game: the standard one or a variant.
pub(crate) struct Table<'a> {
    pub document: &'a Document,
    pub survey: &'a Survey,
    pub game: usize,
    /// Each card's number and revision mark, as on paper.
    pub printed: &'a [(u32, String)],
    pub(super) wording: Wording<'a>,
}

/// Something named elsewhere in the booklet.
#[derive(Clone, Serialize)]
pub(crate) struct Mention {
    id: String,
    key: String,
    title: String,
}

/// A rule, always in the same order: needs, costs, changes, reveals.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Terms {
    pub needs: Vec<String>,
    pub unless: Vec<String>,
    pub costs: Vec<String>,
    changes: Vec<String>,
    reveals: Vec<Mention>,
    closes: Option<Mention>,
    once: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct Choice {
    id: String,
    title: String,
    at: Option<Mention>,
    ask: Blocks,
    terms: Terms,
    result: Blocks,
    gm: Blocks,
}

#[derive(Clone, Serialize)]
pub(crate) struct Route {
    from: Mention,
    to: Mention,
    label: String,
    terms: Terms,
    one_way: bool,
    secret: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct Location {
    pub id: String,
    pub key: String,
    pub title: String,
    pub level: u8,
    secret: bool,
    intro: Blocks,
    read_aloud: Blocks,
    gm: Blocks,
    choices: Vec<Choice>,
    exits: Vec<Route>,
}

/// An event or an ending.
#[derive(Serialize)]
pub(crate) struct Happening {
    id: String,
    title: String,
    terms: Terms,
    text: Blocks,
    next: Blocks,
    /// The choices that close with this ending. With none, the GM may call it.
    reached_by: Vec<Mention>,
}

#[derive(Serialize)]
pub(crate) struct Plan {
    ending: Mention,
    /// `None` where the search stopped before it could tell.
    reachable: Option<bool>,
    open: bool,
    steps: Vec<PlanStep>,
    left: Vec<String>,
    least_clock: Option<String>,
    slack: Option<String>,
    fits: Vec<String>,
    rules_out: Vec<String>,
}

#[derive(Serialize)]
struct PlanStep {
    title: String,
    key: String,
    clock: Option<i32>,
}

#[derive(Serialize)]
pub(crate) struct Trap {
    steps: String,
    lost: Vec<String>,
    showing: Option<String>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(document: &'a Document, survey: &'a Survey, game: usize, printed: &'a [(u32, String)]) -> Self {
        Self { document, survey, game, printed, wording: Wording::new(document) }
    }

    fn played(&self) -> Option<&'a Game> {
        self.survey.games.get(self.game)
    }

    /// The steps to print for an ending. An open one that needs the clock to have run down has none: it is
    /// what happens without a plan.
    fn steps_to(&self, id: EndingId) -> &[Step] {
        let (rules, ending) = (&self.document.rules, &self.document.rules.endings[id.0]);
        let is_late = |(tested, test): (&StateId, Test)| {
            Some(*tested) == rules.first_clock() && matches!(test, Test::AtMost(_) | Test::Equals(_))
        };
        if ending.is_open && ending.requires.necessary_tests().any(is_late) {
            return &[];
        }
        self.played().and_then(|game| game.plans[id.0].best.as_ref()).map_or(&[], |route| &route.steps)
    }

    pub(super) fn key(&self, id: LocationId) -> String {
        let key = &self.document.draft.locations[id.0].key;
        if key.is_empty() { (id.0 + 1).to_string() } else { key.text.clone() }
    }

    pub(super) fn place(&self, id: LocationId, setter: &Setter) -> Mention {
        Mention {
            id: format!("location-{}", id.0),
            key: self.key(id),
            title: setter.name(&self.document.draft.locations[id.0].name),
        }
    }

    pub(super) fn card(&self, id: CardId, setter: &Setter) -> Mention {
        Mention {
            id: format!("card-{}", id.0),
            key: self.printed[id.0].0.to_string(),
            title: setter.name(&self.document.draft.cards[id.0].title),
        }
    }

    fn ending(&self, id: EndingId, setter: &Setter) -> Mention {
        Mention {
            id: format!("ending-{}", id.0),
            key: String::new(),
            title: setter.name(&self.document.draft.endings[id.0].title),
        }
    }

    /// A choice's key is that of its location.
    pub(super) fn mention_choice(&self, id: ChoiceId, setter: &Setter) -> Mention {
        let key = self.document.rules.choices[id.0].at.map(|at| self.key(at)).unwrap_or_default();
        Mention { id: format!("choice-{}", id.0), key, title: setter.name(&self.document.choice(id).title) }
    }

    pub(super) fn mention_event(&self, index: usize, setter: &Setter) -> Mention {
        Mention {
            id: format!("event-{index}"),
            key: String::new(),
            title: setter.name(&self.document.draft.events[index].title),
        }
    }

    pub(super) fn terms(&self, requires: &Condition, costs: &Costs, effects: &Effects, setter: &Setter) -> Terms {
        let (needs, unless) = self.wording.needs_and_bars(requires);
        Terms {
            needs: setter.all(needs),
            unless: setter.all(unless),
            costs: setter.all(self.wording.costs(costs)),
            changes: setter.all(effects.changes.iter().map(|&change| self.wording.change(change))),
            reveals: effects.reveals.iter().map(|&card| self.card(card, setter)).collect(),
            ..Terms::default()
        }
    }

    /// The choices at one location, or with `None` those at any place.
    pub(super) fn choices(&self, at: Option<LocationId>, setter: &mut Setter) -> Vec<Choice> {
        let here = self.document.rules.choices.iter().enumerate().filter(|(_, choice)| choice.at == at);
        let choices = here.map(|(index, choice)| {
            let written = self.document.choice(ChoiceId(index));
            let terms = self.terms(&choice.requires, &choice.spend, &choice.effects, setter);
            Choice {
                id: format!("choice-{index}"),
                title: setter.name(&written.title),
                at: at.map(|at| self.place(at, setter)),
                terms: Terms {
                    closes: choice.closure.map(|ending| self.ending(ending, setter)),
                    once: choice.once,
                    ..terms
                },
                ask: setter.prose(&written.ask),
                result: setter.prose(&written.result),
                gm: setter.prose(&written.gm),
            }
        });
        choices.collect()
    }

    /// Every connection or, from one location, its exits.
    pub(super) fn routes(&self, from: Option<LocationId>, setter: &Setter) -> Vec<Route> {
        let routes =
            self.document.rules.paths.iter().zip(&self.document.draft.connections).filter_map(|(path, written)| {
                let (from, to) = match from {
                    Some(here) if here != path.from => {
                        Some((path.to, path.from)).filter(|_| here == path.to && !path.one_way)?
                    }
                    _ => (path.from, path.to),
                };
                let terms = self.terms(&path.requires, &path.spend, &Effects::default(), setter);
                Some(Route {
                    from: self.place(from, setter),
                    to: self.place(to, setter),
                    label: setter.name(&written.label),
                    terms,
                    one_way: path.one_way,
                    secret: written.secret,
                })
            });
        routes.collect()
    }

    pub(super) fn location(&self, id: LocationId, level: u8, setter: &mut Setter) -> Location {
        let written = &self.document.draft.locations[id.0];
        // Whatever a location holds stays in its column.
        setter.depth += 1;
        let location = Location {
            id: format!("location-{}", id.0),
            key: self.key(id),
            title: setter.name(&written.name),
            level,
            secret: written.secret,
            intro: setter.prose(&written.intro),
            read_aloud: setter.prose(&written.read_aloud),
            gm: setter.prose(&written.gm),
            choices: self.choices(Some(id), setter),
            exits: self.routes(Some(id), setter),
        };
        setter.depth -= 1;
        location
    }

    pub(super) fn events(&self, setter: &mut Setter) -> Vec<Happening> {
        let events = self.document.draft.events.iter().zip(&self.document.rules.events).enumerate().map(
            |(index, (written, event))| Happening {
                id: format!("event-{index}"),
                title: setter.name(&written.title),
                terms: self.terms(&event.trigger, &Vec::new(), &event.effects, setter),
                text: setter.prose(&written.text),
                next: Vec::new(),
                reached_by: Vec::new(),
            },
        );
        events.collect()
    }

    pub(super) fn endings(&self, setter: &mut Setter) -> Vec<Happening> {
        let rules = &self.document.rules;
        let endings =
            self.document.draft.endings.iter().zip(&rules.endings).enumerate().map(|(index, (written, ending))| {
                Happening {
                    id: format!("ending-{index}"),
                    title: setter.name(&written.title),
                    terms: self.terms(&ending.requires, &Vec::new(), &Effects::default(), setter),
                    reached_by: rules
                        .choices
                        .iter()
                        .positions(|choice| choice.closure == Some(EndingId(index)))
                        .map(|choice| self.mention_choice(ChoiceId(choice), setter))
                        .collect(),
                    text: setter.prose(&written.text),
                    next: setter.prose(&written.next),
                }
            });
        endings.collect()
    }

    /// Every state entry, with the events and plans marked at their thresholds.
    pub(super) fn trackers(&self, setter: &Setter) -> Vec<Tracker> {
        let Document { draft, rules, .. } = self.document;
        let trackers = draft.state.iter().enumerate().map(|(index, entry)| {
            let id = StateId(index);
            let mut tracker = Tracker::unmarked(self.document, id, self.game, setter.name(&entry.label));
            for (event, written) in rules.events.iter().zip(&draft.events) {
                let tests = event.trigger.tests();
                let threshold = tests.iter().find_map(|&(tested, test)| match test {
                    Test::AtLeast(value) | Test::AtMost(value) | Test::Equals(value) if *tested == id => Some(value),
                    _ => None,
                });
                let is_simple = matches!(event.trigger, Condition::Test(..));
                let note =
                    if is_simple { String::new() } else { setter.plain(&self.wording.condition(&event.trigger)) };
                tracker.marks.extend(threshold.map(|value| Threshold {
                    value: value.clamp(tracker.min, tracker.max),
                    kind: "event",
                    title: setter.name(&written.title),
                    note,
                }));
            }
            let plans = self
                .played()
                .filter(|_| rules.first_clock() == Some(id) && !rules.rises(id))
                .into_iter()
                .flat_map(|game| &game.plans);
            for (index, plan) in plans.enumerate().filter(|(index, _)| !self.steps_to(EndingId(*index)).is_empty()) {
                tracker.marks.extend(plan.least_clock.map(|value| Threshold {
                    value,
                    kind: "plan",
                    title: setter.name(&draft.endings[index].title),
                    note: String::new(),
                }));
            }
            tracker.marks.sort_by_key(|mark| (mark.value - tracker.start).abs());
            tracker
        });
        trackers.collect()
    }

    pub(super) fn plans(&self, setter: &Setter) -> Vec<Plan> {
        let Some(game) = self.played() else { return Vec::new() };
        let (rules, reasons) = (&self.document.rules, Reasons::new(self.document, game));
        let clock = rules.first_clock();
        let amount = |id: StateId, count: i32| setter.plain(&self.wording.amount(id, count));
        let titles = |choices: &[ChoiceId]| {
            // A choice that costs and changes nothing fits every plan, so it goes without saying.
            let matters = choices
                .iter()
                .filter(|id| !rules.choices[id.0].spend.is_empty() || !rules.choices[id.0].effects.changes.is_empty());
            matters.map(|&id| setter.name(&self.document.choice(id).title)).collect()
        };
        let plans = game.plans.iter().enumerate().map(|(index, plan)| {
            let steps = self.steps_to(EndingId(index)).iter().map(|step| PlanStep {
                title: setter.plain(&reasons.title(step.made)),
                key: step.made.choice().map(|id| self.mention_choice(id, setter).key).unwrap_or_default(),
                clock: clock.map(|clock| step.values[clock.0]),
            });
            let values = plan.best.iter().flat_map(|route| route.last().iter().enumerate());
            let least = clock.zip(plan.least_clock).filter(|(clock, _)| !rules.rises(*clock));
            Plan {
                ending: self.ending(EndingId(index), setter),
                reachable: (plan.best.is_some() || game.is_complete).then_some(plan.best.is_some()),
                open: rules.endings[index].is_open,
                steps: steps.collect(),
                left: values
                    .filter(|(id, _)| rules.state[*id].kind.is_number())
                    .map(|(id, &value)| amount(StateId(id), value))
                    .collect(),
                least_clock: least.map(|(clock, least)| amount(clock, least)),
                slack: least
                    .filter(|_| plan.best.is_some())
                    .map(|(clock, least)| amount(clock, rules.starts[self.game].values[clock.0] - least)),
                fits: titles(&plan.fits),
                rules_out: titles(&plan.rules_out),
            }
        });
        plans.collect()
    }

    pub(super) fn traps(&self, setter: &Setter) -> Vec<Trap> {
        let Some(game) = self.played() else { return Vec::new() };
        let (clock, reasons) = (self.document.rules.first_clock(), Reasons::new(self.document, game));
        let traps =
            game.traps(clock).into_iter().filter(|forfeit| forfeit.route.steps.len() <= 6).take(TRAPS).map(|forfeit| {
                Trap {
                    steps: setter.plain(&reasons.steps(&forfeit.route.steps)),
                    lost: forfeit.lost.iter().map(|&id| self.ending(id, setter).title).collect(),
                    showing: clock
                        .map(|clock| setter.plain(&self.wording.amount(clock, forfeit.route.last()[clock.0]))),
                }
            });
        traps.collect()
    }
}
