//! What the findings of one text are listed from.

use super::finding::Finding;
use crate::aids::Aids;
use crate::base::finding::{Evidence, EvidenceLog, FindingKind};
use crate::base::source::{FileId, Sources, Span};
use crate::format::Name;
use crate::model::{PlayerScenario, Scenario};

/// A source, or one chapter of an anthology, with what its readers recorded.
pub(crate) struct Lister<'a> {
    pub scenario: &'a Scenario,
    pub aids: &'a Aids,
    pub for_players: PlayerScenario,
    /// The file that the text starts in.
    pub file: FileId,
    /// What stands in for a missing title, in the GM's files.
    pub file_name: &'a str,
    pub sources: &'a Sources,
    pub evidence: &'a EvidenceLog,
}

impl Lister<'_> {
    /// The place of a finding about the whole text.
    pub(super) fn start(&self) -> Span {
        Span::new(self.file, 0..0)
    }

    /// What was recorded of the text at `span`. Without a record, an item that is written as keys
    /// is sure, and any other has the reason `otherwise`.
    pub(super) fn evidence(&self, kind: FindingKind, span: Span, otherwise: Evidence) -> Evidence {
        match self.evidence.find(kind, span) {
            Some(recorded) => recorded.clone(),
            None if self.evidence.is_in_keys(span) => {
                Evidence::stated("the source's own keys declare it")
            }
            None => otherwise,
        }
    }

    /// The finding for an item with a name. `why` is the reason if its finder recorded none.
    pub(super) fn named(&self, kind: FindingKind, name: &Name, why: &str) -> Finding {
        let evidence = match &name.guess {
            Some(why) => Evidence::guessed(format!("its name was lost, and is guessed: {why}")),
            None => self.evidence(kind, name.span, Evidence::guessed(why)),
        };
        Finding::new(kind, name.span, &name.text, evidence)
    }
}
