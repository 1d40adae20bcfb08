//! The clocks, timelines, supplies and fights that were found in prose.

use serde::Serialize;

use super::side::GmSide;
use crate::aids::{Fight, Foe, Tally, TallyKind};
use crate::view::formatter::Formatter;

#[derive(Serialize)]
pub(crate) struct TallyView {
    label: String,
    kind: TallyKind,
    size: i32,
    filled: i32,
    note: String,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    when: String,
    text: String,
    done: bool,
}

#[derive(Serialize)]
pub(crate) struct FightView {
    key: String,
    title: String,
    foes: Vec<FoeView>,
}

#[derive(Serialize)]
struct FoeView {
    name: String,
    count: usize,
    dice: String,
    health: String,
    points: Vec<u32>,
}

pub(crate) fn tallies(gm: &GmSide, formatter: &Formatter) -> Vec<TallyView> {
    let all = gm.aids.tallies.iter();
    all.map(|it| tally(it, formatter)).collect()
}

pub(super) fn tally(tally: &Tally, formatter: &Formatter) -> TallyView {
    let steps = tally.steps.iter().map(|step| Step {
        when: formatter.plain(&step.when),
        text: formatter.plain(&step.text),
        done: step.is_done,
    });
    TallyView {
        label: formatter.name(&tally.name),
        kind: tally.kind,
        size: tally.size,
        filled: tally.filled,
        note: formatter.plain(&tally.note),
        steps: steps.collect(),
    }
}

pub(crate) fn fights(gm: &GmSide, formatter: &Formatter) -> Vec<FightView> {
    let foe = |foe: &Foe| FoeView {
        name: formatter.name(&foe.name),
        count: foe.count,
        dice: foe.dice.clone(),
        health: formatter.plain(&foe.health.written),
        points: foe.health.points.clone(),
    };
    let fight = |fight: &Fight| FightView {
        key: fight.key.clone(),
        title: formatter.name(&fight.title),
        foes: fight.foes.iter().map(foe).collect(),
    };
    gm.aids.fights.iter().map(fight).collect()
}
