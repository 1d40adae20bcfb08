//! The data of the booklet.

use std::collections::HashSet;

use serde::Serialize;

use super::card_key::{KeyEntry, card_key};
use super::clues;
use super::cover::{Cover, cover};
use super::flow::{Flow, FlowNode};
use super::index;
use super::items::{self, Character, Choice, Happening, Location, Route};
use super::plans::{self, Plan, Trap, Variant};
use super::point_map::point_map;
use super::roster::person_id;
use super::session::{Session, session};
use super::side::GmSide;
use super::thresholds::trackers;
use crate::aids::{PersonPlace, TallyKind};
use crate::format::Theme;
use crate::model::{Anchors, Scenario};
use crate::view::extent::WithExtent;
use crate::view::formatter::Formatter;
use crate::view::map::Map;
use crate::view::nodes::{Blocks, Piece};
use crate::view::page::PageSize;
use crate::view::trackers::Tracker;

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Layout {
    /// The book has fixed chapters.
    Scenario,
    /// The book keeps the author's own order, and all its sections are in `front` and `back`.
    #[default]
    Prose,
}

#[derive(Default, Serialize)]
pub(crate) struct Booklet {
    layout: Layout,
    pub(super) cover: Cover,
    overview: Blocks,
    truth: Blocks,
    opening: Blocks,
    read_aloud: Blocks,
    stuck: Blocks,
    session: Session,
    front: Vec<FlowNode>,
    back: Vec<FlowNode>,
    index: Vec<FlowNode>,
    trackers: Vec<Tracker>,
    map: Option<Map>,
    routes: Vec<Route>,
    plans: Vec<WithExtent<Plan>>,
    traps: Vec<Trap>,
    variants: Vec<Variant>,
    locations: Vec<WithExtent<Location>>,
    anywhere: Vec<WithExtent<Choice>>,
    characters: Vec<WithExtent<Character>>,
    events: Vec<WithExtent<Happening>>,
    endings: Vec<WithExtent<Happening>>,
    cards: Vec<WithExtent<KeyEntry>>,
}

fn layout_of(scenario: &Scenario) -> Layout {
    let briefing = &scenario.briefing;
    let has_session =
        !briefing.agenda.is_empty() || !briefing.roles.is_empty() || !scenario.events.is_empty();
    if scenario.is_game() || briefing.has_prose() || has_session {
        Layout::Scenario
    } else {
        Layout::Prose
    }
}

/// Has each clock drawn beside its text, and each person's entry marked for the roster.
fn add_aids(gm: &GmSide, formatter: &mut Formatter) {
    let tallies = gm.aids.tallies.iter();
    for clock in tallies.filter(|tally| tally.kind == TallyKind::Clock) {
        let (size, filled) = (clock.size, clock.filled);
        let dial = Piece::Dial { size, filled };
        formatter.additions.add(clock.place, dial);
    }
    for (index, person) in gm.aids.people.iter().enumerate() {
        if let PersonPlace::Text(span) = person.place {
            let id = formatter.id(&person_id(index, person));
            formatter.additions.add(span, Piece::Anchor { id });
        }
    }
}

/// A booklet that is only its cover, on a page of its own.
pub(crate) fn cover_alone(gm: &GmSide, page: PageSize, formatter: &mut Formatter) -> Booklet {
    let mut cover = cover(gm, true, page, formatter);
    cover.own_page = true;
    Booklet {
        cover,
        ..Booklet::default()
    }
}

pub(crate) fn booklet(
    gm: &GmSide,
    page: PageSize,
    theme: Theme,
    formatter: &mut Formatter,
) -> Booklet {
    let scenario = gm.scenario;
    let briefing = &scenario.briefing;
    let layout = layout_of(scenario);
    formatter.anchors = Some(Anchors::of(scenario));
    formatter.breaks_columns = scenario.print.page_breaks != Some(false)
        && formatter.measure.column < formatter.measure.page;
    add_aids(gm, formatter);
    let entries = index::begin(scenario, formatter);
    let flow = Flow {
        gm,
        places_items: layout == Layout::Prose,
    };
    let mut front = flow.of(|section| !section.appendix, formatter);
    let back = flow.of(|section| section.appendix, formatter);

    // What no section has placed gets a chapter of its own.
    let placing = || {
        scenario
            .sections
            .iter()
            .filter(|section| flow.places_items && !section.written.reference)
    };
    let placed: HashSet<_> = placing().flat_map(|section| &section.locations).collect();
    let unplaced = scenario.locations.keys().filter(|id| !placed.contains(id));
    let mut locations: Vec<_> = unplaced
        .map(|id| items::location(gm, id, 2, formatter))
        .collect();
    let placed: HashSet<_> = placing().flat_map(|section| &section.characters).collect();
    let unplaced = scenario.characters.keys().filter(|id| !placed.contains(id));
    let mut characters: Vec<_> = unplaced
        .map(|id| items::character(gm, id, 2, formatter))
        .collect();
    if layout == Layout::Prose {
        front.extend(flow.chapter(
            "locations",
            locations.drain(..).map(Box::new).map(FlowNode::Location),
            formatter,
        ));
        front.extend(flow.chapter(
            "characters",
            characters.drain(..).map(Box::new).map(FlowNode::Character),
            formatter,
        ));
    }

    front.extend(clues::chapter(gm, formatter));

    let anywhere = scenario
        .choices
        .keys()
        .filter(|&id| scenario.choices[id].at.is_none());
    let mut booklet = Booklet {
        layout,
        cover: cover(
            gm,
            layout == Layout::Scenario || !gm.chapters.is_empty(),
            page,
            formatter,
        ),
        overview: formatter.prose(&briefing.overview),
        truth: formatter.prose(&briefing.truth),
        opening: formatter.prose(&briefing.opening),
        read_aloud: formatter.prose(&briefing.read_aloud),
        stuck: formatter.prose(&briefing.stuck),
        session: session(gm, formatter),
        trackers: trackers(gm, formatter),
        map: point_map(gm, theme, formatter),
        routes: items::routes(gm, formatter),
        plans: plans::plans(gm, formatter),
        traps: plans::traps(gm, formatter),
        variants: plans::variants(gm, formatter),
        anywhere: anywhere
            .map(|id| items::choice(gm, id, formatter))
            .collect(),
        events: items::events(gm, formatter),
        endings: items::endings(gm, formatter),
        cards: card_key(gm, formatter),
        index: Vec::new(),
        front,
        back,
        locations,
        characters,
    };
    let letters = index::finish(entries, formatter).into_iter();
    let letters = letters.map(|(letter, entries)| FlowNode::IndexLetter { letter, entries });
    booklet.index = flow.chapter("index", letters, formatter);
    booklet
}
