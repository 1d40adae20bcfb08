//! Applies `layout`, which says where some text stands on the page.

use super::order::Order;
use super::stretch::Stretch;
use crate::base::diagnostic::{Code, Report};
use crate::format::Placement;
use crate::text::{Aside, Block, Line, Prose, Reach, Side, Size};

pub(super) fn apply(order: &Order, mut stretch: Stretch, report: &mut Report) {
    let start = stretch.heading.unwrap_or(stretch.body.start);
    let mut opening_break = None;
    for layout in &order.layouts {
        let size = |reach, side| Size {
            reach,
            side,
            ..Size::default()
        };
        let (is_done, needs) = match layout {
            Placement::NewPage | Placement::NewColumn => {
                let is_page = *layout == Placement::NewPage;
                opening_break = Some(if is_page {
                    Block::PageBreak
                } else {
                    Block::ColumnBreak
                });
                continue;
            }
            Placement::Wide => (
                resize(&mut stretch, size(Reach::Wide, None)),
                "a table or a picture",
            ),
            Placement::FullPage => (
                resize(&mut stretch, size(Reach::FullPage, None)),
                "a picture",
            ),
            Placement::Left => (
                resize(&mut stretch, size(Reach::Column, Some(Side::Left))),
                "a picture",
            ),
            Placement::Right => (
                resize(&mut stretch, size(Reach::Column, Some(Side::Right))),
                "a picture",
            ),
            Placement::SideBySide => (pair_tables(&mut stretch), "two tables, one after the other"),
        };
        // A heading's class gets no warning, since it may be meant for a web page.
        if !is_done && order.span != stretch.title().map(Line::span).unwrap_or_default() {
            let message = format!("`{layout}` needs {needs}, and this text has none");
            let help = "name the table or picture itself, or the heading above it";
            report.add(Code::StaleCorrection, order.span, message, help);
        }
    }
    // An anchor before a heading leads to that heading's page.
    let is_anchor = |block: &&Block| matches!(block, Block::Anchor(_));
    let at = start
        - stretch.siblings[..start]
            .iter()
            .rev()
            .take_while(is_anchor)
            .count();
    stretch.siblings.splice(at..at, opening_break);
}

/// Returns whether there was anything that takes this size.
fn resize(stretch: &mut Stretch, size: Size) -> bool {
    let (mut text, mut is_done) = (Prose(stretch.blocks().to_vec()), false);
    text.edit_pictures(&mut |picture| (picture.size, is_done) = (size.or(picture.size), true));
    for block in &mut text.0 {
        if let (Block::Table(table), Reach::Wide) = (block, size.reach) {
            (table.is_wide, is_done) = (true, true);
        }
    }
    stretch.replace(text.0);
    is_done
}

/// Boxes the first table at or after a stretch's start with the next, and each one's title.
fn pair_tables(stretch: &mut Stretch) -> bool {
    /// How many lines may stand over a table as its title.
    const TITLE: usize = 2;
    let blocks = &mut *stretch.siblings;
    let is_table = |at: &usize| matches!(blocks[*at], Block::Table(_));
    let search = |from: usize, to: usize| (from..to.min(blocks.len())).find(is_table);
    let Some(first) = search(
        stretch.body.start,
        stretch.body.end.max(stretch.body.start + TITLE),
    ) else {
        return false;
    };
    let Some(second) = search(first + 1, first + 2 + TITLE) else {
        return false;
    };
    // The first has a title if the second has one.
    let is_title = |block: &Block| matches!(block, Block::Paragraph(_) | Block::Heading(..));
    let has_title = second > first + 1 && first > 0 && is_title(&blocks[first - 1]);
    let start = first - usize::from(has_title);
    let body = Prose(blocks.drain(start..=second).collect());
    let (kind, title) = (Aside::SIDE_BY_SIDE.to_owned(), Line::default());
    blocks.insert(start, Block::Aside(Aside { kind, title, body }));
    stretch.heading = stretch.heading.filter(|at| *at < start);
    stretch.body = stretch.body.start.min(start)..start + 1;
    true
}
