//! What Typst warned of while it laid out a document.

use super::job::TemplatePlace;
use crate::base::diagnostic::{Code, Report};
use crate::base::source::Sources;

#[derive(Clone)]
pub(crate) struct Warning {
    pub(super) message: String,
    pub(super) help: String,
    pub(super) place: Option<TemplatePlace>,
}

impl Warning {
    /// Whether it says that the page references never came to hold.
    pub(crate) fn is_unsettled(&self) -> bool {
        self.message == super::passes::UNSETTLED
    }

    /// Leaves out which document it came from, so that the report joins the same warning from each.
    pub(crate) fn report(&self, sources: &mut Sources, report: &mut Report) {
        let span = self
            .place
            .as_ref()
            .map(|place| place.span(sources))
            .unwrap_or_default();
        report.add(
            Code::LayoutWarning,
            span,
            format!("Typst warns: {}", self.message),
            &self.help,
        );
    }
}
