//! Finds whole rules among an item's prose: in a sentence of their own, a quote, a bullet or a
//! table.

use super::declared_names::DeclaredNames;
use super::item_rules::Rules;
use super::lead_in::{self, lead, opens_a_branch};
use super::whole_rule::whole_rule;
use crate::base::writing;
use crate::text::{Block, Inline, Line, ListItem, Prose, Style, Table};

/// Whether an item can have the rules that were found. Any others stay prose, for the audit.
pub(super) type Allows = fn(&Rules) -> bool;

/// Moves each whole rule that the item `allows` out of `prose` and into `rules`.
pub(super) fn take_rules(
    prose: &mut Prose,
    known: &DeclaredNames,
    allows: Allows,
    rules: &mut Rules,
) {
    let mut finder = RuleFinder {
        known,
        allows,
        rules,
    };
    finder.take_from_prose(prose);
}

struct RuleFinder<'a> {
    known: &'a DeclaredNames,
    allows: Allows,
    rules: &'a mut Rules,
}

impl RuleFinder<'_> {
    /// Takes the rules out of `prose`, and returns whether any of it is left.
    fn take_from_prose(&mut self, prose: &mut Prose) -> bool {
        let mut blocks = std::mem::take(&mut prose.0).into_iter().peekable();
        while let Some(mut block) = blocks.next() {
            if let Block::Paragraph(line) = &block
                && let Some(Block::List { items, .. }) = blocks.peek()
            {
                if self.take_list(line, items) {
                    blocks.next();
                    continue;
                }
                if opens_a_branch(&line.plain()) {
                    prose.0.extend([block].into_iter().chain(blocks.next()));
                    continue;
                }
            }
            let is_kept = match &mut block {
                Block::Paragraph(line) => self.take_from_paragraph(line),
                Block::List { items, .. } => {
                    items.retain_mut(|item| item.is_empty() || self.take_from_prose(item));
                    !items.is_empty()
                }
                Block::Quote(body) => self.take_from_prose(body),
                Block::Aside(aside)
                    if !aside.is_read_aloud() && !opens_a_branch(&aside.title.plain()) =>
                {
                    aside.body.is_empty()
                        || self.take_from_prose(&mut aside.body)
                        || !aside.title.is_empty()
                }
                Block::Table(table) if let Some(rest) = self.take_from_table(table) => {
                    prose.append(rest);
                    false
                }
                _ => true,
            };
            prose.0.extend(is_kept.then_some(block));
        }
        !prose.is_empty()
    }

    /// Takes a line that is a rule, and returns whether it did. One that repeats what the item does
    /// already stays prose, so that it does not count twice.
    fn take_line(&mut self, line: &Line) -> bool {
        let Some(found) = whole_rule(line, self.known) else {
            return false;
        };
        let is_struck_out = line.runs().any(|run| run.style.strike);
        let is_taken = (self.allows)(&found) && !is_struck_out && !self.rules.overlaps(&found);
        if is_taken {
            self.rules.merge(found);
        }
        is_taken
    }

    /// Takes a lead-in whose tests or costs follow it as bullets, and returns whether it did.
    fn take_list(&mut self, opening: &Line, items: &[ListItem]) -> bool {
        let mut joined = opening.clone();
        for (index, item) in items.iter().enumerate() {
            let Some(line) = item.as_line() else {
                return false;
            };
            joined.append(Line::new(if index == 0 { " " } else { "; " }, line.span()));
            joined.append(line.clone());
        }
        lead(&opening.plain()).is_some() && self.take_line(&joined)
    }

    /// Takes the sentences that are rules, and returns whether any of the paragraph is left.
    fn take_from_paragraph(&mut self, paragraph: &mut Line) -> bool {
        if self.take_line(paragraph) {
            return false;
        }
        let text = paragraph.plain();
        let (mut kept, mut at, mut is_in_branch) = (Line::default(), 0, false);
        let is_text = |inline: &Inline| matches!(inline, Inline::Text(_) | Inline::Break);
        for line in text.split_inclusive('\n') {
            let is_alone = writing::sentences(line).count() == 1;
            for sentence in writing::sentences(line) {
                let part = paragraph.slice(at..at + sentence.len());
                at += sentence.len();
                // Among other sentences, only one with a label or a condition is a rule.
                let stands_out = is_alone
                    || lead(sentence).is_some_and(|(lead, _)| lead.is_condition())
                    || lead_in::label(sentence).is_some();
                let may_be_rule = stands_out && !is_in_branch && part.0.iter().all(is_text);
                if !(may_be_rule && self.take_line(&part.clone().tidy())) {
                    is_in_branch |= opens_a_branch(sentence);
                    kept.append(part);
                }
            }
        }
        if kept.plain().len() < text.len() {
            *paragraph = kept.tidy();
        }
        !paragraph.is_empty()
    }

    /// Takes the rules from a table of labels and values. If it held any, returns the rest of it
    /// as paragraphs.
    fn take_from_table(&mut self, table: &Table) -> Option<Prose> {
        let lines: Vec<(bool, Line)> = labels_and_values(table)
            .into_iter()
            .filter(|(_, value)| value.words().contains(char::is_alphanumeric))
            .map(|(label, value)| (is_lead_in(label), labelled_line(label, value)))
            .collect();
        let count = lines.len();
        // Under "If | Then", each cell depends on the other.
        if count > 1 && lines.iter().any(|(_, line)| opens_a_branch(&line.plain())) {
            return None;
        }
        let rest: Vec<Block> = lines
            .into_iter()
            .filter(|(has_lead_in, line)| !(*has_lead_in && self.take_line(line)))
            .map(|(_, line)| Block::Paragraph(line))
            .collect();
        (rest.len() < count).then_some(Prose(rest))
    }
}

fn is_lead_in(cell: &Line) -> bool {
    let words = cell.words();
    lead(&words).is_some_and(|(_, length)| length == words.len())
}

/// The pairs in a table that has one row under its labels, or a column of labels beside values.
fn labels_and_values(table: &Table) -> Vec<(&Line, &Line)> {
    let header = &table.header;
    let starts_with_label = |row: &[Line]| row.first().is_some_and(is_lead_in);
    match table.rows.as_slice() {
        [row] if header.iter().any(is_lead_in) && !starts_with_label(row) => {
            header.iter().zip(row).collect()
        }
        rows if table.align.len() == 2 => {
            let is_header_a_pair = starts_with_label(header) && !header.iter().all(is_lead_in);
            let rows = is_header_a_pair.then_some(header).into_iter().chain(rows);
            rows.filter_map(|row| row.first().zip(row.get(1))).collect()
        }
        _ => Vec::new(),
    }
}

/// Writes "**Label:** value".
fn labelled_line(label: &Line, value: &Line) -> Line {
    let bold = Style {
        bold: true,
        ..Style::default()
    };
    let words = format!("{}:", label.words().trim_end_matches(':'));
    let mut line = Line::default();
    line.push_text(&words, &bold, label.span());
    line.append(Line::new(" ", label.span()));
    line.append(value.clone());
    line
}
