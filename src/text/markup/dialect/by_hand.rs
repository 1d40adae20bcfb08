//! What people type in any editor, and Markdown would misread.

use super::{CommentSyntax, STYLE_SHEET, Tool};
use crate::base::pattern;
use crate::text::markup::edit::{Edit, Rule};
use crate::text::markup::rewritten::Rewritten;

pub(super) const TOOL: Tool = Tool {
    comments: &[
        CommentSyntax {
            what: "an HTML comment or declaration",
            opener: || pattern!("^<!--"),
            closer: || pattern!("--!?>"),
        },
        CommentSyntax {
            what: STYLE_SHEET,
            opener: || pattern!(r"^(?i-u:<style)(?: [^<>]*)?>"),
            closer: || pattern!("(?i-u)</style *>"),
        },
    ],
    line: &[
        Rule(">!", spoiler),
        Rule("", bullet),
        Rule("##", unspaced_heading),
        Rule("![", spaced_file_name),
    ],
    ..Tool::NONE
};

/// A `>!spoiler!<` at the start of a line is not a quote. Without its end, it takes the whole line.
fn spoiler(line: &str, _: &mut Rewritten) -> Vec<Edit> {
    let Some(hidden) = line
        .strip_prefix(">!")
        .filter(|rest| !rest.starts_with('['))
    else {
        return Vec::new();
    };
    let end = if hidden.contains("!<") { "" } else { "!\\<" };
    vec![
        Edit::respell(0..0, "\\"),
        Edit::respell(line.len()..line.len(), end),
    ]
}

/// Older Markdown needs no space after a heading's signs. A single `#` is left, as it makes a tag.
fn unspaced_heading(line: &str, _: &mut Rewritten) -> Vec<Edit> {
    let signs = pattern!(r"^(#{2,6})[\p{Lu}0-9]")
        .captures(line)
        .map(|found| found[1].len());
    Vec::from_iter(signs.map(|at| Edit::respell(at..at, " ")))
}

/// A bullet that was pasted from a word processor begins an item of a list.
fn bullet(line: &str, _: &mut Rewritten) -> Vec<Edit> {
    let unindented = line.trim_start();
    let item = unindented
        .strip_prefix(['•', '◦', '▪', '‣'])
        .map(str::trim_start);
    let range = item.map(|item| line.len() - unindented.len()..line.len() - item.len());
    Vec::from_iter(range.map(|range| Edit::respell(range, "- ")))
}

/// Markdown needs angle brackets around the name of a picture that has a space in it.
fn spaced_file_name(line: &str, _: &mut Rewritten) -> Vec<Edit> {
    let pictures = pattern!(
        r#"`[^`]*`|!\[[^\]]*\]\(([^\s<>"()][^<>"()]* [^<>"]*?\.[A-Za-z]{3,4})(?: "[^"]*")?\)"#
    );
    let names = pictures
        .captures_iter(line)
        .filter_map(|found| found.get(1));
    names
        .map(|name| Edit::respell(name.range(), format!("<{}>", name.as_str())))
        .collect()
}
