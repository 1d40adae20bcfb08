//! Reads a count as it is written: "2/6", "☒☒☐☐" or "8".

use super::values::whole;
use crate::base::pattern;

/// How much of it is filled, if the text says, and its size.
pub(crate) fn count_in(text: &str) -> Option<(Option<i32>, i32)> {
    if let Some(found) = pattern!(r"([0-9]+) ?(?:/| {grammar.of} ) ?([0-9]+)").captures(text) {
        return Some((whole(&found[1]), whole(&found[2])?));
    }
    if let Some(boxes) = pattern!(r"(?:(?:[☐□○◯☒☑■●]|\[[ xX]\]) ?){2,}").find(text)
    {
        let count = |marks: &[char]| boxes.as_str().matches(marks).count() as i32;
        let filled = count(&['☒', '☑', '■', '●', 'x', 'X']);
        return Some((
            Some(filled),
            count(&['☐', '□', '○', '◯', '☒', '☑', '■', '●', '[']),
        ));
    }
    Some((
        None,
        whole(pattern!(r"(?-u:\b)[0-9]+(?-u:\b)").find(text)?.as_str())?,
    ))
}
