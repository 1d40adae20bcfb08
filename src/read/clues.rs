//! Turns clues and handouts into cards, when `cards_from` asks for it.

use super::headings::{self, Topic};
use super::items;
use crate::diagnostic::Report;
use crate::draft::{CardSource, Draft, Name, Section};
use crate::english::among;
use crate::text::{Block, Line, Prose};

/// Words past which a handout gets a page and not a card.
const CARD_WORDS: usize = 120;

pub(crate) fn lists_clues(heading: &str) -> bool {
    matches!(headings::topic(heading), Some(Topic::Clues | Topic::Handouts))
}

/// A heading such as "Handout 2: The letter", with the name after its colon.
fn single(title: &Name) -> Option<(CardSource, Name)> {
    let (prefix, name) = title.text.split_once(':')?;
    let prefix = prefix.to_lowercase();
    let word = prefix.trim_start_matches("player ").split(' ').next()?;
    let source =
        among(word, "clue").then_some(CardSource::Clues).or(among(word, "handout").then_some(CardSource::Handouts))?;
    Some((source, Name::new(name, title.span)))
}

fn all_blocks(section: Section) -> Vec<Block> {
    let rows = section.rows.into_iter().map(|row| {
        let mut line = Line::new(format!("{}: ", row.term), row.span);
        row.text.lines().into_iter().for_each(|text| line.append(text.clone()));
        Prose::paragraph(line)
    });
    let items: Vec<Prose> = rows.collect();
    let list = (!items.is_empty()).then_some(Block::List { start: None, items });
    section.text.0.into_iter().chain(list).chain(section.after.0).collect()
}

pub(super) fn make_cards(draft: &mut Draft, report: &mut Report) {
    let wanted = std::mem::take(&mut draft.cards_from);
    if wanted.is_empty() {
        return;
    }
    let mut cards: Vec<(CardSource, Name, Vec<Block>)> = Vec::new();
    let mut group: Option<(CardSource, u8)> = None;
    let mut sections = std::mem::take(&mut draft.sections).into_iter().peekable();
    while let Some(mut section) = sections.next() {
        let depth = section.depth();
        group = group.filter(|&(_, above)| depth > above);
        let named = single(&section.title).filter(|(source, _)| wanted.contains(source));
        let holds_items = |section: &Section| !section.locations.is_empty() || !section.characters.is_empty();
        if let Some((source, title)) =
            named.or(group.map(|(source, _)| (source, section.title.clone()))).filter(|_| !holds_items(&section))
        {
            let mut blocks = all_blocks(section);
            while let Some(below) = sections.next_if(|next| next.depth() > depth && !holds_items(next)) {
                blocks.push(Block::Heading(4, Line::new(below.title.text.clone(), below.span)));
                blocks.extend(all_blocks(below));
            }
            cards.push((source, title, blocks));
            continue;
        }
        let source = match headings::topic(&section.title.text) {
            Some(Topic::Clues) => Some(CardSource::Clues),
            Some(Topic::Handouts) => Some(CardSource::Handouts),
            _ => None,
        };
        if let Some(source) = source.filter(|source| wanted.contains(source)) {
            group = Some((source, depth));
            cards.extend(section.rows.drain(..).map(|row| (source, row.term, row.text.0)));
            for list in section.text.0.extract_if(.., |block| matches!(block, Block::List { .. })) {
                let Block::List { items, .. } = list else { continue };
                for Prose(mut blocks) in items {
                    let noun = if source == CardSource::Clues { "Clue" } else { "Handout" };
                    let mut title = Name::new(&format!("{noun} {}", cards.len() + 1), Prose(blocks.clone()).span());
                    if let Some(Block::Paragraph(line)) = blocks.first_mut()
                        && let Some((term, text)) = line.lead_in().filter(|(term, _)| term.is_all(|style| style.bold))
                    {
                        (title, *line) = (Name::of(&term), text);
                    }
                    cards.push((source, title, blocks));
                }
            }
        }
        let is_emptied = group.is_some_and(|(_, own)| own == depth)
            && [&section.text, &section.after].iter().all(|prose| prose.is_empty())
            && !holds_items(&section);
        if !is_emptied {
            draft.sections.push(section);
        }
    }
    for (source, title, blocks) in cards {
        let mut card = items::card(title, blocks, report);
        card.full_page |= source == CardSource::Handouts && card.text.plain().split_whitespace().count() > CARD_WORDS;
        draft.cards.push(card);
    }
}
