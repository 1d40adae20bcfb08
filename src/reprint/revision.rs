//! Revision marks. People have these on paper, so a card whose face is the same must keep its mark
//! in every release.

use crate::base::digest;
use crate::base::source::Span;
use crate::format::{Card, ForPlayers, Purpose, Record};
use crate::model::OtherCard;
use crate::output::OtherCopies;
use crate::text::Line;
use crate::text::markup::{self, Dialect};

/// The letters of revision marks, without those that are easily misread.
const MARK_LETTERS: &[u8] = b"ACDEFHJKLMNPRTUVWXY34679";

/// The keys that [`revision`] treats by name, or that are no part of the face. Any other key that
/// players see counts only when it is given, so that a new key changes no existing mark.
const HANDLED: [&str; 6] = ["title", "text", "task", "art", "full_page", "copies"];

/// What identifies the face of one of today's cards, before it has a number.
pub(crate) struct Revision {
    pub title: String,
    pub mark: String,
    pub copies: usize,
    /// A digest of everything on the face but its title and number.
    pub content: String,
}

/// The cards of a kit as they are today.
#[derive(Default)]
pub(crate) struct Deck {
    pub cards: Vec<Revision>,
    /// The titles of cards that exist and are not dealt, which may be on paper all the same.
    pub undealt: Vec<String>,
    pub others: Vec<OtherRevision>,
}

/// A role, a pregen or one of the GM's own cards, as it is today.
#[derive(Clone)]
pub(crate) struct OtherRevision {
    /// The index of the adventure that it belongs to.
    pub adventure: usize,
    /// Its title in the record.
    pub title: String,
    pub card: OtherCopies,
}

/// A card with its mark. That rests on the author's words and signs alone, since a later release
/// may set a stat block out in another way.
pub(crate) fn marked(
    card: &OtherCard,
    picture_digest: &mut impl FnMut(&str, Span) -> String,
) -> OtherCopies {
    let runs = card.text.lines().into_iter().flat_map(Line::runs);
    let written = runs.filter(|run| !run.style.computed).map(|run| &run.text);
    let names = [card.title].into_iter().chain(card.names.iter().copied());
    let texts = names.map(|name| &name.text).chain(written);
    let is_kept = |c: &char| !c.is_whitespace() && !",;:|·•".contains(*c);
    let mut content: String = texts
        .flat_map(|text| text.chars())
        .filter(is_kept)
        .collect();
    content.extend(card.art.map(|file| picture_digest(&file.text, file.span)));
    content.extend(
        card.text
            .pictures()
            .map(|it| picture_digest(&it.path, it.span)),
    );
    OtherCopies {
        sort: card.sort,
        index: card.index,
        title: card.title.clone(),
        mark: mark(&digest_of(&content)),
        copies: card.copies,
    }
}

/// The revision of a card. `picture_digest` is given the path and span of each picture on it.
pub(crate) fn revision(
    card: &Card,
    picture_digest: &mut impl FnMut(&str, Span) -> String,
) -> Revision {
    let seen = card.seen();
    let [text, task] = [&seen.text, &seen.task].map(|prose| markup::write(prose, Dialect::FROZEN));
    let mut content = format!("{text}\n{task}\n{}", seen.full_page);
    content.extend(
        seen.art
            .as_ref()
            .map(|art| picture_digest(&art.file.text, art.file.span)),
    );
    content.extend(
        seen.text
            .pictures()
            .chain(seen.task.pictures())
            .chain(seen.back.pictures())
            .map(|picture| picture_digest(&picture.path, picture.span)),
    );
    let others = card.entries(Dialect::FROZEN, |key| {
        key.purpose == Purpose::Players && !HANDLED.contains(&key.name)
    });
    content.extend(
        others
            .into_iter()
            .map(|(key, value)| format!("\n{}: {}", key.name, value.json())),
    );
    let content = digest_of(&content);
    Revision {
        mark: mark(&digest_of(&format!("{}\n{content}", seen.title))),
        copies: seen.copies(),
        title: seen.title.text,
        content,
    }
}

/// A digest that ignores the difference between straight and curly quotes, which print alike.
fn digest_of(text: &str) -> String {
    digest::hex(
        text.replace(['‘', '’'], "'")
            .replace(['“', '”'], "\"")
            .as_bytes(),
    )
}

fn mark(digest: &str) -> String {
    let letter = |at: usize| {
        usize::from_str_radix(&digest[at..at + 4], 16).unwrap_or(0) % MARK_LETTERS.len()
    };
    [0, 4, 8]
        .map(|at| char::from(MARK_LETTERS[letter(at)]))
        .iter()
        .collect()
}
