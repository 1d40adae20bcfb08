//! Finds words outside a roll's own wording that change its odds.

use super::context::Context;
use super::fault::Fault;
use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::format::game::{Choice, Outcome};
use crate::text::Prose;

/// A sentence without what only sounds like talk of this roll, such as "2d6 damage".
fn without_asides(sentence: &str) -> String {
    let plain = sentence.replace(['−', '–'], "-");
    let asides = pattern!(r"(?i-u)\b(?:{dice.damage}|{dice.idiom}\b)");
    asides.replace_all(&plain, " ").into_owned()
}

/// Whether some words near a roll are about dice.
pub(crate) fn goes_on_about_dice(sentence: &str) -> bool {
    pattern!(r"(?i-u){dice.talk}").is_match(&without_asides(sentence))
}

/// Whether a sentence that stands between a roll and its outcomes is more of the roll. Only plain
/// description is not.
pub(crate) fn qualifies_a_roll(sentence: &str) -> bool {
    goes_on_about_dice(sentence)
        || pattern!(r"(?i-u){dice.hedge}").is_match(&without_asides(sentence))
}

/// Whether the words before a roll in its sentence say how often or how it is made.
pub(crate) fn limits_a_roll(words: &str) -> bool {
    let lead_in = pattern!(r"(?i-u)(?:\b{dice.filler}\b[ :(]*)+$");
    let words = lead_in.replace(words, "");
    goes_on_about_dice(&words)
        || pattern!(r"(?i-u)\b(?:{dice.count}|{dice.qualifier})\b").is_match(&words)
}

/// Whether a sentence anywhere in a choice changes its roll. Further from the roll, this needs more
/// proof than [`goes_on_about_dice`] asks for.
fn changes_the_roll(sentence: &str, context: &Context) -> bool {
    let text = without_asides(sentence);
    let mut amounts = pattern!(r"(?i-u){dice.loose-modifier}").captures_iter(&text);
    // "Coins +1" and "+1 to Coins" change the state, and not the roll.
    let is_of_the_roll = |found: regex::Captures| {
        let whole = found.get_match();
        let before = writing::words(&text[..whole.start()]).last();
        let after = writing::words(&text[whole.end()..]).next();
        let is_state = |word: Option<&str>| word.is_some_and(|it| context.resembles_state(it));
        !(is_state(before) || (found.name("to").is_some() && is_state(after)))
    };
    pattern!(r"(?i-u){dice.sure-remark}").is_match(&text)
        || amounts.any(is_of_the_roll)
        || (pattern!(r"(?i-u){dice.this-roll}").is_match(&text)
            && pattern!(r"(?i-u){dice.change}").is_match(&text))
}

/// The first sentence of some prose that passes a test, with the span of its line.
fn find_sentence(prose: &Prose, test: impl Fn(&str) -> bool) -> Option<(String, Span)> {
    prose.lines().into_iter().find_map(|line| {
        let words = line.words();
        let sentence = writing::sentences(&words).find(|sentence| test(sentence))?;
        Some((sentence.trim().to_owned(), line.span()))
    })
}

/// A sentence in an outcome that calls for more dice or sets a condition, on which some rule could
/// hang.
fn further_hurdle(outcomes: &[Outcome]) -> Option<(String, Span)> {
    let last_with_rule = outcomes.iter().rposition(Outcome::carries_a_rule);
    outcomes.iter().enumerate().find_map(|(index, outcome)| {
        let text = outcome.result.lines().last().map(|line| line.words());
        let last = writing::sentences(text.as_deref().unwrap_or_default()).last();
        let is_condition = |sentence: &str| {
            pattern!(r"(?i-u)^(?:{rolls.if}|{lead-in.unless}) ").is_match(sentence)
        };
        find_sentence(&outcome.result, |sentence| {
            (outcome.carries_a_rule() && Some(sentence) == last && is_condition(sentence))
                || pattern!(r"(?i-u)\b{dice.again}\b").is_match(sentence)
                || (Some(index) <= last_with_rule
                    && pattern!(r"(?i-u){dice.second-check}").is_match(sentence))
        })
    })
}

/// Reports the first words in the rest of a choice that its roll's odds would not account for.
pub(super) fn check(choice: &Choice, context: &Context) -> Result<(), Fault> {
    // A roll that was found in a sentence is still part of that sentence.
    let own_words = writing::sentences(&choice.roll.text).next();
    let own_words = own_words.unwrap_or_default().trim_end_matches([' ', '.']);
    let is_remark = |sentence: &str| {
        let starts_word =
            |&(at, _): &(usize, &str)| !sentence[..at].ends_with(char::is_alphanumeric);
        let others = match sentence.match_indices(own_words).find(starts_word) {
            Some((at, _)) => [&sentence[..at], &sentence[at + own_words.len()..]].concat(),
            None => sentence.to_owned(),
        };
        changes_the_roll(&others, context)
    };
    let title = &choice.title;
    let bracket = title.text.find(['(', '[']).map(|at| &title.text[at..]);
    let in_title = bracket.filter(|words| is_remark(words));
    let mut texts = [&choice.ask, &choice.result, &choice.gm].into_iter();
    let remark = in_title
        .map(|words| (words.to_owned(), title.span))
        .or_else(|| texts.find_map(|text| find_sentence(text, is_remark)))
        .or_else(|| further_hurdle(&choice.outcomes));
    let Some((words, span)) = remark else {
        return Ok(());
    };
    let reason = format!("“{words}” may change the roll “{}”", choice.roll);
    let help = "for odds, say all of it in the roll itself, as “2d6+1” or “DC 13 with advantage”; \
        a roll that differs by circumstance is a choice of its own, with its condition";
    Err(Fault::unread(span, reason, help))
}
