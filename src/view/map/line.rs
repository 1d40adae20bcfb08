//! The `line` style: the longest run of places lies along a train, a railway, a river or a road.

use std::f64::consts::PI;

use itertools::Itertools;

use super::art::{Art, smooth};
use super::geometry::{Area, Point, Track, noise, point};
use super::graph::{Graph, Way};
use super::plan::{Plan, Site};
use super::scatter::Occupancy;
use super::scenery::Scenery;
use super::sheet::Sheet;
use super::terrain::winding;
use crate::vocabulary::word_set;

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    Train,
    Railway,
    River,
    Road,
}

/// The places along the line, and whatever else is settled already.
pub(super) struct Course {
    pub spine: Vec<usize>,
    pub stops_in_a_row: Option<usize>,
    /// The position of any place off the line, as shares of the sheet.
    pub shares: Vec<Option<Point>>,
}

impl Course {
    pub(super) fn along(spine: Vec<usize>) -> Self {
        Self {
            spine,
            stops_in_a_row: None,
            shares: Vec::new(),
        }
    }
}

/// The size of the stamps of a carriage and an engine.
const CARRIAGE: (f64, f64) = (20.0, 8.6);

/// The longest chain of joined places that a bounded search finds. Of equally long chains, it
/// prefers one that begins at the first place.
pub(super) fn spine(graph: &Graph) -> Vec<usize> {
    fn extend(
        run: &mut Vec<usize>,
        neighbours: &[Vec<usize>],
        best: &mut Vec<usize>,
        steps: &mut u32,
    ) {
        if run.len() > best.len() {
            best.clone_from(run);
        }
        for &next in &neighbours[run[run.len() - 1]] {
            if *steps > 0 && !run.contains(&next) {
                *steps -= 1;
                run.push(next);
                extend(run, neighbours, best, steps);
                run.pop();
            }
        }
    }
    let neighbours = (0..graph.places.len())
        .map(|place| graph.neighbours(place).collect_vec())
        .collect_vec();
    let mut best = Vec::new();
    (0..neighbours.len())
        .for_each(|start| extend(&mut vec![start], &neighbours, &mut best, &mut 500));
    best
}

/// Evenly spaced stops, in rows that run left and right by turns.
struct Rows {
    sheet: Sheet,
    rows: usize,
    across: usize,
    /// The room at either side, in which the line turns.
    margin: f64,
    /// How far a river or a road strays from its row.
    wander: f64,
    seed: u64,
}

impl Rows {
    fn pitch(&self) -> Point {
        point(
            (self.sheet.width - 2.0 * self.margin) / self.across as f64,
            self.sheet.height / self.rows as f64,
        )
    }

    /// The point that is `along` stops from the start of a row.
    fn at(&self, row: usize, along: f64) -> Point {
        let x = self.margin + (along + 0.5) * self.pitch().x;
        let offset = self.wander * noise(point(along * 1.1, row as f64 * 3.0), self.seed);
        point(
            if row.is_multiple_of(2) {
                x
            } else {
                self.sheet.width - x
            },
            (row as f64 + 0.5) * self.pitch().y + offset,
        )
    }

    fn stop(&self, index: usize) -> Point {
        self.at(index / self.across, (index % self.across) as f64)
    }

    /// The points from the stop with this index to the next.
    fn leg(&self, index: usize) -> Vec<Point> {
        let (row, along) = (index / self.across, (index % self.across) as f64);
        let run = |row, from: f64, to: f64| {
            (0..=6).map(move |step| self.at(row, from + (to - from) * f64::from(step) / 6.0))
        };
        if !(index + 1).is_multiple_of(self.across) {
            return run(row, along, along + 1.0).collect();
        }
        let (from, to) = (self.at(row, along + 0.42), self.at(row + 1, -0.42));
        let reach = if row.is_multiple_of(2) { 1.0 } else { -1.0 }
            * (0.55 * self.margin + 0.08 * self.pitch().x);
        let bend = (1..14).map(|step| f64::from(step) * PI / 14.0);
        let bend = bend.map(|angle| {
            from.towards(to, (1.0 - angle.cos()) / 2.0) + point(reach * angle.sin(), 0.0)
        });
        run(row, along, along + 0.42)
            .chain(bend)
            .chain(run(row + 1, -0.42, 0.0))
            .collect()
    }

    /// The whole line, from one edge of the sheet to another.
    fn course(&self) -> Track {
        let beyond = (self.margin + 6.0) / self.pitch().x + 0.5;
        let lead = (0..6).map(|step| self.at(0, -beyond * f64::from(6 - step) / 6.0));
        let tail = (1..=6).map(|step| {
            self.at(
                self.rows - 1,
                (self.across - 1) as f64 + beyond * f64::from(step) / 6.0,
            )
        });
        let legs = (0..self.rows * self.across - 1).flat_map(|index| self.leg(index));
        Track::new(lead.chain(legs).chain(tail).dedup().collect())
    }
}

fn kind_of(graph: &Graph) -> LineKind {
    let counts = [
        (LineKind::Train, word_set!("map.train")),
        (LineKind::Railway, word_set!("map.railway")),
        (LineKind::River, word_set!("map.river")),
    ];
    let counts = counts.map(|(kind, words)| (kind, graph.count_called(words)));
    counts
        .into_iter()
        .filter(|(_, count)| *count > 1)
        .max_by_key(|(_, count)| *count)
        .map_or(LineKind::Road, |found| found.0)
}

/// Puts each place that is off the line in the emptiest spot near a neighbour.
fn branch_off(graph: &Graph, rows: &Rows, course: &Track, points: &mut [Option<Point>]) {
    let pitch = rows.pitch();
    let anchor =
        |points: &[Option<Point>], place| graph.neighbours(place).find_map(|other| points[other]);
    while let Some(place) = graph.next_to_place(points) {
        let from = anchor(points, place).unwrap_or(rows.sheet.area().at);
        let steps = itertools::iproduct!([0.45, -0.45, 0.9, -0.9], [0.34, -0.34, 0.0]);
        let room = |at: &Point| {
            let from_others = points
                .iter()
                .flatten()
                .map(|other| other.distance(*at))
                .fold(f64::MAX, f64::min);
            let is_inside = rows.sheet.area().grown(-2.5 * rows.sheet.em()).holds(*at);
            if is_inside {
                from_others.min(2.0 * course.distance_to(*at)) - 0.5 * from.distance(*at)
            } else {
                f64::MIN
            }
        };
        points[place] = steps
            .map(|(x, y)| from + point(x * pitch.x, y * pitch.y))
            .max_by(|a, b| room(a).total_cmp(&room(b)));
    }
}

fn rows_of(graph: &Graph, course: &Course, sheet: Sheet, across: usize) -> Rows {
    let kind = kind_of(graph);
    let rows = stops(graph, course).div_ceil(across);
    let wanders = matches!(kind, LineKind::River | LineKind::Road);
    Rows {
        sheet,
        rows,
        across,
        margin: if rows > 1 { 0.07 } else { 0.02 } * sheet.width,
        wander: if wanders {
            (0.2 / rows as f64).min(0.09) * sheet.height
        } else {
            0.0
        },
        seed: graph.seed,
    }
}

/// The engine has a stop of its own.
fn stops(graph: &Graph, course: &Course) -> usize {
    course.spine.len() + usize::from(kind_of(graph) == LineKind::Train)
}

/// The likeliest numbers of stops to a row, the best first.
pub(super) fn row_lengths(graph: &Graph, course: &Course, sheet: Sheet) -> Vec<usize> {
    let stops = stops(graph, course);
    let squatness = |&across: &usize| {
        let pitch = rows_of(graph, course, sheet, across).pitch();
        (pitch.y / pitch.x / 1.3).ln().abs()
    };
    let lengths = (1..=6).map(|rows| stops.div_ceil(rows)).dedup();
    lengths
        .sorted_by(|a, b| squatness(a).total_cmp(&squatness(b)))
        .take(3)
        .collect()
}

/// One plan for each likely number of rows.
pub(super) fn plans(graph: &Graph, course: &Course, sheet: Sheet) -> Vec<Plan> {
    let lengths = course
        .stops_in_a_row
        .map_or_else(|| row_lengths(graph, course, sheet), |it| vec![it]);
    let rows = lengths
        .into_iter()
        .map(|across| rows_of(graph, course, sheet, across));
    rows.map(|rows| plan(graph, course, kind_of(graph), &rows))
        .collect()
}

fn plan(graph: &Graph, Course { spine, shares, .. }: &Course, kind: LineKind, rows: &Rows) -> Plan {
    let (sheet, course, first) = (
        rows.sheet,
        rows.course(),
        usize::from(kind == LineKind::Train),
    );
    let stop_of = |place: usize| {
        spine
            .iter()
            .position(|&other| other == place)
            .map(|index| index + first)
    };
    let mut points = (0..graph.places.len())
        .map(|place| {
            let settled = shares
                .get(place)
                .copied()
                .flatten()
                .map(|share| sheet.at_share(share));
            stop_of(place).map(|stop| rows.stop(stop)).or(settled)
        })
        .collect_vec();
    branch_off(graph, rows, &course, &mut points);
    let points = points.into_iter().flatten().collect_vec();
    let scale = (0.9 * rows.pitch().x / CARRIAGE.0).min(0.3 * rows.pitch().y / CARRIAGE.1);
    let carriage = |at: Point| Area {
        at: at - point(0.0, 3.6 * scale),
        width: CARRIAGE.0 * scale,
        height: CARRIAGE.1 * scale,
    };
    let sites = graph
        .places
        .iter()
        .zip(&points)
        .enumerate()
        .map(|(index, (place, &at))| match (kind, stop_of(index)) {
            (LineKind::Train, Some(_)) => Site {
                at: carriage(at).at - point(0.0, 0.6 * scale),
                area: carriage(at),
                inside: None,
            },
            (_, Some(_)) => Site {
                area: Site::disc(at, &place.key, sheet)
                    .area
                    .grown(0.45 * sheet.em()),
                ..Site::disc(at, "", sheet)
            },
            _ => Site::disc(at, &place.key, sheet),
        });
    let mut is_on_line = Vec::new();
    let tracks = graph.ways.iter().zip(graph.seed..).map(|(way, seed)| {
        let (from, to, stops) = (
            points[way.ends.0],
            points[way.ends.1],
            stop_of(way.ends.0).zip(stop_of(way.ends.1)),
        );
        is_on_line.push(stops.is_some_and(|(a, b)| a.abs_diff(b) == 1));
        match stops {
            Some((a, b)) if a + 1 == b => Track::new(rows.leg(a)),
            Some((a, b)) if b + 1 == a => Track::new(rows.leg(b).into_iter().rev().collect()),
            // A short cut along a row loops out below it.
            Some((a, b)) if a / rows.across == b / rows.across => Track::along(16, |share| {
                let depth = (0.18 + 0.05 * a.abs_diff(b) as f64).min(0.42) * rows.pitch().y;
                from.towards(to, share) + point(0.0, depth * (PI * share).sin().max(0.0).powf(0.7))
            }),
            _ => winding(
                from,
                to,
                &points
                    .iter()
                    .copied()
                    .filter(|&at| at != from && at != to)
                    .collect_vec(),
                seed,
            ),
        }
    });
    let tracks = tracks.collect();
    let engine = (kind == LineKind::Train).then(|| carriage(rows.stop(0)));
    let outline = engine.map(|area| {
        Track::new(
            [(-1.0, -1.0), (1.0, -1.0), (-1.0, 0.0), (1.0, 0.0)]
                .map(|(x, y)| area.corner(x, y))
                .to_vec(),
        )
    });
    let stamps = spine
        .iter()
        .map(|&place| ("carriage", points[place]))
        .chain([("engine", rows.stop(0))]);
    let line = Line {
        kind,
        is_on_line,
        scale,
        stamps: stamps.filter(|_| kind == LineKind::Train).collect(),
        engine,
    };
    Plan {
        sheet,
        sites: sites.collect(),
        tracks,
        obstacles: [course].into_iter().chain(outline).collect(),
        clearance: if kind == LineKind::River { 0.95 } else { 0.55 } * sheet.em(),
        is_oriented: false,
        paint: Box::new(move |graph, plan, taken| line.paint(graph, plan, taken)),
    }
}

struct Line {
    kind: LineKind,
    /// For each way, whether it is a stretch of the line itself.
    is_on_line: Vec<bool>,
    /// The train's stamps, and their scale.
    stamps: Vec<(&'static str, Point)>,
    scale: f64,
    engine: Option<Area>,
}

impl Line {
    fn paint(&self, graph: &Graph, plan: &Plan, taken: &[Area]) -> Art {
        let (mut art, scenery, mut occupancy) = (
            Art::default(),
            Scenery::new(graph, plan, taken),
            Occupancy::new(plan.sheet),
        );
        let (unit, course) = (plan.sheet.em() / 3.3, &plan.obstacles[0]);
        let layers: &[(&str, f64)] = match self.kind {
            LineKind::Train | LineKind::Railway => &[
                ("sleepers", 3.0),
                ("rails", 1.9),
                ("between-rails", 1.2),
                ("sleepers", 1.2),
            ],
            LineKind::River => &[("bank", 6.0), ("stream", 5.3), ("current", 0.2)],
            LineKind::Road => &[("kerb", 3.3), ("road", 2.6)],
        };
        scenery.ground(&mut art, plan);
        layers
            .iter()
            .for_each(|(ink, width)| art.shape(ink, width * unit, smooth(course.points())));
        occupancy.take_track(course, layers[0].1 * unit);
        self.engine
            .into_iter()
            .for_each(|area| occupancy.take(area));
        scenery.symbols(&mut art, graph, plan, taken, occupancy);
        let ways = || graph.ways.iter().zip(&plan.tracks).zip(&self.is_on_line);
        let is_plain =
            |way: &Way| !way.is_secret && (self.kind == LineKind::Train || !way.is_conditional);
        art.paths(
            ways()
                .filter(|((way, _), on_line)| !(**on_line && is_plain(way)))
                .map(|(pair, _)| pair),
            plan.sheet,
        );
        self.stamps
            .iter()
            .for_each(|&(stamp, at)| art.stamp(stamp, at, self.scale));
        ways()
            .filter(|((way, _), on_line)| **on_line && is_plain(way))
            .for_each(|((way, track), _)| art.signs(way, track, unit));
        art
    }
}
