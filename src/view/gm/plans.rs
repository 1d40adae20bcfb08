//! The ways through a game: each ending's plan, the points of no return, and the variants.

use serde::Serialize;

use super::odds::{Odds, odds};
use super::side::GmSide;
use crate::format::condition::Test;
use crate::model::{Change, ChoiceId, EndingId, GameId, StateId};
use crate::play::{Reasons, Step};
use crate::view::extent::{Extent, HasExtent, WithExtent, extent_of};
use crate::view::formatter::Formatter;
use crate::view::nodes::Blocks;
use crate::view::terms::Mention;

/// The most points of no return that the booklet lists.
const TRAPS: usize = 4;
/// A point of no return that takes more steps to reach is left out.
const TRAP_STEPS: usize = 6;

#[derive(Serialize)]
pub(super) struct Plan {
    ending: Mention,
    /// This is `None` if the search stopped before it could tell.
    reachable: Option<bool>,
    open: bool,
    steps: Vec<PlanStep>,
    left: Vec<String>,
    least_clock: Option<String>,
    /// It takes the place of `least_clock` for a clock that fills up.
    most_clock: Option<String>,
    slack: Option<String>,
    fits: Vec<String>,
    rules_out: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<Odds>,
}

#[derive(Serialize)]
struct PlanStep {
    title: String,
    key: String,
    clock: Option<i32>,
}

#[derive(Serialize)]
pub(super) struct Trap {
    steps: String,
    lost: Vec<String>,
    showing: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Variant {
    name: String,
    text: Blocks,
    changes: Vec<String>,
    cards: Vec<Mention>,
    plans: Vec<WithExtent<Plan>>,
}

impl HasExtent for Plan {
    fn extent(&self) -> Extent {
        extent_of!(
            self.ending,
            self.steps,
            self.left,
            self.fits,
            self.rules_out,
            self.odds
        )
    }
}

impl HasExtent for PlanStep {
    fn extent(&self) -> Extent {
        self.title.extent() + Extent::lines(1)
    }
}

/// The steps to print for an ending. An open one that needs the clock to have run on has none: it
/// is what happens without a plan.
pub(super) fn steps_to<'a>(gm: &GmSide<'a>, id: EndingId) -> &'a [Step] {
    let ending = &gm.scenario.endings[id];
    let is_late = |(tested, test): (&StateId, Test)| {
        Some(*tested) == gm.scenario.first_clock()
            && match test {
                Test::AtMost(_) => !gm.scenario.rises(*tested),
                Test::AtLeast(_) => gm.scenario.rises(*tested),
                Test::Equals(value) => {
                    !gm.scenario.rises(*tested)
                        || value > gm.scenario.start(gm.game).values[*tested]
                }
                Test::Is(_) => false,
            }
    };
    if ending.is_open() && ending.requires.necessary_tests().any(is_late) {
        return &[];
    }
    gm.played()
        .and_then(|game| game.plans[id].best.as_ref())
        .map_or(&[], |route| &route.steps)
}

/// A choice that costs and changes nothing fits every plan, so it goes without saying.
fn titles_that_matter(gm: &GmSide, choices: &[ChoiceId], formatter: &Formatter) -> Vec<String> {
    let choices = choices.iter().map(|&id| &gm.scenario.choices[id]);
    let mattering = choices.filter(|choice| {
        !choice.costs.is_empty()
            || choice
                .all_effects()
                .any(|effects| !effects.changes.is_empty())
    });
    mattering
        .map(|choice| formatter.name(&choice.written.title))
        .collect()
}

fn plan(gm: &GmSide, id: EndingId, reasons: &Reasons, formatter: &Formatter) -> Plan {
    let (scenario, plan, clock) = (
        gm.scenario,
        &reasons.game.plans[id],
        gm.scenario.first_clock(),
    );
    let amount = |of: StateId, count: i32| formatter.plain(&gm.wording.amount(of, count));
    let steps = steps_to(gm, id).iter().map(|step| PlanStep {
        title: formatter.plain(&reasons.step(step.made)),
        key: step
            .made
            .choice()
            .map(|choice| gm.choice(choice, formatter).key)
            .unwrap_or_default(),
        clock: clock.map(|clock| step.values[clock]),
    });
    let left = plan
        .best
        .iter()
        .flat_map(|route| route.last().iter_enumerated());
    let rises = clock.is_some_and(|clock| scenario.rises(clock));
    let on_clock = |count: Option<i32>| Some(amount(clock?, count?));
    Plan {
        ending: gm.ending(id, formatter),
        reachable: reasons.game.reaches(id),
        open: scenario.endings[id].is_open(),
        steps: steps.collect(),
        left: left
            .filter(|(of, _)| scenario.state[*of].kind.is_number())
            .map(|(of, &value)| formatter.plain(&gm.wording.reading(of, value)))
            .collect(),
        least_clock: on_clock(plan.least_clock.filter(|_| !rises)),
        most_clock: on_clock(plan.most_clock),
        slack: on_clock(plan.slack(scenario, gm.game)),
        fits: titles_that_matter(gm, &plan.fits, formatter),
        rules_out: titles_that_matter(gm, &plan.rules_out, formatter),
        odds: odds(id, reasons, formatter),
    }
}

pub(super) fn plans(gm: &GmSide, formatter: &Formatter) -> Vec<WithExtent<Plan>> {
    let Some(game) = gm.played() else {
        return Vec::new();
    };
    let reasons = Reasons::new(gm.scenario, game);
    game.plans
        .keys()
        .map(|id| plan(gm, id, &reasons, formatter).with_extent())
        .collect()
}

pub(super) fn traps(gm: &GmSide, formatter: &Formatter) -> Vec<Trap> {
    let Some(game) = gm.played() else {
        return Vec::new();
    };
    let reasons = Reasons::new(gm.scenario, game);
    let short = game
        .worst_forfeits(gm.scenario)
        .into_iter()
        .filter(|trap| trap.route.steps.len() <= TRAP_STEPS);
    let traps = short.take(TRAPS).map(|trap| Trap {
        steps: formatter.plain(&reasons.steps(&trap.route.steps)),
        lost: trap
            .lost
            .iter()
            .map(|&id| gm.ending(id, formatter).title)
            .collect(),
        showing: gm
            .scenario
            .first_clock()
            .map(|clock| formatter.plain(&gm.wording.reading(clock, trap.route.last()[clock]))),
    });
    traps.collect()
}

pub(super) fn variants(gm: &GmSide, formatter: &mut Formatter) -> Vec<Variant> {
    let scenario = gm.scenario;
    let variants = scenario.variants.iter_enumerated().map(|(id, variant)| {
        let differing = variant
            .start
            .values
            .iter_enumerated()
            .filter(|(of, to)| **to != scenario.standard_start.values[*of]);
        let changes = differing.map(|(of, &to)| match scenario.state[of].kind.is_number() {
            true => gm.wording.amount(of, to),
            false => gm.wording.change(Change::Set { of, to }),
        });
        Variant {
            name: formatter.name(&variant.written.name),
            changes: formatter.all(changes),
            cards: variant
                .extra_cards
                .iter()
                .map(|&card| gm.card(card, formatter))
                .collect(),
            plans: plans(&gm.in_game(GameId::Variant(id)), formatter),
            text: formatter.prose(&variant.written.text),
        }
    });
    variants.collect()
}
