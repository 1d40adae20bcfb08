//! Decides what each column of a table is, from its heading, its cells and the author's labels.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::super::headings::{self, LONGEST_HEADING, Role};
use super::super::{Cell, Row, Sight};
use super::marks::{Mark, MarkColumn};
use super::request::Request;
use super::tables::Table;
use crate::base::pattern;
use crate::format::Name;

pub(super) struct Column<'a> {
    pub heading: Name,
    pub role: Role,
    /// The cells of the rows that may become cards.
    pub cells: Vec<&'a Cell>,
    /// The sheet hides all of it, and the author has released it.
    is_unhidden: bool,
    /// It is not understood, and cannot be dealt even on request: its heading is absent, unseen or
    /// in a language that may hide a word for the GM.
    pub is_unreadable: bool,
    /// It gives the titles only because it comes first.
    pub is_borrowed: bool,
    pub marks: Option<MarkColumn<'a>>,
}

pub(super) struct Columns<'a>(pub BTreeMap<usize, Column<'a>>);

pub(super) fn is_picture_file(cell: &Cell) -> bool {
    pattern!(r"(?i)\.(?:png|jpe?g|gif|webp|bmp|tiff?|svg)$|^https?://").is_match(&cell.text)
}

fn role_of_heading(heading: &str, request: &Request) -> Role {
    let (labels, by_words) = (request.labels, headings::role(heading));
    if labels.releases(heading) {
        let is_kept = |role: &Role| {
            use Role::*;
            matches!(role, Title | Text | Task | Back | Copies | Art | Icon)
        };
        return by_words.filter(is_kept).unwrap_or(Role::Property);
    }
    let in_game = request.games.meaning(&headings::key(heading));
    let by_words = by_words.or(in_game.filter(|own| own.is_health).map(|_| Role::Health));
    match (labels.judge(heading), by_words) {
        (_, Some(Role::Health)) => Role::Health,
        // "Description (GM)" has a sure mark, beside words that are not about audience.
        (Some(reason), _) if reason.is_guess() && labels.unmark(heading).is_some() => {
            Role::Withheld
        }
        (Some(reason), _) if reason.is_guess() => Role::Doubted,
        (Some(_), _) if request.confirms(heading) => Role::Withheld,
        (Some(_), _) => Role::Answer,
        (None, Some(role)) => role,
        (None, None) if labels.unmark(heading).is_some() => Role::Withheld,
        (None, None) => Role::Unknown,
    }
}

impl<'a> Column<'a> {
    fn new(heading: Option<&Cell>, cells: Vec<&'a Cell>, request: &Request<'a>) -> Self {
        let name = heading.map(Cell::name).unwrap_or_default();
        let is_released = request.labels.releases(&name.text);
        let is_hidden = cells.iter().all(|cell| cell.sight == Sight::Hidden);
        let marks = MarkColumn::of(&name.text, &cells, request);
        let role = match role_of_heading(&name.text, request) {
            _ if marks.is_some() || (is_hidden && !is_released) => Role::Withheld,
            // A column of "Art" may describe the pictures, or be German for their kind.
            Role::Art if !cells.iter().any(|cell| is_picture_file(cell)) => match is_released {
                true => Role::Property,
                false => Role::Unknown,
            },
            role => role,
        };
        Self {
            is_unreadable: !heading.is_some_and(Cell::is_wholly_seen)
                || request.labels.judge_in_item(&name.text).is_some(),
            is_unhidden: is_hidden && is_released,
            is_borrowed: false,
            heading: name,
            role,
            cells,
            marks,
        }
    }

    /// Whether a card may show a cell of this column, as far as its looks go.
    pub(super) fn shows(&self, cell: &Cell) -> bool {
        cell.is_seen() || (self.is_unhidden && !cell.is_error)
    }

    /// Whether its cells could be titles: most are short, and are words.
    fn has_names(&self) -> bool {
        let is_name = |cell: &&&Cell| {
            cell.text.len() <= LONGEST_HEADING && cell.text.contains(char::is_alphabetic)
        };
        2 * self.cells.iter().filter(is_name).count() > self.cells.len()
    }
}

impl<'a> Columns<'a> {
    pub(super) fn of(table: &Table<'a>, request: &Request<'a>) -> Self {
        let is_sound = |row: &&Row| !table.is_ragged(row);
        let rows = table.rows.iter().copied().filter(is_sound).collect_vec();
        let used: BTreeSet<usize> = rows
            .iter()
            .flat_map(|row| row.cells.keys())
            .copied()
            .collect();
        let columns = used.into_iter().map(|number| {
            let cells = rows
                .iter()
                .filter_map(|row| row.cells.get(&number))
                .collect();
            let mut column = Column::new(table.header.cells.get(&number), cells, request);
            if table.gm_columns.contains(&number) {
                column.role = Role::Withheld;
            }
            (number, column)
        });
        let mut columns = Self(columns.collect());
        columns.recognise_by_company();
        columns.choose_title(request);
        columns.place_headings();
        columns
    }

    /// Gives a role to the columns that only their neighbours explain.
    fn recognise_by_company(&mut self) {
        let all = Vec::from_iter(self.0.values().map(|column| column.heading.text.clone()));
        let has_title = self.has(Role::Title);
        for (index, column) in self.0.values_mut().enumerate() {
            if column.role == Role::Unknown
                && !column.is_unreadable
                && let Some(role) = headings::role_among(&column.heading.text, &all)
            {
                column.role = if index == 0 && !has_title {
                    Role::Title
                } else {
                    role
                };
            }
        }
    }

    /// "Name" is a likelier title than "Item". Without either, the first column that the author has
    /// released will do, or else the first of all.
    fn choose_title(&mut self, request: &Request) {
        let is_released = |column: &Column| request.labels.releases(&column.heading.text);
        let all = || self.0.iter();
        let named = all()
            .filter(|(_, column)| column.role == Role::Title)
            .min_by_key(|(_, column)| !headings::says_name(&column.heading.text));
        let released =
            all().find(|(_, column)| column.role == Role::Property && is_released(column));
        let first = all()
            .find(|(_, column)| column.role != Role::Withheld)
            .filter(|(_, column)| column.role == Role::Unknown && column.has_names());
        let title = named.or(released).or(first).map(|(number, _)| *number);
        for (number, column) in &mut self.0 {
            column.is_borrowed = title == Some(*number) && column.role == Role::Unknown;
            column.role = match column.role {
                _ if title == Some(*number) => Role::Title,
                Role::Title if is_released(column) => Role::Property,
                Role::Title => Role::Unknown,
                role => role,
            };
        }
    }

    /// Several columns for the GM need their headings, to be told apart.
    fn place_headings(&mut self) {
        if self.with_role(Role::Answer).count() > 1 {
            self.recast(Role::Answer, Role::Withheld);
        }
    }

    pub(super) fn recast(&mut self, from: Role, to: Role) {
        let columns = self.0.values_mut().filter(|column| column.role == from);
        columns.for_each(|column| column.role = to);
    }

    pub(super) fn with_role(&self, role: Role) -> impl Iterator<Item = &Column<'a>> {
        self.0.values().filter(move |column| column.role == role)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.with_role(role).next().is_some()
    }

    /// The columns that nothing shows to be the players' or the GM's.
    pub(super) fn unknown(&self) -> impl Iterator<Item = &Column<'a>> {
        let columns = self.0.values();
        columns.filter(|column| column.role == Role::Unknown || column.is_borrowed)
    }

    pub(super) fn cells<'r>(&self, row: &'r Row) -> impl Iterator<Item = (&Column<'a>, &'r Cell)> {
        let cells = row.cells.iter();
        cells.filter_map(|(number, cell)| Some((self.0.get(number)?, cell)))
    }

    pub(super) fn under<'r>(&self, role: Role, row: &'r Row) -> Option<(&Column<'a>, &'r Cell)> {
        self.cells(row).find(|(column, _)| column.role == role)
    }

    /// What the columns of marks say of a row, with the one that withholds most.
    pub(super) fn mark(&self, row: &Row) -> Option<(Mark, usize)> {
        let marks = self.0.iter().filter_map(|(number, column)| {
            Some((column.marks.as_ref()?.mark(row.cells.get(number)), *number))
        });
        marks.max()
    }
}
