//! Moves whole pages onto larger sheets. Their text stays text.

use typst::foundations::{Content, Smart};
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Sides, Size, Transform};
use typst::visualize::Geometry;

use crate::format::Flip;
use crate::render::Page;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turn {
    None,
    Half,
}

/// A sheet being filled. Lengths are in millimetres.
#[derive(Clone)]
pub(super) struct Canvas(Frame);

/// A frame without its tags and links, which mean nothing once its page is part of another.
fn without_tags(frame: &Frame) -> Frame {
    let mut copy = Frame::new(frame.size(), frame.kind());
    for (at, item) in frame.items() {
        match item {
            FrameItem::Tag(_) | FrameItem::Link(..) => {}
            FrameItem::Group(group) => copy.push(
                *at,
                FrameItem::Group(GroupItem {
                    frame: without_tags(&group.frame),
                    parent: None,
                    ..group.clone()
                }),
            ),
            other => copy.push(*at, other.clone()),
        }
    }
    copy
}

pub(crate) fn untagged(pages: &[Page]) -> Vec<Page> {
    pages
        .iter()
        .map(|page| Page {
            frame: without_tags(&page.frame),
            ..page.clone()
        })
        .collect()
}

impl Canvas {
    pub(super) fn new(width: f64, height: f64) -> Self {
        Self(Frame::hard(Size::new(Abs::mm(width), Abs::mm(height))))
    }

    /// Puts an untagged page with its top left corner at `(x, y)`.
    pub(super) fn put(&mut self, page: &Page, (x, y): (f64, f64), turn: Turn) {
        let (at, size) = (Point::new(Abs::mm(x), Abs::mm(y)), page.frame.size());
        if let Some(fill) = page.fill_or_transparent() {
            self.0.push(
                at,
                FrameItem::Shape(
                    Geometry::Rect(size).filled(fill),
                    typst::syntax::Span::detached(),
                ),
            );
        }
        let mut group = GroupItem::new(page.frame.clone());
        if turn == Turn::Half {
            group.transform = Transform::translate(size.x, size.y)
                .pre_concat(Transform::scale(-Ratio::one(), -Ratio::one()));
        }
        self.0.push(at, FrameItem::Group(group));
    }

    pub(super) fn into_page(self) -> Page {
        Page {
            frame: self.0,
            bleed: Sides::splat(Abs::zero()),
            fill: Smart::Auto,
            numbering: None,
            supplement: Content::empty(),
            number: 1,
        }
    }
}

pub(super) fn size_of(page: &Page) -> (f64, f64) {
    (page.frame.width().to_mm(), page.frame.height().to_mm())
}

pub(super) fn blank_like(page: &Page) -> Page {
    let (width, height) = size_of(page);
    Page {
        bleed: page.bleed,
        ..Canvas::new(width, height).into_page()
    }
}

/// Adds blank pages up to a multiple of four, as staples need. A back cover stays last.
pub(crate) fn padded(mut pages: Vec<Page>, has_back: bool) -> Vec<Page> {
    if let Some(last) = pages.last() {
        let blank = blank_like(last);
        let (at, count) = (
            pages.len() - usize::from(has_back),
            pages.len().next_multiple_of(4) - pages.len(),
        );
        pages.splice(at..at, vec![blank; count]);
    }
    pages
}

/// A page of a job that may be printed on both sides.
pub(crate) struct Leaf {
    pub page: Page,
    /// It needs a sheet of paper to itself.
    pub is_alone: bool,
}

/// The pages, with a blank one wherever two must not share a sheet.
pub(crate) fn two_sided(leaves: impl Iterator<Item = Leaf>) -> Vec<Page> {
    let (mut pages, mut follows_lone_page) = (Vec::<Page>::new(), false);
    for Leaf { page, is_alone } in leaves {
        if (is_alone || follows_lone_page) && pages.len() % 2 == 1 {
            pages.extend(pages.last().map(blank_like));
        }
        pages.push(page);
        follows_lone_page = is_alone;
    }
    pages
}

/// The pages on each side of each sheet, left and right, counted from zero.
fn booklet_order(pages: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..pages / 2).map(move |side| {
        if side % 2 == 0 {
            [pages - 1 - side, side]
        } else {
            [side, pages - 1 - side]
        }
    })
}

/// Sheets of `paper`, lying sideways, that fold into a booklet. `pages` must already be padded and
/// untagged.
pub(crate) fn folded(pages: &[Page], paper: (f64, f64), flip: Flip) -> Vec<Page> {
    let (width, height) = (paper.1, paper.0);
    let sheets = booklet_order(pages.len())
        .enumerate()
        .map(|(side, [left, right])| {
            let is_turned = flip == Flip::Long && side % 2 == 1;
            let (left, right, turn) = if is_turned {
                (right, left, Turn::Half)
            } else {
                (left, right, Turn::None)
            };
            let mut sheet = Canvas::new(width, height);
            sheet.put(
                &pages[left],
                (width / 2.0 - size_of(&pages[left]).0, 0.0),
                turn,
            );
            sheet.put(&pages[right], (width / 2.0, 0.0), turn);
            sheet.into_page()
        });
    sheets.collect()
}

/// The cover alone, and then facing pages side by side.
pub(crate) fn spreads(pages: &[Page]) -> Vec<Page> {
    let pages = untagged(pages);
    let (cover, inside) = pages.split_at(pages.len().min(1));
    let pairs = inside.chunks(2).map(|pair| {
        let (width, height) = size_of(&pair[0]);
        let mut spread = Canvas::new(width * pair.len() as f64, height);
        pair.iter()
            .zip([0.0, width])
            .for_each(|(page, x)| spread.put(page, (x, 0.0), Turn::None));
        spread.into_page()
    });
    cover.iter().cloned().chain(pairs).collect()
}

/// An untagged page, made larger or smaller to be `width` wide.
fn scaled(page: &Page, width: f64) -> Page {
    let share = width / size_of(page).0;
    let transform = Transform::scale(Ratio::new(share), Ratio::new(share));
    let mut frame = Frame::hard(page.frame.size() * share);
    frame.push(
        Point::zero(),
        FrameItem::Group(GroupItem {
            transform,
            ..GroupItem::new(page.frame.clone())
        }),
    );
    Page {
        frame,
        ..page.clone()
    }
}

/// Pages that were laid out larger or smaller than the paper, brought to its width.
pub(crate) fn inserts(pages: &[Page], width: f64) -> Vec<Page> {
    untagged(pages)
        .iter()
        .map(|page| scaled(page, width))
        .collect()
}

/// How much narrower the panel that folds inside is, so that it lies flat.
const TUCK: f64 = 2.0;

/// The width of the two panels that do not fold inside, on a sheet that is this long.
pub(crate) fn trifold_panel(length: f64) -> f64 {
    (length + TUCK) / 3.0
}

/// Sheets of `paper`, lying sideways, that fold like a letter. The first of each six panels is the
/// front, the next three are inside, the fifth is on the flap that folds in, and the sixth is the
/// back.
pub(crate) fn trifold(pages: &[Page], has_back: bool, paper: (f64, f64), flip: Flip) -> Vec<Page> {
    let (width, height, panel) = (paper.1, paper.0, trifold_panel(paper.1));
    let mut panels = inserts(pages, panel);
    let at = panels.len() - usize::from(has_back);
    let Some(blank) = panels[..at].last().map(|page| Page {
        fill: page.fill.clone(),
        ..blank_like(page)
    }) else {
        return panels;
    };
    panels.splice(
        at..at,
        vec![blank; pages.len().next_multiple_of(6) - pages.len()],
    );
    let side = |placed: [(&Page, f64); 3], turn| {
        let mut sheet = Canvas::new(width, height);
        for (page, x) in placed {
            let x = if turn == Turn::Half {
                width - panel - x
            } else {
                x
            };
            sheet.put(page, (x, 0.0), turn);
        }
        sheet.into_page()
    };
    let inside_turn = if flip == Flip::Long {
        Turn::Half
    } else {
        Turn::None
    };
    let mut sides = Vec::new();
    for [front, left, middle, right, flap, back] in panels.as_chunks().0 {
        let outside = [
            (flap, -TUCK / 2.0),
            (back, panel - TUCK),
            (front, 2.0 * panel - TUCK),
        ];
        let inside = [
            (right, 2.0 * panel - TUCK / 2.0),
            (middle, panel),
            (left, 0.0),
        ];
        sides.extend([side(outside, Turn::None), side(inside, inside_turn)]);
    }
    sides
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seven_pages_pad_to_eight_in_stapling_order() {
        let pages = padded(vec![Canvas::new(148.0, 210.0).into_page(); 7], false);
        let order: Vec<_> = booklet_order(pages.len())
            .map(|side| side.map(|page| page + 1))
            .collect();
        assert_eq!(order, [[8, 1], [2, 7], [6, 3], [4, 5]]);
    }
}
