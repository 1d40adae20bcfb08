//! The files that gmpress can make. Each output is one file in `kit/` or `publish/`, and one entry
//! in the list there.
//!
//! `--only`, the print list, the zips, the removal of stale files and the preview all follow from
//! those lists.

mod changed;
mod deck_card;
mod document;
mod file;
mod fitting;
mod flaws;
mod kit;
mod length;
mod make;
mod options;
mod planner;
mod publish;
mod squeezing;
mod tally;
mod unprinted;

use indexmap::IndexMap;
use indexmap::map::Entry;
use itertools::Itertools;

pub(crate) use changed::Auditor;
pub(crate) use document::Document;
pub(crate) use file::{File, Folder};
pub(crate) use flaws::{report_flaws, report_glyphs};
pub(crate) use kit::KIT;
pub(crate) use length::check_lengths;
pub(crate) use make::{Rendered, make};
pub(crate) use options::{CardCopies, OtherCards, OtherCopies, PrintOptions};
use planner::Planner;
pub(crate) use planner::{AdventureInfo, PlanContext};
pub(crate) use publish::{Counts, EDITIONS, description, preflights, zips};
pub(crate) use unprinted::unprinted;
#[cfg(feature = "cli")]
pub(crate) use {
    kit::cards::CHANGED, publish::card_pictures::CARD_PICTURES, publish::preflight::PREFLIGHT,
};

use crate::format::{Extra, Keyword};
use crate::view::gm::GmSide;
use crate::view::players::PlayerSide;

type ForGm = fn(&GmSide, &mut Planner);
type ForPlayers = fn(&PlayerSide, &mut Planner);

pub(crate) struct Output {
    /// The word that `--only` knows it by. Outputs that belong together share one.
    pub part: &'static str,
    content: Content,
}

/// What an output is made from. That alone decides its folder, so nothing that can see a secret
/// gets to `players/`.
enum Content {
    Gm(ForGm),
    Players(ForPlayers),
    /// A GM's version and a players' version of each document.
    Paired {
        gm: ForGm,
        players: ForPlayers,
    },
    /// The text itself, for the GM. A rules text for players is theirs, and the GM's too if it has
    /// secrets.
    Text(ForGm),
    /// As `Text`, with an anthology's chapters in the one document.
    Book(ForGm),
    /// The book as it is sold: a rules text for players, or else the GM's.
    Edition(ForGm),
    /// Cards as they are sold, with an anthology's in one deck.
    Deck(ForPlayers),
    /// Something about the other files, and so made after them.
    Summary(fn(&GmSide, &[File], &mut Planner)),
}

/// What outputs are planned from, for a source or for one chapter of it.
pub(crate) struct Sides<'a> {
    pub gm: GmSide<'a>,
    pub players: PlayerSide<'a>,
    /// A rules text for players, without its GM spans.
    pub players_text: Option<GmSide<'a>>,
    pub info: AdventureInfo,
}

impl<'a> Sides<'a> {
    fn as_sold(&self) -> &GmSide<'a> {
        self.players_text.as_ref().unwrap_or(&self.gm)
    }
}

/// The words that `--only` takes.
pub(crate) fn parts() -> Vec<&'static str> {
    KIT.iter().map(|output| output.part).unique().collect()
}

/// The outputs that the options ask for, and those that these are made from.
pub(crate) fn needed(options: &PrintOptions) -> Vec<&'static Output> {
    let is_needed = |part: &str| {
        let is_for_tonight = Extra::of(part).is_none_or(|extra| extra == Extra::CutOuts);
        options.wants(part)
            || (part == "booklet" && options.wants("roster"))
            || (is_for_tonight && part != "print-list" && options.wants("print-me"))
    };
    KIT.iter().filter(|output| is_needed(output.part)).collect()
}

impl Output {
    pub(crate) fn is_summary(&self) -> bool {
        matches!(self.content, Content::Summary(_))
    }

    /// The documents that this output has, which may be none. `adventures` are the source and then
    /// its chapters.
    pub(crate) fn plan(&self, adventures: &[Sides], context: &mut PlanContext) -> Vec<Document> {
        let is_for_each = !matches!(self.content, Content::Book(_) | Content::Edition(_));
        let mut by_name = IndexMap::new();
        for sides in adventures
            .iter()
            .take(if is_for_each { usize::MAX } else { 1 })
        {
            for mut document in self.plan_one(sides, context) {
                if !matches!(self.content, Content::Deck(_)) {
                    let file_name = document.name.rfind('/').map_or(0, |slash| slash + 1);
                    document.name.insert_str(file_name, &sides.info.prefix);
                }
                match by_name.entry((document.folder, document.name.clone())) {
                    Entry::Vacant(place) => _ = place.insert(document),
                    Entry::Occupied(mut deck) => deck.get_mut().append_deck(document),
                }
            }
        }
        by_name.into_values().collect()
    }

    fn plan_one(&self, sides: &Sides, context: &mut PlanContext) -> Vec<Document> {
        let Sides {
            gm,
            players,
            players_text,
            info,
        } = sides;
        let mut gather =
            |folder, plan: &dyn Fn(&mut Planner)| context.gather(info, self.part, folder, plan);
        match self.content {
            Content::Gm(plan) => gather(Folder::Gm, &|planner| plan(gm, planner)),
            Content::Players(plan) | Content::Deck(plan) => {
                gather(Folder::Players, &|planner| plan(players, planner))
            }
            Content::Paired {
                gm: for_gm,
                players: for_players,
            } => {
                let gm_copy = gather(Folder::Gm, &|planner| for_gm(gm, planner));
                gm_copy
                    .into_iter()
                    .interleave(gather(Folder::Players, &|planner| {
                        for_players(players, planner)
                    }))
                    .collect()
            }
            Content::Text(plan) | Content::Book(plan) => {
                let needs_gm_copy = players_text.is_none() || gm.scenario.has_secrets();
                let gm_copy =
                    needs_gm_copy.then(|| gather(Folder::Gm, &|planner| plan(gm, planner)));
                let shown = players_text
                    .as_ref()
                    .map(|text| gather(Folder::Players, &|planner| plan(text, planner)));
                gm_copy.into_iter().chain(shown).flatten().collect()
            }
            Content::Edition(plan) => match players_text {
                Some(text) => gather(Folder::Players, &|planner| plan(text, planner)),
                None => gather(Folder::Gm, &|planner| plan(gm, planner)),
            },
            Content::Summary(_) => Vec::new(),
        }
    }

    /// The documents that this output has about the finished files of a kit.
    pub(crate) fn summarise(
        &self,
        adventures: &[Sides],
        files: &[File],
        context: &mut PlanContext,
    ) -> Vec<Document> {
        let (Content::Summary(plan), Some(sides)) = (&self.content, adventures.first()) else {
            return Vec::new();
        };
        context.gather(&sides.info, self.part, Folder::Gm, |planner| {
            plan(sides.as_sold(), files, planner)
        })
    }
}
