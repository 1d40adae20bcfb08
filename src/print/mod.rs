//! From laid-out pages to paper and files: card sheets, folded booklets, PDF and PNG.

mod cards;
mod impose;
mod pdf;
mod press;
mod raster;

pub(crate) use cards::{BLEED, CardSize, Sheet};
pub(crate) use impose::{
    Leaf, folded, inserts, padded, spreads, trifold, trifold_panel, two_sided, untagged,
};
pub(crate) use pdf::{Export, pdf, tagged_pdf};
pub(crate) use press::{PRINTERS, Press, Printer, Profile, Proof, Standard, bound};
pub(crate) use raster::{cropped_png, png, svg, tabletop_sheets};
