//! Records the reasons for findings that belong to no one finder: what keys declare, a text's kind,
//! and text that a label withholds.

use crate::base::diagnostic::Report;
use crate::base::finding::FindingKind;
use crate::base::source::{FileId, Span};
use crate::format::{Draft, Kind, Shape, Yaml};
use crate::text::Prose;

/// Records that the items which `keys` declare are no guesses.
pub(super) fn record_keys(keys: &Yaml, report: &mut Report) {
    report.evidence.record_keys(extent(keys));
}

/// Records the kind that a key gives the text which starts in `file`.
pub(super) fn record_stated_kind(draft: &Draft, file: FileId, report: &mut Report) {
    if let Some(kind) = draft.about.kind {
        let start = Span::new(file, 0..0);
        let evidence = report.stated(FindingKind::Kind, start, "the key `kind` says so");
        evidence.titled(&kind.to_string());
    }
}

/// A collection's own span covers only its first items.
fn extent(yaml: &Yaml) -> Span {
    let last = match &yaml.shape {
        Shape::List(items) => items.last(),
        Shape::Map(entries) => entries.last().map(|(_, value)| value),
        _ => None,
    };
    last.map_or(yaml.span, |last| yaml.span.to(extent(last)))
}

/// `file` is the one that the text starts in.
pub(super) fn record_kind(draft: &Draft, file: FileId, report: &mut Report) {
    let start = Span::new(file, 0..0);
    let kind = match draft.is_rules_text() {
        true => Kind::Rules,
        false => Kind::Adventure,
    };
    let declared = report.evidence.find(FindingKind::Kind, start);
    if declared.is_some_and(|declared| declared.title == Some(kind.to_string())) {
        return;
    }
    let evidence = if draft.has_rules() {
        report.stated(FindingKind::Kind, start, "it has rules to play through")
    } else {
        let why = draft.why_a_booklet().unwrap_or(match kind {
            Kind::Rules => "it is short, is made of terms and their rules, and tells no story",
            Kind::Adventure => "a folder of notes is always a book",
        });
        report.guessed(FindingKind::Kind, start, why)
    };
    evidence.titled(&kind.to_string());
}

/// Records the text that a label has moved from a players' item to the GM.
pub(super) fn record_withheld(withheld: &Prose, report: &mut Report) {
    if !withheld.is_empty() {
        let why = "a label marks it for the GM";
        report.stated(FindingKind::Gm, withheld.span(), why);
    }
}
