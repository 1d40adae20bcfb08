//! Clocks, resources and flags as things to mark with a pencil.

use serde::Serialize;

use crate::draft::StateKind;
use crate::model::{Document, StateId};

#[derive(Clone, Serialize)]
pub(crate) struct Tracker {
    pub label: String,
    pub kind: StateKind,
    pub start: i32,
    pub min: i32,
    pub max: i32,
    /// It fills up, where most clocks run down.
    rises: bool,
    /// What happens at which value, in the order met. Always empty for players.
    pub marks: Vec<Threshold>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Threshold {
    pub value: i32,
    /// `event`, or `plan` for the last moment at which an ending's route can be started.
    pub kind: &'static str,
    pub title: String,
    /// What else an event needs.
    pub note: String,
}

impl Tracker {
    pub(super) fn unmarked(document: &Document, id: StateId, game: usize, label: String) -> Self {
        let (rules, entry) = (&document.rules, document.rules.state[id.0]);
        Self {
            label,
            kind: entry.kind,
            start: rules.starts[game].values[id.0],
            min: entry.min,
            max: entry.max,
            rises: rules.rises(id),
            marks: Vec::new(),
        }
    }
}
