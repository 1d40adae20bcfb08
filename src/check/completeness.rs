//! Things that are missing, unused or do not add up.

use crate::diagnostic::{Code, Report, Severity};
use crate::draft::{Audience, Draft, Name, minutes_in};
use crate::model::{CardId, Document, LocationId, Rules};
use crate::names::{self, PLACEHOLDER};
use crate::source::Span;
use crate::{english, limits};

pub(super) fn check(document: &Document, report: &mut Report) {
    let Document { draft, rules, .. } = document;
    names(draft, report);
    texts(draft, report);
    agenda(draft, report);
    time(draft, report);
    if draft.has_rules() {
        for (_, card) in draft.cards.iter().enumerate().filter(|(index, _)| !is_revealed(rules, CardId(*index))) {
            let help = "reveal it in a choice or an event, or name it as the starting information";
            report.add(
                Code::UnrevealedCard,
                card.title.span,
                format!("nothing reveals the card “{}”", card.title),
                help,
            );
        }
    }
    let mut is_used = rules.entries_read();
    rules.effects().flat_map(|effects| &effects.changes).for_each(|(id, _)| is_used[id.0] = true);
    for (entry, _) in draft.state.iter().zip(is_used).filter(|(_, is_used)| !is_used) {
        report.add(
            Code::UnusedState,
            entry.label.span,
            format!("nothing uses “{}”", entry.label),
            "use it in a condition, cost or effect, or remove it",
        );
    }
    if draft.locations.len() > 1 && (draft.has_rules() || !rules.paths.is_empty()) {
        for (_, location) in
            draft.locations.iter().enumerate().filter(|(index, _)| !is_connected(rules, LocationId(*index)))
        {
            report.add(
                Code::Unconnected,
                location.name.span,
                format!("“{}” has no connection", location.name),
                "connect it to another location",
            );
        }
    }
    if draft.audience == Some(Audience::Players) && draft.has_story() {
        let message =
            "`audience: players` is for rules texts, and this source has GM material; it is printed for the GM";
        report
            .add(Code::WrongValue, draft.title.span, message, "move the players' rules to a file of their own")
            .severity(Severity::Warning);
    }
}

pub(super) fn is_revealed(rules: &Rules, card: CardId) -> bool {
    rules.effects().any(|effects| effects.reveals.contains(&card))
        || rules.starts.iter().any(|start| start.revealed.contains(&card))
}

pub(super) fn is_connected(rules: &Rules, location: LocationId) -> bool {
    rules.paths.iter().any(|path| path.from != path.to && (path.from == location || path.to == location))
}

fn names(draft: &Draft, report: &mut Report) {
    let mut named: Vec<(&str, &Name, Span)> = Vec::new();
    named.extend(draft.state.iter().map(|entry| ("state entry", &entry.label, entry.span)));
    named.extend(draft.locations.iter().map(|location| ("location", &location.name, location.span)));
    named.extend(draft.choices().map(|(_, choice)| ("choice", &choice.title, choice.span)));
    named.extend(draft.characters.iter().map(|character| ("character", &character.name, character.span)));
    named.extend(draft.cards.iter().map(|card| ("card", &card.title, card.span)));
    named.extend(draft.events.iter().map(|event| ("event", &event.title, event.span)));
    named.extend(draft.endings.iter().map(|ending| ("ending", &ending.title, ending.span)));
    named.extend(draft.variants.iter().map(|variant| ("variant", &variant.name, variant.span)));
    named.extend(draft.roles.iter().map(|role| ("role", &role.name, role.span)));
    named.extend(draft.time.iter().map(|unit| ("time unit", &unit.name, unit.span)));
    named.extend(Some(("scenario", &draft.title, draft.title.span)).filter(|_| !draft.title.is_empty()));
    for (noun, name, span) in named {
        if name.is_empty() {
            report
                .add(Code::EmptyField, span, format!("this {noun} has no name"), "give it one")
                .severity(Severity::Error);
        } else if name.text.ends_with(PLACEHOLDER) && name.guess.is_none() {
            report.add(
                Code::Placeholder,
                name.span,
                format!("“{name}” is a placeholder"),
                format!("give this {noun} its real name, without the {PLACEHOLDER}"),
            );
        }
    }
    if draft.title.is_empty() && draft.has_rules() {
        report.add(
            Code::EmptyField,
            Span::default(),
            "the scenario has no title, so its file's name stands in",
            "add a title",
        );
    }
}

fn texts(draft: &Draft, report: &mut Report) {
    let mut lacks = |is_empty: bool, name: &Name, what: &str| {
        if is_empty {
            report.add(Code::EmptyField, name.span, format!("“{name}” has no {what}"), format!("write its {what}"));
        }
    };
    for location in draft.locations.iter().filter(|location| location.choices.is_empty()) {
        lacks(
            location.intro.is_empty() && location.read_aloud.is_empty() && location.gm.is_empty(),
            &location.name,
            "text",
        );
    }
    draft.cards.iter().for_each(|card| {
        lacks(card.text.is_empty() && card.task.is_empty() && card.art.is_none(), &card.title, "text")
    });
    draft.events.iter().for_each(|event| lacks(event.text.is_empty(), &event.title, "text"));
    draft.endings.iter().for_each(|ending| lacks(ending.text.is_empty(), &ending.title, "text"));
    draft.agenda.iter().for_each(|part| lacks(part.minutes.is_none(), &part.title, "minutes"));
    for event in draft.events.iter().filter(|event| event.trigger.is_empty() && draft.has_rules()) {
        let help = "give it a trigger, such as “Turns left at most 2”, or “always” to fire it at the start";
        report
            .add(Code::EmptyField, event.title.span, format!("the event “{}” has no trigger", event.title), help)
            .severity(Severity::Error);
    }
    for card in
        draft.cards.iter().filter(|card| card.copies.is_some_and(|copies| !(1..=limits::COPIES).contains(&copies)))
    {
        report.add(
            Code::OutOfBounds,
            card.title.span,
            format!("“{}” must have from 1 to {} copies", card.title, limits::COPIES),
            "change `copies`",
        );
    }
    for location in draft.locations.iter().filter(|location| !matches!(location.position.len(), 0 | 2)) {
        report.add(
            Code::WrongValue,
            location.name.span,
            format!("the position of “{}” should be two numbers", location.name),
            "write it as [x, y]",
        );
    }
}

fn agenda(draft: &Draft, report: &mut Report) {
    let sum: i64 = draft.agenda.iter().filter_map(|part| part.minutes).map(i64::from).sum();
    if let (Some(first), Some(minutes)) =
        (draft.agenda.first(), draft.minutes.filter(|&minutes| i64::from(minutes) != sum))
    {
        let message = format!("the agenda adds up to {sum} minutes, but the session is {minutes}");
        report.add(Code::AgendaSum, first.span, message, "change a part, or the session's length");
    }
}

fn time(draft: &Draft, report: &mut Report) {
    for unit in &draft.time {
        match unit.minutes {
            Some(minutes @ 1..) if unit.parts.is_empty() || unit.parts.len() as i64 * i64::from(minutes) == 1440 => {}
            Some(minutes @ 1..) => {
                let message = format!("{} named parts of {minutes} minutes do not make a day", unit.parts.len());
                report.add(
                    Code::TimeArithmetic,
                    unit.name.span,
                    message,
                    "name every part of the day, or correct `minutes`",
                );
            }
            _ => {
                _ = report.add(
                    Code::OutOfBounds,
                    unit.span,
                    format!("“{}” needs a length of a minute or more", unit.name),
                    "add `minutes:`",
                )
            }
        }
    }
    let Some(travel) = &draft.travel else { return };
    let per = names::fold(&travel.per.text);
    if !per.is_empty()
        && minutes_in(&per).is_none()
        && draft.time.iter().all(|unit| names::fold(&unit.name.text) != per)
    {
        let known = english::listed(draft.time.iter().map(|unit| unit.name.text.as_str()).chain(["hour", "day"]));
        report.add(
            Code::WrongValue,
            travel.per.span,
            format!("“{}” is not a unit of time", travel.per),
            format!("the units are {known}"),
        );
    }
    for pace in travel.paces.iter().filter(|pace| pace.distance.is_none_or(|distance| distance <= 0.0)) {
        report.add(
            Code::OutOfBounds,
            pace.span,
            format!("the pace “{}” needs a distance above zero", pace.name),
            "add `distance:`",
        );
    }
}
