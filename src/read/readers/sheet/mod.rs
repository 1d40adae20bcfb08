//! Spreadsheets, in which a row is a card. Each format is read to the same rows of cells.
//!
//! `appearance/` works out which words of a workbook its author can see, and `deck/` decides whom
//! each table is for and makes its cards.

mod appearance;
mod deck;
pub(super) mod excel;
mod headings;
pub(super) mod open_document;
pub(super) mod separated;

use std::collections::BTreeMap;

pub(in crate::read) use deck::{Request, Wanted, deck};

use super::archive::too_large;
use super::transcript::Transcript;
use crate::base::diagnostic::{Code, Refusal, Report};
use crate::base::source::{Place, Span};
use crate::base::{limits, pattern, writing};
use crate::format::Name;

#[derive(Default)]
pub(in crate::read) struct Sheet {
    /// What its tab says.
    name: String,
    /// The file has other sheets too, so messages and headings need its name.
    is_one_of_several: bool,
    is_hidden: bool,
    /// Only the rows that hold something, by their numbers from zero.
    rows: BTreeMap<usize, Row>,
}

#[derive(Default)]
struct Row {
    number: usize,
    /// Only the cells that hold something, by their columns from zero.
    cells: BTreeMap<usize, Cell>,
    is_hidden: bool,
    /// It is hidden, and by a filter.
    is_filtered: bool,
    /// How many cells a text file gave it, with the empty ones. In a workbook it is zero.
    width: usize,
}

/// Whether the author can see some text. The later ones withhold more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    #[default]
    Seen,
    Unsure,
    Hidden,
}

/// A value as the spreadsheet shows it.
#[derive(Clone)]
struct Cell {
    text: String,
    span: Span,
    /// That of the words that are easiest to see.
    sight: Sight,
    /// The text in pieces, if only some of them are seen.
    pieces: Vec<(String, Sight)>,
    /// A formula has failed, and the text says how.
    is_error: bool,
}

/// Whether a text is what a spreadsheet shows for a failed formula, such as `#DIV/0!`.
fn is_error(text: &str) -> bool {
    pattern!(r"^(?:#[\p{Lu}¡¿][\p{Lu}/0_. ]*[!?]|{sheet.error}|Err:[0-9]{3})$").is_match(text)
}

fn too_many_cells(transcript: &Transcript) -> Refusal {
    let unit = format!("rows and {} columns", limits::TABLE_COLUMNS);
    too_large(&transcript.path, limits::SHEET_ROWS, &unit)
}

fn report_drawings(span: Span, report: &mut Report) {
    let help = "save each as a file beside the sheet, and name it in a column headed “Art”";
    let message = "pictures and charts inside a spreadsheet are not read";
    report.add(Code::MissingPicture, span, message, help);
}

impl Cell {
    /// Whether it has words that a card may show.
    fn is_seen(&self) -> bool {
        self.sight == Sight::Seen && !self.is_error
    }

    fn is_wholly_seen(&self) -> bool {
        self.is_seen() && self.pieces.is_empty()
    }

    fn name(&self) -> Name {
        Name::new(&self.text, self.span)
    }
}

impl Row {
    fn span(&self) -> Span {
        let first = self.cells.values().next();
        first.map(|cell| cell.span).unwrap_or_default()
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.values().map(|cell| cell.text.as_str())
    }
}

impl Sheet {
    pub(in crate::read) fn texts(&self) -> impl Iterator<Item = &str> {
        self.rows.values().flat_map(Row::texts)
    }

    /// Adds a cell and returns it, unless it is blank.
    fn put(
        &mut self,
        (row, column): (usize, usize),
        text: &str,
        transcript: &mut Transcript,
    ) -> Result<Option<&mut Cell>, Refusal> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        let sheet = match self.is_one_of_several {
            true => format!(" of “{}”", self.name),
            false => String::new(),
        };
        let name = format!("cell {}{}{sheet}", writing::lettered(column + 1), row + 1);
        transcript.begin(Place {
            name,
            cell: Some((row + 1, column + 1)),
        });
        let (text, span) = transcript.write(text.trim());
        transcript.check_size()?;
        let cells = self.rows.get(&row).map_or(0, |row| row.cells.len());
        if self.rows.len() > limits::SHEET_ROWS || cells >= limits::TABLE_COLUMNS {
            return Err(too_many_cells(transcript));
        }
        let text = text.trim();
        if text.is_empty() {
            return Ok(None);
        }
        let cell = Cell {
            text: text.to_owned(),
            span,
            sight: Sight::Seen,
            pieces: Vec::new(),
            is_error: is_error(text),
        };
        let added = self.rows.entry(row).or_default();
        added.number = row;
        Ok(Some(added.cells.entry(column).or_insert(cell)))
    }

    /// A cell that is merged down a column belongs to each of those rows.
    fn merge_down(&mut self, (row, column): (usize, usize), last_row: usize) {
        let first = self.rows.get(&row).and_then(|row| row.cells.get(&column));
        let Some(cell) = first.cloned() else { return };
        let below = self
            .rows
            .range_mut(row..=last_row.max(row))
            .take(limits::MERGED_ROWS);
        below.for_each(|(_, row)| _ = row.cells.entry(column).or_insert_with(|| cell.clone()));
    }
}
