//! Writes lists so that their numbers and letters read back the same.

use itertools::Itertools;

use super::{Dialect, parse_loose};
use crate::text::{Block, LabelOrigin, Line, ListItem, Prose, list};

/// Puts `first` before the first line of a text, and `rest` before the others.
pub(super) fn indent(first: &str, rest: &str, text: &str) -> String {
    let lines = text
        .split('\n')
        .enumerate()
        .map(|(index, line)| match (index, line) {
            (0, _) => format!("{first}{line}").trim_end().to_owned(),
            (_, "") => rest.trim_end().to_owned(),
            _ => format!("{rest}{line}"),
        });
    lines.collect::<Vec<_>>().join("\n")
}

/// Writes a list whose items' texts are `bodies`. `before` are the blocks before it, since lists
/// that touch stay apart only if their markers differ.
pub(super) fn write(
    items: &[ListItem],
    bodies: &[String],
    before: &[Block],
    dialect: Dialect,
) -> String {
    let is_tight = items.iter().all(|item| item.as_line().is_some());
    let with_markers = |marker: &dyn Fn(&ListItem) -> String| {
        let mut written = items.iter().zip(bodies).map(|(item, body)| {
            let marker = marker(item) + " ";
            indent(&marker, &" ".repeat(marker.chars().count()), body)
        });
        written.join(if is_tight { "\n" } else { "\n\n" })
    };
    let is_list = |block: &&Block| matches!(block, Block::List { .. });
    let is_second = before.iter().rev().take_while(is_list).count() % 2 == 1;
    if !list::is_labelled(items) {
        return with_markers(&|_| (if is_second { "*" } else { "-" }).to_owned());
    }
    if dialect.is_frozen {
        let end = if is_second { ')' } else { '.' };
        return with_markers(&|item| format!("{}{end}", item.number().unwrap_or_default()));
    }
    let would_join = match before.last() {
        Some(Block::List { items: above }) => {
            let end = |item: Option<&ListItem>| label_of(item?).chars().next_back();
            end(above.last()) == end(items.first())
        }
        _ => false,
    };
    let is_repeated = |item: &ListItem| {
        (item.label.as_ref()).is_some_and(|label| label.origin == LabelOrigin::Repeated)
    };
    let repeated =
        (items.iter().all(is_repeated)).then(|| with_markers(&|_| label_of(&items[0]).to_owned()));
    let reads_back = |text: &String| match parse_loose(text, dialect).0.as_slice() {
        [Block::List { items: read }] => read.iter().map(label_of).eq(items.iter().map(label_of)),
        _ => false,
    };
    let own = with_markers(&|item| label_of(item).to_owned());
    let mut spellings = repeated.into_iter().chain([own]).filter(|_| !would_join);
    spellings
        .find(reads_back)
        .unwrap_or_else(|| as_html(items, bodies))
}

fn label_of(item: &ListItem) -> &str {
    item.label.as_ref().map_or("", |label| &label.text)
}

/// The spelling for labels that Markdown has no way to write, such as `B3` or a lone `c)`.
fn as_html(items: &[ListItem], bodies: &[String]) -> String {
    let mut written = items.iter().zip(bodies).map(|(item, body)| {
        let label = label_of(item).replace('&', "&amp;").replace('"', "&quot;");
        format!("<li data-label=\"{label}\">\n\n{body}\n\n</li>")
    });
    format!("<ol>\n{}\n</ol>", written.join("\n"))
}

/// Some blocks in the shape that revision marks are made from: a list counts on by ones, and a
/// label that CommonMark does not know is part of a paragraph.
pub(super) fn frozen(blocks: &[Block]) -> Vec<Block> {
    let mut shaped: Vec<Block> = Vec::new();
    for block in blocks {
        match block {
            Block::List { items } if list::is_labelled(items) => add_frozen(items, &mut shaped),
            other => shaped.push(other.clone()),
        }
    }
    shaped
}

fn add_frozen(items: &[ListItem], shaped: &mut Vec<Block>) {
    let (mut next_number, mut runs_on) = (None, false);
    for item in items {
        let origin = item.label.as_ref().map(|label| label.origin);
        let is_usual = origin == Some(LabelOrigin::Counted) || !label_of(item).starts_with('(');
        let number = item.number().filter(|_| is_usual);
        runs_on = origin == Some(LabelOrigin::TypedInParagraph) || (runs_on && number.is_some());
        match shaped.last_mut() {
            _ if runs_on || number.is_none() => add_as_text(item, runs_on, shaped),
            Some(Block::List { items }) if number == next_number => items.push(item.clone()),
            _ => shaped.push(Block::List {
                items: vec![item.clone()],
            }),
        }
        next_number = number.and_then(|number| number.checked_add(1));
    }
}

fn add_as_text(item: &ListItem, runs_on: bool, shaped: &mut Vec<Block>) {
    let Prose(blocks) = item.clone().spelt_out();
    for (index, block) in blocks.into_iter().enumerate() {
        match (block, shaped.last_mut()) {
            (Block::Paragraph(line), Some(Block::Paragraph(above))) if index == 0 && runs_on => {
                above.append(Line::new(" ", Default::default()));
                above.append(line);
            }
            (Block::List { items }, _) if list::is_labelled(&items) => add_frozen(&items, shaped),
            (block, _) => shaped.push(block),
        }
    }
}
