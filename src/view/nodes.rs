//! Rich text as the nodes that `parts/rich.typ` sets. Text is only ever data, never markup.
//!
//! A new type of node needs a rule in that file, which fails on any type that it does not know, and
//! a row in `docs/reference/template-data.md`.

use std::ops::Not;

use serde::Serialize;

use super::extent::{Extent, HasExtent, WithExtent, extent_of};
use super::terms::Terms;

pub(crate) type Text = Vec<Piece>;
pub(crate) type Blocks = Vec<WithExtent<Node>>;

/// A stretch of a line.
#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Piece {
    Styled {
        text: String,
        styles: Vec<&'static str>,
        /// Players' copies leave it out.
        #[serde(skip_serializing_if = "Not::not")]
        for_gm: bool,
    },
    Link {
        body: Text,
        url: String,
        /// What to print of the URL, unless the body already shows it.
        address: Option<String>,
    },
    /// A link to another place in the booklet, which prints with that place's page.
    Reference {
        body: Text,
        id: String,
        /// A bracket closes right after it, so its page number needs no brackets of its own.
        #[serde(skip_serializing_if = "Not::not")]
        in_brackets: bool,
    },
    /// One of a game's glyphs, with what the author typed for it.
    Glyph {
        id: String,
        text: String,
    },
    Break,
    /// A term of the index stands here. It prints nothing.
    Mention {
        entry: usize,
    },
    Tick {
        done: bool,
    },
    /// A clock that the line tells of.
    Dial {
        size: i32,
        filled: i32,
    },
    /// A place whose page is looked up. It prints nothing.
    Anchor {
        id: String,
    },
    /// A footnote.
    Note {
        blocks: Blocks,
    },
    Picture(Image),
    #[serde(untagged)]
    Plain(String),
}

/// A block of text.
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
    List {
        /// The first number, or 1 in a list with letters. It is `None` for bullets.
        start: Option<usize>,
        /// The number or letter before each item, as it prints. It is empty for bullets.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        labels: Vec<String>,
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
        #[serde(skip_serializing_if = "Not::not")]
        for_gm: bool,
        title: Text,
        blocks: Blocks,
    },
    StatBlock(StatBlock),
    Roll(Roll),
    Code {
        text: String,
    },
    Table(TableNode),
    Picture(Image),
    Anchor {
        id: String,
    },
    Rule,
    PageBreak,
    ColumnBreak,
    /// Two runs of blocks next to each other.
    Beside {
        left: Blocks,
        right: Blocks,
        /// The share of the width that the left one takes.
        share: f64,
        /// They need the page's whole width.
        is_wide: bool,
    },
}

/// A picture, or a placeholder for one if it has no `path`.
#[derive(Clone, Serialize)]
pub(crate) struct Image {
    pub path: Option<String>,
    pub alt: String,
    pub caption: String,
    /// The size at which it fits a column.
    pub width: f64,
    pub height: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub across: Option<PictureAcross>,
}

/// How a picture is set where it has the page's whole width.
#[derive(Clone, Serialize)]
pub(crate) struct PictureAcross {
    pub width: f64,
    pub height: f64,
    pub leaves_column: bool,
    pub full_page: bool,
    pub turned: bool,
}

/// A term with its text.
#[derive(Clone, Serialize)]
pub(crate) struct Row {
    pub term: String,
    pub blocks: Blocks,
    pub example: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct StatBlock {
    /// One of `creature`, `hazard`, `item` and `pregen`.
    pub kind: String,
    /// It is empty where the name stands above the block already, as on a card.
    pub name: Text,
    pub game: Option<String>,
    /// The design that its game asks for.
    pub look: String,
    pub form: StatBlockForm,
    /// The anchor nodes that links to this block lead to.
    pub anchors: Blocks,
    pub parts: Vec<StatBlockPart>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StatBlockForm {
    Box,
    /// Its first part is a line that runs on from the name, as in old-school games.
    Line,
    /// It fills a card, and so needs no frame.
    Card,
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum StatBlockPart {
    /// What sort of creature it is.
    Description {
        text: Text,
        /// It is a sort and a level, such as "Hazard 3".
        is_rank: bool,
    },
    /// Statistics as running text, with their labels in bold.
    Line { text: Text },
    /// One row of scores, each a label and its value.
    Scores {
        scores: Vec<[Text; 2]>,
        /// The author wrote each value beside its label.
        paired: bool,
    },
    /// Labels and values that a card sets as tiles.
    Tiles {
        stats: Vec<[String; 2]>,
        numbers_first: Vec<bool>,
    },
    /// Traits, actions and any other text.
    Prose { blocks: Blocks },
}

#[derive(Clone, Serialize)]
pub(crate) struct Roll {
    pub name: String,
    /// A remark such as "odds at +2". It says what the odds rest on, and may be empty.
    pub note: String,
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Outcome {
    pub name: String,
    pub range: String,
    /// The chance from 0 to 1, which a roll with no dice lacks.
    pub chance: Option<f64>,
    /// The chance in words, if there is one.
    pub odds: String,
    pub terms: Terms,
    pub result: Blocks,
}

#[derive(Clone, Serialize)]
pub(crate) struct TableNode {
    pub columns: Vec<Column>,
    pub header: Vec<Text>,
    pub rows: Vec<Vec<Text>>,
    /// A rough height in millimetres.
    pub height: f64,
    /// Some cell holds a picture, which `height` takes no account of.
    #[serde(skip_serializing_if = "Not::not")]
    pub has_pictures: bool,
    /// How many of the first `rows` continue the header.
    #[serde(skip_serializing_if = "is_zero")]
    pub subheaders: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub merges: Vec<Merged>,
    /// The greatest height that it may have in one piece. A card's table has no such limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tallest: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub across: Option<TableAcross>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[derive(Clone, Serialize)]
pub(crate) struct Column {
    pub align: &'static str,
    /// Its width in characters, which templates use as a proportion.
    pub share: f64,
}

/// Cells that are set as one. The header is row 0, if there is one.
#[derive(Clone, Serialize)]
pub(crate) struct Merged {
    pub row: usize,
    pub column: usize,
    pub rows: usize,
    pub columns: usize,
}

/// How a table that is too wide for a column is set.
#[derive(Clone, Serialize)]
pub(crate) struct TableAcross {
    pub turned: bool,
    /// This is false for a short table that is turned, since that can stay in its column.
    pub leaves_column: bool,
    /// The factor by which its type is made smaller.
    pub scale: f64,
    /// The width below which its words no longer fit.
    pub least: f64,
    /// For each column, whether it has room for every word and can ignore the breaks in them.
    pub whole_words: Vec<bool>,
}

impl HasExtent for Piece {
    fn extent(&self) -> Extent {
        match self {
            Self::Plain(text) | Self::Styled { text, .. } => text.extent(),
            Self::Link { body, address, .. } => extent_of!(body, address),
            Self::Reference { body, .. } => body.extent(),
            Self::Break => Extent {
                has_breaks: true,
                ..Extent::lines(1)
            },
            Self::Dial { .. } => Extent::lines(1),
            Self::Tick { .. } | Self::Mention { .. } | Self::Glyph { .. } | Self::Anchor { .. } => {
                Extent::default()
            }
            Self::Note { blocks } => blocks.extent(),
            Self::Picture(image) => image.extent(),
        }
    }
}

impl HasExtent for Node {
    fn extent(&self) -> Extent {
        match self {
            Self::Paragraph { text } => text.extent() + Extent::lines(1),
            Self::Subheading { text, .. } => text.extent() + Extent::lines(2),
            Self::List { items, .. } => items.extent(),
            Self::Rows { rows } => rows.extent(),
            Self::Quote { blocks } | Self::ReadAloud { blocks } => blocks.extent(),
            Self::Aside { title, blocks, .. } => extent_of!(title, blocks),
            Self::StatBlock(block) => extent_of!(block.name, block.parts),
            Self::Roll(roll) => extent_of!(roll.name, roll.note, roll.outcomes),
            Self::Code { text } => text.extent() + Extent::figure(false),
            Self::Table(table) => table.extent(),
            Self::Picture(image) => image.extent(),
            Self::Anchor { .. } | Self::Rule | Self::PageBreak | Self::ColumnBreak => {
                Extent::default()
            }
            Self::Beside {
                left,
                right,
                is_wide,
                ..
            } => extent_of!(left, right) + Extent::figure(*is_wide),
        }
    }
}

impl HasExtent for Image {
    fn extent(&self) -> Extent {
        extent_of!(self.alt, self.caption) + Extent::figure(self.across.is_some())
    }
}

impl HasExtent for Row {
    fn extent(&self) -> Extent {
        extent_of!(self.term, self.blocks) + Extent::lines(1)
    }
}

impl HasExtent for StatBlockPart {
    fn extent(&self) -> Extent {
        match self {
            Self::Description { text, .. } | Self::Line { text } => {
                text.extent() + Extent::lines(1)
            }
            Self::Scores { scores, .. } => scores.as_flattened().extent() + Extent::figure(false),
            Self::Tiles { stats, .. } => stats.as_flattened().extent() + Extent::figure(false),
            Self::Prose { blocks } => blocks.extent(),
        }
    }
}

impl HasExtent for Outcome {
    /// Its text counts twice, since a roll's table gives it about half of the width.
    fn extent(&self) -> Extent {
        let text = extent_of!(self.name, self.result, self.terms);
        text + text + Extent::lines(1)
    }
}

impl HasExtent for TableNode {
    fn extent(&self) -> Extent {
        /// The space around a cell's text, in characters.
        const PADDING: usize = 5;
        let padding = Extent {
            length: PADDING * self.columns.len() * (self.rows.len() + 1),
            ..Extent::default()
        };
        let is_wide = self
            .across
            .as_ref()
            .is_some_and(|across| across.leaves_column);
        extent_of!(self.header, self.rows) + padding + Extent::figure(is_wide)
    }
}
