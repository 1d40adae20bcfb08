//! Chooses an icon for a name in another language than English, through that language's nouns.

use super::list::{MOST_WORDS, Sort};
use super::set::Icon;
use crate::base::writing;
use crate::vocabulary::{self};

/// `Some(None)` means that the noun is known, and has no icon.
fn icon_of_noun(noun: &str, sort: Sort) -> Option<Option<Icon>> {
    let meanings = vocabulary::current().nouns.english(noun);
    let mut icons = meanings
        .iter()
        .filter_map(|english| sort.icon_of_noun(english).flatten());
    (!meanings.is_empty()).then(|| icons.next())
}

/// The icon for the main noun of a phrase.
pub(super) fn icon_of_phrase(phrase: &str, sort: Sort) -> Option<Icon> {
    let head = writing::head_noun(phrase);
    let words: Vec<&str> = writing::words(phrase).take(200).collect();
    let at = words.iter().position(|word| *word == head)?;
    let longest_first = (at + 1..=words.len().min(at + MOST_WORDS)).rev();
    let mut listed = longest_first.filter_map(|end| icon_of_noun(&words[at..end].join(" "), sort));
    listed.next().flatten()
}
