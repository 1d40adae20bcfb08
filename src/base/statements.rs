//! What the author has said outright about stretches of a source, in a correction or with a mark.
//!
//! Every finder asks here before it takes any text, so the author's word wins over each guess.

use std::collections::BTreeMap;

use super::finding::FindingKind;
use super::source::{FileId, Span};

/// A value for each of some stretches of source text.
#[derive(Clone, Debug)]
pub(crate) struct SpanMap<T>(BTreeMap<(FileId, usize), (usize, T)>);

impl<T> Default for SpanMap<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Copy> SpanMap<T> {
    /// A stretch keeps the first value that it is given.
    pub(crate) fn insert(&mut self, span: Span, value: T) {
        if !span.is_empty() {
            let entry = self.0.entry((span.file, span.start));
            entry.or_insert((span.end, value));
        }
    }

    /// The value of the stretch that `span` starts in.
    pub(crate) fn get(&self, span: Span) -> Option<T> {
        let mut earlier = self.0.range((span.file, 0)..=(span.file, span.start));
        let (_, (end, value)) = earlier.next_back()?;
        (*end > span.start && !span.is_empty()).then_some(*value)
    }
}

/// What some text is said to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StatedKind {
    Prose,
    Finding(FindingKind),
}

/// Whom some text is said to be for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StatedAudience {
    Gm,
    Players,
}

/// What a heading's attributes, or the name of a paragraph's style, may say of it. Only the reader
/// of corrections knows which of these mean anything.
#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub span: Span,
    pub classes: Vec<String>,
    pub attributes: Vec<(String, String)>,
    /// It is on running text, and not on a heading.
    pub is_paragraph: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Statements {
    pub kinds: SpanMap<StatedKind>,
    pub audiences: SpanMap<StatedAudience>,
    /// The marks that readers have met, and that are not yet applied.
    pub marks: Vec<Mark>,
}

impl Statements {
    /// Whether the author has said what the text at `span` is.
    pub(crate) fn settles(&self, span: Span) -> bool {
        self.kinds.get(span).is_some()
    }

    pub(crate) fn calls_it(&self, kind: FindingKind, span: Span) -> bool {
        self.kinds.get(span) == Some(StatedKind::Finding(kind))
    }

    pub(crate) fn is_prose(&self, span: Span) -> bool {
        self.kinds.get(span) == Some(StatedKind::Prose)
    }

    pub(crate) fn is_for_gm(&self, span: Span) -> bool {
        self.audiences.get(span) == Some(StatedAudience::Gm)
    }
}
