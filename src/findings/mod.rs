//! Lists what a source was taken to hold, with the place of each thing and the reason for it.
//!
//! The list is made from the finished scenario, so it says what the kit really holds. Readers add
//! only their reasons, with `Report::guessed` and `Report::stated`.

mod aids;
mod changes;
mod creatures;
mod finding;
mod icons;
mod items;
mod lister;
mod near_misses;
mod read_aloud;
mod ways;
mod whole_text;
mod withheld;

use itertools::{Itertools, chain};

pub use finding::{Finding, Side};
pub(crate) use lister::Lister;
pub(crate) use near_misses::list as near_misses;

use crate::base::diagnostic::Report;
use crate::base::source::Sources;

/// How much is worked out for each finding.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Bare,
    /// Also the line that would change it, which takes a search of the text.
    WithChanges,
}

/// The findings of a source and of each of its chapters, in the order of the text.
pub(crate) fn list(
    texts: &[Lister],
    sources: &Sources,
    report: &Report,
    detail: Detail,
) -> Vec<Finding> {
    let mut all = withheld::list(texts, sources, report);
    for text in texts {
        let _language = text.scenario.vocabulary.enter();
        let items = items::list(text);
        let icons = icons::list(text, &items);
        let (creatures, ways, read_aloud) = (
            creatures::list(text),
            ways::list(text),
            read_aloud::list(text),
        );
        for mut found in chain!(
            whole_text::list(text),
            icons,
            items,
            aids::list(text),
            creatures,
            ways,
            read_aloud
        ) {
            if detail == Detail::WithChanges {
                found.cure = changes::undoing(&found, text);
            }
            all.push(found);
        }
    }
    // The booklet repeats a handout's or a creature's text, with all that is found in it.
    let identity = |it: &Finding| (it.kind, it.span, it.side, it.title.clone(), it.ends.clone());
    all.into_iter()
        .unique_by(identity)
        .sorted_by_key(|found| (found.span.file, found.span.start, found.kind))
        .map(|found| match detail {
            Detail::Bare => found,
            Detail::WithChanges => changes::write(found.clone(), found.cure, &report.targets),
        })
        .map(|found| found.located(sources))
        .collect()
}
