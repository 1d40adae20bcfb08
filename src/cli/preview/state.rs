//! What the preview shows: the last good kit, and the latest build's problems.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use crate::base::diagnostic::Diagnostic;
use crate::preview::{BuiltKit, problems_json};

/// How long a browser is kept waiting for a change. It has only six connections for all its tabs.
const LONG_POLL: Duration = Duration::from_secs(1);

/// What is shown, shared between the builds and the server.
#[derive(Default)]
pub(super) struct SharedState {
    shown: Mutex<Shown>,
    changed: Condvar,
}

impl SharedState {
    pub(super) fn shown(&self) -> MutexGuard<'_, Shown> {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn change(&self, edit: impl FnOnce(&mut Shown)) {
        let mut shown = self.shown();
        edit(&mut shown);
        shown.changes += 1;
        self.changed.notify_all();
    }

    /// What is shown, as soon as its version is not the one that was `seen`.
    pub(super) fn next_change(&self, seen: &str) -> Option<Shown> {
        let waited = self
            .changed
            .wait_timeout_while(self.shown(), LONG_POLL, |shown| shown.version() == seen);
        let (shown, _) = waited.unwrap_or_else(PoisonError::into_inner);
        (shown.version() != seen).then(|| shown.clone())
    }
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Progress {
    #[default]
    Building,
    Built,
    Failed,
}

#[derive(Clone, Default)]
pub(super) struct Shown {
    /// The number of changes so far.
    changes: u64,
    pub progress: Progress,
    pub diagnostics: Vec<Diagnostic>,
    pub kit: Option<Arc<BuiltKit>>,
}

impl Shown {
    /// A name for what is shown now, which also differs from one run of the program to the next.
    fn version(&self) -> String {
        format!("{}-{}", std::process::id(), self.changes)
    }

    pub(super) fn json(&self) -> Value {
        json!({
            "version": self.version(),
            "progress": self.progress,
            "problems": problems_json(&self.diagnostics),
            "kit": self.kit.as_ref().map(|kit| kit.json()),
        })
    }
}
