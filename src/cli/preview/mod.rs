//! The live preview. It shows the GM's secrets, so it answers this computer alone, and only from
//! memory.

mod answers;
mod server;
mod state;

use std::sync::Arc;

use super::build::Outcome;
use crate::preview::BuiltKit;
use state::{Progress, SharedState};

pub(super) struct Preview {
    port: u16,
    state: Arc<SharedState>,
}

impl Preview {
    pub(super) fn start(port: Option<u16>) -> std::io::Result<Self> {
        let state = Arc::default();
        Ok(Self {
            port: server::start(port, Arc::clone(&state))?,
            state,
        })
    }

    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    pub(super) fn begin_build(&self) {
        self.state
            .change(|shown| shown.progress = Progress::Building);
    }

    pub(super) fn end_build(
        &self,
        Outcome {
            project,
            kit,
            diagnostics,
            ..
        }: Outcome,
    ) {
        let kit = project
            .zip(kit)
            .map(|(project, kit)| Arc::new(BuiltKit::new(project, kit, &[])));
        self.state.change(|shown| {
            shown.progress = if kit.is_some() {
                Progress::Built
            } else {
                Progress::Failed
            };
            shown.diagnostics = diagnostics;
            shown.kit = kit.or(shown.kit.take());
        });
    }
}
