//! The icons that a text's cover and items are drawn with.

use std::collections::HashSet;

use itertools::chain;

use super::finding::{Finding, Side};
use super::lister::Lister;
use crate::base::finding::{Evidence, FindingKind};
use crate::base::source::Span;
use crate::format::{ForPlayers, IconName};
use crate::icons::{self, Icon};
use crate::view::Story;

/// An icon has the audience of the one among `items` that bears it.
pub(super) fn list(text: &Lister, items: &[Finding]) -> Vec<Finding> {
    let for_players = items.iter().filter(|item| item.side == Side::Players);
    let shown: HashSet<Span> = for_players.map(|item| item.span).collect();
    let cards = text.scenario.cards.iter().map(|card| &card.written);
    // A handout on paper of its own gets only an icon that the author chose.
    let props: HashSet<Span> = cards
        .filter(|card| card.full_page && card.style.is_some())
        .map(|card| card.title.span)
        .collect();
    let of_items = text
        .scenario
        .icon_bearers()
        .filter_map(|(chosen, name, sort)| {
            let has_default = !props.contains(&name.span);
            let icon =
                chosen.or_else(|| icons::depicting(&name.text, sort).filter(|_| has_default))?;
            let why = "a word of its name depicts it";
            let mut found = finding(chosen, icon, &name.text, name.span, why);
            if shown.contains(&name.span) {
                found.side = Side::Players;
            }
            Some(found)
        });
    chain!(emblem(text), of_items).collect()
}

fn emblem(text: &Lister) -> Option<Finding> {
    let about = &text.scenario.about.seen();
    let icon = Story::of(about, text.file_name).emblem?;
    let span = Some(about.title.span).filter(|span| !span.is_empty());
    let why = "the words of the cover depict it";
    let span = span.unwrap_or(text.start());
    let mut found = finding(&about.icon, icon, &about.title.text, span, why);
    found.is_of_cover = true;
    Some(found)
}

fn finding(chosen: &IconName, icon: Icon, title: &str, span: Span, why: &str) -> Finding {
    let evidence = match chosen.is_given() {
        true => Evidence::stated("the source names it"),
        false => Evidence::guessed(why),
    };
    let mut found = Finding::new(FindingKind::Icon, span, title, evidence);
    found.icon = Some(icon.name());
    found
}
