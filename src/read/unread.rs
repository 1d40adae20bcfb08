//! Reports the words of a source that did not reach the draft, and that no reader understood.
//!
//! This is the first half of the ledger. The second half checks the scenario against the kit.

use super::rules;
use crate::base::diagnostic::Report;
use crate::base::writing;
use crate::format::{Draft, HoldsText, Purpose};
use crate::vocabulary::word_set;

pub(super) fn report(draft: &Draft, report: &mut Report) {
    let mut ledger = report.ledger.take_reading();
    // After an error, part of the source is known to be unread.
    if report.errors() > 0 {
        return;
    }
    draft.visit(Purpose::Gm, &mut |purpose, text| {
        for (span, words) in text.pieces() {
            ledger.used(span, words);
            if purpose == Purpose::Rule {
                ledger.obeyed(span);
            }
        }
    });
    // The session's times are kept as numbers, which have no place in the source.
    let parts = draft.briefing.agenda.iter().map(|part| part.minutes);
    let minutes = Vec::from_iter(parts.chain([draft.about.minutes]).flatten().map(i64::from));
    let matters = |word: &str| {
        writing::number(word).is_none_or(|number| !minutes.contains(&number))
            && !writing::is_function_word(word)
            && !word_set!("ledger.understood").contains(word)
            && !word_set!("gm.initials").contains(word)
            && rules::lead(word).is_none()
    };
    for unused in ledger.unused(matters) {
        report.lost(
            unused.span,
            &unused.text,
            "it stands where gmpress has no place for it; move it to a paragraph of its own",
        );
    }
}
