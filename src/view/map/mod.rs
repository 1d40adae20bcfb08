//! Draws a map. A style lays out several plans, each plan is labelled, and the one that gives up
//! least is painted.

mod art;
mod contour;
mod corridors;
mod furniture;
mod geography;
mod geometry;
mod graph;
mod grid;
mod hexes;
mod labels;
mod layout;
mod layouts;
mod line;
mod plan;
mod room_art;
mod rooms;
mod scatter;
mod scenery;
mod sheet;
mod style;
mod terrain;
#[cfg(test)]
mod tests;
mod text;

use itertools::Itertools;
use serde::Serialize;

use crate::format::MapStyle;
use art::Art;
use geometry::{Area, rounded};
use graph::Graph;
pub(crate) use graph::{MapPlace, Way};
use hexes::HexGrid;
use labels::{DrawnPath, DrawnPlace, Labelling};
use layouts::{Choice, Layouts};
pub(crate) use sheet::Frame;
use sheet::Sheet;

/// The most places and paths that a page can show legibly. Hexes need no laying out, so there may
/// be more of them.
const MOST_PLACES: usize = 40;
const MOST_HEXES: usize = 120;
const MOST_WAYS: usize = 90;

/// A map as templates receive it. Lengths are in millimetres from the top left, except `size`,
/// which is the size of the text in points.
#[derive(Serialize)]
pub(crate) struct Map {
    style: MapStyle,
    #[serde(serialize_with = "rounded")]
    width: f64,
    #[serde(serialize_with = "rounded")]
    height: f64,
    size: f64,
    #[serde(serialize_with = "rounded")]
    radius: f64,
    places: Vec<DrawnPlace>,
    paths: Vec<DrawnPath>,
    /// Names and labels that had no room, under the keys and letters that stand for them.
    legend: Vec<(String, String)>,
    /// The numbers of hexes.
    numbers: Vec<(Area, String)>,
    compass: Option<Area>,
    art: Art,
    /// Its ways were read from prose, and so are guesses.
    from_prose: bool,
}

fn painted(graph: &Graph, style: MapStyle, layouts: &Layouts, frame: &Frame) -> Option<Map> {
    let Choice {
        plan, labelling, ..
    } = layouts.best(graph, frame)?;
    let Labelling {
        spots,
        paths,
        legend,
        mut taken,
        ..
    } = labelling;
    let compass = labels::compass(&plan, &taken).filter(|_| plan.is_oriented);
    taken.extend(compass);
    let numbers = match layouts {
        Layouts::Hexes(hexes) => HexGrid::new(hexes, plan.sheet).numbers(graph, &plan, &taken),
        _ => Vec::new(),
    };
    taken.extend(numbers.iter().map(|(area, _)| area));
    let Sheet {
        width,
        height,
        text_size: size,
    } = plan.sheet;
    let (radius, art) = (plan.sheet.radius(), (plan.paint)(graph, &plan, &taken));
    Some(Map {
        style,
        width,
        height,
        size,
        radius,
        places: spots,
        paths,
        legend,
        numbers,
        compass,
        art,
        from_prose: false,
    })
}

/// Whether the places' own numbers say where they are.
pub(crate) fn has_hexes(places: &[MapPlace]) -> bool {
    Graph::new(places, &[]).has_hexes()
}

/// Whether a page has room for this many places.
pub(crate) fn has_room_for(places: &[MapPlace]) -> bool {
    (2..=if has_hexes(places) {
        MOST_HEXES
    } else {
        MOST_PLACES
    })
        .contains(&places.len())
}

impl Map {
    pub(crate) fn style(&self) -> MapStyle {
        self.style
    }

    pub(crate) fn drawn_from_prose(self, from_prose: bool) -> Self {
        Self { from_prose, ..self }
    }
}

/// The styles to try: the chosen one or one that suits the places, and then the plainest.
fn styles(graph: &Graph, chosen: Option<MapStyle>) -> Vec<MapStyle> {
    let first = chosen.unwrap_or_else(|| graph.likeliest_style());
    let others = (!graph.ways.is_empty()).then_some(MapStyle::Terrain);
    let has_room = |style: &MapStyle| {
        let is_numbered = *style == MapStyle::Hex && graph.has_hexes();
        graph.places.len() <= if is_numbered { MOST_HEXES } else { MOST_PLACES }
    };
    [first]
        .into_iter()
        .chain(others)
        .dedup()
        .filter(has_room)
        .collect()
}

/// `None` if there is too little or too much for a map.
fn graph_of<'a>(places: &'a [MapPlace], ways: &[Way], frame: &Frame) -> Option<Graph<'a>> {
    if places.len() < 2 || places.len() > MOST_HEXES || ways.len() > 4 * MOST_WAYS {
        return None;
    }
    let graph = Graph {
        land: frame.land,
        ..Graph::new(places, ways)
    };
    (graph.ways.len() <= MOST_WAYS).then_some(graph)
}

/// A legible map in the chosen style, or else in one that suits the places; `None` if there is
/// none.
pub(crate) fn draw(
    places: &[MapPlace],
    ways: &[Way],
    chosen: Option<MapStyle>,
    frame: &Frame,
) -> Option<Map> {
    let graph = graph_of(places, ways, frame)?;
    let aspect = frame.width / frame.heights.first()?;
    let mut styles = styles(&graph, chosen).into_iter();
    styles.find_map(|style| painted(&graph, style, &Layouts::of(&graph, style, aspect), frame))
}

/// As [`draw`], for a map that the GM and the players each get a copy of. The places and ways that
/// are no secret decide where everything lies, so the two copies agree.
pub(crate) fn draw_shared(
    places: &[MapPlace],
    ways: &[Way],
    chosen: Option<MapStyle>,
    frame: &Frame,
) -> Option<Map> {
    let public = geography::PublicPart::of(places, ways);
    let public_graph = graph_of(&public.places, &public.ways, frame)?;
    let graph = Graph {
        seed: public_graph.seed,
        ..graph_of(places, ways, frame)?
    };
    let mut styles = styles(&public_graph, chosen).into_iter();
    let (style, layouts) =
        styles.find_map(|style| Some((style, public.settle(&public_graph, style, &graph)?)))?;
    painted(&graph, style, &layouts, frame)
}
