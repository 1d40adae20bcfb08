//! Shares a table's width among its columns, and tells whether it needs the whole page.

use std::ops::Range;

use super::nodes::{Column, Merged, TableAcross};
use super::page::Measure;
use super::typography::{is_wide, width};
use crate::text::{Align, Inline, Line, Merge, Table};

/// The space between two columns, in characters.
const GUTTER: f64 = 2.2;
/// A longer word is broken, and does not widen its column.
const LONGEST_WORD: usize = 20;
/// The estimates are generous, so words still fit in this share of the room that they seem to need.
const TIGHTEST: f64 = 0.87;
/// The share of a page's height that a table may take, which leaves room for its title.
const TALLEST: f64 = 0.88;

pub(super) struct Columns {
    /// The width of each column in characters.
    shares: Vec<f64>,
    needs: Vec<Needs>,
    /// The share of its width that the table keeps if a template leaves it in a column.
    narrowed: f64,
    pub tallest: f64,
    pub across: Option<TableAcross>,
}

/// The widths that a column could have, in characters.
struct Needs {
    /// Its longest word just fits.
    least: f64,
    /// It reads well.
    fair: f64,
    /// Hardly any cell wraps.
    most: f64,
    has_long_word: bool,
}

fn needs(header: Option<&Line>, cells: &[&Line], measure: Measure) -> Needs {
    // A picture or a footnote is taken to be as wide as a long word.
    let texts: Vec<String> = cells
        .iter()
        .map(|cell| cell.plain().replace('\u{fffc}', "______________"))
        .collect();
    let longest_word = |text: &str| {
        text.split(|c: char| c.is_whitespace() || is_wide(c))
            .map(width)
            .max()
            .unwrap_or(0)
            .min(LONGEST_WORD) as f64
    };
    let head = header.map(Line::plain).unwrap_or_default();
    let least = texts
        .iter()
        .map(|text| longest_word(text))
        .fold(longest_word(&head) * 1.1, f64::max)
        .max(2.0)
        * 1.1;
    let pictures = cells
        .iter()
        .flat_map(|cell| &cell.0)
        .filter_map(|inline| match inline {
            Inline::Picture(picture) => Some(
                picture
                    .size
                    .width?
                    .millimetres(0.0)
                    .min(measure.column / 2.0),
            ),
            _ => None,
        });
    let has_long_word = least >= LONGEST_WORD as f64 * 1.1;
    let least = pictures
        .map(|width| width / measure.character)
        .fold(least, f64::max);
    let most = texts
        .iter()
        .flat_map(|text| text.lines())
        .map(|line| width(line) as f64 * 1.05)
        .fold(least.max(width(&head).min(14) as f64), f64::max);
    let mean =
        texts.iter().map(|text| width(text)).sum::<usize>() as f64 / texts.len().max(1) as f64;
    Needs {
        has_long_word,
        least: least + GUTTER,
        fair: least.max((2.6 * mean.sqrt()).min(most).min(26.0)) + GUTTER,
        most: most.min(20.0 + 7.0 * mean.sqrt()).max(least) + GUTTER,
    }
}

fn needs_of_columns(table: &Table, measure: Measure) -> Vec<Needs> {
    let (merges, header_rows) = (table.merge_map(), table.header_rows());
    let needs_of = |index: usize| {
        // A cell that spans columns has the room of them all.
        let cells = table.all_rows().zip(&merges).map(|(row, merges)| {
            row.get(index)
                .filter(|_| merges[index].is_none_or(|merge| merge.columns.len() == 1))
        });
        let header = cells
            .clone()
            .take(header_rows)
            .flatten()
            .max_by_key(|cell| width(&cell.plain()));
        needs(
            header,
            &cells.skip(header_rows).flatten().collect::<Vec<_>>(),
            measure,
        )
    };
    (0..table.align.len()).map(needs_of).collect()
}

/// The width of each column, in characters. Each gets room for its longest word, and what is spare
/// goes to those that wrap most.
fn share_out(room: f64, needs: &[Needs]) -> Vec<f64> {
    let least: f64 = needs.iter().map(|column| column.least).sum();
    let most: f64 = needs.iter().map(|column| column.most).sum();
    let (spare, wanted) = (room - least, most - least);
    let shares = needs.iter().map(|column| match spare {
        ..0.0 => column.least * room / least,
        _ if spare > wanted => column.most * room / most,
        _ => column.least + spare * (column.most - column.least) / wanted.max(0.01),
    });
    shares.collect()
}

fn rough_height(table: &Table, shares: &[f64], measure: Measure) -> f64 {
    let lines_of = |(cell, share): (&Line, &f64)| -> f64 {
        let inner = (share - GUTTER).max(1.0);
        cell.plain()
            .lines()
            .map(|line| (width(line) as f64 / inner).ceil().max(1.0))
            .sum()
    };
    let lines = |row: &Vec<Line>| row.iter().zip(shares).map(lines_of).fold(1.0, f64::max);
    table
        .rows
        .iter()
        .chain([&table.header])
        .map(|row| measure.character * (2.5 * lines(row) + 1.2))
        .sum()
}

/// The merges that lie inside the table, which a template can rely on.
pub(super) fn merged(table: &Table) -> Vec<Merged> {
    let rows = table.all_rows().count();
    let inside = table
        .merges
        .iter()
        .filter(|merge| merge.rows.end <= rows && merge.columns.end <= table.align.len());
    let merged = inside.map(|Merge { rows, columns }| Merged {
        row: rows.start,
        column: columns.start,
        rows: rows.len(),
        columns: columns.len(),
    });
    merged.collect()
}

/// A table in parts that each fit across the page, if its words would break even with the page
/// turned. Each part begins with the first column, which names the rows.
pub(super) fn parts(table: &Table, measure: Measure, depth: usize) -> Option<Vec<Table>> {
    let columns = Columns::of(table, measure, depth);
    let least: f64 = columns.needs.iter().map(|column| column.least).sum();
    if columns.across.is_none() || columns.shares.iter().sum::<f64>() > TIGHTEST * least {
        return None;
    }
    let room = (measure.page - (measure.column - measure.indented(depth))) / measure.character;
    let first = columns.needs.first()?.least;
    let (mut parts, mut used) = (Vec::<Vec<usize>>::new(), 0.0);
    for (at, column) in columns.needs.iter().enumerate().skip(1) {
        let width = column.least.max(0.7 * column.fair);
        match parts.last_mut().filter(|_| used + width <= room) {
            Some(part) => part.push(at),
            None => {
                parts.push(vec![0, at]);
                used = first;
            }
        }
        used += width;
    }
    let rows = Vec::from_iter(0..table.all_rows().count());
    (parts.len() > 1).then(|| parts.iter().map(|part| table.part(&rows, part)).collect())
}

impl Columns {
    /// Whether it stays in its column, with room for most cells to read well.
    pub(super) fn is_roomy(&self) -> bool {
        let fair: f64 = self.needs.iter().map(|needs| needs.fair).sum();
        self.across.is_none() && self.shares.iter().sum::<f64>() >= TIGHTEST * fair
    }

    /// `depth` counts the boxes and lists that the table stands in.
    pub(super) fn of(table: &Table, measure: Measure, depth: usize) -> Self {
        let needs = needs_of_columns(table, measure);
        let sum = |part: fn(&Needs) -> f64| needs.iter().map(part).sum::<f64>();
        let (least, fair) = (
            measure.character * sum(|column| column.least),
            measure.character * sum(|column| column.fair),
        );
        let (column, height) = (measure.indented(depth), TALLEST * measure.height);
        let page = measure.page - (measure.column - column);
        // Leaving a box or an item costs more than leaving a column, so it takes more to do so.
        let tolerance = if depth == 0 { 1.06 } else { 1.2 };
        let is_cramped = fair > tolerance * measure.column || least > 1.1 * measure.column;
        let needed = least.max(0.7 * fair);
        let is_wide = !measure.is_card
            && if page > column {
                table.is_wide || is_cramped
            } else {
                needed > page
            };
        let turned = is_wide && needed * measure.least_scale > 1.04 * page && height > page;
        let length = if turned {
            height
        } else if is_wide {
            page
        } else {
            column
        };
        // Type shrinks a little to spare lines, and more only to keep words whole.
        let scale = if is_wide {
            (length / needed)
                .min((length / fair).max(0.92))
                .clamp(measure.least_scale, 1.0)
        } else {
            1.0
        };
        let room = length / measure.character / scale;
        let shares = share_out(room, &needs);
        let leaves_column = is_wide && !(turned && rough_height(table, &shares, measure) < column);
        let fits =
            |column: &Needs| !column.has_long_word && room > TIGHTEST * sum(|column| column.least);
        let whole_words = needs.iter().map(fits).collect();
        let across = is_wide.then_some(TableAcross {
            turned,
            leaves_column,
            scale,
            least: 0.9 * least * scale,
            whole_words,
        });
        let least_length = if depth == 0 && leaves_column {
            page
        } else {
            column
        };
        let narrowed = least_length / measure.character / room;
        Self {
            shares,
            needs,
            narrowed,
            tallest: height,
            across,
        }
    }

    /// The most characters that a word can have in a cell of these columns.
    pub(super) fn longest_word(&self, columns: Range<usize>) -> usize {
        let is_whole = self
            .across
            .as_ref()
            .is_some_and(|across| columns.len() == 1 && across.whole_words[columns.start]);
        let width = self.share(columns) * if is_whole { self.narrowed } else { 1.0 };
        ((width - GUTTER) / 1.09).round() as usize
    }

    /// The room for text in a cell of these columns, in characters.
    pub(super) fn inner(&self, columns: Range<usize>) -> f64 {
        self.share(columns) - GUTTER
    }

    fn share(&self, columns: Range<usize>) -> f64 {
        self.shares.get(columns).unwrap_or_default().iter().sum()
    }

    pub(super) fn height(&self, table: &Table, measure: Measure) -> f64 {
        rough_height(table, &self.shares, measure)
    }

    pub(super) fn aligned(&self, table: &Table) -> Vec<Column> {
        let columns = table.align.iter().zip(&self.needs).zip(&self.shares).map(
            |((align, needs), &share)| {
                // Centred sentences are hard to read, whatever a site's theme made of them.
                let align = match align {
                    Align::Center if needs.most < 20.0 => "center",
                    Align::Right => "right",
                    _ => "left",
                };
                Column {
                    align,
                    share: share.max(0.1),
                }
            },
        );
        columns.collect()
    }
}
