//! How a kit is to be printed.

use std::sync::Arc;

use serde::Serialize;

use crate::format::{CardLayout, Date, Extra, Flip, Keyword, Name, Theme};
use crate::model::{CardId, CardSort};
use crate::print::{CardSize, Printer, Profile, Sheet};
use crate::view::PageSize;

#[derive(Clone)]
pub(crate) struct PrintOptions {
    /// The parts that are asked for by name. With none, all are wanted but the extra ones.
    pub only: Vec<&'static str>,
    pub also: Vec<Extra>,
    /// The paper in the printer, and the booklet's own page.
    pub paper: PageSize,
    pub booklet: PageSize,
    /// The page of a booklet that is folded from `paper`.
    pub half: PageSize,
    pub theme: Theme,
    pub card: CardSize,
    /// The sheet that cards are arranged on, or `None` for one card to a page.
    pub sheet: Option<Sheet>,
    pub layout: CardLayout,
    pub flip: Option<Flip>,
    pub impose: bool,
    /// The services that `publish` makes files for, and what some of them need: a profile, and a
    /// spine in millimetres.
    pub printers: Vec<&'static Printer>,
    pub profile: Option<Arc<Profile>>,
    pub spine: Option<f64>,
    /// The date of a published file whose source has none.
    pub today: Date,
    /// Whether the templates' data is indented, for a person to read.
    pub indents_json: bool,
}

impl PrintOptions {
    pub(crate) fn wants(&self, part: &str) -> bool {
        self.only.contains(&part)
            || Extra::of(part).map_or(self.only.is_empty(), |extra| self.also.contains(&extra))
    }

    /// Serialises what a template is given.
    pub(crate) fn json(&self, data: &impl Serialize) -> String {
        let json = if self.indents_json {
            serde_json::to_string_pretty(data)
        } else {
            serde_json::to_string(data)
        };
        json.unwrap_or_default()
    }

    /// The edge that two-sided sheets of cards turn on.
    pub(super) fn card_flip(&self) -> Flip {
        self.flip.unwrap_or(Flip::Long)
    }
}

/// A card to print, and how many of it.
#[derive(Clone, Copy)]
pub(crate) struct CardCopies {
    pub card: CardId,
    pub copies: usize,
}

/// A role, a pregen or one of the GM's own cards to print, and how many of it.
#[derive(Clone)]
pub(crate) struct OtherCopies {
    pub sort: CardSort,
    /// Its place in the scenario's own list of such things.
    pub index: usize,
    pub title: Name,
    /// Its revision mark.
    pub mark: String,
    pub copies: usize,
}

impl OtherCopies {
    pub(super) fn of_sorts<'a>(all: &'a [Self], sorts: &[CardSort]) -> Vec<&'a Self> {
        all.iter().filter(|it| sorts.contains(&it.sort)).collect()
    }
}

/// One adventure's such cards that were asked for, and those that differ from the ones on paper.
#[derive(Clone, Default)]
pub(crate) struct OtherCards {
    pub picked: Vec<OtherCopies>,
    pub changed: Vec<OtherCopies>,
}
