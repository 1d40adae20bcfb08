//! Tells whether a sentence of prose looks like a rule.

use super::declared_names::DeclaredNames;
use super::item_rules::{Rules, is_same_name};
use super::lead_in::{self, LeadIn, lead, opens_a_branch};
use super::scanner::is_literal;
use crate::base::{names, pattern, writing};
use crate::format::Amount;

/// The bytes before a name that are searched for a verb or an amount.
const CONTEXT: usize = 60;

/// Whether a sentence says something about the state or the cards that `rules` do not.
pub(super) fn is_rule_like(sentence: &str, known: &DeclaredNames, rules: &Rules) -> bool {
    let has_label = lead_in::label(sentence)
        .is_some_and(|lead| !matches!(lead, LeadIn::Once | LeadIn::Effects));
    has_label
        || pattern!(r"(?i-u)^{rule-like.opening}\b").is_match(sentence)
        || (!rules.once && pattern!(r"(?i-u)^{rule-like.once}").is_match(sentence.trim()))
        || word_starts(sentence).any(|at| is_required(sentence, at, known, rules))
        || gives_a_value(sentence, known, rules)
}

/// Whether a sentence tests, changes or pays an entry, or reveals a card, and `rules` do not.
pub(super) fn gives_a_value(sentence: &str, known: &DeclaredNames, rules: &Rules) -> bool {
    word_starts(sentence).any(|at| {
        uses_state(sentence, at, known, rules) || reveals_card(sentence, at, known, rules)
    })
}

fn word_starts(sentence: &str) -> impl Iterator<Item = usize> {
    let starts_word = |&(at, c): &(usize, char)| {
        c.is_alphanumeric() && !sentence[..at].ends_with(char::is_alphanumeric)
    };
    sentence
        .char_indices()
        .filter(starts_word)
        .map(|(at, _)| at)
}

fn just_before(sentence: &str, at: usize) -> &str {
    &sentence[sentence.floor_char_boundary(at.saturating_sub(CONTEXT))..at]
}

/// Whether a card's title at `at` follows "reveal", although `rules` do not reveal that card.
fn reveals_card(sentence: &str, at: usize, known: &DeclaredNames, rules: &Rules) -> bool {
    let Some(&length) = known.cards.prefixes(&sentence[at..]).first() else {
        return false;
    };
    let verb = pattern!(r#"(?i-u)\b{rules.reveal}:? (?:{rule-like.card} )?(?u:["“]?)$"#);
    verb.is_match(just_before(sentence, at)) && !rules.reveals(&sentence[at..at + length])
}

/// Whether a state entry's label at `at` is tested, changed or paid in a way that `rules` lack.
fn uses_state(sentence: &str, at: usize, known: &DeclaredNames, rules: &Rules) -> bool {
    let Some(&length) = known.state.prefixes(&sentence[at..]).first() else {
        return false;
    };
    let before = just_before(sentence, at);
    let (label, after) = sentence[at..].split_at(length);
    let condition = names::fold(&rules.condition.text);
    let is_in_condition = condition.contains(&names::fold(label));
    let is_spelt_exactly = known.state.spells(label);
    let is_new_value = |value: &str| {
        Amount::parse(value).is_some_and(|amount| {
            let is_in_rules = has_amount(rules, label, amount)
                || (is_in_condition && condition.contains(&value.to_lowercase()));
            let counts_a_flag =
                matches!(amount, Amount::Number(_)) && known.flags.find(label).is_some();
            // A label may be a common word. It needs a literal beside it if it is in another case,
            // or if the value does not suit it.
            ((is_spelt_exactly && !counts_a_flag) || is_literal(value)) && !is_in_rules
        })
    };
    let test = known.condition(&sentence[at..]);
    let test = test.and_then(|(_, end)| sentence[at..].get(length..end));
    test.is_some_and(|test| writing::words(test).any(is_new_value))
        || value_assigned(after).is_some_and(is_new_value)
        || amount_paid(before, after).is_some_and(is_new_value)
}

/// Whether a state entry's label at `at` stands as a condition by itself, and is not in `rules`.
fn is_required(sentence: &str, at: usize, known: &DeclaredNames, rules: &Rules) -> bool {
    let Some(&length) = known.state.prefixes(&sentence[at..]).first() else {
        return false;
    };
    let (label, after) = sentence[at..].split_at(length);
    let follows_lead_in =
        lead(sentence).is_some_and(|(lead, _)| lead.is_condition()) && !opens_a_branch(sentence);
    let is_bare = known.state.spells(label) && is_bare_test(just_before(sentence, at), after);
    (follows_lead_in || is_bare)
        && !names::fold(&rules.condition.text).contains(&names::fold(label))
}

/// Whether `rules` spend, set or add this amount. Signs are ignored, as prose has verbs for them.
fn has_amount(rules: &Rules, label: &str, wanted: Amount) -> bool {
    rules.amounts().any(|(name, amount)| {
        let is_same_amount = match (wanted, *amount) {
            (Amount::Number(wanted), Amount::Number(amount)) => wanted.abs() == amount.abs(),
            (wanted, amount) => wanted == amount,
        };
        is_same_amount && is_same_name(name, label)
    })
}

/// The value in the text after a label, as in "Alarm goes up by 2".
fn value_assigned(after: &str) -> Option<&str> {
    let change = pattern!(r"(?i-u)^ *{rule-like.change} *((?u:[-+−])?[0-9,]*[0-9]|[a-z]+)\b");
    Some(change.captures(after)?.get(1)?.as_str())
}

/// The number in the text before a label, as in "pay 2 more Coins".
fn amount_paid<'a>(before: &'a str, after: &str) -> Option<&'a str> {
    let payment = pattern!(
        r"(?i-u){rule-like.payment}([0-9,]*[0-9]|[a-z]+)\+? (?:{rule-like.after-amount} )?$"
    );
    let found = payment.captures(before)?;
    let amount = found.get(1)?.as_str();
    // "Two Lamps hang by the door" is part of the story.
    let clause = found[0].trim_start_matches([',', ';', ' ']);
    let is_subject = clause.starts_with(amount) && after.contains(char::is_alphabetic);
    (!is_subject && writing::number(amount).is_some()).then_some(amount)
}

/// Whether a label has a clause to itself, or ends one such as "locked until".
fn is_bare_test(before: &str, after: &str) -> bool {
    let ends_clause = !after.contains(char::is_alphanumeric) || after.starts_with([')', ']']);
    ends_clause && pattern!(r"(?i-u)(?:^ *|[:;] |[(\[]|\b{rule-like.until} )$").is_match(before)
}
