//! Discovery cards and handouts, and the conclusions that they are clues to.

use super::about::Art;
use super::icon::IconName;
use super::keyword::keywords;
use super::name::Name;
use super::record::record;
use crate::text::{Line, Prose};

keywords! {
    /// The parts of an adventure that an author can ask to have as cards.
    CardSource {
        Clues = "clues",
        Handouts = "handouts",
        Suggested = "suggested",
    }
}

keywords! {
    /// The sort of paper that a handout is.
    CardStyle {
        Letter = "letter",
        Typed = "typed",
        Newspaper = "newspaper",
        Telegram = "telegram",
        Ledger = "ledger",
        Ticket = "ticket",
        Map = "map",
    }
}

record! {
    Card "a card", seen as SeenCard {
        /// The name by which choices reveal it.
        title: Name => Players,
        /// What you call it in your text, such as Handout 3.
        label: Name => Players as "card-keys.label",
        /// The sort of paper that it is.
        style: Option<CardStyle> => Players as "card-keys.style",
        /// An icon's name, or `none`. Chosen from the title by default.
        icon: IconName => Players,
        /// What players read. `[ ]` prints as a box.
        text: Prose => Players,
        /// What players are asked to do with it.
        task: Prose => Players,
        /// What players read on its back.
        back: Prose => Players,
        /// For the GM alone. Never on the card.
        answer: Prose,
        /// A picture above the text.
        art: Option<Art> => Players,
        /// How many to print. One by default.
        copies: Option<i32> => Players as "card-keys.copies",
        /// Print it as a full-page handout.
        full_page: bool => Players as "card-keys.full-page",
    } + {
        /// Only the heading above it says that it is a card.
        is_implied: bool,
        /// It was found in notes that do not call it a card.
        is_found: bool,
        /// A correction hands it over, wherever it stands and whatever it is called.
        is_stated: bool,
        /// It is a row of a spreadsheet, whose text has been judged cell by cell.
        is_sheet_row: bool,
        /// The headings that it has replaced, to which links may still point.
        headings: Vec<String>,
    }
}

impl SeenCard {
    pub(crate) fn copies(&self) -> usize {
        self.copies.unwrap_or(1).max(1) as usize
    }
}

record! {
    Conclusion "a conclusion" {
        /// What the players have to work out. A condition can ask for it with `has`.
        title: Name,
        /// Notes for the GM.
        text: Prose,
        /// What points to it: the titles of cards, or any other text for the GM.
        clues: Vec<Prose>,
        /// How many of its clues are enough. One by default.
        needs: Option<i32> => Rule,
    } + {
        /// Clues on one line, which are taken apart once the cards' titles are known.
        run_together: Line,
    }
}
