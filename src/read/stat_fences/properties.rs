//! The creature that a note keeps in its properties, as the Fantasy Statblocks plug-in has it.
//!
//! A reader of the note may never see its properties, so they go straight into a creature's record,
//! which is the GM's. The text only gets a placeholder.

use super::excerpt::Excerpt;
use super::fantasy_statblocks::Statblock;
use crate::base::finding::FindingKind;
use crate::base::source::{FileId, Span};
use crate::base::{limits, names, pattern};
use crate::format::{Creature, Draft, Name, Record, Shape, Yaml};
use crate::read::{Loader, front_matter, icon};
use crate::text::{Aside, Block, Line, Prose};
use crate::vocabulary::{Games, word_set};

pub(super) fn placeholder(name: &Name) -> Block {
    Block::Aside(Aside {
        kind: Aside::CREATURE.to_owned(),
        title: Line::new(&name.text, name.span),
        body: Prose::default(),
    })
}

/// Whether properties that do not call themselves a stat block are plainly a creature's.
fn has_stats(entries: &[(Name, Yaml)], games: &Games) -> bool {
    let has_number = |value: &Yaml| {
        value
            .scalar()
            .is_some_and(|it| it.starts_with(char::is_numeric))
    };
    let numbers = || entries.iter().filter(|(_, value)| has_number(value));
    let meanings = || numbers().filter_map(|(key, _)| games.meaning(&key.text.replace('_', " ")));
    let is_players =
        |(key, _): &(Name, Yaml)| word_set!("stats.players-property").contains(&key.text);
    meanings().any(|it| it.is_health)
        && meanings().any(|it| it.is_defence)
        && !entries.iter().any(is_players)
}

/// Whether a property is about the note, and not about its creature.
fn is_about_note(key: &str) -> bool {
    word_set!("stats.note-property").contains(key)
        || key.starts_with("dg-")
        || (key != "icon" && Draft::keys().iter().any(|own| own.name == key))
}

fn is_placeholder_of(block: &Block, name: &Name) -> bool {
    matches!(block, Block::Aside(aside)
        if aside.kind == Aside::CREATURE && names::fold(&aside.title.words()) == names::fold(&name.text))
}

impl Loader<'_> {
    /// Keeps the creature in a note's properties, if it has one, and puts its placeholder after the
    /// note's title, unless a fence in the note has placed it.
    pub(in crate::read) fn place_creature_of_note(&mut self, id: FileId, blocks: &mut Vec<Block>) {
        let is_block =
            |block: &Block| matches!(block, Block::Aside(aside) if aside.kind == "statblock");
        if blocks.iter().any(is_block) {
            return;
        }
        let is_in_text = crate::read::notes::holds_stats(blocks);
        let Some(name) = self.creature_in_properties(id, !is_in_text) else {
            return;
        };
        if !blocks.iter().any(|block| is_placeholder_of(block, &name)) {
            let is_title =
                |block: &&Block| matches!(block, Block::Anchor(_) | Block::Heading(1, _));
            let at = blocks.iter().take_while(is_title).count();
            blocks.insert(at, placeholder(&name));
        }
    }

    /// With `may_guess`, stats among the properties are enough, without `statblock: true`.
    fn creature_in_properties(&mut self, id: FileId, may_guess: bool) -> Option<Name> {
        let file = self.sources.file(id);
        let bytes = front_matter::find(&file.text)?.yaml;
        let (first_line, _) = file.position(bytes.start);
        let tree = Excerpt::new(&file.text[bytes], id, first_line, self.sources).yaml()?;
        let Shape::Map(entries) = &tree.shape else {
            return None;
        };
        let mode = tree.get("statblock").and_then(Yaml::scalar);
        let is_stated = mode == Some("true");
        let is_guessed = may_guess && mode.is_none() && has_stats(entries, &self.games);
        if !is_stated && !is_guessed {
            return None;
        }
        let read = Statblock::read(&tree, |key| !is_about_note(key), self.report)?;
        let name = self.keep_creature(id, read)?;
        match is_stated {
            true => self.report.stated(
                FindingKind::Creature,
                name.span,
                "its note's properties are a stat block",
            ),
            false => self.report.guessed(
                FindingKind::Creature,
                name.span,
                "its note's properties have hit points and a defence",
            ),
        };
        Some(name)
    }

    fn keep_creature(&mut self, id: FileId, read: Statblock) -> Option<Name> {
        let stem = self.sources.file(id).path.file_stem()?.to_string_lossy();
        let name = match read.name.is_empty() {
            true => Name::new(&stem, Span::new(id, 0..1)),
            false => read.name,
        };
        let mut text = read.text;
        if text.is_empty() || self.creatures.len() >= limits::CREATURES {
            return None;
        }
        if !self.has_creature(&name) {
            self.follow_links(id, &mut text);
            self.creatures.push(Creature {
                span: name.span,
                name: name.clone(),
                icon: icon::take(&mut text.0, self.report),
                text,
                ..Creature::default()
            });
        }
        Some(name)
    }

    fn has_creature(&self, name: &Name) -> bool {
        let mut known = self.creatures.iter();
        known.any(|it| names::fold(&it.name.text) == names::fold(&name.text))
    }

    /// Reads the creature that a `monster` key names from the note of that name, if the source may
    /// read one. A book has its notes already.
    pub(super) fn fetch_creature(&mut self, name: &Name) {
        let from = self.sources.file(name.span.file).path.clone();
        if self.book.is_some() || self.has_creature(name) {
            return;
        }
        let found = self.includes.find_note(&from, &format!("{name}.md"));
        let Some(path) = found
            .ok()
            .filter(|it| self.includes.identity(it) != self.includes.identity(&from))
        else {
            return;
        };
        self.include(Ok(path), name, "statblock", |loader, id| {
            let named = loader.creature_in_properties(id, true);
            named.or_else(|| loader.creature_in_fence(id))
        });
    }

    fn creature_in_fence(&mut self, id: FileId) -> Option<Name> {
        let file = self.sources.file(id);
        let fence = pattern!(r"(?ms)^```statblock *\n(.*?)^```")
            .captures(&file.text)?
            .get(1)?;
        let (first_line, _) = file.position(fence.start());
        let tree = Excerpt::new(fence.as_str(), id, first_line, self.sources).yaml()?;
        let read = Statblock::read(&tree, |_| true, self.report)?;
        self.keep_creature(id, read)
    }
}
