//! Puts each creature, hazard, pregen and handout in its placeholder. All but handouts get a
//! chapter at the back if they have none. The creature index and the author's map get theirs here.

use std::collections::HashMap;

use itertools::Itertools;

use super::anchors::insert_name;
use super::items::Section;
use super::scenario::Scenario;
use super::stat_block::{self, stat_block};
use crate::base::names;
use crate::format::{self, AutomaticPart, HoldsText, Name, Purpose};
use crate::text::{Aside, Block, Inline, Line, Picture, Prose, Style};

/// Fewer creatures than this are found without an index.
const FEWEST_INDEXED: usize = 8;

/// Something that a placeholder can stand for.
struct Insert {
    aside: Aside,
    is_placed: bool,
}

fn insert(kind: &str, index: usize, name: &Name, mut body: Prose) -> Insert {
    body.0.insert(0, Block::Anchor(insert_name(kind, index)));
    Insert {
        aside: Aside {
            kind: kind.to_owned(),
            title: Line::new(&name.text, name.span),
            body,
        },
        is_placed: false,
    }
}

fn inserts(scenario: &Scenario) -> Vec<Insert> {
    let lists = [
        (Aside::CREATURE, &scenario.creatures),
        (Aside::HAZARD, &scenario.hazards),
    ];
    let creatures = lists.into_iter().flat_map(|(kind, list)| {
        let numbered = list.iter().enumerate();
        numbered.map(move |(index, it)| insert(kind, index, &it.name, it.text.clone()))
    });
    let pregens = scenario.pregens.iter().enumerate().map(|(index, pregen)| {
        let mut body = stat_block(&pregen.stats, &pregen.text, &scenario.games);
        if !pregen.secret.is_empty() {
            body.append(
                pregen
                    .secret
                    .clone()
                    .led_by(scenario.labels.get("secret"), Default::default()),
            );
        }
        insert(Aside::PREGEN, index, &pregen.name, body)
    });
    let cards = scenario.cards.iter().map(|card| &card.written).enumerate();
    let handouts =
        cards.map(|(index, card)| insert(Aside::HANDOUT, index, &card.title, card.text.clone()));
    creatures.chain(pregens).chain(handouts).collect()
}

fn fill(prose: &mut Prose, inserts: &mut [Insert], by_name: &HashMap<(String, String), usize>) {
    for block in &mut prose.0 {
        match block {
            Block::Aside(aside) if aside.body.is_empty() => {
                let found = by_name
                    .get(&(aside.kind.clone(), names::fold(&aside.title.words())))
                    .map(|&at| &mut inserts[at]);
                match found {
                    Some(insert) if !insert.is_placed => {
                        (*aside, insert.is_placed) = (insert.aside.clone(), true);
                    }
                    // A second placeholder only points to the first, so that text cannot multiply.
                    Some(Insert { aside: first, .. }) => {
                        if let Some(Block::Anchor(name)) = first.body.0.first() {
                            let runs = aside.title.runs_mut();
                            runs.for_each(|run| run.style.link = Some(format!("#{name}")));
                        }
                    }
                    None => {}
                }
            }
            Block::Aside(Aside { body, .. }) | Block::Quote(body) => fill(body, inserts, by_name),
            Block::List { items, .. } => items
                .iter_mut()
                .for_each(|item| fill(item, inserts, by_name)),
            _ => {}
        }
    }
}

fn section(title: &str, text: Vec<Block>, appendix: bool) -> Section {
    let written = format::Section {
        title: Name::new(title, Default::default()),
        text: Prose(text),
        appendix,
        ..Default::default()
    };
    Section {
        written,
        locations: Vec::new(),
        characters: Vec::new(),
    }
}

/// Lists the creatures in alphabetical order, as links that print their page numbers.
fn index(scenario: &Scenario) -> Block {
    let sorted = scenario
        .creatures
        .iter()
        .enumerate()
        .sorted_by_key(|(_, creature)| names::fold(&creature.name.text));
    let mut line = Line::default();
    for (index, creature) in sorted {
        line.append(Line::new(
            if line.is_empty() { "" } else { " · " },
            Default::default(),
        ));
        let link = Some(format!("#{}", insert_name(Aside::CREATURE, index)));
        line.push_text(
            &creature.name.text,
            &Style {
                link,
                ..Style::default()
            },
            creature.name.span,
        );
    }
    Block::Paragraph(line)
}

/// Fills the placeholders, and adds the chapters that are made of creatures, pregens and the map.
pub(super) fn fill_all(scenario: &mut Scenario) {
    stat_block::mark_all(scenario);
    let mut inserts = inserts(scenario);
    let names = inserts
        .iter()
        .enumerate()
        .rev()
        .map(|(at, Insert { aside, .. })| {
            ((aside.kind.clone(), names::fold(&aside.title.words())), at)
        });
    let by_name: HashMap<_, _> = names.collect();
    scenario.edit_prose(&mut |purpose, prose| {
        if purpose == Purpose::Gm {
            fill(prose, &mut inserts, &by_name);
        }
    });
    let handouts = inserts
        .iter()
        .filter(|insert| insert.aside.kind == Aside::HANDOUT);
    scenario
        .cards
        .iter_mut()
        .zip(handouts)
        .for_each(|(card, insert)| card.is_placed = insert.is_placed);
    let chapters = [
        (Aside::CREATURE, "creatures"),
        (Aside::HAZARD, "hazards"),
        (Aside::PREGEN, "pregens"),
    ];
    for (kind, label) in chapters {
        let unplaced = inserts
            .iter()
            .filter(|insert| insert.aside.kind == kind && !insert.is_placed);
        let unplaced: Vec<Block> = unplaced
            .map(|insert| Block::Aside(insert.aside.clone()))
            .collect();
        scenario.sections.extend(
            (!unplaced.is_empty()).then(|| section(scenario.labels.get(label), unplaced, true)),
        );
    }
    let wants_index = !scenario.print.leaves_out(AutomaticPart::Index);
    if scenario.creatures.len() >= FEWEST_INDEXED && wants_index && !scenario.has_full_index() {
        scenario.sections.push(section(
            scenario.labels.get("creature_index"),
            vec![index(scenario)],
            true,
        ));
    }
    if let Some(art) = &scenario.map.gm {
        let picture = Picture {
            path: art.file.text.clone(),
            alt: art.alt.text.clone(),
            span: art.file.span,
            ..Picture::default()
        };
        let map = vec![Block::Paragraph(Line(vec![Inline::Picture(picture)]))];
        scenario
            .sections
            .insert(0.into(), section(scenario.labels.get("map"), map, false));
    }
}
