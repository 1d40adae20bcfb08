//! One geography for the GM's map and the players'. The public places are laid out on a sheet that
//! is the same for both, and the secret ones are then fitted in without moving them.

use itertools::{Itertools, iproduct};

use super::geometry::{Point, cross, point};
use super::graph::{Graph, MapPlace, Way};
use super::grid::Grid;
use super::hexes;
use super::layouts::{Choice, Layouts};
use super::line::{self, Course};
use super::sheet::{Frame, Sheet};
use crate::base::names;
use crate::format::MapStyle;

/// The room that a booklet on A4 gives its map, which is less than the players' sheet has.
const COMMON_FRAME: Frame = Frame {
    width: 168.0,
    heights: &[128.0, 158.0, 208.0],
    text_sizes: &[9.5, 8.5, 8.0],
    land: None,
};
/// How many arrangements of the secret places are tried.
const ARRANGEMENTS: usize = 8;
/// The spots that are tried for a secret place, along each side of the sheet.
const SPOTS: u32 = 15;

/// The places and ways that the players know, with nothing that differs between the two maps.
pub(super) struct PublicPart {
    pub places: Vec<MapPlace>,
    pub ways: Vec<Way>,
    /// The index of each of them among all the places.
    indices: Vec<usize>,
}

/// A name without the marks and the places to break that one document gives it.
fn bare(name: &str) -> String {
    names::unmarked(&name.replace('\u{200b}', "")).to_owned()
}

impl PublicPart {
    pub(super) fn of(places: &[MapPlace], ways: &[Way]) -> Self {
        let open = ways.iter().filter(|way| !way.is_secret);
        let ends = open.clone().flat_map(|way| [way.ends.0, way.ends.1]);
        let indices = ends.sorted().dedup().collect_vec();
        let own_index = |place| indices.partition_point(|&other| other < place);
        let place = |(number, &index): (usize, &usize)| MapPlace {
            key: (number + 1).to_string(),
            name: bare(&places[index].name),
            terrain: places[index].public_terrain,
            ..places[index].clone()
        };
        let way = |way: &Way| Way {
            ends: (own_index(way.ends.0), own_index(way.ends.1)),
            label: bare(&way.label),
            note: String::new(),
            is_conditional: false,
            ..way.clone()
        };
        Self {
            places: indices.iter().enumerate().map(place).collect(),
            ways: open.map(way).collect(),
            indices,
        }
    }

    /// A value for each of all the places, from those of the public ones.
    fn spread<T: Clone>(&self, values: impl IntoIterator<Item = T>, all: &Graph) -> Vec<Option<T>> {
        let mut spread = vec![None; all.places.len()];
        for (&index, value) in self.indices.iter().zip(values) {
            spread[index] = Some(value);
        }
        spread
    }

    /// Layouts of `all` that keep the best one of `public`, or `None` if that has no legible one.
    pub(super) fn settle(&self, public: &Graph, style: MapStyle, all: &Graph) -> Option<Layouts> {
        let layouts = Layouts::of(public, style, COMMON_FRAME.width / COMMON_FRAME.heights[0]);
        let Choice { plan, rank, .. } = layouts.best(public, &COMMON_FRAME)?;
        let shares = plan.sites.iter().map(|site| plan.sheet.share_of(site.at));
        let shares = self.spread(shares, all);
        let tries = 0..if shares.contains(&None) {
            ARRANGEMENTS
        } else {
            1
        };
        Some(match layouts {
            Layouts::Terrain(_) | Layouts::Placed(_) => {
                let arranged = tries.map(|nth| with_secret_spots(&shares, all, plan.sheet, nth));
                Layouts::Placed(arranged.collect())
            }
            Layouts::Rooms(grids) => {
                let cells = self.spread(grids.get(rank)?.0.cells.iter().copied(), all);
                let grids = tries.map(|nth| Grid::completed(&cells, all, nth));
                Layouts::rooms(grids.collect(), all)
            }
            Layouts::Line(course) => Layouts::Line(Course {
                stops_in_a_row: line::row_lengths(public, &course, plan.sheet)
                    .get(rank)
                    .copied(),
                spine: course.spine.iter().map(|&at| self.indices[at]).collect(),
                shares,
            }),
            Layouts::Hexes(known) => {
                let numbered = |(place, hex): (&MapPlace, Option<_>)| MapPlace {
                    hex: hex.or(place.hex),
                    ..place.clone()
                };
                let places = all.places.iter().zip(self.spread(known, all));
                let places = places.map(numbered).collect_vec();
                Layouts::Hexes(hexes::assign(&Graph::new(&places, &all.ways), &[]))
            }
        })
    }
}

/// Gives a share of the sheet to each place that has none. The `nth` try starts from another spot.
fn with_secret_spots(
    shares: &[Option<Point>],
    graph: &Graph,
    sheet: Sheet,
    nth: usize,
) -> Vec<Point> {
    let mut points = Vec::from_iter(
        shares
            .iter()
            .map(|share| share.map(|it| sheet.at_share(it))),
    );
    let share = |step: u32| 0.08 + 0.84 * f64::from(step) / f64::from(SPOTS - 1);
    let spots =
        iproduct!(0..SPOTS, 0..SPOTS).map(|(x, y)| sheet.at_share(point(share(x), share(y))));
    let mut passed_over = 3 * nth;
    while let Some(place) = graph.next_to_place(&points) {
        let costs = spots
            .clone()
            .map(|at| (spot_cost(at, place, &points, graph, sheet), at));
        let best = costs.sorted_by(|a, b| a.0.total_cmp(&b.0)).nth(passed_over);
        points[place] = Some(best.map_or(sheet.area().at, |(_, at)| at));
        passed_over = nth;
    }
    let points = points.into_iter().flatten();
    points.map(|at| sheet.share_of(at)).collect()
}

/// A spot is the better for room around it, short ways that cross nothing, and stated directions.
fn spot_cost(
    at: Point,
    place: usize,
    points: &[Option<Point>],
    graph: &Graph,
    sheet: Sheet,
) -> f64 {
    let spacing = (sheet.width * sheet.height / points.len().max(6) as f64).sqrt();
    let lines = graph
        .ways
        .iter()
        .filter_map(|way| points[way.ends.0].zip(points[way.ends.1]));
    let lines = lines.collect_vec();
    let lack = |distance: f64, wanted: f64| (1.0 - distance / (wanted * spacing)).max(0.0).powi(2);
    let others = || points.iter().flatten();
    let mut cost = 12.0 * others().map(|it| lack(it.distance(at), 0.75)).sum::<f64>()
        + 10.0
            * lines
                .iter()
                .map(|&it| lack(at.distance_to_line(it), 0.4))
                .sum::<f64>();
    for way in graph.ways.iter().filter(|way| way.touches(place)) {
        let Some(end) = points[way.ends.0 + way.ends.1 - place] else {
            continue;
        };
        let passed = others().filter(|&&other| other != end);
        let passed = passed.map(|other| lack(other.distance_to_line((at, end)), 0.3));
        let step = if way.ends.0 == place {
            end - at
        } else {
            at - end
        };
        let along = [(step.x, way.bearing.0), (step.y, way.bearing.1)];
        let is_astray = along
            .iter()
            .any(|&(by, to)| to != 0 && by * f64::from(to) <= 0.0);
        cost += 0.5 * at.distance(end) / spacing
            + 10.0 * passed.sum::<f64>()
            + lines.iter().filter(|&&line| cross(line, (at, end))).count() as f64
            + 20.0 * f64::from(is_astray);
    }
    cost
}
