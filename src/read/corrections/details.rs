//! Gives an item the name, the icon or the style that a correction asks for.

use super::order::Applied;
use crate::base::diagnostic::{Code, Report};
use crate::base::names;
use crate::base::source::Span;
use crate::format::{CardStyle, Draft, HoldsText, IconName, Name, Purpose, TextMut};
use crate::text::{Block, Line, Prose};

/// The keys of one item that a correction can set.
struct Item<'a> {
    name: &'a mut Name,
    icon: Option<&'a mut IconName>,
    style: Option<&'a mut Option<CardStyle>>,
    /// Where its text begins, for an item that is named by that.
    text: Span,
}

fn start_of(text: &Prose) -> Span {
    text.lines()
        .first()
        .map(|line| line.span())
        .unwrap_or_default()
}

fn items(draft: &mut Draft) -> Vec<Item<'_>> {
    let item = |name, icon, text| Item {
        name,
        icon,
        style: None,
        text,
    };
    let none = Span::default();
    let cards = draft
        .cards
        .iter_mut()
        .chain(&mut draft.suggested)
        .map(|it| Item {
            text: start_of(&it.text),
            name: &mut it.title,
            icon: Some(&mut it.icon),
            style: Some(&mut it.style),
        });
    let creatures = draft.creatures.iter_mut().chain(&mut draft.hazards);
    let all = itertools::chain!(
        cards,
        creatures.map(|it| item(&mut it.name, Some(&mut it.icon), start_of(&it.text))),
        draft
            .locations
            .iter_mut()
            .map(|it| item(&mut it.name, Some(&mut it.icon), none)),
        draft
            .characters
            .iter_mut()
            .map(|it| item(&mut it.name, Some(&mut it.icon), none)),
        draft
            .state
            .iter_mut()
            .map(|it| item(&mut it.label, Some(&mut it.icon), none)),
        draft
            .briefing
            .roles
            .iter_mut()
            .map(|it| item(&mut it.name, Some(&mut it.icon), none)),
        draft
            .pregens
            .iter_mut()
            .map(|it| item(&mut it.name, None, none)),
        [item(
            &mut draft.about.title,
            Some(&mut draft.about.icon),
            none
        )],
        draft
            .sections
            .iter_mut()
            .map(|it| item(&mut it.title, None, none)),
    );
    all.collect()
}

pub(super) fn set(applied: &Applied, draft: &mut Draft, report: &mut Report) {
    let order = &applied.order;
    let has_details = !order.name.is_empty() || order.icon.is_given() || order.style.is_some();
    if has_details && !set_on_item(applied, draft, report) && !order.is_for_gm() {
        let message = "nothing that has such a name, icon or style was found in this text";
        let help = "say what it is as well, as in `as: handout`";
        report.add(Code::StaleCorrection, order.span, message, help);
    }
}

/// Returns whether the text has an item that takes these details.
fn set_on_item(applied: &Applied, draft: &mut Draft, report: &mut Report) -> bool {
    let Applied {
        order, start, body, ..
    } = applied;
    let mut all = items(draft);
    all.retain(|item| {
        (item.icon.is_some() || !order.icon.is_given())
            && (item.style.is_some() || order.style.is_none())
    });
    // A heading also names the one thing that is found straight under it.
    let first_line = start_of(&Prose(body.clone()));
    let tests: [&dyn Fn(&Item) -> bool; 3] = [
        &|item| item.name.span.overlaps(*start),
        &|item| item.text.overlaps(*start),
        &|item| item.name.span.overlaps(first_line) || item.text.overlaps(first_line),
    ];
    let Some(test) = tests.into_iter().find(|test| all.iter().any(test)) else {
        return false;
    };
    // A person's heading names their stat block too. A paragraph may hold several creatures.
    all.retain(|item| test(item));
    let first_name = all[0].name.text.clone();
    let mut renamed = Vec::new();
    for item in all {
        if let Some(icon) = item.icon.filter(|_| order.icon.is_given()) {
            *icon = order.icon.clone();
        }
        if let Some(style) = item.style {
            *style = order.style.or(*style);
        }
        let is_named = renamed.is_empty() || item.name.text == first_name;
        if !order.name.is_empty() && is_named {
            report.ledger.used(item.name.span, &item.name.text);
            report.evidence.retitle(item.name.span, &order.name.text);
            // The span stays, since the evidence and the placeholder are found by it.
            let name = Name::computed(&order.name.text, item.name.span);
            renamed.push(std::mem::replace(item.name, name));
        }
    }
    renamed
        .iter()
        .for_each(|old| follow(old, &order.name.text, draft));
    true
}

/// Makes rules and placeholders use an item's new name.
fn follow(old: &Name, new: &str, draft: &mut Draft) {
    let is_old = |text: &str| names::fold(text) == names::fold(&old.text);
    let places = draft.locations.iter().map(|it| &it.name);
    let mut others = places.chain(draft.characters.iter().map(|it| &it.name));
    let has_namesake = others.any(|name| is_old(&name.text));
    let quoted = [['"', '"'], ['“', '”']]
        .map(|[open, close]| [&old.text, new].map(|name| format!("{open}{name}{close}")));
    draft.visit_mut(Purpose::Gm, &mut |purpose, text| match text {
        TextMut::Name(name) if purpose == Purpose::Rule && is_old(&name.text) => {
            if !has_namesake || name.span == old.span {
                new.clone_into(&mut name.text);
            }
        }
        TextMut::Name(name) if purpose == Purpose::Rule => {
            for [old, new] in &quoted {
                name.text = name.text.replace(old, new);
            }
        }
        TextMut::Name(_) => {}
        TextMut::Prose(prose) => rename_placeholders(prose, &is_old, new),
    });
}

fn rename_placeholders(prose: &mut Prose, is_old: &dyn Fn(&str) -> bool, new: &str) {
    for block in &mut prose.0 {
        match block {
            Block::Aside(aside) if aside.is_insert() && is_old(&aside.title.words()) => {
                aside.title = Line::new(new, aside.title.span());
            }
            other => other
                .bodies_mut()
                .for_each(|body| rename_placeholders(body, is_old, new)),
        }
    }
}
