//! Applies `ways`, with which an author mends a map.

use itertools::Itertools;

use super::ids::LocationId;
use super::items::{Connection, Passage};
use super::passages::told_of;
use super::rules::Condition;
use super::scenario::Scenario;
use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::names;
use crate::format::{self, Name, Ways};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Remove,
    Add,
    Hide,
}

/// One entry, with its places found.
struct Mend<'a> {
    change: Change,
    ends: [LocationId; 2],
    names: [&'a Name; 2],
    label: Name,
}

impl Mend<'_> {
    fn joins(&self, from: LocationId, to: LocationId) -> bool {
        self.ends == [from, to] || self.ends == [to, from]
    }
}

impl Scenario {
    /// The locations that have this name, this key, or both.
    pub(crate) fn places_called(&self, name: &str) -> Vec<LocationId> {
        let wanted = names::plain_words(name);
        let called = |spell: fn(&format::Location) -> String| {
            let places = self.locations.iter_enumerated();
            let alike = places.filter(|(_, it)| names::plain_words(&spell(&it.written)) == wanted);
            alike.map(|(id, _)| id).collect_vec()
        };
        let spellings: [fn(&format::Location) -> String; 3] = [
            |place| place.name.text.clone(),
            |place| format!("{} {}", place.key, place.name),
            |place| place.key.text.clone(),
        ];
        let mut found = spellings.into_iter().map(called);
        found
            .find(|ids| !ids.is_empty() && !wanted.is_empty())
            .unwrap_or_default()
    }
}

fn find_place(
    name: &Name,
    change: Change,
    scenario: &Scenario,
    report: &mut Report,
) -> Option<LocationId> {
    let places = scenario
        .locations
        .iter()
        .map(|it| it.written.name.text.as_str());
    let (fault, help) = match scenario.places_called(&name.text)[..] {
        [one] => return Some(one),
        [] => match names::closest(&name.text, places) {
            Some(near) => ("no location is", format!("did you mean “{near}”?")),
            None => (
                "no location is",
                "give a location's name or key, as `gmpress explain` lists it".to_owned(),
            ),
        },
        _ => (
            "several locations are",
            "put its key before its name".to_owned(),
        ),
    };
    let (result, severity) = match change {
        Change::Hide => (
            "the way that it kept secret could be shown",
            Severity::Error,
        ),
        _ => ("this entry of `ways` does nothing", Severity::Warning),
    };
    let message = format!("{fault} called “{name}”, so {result}");
    report
        .add(Code::StaleCorrection, name.span, message, help)
        .severity(severity);
    None
}

fn resolve<'a>(
    change: Change,
    entry: &'a [Name],
    scenario: &Scenario,
    report: &mut Report,
) -> Option<Mend<'a>> {
    let ([from, to] | [from, to, _]) = entry else {
        let span = entry.first().map_or(scenario.ways.span, |name| name.span);
        let help = "write each way in brackets of its own, as in [[Porch, Crypt]]";
        report.add(Code::WrongValue, span, "a way needs two places", help);
        return None;
    };
    let [start, end] = [from, to].map(|name| find_place(name, change, scenario, report));
    if start.is_some() && start == end {
        report.add(
            Code::WrongValue,
            to.span,
            "a way needs two different places",
            "correct one of them",
        );
        return None;
    }
    Some(Mend {
        change,
        ends: [start?, end?],
        names: [from, to],
        label: entry.get(2).cloned().unwrap_or_default(),
    })
}

/// Returns whether there was such a way.
fn mend_connections(mend: &Mend, scenario: &mut Scenario) -> bool {
    let connections = &mut scenario.connections;
    let is_known = connections.iter().any(|way| mend.joins(way.from, way.to));
    if mend.change == Change::Remove {
        connections.retain(|way| !mend.joins(way.from, way.to));
    } else if !is_known {
        let written = format::Connection {
            from: mend.names[0].clone(),
            to: mend.names[1].clone(),
            label: mend.label.clone(),
            span: mend.names[0].span,
            ..format::Connection::default()
        };
        let ([from, to], requires, costs) = (mend.ends, Condition::default(), Vec::new());
        connections.push(Connection {
            written,
            from,
            to,
            requires,
            costs,
        });
    }
    let hidden = connections
        .iter_mut()
        .filter(|way| mend.joins(way.from, way.to));
    hidden.for_each(|way| way.written.secret |= mend.change == Change::Hide);
    is_known
}

/// The same for the ways that the prose tells of. The others keep their words, and so their
/// directions.
fn mend_passages(mend: &Mend, passages: &mut Vec<Passage>) -> bool {
    let is_known = passages.iter().any(|way| mend.joins(way.from, way.to));
    if mend.change == Change::Remove || !mend.label.is_empty() {
        passages.retain(|way| !mend.joins(way.from, way.to));
    }
    if mend.change != Change::Remove && !passages.iter().any(|way| mend.joins(way.from, way.to)) {
        passages.push(Passage {
            from: mend.ends[0],
            to: mend.ends[1],
            words: mend.label.text.clone(),
            clause: mend.label.text.clone(),
            span: mend.names[0].span,
            is_stated: true,
            is_secret: false,
        });
    }
    let hidden = passages
        .iter_mut()
        .filter(|way| mend.joins(way.from, way.to));
    hidden.for_each(|way| way.is_secret |= mend.change == Change::Hide);
    is_known
}

pub(super) fn mend(scenario: &mut Scenario, report: &mut Report) {
    let Ways {
        add,
        remove,
        secret,
        ..
    } = scenario.ways.clone();
    let lists = [
        (Change::Remove, &remove),
        (Change::Add, &add),
        (Change::Hide, &secret),
    ];
    let entries = lists
        .into_iter()
        .flat_map(|(change, list)| list.iter().map(move |it| (change, it)));
    let mends = entries
        .filter_map(|(change, entry)| resolve(change, entry, scenario, report))
        .collect_vec();
    if mends.is_empty() {
        return;
    }
    let mut passages = scenario.connections.is_empty().then(|| told_of(scenario));
    for mend in &mends {
        let is_known = match &mut passages {
            Some(passages) => mend_passages(mend, passages),
            None => mend_connections(mend, scenario),
        };
        if !is_known && mend.change == Change::Remove {
            let [from, to] = mend.names;
            let message = format!("there is no way between “{from}” and “{to}” to remove");
            report.add(
                Code::StaleCorrection,
                from.span,
                message,
                "remove this entry",
            );
        }
    }
    // Without the last connection, the prose must not start to draw ways of its own.
    scenario.mended_passages = Some(passages.unwrap_or_default());
}
