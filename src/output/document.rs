//! A file that is planned and not yet laid out: its data, and what to do with its pages.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::file::{File, Folder};
use crate::base::source::Span;
use crate::format::{Flip, Theme};
use crate::print::{Export, Press, Printer, Sheet};
use crate::render::{Job, Typesetter};
use crate::view::PageSize;

pub(crate) struct Document {
    pub part: &'static str,
    pub folder: Folder,
    pub name: String,
    pub theme: Theme,
    /// Whether anyone but the GM is meant to see it.
    pub is_public: bool,
    pub(super) layout: Layout,
    /// The printer that it is for, if any.
    pub(super) press: Option<Press>,
}

pub(super) enum Layout {
    Pages {
        job: Job,
        imposition: Imposition,
        export: Export,
    },
    /// The first page, as a PNG.
    Picture(Job),
    /// Each page as a PNG, without the white round it.
    CroppedPictures(Job),
    Deck(Box<Deck>),
}

/// How pages are arranged on paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Imposition {
    AsLaidOut,
    Folded {
        paper: PageSize,
        flip: Flip,
    },
    Spreads,
    /// Blank pages are added, up to a multiple of four.
    Padded,
    /// The pages are padded and ordered as this printer binds them.
    Bound(&'static Printer),
    Trifold {
        paper: PageSize,
        flip: Flip,
    },
    /// The pages are inserts for a GM screen, on paper that is this wide.
    Inserts(f64),
}

pub(super) struct Deck {
    /// Batches of faces, and of their backs.
    pub fronts: Vec<Job>,
    pub backs: Vec<Job>,
    /// What is drawn over each sheet.
    pub guides: Option<Job>,
    /// The back without a number, which a virtual table shows for a hidden card.
    pub plain_back: Option<Job>,
    pub cards: Vec<DeckCard>,
    pub form: DeckForm,
}

pub(super) struct DeckCard {
    /// The title and its place in the source, for findings about the card.
    pub title: String,
    pub span: Span,
    pub copies: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum DeckForm {
    /// `flip` is the edge that two-sided sheets turn on.
    Sheets {
        sheet: Sheet,
        flip: Option<Flip>,
    },
    Singles,
    /// The backs that go with `Singles`.
    Backs,
    /// Each back followed by its face, for a card printer.
    Pairs,
    /// PNGs, for card printers and virtual tables.
    Pictures,
}

impl DeckForm {
    pub(super) fn has_backs(self) -> bool {
        match self {
            Self::Sheets { sheet, .. } => sheet.has_backs(),
            Self::Singles => false,
            Self::Backs | Self::Pairs | Self::Pictures => true,
        }
    }
}

impl Document {
    pub(crate) fn path(&self) -> String {
        format!("{}/{}", self.folder.name(), self.name)
    }

    pub(crate) fn jobs(&self) -> Vec<&Job> {
        match &self.layout {
            Layout::Pages { job, .. } | Layout::Picture(job) | Layout::CroppedPictures(job) => {
                vec![job]
            }
            Layout::Deck(deck) => deck
                .fronts
                .iter()
                .chain(&deck.backs)
                .chain(&deck.guides)
                .chain(&deck.plain_back)
                .collect(),
        }
    }

    /// A hash that is the same for two documents that would come out the same.
    pub(crate) fn fingerprint(&self, typesetter: &Typesetter) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.folder, &self.name, self.jobs()).hash(&mut hasher);
        (
            &typesetter.looks,
            &typesetter.templates,
            typesetter.fonts.fingerprint(),
        )
            .hash(&mut hasher);
        // These hold floats, which have no hash of their own.
        format!("{:?}", self.press).hash(&mut hasher);
        match &self.layout {
            Layout::Pages {
                imposition, export, ..
            } => format!("{imposition:?} {export:?}").hash(&mut hasher),
            Layout::Picture(_) | Layout::CroppedPictures(_) => {}
            Layout::Deck(deck) => {
                format!("{:?}", deck.form).hash(&mut hasher);
                deck.cards
                    .iter()
                    .for_each(|card| card.copies.hash(&mut hasher));
            }
        }
        hasher.finish()
    }

    /// Takes in the cards of another deck.
    pub(super) fn append_deck(&mut self, other: Self) {
        if let (Layout::Deck(deck), Layout::Deck(more)) = (&mut self.layout, other.layout) {
            deck.fronts.extend(more.fronts);
            deck.backs.extend(more.backs);
            deck.cards.extend(more.cards);
        }
    }

    pub(super) fn file(&self, name: impl Into<String>, bytes: Vec<u8>) -> File {
        File {
            part: self.part,
            folder: self.folder,
            name: name.into(),
            bytes: bytes.into(),
            pdf: None,
        }
    }
}
