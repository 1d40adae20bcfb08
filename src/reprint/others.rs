//! Compares the roles, pregens and the GM's own cards with those on paper. They have no numbers, so
//! one is known by its sort and its title.

use std::collections::{HashMap, HashSet};

use super::record::{PrintedOther, Record};
use crate::base::names;
use crate::model::CardSort;

fn describe(card: &PrintedOther) -> String {
    format!("{} “{}” (rev {})", card.sort, card.title, card.mark)
}

/// The cards that count as printed.
pub(super) fn on_paper(today: &Record, paper: &Record) -> Vec<PrintedOther> {
    let Some(listed) = &paper.other_cards else {
        return today.others().to_vec();
    };
    // A card that was dealt, and is only suggested today, is on paper under its number.
    let numbered = HashSet::<_>::from_iter(paper.cards.iter().map(|it| names::fold(&it.title)));
    let is_numbered = |card: &&PrintedOther| {
        card.sort == CardSort::Suggested.noun() && numbered.contains(&names::fold(&card.title))
    };
    let others = listed.iter().filter(|card| !is_numbered(card));
    others
        .chain(today.others().iter().filter(is_numbered))
        .cloned()
        .collect()
}

/// For each of `cards`, how many of its copies `others` lacks.
pub(super) fn lacking(cards: &[PrintedOther], others: &[PrintedOther]) -> Vec<usize> {
    let face = |it: &PrintedOther| (it.sort.clone(), names::fold(&it.title), it.mark.clone());
    let mut stock: HashMap<_, usize> = HashMap::new();
    for card in others {
        let copies = stock.entry(face(card)).or_default();
        *copies = copies.saturating_add(card.copies);
    }
    let lacks = cards.iter().map(|card| {
        let left = stock.entry(face(card)).or_default();
        let taken = card.copies.min(*left);
        *left -= taken;
        card.copies - taken
    });
    lacks.collect()
}

/// Each of `cards` that `others` lacks, in words.
pub(super) fn described(cards: &[PrintedOther], others: &[PrintedOther]) -> Vec<String> {
    let lacks = cards.iter().zip(lacking(cards, others));
    let lines = lacks.filter_map(|(card, lacking)| match lacking {
        0 => None,
        all if all == card.copies => Some(describe(card)),
        some => Some(format!("{some} of the copies of {}", describe(card))),
    });
    lines.collect()
}
