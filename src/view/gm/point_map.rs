//! The GM's map, with every place, and every path's condition and cost.

use itertools::Itertools;

use super::side::GmSide;
use crate::base::diagnostic::Code;
use crate::base::writing;
use crate::format::{ForPlayers, HoldsText, MapStyle, Terrain, Theme};
use crate::model::{ConnectionId, LocationId, Passage, Scenario, passages};
use crate::text::Prose;
use crate::view::formatter::Formatter;
use crate::view::map::{self, Frame, Map, MapPlace, Way};
use crate::view::story::Story;
use crate::vocabulary::{WordSet, word_set};

/// Adds to a place what only the GM's side knows of it.
fn for_gm(scenario: &Scenario, id: LocationId, place: MapPlace) -> MapPlace {
    let written = &scenario.locations[id].written;
    // A hex's entry often opens with its terrain: "Marsh. The causeway dips."
    let opening = [&written.intro, &written.gm]
        .into_iter()
        .find_map(|prose| prose.0.first()?.as_paragraph());
    let opening = opening.map(|line| line.plain()).unwrap_or_default();
    let terrain = opening
        .split(['.', ':', '\n'])
        .next()
        .filter(|words| written.terrain.is_empty() && writing::words(words).count() <= 2);
    MapPlace {
        terrain: terrain.and_then(Terrain::named_in).or(place.terrain),
        // A place that has only a number is called by it, and the map need not say that twice.
        name: Some(place.name.clone())
            .filter(|name| *name != place.key)
            .unwrap_or_default(),
        is_start: scenario.starts_at(id),
        is_secret: written.secret,
        ..place
    }
}

/// The way for a connection that the source declares.
fn declared(gm: &GmSide, id: ConnectionId, formatter: &Formatter) -> Way {
    let (path, labels) = (&gm.scenario.connections[id], &gm.scenario.labels);
    let terms = gm.price(&path.requires, &path.costs, formatter);
    let notes = [
        ("map_needs", terms.needs),
        ("map_unless", terms.unless),
        ("map_costs", terms.costs),
    ];
    let notes = notes
        .iter()
        .filter(|(_, parts)| !parts.is_empty())
        .map(|(key, parts)| labels.fill(key, &[&parts.join(", ")]));
    Way {
        label: formatter.name(&path.written.label),
        note: notes
            .chain(path.written.secret.then(|| labels.in_sentence("secret")))
            .join("; "),
        is_conditional: !path.requires.parts().is_empty(),
        is_secret: path.written.secret
            || [path.from, path.to]
                .iter()
                .any(|&end| gm.scenario.locations[end].written.secret),
        one_way: path.written.one_way,
        ..Way::labelled((path.from.into(), path.to.into()), &path.written.label.text)
    }
}

/// The way for a passage that only the prose describes.
fn described(
    Passage {
        from,
        to,
        words,
        is_secret,
        ..
    }: Passage,
) -> Way {
    let says = |set: &WordSet| writing::words(&words).any(|word| set.contains(word));
    Way {
        is_conditional: says(word_set!("point-map.barred")),
        is_secret: is_secret || says(word_set!("point-map.hidden")),
        ..Way::described((from.into(), to.into()), &words)
    }
}

/// The ways that the prose describes. Gives `None` if they and the numbers of any hexes are too
/// little to draw from, or if the text has a map already.
fn from_prose(scenario: &Scenario, places: &[MapPlace]) -> Option<Vec<Way>> {
    let is_map = |words: &String| {
        writing::words(words).any(|word| word_set!("point-map.picture").contains(word))
    };
    let shows_map = |prose: &&Prose| {
        prose.pictures().any(|picture| {
            [&picture.alt, &picture.caption, &picture.path]
                .into_iter()
                .any(is_map)
        })
    };
    let is_mended = scenario.mended_passages.is_some();
    let has_own_map =
        scenario.map_style.is_none() && !is_mended && scenario.all_prose().iter().any(shows_map);
    if has_own_map || !map::has_room_for(places) {
        return None;
    }
    let ways = passages(scenario).into_iter().map(described).collect_vec();
    let joined = ways
        .iter()
        .flat_map(|way| [way.ends.0, way.ends.1])
        .unique()
        .count();
    let is_asked_for = scenario
        .map_style
        .is_some_and(|style| joined > 0 || style == MapStyle::Line);
    // The places of a line follow one another.
    if joined == 0 && is_asked_for {
        return Some(
            (1..places.len())
                .map(|place| Way::described((place - 1, place), ""))
                .collect(),
        );
    }
    (is_asked_for
        || (is_mended && joined > 0)
        || map::has_hexes(places)
        || (joined >= 3 && 3 * joined >= 2 * places.len()))
    .then_some(ways)
}

/// Whether a text with no connections gives the GM a map to draw, and whether that has any ways.
pub(crate) fn prose_map_has_ways(scenario: &Scenario) -> Option<bool> {
    let places = scenario.locations.iter_enumerated().map(|(id, location)| {
        let place = MapPlace::unnamed(&location.written.seen(), &location.key);
        for_gm(scenario, id, place)
    });
    from_prose(scenario, &places.collect_vec()).map(|ways| !ways.is_empty())
}

pub(super) fn point_map(gm: &GmSide, theme: Theme, formatter: &mut Formatter) -> Option<Map> {
    let (scenario, first) = (gm.scenario, gm.scenario.connections.first());
    if !scenario.draws_map() {
        return None;
    }
    let places = scenario.locations.iter_enumerated().map(|(id, location)| {
        let place = MapPlace::of(&location.written.seen(), &location.key, formatter);
        for_gm(scenario, id, place)
    });
    let places = places.collect_vec();
    let ways = match first {
        Some(_) => scenario
            .connections
            .keys()
            .map(|id| declared(gm, id, formatter))
            .collect(),
        None => from_prose(scenario, &places)?,
    };
    let text_sizes: &[f64] = if theme == Theme::LargePrint {
        &[16.0]
    } else {
        &[9.5, 8.5, 8.0]
    };
    let shares = if first.is_none() && places.len() <= 8 {
        [0.42, 0.56, 0.84]
    } else {
        [0.52, 0.64, 0.84]
    };
    let heights = shares.map(|share| share * formatter.measure.height);
    let frame = Frame {
        width: formatter.measure.page - 1.0,
        heights: &heights,
        text_sizes,
        land: Story::of(&scenario.about.seen(), "").land,
    };
    let is_shared = first.is_some()
        && scenario.map.players.is_none()
        && ways
            .iter()
            .any(|way| !way.is_secret && way.ends.0 != way.ends.1);
    let draw = if is_shared {
        map::draw_shared
    } else {
        map::draw
    };
    let (map, span) = (
        draw(&places, &ways, scenario.map_style, &frame),
        first.map(|path| path.written.span),
    );
    let help = "use larger paper, shorter names, or `position` on each location";
    match (&map, span, scenario.map_style) {
        _ if formatter.measure.is_panel => {}
        (None, Some(span), _) => {
            let message = "the map would not be legible, so the booklet has a route table instead";
            formatter.report.add(Code::MapAsTable, span, message, help);
        }
        (Some(map), _, Some(chosen)) if map.style() != chosen => {
            let message = format!(
                "the map would not be legible as `{chosen}`, so it is drawn as `{}`",
                map.style()
            );
            formatter
                .report
                .add(Code::MapAsTable, span.unwrap_or_default(), message, help);
        }
        _ => {}
    }
    let is_from_prose = first.is_none() && !ways.is_empty();
    map.map(|map| map.drawn_from_prose(is_from_prose))
}
