//! Tells which way a clock runs.

use std::cmp::Ordering;

use itertools::chain;

use crate::base::names::{self, NameIndex};
use crate::base::writing;
use crate::format::condition::{self, Test};
use crate::format::{Amount, Counts, Draft, Name, StateEntry};
use crate::vocabulary::word_set;

/// Whether a clock with these bounds fills up. The author says so, or else the rules do.
pub(super) fn rises(clock: &StateEntry, (min, max): (i32, i32), draft: &Draft) -> bool {
    if let Some(counts) = clock.counts {
        return counts == Counts::Up;
    }
    let Some(Amount::Number(start)) = clock.start else {
        return false;
    };
    let label = names::fold(&clock.label.text);
    let is_clock = |name: &str| names::fold(name) == label;
    let number = |(name, amount): &(Name, Amount)| match amount {
        Amount::Number(number) if is_clock(&name.text) => Some(*number),
        _ => None,
    };
    let mut costs = chain!(
        draft.choices().flat_map(|choice| &choice.spend.0),
        draft.connections.iter().flat_map(|path| &path.spend.0),
    );
    // What can be spent is worth having, and a full clock cannot fill.
    if start >= max || costs.any(|cost| number(cost).is_some()) {
        return false;
    }
    let steps = draft.changes().flat_map(|(set, add)| {
        let sets = set.0.iter().filter_map(number).map(|to| to - start);
        sets.chain(add.0.iter().filter_map(number))
    });
    let steps: Vec<i32> = steps.map(i32::signum).collect();
    let is_left = |word| word_set!("state.remaining").contains(word);
    match (steps.contains(&1), steps.contains(&-1)) {
        (true, false) => true,
        (false, true) => false,
        _ if start == min => true,
        _ => match (awaited_way(draft, is_clock), steps.iter().sum::<i32>()) {
            (Ordering::Equal, _) if writing::words(&label).any(is_left) => false,
            (Ordering::Equal, balance) => balance >= 0,
            (way, _) => way == Ordering::Greater,
        },
    }
}

/// Whether more events wait for a clock to be high than to be low.
fn awaited_way(draft: &Draft, is_clock: impl Fn(&str) -> bool) -> Ordering {
    let labels = NameIndex::new(draft.state.iter().map(|entry| entry.label.text.as_str()));
    let (titles, mut balance) = (draft.titles(), 0);
    for trigger in draft.events.iter().map(|event| &event.trigger.text) {
        let Some((parsed, _)) = condition::parse_stated(trigger, &labels, &titles) else {
            continue;
        };
        for (label, test) in parsed.tests() {
            balance += match test {
                Test::AtLeast(_) if is_clock(&trigger[label.clone()]) => 1,
                Test::AtMost(_) if is_clock(&trigger[label.clone()]) => -1,
                _ => 0,
            };
        }
    }
    balance.cmp(&0)
}
