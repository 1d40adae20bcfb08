//! A clock, a timeline or a supply that prose tells of.

use crate::base::finding::FindingKind;
use crate::base::source::Span;
use crate::format::Name;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TallyKind {
    Clock,
    Timeline,
    Supply,
}

pub(crate) struct Tally {
    pub kind: TallyKind,
    pub name: Name,
    /// The text that gives its size, beside which a clock is drawn.
    pub place: Span,
    pub size: i32,
    /// The segments that are filled, or the units that are held.
    pub filled: i32,
    /// What the author adds after the number.
    pub note: String,
    /// What happens at each segment, for a timeline, and for a clock that is written as a list.
    pub steps: Vec<TallyStep>,
}

pub(crate) struct TallyStep {
    /// Its date or its time, in a timeline.
    pub when: String,
    pub text: String,
    pub is_done: bool,
}

impl Tally {
    pub(crate) fn finding_kind(&self) -> FindingKind {
        match self.kind {
            TallyKind::Supply => FindingKind::Supply,
            TallyKind::Clock | TallyKind::Timeline => FindingKind::Clock,
        }
    }
}
