//! What Typst is asked to lay out, and why it could not.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Code, Report};
use crate::base::ledger::Printed;
use crate::base::source::{Sources, Span};

/// One template with all that it may read, besides the other templates.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Job {
    pub template: String,
    /// The code of its language, which chooses its `/look.json`.
    pub lang: String,
    /// The JSON that the template reads as `/data.json`.
    pub data: String,
    pub attachments: Vec<Attachment>,
    #[serde(skip)]
    pub summary: DataSummary,
}

/// What is known of a job's data from when it was made.
#[derive(Clone, Default)]
pub(crate) struct DataSummary {
    /// The letters of each printed string, one string to a line.
    pub letters: Arc<str>,
    /// The author's text in it that has numbers.
    pub printed: Arc<[Printed]>,
    /// An estimate of the pages that it fills in type of the usual size.
    pub pages: f64,
    /// The number of things in it that each take a page, however short they are.
    pub least_pages: usize,
}

/// The summary follows from the rest, and so is left out.
impl Hash for Job {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.template, &self.lang, &self.data, &self.attachments).hash(state);
    }
}

/// A picture, by the path at which a template finds it.
#[derive(Clone, Hash, Serialize, Deserialize)]
pub(crate) struct Attachment {
    pub path: String,
    pub bytes: Arc<[u8]>,
}

/// Why there are no pages.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    code: Code,
    message: String,
    help: String,
    place: Option<Box<TemplatePlace>>,
}

/// The bytes of a template that are at fault.
#[derive(Clone, Debug)]
pub(crate) struct TemplatePlace {
    pub path: PathBuf,
    pub text: String,
    pub bytes: Range<usize>,
}

impl TemplatePlace {
    /// Adds the template to the sources, so that a finding can underline this place.
    pub(super) fn span(&self, sources: &mut Sources) -> Span {
        let file = sources
            .id_of(&self.path)
            .unwrap_or_else(|| sources.add(&self.path, &self.text));
        Span::new(file, self.bytes.clone())
    }
}

impl Failure {
    pub(crate) fn new(message: impl std::fmt::Display, help: &str) -> Self {
        Self {
            code: Code::Template,
            message: message.to_string(),
            help: help.to_owned(),
            place: None,
        }
    }

    /// A failure of pages that could be printed at home, but cannot meet a standard.
    pub(crate) fn unpublishable(message: impl std::fmt::Display, help: &str) -> Self {
        Self {
            code: Code::NotPublishable,
            ..Self::new(message, help)
        }
    }

    pub(crate) fn at(self, place: Option<TemplatePlace>) -> Self {
        Self {
            place: place.map(Box::new),
            ..self
        }
    }

    pub(crate) fn report(&self, sources: &mut Sources, report: &mut Report) {
        let span = self.place.as_ref().map(|place| place.span(sources));
        report.add(
            self.code,
            span.unwrap_or_default(),
            &self.message,
            &self.help,
        );
    }
}
