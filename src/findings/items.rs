//! The locations, characters, pregens, cards, pictures of maps and counters of a text.

use itertools::{Itertools, chain};

use super::finding::Finding;
use super::lister::Lister;
use crate::base::finding::{Evidence, FindingKind};
use crate::format::{Art, Card, ForPlayers, StateKind};

pub(super) fn list(text: &Lister) -> Vec<Finding> {
    chain!(
        locations(text),
        characters(text),
        pregens(text),
        cards(text),
        role_cards(text),
        maps(text),
        counters(text),
    )
    .collect()
}

fn locations(text: &Lister) -> Vec<Finding> {
    let places = text.scenario.locations.iter().map(|place| &place.written);
    let found = places.map(|place| {
        text.named(FindingKind::Location, &place.name, "it reads as a place")
            .beginning_as([&place.intro, &place.read_aloud, &place.gm])
    });
    found.collect()
}

fn characters(text: &Lister) -> Vec<Finding> {
    let why = "it is listed among the people of the story";
    let found = text.scenario.characters.iter().map(|person| {
        text.named(FindingKind::Character, &person.name, why)
            .beginning_as([&person.text, &person.goal, &person.offers, &person.voice])
    });
    found.collect()
}

fn pregens(text: &Lister) -> Vec<Finding> {
    let found = text.scenario.pregens.iter().map(|pregen| {
        let why = match pregen.is_found {
            true => "it has the shape of its siblings, under a heading for ready-made characters",
            false => "it reads as a ready-made character",
        };
        let found = text.named(FindingKind::Pregen, &pregen.name, why);
        let found = found.for_players("pregens");
        let shown = pregen.text.seen();
        if shown.is_empty() {
            let stats = pregen.stats.0.iter();
            found.beginning(
                &stats
                    .map(|(key, value)| format!("{key} {value}"))
                    .join(", "),
            )
        } else {
            found.beginning_as([&*shown])
        }
    });
    found.collect()
}

fn cards(text: &Lister) -> Vec<Finding> {
    let dealt = text.scenario.cards.iter().map(|card| {
        let part = match card.written.full_page {
            true => "handouts",
            false => "cards",
        };
        card_finding(text, &card.written).for_players(part)
    });
    let suggested = text.scenario.suggested.iter();
    chain!(dealt, suggested.map(|card| card_finding(text, card))).collect()
}

fn card_finding(text: &Lister, card: &Card) -> Finding {
    use FindingKind::Handout;
    let span = card.title.span;
    let kind = if card.full_page {
        Handout
    } else {
        FindingKind::Card
    };
    // A finder cannot know yet whether a card will take a whole page.
    let recorded = [Handout, FindingKind::Card]
        .into_iter()
        .find_map(|kind| text.evidence.find(kind, span));
    let places = &text.sources.file(span.file).places;
    let is_row = places.first().is_some_and(|place| place.cell.is_some());
    let why = match (is_row, card.is_found, card.is_implied) {
        (true, ..) => "it is a row of a spreadsheet",
        (_, true, _) if card.art.is_some() => "its caption calls it a map for the players",
        (_, true, _) => "it is a copy of a clue, a treasure or a handout that the text describes",
        (.., true) => "it stands under a heading that gathers cards, clues or handouts",
        _ => "it reads as a card",
    };
    let found = match recorded {
        Some(evidence) if card.title.guess.is_none() => {
            Finding::new(kind, span, &card.title.text, evidence.clone())
        }
        // Sections that are written as keys do not declare the cards that are made of them.
        None if card.is_found || card.is_implied => {
            Finding::new(kind, span, &card.title.text, Evidence::guessed(why))
        }
        _ => text.named(kind, &card.title, why),
    };
    let (shown, task, back) = (card.text.seen(), card.task.seen(), card.back.seen());
    match &card.art {
        Some(art) if shown.is_empty() => found.beginning(&art.file.text),
        _ => found.beginning_as([&*shown, &*task, &*back]),
    }
}

fn role_cards(text: &Lister) -> Vec<Finding> {
    let why = "it is listed among the jobs that the players share";
    let found = text.scenario.briefing.roles.iter().map(|role| {
        text.named(FindingKind::Card, &role.name, why)
            .for_players("roles")
            .beginning_as([&*role.text.seen()])
    });
    found.collect()
}

fn maps(text: &Lister) -> Vec<Finding> {
    let finding = |art: &Art| {
        let evidence = match art.is_found {
            true => Evidence::guessed("its caption calls it the players' map"),
            false => Evidence::stated("the key `map` names it"),
        };
        Finding::new(FindingKind::Map, art.file.span, &art.file.text, evidence)
    };
    let maps = &text.scenario.map;
    let for_players = maps
        .players
        .iter()
        .map(|art| finding(art).for_players("map"));
    chain!(maps.gm.iter().map(finding), for_players).collect()
}

fn counters(text: &Lister) -> Vec<Finding> {
    let found = text.scenario.state.iter().filter_map(|entry| {
        let kind = match entry.kind {
            StateKind::Clock => FindingKind::Clock,
            StateKind::Resource => FindingKind::Supply,
            StateKind::Flag | StateKind::Knowledge => return None,
        };
        let label = &entry.written.label;
        let listed = Evidence::stated("the state sheet lists it");
        let evidence = text.evidence(kind, label.span, listed);
        let found = Finding::new(kind, label.span, &label.text, evidence);
        Some(match entry.is_public {
            true => found.for_players("state"),
            false => found,
        })
    });
    found.collect()
}
