//! The data of the GM's state sheet and of the reference sheet.

use itertools::Itertools;
use serde::Serialize;

use super::booklet::{AgendaPart, agenda};
use super::flow::section_body;
use super::game::{Happening, Mention, Route, Table, Terms};
use super::rich::{Blocks, Node, Row, Setter};
use super::time::{self, Time, Travel};
use super::trackers::Tracker;
use crate::draft::{Section, StateKind};
use crate::english::{self, among};
use crate::model::{CardId, ChoiceId, Document, Effects};

/// Columns of costs that fit beside a choice's title.
const COST_COLUMNS: usize = 5;

#[derive(Serialize)]
pub(crate) struct StateSheet<'a> {
    variant: Option<&'a str>,
    trackers: Vec<Tracker>,
    events: Vec<Happening>,
    cards: Vec<CardTick>,
}

#[derive(Serialize)]
struct CardTick {
    #[serde(flatten)]
    card: Mention,
    at_start: bool,
}

pub(crate) fn state_sheet<'a>(table: &Table<'a>, setter: &mut Setter) -> StateSheet<'a> {
    let rules = &table.document.rules;
    let cards = (0..rules.cards).sorted_by_key(|&index| table.printed[index].0).map(CardId);
    StateSheet {
        variant: table.document.variant_name(table.game),
        trackers: table.trackers(setter),
        cards: cards
            .map(|id| CardTick {
                card: table.card(id, setter),
                at_start: rules.starts[table.game].revealed.contains(&id),
            })
            .collect(),
        events: table.events(setter),
    }
}

#[derive(Serialize)]
pub(crate) struct Reference {
    subtitle: String,
    scenario: Option<Costs>,
    /// Text that comes before the first heading.
    intro: Blocks,
    panels: Vec<Panel>,
    time: Option<Time>,
    travel: Option<Travel>,
    credits: Blocks,
}

#[derive(Serialize)]
struct Costs {
    clocks: Vec<Tracker>,
    /// The state entries that have a column. With too many, there are none, and costs are in words.
    columns: Vec<String>,
    choices: Vec<CostRow>,
    routes: Vec<Route>,
    agenda: Vec<AgendaPart>,
}

#[derive(Serialize)]
struct CostRow {
    #[serde(flatten)]
    choice: Mention,
    amounts: Vec<i32>,
    terms: Terms,
}

#[derive(Default, Serialize)]
struct Panel {
    title: String,
    blocks: Blocks,
    example: bool,
}

fn costs(table: &Table, setter: &Setter) -> Option<Costs> {
    let Document { draft, rules, .. } = table.document;
    let spent: Vec<_> =
        rules.choices.iter().flat_map(|choice| &choice.spend).map(|(id, _)| *id).sorted().dedup().collect();
    let spent = if spent.len() > COST_COLUMNS { Vec::new() } else { spent };
    let choices = rules.choices.iter().enumerate().map(|(index, choice)| CostRow {
        choice: table.mention_choice(ChoiceId(index), setter),
        amounts: spent
            .iter()
            .map(|id| choice.spend.iter().find(|(own, _)| own == id).map_or(0, |(_, cost)| *cost))
            .collect(),
        terms: table.terms(&choice.requires, &choice.spend, &Effects::default(), setter),
    });
    let costs = Costs {
        clocks: table.trackers(setter).into_iter().filter(|tracker| tracker.kind == StateKind::Clock).collect(),
        columns: setter.all(spent.iter().map(|&id| english::capitalise(table.wording.noun(id)))),
        choices: choices.collect(),
        routes: table.routes(None, setter),
        agenda: agenda(table.document, setter),
    };
    (costs.clocks.len() + costs.choices.len() + costs.routes.len() + draft.agenda.len() > 0).then_some(costs)
}

/// A long run of rows has lost its headings. It is parted where the rows themselves show a new topic.
fn panels_of(section: &Section, setter: &mut Setter) -> Vec<Panel> {
    let title = setter.name(&section.title);
    if section.rows.len() <= 8 && section.rows.iter().all(|row| !row.example) {
        return vec![Panel {
            title,
            blocks: section_body(section, setter),
            example: among(english::words(&section.title.text).next().unwrap_or_default(), "example examples"),
        }];
    }
    let is_sentence = |row: &crate::draft::Row| {
        let text = row.text.plain();
        english::is_capitalised(&text) && english::sentences(&text).count() > 1 && !text.contains(char::is_numeric)
    };
    let are_mostly_phrases = 4 * section.rows.iter().filter(|row| is_sentence(row)).count() < section.rows.len();
    let mut panels = vec![Panel { title, blocks: setter.prose(&section.text), example: false }];
    let mut group: Vec<Row> = Vec::new();
    let close = |group: &mut Vec<Row>, panels: &mut Vec<Panel>| {
        if let Some(panel) = panels.last_mut().filter(|_| !group.is_empty()) {
            panel.blocks.push(Node::Rows { rows: std::mem::take(group) });
        }
    };
    for (written, row) in section.rows.iter().zip(setter.rows(&section.rows)) {
        let is_first = panels.len() == 1 && group.is_empty();
        let leads = among(written.term.text.split(' ').next().unwrap_or_default(), "each every")
            || (are_mostly_phrases && is_sentence(written));
        if row.example || (leads && !is_first) {
            close(&mut group, &mut panels);
            panels.push(Panel { title: row.term, blocks: row.blocks, example: row.example });
            continue;
        }
        if group.iter().any(|earlier| earlier.term == row.term) || panels.last().is_some_and(|panel| panel.example) {
            close(&mut group, &mut panels);
            panels.push(Panel::default());
        }
        group.push(row);
    }
    close(&mut group, &mut panels);
    panels.push(Panel { blocks: setter.prose(&section.after), ..Panel::default() });
    panels.retain(|panel| !panel.title.is_empty() || !panel.blocks.is_empty());
    panels
}

/// `None` where there is nothing to put on a reference sheet.
pub(crate) fn reference(table: &Table, setter: &mut Setter) -> Option<Reference> {
    let Document { draft, is_rules_text, .. } = table.document;
    let mut sections = draft.sections.iter().filter(|section| *is_rules_text || section.reference).peekable();
    let mut intro = Vec::new();
    if *is_rules_text {
        intro = [&draft.pitch, &draft.content_notice].into_iter().flat_map(|prose| setter.prose(prose)).collect();
        intro.extend(
            sections
                .next_if(|first| first.title.is_empty() && first.rows.is_empty())
                .into_iter()
                .flat_map(|first| section_body(first, setter)),
        );
    }
    setter.depth += 1;
    let mut panels: Vec<Panel> = sections.flat_map(|section| panels_of(section, setter)).collect();
    setter.depth -= 1;
    for node in panels.iter_mut().flat_map(|panel| &mut panel.blocks) {
        if let Node::List { start: Some(_), checklist, .. } = node {
            *checklist = true;
        }
    }
    let reference = Reference {
        subtitle: if *is_rules_text {
            setter.plain(&[&draft.subtitle, &draft.tagline].iter().filter(|name| !name.is_empty()).join(" · "))
        } else {
            String::new()
        },
        scenario: costs(table, setter),
        time: time::time(table.document, setter),
        travel: time::travel(table.document, setter),
        credits: [&draft.credits, &draft.license]
            .into_iter()
            .filter(|_| *is_rules_text)
            .flat_map(|prose| setter.prose(prose))
            .collect(),
        intro,
        panels,
    };
    (*is_rules_text
        || reference.scenario.is_some()
        || !reference.panels.is_empty()
        || reference.time.is_some()
        || reference.travel.is_some())
    .then_some(reference)
}
