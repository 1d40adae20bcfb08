//! Findings: collected with spans while the stages run, then located for the reader.

mod code;
mod located;

use std::collections::HashMap;

use itertools::Itertools;

pub(crate) use code::Code;
pub use located::Diagnostic;

use crate::limits;
use crate::source::{Sources, Span};

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The game would be wrong on paper, so no kit is built.
    Error,
    /// A doubt or a blemish. The kit is still built.
    Warning,
    /// Information.
    Note,
}

impl std::fmt::Display for Severity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    code: Code,
    severity: Severity,
    span: Span,
    needle: Option<String>,
    message: String,
    help: String,
}

impl Finding {
    /// Underlines just these words, if the span holds them.
    pub(crate) fn near(&mut self, words: &str) -> &mut Self {
        self.needle = Some(words.to_owned());
        self
    }

    pub(crate) fn severity(&mut self, severity: Severity) -> &mut Self {
        self.severity = severity;
        self
    }
}

/// Everything found in one document so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    findings: Vec<Finding>,
}

impl Report {
    /// Records a finding. Each one says how to put it right.
    pub(crate) fn add(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Finding {
        let (message, help) = (message.into(), help.into());
        self.findings.push_mut(Finding { code, severity: code.severity(), span, needle: None, message, help })
    }

    /// Notes that some markup was left out. Notes on the same sort are counted, not repeated.
    pub(crate) fn skipped(&mut self, span: Span, what: &str) {
        let help = "nothing needs doing, unless it held text that should print";
        self.add(Code::SkippedMarkup, span, format!("skipped {what}"), help);
    }

    pub(crate) fn errors(&self) -> usize {
        self.findings.iter().filter(|finding| finding.severity == Severity::Error).count()
    }

    pub(crate) fn first(&self, code: Code) -> Option<Span> {
        self.findings.iter().find(|finding| finding.code == code).map(|finding| finding.span)
    }

    /// The findings in source order, each once.
    pub(crate) fn locate(&self, sources: &Sources) -> Vec<Diagnostic> {
        let mut distinct = indexmap::IndexMap::new();
        for finding in &self.findings {
            let span = match &finding.needle {
                Some(needle) => sources.narrow(finding.span, needle),
                None => finding.span,
            };
            let place = if finding.code == Code::SkippedMarkup { 0 } else { span.start };
            let key = (finding.code, span.file, place, &finding.message);
            distinct.entry(key).or_insert((finding, span, 0)).2 += 1;
        }
        let mut found: Vec<_> = distinct.into_values().collect();
        found.sort_by_key(|(_, span, _)| (span.file, span.start));
        let totals = found.iter().map(|(finding, ..)| (finding.code, finding.severity)).counts();
        let mut shown = HashMap::new();
        let located = found.into_iter().filter_map(|(finding, span, repeats)| {
            let sort = (finding.code, finding.severity);
            let nth = *shown.entry(sort).and_modify(|nth| *nth += 1).or_insert(1);
            let mut diagnostic =
                (nth <= limits::FINDINGS).then(|| Diagnostic::at(finding, sources.file(span.file), span))?;
            if finding.code == Code::SkippedMarkup && repeats > 1 {
                diagnostic.message += &format!(" ({repeats} in this file)");
            } else if nth == limits::FINDINGS && totals[&sort] > nth {
                diagnostic.message += &format!(" ({} more like this are not shown)", totals[&sort] - nth);
            }
            Some(diagnostic)
        });
        located.collect()
    }
}
