//! Rules as a person would say them: "raft lashed · 3 or more tides".

use itertools::{Either, Itertools};

use super::ids::{List, StateId};
use super::labels::Labels;
use super::rules::{Change, Condition, Cost, Holding};
use super::scenario::Scenario;
use crate::base::{english, pattern, writing};
use crate::format::condition::Test;
use crate::vocabulary::{Vocabulary, word_set};

/// Puts the rules of one scenario into words.
pub(crate) struct Wording<'a> {
    labels: &'a Labels,
    scenario: &'a Scenario,
    nouns: List<StateId, Noun>,
}

/// What a state entry is called in mid-sentence.
struct Noun {
    /// Its form for each sort of count that the language has, with the singular first. A label
    /// whose forms are not known has none.
    forms: Vec<String>,
    several: String,
}

impl Noun {
    /// A label in another language has forms only if that language's file lists its noun.
    fn translated(label: &str, can_be_short: bool, vocabulary: &Vocabulary) -> Self {
        let is_noun = |word: &&str| !word_set!("state.remaining").contains(word);
        let mut words = label.split(' ').filter(is_noun);
        let (noun, next) = (words.next().unwrap_or_default(), words.next());
        let is_unit = next.is_none_or(|word| word_set!("wording.after-unit").contains(word));
        let short = vocabulary.counted(noun).filter(|_| is_unit && can_be_short);
        let forms = vocabulary.counted(label).or(short).unwrap_or_default();
        Self {
            forms: forms.to_vec(),
            several: vocabulary
                .plurals
                .choose(forms, 2)
                .unwrap_or(label)
                .to_owned(),
        }
    }

    /// Puts an English label in lower case unless it is a name, and works out the singular of a
    /// label such as "flasks of oil".
    fn of(words: &str, scenario: &Scenario) -> Self {
        let first = writing::words(words).next().unwrap_or_default();
        let mut in_names = scenario
            .characters
            .iter()
            .flat_map(|person| writing::words(&person.name.text));
        let is_name =
            !word_set!("wording.not-a-name").contains(first) && in_names.any(|word| word == first);
        let is_common = english::rarity(first).is_some()
            && !is_name
            && !words.chars().skip(1).any(char::is_uppercase);
        let several = if is_common {
            words.to_lowercase()
        } else {
            words.to_owned()
        };
        let head_end = pattern!(" {grammar.of} ")
            .find(&several)
            .map_or(several.len(), |of| of.start());
        let head_start = several[..head_end].rfind(' ').map_or(0, |space| space + 1);
        let head = english::singular(&several[head_start..head_end]);
        let mut one = several.clone();
        if english::rarity(&head).is_some() {
            one.replace_range(head_start..head_end, &head);
        }
        Self {
            forms: vec![one, several.clone()],
            several,
        }
    }
}

/// The unit that a label counts: "Work turns before the fair" is counted in work turns.
fn counted_in(label: &str) -> &str {
    let cut = label.match_indices(' ').map(|(at, _)| at).find(|&at| {
        let next = label[at + 1..].split(' ').next().unwrap_or_default();
        word_set!("wording.after-unit").contains(next) && label[..at].ends_with('s')
    });
    &label[..cut.unwrap_or(label.len())]
}

/// Writes a probability in whole per cent. Only the impossible is 0%, and only the certain 100%.
pub(crate) fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 - 1e-12 => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

impl<'a> Wording<'a> {
    pub(crate) fn new(scenario: &'a Scenario) -> Self {
        let (vocabulary, _language) = (scenario.vocabulary, scenario.vocabulary.enter());
        let unit_of = |label| match vocabulary.is_english() {
            true => counted_in(label),
            false => writing::words(label)
                .find(|it| vocabulary.counted(it).is_some())
                .unwrap_or(label),
        };
        let short_forms = scenario
            .state
            .iter()
            .map(|entry| unit_of(&entry.written.label.text))
            .counts();
        let nouns = scenario.state.iter().map(|entry| {
            let label = entry.written.label.text.as_str();
            let can_be_short = entry.kind.is_number() && short_forms[unit_of(label)] == 1;
            match (vocabulary.is_english(), can_be_short) {
                (true, true) => Noun::of(counted_in(label), scenario),
                (true, false) => Noun::of(label, scenario),
                (false, _) => Noun::translated(label, can_be_short, vocabulary),
            }
        });
        Self {
            labels: &scenario.labels,
            scenario,
            nouns: nouns.collect(),
        }
    }

    /// Messages are in English, whatever language the kit prints in.
    pub(crate) fn for_messages(scenario: &'a Scenario) -> Self {
        Self {
            labels: Labels::english(),
            ..Self::new(scenario)
        }
    }

    pub(crate) fn noun(&self, id: StateId) -> &str {
        &self.nouns[id].several
    }

    /// Writes "1 lamp" or "2 lamps".
    pub(crate) fn amount(&self, id: StateId, count: i32) -> String {
        let (Noun { forms, several }, count) = (&self.nouns[id], i64::from(count));
        let number = count.to_string().replace('-', "−");
        match self.scenario.vocabulary.plurals.choose(forms, count) {
            Some(form) => format!("{number} {form}"),
            None => self.labels.count("amount", count, &[&number, several]),
        }
    }

    /// Writes what a number shows: "2 lamps" or, for a clock that fills up, "alarm at 2 of 6".
    pub(crate) fn reading(&self, id: StateId, value: i32) -> String {
        let (entry, labels) = (&self.scenario.state[id], self.labels);
        match entry.rises {
            true => labels.fill("clock_reading", &[&self.noun(id), &value, &entry.max]),
            false => self.amount(id, value),
        }
    }

    pub(crate) fn costs(&self, costs: &[Cost]) -> Vec<String> {
        costs
            .iter()
            .map(|cost| self.amount(cost.of, cost.amount))
            .collect()
    }

    pub(crate) fn change(&self, change: Change) -> String {
        let (labels, noun) = (self.labels, self.noun(change.of()));
        match change {
            Change::Add { of, by } => {
                format!("{}{}", if by < 0 { "" } else { "+" }, self.amount(of, by))
            }
            Change::Set { of, to } if self.scenario.state[of].kind.is_number() => {
                labels.fill("set_to", &[&noun, &to])
            }
            Change::Set { to: 0, .. } => labels.fill("no_longer", &[&noun]),
            Change::Set { .. } => noun.to_owned(),
        }
    }

    pub(crate) fn test(&self, id: StateId, test: Test) -> String {
        let (labels, noun) = (self.labels, self.noun(id));
        match test {
            Test::Is(true) => noun.to_owned(),
            Test::Is(false) => labels.fill("not", &[&noun]),
            Test::Equals(count) => labels.fill("exactly", &[&self.amount(id, count)]),
            Test::AtMost(0) if self.scenario.state[id].min == 0 => {
                labels.fill("none_of", &[&noun, &self.amount(id, 0)])
            }
            Test::AtLeast(count) => {
                labels.fill("or_more", &[&count, &noun, &self.amount(id, count)])
            }
            Test::AtMost(count) => {
                labels.fill("or_fewer", &[&count, &noun, &self.amount(id, count)])
            }
        }
    }

    pub(crate) fn condition(&self, condition: &Condition) -> String {
        let labels = self.labels;
        let bracketed = |part: &Condition| match part {
            Condition::All(_) | Condition::Any(_) => format!("({})", self.condition(part)),
            _ => self.condition(part),
        };
        match condition {
            Condition::Always => labels.get("always").to_owned(),
            Condition::Test(id, test) => self.test(*id, *test),
            Condition::Has(Holding::Card(id)) => {
                labels.fill("has_card", &[&self.scenario.cards[*id].written.title])
            }
            Condition::Has(Holding::Conclusion(id)) => labels.fill(
                "has_conclusion",
                &[&self.scenario.conclusions[*id].written.title],
            ),
            Condition::Several(least, parts) => {
                labels.fill("any_of", &[least, &parts.iter().map(bracketed).join(", ")])
            }
            Condition::Not(inner) => labels.fill("not", &[&bracketed(inner)]),
            Condition::All(parts) => parts
                .iter()
                .map(bracketed)
                .join(&format!(" {} ", labels.get("and"))),
            Condition::Any(parts) => parts
                .iter()
                .map(bracketed)
                .join(&format!(" {} ", labels.get("or"))),
        }
    }

    /// Splits a condition into the parts that must all hold, and those of which none may.
    pub(crate) fn needs_and_bars(&self, condition: &Condition) -> (Vec<String>, Vec<String>) {
        condition
            .parts()
            .into_iter()
            .partition_map(|part| match part {
                Condition::Test(id, Test::Is(false)) => Either::Right(self.noun(*id).to_owned()),
                Condition::Not(inner) => Either::Right(self.condition(inner)),
                other => Either::Left(self.condition(other)),
            })
    }
}
