//! The outputs of `publish`, for a storefront and a print shop.

pub(super) mod card_pictures;
mod description;
mod editions;
mod for_printers;
mod handout_pictures;
pub(super) mod preflight;
mod zips;

pub(crate) use description::{Counts, description};
pub(crate) use preflight::preflights;
pub(crate) use zips::zips;

use super::Output;
use super::file::{File, Folder};

/// The part that all these outputs belong to. `--only` does not know it, and so narrows none.
const PART: &str = "publish";

/// What is laid out besides the kit. All of it goes into `publish/`.
pub(crate) const EDITIONS: &[Output] = &[
    editions::OUTPUT,
    card_pictures::OUTPUT,
    handout_pictures::OUTPUT,
    for_printers::INTERIORS,
    for_printers::DECKS,
    for_printers::COVERS,
];

fn published(name: &str, bytes: Vec<u8>) -> File {
    File {
        part: PART,
        folder: Folder::Publish,
        name: name.to_owned(),
        bytes: bytes.into(),
        pdf: None,
    }
}
