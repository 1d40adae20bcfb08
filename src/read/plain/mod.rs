//! Reads text that was copied from a page, whose headings, lists and tables have lost their markup.

mod bullets;
mod fused;
mod paragraphs;

use bullets::{Marker, add_item, list_marker};

use super::outline::fields::{self, Label};
use super::outline::headings::{self, Item};
use super::outline::{cards, connections, items, session, state_sheet};
use super::recover;
use crate::base::diagnostic::Report;
use crate::base::source::{FileId, Sources, Span};
use crate::base::writing;
use crate::text::{Block, Line, list};
use crate::vocabulary::phrase;

/// Whether a paragraph is shaped as a heading is: short, and no sentence.
fn is_title_shaped(line: &Line) -> bool {
    let text = line.plain();
    let labels = [
        items::LOCATION,
        items::CHOICE,
        items::CHARACTER,
        &cards::card_labels(),
        items::EVENT,
        items::ENDING,
        session::SESSION,
    ]
    .concat();
    text.chars().count() <= 80
        && text.split(' ').count() <= 12
        && text.contains(char::is_alphabetic)
        && !text.starts_with(char::is_lowercase)
        && !text
            .trim_end_matches(['"', '”', '’', ')'])
            .ends_with(['.', ',', ';', ':', '。'])
        && !phrase!("house-style.short-rule").is_match(&text)
        && list_marker(&text).is_none()
        && fields::leading(line, &labels).is_none()
        && !(connections::is_list(&text, true)
            || state_sheet::holds_entries(&text)
            || session::is_plan(&text)
            || session::is_agenda(&text))
}

/// Whether a numbered line is a title with text under it, and no item of a list.
fn heads_prose(line: &Line, next: Option<&Line>) -> bool {
    let title = list_marker(&line.plain()).map(|marker| line.after(marker.length).tidy());
    let is_prose = |next: &Line| {
        let text = next.plain();
        list_marker(&text).is_none()
            && writing::is_capitalised(&text)
            && text.len() > line.plain().len()
    };
    let is_short = |title: &Line| title.words().split(' ').count() <= 5 && is_title_shaped(title);
    title.as_ref().is_some_and(is_short) && next.is_some_and(is_prose)
}

/// The item that a paragraph such as "Choice: Lash a raft" heads, unless it is too long for a
/// heading or has the item's rules in it.
fn item_headed_by(line: &Line) -> Option<Item> {
    let (item, _) = headings::prefixed(line)?;
    let text = line.plain();
    let is_short = text.chars().count() <= 140 && writing::sentences(&text).count() <= 2;
    let rules = fields::in_line(line, &[Label::Ask, Label::Requires, Label::Trigger]);
    (is_short && rules.is_empty()).then_some(item)
}

/// Reads a file from `first_line` on, into the blocks that its Markdown would have had.
pub(super) fn read(
    id: FileId,
    first_line: usize,
    sources: &Sources,
    report: &mut Report,
) -> Vec<Block> {
    let source = sources.file(id);
    let lines = (first_line..).map(|number| source.line(number));
    for bytes in lines.take_while(|bytes| bytes.start < source.text.len()) {
        let span = Span::new(id, bytes.clone());
        report.ledger.read(span, &source.text[bytes]);
    }
    let paragraphs = paragraphs::read(source, id, first_line);
    let labels: Vec<_> = paragraphs.iter().map(bullets::label_of).collect();
    let are_items = bullets::are_in_step(&labels);
    let rows = fused::rows(&paragraphs, report);
    let shaped: Vec<bool> = (paragraphs.iter().zip(&rows).zip(&are_items))
        .map(|((line, row), is_item)| row.is_none() && !is_item && is_title_shaped(line))
        .collect();
    let is_shaped = |index: usize| shaped.get(index).copied().unwrap_or(false);
    let mut blocks = Vec::new();
    for (index, (line, row)) in paragraphs.iter().zip(rows).enumerate() {
        let text = line.plain();
        let next = paragraphs.get(index + 1);
        let heads_item = next
            .is_some_and(|next| fields::leading(next, &[Label::ReadAloud, Label::Goal]).is_some());
        let item = item_headed_by(line);
        let is_topic = headings::topic(&text).is_some() && !writing::ends_sentence(&text);
        // Many short lines together are a list that lost its bullets.
        let in_a_list = (index.saturating_sub(3)..=index)
            .any(|first| first > 0 && (first..first + 4).all(is_shaped));
        // A question before a choice's labels is what the GM asks.
        let is_question = text.ends_with(['?', '!'])
            && next.is_none_or(|next| fields::leading(next, items::CHOICE).is_some());
        let numbered_place = (heads_item || heads_prose(line, next))
            && list_marker(&text).is_some_and(|marker| marker.number.is_some());
        let is_heading = item.is_some()
            || is_topic
            || numbered_place
            || (shaped[index] && next.is_some() && !is_question && (heads_item || !in_a_list));
        match (row, list_marker(&text)) {
            (Some(row), _) => add_item(&mut blocks, None, row),
            _ if is_heading || (index == 0 && shaped[0]) => {
                let level = match item {
                    Some(Item::Choice) => 3,
                    None if index == 0 && !heads_item && !is_topic => 1,
                    _ => 2,
                };
                blocks.push(Block::Heading(level, line.clone().tidy()));
            }
            (None, Some(Marker { length, number })) => {
                let label = number.and(labels[index].clone());
                add_item(&mut blocks, label, line.after(length).tidy())
            }
            (None, None) => match labels[index].clone().filter(|_| are_items[index]) {
                Some(label) => {
                    let text = line.after(label.text.len()).tidy();
                    add_item(&mut blocks, Some(label), text)
                }
                None => blocks.push(Block::Paragraph(line.clone().tidy())),
            },
        }
    }
    bullets::count_repeated(&mut blocks);
    list::account_for_counts(&blocks, &mut report.ledger);
    recover::headings(blocks, report)
}
