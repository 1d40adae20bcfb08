//! Keeps a place or a person one item, however many of a book's notes have a heading for it.
//!
//! One heading stays: the title of its own note, or else the first. Each of the others becomes a
//! link to it, and its text stays in the note that it was written in.

use std::collections::{HashMap, HashSet};

use super::outline::headings::{self, Item, Topic};
use super::outline::places;
use crate::base::statements::{StatedKind, Statements};
use crate::base::{names, writing};
use crate::text::{Block, Line};
use crate::vocabulary::word_set;

/// A heading that would make an item.
struct Claim {
    at: usize,
    name: Line,
}

/// What an open heading makes of those under it.
#[derive(Clone, Copy, PartialEq)]
enum Parent {
    Group(Item),
    /// Its subheadings are its own text, or rooms whose names other notes may use for other rooms.
    Closed,
    Plain,
}

/// The headings that would make items, by the sort of item and its name.
fn claims(blocks: &[Block]) -> HashMap<(bool, String), Vec<Claim>> {
    let mut claims: HashMap<_, Vec<Claim>> = HashMap::new();
    let mut open: Vec<(u8, Parent)> = Vec::new();
    for (at, block) in blocks.iter().enumerate() {
        let Some((level, heading)) = block.as_heading() else {
            continue;
        };
        open.retain(|(outer, _)| *outer < level);
        let (words, parent) = (heading.words(), open.last().map(|(_, parent)| *parent));
        let group = match headings::topic(&words) {
            Some(Topic::Group(item @ (Item::Location | Item::Character))) => Some(item),
            _ => None,
        };
        let claim = match (headings::prefixed(heading), parent) {
            (Some((item @ (Item::Location | Item::Character), name)), _) => Some((item, name)),
            (None, Some(Parent::Group(item))) if group.is_none() => Some((item, heading.clone())),
            _ => None,
        };
        let has_own_rooms =
            writing::words(&words).any(|it| word_set!("book.own-places").contains(it));
        let role = match group {
            _ if claim.is_some() || parent == Some(Parent::Closed) => Parent::Closed,
            Some(Item::Location) if has_own_rooms => Parent::Closed,
            Some(item) => Parent::Group(item),
            None => Parent::Plain,
        };
        open.push((level, role));
        if let Some((item, name)) = claim.filter(|_| !places::has_key(heading)) {
            let key = names::slug(writing::without_article(&name.words()));
            let same = claims.entry((item == Item::Location, key)).or_default();
            same.push(Claim { at, name });
        }
    }
    claims
}

/// `titles` holds the positions of the headings that are the titles of notes.
pub(super) fn join(blocks: &mut [Block], titles: &HashSet<usize>, statements: &mut Statements) {
    for same in claims(blocks).into_values() {
        let own_note = same.iter().find(|claim| titles.contains(&claim.at));
        let Some(owner) = own_note.or(same.first()) else {
            continue;
        };
        let link = format!("#{}", names::slug(&owner.name.words()));
        for claim in &same {
            if claim.name.span().file != owner.name.span().file && !titles.contains(&claim.at) {
                demote(&mut blocks[claim.at..], &link, statements);
            }
        }
    }
}

/// Makes a bold line of the first block, which is a heading. One with subheadings stays a heading,
/// of prose, since those may guard secrets or make cards.
fn demote(blocks: &mut [Block], link: &str, statements: &mut Statements) {
    let [Block::Heading(level, line), rest @ ..] = blocks else {
        return;
    };
    for run in line.runs_mut() {
        run.style.link.get_or_insert_with(|| link.to_owned());
    }
    let next = rest.iter().find_map(Block::as_heading);
    if next.is_some_and(|(below, _)| below > *level) {
        return statements.kinds.insert(line.span(), StatedKind::Prose);
    }
    line.runs_mut().for_each(|run| run.style.bold = true);
    blocks[0] = Block::Paragraph(std::mem::take(line));
}
