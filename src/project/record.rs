//! The record of which cards are on paper, and how today's cards differ from them.
//!
//! A card keeps its number for life, and numbers are never used twice, so inserting, removing or
//! reordering cards changes no other card.

use std::collections::HashMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::press::File;
use super::{Project, output};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::Prose;
use crate::{digest, files, limits, markup, names};

pub(super) const FILE: &str = "printed-cards.json";
const VERSION: u32 = 1;
/// The letters of revision marks, without those that are easily misread.
const MARK_LETTERS: &[u8] = b"ACDEFHJKLMNPRTUVWXY34679";

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    next_number: u32,
    cards: Vec<Card>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Card {
    number: u32,
    title: String,
    mark: String,
    copies: usize,
    /// Stands for everything on the face but its title and number.
    content: String,
}

#[derive(Default)]
pub(crate) struct Reprint {
    /// Each card's number and revision mark.
    pub(super) printed: Vec<(u32, String)>,
    /// The edited and new cards, by index, with the copies to print.
    pub(super) changed: Vec<(usize, usize)>,
    /// What to print and what to throw away, in words.
    pub to_print: Vec<String>,
    pub to_discard: Vec<String>,
    /// The record to start with, if there is none yet.
    pub(super) first_record: Option<Vec<u8>>,
}

/// Today's cards, not yet numbered.
fn cards(project: &mut Project) -> Vec<Card> {
    let Project { document, fence, sources, .. } = project;
    let cards = document.draft.cards.iter().map(|card| {
        let written = |prose: &Prose| markup::write(prose, Default::default());
        let mut content = format!("{}\n{}\n{}", written(&card.text), written(&card.task), card.full_page);
        let pictures =
            card.text.pictures().chain(card.task.pictures()).map(|picture| (picture.path.as_str(), picture.span));
        for (path, span) in card.art.iter().map(|art| (art.file.text.as_str(), art.file.span)).chain(pictures) {
            let bytes = fence
                .find(&sources.file(span.file).path, path)
                .and_then(|path| files::read_limited(files::open(&path)?, &path, limits::PICTURE_BYTES));
            content += &digest::hex(&bytes.unwrap_or_default());
        }
        // Straight and curly quotes print alike.
        let plainly = |text: &str| text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
        let content = digest::hex(plainly(&content).as_bytes());
        let seed = digest::hex(format!("{}\n{content}", plainly(&card.title.text)).as_bytes());
        let letter = |at: usize| {
            char::from(MARK_LETTERS[usize::from_str_radix(&seed[at..at + 4], 16).unwrap_or(0) % MARK_LETTERS.len()])
        };
        Card {
            number: 0,
            title: card.title.text.clone(),
            mark: [0, 4, 8].map(letter).iter().collect(),
            copies: card.copies.unwrap_or(1).max(1) as usize,
            content,
        }
    });
    cards.collect()
}

enum Found {
    Nothing,
    Record(Record),
    Damaged(String),
    Newer,
}

fn load(path: &Path) -> Found {
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(_) if !path.exists() => return Found::Nothing,
        Err(error) => return Found::Damaged(error.to_string()),
    };
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if serde_json::from_slice::<serde_json::Value>(bytes)
        .is_ok_and(|value| value["version"].as_u64() > Some(VERSION.into()))
    {
        return Found::Newer;
    }
    let is_sound = |record: &Record| {
        itertools::Itertools::all_unique(&mut record.cards.iter().map(|card| card.number))
            && record.next_number < u32::MAX / 2
            && record.cards.iter().all(|card| card.number < record.next_number)
    };
    match serde_json::from_slice::<Record>(bytes) {
        Ok(record) if is_sound(&record) => Found::Record(record),
        Ok(_) => Found::Damaged("its numbers contradict each other".to_owned()),
        Err(error) => Found::Damaged(error.to_string()),
    }
}

/// Numbers today's cards after those on paper: by title, or by content for one that was renamed.
fn renumber(today: &mut [Card], paper: &Record) -> Record {
    let mut unclaimed: Vec<&Card> = paper.cards.iter().collect();
    for key in [|card: &Card| names::fold(&card.title), |card: &Card| card.content.clone()] {
        let mut numbers: HashMap<String, u32> = unclaimed.iter().map(|card| (key(card), card.number)).collect();
        today
            .iter_mut()
            .filter(|card| card.number == 0)
            .for_each(|card| card.number = numbers.remove(&key(card)).unwrap_or(0));
        let claimed: std::collections::HashSet<u32> = today.iter().map(|card| card.number).collect();
        unclaimed.retain(|card| !claimed.contains(&card.number));
    }
    let mut next_number = paper.next_number.max(1);
    for card in today.iter_mut().filter(|card| card.number == 0) {
        (card.number, next_number) = (next_number, next_number + 1);
    }
    Record { version: VERSION, next_number, cards: today.to_vec() }
}

fn blank() -> Record {
    Record { version: VERSION, next_number: 1, cards: Vec::new() }
}

fn bytes_of(record: &Record) -> Vec<u8> {
    [serde_json::to_vec_pretty(record).unwrap_or_default(), b"\n".to_vec()].concat()
}

const NEWER: (&str, &str) = ("was written by a newer gmpress", "update gmpress");

/// Sets today's cards against the record in `folder`. `None` once a damaged record has been reported.
pub(super) fn compare(project: &mut Project, folder: Option<&Path>) -> Option<Reprint> {
    let mut today = cards(project);
    let path = folder.map(|folder| folder.join(FILE)).unwrap_or_default();
    let paper = match folder.map_or(Found::Nothing, |_| load(&path)) {
        Found::Nothing => None,
        Found::Record(record) => Some(record),
        unreadable => {
            let (why, help) = match unreadable {
                Found::Damaged(why) => (
                    format!("is damaged ({why})"),
                    "restore it from a backup, or print all the cards again and run `gmpress printed`, \
                     which sets the damaged file aside",
                ),
                _ => (NEWER.0.to_owned(), NEWER.1),
            };
            project.report.add(
                Code::DamagedRecord,
                Default::default(),
                format!("the record of printed cards, {}, {why}; nothing was changed", path.display()),
                help,
            );
            return None;
        }
    };
    let record = renumber(&mut today, paper.as_ref().unwrap_or(&blank()));
    let mut reprint =
        Reprint { printed: today.iter().map(|card| (card.number, card.mark.clone())).collect(), ..Reprint::default() };
    let Some(paper) = paper else {
        reprint.first_record = (!today.is_empty()).then(|| bytes_of(&record));
        return Some(reprint);
    };
    let name = |card: &Card| format!("{} “{}” (rev {})", card.number, card.title, card.mark);
    let same_copies = |card: &Card, others: &HashMap<u32, &Card>| {
        others
            .get(&card.number)
            .filter(|other| other.mark == card.mark && other.content == card.content)
            .map_or(0, |other| other.copies)
    };
    let (on_paper, current) = (
        paper.cards.iter().map(|card| (card.number, card)).collect(),
        today.iter().map(|card| (card.number, card)).collect(),
    );
    for (index, card) in today.iter().enumerate().filter(|(_, card)| same_copies(card, &on_paper) < card.copies) {
        reprint.changed.push((index, card.copies - same_copies(card, &on_paper)));
        reprint.to_print.push(name(card));
    }
    for card in &paper.cards {
        match same_copies(card, &current) {
            0 => reprint.to_discard.push(name(card)),
            kept if kept < card.copies => {
                reprint.to_discard.push(format!("{} of the copies of {}", card.copies - kept, name(card)))
            }
            _ => {}
        }
    }
    Some(reprint)
}

impl Project {
    /// Records today's cards as the ones on paper. Returns how many, and where a damaged record went.
    pub(crate) fn record_printed(&mut self, folder: &Path) -> Result<(usize, Option<String>), Diagnostic> {
        let path = folder.join(FILE);
        let (paper, set_aside) = match load(&path) {
            Found::Nothing => (blank(), None),
            Found::Record(record) => (record, None),
            Found::Newer => {
                return Err(Diagnostic::of_file(
                    Code::DamagedRecord,
                    &path,
                    &format!("this record {}", NEWER.0),
                    NEWER.1,
                ));
            }
            Found::Damaged(_) => {
                let bytes = std::fs::read(&path).unwrap_or_default();
                let copy = folder.join(format!("{FILE}.damaged-{}", &digest::hex(&bytes)[..6]));
                output::write_all(&[(copy.clone(), &bytes)])?;
                (blank(), Some(copy.display().to_string()))
            }
        };
        let record = renumber(&mut cards(self), &paper);
        output::replace(folder, Vec::new(), Some(&File::new(FILE, bytes_of(&record))), |_, path| {
            path.ends_with("-changed.pdf")
        })?;
        Ok((record.cards.len(), set_aside))
    }
}
