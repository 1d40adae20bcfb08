//! Paints the `rooms` style: tiled floors and hatched walls, and corridors with doors and stairs.

use std::f64::consts::PI;

use fastrand::Rng;
use itertools::{Itertools, iproduct};

use super::art::{Art, closed, straight};
use super::furniture::furnish;
use super::geometry::{Area, Point, Track, intersections, point};
use super::graph::{Graph, MapPlace, Opening, Way};
use super::plan::Plan;
use super::scatter::Occupancy;
use crate::vocabulary::word_set;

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

/// The same walls, drawn in by about `distance`.
fn inset(walls: &[Point], distance: f64) -> Vec<Point> {
    let area = Area::around(walls);
    let shrink = |side: f64| 1.0 - 2.0 * distance / side;
    let moved = |&corner: &Point| {
        let reach = corner - area.at;
        area.at + point(reach.x * shrink(area.width), reach.y * shrink(area.height))
    };
    walls.iter().map(moved).collect()
}

/// Path data for specks on a floor, which gather along the walls.
fn grit(walls: &[Point], tile: f64, taken: &[Area], random: &mut Rng) -> String {
    let rim = Track::new([walls, &walls[..1]].concat());
    let middle = Area::around(walls).at;
    let specks = (0..(2.5 * rim.length() / tile) as usize).map(|_| {
        let (at, _) = rim.after(random.f64() * rim.length());
        at + (middle - at).unit() * (tile * (0.4 + 1.1 * random.f64().powi(3)))
    });
    let clear = specks.filter(|&at| !taken.iter().any(|area| area.holds(at)));
    clear
        .map(|at| straight(&[at, at + point(0.1, 0.0)]))
        .collect()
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

pub(super) fn paint(
    graph: &Graph,
    plan: &Plan,
    taken: &[Area],
    rooms: &[Vec<Point>],
    tile: f64,
) -> Art {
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
    // In notes, only its name shows that the first room is the way in.
    let is_way_in = |(index, place): (usize, &MapPlace)| {
        place.is_start || index == 0 && place.is_called(word_set!("map.entrance"))
    };
    let start = graph.places.iter().enumerate().rposition(is_way_in);
    let way_in = start.and_then(|index| entrance(graph, plan, &rooms[index]));
    let doorway = way_in.map(|(at, _)| Area::square(at, 1.8 * tile));
    let taken = taken.iter().copied().chain(doorway).collect_vec();
    let mut random = Rng::with_seed(graph.seed);
    for (place, walls) in graph.places.iter().zip(rooms) {
        let floor_ink = if place.is_secret {
            "secret-floor"
        } else {
            "floor"
        };
        art.shape(floor_ink, 0.0, closed(walls));
        art.shape(
            "wall-shadow",
            0.3 * tile,
            closed(&inset(walls, 0.15 * tile)),
        );
        art.shape("grit", 0.09 * tile, grit(walls, tile, &taken, &mut random));
        if !place.is_called(word_set!("map.cave")) {
            art.shape("tiles", 0.15, tiles(walls, tile));
        }
        furnish(&mut art, (place, walls), plan, &taken, tile, &mut random);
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
    if let Some((at, inward)) = way_in {
        let gap = [at - inward * (0.3 * tile), at + inward * (0.3 * tile)];
        art.shape("corridor", 1.4 * tile, straight(&gap));
        art.turned("arrow", at, tile / 3.2, inward);
    }
    art
}
