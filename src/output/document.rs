//! A file that is planned and not yet laid out: its data, and what to do with its pages.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::file::{File, Folder};
use super::options::OtherCopies;
use crate::base::source::Span;
use crate::format::{Flip, Name, Theme};
use crate::print::{Export, Press, Printer, Sheet};
use crate::render::{DocumentInfo, Job, Page, Typesetter};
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
    /// What is laid out instead if it turns out to be a long book for that printer.
    pub(super) long_job: Option<Job>,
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
    Joined(Box<Joined>),
}

/// Pages that other documents have laid out.
pub(super) struct Joined {
    pub pages: Vec<Page>,
    pub info: DocumentInfo,
    /// A hash of the files that they come from.
    pub digest: u64,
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
    /// The title and its place in the source, for diagnostics about the card.
    pub title: String,
    pub span: Span,
    pub copies: usize,
    /// The author wrote its back, which follows its face in the data.
    pub has_own_back: bool,
}

impl DeckCard {
    pub(super) fn new(title: &Name, copies: usize) -> Self {
        Self {
            title: title.text.clone(),
            span: title.span,
            copies,
            has_own_back: false,
        }
    }

    pub(super) fn of_other(card: &OtherCopies) -> Self {
        Self::new(&card.title, card.copies)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum DeckForm {
    /// `flip` is the edge that two-sided sheets turn on.
    Sheets {
        sheet: Sheet,
        flip: Option<Flip>,
    },
    /// Each side that has text, on a page of its own.
    Singles,
    /// Each card's front on a page, and in another file the backs that go with them.
    Fronts,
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
            Self::Singles | Self::Fronts => false,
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
            Layout::Joined(_) => Vec::new(),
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
            Layout::Joined(joined) => joined.digest.hash(&mut hasher),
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
