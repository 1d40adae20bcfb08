//! The author's words as the state sheet repeats them.

use itertools::Itertools;

/// Plain text without its line breaks, and without the signs that stand for pictures and notes.
pub(super) fn on_one_line(text: &str) -> String {
    text.replace('\u{fffc}', "").split_whitespace().join(" ")
}
