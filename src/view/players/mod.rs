//! The players' side of the screen. Nothing here can reach a [`crate::model::Scenario`].

use serde::Serialize;

use super::face::{CardMark, Face, FaceKind};
use super::formatter::Formatter;
use super::trackers::Tracker;
use crate::base::writing;
use crate::icons::Sort;
use crate::model::{CardId, GameId, List, PlayerScenario};

pub(crate) struct PlayerSide<'a> {
    pub scenario: &'a PlayerScenario,
    pub game: GameId,
    pub marks: &'a List<CardId, CardMark>,
}

#[derive(Serialize)]
pub(crate) struct Trackers {
    pub variant: Option<String>,
    pub trackers: Vec<Tracker>,
}

impl PlayerSide<'_> {
    pub(crate) fn face(&self, id: CardId, formatter: &mut Formatter) -> Face {
        let CardMark { number, revision } = self.marks[id].clone();
        Face {
            number,
            mark: revision,
            ..Face::of_card(&self.scenario.cards[id], formatter)
        }
    }

    /// A handout's seal or stamp is part of the story, so only the author may put an icon on it.
    pub(crate) fn prop(&self, id: CardId, formatter: &mut Formatter) -> Face {
        let (card, face) = (&self.scenario.cards[id], self.face(id, formatter));
        if card.style.is_some() {
            Face {
                icon: card.icon.icon(),
                ..face
            }
        } else {
            face
        }
    }

    pub(crate) fn role_face(&self, index: usize, formatter: &mut Formatter) -> Face {
        let role = &self.scenario.roles[index];
        Face {
            kind: FaceKind::Role,
            number: index as u32 + 1,
            title: formatter.plain(&writing::capitalise(&role.name.text)),
            icon: formatter.icon(&role.icon, &role.name, Sort::Role),
            text: formatter.prose(&role.text),
            ..Face::default()
        }
    }

    pub(crate) fn trackers(&self, game: GameId, formatter: &Formatter) -> Trackers {
        let game = &self.scenario.games[game];
        Trackers {
            variant: game
                .variant
                .as_ref()
                .map(|variant| variant.name.text.clone()),
            trackers: game
                .counters
                .iter()
                .map(|counter| Tracker::unmarked(counter, formatter))
                .collect(),
        }
    }
}
