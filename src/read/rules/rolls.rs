//! Decides whether a roll that was found in a choice's text is one, or stays prose.

use crate::base::diagnostic::{Report, Severity};
use crate::format::dice::{Context, Roll};
use crate::format::{Amount, Choice, Draft, Outcome, StateEntry};

/// What the names in a draft's rolls stand for, as far as its state sheet says by itself.
pub(super) fn context(draft: &Draft) -> Context {
    let bounds = |entry: &StateEntry| match entry.start {
        Some(Amount::Number(start)) => Some(entry.min.unwrap_or(0)..=entry.max.unwrap_or(start)),
        _ => None,
    };
    let entries = draft.state.iter();
    let entries = entries.map(|entry| (entry.label.text.as_str(), bounds(entry)));
    Context::new(draft.check_bonus.unwrap_or(0), entries)
}

/// Keeps a roll if a rule depends on it, or if it is labelled and all of it is understood. Any
/// other becomes prose again, and its faults are only warnings, since the game plays the same
/// without it.
pub(super) fn keep_or_revert(choice: &mut Choice, context: &Context, report: &mut Report) {
    let Some(tentative) = choice.tentative.take() else {
        return;
    };
    if choice.outcomes.iter().any(Outcome::carries_a_rule) {
        return;
    }
    let faults = match Roll::of(choice, context) {
        Ok(roll) => Vec::from_iter(roll.doubt.filter(|_| tentative.is_labelled)),
        // Every dice table is checked later.
        Err(_) if tentative.is_dice_table => {
            *choice = tentative.as_prose;
            return;
        }
        Err(faults) => faults,
    };
    if !faults.is_empty() || !tentative.is_labelled {
        *choice = tentative.as_prose;
    }
    for fault in faults {
        fault.report(Severity::Warning, report);
    }
}
