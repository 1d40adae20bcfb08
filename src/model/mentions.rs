//! Turns the mentions of creatures, handouts and other rooms in the GM's text into links, which
//! print a page number.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::{Itertools, chain};

use super::anchors::{card_name, insert_name, location_name};
use super::items::{Choice, Section};
use super::place_index::{PlaceIndex, Position};
use super::scenario::Scenario;
use crate::base::words::words;
use crate::base::{english, names, pattern, writing};
use crate::text::{Aside, Block, Line, Prose, ways};

/// The most words in a name that is looked for.
const LONGEST_NAME: usize = 5;

/// The address of each thing that can be mentioned, by the words of its name in lower case.
#[derive(Default)]
struct Targets {
    names: HashMap<String, String>,
}

impl Targets {
    fn of(scenario: &Scenario) -> Self {
        let mut targets = Self::default();
        let mut add = |name: &str, id: String| {
            // "Brannock (hermit)" is mentioned as "Brannock".
            let name = name.split_once(" (").map_or(name, |(bare, _)| bare);
            let name = names::plain_words(name);
            let bare = writing::without_article(&name);
            let forms = [bare.to_owned(), english::plural(bare)];
            for form in forms.into_iter().chain(english::irregular_plural(bare)) {
                targets.names.entry(form).or_insert(format!("#{id}"));
            }
        };
        for (index, creature) in scenario.creatures.iter().enumerate() {
            add(&creature.name.text, insert_name(Aside::CREATURE, index));
        }
        for (index, hazard) in scenario.hazards.iter().enumerate() {
            add(&hazard.name.text, insert_name(Aside::HAZARD, index));
        }
        for (id, card) in scenario
            .cards
            .iter_enumerated()
            .filter(|(_, card)| !card.written.label.is_empty())
        {
            let address = if card.is_placed {
                insert_name(Aside::HANDOUT, id)
            } else {
                card_name(&card.written.title)
            };
            add(&card.written.label.text, address);
        }
        targets
    }

    /// Finds each mention in a text, preferring the longest name, and returns its bytes and
    /// address.
    fn named(&self, text: &str) -> Vec<(Range<usize>, &String)> {
        let all: Vec<(usize, &str)> = words(text).collect();
        let (mut found, mut at) = (Vec::new(), 0);
        while at < all.len() && !self.names.is_empty() {
            let longest = (1..=LONGEST_NAME.min(all.len() - at))
                .rev()
                .find_map(|length| {
                    let name = all[at..at + length]
                        .iter()
                        .map(|(_, word)| word.to_lowercase())
                        .join(" ");
                    Some((length, self.names.get(&name)?))
                });
            if let Some((length, address)) = longest {
                let (start, last) = all[at + length - 1];
                let possessive = pattern!(r"^['’]s?")
                    .find(&text[start + last.len()..])
                    .map_or(0, |found| found.len());
                found.push((all[at].0..start + last.len() + possessive, address));
            }
            at += longest.map_or(1, |(length, _)| length);
        }
        found
    }
}

/// Links the first mention of each thing in one item's text.
struct Linker<'a> {
    targets: &'a Targets,
    /// `None` if no place has a key.
    places: Option<&'a PlaceIndex>,
    /// Where the text stands.
    position: &'a Position,
    linked: HashSet<String>,
}

impl Linker<'_> {
    /// With `are_exits`, the text is an item of a list of exits.
    fn prose(&mut self, prose: &mut Prose, are_exits: bool) {
        // Nothing needs a page number beside its own stat block.
        for block in prose.blocks() {
            if let Block::Anchor(name) = block {
                self.linked.insert(format!("#{name}"));
            }
        }
        let mut is_exit = are_exits;
        for block in &mut prose.0 {
            match block {
                Block::Paragraph(line) => self.line(line, is_exit),
                Block::Table(_) => block.edit_own_lines(&mut |line| self.line(line, false)),
                Block::List { items, .. } => {
                    items.iter_mut().for_each(|item| self.prose(item, is_exit))
                }
                Block::Aside(aside) if !aside.is_read_aloud() && !aside.is_insert() => {
                    self.prose(&mut aside.body, false)
                }
                _ => {}
            }
            is_exit = are_exits || ways::announces_exits(block);
        }
    }

    fn line(&mut self, line: &mut Line, is_exit: bool) {
        let text = line.plain();
        let exits = self.places.map(|places| {
            let keys = ways::keys_in(line, is_exit, &places.names).into_iter();
            keys.filter_map(|key| {
                let id = places.find(&key, self.position)?;
                Some((key.bytes, format!("#{}", location_name(id))))
            })
        });
        let named = self.targets.named(&text);
        let named = named
            .into_iter()
            .map(|(bytes, address)| (bytes, address.clone()));
        for (bytes, address) in named.chain(exits.into_iter().flatten()) {
            let mut mention = line.slice(bytes.clone());
            if mention.is_all(|style| style.link.is_none() && !style.code)
                && !text.contains("{{")
                && self.linked.insert(address.clone())
            {
                mention
                    .runs_mut()
                    .for_each(|run| run.style.link = Some(address.clone()));
                let mut whole = line.slice(0..bytes.start);
                whole.append(mention);
                whole.append(line.after(bytes.end));
                *line = whole;
            }
        }
    }
}

/// Links the mentions in all of the GM's text.
pub(super) fn link(scenario: &mut Scenario) {
    let targets = Targets::of(scenario);
    let has_keys = scenario
        .locations
        .iter()
        .any(|place| !place.written.key.is_empty());
    if targets.names.is_empty() && !has_keys {
        return;
    }
    let places = PlaceIndex::of(scenario);
    let link_at = |texts: Vec<&mut Prose>, position: &Position| {
        let mut linker = Linker {
            targets: &targets,
            places: has_keys.then_some(&places),
            position,
            linked: HashSet::new(),
        };
        texts
            .into_iter()
            .for_each(|prose| linker.prose(prose, false));
    };
    let link_all = |texts: Vec<&mut Prose>| link_at(texts, &Position::default());
    for (place, position) in scenario.locations.iter_mut().zip(&places.locations) {
        link_at(
            vec![&mut place.written.intro, &mut place.written.gm],
            position,
        );
    }
    for (Section { written, .. }, position) in scenario.sections.iter_mut().zip(&places.sections) {
        let rows = written.rows.iter_mut().map(|row| &mut row.text);
        link_at(
            chain!([&mut written.text], rows, [&mut written.after]).collect(),
            position,
        );
    }
    for character in &mut scenario.characters {
        link_all(vec![&mut character.text]);
    }
    for Choice { written, .. } in &mut scenario.choices {
        link_all(vec![&mut written.result, &mut written.gm]);
        for outcome in &mut written.outcomes {
            link_all(vec![&mut outcome.result]);
        }
    }
    for event in &mut scenario.events {
        link_all(vec![&mut event.written.text]);
    }
}
