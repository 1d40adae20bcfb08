//! Works out which place in the booklet each inner link leads to.

use std::collections::HashMap;

use itertools::chain;

use super::ids::{CardId, LocationId};
use super::scenario::Scenario;
use crate::base::{names, pattern};
use crate::format::{HoldsText, Name};
use crate::text::{Aside, Block, Prose};
use crate::vocabulary::{WordSet, word_set};

/// What a link's address means on paper.
#[derive(PartialEq)]
pub(crate) enum Target<'a> {
    /// The id of a place in the booklet.
    Inner(&'a str),
    /// An address to print.
    Outer,
    /// Another page of the site or vault that the text came from.
    Elsewhere,
    /// A place in this text that does not exist.
    Dead,
}

/// The names that links may use, each with the id of its place in the booklet.
#[derive(Default)]
pub(crate) struct Anchors {
    ids: HashMap<String, String>,
    /// How often each name has come up. Tools number a repeated heading: `cellar`, `cellar-1`.
    counts: HashMap<String, usize>,
    /// Those numbered names. They are kept apart, since a second "Room 1" is no "Room 11".
    repeats: HashMap<String, String>,
}

/// The ids of a game's fixed chapters. The set `anchors.chapter` has their headings.
const CHAPTER_IDS: [&str; 8] = [
    "overview",
    "truth",
    "opening",
    "timeline",
    "locations",
    "characters",
    "events",
    "endings",
];

/// Tools differ in how they turn a heading into an address, but agree on its letters and digits.
fn key(name: &str) -> String {
    names::slug(name).replace('-', "")
}

/// The id of an item's place in the booklet, such as `location-0`.
pub(crate) fn anchor_id(noun: &str, item: impl Into<usize>) -> String {
    format!("{noun}-{}", item.into())
}

/// The name of the place where a creature, pregen or handout prints. It must not be one that an
/// author would use, as "handout-1" is.
pub(super) fn insert_name(kind: &str, item: impl Into<usize>) -> String {
    anchor_id(&format!("placed-{kind}"), item)
}

/// A name for a location that no namesake shares.
pub(super) fn location_name(id: LocationId) -> String {
    insert_name("location", id)
}

/// The name by which a link reaches a card in the card key.
pub(super) fn card_name(title: &Name) -> String {
    let noun = word_set!("anchors.card").iter().next().unwrap_or_default();
    format!("{noun} {title}")
}

pub(crate) fn insert_id(kind: &str, item: impl Into<usize>) -> String {
    anchor_of(&Block::Anchor(insert_name(kind, item)))
}

/// The name by which a link can reach a block inside some prose.
fn name_of(block: &Block) -> Option<String> {
    match block {
        Block::Anchor(name) => Some(name.clone()),
        Block::Heading(_, line) => Some(line.words()),
        _ => None,
    }
}

/// The id of a block inside some prose.
pub(crate) fn anchor_of(block: &Block) -> String {
    format!("anchor-{}", key(&name_of(block).unwrap_or_default()))
}

impl Anchors {
    pub(crate) fn of(scenario: &Scenario) -> Self {
        let mut anchors = Self::default();
        for (id, section) in scenario.sections.iter_enumerated() {
            anchors.add(&section.written.title.text, anchor_id("section", id));
        }
        anchors.add_places_and_people(scenario);
        for (id, choice) in scenario.choices.iter_enumerated() {
            anchors.add_title(
                word_set!("anchors.choice"),
                &choice.written.title,
                anchor_id("choice", id),
            );
        }
        // A handout that prints in its place may have no entry in the card key.
        let card_id = |id: CardId| match scenario.cards[id].is_placed {
            true => insert_id(Aside::HANDOUT, id),
            false => anchor_id("card", id),
        };
        for (id, card) in scenario.cards.iter_enumerated() {
            anchors.add_title(word_set!("anchors.card"), &card.written.title, card_id(id));
        }
        for (id, conclusion) in scenario.conclusions.iter_enumerated() {
            let (title, id) = (&conclusion.written.title, anchor_id("conclusion", id));
            anchors.add_title(word_set!("anchors.conclusion"), title, id);
        }
        for (id, event) in scenario.events.iter_enumerated() {
            anchors.add_title(
                word_set!("anchors.event"),
                &event.written.title,
                anchor_id("event", id),
            );
        }
        for (id, ending) in scenario.endings.iter_enumerated() {
            anchors.add_title(
                word_set!("anchors.ending"),
                &ending.written.title,
                anchor_id("ending", id),
            );
        }
        for block in scenario.all_prose().into_iter().flat_map(Prose::blocks) {
            if let Some(name) = name_of(block) {
                anchors.add(&name, anchor_of(block));
            }
        }
        for (index, creature) in scenario.creatures.iter().enumerate() {
            anchors.add(&creature.name.text, insert_id(Aside::CREATURE, index));
        }
        for (index, hazard) in scenario.hazards.iter().enumerate() {
            anchors.add(&hazard.name.text, insert_id(Aside::HAZARD, index));
        }
        for (index, pregen) in scenario.pregens.iter().enumerate() {
            anchors.add(&pregen.name.text, insert_id(Aside::PREGEN, index));
        }
        for (id, card) in scenario.cards.iter_enumerated() {
            for heading in &card.written.headings {
                anchors.add(heading, card_id(id));
            }
        }
        for name in chain!(
            [&*scenario.about.title.text],
            word_set!("anchors.top").iter()
        ) {
            anchors.add(name, "top".to_owned());
        }
        if scenario.is_game() {
            for (name, id) in word_set!("anchors.chapter").iter().zip(CHAPTER_IDS) {
                anchors.add(name, id.to_owned());
            }
        }
        anchors.ids.remove("");
        anchors
    }

    fn add(&mut self, name: &str, id: String) {
        let key = key(name);
        let count = self.counts.entry(key.clone()).or_default();
        match *count {
            0 => self.ids.insert(key, id),
            earlier => self.repeats.insert(format!("{key}{earlier}"), id),
        };
        *count += 1;
    }

    fn find(&self, name: &str) -> Option<&String> {
        let key = key(name);
        self.ids.get(&key).or(self.repeats.get(&key))
    }

    fn add_places_and_people(&mut self, scenario: &Scenario) {
        for (id, location) in scenario.locations.iter_enumerated() {
            let (name, key) = (&location.written.name, &location.written.key);
            self.add(&name.text, anchor_id("location", id));
            self.add(&location_name(id), anchor_id("location", id));
            for prefix in
                chain!([""], word_set!("anchors.location").iter()).filter(|_| !key.is_empty())
            {
                self.add(&format!("{prefix} {key} {name}"), anchor_id("location", id));
            }
        }
        for (id, character) in scenario.characters.iter_enumerated() {
            self.add(&character.name.text, anchor_id("character", id));
            self.add(
                &format!("{} {}", character.name, character.role),
                anchor_id("character", id),
            );
        }
    }

    /// Adds a title by itself, and after each word that its heading may begin with.
    fn add_title(&mut self, nouns: &WordSet, title: &Name, id: String) {
        for prefix in chain!(
            [""],
            nouns.iter(),
            word_set!("house-style.link-prefix").iter()
        ) {
            self.add(&format!("{prefix} {title}"), id.clone());
        }
    }

    /// Works out where an address leads. Without `anchors`, no link is an inner one.
    pub(crate) fn target<'a>(anchors: Option<&'a Self>, url: &str) -> Target<'a> {
        // A scheme of one letter is a Windows drive.
        if pattern!(r"^[A-Za-z0-9+.-]{2,}:").is_match(url) {
            return Target::Outer;
        }
        let url = percent_encoding::percent_decode_str(url).decode_utf8_lossy();
        let (page, fragment) = url.split_once('#').unwrap_or((&url, ""));
        let file = page
            .trim_end_matches('/')
            .rsplit('/')
            .next()
            .unwrap_or_default();
        let name = if fragment.is_empty() {
            file.trim_end_matches(".md")
        } else {
            fragment
        };
        let is_in_source = page.is_empty() || page.ends_with(".md");
        match anchors.and_then(|anchors| anchors.find(name)) {
            Some(id) if is_in_source => Target::Inner(id),
            _ if page.is_empty() && !fragment.is_empty() => Target::Dead,
            _ => Target::Elsewhere,
        }
    }
}
