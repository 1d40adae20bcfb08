//! The places that a map shows, and the ways between them.

use itertools::Itertools;

use crate::base::writing;
use crate::format::{Hex, SeenLocation, Terrain};
use crate::icons::{Icon, Sort};
use crate::view::formatter::Formatter;
use crate::view::story::Land;
use crate::vocabulary::{WordSet, word_set};

/// A location, as far as a map shows it.
#[derive(Clone, Debug, Default)]
pub(crate) struct MapPlace {
    pub key: String,
    pub name: String,
    /// The two coordinates that the author gave, or none.
    pub position: Vec<f64>,
    pub hex: Option<Hex>,
    pub terrain: Option<Terrain>,
    /// Its terrain as far as the players know, without what the GM's text says.
    pub public_terrain: Option<Terrain>,
    pub icon: Option<Icon>,
    pub is_start: bool,
    pub is_secret: bool,
}

impl MapPlace {
    /// Uses only the keys that players may see, whichever side the map is for.
    pub(crate) fn of(location: &SeenLocation, key: &str, formatter: &Formatter) -> Self {
        Self {
            name: formatter.name(&location.name),
            icon: formatter.icon(&location.icon, &location.name, Sort::Place),
            ..Self::unnamed(location, key)
        }
    }

    /// Only its key and where it lies, which decide whether there is a map to draw.
    pub(crate) fn unnamed(location: &SeenLocation, key: &str) -> Self {
        let SeenLocation { name, terrain, .. } = location;
        let terrain_words = if !terrain.is_empty() {
            &terrain.text
        } else if !crate::vocabulary::current().is_unknown() {
            &name.text
        } else {
            ""
        };
        Self {
            key: key.to_owned(),
            position: location.position.clone(),
            hex: Hex::of_place(&location.hex.text, &location.key.text).map(|(hex, _)| hex),
            terrain: Terrain::named_in(terrain_words),
            public_terrain: Terrain::named_in(terrain_words),
            ..Self::default()
        }
    }

    pub(super) fn is_called(&self, words: &WordSet) -> bool {
        has_word(&self.name, words)
    }
}

pub(super) fn has_word(text: &str, words: &WordSet) -> bool {
    writing::words(text).any(|word| words.contains(word))
}

/// What a way passes through. Where paths are merged, the later variant wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opening {
    #[default]
    Unknown,
    Passage,
    Crawlway,
    Door,
    Stairs,
}

/// A path between two places.
#[derive(Clone, Debug, Default)]
pub(crate) struct Way {
    /// The indices of its two places.
    pub ends: (usize, usize),
    pub label: String,
    /// Its condition and cost, in words.
    pub note: String,
    pub is_conditional: bool,
    pub is_secret: bool,
    pub one_way: bool,
    pub opening: Opening,
    /// Steps to the east and to the south, each from -1 to 1.
    pub bearing: (i32, i32),
}

impl Way {
    /// A way whose opening and direction are taken from `words`.
    pub(crate) fn described(ends: (usize, usize), words: &str) -> Self {
        let openings = [
            (Opening::Stairs, word_set!("map.stairs")),
            (Opening::Door, word_set!("map.door")),
            (Opening::Crawlway, word_set!("map.crawlway")),
            (Opening::Passage, word_set!("map.passage")),
        ];
        let opening = openings
            .iter()
            .find(|(_, list)| has_word(words, list))
            .map_or(Opening::Unknown, |found| found.0);
        let step = |less, more| i32::from(has_word(words, more)) - i32::from(has_word(words, less));
        let bearing = (
            step(word_set!("map.west"), word_set!("map.east")),
            step(word_set!("map.north"), word_set!("map.south")),
        );
        Self {
            ends,
            opening,
            bearing,
            ..Self::default()
        }
    }

    /// As `described`. Only a label that ends in its direction has one, since the "North road" has
    /// that name from either end.
    pub(crate) fn labelled(ends: (usize, usize), label: &str) -> Self {
        let words = writing::words(label).collect_vec();
        let is_direction = |word: &&&str| Self::described(ends, word).bearing != (0, 0);
        let (lead, direction) =
            words.split_at(words.len() - words.iter().rev().take_while(is_direction).count());
        // In "route du nord" and "the road from the north", it is still a name.
        let is_name = !lead.is_empty()
            && (crate::vocabulary::current().grammar.noun_first
                || lead.iter().any(|word| {
                    word_set!("ways.from").contains(word) || word_set!("grammar.of").contains(word)
                }));
        let direction = if is_name { &[] } else { direction };
        Self {
            bearing: Self::described(ends, &direction.join(" ")).bearing,
            ..Self::described(ends, label)
        }
    }

    pub(super) fn touches(&self, place: usize) -> bool {
        self.ends.0 == place || self.ends.1 == place
    }
}

/// Places, and one way for all the paths between any two.
pub(super) struct Graph<'a> {
    pub places: &'a [MapPlace],
    pub ways: Vec<Way>,
    /// A seed made from the places' names, so that each map has its own scenery.
    pub seed: u64,
    pub land: Option<Land>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(places: &'a [MapPlace], ways: &[Way]) -> Self {
        let pair = |way: &Way| (way.ends.0.min(way.ends.1), way.ends.0.max(way.ends.1));
        let sorted = ways
            .iter()
            .filter(|way| way.ends.0 != way.ends.1)
            .sorted_by_key(|way| pair(way))
            .collect_vec();
        let letters = places.iter().flat_map(|place| place.name.bytes());
        Self {
            places,
            land: None,
            ways: sorted
                .chunk_by(|a, b| pair(a) == pair(b))
                .map(merged)
                .collect(),
            seed: letters.fold(7, |seed, letter| {
                (seed * 31 + u64::from(letter)) % 1_000_003
            }),
        }
    }

    pub(super) fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> {
        self.ways
            .iter()
            .filter(move |way| way.touches(place))
            .map(move |way| way.ends.0 + way.ends.1 - place)
    }

    /// A place that has no position yet, and if possible one whose neighbour has.
    pub(super) fn next_to_place<T>(&self, positions: &[Option<T>]) -> Option<usize> {
        let unplaced = (0..positions.len()).filter(|&place| positions[place].is_none());
        unplaced.min_by_key(|&place| self.neighbours(place).all(|it| positions[it].is_none()))
    }

    pub(super) fn is_pinned(&self) -> bool {
        self.places
            .iter()
            .filter(|place| place.position.len() == 2)
            .count()
            > 1
    }

    pub(super) fn has_bearings(&self) -> bool {
        self.ways.iter().any(|way| way.bearing != (0, 0))
    }
}

/// Joins all the paths between the same two places into one way.
fn merged(group: &[&Way]) -> Way {
    let joined = |text: fn(&Way) -> &String| {
        group
            .iter()
            .map(|way| text(way))
            .filter(|text| !text.is_empty())
            .unique()
            .join(" / ")
    };
    let first = group
        .iter()
        .find(|way| way.bearing != (0, 0))
        .unwrap_or(&group[0]);
    // Both rooms may describe the same door, and only one of them say that it is hidden.
    let is_same_way_twice = group
        .iter()
        .all(|way| way.label.is_empty() && way.note.is_empty());
    let all_or_any = |test: fn(&&Way) -> bool| {
        group.iter().all(test) || (is_same_way_twice && group.iter().any(test))
    };
    Way {
        ends: first.ends,
        label: joined(|way| &way.label),
        note: joined(|way| &way.note),
        is_conditional: all_or_any(|way| way.is_conditional),
        is_secret: all_or_any(|way| way.is_secret),
        one_way: group
            .iter()
            .all(|way| way.one_way && way.ends == first.ends),
        opening: group
            .iter()
            .map(|way| way.opening)
            .max()
            .unwrap_or_default(),
        bearing: first.bearing,
    }
}
