//! The text that was nearly taken for something, and that the author may have meant as that.

use super::changes;
use super::finding::Finding;
use crate::base::cure::Cure;
use crate::base::diagnostic::Report;
use crate::base::finding::{Evidence, FindingKind, NearMiss};
use crate::base::source::Sources;

/// Leaves out the text that the author has spoken of, and the text that one of `found` is.
pub(crate) fn list(found: &[Finding], sources: &Sources, report: &Report) -> Vec<Finding> {
    let (statements, targets) = (&report.statements, &report.targets);
    let is_item = |it: &&Finding| {
        !matches!(
            it.kind,
            FindingKind::Gm | FindingKind::Icon | FindingKind::Card | FindingKind::Way
        )
    };
    let items = found.iter().filter(is_item);
    let taken: std::collections::HashSet<usize> =
        items.filter_map(|it| targets.at(it.span)).collect();
    let is_open = |miss: &&NearMiss| {
        let is_settled = statements.settles(miss.span) || statements.is_for_gm(miss.span);
        !is_settled && targets.at(miss.span).is_some_and(|at| !taken.contains(&at))
    };
    let misses = report.evidence.near_misses().filter(is_open);
    let listed = misses.map(|miss| {
        let words = targets.at(miss.span).map(|at| targets.pointer(at).text);
        let found = Finding::new(miss.kind, miss.span, "", Evidence::guessed(&miss.why));
        let cure = miss
            .cure
            .clone()
            .unwrap_or(Cure::treat_as(miss.span, miss.kind));
        changes::write(
            found.beginning(&words.unwrap_or_default()),
            Some(cure),
            targets,
        )
    });
    listed.map(|found| found.located(sources)).collect()
}
