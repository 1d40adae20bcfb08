//! What no game reaches, and the ways in which a game can go wrong.

use super::completeness::{is_connected, is_revealed};
use super::reasons::Reasons;
use crate::diagnostic::{Code, Report, Severity};
use crate::draft::Name;
use crate::model::{CardId, ChoiceId, Document, EndingId, LocationId};
use crate::play::{Game, Survey};
use crate::source::Span;

pub(super) fn check(document: &Document, survey: &Survey, report: &mut Report) {
    if !survey.is_complete {
        let message =
            format!("the search stopped at its limit, after {} states, so some routes were not checked", survey.states);
        report.add(
            Code::SearchLimit,
            document.draft.title.span,
            message,
            "raise the limit with --max-states, or use fewer counters and once-only choices",
        );
    }
    for (index, game) in survey.games.iter().enumerate() {
        let setting = document.variant_name(index).map(|name| format!("in the variant “{name}”, ")).unwrap_or_default();
        let earlier = survey.games.first().filter(|_| index > 0);
        let mut findings =
            Findings { reasons: Reasons::new(document, game), survey, standard: earlier, setting, report };
        if game.is_complete {
            findings.unreachable();
        }
        findings.faults();
    }
}

struct Findings<'a> {
    reasons: Reasons<'a>,
    survey: &'a Survey,
    /// For a variant, the standard game, whose findings are not said again.
    standard: Option<&'a Game>,
    setting: String,
    report: &'a mut Report,
}

impl Findings<'_> {
    fn is_news(&self, happens: impl Fn(&Game) -> bool) -> bool {
        happens(self.reasons.game) && !self.standard.is_some_and(happens)
    }

    fn never(
        &mut self,
        code: Code,
        name: &Name,
        what: &str,
        happens: impl Fn(&Game) -> bool,
        reason: impl Fn(&Reasons) -> String,
    ) {
        if !self.is_news(|game| game.is_complete && !happens(game)) {
            return;
        }
        let message = format!("{}no game {what} “{name}”: {}", self.setting, reason(&self.reasons));
        let help = match code {
            Code::UnreachableEnding => {
                "ease a condition or a cost; if this is meant, claim it under `expect` with `reachable: false`"
            }
            _ => "ease a condition or a cost, or remove it",
        };
        let finding = self.report.add(code, name.span, message, help);
        // A short game is meant to leave things out, though not whole endings.
        if code != Code::UnreachableEnding && self.survey.games.iter().any(happens) {
            finding.severity(Severity::Note);
        }
    }

    fn unreachable(&mut self) {
        let Document { draft, rules, .. } = self.reasons.document;
        let game_index = self.survey.games.iter().position(|game| std::ptr::eq(game, self.reasons.game)).unwrap_or(0);
        for (index, ending) in draft.endings.iter().enumerate() {
            let is_meant = rules.claims.iter().any(|claim| {
                claim.ending.0 == index
                    && !claim.reachable
                    && claim.with.parts().is_empty()
                    && claim.values == rules.starts[game_index].values
            });
            if !is_meant {
                self.never(
                    Code::UnreachableEnding,
                    &ending.title,
                    "reaches the ending",
                    |game| game.plans[index].best.is_some(),
                    |why| why.ending(EndingId(index)),
                );
            }
        }
        for (index, (_, choice)) in draft.choices().enumerate() {
            let is_open = |game: &Game| game.taken[index] || game.failed_closures.iter().any(|(id, _)| id.0 == index);
            self.never(Code::UnreachableChoice, &choice.title, "can take the choice", is_open, |why| {
                why.choice(ChoiceId(index))
            });
        }
        for (index, location) in draft.locations.iter().enumerate() {
            let is_covered = |game: &Game| game.visited[index] || !is_connected(rules, LocationId(index));
            self.never(Code::UnreachableLocation, &location.name, "reaches the location", is_covered, |why| {
                why.location(LocationId(index))
            });
        }
        for (index, card) in draft.cards.iter().enumerate() {
            let is_covered = |game: &Game| game.revealed[index] || !is_revealed(rules, CardId(index));
            self.never(Code::UnreachableCard, &card.title, "reveals the card", is_covered, |why| {
                why.card(CardId(index))
            });
        }
        for (index, event) in draft.events.iter().enumerate() {
            self.never(
                Code::UnreachableEvent,
                &event.title,
                "fires the event",
                |game| game.fired[index],
                |why| why.never_met(&rules.events[index].trigger, &Vec::new()),
            );
        }
    }

    fn faults(&mut self) {
        let (document, game, setting) = (self.reasons.document, self.reasons.game, &self.setting);
        let place = |steps: &[crate::play::Step]| -> Span {
            steps
                .iter()
                .rev()
                .find_map(|step| step.made.choice())
                .map_or(document.draft.title.span, |id| document.choice(id).title.span)
        };
        if let Some(route) = game.stuck.as_ref().filter(|_| self.is_news(|game| game.stuck.is_some())) {
            let message =
                format!("{setting}the game is stuck {}: no ending can be reached", self.reasons.after(&route.steps));
            self.report.add(
                Code::Stuck,
                place(&route.steps),
                message,
                "add an ending with no condition, which the GM can always call",
            );
        }
        for (id, route) in &game.failed_closures {
            let choice = document.choice(*id);
            if let Some(ending) = document.rules.choices[id.0]
                .closure
                .filter(|_| self.is_news(|game| game.failed_closures.iter().any(|(other, _)| other == id)))
            {
                let message = format!(
                    "{setting}“{}” closes with “{}”, but that ending's condition ({}) fails {}",
                    choice.title,
                    choice.closure,
                    self.reasons.wording.condition(&document.rules.endings[ending.0].requires),
                    self.reasons.after(&route.steps),
                );
                self.report.add(
                    Code::FailedClosure,
                    choice.closure.span,
                    message,
                    "require of the choice what the ending needs",
                );
            }
        }
        for found in &game.loops {
            if self.is_news(|game| game.loops.iter().any(|other| other.gains == found.gains)) {
                let (lead, round) = found.route.steps.split_at(found.starts_at);
                let label = &document.draft.state[found.gains.0].label;
                let message = format!(
                    "{setting}a free loop: {}, repeating {} gains “{label}” for nothing",
                    self.reasons.after(lead),
                    self.reasons.steps(round)
                );
                self.report.add(Code::FreeLoop, place(round), message, "give it a cost, or mark it `once`");
            }
        }
        let traps = game.traps(document.rules.first_clock());
        if let Some(trap) =
            traps.first().filter(|trap| trap.loses_every_plan && trap.lost.len() > 1 && self.standard.is_none())
        {
            let message = format!("a point of no return: {}", self.reasons.forfeit(trap));
            self.report.add(
                Code::PointOfNoReturn,
                place(&trap.route.steps),
                message,
                "the booklet warns the GM of it; `gmpress routes` lists the others",
            );
        }
    }
}
