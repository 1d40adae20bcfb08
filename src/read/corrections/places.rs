//! Lists the headings and blocks of a text as targets, each with its place in the tree.

use std::sync::Arc;

use itertools::Itertools;

use crate::base::source::Span;
use crate::base::targets::{Openings, Target, Targets};
use crate::read::notes::handout_label;
use crate::read::outline::{headings, places};
use crate::text::{Block, Inline, Line, Prose};

/// Where a target stands in a text.
#[derive(Clone)]
pub(super) struct Place {
    /// For each block around it, outermost first, that block's index and which of its bodies.
    pub within: Vec<(usize, usize)>,
    /// The index of its own block among its siblings.
    pub at: usize,
    pub part: Part,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Whole,
    /// An item of a list.
    Item(usize),
    /// A row of a table, below its header.
    Row(usize),
    /// A paragraph from this byte on, where a line begins after a break.
    From(usize),
}

impl Place {
    /// The blocks that it stands among.
    pub(super) fn siblings<'a>(&self, top: &'a mut Vec<Block>) -> Option<&'a mut Vec<Block>> {
        self.within.iter().try_fold(top, |blocks, &(at, body)| {
            Some(&mut blocks.get_mut(at)?.bodies_mut().nth(body)?.0)
        })
    }
}

/// The words of a line, or of its picture.
fn texts_of(line: &Line) -> Vec<String> {
    let mut texts = vec![line.plain()];
    if let Some(Inline::Picture(picture)) = line.0.first() {
        let file = picture.path.rsplit('/').next().unwrap_or_default();
        let described = [&picture.caption, &picture.alt, file, &picture.path];
        texts.extend(described.map(str::to_owned));
    }
    texts
        .iter()
        .map(|text| text.replace('\u{fffc}', ""))
        .collect()
}

/// A heading is also known by its name alone, as `explain` lists it.
fn heading_openings(heading: &Line) -> Option<Openings> {
    let words = heading.plain();
    let names = [
        places::split_key(heading).map(|(_, name)| name.plain()),
        headings::prefixed(heading).map(|(_, name)| name.plain()),
        handout_label(&words).map(|label| label.rest.to_owned()),
    ];
    Openings::of(
        texts_of(heading)
            .into_iter()
            .chain(names.into_iter().flatten()),
    )
}

fn row_text(cells: &[Line]) -> String {
    cells.iter().map(Line::plain).join(" | ")
}

fn row_span(cells: &[Line]) -> Span {
    let spans = cells.iter().map(Line::span);
    spans.fold(Span::default(), Span::to)
}

/// The ways in which a block begins, and its first line.
fn opening_of(block: &Block) -> Option<(Vec<String>, Span)> {
    let first_in = |body: &Prose| body.0.iter().find_map(opening_of);
    match block {
        Block::Paragraph(line) | Block::Heading(_, line) => Some((texts_of(line), line.span())),
        Block::Quote(body) => first_in(body),
        Block::Aside(aside) if aside.title.is_empty() => first_in(&aside.body),
        Block::Aside(aside) => {
            let inner = first_in(&aside.body)
                .into_iter()
                .flat_map(|(texts, _)| texts);
            let texts = texts_of(&aside.title).into_iter().chain(inner);
            Some((texts.collect(), aside.title.span()))
        }
        Block::List { items } => first_in(items.first()?),
        Block::Table(table) => {
            let cells = table.all_rows().next()?;
            Some((vec![row_text(cells)], row_span(cells)))
        }
        Block::Code(code) => Some((vec![code.text.clone()], code.span)),
        _ => None,
    }
}

/// All of a block, without its footnotes, which are written elsewhere.
fn extent_of(blocks: &[Block]) -> Span {
    let spans = blocks.iter().map(|block| match block {
        Block::Paragraph(line) | Block::Heading(_, line) => line.span(),
        Block::Quote(body) => extent_of(&body.0),
        Block::Aside(aside) => aside.title.span().to(extent_of(&aside.body.0)),
        Block::List { items } => {
            let spans = items.iter().map(|item| extent_of(&item.0));
            spans.fold(Span::default(), Span::to)
        }
        Block::Table(table) => {
            let spans = table.all_rows().map(|cells| row_span(cells));
            spans.fold(Span::default(), Span::to)
        }
        Block::Code(code) => code.span,
        _ => Span::default(),
    });
    spans.fold(Span::default(), Span::to)
}

pub(super) fn span_of(block: &Block) -> Span {
    extent_of(std::slice::from_ref(block))
}

struct Lister<'a> {
    targets: &'a mut Targets,
    found: Vec<(usize, Place)>,
    headings: Vec<(u8, Openings)>,
    above: Arc<[Openings]>,
    within: Vec<(usize, usize)>,
}

/// Adds the targets of some blocks, and returns the number and the place of each. `name` is that of
/// the item whose text they are.
pub(super) fn list(
    blocks: &[Block],
    name: Option<&Openings>,
    targets: &mut Targets,
) -> Vec<(usize, Place)> {
    let mut lister = Lister {
        targets,
        found: Vec::new(),
        headings: Vec::from_iter(name.map(|name| (0, name.clone()))),
        above: name.into_iter().cloned().collect(),
        within: Vec::new(),
    };
    lister.blocks(blocks, false);
    lister.found
}

impl Lister<'_> {
    fn add(&mut self, openings: Option<Openings>, spans: [Span; 2], at: usize, part: Part) {
        let (Some(openings), [start, extent]) = (openings, spans) else {
            return;
        };
        let number = self.targets.add(Target {
            openings,
            start,
            extent,
            above: self.above.clone(),
        });
        let within = self.within.clone();
        self.found.push((number, Place { within, at, part }));
    }

    /// With `is_named`, the first words are already those of the quote, box or item around them.
    /// The words name the outer one, so that a correction for the GM never covers too little.
    fn blocks(&mut self, blocks: &[Block], mut is_named: bool) {
        for (at, block) in blocks.iter().enumerate() {
            let Some((texts, start)) = opening_of(block) else {
                continue;
            };
            let is_named = std::mem::take(&mut is_named);
            match block {
                Block::Heading(level, heading) if !is_named => self.heading(*level, heading, at),
                Block::List { .. } => {}
                _ if is_named => {}
                _ => self.add(
                    Openings::of(texts),
                    [start, span_of(block)],
                    at,
                    Part::Whole,
                ),
            }
            self.parts(block, at, is_named);
        }
    }

    fn heading(&mut self, level: u8, heading: &Line, at: usize) {
        let openings = heading_openings(heading);
        if self.within.is_empty() {
            self.headings.retain(|(above, _)| *above < level);
            self.above = self.headings.iter().map(|(_, it)| it.clone()).collect();
        }
        self.add(openings.clone(), [heading.span(); 2], at, Part::Whole);
        if self.within.is_empty() {
            self.headings
                .extend(openings.map(|openings| (level, openings)));
            self.above = self.headings.iter().map(|(_, it)| it.clone()).collect();
        }
    }

    fn parts(&mut self, block: &Block, at: usize, is_named: bool) {
        match block {
            Block::Paragraph(line) => {
                for (end, _) in line.plain().match_indices('\n').take(MOST_LINES) {
                    let rest = line.after(end + 1);
                    let openings = Openings::of(texts_of(&rest));
                    self.add(openings, [rest.span(); 2], at, Part::From(end + 1));
                }
            }
            Block::Table(table) => {
                let rows = table.rows.iter().enumerate();
                for (index, cells) in rows.skip(usize::from(table.header.is_empty())) {
                    // A row is also known by what follows its die roll.
                    let texts = [
                        row_text(cells),
                        row_text(cells.get(1..).unwrap_or_default()),
                    ];
                    self.add(
                        Openings::of(texts),
                        [row_span(cells); 2],
                        at,
                        Part::Row(index),
                    );
                }
            }
            Block::List { items } => {
                for (index, item) in items.iter().enumerate() {
                    let opening = item.0.iter().find_map(opening_of);
                    if let Some((mut texts, start)) = opening.filter(|_| index > 0 || !is_named) {
                        let labelled = item
                            .label
                            .as_ref()
                            .map(|it| format!("{} {}", it.text, texts[0]));
                        texts.extend(labelled);
                        let spans = [start, extent_of(&item.0)];
                        self.add(Openings::of(texts), spans, at, Part::Item(index));
                    }
                    self.inside(&item.0, (at, index));
                }
            }
            Block::Quote(body) => self.inside(&body.0, (at, 0)),
            Block::Aside(aside) => self.inside(&aside.body.0, (at, 0)),
            _ => {}
        }
    }

    fn inside(&mut self, blocks: &[Block], step: (usize, usize)) {
        self.within.push(step);
        self.blocks(blocks, true);
        self.within.pop();
    }
}

/// The most lines of one paragraph that can be named. This keeps the listing linear.
const MOST_LINES: usize = 40;
