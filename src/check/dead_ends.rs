//! Reports the ways in which a game can go wrong: it gets stuck, closes too early, gives something
//! for nothing, or passes a point of no return.

use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::model::{GameId, Scenario};
use crate::play::{Game, Move, Reasons, Route, Step, Survey};

pub(super) fn check(scenario: &Scenario, survey: &Survey, report: &mut Report) {
    for (id, game) in survey.games.iter_enumerated() {
        let checker = GameChecker {
            reasons: Reasons::new(scenario, game),
            standard: survey.games.first().filter(|_| id != GameId::Standard),
            prefix: super::variant_prefix(scenario, id),
        };
        checker.stuck(report);
        checker.failed_closures(report);
        checker.free_loops(report);
        checker.point_of_no_return(report);
    }
}

struct GameChecker<'a> {
    reasons: Reasons<'a>,
    /// For a variant, this is the standard game, whose problems are not reported again.
    standard: Option<&'a Game>,
    /// The words that open each message.
    prefix: String,
}

impl GameChecker<'_> {
    /// Whether something has not been reported for the standard game already.
    fn is_new(&self, happens: impl Fn(&Game) -> bool) -> bool {
        !self.standard.is_some_and(happens)
    }

    /// The span of the title of the last choice among some steps.
    fn span_of(&self, steps: &[Step]) -> Span {
        let scenario = self.reasons.scenario;
        match steps.iter().rev().find_map(|step| step.made.choice()) {
            Some(id) => scenario.choices[id].written.title.span,
            None => scenario.about.title.span,
        }
    }

    fn stuck(&self, report: &mut Report) {
        let (game, prefix) = (self.reasons.game, &self.prefix);
        let help = "add an ending with no condition, which the GM can always call";
        if let Some(Route { steps, .. }) = &game.stranded
            && self.is_new(|game| game.stranded.is_some())
        {
            let message = format!(
                "{prefix}bad dice can leave no ending at all, even with the best play: the game \
                 is stuck {}",
                self.reasons.after(steps)
            );
            let help = format!("let a failed roll lead on, or {help}");
            report.add(Code::Stuck, self.span_of(steps), message, help);
        }
        // A route with a roll on it would only repeat the warning above.
        if let Some(Route { steps, .. }) = &game.stuck
            && !(game.stranded.is_some() && steps.iter().any(|step| step.made.is_roll()))
            && self.is_new(|game| game.stuck.is_some())
        {
            let when = self.reasons.after(steps);
            let message = format!("{prefix}the game is stuck {when}: no ending can be reached");
            report.add(Code::Stuck, self.span_of(steps), message, help);
        }
    }

    fn failed_closures(&self, report: &mut Report) {
        let (reasons, scenario) = (&self.reasons, self.reasons.scenario);
        for failed in &reasons.game.failed_closures {
            let made = failed.made;
            let Some((id, ending)) = made.choice().zip(made.closure(scenario)) else {
                continue;
            };
            if !self.is_new(|game| game.failed_closures.iter().any(|other| other.made == made)) {
                continue;
            }
            let choice = &scenario.choices[id].written;
            let mut closure = &choice.closure;
            let mut help = "require of the choice what the ending needs";
            if let Move::Roll(_, nth) = made {
                let of_outcome = choice.outcomes.get(nth).map(|outcome| &outcome.closure);
                closure = of_outcome
                    .filter(|name| !name.is_empty())
                    .unwrap_or(closure);
                help = "that outcome loses the game; close only where the ending's condition holds";
            }
            let message = format!(
                "{}“{}” closes with “{closure}”, but that ending's condition ({}) fails {}",
                self.prefix,
                choice.title,
                reasons
                    .wording
                    .condition(&scenario.endings[ending].requires),
                reasons.after(&failed.route.steps),
            );
            report.add(Code::FailedClosure, closure.span, message, help);
        }
    }

    fn free_loops(&self, report: &mut Report) {
        for found in &self.reasons.game.loops {
            if self.is_new(|game| game.loops.iter().any(|other| other.gains == found.gains)) {
                let (before, round) = found.route.steps.split_at(found.starts_at);
                let label = &self.reasons.scenario.state[found.gains].written.label;
                let (when, steps) = (self.reasons.after(before), self.reasons.steps(round));
                let message = format!(
                    "{}a free loop: {when}, repeating {steps} gains “{label}” for nothing",
                    self.prefix
                );
                let help = "give it a cost, or mark it `once`";
                report.add(Code::FreeLoop, self.span_of(round), message, help);
            }
        }
    }

    /// Reports the standard game's worst point of no return, if it loses every planned ending.
    fn point_of_no_return(&self, report: &mut Report) {
        if self.standard.is_none()
            && let Some(worst) = self
                .reasons
                .game
                .worst_forfeits(self.reasons.scenario)
                .first()
            && worst.loses_every_plan
            && worst.lost.len() > 1
        {
            let span = self.span_of(&worst.route.steps);
            let message = format!("a point of no return: {}", self.reasons.forfeit(worst));
            let help = "the booklet warns the GM of it; `gmpress routes` lists the others";
            report.add(Code::PointOfNoReturn, span, message, help);
        }
    }
}
