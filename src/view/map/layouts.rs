//! The arrangements that a style works out once, and the choice of the best one for a frame.

use itertools::{Itertools, iproduct};

use super::geometry::Point;
use super::graph::Graph;
use super::grid::Grid;
use super::hexes::{self, HexGrid};
use super::labels::{self, Labelling};
use super::line::{self, Course};
use super::plan::Plan;
use super::sheet::{Frame, Sheet};
use super::{corridors, layout, rooms, terrain};
use crate::format::{Hex, MapStyle};

pub(super) enum Layouts {
    Terrain(Vec<Vec<Point>>),
    /// Each place's position as a share of the sheet's width and height.
    Placed(Vec<Vec<Point>>),
    Line(Course),
    Rooms(Vec<(Grid, Vec<Vec<Point>>)>),
    Hexes(Vec<Hex>),
}

/// A plan with its labels.
pub(super) struct Choice {
    pub plan: Plan,
    pub labelling: Labelling,
    /// The plan's place among those that the layouts give for its sheet.
    pub rank: usize,
}

impl Layouts {
    pub(super) fn of(graph: &Graph, style: MapStyle, aspect: f64) -> Self {
        let by_stress = || layout::candidates(graph);
        match style {
            MapStyle::Terrain if graph.has_bearings() && !graph.is_pinned() => Self::Terrain(
                Grid::candidates(graph, aspect)
                    .iter()
                    .map(|grid| layout::loosened(grid.points(), graph.seed))
                    .collect(),
            ),
            MapStyle::Terrain => Self::Terrain(by_stress()),
            MapStyle::Line => Self::Line(Course::along(line::spine(graph))),
            MapStyle::Rooms => Self::rooms(Grid::candidates(graph, aspect), graph),
            MapStyle::Hex if graph.places.iter().any(|place| place.hex.is_some()) => {
                Self::Hexes(hexes::assign(graph, &[]))
            }
            MapStyle::Hex => Self::Hexes(hexes::assign(
                graph,
                &by_stress().into_iter().next().unwrap_or_default(),
            )),
        }
    }

    /// Those of the grids in which every way has room for a corridor.
    pub(super) fn rooms(grids: Vec<Grid>, graph: &Graph) -> Self {
        let dug =
            |grid: Grid| corridors::dig(&grid, &graph.ways).map(|corridors| (grid, corridors));
        Self::Rooms(grids.into_iter().filter_map(dug).collect())
    }

    fn plans<'a>(
        &'a self,
        graph: &'a Graph,
        sheet: Sheet,
    ) -> Box<dyn Iterator<Item = Option<Plan>> + 'a> {
        match self {
            Self::Terrain(layouts) => Box::new(layouts.iter().map(move |points| {
                let may_turn = !graph.is_pinned() && !graph.has_bearings();
                Some(terrain::plan(
                    graph,
                    &layout::fitted(points, sheet, may_turn),
                    sheet,
                ))
            })),
            Self::Placed(layouts) => Box::new(layouts.iter().map(move |shares| {
                let points = shares.iter().map(|&share| sheet.at_share(share));
                Some(terrain::plan(graph, &points.collect_vec(), sheet))
            })),
            Self::Line(course) => Box::new(line::plans(graph, course, sheet).into_iter().map(Some)),
            Self::Rooms(grids) => Box::new(
                grids
                    .iter()
                    .map(move |(grid, corridors)| rooms::plan(graph, grid, corridors, sheet)),
            ),
            Self::Hexes(hexes) => Box::new(std::iter::once(Some(
                HexGrid::new(hexes, sheet).plan(graph, hexes),
            ))),
        }
    }

    /// The plan that gives up least: in labels, in the size of its text, and in room on the page.
    pub(super) fn best(&self, graph: &Graph, frame: &Frame) -> Option<Choice> {
        let sheets = iproduct!(
            frame.heights.iter().enumerate(),
            frame.text_sizes.iter().enumerate()
        );
        let sheets = sheets.map(|((taller, &height), (smaller, &text_size))| {
            (
                1.6 * taller as f64 + 0.45 * smaller as f64,
                Sheet {
                    width: frame.width,
                    height,
                    text_size,
                },
            )
        });
        let mut best: Option<(f64, Choice)> = None;
        for (cost, sheet) in sheets.sorted_by(|a, b| a.0.total_cmp(&b.0)) {
            let plans = self.plans(graph, sheet).enumerate();
            for (rank, plan) in plans.filter_map(|(rank, plan)| Some((rank, plan?))) {
                let cost = cost + 0.12 * rank as f64;
                if best.as_ref().is_some_and(|(penalty, ..)| *penalty <= cost) {
                    break;
                }
                // On a hex map the author has said where everything is, so a path may well pass a
                // place.
                let is_clear = plan.stands_apart()
                    && (matches!(self, Self::Hexes(_)) || plan.has_clear_ways(graph));
                let Some(labelling) = is_clear.then(|| labels::label_plan(graph, &plan)).flatten()
                else {
                    continue;
                };
                if best
                    .as_ref()
                    .is_none_or(|(penalty, ..)| cost + labelling.penalty < *penalty)
                {
                    best = Some((
                        cost + labelling.penalty,
                        Choice {
                            plan,
                            labelling,
                            rank,
                        },
                    ));
                }
            }
        }
        best.map(|(_, choice)| choice)
    }
}
