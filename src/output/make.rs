//! Lays a planned document out, and makes its files.

use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;
use rayon::prelude::*;

use super::deck_card::{LaidOutCard, Piece, every_copy};
use super::document::{Deck, DeckForm, Document, Imposition, Joined, Layout};
use super::file::{File, Folder, Pdf};
use super::fitting::fitted;
use super::squeezing::{self, Excess, squeezed};
use crate::format::Flip;
use crate::print::{self, Export, Printer};
use crate::render::{
    self, Failure, Flaws, Job, Overflow, Page, PagedDocument, Typesetter, Warning,
};

const CARD_DPI: f64 = 300.0;
const COVER_DPI: f64 = 150.0;
const HANDOUT_DPI: f64 = 200.0;

#[derive(Clone, Default)]
pub(crate) struct Rendered {
    pub files: Vec<File>,
    /// For a deck, overflow is counted in cards and not in pages.
    pub flaws: Flaws,
    /// The cards whose text took more than one piece of card.
    pub(super) continued: Vec<usize>,
    pub(super) excess: Option<Excess>,
}

/// Makes a document's files. Each PDF comes with its laid-out pages.
pub(crate) fn make(document: &Document, typesetter: &Typesetter) -> Result<Rendered, Failure> {
    let maker = Maker {
        document,
        typesetter,
        warnings: Mutex::default(),
    };
    let mut rendered = match &document.layout {
        Layout::Pages {
            job,
            imposition,
            export,
        } => maker.pages(job, *imposition, *export),
        Layout::Picture(job) => maker.picture(job),
        Layout::CroppedPictures(job) => maker.cropped_pictures(job),
        Layout::Deck(deck) => maker.deck(deck),
        Layout::Joined(joined) => maker.joined(joined),
    }?;
    rendered.flaws.warnings = maker
        .warnings
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    Ok(rendered)
}

struct Maker<'a> {
    document: &'a Document,
    typesetter: &'a Typesetter,
    /// The warnings of all the jobs laid out so far.
    warnings: Mutex<Vec<Warning>>,
}

impl Maker<'_> {
    fn typeset(&self, job: &Job) -> Result<PagedDocument, Failure> {
        let (laid_out, warnings) = fitted(job, self.typesetter)?;
        self.warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(warnings);
        Ok(laid_out)
    }

    /// As [`Maker::typeset`], for a form whose paper cannot grow.
    fn squeeze(
        &self,
        job: &Job,
        form: &squeezing::FixedFormat,
    ) -> Result<(PagedDocument, Option<Excess>), Failure> {
        let ((laid_out, warnings), excess) = squeezed(job, form, self.document.theme, |job| {
            self.typesetter.typeset(job)
        })?;
        self.warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(warnings);
        Ok((laid_out, excess))
    }

    /// As [`Maker::typeset`], with a wider gutter if the book is long. That only adds pages.
    fn bind(&self, job: &Job, printer: &Printer) -> Result<PagedDocument, Failure> {
        let laid_out = self.typeset(job)?;
        let pages = print::bound(laid_out.pages(), printer).len();
        match &self.document.long_job {
            Some(long) if printer.gutter(pages) > printer.gutter(0) => self.typeset(long),
            _ => Ok(laid_out),
        }
    }

    fn pdf(&self, pages: &PagedDocument, export: Export) -> Result<File, Failure> {
        let Document {
            press,
            folder,
            name,
            ..
        } = self.document;
        let (bytes, proof) = match (press, export) {
            (Some(press), _) => press
                .pdf(pages, export)
                .map(|(bytes, proof)| (bytes, Some(Arc::new(proof))))?,
            // Players may read these on a screen.
            (None, Export::Pages | Export::Book) if *folder == Folder::Players => {
                (print::tagged_pdf(pages)?, None)
            }
            (None, _) => (print::pdf(pages, export)?, None),
        };
        let pdf = Pdf {
            export,
            page_count: pages.pages().len(),
            pages: pages.pages().to_vec(),
            anchors: Arc::new(match export {
                Export::Book => render::label_pages(pages.pages()),
                _ => Default::default(),
            }),
            info: typst::model::Document::info(pages).clone(),
            proof,
        };
        Ok(File {
            pdf: Some(pdf),
            ..self.document.file(name, bytes)
        })
    }

    fn pages(
        &self,
        job: &Job,
        imposition: Imposition,
        export: Export,
    ) -> Result<Rendered, Failure> {
        let (laid_out, excess) = match imposition {
            Imposition::Trifold { .. } => self.squeeze(job, &squeezing::TRIFOLD)?,
            Imposition::Inserts(_) => self.squeeze(job, &squeezing::SCREEN)?,
            Imposition::Bound(printer) => (self.bind(job, printer)?, None),
            _ => (self.typeset(job)?, None),
        };
        let flaws = Flaws::of(laid_out.pages());
        // The standards forbid missing glyphs, which are better reported at their source line.
        let is_refused = matches!(export, Export::Accessible(_)) && !flaws.missing.is_empty();
        let imposed =
            imposed(laid_out.pages(), imposition).map(|pages| render::rebound(&laid_out, pages));
        let file = self.pdf(
            imposed.as_ref().unwrap_or(&laid_out),
            if is_refused { Export::Pages } else { export },
        )?;
        Ok(Rendered {
            files: vec![file],
            flaws,
            excess,
            ..Rendered::default()
        })
    }

    fn joined(&self, joined: &Joined) -> Result<Rendered, Failure> {
        let pages = PagedDocument::new(print::untagged(&joined.pages).into(), joined.info.clone());
        Ok(Rendered {
            files: vec![self.pdf(&pages, Export::Exact(Some(Flip::Long)))?],
            ..Rendered::default()
        })
    }

    fn picture(&self, job: &Job) -> Result<Rendered, Failure> {
        let laid_out = self.typeset(job)?;
        let png = laid_out
            .pages()
            .first()
            .map(|page| print::png(page, COVER_DPI))
            .transpose()?;
        let file = self
            .document
            .file(&self.document.name, png.unwrap_or_default());
        Ok(Rendered {
            files: vec![file],
            flaws: Flaws::of(laid_out.pages()),
            ..Rendered::default()
        })
    }

    fn cropped_pictures(&self, job: &Job) -> Result<Rendered, Failure> {
        let (laid_out, name) = (self.typeset(job)?, &self.document.name);
        let files = laid_out
            .pages()
            .iter()
            .zip(1..)
            .map(|(page, nth): (_, usize)| {
                let name = if nth == 1 {
                    format!("{name}.png")
                } else {
                    format!("{name}_page-{nth}.png")
                };
                Ok(self
                    .document
                    .file(name, print::cropped_png(page, HANDOUT_DPI)?))
            });
        Ok(Rendered {
            files: files.collect::<Result<_, _>>()?,
            flaws: Flaws::of(laid_out.pages()),
            ..Rendered::default()
        })
    }

    fn untagged(&self, job: Option<&Job>) -> Result<Vec<Page>, Failure> {
        job.map_or(Ok(Vec::new()), |job| {
            Ok(print::untagged(self.typeset(job)?.pages()))
        })
    }

    /// The cards, and a document without pages that has their title and authors.
    fn lay_out(&self, deck: &Deck) -> Result<(Vec<LaidOutCard>, Option<PagedDocument>), Failure> {
        let mut faces: Vec<Vec<Page>> = Vec::new();
        let (mut backs, mut blank) = (Vec::new(), None);
        for (batch, job) in deck.fronts.iter().enumerate() {
            let laid_out = self.typeset(job)?;
            let starts = render::marked_pages(laid_out.pages(), "card");
            // A custom template that marks no cards has one page for each.
            let is_marked = starts.contains(&true);
            for (page, starts_card) in print::untagged(laid_out.pages()).into_iter().zip(starts) {
                match faces.last_mut().filter(|_| is_marked && !starts_card) {
                    Some(card) => card.push(page),
                    None => faces.push(vec![page]),
                }
            }
            backs.extend(self.untagged(deck.backs.get(batch))?);
            blank.get_or_insert_with(|| render::rebound(&laid_out, Vec::new()));
            if deck.fronts.len() > 1 {
                render::forget(1);
            }
        }
        let (mut faces, mut backs, mut cards) = (faces.into_iter(), backs.into_iter(), Vec::new());
        while let Some(mut pages) = faces.next() {
            let listed = deck.cards.get(cards.len());
            if listed.is_some_and(|card| card.has_own_back) {
                let mut back = faces.next().unwrap_or_default().into_iter();
                pages.splice(1..1, back.next());
                pages.extend(back);
            }
            cards.push(LaidOutCard {
                faces: pages,
                plain_back: backs.next(),
                copies: listed.map_or(1, |card| card.copies),
            });
        }
        Ok((cards, blank))
    }

    fn deck(&self, deck: &Deck) -> Result<Rendered, Failure> {
        let (cards, blank) = self.lay_out(deck)?;
        let pdf = |pages: Vec<Page>, flip| -> Result<Vec<File>, Failure> {
            blank
                .as_ref()
                .map(|blank| self.pdf(&render::rebound(blank, pages), Export::Exact(flip)))
                .into_iter()
                .collect()
        };
        let pieces: fn(&LaidOutCard) -> Vec<Piece<'_>> = match deck.form {
            DeckForm::Singles => LaidOutCard::single_faces,
            DeckForm::Sheets { sheet, .. } if !sheet.holds_both_sides() => {
                LaidOutCard::single_faces
            }
            _ => LaidOutCard::pieces,
        };
        let printed = every_copy(&cards, pieces);
        let fronts = printed.iter().map(|&(front, _)| front);
        let backs = printed.iter().filter_map(|&(_, back)| back);
        let plain_back = self.untagged(deck.plain_back.as_ref())?;
        let files = match (deck.form, plain_back.first()) {
            (DeckForm::Sheets { sheet, flip }, _) => {
                let guides = self.untagged(deck.guides.as_ref())?;
                pdf(sheet.fill(&printed, &guides), flip)?
            }
            (DeckForm::Pictures, Some(back)) => {
                [self.card_pictures(&cards)?, self.tabletop(&cards, back)?].concat()
            }
            (DeckForm::Backs, _) => pdf(backs.cloned().collect(), None)?,
            (DeckForm::Pairs, _) => pdf(backs.interleave(fronts).cloned().collect(), None)?,
            _ => pdf(fronts.cloned().collect(), None)?,
        };
        let continued = cards
            .iter()
            .positions(|card| pieces(card).len() > 1)
            .collect();
        Ok(Rendered {
            files,
            flaws: flaws_of(&cards),
            continued,
            excess: None,
        })
    }

    /// A card printer makes one card of each picture, so each copy has its own.
    fn card_pictures(&self, cards: &[LaidOutCard]) -> Result<Vec<File>, Failure> {
        let mut named: Vec<(String, &Page, usize)> = Vec::new();
        for (card, number) in cards.iter().zip(1..) {
            for ((face, back), nth) in card.pieces().into_iter().zip(1..) {
                let ending = if nth == 1 {
                    String::new()
                } else {
                    format!("-{nth}")
                };
                named.push((format!("{number:03}-face{ending}"), face, card.copies));
                named.extend(
                    back.map(|back| (format!("{number:03}-back{ending}"), back, card.copies)),
                );
            }
        }
        let copies = |(name, page, copies): (String, &Page, usize)| {
            let folder = &self.document.name;
            let first = self
                .document
                .file(format!("{folder}/{name}.png"), print::png(page, CARD_DPI)?);
            let copy = |nth| File {
                name: format!("{folder}/{name}-copy-{nth}.png"),
                ..first.clone()
            };
            Ok(std::iter::once(first.clone())
                .chain((2..=copies).map(copy))
                .collect())
        };
        Ok(named
            .into_par_iter()
            .map(copies)
            .collect::<Result<Vec<Vec<File>>, Failure>>()?
            .concat())
    }

    fn tabletop(&self, cards: &[LaidOutCard], back: &Page) -> Result<Vec<File>, Failure> {
        // All the cards of a virtual deck share one back, which can have no text.
        let fronts: Vec<&Page> = every_copy(cards, LaidOutCard::single_faces)
            .into_iter()
            .map(|(face, _)| face)
            .collect();
        let sheets = print::tabletop_sheets(&fronts, back)?
            .into_iter()
            .zip(1..)
            .map(|(sheet, number)| {
                self.document.file(
                    format!(
                        "tabletop-simulator/sheet-{number}-{}x{}.png",
                        sheet.columns, sheet.rows
                    ),
                    sheet.png,
                )
            });
        let trimmed = print::png(
            &Page {
                bleed: Default::default(),
                ..back.clone()
            },
            CARD_DPI,
        )?;
        Ok(sheets
            .chain([self.document.file("tabletop-simulator/back.png", trimmed)])
            .collect())
    }
}

/// The pages as they go on paper, or `None` if they stay as they are.
fn imposed(pages: &[Page], imposition: Imposition) -> Option<Vec<Page>> {
    let has_back =
        || render::marked_pages(&pages[pages.len().saturating_sub(1)..], "back-cover") == [true];
    let padded = || print::padded(print::untagged(pages), has_back());
    Some(match imposition {
        Imposition::AsLaidOut => return None,
        Imposition::Folded { paper, flip } => {
            print::folded(&padded(), (paper.width, paper.height), flip)
        }
        Imposition::Spreads => print::spreads(pages),
        Imposition::Padded => padded(),
        Imposition::Bound(printer) => print::bound(pages, printer),
        Imposition::Trifold { paper, flip } => {
            print::trifold(pages, has_back(), (paper.width, paper.height), flip)
        }
        Imposition::Inserts(width) => print::inserts(pages, width),
    })
}

fn flaws_of(cards: &[LaidOutCard]) -> Flaws {
    let mut all = Flaws::default();
    for (index, card) in cards.iter().enumerate() {
        let Flaws {
            missing, overflow, ..
        } = Flaws::of(&card.faces);
        all.missing.extend(missing);
        all.overflow
            .extend(overflow.into_iter().map(|found| Overflow {
                page: index,
                ..found
            }));
    }
    all
}
