//! Formats paragraphs, lists, boxes and tables.

use super::Formatter;
use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::format;
use crate::model::anchor_of;
use crate::text::{Aside, Block, Inline, Line, ListItem, Prose, Table, list};
use crate::view::columns::{self, Columns};
use crate::view::extent::HasExtent;
use crate::view::nodes::{Blocks, Node, Piece, Row, TableNode, Text};
use crate::view::typography::breakable;
use crate::view::{picture_size, records};

/// The most boxes and lists that may stand inside one another. Deeper ones are flattened, since no
/// column has room for them.
const DEEPEST: usize = 6;

/// The id of every title of a table. No link leads to one.
const TABLE_TITLE: &str = "table-title";

/// The types of callout and the HTML classes that say only that something is a box.
const PLAIN_BOXES: [&str; 10] = [
    Aside::PANEL,
    "box",
    "frame",
    "aside",
    "sidebar",
    "callout",
    "card",
    "details",
    "monster",
    "statblock",
];

/// Whether a line that stands just before a table is its title.
fn is_table_title(line: &Line) -> bool {
    let words = line.plain();
    let is_marked = line.is_all(|style| style.bold)
        || pattern!(r"^{tables.title-label}(?: [0-9A-Z][0-9.-]*)? ?[:.–—]").is_match(&words);
    let has_picture_or_note = words.contains('\u{fffc}');
    is_marked && words.chars().count() <= 100 && !has_picture_or_note
}

impl Formatter<'_> {
    pub(crate) fn prose(&mut self, prose: &Prose) -> Blocks {
        self.blocks(&prose.0)
    }

    /// Formats prose that stands in a box or an item.
    pub(crate) fn nested(&mut self, prose: &Prose) -> Blocks {
        self.inside(|formatter| formatter.prose(prose))
    }

    pub(crate) fn rows(&mut self, rows: &[format::Row]) -> Vec<Row> {
        rows.iter()
            .map(|row| {
                let mut blocks = self.nested(&row.text);
                if let Some(Node::Paragraph { text }) = blocks.first_mut().map(|it| &mut it.content)
                {
                    let in_term = self.index_terms.find(&row.term.text).into_iter();
                    text.extend(in_term.map(|(_, entry)| Piece::Mention { entry }));
                    self.additions.move_into(text, row.term.span);
                }
                Row {
                    term: self.name(&row.term),
                    blocks,
                    example: row.example,
                }
            })
            .collect()
    }

    pub(super) fn blocks(&mut self, blocks: &[Block]) -> Blocks {
        let mut nodes = Vec::new();
        let mut index = 0;
        while let Some(block) = blocks.get(index) {
            if let Some((node, taken)) = self.picture_beside_text(&blocks[index..]) {
                nodes.push(node.with_extent());
                index += taken;
                continue;
            }
            index += 1;
            match (block, blocks.get(index)) {
                (Block::Paragraph(line), Some(Block::Table(_)))
                    if !self.measure.is_card && is_table_title(line) =>
                {
                    nodes.push(self.subheading(line, TABLE_TITLE).with_extent());
                }
                _ => self.add_block(block, &mut nodes),
            }
        }
        nodes
    }

    fn add_block(&mut self, block: &Block, nodes: &mut Blocks) {
        let is_flat = self.depth >= DEEPEST;
        let node = match block {
            Block::Paragraph(line) => return self.add_paragraph(line, nodes),
            Block::List { items, .. } if is_flat => {
                let texts = items.iter().map(|item| item.clone().spelt_out());
                return texts.for_each(|text| nodes.extend(self.prose(&text)));
            }
            Block::Quote(body) if is_flat => return nodes.extend(self.prose(body)),
            Block::Aside(aside) if is_flat => {
                self.add_paragraph(&aside.title, nodes);
                return nodes.extend(self.prose(&aside.body));
            }
            // Statistics stand outside a stat block only where their box was flattened.
            Block::Stats(stats) => {
                return stats
                    .lines()
                    .for_each(|line| self.add_paragraph(line, nodes));
            }
            Block::Heading(_, line) => self.subheading(line, &anchor_of(block)),
            Block::List { items } => self.list(items),
            Block::Quote(body) => Node::Quote {
                blocks: self.nested(body),
            },
            Block::Aside(aside) if aside.is_read_aloud() => {
                let title = (!aside.title.is_empty()).then(|| {
                    self.subheading(&aside.title, &anchor_of(block))
                        .with_extent()
                });
                Node::ReadAloud {
                    blocks: title.into_iter().chain(self.nested(&aside.body)).collect(),
                }
            }
            Block::Aside(aside) if aside.kind == Aside::SIDE_BY_SIDE => {
                self.add_paragraph(&aside.title, nodes);
                match self.side_by_side(&aside.body.0) {
                    Some(node) => node,
                    None => return nodes.extend(self.prose(&aside.body)),
                }
            }
            Block::Aside(aside) => self.aside(aside),
            Block::Code(code) => {
                let text = breakable(&code.text.replace('\t', "    "), self.longest_word);
                self.enter_code(code, &text);
                Node::Code { text }
            }
            Block::Table(table)
                if let Some(parts) = columns::parts(table, self.measure, self.depth) =>
            {
                if let Some(records) = records::of(table) {
                    return records.iter().for_each(|it| self.add_paragraph(it, nodes));
                }
                for part in &parts {
                    nodes.push(Node::Table(self.table(part)).with_extent());
                }
                return;
            }
            Block::Table(table) => Node::Table(self.table(table)),
            Block::Anchor(_) => Node::Anchor {
                id: self.id(&anchor_of(block)),
            },
            Block::Rule => Node::Rule,
            Block::PageBreak => {
                self.space.page_breaks += 1;
                Node::PageBreak
            }
            Block::ColumnBreak if self.breaks_columns => Node::ColumnBreak,
            Block::ColumnBreak => return,
        };
        nodes.push(node.with_extent());
    }

    fn list(&mut self, items: &[ListItem]) -> Node {
        let is_labelled = list::is_labelled(items);
        let labels = items.iter().filter(|_| is_labelled).map(|item| {
            let label = item.label.as_ref();
            label.map_or(String::new(), |label| label.text.clone())
        });
        let labels: Vec<String> = labels.collect();
        let bodies: Vec<Blocks> = items.iter().map(|item| self.nested(item)).collect();
        for ((item, label), body) in items.iter().zip(&labels).zip(&bodies) {
            self.enter_item(item, label, body);
        }
        let first = items.first().and_then(ListItem::number);
        Node::List {
            start: is_labelled.then_some(first.unwrap_or(1)),
            labels,
            items: bodies,
            checklist: false,
        }
    }

    fn subheading(&mut self, line: &Line, id: &str) -> Node {
        Node::Subheading {
            text: self.line(line),
            id: self.id(id),
        }
    }

    fn aside(&mut self, aside: &Aside) -> Node {
        let is_item = aside.kind == Aside::ITEM && self.measure.is_card;
        if matches!(&*aside.kind, Aside::CREATURE | Aside::PREGEN) || aside.has_stats() || is_item {
            let name = self.line(&aside.title);
            let block = self.inside(|it| it.stat_block(&aside.kind, name, &aside.body));
            return Node::StatBlock(block);
        }
        let title = self.line(&self.title_of(aside));
        let kind = match aside.kind.as_str() {
            Aside::FOLDED => "note",
            kind => kind,
        };
        Node::Aside {
            kind: kind.to_owned(),
            for_gm: aside.is_secret(),
            title,
            blocks: self.nested(&aside.body),
        }
    }

    /// A callout with no title shows its type, unless that only says that it is a box.
    fn title_of(&self, aside: &Aside) -> Line {
        let needs_no_title = PLAIN_BOXES.contains(&aside.kind.as_str())
            || matches!(aside.body.0.first(), Some(Block::Heading(..)))
            || aside.is_secret()
            || self.measure.is_card;
        if !aside.title.is_empty() || needs_no_title {
            return aside.title.clone();
        }
        Line::new(
            writing::capitalise(&aside.kind.replace('-', " ")),
            Span::default(),
        )
    }

    fn table(&mut self, table: &Table) -> TableNode {
        let columns = Columns::of(table, self.measure, self.depth);
        let mut rows = self.cells(table, &columns);
        self.enter_rows(table, &rows);
        let header = if table.header.is_empty() {
            Vec::new()
        } else {
            rows.remove(0)
        };
        TableNode {
            columns: columns.aligned(table),
            has_pictures: rows.extent().has_figures,
            header,
            rows,
            height: columns.height(table, self.measure),
            subheaders: table.header_rows().saturating_sub(1),
            merges: columns::merged(table),
            tallest: (!self.measure.is_card).then_some(columns.tallest),
            across: columns.across,
        }
    }

    /// Formats every row of a table, and lets each cell's words break to suit its width.
    fn cells(&mut self, table: &Table, columns: &Columns) -> Vec<Vec<Text>> {
        let usual_word = self.longest_word;
        // One short row is most often a row of scores, whose labels should not break.
        let is_row_of_scores = table.rows.len() == 1 && table.align.len() <= 6;
        let least_word = if is_row_of_scores { 5 } else { 2 };
        let mut rows = Vec::new();
        for (cells, merges) in table.all_rows().zip(table.merge_map()) {
            let mut row = Vec::new();
            for (column, (cell, merge)) in cells.iter().zip(merges).enumerate() {
                let spanned = merge.map_or(column..column + 1, |merge| merge.columns.clone());
                let fitting_word = columns.longest_word(spanned.clone());
                self.longest_word = fitting_word.max(least_word).min(usual_word);
                self.cell_width = Some(columns.inner(spanned) * self.measure.character);
                row.push(self.line(cell));
            }
            rows.push(row);
        }
        self.longest_word = usual_word;
        self.cell_width = None;
        rows
    }

    /// Splits the paragraph at each picture, which becomes a block of its own.
    fn add_paragraph(&mut self, line: &Line, nodes: &mut Blocks) {
        let is_picture = |inline: &Inline| matches!(inline, Inline::Picture(_));
        for part in line.0.split_inclusive(is_picture) {
            let (picture, text) = match part.split_last() {
                Some((Inline::Picture(picture), text)) => (Some(picture), text),
                _ => (None, part),
            };
            let text = Line(text.to_vec()).tidy();
            if !text.is_empty() {
                self.space.line_ends += 1;
                let text = self.line(&text);
                nodes.push(Node::Paragraph { text }.with_extent());
            }
            if let Some(picture) = picture {
                let room = picture_size::room(picture.size, self.measure, self.depth);
                let image = self.image(picture, room);
                let image = picture_size::placed(image, picture.size, self.measure, self.depth);
                self.space.picture_area += image.width * image.height;
                nodes.push(Node::Picture(image).with_extent());
            }
        }
    }
}
