//! All that is cut out or handed over besides the discovery cards, as one list.

use itertools::chain;

use super::scenario::Scenario;
use crate::format::{Character, Creature, ForPlayers, HoldsText, Name};
use crate::text::{Block, Prose};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CardSort {
    Role,
    Pregen,
    SecretSlip,
    Character,
    Creature,
    Hazard,
    Suggested,
}

impl CardSort {
    /// Its name in messages, and in the record of printed cards, where it must never change.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Role => "role",
            Self::Pregen => "pregen",
            Self::SecretSlip => "secret slip",
            Self::Character => "character",
            Self::Creature => "creature",
            Self::Hazard => "hazard",
            Self::Suggested => "suggested card",
        }
    }

    /// The part of the kit that has it, as `--only` calls that.
    #[cfg(feature = "cli")]
    pub(crate) fn part(self) -> &'static str {
        match self {
            Self::Role => "roles",
            Self::Pregen | Self::SecretSlip => "pregens",
            Self::Character => "characters",
            Self::Creature | Self::Hazard => "creatures",
            Self::Suggested => "suggested",
        }
    }
}

pub(crate) struct OtherCard<'a> {
    pub sort: CardSort,
    /// Its place in the scenario's own list of such things.
    pub index: usize,
    pub title: &'a Name,
    pub copies: usize,
    /// All else that the author put on it.
    pub names: Vec<&'a Name>,
    pub text: Prose,
    pub art: Option<&'a Name>,
}

impl<'a> OtherCard<'a> {
    fn new(sort: CardSort, index: usize, title: &'a Name, text: Prose) -> Self {
        Self {
            sort,
            index,
            title,
            copies: 1,
            names: Vec::new(),
            text,
            art: None,
        }
    }

    fn with(self, names: impl IntoIterator<Item = &'a Name>) -> Self {
        let names = names.into_iter().collect();
        Self { names, ..self }
    }
}

/// The texts one after another, without the stat blocks, which have cards of their own.
pub(crate) fn without_inserts(texts: &[&Prose]) -> Prose {
    let blocks = texts.iter().flat_map(|prose| &prose.0);
    let own = blocks.filter(|it| !matches!(it, Block::Aside(aside) if aside.is_insert()));
    Prose(own.cloned().collect())
}

fn character((index, who): (usize, &Character)) -> Option<OtherCard<'_>> {
    let text = without_inserts(&who.all_prose());
    // Someone who is only a stat block has a creature card.
    let needs_card = !text.is_empty() || who.text.is_empty();
    let card = OtherCard::new(CardSort::Character, index, &who.name, text);
    needs_card.then(|| card.with([&who.role, &who.icon.0]))
}

fn stat_blocks(sort: CardSort, all: &[Creature]) -> impl Iterator<Item = OtherCard<'_>> {
    all.iter().enumerate().map(move |(index, it)| {
        OtherCard::new(sort, index, &it.name, it.text.clone()).with([&it.icon.0])
    })
}

impl Scenario {
    pub(crate) fn other_cards(&self) -> Vec<OtherCard<'_>> {
        let roles = self.briefing.roles.iter().enumerate().map(|(index, it)| {
            let text = Prose::clone(&it.text.seen());
            OtherCard::new(CardSort::Role, index, &it.name, text).with([&it.icon.0])
        });
        let pregens = self.pregens.iter().enumerate().map(|(index, it)| {
            // A change to the GM's own words on it must not show on the player's sheet.
            let text = Prose::clone(&it.text.seen());
            let stats = it.stats.0.iter().flat_map(|(name, value)| [name, value]);
            OtherCard::new(CardSort::Pregen, index, &it.name, text).with(stats)
        });
        let secretive = self.pregens.iter().enumerate();
        let slips = secretive
            .filter(|(_, it)| !it.secret.is_empty())
            .map(|(index, it)| {
                OtherCard::new(CardSort::SecretSlip, index, &it.name, it.secret.clone())
            });
        let suggested = self.suggested.iter().enumerate().map(|(index, it)| {
            let text = without_inserts(&it.all_prose());
            OtherCard {
                copies: it.seen().copies(),
                art: it.art.as_ref().map(|art| &art.file),
                ..OtherCard::new(CardSort::Suggested, index, &it.title, text).with([&it.icon.0])
            }
        });
        let all = chain!(
            roles,
            pregens,
            slips,
            self.characters.iter().enumerate().filter_map(character),
            stat_blocks(CardSort::Creature, &self.creatures),
            stat_blocks(CardSort::Hazard, &self.hazards),
            suggested,
        );
        all.collect()
    }
}
