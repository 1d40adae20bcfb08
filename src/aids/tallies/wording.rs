//! The author's words as the state sheet repeats them.

use itertools::Itertools;

use super::tally::TallyStep;
use crate::base::pattern;
use crate::text::Line;

/// Plain text without its line breaks, and without the signs that stand for pictures and notes.
pub(super) fn on_one_line(text: &str) -> String {
    text.replace('\u{fffc}', "").split_whitespace().join(" ")
}

/// An item of a list, which is done if it is ticked or struck out.
pub(super) fn step(line: &Line) -> TallyStep {
    let is_struck = line.is_all(|style| style.strike);
    let words = on_one_line(&match is_struck {
        true => line.plain(),
        false => line.unstruck(),
    });
    let tick = pattern!(r"^(?:[☐☒☑]|\[[ xX]\]) *").find(&words);
    let tick = tick.map_or("", |found| found.as_str());
    TallyStep {
        when: String::new(),
        text: words[tick.len()..].to_owned(),
        is_done: tick.contains(['☒', '☑', 'x', 'X']) || is_struck,
    }
}
