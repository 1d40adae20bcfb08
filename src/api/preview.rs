//! A kit that is built again and again while its source is edited.

use serde_json::json;

use super::results::{Error, Kit};
use super::source::{CACHED_BUILDS, Source};
use crate::base::diagnostic::Diagnostic;
use crate::pipeline::Builder;
use crate::preview::{BuiltKit, Question, problems_json};
use crate::render;

/// The last good kit of a source that is being edited, with its pages.
///
/// It lays out again only the documents that an edit has changed. [`Preview::state`] and
/// [`Preview::answer`] serve the viewer in the repository's `web/viewer`, and their JSON changes
/// with it.
#[derive(Default)]
pub struct Preview {
    builder: Builder,
    kit: Option<BuiltKit>,
    had_record: bool,
    diagnostics: Vec<Diagnostic>,
    has_failed: bool,
}

impl Preview {
    /// A preview with no kit yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Builds the kit again. After an error, the last good kit stays.
    ///
    /// With `first`, a path such as `gm/booklet.pdf` or `""` for the kit's first file, the other
    /// documents that have changed wait for an update without it.
    pub fn update(&mut self, source: Result<&Source, &Error>, first: Option<&str>) {
        self.has_failed = true;
        let source = match source {
            Ok(source) => source,
            Err(error) => return self.diagnostics = error.diagnostics().to_vec(),
        };
        let is_second_step = first.is_none() && !self.builder.planned.is_empty();
        self.builder.keeps_pages = true;
        self.builder.first = first.map(str::to_owned);
        source.set_guard(&mut self.builder);
        let mut project = source.load();
        let paper = source.card_record(&mut project);
        let kit = project.kit(paper.as_ref(), &mut self.builder);
        self.diagnostics = project.diagnostics();
        if let Some(kit) = kit {
            self.kit = Some(BuiltKit::new(project, kit, &self.builder.planned));
            (self.had_record, self.has_failed) = (paper.is_some(), false);
            // An update in two steps counts once, or the second would age the first one's cache.
            if !is_second_step {
                render::forget(CACHED_BUILDS);
            }
        }
    }

    /// The kit of the last update, unless that failed or left documents waiting.
    pub fn kit(&self) -> Option<Kit> {
        let is_current = |built: &&BuiltKit| built.is_complete() && !self.has_failed;
        let built = self.kit.as_ref().filter(is_current)?;
        Some(Kit {
            diagnostics: self.diagnostics.clone(),
            findings: built.findings()[0].clone(),
            ..Kit::of(&built.kit, self.had_record)
        })
    }

    /// The last update's problems and the last good kit's documents, as JSON.
    pub fn state(&self) -> String {
        let state = json!({
            "progress": if self.has_failed { "failed" } else { "built" },
            "problems": problems_json(&self.diagnostics),
            "kit": self.kit.as_ref().map(BuiltKit::json),
        });
        state.to_string()
    }

    /// Answers one of the viewer's questions, such as `search?file=gm/booklet.pdf&words=well`.
    pub fn answer(&self, question: &str) -> Option<Vec<u8>> {
        Some(Question::new(question).answer(self.kit.as_ref()?)?.body)
    }
}

impl std::fmt::Debug for Preview {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Preview").finish_non_exhaustive()
    }
}
