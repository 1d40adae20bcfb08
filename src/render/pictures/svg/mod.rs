//! Prepares an SVG for print.
//!
//! A PDF keeps all that an SVG holds, even a shape that is covered or out of view. So a players'
//! SVG becomes pixels, and what shows is all there is.

mod cost;
mod draw;
mod markup;
mod tree;

use super::encode::{self, Encoded};
use super::error::PictureError;
use super::{FindFonts, PictureOptions, PictureWarning, Prepared, Room};
use crate::render::flaws::missing_glyphs;
use markup::Contents;

/// Checks an SVG without drawing it.
pub(super) fn inspect(bytes: &[u8]) -> Result<Vec<PictureWarning>, PictureError> {
    let markup = markup::decode(bytes)?;
    let contents = Contents::of(&markup)?;
    tree::shapes_only(&markup)?;
    Ok(contents.warnings())
}

pub(super) fn prepare(
    bytes: &[u8],
    room: Room,
    options: PictureOptions,
    find_fonts: &FindFonts,
) -> Result<Prepared, PictureError> {
    let markup = markup::decode(bytes)?;
    let contents = Contents::of(&markup)?;
    let shapes = tree::shapes_only(&markup)?;
    let (width, height) = room.fit(shapes.size().width().into(), shapes.size().height().into());
    let mut warnings = contents.warnings();
    // Typst loses the text of an SVG inside an SVG, so the GM needs pixels for that too.
    let Encoded { bytes, extension } = if options.is_for_players || contents.has_nested_text {
        let fonts = find_fonts(contents.characters());
        let whole = tree::with_pictures(&markup, Some(&fonts))?;
        let missing = missing_glyphs(whole.root());
        if !missing.is_empty() {
            warnings.push(PictureWarning::MissingGlyphs(missing));
        }
        let without_text = (contents.has_text())
            .then(|| tree::with_pictures(&markup, None))
            .transpose()?;
        let drawing = draw::Drawing {
            whole,
            without_text,
            has_pictures: contents.has_pictures,
        };
        let (pixels, dpi) = drawing.to_pixels(width)?;
        encode::encode(pixels, dpi, false, options.quality)?
    } else {
        Encoded::svg(markup::without_foreign_objects(&markup))
    };
    Ok(Prepared {
        bytes: bytes.into(),
        extension,
        width,
        height,
        dpi: f64::INFINITY,
        warnings,
    })
}
