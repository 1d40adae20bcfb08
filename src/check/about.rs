//! Reports keys about the whole source whose values cannot be honoured.

use crate::base::diagnostic::{Code, Report, Severity};
use crate::format::{Audience, Date};
use crate::model::Scenario;

/// Warns of a text that asks to be given to players, although it has GM material.
pub(super) fn check_audience(scenario: &Scenario, report: &mut Report) {
    if scenario.about.audience == Some(Audience::Players) && scenario.audience == Audience::Gm {
        let message = "`audience: players` is for rules texts, and this source has GM material; \
                       it is printed for the GM";
        let help = "move the players' rules to a file of their own";
        let problem = report.add(Code::WrongValue, scenario.about.title.span, message, help);
        problem.severity(Severity::Warning);
    }
}

/// Warns of a date of publication that cannot be parsed.
pub(super) fn check_date(scenario: &Scenario, report: &mut Report) {
    let date = &scenario.about.date;
    if !date.is_empty() && Date::parse(&date.text).is_none() {
        let stand_in = match Date::start_of_year_in(&date.text) {
            Some(start) => format!("{}-01-01", start.year),
            None => "the day of publishing".to_owned(),
        };
        let message = format!(
            "“{date}” cannot be read as a date; it prints as typed, and a published PDF is dated \
             {stand_in}"
        );
        let help = "write it as YYYY-MM-DD";
        let problem = report.add(Code::WrongValue, date.span, message, help);
        problem.severity(Severity::Warning);
    }
}
