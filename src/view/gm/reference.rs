//! The data of the reference sheet.

use itertools::Itertools;
use serde::Serialize;

use super::flow::section_body;
use super::items::{self, Route};
use super::session::{AgendaPart, agenda};
use super::side::GmSide;
use super::thresholds::trackers;
use super::time::{self, Time, Travel};
use crate::base::writing;
use crate::format::{self, Section, StateKind, TimeUnit};
use crate::model::{Choice, StateId, TextKind};
use crate::text::{Line, Prose};
use crate::view::extent::HasExtent;
use crate::view::formatter::Formatter;
use crate::view::nodes::{Blocks, Node};
use crate::view::terms::{Mention, Terms};
use crate::view::trackers::Tracker;
use crate::vocabulary::word_set;

/// The most columns of costs that fit beside a choice's title.
const COST_COLUMNS: usize = 5;
/// The most rows in one panel. A column can end only between panels, so a longer run is halved.
const PANEL_ROWS: usize = 16;
/// About as many characters as one line of a row's text holds.
const ROW_WIDTH: usize = 42;

#[derive(Default, Serialize)]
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
    /// The state entries that have a column. With too many, there are none, and costs are in
    /// words.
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

fn costs(gm: &GmSide, formatter: &Formatter) -> Option<Costs> {
    let scenario = gm.scenario;
    let spent = scenario
        .choices
        .iter()
        .flat_map(|choice| &choice.costs)
        .map(|cost| cost.of)
        .sorted()
        .dedup()
        .collect_vec();
    let columns = if spent.len() > COST_COLUMNS {
        Vec::new()
    } else {
        spent
    };
    let amount = |choice: &Choice, of: StateId| {
        choice
            .costs
            .iter()
            .find(|cost| cost.of == of)
            .map_or(0, |cost| cost.amount)
    };
    let choices = scenario
        .choices
        .iter_enumerated()
        .map(|(id, choice)| CostRow {
            choice: gm.choice(id, formatter),
            amounts: columns.iter().map(|&of| amount(choice, of)).collect(),
            terms: gm.price(&choice.requires, &choice.costs, formatter),
        });
    let costs = Costs {
        clocks: trackers(gm, formatter)
            .into_iter()
            .filter(|tracker| tracker.kind == StateKind::Clock)
            .collect(),
        columns: formatter.all(
            columns
                .iter()
                .map(|&id| writing::capitalise(gm.wording.noun(id))),
        ),
        choices: choices.collect(),
        routes: items::routes(gm, formatter),
        agenda: agenda(&scenario.briefing, formatter),
    };
    // A clock in a prose adventure is on its state sheet, and is no reason for another.
    let clocks = if scenario.is_game() {
        costs.clocks.len()
    } else {
        0
    };
    (clocks + costs.choices.len() + costs.routes.len() + costs.agenda.len() > 0).then_some(costs)
}

/// Where to part a run of rows so that the halves are about as high as each other.
fn middle(rows: &[format::Row]) -> usize {
    let lines = |row: &format::Row| row.text.plain().len().div_ceil(ROW_WIDTH);
    let half = rows.iter().map(lines).sum::<usize>() / 2;
    let ends = rows.iter().scan(0, |sum, row| {
        *sum += lines(row);
        Some(*sum)
    });
    // The first half may have a heading above it, so it is the shorter.
    ends.take_while(|&end| end < half).count().max(1)
}

/// Groups rows into panels, and gives each example a panel to itself.
fn panels_of_rows(rows: &[format::Row], formatter: &mut Formatter) -> Vec<Panel> {
    let mut panels = Vec::new();
    for run in rows.chunk_by(|a, b| !a.example && !b.example) {
        let (first, second) = run.split_at(if run.len() > PANEL_ROWS {
            middle(run)
        } else {
            run.len()
        });
        panels.extend(
            [first, second]
                .into_iter()
                .filter(|part| !part.is_empty())
                .map(|part| match part {
                    [row] if row.example => Panel {
                        title: formatter.name(&row.term),
                        blocks: formatter.prose(&row.text),
                        example: true,
                    },
                    _ => Panel {
                        blocks: vec![
                            Node::Rows {
                                rows: formatter.rows(part),
                            }
                            .with_extent(),
                        ],
                        ..Panel::default()
                    },
                }),
        );
    }
    panels
}

/// Whether a row's term announces a procedure, as "Each turn" and "Travel watches" do. The rows
/// after it are then its rules.
fn opens_group(row: &format::Row, units: &[TimeUnit]) -> bool {
    let is_unit = |word: &str| {
        units
            .iter()
            .any(|it| it.name.text.to_lowercase() == word.to_lowercase())
    };
    let Some([first, last]) = writing::words(&row.term.text).collect_array() else {
        return false;
    };
    let is_each =
        word_set!("game-time.each").contains(first) && !word_set!("grammar.a").contains(first);
    if is_unit(last) {
        is_each
    } else {
        is_unit(&writing::singular(last))
    }
}

/// A long section as several, if some of its rows announce the others.
fn grouped(section: &Section, units: &[TimeUnit]) -> Vec<Section> {
    let opens = |row: &format::Row| opens_group(row, units);
    if section.rows.len() <= PANEL_ROWS || section.rows.iter().filter(|row| opens(row)).count() < 2
    {
        return vec![section.clone()];
    }
    let mut groups = vec![Section {
        rows: Vec::new(),
        after: Prose::default(),
        ..section.clone()
    }];
    for row in &section.rows {
        match groups.last_mut().filter(|_| !opens(row)) {
            Some(group) => group.rows.push(row.clone()),
            None => groups.push(Section {
                title: row.term.clone(),
                text: row.text.clone(),
                ..Section::default()
            }),
        }
    }
    if let Some(last) = groups.last_mut() {
        last.after = section.after.clone();
    }
    groups
}

fn panels_of(section: &Section, formatter: &mut Formatter) -> Vec<Panel> {
    let title = formatter.name(&section.title);
    if section.rows.len() <= PANEL_ROWS && section.rows.iter().all(|row| !row.example) {
        return vec![Panel {
            title,
            blocks: section_body(section, formatter),
            example: section.is_example,
        }];
    }
    let mut first = Panel {
        title,
        blocks: formatter.prose(&section.text),
        example: false,
    };
    let mut rows = panels_of_rows(&section.rows, formatter)
        .into_iter()
        .peekable();
    first.blocks.extend(
        rows.next_if(|panel| !panel.example)
            .into_iter()
            .flat_map(|panel| panel.blocks),
    );
    let last = Panel {
        blocks: formatter.prose(&section.after),
        ..Panel::default()
    };
    let panels = [first].into_iter().chain(rows).chain([last]);
    panels
        .filter(|panel| !panel.title.is_empty() || !panel.blocks.is_empty())
        .collect()
}

/// The panels of some sections, in which numbered steps get boxes to tick.
fn panels<'a>(
    sections: impl Iterator<Item = &'a Section>,
    units: &[TimeUnit],
    formatter: &mut Formatter,
) -> Vec<Panel> {
    let mut panels = formatter.inside(|formatter| {
        sections
            .flat_map(|section| grouped(section, units))
            .flat_map(|section| panels_of(&section, formatter))
            .collect_vec()
    });
    for node in panels.iter_mut().flat_map(|panel| &mut panel.blocks) {
        if let Node::List {
            start: Some(_),
            checklist,
            ..
        } = &mut node.content
        {
            *checklist = true;
        }
    }
    panels
}

/// A rules text has no booklet, so all of it is here.
fn whole_text(gm: &GmSide, formatter: &mut Formatter) -> Reference {
    let about = &gm.scenario.about;
    let mut sections = gm
        .scenario
        .sections
        .iter()
        .map(|section| &section.written)
        .peekable();
    let mut intro = [
        formatter.prose(&about.pitch),
        formatter.prose(&about.content_notice),
    ]
    .concat();
    if let Some(preface) = sections.next_if(|first| first.title.is_empty() && first.rows.is_empty())
    {
        intro.extend(section_body(preface, formatter));
    }
    let players =
        (!about.players.is_empty()).then(|| gm.scenario.labels.players(&about.players.text));
    let facts = [
        about.version.text.clone(),
        about.date.text.clone(),
        players.unwrap_or_default(),
    ];
    let edition = Prose::paragraph(Line::new(
        facts.iter().filter(|fact| !fact.is_empty()).join(" · "),
        about.span,
    ));
    Reference {
        subtitle: formatter.plain(
            &[&about.subtitle, &about.tagline]
                .iter()
                .filter(|name| !name.is_empty())
                .join(" · "),
        ),
        intro,
        panels: panels(sections, &gm.scenario.time, formatter),
        credits: [
            formatter.prose(&edition),
            formatter.prose(&about.credits),
            formatter.prose(&about.license),
        ]
        .concat(),
        ..Reference::default()
    }
}

/// Gives `None` if there is nothing to put on a reference sheet.
pub(crate) fn reference(gm: &GmSide, formatter: &mut Formatter) -> Option<Reference> {
    let is_rules_text = gm.scenario.kind == TextKind::Rules;
    let marked = gm
        .scenario
        .sections
        .iter()
        .map(|section| &section.written)
        .filter(|section| section.reference);
    let text = match is_rules_text {
        true => whole_text(gm, formatter),
        false => Reference {
            panels: panels(marked, &gm.scenario.time, formatter),
            ..Reference::default()
        },
    };
    let (time, travel) = (
        time::time(gm.scenario, formatter),
        time::travel(gm.scenario, formatter),
    );
    let scenario = costs(gm, formatter);
    let has_content = is_rules_text
        || !text.panels.is_empty()
        || scenario.is_some()
        || time.is_some()
        || travel.is_some();
    has_content.then_some(Reference {
        scenario,
        time,
        travel,
        ..text
    })
}
