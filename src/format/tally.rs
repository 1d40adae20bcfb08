//! A clock or a supply that prose tells of. It is no part of the rules, and no key of the format:
//! its text stays where it was written, and is read again each time.

use super::Name;
use crate::base::finding::FindingKind;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally {
    /// A clock or a supply.
    pub kind: FindingKind,
    pub name: Name,
    pub size: i32,
    /// The segments that are filled, or the units that are held.
    pub filled: i32,
    /// What the author adds after the number.
    pub note: String,
    /// What happens at each segment, for a clock that is written as a list.
    pub steps: Vec<TallyStep>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TallyStep {
    pub text: String,
    pub is_done: bool,
}
