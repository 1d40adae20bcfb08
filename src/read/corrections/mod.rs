//! The author's corrections: entries under `treat`, and attributes and styles that say the same.
//!
//! Only the whole source shows whether an entry's words name exactly one block, so a source with
//! entries is read twice. The first reading lists the targets, `matching.rs` gives each entry its
//! own, and the second reading applies them before any finder runs.

mod blocks;
mod counters;
mod details;
mod items;
mod layout;
mod loose;
mod marks;
mod matching;
mod order;
mod places;
mod prose;
mod records;
mod showing;
mod stretch;

use std::collections::HashMap;
use std::ops::Range;

pub(crate) use matching::Matches;

use super::notes::Context;
use crate::base::diagnostic::Report;
use crate::base::source::FileId;
use crate::format::{Draft, HoldsText, Purpose, Treat};
use crate::text::Block;
use blocks::Editor;
use order::{Applied, Order};

/// The corrections of one reading of a source.
#[derive(Default)]
pub(super) struct Corrections {
    /// Each entry so far, with the files that it is about.
    entries: Vec<(Treat, Range<FileId>)>,
    /// The entries that the first reading matched to each target, by the target's number.
    matched: HashMap<usize, Vec<Treat>>,
    /// What is left to do once the finders have run.
    applied: Vec<Applied>,
}

impl Corrections {
    pub(super) fn new(matches: Option<&Matches>) -> Self {
        Self {
            matched: matches.map(|it| it.by_target.clone()).unwrap_or_default(),
            ..Self::default()
        }
    }

    pub(super) fn count(&self) -> usize {
        self.entries.len()
    }

    /// Takes a draft's entries, which are about the file `first` and all that are read after it.
    pub(super) fn take_entries(&mut self, draft: &mut Draft, first: FileId, report: &mut Report) {
        for entry in std::mem::take(&mut draft.treat) {
            entry.visit(Purpose::Rule, &mut |_, text| {
                let pieces = text.pieces().into_iter();
                pieces.for_each(|(span, _)| report.ledger.excuse(span));
            });
            self.entries.push((entry, first..FileId::LAST));
        }
    }

    /// Keeps the entries from number `from` on away from the file `next` and all later ones.
    pub(super) fn close_entries(&mut self, from: usize, next: FileId) {
        for (_, files) in &mut self.entries[from..] {
            files.end = files.end.min(next);
        }
    }

    /// What the entries and the marks say of one target.
    fn order(&self, number: usize, marked: Option<Order>) -> Option<Order> {
        let entries = self.matched.get(&number).into_iter().flatten();
        entries.fold(marked, |order, entry| {
            Some(order.unwrap_or_default().and(entry))
        })
    }

    /// Applies what is said of the blocks of one file, or of a whole book.
    pub(super) fn correct_text(
        &mut self,
        blocks: &mut Vec<Block>,
        draft: &mut Draft,
        context: Context,
    ) {
        let found = places::list(blocks, None, &mut context.report.targets);
        let mut marked = marks::take(context.report);
        let orders = found.into_iter().filter_map(|(number, place)| {
            Some((number, place, self.order(number, marked.remove(&number))?))
        });
        let orders = orders.collect();
        let mut editor = Editor {
            draft,
            context,
            has_outline: true,
        };
        self.applied.extend(editor.apply_all(blocks, orders));
    }

    /// Does what has to wait until all is found, and before the GM's text is withheld.
    pub(super) fn settle(&self, draft: &mut Draft, report: &mut Report) {
        if !self.applied.is_empty() {
            prose::restore(draft, &report.statements);
            showing::show(&self.applied, draft, report);
            showing::conceal_stated(draft, &report.statements);
        }
    }

    /// Gives items their names, icons and styles. This comes last, since a mark in the old name may
    /// keep an item secret.
    pub(super) fn set_details(&mut self, draft: &mut Draft, report: &mut Report) {
        for applied in self.applied.drain(..) {
            details::set(&applied, draft, report);
        }
    }

    /// Matches the entries, if there are any, once the whole source is read.
    pub(super) fn finish(self, report: &Report) -> Option<Matches> {
        (!self.entries.is_empty()).then(|| Matches::of(self.entries, &report.targets))
    }
}
