//! Paragraphs that are set apart by a style, a tint, a border or a box, and what that makes them.

use super::styles::Format;
use crate::base::writing;
use crate::read::notes;
use crate::read::outline::{box_labelled, box_quotes};
use crate::text::contrast::Rgb;
use crate::text::{Aside, Block, Line, Prose};
use crate::vocabulary::{WordSet, word_set};

const SIDEBAR: &str = "box";

/// Paragraphs that touch are one box if they are set apart in the same way.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BoxKind {
    /// A sidebar's style, a frame or a text box.
    Sidebar,
    /// A style whose name says that it is read aloud.
    ReadAloud,
    /// A quote's style, with its tint.
    Quote(Option<Rgb>),
    /// A tint, a border or a table of one cell.
    Panel(Option<Rgb>),
    Indent,
}

pub(super) fn box_kind(
    format: &Format,
    tint: Option<Rgb>,
    line: &Line,
    is_item: bool,
) -> Option<BoxKind> {
    let says = |name: &str, set: &WordSet| {
        set.contains(name) || writing::words(name).any(|word| set.contains(word))
    };
    let own_name = format.names().next().unwrap_or_default();
    let is_read_aloud = |name| says(name, word_set!("styles.read-aloud"));
    let is_quote = |name| says(name, word_set!("styles.quote"));
    let is_framed = format.setting(&["framePr"]).is_some() && !line.words().is_empty();
    let is_sidebar = says(own_name, word_set!("styles.sidebar"));
    if (is_sidebar || is_framed) && !is_read_aloud(own_name) && !is_quote(own_name) {
        Some(BoxKind::Sidebar)
    } else if format.names().any(is_read_aloud) {
        Some(BoxKind::ReadAloud)
    } else if format.names().any(is_quote) {
        Some(BoxKind::Quote(tint))
    } else if tint.is_some() || format.is_bordered() {
        Some(BoxKind::Panel(tint))
    } else {
        let is_set_off = format.is_indented(["right", "end"]) || line.is_all(|style| style.italic);
        (format.is_indented(["left", "start"]) && is_set_off && !is_item).then_some(BoxKind::Indent)
    }
}

/// A box inside a table of one cell makes one box, and not two. Returns the content, with the kind
/// of an inner box that filled the cell.
pub(super) fn unboxed(body: Vec<Block>) -> (Vec<Block>, Option<BoxKind>) {
    let kind = match body.as_slice() {
        [Block::Aside(aside)] if aside.is_read_aloud() => Some(BoxKind::Quote(None)),
        _ => None,
    };
    let blocks = body.into_iter().flat_map(|block| match block {
        Block::Aside(aside) if aside.kind == Aside::PANEL => aside.body.0,
        other => vec![other],
    });
    (
        crate::read::outline::unboxed(Prose(blocks.collect())).0,
        kind,
    )
}

/// The line of a heading, or of a bold paragraph that may stand for one.
fn title_of(block: &Block) -> Option<&Line> {
    match block {
        Block::Heading(_, line) => Some(line),
        Block::Paragraph(line) => line.is_all(|style| style.bold).then_some(line),
        _ => None,
    }
}

fn names_a_handout(block: &Block) -> bool {
    title_of(block).is_some_and(|line| notes::handout_label(&line.words()).is_some())
}

/// Whether Markdown would read a quote of this text aloud, for its italics or for a label in it or
/// before it.
fn shows_it_is_spoken(body: &Prose, previous: Option<&Block>) -> bool {
    let mut quote = [Block::Quote(body.clone())];
    box_quotes(&mut quote);
    let is_announced = |label: &Block| {
        box_labelled(vec![label.clone(), Block::Quote(Prose::default())]).len() == 1
    };
    matches!(quote, [Block::Aside(_)])
        || previous
            .filter(|block| block.as_paragraph().is_some())
            .is_some_and(is_announced)
}

fn aside(kind: &str, body: Prose) -> Block {
    Block::Aside(Aside {
        kind: kind.to_owned(),
        title: Line::default(),
        body,
    })
}

/// The blocks of a document, a cell or a box, as they are gathered.
#[derive(Default)]
pub(super) struct Boxer {
    pub blocks: Vec<Block>,
    /// The level of the heading that gathers handouts, if one is open.
    group_level: Option<u8>,
    handout: Handout,
}

/// How far the text under a handout's title has come.
#[derive(Clone, Copy, Default, PartialEq)]
enum Handout {
    #[default]
    None,
    Awaited,
    /// Boxes of this kind go on with it, and one of another kind may be the GM's.
    In(BoxKind),
}

impl Boxer {
    pub(super) fn add_plain(&mut self, blocks: Vec<Block>) {
        for block in blocks {
            self.follow(&block);
            self.blocks.push(block);
        }
    }

    /// A text box alone in its paragraph may be a handout. One beside text is a margin note.
    pub(super) fn add_lone_text_box(&mut self, text_box: Block) {
        let is_handout = std::mem::take(&mut self.handout) == Handout::Awaited;
        self.blocks.push(match text_box {
            Block::Aside(aside) if is_handout => Block::Quote(aside.body),
            other => other,
        });
    }

    fn follow(&mut self, block: &Block) {
        let level = block.as_heading().map(|(level, _)| level);
        if let Some(title) = title_of(block) {
            self.group_level
                .take_if(|open| level.is_some_and(|level| level <= *open));
            if notes::heads_handouts(&title.words()) {
                self.group_level.get_or_insert(level.unwrap_or(u8::MAX));
            }
            if self.group_level.is_some() || names_a_handout(block) {
                self.handout = Handout::Awaited;
            } else if level.is_some() {
                self.handout = Handout::None;
            }
        } else {
            let is_wordless = |line: &Line| line.words().is_empty();
            if matches!(block, Block::Table(_)) || block.as_paragraph().is_some_and(is_wordless) {
                self.handout = Handout::None;
            }
        }
    }

    pub(super) fn add_box(&mut self, kind: BoxKind, body: Vec<Block>) {
        let Some(first) = body.iter().find(|block| !matches!(block, Block::Anchor(_))) else {
            return;
        };
        let (opens_with_name, has_label) = (title_of(first).is_some(), names_a_handout(first));
        let body = Prose(body);
        // A stat block's name may stand above its box.
        if notes::holds_stats(&body.0) {
            return match opens_with_name {
                true => self.blocks.push(Block::Quote(body)),
                false => self.blocks.extend(body.0),
            };
        }
        let ends_handout = matches!(self.handout, Handout::In(open) if open != kind);
        let is_handout =
            has_label || self.handout == Handout::Awaited || self.handout == Handout::In(kind);
        self.handout = if is_handout {
            Handout::In(kind)
        } else {
            Handout::None
        };
        let block = match kind {
            BoxKind::ReadAloud => Aside::read_aloud(body),
            // A quote would go on with the handout before it.
            BoxKind::Indent if ends_handout && !has_label => aside(Aside::PANEL, body),
            BoxKind::Indent => Block::Quote(body),
            BoxKind::Sidebar if !shows_it_is_spoken(&body, None) => aside(SIDEBAR, body),
            BoxKind::Sidebar => spoken(body),
            _ if is_handout => Block::Quote(body),
            BoxKind::Quote(_) if !shows_it_is_spoken(&body, self.blocks.last()) => {
                Aside::read_aloud(body)
            }
            BoxKind::Panel(_) if !shows_it_is_spoken(&body, self.blocks.last()) => {
                aside(Aside::PANEL, body)
            }
            _ => spoken(body),
        };
        self.blocks.push(block);
    }
}

/// A quote, as a box to read aloud if its italics or its own label say so.
fn spoken(body: Prose) -> Block {
    let mut quote = [Block::Quote(body)];
    box_quotes(&mut quote);
    let [block] = quote;
    block
}

/// The box that a text box makes.
pub(super) fn sidebar(body: Vec<Block>) -> Vec<Block> {
    let mut boxer = Boxer::default();
    boxer.add_box(BoxKind::Sidebar, body);
    boxer.blocks
}
