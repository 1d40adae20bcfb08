//! What a story's cover and the backs of its cards show. It is read from the cover's own words, so
//! it spoils nothing.

use serde::Serialize;

use crate::base::{english, writing};
use crate::format::SeenAbout;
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

#[derive(Serialize)]
pub(crate) struct Story {
    pub emblem: Option<Icon>,
    land: Option<&'static str>,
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
            emblem: about.icon.or_else(|| emblem(texts)),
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
fn land(text: &str) -> Option<&'static str> {
    // These are the landscapes that `parts/art/scenery.typ` draws.
    let lands = [
        ("space", word_set!("cover.space")),
        ("snow", word_set!("cover.snow")),
        ("sea", word_set!("cover.sea")),
        ("marsh", word_set!("cover.marsh")),
        ("desert", word_set!("cover.desert")),
        ("cave", word_set!("cover.cave")),
        ("town", word_set!("cover.town")),
        ("forest", word_set!("cover.forest")),
        ("mountains", word_set!("cover.mountains")),
        ("hills", word_set!("cover.hills")),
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

/// The icon of what the title is about, or else of what the cover's words mention most often.
fn emblem(texts: &[&str]) -> Option<Icon> {
    let title = texts.first()?;
    let stands_out = |icon: &Icon| !SCENERY.contains(&icon.name());
    let subject = [Sort::Place, Sort::Creature]
        .into_iter()
        .find_map(|sort| icons::depicting(title, sort));
    let most_mentioned = |text: &&str| {
        commonest(
            icons::mentioned(text)
                .into_iter()
                .filter(stands_out)
                .collect(),
        )
    };
    subject
        .filter(stands_out)
        .or_else(|| texts.iter().find_map(most_mentioned))
}
