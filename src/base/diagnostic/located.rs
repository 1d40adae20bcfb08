//! A problem with its file, line and underlined source, as text or JSON.

use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::code::{Code, Severity};
use super::problem::Problem;
use crate::base::source::{SourceFile, Span};

/// How many characters of a long line are kept before the underline.
const KEPT_BEFORE: usize = 5000;
/// How many characters of a long line are kept from the start of the underline.
const KEPT_AFTER: usize = 80;

/// A problem in a source, or a note about it. `Display` shows it with the source underlined.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    code: Code,
    severity: Severity,
    file: Box<str>,
    line: usize,
    column: usize,
    /// The paragraph or cell, in a file that has no lines to count.
    place: Option<Box<str>>,
    message: Box<str>,
    help: Box<str>,
    offer: Option<Box<Offer>>,
    excerpt: Box<Excerpt>,
}

/// The source line, or a part of a long one.
#[derive(Clone, Debug, Default)]
struct Excerpt {
    text: String,
    underline: Range<usize>,
}

/// The two halves of a help that offers a line for the settings file.
#[derive(Clone, Debug)]
struct Offer {
    own_help: String,
    line: String,
}

impl Diagnostic {
    pub(super) fn at(
        problem: &Problem,
        file: &SourceFile,
        span: Span,
        message: &str,
        help: &str,
        change: Option<String>,
    ) -> Self {
        let (line, column) = file.position(span.start);
        let bounds = file.line(line);
        let start = file.text.floor_char_boundary(span.start).min(bounds.end);
        let (before, after) = (
            &file.text[bounds.start..start],
            &file.text[start..bounds.end],
        );
        let mut excerpt = match before.char_indices().nth_back(KEPT_BEFORE) {
            Some((at, _)) => format!("…{}", &before[at..]),
            None => before.to_owned(),
        };
        let shown = after
            .char_indices()
            .nth(KEPT_AFTER)
            .map_or(after, |(at, _)| &after[..at]);
        let underline =
            excerpt.len()..excerpt.len() + shown.floor_char_boundary(span.end - span.start);
        excerpt += shown;
        if shown.len() < after.len() {
            excerpt.push('…');
        }
        let place = file.places.get(line - 1);
        let (line, column) = place.and_then(|place| place.cell).unwrap_or((line, column));
        Self {
            severity: problem.severity,
            line,
            column,
            place: place.map(|place| place.name.as_str().into()),
            excerpt: Box::new(Excerpt {
                text: excerpt,
                underline,
            }),
            offer: change.map(|line| {
                let own_help = problem.own_help(file, true).to_owned();
                Box::new(Offer { own_help, line })
            }),
            ..Self::of_file(problem.code, &file.path, message, help)
        }
    }

    /// A problem about a whole file.
    pub(crate) fn of_file(code: Code, file: &Path, message: &str, help: &str) -> Self {
        Self {
            code,
            severity: code.severity(),
            file: file.display().to_string().into(),
            line: 1,
            column: 1,
            place: None,
            message: message.into(),
            help: help.into(),
            offer: None,
            excerpt: Box::default(),
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The stable code, such as `unknown-state`.
    pub fn code(&self) -> &str {
        self.code.name()
    }

    /// The file that it is about.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, counted from one.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from one.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Where to look in a Word file, web page or spreadsheet, such as `cell C4`.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// What was found.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// A suggested fix.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The line for the settings file that its help offers, if it offers one.
    pub fn change(&self) -> Option<&str> {
        Some(&self.offer.as_ref()?.line)
    }

    /// Its help without that line, for a page that has a button in its place.
    pub(crate) fn own_help(&self) -> &str {
        self.offer
            .as_ref()
            .map_or(&self.help, |offer| &offer.own_help)
    }

    /// Its source line: what comes before the underline, what is underlined, and the rest.
    pub(crate) fn excerpt(&self) -> [&str; 3] {
        let (text, Range { start, end }) = (&self.excerpt.text, self.excerpt.underline.clone());
        [&text[..start], &text[start..end], &text[end..]]
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        let mut json = serde_json::json!({
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "severity": self.severity.to_string(),
            "code": self.code(),
            "message": self.message,
            "help": self.help,
        });
        if let Some(place) = self.place() {
            json["place"] = place.into();
        }
        if let Some(change) = self.change() {
            json["change"] = change.into();
        }
        json
    }

    #[cfg(feature = "cli")]
    pub(crate) fn styled(&self) -> String {
        self.render(Renderer::styled())
    }

    fn render(&self, renderer: Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let title = level.primary_title(self.message()).id(self.code());
        let underline = AnnotationKind::Primary.span(self.excerpt.underline.clone());
        let snippet = Snippet::source(&self.excerpt.text)
            .line_start(self.line)
            .annotation(underline);
        let group = match self.place() {
            // A note needs no study, so it does not quote the source.
            _ if self.severity == Severity::Note => {
                let origin = Origin::path(self.file());
                title.element(if self.excerpt.text.is_empty() {
                    origin
                } else {
                    origin.line(self.line)
                })
            }
            Some(place) => title
                .element(snippet.path(self.file()))
                .element(Level::NOTE.with_name("where").message(place)),
            None if self.excerpt.text.is_empty() => title.element(Origin::path(self.file())),
            None => title.element(snippet.path(self.file())),
        };
        renderer.render(&[group.element(Level::HELP.message(self.help()))])
    }
}

impl std::fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.render(Renderer::plain()))
    }
}
