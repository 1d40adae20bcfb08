//! Chooses an icon for a name. A wrong icon is worse than none, so only the noun that a name is
//! about counts: a "water flask" is a flask, and a "letter from the lighthouse" a letter.
//!
//! The grammar here is English. `translated.rs` has that of the other languages.

use super::list::{MOST_WORDS, Sort};
use super::set::Icon;
use super::translated;
use crate::base::english;
use crate::base::{names, pattern};
use crate::vocabulary::{self, word_set};

impl Sort {
    /// Looks up the longest listed noun that `words` end with. `Some(None)` means that the noun is
    /// listed as misleading.
    fn icon_of_ending(self, words: &[&str]) -> Option<Option<Icon>> {
        let (last, before) = words.split_last()?;
        let forms = [
            (*last).to_owned(),
            english::singular(last),
            irregular_singular(last),
        ];
        let mut nouns = (0..MOST_WORDS.min(words.len())).rev().flat_map(|more| {
            forms.iter().map(move |form| {
                [&before[before.len() - more..], &[form.as_str()]]
                    .concat()
                    .join(" ")
            })
        });
        nouns.find_map(|noun| self.icon_of_noun(&noun))
    }
}

fn irregular_singular(word: &str) -> String {
    let plurals = word_set!("icons.plural-ending").iter();
    plurals
        .zip(word_set!("icons.singular-ending").iter())
        .find_map(|(plural, singular)| Some(word.strip_suffix(plural)?.to_owned() + singular))
        .unwrap_or_default()
}

/// The words of a folded name, without numbers.
fn words(folded: &str) -> Vec<&str> {
    let words = folded
        .split(|c: char| !c.is_alphanumeric() && c != '\'')
        .map(|word| word.trim_start_matches('\''));
    words
        .filter(|word| word.starts_with(char::is_alphabetic))
        .take(200)
        .collect()
}

/// The icon for the main noun of a phrase.
fn icon_of_phrase(words: &[&str], sort: Sort) -> Option<Icon> {
    let end = words
        .iter()
        .skip(1)
        .position(|word| word_set!("icons.after-noun").contains(word))
        .map_or(words.len(), |at| at + 1);
    let (head, rest) = words.split_at(end);
    let (last, before) = head.split_last()?;
    let is_measure = word_set!("icons.measure").contains(&english::singular(last));
    let is_before_of = rest
        .first()
        .is_some_and(|word| word_set!("grammar.of").contains(word));
    if is_measure && is_before_of {
        return icon_of_phrase(&rest[1..], sort);
    }
    // A "coat of arms" is no coat.
    let idiom = rest
        .get(..2)
        .filter(|_| is_before_of)
        .map(|rest| [&[*last], rest].concat());
    if idiom.is_some_and(|idiom| sort.icon_of_ending(&idiom) == Some(None)) {
        return None;
    }
    if sort == Sort::Role && word_set!("icons.keeper").contains(last) {
        return sort
            .icon_of_ending(head)
            .or_else(|| Sort::Count.icon_of_ending(before))
            .flatten();
    }
    let is_rank = sort == Sort::Creature && word_set!("icons.rank").contains(last);
    let species = is_rank.then(|| sort.icon_of_ending(before)).flatten();
    let contents = || is_measure.then(|| sort.icon_of_ending(before)).flatten();
    species
        .or_else(|| sort.icon_of_ending(head))
        .or_else(contents)
        .flatten()
}

/// The icon of what a name names, if there is no doubt of it.
pub(crate) fn depicting(name: &str, sort: Sort) -> Option<Icon> {
    let folded = names::fold(name);
    // Text in brackets is not part of the name, and a label before a colon is tried last.
    let bare = pattern!(r"[(\[].*").replace(&folded, "");
    let parts: Vec<&str> = pattern!(r":| - ").split(&bare).collect();
    let mut phrases = parts.iter().rev().filter_map(|part| part.split(',').next());
    phrases.find_map(|phrase| match vocabulary::current().is_english() {
        true => icon_of_phrase(&words(phrase), sort),
        // An English noun would mislead: a German "Boot" is a boat.
        false => translated::icon_of_phrase(phrase, sort),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gets_the_icon_of_its_own_noun_or_none() {
        for (name, sort, wanted) in [
            ("Water flasks", Sort::Count, "water-flask"),
            ("Hours left", Sort::Count, "hourglass"),
            ("A letter from the lighthouse", Sort::Thing, "envelope"),
            ("Handout 3: The keeper’s log", Sort::Thing, "open-book"),
            ("Three coils of rope (wet)", Sort::Thing, "rope-coil"),
            ("Silver knives [?]", Sort::Thing, "bowie-knife"),
            ("The smuggling ring", Sort::Thing, ""),
            ("A coat of arms", Sort::Thing, ""),
            ("Ring of stones", Sort::Thing, ""),
            ("The key witness", Sort::Thing, ""),
            ("What to keep", Sort::Thing, ""),
            ("Old Keep", Sort::Place, "castle"),
            ("Wolf spider", Sort::Creature, "long-legged-spider"),
            ("Goblin king", Sort::Creature, "goblin-head"),
            ("Winter wolves", Sort::Creature, "wolf-head"),
            ("Rat catcher", Sort::Creature, ""),
            ("Tom Bell", Sort::Creature, ""),
            ("Speaker", Sort::Role, "conversation"),
            ("Lantern bearer", Sort::Role, "old-lantern"),
            ("Pots of honey", Sort::Count, "honey-jar"),
            ("", Sort::Thing, ""),
        ] {
            assert_eq!(
                depicting(name, sort).map_or("", Icon::name),
                wanted,
                "{name}"
            );
        }
    }
}
