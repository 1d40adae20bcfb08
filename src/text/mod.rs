//! Rich text: blocks, the lines inside them, and Markdown to them and back.

pub(crate) mod contrast;
pub(crate) mod label;
mod line;
pub(crate) mod list;
pub(crate) mod markup;
pub(crate) mod secrets;
mod size;
pub(crate) mod stats;
mod table;
pub(crate) mod ways;

pub(crate) use line::{Inline, Line, Picture, Run, Style};
pub(crate) use list::{LabelOrigin, ListItem, ListLabel};
pub(crate) use size::{Length, Reach, Side, Size};
pub(crate) use stats::{StatPart, Stats};
pub(crate) use table::{Align, Merge, Table};

use itertools::Itertools;

use crate::base::source::Span;

/// A stretch of rich text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Prose(pub Vec<Block>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Paragraph(Line),
    Heading(u8, Line),
    List {
        items: Vec<ListItem>,
    },
    Quote(Prose),
    Aside(Aside),
    Code(Run),
    Table(Table),
    Stats(Stats),
    /// A name that inner links can point to.
    Anchor(String),
    Rule,
    PageBreak,
    ColumnBreak,
}

/// Boxed text: a callout, a sidebar or a passage to read aloud.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aside {
    /// The callout's type in lower case, such as `note`.
    pub kind: String,
    pub title: Line,
    pub body: Prose,
}

impl Aside {
    pub(crate) const READ_ALOUD: &str = "read-aloud";
    pub(crate) const SECRET: &str = "secret";
    /// With no body, an aside of this kind or of the next three is a placeholder for the item that
    /// its title names.
    pub(crate) const CREATURE: &str = "creature";
    pub(crate) const PREGEN: &str = "pregen";
    pub(crate) const HANDOUT: &str = "handout";
    pub(crate) const HAZARD: &str = "hazard";
    /// The stat block of an item or a spell, if it opens with a rank such as "Item 3".
    pub(crate) const ITEM: &str = "item";
    /// HTML's `<details>`, which a page shows only when asked.
    pub(crate) const FOLDED: &str = "details";
    /// Running text with a tint or a border, which says nothing of what it is for.
    pub(crate) const PANEL: &str = "panel";

    /// Two tables or pictures that stand next to each other, with no frame.
    pub(crate) const SIDE_BY_SIDE: &str = "side-by-side";

    pub(crate) fn secret(title: Line, body: Prose) -> Block {
        Block::Aside(Self {
            kind: Self::SECRET.to_owned(),
            title,
            body,
        })
    }

    pub(crate) fn is_insert(&self) -> bool {
        [Self::CREATURE, Self::PREGEN, Self::HANDOUT].contains(&self.kind.as_str())
            || (self.kind == Self::HAZARD && (self.body.is_empty() || self.has_stats()))
    }

    /// Whether the model has marked it as a stat block. Authors have callouts of the same kinds.
    pub(crate) fn has_stats(&self) -> bool {
        let mut blocks = self.body.0.iter();
        blocks.any(|block| matches!(block, Block::Stats(_)))
    }

    pub(crate) fn is_secret(&self) -> bool {
        self.kind == Self::SECRET
    }

    pub(crate) fn read_aloud(body: Prose) -> Block {
        Block::Aside(Self {
            kind: Self::READ_ALOUD.to_owned(),
            title: Line::default(),
            body,
        })
    }

    pub(crate) fn is_read_aloud(&self) -> bool {
        self.kind == Self::READ_ALOUD
    }
}

impl Prose {
    pub(crate) fn paragraph(line: Line) -> Self {
        let mut prose = Self::default();
        prose.push_line(line);
        prose
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a paragraph, unless the line is blank.
    pub(crate) fn push_line(&mut self, line: Line) {
        let line = line.tidy();
        if !line.is_empty() {
            self.0.push(Block::Paragraph(line));
        }
    }

    pub(crate) fn append(&mut self, mut other: Prose) {
        self.0.append(&mut other.0);
    }

    /// The only line, if this is a single paragraph.
    pub(crate) fn as_line(&self) -> Option<&Line> {
        match self.0.as_slice() {
            [Block::Paragraph(line)] => Some(line),
            _ => None,
        }
    }

    /// Every block in reading order, nested ones included.
    pub(crate) fn blocks(&self) -> Vec<&Block> {
        let mut all = Vec::new();
        for block in &self.0 {
            all.push(block);
            all.extend(block.bodies().flat_map(Prose::blocks));
        }
        all
    }

    /// Every line in reading order, footnotes included.
    pub(crate) fn lines(&self) -> Vec<&Line> {
        let mut all = Vec::new();
        for line in self.blocks().into_iter().flat_map(Block::own_lines) {
            all.push(line);
            all.extend(line.notes().flat_map(Prose::lines));
        }
        all
    }

    /// Edits every line, footnotes included.
    pub(crate) fn edit_lines(&mut self, edit: &mut dyn FnMut(&mut Line)) {
        for block in &mut self.0 {
            block.edit_own_lines(&mut |line| {
                edit(line);
                line.notes_mut().for_each(|note| note.edit_lines(edit));
            });
        }
    }

    pub(crate) fn edit_links(&mut self, edit: &mut dyn FnMut(&mut String)) {
        self.edit_lines(&mut |line| {
            line.runs_mut()
                .filter_map(|run| run.style.link.as_mut())
                .for_each(&mut *edit)
        });
    }

    pub(crate) fn edit_pictures(&mut self, edit: &mut dyn FnMut(&mut Picture)) {
        self.edit_lines(&mut |line| {
            for inline in &mut line.0 {
                if let Inline::Picture(picture) = inline {
                    edit(picture);
                }
            }
        });
    }

    pub(crate) fn remove_picture(&mut self, span: Span) {
        let is_other = |it: &Inline| !matches!(it, Inline::Picture(it) if it.span == span);
        self.edit_lines(&mut |line| line.0.retain(is_other));
        self.drop_hollow();
    }

    pub(crate) fn edit_notes(&mut self, edit: &mut dyn FnMut(&mut Prose)) {
        self.0.iter_mut().for_each(|block| {
            block.edit_own_lines(&mut |line| line.notes_mut().for_each(&mut *edit))
        });
    }

    /// Removes the paragraphs, items and quotes whose text has all been taken out.
    pub(crate) fn drop_hollow(&mut self) {
        self.0.retain_mut(|block| match block {
            Block::List { items, .. } => {
                items.retain_mut(|item| {
                    let is_bare_label = item.label.is_some() && item.is_empty();
                    item.drop_hollow();
                    is_bare_label || !item.is_empty()
                });
                items.iter().any(|item| !item.is_empty())
            }
            Block::Quote(body) => {
                body.drop_hollow();
                !body.is_empty()
            }
            other => !other.is_hollow(),
        });
    }

    /// The same text after a term in bold, as in "**Term:** text".
    pub(crate) fn led_by(mut self, term: &str, span: Span) -> Prose {
        let mut line = Line::default();
        let bold = Style {
            bold: true,
            ..Style::default()
        };
        line.push_text(&format!("{term}:"), &bold, span);
        if let Some(Block::Paragraph(first)) = self.0.first() {
            line.append(Line::new(" ", span));
            line.append(first.clone());
            self.0.remove(0);
        }
        self.0.insert(0, Block::Paragraph(line));
        self
    }

    /// Makes all of it the GM's.
    pub(crate) fn conceal(&mut self) {
        for block in &mut self.0 {
            match block {
                Block::Code(code) => code.style.secret = true,
                Block::List { items, .. } => items.iter_mut().for_each(|item| item.conceal()),
                Block::Quote(body) => body.conceal(),
                Block::Aside(aside) => Aside::SECRET.clone_into(&mut aside.kind),
                other => other.edit_own_lines(&mut |line| *line = std::mem::take(line).concealed()),
            }
        }
    }

    /// Whether any of it is the GM's alone.
    pub(crate) fn has_secrets(&self) -> bool {
        *secrets::PlayerProse::of(self) != *self
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.lines()
            .into_iter()
            .flat_map(|line| &line.0)
            .filter_map(|inline| match inline {
                Inline::Picture(picture) => Some(picture),
                _ => None,
            })
    }

    /// Every run, code block, alt text and caption, with its place in the source.
    pub(crate) fn pieces(&self) -> Vec<(Span, &str)> {
        let lines = self.lines();
        let notes = lines.iter().flat_map(|line| line.notes());
        let blocks = std::iter::once(self).chain(notes).flat_map(Prose::blocks);
        let code = blocks.filter_map(|block| match block {
            Block::Code(code) => Some(code),
            _ => None,
        });
        let runs = lines.iter().flat_map(|line| line.runs()).chain(code);
        let runs = runs.map(|run| (run.span, run.text.as_str()));
        let described = self.pictures().flat_map(|picture| {
            [&picture.alt, &picture.caption].map(|text| (picture.span, text.as_str()))
        });
        runs.chain(described).collect()
    }

    /// The label of each item of a list, footnotes included.
    pub(crate) fn labels(&self) -> Vec<&ListLabel> {
        let lines = self.lines();
        let notes = lines.iter().flat_map(|line| line.notes());
        let blocks = std::iter::once(self).chain(notes).flat_map(Prose::blocks);
        let items = blocks.flat_map(|block| match block {
            Block::List { items } => items.as_slice(),
            _ => &[],
        });
        items.filter_map(|item| item.label.as_ref()).collect()
    }

    /// The words without their styles, a line to each paragraph.
    pub(crate) fn plain(&self) -> String {
        let lines = self.lines().into_iter().map(Line::plain);
        lines.filter(|text| !text.is_empty()).join("\n")
    }

    pub(crate) fn span(&self) -> Span {
        self.lines()
            .into_iter()
            .fold(Span::default(), |span, line| span.to(line.span()))
    }
}

impl Block {
    pub(crate) fn as_paragraph(&self) -> Option<&Line> {
        if let Block::Paragraph(line) = self {
            Some(line)
        } else {
            None
        }
    }

    /// The texts that are nested in it: the items of a list, or the body of a quote or an aside.
    fn bodies(&self) -> impl Iterator<Item = &Prose> {
        let (items, body): (&[ListItem], _) = match self {
            Block::List { items } => (items, None),
            Block::Quote(body) | Block::Aside(Aside { body, .. }) => (&[], Some(body)),
            _ => (&[], None),
        };
        items.iter().map(|item| &item.body).chain(body)
    }

    pub(crate) fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Prose> {
        let (items, body): (&mut [ListItem], _) = match self {
            Block::List { items } => (items, None),
            Block::Quote(body) | Block::Aside(Aside { body, .. }) => (&mut [], Some(body)),
            _ => (&mut [], None),
        };
        items.iter_mut().map(|item| &mut item.body).chain(body)
    }

    /// The level and the text of a heading.
    pub(crate) fn as_heading(&self) -> Option<(u8, &Line)> {
        match self {
            Block::Heading(level, line) => Some((*level, line)),
            _ => None,
        }
    }

    /// Makes a line the caption of the picture that this block is. A caption has no GM span, link
    /// or note.
    pub(crate) fn take_caption(&mut self, caption: &Line) -> bool {
        let is_plain = |inline: &Inline| match inline {
            Inline::Text(run) => !run.style.secret && run.style.link.is_none(),
            _ => false,
        };
        let Block::Paragraph(Line(inlines)) = self else {
            return false;
        };
        let [Inline::Picture(picture)] = inlines.as_mut_slice() else {
            return false;
        };
        let is_taken = picture.caption.is_empty() && caption.0.iter().all(is_plain);
        if is_taken {
            (picture.caption, picture.span) = (caption.words(), picture.span.to(caption.span()));
            let classes = caption.runs().flat_map(|run| &run.style.classes);
            picture.classes.extend(classes.cloned());
        }
        is_taken
    }

    /// Whether it has no words, and only names a place or parts the blocks around it.
    pub(crate) fn is_layout(&self) -> bool {
        matches!(
            self,
            Block::Anchor(_) | Block::Rule | Block::PageBreak | Block::ColumnBreak
        )
    }

    /// Whether its text has all been taken out.
    pub(crate) fn is_hollow(&self) -> bool {
        match self {
            Block::Paragraph(line) | Block::Heading(_, line) => line.is_empty(),
            Block::Code(code) => code.text.is_empty(),
            _ => false,
        }
    }

    /// Edits it, and then each block in it, in reading order.
    pub(crate) fn edit_blocks(&mut self, edit: &mut dyn FnMut(&mut Block)) {
        edit(self);
        let inner = self.bodies_mut().flat_map(|body| &mut body.0);
        inner.for_each(|block| block.edit_blocks(edit));
    }

    /// Edits its lines and those of the blocks in it, but not those of footnotes.
    pub(crate) fn edit_own_lines(&mut self, edit: &mut dyn FnMut(&mut Line)) {
        let inner = |prose: &mut Prose, edit: &mut dyn FnMut(&mut Line)| {
            prose
                .0
                .iter_mut()
                .for_each(|block| block.edit_own_lines(edit));
        };
        match self {
            Block::Paragraph(line) | Block::Heading(_, line) => edit(line),
            Block::List { items, .. } => items.iter_mut().for_each(|item| inner(item, edit)),
            Block::Quote(body) => inner(body, edit),
            Block::Aside(aside) => {
                edit(&mut aside.title);
                inner(&mut aside.body, edit);
            }
            Block::Table(table) => table
                .header
                .iter_mut()
                .chain(table.rows.iter_mut().flatten())
                .for_each(edit),
            Block::Stats(stats) => stats.lines_mut().for_each(edit),
            Block::Code(_)
            | Block::Anchor(_)
            | Block::Rule
            | Block::PageBreak
            | Block::ColumnBreak => {}
        }
    }

    fn own_lines(&self) -> Vec<&Line> {
        match self {
            Block::Paragraph(line)
            | Block::Heading(_, line)
            | Block::Aside(Aside { title: line, .. }) => vec![line],
            Block::Table(table) => table.all_rows().flatten().collect(),
            Block::Stats(stats) => stats.lines().collect(),
            _ => Vec::new(),
        }
    }
}
