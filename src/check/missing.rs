//! Reports items that lack a name, a text or a usable value.

use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::limits;
use crate::base::names::PLACEHOLDER;
use crate::base::source::Span;
use crate::format::Name;
use crate::model::Scenario;

pub(super) fn check(scenario: &Scenario, report: &mut Report) {
    names(scenario, report);
    texts(scenario, report);
    values(scenario, report);
}

fn names(scenario: &Scenario, report: &mut Report) {
    let mut check = |noun: &str, name: &Name, item: Span| {
        if name.is_empty() {
            let message = format!("this {noun} has no name");
            let problem = report.add(Code::EmptyField, item, message, "give it one");
            problem.severity(Severity::Error);
        } else if name.text.ends_with(PLACEHOLDER) && name.guess.is_none() {
            let message = format!("“{name}” is a placeholder");
            let help = format!("give this {noun} its real name, without the {PLACEHOLDER}");
            report.add(Code::Placeholder, name.span, message, help);
        }
    };
    for entry in &scenario.state {
        check("state entry", &entry.written.label, entry.written.span);
    }
    for location in &scenario.locations {
        check("location", &location.written.name, location.written.span);
    }
    for choice in &scenario.choices {
        check("choice", &choice.written.title, choice.written.span);
    }
    for character in &scenario.characters {
        check("character", &character.name, character.span);
    }
    for creature in &scenario.creatures {
        check("creature", &creature.name, creature.span);
    }
    for hazard in &scenario.hazards {
        check("hazard", &hazard.name, hazard.span);
    }
    for pregen in &scenario.pregens {
        check("pregen", &pregen.name, pregen.span);
    }
    for card in &scenario.cards {
        check("card", &card.written.title, card.written.span);
    }
    for conclusion in scenario.conclusions.iter().map(|item| &item.written) {
        check("conclusion", &conclusion.title, conclusion.span);
    }
    for event in &scenario.events {
        check("event", &event.written.title, event.written.span);
    }
    for ending in &scenario.endings {
        check("ending", &ending.written.title, ending.written.span);
    }
    for variant in &scenario.variants {
        check("variant", &variant.written.name, variant.written.span);
    }
    for role in &scenario.briefing.roles {
        check("role", &role.name, role.span);
    }
    for unit in &scenario.time {
        check("time unit", &unit.name, unit.span);
    }
    let title = &scenario.about.title;
    if !title.is_empty() {
        check("scenario", title, title.span);
    } else if scenario.is_game() {
        let message = "the scenario has no title, so its file's name stands in";
        report.add(Code::EmptyField, Span::default(), message, "add a title");
    }
}

fn texts(scenario: &Scenario, report: &mut Report) {
    let mut report_if = |is_empty: bool, name: &Name, what: &str| {
        if is_empty {
            let (message, help) = (
                format!("“{name}” has no {what}"),
                format!("write its {what}"),
            );
            report.add(Code::EmptyField, name.span, message, help);
        }
    };
    for location in &scenario.locations {
        let place = &location.written;
        let is_empty = place.intro.is_empty() && place.read_aloud.is_empty() && place.gm.is_empty();
        report_if(is_empty && location.choices.is_empty(), &place.name, "text");
    }
    for card in scenario.cards.iter().map(|card| &card.written) {
        let is_empty = card.text.is_empty()
            && card.task.is_empty()
            && card.back.is_empty()
            && card.art.is_none();
        report_if(is_empty, &card.title, "text");
    }
    for event in scenario.events.iter().map(|event| &event.written) {
        report_if(event.text.is_empty(), &event.title, "text");
    }
    for ending in scenario.endings.iter().map(|ending| &ending.written) {
        report_if(ending.text.is_empty(), &ending.title, "text");
    }
    for part in &scenario.briefing.agenda {
        report_if(part.minutes.is_none(), &part.title, "minutes");
    }
}

fn values(scenario: &Scenario, report: &mut Report) {
    for event in scenario.events.iter().map(|event| &event.written) {
        if event.trigger.is_empty() && scenario.is_game() {
            let message = format!("the event “{}” has no trigger", event.title);
            let help = "give it a trigger, such as “Turns left at most 2”, or “always” to fire it \
                        at the start";
            let problem = report.add(Code::EmptyField, event.title.span, message, help);
            problem.severity(Severity::Error);
        }
    }
    for card in scenario.cards.iter().map(|card| &card.written) {
        let (title, most) = (&card.title, limits::COPIES);
        if !(1..=most).contains(&card.copies.unwrap_or(1)) {
            let message = format!("“{title}” must have from 1 to {most} copies");
            report.add(Code::OutOfBounds, title.span, message, "change `copies`");
        }
    }
    for location in scenario.locations.iter().map(|location| &location.written) {
        let name = &location.name;
        if !matches!(location.position.len(), 0 | 2) {
            let message = format!("the position of “{name}” should be two numbers");
            report.add(Code::WrongValue, name.span, message, "write it as [x, y]");
        }
    }
}
