//! Holds back the cards of the sheets that are not dealt, once it is known which of them rules
//! reveal.

use std::collections::{HashMap, HashSet};

use super::cards::{as_prose, revealed};
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::source::Span;
use crate::base::{english, names};
use crate::format::{Card, Draft, Section};
use crate::read::rules::card_titles;
use crate::text::secrets::{Doubt, report_doubts};
use crate::text::{Aside, Line, Prose};

/// What a source's sheets hold that is not for the players as things stand.
#[derive(Default)]
pub(in crate::read) struct Undealt {
    pub tables: Vec<HeldTable>,
    /// The titles of the rows that may be on paper from a time when they were dealt.
    pub titles: Vec<String>,
}

pub(in crate::read) struct HeldTable {
    pub objections: Vec<Objection>,
    pub cards: Vec<HeldCard>,
}

pub(in crate::read) struct HeldCard {
    /// The card with every column on its face. The draft has one with those that are understood.
    pub whole: Card,
    pub doubts: Vec<(Span, Doubt)>,
}

/// One reason why a table is not dealt.
pub(in crate::read) struct Objection {
    pub span: Span,
    pub cause: String,
    pub help: String,
    pub severity: Severity,
    /// The line for the settings file that would deal it all the same.
    pub cure: Option<Cure>,
    /// It is about columns, which even a card that a rule reveals does not show.
    pub leaves_text_off: bool,
}

impl Objection {
    pub(in crate::read) fn report(&self, result: &str, report: &mut Report) {
        let message = format!("{}, so {result}", self.cause);
        let problem = report.add(Code::WithheldText, self.span, message, &self.help);
        if let Some(cure) = &self.cure {
            problem.cure("to let the players see it,", cure.clone());
        }
        problem.severity(self.severity);
    }
}

/// The titles, folded, of the cards that players start with or that rules reveal.
fn handed_over(draft: &Draft) -> HashSet<String> {
    let titles = draft.titles();
    let lines = draft.briefing.starting_information.lines().into_iter();
    let starting = lines
        .filter_map(|line| card_titles(line, &titles))
        .flatten();
    let mut all = revealed(draft);
    all.extend(starting.map(|title| names::fold(&title.text)));
    let stated = draft.cards.iter().filter(|card| card.is_stated);
    all.extend(stated.map(|card| names::fold(&card.title.text)));
    all
}

/// Moves each held card to the GM's suggested cards, and puts its text in a box in the booklet.
pub(in crate::read) fn hold_back(draft: &mut Draft, undealt: Undealt, report: &mut Report) {
    draft.undealt = undealt.titles;
    if undealt.tables.is_empty() {
        return;
    }
    let handed_over = handed_over(draft);
    let is_handed_over =
        |held: &HeldCard| handed_over.contains(&names::fold(&held.whole.title.text));
    let (mut boxes, mut held_titles) = (Prose::default(), HashMap::<_, Vec<String>>::new());
    for table in undealt.tables {
        let (dealt, held): (Vec<_>, Vec<_>) = table.cards.into_iter().partition(is_handed_over);
        dealt
            .iter()
            .for_each(|card| report_doubts(&card.doubts, report));
        for objection in &table.objections {
            if !held.is_empty() {
                let cards = english::counted(held.len(), "card");
                let result = format!("gm/suggested-cards.pdf has {cards} that players do not get");
                objection.report(&result, report);
            } else if objection.leaves_text_off && !dealt.is_empty() {
                objection.report("its text is left off the cards that rules reveal", report);
            }
        }
        for HeldCard { whole, .. } in held {
            let title = &whole.title;
            held_titles
                .entry(title.span)
                .or_default()
                .push(title.text.clone());
            let line = Line::new(&title.text, title.span);
            boxes.0.push(Aside::secret(line, as_prose(whole.clone())));
            if !report.statements.is_prose(title.span) {
                draft.suggested.push(whole);
            }
        }
    }
    draft.cards.retain(|card| {
        let titles = held_titles.get(&card.title.span);
        !titles.is_some_and(|titles| titles.contains(&card.title.text))
    });
    if !boxes.is_empty() {
        draft.sections.push(Section {
            span: boxes.span(),
            text: boxes,
            ..Section::default()
        });
    }
}
