//! Lays data out as pages, with Typst. Nothing here knows what a scenario is.

mod fill;
mod flaws;
mod fonts;
mod job;
mod labels;
mod last_pass;
mod lines;
mod navigation;
mod passes;
pub(crate) mod pictures;
mod templates;
mod walk;
mod warning;
mod world;

use std::sync::Arc;

pub(crate) use fill::{Fill, fills};
pub(crate) use flaws::{Flaws, Overflow};
pub(crate) use fonts::Fonts;
pub(crate) use job::{Attachment, DataSummary, Failure, Job, TemplatePlace};
pub(crate) use labels::{label_pages, marked_pages};
pub(crate) use last_pass::LastPass;
pub(crate) use lines::{Line, lines};
pub(crate) use navigation::Navigation;
pub(crate) use pictures::{PictureOptions, Prepared, Quality, Room};
pub(crate) use templates::Templates;
pub(crate) use typst::model::DocumentInfo;
pub(crate) use typst_layout::{Page, PagedDocument};
pub(crate) use walk::walk;
pub(crate) use warning::Warning;
#[cfg(feature = "cli")]
pub(crate) use world::warm_up;

/// Decides whether a custom template may run, since Typst cannot be interrupted once it starts.
pub(crate) trait TemplateGuard: Send + Sync {
    /// Passes if the template ends within its limits, even with an error, which the real run then
    /// reports.
    fn check(&self, typesetter: &Typesetter, job: &Job) -> Result<(), Failure>;
}

/// What all the documents of a kit are laid out with.
pub(crate) struct Typesetter {
    /// The JSON that templates read as `/look.json`, by the code of their language.
    pub looks: std::collections::BTreeMap<String, String>,
    /// The font families that the source asks for.
    pub chosen_fonts: Vec<String>,
    pub fonts: Arc<Fonts>,
    pub templates: Templates,
    /// Without a guard, custom templates run with no limit on their time or memory.
    pub guard: Option<Arc<dyn TemplateGuard>>,
}

impl Typesetter {
    pub(crate) fn typeset(&self, job: &Job) -> Result<(PagedDocument, Vec<Warning>), Failure> {
        self.typeset_after(job, None)
    }

    /// Starts from the page numbers of a layout that was much the same, which saves a pass.
    pub(crate) fn typeset_after(
        &self,
        job: &Job,
        earlier: Option<LastPass>,
    ) -> Result<(PagedDocument, Vec<Warning>), Failure> {
        if let Some(guard) = self.guard.as_ref().filter(|_| self.templates.is_custom()) {
            guard.check(self, job)?;
        }
        world::compile(self, job, earlier)
    }
}

/// A document with other pages, but the same title and authors.
pub(crate) fn rebound(document: &PagedDocument, pages: Vec<Page>) -> PagedDocument {
    PagedDocument::new(pages.into(), typst::model::Document::info(document).clone())
}

pub(crate) fn fingerprint(page: &Page) -> u128 {
    typst::utils::hash128(page)
}

/// Frees what Typst has cached but not used since `age` calls of this function ago.
pub(crate) fn forget(age: usize) {
    typst::comemo::evict(age);
}
