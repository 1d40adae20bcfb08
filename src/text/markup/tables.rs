//! Tables as people write them, made regular so that no cell is lost.

use itertools::{Itertools, chain};

use super::cells::Join;
use super::rewritten::MarkdownLine;
use crate::base::limits;
use crate::base::pattern;

fn cell_count(row: &str) -> usize {
    let row = row
        .trim_start_matches([' ', '>'])
        .trim_end()
        .replace("\\|", "");
    let row = pattern!(r"^(?:(?:[-*+]|[0-9]+[.)]) +)*\|").replace(&row, "");
    row.strip_suffix('|').unwrap_or(&row).split('|').count()
}

fn widen(row: &mut String, columns: usize, cell: &str) {
    let missing = columns - cell_count(row);
    if missing > 0 {
        let cells = row.trim_end();
        let bar = if cells.ends_with('|') { "" } else { "|" };
        *row = format!("{cells}{bar}{}", cell.repeat(missing));
    }
}

pub(super) fn is_row(line: &MarkdownLine) -> bool {
    !line.in_code && line.text.contains('|')
}

/// Whether a line is the rule under a table's header.
pub(super) fn is_delimiter(line: &str) -> bool {
    line.contains('-') && pattern!(r"^[ >]*\|?(?: *:?-+:? *\|)*(?: *:?-+:? *)?\s*$").is_match(line)
}

/// Adds the rule that GFM needs under a header, and drops lone bars, at which it would end a table.
fn ruled(lines: Vec<MarkdownLine>) -> Vec<MarkdownLine> {
    let is_barred = |row: &MarkdownLine| {
        row.text.starts_with('|')
            && !row.text.starts_with("||")
            && row.text.trim_end().ends_with('|')
            && cell_count(&row.text) > 1
    };
    let mut ruled = Vec::with_capacity(lines.len());
    let mut lines = lines.into_iter().peekable();
    while let Some(first) = lines.next() {
        let rest: Vec<MarkdownLine> = lines
            .peeking_take_while(|next| is_row(&first) && is_row(next))
            .collect();
        let lacks_rule = !rest.is_empty()
            && chain([&first], &rest).all(|row| is_barred(row) && !is_delimiter(&row.text));
        let rule = lacks_rule.then(|| MarkdownLine::new("|-|", first.origin));
        ruled.push(first);
        ruled.extend(rule);
        ruled.extend(rest.into_iter().filter(|row| row.text.trim() != "|"));
    }
    ruled
}

/// Notes which cells of a row are merged, and takes their carets out. `||` joins a cell to the one
/// on its left, and `^` to the one above. Elsewhere than in Homebrewery, a row that is typed
/// without spaces means neither.
fn read_joins(row: &mut MarkdownLine, is_brew: bool) {
    let start = pattern!(r"^[ >]*(?:(?:[-*+]|[0-9]+[.)]) +)*\|?")
        .find(&row.text)
        .map_or(0, |found| found.end());
    let mut text = row.text[..start].to_owned();
    let mut may_join = false;
    for found in pattern!(r"((?:\\.?|[^|\\])*)(\|?)").captures_iter(&row.text[start..]) {
        let (cell, bar) = (&found[1], &found[2]);
        let is_spanning = row.text[start + found.get_match().end()..].starts_with('|');
        let is_mark =
            |rest: &&str| !rest.ends_with('\\') && (is_brew || is_spanning || rest.ends_with(' '));
        let continued = if matches!(cell.trim(), "^" | "^^") {
            Some(" ")
        } else {
            cell.strip_suffix('^').filter(is_mark)
        };
        row.joins.push(match continued {
            Some(_) => Join::Above,
            None if cell.is_empty() && !bar.is_empty() && may_join => Join::Left,
            None => Join::Alone,
        });
        if !cell.is_empty() {
            may_join = is_brew || cell.ends_with([' ', '^']) || cell.starts_with(' ');
        }
        text.extend([continued.unwrap_or(cell), bar]);
    }
    row.text = text;
}

/// Widens each header to its longest row and moves further header rows below the rule, since GFM
/// drops extra cells and knows one header row. Fails with the source line of a table too wide.
pub(super) fn repair(lines: &mut Vec<MarkdownLine>, is_brew: bool) -> Result<(), usize> {
    *lines = ruled(std::mem::take(lines));
    for rows in lines
        .chunk_by_mut(|a, b| is_row(a) && is_row(b))
        .filter(|rows| rows.len() > 1)
    {
        let Some(delimiter) = rows
            .iter()
            .position(|row| is_delimiter(&row.text))
            .filter(|&at| at > 0)
        else {
            continue;
        };
        let headers = rows[..delimiter]
            .iter()
            .rev()
            .take_while(|row| row.text.starts_with('|'))
            .count()
            .max(1);
        let rows = &mut rows[delimiter - headers..];
        rows[1..=headers].rotate_right(1);
        let ruled_columns = cell_count(&rows[1].text);
        for row in rows.iter_mut() {
            // Pairs of bars that leave a row with too many cells are spoilers.
            if cell_count(&row.text) >= ruled_columns + 3 {
                row.text = pattern!(r"\|\|([^|]*[^|\s][^|]*)\|\|")
                    .replace_all(&row.text, r"\|\|$1\|\|")
                    .into_owned();
            }
            let inner_bar = pattern!(r"(\[\[[^\[\]|\\]*)\||(!\[[^\[\]|\\]*)\|([0-9x]+\])");
            row.text = inner_bar.replace_all(&row.text, r"$1$2\|$3").into_owned();
            read_joins(row, is_brew);
        }
        let columns = rows
            .iter()
            .map(|row| cell_count(&row.text))
            .max()
            .unwrap_or(1);
        if columns > limits::TABLE_COLUMNS {
            return Err(rows[0].origin);
        }
        widen(&mut rows[0].text, columns, " |");
        widen(&mut rows[1].text, columns, "-|");
    }
    Ok(())
}
