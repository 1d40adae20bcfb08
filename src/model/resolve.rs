//! Turns names into ids, reporting each one that is unknown or declared twice.

use super::state::Sheet;
use super::{
    CardId, Choice, Claim, Document, Effects, Ending, EndingId, Event, Labels, LocationId, Path, Rules, Start,
};
use crate::diagnostic::{Code, Report, Severity};
use crate::draft::{Amount, Draft, Name, Pairs};
use crate::names::Vocabulary;
use crate::source::Span;

/// The declared things of one sort.
struct Register {
    names: Vocabulary,
    noun: &'static str,
    unknown: Code,
}

impl Register {
    fn new<'a>(names: impl Iterator<Item = &'a Name>, noun: &'static str, unknown: Code) -> Self {
        Self { names: Vocabulary::new(names.map(|name| name.text.as_str())), noun, unknown }
    }

    fn find(&self, name: &Name, report: &mut Report) -> Option<usize> {
        let found = self.names.find(&name.text);
        if found.is_none() {
            let help = self.names.advice(&name.text, &format!("add that {}, or correct the name", self.noun));
            report.add(self.unknown, name.span, format!("there is no {} called “{name}”", self.noun), help);
        }
        found
    }

    /// As `find`, for a key that must be given. The item at `span` is described by `what`.
    fn need(&self, name: &Name, span: Span, what: &str, report: &mut Report) -> usize {
        if name.is_empty() {
            report
                .add(Code::EmptyField, span, format!("this {what}"), format!("name the {}", self.noun))
                .severity(Severity::Error);
            return 0;
        }
        self.find(name, report).unwrap_or(0)
    }
}

fn forbid_repeats<'a>(names: impl Iterator<Item = &'a Name>, noun: &str, code: Code, report: &mut Report) {
    let mut seen = std::collections::HashSet::new();
    for name in names.filter(|name| !name.is_empty() && !seen.insert(crate::names::fold(&name.text))) {
        report.add(
            code,
            name.span,
            format!("duplicate {noun}: there is already one called “{name}”"),
            "rename or remove one of them",
        );
    }
}

/// Resolves what it can. The rules may be played only if no error was reported.
pub(crate) fn resolve(draft: Draft, report: &mut Report) -> Document {
    let location_names = || draft.locations.iter().map(|location| &location.name);
    let card_titles = || draft.cards.iter().map(|card| &card.title);
    let ending_titles = || draft.endings.iter().map(|ending| &ending.title);
    let variant_names = || draft.variants.iter().map(|variant| &variant.name);
    forbid_repeats(draft.state.iter().map(|entry| &entry.label), "state entry", Code::DuplicateState, report);
    forbid_repeats(card_titles(), "card", Code::DuplicateCard, report);
    forbid_repeats(ending_titles(), "ending", Code::DuplicateEnding, report);
    forbid_repeats(variant_names(), "variant", Code::DuplicateVariant, report);
    // A dungeon may well have two corridors, as long as nothing has to tell them apart by name.
    if draft.has_rules() || !draft.connections.is_empty() {
        forbid_repeats(location_names(), "location", Code::DuplicateLocation, report);
    }
    let locations = Register::new(location_names(), "location", Code::UnknownLocation);
    let cards = Register::new(card_titles(), "card", Code::UnknownCard);
    let endings = Register::new(ending_titles(), "ending", Code::UnknownEnding);
    let variants = Register::new(variant_names(), "variant", Code::UnknownVariant);
    let characters =
        Register::new(draft.characters.iter().map(|character| &character.name), "character", Code::UnknownCharacter);
    for section in &draft.sections {
        section.locations.iter().for_each(|name| _ = locations.find(name, report));
        section.characters.iter().for_each(|name| _ = characters.find(name, report));
    }

    let sheet = Sheet::new(&draft, report);
    let reveals = |titles: &[Name], report: &mut Report| -> Vec<CardId> {
        titles.iter().filter_map(|title| cards.find(title, report)).map(CardId).collect()
    };
    let choices: Vec<Choice> = draft
        .choices()
        .map(|(at, choice)| Choice {
            at: at.map(LocationId),
            requires: sheet.condition(&choice.requires, report),
            spend: sheet.costs(&choice.spend, report),
            effects: Effects {
                changes: sheet.changes(&choice.set, &choice.add, report),
                reveals: reveals(&choice.reveal, report),
            },
            closure: Some(&choice.closure)
                .filter(|name| !name.is_empty())
                .and_then(|name| endings.find(name, report))
                .map(EndingId),
            once: choice.once,
        })
        .collect();
    let paths = draft
        .connections
        .iter()
        .map(|connection| Path {
            from: LocationId(locations.need(&connection.from, connection.span, "connection has no `from`", report)),
            to: LocationId(locations.need(&connection.to, connection.span, "connection has no `to`", report)),
            requires: sheet.condition(&connection.requires, report),
            spend: sheet.costs(&connection.spend, report),
            one_way: connection.one_way,
        })
        .collect();
    let events = draft
        .events
        .iter()
        .map(|event| Event {
            trigger: sheet.condition(&event.trigger, report),
            effects: Effects {
                changes: sheet.changes(&event.set, &event.add, report),
                reveals: reveals(&event.reveal, report),
            },
        })
        .collect();
    let resolved_endings = draft
        .endings
        .iter()
        .enumerate()
        .map(|(index, ending)| Ending {
            requires: sheet.condition(&ending.requires, report),
            is_open: choices.iter().all(|choice| choice.closure != Some(EndingId(index))),
        })
        .collect();

    let overridden = |values: &[i32], pairs: &Pairs<Amount>, report: &mut Report| {
        let mut values = values.to_vec();
        sheet.values(pairs, report).into_iter().for_each(|(id, value)| values[id.0] = value);
        values
    };
    let held = starting_cards(&draft, &cards.names, report);
    let mut starts =
        vec![Start { values: sheet.start.clone(), revealed: reveals(held.as_deref().unwrap_or_default(), report) }];
    for variant in &draft.variants {
        let revealed = [starts[0].revealed.clone(), reveals(&variant.reveal, report)].concat();
        starts.push(Start { values: overridden(&sheet.start, &variant.set, report), revealed });
    }
    let claims = draft
        .expect
        .iter()
        .map(|claim| {
            let game = Some(&claim.variant)
                .filter(|name| !name.is_empty())
                .and_then(|name| variants.find(name, report))
                .map_or(0, |index| index + 1);
            Claim {
                ending: EndingId(endings.need(&claim.ending, claim.span, "claim has no `ending`", report)),
                game,
                values: overridden(&starts[game].values, &claim.from, report),
                with: sheet.condition(&claim.with, report),
                reachable: claim.reachable.unwrap_or(true),
            }
        })
        .collect();
    check_starting_state(&draft, &sheet, report);

    let first_location =
        Some(&draft.start).filter(|name| !name.is_empty()).and_then(|name| locations.find(name, report));
    let placed = draft
        .locations
        .iter()
        .enumerate()
        .flat_map(|(at, location)| (0..location.choices.len()).map(move |index| (Some(at), index)));
    Document {
        rules: Rules {
            state: sheet.entries,
            locations: draft.locations.len(),
            first_location: LocationId(first_location.unwrap_or(0)),
            cards: draft.cards.len(),
            choices,
            paths,
            events,
            endings: resolved_endings,
            starts,
            claims,
        },
        labels: Labels::new(&draft.labels, report),
        choice_places: placed.chain((0..draft.anywhere.len()).map(|index| (None, index))).collect(),
        is_rules_text: draft.is_rules_text(),
        starts_with_cards: held.is_some(),
        draft,
    }
}

/// Replaces starting values in the standard game and in every variant.
pub(crate) fn override_starts(document: &mut Document, overrides: &Pairs<Amount>, report: &mut Report) {
    let sheet = Sheet::new(&document.draft, &mut Report::default());
    for (id, value) in sheet.values(overrides, report) {
        document.rules.starts.iter_mut().for_each(|start| start.values[id.0] = value);
    }
}

/// The titles in the starting information, if it is nothing but titles.
fn starting_cards(draft: &Draft, cards: &Vocabulary, report: &mut Report) -> Option<Vec<Name>> {
    let written = &draft.starting_information;
    let titles: Option<Vec<Vec<Name>>> =
        written.lines().into_iter().map(|line| crate::read::card_titles(line, cards)).collect();
    if titles.is_none() {
        let text = written.plain();
        let message = format!("the starting information “{text}” names no card, so it is kept as text");
        report.add(
            Code::StartingInformation,
            written.span(),
            message,
            cards.advice(&text, "name a card here if players should start with one"),
        );
    }
    titles.map(|titles| titles.concat())
}

fn check_starting_state(draft: &Draft, sheet: &Sheet, report: &mut Report) {
    for (label, said) in &draft.starting_state.0 {
        let on_sheet = sheet.find(label, report).and_then(|id| draft.state[id.0].start);
        if let Some(on_sheet) = on_sheet.filter(|on_sheet| on_sheet != said) {
            let message =
                format!("the starting state gives “{label}” as {said}, but the state sheet starts it at {on_sheet}");
            report.add(Code::StartMismatch, label.span, message, "make the two agree");
        }
    }
}
