//! Plans the `rooms` style: the walls of each chamber, and the corridors between them.

use std::f64::consts::TAU;

use fastrand::Rng;
use itertools::Itertools;

use super::geometry::{Area, Point, Track, intersections, noise, point};
use super::graph::{Graph, MapPlace};
use super::grid::Grid;
use super::plan::{Plan, Site};
use super::room_art::paint;
use super::sheet::Sheet;
use super::text::name_size;
use crate::vocabulary::word_set;

/// The corners of a room's walls, all within `area`.
fn walls(place: &MapPlace, area: Area, seed: u64) -> Vec<Point> {
    let round = |count: u32, reach: &dyn Fn(Point) -> f64| {
        let directions =
            (0..count).map(|step| Point::heading(TAU * f64::from(step) / f64::from(count)));
        // The shape is between an ellipse and a rectangle, to leave room for a name.
        let bulged = |value: f64| value.signum() * value.abs().powf(0.72);
        directions
            .map(|to| area.corner(bulged(to.x) * reach(to), bulged(to.y) * reach(to)))
            .collect()
    };
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    if place.is_called(word_set!("map.cave")) {
        round(30, &|to| 0.92 + 0.08 * noise(to * 3.1, seed))
    } else if place.is_called(word_set!("map.round-room")) {
        round(40, &|_| 1.0)
    } else if place.is_called(word_set!("map.grand-room")) {
        let cut = 0.2 * area.width.min(area.height);
        let cut_off = |(x, y): (f64, f64)| {
            let pair = [
                area.corner(x, y) - point(0.0, y * cut),
                area.corner(x, y) - point(x * cut, 0.0),
            ];
            if x == y { pair } else { [pair[1], pair[0]] }
        };
        corners.into_iter().flat_map(cut_off).collect()
    } else {
        corners.map(|(x, y)| area.corner(x, y)).to_vec()
    }
}

/// Puts a room in each cell of the grid. Gives `None` if the cells are too small for a key.
pub(super) fn plan(
    graph: &Graph,
    grid: &Grid,
    corridors: &[Vec<Point>],
    sheet: Sheet,
) -> Option<Plan> {
    let (em, counts) = (sheet.em(), point(grid.columns.into(), grid.rows.into()));
    let on_rim = |at: &Point| at.x == 0.0 || at.y == 0.0 || at.x == counts.x || at.y == counts.y;
    let margin = if corridors.iter().flatten().any(on_rim) {
        1.8 * em
    } else {
        0.3 * em
    };
    let cell = point(
        (sheet.width - 2.0 * margin) / counts.x,
        (sheet.height - 2.0 * margin) / counts.y,
    );
    let cell = point(cell.x.min(1.9 * cell.y), cell.y.min(1.2 * cell.x));
    let tile = (0.125 * cell.x.min(cell.y)).min(1.35 * em);
    if cell.x.min(cell.y) < 4.2 * em {
        return None;
    }
    let on_sheet = |at: Point| {
        sheet.area().at
            + point(
                (at.x - counts.x / 2.0) * cell.x,
                (at.y - counts.y / 2.0) * cell.y,
            )
    };
    let is_labelled = graph.ways.iter().any(|way| !way.label.is_empty());
    let mut random = Rng::with_seed(graph.seed);
    let (mut sites, mut rooms) = (Vec::new(), Vec::new());
    for ((place, at), seed) in graph.places.iter().zip(grid.points()).zip(graph.seed..) {
        let at = on_sheet(at + point(0.5, 0.5));
        let is_square = !place.is_called(word_set!("map.cave"))
            && !place.is_called(word_set!("map.round-room"));
        let usable = if is_square { 0.9 } else { 0.78 };
        let name = name_size(&place.name, 0.5 * cell.x / em, em);
        let mut side = |cell: f64, needed: f64| {
            let usual = cell * (if is_labelled { 0.42 } else { 0.46 } + 0.25 * random.f64());
            usual.max(needed / usable + 0.2).min(cell - 2.0 * tile)
        };
        let area = Area {
            at,
            width: side(cell.x, name.width),
            height: side(cell.y, name.height + 2.0 * em),
        };
        let inside = Area {
            at,
            width: usable * area.width,
            height: usable * area.height,
        };
        sites.push(Site {
            at,
            area,
            inside: Some(inside),
        });
        rooms.push(walls(place, area, seed));
    }
    let tracks = graph.ways.iter().zip(corridors).map(|(way, corners)| {
        let mut points = corners.iter().map(|&at| on_sheet(at)).collect_vec();
        // Each end stops at its room's wall.
        for room in [way.ends.0, way.ends.1] {
            if let [inner, outer, ..] = points[..] {
                points[0] = inner.towards(
                    outer,
                    intersections((inner, outer), &rooms[room])
                        .first()
                        .copied()
                        .unwrap_or(0.0),
                );
            }
            points.reverse();
        }
        Track::new(points)
    });
    let tracks = tracks.collect();
    Some(Plan {
        sheet,
        sites,
        tracks,
        obstacles: Vec::new(),
        clearance: 0.5 * tile + 0.5,
        is_oriented: graph.is_pinned() || graph.has_bearings(),
        paint: Box::new(move |graph, plan, taken| paint(graph, plan, taken, &rooms, tile)),
    })
}
