//! The ways between locations that their own text tells of. They are guesses, so only the GM's map
//! shows them.

use super::items::Passage;
use super::place_index::PlaceIndex;
use super::scenario::Scenario;
use crate::text::ways;

pub(crate) fn passages(scenario: &Scenario) -> Vec<Passage> {
    let mended = scenario.mended_passages.clone();
    mended.unwrap_or_else(|| told_of(scenario))
}

/// Finds every way whose two ends are sure.
pub(super) fn told_of(scenario: &Scenario) -> Vec<Passage> {
    let index = PlaceIndex::of(scenario);
    let mut found = Vec::new();
    for (here, place) in scenario.locations.iter_enumerated() {
        let (written, position) = (&place.written, &index.locations[here]);
        let texts = [&written.intro, &written.read_aloud, &written.gm];
        let told = texts
            .into_iter()
            .flat_map(|prose| ways::in_blocks(&prose.0, &index.names));
        found.extend(told.filter_map(|(line, way)| {
            let from = match &way.from {
                Some(start) => index.find(start, position)?,
                None => here,
            };
            let perhaps_from = way.perhaps_from.and_then(|it| index.find(&it, position));
            if perhaps_from.is_some_and(|other| other != here) {
                return None;
            }
            let (to, clause) = (index.find(&way.to, position)?, line.slice(way.clause));
            (from != to).then(|| Passage {
                from,
                to,
                words: way.words,
                clause: clause.words(),
                span: clause.span(),
                is_stated: false,
                is_secret: false,
            })
        }));
    }
    found
}
