//! Lays data out as pages, with Typst. Nothing here knows what a scenario is.

mod flaws;
mod fonts;
mod guard;
mod templates;
mod world;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use flaws::{Flaws, marked_pages};
pub(crate) use fonts::{FontRequest, Fonts};
pub(crate) use guard::{Guard, TRIAL_COMMAND, run_trial};
pub(crate) use templates::Templates;
pub(crate) use typst_layout::{Page, PagedDocument};

use crate::diagnostic::{Code, Report};
use crate::source::{Sources, Span};

/// One template with all that it may read, besides the other templates.
#[derive(Clone, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) struct Job {
    pub template: String,
    pub data: String,
    pub pictures: Vec<(String, Arc<[u8]>)>,
}

/// What all the documents of a kit are laid out with.
pub(crate) struct Studio {
    pub look: String,
    pub fonts: Arc<Fonts>,
    pub templates: Templates,
    pub guard: Option<Guard>,
}

/// Why there are no pages.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    message: String,
    help: String,
    /// The template's path and text, and the bytes at fault.
    place: Option<(PathBuf, String, std::ops::Range<usize>)>,
}

impl Failure {
    pub(crate) fn new(message: impl std::fmt::Display, help: &str) -> Self {
        Self { message: message.to_string(), help: help.to_owned(), place: None }
    }

    pub(crate) fn report(&self, sources: &mut Sources, report: &mut Report) {
        let span = self.place.as_ref().map(|(path, text, bytes)| {
            let known = sources.id_of(path);
            Span::new(known.unwrap_or_else(|| sources.add(path, text)), bytes.clone())
        });
        report.add(Code::Template, span.unwrap_or_default(), &self.message, &self.help);
    }
}

impl Studio {
    pub(crate) fn typeset(&self, job: &Job) -> Result<PagedDocument, Failure> {
        if self.templates.is_custom() {
            let guard = self.guard.as_ref().ok_or_else(|| {
                Failure::new(
                    "custom templates need the gmpress program, which can stop a runaway one",
                    "run `gmpress build`",
                )
            })?;
            guard.try_first(self, job)?;
        }
        world::compile(self, job)
    }
}

/// Other pages under a document's title and authors.
pub(crate) fn rebound(document: &PagedDocument, pages: Vec<Page>) -> PagedDocument {
    PagedDocument::new(pages.into(), typst::model::Document::info(document).clone())
}

pub(crate) fn fingerprint(page: &Page) -> u128 {
    typst::utils::hash128(page)
}

/// Lets go of what Typst has remembered but not used in the last `age` calls of this.
pub(crate) fn forget(age: usize) {
    typst::comemo::evict(age);
}

/// The size of an SVG picture, if it can be drawn with no other file.
pub(crate) fn svg_size(bytes: &[u8]) -> Result<(f64, f64), String> {
    if crate::english::pattern!(r#"<(?:svg:)?(?:image|feImage)[^>]*href *= *["'](?:[^d#]|d[^a])"#)
        .is_match(&String::from_utf8_lossy(bytes))
    {
        return Err("it links to another picture".to_owned());
    }
    let image = typst::visualize::SvgImage::new(typst::foundations::Bytes::new(bytes.to_vec()))
        .map_err(|_| "it is not valid SVG")?;
    Ok((image.width(), image.height()))
}
