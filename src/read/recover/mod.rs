//! Scenarios whose headings are lost: first the structure from the labels, then the names from the evidence.

mod evidence;
mod naming;
mod structure;

pub(super) use naming::names;
pub(super) use structure::headings;
