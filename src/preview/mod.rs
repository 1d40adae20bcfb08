//! What the viewer asks about a built kit. `watch --serve` and the browser edition share it.

mod answers;
mod built_kit;
mod likeness;
mod locator;
mod origin;
mod picture;
mod search;
mod words;

#[cfg(feature = "cli")]
pub(crate) use answers::Answer;
pub(crate) use answers::{Question, problems_json};
pub(crate) use built_kit::BuiltKit;
