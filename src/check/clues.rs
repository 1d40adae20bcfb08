//! Reports conclusions that players could miss, for want of clues or through bad dice.

use itertools::Itertools;

use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::{english, names};
use crate::model::{CardId, Conclusion, GameId, Scenario};
use crate::play::{Game, Reasons, Survey};
use crate::text::Prose;

/// Players miss one clue and misread another, so a conclusion should have this many.
const ENOUGH: usize = 3;
const ADD_CLUES: &str = "give it three, in different places, as players will miss some";
/// How like a card's title a clue must be, from 0 to 1, to be taken for a misspelling of it.
const LIKENESS: f64 = 0.8;
/// A clue of this many bytes is no title, and comparing it would be slow.
const TITLE_LIMIT: usize = 200;

pub(super) fn check_text(scenario: &Scenario, report: &mut Report) {
    for conclusion in &scenario.conclusions {
        let title = &conclusion.written.title;
        let texts = text_clues(conclusion).unique_by(|clue| names::fold(&clue.plain()));
        let count = conclusion.cards.len() + texts.count();
        if scenario.is_game() {
            misspelt_cards(scenario, conclusion, report);
        } else if count < ENOUGH {
            let message = format!("“{title}” has only {}", english::counted(count, "clue"));
            report.add(Code::FewClues, title.span, message, ADD_CLUES);
        }
    }
}

/// The clues that name no card.
fn text_clues(conclusion: &Conclusion) -> impl Iterator<Item = &Prose> {
    let clues = conclusion.written.clues.iter().zip(&conclusion.clues);
    clues.filter_map(|(clue, card)| card.is_none().then_some(clue))
}

fn misspelt_cards(scenario: &Scenario, conclusion: &Conclusion, report: &mut Report) {
    for clue in text_clues(conclusion) {
        let words = clue.plain();
        let other_titles = scenario
            .cards
            .iter_enumerated()
            .filter(|(id, _)| !conclusion.cards.contains(id))
            .map(|(_, card)| card.written.title.text.as_str());
        if words.len() < TITLE_LIMIT
            && let Some(near) = names::closest(&words, other_titles)
            && strsim::normalized_damerau_levenshtein(&names::fold(&words), &names::fold(near))
                >= LIKENESS
        {
            let message = format!("the clue “{words}” is no card, so it is only text for the GM");
            let help = format!("did you mean “{near}”?");
            let problem = report.add(Code::UnknownCard, clue.span(), message, help);
            problem.severity(Severity::Warning);
        }
    }
}

pub(super) fn check_play(scenario: &Scenario, survey: &Survey, report: &mut Report) {
    for (id, conclusion) in scenario.conclusions.iter_enumerated() {
        few_can_be_found(scenario, conclusion, survey, report);
        let title = &conclusion.written.title;
        let games = survey.games.iter_enumerated();
        for (game_id, game) in games.filter(|(_, game)| game.conclusions[id].bad_luck.is_some()) {
            let prefix = super::variant_prefix(scenario, game_id);
            let risk = Reasons::new(scenario, game).risk(&game.conclusions[id]);
            let message = format!("{prefix}bad dice can keep “{title}” from the players: {risk}");
            let help = "add a clue that needs no roll, or let a failure reveal one at a price";
            report.add(Code::FragileConclusion, title.span, message, help);
            // What is reported for the standard game is not repeated for its variants.
            if game_id == GameId::Standard {
                break;
            }
        }
    }
}

fn few_can_be_found(
    scenario: &Scenario,
    conclusion: &Conclusion,
    survey: &Survey,
    report: &mut Report,
) {
    let can_be_found = |&card: &CardId| {
        // Where the search stopped, any card that a rule reveals may yet be found.
        let finds =
            |game: &Game| game.revealed[card] || (!game.is_complete && scenario.gives(card));
        survey.games.iter().any(finds)
    };
    let (found, missed): (Vec<CardId>, Vec<CardId>) =
        conclusion.cards.iter().copied().partition(can_be_found);
    let title = &conclusion.written.title;
    let clues = match found.len() {
        ENOUGH.. => return,
        0 => "no clue".to_owned(),
        count => format!("only {}", english::counted(count, "clue")),
    };
    let mut message = format!("{clues} to “{title}” can be found");
    if !missed.is_empty() {
        let quoted = |&card: &CardId| format!("“{}”", scenario.cards[card].written.title);
        let titles = english::listed(missed.iter().map(quoted));
        message += &format!(": no game reveals {titles}");
    }
    let help = match text_clues(conclusion).next() {
        None => ADD_CLUES,
        Some(_) => {
            "only cards count in a game with rules, so make cards of its other clues and reveal \
             them"
        }
    };
    report.add(Code::FewClues, title.span, message, help);
}
