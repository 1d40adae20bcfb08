//! `state-sheet.pdf`, and one more for each variant: all state for the GM, and what is public for
//! the players.

use std::collections::HashSet;

use serde::Serialize;

use crate::base::names;
use crate::model::GameId;
use crate::output::{Content, Output, Planner};
use crate::print::Export;
use crate::view::gm::{self, FightView, GmSide, Happening, TallyView};
use crate::view::players::PlayerSide;
use crate::view::{Formatter, Mention, Tracker, WithExtent};

pub(super) const OUTPUT: Output = Output {
    part: "state",
    content: Content::Paired {
        gm: for_gm,
        players: for_players,
    },
};

#[derive(Serialize)]
struct StateSheet<'a> {
    variant: Option<&'a str>,
    trackers: Vec<Tracker>,
    tallies: Vec<TallyView>,
    fights: Vec<FightView>,
    events: Vec<WithExtent<Happening>>,
    cards: Vec<CardTick>,
}

#[derive(Serialize)]
struct CardTick {
    #[serde(flatten)]
    card: Mention,
    at_start: bool,
}

/// The sheet of the game being built, and then one for each variant, by the names that players see.
fn sheets<'a>(
    built: GameId,
    variants: impl Iterator<Item = (GameId, &'a str)>,
) -> Vec<(String, GameId)> {
    let mut used = HashSet::new();
    let variants = variants.map(|(game, name)| {
        let slug: String = names::slug(name).chars().take(40).collect();
        let is_distinct = !slug.is_empty() && used.insert(slug.clone());
        let number = if is_distinct {
            String::new()
        } else {
            format!("_{}", usize::from(game))
        };
        (format!("state-sheet-{slug}{number}.pdf"), game)
    });
    [("state-sheet.pdf".to_owned(), built)]
        .into_iter()
        .chain(variants)
        .collect()
}

fn gm_sheet<'a>(gm: &GmSide<'a>, formatter: &mut Formatter) -> Option<StateSheet<'a>> {
    let has_state = gm.scenario.state.len() + gm.aids.tallies.len() + gm.aids.fights.len() > 0;
    has_state.then(|| StateSheet {
        tallies: gm::tallies(gm, formatter),
        fights: gm::fights(gm, formatter),
        variant: gm.scenario.variant_name(gm.game),
        trackers: gm::trackers(gm, formatter),
        cards: gm
            .cards_by_number()
            .map(|id| CardTick {
                card: gm.card(id, formatter),
                at_start: gm.starts_with(id),
            })
            .collect(),
        events: gm::events(gm, formatter),
    })
}

fn for_gm(gm: &GmSide, planner: &mut Planner) {
    let variants = gm
        .scenario
        .games()
        .filter_map(|game| Some((game, gm.scenario.variant_name(game)?)));
    for (name, game) in sheets(gm.game, variants) {
        let paper = planner.options.paper;
        planner.sheet(&name, "state-sheet", paper, Export::Pages, |formatter| {
            gm_sheet(&gm.in_game(game), formatter)
        });
    }
}

fn for_players(players: &PlayerSide, planner: &mut Planner) {
    let games = players.scenario.games.iter_enumerated();
    let variants =
        games.filter_map(|(id, game)| Some((id, game.variant.as_ref()?.name.text.as_str())));
    for (name, game) in sheets(players.game, variants) {
        planner.sheet(
            &name,
            "player-state-sheet",
            planner.options.paper,
            Export::Pages,
            |formatter| {
                Some(players.trackers(game, formatter)).filter(|sheet| !sheet.trackers.is_empty())
            },
        );
    }
}
