//! Reports the endings, choices, locations, cards and events that no game reaches.

use crate::base::diagnostic::{Code, Report, Severity};
use crate::format::Name;
use crate::model::{EndingId, GameId, Scenario};
use crate::play::{Chance, Game, Reasons, Survey};

pub(super) fn check(scenario: &Scenario, survey: &Survey, report: &mut Report) {
    report_limits(scenario, survey, report);
    for (id, game) in survey.games.iter_enumerated() {
        if game.is_complete {
            let mut checker = GameChecker {
                id,
                reasons: Reasons::new(scenario, game),
                survey,
                report,
            };
            checker.check();
        }
    }
}

/// Reports a search, or a calculation of chances, that stopped at its limit.
fn report_limits(scenario: &Scenario, survey: &Survey, report: &mut Report) {
    if !survey.is_complete {
        let message = format!(
            "the search stopped at its limit, after {} states, so some routes were not checked",
            survey.states
        );
        let help = "raise the limit with --max-states, or use fewer counters and once-only choices";
        report.add(Code::SearchLimit, scenario.about.title.span, message, help);
    }
    let complete = survey.games.iter().filter(|game| game.is_complete);
    let mut outlooks = complete.flat_map(|game| {
        let of_endings = game.plans.iter().map(|plan| &plan.outlook);
        of_endings.chain(&game.conclusions)
    });
    if outlooks.any(|outlook| outlook.chance == Chance::PastLimit) {
        let message = "the rolls go round in loops too large to solve within the limit, so some \
                       chances are not known";
        let help =
            "raise the limit with --max-states, or give those rolls a cost that is never won back";
        report.add(Code::SearchLimit, scenario.about.title.span, message, help);
    }
}

/// Reports what one game never reaches.
struct GameChecker<'a> {
    id: GameId,
    reasons: Reasons<'a>,
    survey: &'a Survey,
    report: &'a mut Report,
}

impl GameChecker<'_> {
    fn check(&mut self) {
        let scenario = self.reasons.scenario;
        for (id, ending) in scenario.endings.iter_enumerated() {
            if !self.is_claimed_unreachable(id) {
                self.report_unless(
                    |game| game.plans[id].best.is_some(),
                    (Code::UnreachableEnding, "reaches the ending"),
                    &ending.written.title,
                    |reasons| reasons.ending(id),
                );
            }
        }
        for (id, choice) in scenario.choices.iter_enumerated() {
            self.report_unless(
                |game| game.taken[id] || game.can_fail_to_close(id),
                (Code::UnreachableChoice, "can take the choice"),
                &choice.written.title,
                |reasons| reasons.choice(id),
            );
        }
        // `unused` reports the locations and cards that nothing leads to at all.
        for (id, location) in scenario.locations.iter_enumerated() {
            self.report_unless(
                |game| game.visited[id] || !scenario.is_connected(id),
                (Code::UnreachableLocation, "reaches the location"),
                &location.written.name,
                |reasons| reasons.location(id),
            );
        }
        for (id, card) in scenario.cards.iter_enumerated() {
            self.report_unless(
                |game| game.revealed[id] || !scenario.gives(id),
                (Code::UnreachableCard, "reveals the card"),
                &card.written.title,
                |reasons| reasons.card(id),
            );
        }
        for (id, event) in scenario.events.iter_enumerated() {
            self.report_unless(
                |game| game.fired[id],
                (Code::UnreachableEvent, "fires the event"),
                &event.written.title,
                |reasons| reasons.never_met(&event.trigger, &[]),
            );
        }
    }

    /// Whether the author claims that this game cannot reach an ending, on any terms.
    fn is_claimed_unreachable(&self, ending: EndingId) -> bool {
        let scenario = self.reasons.scenario;
        scenario.claims.iter().any(|claim| {
            claim.ending == ending
                && !claim.reachable
                && claim.with.parts().is_empty()
                && claim.start.values == scenario.start(self.id).values
        })
    }

    /// Reports an item unless it `happens` in this game, or was reported for the standard game.
    fn report_unless(
        &mut self,
        happens: impl Fn(&Game) -> bool,
        (code, verb): (Code, &str),
        name: &Name,
        reason: impl Fn(&Reasons) -> String,
    ) {
        let standard = &self.survey.games[GameId::Standard];
        let is_reported = self.id != GameId::Standard && standard.is_complete && !happens(standard);
        if is_reported || happens(self.reasons.game) {
            return;
        }
        let prefix = super::variant_prefix(self.reasons.scenario, self.id);
        let message = format!("{prefix}no game {verb} “{name}”: {}", reason(&self.reasons));
        let help = match code {
            Code::UnreachableEnding => {
                "ease a condition or a cost; if this is meant, claim it under `expect` with \
                 `reachable: false`"
            }
            _ => "ease a condition or a cost, or remove it",
        };
        let problem = self.report.add(code, name.span, message, help);
        // A short variant is meant to leave things out, though not whole endings.
        if code != Code::UnreachableEnding && self.survey.games.iter().any(happens) {
            problem.severity(Severity::Note);
        }
    }
}
