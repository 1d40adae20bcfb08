//! `gm/character-cards.pdf`: a card for each person whom the GM plays.

use crate::base::writing;
use crate::format::{Character, HoldsText};
use crate::icons::Sort;
use crate::model::Labels;
use crate::output::document::DeckCard;
use crate::output::{Content, Output, Planner};
use crate::text::{Block, Line, Prose};
use crate::view::gm::GmSide;
use crate::view::{Face, FaceKind, Formatter, Row};

pub(super) const OUTPUT: Output = Output {
    part: "characters",
    content: Content::Gm(plan),
};

/// Notes of more words than this are cut short on a character's card, and left to the booklet.
const NOTE_WORDS: usize = 90;

fn plan(gm: &GmSide, planner: &mut Planner) {
    // Someone who is only a stat block has a creature card.
    let needs_card = |who: &&Character| {
        who.all_prose()
            .iter()
            .flat_map(|prose| &prose.0)
            .any(|block| !matches!(block, Block::Aside(aside) if aside.is_insert()))
            || who.text.is_empty()
    };
    let characters: Vec<&Character> = gm.scenario.characters.iter().filter(needs_card).collect();
    let cards = characters.iter().map(|who| DeckCard {
        title: who.name.text.clone(),
        span: who.name.span,
        copies: 1,
    });
    planner.deck(
        "character-cards.pdf",
        cards.collect(),
        planner.one_sided(),
        |index, formatter| Face {
            number: index as u32 + 1,
            ..face(characters[index], &gm.scenario.labels, formatter)
        },
    );
}

fn notes(character: &Character, labels: &Labels) -> Prose {
    // A stat block has a card of its own.
    let mut notes = character.text.clone();
    notes
        .0
        .retain(|block| !matches!(block, Block::Aside(aside) if aside.is_insert()));
    let text = notes.plain();
    if text.split_whitespace().count() <= NOTE_WORDS {
        return notes;
    }
    let summary: String = writing::sentences(text.lines().next().unwrap_or_default())
        .take(2)
        .collect();
    Prose::paragraph(Line::new(
        format!("{summary} {}", labels.get("more_in_booklet")),
        notes.span(),
    ))
}

fn face(character: &Character, labels: &Labels, formatter: &mut Formatter) -> Face {
    let text = formatter.prose(&notes(character, labels));
    let fields = [
        ("goal", &character.goal),
        ("offers", &character.offers),
        ("will_not_accept", &character.will_not_accept),
    ];
    let rows = fields
        .into_iter()
        .filter(|(_, prose)| !prose.is_empty())
        .map(|(label, prose)| Row {
            term: labels.get(label).to_owned(),
            blocks: formatter.prose(prose),
            example: false,
        });
    Face {
        kind: FaceKind::Character,
        rows: rows.collect(),
        title: formatter.name(&character.name),
        icon: formatter.icon(&character.icon, &character.role, Sort::Role),
        subtitle: formatter.name(&character.role),
        task: formatter.prose(&character.voice),
        text,
        ..Face::default()
    }
}
