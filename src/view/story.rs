//! What a story's cover and the backs of its cards show. It is read from the cover's own words, so
//! it spoils nothing.

use serde::Serialize;

use crate::base::{english, pattern, writing};
use crate::format::{SeenAbout, Terrain};
use crate::icons::{self, Icon, Sort};
use crate::vocabulary::word_set;

/// Icons that make a poor emblem, because the landscape behind them shows the same.
const SCENERY: [&str; 11] = [
    "stone-path",
    "road",
    "river",
    "waves",
    "hills",
    "valley",
    "high-grass",
    "fog",
    "sun",
    "moon",
    "desert",
];

/// The landscapes that `parts/art/scenery.typ` draws.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Land {
    Space,
    Snow,
    Sea,
    Marsh,
    Desert,
    Cave,
    Town,
    Forest,
    Mountains,
    Hills,
}

impl Land {
    /// What fills the empty parts of a map in this land, if anything does.
    pub(super) fn terrain(self) -> Option<Terrain> {
        match self {
            Self::Snow => Some(Terrain::Snow),
            Self::Marsh => Some(Terrain::Marsh),
            Self::Desert => Some(Terrain::Desert),
            Self::Forest => Some(Terrain::Forest),
            Self::Mountains => Some(Terrain::Mountains),
            Self::Hills => Some(Terrain::Hills),
            Self::Space | Self::Sea | Self::Cave | Self::Town => None,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Story {
    pub emblem: Option<Icon>,
    pub land: Option<Land>,
    is_night: bool,
    /// A number from the title, so that no two covers are drawn quite alike.
    pub(super) seed: u32,
}

impl Story {
    /// The file's name stands in for a missing title, as it does on the cover.
    pub(crate) fn of(about: &SeenAbout, file_name: &str) -> Self {
        let title = if about.title.is_empty() {
            file_name
        } else {
            &about.title.text
        };
        let pitch = about.pitch.plain();
        let most_telling_first = [title, &about.subtitle.text, &pitch, &about.tagline.text];
        let texts = if !crate::vocabulary::current().is_unknown() {
            &most_telling_first[..]
        } else {
            &[]
        };
        let letters = title.chars().filter(|c| c.is_alphanumeric());
        Self {
            emblem: about.icon.or_else(|| emblem(texts.first()?)),
            land: texts.iter().find_map(|text| land(text)),
            is_night: texts.first().is_some_and(|title| {
                nouns(title).any(|noun| word_set!("cover.night").contains(&noun))
            }),
            seed: letters.fold(7, |seed, c| (seed * 31 + c as u32) % 65_521),
        }
    }
}

fn nouns(text: &str) -> impl Iterator<Item = String> {
    writing::words(text)
        .take(200)
        .map(|word| english::singular(&word.to_lowercase()))
}

/// The land that a text names most often or, among equals, first.
fn land(text: &str) -> Option<Land> {
    let lands = [
        (Land::Space, word_set!("cover.space")),
        (Land::Snow, word_set!("cover.snow")),
        (Land::Sea, word_set!("cover.sea")),
        (Land::Marsh, word_set!("cover.marsh")),
        (Land::Desert, word_set!("cover.desert")),
        (Land::Cave, word_set!("cover.cave")),
        (Land::Town, word_set!("cover.town")),
        (Land::Forest, word_set!("cover.forest")),
        (Land::Mountains, word_set!("cover.mountains")),
        (Land::Hills, word_set!("cover.hills")),
    ];
    let named =
        nouns(text).filter_map(|noun| lands.iter().find(|(_, words)| words.contains(&noun)));
    commonest(named.map(|(land, _)| *land).collect())
}

fn commonest<T: PartialEq + Copy>(all: Vec<T>) -> Option<T> {
    all.iter()
        .rev()
        .max_by_key(|one| all.iter().filter(|other| other == one).count())
        .copied()
}

/// The icon of what the title is about, or else of the place or the thing that it goes on to name.
/// A word that only describes another gives none: a "Salt Widow" is no salt.
fn emblem(title: &str) -> Option<Icon> {
    let phrases = pattern!(r"(?i) {icons.after-noun} ").split(title);
    let mut icons = phrases.flat_map(|phrase| {
        [Sort::Place, Sort::Creature].map(|sort| icons::depicting(phrase, sort))
    });
    icons.find_map(|icon| icon.filter(|icon| !SCENERY.contains(&icon.name())))
}
