//! Commands such as `\newpage` and `\column`, which Pandoc, Homebrewery and GM Binder take from
//! LaTeX.

use super::Tool;
use crate::base::pattern;
use crate::text::markup::marker::Marker;
use crate::text::markup::rewritten::{MarkdownLine, Rewritten};

pub(super) const TOOL: Tool = Tool {
    markup_line: command,
    ..Tool::NONE
};

pub(in crate::text::markup) fn is_page_break(line: &str) -> bool {
    line.starts_with('\\')
        && pattern!(r"^\\(?:page|pagebreak|pagebreakNum|newpage)\b *(?:\{.*\})?$").is_match(line)
}

fn command(line: &MarkdownLine, into: &mut Rewritten) -> bool {
    let text = line.text.trim();
    let unquoted = text.trim_start_matches(['>', ' ']);
    let marker = match unquoted {
        r"\newcolumn" => Some(Marker::ColumnBreak),
        // A brew with pages of its own has fitted its columns to Homebrewery's.
        r"\column" | r"\columnbreak" if into.pages.len() < 2 => Some(Marker::ColumnBreak),
        other => is_page_break(other).then_some(Marker::PageBreak),
    };
    if let Some(marker) = marker {
        let quotes = &text[..text.len() - unquoted.len()];
        let placeholder = format!("{quotes}{}", into.markers.add(marker));
        into.push_all([quotes, &placeholder, quotes], line.origin);
    } else if text.starts_with('\\') && pattern!(r"^\\[a-z]{2,12}$").is_match(text) {
        into.skip_line("a column break or other layout command", line.origin);
    } else {
        return false;
    }
    true
}
