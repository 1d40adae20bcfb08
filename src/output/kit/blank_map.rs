//! `players/map.pdf` for a hexcrawl: the numbered grid and nothing else.

use serde_json::json;

use super::map;
use crate::format::Hex;
use crate::output::{Content, Output, Planner};
use crate::print::Export;
use crate::view::players::PlayerSide;

pub(super) const OUTPUT: Output = Output {
    part: "blank-map",
    content: Content::Players(plan),
};

/// The columns and the rows of the grid for a text that numbers no hexes.
const USUAL_SIZE: (i32, i32) = (12, 8);
/// A grid that would start this near to the first column or row starts there.
const NEAR_EDGE: i32 = 4;

/// The numbers that the grid has along one side. They run past the last place, so that the edge of
/// the paper does not say where that is.
fn extent(numbers: impl Iterator<Item = i32> + Clone, usual: i32) -> Vec<i32> {
    let (least, most) = (numbers.clone().min(), numbers.max());
    let first = match least.unwrap_or(1) {
        least @ ..=NEAR_EDGE => least.min(1),
        least => least - 2,
    };
    (first..=most.map_or(usual, |most| most + 2).min(99)).collect()
}

fn plan(players: &PlayerSide, planner: &mut Planner) {
    let hexes = &players.scenario.hexes;
    let all = || hexes.iter().map(|(hex, _)| hex);
    let columns = extent(all().map(|hex| hex.column), USUAL_SIZE.0);
    let rows = extent(all().map(|hex| hex.row), USUAL_SIZE.1);
    let sample = hexes.first().map_or("0101", |(_, written)| written);
    let cells = itertools::iproduct!(&columns, &rows).map(|(&column, &row)| {
        json!({ "column": column, "row": row, "label": Hex { column, row }.written_like(sample) })
    });
    let data = json!({ "hexes": Vec::from_iter(cells) });

    // A column is narrower than a row is high.
    let is_wide = 1.5 * columns.len() as f64 > 1.7 * rows.len() as f64;
    let paper = planner.options.paper;
    let page = if is_wide { paper.turned() } else { paper };
    let name = match map::exists(players.scenario) {
        true => "blank-map.pdf",
        false => "map.pdf",
    };
    planner.sheet(name, "blank-map", page, Export::Pages, |_| Some(data));
}
