//! What each address of the preview gives: the viewer's own files, the state, or a part of the kit.

use include_dir::{Dir, include_dir};

use super::state::SharedState;
use crate::preview::{Answer, Question};

static VIEWER: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/viewer");

pub(super) fn answer(address: &str, state: &SharedState) -> Option<Answer> {
    let question = Question::new(address.strip_prefix('/')?);
    if question.path == "state" {
        let changed = state.next_change(&question.get("seen").unwrap_or_default());
        return Answer::json(changed.map(|shown| shown.json()));
    }
    let kit = state.shown().kit.clone();
    static_file(&question.path).or_else(|| question.answer(&*kit?))
}

fn static_file(path: &str) -> Option<Answer> {
    let file = VIEWER.get_file(if path.is_empty() {
        "watch/index.html"
    } else {
        path
    })?;
    let kind = match file.path().extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        _ => "text/javascript; charset=utf-8",
    };
    Answer::new(kind, file.contents())
}
