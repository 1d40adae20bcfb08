//! Makes a card of a row. Whatever is no part of its face goes to its answer.

use super::super::headings::Role;
use super::super::{Cell, Row};
use super::columns::{Column, Columns, is_picture_file};
use super::rows::copies;
use super::text::{CellText, labelled};
use crate::base::diagnostic::{Code, Severity};
use crate::base::limits;
use crate::base::source::Span;
use crate::format::{Art, Card, IconName, Name};
use crate::text::secrets::{self, Doubt, PlayerProse, TextKind};
use crate::text::{Prose, markup};
use crate::vocabulary::word_set;

/// Where on a card some text goes.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Properties,
    Text,
    Closing,
    Task,
    Back,
    Answer,
}

struct Entry {
    slot: Slot,
    prose: Prose,
    /// Its column is not understood.
    is_unknown: bool,
    /// It follows a label for the GM, or a doubt, in its cell.
    is_withheld: bool,
}

/// Which of a row's cards is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    /// Its face has only the columns that are understood as the players'.
    Understood,
    /// It also has those that are not understood.
    Asked,
    /// It also has what was withheld from a cell, in its place as a GM span.
    Whole,
}

/// A row that has been read, from which each [`Version`] of its card can be made.
pub(super) struct RowCard {
    /// All but its texts.
    card: Card,
    entries: Vec<Entry>,
    /// Why some of its text was withheld on a guess.
    pub doubts: Vec<(Span, Doubt)>,
}

impl RowCard {
    pub(super) fn read(title: Name, row: &Row, columns: &Columns, text: &mut CellText) -> Self {
        let mut read = Self {
            card: Card {
                span: title.span,
                title,
                is_sheet_row: true,
                ..Card::default()
            },
            entries: Vec::new(),
            doubts: Vec::new(),
        };
        let mut follows_text = false;
        for (column, cell) in columns.cells(row) {
            read.add(column, cell, follows_text, text);
            follows_text |= column.role == Role::Text;
        }
        read
    }

    fn add(&mut self, column: &Column, cell: &Cell, follows_text: bool, text: &mut CellText) {
        let card = &mut self.card;
        let is_whole = column.shows(cell) && cell.pieces.is_empty();
        let slot = match column.role {
            // The heading may be a value of a table that has no header, so the GM keeps it.
            Role::Title if column.is_borrowed => Slot::Answer,
            Role::Title => return,
            _ if !column.shows(cell) => Slot::Answer,
            Role::Text => Slot::Text,
            Role::Task => Slot::Task,
            Role::Back => Slot::Back,
            Role::Art | Role::Icon if is_whole && is_picture_file(cell) && card.art.is_none() => {
                card.art = Some(Art {
                    file: cell.name(),
                    span: cell.span,
                    ..Art::default()
                });
                return;
            }
            Role::Icon if is_whole && !card.icon.is_given() => {
                card.icon = IconName(cell.name());
                return;
            }
            Role::Copies if let Some(number) = copies(&cell.text) => {
                card.copies = Some(number).filter(|number| *number > 1);
                return;
            }
            Role::Copies => {
                report_copies(cell, text);
                Slot::Properties
            }
            Role::Property | Role::Closing if word_set!("sheet.blank").contains(&cell.text) => {
                return;
            }
            Role::Closing => Slot::Closing,
            Role::Unknown if follows_text => Slot::Closing,
            Role::Property | Role::Unknown => Slot::Properties,
            Role::Art | Role::Icon | Role::Health => Slot::Answer,
            Role::Answer | Role::Withheld | Role::Doubted => Slot::Answer,
        };
        self.add_text(slot, column, cell, text);
    }

    /// A label for the GM takes the rest of its own cell, and nothing of the next.
    fn add_text(&mut self, slot: Slot, column: &Column, cell: &Cell, text: &mut CellText) {
        let (mut own, mut withheld) = (text.prose(cell), Prose::default());
        if matches!(
            slot,
            Slot::Properties | Slot::Text | Slot::Closing | Slot::Back
        ) {
            let parted = secrets::part(own, text.labels, TextKind::Card);
            self.doubts.extend(parted.doubts);
            (own, withheld) = (parted.before, parted.withheld);
        }
        let needs_heading =
            !matches!(slot, Slot::Text | Slot::Task | Slot::Back) && column.role != Role::Answer;
        if needs_heading && PlayerProse::of(&own).is_empty() {
            withheld.0.splice(0..0, std::mem::take(&mut own).0);
            withheld = labelled(withheld, &column.heading, cell);
        } else if needs_heading {
            own = labelled(own, &column.heading, cell);
        }
        let is_unknown = column.role == Role::Unknown;
        for (prose, is_withheld) in [(own, false), (withheld, true)] {
            self.entries.push(Entry {
                slot,
                prose,
                is_unknown,
                is_withheld,
            });
        }
    }

    pub(super) fn card(&self, version: Version) -> Card {
        let slot_of = |entry: &Entry| match version {
            Version::Understood if entry.is_unknown => Slot::Answer,
            Version::Understood | Version::Asked if entry.is_withheld => Slot::Answer,
            _ => entry.slot,
        };
        let gather = |slot: Slot| {
            let mut all = Prose::default();
            for entry in self.entries.iter().filter(|entry| slot_of(entry) == slot) {
                let mut prose = entry.prose.clone();
                if entry.is_withheld && slot != Slot::Answer {
                    prose.conceal();
                }
                all.append(prose);
            }
            all
        };
        let mut text = gather(Slot::Properties);
        if text.0.iter().all(|row| row.as_paragraph().is_some()) {
            text = Prose::paragraph(markup::flatten(&text));
        }
        text.append(gather(Slot::Text));
        text.append(gather(Slot::Closing));
        Card {
            text,
            task: gather(Slot::Task),
            back: gather(Slot::Back),
            answer: gather(Slot::Answer),
            ..self.card.clone()
        }
    }
}

fn report_copies(cell: &Cell, text: &mut CellText) {
    let message = format!(
        "“{}” is no number of copies up to {}, so it is printed on one card",
        cell.text,
        limits::COPIES
    );
    let help = "write a whole number, or give the column another heading";
    text.report
        .add(Code::WrongValue, cell.span, message, help)
        .severity(Severity::Warning);
}
