//! `cut-outs.pdf`: the players' cards, roles and tokens together on the fewest sheets, and the GM's
//! own decks likewise.

use serde_json::json;

use super::players_deck::PlayersDeck;
use super::{gm_cards, tokens};
use crate::format::Theme;
use crate::output::document::{DeckForm, Layout};
use crate::output::{Content, Output, Planner};
use crate::print::CardSize;
use crate::view::players::PlayerSide;
use crate::view::{Measure, PageSize};

pub(super) const OUTPUT: Output = Output {
    part: "cut-outs",
    content: Content::Paired {
        gm: |gm, planner| gm_cards::picked("cut-outs.pdf", gm_cards::ALL_SORTS, gm, planner),
        players: plan,
    },
};

/// The least side of a token in millimetres: as it should be, and as it may be where that saves a
/// sheet.
const TOKEN_SIDES: [f64; 2] = [27.0, 20.0];
const LARGE_TOKEN_SIDES: [f64; 1] = [42.0];

fn plan(players: &PlayerSide, planner: &mut Planner) {
    let (card, theme) = (planner.options.card, planner.options.theme);
    let sheet = planner.plain_sheet();
    let form = sheet.map_or(DeckForm::Singles, |sheet| DeckForm::Sheets {
        sheet,
        flip: None,
    });
    let cards = PlayersDeck::new(planner.picked, &planner.others.picked, players);
    let listed = cards.cards();
    let taken = listed.iter().map(|card| card.copies).sum();
    let mut deck = planner.unplanned_deck(listed, form, |at, formatter| cards.face(at, formatter));
    // Tokens share the place of a card, so that every cut on a sheet still runs right across it.
    let page = PageSize::new(card.width, card.height);
    deck.fronts.extend(planner.job(
        "token-cards",
        page,
        Measure::of_card(page, theme),
        |formatter| {
            let trackers = tokens::resources(players, formatter)?.trackers;
            let count = trackers
                .iter()
                .map(|tracker| tracker.max as usize)
                .sum::<usize>();
            let sheets = |(columns, rows): &(usize, usize)| {
                sheet.map(|sheet| {
                    count
                        .div_ceil(columns * rows)
                        .saturating_add(taken)
                        .div_ceil(sheet.capacity())
                })
            };
            let sides = if theme == Theme::LargePrint {
                &LARGE_TOKEN_SIDES[..]
            } else {
                &TOKEN_SIDES
            };
            let (columns, rows) = sides
                .iter()
                .map(|&side| grid(card, side))
                .min_by_key(sheets)?;
            Some(json!({ "trackers": trackers, "columns": columns, "rows": rows }))
        },
    ));
    if !deck.fronts.is_empty() {
        planner.add("cut-outs.pdf", theme, Layout::Deck(Box::new(deck)));
    }
}

/// The columns and rows of tokens that a card's place holds.
fn grid(card: CardSize, side: f64) -> (usize, usize) {
    let count = |length: f64| ((length / side) as usize).max(1);
    (count(card.width), count(card.height))
}
