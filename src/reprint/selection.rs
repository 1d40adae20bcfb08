//! The cards that `--cards` asks for.

use std::collections::HashSet;

use itertools::Itertools;

use crate::base::diagnostic::{Code, Report};
use crate::base::names::NameIndex;
use crate::format::{Name, SeenCard};
use crate::model::{CardId, List};
use crate::output::CardCopies;
use crate::view::CardMark;

/// The cards that a title, a number or a range such as `2-5` stands for.
fn named(part: &str, titles: &NameIndex, marks: &List<CardId, CardMark>) -> Vec<CardId> {
    if let Some(index) = titles.find(part) {
        return vec![index.into()];
    }
    let (first, last) = part.split_once('-').unwrap_or((part, part));
    let (Ok(first), Ok(last)) = (first.trim().parse::<u32>(), last.trim().parse()) else {
        return Vec::new();
    };
    marks
        .keys()
        .filter(|&id| (first..=last).contains(&marks[id].number))
        .collect()
}

pub(crate) struct Picked {
    /// The discovery cards and handouts, in the order of their numbers.
    pub cards: Vec<CardCopies>,
    /// Whether each of the other cards is wanted.
    pub others: Vec<bool>,
}

/// The cards that `--cards` picks, or all. A title picks each card that has it, of whatever sort.
pub(crate) fn pick(
    names: &[Name],
    cards: &[&SeenCard],
    marks: &List<CardId, CardMark>,
    other_titles: &[&str],
    report: &mut Report,
) -> Picked {
    let own_titles = || cards.iter().map(|card| card.title.text.as_str());
    let titles = NameIndex::new(own_titles());
    let all_titles = NameIndex::new(own_titles().chain(other_titles.iter().copied()));
    let (mut wanted, mut wanted_titles) = (HashSet::new(), HashSet::new());
    for name in names {
        // A title may itself hold a comma.
        let is_title = all_titles.find(&name.text).is_some();
        for part in name.text.split(|c| c == ',' && !is_title).map(str::trim) {
            let (found, title) = (named(part, &titles, marks), all_titles.find(part));
            if found.is_empty() && title.is_none() {
                let help =
                    all_titles.advice(part, "give a card's title, or its number from the card key");
                let message = format!("there is no card “{part}” to print");
                report.add(Code::UnknownCard, name.span, message, help);
            }
            wanted.extend(found);
            wanted_titles.extend(title);
        }
    }
    let picked = marks
        .keys()
        .filter(|id| names.is_empty() || wanted.contains(id));
    let in_order = picked.sorted_by_key(|&id| marks[id].number);
    let copies = |card| CardCopies {
        card,
        copies: cards[usize::from(card)].copies(),
    };
    let is_wanted = |title: &&str| {
        names.is_empty()
            || all_titles
                .find(title)
                .is_some_and(|it| wanted_titles.contains(&it))
    };
    Picked {
        cards: in_order.map(copies).collect(),
        others: other_titles.iter().map(is_wanted).collect(),
    }
}
