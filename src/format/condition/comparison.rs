//! The words that compare a state entry with a value: "is true", "at least 2", "3 or more".

use super::tree::Test;
use crate::base::{pattern, writing};
use crate::vocabulary::word_set;

/// A comparison that was read from the start of a text.
pub(super) struct Comparison {
    pub test: Test,
    pub is_negated: bool,
    /// The bytes of text that it takes up.
    pub length: usize,
}

fn grammar() -> &'static regex::Regex {
    pattern!(concat!(
        r"(?i-u)^ *(?<colon>: *)?(?:{condition.is} +)?(?<operator>",
        r"(?<at_least>{condition.at-least}|>=|(?u:≥))|(?<at_most>{condition.at-most}|<=|(?u:≤))",
        r"|(?<more>{condition.more-than}|>)|(?<less>{condition.less-than}|<)",
        r"|(?<not>{condition.not-equal}|!=|(?u:≠))|{condition.equal}|{condition.is}|==?)? *",
        r"(?<value>(?u:[-+−])?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)|[a-z]+(?:-[a-z]+)?)\b",
        r"(?:(?<or_more>\+| {condition.or-more}\b)|(?<or_less> {condition.or-less}\b))?",
    ))
}

/// The test that a match of [`grammar`] asks for, if its value is one that can be compared so.
fn test(found: &regex::Captures) -> Option<Test> {
    let (value, has) = (&found["value"], |group| found.name(group).is_some());
    // The clamp leaves room to add one.
    let number = writing::number(value).map(|number| number.clamp(-1 << 30, 1 << 30) as i32);
    Some(match () {
        _ if has("at_least") => Test::AtLeast(number?),
        _ if has("at_most") => Test::AtMost(number?),
        _ if has("more") => Test::AtLeast(number? + 1),
        _ if has("less") => Test::AtMost(number? - 1),
        _ if has("or_more") => Test::AtLeast(number?),
        _ if has("or_less") => Test::AtMost(number?),
        _ if word_set!("condition.true").contains(value) => Test::Is(true),
        _ if word_set!("condition.false").contains(value) => Test::Is(false),
        _ => Test::Equals(number?),
    })
}

/// Reads the comparison that follows a label. Wordings that are common in prose count only after a
/// label that is declared.
pub(super) fn after_label(text: &str, is_declared: bool) -> Option<Comparison> {
    let found = grammar().captures(text)?;
    let (test, has) = (test(&found)?, |group| found.name(group).is_some());
    let before_value = &text[..found.name("value")?.start()];
    let has_verb_or_operator = !before_value.trim_matches([' ', ':']).is_empty();
    // "Lamps: 2" could be an effect, "Lamps 2" could be anything, and "Lamps no" could be prose.
    let is_comparison = match test {
        _ if has_verb_or_operator => true,
        Test::Is(_) => {
            has("colon") || word_set!("condition.formal-truth").contains(&found["value"])
        }
        _ => has("or_more") || has("or_less"),
    };
    let operator = found
        .name("operator")
        .map_or("", |operator| operator.as_str());
    let could_be_prose = !has_verb_or_operator
        || has("colon")
        || writing::words(operator)
            .any(|word| word_set!("condition.everyday-operator").contains(word));
    (is_comparison && (is_declared || !could_be_prose)).then_some(Comparison {
        test,
        is_negated: has("not"),
        length: found[0].len(),
    })
}

/// Reads the comparison in "at least 2 Lamps". A bare "2 Lamps" is refused, as it may be a cost.
pub(super) fn before_label(text: &str) -> Option<Comparison> {
    after_label(text, true).filter(|found| {
        matches!(found.test, Test::AtLeast(_) | Test::AtMost(_)) && !found.is_negated
    })
}
