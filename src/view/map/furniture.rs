//! Furnishes a room whose name says what it is for, as scenery dresses a place out of doors.

use fastrand::Rng;
use itertools::iproduct;

use super::art::Art;
use super::geometry::{Area, Point, intersections, point};
use super::graph::MapPlace;
use super::plan::Plan;
use crate::vocabulary::word_set;

/// The stamps that take turns along a room's walls.
fn stamps_of(place: &MapPlace) -> &'static [&'static str] {
    let sorts: [(_, &[&str]); 7] = [
        (word_set!("map.with-graves"), &["coffin"]),
        (word_set!("map.with-stores"), &["barrels", "crate"]),
        (word_set!("map.with-books"), &["shelf"]),
        (word_set!("map.with-beds"), &["bed"]),
        (word_set!("map.with-tables"), &["table", "barrels"]),
        (word_set!("map.with-pillars"), &["pillar"]),
        (word_set!("map.cave"), &["rubble"]),
    ];
    let sort = sorts.into_iter().find(|(names, _)| place.is_called(names));
    sort.map_or(&[], |(_, stamps)| stamps)
}

/// Stands things along the upper and lower walls, clear of the text and of every doorway.
pub(super) fn furnish(
    art: &mut Art,
    (place, walls): (&MapPlace, &[Point]),
    plan: &Plan,
    taken: &[Area],
    tile: f64,
    random: &mut Rng,
) {
    let (stamps, room) = (stamps_of(place), Area::around(walls));
    let count = (room.width / (1.5 * tile)) as usize;
    let is_inside = |at: Point| intersections((room.at, at), walls).is_empty();
    let spots = iproduct!([-1.0, 1.0], 0..count).map(|(side, step)| {
        let across = (step as f64 + 0.5 - count as f64 / 2.0) * 1.5 * tile;
        let at = room.at + point(across, side * (room.height / 2.0 - 0.85 * tile));
        (Area::square(at, tile), side)
    });
    let is_free = |(spot, _): &(Area, f64)| {
        iproduct!([-1.0, 1.0], [-1.0, 1.0]).all(|(x, y)| is_inside(spot.corner(x, y)))
            && !taken.iter().any(|area| area.overlaps(*spot))
            && plan
                .tracks
                .iter()
                .all(|track| track.distance_to(spot.at) > 1.25 * tile)
    };
    for ((spot, side), &stamp) in spots.filter(is_free).zip(stamps.iter().cycle()) {
        let is_loose = matches!(stamp, "barrels" | "crate" | "rubble");
        let askew = if is_loose { random.f64() - 0.5 } else { 0.0 };
        art.turned(stamp, spot.at, tile / 4.0, point(-side, askew));
    }
}
