//! Why a row makes no card or is not dealt, and the warnings about single cells.

use super::super::headings::Role;
use super::super::{Row, Sheet, Sight};
use super::columns::Columns;
use super::marks::{self, Mark};
use super::request::{Request, Wanted};
use super::tables::Table;
use super::verdict::{Fate, Verdict};
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::{english, limits, pattern};
use crate::read::secrets::sheet::Objection;
use crate::text::secrets::GmLabels;
use crate::vocabulary::in_any_language;

/// Why a row stays in the GM's booklet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kept {
    /// The author has hidden it, or asked for no copies.
    ByAuthor,
    Ragged,
    Untitled,
    Sum,
}

/// Reads `2`, `2.0`, `x2` and `2×`.
pub(super) fn copies(text: &str) -> Option<i32> {
    let number = pattern!(r"^[x×]? ?([0-9]{1,4})(?:[.,]0{1,2})? ?[x×]?$").captures(text)?[1]
        .parse()
        .ok()?;
    (number <= limits::COPIES).then_some(number)
}

/// Whether a row's name has a mark such as "(secret)", or one of its tags is such a mark.
fn is_marked(row: &Row, columns: &Columns, labels: &GmLabels) -> bool {
    columns.cells(row).any(|(column, cell)| match column.role {
        Role::Title => labels.unmark(&cell.text).is_some(),
        Role::Property | Role::Unknown => {
            let mut tags = cell.text.split([',', ';']);
            tags.any(|tag| marks::says_secret(tag.trim(), labels))
        }
        _ => false,
    })
}

/// Whether a row's type, such as "NPC" or "Trap", is a GM's part of an adventure.
fn is_gm_matter(row: &Row, columns: &Columns, labels: &GmLabels) -> bool {
    let matters = in_any_language!("sheet.gm-matter");
    columns.cells(row).any(|(column, cell)| {
        column.role == Role::Property
            && (matters.contains(&cell.text) || matters.contains(&english::plural(&cell.text)))
            && !labels.releases(&cell.text)
    })
}

pub(super) fn why_kept(row: &Row, table: &Table, columns: &Columns) -> Option<Kept> {
    let count = columns.under(Role::Copies, row);
    let is_sum = |text: &str| in_any_language!("sheet.sum").contains(text.trim_end_matches(':'));
    Some(match columns.under(Role::Title, row) {
        _ if row.is_hidden => Kept::ByAuthor,
        _ if table.is_ragged(row) => Kept::Ragged,
        _ if count.is_some_and(|(_, cell)| copies(&cell.text) == Some(0)) => Kept::ByAuthor,
        Some((column, cell)) if !column.shows(cell) => Kept::ByAuthor,
        Some((_, cell)) if is_sum(&cell.text) => Kept::Sum,
        None if columns.has(Role::Title) => Kept::Untitled,
        _ => return None,
    })
}

pub(super) fn report_kept(row: &Row, kept: Kept, report: &mut Report) {
    let (why, help) = match kept {
        Kept::ByAuthor => return,
        Kept::Ragged => (
            "has more cells than the header",
            "put quotes around each cell that holds the separator",
        ),
        Kept::Untitled => ("has no title", "give it one"),
        Kept::Sum => ("is taken for a sum", "give it another title, or remove it"),
    };
    let message = format!("this row {why}, so it is kept for the GM");
    report.add(Code::WithheldText, row.span(), message, help);
}

/// Why a row's card is the GM's, whatever becomes of the rest of its table.
pub(super) fn objection(
    row: &Row,
    columns: &Columns,
    verdict: &Verdict,
    request: &Request,
) -> Option<Objection> {
    let labels = request.labels;
    let is_unasked = verdict.fate == Fate::Dealt && request.wanted == Wanted::Understood;
    let (cause, help, severity) = match columns.mark(row) {
        _ if verdict.is_the_gms => return None,
        Some((Mark::Secret, _)) => (
            "this row is marked as secret",
            "nothing needs doing if that is right",
            Severity::Note,
        ),
        Some((Mark::Unclear, _)) if verdict.fate == Fate::Dealt => (
            "this row may be marked as secret",
            "write only “yes” or “no” as its mark",
            Severity::Warning,
        ),
        _ if is_marked(row, columns, labels) => (
            "this row has a word that marks it as secret",
            "to confirm that, give the sheet a column “Secret”, with “yes” in this row",
            Severity::Warning,
        ),
        _ if is_unasked && is_gm_matter(row, columns, labels) => (
            "rows of this type, such as people and traps, are usually for the GM",
            "to give the players all such rows, list that type under `player_labels`",
            Severity::Warning,
        ),
        _ => return None,
    };
    Some(Objection {
        span: row.span(),
        cause: cause.to_owned(),
        help: help.to_owned(),
        cure: (columns.under(Role::Title, row))
            .map(|(_, cell)| Cure::treat_as(cell.span, "players")),
        severity,
        leaves_text_off: false,
    })
}

/// Reports a filter that was left on, failed formulas, and cells that may be hidden.
pub(super) fn report_cells(sheet: &Sheet, report: &mut Report) {
    let filtered: Vec<&Row> = sheet.rows.values().filter(|row| row.is_filtered).collect();
    if let Some(first) = filtered.first() {
        let rows = english::counted(filtered.len(), "row");
        let message =
            format!("a filter was left on, and no card is made of the {rows} that it hides");
        let help = "to make cards of all the rows, clear the filter and save the file again";
        report.add(Code::WithheldText, first.span(), message, help);
    }
    let shown = sheet.rows.values().filter(|row| !row.is_hidden);
    for cell in shown.flat_map(|row| row.cells.values()) {
        let has_unsure_piece = cell.pieces.iter().any(|(_, sight)| *sight == Sight::Unsure);
        if cell.is_error && cell.sight != Sight::Hidden {
            let message = format!(
                "this cell shows the error {}, which players will not see",
                cell.text
            );
            let help = "correct its formula, or type the value, and save the file again";
            report
                .add(Code::WrongValue, cell.span, message, help)
                .severity(Severity::Warning);
        } else if cell.sight == Sight::Unsure || has_unsure_piece {
            let message = "gmpress cannot tell whether this cell's text can be seen, so players \
                           will not see it";
            let help = "give it a plain colour on a plain fill, with no conditional format or \
                        shape that could hide it";
            report.add(Code::WithheldText, cell.span, message, help);
        }
    }
}
