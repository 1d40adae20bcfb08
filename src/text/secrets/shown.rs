//! Prose as players see it.

use std::ops::Deref;

use crate::text::{Aside, Block, Inline, LabelOrigin, Line, ListItem, Prose, Table};

/// Prose with no GM span in it. The only way to make one leaves them out, and nothing can be added
/// afterwards.
#[derive(Clone, Debug)]
pub(crate) struct PlayerProse(Prose);

impl PlayerProse {
    pub(crate) fn of(prose: &Prose) -> Self {
        Self(shown(prose))
    }
}

impl Deref for PlayerProse {
    type Target = Prose;

    fn deref(&self) -> &Prose {
        &self.0
    }
}

fn shown(prose: &Prose) -> Prose {
    Prose(prose.0.iter().filter_map(block).collect())
}

fn block(whole: &Block) -> Option<Block> {
    let filled = |line: Line| Some(line).filter(|line| !line.is_empty());
    match whole {
        Block::Paragraph(own) => filled(line(own)).map(Block::Paragraph),
        Block::Heading(level, own) => filled(line(own)).map(|own| Block::Heading(*level, own)),
        Block::List { items } => list(items),
        Block::Quote(body) => Some(shown(body))
            .filter(|body| !body.is_empty())
            .map(Block::Quote),
        Block::Aside(aside) if aside.is_secret() => None,
        Block::Aside(aside) => {
            let (title, body) = (line(&aside.title), shown(&aside.body));
            (!title.is_empty() || !body.is_empty()).then(|| {
                Block::Aside(Aside {
                    kind: aside.kind.clone(),
                    title,
                    body,
                })
            })
        }
        Block::Code(code) => (!code.style.secret).then(|| whole.clone()),
        Block::Table(own) => table(own).map(Block::Table),
        // Statistics are placed only in the GM's text.
        Block::Stats(_) => None,
        Block::Anchor(_) | Block::Rule | Block::PageBreak | Block::ColumnBreak => {
            Some(whole.clone())
        }
    }
}

/// An item keeps its author's number. Numbers that gmpress counted are counted again, so that no
/// gap shows where the GM's item stood.
fn list(whole: &[ListItem]) -> Option<Block> {
    let kept = whole.iter().filter_map(|item| {
        let left = shown(item);
        (item.is_empty() || !left.is_empty()).then(|| item.with_body(left))
    });
    let mut items: Vec<ListItem> = kept.collect();
    for (item, in_its_place) in items.iter_mut().zip(whole) {
        if let Some((label, other)) = item.label.as_mut().zip(in_its_place.label.as_ref())
            && label.origin == LabelOrigin::Repeated
        {
            label.text.clone_from(&other.text);
        }
    }
    let has_text = |items: &[ListItem]| items.iter().any(|item| !item.is_empty());
    (has_text(&items) || !has_text(whole)).then_some(Block::List { items })
}

/// Closes each gap, so that nothing shows where the GM's text stood.
fn line(whole: &Line) -> Line {
    let (mut left, mut follows_gap, mut has_gap) = (Line::default(), false, false);
    for inline in &whole.0 {
        let kept = match inline {
            Inline::Footnote(note) => Some(shown(note))
                .filter(|left| note.is_empty() || !left.is_empty())
                .map(Inline::Footnote),
            _ => (!inline.is_secret()).then(|| inline.clone()),
        };
        if follows_gap
            && kept
                .as_ref()
                .is_some_and(|next| next.plain().starts_with(['.', ',', ';', ':', '!', '?']))
        {
            left = left.tidy();
        }
        follows_gap = kept.is_none();
        has_gap |= follows_gap;
        left.0.extend(kept);
    }
    if !has_gap {
        return left;
    }
    let has_content = left
        .plain()
        .contains(|c: char| c.is_alphanumeric() || c == '\u{fffc}');
    if has_content {
        left.tidy()
    } else {
        Line::default()
    }
}

/// Rows and columns that held only GM text go with it.
fn table(whole: &Table) -> Option<Table> {
    let is_gone = |cells: Vec<&Line>| {
        cells.iter().any(|cell| !cell.is_empty()) && cells.iter().all(|cell| line(cell).is_empty())
    };
    let column = |at: usize| {
        whole
            .header
            .get(at)
            .into_iter()
            .chain(whole.rows.iter().filter_map(|row| row.get(at)))
            .collect()
    };
    let columns: Vec<usize> = (0..whole.align.len())
        .filter(|&at| !is_gone(column(at)))
        .collect();
    let is_kept = |(at, row): &(usize, &Vec<Line>)| {
        *at < whole.header_rows() || !is_gone(row.iter().collect())
    };
    let rows: Vec<usize> = whole
        .all_rows()
        .enumerate()
        .filter(is_kept)
        .map(|(at, _)| at)
        .collect();
    let mut left = whole.part(&rows, &columns);
    left.header
        .iter_mut()
        .chain(left.rows.iter_mut().flatten())
        .for_each(|cell| *cell = line(cell));
    (!columns.is_empty()).then_some(left)
}
