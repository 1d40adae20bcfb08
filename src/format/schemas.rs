//! The JSON Schemas of simple values. Each takes every spelling that its reader does.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::base::limits;
use crate::vocabulary::word_set;

/// YAML leaves it to the key whether `12` or `true` is text.
const SCALAR: [&str; 3] = ["string", "number", "boolean"];

/// A pattern for one of these words in any case, since the patterns of a schema have no flags.
fn in_any_case<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let either = |c: char| {
        if c.is_alphabetic() {
            format!("[{c}{}]", c.to_ascii_uppercase())
        } else {
            c.to_string()
        }
    };
    let mut words = words
        .into_iter()
        .map(|word| word.chars().map(either).join(""));
    format!("({})", words.join("|"))
}

fn whole_text(pattern: &str) -> String {
    format!(r"^\s*({pattern})\s*$")
}

pub(super) fn text() -> Json {
    json!({ "type": SCALAR })
}

/// The schema of prose, for which a list stands for bullet points.
pub(super) fn prose() -> Json {
    let items = json!({ "$ref": "#/definitions/prose" });
    json!({ "type": ["string", "number", "boolean", "array"], "pattern": r"\S", "items": items })
}

/// The schema of a keyword. The `enum` is there so that editors offer the words.
pub(super) fn one_of(words: &[&str]) -> Json {
    let pattern = whole_text(&in_any_case(words.iter().copied()));
    json!({ "anyOf": [{ "enum": words }, { "type": "string", "pattern": pattern }] })
}

pub(super) fn flag() -> Json {
    let words = word_set!("value.true")
        .iter()
        .chain(word_set!("value.false").iter());
    json!({ "type": ["boolean", "string"], "pattern": whole_text(&in_any_case(words)) })
}

/// The schema of a number within the limit, or of text that matches `pattern`.
fn bounded(json_type: &str, pattern: &str) -> Json {
    let (types, most) = ([json_type, "string"], limits::NUMBER);
    json!({ "type": types, "minimum": -most, "maximum": most, "pattern": pattern })
}

pub(super) fn whole_number() -> Json {
    let small = || word_set!("grammar.small-number").iter();
    let (tens, units) = (
        in_any_case(word_set!("grammar.tens").iter()),
        in_any_case(small().take(10)),
    );
    let digits = "[-+−–]?(0*[0-9]{1,6}|[0-9]{1,3},[0-9]{3}|1000000|1,000,000)(\\.0)?";
    let pattern = whole_text(&format!(
        "{digits}|{}|{tens}(-{units})?",
        in_any_case(small())
    ));
    bounded("integer", &pattern)
}

pub(super) fn number() -> Json {
    let decimal = r"[-+−]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?";
    let pattern = whole_text(&format!(r"{decimal}(\s*/\s*{decimal})?"));
    bounded("number", &pattern)
}
