//! Names lost choices and events by what they do, since nothing refers to them.

use super::namer::{Namer, is_lost};
use crate::base::writing;
use crate::format::{Amount, Choice, Draft, Pairs};
use crate::vocabulary::word_set;

/// A title that is made from a sentence has at most this many words.
const MOST_WORDS: usize = 8;
/// It runs on into a second clause if the first has fewer words than this.
const FEWEST_WORDS: usize = 3;

pub(super) fn name(draft: &mut Draft, namer: &mut Namer) {
    for choice in draft.choices_mut().filter(|choice| is_lost(&choice.title)) {
        let (text, origin) = describe(choice);
        let reason = format!("it is made from {origin}");
        namer.make_up(&mut choice.title, "choice", &text, &reason);
    }
    for event in &mut draft.events {
        if is_lost(&event.title) {
            let text = flag_set(&event.set).unwrap_or_else(|| opening_words(&event.text.plain()));
            let reason = "it is made from what the event does";
            namer.make_up(&mut event.title, "event", &text, reason);
        }
    }
}

/// A title for a choice, and what it was made from.
fn describe(choice: &Choice) -> (String, &'static str) {
    if !choice.closure.is_empty() {
        (format!("Finish with {}", choice.closure), "its closure")
    } else if let Some(flag) = flag_set(&choice.set) {
        (flag, "the flag that it sets")
    } else if let Some(card) = choice.reveal.first() {
        (format!("Find {card}"), "the card that it reveals")
    } else {
        (opening_words(&choice.ask.plain()), "its question")
    }
}

/// The label of the last flag that is set to true.
fn flag_set(set: &Pairs<Amount>) -> Option<String> {
    let (label, _) = set.0.iter().rfind(|pair| pair.1 == Amount::Flag(true))?;
    Some(label.text.clone())
}

/// The start of a text, cut where a title could end.
fn opening_words(text: &str) -> String {
    let end = text.find(['.', ',', ';', ':', '?', '!', '\n']);
    let clause = &text[..end.unwrap_or(text.len())];
    let mut words: Vec<&str> = clause.split(' ').take(MOST_WORDS).collect();
    let starts_clause =
        |&index: &usize| word_set!("lost-names.clause-start").contains(words[index]);
    if let Some(index) = (FEWEST_WORDS..words.len()).find(starts_clause) {
        words.truncate(index);
    }
    while let [_, .., last] = words[..]
        && writing::is_function_word(last)
    {
        words.pop();
    }
    let title = Some(words.join(" ")).filter(|title| !title.is_empty());
    title.unwrap_or_else(|| "Unnamed".to_owned())
}
