//! From laid-out pages to paper and files: card sheets, folded booklets, PDF and PNG.

mod cards;
mod impose;
mod pdf;
mod raster;

pub(crate) use cards::{BLEED, CardSize, Sheet};
pub(crate) use impose::{folded, padded, spreads, untagged};
pub(crate) use pdf::{Export, pdf};
pub(crate) use raster::{png, svg, tabletop_sheets};
