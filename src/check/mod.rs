//! Findings about a document as a whole, one family to a file.

mod claims;
mod completeness;
mod dice;
mod exposure;
mod internal_names;
mod links;
mod reach;
mod reasons;

pub(crate) use links::{Anchors, Target};
pub(crate) use reasons::Reasons;

use crate::diagnostic::Report;
use crate::model::Document;
use crate::play::Survey;

/// What can be found without playing.
pub(crate) fn text(document: &Document, report: &mut Report) {
    completeness::check(document, report);
    internal_names::check(&document.draft, report);
    exposure::check(&document.draft, report);
    links::check(&document.draft, report);
    dice::check(&document.draft, report);
}

/// What the search found.
pub(crate) fn play(document: &Document, survey: &Survey, report: &mut Report) {
    reach::check(document, survey, report);
    claims::check(document, survey, report);
}
