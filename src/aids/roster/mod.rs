//! Finds the people of a story, for the GM's roster.

mod entries;
mod evidence;
mod sketch;

use itertools::Itertools;

use super::parts::{Owner, Part};
use crate::base::diagnostic::Report;
use crate::base::finding::FindingKind;
use crate::base::names;
use crate::base::source::Span;
use crate::format::Name;
use crate::model::{CharacterId, Scenario};
use entries::Entry;
use sketch::Sketch;

/// Where the booklet describes a person.
#[derive(Clone, Copy)]
pub(crate) enum PersonPlace {
    Character(CharacterId),
    /// The first line about someone who was found in the prose.
    Text(Span),
}

pub(crate) struct Person {
    pub name: Name,
    pub place: PersonPlace,
    pub sketch: Sketch,
}

pub(super) fn find(scenario: &Scenario, parts: &[Part], report: &mut Report) -> Vec<Person> {
    let mut people = Vec::new();
    // What stands under a person's heading is about them, and is nobody else.
    let mut is_about_person = vec![false; parts.len()];
    let mut under = parts.iter().into_group_map_by(|part| part.parent);
    for (index, part) in parts.iter().enumerate() {
        if part.parent.is_some_and(|parent| is_about_person[parent]) {
            is_about_person[index] = true;
            continue;
        }
        let subparts = under.remove(&Some(index)).unwrap_or_default();
        let whole = match part.owner {
            Owner::Character(id) => Some(declared(scenario, id, part, &subparts)),
            // A location's own heading names a place.
            Owner::Location(_) if part.parent.is_none() => None,
            _ => {
                let heading = part.parent.map(|parent| &parts[parent].title);
                let is_listed = heading.is_some_and(evidence::heads_people);
                Entry::of_part(part, &subparts).and_then(|it| found(it, is_listed, report))
            }
        };
        is_about_person[index] = whole.is_some();
        match whole {
            Some(person) => people.push(person),
            None => people.extend(in_passages(part, report)),
        }
    }
    // Those whom the author declared come first, so that a second mention of one is dropped.
    people.sort_by_key(|person| matches!(person.place, PersonPlace::Text(_)));
    let people = people.into_iter();
    let people = people.unique_by(|person| names::fold(&person.name.text));
    people
        .sorted_by_key(|person| (person.name.span.file, person.name.span.start))
        .collect()
}

fn declared(scenario: &Scenario, id: CharacterId, part: &Part, subparts: &[&Part]) -> Person {
    let character = &scenario.characters[id];
    let mut sketch = Sketch::of_role(&character.role);
    sketch.add_parts(part, subparts);
    sketch
        .wish
        .splice(0..0, character.goal.lines().into_iter().cloned());
    Person {
        name: character.name.clone(),
        place: PersonPlace::Character(id),
        sketch,
    }
}

fn in_passages(part: &Part, report: &mut Report) -> Vec<Person> {
    let mut people = Vec::new();
    for passage in part.passages() {
        let mut above = passage.label.iter().chain([&part.title]);
        let is_listed = above.any(evidence::heads_people);
        let entries = entries::in_block(passage.block, is_listed).into_iter();
        people.extend(entries.filter_map(|entry| found(entry, is_listed, report)));
    }
    people
}

/// `is_listed` if the entry stands under a heading for people.
fn found(entry: Entry, is_listed: bool, report: &mut Report) -> Option<Person> {
    let why = evidence::why_a_person(&entry, is_listed)?;
    if report.statements.settles(entry.name.span) {
        return None;
    }
    report.guessed(FindingKind::Character, entry.name.span, why);
    Some(Person {
        name: entry.name,
        place: PersonPlace::Text(entry.first_line),
        sketch: entry.sketch,
    })
}
