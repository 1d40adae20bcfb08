//! The sort of paper that a handout is, from its title or from how it begins.

use crate::base::writing;
use crate::format::CardStyle;
use crate::text::{Block, Line, Prose};
use crate::vocabulary::word_set;

pub(super) fn of(title: &str, text: &Prose) -> Option<CardStyle> {
    by_title(title).or_else(|| by_text(text))
}

fn by_title(title: &str) -> Option<CardStyle> {
    // The more telling words come first.
    let styles = [
        (CardStyle::Telegram, word_set!("handout.telegram")),
        (CardStyle::Newspaper, word_set!("handout.newspaper")),
        (CardStyle::Ticket, word_set!("handout.ticket")),
        (CardStyle::Ledger, word_set!("handout.ledger")),
        (CardStyle::Map, word_set!("handout.map")),
        (CardStyle::Typed, word_set!("handout.typed")),
        (CardStyle::Letter, word_set!("handout.letter")),
    ];
    let mut named = styles
        .into_iter()
        .filter(|(_, words)| writing::words(title).any(|word| words.contains(word)));
    named.next().map(|(style, _)| style)
}

fn by_text(text: &Prose) -> Option<CardStyle> {
    let is_stop = |word: &&str| {
        word_set!("handout.telegram-stop")
            .iter()
            .any(|stop| stop == *word)
    };
    let is_headline =
        |line: &Line| line.is_all(|style| style.bold) && !line.plain().contains(char::is_lowercase);
    let is_greeting = |line: &Line| {
        let words = line.plain();
        let first = words.split_once(' ').map_or("", |(first, _)| first);
        words.ends_with(',') || word_set!("handout.greeting").contains(first)
    };
    match text.0.first()? {
        _ if writing::words(&text.plain()).filter(is_stop).count() > 1 => Some(CardStyle::Telegram),
        Block::Table(_) => Some(CardStyle::Ledger),
        Block::Code(_) => Some(CardStyle::Typed),
        Block::Heading(..) => Some(CardStyle::Newspaper),
        Block::Paragraph(line) if is_headline(line) => Some(CardStyle::Newspaper),
        Block::Paragraph(line) if is_greeting(line) => Some(CardStyle::Letter),
        _ => None,
    }
}

/// Whether a word names a sort of paper, such as a letter or a ticket.
pub(super) fn is_paper(word: &str) -> bool {
    crate::base::pattern!(concat!(
        r"(?i)^(?:{handout.telegram}|{handout.newspaper}|{handout.ticket}|{handout.ledger}",
        r"|{handout.map}|{handout.typed}|{handout.letter})$",
    ))
    .is_match(word)
}
