//! The kinds of thing that gmpress finds, and the reasons that finders give for them.
//!
//! A finder records only why it took some text for what it did. The findings themselves are listed
//! from the finished scenario, so a reason whose item was dropped later is never shown.

use std::collections::{BTreeMap, HashMap};

use super::cure::Cure;
use super::source::{FileId, Span};

/// What a [`Finding`](crate::Finding) is. `Display` gives its name in the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// Whether the text is an adventure or a rules text.
    Kind,
    /// The language whose labels are looked for.
    Language,
    /// The game whose look a stat block gets.
    Game,
    /// A place.
    Location,
    /// A person whom the GM plays.
    Character,
    /// A stat block.
    Creature,
    /// The stat block of a trap or another danger.
    Hazard,
    /// A ready-made character.
    Pregen,
    /// A card that takes a whole page.
    Handout,
    /// A card, for the players or among those that are suggested to the GM.
    Card,
    /// A passage that the GM reads out.
    ReadAloud,
    /// The author's map, or one that gmpress draws.
    Map,
    /// A number that counts time or danger.
    Clock,
    /// A number that the party spends.
    Supply,
    /// Creatures whose hit points are on the state sheet.
    Fight,
    /// Rules or a table that the expedition sheet repeats.
    Travel,
    /// A path between two locations.
    Way,
    /// Text that is kept from the players.
    Gm,
    /// The icon that something is drawn with.
    Icon,
}

impl std::fmt::Display for FindingKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Kind => "kind",
            Self::Language => "language",
            Self::Game => "game",
            Self::Location => "location",
            Self::Character => "character",
            Self::Creature => "creature",
            Self::Hazard => "hazard",
            Self::Pregen => "pregen",
            Self::Handout => "handout",
            Self::Card => "card",
            Self::ReadAloud => "read-aloud",
            Self::Map => "map",
            Self::Clock => "clock",
            Self::Supply => "supply",
            Self::Fight => "fight",
            Self::Travel => "travel",
            Self::Way => "way",
            Self::Gm => "gm",
            Self::Icon => "icon",
        })
    }
}

/// Why some text was taken for a finding.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    /// The author said it in so many words.
    pub is_sure: bool,
    /// A clause in lower case, with no full stop.
    pub why: String,
    /// What the finding is called, where the item in the kit has another name or none.
    pub title: Option<String>,
}

impl Evidence {
    pub(crate) fn guessed(why: impl Into<String>) -> Self {
        Self {
            is_sure: false,
            why: why.into(),
            title: None,
        }
    }

    pub(crate) fn stated(why: impl Into<String>) -> Self {
        Self {
            is_sure: true,
            ..Self::guessed(why)
        }
    }

    pub(crate) fn titled(&mut self, title: &str) -> &mut Self {
        self.title = Some(title.to_owned()).filter(|title| !title.is_empty());
        self
    }
}

/// Text that a finder came close to taking.
#[derive(Clone, Debug)]
pub(crate) struct NearMiss {
    pub kind: FindingKind,
    pub span: Span,
    /// Why it was not taken, as a clause in lower case.
    pub why: String,
    /// What would make it one, if that is not to call the text at `span` so.
    pub cure: Option<Cure>,
}

/// All that finders have recorded, by its place in the source.
#[derive(Clone, Debug, Default)]
pub(crate) struct EvidenceLog {
    /// Each record by the start of its span.
    records: BTreeMap<(FindingKind, FileId, usize), (Span, Evidence)>,
    /// The stretch of each file that is written as keys.
    keys: HashMap<FileId, Span>,
    near_misses: BTreeMap<(FileId, usize), NearMiss>,
}

impl EvidenceLog {
    /// Replaces any earlier record of this kind that starts at the same place.
    pub(crate) fn record(
        &mut self,
        kind: FindingKind,
        span: Span,
        evidence: Evidence,
    ) -> &mut Evidence {
        let entry = self.records.entry((kind, span.file, span.start));
        let (_, evidence) = entry.insert_entry((span, evidence)).into_mut();
        evidence
    }

    /// Gives what was recorded at `span` the name that its item now has.
    pub(crate) fn retitle(&mut self, span: Span, title: &str) {
        let records = self.records.values_mut();
        for (_, evidence) in records.filter(|(recorded, _)| recorded.overlaps(span)) {
            if let Some(old) = &mut evidence.title {
                title.clone_into(old);
            }
        }
    }

    /// Records a near miss. Only the first one at each place is kept.
    pub(crate) fn nearly(&mut self, kind: FindingKind, span: Span, why: &str) -> &mut NearMiss {
        let miss = NearMiss {
            kind,
            span,
            why: why.to_owned(),
            cure: None,
        };
        self.near_misses
            .entry((span.file, span.start))
            .or_insert(miss)
    }

    pub(crate) fn near_misses(&self) -> impl Iterator<Item = &NearMiss> {
        self.near_misses.values()
    }

    /// Enters a file's YAML, in which every item is what its key says.
    pub(crate) fn record_keys(&mut self, span: Span) {
        self.keys.insert(span.file, span);
    }

    pub(crate) fn is_in_keys(&self, span: Span) -> bool {
        let keys = self.keys.get(&span.file);
        keys.is_some_and(|keys| keys.overlaps(span))
    }

    /// The record that starts where `span` does, or else the last one that overlaps it.
    pub(crate) fn find(&self, kind: FindingKind, span: Span) -> Option<&Evidence> {
        let overlapping = || {
            let before_end = (kind, span.file, 0)..(kind, span.file, span.end);
            let (_, last) = self.records.range(before_end).next_back()?;
            last.0.overlaps(span).then_some(last)
        };
        let exact = self.records.get(&(kind, span.file, span.start));
        exact.or_else(overlapping).map(|(_, evidence)| evidence)
    }

    pub(crate) fn all(&self, kind: FindingKind) -> impl Iterator<Item = &(Span, Evidence)> {
        let records = self.records.iter();
        records.filter_map(move |(key, record)| (key.0 == kind).then_some(record))
    }

    pub(crate) fn adopt(&mut self, other: Self) {
        self.records.extend(other.records);
        self.keys.extend(other.keys);
    }
}
