//! Rich text as the nodes that `parts/rich.typ` sets. Text is only ever data, never markup.

use std::sync::Arc;

use serde::Serialize;

use super::tables::{self, Grid};
use super::typography::{Quoter, breakable};
use super::{Language, PageSize};
use crate::check::{Anchors, Target};
use crate::diagnostic::Code;
use crate::draft::{self, Art, Name, Theme};
use crate::pictures::{Gallery, Room};
use crate::text::{Block, Inline, Line, Picture, Prose, Run};

/// Boxes and lists inside one another. Deeper ones are flattened, as no column has room for them.
const DEEPEST: usize = 6;

pub(crate) type Text = Vec<Piece>;
pub(crate) type Blocks = Vec<Node>;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(crate) enum Piece {
    Plain(String),
    Marked(Mark),
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Mark {
    Styled {
        text: String,
        styles: Vec<&'static str>,
    },
    /// `address` is what to print of the URL, unless the text already shows it.
    Link {
        body: Text,
        url: String,
        address: Option<String>,
    },
    Reference {
        body: Text,
        id: String,
    },
    Break,
    Tick {
        done: bool,
    },
    Note {
        blocks: Blocks,
    },
    Picture(Image),
}

/// Without a `path` it is a placeholder.
#[derive(Clone, Serialize)]
pub(crate) struct Image {
    pub path: Option<String>,
    alt: String,
    caption: String,
    width: f64,
    height: f64,
}

#[derive(Clone, Serialize)]
pub(crate) struct Row {
    pub term: String,
    pub blocks: Blocks,
    pub example: bool,
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Node {
    Paragraph {
        text: Text,
    },
    /// A heading inside an item or a box, which is not part of the outline.
    Subheading {
        text: Text,
        id: String,
    },
    Heading {
        title: String,
        level: u8,
        id: String,
    },
    List {
        start: Option<usize>,
        items: Vec<Blocks>,
        checklist: bool,
    },
    Rows {
        rows: Vec<Row>,
    },
    Quote {
        blocks: Blocks,
    },
    ReadAloud {
        blocks: Blocks,
    },
    Aside {
        kind: String,
        title: Text,
        blocks: Blocks,
    },
    Code {
        text: String,
    },
    Table(Grid),
    Picture(Image),
    Anchor {
        id: String,
    },
    Rule,
    PageBreak,
    /// Blocks that need the page's whole width. `floats` if they are short enough to be kept whole.
    Wide {
        blocks: Blocks,
        floats: bool,
    },
    Location(Box<super::game::Location>),
    Character(Box<super::booklet::Character>),
}

/// The room that text is set in.
#[derive(Clone, Copy)]
pub(crate) struct Measure {
    /// The widths of a column and of the page's text, and the text's height, in millimetres.
    pub column: f64,
    pub page: f64,
    pub height: f64,
    /// The width of an average character in a table.
    pub character: f64,
}

impl Measure {
    /// The same margins as `parts/page.typ` has.
    pub(crate) fn of_page(size: PageSize, theme: Theme) -> Self {
        let is_large = theme == Theme::LargePrint;
        let (page, height) = if size.width > 170.0 {
            (size.width - 36.0, size.height - 46.0)
        } else {
            (size.width - 30.0, size.height - 41.0)
        };
        let column = if size.width > 170.0 && !is_large { (page - 8.0) / 2.0 } else { page };
        Self { column, page, height, character: if is_large { 2.75 } else { 1.58 } }
    }

    pub(crate) fn of_card(size: PageSize, theme: Theme) -> Self {
        let width = size.width - 11.0;
        Self { column: width, page: width, height: size.height / 2.4, ..Self::of_page(size, theme) }
    }
}

/// Turns one document's text into nodes, and gathers the pictures that it uses.
pub(crate) struct Setter<'a, 'g> {
    gallery: &'a mut Gallery<'g>,
    lang: &'a Language,
    pub measure: Measure,
    /// Only the booklet has pages for inner links to lead to.
    pub anchors: Option<Anchors>,
    needs_alt: bool,
    pub pictures: Vec<(String, Arc<[u8]>)>,
    pub(super) depth: usize,
    pub(super) longest_word: usize,
}

impl<'a, 'g> Setter<'a, 'g> {
    pub(crate) fn new(gallery: &'a mut Gallery<'g>, lang: &'a Language, measure: Measure) -> Self {
        let longest_word = ((measure.column / measure.character / 2.0) as usize).clamp(10, 26);
        Self { gallery, lang, measure, anchors: None, needs_alt: false, pictures: Vec::new(), depth: 0, longest_word }
    }

    /// Whether pictures that have no alternative text are reported.
    pub(crate) fn needing_alt(&mut self, needs_alt: bool) -> &mut Self {
        self.needs_alt = needs_alt;
        self
    }

    pub(super) fn report(&mut self) -> &mut crate::diagnostic::Report {
        self.gallery.report
    }

    pub(crate) fn plain(&self, text: &str) -> String {
        breakable(&Quoter::new(&self.lang.code).curl(text), self.longest_word.min(20))
    }

    pub(super) fn name(&self, name: &Name) -> String {
        self.plain(&name.text)
    }

    pub(super) fn all(&self, texts: impl IntoIterator<Item = String>) -> Vec<String> {
        texts.into_iter().map(|text| self.plain(&text)).collect()
    }

    pub(super) fn art(&mut self, art: &Art, room: Room) -> Image {
        self.image(
            &Picture {
                path: art.file.text.clone(),
                alt: art.alt.text.clone(),
                caption: String::new(),
                span: art.file.span,
            },
            room,
        )
    }

    fn image(&mut self, picture: &Picture, room: Room) -> Image {
        let prepared = self.gallery.get(picture, room);
        if self.needs_alt && prepared.is_some() && picture.alt.is_empty() {
            let help = "describe it for screen readers: ![what it shows](file), or `alt:` in YAML";
            self.report().add(
                Code::MissingAlt,
                picture.span,
                format!("the picture “{}” has no alt text", picture.path),
                help,
            );
        }
        let path = prepared.as_ref().map(|prepared| {
            let known = self
                .pictures
                .iter()
                .find(|(_, bytes)| Arc::ptr_eq(bytes, &prepared.bytes))
                .map(|(path, _)| path.clone());
            known.unwrap_or_else(|| {
                self.pictures
                    .push_mut((
                        format!("/pictures/{}.{}", self.pictures.len(), prepared.extension),
                        prepared.bytes.clone(),
                    ))
                    .0
                    .clone()
            })
        });
        let (width, height) = prepared.map_or((room.width, 0.0), |prepared| (prepared.width, prepared.height));
        let caption = if picture.caption == picture.alt && path.is_none() { "" } else { &picture.caption };
        Image { path, alt: self.plain(&picture.alt), caption: self.plain(caption), width, height }
    }

    pub(crate) fn prose(&mut self, prose: &Prose) -> Blocks {
        let mut nodes = Vec::new();
        prose.0.iter().for_each(|block| self.block(block, &mut nodes));
        nodes
    }

    fn nested(&mut self, prose: &Prose) -> Blocks {
        self.depth += 1;
        let nodes = self.prose(prose);
        self.depth -= 1;
        nodes
    }

    pub(super) fn rows(&mut self, rows: &[draft::Row]) -> Vec<Row> {
        rows.iter()
            .map(|row| Row { term: self.name(&row.term), blocks: self.nested(&row.text), example: row.example })
            .collect()
    }

    fn block(&mut self, block: &Block, nodes: &mut Blocks) {
        let is_flat = self.depth >= DEEPEST;
        let id = || Anchors::id_of(&Anchors::name_of(block).unwrap_or_default());
        let node = match block {
            Block::Paragraph(line) => return self.paragraph(line, nodes),
            Block::List { items, .. } if is_flat => {
                return items.iter().for_each(|item| nodes.extend(self.prose(item)));
            }
            Block::Quote(body) if is_flat => return nodes.extend(self.prose(body)),
            Block::Aside(aside) if is_flat => {
                self.paragraph(&aside.title, nodes);
                return nodes.extend(self.prose(&aside.body));
            }
            Block::Heading(_, line) => Node::Subheading { text: self.line(line), id: id() },
            Block::List { start, items } => Node::List {
                start: *start,
                items: items.iter().map(|item| self.nested(item)).collect(),
                checklist: false,
            },
            Block::Quote(body) => Node::Quote { blocks: self.nested(body) },
            Block::Aside(aside) if aside.is_read_aloud() => {
                let title = Some(&aside.title)
                    .filter(|title| !title.is_empty())
                    .map(|title| Node::Subheading { text: self.line(title), id: id() });
                Node::ReadAloud { blocks: title.into_iter().chain(self.nested(&aside.body)).collect() }
            }
            Block::Aside(aside) => Node::Aside {
                kind: aside.kind.clone(),
                title: self.line(&aside.title),
                blocks: self.nested(&aside.body),
            },
            Block::Code(code) => Node::Code { text: breakable(&code.text.replace('\t', "    "), self.longest_word) },
            Block::Table(table) => Node::Table(tables::grid(table, self)),
            Block::Anchor(_) => Node::Anchor { id: id() },
            Block::Rule => Node::Rule,
            Block::PageBreak => Node::PageBreak,
        };
        nodes.push(node);
    }

    /// Pictures stand between paragraphs, not in them.
    fn paragraph(&mut self, line: &Line, nodes: &mut Blocks) {
        for part in line.0.split_inclusive(|inline| matches!(inline, Inline::Picture(_))) {
            let (picture, text) = match part.split_last() {
                Some((Inline::Picture(picture), text)) => (Some(picture), text),
                _ => (None, part),
            };
            let text = Line(text.to_vec()).tidy();
            if !text.is_empty() {
                nodes.push(Node::Paragraph { text: self.line(&text) });
            }
            let room = Room {
                width: self.measure.column - 7.0 * self.depth as f64,
                height: 0.7 * self.measure.height,
                fill: false,
            };
            nodes.extend(
                picture.map(|picture| Node::Picture(self.image(picture, Room { width: room.width.max(10.0), ..room }))),
            );
        }
    }

    pub(super) fn line(&mut self, line: &Line) -> Text {
        let mut quoter = Quoter::new(&self.lang.code);
        let mut text = Vec::new();
        let link = |inline: &Inline| if let Inline::Text(run) = inline { run.style.link.clone() } else { None };
        for group in line.0.chunk_by(|a, b| link(a) == link(b)) {
            let mut body = Vec::new();
            for inline in group {
                match inline {
                    Inline::Text(run) => self.run(run, &mut quoter, &mut body),
                    Inline::Break => {
                        quoter.curl(" ");
                        body.push(Piece::Marked(Mark::Break));
                    }
                    Inline::Footnote(note) => body.push(Piece::Marked(Mark::Note { blocks: self.nested(note) })),
                    Inline::Picture(picture) => body.push(Piece::Marked(Mark::Picture(
                        self.image(picture, Room { width: 22.0, height: 22.0, fill: false }),
                    ))),
                }
            }
            let url = link(&group[0]).unwrap_or_default();
            match Anchors::target(self.anchors.as_ref(), &url) {
                Target::Inner(id) => text.push(Piece::Marked(Mark::Reference { body, id: id.to_owned() })),
                Target::Outer if url.len() < 2000 => {
                    let address = url
                        .trim_start_matches("https://")
                        .trim_start_matches("http://")
                        .trim_start_matches("mailto:")
                        .trim_end_matches('/');
                    let is_shown = Line(group.to_vec()).plain().to_lowercase().contains(&address.to_lowercase());
                    text.push(Piece::Marked(Mark::Link {
                        body,
                        address: (!is_shown).then(|| breakable(address, self.longest_word)),
                        url,
                    }));
                }
                _ => text.extend(body),
            }
        }
        text
    }

    fn run(&self, Run { text, style, .. }: &Run, quoter: &mut Quoter, pieces: &mut Text) {
        let flags = [
            (style.bold, "bold"),
            (style.italic, "italic"),
            (style.strike, "strike"),
            (style.code, "code"),
            (style.mark, "mark"),
            (style.superscript, "super"),
            (style.subscript, "sub"),
        ];
        let styles: Vec<_> = flags.into_iter().filter_map(|(on, name)| on.then_some(name)).collect();
        let mut push = |part: &str, pieces: &mut Text| {
            let curled = quoter.curl(part);
            let text = breakable(if style.code { part } else { &curled }, self.longest_word);
            match styles.is_empty() {
                _ if text.is_empty() => {}
                true => pieces.push(Piece::Plain(text)),
                false => pieces.push(Piece::Marked(Mark::Styled { text, styles: styles.clone() })),
            }
        };
        // In "Which? [ ] this [ ] that", each box belongs to the word after it.
        let boxes_lead = text.split_once("[ ]").is_some_and(|(before, _)| before.trim_end().ends_with(['?', ':']));
        let text = if boxes_lead { &text.replace("[ ] ", "[ ]\u{a0}") } else { text };
        let mut from = 0;
        for (at, _) in text.match_indices('[').filter(|_| !style.code) {
            if let Some(tick @ ("[ ]" | "[x]" | "[X]")) = text.get(at..at + 3) {
                push(&text[from..at], pieces);
                pieces.push(Piece::Marked(Mark::Tick { done: tick != "[ ]" }));
                from = at + 3;
            }
        }
        push(&text[from..], pieces);
    }
}
