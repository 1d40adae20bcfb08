//! The data of the roster: everyone in the story, with their page in the booklet.

use std::collections::HashMap;

use serde::Serialize;

use super::side::{GmSide, chapter_prefix};
use crate::aids::{Person, PersonPlace};
use crate::base::writing;
use crate::model::anchor_id;
use crate::text::{Line, Prose};
use crate::view::formatter::Formatter;
use crate::view::nodes::Blocks;

/// One person needs no list.
const FEWEST_PEOPLE: usize = 2;
/// About as many characters as one column of the page holds, to be shared among all its people.
const COLUMN_LENGTH: usize = 1800;
/// However few they are, the roster is no place for more than this about anyone.
const LONGEST_CELL: usize = 260;

#[derive(Serialize)]
pub(crate) struct Roster {
    people: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    who: Blocks,
    wish: Blocks,
    secret: Blocks,
    page: Option<usize>,
}

/// The id of the place where the booklet describes the person with this index.
pub(super) fn person_id(index: usize, person: &Person) -> String {
    match person.place {
        PersonPlace::Character(id) => anchor_id("character", id),
        PersonPlace::Text(_) => anchor_id("person", index),
    }
}

/// `pages` has the number of the page for each id of the booklet.
pub(crate) fn roster(
    gm: &GmSide,
    pages: &HashMap<String, usize>,
    formatter: &mut Formatter,
) -> Option<Roster> {
    let chapters = gm.chapters.iter().enumerate();
    let chapters = chapters.map(|(index, (_, chapter))| (chapter_prefix(index), chapter));
    let texts = Vec::from_iter([(String::new(), gm)].into_iter().chain(chapters));
    let count: usize = texts.iter().map(|(_, text)| text.aids.people.len()).sum();
    if count < FEWEST_PEOPLE {
        return None;
    }
    let room = (COLUMN_LENGTH / count).min(LONGEST_CELL);
    let mut people = Vec::new();
    for (prefix, text) in texts {
        for (index, person) in text.aids.people.iter().enumerate() {
            let mut cell = |sentences| formatter.prose(&opening(sentences, room));
            let sketch = &person.sketch;
            people.push(Row {
                who: cell(&sketch.who),
                wish: cell(&sketch.wish),
                secret: cell(&sketch.secret),
                name: formatter.name(&person.name),
                page: pages
                    .get(&(prefix.clone() + &person_id(index, person)))
                    .copied(),
            });
        }
    }
    Some(Roster { people })
}

/// The first sentence, and as many more as `room` characters hold.
fn opening(sentences: &[Line], room: usize) -> Prose {
    let mut text = Line::default();
    for sentence in sentences {
        let so_far = text.plain();
        if !so_far.is_empty() {
            if so_far.len() + sentence.plain().len() > room {
                break;
            }
            let is_closed = writing::ends_sentence(&so_far);
            text.append(Line::computed(if is_closed { " " } else { " · " }));
        }
        text.append(sentence.clone());
    }
    Prose::paragraph(text)
}
