//! Assembles rich text from a stream of openings, closings and words.
//!
//! Markdown and HTML interleave, and HTML is often left unclosed, so both feed this one stack.

use super::cells::{Cells, Extent};
use super::open_list::{ItemMark, OpenList};

use crate::base::limits;
use crate::base::source::Span;
use crate::text::{Aside, Block, Inline, Line, Prose, Reach, Run, Size, Style, list};
use crate::vocabulary::word_set;

/// A wrapper with more text than a caption is sized for that text, and not for its picture.
const LONGEST_CAPTION: usize = 200;

/// Something that holds blocks or a line, and is still open.
pub(crate) enum Container {
    Root,
    Heading(u8),
    Quote,
    Aside {
        kind: String,
        title: Line,
    },
    /// The title of the aside around it.
    Title,
    List(OpenList),
    Item(ItemMark),
    Table(Cells),
    Row {
        header: bool,
        cells: Vec<(Line, Extent)>,
    },
    Cell(Extent),
    /// Holds its content and adds nothing.
    Plain,
}

impl Container {
    pub(crate) fn aside(kind: &str, title: Line) -> Self {
        let kind = crate::base::names::slug(kind);
        let kind = if word_set!("callouts.read-aloud").contains(&kind) {
            Aside::READ_ALOUD.to_owned()
        } else if kind.is_empty() {
            "note".to_owned()
        } else {
            kind
        };
        Self::Aside { kind, title }
    }
}

struct Frame {
    container: Container,
    /// The HTML tag that closes it; `None` for Markdown.
    tag: Option<String>,
    body: Prose,
    /// The size that it gives to the pictures and tables in it.
    size: Size,
}

impl Frame {
    fn new(container: Container, tag: Option<&str>) -> Self {
        Self {
            container,
            tag: tag.map(str::to_owned),
            body: Prose::default(),
            size: Size::default(),
        }
    }
}

pub(crate) struct Builder {
    stack: Vec<Frame>,
    line: Line,
    pub style: Style,
    /// The HTML element that hides what is being read, and how many of its name are open.
    pub hidden_by: Option<(String, usize)>,
    /// The text that is being read is the GM's, although the element around it may not be.
    pub is_unseen: bool,
    /// Where nesting first passed the limit.
    pub too_deep: Option<Span>,
}

/// A box is lost on one line, so its words must carry the secret themselves.
fn conceal_words_of_secret_box(block: &mut Block) {
    if matches!(block, Block::Aside(aside) if aside.is_secret()) {
        block.edit_own_lines(&mut |line| *line = std::mem::take(line).concealed());
        block.edit_blocks(&mut |inner| {
            if let Block::Code(code) = inner {
                code.style.secret = true;
            }
        });
    }
}

/// The text of blocks on one line, for places that can hold no more.
pub(crate) fn flatten(body: &Prose) -> Line {
    let mut line = Line::default();
    let mut body = body.clone();
    list::spell_out_labels(&mut body);
    for block in &mut body.0 {
        block.edit_blocks(&mut conceal_words_of_secret_box);
    }
    for block in body.blocks() {
        let parts: Vec<Line> = match block {
            Block::Code(run) => {
                vec![Line(vec![Inline::Text(Run {
                    text: run.text.replace('\n', " "),
                    ..run.clone()
                })])]
            }
            other => other.own_lines().into_iter().cloned().collect(),
        };
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            line.0.push(Inline::Break);
            line.append(part);
        }
    }
    line.tidy()
}

impl Builder {
    pub(crate) fn new() -> Self {
        Self {
            stack: vec![Frame::new(Container::Root, None)],
            line: Line::default(),
            style: Style::default(),
            hidden_by: None,
            is_unseen: false,
            too_deep: None,
        }
    }

    pub(crate) fn is_hiding(&self) -> bool {
        self.hidden_by.is_some() || (self.is_unseen && !self.is_in_secret_box())
    }

    /// What such a box holds needs no mark of its own.
    pub(crate) fn is_in_secret_box(&self) -> bool {
        self.stack.iter().any(
            |frame| matches!(&frame.container, Container::Aside { kind, .. } if kind == Aside::SECRET),
        )
    }

    pub(crate) fn text(&mut self, text: &str, span: Span) {
        let style = Style {
            secret: self.is_hiding(),
            ..self.style.clone()
        };
        self.line.push_text(text, &style, span);
    }

    pub(crate) fn inline(&mut self, inline: Inline) {
        let line = Line(vec![inline]);
        self.line.append(if self.is_hiding() {
            line.concealed()
        } else {
            line
        });
    }

    /// Where the line that is being read stands, so far.
    pub(crate) fn line_span(&self) -> Span {
        self.line.span()
    }

    fn body(&mut self) -> &mut Prose {
        let last = self.stack.len() - 1;
        &mut self.stack[last].body
    }

    pub(crate) fn end_paragraph(&mut self) {
        let line = std::mem::take(&mut self.line);
        self.body().push_line(line);
    }

    pub(crate) fn block(&mut self, block: Block) {
        self.end_paragraph();
        let mut prose = Prose(vec![block]);
        if self.is_hiding() {
            prose.conceal();
        }
        self.body().append(prose);
    }

    /// Names the block being built or, with `previous`, the one just finished.
    pub(crate) fn anchor(&mut self, name: &str, previous: bool) {
        let back = usize::from(previous && self.line.plain().trim().is_empty());
        let blocks = &mut self.body().0;
        let at = blocks.len().saturating_sub(back);
        blocks.insert(at, Block::Anchor(name.to_owned()));
    }

    /// Opens a container, and returns the depth to pass to [`Builder::close_to`].
    pub(crate) fn open(&mut self, container: Container, tag: Option<&str>, span: Span) -> usize {
        self.end_paragraph();
        let depth = self.stack.len();
        if depth > 2 * limits::NESTING {
            self.too_deep.get_or_insert(span);
        } else {
            self.stack.push(Frame::new(container, tag));
        }
        depth
    }

    pub(crate) fn depth(&self) -> usize {
        self.stack.len()
    }

    /// Drops the element that was just opened at `depth` if it only wraps, since a web page has
    /// many. True if it stays.
    pub(crate) fn keep_unless_plain(&mut self, depth: usize) -> bool {
        let is_new = self.stack.len() > depth;
        let is_plain = |frame: &mut Frame| {
            matches!(frame.container, Container::Plain) && !frame.size.is_given()
        };
        is_new && self.stack.pop_if(is_plain).is_none()
    }

    /// Gives the paragraph being built to the picture before it, if there is one.
    pub(crate) fn end_caption(&mut self) {
        self.end_paragraph();
        let blocks = &mut self.body().0;
        if let [.., picture, Block::Paragraph(caption)] = blocks.as_mut_slice()
            && picture.take_caption(caption)
        {
            blocks.pop();
        }
    }

    /// Sizes what the element that was just opened will hold.
    pub(crate) fn size_inner(&mut self, size: Size) {
        if let Some(frame) = self.stack.last_mut() {
            frame.size = size;
        }
    }

    /// Sizes the picture that was just read or, between paragraphs, the block.
    pub(crate) fn size_previous(&mut self, size: Size) {
        let mut inlines = self.line.0.iter_mut();
        match inlines.rfind(|inline| !inline.plain().trim().is_empty()) {
            Some(Inline::Picture(picture)) => picture.size = picture.size.within(size),
            Some(_) => {}
            None => {
                let mut last = Prose(self.body().0.pop().into_iter().collect());
                apply_size(size, &mut last);
                self.body().append(last);
            }
        }
    }

    /// An HTML row is a header until it proves to hold an ordinary cell.
    pub(crate) fn mark_body_row(&mut self) {
        let innermost = self.stack.last_mut().map(|frame| &mut frame.container);
        if let Some(Container::Row { header, .. }) = innermost {
            *header = false;
        }
    }

    /// Closes the nearest open element among `tags`, unless Markdown or one of `boundaries` is
    /// nearer.
    pub(crate) fn close_tag(&mut self, tags: &[&str], boundaries: &[&str]) {
        let is = |frame: &Frame, list: &[&str]| {
            frame.tag.as_deref().is_some_and(|tag| list.contains(&tag))
        };
        let nearest = self
            .stack
            .iter()
            .rposition(|frame| frame.tag.is_none() || is(frame, tags) || is(frame, boundaries));
        if let Some(depth) = nearest.filter(|&depth| is(&self.stack[depth], tags)) {
            self.close_to(depth);
        }
    }

    pub(crate) fn close_to(&mut self, depth: usize) {
        self.end_paragraph();
        while self.stack.len() > depth.max(1) {
            if let Some(frame) = self.stack.pop() {
                self.attach(frame);
            }
        }
    }

    /// Adds what a closed container held to the one around it.
    fn attach(&mut self, frame: Frame) {
        let Frame {
            container,
            mut body,
            size,
            ..
        } = frame;
        apply_size(size, &mut body);
        let last = self.stack.len() - 1;
        let parent = &mut self.stack[last];
        let siblings = &mut parent.body;
        match (container, &mut parent.container) {
            (Container::Item(mark), Container::List(list)) => list.push(mark, body),
            (Container::Title, Container::Aside { title, .. }) if title.is_empty() => {
                *title = flatten(&body)
            }
            (Container::Cell(extent), Container::Row { cells, .. }) => {
                cells.push((flatten(&body), extent))
            }
            (Container::Row { header, cells }, Container::Table(table)) => {
                siblings.append(body);
                table.add_row(header, cells);
            }
            (Container::Row { cells, .. }, _) => {
                siblings.append(body);
                cells
                    .into_iter()
                    .for_each(|(cell, _)| siblings.push_line(cell));
            }
            (Container::Table(table), _) => {
                siblings.append(body);
                let mut table = Prose(table.finish().map(Block::Table).into_iter().collect());
                apply_size(size, &mut table);
                siblings.append(table);
            }
            (Container::List(list), _) => {
                siblings.append(body);
                siblings.0.extend(list.finish());
            }
            (Container::Heading(level), _) => {
                let line = flatten(&body);
                let is_anchor = |block: &mut Block| matches!(block, Block::Anchor(_));
                siblings.0.extend(body.0.extract_if(.., is_anchor));
                match line.words().is_empty() {
                    true => siblings.push_line(line),
                    false => siblings.0.push(Block::Heading(level, line)),
                }
            }
            (Container::Quote, _) if !body.is_empty() => siblings.0.push(Block::Quote(body)),
            (Container::Aside { kind, title }, _) if !(body.is_empty() && title.is_empty()) => {
                siblings.0.push(Block::Aside(Aside { kind, title, body }));
            }
            _ => siblings.append(body),
        }
    }

    pub(crate) fn finish(mut self) -> Prose {
        self.close_to(1);
        std::mem::take(self.body())
    }
}

/// Gives a wrapper's size to what it holds.
fn apply_size(size: Size, body: &mut Prose) {
    if !size.is_given() {
        return;
    }
    let is_figure = body.pictures().count() == 1 && body.plain().len() < LONGEST_CAPTION;
    let size = if is_figure {
        size
    } else {
        Size {
            reach: size.reach.min(Reach::Wide),
            ..Size::default()
        }
    };
    for block in &mut body.0 {
        match block {
            Block::Table(table) => table.is_wide |= size.reach > Reach::Column,
            Block::Paragraph(line) => {
                for inline in &mut line.0 {
                    if let Inline::Picture(picture) = inline {
                        picture.size = picture.size.within(size);
                    }
                }
            }
            _ => {}
        }
    }
}
