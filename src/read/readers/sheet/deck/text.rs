//! Cells as prose.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::super::{Cell, Row, Sight};
use crate::base::diagnostic::Report;
use crate::base::source::Sources;
use crate::base::{pattern, writing};
use crate::format::Name;
use crate::text::markup::{self, Cells, Dialect};
use crate::text::secrets::GmLabels;
use crate::text::{Block, Inline, Line, Prose};
use crate::vocabulary::word_set;

pub(super) struct CellText<'a> {
    pub labels: &'a GmLabels,
    pub sources: &'a Sources,
    pub report: &'a mut Report,
}

/// A heading as a card prints it. Its letter case is evened out, so that restyling a sheet changes
/// no card.
fn term(heading: &Name) -> String {
    let words = heading.text.trim_end_matches(':').replace('_', " ");
    let mut cased = words.split(' ').map(|word| {
        if word_set!("sheet.abbreviation").contains(word) {
            word.to_uppercase()
        } else {
            word.to_lowercase()
        }
    });
    writing::capitalise(&cased.join(" "))
}

/// Some text after its column's heading.
pub(super) fn labelled(prose: Prose, heading: &Name, cell: &Cell) -> Prose {
    match term(heading) {
        term if term.is_empty() || prose.is_empty() => prose,
        term => prose.led_by(&term, cell.span),
    }
}

fn line(text: &str, cell: &Cell) -> Line {
    let lines = text.split('\n').map(|line| Line::new(line, cell.span).0);
    Line(lines.collect_vec().join(&Inline::Break))
}

/// A cell of which only some pieces are seen. The others are GM spans.
fn pieced(cell: &Cell) -> Line {
    let mut whole = Line::default();
    for (text, sight) in &cell.pieces {
        whole.append(match sight {
            Sight::Seen => line(text, cell),
            _ => line(text, cell).concealed(),
        });
    }
    whole
}

/// A cell as a name, with spoiler bars around what is not seen of it.
pub(super) fn name(cell: &Cell) -> Name {
    match cell.pieces.is_empty() {
        true => cell.name(),
        false => Name::new(&pieced(cell).words(), cell.span),
    }
}

/// A cell is plain text, unless it plainly has Markdown or HTML in it.
fn has_markup(text: &str) -> bool {
    pattern!(r"\*\*\S|\]\(|<[a-z]+[ />]|<!--|\n[-*•] ").is_match(text)
}

impl CellText<'_> {
    pub(super) fn prose(&mut self, cell: &Cell) -> Prose {
        match (has_markup(&cell.text), cell.pieces.is_empty()) {
            (true, true) => self.parsed(&cell.text, cell),
            (true, false) => self.parsed_in_pieces(cell),
            (false, is_whole) => {
                self.report.ledger.read(cell.span, &cell.text);
                if !is_whole {
                    return Prose::paragraph(pieced(cell));
                }
                let mut prose = Prose::default();
                for paragraph in cell.text.split("\n\n") {
                    prose.push_line(line(paragraph, cell));
                }
                prose
            }
        }
    }

    fn parsed(&mut self, text: &str, cell: &Cell) -> Prose {
        let (text, dialect) = (text.replace('\n', "  \n"), Dialect::default());
        markup::parse_value(
            &text,
            cell.span,
            dialect,
            self.labels,
            self.sources,
            self.report,
        )
    }

    /// Markup may reach across pieces, so those that are not seen come after the rest.
    fn parsed_in_pieces(&mut self, cell: &Cell) -> Prose {
        let pieces = |is_seen: bool| {
            let all = cell.pieces.iter();
            all.filter(move |(_, sight)| (*sight == Sight::Seen) == is_seen)
                .map(|(text, _)| text)
        };
        let mut prose = self.parsed(&pieces(true).join(""), cell);
        prose.push_line(line(&pieces(false).join(" "), cell).concealed());
        prose
    }

    /// Rows as they stand in the sheet, for the GM.
    pub(super) fn table(&mut self, header: &Row, rows: &[&Row]) -> Option<Block> {
        self.grid(header, rows, true)
    }

    pub(super) fn grid(&mut self, first: &Row, rows: &[&Row], is_headed: bool) -> Option<Block> {
        let all = || [first].into_iter().chain(rows.iter().copied());
        let used: BTreeSet<usize> = all().flat_map(|row| row.cells.keys()).copied().collect();
        let mut grid = Cells::default();
        for (index, row) in all().enumerate() {
            let cells = used.iter().map(|number| {
                let text = row.cells.get(number).map(|cell| self.prose(cell));
                (
                    markup::flatten(&text.unwrap_or_default()),
                    Default::default(),
                )
            });
            grid.add_row(is_headed && index == 0, cells.collect());
        }
        grid.finish().map(Block::Table)
    }
}
