//! Decides whom a table is for. It is dealt only if each of its columns is understood, and none of
//! its titles gives it to the GM.

use super::super::headings::Role;
use super::columns::{Column, Columns};
use super::marks::Mark;
use super::request::{Request, Wanted};
use super::tables::Table;
use super::titles;
use crate::base::cure::Cure;
use crate::base::diagnostic::Severity;
use crate::base::english;
use crate::format::Name;
use crate::read::secrets::sheet::Objection;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Dealt,
    Suggested,
    Creatures,
}

pub(super) struct Verdict {
    pub fate: Fate,
    /// Why the table is not dealt.
    pub objections: Vec<Objection>,
    /// A title gives all of it to the GM, so no row or column of it needs a warning of its own.
    pub is_the_gms: bool,
}

/// The titles in force for a table, as far as they stand in the way of dealing it.
#[derive(Default)]
pub(super) struct Titles {
    /// The surest of those that give it to the GM, and whether that is only a guess.
    for_gm: Option<(Name, bool)>,
    /// One that names a GM's part of an adventure.
    of_gm_matter: Option<Name>,
}

impl Titles {
    /// Takes note of a title, and returns whether it gives what is under it to the GM.
    pub(super) fn add(&mut self, title: Name, request: &Request) -> bool {
        let reason = titles::judge(&title.text, request.labels);
        match reason {
            Some(_) if matches!(self.for_gm, Some((_, false))) => {}
            Some(reason) => self.for_gm = Some((title, reason.is_guess())),
            None if titles::names_gm_matter(&title.text, request.labels) => {
                self.of_gm_matter = Some(title);
            }
            None => {}
        }
        reason.is_some()
    }
}

fn quoted(text: &str) -> String {
    format!("“{text}”")
}

fn of_title(title: &Name, is_guess: bool) -> Objection {
    let (says, help, severity) = match is_guess {
        true => (
            "suggests",
            "to confirm it, put “GM only” in the title",
            Severity::Warning,
        ),
        false => (
            "says",
            "nothing needs doing if that is right",
            Severity::Note,
        ),
    };
    Objection {
        span: title.span,
        cause: format!("“{title}” {says} that this sheet is the GM's"),
        help: help.to_owned(),
        severity,
        cure: Some(Cure::release(&title.text)),
        leaves_text_off: false,
    }
}

fn of_unknown(columns: &[&Column]) -> Option<Objection> {
    let first = columns.first()?;
    let names = english::listed(columns.iter().map(|column| quoted(&column.heading.text)));
    let labels = columns.iter().map(|column| column.heading.text.clone());
    let noun = if columns.len() == 1 {
        "column"
    } else {
        "columns"
    };
    Some(Objection {
        span: first.heading.span,
        cause: format!("gmpress cannot tell whether players may see the {noun} {names}"),
        help: "to give the players the cards without a column, list it under `gm_labels`; to \
               keep them all, put “GM only” in the sheet's title"
            .to_owned(),
        cure: Some(Cure::Release(labels.collect())),
        severity: Severity::Warning,
        leaves_text_off: true,
    })
}

fn of_unheaded(column: &Column) -> Option<Objection> {
    Some(Objection {
        span: column.cells.first()?.span,
        cause: "this column has no heading".to_owned(),
        help: "give it one, such as “Description” or “GM notes”".to_owned(),
        cure: None,
        severity: Severity::Warning,
        leaves_text_off: true,
    })
}

fn of_unclear_mark(table: &Table, columns: &Columns) -> Option<Objection> {
    let (cell, number) = table.rows.iter().find_map(|row| {
        let (_, number) = columns
            .mark(row)
            .filter(|(mark, _)| *mark == Mark::Unclear)?;
        Some((
            row.cells.get(&number).filter(|_| !table.is_ragged(row))?,
            number,
        ))
    })?;
    let heading = &columns.0.get(&number)?.heading;
    let value: String = cell.name().text.chars().take(40).collect();
    Some(Objection {
        span: cell.span,
        cause: format!(
            "the column “{heading}” marks rows as secret, and “{value}” is no yes or no"
        ),
        help: "write only “yes” or “no” there, and move any notes to a column headed “GM notes”"
            .to_owned(),
        cure: Some(Cure::Line("audience: players".to_owned())),
        severity: Severity::Warning,
        leaves_text_off: false,
    })
}

fn of_health(column: &Column, is_expected: bool) -> Objection {
    let heading = &column.heading;
    Objection {
        span: heading.span,
        cause: format!("the column “{heading}” holds hit points"),
        help: "to confirm that the rows are creatures, put “Monsters” or “GM only” in the sheet's \
               title"
            .to_owned(),
        cure: Some(Cure::release(&heading.text)),
        severity: match is_expected {
            true => Severity::Note,
            false => Severity::Warning,
        },
        leaves_text_off: false,
    }
}

/// Judges a table. Its hit points, unless they make creatures, become a column that is not known.
pub(super) fn judge(
    table: &Table,
    columns: &mut Columns,
    titles: &Titles,
    wanted: Wanted,
) -> Verdict {
    let is_the_gms = titles.for_gm.is_some();
    let has_creatures = columns.has(Role::Title) && (wanted != Wanted::All || is_the_gms);
    let health = columns
        .with_role(Role::Health)
        .find(|column| has_creatures && 2 * column.cells.len() >= table.rows.len());
    if let Some(column) = health {
        return Verdict {
            fate: Fate::Creatures,
            objections: vec![of_health(
                column,
                is_the_gms || titles.of_gm_matter.is_some(),
            )],
            is_the_gms: true,
        };
    }
    columns.recast(Role::Health, Role::Unknown);
    let objections = match &titles.for_gm {
        Some((title, is_guess)) => vec![of_title(title, *is_guess)],
        None => {
            let (unheaded, headed): (Vec<_>, Vec<_>) = columns
                .unknown()
                .filter(|column| wanted == Wanted::Understood || column.is_unreadable)
                .partition(|column| column.heading.is_empty());
            let of_matter = titles
                .of_gm_matter
                .iter()
                .map(|title| of_title(title, true));
            let unless_wanted = of_matter
                .chain(of_unclear_mark(table, columns))
                .filter(|_| wanted == Wanted::Understood);
            of_unknown(&headed)
                .into_iter()
                .chain(unheaded.into_iter().filter_map(of_unheaded))
                .chain(unless_wanted)
                .collect()
        }
    };
    Verdict {
        fate: match objections.is_empty() {
            true => Fate::Dealt,
            false => Fate::Suggested,
        },
        objections,
        is_the_gms,
    }
}
