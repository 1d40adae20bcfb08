//! Rewrites the markup that has a line to itself, and passes other lines on to `inline.rs`.

use std::collections::HashSet;

use super::inline;
use crate::base::pattern;
use crate::text::markup::dialect::latex::is_page_break;
use crate::text::markup::dialect::{BlockSyntax, tools};
use crate::text::markup::marker::Marker;
use crate::text::markup::rewritten::{MarkdownLine, Remark, Rewritten};
use crate::text::markup::tag::Tag;

/// The line that opens a block, such as `{{note` or `::: note Title`.
struct Opening<'a> {
    syntax: &'static BlockSyntax,
    tag: Tag,
    title: &'a str,
}

fn opening(line: &str, is_brew: bool) -> Option<Opening<'_>> {
    tools(is_brew).find_map(|tool| {
        let syntax = tool.block.as_ref()?;
        let (classes, title) = (syntax.opens)(line)?;
        Some(Opening {
            syntax,
            tag: Tag::of_list("div", classes),
            title,
        })
    })
}

/// The indices of the lines that open or close a block, and have their other end.
fn paired(lines: &[MarkdownLine], so_far: &Rewritten) -> HashSet<usize> {
    let mut paired = HashSet::new();
    let mut open: Vec<(usize, Opening)> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let text = line.text.trim();
        if line.in_code || line.is_indented {
            continue;
        } else if let Some((start, _)) = open.pop_if(|(_, last)| (last.syntax.closes)(text)) {
            paired.extend([start, at]);
        } else if let Some(opening) = opening(text, so_far.is_brew) {
            open.push((at, opening));
        } else if is_page_break(text) {
            // A block that may hide stays open, so that an author's slip withholds text.
            let last_kept = open.iter().rposition(|(_, block)| {
                !block.syntax.ends_with_page
                    || block.tag.names_gm(&so_far.labels)
                    || block.tag.get("style").contains("display:none")
            });
            open.truncate(last_kept.map_or(0, |last| last + 1));
        }
    }
    paired
}

pub(super) fn rewrite(into: &mut Rewritten) {
    let lines = std::mem::take(&mut into.lines);
    let paired = paired(&lines, into);
    for (at, line) in lines.into_iter().enumerate() {
        if line.in_code {
            into.lines.push(line);
        } else if line.is_indented || !markup_line(&line, paired.contains(&at), into) {
            inline::rewrite(&line.text, line.origin, into);
        } else if !line.text.starts_with('<') {
            into.consume(&line.text, line.origin);
        }
    }
}

/// Writes out a line that is markup alone, and returns whether it was.
fn markup_line(line: &MarkdownLine, is_paired: bool, into: &mut Rewritten) -> bool {
    if let Some(opening) = opening(line.text.trim(), into.is_brew) {
        open_block(opening, is_paired, line.origin, into);
        true
    } else if is_paired {
        into.push_apart("</div>", line.origin);
        true
    } else {
        tools(into.is_brew).any(|tool| (tool.markup_line)(line, into)) || html_line(line, into)
    }
}

fn open_block(opening: Opening, is_paired: bool, origin: usize, into: &mut Rewritten) {
    let Opening { mut tag, title, .. } = opening;
    if is_paired {
        tag.add("class", if into.is_brew { "block" } else { "" });
        tag.add(Tag::OF_A_DIALECT, "");
        // Quarto and some filters give a block's title as an attribute.
        let titles = [title, tag.get("title"), tag.get("name")];
        let title = titles
            .iter()
            .find(|it| !it.is_empty())
            .map(|&it| it.to_owned());
        if let Some(title) = title {
            tag.add("data-title", &title);
        }
        into.push_apart(&tag.to_string(), origin);
    } else {
        let help = "end it with `}}` or `:::` on a line of its own; \
                    until then its text prints without the box";
        into.remarks
            .push((origin, Remark::unclosed("this block", help)));
        "span".clone_into(&mut tag.name);
        let start = into.markers.add(Marker::SpanStart(tag));
        into.push_all(["", &start, "", title], origin);
    }
}

/// Puts blank lines by a line of HTML, which would otherwise take in the Markdown after it.
fn html_line(line: &MarkdownLine, into: &mut Rewritten) -> bool {
    let text = line.text.trim();
    if !text.starts_with('<') {
        return false;
    }
    let wrappers = pattern!(r"(?i)^(?:</?(?:div|details|section|aside|center)\b[^<>]*>\s*)+$");
    if wrappers.is_match(text) && (text.starts_with("</") || !text.contains("></")) {
        into.push_apart(text, line.origin);
    } else if text.ends_with("</summary>")
        || matches!(text, "<p></p>" | "<br>")
        || pattern!(r"(?i)^<div\b[^<>]*></div>$").is_match(text)
    {
        into.push_all([text, ""], line.origin);
    } else {
        return false;
    }
    true
}
