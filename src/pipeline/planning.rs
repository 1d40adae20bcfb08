//! Prepares the GM's and the players' side of each adventure, from which outputs plan documents.

use itertools::{Itertools, izip};

use super::adventure::Adventure;
use super::options::Options;
use crate::base::diagnostic::Report;
use crate::model::Scenario;
use crate::output::{AdventureInfo, Document, PlanContext, Sides};
use crate::reprint::{self, Reprint};
use crate::view::gm::GmSide;
use crate::view::players::PlayerSide;
use crate::view::{Masthead, Pictures};

pub(super) struct Planning<'a> {
    /// The source, and then its chapters.
    pub adventures: Vec<&'a Adventure>,
    pub options: &'a Options,
    pub reprint: &'a Reprint,
}

impl Planning<'_> {
    pub(super) fn run(
        self,
        pictures: &mut dyn Pictures,
        report: &mut Report,
        plan: impl FnOnce(&[Sides], &mut PlanContext) -> Vec<Document>,
    ) -> Vec<Document> {
        let Self {
            adventures,
            options,
            reprint,
        } = self;
        let seen = adventures
            .iter()
            .map(|adventure| adventure.for_players())
            .collect_vec();
        let players_texts = adventures
            .iter()
            .map(|adventure| adventure.scenario.as_players_text())
            .collect_vec();
        let all_cards = seen
            .iter()
            .flat_map(|scenario| &scenario.cards)
            .collect_vec();
        let (marks, others) = (&reprint.marks, reprint.other_titles());
        let picked = reprint::pick(&options.cards, &all_cards, marks, &others, report);
        let shares = reprint.split(&picked, seen.iter().map(|scenario| scenario.cards.len()));
        let sides = izip!(&adventures, &seen, &players_texts, &shares).map(
            |(adventure, seen, players_text, cards)| {
                let Scenario {
                    lang, vocabulary, ..
                } = &adventure.scenario;
                let _language = vocabulary.enter();
                let side = |scenario| {
                    let Adventure {
                        survey, aids, game, ..
                    } = adventure;
                    GmSide::new(scenario, survey, aids, *game, &cards.marks)
                };
                let masthead = |title: &str| Masthead::of(title, seen, lang);
                let info = AdventureInfo {
                    masthead: masthead(&adventure.title()),
                    public_masthead: masthead(&adventure.players_title()),
                    picked: cards.picked.clone(),
                    changed: cards.changed.clone(),
                    others: cards.others.clone(),
                    prefix: adventure.prefix(),
                    lang: lang.clone(),
                    vocabulary,
                };
                let players = PlayerSide {
                    scenario: seen,
                    game: adventure.game,
                    marks: &cards.marks,
                };
                Sides {
                    gm: side(&adventure.scenario),
                    players,
                    players_text: players_text.as_ref().map(side),
                    info,
                }
            },
        );
        let mut sides = sides.collect_vec();
        if let Some((anthology, chapters)) = sides.split_first_mut() {
            let chapters = chapters
                .iter()
                .map(|Sides { gm, info, .. }| (info.masthead.clone(), gm.in_game(gm.game)));
            anthology.gm.chapters = chapters.collect();
        }
        plan(
            &sides,
            &mut PlanContext {
                options: &options.print,
                pictures,
                report,
            },
        )
    }
}
