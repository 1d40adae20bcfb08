//! Finds the tables in a sheet: each header, the titles above it and the rows under it.

use itertools::Itertools;

use super::super::headings::{self, HEADER_SEARCH, LONGEST_HEADING};
use super::super::{Cell, Row, Sheet};
use super::titles;
use crate::text::secrets::{GmLabels, Reason};

pub(super) struct Table<'a> {
    /// The rows between the table before it and its header.
    pub captions: Vec<&'a Row>,
    pub header: &'a Row,
    pub rows: Vec<&'a Row>,
    /// The columns that stand under a label such as "GM only" in the last caption.
    pub gm_columns: Vec<usize>,
    /// Every row of a text file has one separator more than the header.
    ends_with_separators: bool,
}

#[derive(Default)]
pub(super) struct Contents<'a> {
    pub tables: Vec<Table<'a>>,
    /// A row that has only a label for the GM, and all the rows after it.
    pub gm_rows: Vec<&'a Row>,
}

impl<'a> Table<'a> {
    fn new(captions: Vec<&'a Row>, header: &'a Row, rows: Vec<&'a Row>) -> Self {
        let widths = rows.iter().map(|row| row.width).all_equal_value();
        Self {
            ends_with_separators: rows.len() > 1 && widths == Ok(header.width + 1),
            captions,
            header,
            rows,
            gm_columns: Vec::new(),
        }
    }

    /// Whether a row has more cells than the header. A separator in a cell without quotes pushes
    /// the rest of its row under the wrong headings.
    pub(super) fn is_ragged(&self, row: &Row) -> bool {
        let width = self.header.width;
        let overflows = || row.cells.keys().any(|column| *column >= width);
        row.width > width && (!self.ends_with_separators || overflows())
    }

    /// Whether the header is really the first row of values, as a third of its cells are sentences
    /// or like those under them.
    pub(super) fn lacks_headings(&self, labels: &GmLabels) -> bool {
        let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let is_sentence = |text: &str| text.ends_with('.') && text.split(' ').count() > 2;
        let is_value = |(column, cell): &(&usize, &Cell)| {
            let mut below = self.rows.iter().filter_map(|row| row.cells.get(column));
            let is_alike = |other: &Cell| {
                other.text == cell.text || is_number(&other.text) && is_number(&cell.text)
            };
            cell.text.len() > LONGEST_HEADING || is_sentence(&cell.text) || below.any(is_alike)
        };
        let values = self.header.cells.iter().filter(is_value).count();
        values > 1
            && 3 * values >= self.header.cells.len()
            && !self.header.texts().any(is_name_heading)
            && !is_mostly_headings(self.header, labels)
    }

    /// The cells of the captions that speak of the whole table, and not of some columns.
    pub(super) fn titles(&self) -> impl Iterator<Item = &'a Cell> {
        let label_rows = usize::from(!self.gm_columns.is_empty());
        let rows = self.captions.iter().rev().skip(label_rows).rev();
        rows.flat_map(|row| row.cells.values())
    }

    /// A label reaches as far as its row's next cell. One that leaves no card is a title.
    fn find_gm_columns(&mut self, labels: &GmLabels) {
        let Some(over) = self.captions.last() else {
            return;
        };
        let is_under_label = |column: &usize| {
            let nearest = over.cells.range(..=*column).next_back();
            nearest.is_some_and(|(_, cell)| titles::judge(&cell.text, labels).is_some())
        };
        let columns = self.header.cells.keys();
        let labelled = columns
            .clone()
            .copied()
            .filter(is_under_label)
            .collect_vec();
        let is_title = over.cells.len() == 1 && labelled.first() == columns.clone().next();
        if !is_title && labelled.len() + 1 < columns.len() {
            self.gm_columns = labelled;
        }
    }
}

pub(super) fn find<'a>(sheet: &'a Sheet, labels: &GmLabels) -> Contents<'a> {
    let all = sheet.rows.values().collect_vec();
    let Some(first) = header_index(&all, labels) else {
        return Contents::default();
    };
    let header = all[first];
    let heads_table = |row: &Row| is_another_header(row, header, labels);
    let divides = |at: &usize| {
        let is_set_apart = follows_gap(all[at - 1], all[*at])
            || all.get(at + 1).is_none_or(|row| heads_table(row));
        is_divider(all[*at], header, is_set_apart, labels)
    };
    let end = (first + 1..all.len()).find(divides).unwrap_or(all.len());
    let mut tables: Vec<Table> = Vec::new();
    let mut captions = all[..first].to_vec();
    let mut chunks = all[first..end]
        .chunk_by(|_, next| !heads_table(next))
        .peekable();
    while let Some(chunk) = chunks.next() {
        let is_last = chunks.peek().is_none();
        let body_end = match chunk {
            // What looked like a header has no rows, and so is a title over the next one.
            [only] if !is_last => {
                captions.push(only);
                continue;
            }
            _ if !is_last && tables.is_empty() && are_facts_for_the_gm(chunk, labels) => {
                captions.extend(chunk);
                continue;
            }
            [_, .., before, last] if !is_last && is_caption(last, before, chunk[0]) => {
                chunk.len() - 1
            }
            _ => chunk.len(),
        };
        let own = std::mem::replace(&mut captions, chunk[body_end..].to_vec());
        let mut table = Table::new(own, chunk[0], chunk[1..body_end].to_vec());
        table.find_gm_columns(labels);
        // A header that is only said again is still under its labels.
        if let Some(before) = tables.last()
            && table.captions.is_empty()
            && repeats(table.header, before.header)
        {
            table.gm_columns.clone_from(&before.gm_columns);
        }
        tables.push(table);
    }
    Contents {
        tables,
        gm_rows: all[end..].to_vec(),
    }
}

fn follows_gap(before: &Row, row: &Row) -> bool {
    row.number > before.number + 1
}

/// Whether the last row before a header belongs to that header's table.
fn is_caption(row: &Row, before: &Row, header: &Row) -> bool {
    follows_gap(before, row) && row.cells.len() < header.cells.len()
}

/// Whether a row has only a label for the GM. A name such as "Hidden blade" must be set apart to
/// count, and in a list of one column even "Secret" may be a card's name.
fn is_divider(row: &Row, header: &Row, is_set_apart: bool, labels: &GmLabels) -> bool {
    let Ok(text) = row.texts().exactly_one() else {
        return has_label_for_a_name(row, header, labels);
    };
    let has_columns = header.cells.len() > 1;
    match titles::judge(text, labels) {
        Some(Reason::NamesGm | Reason::BarsPlayers) => labels.unmark(text).is_none() || has_columns,
        Some(Reason::Giveaway | Reason::LikelyGiveaway) => {
            let looks_like_heading = text.ends_with(':') || !text.contains(char::is_lowercase);
            has_columns && (is_set_apart || looks_like_heading || labels.judge_name(text).is_some())
        }
        Some(_) => has_columns,
        None => false,
    }
}

/// Whether "GM only" stands where a row's name should, with a remark beside it.
fn has_label_for_a_name(row: &Row, header: &Row, labels: &GmLabels) -> bool {
    row.cells.iter().next().is_some_and(|(column, cell)| {
        let heading = header.cells.get(column);
        cell.text.len() <= LONGEST_HEADING
            && labels.excludes_players(&cell.text)
            && heading.is_some_and(|own| headings::role(&own.text) == Some(headings::Role::Title))
    })
}

/// Whether some rows are facts about the sheet, one of which is as "Audience, GM only".
fn are_facts_for_the_gm(rows: &[&Row], labels: &GmLabels) -> bool {
    let mut texts = rows.iter().flat_map(|row| row.texts());
    rows.iter().all(|row| row.cells.len() <= 2)
        && rows
            .first()
            .is_some_and(|first| !is_mostly_headings(first, labels))
        && texts.any(|text| labels.excludes_players(text))
}

fn known_headings(row: &Row, labels: &GmLabels) -> usize {
    let is_for_gm = |text: &str| labels.judge(text).is_some_and(|reason| !reason.is_guess());
    let is_known = |text: &&str| {
        text.len() <= LONGEST_HEADING
            && (headings::role(text).is_some() || is_for_gm(text) || labels.releases(text))
    };
    row.texts().filter(is_known).count()
}

fn is_mostly_headings(row: &Row, labels: &GmLabels) -> bool {
    let known = known_headings(row, labels);
    known > 1 && 2 * known > row.cells.len()
}

/// The first row that has known headings and is not a title over a wider table.
fn header_index(rows: &[&Row], labels: &GmLabels) -> Option<usize> {
    let top = || rows.iter().take(HEADER_SEARCH).enumerate();
    let is_wide = top().any(|(_, row)| row.cells.len() > 1);
    let mut wide_enough = top().filter(|(_, row)| row.cells.len() > 1 || !is_wide);
    let (first, first_row) = wide_enough.next()?;
    let known = known_headings(first_row, labels);
    // Further down, one word such as "Weapon" is a value and no heading.
    let likelier = wide_enough.take(3).find(|(_, row)| match is_wide {
        true => is_mostly_headings(row, labels),
        false => row.texts().any(is_name_heading),
    });
    let is_better = |row: &Row| known < 2 && row.cells.len() >= first_row.cells.len() + known;
    Some(
        likelier
            .filter(|(_, row)| is_better(row))
            .map_or(first, |(at, _)| at),
    )
}

fn is_name_heading(text: &str) -> bool {
    text.len() <= LONGEST_HEADING
        && headings::says_name(text)
        && headings::role(text) == Some(headings::Role::Title)
}

fn repeats(row: &Row, header: &Row) -> bool {
    row.cells.keys().eq(header.cells.keys()) && row.texts().eq(header.texts())
}

/// Whether a row heads a second table, or says the header again.
fn is_another_header(row: &Row, header: &Row, labels: &GmLabels) -> bool {
    let is_repeated = |(column, cell): (&usize, &Cell)| {
        let heading = header.cells.get(column);
        heading.is_some_and(|heading| heading.text == cell.text)
    };
    let heads_names =
        || row.cells.iter().next().is_some_and(is_repeated) || row.texts().any(is_name_heading);
    // After "Name", other headings need not be known: they are the ones that must be noticed.
    let opens_with_name = row.cells.len() > 1 && row.texts().next().is_some_and(is_name_heading);
    repeats(row, header) || opens_with_name || (heads_names() && is_mostly_headings(row, labels))
}
