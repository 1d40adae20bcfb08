//! Names lost characters from the people whom other passages speak of.

use std::collections::HashSet;

use itertools::Itertools;

use super::matching::{self, Words};
use super::namer::{Namer, all_sentences, is_lost, text_of};
use crate::base::{english, writing};
use crate::format::Draft;

const MOST_PEOPLE: usize = 100;

pub(super) fn name(draft: &mut Draft, namer: &mut Namer) {
    let characters = draft.characters.iter();
    let lost = characters.filter(|person| is_lost(&person.name));
    let passages = lost.map(|person| Words::of(&text_of(person))).collect_vec();
    if passages.is_empty() {
        return;
    }
    let sentences = all_sentences(draft);
    let candidates = people(&sentences, draft);
    let words_around = |name: &String| {
        let has_name = |sentence: &&String| writing::words(sentence).contains(&name.as_str());
        Words::of(&sentences.iter().filter(has_name).join(" "))
    };
    let evidence = candidates.iter().map(words_around).collect_vec();
    let mut matches = matching::assign(&passages, &evidence, |_, _| 0.0);
    for found in &mut matches {
        found.take_if(|found| !found.is_sure);
    }
    let names = draft.characters.iter_mut().map(|person| &mut person.name);
    let origin = "other passages speak of someone so called";
    namer.give_matches(names, matches, &candidates, "character", origin);
}

/// The words that may be people's names, and that no character has yet. Such a word is always
/// capitalised, and is either no English word or stands in the middle of a sentence.
fn people(sentences: &[String], draft: &Draft) -> Vec<String> {
    let words = || sentences.iter().flat_map(|text| writing::words(text));
    let all: HashSet<&str> = words().collect();
    let clauses = sentences.iter().flat_map(|sentence| sentence.split(": "));
    let mid_sentence = clauses.flat_map(|clause| writing::words(clause).skip(1));
    let mid_sentence: HashSet<&str> = mid_sentence.collect();
    let names = draft.characters.iter().map(|person| &person.name.text);
    let taken: HashSet<&str> = names.flat_map(|name| writing::words(name)).collect();
    let is_person = |word: &&str| {
        writing::is_capitalised(word)
            && word.chars().skip(1).any(char::is_lowercase)
            && !word.contains(char::is_numeric)
            && !taken.contains(word)
            && !all.contains(word.to_lowercase().as_str())
            && (english::rarity(word).is_none() || mid_sentence.contains(word))
    };
    let people = words().unique().filter(is_person);
    people.take(MOST_PEOPLE).map(str::to_owned).collect()
}
