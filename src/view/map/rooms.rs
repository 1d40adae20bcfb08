//! The `rooms` style: chambers with tiled floors and hatched walls, joined by corridors with doors
//! and stairs.

use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use itertools::{Itertools, iproduct};

use super::art::{Art, closed, straight};
use super::geometry::{Area, Point, Track, noise, point};
use super::graph::{Graph, MapPlace, Opening, Way};
use super::grid::Grid;
use super::plan::{Plan, Site};
use super::scatter::Occupancy;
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

/// Where a line crosses some walls, as fractions of its length, in order.
fn intersections((from, to): (Point, Point), walls: &[Point]) -> Vec<f64> {
    let cross_product = |a: Point, b: Point| a.x * b.y - a.y * b.x;
    let shares = (0..walls.len()).filter_map(|index| {
        let (start, end) = (walls[index], walls[(index + 1) % walls.len()]);
        let determinant = cross_product(to - from, end - start);
        let (along, along_wall) = (
            cross_product(start - from, end - start) / determinant,
            cross_product(start - from, to - from) / determinant,
        );
        ((0.0..=1.0).contains(&along) && (0.0..1.0).contains(&along_wall)).then_some(along)
    });
    shares.sorted_by(f64::total_cmp).collect()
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

/// Path data for bundles of short strokes along the outside of every wall.
fn hatching(plan: &Plan, taken: &[Area], rooms: &[Vec<Point>], tile: f64, seed: u64) -> String {
    let (step, mut random) = (0.56 * tile.max(3.2), Rng::with_seed(seed));
    let (mut near, mut text) = (Occupancy::new(plan.sheet), Occupancy::new(plan.sheet));
    plan.tracks
        .iter()
        .for_each(|track| near.take_track(track, tile + 1.6 * step));
    rooms.iter().for_each(|walls| {
        near.take_track(&Track::new([&walls[..], &walls[..1]].concat()), 2.0 * step)
    });
    taken.iter().for_each(|&area| text.take(area));
    let mut path = String::new();
    for (x, y) in iproduct!(
        0..(plan.sheet.width / step) as u32,
        0..(plan.sheet.height / step) as u32
    ) {
        let at = point(
            f64::from(x) + 0.35 + 0.3 * random.f64(),
            f64::from(y) + 0.35 + 0.3 * random.f64(),
        ) * step;
        if near.is_free(Area::square(at, 0.0)) || !text.is_free(Area::square(at, 0.5 * step)) {
            continue;
        }
        // Neighbours lean different ways.
        let along = Point::heading(PI * (0.5 * f64::from((x + y) % 2) + 0.42 * random.f64()));
        for offset in [-0.33, 0.0, 0.33] {
            let (middle, reach) = (
                at + along.across() * (offset * step),
                step * (0.42 + 0.16 * random.f64()),
            );
            path += &straight(&[middle - along * reach, middle + along * reach]);
        }
    }
    path
}

/// Path data for the grid lines on a room's floor.
fn tiles(walls: &[Point], tile: f64) -> String {
    let area = Area::around(walls);
    let offsets = |length: f64| {
        let count = (length / 2.0 / tile + 0.35) as i32;
        (-count..count).map(move |step| (f64::from(step) + 0.5) * tile)
    };
    let down = offsets(area.width).map(|x| {
        (
            area.at + point(x, -area.height),
            area.at + point(x, area.height),
        )
    });
    let across = offsets(area.height).map(|y| {
        (
            area.at + point(-area.width, y),
            area.at + point(area.width, y),
        )
    });
    let chords = down.chain(across).flat_map(|(from, to)| {
        let ends = intersections((from, to), walls)
            .into_iter()
            .map(|share| from.towards(to, share))
            .collect_vec();
        ends.chunks_exact(2).map(straight).collect_vec()
    });
    chords.collect()
}

/// Draws the stairs, door, lock and arrow of a corridor.
fn fittings(art: &mut Art, way: &Way, track: &Track, tile: f64, unit: f64) {
    let length = track.length();
    let mut fit = |stamp, distance: f64| {
        let (at, direction) = track.after(distance);
        art.turned(stamp, at, tile / 4.0, direction);
    };
    if way.opening == Opening::Stairs && length > 1.9 * tile {
        fit("stairs", 0.5 * length);
    }
    match way.opening {
        _ if way.is_secret => fit("secret-door", 0.0),
        Opening::Door => fit("door", 0.0),
        Opening::Unknown if way.is_conditional => fit("door", 0.0),
        _ => {}
    }
    art.signs(way, track, unit.min(tile / 4.0));
}

/// The distance between the middles of a corridor's two walls.
fn corridor_width(way: &Way, tile: f64) -> f64 {
    match way.opening {
        Opening::Crawlway => 0.45 * tile,
        _ => tile,
    }
}

/// The spot on a room's walls that is furthest from its corridors, and the direction into the room
/// from there. Secret ways play no part, so that both sides' maps agree.
fn entrance(graph: &Graph, plan: &Plan, walls: &[Point]) -> Option<(Point, Point)> {
    let area = Area::around(walls);
    let spots = [(1.0, 0.0), (0.0, -1.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| {
        let outside = area.corner(1.1 * x, 1.1 * y);
        let share = *intersections((area.at, outside), walls).first()?;
        Some((area.at.towards(outside, share), point(-x, -y)))
    });
    let room_around = |at: Point| {
        let known = graph
            .ways
            .iter()
            .zip(&plan.tracks)
            .filter(|(way, _)| !way.is_secret);
        known
            .map(|(_, track)| track.distance_to(at))
            .fold(f64::INFINITY, f64::min)
    };
    let spots = spots.into_iter().flatten();
    spots.max_by(|one, other| room_around(one.0).total_cmp(&room_around(other.0)))
}

fn paint(graph: &Graph, plan: &Plan, taken: &[Area], rooms: &[Vec<Point>], tile: f64) -> Art {
    let (mut art, unit) = (Art::default(), plan.sheet.em() / 3.3);
    let (wall, ways) = (0.17 * tile.max(3.0), || graph.ways.iter().zip(&plan.tracks));
    let floors: String = rooms.iter().map(|walls| closed(walls)).collect();
    art.shape("rock", 1.3 * tile, floors);
    art.shape(
        "rock",
        2.1 * tile,
        plan.tracks
            .iter()
            .map(|track| straight(track.points()))
            .collect(),
    );
    art.shape(
        "hatching",
        0.05 * tile.max(3.2),
        hatching(plan, taken, rooms, tile, graph.seed),
    );
    let corridor_inks = |way: &Way| match way.is_secret {
        true => ("secret-wall", "secret-corridor"),
        false => ("corridor-wall", "corridor"),
    };
    for (way, track) in ways() {
        let (wall_ink, floor_ink) = corridor_inks(way);
        let width = corridor_width(way, tile);
        art.shape(wall_ink, width + wall, straight(track.points()));
        art.shape(floor_ink, width - wall, straight(track.points()));
    }
    for (place, walls) in graph.places.iter().zip(rooms) {
        let floor_ink = if place.is_secret {
            "secret-floor"
        } else {
            "floor"
        };
        art.shape(floor_ink, 0.0, closed(walls));
        if !place.is_called(word_set!("map.cave")) {
            art.shape("tiles", 0.15, tiles(walls, tile));
        }
        art.shape("wall", wall, closed(walls));
    }
    for (way, track) in ways() {
        // A secret door leaves its wall whole.
        let ends = [(0.0, !way.is_secret), (track.length(), true)]
            .into_iter()
            .filter(|(_, is_open)| *is_open);
        let gaps = ends
            .map(|(distance, _)| track.after(distance))
            .map(|(at, direction)| {
                straight(&[at - direction * (0.3 * tile), at + direction * (0.3 * tile)])
            });
        art.shape(
            corridor_inks(way).1,
            corridor_width(way, tile) - wall,
            gaps.collect(),
        );
        fittings(&mut art, way, track, tile, unit);
    }
    let start = graph
        .places
        .iter()
        .zip(rooms)
        .find(|(place, _)| place.is_start);
    if let Some((at, inward)) = start.and_then(|(_, walls)| entrance(graph, plan, walls)) {
        let gap = [at - inward * (0.3 * tile), at + inward * (0.3 * tile)];
        art.shape("corridor", 1.4 * tile, straight(&gap));
        art.turned("arrow", at, tile / 3.2, inward);
    }
    art
}
