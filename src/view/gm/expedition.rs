//! The data of the expedition sheet.

use serde::Serialize;

use super::side::GmSide;
use super::tallies::{TallyView, tally};
use crate::aids::TallyKind;
use crate::view::formatter::Formatter;
use crate::view::nodes::Blocks;
use crate::view::terms::Mention;

/// More supplies than this would leave no column wide enough to write in. The state sheet has all.
const MOST_SUPPLIES: usize = 6;
/// More places than this are looked up in the booklet.
const MOST_PLACES: usize = 40;

#[derive(Serialize)]
pub(crate) struct Expedition {
    days: Vec<Day>,
    supplies: Vec<TallyView>,
    panels: Vec<Panel>,
    places: Vec<Mention>,
}

#[derive(Serialize)]
struct Day {
    date: String,
    weekday: String,
    events: Vec<String>,
}

#[derive(Serialize)]
struct Panel {
    title: String,
    blocks: Blocks,
}

pub(crate) fn expedition(gm: &GmSide, formatter: &mut Formatter) -> Option<Expedition> {
    let journey = gm.aids.journey.as_ref()?;
    let panels = journey.excerpts.iter().map(|excerpt| Panel {
        title: formatter.name(&excerpt.title),
        blocks: formatter.prose(&excerpt.text),
    });
    let panels = panels.collect();
    let days = journey.days.iter().map(|day| Day {
        date: formatter.plain(&day.date),
        weekday: formatter.plain(&day.weekday),
        events: formatter.all(day.events.iter().cloned()),
    });
    let tallies = gm.aids.tallies.iter();
    let supplies = tallies.filter(|it| it.kind == TallyKind::Supply);
    let locations = &gm.scenario.locations;
    let places = locations.keys().filter(|_| locations.len() <= MOST_PLACES);
    Some(Expedition {
        days: days.collect(),
        supplies: (supplies.take(MOST_SUPPLIES))
            .map(|supply| tally(supply, formatter))
            .collect(),
        panels,
        places: places.map(|id| gm.location(id, formatter)).collect(),
    })
}
