//! Pandoc's `:::` blocks, its attributes in braces and its lists of definitions, which several other
//! tools have copied.

use super::{BlockSyntax, Tool};
use crate::base::pattern;
use crate::text::Size;
use crate::text::markup::edit::{self, Edit, Rule, respell};
use crate::text::markup::marker::{Marker, Target};
use crate::text::markup::rewritten::Rewritten;

pub(super) const TOOL: Tool = Tool {
    whole_text: &[definitions],
    block: Some(BlockSyntax {
        opens,
        closes: |line| line.len() >= 3 && line.bytes().all(|byte| byte == b':'),
        ends_with_page: false,
    }),
    line: &[
        Rule("{", attributes_of_block_above),
        Rule("![", picture_attributes),
    ],
    text: &[Rule("]{", span), RAISED_ORDINAL],
    ..Tool::NONE
};

const RAISED_ORDINAL: Rule = respell!(
    "^",
    r"([0-9])\^({markup.ordinal-ending})\^",
    "$1<sup>$2</sup>"
);

/// Makes a label of a term that has `: its definition` on the next line.
fn definitions(text: &mut Rewritten) {
    for at in 1..text.lines.len() {
        let [term, definition] = &mut text.lines[at - 1..=at] else {
            continue;
        };
        let words = definition.text.strip_prefix(": ").map(str::trim_start);
        let Some(words) = words.filter(|words| !words.is_empty() && !definition.in_code) else {
            continue;
        };
        let plain = pattern!(r"^\p{L}[^*_<\[{|`]{0,80}$").is_match(&term.text);
        if plain && !term.in_code {
            let name = term.text.trim_end();
            let colon = if name.ends_with([':', '.', '?', '!']) {
                ""
            } else {
                ":"
            };
            (term.text, definition.text) = (format!("**{name}{colon}**"), words.to_owned());
        }
    }
}

/// Reads `::: note Title` and `::: {.note}`.
fn opens(line: &str) -> Option<(&str, &str)> {
    if !line.starts_with(':') {
        return None;
    }
    let opening = pattern!(r"^:{3,} *(?:\{([.#A-Za-z][^{}]*)\}|\.?([A-Za-z][\w-]*))(.*)$");
    let (_, [classes, title]) = opening.captures(line)?.extract();
    Some((classes, title.trim_end_matches(':').trim()))
}

/// A size or a class on a line of its own belongs to the block above it.
fn attributes_of_block_above(line: &str, into: &mut Rewritten) -> Vec<Edit> {
    let found = pattern!(r"^([\s>]*)\{([^{}]*)\}\s*$").captures(line);
    let is_markup = |list: &str| Size::read(list).is_given() || pattern!(r"^\.\w").is_match(list);
    let edit = found.filter(|found| is_markup(&found[2])).map(|found| {
        let target = match found[1].is_empty() {
            true => Target::BlockAbove,
            false => Target::Previous,
        };
        let marker = into.markers.add(Marker::attributes(&found[2], target));
        Edit::markup(line, found[1].len()..line.len(), marker)
    });
    Vec::from_iter(edit)
}

/// Reads the braces in `![Map](map.png){width=50%}`, after a picture of any form.
fn picture_attributes(line: &str, into: &mut Rewritten) -> Vec<Edit> {
    // An address in brackets, which may hold a title or brackets of its own.
    macro_rules! address {
        () => {
            r#"\((?:<[^<>]*>|"(?:[^"\\]|\\.)*"|\([^()]*\)|\\.|[^()\\])*\)"#
        };
    }
    let pictures = pattern!(concat!(
        // Code and escapes are matched only to be passed over.
        r"`[^`]*`|\\.",
        // A picture is an embed, or alt text with an address or a reference.
        r"|(!(?:\[\[[^\[\]]*\]\]|\[(?:[^\[\]\\]|\\.|\[[^\[\]]*\])*\](?:",
        address!(),
        r"|\[[^\[\]]*\]))",
        // It may stand in a link.
        r"(?:\]",
        address!(),
        r")?) ?\{([^{}]*)\}",
    ));
    let is_markup = |text: &str| {
        pattern!(r"^ *(?:[:.#]|[\w-]+=|[\w,-]+:\S)").is_match(text) || Size::read(text).is_given()
    };
    let edits = pictures.captures_iter(line).filter_map(|found| {
        let range = found.get(1)?.end()..found.get_match().end();
        let marker =
            is_markup(&found[2]).then(|| Marker::attributes(&found[2], Target::Previous))?;
        Some(Edit::markup(line, range, into.markers.add(marker)))
    });
    edits.collect()
}

/// Reads `[text]{.class}`. A link's or a picture's brackets are matched only to be passed over.
fn span(text: &str, into: &mut Rewritten) -> Vec<Edit> {
    let spans = pattern!(concat!(
        r"\[\[[^\[\]]*\]\]|\]\[[^\[\]]*\]",
        r"|\[(?<text>(?:[^\[\]]|\[[^\[\]]*\])*)\]\{(?<classes>(?:[.#][A-Za-z]|[\w-]+=)[^{}]*)\}",
    ));
    edit::spans(text, spans, |_, _| true, into)
}
