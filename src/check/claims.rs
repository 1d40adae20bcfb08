//! The author's claims under `expect`, set against what the search found.

use itertools::Itertools;

use super::reasons::Reasons;
use crate::diagnostic::{Code, Report};
use crate::model::Document;
use crate::play::{Survey, Verdict};

pub(super) fn check(document: &Document, survey: &Survey, report: &mut Report) {
    for ((written, claim), verdict) in document.draft.expect.iter().zip(&document.rules.claims).zip(&survey.claims) {
        let setting = [
            Some(format!(" in the variant “{}”", written.variant)).filter(|_| claim.game > 0),
            Some(format!(
                " from {}",
                written.from.0.iter().map(|(label, value)| format!("{label} = {value}")).join(", ")
            ))
            .filter(|_| !written.from.0.is_empty()),
            Some(format!(" with “{}”", written.with)).filter(|_| !written.with.is_empty()),
        ];
        let (ending, setting) = (&written.ending, setting.iter().flatten().join(""));
        match verdict {
            Verdict::Reached(route) if !claim.reachable => {
                let how = Reasons::new(document, &survey.games[claim.game]).after(&route.steps);
                let message = format!("“{ending}” is expected to be out of reach{setting}, but it is reached {how}");
                report.add(Code::FailedClaim, ending.span, message, "close that route, or change the claim");
            }
            Verdict::Unreachable(game) if claim.reachable => {
                let reasons = Reasons::new(document, game);
                let mut why = match game.plans[claim.ending.0].best {
                    Some(_) => "the ending can be reached, but never with that true".to_owned(),
                    None => reasons.ending(claim.ending),
                };
                if let Some((clock, least)) =
                    document.rules.first_clock().zip(survey.games[claim.game].plans[claim.ending.0].least_clock)
                    && least > claim.values[clock.0]
                {
                    why += &format!("; the usual start needs {}", reasons.wording.amount(clock, least));
                }
                let message = format!("“{ending}” is expected to be reachable{setting}, but is not: {why}");
                report.add(Code::FailedClaim, ending.span, message, "ease a condition or a cost, or change the claim");
            }
            Verdict::Unknown => {
                let message = format!("the search stopped before it could prove this claim about “{ending}”");
                report.add(Code::SearchLimit, ending.span, message, "raise the limit with --max-states");
            }
            _ => {}
        }
    }
}
