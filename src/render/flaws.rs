//! What went wrong on laid-out pages. Typst is silent about both missing glyphs and overflow.

use std::collections::BTreeSet;

use resvg::usvg;
use typst::layout::{Abs, Frame, FrameItem, Point, Size, Transform};
use typst::text::TextItem;
use typst::visualize::ImageKind;

use super::{Page, Warning};

/// How near the edge of a page or card text may come, in millimetres.
const SAFE_MARGIN: f64 = 1.5;

#[derive(Clone, Default)]
pub(crate) struct Flaws {
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
    /// The first text that overflows on each page.
    pub overflow: Vec<Overflow>,
    pub warnings: Vec<Warning>,
    /// Whether a back cover had no room for its pitch.
    pub lacks_pitch: bool,
}

/// Text that runs off the page with this index.
#[derive(Clone)]
pub(crate) struct Overflow {
    pub page: usize,
    pub text: String,
}

/// The upright box that text must stay inside.
#[derive(Clone, Copy)]
struct Bounds {
    min: Point,
    max: Point,
}

impl Flaws {
    pub(crate) fn of(pages: &[Page]) -> Self {
        let mut flaws = Self {
            lacks_pitch: super::marked_pages(pages, "pitch-left-out").contains(&true),
            ..Self::default()
        };
        let inset = Point::splat(Abs::mm(SAFE_MARGIN));
        for (index, page) in pages.iter().enumerate() {
            let max = page.frame.size().to_point() - inset;
            let bounds = Bounds { min: inset, max };
            flaws.frame(&page.frame, Transform::identity(), bounds, index);
        }
        flaws
    }

    fn frame(&mut self, frame: &Frame, outer: Transform, bounds: Bounds, page: usize) {
        for (at, item) in frame.items() {
            let placed = outer.pre_concat(Transform::translate(at.x, at.y));
            match item {
                FrameItem::Group(group) => {
                    let inner = placed.pre_concat(group.transform);
                    let mut bounds = bounds;
                    if group.clip.is_some() {
                        let (one, other) = (
                            Point::zero().transform(inner),
                            (group.frame.size() + Size::splat(Abs::pt(1.0)))
                                .to_point()
                                .transform(inner),
                        );
                        bounds = Bounds {
                            min: bounds.min.max(one.min(other) - Point::splat(Abs::pt(1.0))),
                            max: bounds.max.min(one.max(other)),
                        };
                    }
                    self.frame(&group.frame, inner, bounds, page);
                }
                FrameItem::Text(text) => self.text(text, placed, bounds, page),
                FrameItem::Image(image, ..) if let ImageKind::Svg(svg) = image.kind() => {
                    self.missing.extend(missing_glyphs(svg.tree().root()))
                }
                _ => {}
            }
        }
    }

    fn text(&mut self, text: &TextItem, placed: Transform, bounds: Bounds, page: usize) {
        let unknown = text.glyphs.iter().filter(|glyph| glyph.id == 0);
        let unknown = unknown.filter_map(|glyph| text.text.get(glyph.range()));
        self.missing.extend(unknown.flat_map(visible_characters));
        let is_outside = |corner: Point| {
            let Point { x, y } = corner.transform(placed);
            x < bounds.min.x || y < bounds.min.y || x > bounds.max.x || y > bounds.max.y
        };
        let is_cut =
            is_outside(Point::with_y(-text.size * 0.5)) || is_outside(Point::with_x(text.width()));
        if is_cut
            && !text.text.trim().is_empty()
            && self.overflow.last().is_none_or(|last| last.page != page)
        {
            let text = text.text.as_str().replace(['\u{200b}', '\u{ad}'], "");
            let text = text.trim().to_owned();
            self.overflow.push(Overflow { page, text });
        }
    }
}

/// The characters in an SVG's text that its fonts lack.
pub(super) fn missing_glyphs(group: &usvg::Group) -> BTreeSet<char> {
    let mut missing = BTreeSet::new();
    for node in group.children() {
        node.subroots(|root| missing.extend(missing_glyphs(root)));
        match node {
            usvg::Node::Group(inner) => missing.extend(missing_glyphs(inner)),
            usvg::Node::Text(text) => {
                let glyphs = text
                    .layouted()
                    .iter()
                    .flat_map(|span| &span.positioned_glyphs);
                let unknown = glyphs.filter(|glyph| glyph.id.0 == 0);
                missing.extend(unknown.flat_map(|glyph| visible_characters(&glyph.text)));
            }
            _ => {}
        }
    }
    missing
}

fn visible_characters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, '\u{200b}' | '\u{ad}'))
}
