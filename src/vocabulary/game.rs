//! What a game's data file says of its stat blocks. `docs/guide/stat-blocks.md` describes the keys.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::set::WordSet;

/// The key `game` of a data file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Game {
    /// What the key `game` of a source calls it. The default is its file's name.
    pub id: String,
    pub name: String,
    pub aliases: WordSet,
    /// The design that the templates give its blocks.
    pub look: String,
    pub stats: WordSet,
    pub worded: WordSet,
    pub health: WordSet,
    pub defence: WordSet,
    pub sections: WordSet,
    /// A block that has every label of one of these groups is from this game.
    pub identified_by: Vec<Vec<Spellings>>,
    pub ruled_out_by: WordSet,
    /// It writes "3 HP" and not "HP 3".
    pub number_first: bool,
    pub layout: Layout,
    /// The abilities that print as a row.
    pub scores: Vec<Spellings>,
    /// Whether a score has fifth edition's modifier.
    pub modifiers: bool,
    pub divided_before: WordSet,
    /// Without this, any short stat may be a tile.
    pub tiles: Option<WordSet>,
    pub ranks: BTreeMap<BlockKind, WordSet>,
    /// The ways to type each glyph, by its name.
    pub glyphs: BTreeMap<String, Vec<String>>,
}

/// The ways to write one label, which a file separates with slashes.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Spellings(pub WordSet);

impl TryFrom<String> for Spellings {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let entries = written.split('/').map(|entry| entry.trim().to_owned());
        WordSet::try_from(entries.collect::<Vec<_>>()).map(Self)
    }
}

/// How a game sets out the stats of a paragraph.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Layout {
    #[default]
    AsWritten,
    /// A stat that no punctuation joins to the one before it has a line to itself.
    Lines,
    /// A short block runs on from its name.
    RunOn,
}

/// What a stat block describes.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BlockKind {
    Creature,
    Hazard,
    Item,
}

impl Game {
    /// Adds the translations of its labels, which `stats` lists by the English ones.
    pub(super) fn translate(&mut self, stats: &BTreeMap<String, String>) {
        let labels = [
            &mut self.stats,
            &mut self.worded,
            &mut self.health,
            &mut self.defence,
            &mut self.sections,
            &mut self.ruled_out_by,
            &mut self.divided_before,
        ];
        let spelt = self
            .identified_by
            .iter_mut()
            .flatten()
            .chain(&mut self.scores);
        let others = self.tiles.iter_mut().chain(self.ranks.values_mut());
        for set in itertools::chain!(labels, spelt.map(|it| &mut it.0), others) {
            let own = stats.iter().filter(|(english, _)| set.contains(english));
            set.add_translations(&Vec::from_iter(own.map(|(_, entry)| entry.clone())));
        }
    }

    /// Whether a source's key `game` names it.
    pub(super) fn is_called(&self, name: &str) -> bool {
        let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
        let mut names = self.aliases.iter().chain([&*self.id, &*self.name]);
        names.any(|known| letters(known) == letters(name))
    }

    pub(super) fn is_ruled_out(&self, labels: &[&str]) -> bool {
        labels.iter().any(|label| self.ruled_out_by.contains(label))
    }

    /// The length of the longest group of identifying labels that a block has all of.
    pub(super) fn evidence(&self, labels: &[&str]) -> Option<usize> {
        let is_there = |wanted: &Spellings| labels.iter().any(|label| wanted.0.contains(label));
        let groups = self.identified_by.iter();
        let matched = groups.filter(|group| !group.is_empty() && group.iter().all(is_there));
        matched.map(Vec::len).max()
    }

    pub(crate) fn is_score(&self, label: &str) -> bool {
        self.scores.iter().any(|score| score.0.contains(label))
    }

    pub(crate) fn has_tile_for(&self, label: &str) -> bool {
        self.tiles.as_ref().is_none_or(|set| set.contains(label))
    }
}
