//! The state sheet, and every use of its entries: in conditions, costs, effects and starting values.

use super::{Change, Condition, Costs, Entry, StateId};
use crate::condition::{self, Test};
use crate::diagnostic::{Code, Report};
use crate::draft::{Amount, Draft, Name, Pairs, StateEntry, StateKind};
use crate::names::{self, Vocabulary};

pub(super) struct Sheet {
    labels: Vocabulary,
    pub entries: Vec<Entry>,
    pub start: Vec<i32>,
}

fn number(amount: Amount) -> i32 {
    match amount {
        Amount::Flag(on) => on.into(),
        Amount::Number(number) => number,
    }
}

/// The highest value that anything gives an entry with no maximum; `None` if it can grow without end.
fn highest_given(label: &Name, draft: &Draft) -> Option<i32> {
    let is_own = |(name, _): &&(Name, Amount)| names::fold(&name.text) == names::fold(&label.text);
    let effects = || {
        draft
            .choices()
            .map(|(_, choice)| (&choice.set, &choice.add))
            .chain(draft.events.iter().map(|event| (&event.set, &event.add)))
    };
    let grows = effects().flat_map(|(_, add)| &add.0).filter(is_own).any(|(_, by)| number(*by) > 0);
    let sets = effects().map(|(set, _)| set).chain(draft.variants.iter().map(|variant| &variant.set));
    (!grows).then(|| sets.flat_map(|set| &set.0).filter(is_own).map(|(_, to)| number(*to)).max().unwrap_or(i32::MIN))
}

fn declare(written: &StateEntry, draft: &Draft, report: &mut Report) -> Entry {
    let StateEntry { label, start, .. } = written;
    let guessed = if matches!(start, Some(Amount::Number(_))) { StateKind::Resource } else { StateKind::Flag };
    let kind = written.kind.unwrap_or(guessed);
    let is_public = written.public.unwrap_or(kind.is_number());
    if !kind.is_number() {
        if written.min.or(written.max).is_some() {
            report.add(
                Code::FlagAsNumber,
                label.span,
                format!("“{label}” is true or false, so it has no minimum or maximum"),
                "remove them, or make it a resource",
            );
        }
        return Entry { kind, min: 0, max: 1, is_public };
    }
    let min = written.min.unwrap_or(0);
    let max = written.max.or_else(|| Some(highest_given(label, draft)?.max(number((*start)?)).max(min)));
    if max.is_none() || start.is_none() {
        let missing = if start.is_none() { "start" } else { "max" };
        let finding = report.add(
            Code::EmptyField,
            label.span,
            format!("“{label}” needs a `{missing}`"),
            format!("add `{missing}:` with a whole number"),
        );
        finding.severity(crate::Severity::Error);
    }
    let max = max.unwrap_or(crate::limits::NUMBER);
    if min > max {
        report.add(
            Code::OutOfBounds,
            label.span,
            format!("“{label}” has a minimum of {min}, above its maximum of {max}"),
            "swap or correct them",
        );
    }
    Entry { kind, min: min.min(max), max: max.max(min), is_public }
}

impl Sheet {
    pub(super) fn new(draft: &Draft, report: &mut Report) -> Self {
        let labels = Vocabulary::new(draft.state.iter().map(|entry| entry.label.text.as_str()));
        let entries: Vec<Entry> = draft.state.iter().map(|entry| declare(entry, draft, report)).collect();
        let mut sheet = Self { labels, start: entries.iter().map(|entry| entry.min).collect(), entries };
        for (index, entry) in draft.state.iter().enumerate() {
            let start = entry.start.and_then(|start| sheet.value(StateId(index), &entry.label, start, report));
            sheet.start[index] = start.unwrap_or(sheet.start[index]);
        }
        sheet
    }

    pub(super) fn find(&self, label: &Name, report: &mut Report) -> Option<StateId> {
        let found = self.labels.find(&label.text).map(StateId);
        if found.is_none() {
            let help = self.labels.advice(&label.text, "add it to the state sheet");
            report
                .add(Code::UnknownState, label.span, format!("“{label}” is not on the state sheet"), help)
                .near(&label.text);
        }
        found
    }

    /// Whether an entry is a number exactly when it is used as one.
    fn is_used_rightly(&self, id: StateId, label: &Name, as_number: bool, report: &mut Report) -> bool {
        let kind = self.entries[id.0].kind;
        match (kind.is_number(), as_number) {
            (false, true) => {
                let help = format!("write “{label} is true” or “{label}: true”, or make it a resource");
                report
                    .add(
                        Code::FlagAsNumber,
                        label.span,
                        format!("“{label}” is a flag, true or false, but is used here as a number"),
                        help,
                    )
                    .near(&label.text);
            }
            (true, false) => {
                let help = format!("write “{label} at least 1” or “{label}: 1”, or make it a flag");
                report
                    .add(
                        Code::NumberAsFlag,
                        label.span,
                        format!("“{label}” is a {kind}, a number, but is used here as true or false"),
                        help,
                    )
                    .near(&label.text);
            }
            _ => return true,
        }
        false
    }

    fn value(&self, id: StateId, label: &Name, amount: Amount, report: &mut Report) -> Option<i32> {
        let Entry { min, max, .. } = self.entries[id.0];
        let value =
            self.is_used_rightly(id, label, matches!(amount, Amount::Number(_)), report).then_some(number(amount))?;
        if !(min..=max).contains(&value) {
            let message = format!("{value} is out of bounds for “{label}”, which runs from {min} to {max}");
            report.add(
                Code::OutOfBounds,
                label.span,
                message,
                "change the value, or the minimum or maximum on the state sheet",
            );
            return None;
        }
        Some(value)
    }

    pub(super) fn values(&self, pairs: &Pairs<Amount>, report: &mut Report) -> Vec<(StateId, i32)> {
        let values = pairs.0.iter().filter_map(|(label, amount)| {
            let id = self.find(label, report)?;
            Some((id, self.value(id, label, *amount, report)?))
        });
        values.collect()
    }

    fn numbers(&self, pairs: &Pairs<Amount>, report: &mut Report) -> Vec<(StateId, i32)> {
        let numbers = pairs.0.iter().filter_map(|(label, amount)| {
            let id = self.find(label, report)?;
            (self.is_used_rightly(id, label, true, report)
                && self.is_used_rightly(id, label, matches!(amount, Amount::Number(_)), report))
            .then_some((id, number(*amount)))
        });
        numbers.collect()
    }

    /// One cost for each entry, in the state sheet's order.
    pub(super) fn costs(&self, spend: &Pairs<Amount>, report: &mut Report) -> Costs {
        for (label, cost) in spend.0.iter().filter(|(_, cost)| number(*cost) < 0) {
            report.add(
                Code::OutOfBounds,
                label.span,
                format!("a cost of {cost} “{label}” is below zero"),
                "write the cost without a sign, or use `add` for a gain",
            );
        }
        let mut costs = std::collections::BTreeMap::new();
        for (id, cost) in self.numbers(spend, report).into_iter().filter(|(_, cost)| *cost > 0) {
            let total: &mut i32 = costs.entry(id).or_default();
            *total = (*total + cost).min(4 * crate::limits::NUMBER);
        }
        costs.into_iter().collect()
    }

    pub(super) fn changes(
        &self,
        set: &Pairs<Amount>,
        add: &Pairs<Amount>,
        report: &mut Report,
    ) -> Vec<(StateId, Change)> {
        let sets = self.values(set, report).into_iter().map(|(id, to)| (id, Change::Set(to)));
        sets.chain(self.numbers(add, report).into_iter().map(|(id, by)| (id, Change::Add(by)))).collect()
    }

    pub(super) fn condition(&self, written: &Name, report: &mut Report) -> Condition {
        let text = written.text.trim_end_matches('.');
        let parsed = condition::parse_prefix(text, &self.labels);
        let understood = parsed.as_ref().map_or(0, |(_, end)| *end);
        if understood < text.len() {
            let rest = text[understood..].trim();
            let otherwise = "write “LABEL is true”, “LABEL is false”, “LABEL at least N” or “LABEL at most N”, \
                             joined by “and” or “or”";
            let help = if self.labels.prefixes(rest).is_empty() && understood == 0 {
                self.labels.advice(rest, otherwise)
            } else {
                otherwise.to_owned()
            };
            report
                .add(Code::BadCondition, written.span, format!("cannot understand “{rest}” in this condition"), help)
                .near(rest);
        }
        parsed.unwrap_or_default().0.map(&mut |bytes, test| {
            let label = Name::new(&text[bytes.clone()], written.span);
            let id = self
                .find(&label, report)
                .filter(|&id| self.is_used_rightly(id, &label, !matches!(test, Test::Is(_)), report));
            id.map_or(Condition::Always, |id| Condition::Test(id, test))
        })
    }
}
