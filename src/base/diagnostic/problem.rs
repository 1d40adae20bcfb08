//! One problem as it is reported, with the ways to put it right.

use super::code::{Code, Severity};
use crate::base::cure::Cure;
use crate::base::source::{SourceFile, Span};

/// A diagnostic whose span has not yet been turned into a line and a column.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(super) code: Code,
    pub(super) severity: Severity,
    pub(super) span: Span,
    /// The words to underline, within the span.
    pub(super) needle: Option<String>,
    pub(super) message: String,
    help: String,
    /// What to do in Word, if `help` speaks of Markdown's marks.
    help_in_word: Option<&'static str>,
    /// The line that would answer it, after words such as "to show it,".
    pub(super) cure: Option<(&'static str, Cure)>,
}

impl Problem {
    pub(super) fn new(code: Code, span: Span, message: String, help: String) -> Self {
        Self {
            code,
            severity: code.severity(),
            span,
            needle: None,
            message,
            help,
            help_in_word: None,
            cure: None,
        }
    }

    /// Says that its help is about Markdown's marks, and what a Word user does instead.
    pub(crate) fn in_word(&mut self, help: &'static str) -> &mut Self {
        self.help_in_word = Some(help);
        self
    }

    /// Offers a line for the settings file, as another way to do what its help says.
    pub(crate) fn or_add(&mut self, cure: Cure) -> &mut Self {
        self.cure("or", cure)
    }

    /// Offers a line for the settings file. `purpose` leads to it, as "to show it," does.
    pub(crate) fn cure(&mut self, purpose: &'static str, cure: Cure) -> &mut Self {
        self.cure = Some((purpose, cure));
        self
    }

    /// Its help in the terms of the file that it is about. `line` is its cure, as it is written in
    /// the file called `settings`.
    pub(super) fn help_for(&self, file: &SourceFile, line: Option<&str>, settings: &str) -> String {
        let own = self.own_help(file, line.is_some());
        match (line, &self.cure) {
            (Some(line), _) if own.is_empty() => format!("add this line to {settings}: {line}"),
            (Some(line), Some((purpose, _))) => {
                format!("{own}; {purpose} add this line to {settings}: {line}")
            }
            _ => own.to_owned(),
        }
    }

    /// What the author can do in the source itself.
    pub(super) fn own_help(&self, file: &SourceFile, has_cure: bool) -> &str {
        let is_markdown = file.places.is_empty();
        match self.help_in_word {
            Some(help) if file.is_word => help,
            Some(_) if !is_markdown && has_cure => "",
            _ => &self.help,
        }
    }

    /// What problems are grouped by, when only so many of a kind are shown.
    pub(super) fn kind(&self) -> (Code, Severity) {
        (self.code, self.severity)
    }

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
