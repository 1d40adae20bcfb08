//! Decides which cards to print, by comparing today's cards with the record of those on paper.

mod others;
mod record;
mod revision;
mod selection;

use std::collections::HashMap;
use std::ops::Range;

use record::PrintedCard;
pub(crate) use record::Record;
#[cfg(feature = "cli")]
pub(crate) use record::{PrintedOther, RecordError};
pub(crate) use revision::{Deck, OtherRevision, marked, revision};
pub(crate) use selection::{Picked, pick};

use crate::model::{CardId, List};
use crate::output::{CardCopies, OtherCards, OtherCopies};
use crate::view::CardMark;

/// How today's cards differ from the ones on paper.
#[derive(Default)]
pub(crate) struct Reprint {
    pub marks: List<CardId, CardMark>,
    /// The edited and new cards, with the copies that the paper lacks.
    changed: Vec<CardCopies>,
    /// The cards of the other sorts, each with the copies of it that the paper lacks.
    others: Vec<(OtherRevision, usize)>,
    /// The cards to print again and those to throw away, in words.
    pub to_print: Vec<String>,
    pub to_discard: Vec<String>,
    /// The record that holds once today's cards are printed.
    pub today: Record,
}

/// One adventure's share of a kit's cards, which are numbered right through an anthology.
pub(crate) struct AdventureCards {
    pub marks: List<CardId, CardMark>,
    pub picked: Vec<CardCopies>,
    pub changed: Vec<CardCopies>,
    pub others: OtherCards,
}

impl Reprint {
    /// Divides the cards among adventures. `counts` says how many each has.
    pub(crate) fn split(
        &self,
        picked: &Picked,
        counts: impl Iterator<Item = usize>,
    ) -> Vec<AdventureCards> {
        let mut end = 0;
        let shares = counts.enumerate().map(|(adventure, count)| {
            let range = end..end + count;
            end = range.end;
            AdventureCards {
                marks: self
                    .marks
                    .iter()
                    .skip(range.start)
                    .take(count)
                    .cloned()
                    .collect(),
                picked: within(&picked.cards, &range),
                others: self.others_of(adventure, &picked.others),
                changed: within(&self.changed, &range),
            }
        });
        shares.collect()
    }

    /// The titles of the cards of the other sorts, right through an anthology.
    pub(crate) fn other_titles(&self) -> Vec<&str> {
        let cards = self.others.iter().map(|(revision, _)| &revision.card);
        cards.map(|card| card.title.text.as_str()).collect()
    }

    /// Brings `record` up to date for the roles, pregens and GM's cards whose part `is_made`.
    #[cfg(feature = "cli")]
    pub(crate) fn with_other_decks(
        &self,
        mut record: Record,
        is_made: impl Fn(&str) -> bool,
    ) -> Record {
        let sorts = self.others.iter().map(|(revision, _)| revision.card.sort);
        let made = Vec::from_iter(sorts.filter(|it| is_made(it.part())).map(|it| it.noun()));
        if let Some(cards) = &mut record.other_cards {
            cards.retain(|card| !made.contains(&&*card.sort));
            let today = self.today.others().iter();
            cards.extend(today.filter(|card| made.contains(&&*card.sort)).cloned());
        }
        record
    }

    /// `are_picked` has an entry for each of [`Self::other_titles`].
    fn others_of(&self, adventure: usize, are_picked: &[bool]) -> OtherCards {
        let mut own = OtherCards::default();
        for ((revision, lacking), &is_picked) in self.others.iter().zip(are_picked) {
            if revision.adventure != adventure {
                continue;
            }
            let card = &revision.card;
            own.picked.extend(is_picked.then(|| card.clone()));
            own.changed.extend((*lacking > 0).then(|| OtherCopies {
                copies: *lacking,
                ..card.clone()
            }));
        }
        own
    }
}

/// The cards whose indices are in `range`, with indices that count from its start.
fn within(cards: &[CardCopies], range: &Range<usize>) -> Vec<CardCopies> {
    let inside = cards
        .iter()
        .filter(|wanted| range.contains(&wanted.card.into()));
    let shifted = inside.map(|wanted| CardCopies {
        card: (usize::from(wanted.card) - range.start).into(),
        ..*wanted
    });
    shifted.collect()
}

fn describe(card: &PrintedCard) -> String {
    format!("{} “{}” (rev {})", card.number, card.title, card.mark)
}

/// For each of `cards`, how many copies of the same face `others` has.
fn copies_among<'a>(
    cards: &'a Record,
    others: &'a Record,
) -> impl Iterator<Item = (&'a PrintedCard, usize)> {
    let by_number: HashMap<u32, &PrintedCard> = others
        .cards
        .iter()
        .map(|card| (card.number, card))
        .collect();
    cards.cards.iter().map(move |card| {
        let same = by_number
            .get(&card.number)
            .filter(|other| other.mark == card.mark && other.content == card.content);
        (card, same.map_or(0, |other| other.copies))
    })
}

/// Numbers today's cards, and compares them with those on `paper`. Without a record, they all
/// count as printed.
pub(crate) fn compare(deck: Deck, paper: Option<&Record>) -> Reprint {
    let (dealt, other_revisions) = (deck.cards.len(), deck.others.clone());
    let today = paper.unwrap_or(&Record::default()).renumbered(deck);
    let marks = today
        .cards
        .iter()
        .take(dealt)
        .map(|card| CardMark {
            number: card.number,
            revision: card.mark.clone(),
        })
        .collect();
    let mut reprint = Reprint {
        marks,
        ..Reprint::default()
    };
    let paper = paper.unwrap_or(&today);
    for (index, (card, on_paper)) in copies_among(&today, paper).enumerate() {
        if on_paper < card.copies {
            reprint.changed.push(CardCopies {
                card: index.into(),
                copies: card.copies - on_paper,
            });
            reprint.to_print.push(describe(card));
        }
    }
    for (card, still_wanted) in copies_among(paper, &today) {
        if still_wanted == 0 {
            reprint.to_discard.push(describe(card));
        } else if still_wanted < card.copies {
            reprint.to_discard.push(format!(
                "{} of the copies of {}",
                card.copies - still_wanted,
                describe(card)
            ));
        }
    }
    let (now, before) = (today.others(), &others::on_paper(&today, paper));
    let lacking = others::lacking(now, before);
    reprint.others = other_revisions.into_iter().zip(lacking).collect();
    reprint.to_print.extend(others::described(now, before));
    reprint.to_discard.extend(others::described(before, now));
    Reprint { today, ..reprint }
}
