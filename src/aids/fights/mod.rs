//! Finds who fights where, so that the state sheet can have a row of hit points for each.

mod health;
mod mentions;

use indexmap::IndexMap;

use super::parts::{Owner, Part, Passage, Setting, is_about};
use crate::base::names;
use crate::base::source::Span;
use crate::base::statements::Statements;
use crate::format::Name;
use crate::model::Scenario;
use crate::text::{Aside, Block, Line};
use crate::vocabulary::word_set;
use health::Health;
use mentions::{Bestiary, Count};

/// More fights than this are a campaign's, and no sheet for one evening.
const MOST_FIGHTS: usize = 200;

pub(crate) struct Fight {
    /// The location's key, if it has one.
    pub key: String,
    /// It is empty for the creatures that may be met anywhere.
    pub title: Name,
    /// The text that first says who is there. It is empty if only their stat blocks do.
    pub span: Span,
    pub foes: Vec<Foe>,
}

/// All of one creature in a fight.
pub(crate) struct Foe {
    pub name: Name,
    /// How many there are, or may be at most.
    pub count: usize,
    /// The dice that say how many, if any do.
    pub dice: String,
    pub health: Health,
}

/// The creatures of one fight so far, by their places in the scenario's list.
#[derive(Default)]
struct Muster {
    counts: IndexMap<usize, Count>,
    span: Span,
}

impl Muster {
    /// A room's text mentions the same creatures again, so the greatest number is theirs.
    fn add(&mut self, creature: usize, count: Count) {
        let known = self.counts.entry(creature).or_default();
        if count.most > known.most {
            *known = count;
        }
    }
}

struct Finder<'a> {
    bestiary: Bestiary,
    scenario: &'a Scenario,
    statements: &'a Statements,
    /// Those in tables of encounters.
    wandering: Muster,
}

pub(super) fn find(scenario: &Scenario, parts: &[Part], statements: &Statements) -> Vec<Fight> {
    if scenario.creatures.is_empty() {
        return Vec::new();
    }
    let mut finder = Finder {
        bestiary: Bestiary::of(&scenario.creatures),
        scenario,
        statements,
        wandering: Muster::default(),
    };
    let (mut fights, mut is_placed) = (Vec::new(), vec![false; scenario.creatures.len()]);
    let is_one_place = |a: &Part, b: &Part| a.owner == b.owner && a.owner != Owner::Section;
    for scene in parts.chunk_by(is_one_place) {
        let muster = finder.muster(scene);
        if muster.counts.is_empty() {
            continue;
        }
        muster.counts.keys().for_each(|&id| is_placed[id] = true);
        if !statements.is_prose(muster.span) {
            fights.push(finder.fight(&scene[0], muster));
        }
    }
    fights.truncate(MOST_FIGHTS);

    // A bestiary has no fights. In a story, a creature with no place may still turn up.
    let mut elsewhere = std::mem::take(&mut finder.wandering);
    if !(fights.is_empty() && elsewhere.counts.is_empty()) {
        let unplaced = (0..is_placed.len()).filter(|&id| !is_placed[id]);
        unplaced.for_each(|id| elsewhere.add(id, Count::ONE));
        elsewhere.counts.truncate(MOST_FIGHTS);
        fights.push(Fight {
            key: String::new(),
            title: Name::default(),
            span: Span::default(),
            foes: finder.foes(elsewhere),
        });
    }
    fights.retain(|fight| !fight.foes.is_empty());
    fights
}

impl Finder<'_> {
    fn muster(&mut self, scene: &[Part]) -> Muster {
        let mut muster = Muster::default();
        for part in scene.iter().filter(|part| !is_background(&part.title)) {
            // A quote is read aloud, or is something that is written on a wall.
            for passage in part
                .passages()
                .iter()
                .filter(|it| it.setting != Setting::Quote)
            {
                self.read(part, passage, &mut muster);
            }
        }
        muster
    }

    fn read(&mut self, part: &Part, passage: &Passage, muster: &mut Muster) {
        let is_in_place = matches!(part.owner, Owner::Location(_));
        let lines = match passage.block {
            Block::Aside(aside) if aside.kind == Aside::CREATURE && is_in_place => {
                let name = names::fold(&aside.title.words());
                let creature = self.bestiary.called(&name);
                return creature
                    .into_iter()
                    .for_each(|id| muster.add(id, Count::ONE));
            }
            Block::Table(table) => {
                let cells = table.rows.iter().flatten();
                let cells = cells.filter(|cell| !self.statements.is_prose(cell.span()));
                for mention in cells.flat_map(|cell| self.bestiary.mentions(cell)) {
                    let count = mention.count.into_iter();
                    count.for_each(|count| self.wandering.add(mention.creature, count));
                }
                return;
            }
            Block::Paragraph(line) => vec![line],
            Block::List { items } => items.iter().flat_map(|item| item.lines()).collect(),
            _ => return,
        };
        let is_announced = part.topic(passage, word_set!("fight.label")).is_some();
        for line in lines {
            let is_announced = is_announced || has_label(line);
            for mention in self.bestiary.mentions(line) {
                let is_pointed_out = mention.is_bold || mention.count.is_some();
                // Outside a place, "a goblin" is as likely to be history as a fight.
                let is_troop =
                    !mention.is_short && mention.count.as_ref().is_some_and(|it| it.most > 1);
                let is_present = match is_in_place {
                    true => is_announced || is_pointed_out,
                    false => is_troop || (is_announced && is_pointed_out),
                };
                if is_present {
                    muster.add(mention.creature, mention.count.unwrap_or(Count::ONE));
                    if muster.span.is_empty() {
                        muster.span = line.span();
                    }
                }
            }
        }
    }

    fn fight(&self, part: &Part, muster: Muster) -> Fight {
        Fight {
            key: match part.owner {
                Owner::Location(id) => self.scenario.locations[id].key.clone(),
                _ => String::new(),
            },
            title: part.title.clone(),
            span: muster.span,
            foes: self.foes(muster),
        }
    }

    fn foes(&self, muster: Muster) -> Vec<Foe> {
        let foes = muster.counts.into_iter().map(|(id, count)| {
            let creature = &self.scenario.creatures[id];
            let health = Health::of(&creature.text, &self.scenario.games);
            Foe {
                name: creature.name.clone(),
                count: count.most.max(health.points.len()),
                dice: count.dice,
                health,
            }
        });
        foes.collect()
    }
}

fn is_background(title: &Name) -> bool {
    [word_set!("heading.overview"), word_set!("heading.truth")]
        .into_iter()
        .any(|words| is_about(&title.text, words))
}

fn has_label(line: &Line) -> bool {
    let label = line.lead_in().map(|(label, _)| label.words());
    label.is_some_and(|label| is_about(&label, word_set!("fight.label")))
}
