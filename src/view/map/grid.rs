//! Puts places in the cells of a grid, so that ways are short and straight and keep their
//! directions.

use fastrand::Rng;
use itertools::Itertools;

use super::geometry::{Point, cross, point};
use super::graph::{Graph, Way};

/// A column and a row.
pub(super) type Cell = (i32, i32);

#[derive(Clone)]
pub(super) struct Grid {
    pub columns: i32,
    pub rows: i32,
    pub cells: Vec<Cell>,
}

/// How badly a way lies: the longer it is, and the further from its direction, the worse.
fn way_cost(way: &Way, cells: &[Cell]) -> f64 {
    let (from, to) = (cells[way.ends.0], cells[way.ends.1]);
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let length = f64::from(x.abs() + y.abs());
    let penalty = |step: i32, wanted: i32| {
        if wanted == 0 {
            2.0 * f64::from(step != 0)
        } else {
            9.0 * f64::from(step * wanted <= 0)
        }
    };
    let off_course = if way.bearing == (0, 0) {
        0.0
    } else {
        penalty(x, way.bearing.0) + penalty(y, way.bearing.1)
    };
    // Between cells that do not touch, a corner is better than a line through the room between.
    0.5 * length * length + off_course + f64::from(length > 1.0 && (x == 0 || y == 0))
}

impl Grid {
    /// Fills a grid of this size by simulated annealing, and keeps the best of a few seeded tries.
    pub(super) fn annealed(graph: &Graph, columns: i32, rows: i32) -> Self {
        let count = graph.places.len();
        let ways_of = (0..count)
            .map(|place| {
                graph
                    .ways
                    .iter()
                    .filter(|way| way.touches(place))
                    .collect_vec()
            })
            .collect_vec();
        let tries = (0..if count > 16 { 2 } else { 5 }).map(|seed| {
            let mut random = Rng::with_seed(seed);
            // The places come first, and then the empty cells.
            let mut cells = (0..rows)
                .flat_map(|row| (0..columns).map(move |column| (column, row)))
                .collect_vec();
            let steps = 60 * count * count.max(5);
            for step in 0..steps {
                let (one, other) = (
                    random.u32(..count as u32) as usize,
                    random.u32(..cells.len() as u32) as usize,
                );
                let ways = || {
                    ways_of[one]
                        .iter()
                        .chain(ways_of.get(other).into_iter().flatten())
                };
                let cost = |cells: &[Cell]| ways().map(|way| way_cost(way, cells)).sum::<f64>();
                let before = cost(&cells);
                cells.swap(one, other);
                let heat = 3.0 * (1.0 - step as f64 / steps as f64).powi(2);
                if cost(&cells) - before > -heat * random.f64().max(1e-9).ln() {
                    cells.swap(one, other);
                }
            }
            cells.truncate(count);
            Self {
                columns,
                rows,
                cells,
            }
        });
        let best = tries
            .map(|grid| (grid.cost(graph), grid))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(
            Self {
                columns,
                rows,
                cells: Vec::new(),
            },
            |(_, grid)| grid.trimmed(),
        )
    }

    /// A grid that keeps the author's positions in their order across and down. Gives `None` unless
    /// every place has a different position.
    pub(super) fn pinned(graph: &Graph) -> Option<Self> {
        let positions = graph
            .places
            .iter()
            .map(|place| place.position.iter().copied().collect_array::<2>());
        let positions: Vec<[f64; 2]> = positions.collect::<Option<_>>()?;
        let rank = |axis: usize, position: &[f64; 2]| {
            positions
                .iter()
                .map(|other| other[axis])
                .filter(|&other| other < position[axis])
                .unique_by(|other| other.to_bits())
                .count() as i32
        };
        let cells = positions
            .iter()
            .map(|position| (rank(0, position), rank(1, position)))
            .collect_vec();
        cells.iter().all_unique().then(|| {
            Self {
                columns: 0,
                rows: 0,
                cells,
            }
            .trimmed()
        })
    }

    /// Finds a cell for each place that has none, beside the grid if that is much better. The `nth`
    /// try passes over that many of the first place's best cells.
    pub(super) fn completed(known: &[Option<Cell>], graph: &Graph, mut nth: usize) -> Self {
        let mut placed = known.to_vec();
        while let Some(place) = graph.next_to_place(&placed) {
            let span = |axis: fn(&Cell) -> i32| {
                placed
                    .iter()
                    .flatten()
                    .map(axis)
                    .minmax()
                    .into_option()
                    .unwrap_or_default()
            };
            let ((left, right), (top, bottom)) = (span(|cell| cell.0), span(|cell| cell.1));
            let cost = |&cell: &Cell| {
                let cells = Vec::from_iter(placed.iter().map(|known| known.unwrap_or(cell)));
                let ways = graph.ways.iter().filter(|way| way.touches(place));
                let is_inside =
                    (left..=right).contains(&cell.0) && (top..=bottom).contains(&cell.1);
                let is_dug = |way: &&Way| placed[way.ends.0 + way.ends.1 - place].is_some();
                ways.filter(is_dug)
                    .map(|way| way_cost(way, &cells))
                    .sum::<f64>()
                    + 4.0 * f64::from(!is_inside)
            };
            let around = itertools::iproduct!(left - 1..=right + 1, top - 1..=bottom + 1);
            let free = around.filter(|cell| !placed.contains(&Some(*cell)));
            let best = free.sorted_by(|a, b| cost(a).total_cmp(&cost(b))).nth(nth);
            placed[place] = Some(best.unwrap_or((right + 1, top)));
            nth = 0;
        }
        Self {
            columns: 0,
            rows: 0,
            cells: placed.into_iter().flatten().collect(),
        }
        .trimmed()
    }

    pub(super) fn points(&self) -> Vec<Point> {
        self.cells
            .iter()
            .map(|&(column, row)| point(column.into(), row.into()))
            .collect()
    }

    pub(super) fn cost(&self, graph: &Graph) -> f64 {
        let points = self.points();
        let lines = graph
            .ways
            .iter()
            .map(|way| (points[way.ends.0], points[way.ends.1]));
        let crossings = lines
            .array_combinations()
            .filter(|&[a, b]| cross(a, b))
            .count();
        graph
            .ways
            .iter()
            .map(|way| way_cost(way, &self.cells))
            .sum::<f64>()
            + 3.0 * crossings as f64
    }

    /// Removes the empty columns and rows.
    fn trimmed(self) -> Self {
        let used =
            |axis: fn(&Cell) -> i32| self.cells.iter().map(axis).sorted().dedup().collect_vec();
        let (columns, rows) = (used(|cell| cell.0), used(|cell| cell.1));
        let index = |used: &[i32], line: i32| used.partition_point(|&other| other < line) as i32;
        let cells = self
            .cells
            .iter()
            .map(|cell| (index(&columns, cell.0), index(&rows, cell.1)))
            .collect();
        Self {
            columns: columns.len() as i32,
            rows: rows.len() as i32,
            cells,
        }
    }

    /// Grids for a sheet that is `aspect` times as wide as it is high, the best first.
    pub(super) fn candidates(graph: &Graph, aspect: f64) -> Vec<Self> {
        if let Some(grid) = Self::pinned(graph) {
            return vec![grid];
        }
        let count = graph.places.len() as f64;
        let shapes = [1.0, 1.3, 1.9].map(|slack| {
            let rows = (count * slack * 1.2 / aspect)
                .sqrt()
                .round()
                .clamp(1.0, count);
            ((count * slack / rows).ceil() as i32, rows as i32)
        });
        let grids = shapes
            .into_iter()
            .dedup()
            .map(|(columns, rows)| Self::annealed(graph, columns, rows));
        // Smaller cells have less room for names.
        let cost = |grid: &Self| {
            let side = (aspect / f64::from(grid.columns)).min(1.3 / f64::from(grid.rows));
            grid.cost(graph) / count + 0.5 * aspect / (side * side * count)
        };
        grids
            .map(|grid| (cost(&grid), grid))
            .sorted_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, grid)| grid)
            .collect()
    }
}
