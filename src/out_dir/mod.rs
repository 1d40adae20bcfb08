//! Writes to disk, above all to a kit's folder, where the user also keeps files.
//!
//! `update` decides what must change, from the `manifest` and the `origin` of what is there.
//! `commit` then makes each `change` from a locked `staging` folder. Where the system allows, a
//! `mirror` takes the kit's place meanwhile, so that a killed run leaves one whole kit.

mod change;
mod commit;
mod disk;
mod kit_folder;
mod manifest;
mod mirror;
mod origin;
mod published;
mod staging;
mod standalone;
mod update;
mod write;

pub(crate) use disk::lock_writes;
pub(crate) use kit_folder::KitFolder;
pub(crate) use standalone::write_all;
pub(crate) use write::PrintedCards;

#[cfg(test)]
mod tests;
