//! Clues, treasure, spells and described handouts that the author did not mark for players. They
//! stay where they are, and a copy of each goes on a card that the GM reads before cutting.

mod finds;
mod spells;
mod titles;

use std::collections::HashMap;

use super::handouts;
use super::tree::{self, Context};
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::finding::FindingKind;
use crate::base::{limits, names};
use crate::format::{Audience, Card, Draft, Name, Section};
use crate::read::outline::cards;
use crate::read::secrets;
use crate::text::secrets::{GmLabels, PlayerProse};
use crate::text::{Aside, Block, Prose};
use finds::{Find, Finder, Sort, gathers};

/// A handout that is not set apart may be only a description of one.
fn described(section: &Section, is_wanted: bool, context: &mut Context) -> Option<Find> {
    let is_placed = |block: &Block| matches!(block, Block::Aside(aside) if aside.kind == Aside::HANDOUT && aside.body.is_empty());
    let is_settled = context.report.statements.settles(section.title.span);
    if is_settled || section.text.is_empty() || section.text.0.iter().any(is_placed) {
        return None;
    }
    if !is_wanted && context.sections.covering(section.title.span).is_none() {
        let message = format!(
            "“{}” is not handed to the players, and is among the GM's suggested cards",
            section.title
        );
        let help =
            "to hand it over, set the players' part apart as a quote, with `> ` before each line";
        let (report, span) = (&mut *context.report, section.title.span);
        let why = "none of its text is set apart, so that may only describe it";
        report.evidence.nearly(FindingKind::Handout, span, why);
        report
            .add(Code::WithheldText, span, message, help)
            .in_word(handouts::SET_APART_IN_WORD)
            .or_add(Cure::treat_as(span, FindingKind::Handout));
    }
    let label = handouts::label_in(&section.title.text).map_or("Handout", |label| label.text);
    let text = match section.text.0.as_slice() {
        [Block::Paragraph(first), rest @ ..]
            if handouts::says_to_hand_over(first, context.labels) =>
        {
            rest
        }
        all => all,
    };
    Some(Find {
        sort: Sort::Handout,
        title: Some(Name::new(label, section.title.span)),
        text: Prose(text.to_vec()),
    })
}

/// All the things to find in a draft, those in its locations first.
fn finds(draft: &Draft, are_wanted: bool, context: &mut Context) -> Vec<Find> {
    let mut finder = Finder {
        labels: context.labels,
        found: Vec::new(),
    };
    for place in &draft.locations {
        finder.labelled(&place.intro);
        finder.labelled(&place.gm);
    }
    // Rules may tell of clues and treasure in general, but a spell is a spell there too.
    let is_only_rules = draft.is_rules_text() || draft.audience() != Audience::Gm;
    let mut above: Vec<&Section> = Vec::new();
    for section in &draft.sections {
        above.retain(|parent| parent.depth() < section.depth());
        let title = &section.title.text;
        let parent = above.last().map_or("", |parent| &parent.title.text);
        if !title.is_empty() && spells::is_spell(&whole_text(section)) {
            finder.add_named(Sort::Spell, section.title.clone(), whole_text(section));
        } else if is_only_rules {
            continue;
        } else if let Some(sort) = gathers(title) {
            finder.gathered(sort, section);
        } else if handouts::label_in(title).is_some_and(|label| label.is_first)
            || (handouts::is_group(parent) && !title.is_empty())
        {
            finder.found.extend(described(section, are_wanted, context));
        } else if let Some(sort) = gathers(parent).filter(|_| !title.is_empty()) {
            finder.add_named(sort, section.title.clone(), whole_text(section));
        } else {
            finder.labelled(&section.text);
            for row in &section.rows {
                finder.labelled(&row.text.clone().led_by(&row.term.text, row.term.span));
            }
            finder.labelled(&section.after);
        }
        above.push(section);
    }
    finder.found
}

/// A section's prose with its rows, which hold a magic item's properties.
fn whole_text(section: &Section) -> Prose {
    let rows = section
        .rows
        .iter()
        .flat_map(|row| row.text.clone().led_by(&row.term.text, row.term.span).0);
    let mut text = section.text.clone();
    text.0.extend(rows);
    text.append(section.after.clone());
    text
}

/// A find's card with no title, and the titles that it could have. `None` if players would read
/// nothing on it that is worth a card.
fn card_of(find: Find, labels: &GmLabels) -> Option<(Card, Vec<Name>)> {
    let span = find
        .title
        .as_ref()
        .map_or(find.text.span(), |title| title.span);
    let card = cards::card(
        Name::new("", span),
        find.text.0,
        labels,
        &mut Report::default(),
    );
    let shown = PlayerProse::of(&secrets::preview(card.clone(), labels)?.text);
    let text = shown.plain();
    let titles = match find.title {
        Some(title) => {
            let is_price = text.contains(char::is_numeric) && titles::is_a_find(&title.text);
            let has_face = card.art.is_some()
                || shown.pictures().next().is_some()
                || matches!(find.sort, Sort::Handout | Sort::Spell);
            (has_face || is_price || titles::is_a_find(&text)).then(|| vec![title])?
        }
        None => titles::from_text(&shown, find.sort == Sort::Treasure),
    };
    Some((card, titles))
}

/// Each card is a whole copy, with the GM's part still in it. With `are_wanted`, the author has
/// asked for them, and needs no hint to do so.
pub(in crate::read) fn find(draft: &Draft, are_wanted: bool, context: &mut Context) -> Vec<Card> {
    let (labels, declared) = (context.labels, draft.titles());
    let found = finds(draft, are_wanted, context)
        .into_iter()
        .take(limits::SUGGESTED_CARDS);
    let mut suggested: Vec<Card> = Vec::new();
    let mut by_title: HashMap<String, usize> = HashMap::new();
    for (card, titles) in found.filter_map(|find| card_of(find, labels)) {
        let Some(best) = titles.first() else { continue };
        let is_notes = labels
            .judge_name(&best.text)
            .is_some_and(|reason| !reason.is_guess());
        if is_notes
            || declared
                .find(&best.text)
                .is_some_and(|index| index < draft.cards.len())
        {
            continue;
        }
        // Two rooms may each have the same potion. One that only the GM's part has stays apart.
        let is_covered = |card: &Card| context.sections.covering_start(&card.text).is_some();
        let namesake = by_title
            .get(&names::fold(&best.text))
            .map(|&index| &mut suggested[index]);
        if let Some(twin) = namesake.filter(|twin| {
            twin.text.plain() == card.text.plain() && is_covered(twin) == is_covered(&card)
        }) {
            twin.copies = Some(twin.copies.unwrap_or(1) + 1);
            continue;
        }
        let unused = titles
            .iter()
            .find(|title| !by_title.contains_key(&names::fold(&title.text)));
        let title = unused.cloned().unwrap_or_else(|| {
            tree::distinct(best.clone(), suggested.iter().map(|card| &card.title))
        });
        by_title.insert(names::fold(&title.text), suggested.len());
        suggested.push(Card {
            title,
            is_found: true,
            ..card
        });
    }
    suggested
}
