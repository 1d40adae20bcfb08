//! Decides whether an entry is a person's.

use super::entries::Entry;
use super::sketch;
use crate::aids::parts::is_about;
use crate::base::{pattern, writing};
use crate::format::Name;
use crate::vocabulary::word_set;

/// More words than this are a sentence, and no name.
const MOST_NAME_WORDS: usize = 5;

pub(super) fn heads_people(heading: &Name) -> bool {
    let noun = writing::head_noun(&heading.text);
    let is_short = writing::words(&heading.text).count() <= MOST_NAME_WORDS;
    [word_set!("heading.characters"), word_set!("roster.heading")]
        .into_iter()
        .any(|words| words.contains(&heading.text) || (is_short && words.contains(noun)))
}

/// Whether each word that matters has a capital, as those of a name have.
fn is_proper(name: &str) -> bool {
    let mut words = name.split(' ');
    words.all(|word| !word.starts_with(char::is_lowercase) || word.chars().count() <= 3)
}

/// `is_listed` if the entry stands under a heading for people. Elsewhere it takes two signs, one of
/// them in the name or straight after it.
pub(super) fn why_a_person(entry: &Entry, is_listed: bool) -> Option<&'static str> {
    let (name, after) = (&entry.name.text, &entry.after_name);
    let words = Vec::from_iter(writing::words(name));
    let first = *words.first()?;
    let is_other = heads_people(&entry.name)
        || sketch::is_label(name)
        || is_about(name, word_set!("fight.label"))
        || word_set!("gm.initials").contains(first);
    if is_other || words.len() > MOST_NAME_WORDS || name.contains(char::is_numeric) {
        return None;
    }
    let has_title = words.len() > 1 && word_set!("roster.title").contains(first);
    if is_listed && (is_proper(name) || has_title || words.len() <= 2) {
        return Some("it is named under a heading for people");
    }
    if !is_proper(name) || writing::is_function_word(first) {
        return None;
    }
    if pattern!(r"(?i)^[^(.]{0,40}\((?:[^()]*[ ,])?{roster.gender}[ ,;)]").is_match(after) {
        return Some("a bracket after its name describes a person");
    }
    let has_role = pattern!(r"^(?:,| [–—-]) \p{L}").is_match(after);
    let signs = [
        has_title,
        has_role,
        entry.sketch.has_pronoun,
        !entry.sketch.wish.is_empty(),
    ];
    let is_person = (has_title || has_role) && signs.into_iter().filter(|it| *it).count() >= 2;
    is_person.then_some("it has a person's name, and is described as one")
}
