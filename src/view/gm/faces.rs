//! The faces of the GM's own cards: characters, creatures, hazards and suggested cards.

use crate::base::writing;
use crate::format::{Card, Character, Creature, ForPlayers};
use crate::icons::Sort;
use crate::model::{CardSort, Labels, Scenario, without_inserts};
use crate::text::{Aside, Line, Prose};
use crate::view::face::{Face, FaceKind};
use crate::view::formatter::Formatter;
use crate::view::nodes::Row;

/// Notes of more words than this are cut short on a character's card, and left to the booklet.
const NOTE_WORDS: usize = 90;

/// The face of the card at `index` in the scenario's list of that sort. It is not yet numbered.
pub(crate) fn face(
    scenario: &Scenario,
    sort: CardSort,
    index: usize,
    formatter: &mut Formatter,
) -> Face {
    match sort {
        CardSort::Character => {
            character(&scenario.characters.raw[index], &scenario.labels, formatter)
        }
        CardSort::Creature => {
            let drawn_as = (Aside::CREATURE, Sort::Creature);
            stat_block(&scenario.creatures[index], drawn_as, scenario, formatter)
        }
        CardSort::Hazard => {
            let drawn_as = (Aside::HAZARD, Sort::Thing);
            stat_block(&scenario.hazards[index], drawn_as, scenario, formatter)
        }
        CardSort::Suggested => suggested(&scenario.suggested[index], formatter),
        CardSort::Role | CardSort::Pregen | CardSort::SecretSlip => Face::default(),
    }
}

fn notes(character: &Character, labels: &Labels) -> Prose {
    let notes = without_inserts(&[&character.text]);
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

fn character(character: &Character, labels: &Labels, formatter: &mut Formatter) -> Face {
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

fn stat_block(
    creature: &Creature,
    (kind, sort): (&str, Sort),
    scenario: &Scenario,
    formatter: &mut Formatter,
) -> Face {
    let (subtitle, text) = formatter.creature_card(kind, creature, &scenario.games);
    Face {
        kind: FaceKind::Creature,
        title: formatter.name(&creature.name),
        subtitle,
        icon: formatter.icon(&creature.icon, &creature.name, sort),
        text,
        ..Face::default()
    }
}

/// A sheet's row may be a card for the GM's own use, so it has all its cells. Those that are the
/// GM's are tagged.
fn suggested(card: &Card, formatter: &mut Formatter) -> Face {
    let mut face = Face::of_card(&card.seen(), formatter);
    if card.is_sheet_row {
        let (mut text, mut answer) = (card.text.clone(), card.answer.clone());
        answer.conceal();
        text.append(answer);
        face.text = formatter.prose(&text);
        face.back = formatter.prose(&card.back);
    }
    Face {
        kind: FaceKind::Suggested,
        ..face
    }
}
