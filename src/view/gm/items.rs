//! Locations, choices, connections, characters, events and endings, as the GM reads them.

use serde::Serialize;

use super::rolls::roll;
use super::side::GmSide;
use crate::model::{CharacterId, ChoiceId, ConnectionId, LocationId};
use crate::text::{Line, Prose, Style};
use crate::view::extent::{Extent, HasExtent, WithExtent, extent_of};
use crate::view::formatter::Formatter;
use crate::view::nodes::{Blocks, Node};
use crate::view::terms::{Mention, Terms};

#[derive(Clone, Serialize)]
pub(super) struct Choice {
    id: String,
    title: String,
    at: Option<Mention>,
    ask: Blocks,
    terms: Terms,
    /// It ends with the roll, so that a template which sets it prints that too.
    result: Blocks,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<WithExtent<Node>>,
    gm: Blocks,
}

#[derive(Clone, Serialize)]
pub(super) struct Route {
    from: Mention,
    to: Mention,
    label: String,
    terms: Terms,
    one_way: bool,
    secret: bool,
}

#[derive(Clone, Serialize)]
pub(super) struct Location {
    id: String,
    key: String,
    title: String,
    level: u8,
    secret: bool,
    intro: Blocks,
    read_aloud: Blocks,
    gm: Blocks,
    choices: Vec<WithExtent<Choice>>,
    exits: Vec<Route>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Character {
    id: String,
    title: String,
    level: u8,
    role: String,
    text: Blocks,
    goal: Blocks,
    offers: Blocks,
    will_not_accept: Blocks,
    voice: Blocks,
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

impl HasExtent for Choice {
    fn extent(&self) -> Extent {
        extent_of!(self.ask, self.terms, self.result, self.gm)
    }
}

impl HasExtent for Location {
    fn extent(&self) -> Extent {
        extent_of!(self.intro, self.read_aloud, self.gm, self.choices)
    }
}

impl HasExtent for Character {
    fn extent(&self) -> Extent {
        let traits = extent_of!(self.goal, self.offers, self.will_not_accept, self.voice);
        extent_of!(self.title, self.role, self.text) + traits
    }
}

impl HasExtent for Happening {
    fn extent(&self) -> Extent {
        extent_of!(
            self.title,
            self.terms,
            self.text,
            self.next,
            self.reached_by
        )
    }
}

pub(super) fn choice(gm: &GmSide, id: ChoiceId, formatter: &mut Formatter) -> WithExtent<Choice> {
    let choice = &gm.scenario.choices[id];
    let terms = gm.terms(&choice.requires, &choice.costs, &choice.effects, formatter);
    let roll = roll(gm, id, formatter).map(|roll| Node::Roll(roll).with_extent());
    Choice {
        id: formatter.item_id("choice", id),
        title: formatter.heading(&choice.written.title.text),
        at: choice.at.map(|at| gm.location(at, formatter)),
        terms: Terms {
            closes: choice.closure.map(|ending| gm.ending(ending, formatter)),
            once: choice.written.once,
            ..terms
        },
        ask: formatter.prose(&choice.written.ask),
        result: formatter
            .prose(&choice.written.result)
            .into_iter()
            .chain(roll.clone())
            .collect(),
        roll,
        gm: formatter.prose(&choice.written.gm),
    }
    .with_extent()
}

/// A connection as it is taken from one of its ends, if it can be.
fn route(gm: &GmSide, id: ConnectionId, from: LocationId, formatter: &Formatter) -> Option<Route> {
    let connection = &gm.scenario.connections[id];
    Some(Route {
        from: gm.location(from, formatter),
        to: gm.location(connection.leads_from(from)?, formatter),
        label: formatter.name(&connection.written.label),
        terms: gm.price(&connection.requires, &connection.costs, formatter),
        one_way: connection.written.one_way,
        secret: connection.written.secret,
    })
}

pub(super) fn routes(gm: &GmSide, formatter: &Formatter) -> Vec<Route> {
    gm.scenario
        .connections
        .iter_enumerated()
        .filter_map(|(id, connection)| route(gm, id, connection.from, formatter))
        .collect()
}

/// A location's terrain and hex, in words.
fn whereabouts(gm: &GmSide, id: LocationId) -> Prose {
    let (written, mut line) = (&gm.scenario.locations[id].written, Line::default());
    for (label, value) in [("terrain", &written.terrain), ("hex", &written.hex)] {
        if !value.is_empty() {
            let label = format!("{}: ", gm.scenario.labels.get(label));
            line.push_text(
                &label,
                &Style {
                    bold: true,
                    ..Style::default()
                },
                value.span,
            );
            line.append(Line::new(format!("{value}. "), value.span));
        }
    }
    Prose::paragraph(line)
}

pub(super) fn location(
    gm: &GmSide,
    id: LocationId,
    level: u8,
    formatter: &mut Formatter,
) -> WithExtent<Location> {
    let location = &gm.scenario.locations[id];
    let Mention {
        id: anchor, key, ..
    } = gm.location(id, formatter);
    formatter.inside(|formatter| {
        Location {
            id: anchor,
            key,
            title: formatter.heading(&location.written.name.text),
            level,
            secret: location.written.secret,
            intro: [
                formatter.additions_at(location.written.name.span),
                formatter.prose(&location.written.intro),
            ]
            .concat(),
            read_aloud: formatter.prose(&location.written.read_aloud),
            gm: [
                formatter.prose(&location.written.gm),
                formatter.prose(&whereabouts(gm, id)),
            ]
            .concat(),
            choices: location
                .choices
                .iter()
                .map(|&id| choice(gm, id, formatter))
                .collect(),
            exits: location
                .connections
                .iter()
                .filter_map(|&way| route(gm, way, id, formatter))
                .collect(),
        }
        .with_extent()
    })
}

pub(super) fn character(
    gm: &GmSide,
    id: CharacterId,
    level: u8,
    formatter: &mut Formatter,
) -> WithExtent<Character> {
    let character = &gm.scenario.characters[id];
    formatter.inside(|formatter| {
        Character {
            id: formatter.item_id("character", id),
            title: formatter.heading(&character.name.text),
            level,
            role: formatter.name(&character.role),
            text: [
                formatter.additions_at(character.name.span),
                formatter.prose(&character.text),
            ]
            .concat(),
            goal: formatter.prose(&character.goal),
            offers: formatter.prose(&character.offers),
            will_not_accept: formatter.prose(&character.will_not_accept),
            voice: formatter.prose(&character.voice),
        }
        .with_extent()
    })
}

pub(crate) fn events(gm: &GmSide, formatter: &mut Formatter) -> Vec<WithExtent<Happening>> {
    let events = gm
        .scenario
        .events
        .iter_enumerated()
        .map(|(id, event)| Happening {
            id: formatter.item_id("event", id),
            title: formatter.heading(&event.written.title.text),
            terms: gm.terms(&event.trigger, &[], &event.effects, formatter),
            text: formatter.prose(&event.written.text),
            next: Vec::new(),
            reached_by: Vec::new(),
        });
    events.map(Happening::with_extent).collect()
}

pub(super) fn endings(gm: &GmSide, formatter: &mut Formatter) -> Vec<WithExtent<Happening>> {
    let endings = gm
        .scenario
        .endings
        .iter_enumerated()
        .map(|(id, ending)| Happening {
            id: formatter.item_id("ending", id),
            title: formatter.heading(&ending.written.title.text),
            terms: gm.price(&ending.requires, &[], formatter),
            reached_by: ending
                .closed_by
                .iter()
                .map(|&choice| gm.choice(choice, formatter))
                .collect(),
            text: formatter.prose(&ending.written.text),
            next: formatter.prose(&ending.written.next),
        });
    endings.map(Happening::with_extent).collect()
}
