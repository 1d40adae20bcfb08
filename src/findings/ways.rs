//! The ways between a text's locations, and the maps that are drawn of them.

use std::collections::HashSet;

use itertools::{Itertools, chain};

use super::finding::Finding;
use super::lister::Lister;
use crate::base::finding::{Evidence, FindingKind};
use crate::base::source::Span;
use crate::model::{LocationId, passages};
use crate::view::gm::prose_map_has_ways;

pub(super) fn list(text: &Lister) -> Vec<Finding> {
    match text.scenario.connections.first() {
        Some(first) => chain!(declared(text), drawn_maps(text, first.written.span)).collect(),
        None if text.scenario.draws_map() => chain!(described(text), prose_map(text)).collect(),
        None => Vec::new(),
    }
}

fn way(text: &Lister, ends: [LocationId; 2], span: Span, evidence: Evidence) -> Finding {
    let [from, to] = ends.map(|id| text.scenario.locations[id].written.name.text.clone());
    let mut found = Finding::new(FindingKind::Way, span, "", evidence);
    (found.ends, found.places) = (Some((from, to)), Some(ends));
    found
}

fn declared(text: &Lister) -> Vec<Finding> {
    let locations = &text.scenario.locations;
    let is_drawn_for_players = text.for_players.map.is_none() && !text.for_players.paths.is_empty();
    let found = text.scenario.connections.iter().map(|path| {
        let (ends, span) = ([path.from, path.to], path.written.from.span);
        let listed = Evidence::stated("it is listed among the connections");
        let evidence = text.evidence(FindingKind::Way, span, listed);
        let found = way(text, ends, span, evidence).beginning(&path.written.label.text);
        let is_secret = path.written.secret || ends.iter().any(|&id| locations[id].written.secret);
        match is_drawn_for_players && !is_secret {
            true => found.for_players("map"),
            false => found,
        }
    });
    found.collect()
}

fn drawn_maps(text: &Lister, span: Span) -> Vec<Finding> {
    let map = || {
        let evidence = Evidence::stated("it is drawn from the connections");
        Finding::new(FindingKind::Map, span, "", evidence)
    };
    let shown = &text.for_players;
    let for_players = (shown.map.is_none() && !shown.paths.is_empty()).then(|| {
        let mut names = shown.places.iter().map(|place| &place.written.name);
        map().for_players("map").beginning(&names.join(", "))
    });
    chain!(text.scenario.draws_map().then(map), for_players).collect()
}

/// A way that both its ends tell of is listed at the first.
fn described(text: &Lister) -> Vec<Finding> {
    let mut joined = HashSet::new();
    let passages = passages(text.scenario).into_iter();
    let found = passages
        .filter(|it| joined.insert((it.from.min(it.to), it.from.max(it.to))))
        .map(|passage| {
            let evidence = match passage.is_stated {
                true => Evidence::stated("the key `ways` adds it"),
                false => {
                    Evidence::guessed("a clause in a location's text tells of a way to this place")
                }
            };
            let ends = [passage.from, passage.to];
            way(text, ends, passage.span, evidence).beginning(&passage.clause)
        });
    found.collect()
}

fn prose_map(text: &Lister) -> Option<Finding> {
    let why = match prose_map_has_ways(text.scenario)? {
        true => "it is drawn from the ways that the text describes",
        false => "it is drawn from the numbers of the hexes",
    };
    let span = text.scenario.locations.first()?.written.name.span;
    Some(Finding::new(
        FindingKind::Map,
        span,
        "",
        Evidence::guessed(why),
    ))
}
