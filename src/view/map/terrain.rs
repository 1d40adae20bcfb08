//! The `terrain` style: landmarks joined by winding paths.

use std::f64::consts::PI;

use super::art::Art;
use super::geometry::{Area, Point, Track, noise, point};
use super::graph::Graph;
use super::plan::{Plan, Site};
use super::scatter::Occupancy;
use super::scenery::Scenery;
use super::sheet::Sheet;

/// A path that wanders a little, and bows out to keep its distance from the `others`.
pub(super) fn winding(from: Point, to: Point, others: &[Point], seed: u64) -> Track {
    let (length, across) = (from.distance(to), (to - from).unit().across());
    let bowed = |bow: f64| {
        Track::along((length / 3.5).clamp(6.0, 30.0) as usize, |share| {
            let wander =
                noise(point(share * (1.2 + length / 22.0), 0.5), seed) * (0.09 * length).min(4.5);
            from.towards(to, share) + across * ((bow * length + wander) * (PI * share).sin())
        })
    };
    let lean = if seed.is_multiple_of(2) { 1.0 } else { -1.0 };
    let room = |track: &Track| {
        others
            .iter()
            .map(|&other| track.distance_to(other))
            .fold(f64::MAX, f64::min)
    };
    let mut best = (f64::MIN, Track::default());
    for bow in [0.04, -0.04, 0.14, -0.14, 0.26, -0.26] {
        let track = bowed(lean * bow);
        let room = room(&track);
        if room > (0.28 * length).min(16.0) {
            return track;
        }
        best = if room > best.0 { (room, track) } else { best };
    }
    best.1
}

pub(super) fn tracks(graph: &Graph, points: &[Point]) -> Vec<Track> {
    let tracks = graph.ways.iter().map(|way| {
        // A path winds the same way on both maps, whatever other paths one of them has.
        let names = [way.ends.0, way.ends.1].map(|end| &graph.places[end].name);
        let letters = names
            .into_iter()
            .flat_map(|name| name.chars().filter(char::is_ascii_alphabetic));
        let seed = graph.seed + letters.map(u64::from).sum::<u64>();
        let others: Vec<Point> = (0..points.len())
            .filter(|&place| !way.touches(place))
            .map(|place| points[place])
            .collect();
        winding(points[way.ends.0], points[way.ends.1], &others, seed)
    });
    tracks.collect()
}

pub(super) fn plan(graph: &Graph, points: &[Point], sheet: Sheet) -> Plan {
    Plan {
        sheet,
        sites: graph
            .places
            .iter()
            .zip(points)
            .map(|(place, &at)| Site::disc(at, &place.key, sheet))
            .collect(),
        tracks: tracks(graph, points),
        obstacles: Vec::new(),
        clearance: 0.25 * sheet.em(),
        is_oriented: graph.is_pinned() || graph.has_bearings(),
        paint: Box::new(paint),
    }
}

fn paint(graph: &Graph, plan: &Plan, taken: &[Area]) -> Art {
    let (mut art, scenery) = (Art::default(), Scenery::new(graph, plan, taken));
    scenery.ground(&mut art, plan);
    scenery.symbols(&mut art, graph, plan, taken, Occupancy::new(plan.sheet));
    art.paths(graph.ways.iter().zip(&plan.tracks), plan.sheet);
    art
}
