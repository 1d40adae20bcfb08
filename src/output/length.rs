//! Estimates a document's pages, so that one too long to lay out can be refused first.

use super::document::{DeckForm, Document, Layout};
use super::tally::Tally;
use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::format::Theme;
use crate::view::{PageSize, SpaceUsed};

/// The characters on a full A4 page, and that page's area in square millimetres.
const A4_CHARACTERS: f64 = 5500.0;
const A4_AREA: f64 = 210.0 * 297.0;

/// The room and memory that other things take, counted in characters.
const ITEM: usize = 25;
const CELL: usize = 20;
const LINE_END: usize = 30;

/// How many times as much room the same text takes in large print.
const LARGE_PRINT: f64 = 2.5;

/// The pages that a job's data would fill in type of the usual size.
pub(super) fn estimate(tally: &Tally, space: SpaceUsed, page: PageSize) -> f64 {
    let characters =
        tally.characters + ITEM * tally.items + CELL * tally.cells + LINE_END * space.line_ends;
    let a4_pages =
        characters as f64 / A4_CHARACTERS + space.page_breaks as f64 + space.picture_area / A4_AREA;
    // A page larger than A4 holds more, but takes more memory too.
    a4_pages / (page.width * page.height / A4_AREA).min(1.0)
}

impl Document {
    pub(crate) fn likely_pages(&self) -> usize {
        match &self.layout {
            Layout::Pages { job, .. } | Layout::Picture(job) | Layout::CroppedPictures(job) => {
                let scale = if self.theme == Theme::LargePrint {
                    LARGE_PRINT
                } else {
                    1.0
                };
                ((scale * job.summary.pages).ceil() as usize).max(job.summary.least_pages)
            }
            Layout::Joined(joined) => joined.pages.len(),
            Layout::Deck(deck) => {
                let to_a_page = if deck.form == DeckForm::Pictures {
                    2
                } else {
                    9
                };
                deck.cards
                    .iter()
                    .map(|card| card.copies)
                    .sum::<usize>()
                    .div_ceil(to_a_page)
            }
        }
    }
}

/// Reports the longest document, if it is past the limit.
pub(crate) fn check_lengths(documents: &[Document], most: usize, report: &mut Report) {
    let lengths = documents
        .iter()
        .map(|document| (document.likely_pages(), document));
    if let Some((pages, document)) = lengths
        .max_by_key(|(pages, _)| *pages)
        .filter(|(pages, _)| *pages > most)
    {
        let message = format!(
            "{} would have about {pages} pages, and the limit is {most}",
            document.path()
        );
        let help = format!(
            "split the source, or pass --max-pages {pages}; a page can take 3 MB of memory"
        );
        report.add(Code::OverLimit, Span::default(), message, help);
    }
}
