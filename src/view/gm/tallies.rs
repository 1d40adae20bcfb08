//! The clocks and supplies that were found in prose.

use serde::Serialize;

use super::GmSide;
use crate::base::finding::FindingKind;
use crate::format::Tally;

#[derive(Serialize)]
pub(crate) struct TallyView<'a> {
    label: &'a str,
    kind: &'static str,
    size: i32,
    filled: i32,
    note: &'a str,
    steps: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Step<'a> {
    text: &'a str,
    done: bool,
}

pub(crate) fn tallies<'a>(gm: &GmSide<'a>) -> Vec<TallyView<'a>> {
    gm.scenario.tallies.iter().map(view).collect()
}

fn view(tally: &Tally) -> TallyView<'_> {
    let steps = tally.steps.iter().map(|step| Step {
        text: &step.text,
        done: step.is_done,
    });
    TallyView {
        label: &tally.name.text,
        kind: match tally.kind {
            FindingKind::Supply => "supply",
            _ => "clock",
        },
        size: tally.size,
        filled: tally.filled,
        note: &tally.note,
        steps: steps.collect(),
    }
}
