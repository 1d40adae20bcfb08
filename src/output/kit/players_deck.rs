//! The cards of one of the players' decks, which may have discovery cards and roles together.

use crate::model::{CardId, CardSort};
use crate::output::document::{DeckCard, DeckForm};
use crate::output::{CardCopies, OtherCopies, Planner};
use crate::view::players::PlayerSide;
use crate::view::{Face, Formatter};

pub(super) struct PlayersDeck<'a> {
    discoveries: Vec<CardCopies>,
    roles: Vec<&'a OtherCopies>,
    players: &'a PlayerSide<'a>,
}

impl<'a> PlayersDeck<'a> {
    /// Takes those of `wanted` that are cards and not whole pages, and the roles among `others`.
    pub(super) fn new(
        wanted: &[CardCopies],
        others: &'a [OtherCopies],
        players: &'a PlayerSide<'a>,
    ) -> Self {
        let is_small = |it: &&CardCopies| !players.scenario.cards[it.card].full_page;
        Self {
            discoveries: wanted.iter().filter(is_small).copied().collect(),
            roles: OtherCopies::of_sorts(others, &[CardSort::Role]),
            players,
        }
    }

    pub(super) fn cards(&self) -> Vec<DeckCard> {
        let title = |id: CardId| &self.players.scenario.cards[id].title;
        let discoveries = self.discoveries.iter();
        let discoveries = discoveries.map(|it| DeckCard::new(title(it.card), it.copies));
        let roles = self.roles.iter().map(|role| DeckCard::of_other(role));
        discoveries.chain(roles).collect()
    }

    /// The face of the card at this place in [`Self::cards`].
    pub(super) fn face(&self, at: usize, formatter: &mut Formatter) -> Face {
        if let Some(discovery) = self.discoveries.get(at) {
            return self.players.face(discovery.card, formatter);
        }
        let role = self.roles[at - self.discoveries.len()];
        Face {
            mark: role.mark.clone(),
            ..self.players.role_face(role.index, formatter)
        }
    }

    pub(super) fn plan(&self, name: &str, form: DeckForm, planner: &mut Planner) {
        planner.deck(name, self.cards(), form, |at, formatter| {
            self.face(at, formatter)
        });
    }
}
