//! The games that one source is read with: those that are built in, and the user's own.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::file;
use super::game::{BlockKind, Game};
use super::merged::Vocabulary;

/// The id of the game that stands for all those that have no file.
const GENERIC: &str = "generic";

/// What the games say of a label.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Meaning {
    /// Its value may be words, or a list of further stats.
    pub is_worded: bool,
    pub is_health: bool,
    pub is_defence: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Games {
    /// A later game wins over an earlier one, so the user's come last.
    all: Vec<Arc<Game>>,
    /// Every game's labels, in lower case.
    labels: Arc<FxHashMap<String, Meaning>>,
    /// The game that the source names.
    named: Option<Arc<Game>>,
    /// The languages that the labels have been translated into.
    languages: Vec<&'static Vocabulary>,
}

impl Default for Games {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Games> = LazyLock::new(|| {
            let mut games = Games {
                all: Vec::new(),
                labels: Arc::default(),
                named: None,
                languages: Vec::new(),
            };
            for (name, file) in file::games() {
                file.game
                    .iter()
                    .for_each(|game| games.add(game.clone(), name));
            }
            games
        });
        BUILT_IN.clone()
    }
}

impl Games {
    fn add(&mut self, mut game: Game, file_stem: &str) {
        if game.id.is_empty() {
            file_stem.clone_into(&mut game.id);
        }
        if game.name.is_empty() {
            game.name.clone_from(&game.id);
        }
        let labels = Arc::make_mut(&mut self.labels);
        let sets = [&game.stats, &game.worded, &game.health, &game.defence];
        for label in sets.into_iter().flat_map(|set| set.iter()) {
            let meaning = labels.entry(plain(label)).or_default();
            meaning.is_worded |= game.worded.contains(label);
            meaning.is_health |= game.health.contains(label);
            meaning.is_defence |= game.defence.contains(label);
        }
        self.all.retain(|known| known.id != game.id);
        self.all.push(Arc::new(game));
    }

    /// Adds the game in a user's file, or says what is wrong with it.
    pub(crate) fn add_own(&mut self, game: Game, file_stem: &str) -> Result<(), String> {
        let built_in = Self::default();
        let looks: Vec<&str> = built_in.all.iter().map(|game| &*game.look).collect();
        if !game.look.is_empty() && !looks.contains(&&*game.look) {
            return Err(format!("`look` must be one of {}", looks.join(", ")));
        }
        self.add(game, file_stem);
        Ok(())
    }

    /// Lets every game have its labels in one more language.
    pub(crate) fn translate(&mut self, vocabulary: &'static Vocabulary) {
        if self
            .languages
            .iter()
            .any(|it| std::ptr::eq(*it, vocabulary))
        {
            return;
        }
        self.languages.push(vocabulary);
        for file in &vocabulary.language.files {
            for mut game in self.all.clone().into_iter().map(Arc::unwrap_or_clone) {
                game.translate(&file.stats);
                self.add(game, "");
            }
        }
        let named = self.named.take();
        self.named = named.and_then(|old| self.all.iter().find(|it| it.id == old.id).cloned());
    }

    /// Makes this the game of every block, and returns whether it has a file.
    pub(crate) fn name(&mut self, name: &str) -> bool {
        let found = self.all.iter().rfind(|game| game.is_called(name));
        self.named = Some(found.unwrap_or(self.generic()).clone());
        found.is_some()
    }

    /// The game that the source names, if that has a file.
    pub(crate) fn named(&self) -> Option<&Game> {
        self.named.as_deref().filter(|game| game.id != GENERIC)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        let ids = self.all.iter().map(|game| game.id.as_str());
        ids.filter(|id| *id != GENERIC)
    }

    fn generic(&self) -> &Arc<Game> {
        let generic = self.all.iter().find(|game| game.id == GENERIC);
        generic.expect("its file is built in, and can only be replaced")
    }

    /// The game that has this id, or else the one that stands for all others.
    pub(crate) fn with_id(&self, id: Option<&str>) -> &Game {
        let found = self.all.iter().find(|game| Some(&*game.id) == id);
        found.unwrap_or(self.generic())
    }

    pub(crate) fn meaning(&self, label: &str) -> Option<Meaning> {
        self.labels.get(&plain(label)).copied()
    }

    /// Whether a heading is one that stands inside a stat block, such as "Actions".
    pub(crate) fn is_section(&self, heading: &str) -> bool {
        self.all.iter().any(|game| game.sections.contains(heading))
    }

    /// What the word before a level says a block is, as in "Hazard 3", and the game that says so.
    pub(crate) fn rank(&self, word: &str) -> Option<(BlockKind, &Game)> {
        self.all.iter().rev().find_map(|game| {
            let (kind, _) = game.ranks.iter().find(|(_, words)| words.contains(word))?;
            Some((*kind, &**game))
        })
    }

    /// The name of the glyph that some game types in this way.
    pub(crate) fn glyph(&self, typed: &str) -> Option<&str> {
        let mut glyphs = self.all.iter().flat_map(|game| &game.glyphs);
        let (name, _) = glyphs.find(|(_, spellings)| spellings.iter().any(|it| it == typed))?;
        Some(name)
    }

    /// The game that a block's labels show it to be from, whatever the source names.
    pub(crate) fn identify(&self, labels: &[&str], is_number_first: bool) -> Option<&Game> {
        let possible = self.all.iter().filter(|game| !game.is_ruled_out(labels));
        let weighed = possible.filter_map(|game| {
            let weight = (game.evidence(labels)?, game.number_first == is_number_first);
            Some((&**game, weight))
        });
        weighed
            .max_by_key(|(_, weight)| *weight)
            .map(|(game, _)| game)
    }

    /// The game of a block: the one that the source names, unless the block's labels rule that
    /// out, or else the one that the block `shows`.
    pub(crate) fn of_block<'a>(&'a self, labels: &[&str], shows: Option<&'a Game>) -> &'a Game {
        let named = self.named.as_deref();
        let named = named.filter(|game| !game.is_ruled_out(labels));
        named.or(shows).unwrap_or(self.generic())
    }
}

/// A label in the form in which it is looked up.
fn plain(label: &str) -> String {
    label
        .to_lowercase()
        .replace('’', "'")
        .replace('-', " ")
        .replace('\u{fe0f}', "")
}

impl Game {
    /// Whether it only stands in for a game that has no file.
    pub(crate) fn is_generic(&self) -> bool {
        self.id == GENERIC
    }
}
