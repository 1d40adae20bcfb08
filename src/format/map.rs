//! How a map is drawn, and what a location's `terrain` and `hex` mean.

use super::keyword::keywords;
use crate::base::{english, pattern, writing};
use crate::vocabulary::word_set;

keywords! {
    MapStyle {
        /// Landmarks and winding paths, among woods, hills and water
        Terrain = "terrain",
        /// Places along a train, a river or a road
        Line = "line",
        /// Chambers, doors and corridors
        Rooms = "rooms",
        /// A numbered grid
        Hex = "hex",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Terrain {
    Plain,
    Fields,
    Forest,
    Hills,
    Mountains,
    Marsh,
    Water,
    Desert,
    Snow,
    Town,
}

impl Terrain {
    /// The terrain that a text names. A "mountain lake" is water, and so is a "lac de montagne".
    pub(crate) fn named_in(text: &str) -> Option<Self> {
        let terrains = [
            (Self::Plain, word_set!("terrain.plain")),
            (Self::Fields, word_set!("terrain.fields")),
            (Self::Forest, word_set!("terrain.forest")),
            (Self::Hills, word_set!("terrain.hills")),
            (Self::Mountains, word_set!("terrain.mountains")),
            (Self::Marsh, word_set!("terrain.marsh")),
            (Self::Water, word_set!("terrain.water")),
            (Self::Desert, word_set!("terrain.desert")),
            (Self::Snow, word_set!("terrain.snow")),
            (Self::Town, word_set!("terrain.town")),
        ];
        let of_word = |word: &str| {
            let word = word.to_lowercase();
            let singular = english::singular(&word);
            let mut terrains = terrains.iter();
            terrains.find(|(_, words)| words.contains(&word) || words.contains(&singular))
        };
        let mut named = writing::words(text).take(40).filter_map(of_word);
        let (terrain, _) = match crate::vocabulary::current().grammar.noun_first {
            true => named.next(),
            false => named.last(),
        }?;
        Some(*terrain)
    }
}

/// A hex with flat top and bottom. Even columns stand half a hex lower than odd ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Hex {
    pub column: i32,
    pub row: i32,
}

impl Hex {
    /// The hex that a location's `hex` names, or else its `key` of four digits, as it is written.
    pub(crate) fn of_place<'a>(hex: &'a str, key: &'a str) -> Option<(Self, &'a str)> {
        let numbered = Some(key).filter(|key| key.len() == 4 && key.starts_with(char::is_numeric));
        let mut written = [Some(hex), numbered].into_iter().flatten();
        written.find_map(|text| Some((Self::parse(text)?, text)))
    }

    /// Its number, in the form that the author gave the hex `sample`.
    pub(crate) fn written_like(self, sample: &str) -> String {
        let Self { column, row } = self;
        if sample.starts_with(char::is_alphabetic) {
            return format!("{}{row}", writing::lettered(column.max(0) as usize));
        }
        let separator = sample.trim_matches(char::is_numeric);
        match separator.is_empty() || sample.len() == 4 + separator.len() {
            true => format!("{column:02}{separator}{row:02}"),
            false => format!("{column}{separator}{row}"),
        }
    }

    /// Reads `0304`, `03.04`, `3,4` or `C4`, with the column first.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let forms = pattern!(
            r"^(?:([0-9]{1,2})([0-9]{2})|([0-9]{1,2})[.,:-] ?([0-9]{1,2})|([A-Za-z])([0-9]{1,2}))$"
        );
        let (_, [column, row]) = forms.captures(text.trim())?.extract();
        let by_letter = || {
            column
                .bytes()
                .next()
                .map(|letter| i32::from(letter.to_ascii_uppercase() - b'A') + 1)
        };
        Some(Self {
            column: column.parse().ok().or_else(by_letter)?,
            row: row.parse().ok()?,
        })
    }
}
