//! Sets a table of very many columns as a list, with a paragraph for each row.

use crate::text::{Line, Table};

/// With fewer columns than this, a table that is too wide is still easier to read in parts.
const FEWEST_COLUMNS: usize = 13;

fn bold(line: &Line) -> Line {
    let mut line = line.clone();
    line.runs_mut().for_each(|run| run.style.bold = true);
    line
}

/// Each row as its cells, each after its column's heading. `None` if the table is better as one.
pub(super) fn of(table: &Table) -> Option<Vec<Line>> {
    let is_plain = table.merges.is_empty() && table.subheaders == 0 && !table.rows.is_empty();
    if table.align.len() < FEWEST_COLUMNS || !is_plain {
        return None;
    }
    let is_unused = |column: usize| table.rows.iter().all(|row| row[column].is_empty());
    let records = table.rows.iter().enumerate().map(|(index, row)| {
        let mut record = Line::default();
        for (column, cell) in row.iter().enumerate() {
            let heading = table.header.get(column).filter(|it| !it.is_empty());
            // The heading of an empty column is printed once, so that no word is lost.
            if cell.is_empty() && !(index == 0 && heading.is_some() && is_unused(column)) {
                continue;
            }
            record.append(Line::computed(if record.is_empty() { "" } else { " · " }));
            if let Some(heading) = heading {
                record.append(bold(heading));
                record.append(Line::computed(" "));
            }
            record.append(if column == 0 {
                bold(cell)
            } else {
                cell.clone()
            });
        }
        record
    });
    Some(records.collect())
}
