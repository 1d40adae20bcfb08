//! Shares a table's width among its columns, and tells whether it needs the whole page.

use serde::Serialize;

use super::rich::{Setter, Text};
use super::typography::{is_wide, width};
use crate::text::{Align, Line, Table};

/// The space between two columns, in characters.
const GUTTER: f64 = 2.2;

#[derive(Clone, Serialize)]
pub(crate) struct Grid {
    columns: Vec<Column>,
    header: Vec<Text>,
    rows: Vec<Vec<Text>>,
    #[serde(skip)]
    pub is_wide: bool,
    /// A rough height in millimetres.
    pub height: f64,
}

#[derive(Clone, Serialize)]
struct Column {
    align: &'static str,
    share: f64,
}

/// A column's needs in characters: for its longest word, to read well, and to wrap nowhere.
struct Needs {
    least: f64,
    fair: f64,
    most: f64,
}

fn needs(header: Option<&Line>, cells: &[&Line]) -> Needs {
    let texts: Vec<String> = cells.iter().map(|cell| cell.plain().replace('\u{fffc}', "______________")).collect();
    let longest_word =
        |text: &str| text.split(|c: char| c.is_whitespace() || is_wide(c)).map(width).max().unwrap_or(0).min(20) as f64;
    let head = header.map(Line::plain).unwrap_or_default();
    let least = texts.iter().map(|text| longest_word(text)).fold(longest_word(&head) * 1.1, f64::max).max(2.0) * 1.1;
    let most = texts
        .iter()
        .flat_map(|text| text.lines())
        .map(|line| width(line) as f64 * 1.05)
        .fold(least.max(width(&head).min(14) as f64), f64::max);
    let mean = texts.iter().map(|text| width(text)).sum::<usize>() as f64 / texts.len().max(1) as f64;
    Needs {
        least: least + GUTTER,
        fair: least.max((2.6 * mean.sqrt()).min(most).min(26.0)) + GUTTER,
        most: most.min(20.0 + 7.0 * mean.sqrt()).max(least) + GUTTER,
    }
}

pub(super) fn grid(table: &Table, setter: &mut Setter) -> Grid {
    let cells = |index: usize| table.rows.iter().map(|row| &row[index]).collect::<Vec<_>>();
    let needs: Vec<Needs> = (0..table.align.len()).map(|index| needs(table.header.get(index), &cells(index))).collect();
    let sum = |part: fn(&Needs) -> f64| needs.iter().map(part).sum::<f64>();
    let measure = setter.measure;
    let is_wide = setter.depth == 0
        && measure.page > measure.column
        && sum(|column| column.fair) > 1.06 * measure.column / measure.character;
    let room = (if is_wide { measure.page } else { measure.column - 7.0 * setter.depth as f64 }) / measure.character;
    let (spare, wanted) = (room - sum(|column| column.least), sum(|column| column.most - column.least));
    let shares: Vec<f64> = needs
        .iter()
        .map(|column| match spare {
            ..0.0 => column.least * room / sum(|column| column.least),
            _ if spare > wanted => column.most * room / sum(|column| column.most),
            _ => column.least + spare * (column.most - column.least) / wanted.max(0.01),
        })
        .collect();
    let lines = |row: &Vec<Line>| {
        row.iter()
            .zip(&shares)
            .map(|(cell, share)| (width(&cell.plain()) as f64 / (share - GUTTER).max(1.0)).ceil())
            .fold(1.0, f64::max)
    };
    let height = table.rows.iter().chain([&table.header]).map(|row| measure.character * (2.5 * lines(row) + 1.2)).sum();
    let usual_word = setter.longest_word;
    let mut row = |cells: &Vec<Line>| -> Vec<Text> {
        let texts = cells.iter().zip(&shares).map(|(cell, share)| {
            setter.longest_word = (((share - GUTTER) / 1.09).round() as usize).clamp(2, usual_word);
            setter.line(cell)
        });
        texts.collect()
    };
    let (header, rows) = (row(&table.header), table.rows.iter().map(&mut row).collect());
    setter.longest_word = usual_word;
    let columns = table.align.iter().zip(&needs).zip(&shares).map(|((align, needs), &share)| {
        // Centred sentences are hard to read, whatever a site's theme made of them.
        let align = match align {
            Align::Center if needs.most < 20.0 => "center",
            Align::Right => "right",
            _ => "left",
        };
        Column { align, share: share.max(0.1) }
    });
    Grid { columns: columns.collect(), header, rows, is_wide, height }
}
