//! What a dialect says that Markdown has no way to say, carried past comrak as typed data.

use std::borrow::Cow;

use regex::{Captures, Regex};

use super::tag::Tag;
use crate::base::pattern;
use crate::text::Size;

/// A placeholder is an HTML tag, since comrak passes that on whole wherever it stands.
const TAG_PREFIX: &str = "gmpress-marker-";

pub(super) enum Marker {
    /// Attributes for some Markdown beside the marker. A size is for the picture before the marker
    /// or, between paragraphs, for the block.
    Attributes {
        size: Size,
        tag: Tag,
        target: Target,
    },
    SpanStart(Tag),
    SpanEnd,
    PageBreak,
    ColumnBreak,
}

/// What some attributes belong to.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// The picture, link or styled words before them.
    Previous,
    BlockAbove,
    BlockBelow,
    /// The heading that they end.
    Heading,
}

impl Marker {
    /// Reads attributes such as `width=50% .secret` or `wide,height:3cm`.
    pub(super) fn attributes(list: &str, target: Target) -> Self {
        Self::Attributes {
            size: Size::read(list),
            tag: Tag::of_list("", list),
            target,
        }
    }

    /// Reads a size such as `300x200`.
    pub(super) fn pixels(text: &str) -> Self {
        Self::Attributes {
            size: Size::of_pixels(text).unwrap_or_default(),
            tag: Tag::default(),
            target: Target::Previous,
        }
    }
}

fn placeholders() -> &'static Regex {
    pattern!("<(gmpress-marker-[0-9]+)>")
}

/// A line as it would be with no markers in it.
pub(super) fn without_markers(line: &str) -> Cow<'_, str> {
    match line.contains(TAG_PREFIX) {
        true => placeholders().replace_all(line, ""),
        false => line.into(),
    }
}

/// The markers of one text. The text itself holds only their numbers.
#[derive(Default)]
pub(super) struct Markers(Vec<Marker>);

impl Markers {
    /// Keeps a marker, and returns the placeholder to write in the text.
    pub(super) fn add(&mut self, marker: Marker) -> String {
        self.0.push(marker);
        format!("<{TAG_PREFIX}{}>", self.0.len() - 1)
    }

    /// The marker whose placeholder is a tag of this name.
    pub(super) fn named(&self, tag_name: &str) -> Option<&Marker> {
        let number: usize = tag_name.strip_prefix(TAG_PREFIX)?.parse().ok()?;
        self.0.get(number)
    }

    /// The classes and styles of all the markers in some text, as one span's.
    pub(super) fn span_of(&self, text: &str) -> Tag {
        let mut span = Tag::new("span", []);
        for found in placeholders().captures_iter(text) {
            if let Some(Marker::SpanStart(tag) | Marker::Attributes { tag, .. }) =
                self.named(&found[1])
            {
                span.merge(tag);
            }
        }
        span
    }

    /// Puts Markdown in the place of placeholders, for lines that prove to be indented code.
    pub(super) fn spell_out(&self, code: &str) -> String {
        let spell = |tag: &Captures| match self.named(&tag[1]) {
            Some(Marker::Attributes { size, .. }) if size.is_given() => format!("{{{size}}}"),
            Some(Marker::PageBreak) => r"\newpage".to_owned(),
            Some(Marker::ColumnBreak) => r"\newcolumn".to_owned(),
            Some(_) => String::new(),
            None => tag[0].to_owned(),
        };
        placeholders().replace_all(code, spell).into_owned()
    }
}
