//! The state sheet, and every use of its entries: in conditions, costs, effects and starting
//! values.

use std::collections::BTreeMap;

use super::clocks;
use super::ids::{List, StateId};
use super::items::Entry;
use super::rules::{Change, Condition, Cost, Values};
use super::titles::Titles;
use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::limits;
use crate::base::names::{self, NameIndex};
use crate::format::condition::{self, Leaf, Test};
use crate::format::{Amount, Counts, Draft, Name, Pairs, StateEntry, StateKind};

pub(super) struct StateSheet {
    labels: NameIndex,
    pub entries: List<StateId, Entry>,
    pub start: Values,
}

fn number(amount: Amount) -> i32 {
    match amount {
        Amount::Flag(on) => on.into(),
        Amount::Number(number) | Amount::Gain(number) => number,
    }
}

/// The highest value that any rule gives an entry with no maximum, or `None` if it can grow without
/// end.
fn highest_given(label: &Name, start: i32, draft: &Draft) -> Option<i32> {
    let is_this_entry =
        |(name, _): &&(Name, Amount)| names::fold(&name.text) == names::fold(&label.text);
    let grows = draft
        .changes()
        .flat_map(|(_, add)| &add.0)
        .filter(is_this_entry)
        .any(|(_, by)| number(*by) > 0);
    let sets = draft
        .changes()
        .map(|(set, _)| set)
        .chain(draft.variants.iter().map(|variant| &variant.set));
    let given = sets
        .flat_map(|set| &set.0)
        .filter(is_this_entry)
        .map(|(_, to)| number(*to));
    let shifted = draft
        .variants
        .iter()
        .flat_map(|variant| &variant.add.0)
        .filter(is_this_entry)
        .map(|(_, by)| start + number(*by));
    (!grows).then(|| given.chain(shifted).fold(start, i32::max))
}

fn declare(written: &StateEntry, draft: &Draft, report: &mut Report) -> Entry {
    let StateEntry { label, start, .. } = written;
    let (kind, is_public) = (written.kind(), written.is_public());
    if written.counts.is_some() && kind != StateKind::Clock {
        let message = format!("“{label}” is no clock, so it counts neither up nor down");
        let help = "remove `counts`, or make it a clock";
        let problem = report.add(Code::WrongValue, label.span, message, help);
        problem.severity(Severity::Warning);
    }
    if !kind.is_number() {
        if written.min.or(written.max).is_some() {
            let message = format!("“{label}” is true or false, so it has no minimum or maximum");
            let help = "remove them, or make it a resource";
            report.add(Code::FlagAsNumber, label.span, message, help);
        }
        return Entry {
            written: written.clone(),
            kind,
            min: 0,
            max: 1,
            is_public,
            rises: false,
        };
    }
    let min = written.min.unwrap_or(0);
    let implied_max = || {
        let start = number((*start)?);
        let highest = highest_given(label, start, draft)?.max(min);
        // A clock that is to fill up does not start full.
        (highest > start || written.counts != Some(Counts::Up)).then_some(highest)
    };
    let max = written.max.or_else(implied_max);
    if max.is_none() || start.is_none() {
        let missing = if start.is_none() { "start" } else { "max" };
        let message = format!("“{label}” needs a `{missing}`");
        let help = format!("add `{missing}:` with a whole number");
        let problem = report.add(Code::EmptyField, label.span, message, help);
        problem.severity(Severity::Error);
    }
    let max = max.unwrap_or(limits::NUMBER);
    if min > max {
        let message = format!("“{label}” has a minimum of {min}, above its maximum of {max}");
        let help = "swap or correct them";
        report.add(Code::OutOfBounds, label.span, message, help);
    }
    Entry {
        written: written.clone(),
        kind,
        min: min.min(max),
        max: max.max(min),
        is_public,
        rises: kind == StateKind::Clock && clocks::rises(written, (min, max), draft),
    }
}

impl StateSheet {
    /// A sheet whose entries start at their minimums.
    pub(super) fn of(entries: List<StateId, Entry>) -> Self {
        let labels = NameIndex::new(
            entries
                .iter()
                .map(|entry| entry.written.label.text.as_str()),
        );
        Self {
            labels,
            start: entries.iter().map(|entry| entry.min).collect(),
            entries,
        }
    }

    pub(super) fn declare(draft: &Draft, report: &mut Report) -> Self {
        let mut sheet = Self::of(
            draft
                .state
                .iter()
                .map(|entry| declare(entry, draft, report))
                .collect(),
        );
        let starts = sheet
            .entries
            .iter_enumerated()
            .map(|(id, Entry { written, min, .. })| {
                written
                    .start
                    .and_then(|start| sheet.value(id, &written.label, start, report))
                    .unwrap_or(*min)
            });
        sheet.start = starts.collect();
        sheet
    }

    /// Checks that `starting_state` agrees with the state sheet.
    pub(super) fn check_restated(&self, restated: &Pairs<Amount>, report: &mut Report) {
        for (label, restated) in &restated.0 {
            let on_sheet = self
                .find(label, report)
                .and_then(|id| self.entries[id].written.start);
            if let Some(on_sheet) = on_sheet.filter(|on_sheet| on_sheet != restated) {
                let message = format!(
                    "the starting state gives “{label}” as {restated}, \
                     but the state sheet starts it at {on_sheet}"
                );
                let help = "make the two agree";
                report.add(Code::StartMismatch, label.span, message, help);
            }
        }
    }

    /// Returns `values` with some of them replaced.
    pub(super) fn overridden(
        &self,
        values: &Values,
        pairs: &Pairs<Amount>,
        report: &mut Report,
    ) -> Values {
        let mut values = values.clone();
        self.values(pairs, report)
            .into_iter()
            .for_each(|(id, value)| values[id] = value);
        values
    }

    /// Returns `values` with numbers added to some of them.
    pub(super) fn shifted(
        &self,
        mut values: Values,
        changes: &Pairs<Amount>,
        report: &mut Report,
    ) -> Values {
        for (label, by) in &changes.0 {
            let one = Pairs(vec![(label.clone(), *by)]);
            for (id, by) in self.numbers(&one, report) {
                values[id] = self
                    .value(id, label, Amount::Number(values[id] + by), report)
                    .unwrap_or(values[id]);
            }
        }
        values
    }

    fn find(&self, label: &Name, report: &mut Report) -> Option<StateId> {
        let found = self.labels.find(&label.text).map(StateId::from);
        if found.is_none() {
            let help = self.labels.advice(&label.text, "add it to the state sheet");
            let message = format!("“{label}” is not on the state sheet");
            report
                .add(Code::UnknownState, label.span, message, help)
                .near(&label.text);
        }
        found
    }

    /// Reports a flag that is used as a number or a number that is used as a flag, and returns
    /// whether the use is right.
    fn check_use(&self, id: StateId, label: &Name, as_number: bool, report: &mut Report) -> bool {
        let kind = self.entries[id].kind;
        let (code, message, help) = match (kind.is_number(), as_number) {
            (false, true) => (
                Code::FlagAsNumber,
                format!("“{label}” is a flag, true or false, but is used here as a number"),
                format!("write “{label} is true” or “{label}: true”, or make it a resource"),
            ),
            (true, false) => (
                Code::NumberAsFlag,
                format!("“{label}” is a {kind}, a number, but is used here as true or false"),
                format!("write “{label} at least 1” or “{label}: 1”, or make it a flag"),
            ),
            _ => return true,
        };
        report
            .add(code, label.span, message, help)
            .near(&label.text);
        false
    }

    /// Checks that an entry can have this value, and returns it as a number.
    fn value(&self, id: StateId, label: &Name, amount: Amount, report: &mut Report) -> Option<i32> {
        let Entry { min, max, .. } = self.entries[id];
        let value = self
            .check_use(id, label, matches!(amount, Amount::Number(_)), report)
            .then_some(number(amount))?;
        if !(min..=max).contains(&value) {
            let message =
                format!("{value} is out of bounds for “{label}”, which runs from {min} to {max}");
            let help = "change the value, or the minimum or maximum on the state sheet";
            report.add(Code::OutOfBounds, label.span, message, help);
            return None;
        }
        Some(value)
    }

    fn values(&self, pairs: &Pairs<Amount>, report: &mut Report) -> Vec<(StateId, i32)> {
        let values = pairs.0.iter().filter_map(|(label, amount)| {
            let id = self.find(label, report)?;
            Some((id, self.value(id, label, *amount, report)?))
        });
        values.collect()
    }

    fn numbers(&self, pairs: &Pairs<Amount>, report: &mut Report) -> Vec<(StateId, i32)> {
        let numbers = pairs.0.iter().filter_map(|(label, amount)| {
            let id = self.find(label, report)?;
            (self.check_use(id, label, true, report)
                && self.check_use(id, label, matches!(amount, Amount::Number(_)), report))
            .then_some((id, number(*amount)))
        });
        numbers.collect()
    }

    /// One cost for each entry, in the state sheet's order.
    pub(super) fn costs(&self, spend: &Pairs<Amount>, report: &mut Report) -> Vec<Cost> {
        for (label, cost) in spend.0.iter().filter(|(_, cost)| number(*cost) < 0) {
            let message = format!("a cost of {cost} “{label}” is below zero");
            let help = "write the cost without a sign, or use `add` for a gain";
            report.add(Code::OutOfBounds, label.span, message, help);
        }
        let mut costs = BTreeMap::new();
        for (id, cost) in self
            .numbers(spend, report)
            .into_iter()
            .filter(|(_, cost)| *cost > 0)
        {
            let total: &mut i32 = costs.entry(id).or_default();
            *total = (*total + cost).min(4 * limits::NUMBER);
        }
        costs
            .into_iter()
            .map(|(of, amount)| Cost { of, amount })
            .collect()
    }

    pub(super) fn changes(
        &self,
        set: &Pairs<Amount>,
        add: &Pairs<Amount>,
        report: &mut Report,
    ) -> Vec<Change> {
        let (sets, adds) = (self.values(set, report), self.numbers(add, report));
        let sets = sets.into_iter().map(|(of, to)| Change::Set { of, to });
        let adds = adds.into_iter().map(|(of, by)| Change::Add { of, by });
        sets.chain(adds).collect()
    }

    /// Parses and resolves a condition. A part that is reported as wrong becomes one that always
    /// holds.
    pub(super) fn condition(
        &self,
        written: &Name,
        titles: &Titles,
        report: &mut Report,
    ) -> Condition {
        let text = written.text.trim_end_matches('.');
        let parsed = condition::parse_stated(text, &self.labels, &titles.names);
        let understood = parsed.as_ref().map_or(0, |(_, end)| *end);
        if understood < text.len() {
            let rest = text[understood..].trim();
            let otherwise = "write “LABEL is true”, “LABEL is false”, “LABEL at least N”, \
                “LABEL at most N”, “has TITLE” or “any 2 of (A, B, C)”, joined by “and” or “or”";
            let help = if self.labels.prefixes(rest).is_empty() && understood == 0 {
                self.labels.advice(rest, otherwise)
            } else {
                otherwise.to_owned()
            };
            let message = format!("cannot understand “{rest}” in this condition");
            report
                .add(Code::BadCondition, written.span, message, help)
                .near(rest);
        }
        let name = |bytes: &std::ops::Range<usize>| Name::new(&text[bytes.clone()], written.span);
        let resolved = parsed.unwrap_or_default().0.map(&mut |leaf| match leaf {
            Leaf::Has(title) => titles
                .find(&name(title), report)
                .map_or(Condition::Always, Condition::Has),
            Leaf::Test(label, test) => {
                let (label, as_number) = (name(label), !matches!(test, Test::Is(_)));
                let id = self
                    .find(&label, report)
                    .filter(|&id| self.check_use(id, &label, as_number, report));
                id.map_or(Condition::Always, |id| Condition::Test(id, test))
            }
        });
        warn_of_short_lists(&resolved, written, report);
        resolved
    }
}

fn warn_of_short_lists(condition: &Condition, written: &Name, report: &mut Report) {
    if let Condition::Several(least, parts) = condition
        && *least > parts.len()
    {
        let message = format!(
            "this asks for {least} of a list of {}, so it never holds",
            parts.len()
        );
        let help = "lower the number, or part the tests with commas";
        report
            .add(Code::OutOfBounds, written.span, message, help)
            .severity(Severity::Warning);
    }
    condition
        .inner()
        .iter()
        .for_each(|part| warn_of_short_lists(part, written, report));
}
