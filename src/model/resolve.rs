//! Makes a [`Scenario`] of a [`Draft`]: names become ids, and each item learns what refers to it.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;

use super::ids::{
    CardId, CharacterId, ChoiceId, EndingId, GameId, List, LocationId, SectionId, VariantId,
};
use super::items::{
    Card, Choice, Claim, Connection, Ending, Event, Location, Outcome, Revealer, Section, Variant,
};
use super::labels::Labels;
use super::name_table::{NameTable, forbid_repeats};
use super::rules::{Condition, Effects, Start};
use super::scenario::{Scenario, TextKind, Variables};
use super::state_sheet::StateSheet;
use super::titles::Titles;
use super::{keys, mentions, navigation, placeholders, rolls, ways};
use crate::base::diagnostic::{Code, Report};
use crate::base::names;
use crate::format::dice::{Context, Share};
use crate::format::{self, Amount, Draft, Name, Pairs};
use crate::text::Prose;

/// Resolves what it can, and leaves out what it cannot. The rules may be played only if no error
/// was reported.
pub(crate) fn resolve(draft: Draft, report: &mut Report) -> Scenario {
    let _language = draft.vocabulary.enter();
    forbid_repeated_names(&draft, report);
    let (kind, audience, has_story) = (kind_of(&draft), draft.audience(), draft.has_story());
    let mut resolver = Resolver::new(&draft, report);
    let held = resolver.starting_cards(&draft.briefing.starting_information);
    let standard_start = Start {
        values: resolver.sheet.start.clone(),
        held: held.clone().unwrap_or_default(),
    };
    let first_location = resolver
        .locations
        .find_given(&draft.briefing.start, resolver.report);
    let sections = resolver.sections(draft.sections, &draft.locations, &draft.characters);
    let (locations, choices) = resolver.locations_and_choices(draft.locations, draft.anywhere);
    let mut scenario = Scenario {
        kind,
        audience,
        about: draft.about,
        briefing: draft.briefing,
        first_location: first_location.or(locations.first_key()),
        locations,
        choices,
        sections,
        connections: draft
            .connections
            .into_iter()
            .filter_map(|written| resolver.connection(written))
            .collect(),
        characters: draft.characters.into(),
        cards: draft
            .cards
            .into_iter()
            .map(|written| Card {
                written,
                revealed_by: Vec::new(),
                is_placed: false,
            })
            .collect(),
        conclusions: draft
            .conclusions
            .into_iter()
            .map(|written| resolver.titles.conclusion(written, resolver.report))
            .collect(),
        creatures: draft.creatures,
        hazards: draft.hazards,
        games: draft.games,
        lang: draft.lang,
        vocabulary: draft.vocabulary,
        pregens: draft.pregens,
        map: draft.map,
        map_style: draft.map_style,
        ways: draft.ways,
        mended_passages: None,
        index: draft.index,
        has_story,
        suggested: draft.suggested,
        undealt: draft.undealt,
        links_elsewhere: draft.links_elsewhere.into_iter().collect(),
        events: draft
            .events
            .into_iter()
            .map(|written| resolver.event(written))
            .collect(),
        endings: draft
            .endings
            .into_iter()
            .map(|written| resolver.ending(written))
            .collect(),
        variants: draft
            .variants
            .into_iter()
            .map(|written| resolver.variant(written, &standard_start))
            .collect(),
        claims: Vec::new(),
        state: resolver.sheet.entries.clone(),
        time: draft.time,
        travel: draft.travel,
        standard_start,
        starts_with_cards: held.is_some(),
        variables: draft.expressions.then_some(Variables {
            for_all: draft.variables,
            for_gm: draft.gm_variables,
        }),
        labels: Labels::new(draft.vocabulary, &draft.labels, resolver.report),
        print: draft.print,
    };
    scenario.claims = draft
        .expect
        .into_iter()
        .filter_map(|written| resolver.claim(written, &scenario))
        .collect();
    resolver
        .sheet
        .check_restated(&scenario.briefing.starting_state, resolver.report);
    ways::mend(&mut scenario, report);
    link_back(&mut scenario);
    if scenario.print.leaves_out(format::AutomaticPart::Icons) {
        scenario.drop_guessed_icons();
    }
    keys::number_locations(&mut scenario);
    navigation::leave_out(&mut scenario, report);
    placeholders::fill_all(&mut scenario);
    mentions::link(&mut scenario);
    scenario
}

/// Replaces starting values in the standard game and in every variant.
#[cfg(feature = "cli")]
pub(crate) fn override_starts(
    scenario: &mut Scenario,
    overrides: &Pairs<Amount>,
    report: &mut Report,
) {
    let sheet = StateSheet::of(scenario.state.clone());
    let variants = scenario
        .variants
        .iter_mut()
        .map(|variant| &mut variant.start);
    for start in variants.chain([&mut scenario.standard_start]) {
        start.values = sheet.overridden(&start.values, overrides, report);
    }
}

fn kind_of(draft: &Draft) -> TextKind {
    if draft.has_rules() {
        TextKind::Game
    } else if draft.is_rules_text() {
        TextKind::Rules
    } else {
        TextKind::Adventure
    }
}

fn forbid_repeated_names(draft: &Draft, report: &mut Report) {
    let labels = draft.state.iter().map(|entry| &entry.label);
    forbid_repeats(labels, "state entry", Code::DuplicateState, report);
    let cards = draft.cards.iter().map(|card| &card.title);
    forbid_repeats(cards.clone(), "card", Code::DuplicateCard, report);
    let endings = draft.endings.iter().map(|ending| &ending.title);
    forbid_repeats(endings, "ending", Code::DuplicateEnding, report);
    let variants = draft.variants.iter().map(|variant| &variant.name);
    forbid_repeats(variants, "variant", Code::DuplicateVariant, report);
    if draft.has_rules() {
        let cards = cards.unique_by(|title| names::fold(&title.text));
        let titles = cards.chain(draft.conclusions.iter().map(|conclusion| &conclusion.title));
        let noun = "card or conclusion";
        forbid_repeats(titles, noun, Code::DuplicateConclusion, report);
    }
    // A dungeon may well have two corridors, as long as nothing has to tell them apart by name.
    if draft.has_rules() || !draft.connections.is_empty() {
        let locations = draft.locations.iter().map(|place| &place.name);
        forbid_repeats(locations, "location", Code::DuplicateLocation, report);
    }
}

/// Tells each location, ending and card of the connections, choices and events that lead to it.
fn link_back(scenario: &mut Scenario) {
    let locations = &mut scenario.locations;
    for (id, connection) in scenario.connections.iter_enumerated() {
        locations[connection.from].connections.push(id);
        locations[connection.to]
            .connections
            .extend((connection.to != connection.from).then_some(id));
    }
    for (id, choice) in scenario.choices.iter_enumerated() {
        choice
            .closures()
            .unique()
            .for_each(|ending| scenario.endings[ending].closed_by.push(id));
    }
    let choices = scenario.choices.iter_enumerated().flat_map(|(id, choice)| {
        choice
            .all_effects()
            .map(move |effects| (Revealer::Choice(id), effects))
    });
    let events = scenario
        .events
        .iter_enumerated()
        .map(|(id, event)| (Revealer::Event(id), &event.effects));
    for (revealer, effects) in choices.chain(events) {
        for &card in &effects.reveals {
            let known = &mut scenario.cards[card].revealed_by;
            known.extend((known.last() != Some(&revealer)).then_some(revealer));
        }
    }
}

/// Hands out each item once, to the first section that asks for it. Items that share a name are
/// handed out in their order.
struct Unplaced<Id>(HashMap<String, VecDeque<Id>>);

impl<Id: From<usize>> Unplaced<Id> {
    fn new<'a>(names: impl Iterator<Item = &'a Name>) -> Self {
        let mut unplaced: HashMap<String, VecDeque<Id>> = HashMap::new();
        for (index, name) in names.enumerate() {
            unplaced
                .entry(names::fold(&name.text))
                .or_default()
                .push_back(index.into());
        }
        Self(unplaced)
    }

    fn take(&mut self, names: &[Name], table: &NameTable<Id>, report: &mut Report) -> Vec<Id> {
        let declared = names
            .iter()
            .filter(|name| table.find(name, report).is_some());
        declared
            .filter_map(|name| self.0.get_mut(&names::fold(&name.text))?.pop_front())
            .collect()
    }
}

/// Resolves the names in each record, and reports those that are not declared.
struct Resolver<'a> {
    sheet: StateSheet,
    locations: NameTable<LocationId>,
    characters: NameTable<CharacterId>,
    cards: NameTable<CardId>,
    endings: NameTable<EndingId>,
    variants: NameTable<VariantId>,
    titles: Titles,
    check_bonus: i32,
    dice: Context,
    report: &'a mut Report,
}

impl<'a> Resolver<'a> {
    fn new(draft: &Draft, report: &'a mut Report) -> Self {
        let locations = draft.locations.iter().map(|place| &place.name);
        let characters = draft.characters.iter().map(|character| &character.name);
        let cards = draft.cards.iter().map(|card| &card.title);
        let endings = draft.endings.iter().map(|ending| &ending.title);
        let variants = draft.variants.iter().map(|variant| &variant.name);
        let sheet = StateSheet::declare(draft, report);
        let check_bonus = draft.check_bonus.unwrap_or(0);
        Self {
            dice: rolls::context(&sheet, check_bonus),
            sheet,
            locations: NameTable::new(locations, "location", Code::UnknownLocation),
            characters: NameTable::new(characters, "character", Code::UnknownCharacter),
            cards: NameTable::new(cards, "card", Code::UnknownCard),
            endings: NameTable::new(endings, "ending", Code::UnknownEnding),
            variants: NameTable::new(variants, "variant", Code::UnknownVariant),
            titles: Titles::of(draft),
            check_bonus,
            report,
        }
    }

    /// The cards in the starting information, if it is nothing but their titles.
    fn starting_cards(&mut self, written: &Prose) -> Option<Vec<CardId>> {
        let lines = written
            .lines()
            .into_iter()
            .map(|line| crate::read::card_titles(line, &self.cards.names));
        let titles: Option<Vec<Vec<Name>>> = lines.collect();
        if titles.is_none() {
            let text = written.plain();
            let message =
                format!("the starting information “{text}” names no card, so it is kept as text");
            let help = self
                .cards
                .names
                .advice(&text, "name a card here if players should start with one");
            self.report
                .add(Code::StartingInformation, written.span(), message, help);
        }
        Some(self.cards.find_all(&titles?.concat(), self.report))
    }

    fn sections(
        &mut self,
        sections: Vec<format::Section>,
        locations: &[format::Location],
        characters: &[format::Character],
    ) -> List<SectionId, Section> {
        let mut locations = Unplaced::new(locations.iter().map(|location| &location.name));
        let mut characters = Unplaced::new(characters.iter().map(|character| &character.name));
        let sections = sections.into_iter().map(|written| Section {
            locations: locations.take(&written.locations, &self.locations, self.report),
            characters: characters.take(&written.characters, &self.characters, self.report),
            written,
        });
        sections.collect()
    }

    fn locations_and_choices(
        &mut self,
        places: Vec<format::Location>,
        anywhere: Vec<format::Choice>,
    ) -> (List<LocationId, Location>, List<ChoiceId, Choice>) {
        let (mut locations, mut choices) = (List::new(), List::new());
        for mut written in places {
            let at = Some(locations.next_key());
            let ids = written
                .choices
                .drain(..)
                .map(|choice| choices.push_and_get_key(self.choice(choice, at)))
                .collect();
            locations.push(Location {
                key: written.key.text.clone(),
                written,
                choices: ids,
                connections: Vec::new(),
            });
        }
        choices.extend(anywhere.into_iter().map(|choice| self.choice(choice, None)));
        (locations, choices)
    }

    fn effects(&mut self, set: &Pairs<Amount>, add: &Pairs<Amount>, reveal: &[Name]) -> Effects {
        Effects {
            changes: self.sheet.changes(set, add, self.report),
            reveals: self.cards.find_all(reveal, self.report),
        }
    }

    fn condition(&mut self, written: &Name) -> Condition {
        self.sheet.condition(written, &self.titles, self.report)
    }

    fn outcome(&mut self, written: &format::Outcome, share: Share) -> Outcome {
        let effects = self.effects(&written.set, &written.add, &written.reveal);
        Outcome {
            share,
            effects,
            closure: self.endings.find_given(&written.closure, self.report),
        }
    }

    fn choice(&mut self, written: format::Choice, at: Option<LocationId>) -> Choice {
        let (mut shares, dice) = rolls::shares(&written, &self.dice, self.report);
        let assumes_bonus = dice.as_ref().is_some_and(|dice| dice.assumes_bonus);
        // The rules of a faulty roll are resolved all the same, so that one run reports all that is
        // wrong.
        shares.resize(shares.len().max(written.outcomes.len()), Share::default());
        let left_out = format::Outcome::default();
        let outcomes = written
            .outcomes
            .iter()
            .chain(std::iter::repeat(&left_out))
            .zip(shares);
        Choice {
            outcomes: outcomes
                .map(|(outcome, share)| self.outcome(outcome, share))
                .collect(),
            assumed_bonus: assumes_bonus.then_some(self.check_bonus),
            dice,
            at,
            requires: self.condition(&written.requires),
            costs: self.sheet.costs(&written.spend, self.report),
            effects: self.effects(&written.set, &written.add, &written.reveal),
            closure: self.endings.find_given(&written.closure, self.report),
            written,
        }
    }

    fn connection(&mut self, written: format::Connection) -> Option<Connection> {
        let [from, to] = [("from", &written.from), ("to", &written.to)].map(|(key, name)| {
            let if_missing = format!("this connection has no `{key}`");
            self.locations
                .require(name, written.span, &if_missing, self.report)
        });
        let requires = self.condition(&written.requires);
        let costs = self.sheet.costs(&written.spend, self.report);
        Some(Connection {
            written,
            from: from?,
            to: to?,
            requires,
            costs,
        })
    }

    fn event(&mut self, written: format::Event) -> Event {
        let trigger = self.condition(&written.trigger);
        Event {
            trigger,
            effects: self.effects(&written.set, &written.add, &written.reveal),
            written,
        }
    }

    fn ending(&mut self, written: format::Ending) -> Ending {
        Ending {
            requires: self.condition(&written.requires),
            closed_by: Vec::new(),
            written,
        }
    }

    fn variant(&mut self, written: format::Variant, standard: &Start) -> Variant {
        let extra_cards = self.cards.find_all(&written.reveal, self.report);
        let values = self
            .sheet
            .overridden(&standard.values, &written.set, self.report);
        let values = self.sheet.shifted(values, &written.add, self.report);
        Variant {
            start: Start {
                values,
                held: [&standard.held[..], &extra_cards].concat(),
            },
            extra_cards,
            written,
        }
    }

    fn claim(&mut self, written: format::Claim, scenario: &Scenario) -> Option<Claim> {
        let game = self
            .variants
            .find_given(&written.variant, self.report)
            .map_or(GameId::Standard, GameId::Variant);
        let ending = self.endings.require(
            &written.ending,
            written.span,
            "this claim has no `ending`",
            self.report,
        );
        let values =
            self.sheet
                .overridden(&scenario.start(game).values, &written.from, self.report);
        let with = self.condition(&written.with);
        if let Some(chance) = written
            .chance_at_least
            .filter(|chance| !(0.0..=1.0).contains(chance))
        {
            let message = format!("a chance runs from 0 to 1, so it cannot be {chance}");
            self.report
                .add(Code::OutOfBounds, written.span, message, "write 60% as 0.6");
        }
        let start = Start {
            values,
            held: scenario.start(game).held.clone(),
        };
        Some(Claim {
            ending: ending?,
            game,
            start,
            with,
            reachable: written.reachable.unwrap_or(true),
            written,
        })
    }
}
