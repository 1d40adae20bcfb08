//! What an output uses to plan its documents.

use serde::Serialize;
use serde_json::json;

use super::document::{Deck, DeckCard, DeckForm, Document, Imposition, Layout};
use super::file::Folder;
use super::length;
use super::options::{CardCopies, OtherCards, PrintOptions};
use super::tally::Tally;
use crate::base::diagnostic::Report;
use crate::base::language::Tag;
use crate::format::{CardLayout, Flip, Theme};
use crate::print::{BLEED, Export, Press, Sheet};
use crate::render::{DataSummary, Job, Quality};
use crate::view::{Face, Formatter, Masthead, Measure, PageSize, Pictures};
use crate::vocabulary::Vocabulary;

/// The number of cards that are laid out at a time. Thousands at once would take gigabytes.
const BATCH: usize = 90;

/// What all the documents of a kit are planned with.
pub(crate) struct PlanContext<'a> {
    pub options: &'a PrintOptions,
    pub pictures: &'a mut dyn Pictures,
    pub report: &'a mut Report,
}

/// What one adventure's documents need to know of it, whoever they are for.
pub(crate) struct AdventureInfo {
    /// What heads the GM's own documents, where a file's name may stand in for the title.
    pub masthead: Masthead,
    /// What heads those that anyone else sees.
    pub public_masthead: Masthead,
    /// The cards that were asked for, in the order of their numbers, and those that differ from
    /// the ones on paper.
    pub picked: Vec<CardCopies>,
    pub changed: Vec<CardCopies>,
    pub others: OtherCards,
    /// The start of the names of its files, if it is a chapter of an anthology.
    pub prefix: String,
    pub lang: Tag,
    pub vocabulary: &'static Vocabulary,
}

pub(crate) struct Planner<'a> {
    pub(super) options: &'a PrintOptions,
    pub(super) picked: &'a [CardCopies],
    pub(super) changed: &'a [CardCopies],
    pub(super) others: &'a OtherCards,
    /// The printer that the documents which are planned now are for.
    pub(super) press: Option<Press>,
    info: &'a AdventureInfo,
    /// Whether anyone but the GM sees the documents that are planned now.
    is_public: bool,
    pictures: &'a mut dyn Pictures,
    report: &'a mut Report,
    /// These are private, so that an output cannot put the GM's text in the players' folder.
    part: &'static str,
    folder: Folder,
    planned: Vec<Document>,
}

impl PlanContext<'_> {
    /// The documents that `plan` makes for one text.
    pub(super) fn gather(
        &mut self,
        info: &AdventureInfo,
        part: &'static str,
        folder: Folder,
        plan: impl FnOnce(&mut Planner),
    ) -> Vec<Document> {
        let (options, pictures, report) = (self.options, &mut *self.pictures, &mut *self.report);
        let mut planner = Planner {
            options,
            picked: &info.picked,
            changed: &info.changed,
            others: &info.others,
            press: None,
            info,
            is_public: folder == Folder::Players,
            pictures,
            report,
            part,
            folder,
            planned: Vec::new(),
        };
        let _language = info.vocabulary.enter();
        plan(&mut planner);
        planner.planned
    }
}

impl Planner<'_> {
    /// Says that the GM hands on, or shows, the documents that are planned from here on.
    pub(super) fn make_public(&mut self) {
        self.is_public = true;
    }

    pub(super) fn add(&mut self, name: &str, theme: Theme, layout: Layout) {
        let (part, folder, press) = (self.part, self.folder, self.press.clone());
        self.planned.push(Document {
            part,
            folder,
            name: name.to_owned(),
            theme,
            is_public: self.is_public,
            layout,
            press,
            long_job: None,
        });
    }

    /// Gives a planned book the job that is laid out instead if it turns out long.
    pub(super) fn add_long_job(&mut self, name: &str, job: Option<Job>) {
        if let Some(document) = self.planned.iter_mut().find(|it| it.name == name) {
            document.long_job = job;
        }
    }

    /// Makes a job of whatever `content` gives, if anything.
    pub(super) fn job<T: Serialize>(
        &mut self,
        template: &str,
        page: PageSize,
        measure: Measure,
        content: impl FnOnce(&mut Formatter) -> Option<T>,
    ) -> Option<Job> {
        let mut formatter =
            Formatter::new(self.pictures, self.report, self.info.lang.clone(), measure);
        formatter.picture_options.is_for_players = self.is_public;
        formatter.picture_options.quality = if self.press.is_some() {
            Quality::Press
        } else {
            Quality::Compact
        };
        let masthead = match self.is_public {
            true => &self.info.public_masthead,
            false => &self.info.masthead,
        };
        let data = masthead.data(page, content(&mut formatter)?);
        let (tally, space) = (Tally::of(&data), formatter.space);
        Some(Job {
            template: format!("{template}.typ"),
            lang: self.info.lang.code.clone(),
            data: self.options.json(&data),
            attachments: formatter.attachments,
            summary: DataSummary {
                pages: length::estimate(&tally, space, page),
                least_pages: space.whole_pages,
                letters: tally.letters.into(),
                printed: formatter.printed.into(),
            },
        })
    }

    /// Plans the pages of a job as they are laid out, in the kit's theme.
    pub(super) fn pages(&mut self, name: &str, job: Option<Job>, export: Export) {
        if let Some(job) = job {
            self.add(
                name,
                self.options.theme,
                Layout::Pages {
                    job,
                    imposition: Imposition::AsLaidOut,
                    export,
                },
            );
        }
    }

    /// Plans the usual sort of document, unless `content` gives nothing.
    pub(super) fn sheet<T: Serialize>(
        &mut self,
        name: &str,
        template: &str,
        page: PageSize,
        export: Export,
        content: impl FnOnce(&mut Formatter) -> Option<T>,
    ) {
        let job = self.job(
            template,
            page,
            Measure::of_page(page, self.options.theme),
            content,
        );
        self.pages(name, job, export);
    }

    /// Plans a deck, unless it has no cards. `face` is given each one's position in `cards`.
    pub(super) fn deck(
        &mut self,
        name: &str,
        cards: Vec<DeckCard>,
        form: DeckForm,
        face: impl Fn(usize, &mut Formatter) -> Face,
    ) {
        if !cards.is_empty() {
            let deck = self.unplanned_deck(cards, form, face);
            self.add(name, self.options.theme, Layout::Deck(Box::new(deck)));
        }
    }

    /// A deck that can be added to before it is planned.
    pub(super) fn unplanned_deck(
        &mut self,
        cards: Vec<DeckCard>,
        form: DeckForm,
        face: impl Fn(usize, &mut Formatter) -> Face,
    ) -> Deck {
        let PrintOptions { card, theme, .. } = *self.options;
        let bleed = match form {
            DeckForm::Sheets { .. } => 0.0,
            DeckForm::Pictures => card.picture_bleed(),
            DeckForm::Singles | DeckForm::Fronts | DeckForm::Backs | DeckForm::Pairs => BLEED,
        };
        let page = PageSize {
            bleed,
            ..PageSize::new(card.width, card.height)
        };
        let measure = Measure::of_card(page, theme);
        let mut deck = Deck {
            fronts: Vec::new(),
            backs: Vec::new(),
            guides: None,
            plain_back: None,
            cards,
            form,
        };
        for start in (0..deck.cards.len()).step_by(BATCH) {
            let (batch, mut numbers) = (start..deck.cards.len().min(start + BATCH), Vec::new());
            deck.fronts
                .extend(self.job("cards", page, measure, |formatter| {
                    let mut faces = Vec::new();
                    for index in batch {
                        let (front, back) = face(index, formatter).sides();
                        numbers.push(front.number);
                        deck.cards[index].has_own_back = back.is_some();
                        faces.extend([front].into_iter().chain(back));
                    }
                    Some(json!({ "cards": faces }))
                }));
            deck.backs
                .extend(self.job("card-backs", page, measure, |_| {
                    form.has_backs().then(|| json!({ "numbers": numbers }))
                }));
        }
        match form {
            DeckForm::Sheets { sheet, .. } => {
                deck.guides = self.job(
                    "sheet",
                    PageSize::new(sheet.width, sheet.height),
                    measure,
                    |_| Some(sheet),
                );
            }
            DeckForm::Pictures => {
                deck.plain_back = self.job("card-backs", page, measure, |_| {
                    Some(json!({ "numbers": [null] }))
                })
            }
            DeckForm::Singles | DeckForm::Fronts | DeckForm::Backs | DeckForm::Pairs => {}
        }
        deck
    }

    /// The form of cards that have no backs, whatever was chosen for those that have.
    pub(super) fn one_sided(&self) -> DeckForm {
        let plain = self.options.sheet.and_then(|_| self.plain_sheet());
        plain.map_or(DeckForm::Singles, |sheet| DeckForm::Sheets {
            sheet,
            flip: None,
        })
    }

    /// A sheet of faces only, unless the paper cannot hold one.
    pub(super) fn plain_sheet(&self) -> Option<Sheet> {
        let PrintOptions { paper, card, .. } = *self.options;
        Sheet::new(
            (paper.width, paper.height),
            card,
            CardLayout::Sheet,
            Flip::Long,
            [0.0; 2],
        )
        .ok()
    }
}
