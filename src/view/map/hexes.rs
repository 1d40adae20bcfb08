//! The `hex` style: a numbered grid, in which each place's hex shows its terrain.

use std::collections::HashMap;
use std::f64::consts::FRAC_PI_3;

use itertools::{Itertools, iproduct};

use super::art::{Art, closed};
use super::geometry::{Area, Point, Track, point};
use super::graph::Graph;
use super::plan::{Plan, Site, key_area};
use super::scatter::{Occupancy, ground_ink, scatter};
use super::sheet::Sheet;
use super::terrain::tracks;
use crate::format::{Hex, Terrain};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

/// The middle of a hex whose corners are one unit from it.
fn middle(hex: Hex) -> Point {
    point(
        1.5 * f64::from(hex.column),
        ROOT_3 * (f64::from(hex.row) + if hex.column % 2 == 0 { 0.5 } else { 0.0 }),
    )
}

fn nearest_first(at: Point, radius: i32) -> impl Iterator<Item = Hex> {
    let (column, row) = ((at.x / 1.5).round() as i32, (at.y / ROOT_3).round() as i32);
    let around = iproduct!(
        column - radius..=column + radius,
        row - radius..=row + radius
    );
    around
        .map(|(column, row)| Hex { column, row })
        .sorted_by(|a, b| middle(*a).distance(at).total_cmp(&middle(*b).distance(at)))
}

/// Gives each place a hex. If no place has a number, they follow `points`. Otherwise a place
/// without one goes beside a neighbour.
pub(super) fn assign(graph: &Graph, points: &[Point]) -> Vec<Hex> {
    let mut hexes = graph.places.iter().map(|place| place.hex).collect_vec();
    let (is_numbered, bounds) = (hexes.iter().any(Option::is_some), Area::around(points));
    for place in 0..hexes.len() {
        let beside = graph
            .neighbours(place)
            .find_map(|other| hexes[other])
            .or(hexes.iter().flatten().next().copied());
        let wanted = match (beside.filter(|_| is_numbered), points.get(place)) {
            (Some(hex), _) => middle(hex),
            (None, at) => {
                (at.copied().unwrap_or_default() - bounds.corner(-1.0, -1.0)) * 2.6
                    + point(1.5, ROOT_3)
            }
        };
        let is_free = |hex: &Hex| hex.column > 0 && hex.row > 0 && !hexes.contains(&Some(*hex));
        hexes[place] = hexes[place].or_else(|| nearest_first(wanted, 8).find(is_free));
    }
    hexes
        .into_iter()
        .map(|hex| hex.unwrap_or(Hex { column: 1, row: 1 }))
        .collect()
}

/// The position and size of the grid on its sheet.
#[derive(Clone, Copy)]
pub(super) struct HexGrid {
    origin: Point,
    /// The distance from a hex's middle to its corners.
    radius: f64,
    sheet: Sheet,
}

impl HexGrid {
    pub(super) fn new(hexes: &[Hex], sheet: Sheet) -> Self {
        let bounds = Area::around(&hexes.iter().map(|&hex| middle(hex)).collect_vec());
        let radius = (sheet.width / (bounds.width + 2.7))
            .min(sheet.height / (bounds.height + 2.3))
            .min(6.5 * sheet.em());
        Self {
            origin: sheet.area().at - bounds.at * radius,
            radius,
            sheet,
        }
    }

    fn at(self, hex: Hex) -> Point {
        self.origin + middle(hex) * self.radius
    }

    fn outline(self, hex: Hex) -> String {
        closed(
            &(0..6)
                .map(|corner| {
                    self.at(hex) + Point::heading(FRAC_PI_3 * f64::from(corner)) * self.radius
                })
                .collect_vec(),
        )
    }

    /// Every hex that shows, if only in part.
    fn all(self) -> impl Iterator<Item = Hex> {
        let span = |from: f64, length: f64, pitch: f64| {
            (-from / self.radius / pitch).floor() as i32 - 1
                ..=((length - from) / self.radius / pitch).ceil() as i32
        };
        let grid = iproduct!(
            span(self.origin.x, self.sheet.width, 1.5),
            span(self.origin.y, self.sheet.height, ROOT_3)
        );
        grid.map(|(column, row)| Hex { column, row })
    }

    /// The numbers of the hexes, at the top of each, wherever there is room. A place's key may be
    /// its number already.
    pub(super) fn numbers(self, graph: &Graph, plan: &Plan, taken: &[Area]) -> Vec<(Area, String)> {
        let em = self.sheet.em();
        let numbers = self
            .all()
            .filter(|hex| (1..100).contains(&hex.column) && (1..100).contains(&hex.row))
            .map(|hex| {
                let at = self.at(hex) - point(0.0, self.radius * ROOT_3 / 2.0 - 0.75 * em);
                (
                    Area {
                        at,
                        width: 2.3 * em,
                        height: 0.9 * em,
                    },
                    format!("{:02}{:02}", hex.column, hex.row),
                )
            });
        let has_room = |(area, number): &(Area, String)| {
            self.radius > 2.1 * em
                && area.is_within(self.sheet.area().grown(-1.0))
                && !taken.iter().any(|other| other.overlaps(*area))
                && !plan.tracks.iter().any(|track| track.enters(*area))
                && graph.places.iter().all(|place| place.key != *number)
        };
        numbers.filter(has_room).collect()
    }

    pub(super) fn plan(self, graph: &Graph, hexes: &[Hex]) -> Plan {
        let sites = graph
            .places
            .iter()
            .zip(hexes)
            .enumerate()
            .map(|(index, (place, hex))| {
                // Places that share a hex stand one above another.
                let (before, all) = (
                    hexes[..index].iter().filter(|other| *other == hex).count(),
                    hexes.iter().filter(|other| *other == hex).count(),
                );
                let at = self.at(*hex)
                    + point(
                        0.0,
                        (before as f64 - (all - 1) as f64 / 2.0) * 2.8 * self.sheet.radius(),
                    );
                let inside = Area {
                    at,
                    width: 1.4 * self.radius,
                    height: 1.1 * self.radius,
                };
                match all == 1
                    && key_area(at, &place.key, self.sheet).is_within(inside)
                    && self.radius > 3.4 * self.sheet.em()
                {
                    true => Site {
                        at,
                        area: inside,
                        inside: Some(inside),
                    },
                    false => Site::disc(at, &place.key, self.sheet),
                }
            });
        let sites = sites.collect_vec();
        // A path stops short of the name in its hex.
        let tracks = tracks(graph, &sites.iter().map(|site| site.at).collect_vec())
            .into_iter()
            .zip(&graph.ways)
            .map(|(track, way)| {
                let is_hidden = |at: &Point| {
                    [way.ends.0, way.ends.1].iter().any(|&end| {
                        sites[end]
                            .inside
                            .is_some_and(|area| area.grown(-1.0).holds(*at))
                    })
                };
                let fine =
                    (0..=40).map(|step| track.after(track.length() * f64::from(step) / 40.0).0);
                Track::new(fine.filter(|at| !is_hidden(at)).collect())
            });
        let terrains: HashMap<Hex, Terrain> = hexes
            .iter()
            .zip(graph.places)
            .rev()
            .map(|(&hex, place)| (hex, place.terrain.unwrap_or(Terrain::Plain)))
            .collect();
        Plan {
            sheet: self.sheet,
            tracks: tracks.collect(),
            sites,
            obstacles: Vec::new(),
            clearance: 0.25 * self.sheet.em(),
            is_oriented: graph.has_hexes(),
            paint: Box::new(move |graph, plan, taken| self.paint(graph, plan, taken, &terrains)),
        }
    }

    fn paint(
        self,
        graph: &Graph,
        plan: &Plan,
        taken: &[Area],
        terrains: &HashMap<Hex, Terrain>,
    ) -> Art {
        let (mut art, mut occupancy) = (Art::default(), Occupancy::new(self.sheet));
        let known = terrains
            .iter()
            .map(|(hex, terrain)| (*hex, *terrain))
            .sorted()
            .collect_vec();
        known
            .iter()
            .for_each(|&(hex, terrain)| art.shape(ground_ink(terrain), 0.0, self.outline(hex)));
        art.shape(
            "grid",
            0.2,
            self.all().map(|hex| self.outline(hex)).collect(),
        );
        art.shape(
            "hex",
            0.45,
            known.iter().map(|&(hex, _)| self.outline(hex)).collect(),
        );
        taken.iter().for_each(|&area| occupancy.take(area));
        plan.tracks
            .iter()
            .for_each(|track| occupancy.take_track(track, 0.5 * self.sheet.em()));
        let scale = (self.radius / 24.0).clamp(0.5, 0.9);
        scatter(
            &mut art,
            self.sheet,
            &occupancy,
            (scale, graph.seed, false),
            |at| {
                // A symbol's position is its foot, so its middle is higher.
                let is_in = |hex: Hex| {
                    let off = at - point(0.0, 1.6 * scale) - self.at(hex);
                    off.y.abs().max((off.y.abs() + ROOT_3 * off.x.abs()) / 2.0)
                        < self.radius * ROOT_3 / 2.0 - 1.4 * scale
                };
                known
                    .iter()
                    .find(|(hex, _)| is_in(*hex))
                    .map(|(_, terrain)| *terrain)
            },
        );
        art.paths(graph.ways.iter().zip(&plan.tracks), self.sheet);
        art
    }
}
