//! Text that is the GM's alone: how it is recognised, parted from the rest, and left out of what
//! players see.
//!
//! A GM span is a run or picture that is `secret`, or an aside of a secret kind. [`GmLabels`] is
//! the one judge of labels, headings, classes and marks. [`part`] applies it to a players' text.

mod labels;
mod lexicon;
pub(crate) mod marks;
mod parting;
mod remarks;
mod shown;
mod signs;
pub(crate) mod spoilers;
mod table_talk;
mod text_kind;
mod warnings;

pub(crate) use labels::{GmLabels, Reason};
pub(crate) use parting::{Doubt, part};
pub(crate) use shown::PlayerProse;
pub(crate) use table_talk::is_table_of_checks;
pub(crate) use text_kind::TextKind;
pub(crate) use warnings::report_doubts;
