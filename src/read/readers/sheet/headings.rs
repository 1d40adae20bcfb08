//! What a column is, from the words of its heading. Only a heading that is known, word for word,
//! goes to the players.

use itertools::Itertools;

use crate::base::{english, pattern, writing};
use crate::vocabulary::{in_any_language, word_set};

/// How many rows from the top are searched for the header.
pub(super) const HEADER_SEARCH: usize = 20;

/// A cell of more bytes than this is no heading.
pub(super) const LONGEST_HEADING: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Title,
    Text,
    Task,
    Back,
    Copies,
    Art,
    Icon,
    /// A row on the card's face, above its text.
    Property,
    /// A paragraph on the card's face, under its text.
    Closing,
    /// Hit points, which make a creature of a row.
    Health,
    /// It is the GM's, and its heading says no more than that.
    Answer,
    /// It is the GM's, and prints with its heading.
    Withheld,
    /// It is the GM's on a guess, which a warning names.
    Doubted,
    /// Nothing shows whom it is for.
    Unknown,
}

/// Puts spaces into a name such as `GMNotes` or `castingTime`.
pub(super) fn spaced(name: &str) -> String {
    let joins = pattern!(r"(\p{L})(\p{Lu}\p{Ll})|(\p{Ll}{2})(\p{Lu})");
    joins.replace_all(name, "$1$3 $2$4").into_owned()
}

pub(super) fn is_thing(word: &str) -> bool {
    let things = in_any_language!("sheet.thing");
    things.contains(word) || things.contains(&english::singular(&word.to_lowercase()))
}

/// The words of a heading that matter, in lower case and joined by hyphens. "Item weight (lb)" and
/// "Weight of item" are both `weight`.
pub(super) fn key(heading: &str) -> String {
    let lower = spaced(heading).to_lowercase().replace("(s)", "s");
    let all = writing::words(&lower).collect_vec();
    let mut words = all.as_slice();
    if let [first, rest @ ..] = words
        && !rest.is_empty()
        && (is_thing(first) || word_set!("sheet.for-players").contains(first))
    {
        words = rest;
    }
    while let [rest @ .., last] = words
        && !rest.is_empty()
        && word_set!("sheet.unit").contains(last)
    {
        words = rest;
    }
    let of = words
        .iter()
        .position(|word| in_any_language!("sheet.of").contains(word));
    if let Some(at @ 1..) = of
        && let [joins @ .., last] = &words[at..]
        && joins
            .iter()
            .all(|word| in_any_language!("sheet.of").contains(word))
        && is_thing(last)
    {
        words = &words[..at];
    }
    words.join("-")
}

fn role_of_one(heading: &str) -> Option<Role> {
    let key = key(heading);
    let headings = [
        (Role::Title, in_any_language!("sheet.title")),
        (Role::Text, in_any_language!("sheet.text")),
        (Role::Task, in_any_language!("sheet.task")),
        (Role::Back, in_any_language!("sheet.back")),
        (Role::Copies, in_any_language!("sheet.copies")),
        (Role::Art, in_any_language!("sheet.art")),
        (Role::Icon, in_any_language!("sheet.icon")),
        (Role::Answer, in_any_language!("sheet.answer")),
        (Role::Property, in_any_language!("sheet.property")),
        (Role::Closing, in_any_language!("sheet.closing")),
        (Role::Withheld, in_any_language!("sheet.serial")),
    ];
    let known = headings.into_iter().find(|(_, names)| names.contains(&key));
    known
        .map(|(role, _)| role)
        .or(is_thing(&key).then_some(Role::Title))
}

/// Whether a heading has a name for hit points, as "Max HP" and "Hit points (avg)" do.
fn names_health(heading: &str) -> bool {
    let key = key(heading);
    let words = key.split('-').collect_vec();
    let mut phrases = (1..=3).flat_map(|length| words.windows(length));
    phrases.any(|phrase| in_any_language!("sheet.health").contains(&phrase.join("-")))
}

/// The role that a heading's own words give it. "Damage/Healing" has that of its parts.
pub(super) fn role(heading: &str) -> Option<Role> {
    if heading.len() > LONGEST_HEADING {
        return None;
    }
    let of_parts = || {
        let mut roles = heading.split(['/', '&', '+']).map(role_of_one);
        roles.all_equal_value().ok()?
    };
    (heading.trim() == "#")
        .then_some(Role::Withheld)
        .or_else(|| role_of_one(heading))
        .or_else(|| names_health(heading).then_some(Role::Health))
        .or_else(of_parts)
}

/// Whether a heading has a word such as "Name", and does not only name the sort of thing.
pub(super) fn says_name(heading: &str) -> bool {
    writing::words(heading).any(|word| in_any_language!("sheet.title").contains(word))
}

/// A heading such as "10+", "7–9" or "Miss".
fn is_result(heading: &str) -> bool {
    pattern!(r"(?i)^(?:\p{L}+ ){0,2}[0-9]{1,2} ?(?:\+|[-–−] ?[0-9]{0,2})$").is_match(heading.trim())
        || in_any_language!("sheet.move-result").contains(&key(heading))
}

/// The role of a heading that is understood only in a table of spells or of moves, whose headings
/// are `all`. Elsewhere a "Trigger" is a trap's, and a "Target" may be a victim.
pub(super) fn role_among(heading: &str, all: &[String]) -> Option<Role> {
    let is_sign = |other: &String| in_any_language!("sheet.spell-sign").contains(&key(other));
    let has_moves = all.iter().filter(|other| is_result(other)).count() >= 2
        && all
            .iter()
            .any(|other| in_any_language!("sheet.move").contains(&key(other)));
    let own = key(heading);
    if has_moves && is_result(heading) {
        return Some(Role::Closing);
    }
    let is_of_move = has_moves && in_any_language!("sheet.move").contains(&own);
    let is_of_spell = (in_any_language!("sheet.spell").contains(&own) || is_sign(&own))
        && all.iter().any(|other| other != heading && is_sign(other));
    (is_of_move || is_of_spell).then_some(Role::Property)
}
