//! The line for the settings file that would undo each finding, or make one of a near miss.

use super::finding::{Finding, Side};
use super::lister::Lister;
use crate::base::cure::Cure;
use crate::base::finding::FindingKind::{self, *};
use crate::base::source::Span;
use crate::base::targets::Targets;
use crate::model::{LocationId, TextKind};
use crate::text::Prose;

/// `None` where the source's own keys or rules leave no choice.
pub(super) fn undoing(found: &Finding, text: &Lister) -> Option<Cure> {
    let (scenario, span) = (text.scenario, found.span);
    let is_ruled = |kind: FindingKind| match kind {
        Location => scenario.is_game() || !scenario.connections.is_empty(),
        Card | Handout => {
            let mut cards = scenario.cards.iter_enumerated();
            cards.any(|(id, card)| card.written.title.span == span && scenario.gives(id))
        }
        _ => false,
    };
    let line = |line: &str| Some(Cure::Line(line.to_owned()));
    match (found.kind, found.side) {
        (kind, _) if is_ruled(kind) => None,
        (Kind, _) if scenario.kind == TextKind::Rules => line("kind: adventure"),
        (Kind, _) => line("kind: rules").filter(|_| !scenario.has_story),
        (Language, _) => line(if found.title == "en" {
            "lang: de"
        } else {
            "lang: en"
        }),
        (Game, _) => line("game: generic").filter(|_| found.title != "generic"),
        (Icon, _) if found.is_of_cover => line("icon: none"),
        (Icon, _) => Some(Cure::Treat(span, "icon", "none".to_owned())),
        (Way, _) => {
            let [from, to] = found.places?.map(|id| place_name(id, text));
            Some(Cure::RemoveWay(from?, to?))
        }
        (Map, _) if found.title.is_empty() => line("print: { leave_out: [map] }"),
        (Map, Side::Gm) | (Gm, _) => None,
        (Map, Side::Players) if text.evidence.is_in_keys(span) => None,
        (Clock | Supply, Side::Gm) if scenario.is_game() || text.evidence.is_in_keys(span) => None,
        (_, Side::Players) => Some(Cure::treat_as(span, "gm")),
        (Creature | Hazard, Side::Gm) => Some(Cure::treat_as(own_text(found, text), "prose")),
        (_, Side::Gm) => Some(Cure::treat_as(span, "prose")),
    }
}

/// A creature may take its name from a heading that stands for much more, such as a person's.
fn own_text(found: &Finding, text: &Lister) -> Span {
    let scenario = text.scenario;
    let mut creatures = scenario.creatures.iter().chain(&scenario.hazards);
    let creature = creatures.find(|it| it.name.span == found.span);
    let people = scenario.characters.iter().map(|it| &it.name);
    let places = scenario.locations.iter().map(|it| &it.written.name);
    let sections = scenario.sections.iter().map(|it| &it.written.title);
    let mut others = people.chain(places).chain(sections);
    let is_shared = others.any(|name| name.span.overlaps(found.span));
    let first_line = |text: &Prose| {
        let mut spans = text.lines().into_iter().map(|line| line.span());
        spans.find(|span| !span.is_empty() && !span.overlaps(found.span))
    };
    let own = creature
        .filter(|_| is_shared)
        .and_then(|it| first_line(&it.text));
    own.unwrap_or(found.span)
}

/// A name by which `ways` finds this place and no other.
fn place_name(id: LocationId, text: &Lister) -> Option<String> {
    let place = &text.scenario.locations[id].written;
    let names = [
        place.name.text.clone(),
        format!("{} {}", place.key, place.name),
    ];
    let is_its_own = |name: &String| text.scenario.places_called(name) == [id];
    names.into_iter().find(is_its_own)
}

/// Writes a finding's line, and how a correction names its text.
pub(super) fn write(mut found: Finding, cure: Option<Cure>, targets: &Targets) -> Finding {
    let has_text =
        !matches!(found.kind, Kind | Language | Game | Way) && !matches!(cure, Some(Cure::Line(_)));
    let span = match &cure {
        Some(Cure::Treat(span, ..)) => *span,
        _ => found.span,
    };
    let target = targets.at(span).filter(|_| has_text);
    found.change = cure.and_then(|cure| cure.line(targets));
    found.pointer = target.map(|number| targets.pointer(number));
    found
}
