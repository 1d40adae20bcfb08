//! Builds a project's kit in memory.

use super::Project;
use super::build::Builder;
use super::pictures::PictureSource;
use crate::base::digest;
use crate::base::source::Span;
use crate::output::File;
use crate::reprint::{self, Deck, OtherRevision, Record, Reprint};

pub(crate) struct Kit {
    pub files: Vec<File>,
    pub reprint: Reprint,
}

impl Project {
    /// Builds the kit, given the record of the cards on `paper`. Returns `None` after reporting an
    /// error.
    pub(crate) fn kit(&mut self, paper: Option<&Record>, builder: &mut Builder) -> Option<Kit> {
        let reprint = self.reprint(paper)?;
        let files = builder.build(self, &[], &reprint)?;
        Some(Kit { files, reprint })
    }

    /// Compares today's cards with those on `paper`, unless the source has errors.
    pub(crate) fn reprint(&mut self, paper: Option<&Record>) -> Option<Reprint> {
        let today = self.card_revisions();
        self.has_no_errors().then(|| reprint::compare(today, paper))
    }

    /// The revision of each card, right through an anthology.
    pub(crate) fn card_revisions(&mut self) -> Deck {
        let mut picture_digest = |path: &str, span: Span| {
            let picture = PictureSource::find(path, span, &self.sources, &mut self.sandbox);
            let bytes = picture.and_then(|picture| picture.bytes(&*self.sandbox.files));
            digest::hex(&bytes.unwrap_or_default())
        };
        let mut deck = Deck::default();
        for (index, adventure) in std::iter::once(&self.main)
            .chain(&self.chapters)
            .enumerate()
        {
            // The record knows a card by its title, which two chapters may share.
            let chapter = adventure
                .chapter
                .map(|_| format!("{}: ", adventure.title()));
            for card in &adventure.scenario.cards {
                let mut revision = reprint::revision(&card.written, &mut picture_digest);
                revision
                    .title
                    .insert_str(0, chapter.as_deref().unwrap_or_default());
                deck.cards.push(revision);
            }
            let chapter = chapter.unwrap_or_default();
            for card in adventure.scenario.other_cards() {
                deck.others.push(OtherRevision {
                    adventure: index,
                    title: format!("{chapter}{}", card.title),
                    card: reprint::marked(&card, &mut picture_digest),
                });
            }
            let undealt = adventure.scenario.undealt.iter();
            deck.undealt
                .extend(undealt.map(|title| format!("{chapter}{title}")));
        }
        deck
    }
}
