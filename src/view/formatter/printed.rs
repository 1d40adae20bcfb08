//! Tells the ledger what the finished nodes print, and where in the source that should stand.

use itertools::Itertools;

use super::Formatter;
use crate::base::ledger::Printed;
use crate::text::{Block, LabelOrigin, Line, ListItem, Run, Table};
use crate::view::nodes::{Blocks, Node, Piece, StatBlockPart, Text};

/// The words of some pieces. A footnote and a link's address are no part of the line.
fn words(pieces: &[Piece]) -> String {
    let words = pieces.iter().map(|piece| match piece {
        Piece::Styled { text, styles, .. } if styles.iter().any(|it| is_shifted(it)) => {
            format!("^{text}^")
        }
        Piece::Plain(text) | Piece::Styled { text, .. } => text.clone(),
        Piece::Link { body, .. } | Piece::Reference { body, .. } => words(body),
        Piece::Mention { .. } => String::new(),
        _ => " ".to_owned(),
    });
    words.collect()
}

/// Whether a style sets digits apart from those beside them, as in 10².
fn is_shifted(style: &str) -> bool {
    matches!(style, "super" | "sub")
}

fn of_lines<'a>(lines: impl IntoIterator<Item = &'a Line>, text: String) -> Printed {
    let mut printed = Printed {
        text,
        ..Printed::default()
    };
    for run in lines.into_iter().flat_map(Line::runs) {
        if run.style.computed {
            printed.computed.extend([&run.text, " "]);
        } else if !run.span.is_empty() {
            printed.places.push(run.span);
        }
    }
    printed
}

impl Formatter<'_> {
    fn enter(&mut self, mut printed: Printed) {
        if !printed.label.is_empty() || printed.text.contains(|c: char| c.is_ascii_digit()) {
            // A long number may have been given places to break.
            printed.text.retain(|c| c != '\u{200b}');
            self.printed.push(printed);
        }
    }

    pub(super) fn enter_line(&mut self, line: &Line, text: &Text) {
        self.enter(of_lines([line], words(text)));
    }

    pub(super) fn enter_code(&mut self, code: &Run, text: &str) {
        self.enter(Printed::at(code.span, text));
    }

    /// Enters a label together with its item's first words, which it must stand before.
    pub(super) fn enter_item(&mut self, item: &ListItem, label: &str, blocks: &Blocks) {
        let Some(written) = &item.label else { return };
        if matches!(written.origin, LabelOrigin::Counted | LabelOrigin::Repeated) {
            return;
        }
        let first_line = item.0.first().and_then(Block::as_paragraph);
        let first_words = match blocks.first().map(|node| &node.content) {
            Some(Node::Paragraph { text }) if first_line.is_some() => words(text),
            _ => String::new(),
        };
        let mut printed = of_lines(first_line, format!("{label} {first_words}"));
        printed.places.insert(0, written.span);
        label.clone_into(&mut printed.label);
        self.enter(printed);
    }

    /// Enters each row as a whole, so that no cell can take its neighbour's number. Merged cells
    /// gather text from several rows, and have been entered one by one.
    pub(super) fn enter_rows(&mut self, table: &Table, rows: &[Vec<Text>]) {
        for ((cells, merges), row) in table.all_rows().zip(table.merge_map()).zip(rows) {
            if merges.iter().all(Option::is_none) {
                self.enter(of_lines(cells, row.iter().map(|it| words(it)).join(" ")));
            }
        }
    }

    /// Enters a part of a stat block, whose numbers must have the source's order even where they
    /// come from several lines.
    pub(super) fn enter_stats(&mut self, lines: &[Line], part: &StatBlockPart) {
        let text = match part {
            StatBlockPart::Description { text, .. } | StatBlockPart::Line { text } => words(text),
            StatBlockPart::Scores { scores, .. } => {
                scores.iter().flatten().map(|it| words(it)).join(" ")
            }
            StatBlockPart::Tiles { stats, .. } => stats.as_flattened().join(" "),
            StatBlockPart::Prose { .. } => return,
        };
        let mut printed = of_lines(lines, text);
        printed.places.sort_by_key(|span| (span.file, span.start));
        self.enter(printed);
    }
}
