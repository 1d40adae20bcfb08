//! One card of a deck once it is laid out, and which of its pages go back to back.

use crate::render::Page;

/// A piece of card: its front, and what is on its other side.
pub(super) type Piece<'a> = (&'a Page, Option<&'a Page>);

pub(super) struct LaidOutCard {
    /// Every page that has its text: the face, any back that the author wrote, and then whatever
    /// those had no room for.
    pub faces: Vec<Page>,
    /// The theme's back, if the deck has backs.
    pub plain_back: Option<Page>,
    pub copies: usize,
}

impl LaidOutCard {
    /// Text goes on to the back before it goes on to another card.
    pub(super) fn pieces(&self) -> Vec<Piece<'_>> {
        let pairs = self.faces.chunks(2);
        let pieces = pairs.map(|pair| (&pair[0], pair.get(1).or(self.plain_back.as_ref())));
        pieces.collect()
    }

    /// Each page as a card by itself.
    pub(super) fn single_faces(&self) -> Vec<Piece<'_>> {
        self.faces.iter().map(|face| (face, None)).collect()
    }
}

/// Each piece that is to be on paper.
pub(super) fn every_copy(
    cards: &[LaidOutCard],
    pieces: fn(&LaidOutCard) -> Vec<Piece<'_>>,
) -> Vec<Piece<'_>> {
    let copies = (cards.iter()).flat_map(|card| std::iter::repeat_n(card, card.copies));
    copies.flat_map(pieces).collect()
}
