//! Pages as pictures: for card printers, virtual tables and the preview.

use image::{GenericImage, GenericImageView, RgbImage};
use itertools::{Itertools, MinMaxResult};
use typst_render::RenderOptions;

use crate::render::{Failure, Page};

/// Tabletop Simulator's limits: pixels on a side, and cells across and down.
const TABLETOP: (u32, u32, u32) = (4096, 10, 7);

pub(super) fn pixels(page: &Page, dpi: f64, with_bleed: bool) -> RgbImage {
    let pixmap = typst_render::render(
        page,
        &RenderOptions {
            pixel_per_pt: (dpi / 72.0).into(),
            render_bleed: with_bleed,
        },
    );
    let width = pixmap.width();
    RgbImage::from_fn(width, pixmap.height(), |x, y| {
        let pixel = pixmap.pixels()[(y * width + x) as usize];
        // The colours are premultiplied, so this sets them on white.
        image::Rgb(
            [pixel.red(), pixel.green(), pixel.blue()]
                .map(|value| value.saturating_add(u8::MAX - pixel.alpha())),
        )
    })
}

fn encode(image: &RgbImage, dpi: f64) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    let per_metre = (dpi / 0.0254).round() as u32;
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let written = encoder.write_header().and_then(|mut writer| {
        writer
            .write_image_data(image)
            .and_then(|()| writer.finish())
    });
    written.map_err(|why| Failure::new(format!("cannot write a PNG: {why}"), "report this"))?;
    Ok(bytes)
}

/// A PNG of the page with its bleed.
pub(crate) fn png(page: &Page, dpi: f64) -> Result<Vec<u8>, Failure> {
    encode(&pixels(page, dpi, true), dpi)
}

/// A PNG of what is on the page, with a narrow white border.
pub(crate) fn cropped_png(page: &Page, dpi: f64) -> Result<Vec<u8>, Failure> {
    let (whole, border) = (pixels(page, dpi, false), (dpi / 8.0) as u32);
    let inked = || {
        whole
            .enumerate_pixels()
            .filter(|(.., pixel)| pixel.0 != [u8::MAX; 3])
    };
    let extent = |positions: MinMaxResult<u32>, side: u32| {
        let (first, last) = positions.into_option().unwrap_or((0, side));
        let from = first.saturating_sub(border);
        (from, (last + border).min(side) - from)
    };
    let (x, width) = extent(inked().map(|(x, ..)| x).minmax(), whole.width());
    let (y, height) = extent(inked().map(|(_, y, _)| y).minmax(), whole.height());
    encode(&whole.view(x, y, width, height).to_image(), dpi)
}

pub(crate) fn svg(page: &Page) -> String {
    typst_svg::svg(page, &typst_svg::SvgOptions::default())
}

/// A picture of cards with no gaps between them.
pub(crate) struct TabletopSheet {
    pub columns: u32,
    pub rows: u32,
    pub png: Vec<u8>,
}

/// Packs cards into sheets for Tabletop Simulator, which shows the last cell of each for a hidden
/// card.
pub(crate) fn tabletop_sheets(
    cards: &[&Page],
    hidden: &Page,
) -> Result<Vec<TabletopSheet>, Failure> {
    let (side, most_columns, most_rows) = TABLETOP;
    let sheets = cards
        .chunks((most_columns * most_rows - 1) as usize)
        .map(|cards| {
            let cells = cards.len() as u32 + 1;
            let columns = ((f64::from(cells) * 1.4).sqrt().ceil() as u32).clamp(2, most_columns);
            let rows = cells.div_ceil(columns).max(2);
            let (width, height) = (
                hidden.frame.width().to_inches(),
                hidden.frame.height().to_inches(),
            );
            let dpi = (f64::from(side / columns - 1) / width)
                .min(f64::from(side / rows - 1) / height)
                .min(300.0);
            let back = pixels(hidden, dpi, false);
            let mut sheet = RgbImage::from_pixel(
                back.width() * columns,
                back.height() * rows,
                image::Rgb([u8::MAX; 3]),
            );
            let faces = (0..)
                .zip(cards.iter().map(|card| pixels(card, dpi, false)))
                .chain([(columns * rows - 1, back.clone())]);
            for (cell, face) in faces {
                sheet
                    .copy_from(
                        &face,
                        cell % columns * back.width(),
                        cell / columns * back.height(),
                    )
                    .map_err(|_| {
                        Failure::new("cards differ in size", "correct the card template")
                    })?;
            }
            Ok(TabletopSheet {
                columns,
                rows,
                png: encode(&sheet, dpi)?,
            })
        });
    sheets.collect()
}
