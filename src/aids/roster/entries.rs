//! Text that has the shape of a person's entry: a name, and then something about it.

use super::sketch::Sketch;
use crate::aids::parts::Part;
use crate::base::pattern;
use crate::base::source::Span;
use crate::format::Name;
use crate::text::{Block, Line, Table};

pub(super) struct Entry {
    pub name: Name,
    /// All that follows the name on its line, with the punctuation between them.
    pub after_name: String,
    pub first_line: Span,
    pub sketch: Sketch,
}

/// Where a name in plain type ends: at a comma, a colon, a dash or a bracket.
fn end_of_name(text: &str) -> Option<usize> {
    let found = pattern!(r"[,:]| ?[–—(]| - ").find(text)?;
    Some(found.start())
}

impl Entry {
    /// Reads a heading such as "Edda Crane, harbourmaster", and the text under it.
    pub(super) fn of_part(part: &Part, subparts: &[&Part]) -> Option<Self> {
        let title = &part.title;
        let line = Line::new(title.text.replace("||", ""), title.span);
        let end = end_of_name(&line.plain()).unwrap_or(usize::MAX);
        let mut entry = Self::split(&line, end)?;
        entry.name.span = title.span;
        let passages = part.passages();
        let first = passages.first().and_then(|it| it.block.as_paragraph());
        if let Some(first) = first.filter(|line| line.plain().starts_with('(')) {
            entry.after_name += &format!(" {}", first.plain());
        }
        entry.sketch.add_parts(part, subparts);
        Some(entry)
    }

    /// A name in plain type counts only where a heading promises people.
    fn of_line(line: &Line, may_be_plain: bool) -> Option<Self> {
        let text = line.plain();
        let bold = text[..line.bold_opening()].trim_end_matches([' ', '.', ':', ',']);
        let end = match bold.len() {
            0 => end_of_name(&text).filter(|_| may_be_plain)?,
            length => end_of_name(bold).unwrap_or(length),
        };
        Self::split(line, end)
    }

    fn split(line: &Line, end_of_name: usize) -> Option<Self> {
        let name = Name::of(&line.slice(0..end_of_name));
        if !name.text.starts_with(char::is_uppercase) {
            return None;
        }
        let rest = line.after(end_of_name);
        let after_name = rest.plain();
        let words = after_name.trim_start_matches([' ', ',', ':', '.', '-', '–', '—']);
        let mut sketch = Sketch::default();
        sketch.add_line(&rest.after(after_name.len() - words.len()));
        Some(Self {
            name,
            after_name,
            first_line: line.span(),
            sketch,
        })
    }
}

/// `is_listed` if the block stands under a heading for people.
pub(super) fn in_block(block: &Block, is_listed: bool) -> Vec<Entry> {
    match block {
        Block::Paragraph(line) => Vec::from_iter(Entry::of_line(line, false)),
        Block::List { items } => {
            let entries = items.iter().filter_map(|item| {
                let mut entry = Entry::of_line(item.0.first()?.as_paragraph()?, is_listed)?;
                let more = item.lines().into_iter().skip(1);
                more.for_each(|line| entry.sketch.add_line(line));
                Some(entry)
            });
            entries.collect()
        }
        Block::Table(table) if is_listed => in_table(table),
        _ => Vec::new(),
    }
}

/// Each row is someone, named in its first cell. A table that is rolled on has numbers there.
fn in_table(table: &Table) -> Vec<Entry> {
    let entries = table.rows.iter().filter_map(|row| {
        let first = row.first()?;
        let mut entry = Entry::split(first, end_of_name(&first.plain()).unwrap_or(usize::MAX))?;
        for (column, cell) in row.iter().enumerate().skip(1) {
            let heading = table.header.get(column).map(Line::words);
            entry
                .sketch
                .add_labelled(&heading.unwrap_or_default(), cell);
        }
        Some(entry)
    });
    entries.collect()
}
