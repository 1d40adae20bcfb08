//! The card key: what is on each card, its answer, and where it is found.

use serde::Serialize;

use super::side::GmSide;
use crate::format::Card;
use crate::model::CardId;
use crate::view::extent::{Extent, HasExtent, WithExtent, extent_of};
use crate::view::formatter::Formatter;
use crate::view::nodes::Blocks;
use crate::view::terms::Mention;

#[derive(Serialize)]
pub(super) struct KeyEntry {
    #[serde(flatten)]
    card: Mention,
    mark: String,
    text: Blocks,
    task: Blocks,
    answer: Blocks,
    at_start: bool,
    found: Vec<Mention>,
    copies: i32,
    full_page: bool,
}

impl HasExtent for KeyEntry {
    fn extent(&self) -> Extent {
        let text = extent_of!(self.card, self.text, self.task, self.answer, self.found);
        text + Extent::lines(self.found.len())
    }
}

fn entry(gm: &GmSide, id: CardId, formatter: &mut Formatter) -> KeyEntry {
    let card = &gm.scenario.cards[id];
    let found = card
        .revealed_by
        .iter()
        .map(|&revealer| gm.revealer(revealer, formatter));
    let Card {
        title,
        label,
        text,
        back,
        ..
    } = &card.written;
    let mut labelled = if label.is_empty() || label.text == title.text {
        text.clone()
    } else {
        text.clone().led_by(&label.text, label.span)
    };
    if !back.is_empty() {
        labelled.append(
            back.clone()
                .led_by(gm.scenario.labels.get("card_back"), Default::default()),
        );
    }
    KeyEntry {
        card: Mention {
            title: formatter.heading(&title.text),
            ..gm.card(id, formatter)
        },
        mark: gm.marks[id].revision.clone(),
        found: found.collect(),
        at_start: gm.starts_with(id),
        text: formatter.prose(&labelled),
        task: formatter.prose(&card.written.task),
        answer: formatter.prose(&card.written.answer),
        copies: card.written.copies.unwrap_or(1),
        full_page: card.written.full_page,
    }
}

pub(super) fn card_key(gm: &GmSide, formatter: &mut Formatter) -> Vec<WithExtent<KeyEntry>> {
    formatter.inside(|formatter| {
        gm.cards_by_number()
            .filter(|&id| is_listed(gm, id))
            .map(|id| entry(gm, id, formatter).with_extent())
            .collect()
    })
}

/// A handout that is shown in its place needs no entry, unless the entry has more to say.
fn is_listed(gm: &GmSide, id: CardId) -> bool {
    let card = &gm.scenario.cards[id];
    let Card {
        answer, task, back, ..
    } = &card.written;
    let has_more = [answer, task, back].iter().any(|it| !it.is_empty()) || gm.scenario.gives(id);
    !card.is_placed || has_more
}
