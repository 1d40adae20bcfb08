//! Leaves a page with only solid colours and opaque pixels, which is all that printers take.
//!
//! Anything else becomes a patch: a picture of how the page looks there once it has been drawn.
//! Text stays text.

use image::RgbImage;
use resvg::usvg;
use typst::foundations::Bytes;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Rect, Sides, Size, Transform};
use typst::syntax::Span;
use typst::text::TextItem;
use typst::visualize::{
    Color, FixedStroke, Image, ImageKind, Paint, PixelEncoding, PixelFormat, ProcessColor,
    RasterImage, RatioOrAngle, Shape,
};

use super::proof::bounds;
use crate::print::raster;
use crate::render::Page;

const PATCH_DPI: f64 = 300.0;

/// With `decodes_pictures`, opaque pictures become bare pixels too.
pub(super) fn flattened(page: &Page, decodes_pictures: bool) -> Page {
    let fill = page.fill.clone().map(|fill| fill.as_ref().map(solid));
    Page {
        frame: Flattener {
            page,
            decodes_pictures,
            drawn: 0,
        }
        .frame(&page.frame, Transform::identity()),
        fill,
        ..page.clone()
    }
}

struct Flattener<'a> {
    page: &'a Page,
    decodes_pictures: bool,
    /// How many items have been drawn, including the current one but not counting groups.
    drawn: usize,
}

impl Flattener<'_> {
    fn frame(&mut self, frame: &Frame, outer: Transform) -> Frame {
        let mut flat = Frame::new(frame.size(), frame.kind());
        for (at, item) in frame.items() {
            let placed = outer.pre_concat(Transform::translate(at.x, at.y));
            if let FrameItem::Group(group) = item {
                let frame = self.frame(&group.frame, placed.pre_concat(group.transform));
                flat.push(
                    *at,
                    FrameItem::Group(GroupItem {
                        frame,
                        ..group.clone()
                    }),
                );
                continue;
            }
            self.drawn += 1;
            if let Some(plain) = plain(item, self.decodes_pictures) {
                flat.push(*at, plain);
            } else if let Some((patch, transform)) =
                self.patch(bounds(item, placed)).zip(outer.invert())
            {
                flat.push(
                    Point::zero(),
                    FrameItem::Group(GroupItem {
                        transform,
                        ..GroupItem::new(patch)
                    }),
                );
            }
        }
        flat
    }

    /// A frame like the page's, with a picture of what has been drawn so far within `area`.
    fn patch(&self, area: Rect) -> Option<Frame> {
        let (Page { frame, bleed, .. }, pixel) = (self.page, Abs::inches(1.0 / PATCH_DPI));
        let from = (area.min - Point::splat(pixel)).max(Point::new(-bleed.left, -bleed.top));
        let to = (area.max + Point::splat(pixel))
            .min(frame.size().to_point() + Point::new(bleed.right, bleed.bottom));
        let size = (to - from)
            .to_size()
            .map(|side| pixel * (side / pixel).ceil());
        if size.x <= Abs::zero() || size.y <= Abs::zero() {
            return None;
        }
        let mut window = Frame::hard(size);
        window.push(
            -from,
            FrameItem::Group(GroupItem::new(first_items(frame, &mut self.drawn.clone()))),
        );
        let window = Page {
            frame: window,
            bleed: Sides::default(),
            ..self.page.clone()
        };
        let mut patch = Frame::soft(frame.size());
        patch.push(
            from,
            picture(raster::pixels(&window, PATCH_DPI, false), size)?,
        );
        Some(patch)
    }
}

/// A copy of a frame with only its first `left` items, not counting groups.
fn first_items(frame: &Frame, left: &mut usize) -> Frame {
    let mut first = Frame::new(frame.size(), frame.kind());
    for (at, item) in frame.items() {
        match item {
            _ if *left == 0 => break,
            FrameItem::Group(group) => {
                first.push(
                    *at,
                    FrameItem::Group(GroupItem {
                        frame: first_items(&group.frame, left),
                        ..group.clone()
                    }),
                );
            }
            _ => {
                first.push(*at, item.clone());
                *left -= 1;
            }
        }
    }
    first
}

/// Bare pixels, which the PDF holds without JPEG's coding, so that they are simple to turn into
/// inks.
fn picture(pixels: RgbImage, size: Size) -> Option<FrameItem> {
    let format = PixelFormat {
        encoding: PixelEncoding::Rgb8,
        width: pixels.width(),
        height: pixels.height(),
    };
    let raster = RasterImage::plain(Bytes::new(pixels.into_raw()), format).ok()?;
    Some(FrameItem::Image(
        Image::plain(raster),
        size,
        Span::detached(),
    ))
}

/// The item in solid colours, or `None` if it must become a patch.
fn plain(item: &FrameItem, decodes_pictures: bool) -> Option<FrameItem> {
    let solid_stroke = |stroke: &FixedStroke| FixedStroke {
        paint: solid(&stroke.paint),
        ..stroke.clone()
    };
    match item {
        FrameItem::Text(text) => {
            let is_outline =
                |id| typst::text::color::should_outline(&text.font, ttf_parser::GlyphId(id));
            let (fill, stroke) = (solid(&text.fill), text.stroke.as_ref().map(solid_stroke));
            text.glyphs
                .iter()
                .all(|glyph| is_outline(glyph.id))
                .then(|| {
                    FrameItem::Text(TextItem {
                        fill,
                        stroke,
                        ..text.clone()
                    })
                })
        }
        FrameItem::Shape(shape, span) => {
            let is_solid = |paint: &Paint| match paint {
                Paint::Solid(colour) => colour.alpha().is_none_or(|alpha| alpha >= 1.0),
                _ => false,
            };
            let mut paints = shape
                .fill
                .iter()
                .chain(shape.stroke.iter().map(|stroke| &stroke.paint));
            let (fill, stroke) = (
                shape.fill.as_ref().map(solid),
                shape.stroke.as_ref().map(solid_stroke),
            );
            paints.all(is_solid).then(|| {
                FrameItem::Shape(
                    Shape {
                        fill,
                        stroke,
                        ..shape.clone()
                    },
                    *span,
                )
            })
        }
        FrameItem::Image(image, size, _) => match image.kind() {
            ImageKind::Raster(raster) if !raster.dynamic().color().has_alpha() => {
                match decodes_pictures {
                    true => picture(raster.dynamic().to_rgb8(), *size),
                    false => Some(item.clone()),
                }
            }
            ImageKind::Svg(svg) if is_plain_drawing(svg.tree().root()) => Some(item.clone()),
            _ => None,
        },
        _ => Some(item.clone()),
    }
}

/// The nearest opaque sRGB colour, on white.
fn solid(paint: &Paint) -> Paint {
    let colour = match paint {
        Paint::Solid(colour) => colour.clone(),
        Paint::Gradient(gradient) => gradient.sample(RatioOrAngle::Ratio(Ratio::new(0.5))),
        Paint::Tiling(_) => Color::BLACK,
    };
    let mut rgb = colour.to_rgb();
    let on_white = |value: f32, alpha: f32| value * alpha + 1.0 - alpha;
    (rgb.red, rgb.green, rgb.blue, rgb.alpha) = (
        on_white(rgb.red, rgb.alpha),
        on_white(rgb.green, rgb.alpha),
        on_white(rgb.blue, rgb.alpha),
        1.0,
    );
    Paint::Solid(Color::Process(ProcessColor::Rgb(rgb)))
}

/// Whether an SVG has only solid colours. A clip rules it out too, as the PDF may hold one as a
/// mask.
fn is_plain_drawing(group: &usvg::Group) -> bool {
    let is_solid = |paint: &usvg::Paint, opacity: usvg::Opacity| {
        matches!(paint, usvg::Paint::Color(_)) && opacity.get() >= 1.0
    };
    let is_plain = |node: &usvg::Node| match node {
        usvg::Node::Group(inner) => is_plain_drawing(inner),
        usvg::Node::Text(text) => is_plain_drawing(text.flattened()),
        usvg::Node::Path(path) => {
            path.fill()
                .is_none_or(|fill| is_solid(fill.paint(), fill.opacity()))
                && path
                    .stroke()
                    .is_none_or(|stroke| is_solid(stroke.paint(), stroke.opacity()))
        }
        usvg::Node::Image(_) => false,
    };
    !group.should_isolate() && group.children().iter().all(is_plain)
}
