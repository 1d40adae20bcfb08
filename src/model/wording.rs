//! Rules as a person would say them: "raft lashed · 3 or more tides".

use itertools::Itertools;

use super::{Change, Condition, Costs, Document, StateId};
use crate::condition::Test;
use crate::english::{self, among};

pub(crate) struct Wording<'a> {
    document: &'a Document,
    /// What one, and what several, of each state entry are called in mid-sentence.
    nouns: Vec<(String, String)>,
}

/// "Work turns before the fair" is counted in work turns.
fn counted_in(label: &str) -> &str {
    let cut = label.match_indices(' ').map(|(at, _)| at).find(|&at| {
        let next = label[at + 1..].split(' ').next().unwrap_or_default();
        among(next, "before until till left remaining to") && label[..at].ends_with('s')
    });
    &label[..cut.unwrap_or(label.len())]
}

impl<'a> Wording<'a> {
    pub(crate) fn new(document: &'a Document) -> Self {
        let draft = &document.draft;
        let is_english = draft.lang.is_empty() || draft.lang.text.to_lowercase().starts_with("en");
        let short_forms = draft.state.iter().map(|entry| counted_in(&entry.label.text)).counts();
        let nouns = draft.state.iter().zip(&document.rules.state).map(|(written, entry)| {
            let label = written.label.text.as_str();
            if !is_english {
                return (label.to_owned(), label.to_owned());
            }
            let is_short = entry.kind.is_number() && short_forms[counted_in(label)] == 1;
            let noun = if is_short { counted_in(label) } else { label };
            let first = english::words(noun).next().unwrap_or_default();
            let is_name = draft
                .characters
                .iter()
                .any(|person| english::words(&person.name.text).any(|word| word == first && !among(word, "the old")));
            let is_common =
                english::rarity(first).is_some() && !is_name && !noun.chars().skip(1).any(char::is_uppercase);
            let several = if is_common { noun.to_lowercase() } else { noun.to_owned() };
            let head_end = several.find(" of ").unwrap_or(several.len());
            let head_start = several[..head_end].rfind(' ').map_or(0, |space| space + 1);
            let one =
                Some(english::singular(&several[head_start..head_end])).filter(|one| english::rarity(one).is_some());
            (
                one.map_or(several.clone(), |one| format!("{}{one}{}", &several[..head_start], &several[head_end..])),
                several,
            )
        });
        Self { document, nouns: nouns.collect() }
    }

    pub(crate) fn noun(&self, id: StateId) -> &str {
        &self.nouns[id.0].1
    }

    /// "1 lamp" or "2 lamps".
    pub(crate) fn amount(&self, id: StateId, count: i32) -> String {
        let (one, several) = &self.nouns[id.0];
        format!("{} {}", count.to_string().replace('-', "−"), if count.abs() == 1 { one } else { several })
    }

    pub(crate) fn costs(&self, costs: &Costs) -> Vec<String> {
        costs.iter().map(|&(id, cost)| self.amount(id, cost)).collect()
    }

    pub(crate) fn change(&self, (id, change): (StateId, Change)) -> String {
        let (labels, noun) = (&self.document.labels, self.noun(id));
        match change {
            Change::Add(by) => format!("{}{}", if by < 0 { "" } else { "+" }, self.amount(id, by)),
            Change::Set(to) if self.document.rules.state[id.0].kind.is_number() => labels.fill("set_to", &[&noun, &to]),
            Change::Set(0) => labels.fill("no_longer", &[&noun]),
            Change::Set(_) => noun.to_owned(),
        }
    }

    pub(crate) fn test(&self, id: StateId, test: Test) -> String {
        let (labels, noun) = (&self.document.labels, self.noun(id));
        match test {
            Test::Is(true) => noun.to_owned(),
            Test::Is(false) => labels.fill("not", &[&noun]),
            Test::Equals(count) => labels.fill("exactly", &[&self.amount(id, count)]),
            Test::AtMost(0) if self.document.rules.state[id.0].min == 0 => labels.fill("none_of", &[&noun]),
            Test::AtLeast(count) => labels.fill("or_more", &[&count, &noun]),
            Test::AtMost(count) => labels.fill("or_fewer", &[&count, &noun]),
        }
    }

    pub(crate) fn condition(&self, condition: &Condition) -> String {
        let labels = &self.document.labels;
        let bracketed = |part: &Condition| match part {
            Condition::All(_) | Condition::Any(_) => format!("({})", self.condition(part)),
            _ => self.condition(part),
        };
        match condition {
            Condition::Always => labels.get("always").to_owned(),
            Condition::Test(id, test) => self.test(*id, *test),
            Condition::Not(inner) => labels.fill("not", &[&bracketed(inner)]),
            Condition::All(parts) => parts.iter().map(bracketed).join(&format!(" {} ", labels.get("and"))),
            Condition::Any(parts) => parts.iter().map(bracketed).join(&format!(" {} ", labels.get("or"))),
        }
    }

    /// What must all be so, and what must none of it be so.
    pub(crate) fn needs_and_bars(&self, condition: &Condition) -> (Vec<String>, Vec<String>) {
        condition.parts().into_iter().partition_map(|part| match part {
            Condition::Test(id, Test::Is(false)) => itertools::Either::Right(self.noun(*id).to_owned()),
            Condition::Not(inner) => itertools::Either::Right(self.condition(inner)),
            other => itertools::Either::Left(self.condition(other)),
        })
    }
}
