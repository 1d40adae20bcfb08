//! Reads the ways that prose tells of, and its references to keyed places.
//!
//! A way comes only from a clause that the grammar in `clause.rs` has read from its subject to its
//! place. Any other clause tells of none, whatever words it has.

mod any_order;
mod clause;
mod sentence;
mod subject;
mod tokens;

use itertools::Itertools;

pub(crate) use clause::Way;
pub(crate) use sentence::{Level, Mention, PlaceNames, Pointer};

use super::label::LabelScanner;
use super::{Block, Line, Prose};
use crate::base::writing;
use crate::vocabulary::word_set;
use sentence::Sentence;

/// The sentences of some bytes of a text.
fn sentences<'a>(
    text: &'a str,
    start: usize,
    names: &'a PlaceNames,
) -> impl Iterator<Item = Sentence<'a>> {
    let parts = text[start..]
        .split_inclusive('\n')
        .flat_map(writing::sentences);
    parts.scan(start, move |offset, part| {
        let sentence = Sentence::new(part, *offset, names);
        *offset += part.len();
        Some(sentence)
    })
}

/// Whether a block only announces a list of exits.
pub(crate) fn announces_exits(block: &Block) -> bool {
    let (Block::Paragraph(line) | Block::Heading(_, line)) = block else {
        return false;
    };
    word_set!("ways.label").contains(line.words().trim_end_matches([':', '.']))
}

/// The exits after each label such as "Exits:", which run to the end of their line.
fn labelled_exits(scanner: &LabelScanner, names: &PlaceNames) -> Vec<Way> {
    let (text, labels) = (scanner.text(), word_set!("ways.label"));
    let in_bold = scanner.styled_opening(|style| style.bold);
    let starts = scanner
        .before_colons(|name| labels.contains(name).then_some(()))
        .map(|((), label)| label)
        .filter(|label| writing::is_capitalised(label.name) || label.range.start == 0)
        .chain(in_bold.filter(|label| labels.contains(label.name)))
        .map(|label| label.range.end)
        .sorted()
        .dedup()
        .collect_vec();
    let limits = starts.iter().copied().skip(1).chain([text.len()]);
    let lists = starts.iter().zip(limits).flat_map(|(&start, limit)| {
        let value = text[start..limit].trim_start();
        let length = value.find('\n').unwrap_or(value.len());
        let end = limit - value.len() + length;
        // "Exits: 2" may only count them.
        let is_count = value[..length].trim_end_matches(['.', ' ']).len() == 1;
        let opens_with_label = |sentence: &Sentence| {
            let colon = sentence.skip(0, |token| {
                token.is_content() && !token.is_direction() && !token.is_way() && !token.is_number()
            });
            colon > 0 && sentence.at(colon).text == ":" && sentence.place_at(0).is_none()
        };
        sentences(&text[..end], start, names)
            .take_while(move |sentence| !is_count && !opens_with_label(sentence))
            .flat_map(|sentence| sentence.exits())
    });
    lists.collect()
}

/// The ways that a line tells of or denies. With `is_exit`, it stands in a list of exits.
fn in_line(line: &Line, is_exit: bool, names: &PlaceNames) -> Vec<Way> {
    let scanner = LabelScanner::with_text(line, line.unstruck());
    let (mut ways, mut was_plural) = (Vec::new(), None);
    for (index, sentence) in sentences(scanner.text(), 0, names).enumerate() {
        // After "The door is guarded by goblins", "they" are no way.
        let follows_way = was_plural.is_some_and(|was_plural: bool| {
            was_plural || !sentence.at(0).is(word_set!("ways.they"))
        });
        ways.extend(sentence.ways(follows_way));
        if is_exit && (index == 0 || scanner.text()[..sentence.at(0).start].ends_with('\n')) {
            ways.extend(sentence.exits());
        }
        was_plural = sentence.topic(sentence.len()).map(|noun| noun.ends_in_s());
    }
    ways.extend(labelled_exits(&scanner, names));
    // A whole clause says more than an entry of a list does, so its reading is kept.
    ways.into_iter()
        .unique_by(|way| way.to.bytes.start)
        .collect()
}

/// The ways that some blocks say are there, each with its line.
pub(crate) fn in_blocks<'a>(blocks: &'a [Block], names: &PlaceNames) -> Vec<(&'a Line, Way)> {
    let mut found = Vec::new();
    collect(blocks, false, names, &mut found);
    found
}

fn collect<'a>(
    blocks: &'a [Block],
    are_exits: bool,
    names: &PlaceNames,
    found: &mut Vec<(&'a Line, Way)>,
) {
    for (index, block) in blocks.iter().enumerate() {
        let is_exit = are_exits || (index > 0 && announces_exits(&blocks[index - 1]));
        if matches!(block, Block::Aside(aside) if aside.is_insert()) {
            continue;
        }
        for line in block.own_lines() {
            let ways = in_line(line, is_exit && block.as_paragraph().is_some(), names);
            found.extend(
                ways.into_iter()
                    .filter(|way| !way.is_denied)
                    .map(|way| (line, way)),
            );
        }
        for Prose(inner) in block.bodies() {
            collect(inner, is_exit, names, found);
        }
    }
}

/// The keys in a line that surely point to places: those after a noun such as "area", those that
/// look like nothing else, and those at an end of a way.
pub(crate) fn keys_in(line: &Line, is_exit: bool, names: &PlaceNames) -> Vec<Mention> {
    let text = line.unstruck();
    let mut keys = Vec::new();
    for sentence in sentences(&text, 0, names) {
        let mut at = 0;
        while at < sentence.len() {
            let listed = sentence
                .introduced_key_at(at)
                .or_else(|| sentence.evident_key_at(at))
                .and_then(|_| sentence.places_at(at));
            let (places, end) = listed.unwrap_or((Vec::new(), at + 1));
            keys.extend(places);
            at = end;
        }
    }
    let ends = in_line(line, is_exit, names)
        .into_iter()
        .flat_map(|way| way.from.into_iter().chain([way.to]));
    keys.into_iter()
        .chain(ends)
        .filter(|mention| matches!(mention.pointer, Pointer::Key(_)))
        .sorted_by_key(|mention| mention.bytes.start)
        .dedup_by(|one, next| one.bytes == next.bytes)
        .collect()
}

/// The number of the level that a heading names.
pub(crate) fn level_number(heading: &str) -> Option<i64> {
    let names = PlaceNames::default();
    let sentence = Sentence::new(heading, 0, &names);
    (0..sentence.len()).find_map(|index| match sentence.level_at(index)? {
        (Level::Numbered(number), _) => Some(number),
        _ => None,
    })
}
