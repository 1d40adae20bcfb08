//! Keeps the creatures and hazards that are found, and says why each was.

use super::evidence::Verdict;
use crate::base::diagnostic::Report;
use crate::base::finding::FindingKind;
use crate::base::source::Span;
use crate::base::{english, limits, names};
use crate::format::{Creature, Draft, Name};
use crate::read::icon;
use crate::read::notes::tree;
use crate::text::{Aside, Block, Line, Prose};
use crate::vocabulary::BlockKind;

pub(super) struct Records<'a> {
    draft: &'a mut Draft,
    pub report: &'a mut Report,
    /// The creatures whose stats stand in a sentence or a table, which keeps them.
    in_passing: Vec<(Name, Line, Verdict)>,
}

fn is_namesake(one: &Name, other: &Name) -> bool {
    let bare = |name: &Name| names::fold(&english::singular(&name.text));
    bare(one) == bare(other)
}

impl<'a> Records<'a> {
    pub(super) fn new(draft: &'a mut Draft, report: &'a mut Report) -> Self {
        Self {
            draft,
            report,
            in_passing: Vec::new(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.draft.creatures.len() + self.draft.hazards.len()
    }

    pub(super) fn is_full(&self) -> bool {
        self.count() + self.in_passing.len() >= limits::CREATURES
    }

    /// Whether the author has called a name, or the stats under it, something else. A person may have
    /// a stat block too.
    pub(super) fn is_ruled_out(&self, name: &Name, stats: Span) -> bool {
        let statements = &self.report.statements;
        let is_person = statements.calls_it(FindingKind::Character, name.span);
        statements.is_prose(stats) || (statements.settles(name.span) && !is_person)
    }

    /// Records that some stats made no creature.
    pub(super) fn miss(&mut self, stats: Span, why: &str) {
        self.report
            .evidence
            .nearly(FindingKind::Creature, stats, why);
    }

    /// Keeps a block under a name that no other has, and returns what stands in its place. An item
    /// stays in its place, as a box, since it may also become a card for the players.
    pub(super) fn add(&mut self, name: Name, mut text: Prose, verdict: &Verdict) -> Block {
        let (list, kind, finding) = match verdict.kind {
            BlockKind::Creature => (
                &mut self.draft.creatures,
                Aside::CREATURE,
                FindingKind::Creature,
            ),
            BlockKind::Hazard => (&mut self.draft.hazards, Aside::HAZARD, FindingKind::Hazard),
            BlockKind::Item => {
                return Block::Aside(Aside {
                    kind: Aside::ITEM.to_owned(),
                    title: Line::new(name.text, name.span),
                    body: text,
                });
            }
        };
        match verdict.is_sure {
            true => self.report.stated(finding, name.span, &verdict.why),
            false => self.report.guessed(finding, name.span, &verdict.why),
        };
        let creature = Creature {
            span: name.span,
            name: tree::distinct(name, list.iter().map(|known| &known.name)),
            icon: icon::take(&mut text.0, self.report),
            text,
            ..Creature::default()
        };
        tree::placeholder(kind, &list.push_mut(creature).name)
    }

    pub(super) fn add_in_passing(&mut self, name: Name, stats: Line, verdict: Verdict) {
        let is_repeat = |(known, text, _): &(Name, Line, Verdict)| {
            text.plain() == stats.plain() && is_namesake(known, &name)
        };
        if !self.is_full() && !self.in_passing.iter().any(is_repeat) {
            self.in_passing.push((name, stats, verdict));
        }
    }

    /// Adds the creatures that were met in passing, unless they have a block of their own. They
    /// have no placeholder, and so print at the back as well.
    pub(super) fn finish(mut self) {
        let with_blocks = self.draft.creatures.len();
        for (name, stats, verdict) in std::mem::take(&mut self.in_passing) {
            let mut known = self.draft.creatures[..with_blocks].iter();
            if !known.any(|it| is_namesake(&it.name, &name)) {
                self.add(name, Prose::paragraph(stats), &verdict);
            }
        }
    }
}
