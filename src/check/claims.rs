//! Compares the author's claims under `expect` with what the search found.

use itertools::Itertools;

use crate::base::diagnostic::{Code, Report, Severity};
use crate::model::{Claim, GameId, Scenario};
use crate::play::{Chance, Game, Outlook, Reasons, Survey, Verdict};

/// The tolerance that lets a chance pass although it was rounded to six places.
const ROUNDING: f64 = 5e-7;
const MAKE_SAFER: &str = "add a way that needs no roll, let a failure lead on, or change the claim";

pub(super) fn check(scenario: &Scenario, survey: &Survey, report: &mut Report) {
    for (claim, (verdict, outlook)) in scenario.claims.iter().zip(&survey.claims) {
        let reasons = Reasons::new(scenario, &survey.games[claim.game]);
        match verdict {
            Verdict::Reached(route) if !claim.reachable => {
                let but = format!("but it is reached {}", reasons.after(&route.steps));
                let message = failure(claim, "be out of reach", &but);
                let help = "close that route, or change the claim";
                report.add(Code::FailedClaim, claim.written.ending.span, message, help);
            }
            Verdict::Unreachable(game) if claim.reachable => {
                let why = why_unreachable(scenario, claim, game, reasons.game);
                let message = failure(claim, "be reachable", &format!("but is not: {why}"));
                let help = "ease a condition or a cost, or change the claim";
                report.add(Code::FailedClaim, claim.written.ending.span, message, help);
            }
            Verdict::Unknown => report_unproved(claim, report),
            _ => {
                let risk = match outlook.reachable {
                    Some(false) => "no game reaches it".to_owned(),
                    _ => reasons.risk(outlook),
                };
                check_certainty(claim, outlook, &risk, report);
                check_chance(claim, outlook, &risk, report);
            }
        }
    }
}

fn report_unproved(claim: &Claim, report: &mut Report) {
    let ending = &claim.written.ending;
    let message = format!("the search stopped before it could prove this claim about “{ending}”");
    let help = "raise the limit with --max-states";
    report.add(Code::SearchLimit, ending.span, message, help);
}

fn check_certainty(claim: &Claim, outlook: &Outlook, risk: &str, report: &mut Report) {
    let span = claim.written.ending.span;
    match (claim.written.certain, outlook.certain) {
        (Some(_), None) => report_unproved(claim, report),
        (Some(true), Some(false)) => {
            let message = failure(claim, "be certain", &format!("but is not: {risk}"));
            report.add(Code::FailedClaim, span, message, MAKE_SAFER);
        }
        (Some(false), Some(true)) => {
            let but = "but it is reached whatever they do";
            let message = failure(claim, "hang on the dice", but);
            let help = "close the safe route, or change the claim";
            report.add(Code::FailedClaim, span, message, help);
        }
        _ => {}
    }
}

fn check_chance(claim: &Claim, outlook: &Outlook, risk: &str, report: &mut Report) {
    let Some(least) = claim.written.chance_at_least else {
        return;
    };
    let span = claim.written.ending.span;
    let message = |but: &str| failure(claim, &format!("have a chance of at least {least}"), but);
    match outlook.chance {
        Chance::PastLimit => report_unproved(claim, report),
        Chance::Exact(most) | Chance::AtMost(most) if most < least - ROUNDING => {
            let but = format!("but has at most {}: {risk}", (most * 1e6).round() / 1e6);
            report.add(Code::FailedClaim, span, message(&but), MAKE_SAFER);
        }
        Chance::AtMost(_) if least > 0.0 => {
            let but = "which cannot be proved, since it depends on a roll whose odds are unknown";
            let help = "give that roll dice and ranges";
            let problem = report.add(Code::FailedClaim, span, message(but), help);
            problem.severity(Severity::Warning);
        }
        Chance::Exact(_) | Chance::AtMost(_) => {}
    }
}

/// The message for a failed claim: what was `expected`, on which terms, and what was `found`.
fn failure(Claim { written, game, .. }: &Claim, expected: &str, found: &str) -> String {
    let values = written.from.0.iter();
    let from = values
        .map(|(label, value)| format!("{label} = {value}"))
        .join(", ");
    let terms = [
        (*game != GameId::Standard).then(|| format!(" in the variant “{}”", written.variant)),
        (!from.is_empty()).then(|| format!(" from {from}")),
        (!written.with.is_empty()).then(|| format!(" with “{}”", written.with)),
    ];
    let (ending, terms) = (&written.ending, terms.into_iter().flatten().join(""));
    format!("“{ending}” is expected to {expected}{terms}, {found}")
}

/// Explains why a claim's ending is out of reach. `game` is played from the claim's own start, and
/// `usual` from that of its variant.
fn why_unreachable(scenario: &Scenario, claim: &Claim, game: &Game, usual: &Game) -> String {
    let reasons = Reasons::new(scenario, game);
    let mut why = match game.plans[claim.ending].best {
        Some(_) => "the ending can be reached, but never with that true".to_owned(),
        None => reasons.ending(claim.ending),
    };
    if let Some(clock) = scenario.first_clock()
        && let Some(least) = usual.plans[claim.ending].least_clock
        && least > claim.start.values[clock]
        && !scenario.rises(clock)
    {
        let amount = reasons.wording.amount(clock, least);
        why += &format!("; the usual start needs {amount}");
    }
    why
}
