//! Turns clues and handouts into cards, when `cards_from` asks for it.

use super::cards;
use super::headings::{self, Topic};
use crate::base::diagnostic::Report;
use crate::base::pattern;
use crate::base::statements::Statements;
use crate::format::{Card, CardSource, Draft, Name, Section};
use crate::text::secrets::GmLabels;
use crate::text::{Block, Line, Prose};
use crate::vocabulary;

/// A handout with more words than this gets a page instead of a card.
const CARD_WORDS: usize = 120;

/// A clue or a handout, before it is read as a card.
struct Candidate {
    source: CardSource,
    title: Name,
    blocks: Vec<Block>,
}

/// Reads a heading such as "Handout 2: The letter", and returns the name after its colon.
fn heading_of_one(title: &Name) -> Option<(CardSource, Name)> {
    let prefix = pattern!(concat!(
        r"^(?i-u:(?:{prefix.for-players} )?(?:(?<clue>{prefix.clue})|{prefix.handout}))",
        r"(?: [^:]*)?:",
    ));
    let found = prefix.captures(&title.text)?;
    let source = match found.name("clue") {
        Some(_) => CardSource::Clues,
        None => CardSource::Handouts,
    };
    Some((source, Name::new(&title.text[found[0].len()..], title.span)))
}

/// All of a section's text, with its rows as a list again.
fn all_blocks(section: Section) -> Vec<Block> {
    let rows = section
        .rows
        .into_iter()
        .map(|row| row.text.led_by(&row.term.text, row.term.span));
    let items: Vec<Prose> = rows.collect();
    let list = (!items.is_empty()).then(|| crate::text::list::bullets(items));
    [section.text.0, Vec::from_iter(list), section.after.0].concat()
}

fn holds_items(section: &Section) -> bool {
    !section.locations.is_empty() || !section.characters.is_empty()
}

/// What a heading such as "Clues" gathers.
fn gathered(section: &Section) -> Option<CardSource> {
    match headings::topic(&section.title.text)? {
        Topic::Clues => Some(CardSource::Clues),
        Topic::Handouts => Some(CardSource::Handouts),
        _ => None,
    }
}

/// Takes a section's rows and list items. An item with no bold title is named by its number.
fn take_listed(section: &mut Section, source: CardSource, found: &mut Vec<Candidate>) {
    found.extend(section.rows.drain(..).map(|row| Candidate {
        source,
        title: row.term,
        blocks: row.text.0,
    }));
    let noun = vocabulary::label(match source {
        CardSource::Clues => "clue",
        _ => "handout",
    });
    for list in section
        .text
        .0
        .extract_if(.., |block| matches!(block, Block::List { .. }))
    {
        let Block::List { items, .. } = list else {
            continue;
        };
        for mut item in items.into_iter().map(|item| item.body) {
            let mut title = Name::computed(&format!("{noun} {}", found.len() + 1), item.span());
            if let Some(Block::Paragraph(line)) = item.0.first_mut()
                && let Some((term, text)) = line
                    .lead_in()
                    .filter(|(term, _)| term.is_all(|style| style.bold))
            {
                (title, *line) = (Name::of(&term), text);
            }
            found.push(Candidate {
                source,
                title,
                blocks: item.0,
            });
        }
    }
}

/// Takes what is `wanted` out of the sections.
fn take_wanted(
    kept: &mut Vec<Section>,
    wanted: &[CardSource],
    statements: &Statements,
) -> Vec<Candidate> {
    let mut found = Vec::new();
    // The heading that gathers the sections being read, with its depth.
    let mut group: Option<(CardSource, u8)> = None;
    let mut sections = std::mem::take(kept).into_iter().peekable();
    while let Some(mut section) = sections.next() {
        let depth = section.depth();
        group = group.filter(|&(_, above)| depth > above);
        if statements.settles(section.title.span) {
            kept.push(section);
            continue;
        }
        let named = heading_of_one(&section.title).filter(|(source, _)| wanted.contains(source));
        let titled = named.or(group.map(|(source, _)| (source, section.title.clone())));
        if let Some((source, title)) = titled.filter(|_| !holds_items(&section)) {
            let mut blocks = all_blocks(section);
            while let Some(below) =
                sections.next_if(|next| next.depth() > depth && !holds_items(next))
            {
                blocks.push(Block::Heading(
                    4,
                    Line::new(below.title.text.clone(), below.span),
                ));
                blocks.extend(all_blocks(below));
            }
            found.push(Candidate {
                source,
                title,
                blocks,
            });
            continue;
        }
        if let Some(source) = gathered(&section).filter(|source| wanted.contains(source)) {
            group = Some((source, depth));
            take_listed(&mut section, source, &mut found);
            if section.text.is_empty() && section.after.is_empty() && !holds_items(&section) {
                continue;
            }
        }
        kept.push(section);
    }
    found
}

/// Replaces the clues or handouts in a draft's sections with cards.
pub(crate) fn make_cards(
    draft: &mut Draft,
    wanted: &[CardSource],
    gm_labels: &GmLabels,
    report: &mut Report,
) {
    let mut titles: Vec<Name> = draft
        .sections
        .iter()
        .map(|section| section.title.clone())
        .collect();
    let first = draft.cards.len();
    for Candidate {
        source,
        title,
        blocks,
    } in take_wanted(&mut draft.sections, wanted, &report.statements)
    {
        let mut card = Card {
            is_implied: true,
            ..cards::card(title, blocks, gm_labels, report)
        };
        card.full_page |= source == CardSource::Handouts
            && card.text.plain().split_whitespace().count() > CARD_WORDS;
        // An item of a list has left its section, so as prose it needs a new one.
        if report.statements.is_prose(card.text.span()) {
            let text = card.text.led_by(&card.title.text, card.title.span);
            draft.sections.push(Section {
                text,
                ..Section::default()
            });
        } else {
            draft.cards.push(card);
        }
    }
    // A link to a heading that is gone now leads to the first card at or after that heading.
    titles.retain(|title| {
        first < draft.cards.len()
            && draft
                .sections
                .iter()
                .all(|section| section.title.span != title.span)
    });
    for title in titles {
        report.ledger.used(title.span, &title.text);
        let follows = |card: &&mut Card| {
            card.span.file == title.span.file && card.span.end > title.span.start
        };
        if let Some(card) = draft.cards[first..].iter_mut().find(follows) {
            card.headings.push(title.text);
        }
    }
}
