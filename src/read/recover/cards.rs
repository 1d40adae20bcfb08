//! Names lost cards from the reveals that mention them.

use itertools::Itertools;

use super::matching::{self, MOST_CANDIDATES, Words};
use super::namer::{Namer, is_lost, text_of, undeclared};
use crate::base::source::Span;
use crate::base::writing;
use crate::format::{Card, Choice, Draft, Name};

pub(super) fn name(draft: &mut Draft, namer: &mut Namer) {
    let lost = draft.cards.iter().filter(|card| is_lost(&card.title));
    let passages = lost.map(words_of).collect_vec();
    if passages.is_empty() {
        return;
    }
    let reveals = || {
        let by_events = draft.events.iter().flat_map(|event| &event.reveal);
        draft.choices().flat_map(Choice::reveals).chain(by_events)
    };
    let declared = || draft.cards.iter().map(|card| &card.title);
    let starting = draft.briefing.starting_information.plain();
    let starting = Name::new(&starting, Span::default());
    let mut candidates = undeclared(reveals(), declared());
    // The starting information may be prose, so it counts as a title only if one is missing.
    if candidates.len() < passages.len() {
        candidates = undeclared(reveals().chain([&starting]), declared());
    }
    let evidence = candidates.iter().take(MOST_CANDIDATES).map(|title| {
        let reveals_it = |choice: &&Choice| choice.reveals().any(|card| card.text == *title);
        let revealers = draft.choices().filter(reveals_it).map(text_of).join(" ");
        Words::default().with(&revealers, 0.3).with(title, 1.5)
    });
    // Authors write the card that players start with first.
    let bonus = |card: usize, title: usize| {
        let is_first = card == 0 && is_lost(&draft.cards[0].title);
        1.5 * f64::from(is_first && candidates[title] == starting.text)
    };
    let matches = matching::assign(&passages, &evidence.collect_vec(), bonus);
    let titles = draft.cards.iter_mut().map(|card| &mut card.title);
    namer.give_matches(titles, matches, &candidates, "card", "a reveal names it");
}

/// A card's words. Its first sentence counts double, since that tends to say what the card is.
fn words_of(card: &Card) -> Words {
    let text = card.text.plain();
    let opening = writing::sentences(&text).next().unwrap_or_default();
    Words::of(&text_of(card)).with(opening, 2.0)
}
