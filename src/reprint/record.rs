//! `printed-cards.json`: the record of which cards are on paper.
//!
//! A card keeps its number for life, and numbers are never used twice, so inserting, removing or
//! reordering cards changes no other card.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::revision::{Deck, OtherRevision};
use crate::base::diagnostic::{Code, Refusal};
use crate::base::names;
use crate::files::FileSystem;

const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    version: u32,
    next_number: u32,
    pub cards: Vec<PrintedCard>,
    /// The roles, the pregens and the GM's own cards. A record from an earlier release does not
    /// list them, and they then count as printed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_cards: Option<Vec<PrintedOther>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PrintedOther {
    pub sort: String,
    pub title: String,
    pub mark: String,
    pub copies: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PrintedCard {
    pub number: u32,
    pub title: String,
    pub mark: String,
    pub copies: usize,
    pub content: String,
}

/// Why a record that exists cannot be used.
pub(crate) enum RecordError {
    Damaged(String),
    Newer,
}

/// The one key that a record of any version has.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            version: VERSION,
            next_number: 1,
            cards: Vec::new(),
            other_cards: None,
        }
    }
}

impl PrintedOther {
    fn of(revision: &OtherRevision) -> Self {
        let card = &revision.card;
        Self {
            sort: card.sort.noun().to_owned(),
            title: revision.title.clone(),
            mark: card.mark.clone(),
            copies: card.copies,
        }
    }
}

impl Record {
    pub(crate) fn others(&self) -> &[PrintedOther] {
        self.other_cards.as_deref().unwrap_or_default()
    }

    pub(crate) fn card_count(&self) -> usize {
        self.cards.len() + self.others().len()
    }

    /// Reads the record at `path`, if there is one.
    pub(crate) fn load(files: &dyn FileSystem, path: &Path) -> Result<Option<Self>, RecordError> {
        let mut bytes = Vec::new();
        match files
            .open(path)
            .and_then(|mut file| file.read_to_end(&mut bytes))
        {
            Ok(_) => Self::parse(&bytes).map(Some),
            Err(_) if !files.exists(path) => Ok(None),
            Err(error) => Err(RecordError::Damaged(error.to_string())),
        }
    }

    fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if serde_json::from_slice(bytes).is_ok_and(|Header { version }| version > VERSION.into()) {
            return Err(RecordError::Newer);
        }
        let record: Self = serde_json::from_slice(bytes)
            .map_err(|error| RecordError::Damaged(error.to_string()))?;
        if record.is_sound() {
            Ok(record)
        } else {
            Err(RecordError::Damaged(
                "its numbers contradict each other".to_owned(),
            ))
        }
    }

    /// Whether no number is used twice, now or later.
    pub(crate) fn is_sound(&self) -> bool {
        self.cards.iter().map(|card| card.number).all_unique()
            && self.next_number < u32::MAX / 2
            && self.cards.iter().all(|card| card.number < self.next_number)
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec_pretty(self).unwrap_or_default();
        bytes.push(b'\n');
        bytes
    }

    /// Gives today's cards the numbers that they have on paper, matching by title, or by content
    /// for one that was renamed. Cards on paper that exist but are not dealt today follow
    /// unchanged.
    pub(crate) fn renumbered(&self, deck: Deck) -> Self {
        let today = deck.cards;
        let others = Vec::from_iter(deck.others.iter().map(PrintedOther::of));
        // A record that lacks `other_cards` gains that key only when there is something to list.
        let lists_others = self.other_cards.is_some() || self.cards.is_empty();
        // Two chapters of an anthology may have the same title, and so may their cards. Those pair
        // off in order.
        let mut by_title = self
            .cards
            .iter()
            .rev()
            .map(|card| (names::fold(&card.title), card.number))
            .into_group_map();
        let numbers = today
            .iter()
            .map(|card| by_title.get_mut(&names::fold(&card.title))?.pop())
            .collect_vec();
        let claimed: HashSet<u32> = numbers.iter().flatten().copied().collect();
        let unclaimed = self
            .cards
            .iter()
            .filter(|card| !claimed.contains(&card.number));
        let undealt: HashSet<String> = deck.undealt.iter().map(|own| names::fold(own)).collect();
        // With nothing dealt, no title is needed to tell whose cards those on paper are.
        let is_all_undealt = today.is_empty() && !undealt.is_empty();
        let (kept, replaced): (Vec<_>, Vec<_>) = unclaimed
            .partition(|card| is_all_undealt || undealt.contains(&names::fold(&card.title)));
        let mut by_content: HashMap<_, _> = replaced
            .into_iter()
            .map(|card| (&card.content, card.number))
            .collect();
        let mut unused = self.next_number.max(1)..u32::MAX;
        let cards = today
            .into_iter()
            .zip(numbers)
            .map(|(card, number)| PrintedCard {
                number: number
                    .or_else(|| by_content.remove(&card.content))
                    .or_else(|| unused.next())
                    .unwrap_or_default(),
                title: card.title,
                mark: card.mark,
                copies: card.copies,
                content: card.content,
            });
        Self {
            version: VERSION,
            cards: cards.chain(kept.into_iter().cloned()).collect(),
            next_number: unused.start,
            other_cards: Some(others).filter(|others| lists_others || !others.is_empty()),
        }
    }
}

impl RecordError {
    pub(crate) fn refusal(&self, path: &Path) -> Refusal {
        let (why, help) = match self {
            Self::Newer => (
                "was written by a newer gmpress".to_owned(),
                "update gmpress",
            ),
            Self::Damaged(why) => (
                format!("is damaged ({why})"),
                "restore it from a backup, or print all the cards again and run `gmpress printed`, \
                 which sets the damaged file aside",
            ),
        };
        let message = format!(
            "the record of printed cards, {}, {why}; nothing was changed",
            path.display()
        );
        Refusal::new(Code::DamagedRecord, message, help)
    }
}
