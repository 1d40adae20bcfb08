//! Makes cards or creatures of a workbook's rows, and keeps all the rest for the GM.

mod cards;
mod columns;
mod creatures;
mod marks;
mod request;
mod rows;
mod tables;
mod text;
mod titles;
mod verdict;

use std::collections::HashMap;

pub(in crate::read) use request::{Request, Wanted};

use super::headings::{self, Role};
use super::{Row, Sheet};
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::finding::FindingKind;
use crate::base::source::{Sources, Span};
use crate::base::{english, names};
use crate::format::{Draft, Kind, Name, Section, Value};
use crate::read::secrets::sheet::{HeldCard, HeldTable, Undealt};
use crate::text::secrets::report_doubts;
use crate::text::{Aside, Block, Line, Prose};
use cards::{RowCard, Version};
use columns::Columns;
use tables::Table;
use text::CellText;
use verdict::{Fate, Titles};

struct DeckBuilder<'a> {
    draft: Draft,
    undealt: &'a mut Undealt,
    request: Request<'a>,
    text: CellText<'a>,
    /// How often each title, folded, has been used.
    titles: HashMap<String, usize>,
}

/// Every row that makes a card is among the draft's cards, so that rules can name it. `undealt` is
/// told of those that must then be held back.
pub(in crate::read) fn deck(
    sheets: &[Sheet],
    request: Request,
    undealt: &mut Undealt,
    sources: &Sources,
    report: &mut Report,
) -> Draft {
    let labels = request.labels;
    let mut builder = DeckBuilder {
        draft: Draft::default(),
        undealt,
        request,
        text: CellText {
            labels,
            sources,
            report,
        },
        titles: HashMap::new(),
    };
    sheets.iter().for_each(|sheet| builder.sheet(sheet));
    let mut draft = builder.draft;
    draft.about.kind = (!draft.is_absent()).then_some(Kind::Adventure);
    draft
}

impl DeckBuilder<'_> {
    fn sheet(&mut self, sheet: &Sheet) {
        let contents = tables::find(sheet, self.request.labels);
        let Some(first) = contents.tables.first() else {
            return;
        };
        if !sheet.is_hidden {
            rows::report_cells(sheet, self.text.report);
        }
        let mut titles = Titles::default();
        let mut is_the_gms = sheet.is_hidden;
        for name in self.outer_titles(sheet, first.header.span(), &contents.gm_rows) {
            is_the_gms |= titles.add(name, &self.request);
        }
        let mut gm_text = Prose::default();
        for table in &contents.tables {
            for cell in table.titles() {
                is_the_gms |= titles.add(cell.name(), &self.request);
            }
            gm_text.append(self.captions(table, is_the_gms));
            gm_text.0.extend(match sheet.is_hidden {
                true => self.text.table(table.header, &table.rows),
                false => self.table(table, &titles),
            });
        }
        if let [divider, _, ..] = contents.gm_rows.as_slice()
            && !is_the_gms
        {
            let message = "this row is taken to keep all the rows under it for the GM";
            let help = "to give them to the players, remove it";
            let words = Cure::Release(divider.texts().map(str::to_owned).collect());
            let report = &mut self.text.report;
            report
                .add(Code::WithheldText, divider.span(), message, help)
                .or_add(words);
        }
        if let Some(last) = contents
            .tables
            .last()
            .filter(|_| !contents.gm_rows.is_empty())
        {
            let table = self.text.table(last.header, &contents.gm_rows);
            gm_text.0.extend(table);
        }
        self.keep(sheet, gm_text);
    }

    /// The names of the file and of the tab. A last row that says "GM only" has nothing under it,
    /// and so speaks of the whole sheet too.
    fn outer_titles(&self, sheet: &Sheet, span: Span, gm_rows: &[&Row]) -> Vec<Name> {
        let stem = self.request.path.file_stem().unwrap_or_default();
        let file = headings::spaced(&stem.to_string_lossy()).replace(['_', '.'], " ");
        let file = match file.contains(' ') {
            true => file,
            false => file.replace('-', " "),
        };
        let footer = match gm_rows {
            [only] => only.cells.values().next().map(|cell| cell.name()),
            _ => None,
        };
        let excludes_players = |name: &Name| self.request.labels.excludes_players(&name.text);
        let names = [&file, &sheet.name].map(|name| Name::new(name, span));
        let all = names.into_iter().chain(footer.filter(excludes_players));
        all.collect()
    }

    /// The text above a table, but for the first title of all, which is the deck's.
    fn captions(&mut self, table: &Table, is_the_gms: bool) -> Prose {
        let mut prose = Prose::default();
        for (index, row) in table.captions.iter().enumerate() {
            let is_first = self.draft.about.title.is_empty() && self.titles.is_empty();
            let is_label_row = !table.gm_columns.is_empty() && index + 1 == table.captions.len();
            let may_be_title = index == 0 && is_first && !is_the_gms && !is_label_row;
            for cell in row.cells.values() {
                // Programs that export a table put remarks above it, after a `#`.
                let is_title = row.cells.len() == 1 && !cell.text.starts_with('#');
                if may_be_title && is_title && !row.is_hidden && cell.is_wholly_seen() {
                    self.draft.about.title = cell.name();
                } else {
                    prose.append(self.text.prose(cell));
                }
            }
        }
        prose
    }

    /// The text goes in a GM's box, so that nothing that is found in it later is handed over.
    fn keep(&mut self, sheet: &Sheet, text: Prose) {
        if text.is_empty() {
            return;
        }
        let name = if sheet.is_one_of_several {
            &sheet.name
        } else {
            ""
        };
        self.draft.sections.push(Section {
            span: text.span(),
            text: Prose(vec![Aside::secret(Line::new(name, Span::default()), text)]),
            ..Section::default()
        });
    }

    /// Makes cards or creatures of a table's rows, and returns the rows that made none.
    fn table(&mut self, table: &Table, titles: &Titles) -> Option<Block> {
        let request = self.request;
        if table.lacks_headings(request.labels) {
            let message = "this table has no row of headings, so it makes no cards and is the GM's";
            let help = "to make cards, add a row above it, with “Name” and “Description” among its headings";
            self.text
                .report
                .add(Code::WithheldText, table.header.span(), message, help);
            return self.text.grid(table.header, &table.rows, false);
        }
        let mut columns = Columns::of(table, &request);
        let verdict = verdict::judge(table, &mut columns, titles, request.wanted);
        let has_only_ragged_rows = columns.0.is_empty() && !table.rows.is_empty();
        if !columns.has(Role::Title) && !columns.has(Role::Text) && !has_only_ragged_rows {
            if !verdict.is_the_gms {
                report_no_faces(table, self.text.report);
            }
            return self.text.table(table.header, &table.rows);
        }
        if verdict.fate == Fate::Dealt {
            report_doubted(&columns, self.text.report);
        }
        let (mut kept, mut secret, mut held) = (Vec::new(), Vec::new(), Vec::new());
        for &row in &table.rows {
            self.enter_headings(row, table);
            if let Some(why) = rows::why_kept(row, table, &columns) {
                rows::report_kept(row, why, self.text.report);
                let title = columns.under(Role::Title, row).filter(|_| row.is_filtered);
                let title = title.map(|(_, cell)| cell.name().text);
                self.undealt.titles.extend(title);
                kept.push(row);
            } else if let Some(objection) = rows::objection(row, &columns, &verdict, &request) {
                secret.push((row, objection));
            } else {
                match verdict.fate {
                    Fate::Dealt => self.deal(row, &columns),
                    Fate::Suggested => held.push(self.hold(row, &columns)),
                    Fate::Creatures => self.creature(row, &columns),
                }
            }
        }
        let titles = held.iter().map(|card| card.whole.title.text.clone());
        self.undealt.titles.extend(titles);
        if verdict.fate == Fate::Creatures {
            for objection in &verdict.objections {
                let result = "the rows are creatures, and their cards are the GM's";
                objection.report(result, self.text.report);
            }
        } else if !held.is_empty() {
            self.undealt.tables.push(HeldTable {
                objections: verdict.objections,
                cards: held,
            });
        }
        // These come last, so that no number on a card that is dealt gives one away.
        for (row, objection) in secret {
            let cards = vec![self.hold(row, &columns)];
            let objections = vec![objection];
            self.undealt.tables.push(HeldTable { objections, cards });
        }
        (!kept.is_empty()).then(|| self.text.table(table.header, &kept))?
    }

    /// A heading prints beside each of its cells, so the ledger must expect its numbers there.
    fn enter_headings(&mut self, row: &Row, table: &Table) {
        for (column, cell) in &row.cells {
            if let Some(heading) = table.header.cells.get(column) {
                self.text.report.ledger.computed(cell.span, &heading.text);
            }
        }
    }

    fn deal(&mut self, row: &Row, columns: &Columns) {
        let title = self.title(row, columns);
        let report = &mut *self.text.report;
        if self.request.wanted == Wanted::Understood {
            let why = "it is a row of a sheet whose every column is understood";
            report.guessed(FindingKind::Card, title.span, why);
        } else {
            let why = "it is a row of a sheet that you gave to the players";
            report.stated(FindingKind::Card, title.span, why);
        }
        let read = RowCard::read(title, row, columns, &mut self.text);
        report_doubts(&read.doubts, self.text.report);
        self.draft.cards.push(read.card(Version::Asked));
    }

    fn hold(&mut self, row: &Row, columns: &Columns) -> HeldCard {
        let title = self.title(row, columns);
        let why = "it is a row of a sheet, and may be the GM's";
        self.text.report.guessed(FindingKind::Card, title.span, why);
        let read = RowCard::read(title, row, columns, &mut self.text);
        self.draft.cards.push(read.card(Version::Understood));
        HeldCard {
            whole: read.card(Version::Whole),
            doubts: read.doubts,
        }
    }

    fn creature(&mut self, row: &Row, columns: &Columns) {
        let name = self.title(row, columns);
        let why = "it is a row of a sheet that has hit points";
        self.text
            .report
            .guessed(FindingKind::Creature, name.span, why);
        self.undealt.titles.push(name.text.clone());
        let creature = creatures::read(name, row, columns, &mut self.text);
        self.draft.creatures.push(creature);
    }

    /// Numbers a title that has been used, since rules and the record of printed cards know a card
    /// by its title.
    fn title(&mut self, row: &Row, columns: &Columns) -> Name {
        let mut title = match columns.under(Role::Title, row) {
            Some((_, cell)) => text::name(cell),
            None => Name::computed(
                &format!(
                    "{} {}",
                    crate::vocabulary::label("card"),
                    self.draft.cards.len() + 1
                ),
                row.span(),
            ),
        };
        let nth = self.titles.entry(names::fold(&title.text)).or_default();
        *nth += 1;
        if *nth > 1 {
            title.add_number(*nth);
        }
        title
    }
}

fn report_no_faces(table: &Table, report: &mut Report) {
    let headings = table.header.texts().map(|heading| format!("“{heading}”"));
    let message = format!(
        "none of the columns {} is known as the cards' title or text, so this table is the GM's",
        english::listed(headings)
    );
    let help =
        "head one column “Name” and one “Description”, or list your own under `player_labels`";
    report.add(Code::WithheldText, table.header.span(), message, help);
}

fn report_doubted(columns: &Columns, report: &mut Report) {
    for heading in columns
        .with_role(Role::Doubted)
        .map(|column| &column.heading)
    {
        let message =
            format!("the column “{heading}” is taken to be the GM's, so players will not see it");
        let help = format!("to confirm that, list “{heading}” under `gm_labels`");
        report
            .add(Code::WithheldText, heading.span, message, help)
            .cure("to print it on the cards,", Cure::release(&heading.text));
    }
}
