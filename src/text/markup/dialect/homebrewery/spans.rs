//! Homebrewery's marks inside a line: `{{class text}}`, `{injected}` styles, `^raised^` text and
//! `Term :: definition`.

use regex::Regex;

use crate::base::pattern;
use crate::text::Size;
use crate::text::markup::edit::{self, Edit, Rule, respell};
use crate::text::markup::marker::{Marker, Target, without_markers};
use crate::text::markup::rewritten::{Remark, Rewritten};
use crate::text::markup::tag::Tag;

pub(super) const STYLE: &str = "a Homebrewery style or icon";

/// A style in single braces, with its classes in a group.
pub(super) fn injection() -> &'static Regex {
    pattern!(r#" ?\{((?:[^ "{}%:]|"[^"]*")(?:[^ "{}]|"[^"]*")*)\}"#)
}

/// The length of the marks that make a line a quote, an item or a heading.
fn margin(line: &str) -> usize {
    pattern!(r"^(?:[ >]|[-*+] |[0-9]+[.)] |#+ |\| )*")
        .find(line)
        .map_or(0, |marks| marks.end())
}

/// Gives a picture the size of a span around it, as in `{{wide ![Map](map.png)}}`.
pub(super) fn wrapped_picture(line: &str, into: &mut Rewritten) -> Vec<Edit> {
    let spans = pattern!(r#"`[^`]*`|\{\{((?:[^ "{}]|"[^"]*")+) +(!\[[^{}]*[)>\]]) *\}\}"#);
    let edits = spans.captures_iter(line).filter_map(|found| {
        let (whole, picture) = (found.get_match(), found.get(2)?);
        let sized = Some(&found[1]).filter(|list| Size::read(list).is_given())?;
        let marker = into
            .markers
            .add(Marker::attributes(sized, Target::Previous));
        Some([
            Edit::markup(line, whole.start()..picture.start(), ""),
            Edit::respell(picture.end()..whole.end(), marker),
        ])
    });
    edits.flatten().collect()
}

/// Reads `{{secret text}}`. In a text that is no brew, other braces are the author's own.
pub(super) fn secret_span(text: &str, into: &mut Rewritten) -> Vec<Edit> {
    let spans = pattern!(r"\{\{(?<classes>[\w,:#-]+) (?<text>[^{}]*)\}\}");
    edit::spans(
        text,
        spans,
        |tag, so_far| tag.names_gm(&so_far.labels),
        into,
    )
}

/// The marker that opens a span. A span that nothing can hide gets none, since most only pick a
/// typeface and a marker can stop Markdown's emphasis from being read.
fn span_start(list: &str, into: &mut Rewritten) -> Option<String> {
    let mut tag = Tag::of_list("span", list);
    let may_be_hidden = !into.style_sheet.is_empty()
        || tag.attributes.iter().any(|(key, _)| key != "class")
        || tag.names_gm(&into.labels)
        || list.ends_with("Cover");
    tag.add("class", "inline-block");
    may_be_hidden.then(|| into.markers.add(Marker::SpanStart(tag)))
}

/// Takes out the braces of spans, which may nest and may reach over code.
pub(super) fn braces(text: &str, into: &mut Rewritten) -> Vec<Edit> {
    let marks = pattern!(r#"\{\{((?:[^ "{}]|"[^"]*")*) ?|\{[^{}]*\}|\}\}"#);
    let edits = marks.captures_iter(text).filter_map(|found| {
        let range = found.get_match().range();
        match found.get(1) {
            Some(list) => {
                let start = span_start(list.as_str(), into);
                into.open_spans.push(start.is_some());
                Some(Edit {
                    replacement: start.unwrap_or_default(),
                    ..Edit::skip(range, STYLE)
                })
            }
            // Single braces are an injected style, and are matched only to be passed over.
            None if found[0].starts_with('{') => None,
            None if into.open_spans.pop() == Some(true) => {
                Some(Edit::respell(range, into.markers.add(Marker::SpanEnd)))
            }
            None => Some(Edit::respell(range, "")),
        }
    });
    edits.collect()
}

/// A span that is never closed ends with its paragraph. One that hides ends with its section.
pub(super) fn unclosed(line: &str, into: &mut Rewritten) -> Vec<Edit> {
    let is_unclosed = !std::mem::take(&mut into.open_spans).is_empty();
    Vec::from_iter(is_unclosed.then(|| Edit {
        remark: Some(Remark::unclosed(
            "this `{{`",
            "end it with `}}` on the same line",
        )),
        ..Edit::respell(line.len()..line.len(), "")
    }))
}

pub(super) fn injected_style(text: &str, into: &mut Rewritten) -> Vec<Edit> {
    let edits = injection().captures_iter(text).map(|found| Edit {
        replacement: into
            .markers
            .add(Marker::attributes(&found[1], Target::Previous)),
        ..Edit::skip(found.get_match().range(), STYLE)
    });
    edits.collect()
}

pub(super) const SUBSCRIPT: Rule = respell!(
    "^^",
    r"\^\^([^\s^|](?:[^^|]*[^\s^|])?)\^\^",
    "<sub>$1</sub>"
);
pub(super) const SUPERSCRIPT: Rule = respell!(
    "^",
    r"(^|[^\[])\^([^\s^|\[](?:[^^|]*[^\s^|])?)\^",
    "$1<sup>$2</sup>"
);
pub(super) const HORIZONTAL_SPACE: Rule = respell!(":>", ":>+", " ");
/// Drops the `:-`, `:-:` or `-:` that aligns a paragraph.
pub(super) const ALIGNMENT: Rule = respell!(" ", "^(?::-:?|-:) ([^|`]*)$", "$1");
/// Homebrewery's legacy renderer needs no space after a heading's marks.
pub(super) const TIGHT_HEADING: Rule = respell!("##", "^([> ]*#{2,6})([^# `][^`]*)$", "$1 $2");

/// Writes `Term :: definition` as "**Term:** definition", on a line of its own.
pub(super) fn definition(line: &str, _: &mut Rewritten) -> Vec<Edit> {
    let start = margin(line);
    let is_prose = !line.starts_with('|') && !line.contains('`');
    let Some((term, definition)) = line[start..].split_once("::").filter(|_| is_prose) else {
        return Vec::new();
    };
    let (term, definition) = (term.trim(), definition.trim());
    let (bare, closing_marks) = term.split_at(term.trim_end_matches(['*', '_']).len());
    let needs_colon =
        !without_markers(bare).ends_with([':', '.', '?', '!']) && !definition.is_empty();
    let colon = if needs_colon { ":" } else { "" };
    let term = match term {
        "" => String::new(),
        _ if without_markers(term).contains(['*', '_', '<']) => {
            format!("{bare}{colon}{closing_marks} ")
        }
        // Asterisks beside a marker would not be read as bold.
        _ if term.contains('<') => format!("<b>{term}{colon}</b> "),
        _ => format!("**{term}{colon}** "),
    };
    vec![Edit::respell(
        start..line.len(),
        format!("{term}{definition}  "),
    )]
}
