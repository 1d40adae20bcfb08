//! All that is said of one heading or block.

use crate::base::finding::FindingKind;
use crate::base::source::Span;
use crate::base::statements::StatedAudience;
use crate::format::{CardStyle, IconName, Name, Placement, Treat, Treatment};
use crate::text::Block;

#[derive(Clone, Default)]
pub(super) struct Order {
    /// What it is. An audience is kept apart, since one text may be told both.
    pub kind: Option<Treatment>,
    pub audience: Option<StatedAudience>,
    pub name: Name,
    pub icon: IconName,
    pub style: Option<CardStyle>,
    pub layouts: Vec<Placement>,
    /// Where the author said it.
    pub span: Span,
    /// An entry under `treat` says it, and not only a mark.
    pub is_entry: bool,
    /// The text that has the same style, where that goes on past this block.
    pub styled: Option<Span>,
}

impl Order {
    /// Adds what an entry says, which wins over a mark and over an earlier entry. Only an entry
    /// that keeps the text for the GM wins over later ones.
    pub(super) fn and(mut self, entry: &Treat) -> Self {
        let is_guarded = self.is_entry && self.audience == Some(StatedAudience::Gm);
        if let Some(treatment) = entry.r#as {
            self.audience = self.audience.filter(|_| self.is_entry);
            self.set(treatment);
            self.is_entry = true;
        }
        if is_guarded {
            self.audience = Some(StatedAudience::Gm);
        }
        if !entry.name.is_empty() {
            self.name = entry.name.clone();
        }
        if entry.icon.is_given() {
            self.icon = entry.icon.clone();
        }
        self.style = entry.style.or(self.style);
        self.layouts.extend(entry.layout);
        self.span = entry.span;
        self
    }

    pub(super) fn set(&mut self, treatment: Treatment) {
        match treatment {
            Treatment::Gm => self.audience = Some(StatedAudience::Gm),
            Treatment::Players => self.audience = Some(StatedAudience::Players),
            kind => self.kind = Some(kind),
        }
    }

    pub(super) fn is_for_gm(&self) -> bool {
        self.audience == Some(StatedAudience::Gm)
    }

    pub(super) fn is_for_players(&self) -> bool {
        self.audience == Some(StatedAudience::Players)
    }

    /// What to make of the text. Nothing that is the GM's becomes something for the players.
    pub(super) fn kind_to_make(&self) -> Option<Treatment> {
        self.kind
            .filter(|kind| !(self.is_for_gm() && hands_over(*kind)))
    }

    /// The reason that `explain` gives.
    pub(super) fn why(&self) -> &'static str {
        match self.is_entry {
            true => "an entry under `treat` says so",
            false => "its attribute or its style says so",
        }
    }
}

/// Whether the players get text that is treated so.
pub(super) fn hands_over(treatment: Treatment) -> bool {
    use Treatment::{Card, Handout, Players, Pregen};
    matches!(treatment, Players | Handout | Card | Pregen)
}

pub(super) fn finding_of(treatment: Treatment) -> Option<FindingKind> {
    Some(match treatment {
        Treatment::Prose | Treatment::Players | Treatment::Gm => return None,
        Treatment::Location => FindingKind::Location,
        Treatment::Character => FindingKind::Character,
        Treatment::Creature => FindingKind::Creature,
        Treatment::Hazard => FindingKind::Hazard,
        Treatment::Pregen => FindingKind::Pregen,
        Treatment::Handout => FindingKind::Handout,
        Treatment::Card => FindingKind::Card,
        Treatment::ReadAloud => FindingKind::ReadAloud,
        Treatment::Map => FindingKind::Map,
        Treatment::Clock => FindingKind::Clock,
        Treatment::Supply => FindingKind::Supply,
    })
}

/// An order that has been applied to its text.
pub(super) struct Applied {
    pub order: Order,
    /// The first line of the text.
    pub start: Span,
    /// The text, without its heading.
    pub body: Vec<Block>,
    pub is_heading: bool,
}
