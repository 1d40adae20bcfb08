//! The face of a card, whoever it is for.

use std::collections::BTreeSet;

use serde::Serialize;

use super::formatter::Formatter;
use super::nodes::{Blocks, Image, Row};
use crate::format::{CardStyle, SeenCard};
use crate::icons::{Icon, Sort};
use crate::render::Room;
use crate::text::Prose;

/// What tells one printed card from another.
#[derive(Clone)]
pub(crate) struct CardMark {
    pub number: u32,
    /// Three letters that change when the face does.
    pub revision: String,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FaceKind {
    #[default]
    Discovery,
    Role,
    Character,
    Creature,
    Suggested,
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Face {
    pub kind: FaceKind,
    pub number: u32,
    pub mark: String,
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<CardStyle>,
    pub icon: Option<Icon>,
    pub subtitle: String,
    pub art: Option<Image>,
    pub text: Blocks,
    pub rows: Vec<Row>,
    pub task: Blocks,
    /// The author's text for its back, which templates get as a face of its own.
    #[serde(skip)]
    pub back: Blocks,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_back: bool,
    /// Each character of `text` once, if the card has a style. The template needs a font with all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<String>,
}

impl Face {
    /// A discovery card or a handout, not yet numbered.
    pub(crate) fn of_card(card: &SeenCard, formatter: &mut Formatter) -> Self {
        let has_text = !card.text.is_empty() || !card.task.is_empty();
        let height = formatter.measure.height * if has_text { 0.78 } else { 1.4 };
        let room = Room {
            width: formatter.measure.column,
            height,
            fill: true,
        };
        Self {
            title: formatter.name(&card.title),
            label: formatter.name(&card.label),
            style: card.style,
            icon: icon_of(card, formatter),
            art: card.art.as_ref().map(|art| formatter.art(art, room)),
            text: formatter.prose(&card.text),
            task: formatter.prose(&card.task),
            back: formatter.prose(&card.back),
            alphabet: card.style.map(|_| alphabet([&*card.text, &*card.back])),
            ..Self::default()
        }
    }

    /// Its front, and the back that the author wrote. That has no title, which would give away a
    /// card that lies face down.
    pub(crate) fn sides(mut self) -> (Self, Option<Self>) {
        let text = std::mem::take(&mut self.back);
        let back = (!text.is_empty()).then(|| Self {
            kind: self.kind,
            number: self.number,
            mark: self.mark.clone(),
            style: self.style,
            alphabet: self.alphabet.clone(),
            is_back: true,
            text,
            ..Self::default()
        });
        (self, back)
    }
}

fn alphabet(texts: [&Prose; 2]) -> String {
    let characters = texts
        .into_iter()
        .flat_map(|text| text.pieces())
        .flat_map(|(_, words)| words.chars());
    characters.collect::<BTreeSet<char>>().into_iter().collect()
}

/// The icon that the author chose or the title depicts, or else one for the card's style of paper.
fn icon_of(card: &SeenCard, formatter: &Formatter) -> Option<Icon> {
    let of_paper = card
        .style
        .filter(|_| !card.icon.is_given())
        .map(|style| match style {
            CardStyle::Letter => "envelope",
            CardStyle::Typed => "papers",
            CardStyle::Newspaper => "newspaper",
            CardStyle::Telegram => "folded-paper",
            CardStyle::Ledger => "open-book",
            CardStyle::Ticket => "ticket",
            CardStyle::Map => "treasure-map",
        });
    formatter
        .icon(&card.icon, &card.title, Sort::Thing)
        .or_else(|| Icon::named(of_paper?))
}
