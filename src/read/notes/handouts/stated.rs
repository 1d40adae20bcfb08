//! The handouts and cards that the author has named outright. Only their own text can still hold
//! something back.

use std::collections::HashSet;

use super::shape::is_set_apart;
use super::style;
use super::title::{is_group, label_in};
use crate::base::source::Span;
use crate::format::{Card, Name};
use crate::read::evidence::record_withheld;
use crate::read::notes::tree::{self, Context};
use crate::text::secrets::{self, TextKind, report_doubts};
use crate::text::{Aside, Block, Line, Prose};

/// The title of the handout whose text would come next after `earlier`.
pub(in crate::read) fn heading_of<'a>(
    earlier: &'a [Block],
    above: &[(u8, &Line)],
) -> Option<&'a Line> {
    let is_gathered = above.get(1).is_some_and(|(_, it)| is_group(&it.words()));
    let is_labelled = |line: &Line| label_in(&line.words()).is_some_and(|label| label.is_first);
    for block in earlier.iter().rev() {
        match block {
            Block::Heading(_, line) => return (is_gathered || is_labelled(line)).then_some(line),
            Block::Paragraph(line) if line.is_all(|it| it.bold) && is_labelled(line) => {
                return Some(line);
            }
            other if is_set_apart(other) => return None,
            _ => {}
        }
    }
    None
}

/// Makes a card of some blocks, and returns what stands in their place. A handout with no label of
/// its author's has no title until [`number`] gives it one.
pub(in crate::read) fn card(
    title: Option<&Line>,
    span: Span,
    blocks: Vec<Block>,
    is_handout: bool,
    cards: &mut Vec<Card>,
    context: &mut Context,
) -> Vec<Block> {
    let words = title.map(Line::words).unwrap_or_default();
    let label = label_in(&words).filter(|label| label.number.is_some() && label.is_first);
    let label = Name::new(label.map_or("", |label| label.text), span);
    let parted = secrets::part(Prose(blocks), context.labels, TextKind::Handout);
    report_doubts(&parted.doubts, context.report);
    record_withheld(&parted.withheld, context.report);
    let title = match is_handout {
        true => label.clone(),
        false => Name::new(&words, span),
    };
    let placeholder = Block::Aside(Aside {
        kind: Aside::HANDOUT.to_owned(),
        title: Line::new("?", span),
        body: Prose::default(),
    });
    cards.push(Card {
        span,
        title,
        label,
        style: style::of(&words, &parted.before).filter(|_| is_handout),
        text: parted.before,
        full_page: is_handout,
        is_stated: true,
        ..Card::default()
    });
    [vec![placeholder], parted.withheld.0].concat()
}

/// The first label that no other handout has.
pub(super) fn unused_label(span: Span, is_taken: impl Fn(&str) -> bool) -> Name {
    let mut labels =
        (1..).map(|number| format!("{} {number}", crate::vocabulary::label("handout")));
    let unused = labels.find(|label| !is_taken(label));
    Name::computed(&unused.unwrap_or_default(), span)
}

/// A handout that is a copy of some text.
pub(in crate::read) fn copy(span: Span, text: Prose, others: &[Card]) -> Card {
    let is_taken = |label: &str| others.iter().any(|card| card.title.text == label);
    let label = unused_label(span, is_taken);
    Card {
        span,
        title: label.clone(),
        label,
        style: style::of("", &text),
        text,
        full_page: true,
        ..Card::default()
    }
}

/// Gives the cards from index `first` on, which [`card`] made of `blocks`, titles that no other
/// card has, and their placeholders the same.
pub(in crate::read) fn number(blocks: &mut Vec<Block>, cards: &mut [Card], first: usize) {
    if first == cards.len() {
        return;
    }
    let mut text = Prose(std::mem::take(blocks));
    let lines = text.lines().into_iter().map(Line::words);
    let labels = lines.filter_map(|words| Some(label_in(&words)?.text.to_owned()));
    let authors: HashSet<String> = labels.collect();
    for at in first..cards.len() {
        let (earlier, later) = cards.split_at_mut(at);
        let card = &mut later[0];
        if card.title.is_empty() {
            let is_taken = |label: &str| {
                authors.contains(label) || earlier.iter().any(|card| card.title.text == label)
            };
            card.label = unused_label(card.span, is_taken);
            card.title = card.label.clone();
        }
        card.title = tree::distinct(card.title.clone(), earlier.iter().map(|it| &it.title));
        name_placeholder(&mut text, &card.title);
    }
    *blocks = text.0;
}

fn name_placeholder(text: &mut Prose, title: &Name) {
    for block in &mut text.0 {
        let is_its = matches!(block, Block::Aside(aside)
            if aside.kind == Aside::HANDOUT && aside.title.span() == title.span);
        match is_its {
            true => *block = tree::placeholder(Aside::HANDOUT, title),
            false => block
                .bodies_mut()
                .for_each(|body| name_placeholder(body, title)),
        }
    }
}
