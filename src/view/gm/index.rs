//! The index of people, places, creatures and the author's own terms.

use itertools::{Itertools, chain};
use serde::Serialize;

use crate::base::diagnostic::Code;
use crate::base::words::plain_letters;
use crate::base::{names, writing};
use crate::format::Name;
use crate::model::{Scenario, insert_id};
use crate::text::Aside;
use crate::view::formatter::Formatter;

#[derive(Clone, Serialize)]
pub(super) struct Entry {
    /// The number that its mentions in the text have.
    number: usize,
    term: String,
    /// The places where it is described.
    ids: Vec<String>,
    /// The headings that mention it.
    headings: Vec<String>,
    #[serde(skip)]
    written: Name,
}

/// A name as the text mentions it: "Brannock (hermit)" is "Brannock".
fn bare(name: &str) -> &str {
    name.split(" (")
        .next()
        .unwrap_or(name)
        .split(", ")
        .next()
        .unwrap_or(name)
}

fn sort_key(term: &str) -> String {
    let words = names::plain_words(term);
    let words = writing::without_article(&words).chars();
    words
        .flat_map(|c| plain_letters(c).chain((c == ' ').then_some(c)))
        .collect()
}

/// Lists the entries, and has the formatter mark each mention of them from here on.
pub(super) fn begin(scenario: &Scenario, formatter: &mut Formatter) -> Vec<Entry> {
    formatter.index_terms.clear();
    if !scenario.has_full_index() || formatter.measure.is_panel {
        return Vec::new();
    }
    let people = scenario.characters.iter_enumerated();
    let people = people.map(|(id, it)| (&it.name, Some(formatter.item_id("character", id)), true));
    let places = scenario.locations.iter_enumerated();
    let places = places.map(|(id, it)| {
        (
            &it.written.name,
            Some(formatter.item_id("location", id)),
            true,
        )
    });
    let id = |kind, at: usize| Some(formatter.id(&insert_id(kind, at)));
    let pregens = scenario.pregens.iter().enumerate();
    let pregens = pregens.map(|(at, it)| (&it.name, id(Aside::PREGEN, at), true));
    let lists = [
        (Aside::CREATURE, &scenario.creatures),
        (Aside::HAZARD, &scenario.hazards),
    ];
    let creatures = lists.into_iter().flat_map(|(kind, list)| {
        list.iter()
            .enumerate()
            .map(move |(at, it)| (&it.name, id(kind, at), false))
    });
    let own = scenario
        .index
        .iter()
        .flatten()
        .map(|term| (term, None, false));
    let all = chain!(people, places, pregens, creatures, own)
        .filter(|(name, ..)| name.text.contains(char::is_alphabetic))
        .map(|(name, id, is_name)| (sort_key(bare(&name.text)), name, id, is_name))
        .sorted_by(|one, other| one.0.cmp(&other.0))
        .collect_vec();
    let mut entries = Vec::new();
    for alike in all.chunk_by(|one, other| one.0 == other.0) {
        let (name, number) = (alike[0].1, formatter.index_terms.entries);
        let is_name = alike.iter().all(|(.., is_name)| *is_name);
        let term = bare(&name.text);
        let words = names::plain_words(term);
        let has_article = writing::without_article(&words) != words;
        let mentioned = term
            .split_once(' ')
            .filter(|_| has_article)
            .map_or(term, |(_, rest)| rest);
        formatter.index_terms.add(number, mentioned, is_name);
        formatter.index_terms.entries += 1;
        entries.push(Entry {
            number,
            term: formatter.plain(term),
            ids: alike
                .iter()
                .filter_map(|(_, _, id, _)| id.clone())
                .collect(),
            headings: Vec::new(),
            written: name.clone(),
        });
    }
    let first = entries.first().map_or(0, |entry| entry.number);
    for (id, section) in scenario.sections.iter_enumerated() {
        for (start, number) in formatter.index_terms.find(&section.written.title.text) {
            let (entry, id) = (
                &mut entries[number - first],
                formatter.item_id("section", id),
            );
            // A heading that begins with a term is about it.
            let list = if start == 0 {
                &mut entry.ids
            } else {
                &mut entry.headings
            };
            list.push(id);
        }
    }
    entries
}

/// The entries under each initial letter. A term that the book never has is reported.
pub(super) fn finish(
    mut entries: Vec<Entry>,
    formatter: &mut Formatter,
) -> Vec<(String, Vec<Entry>)> {
    formatter.index_terms.clear();
    let met = &formatter.index_terms.met;
    for entry in entries.extract_if(.., |it| it.ids.is_empty() && !met.contains(&it.number)) {
        let message = format!(
            "the text never has “{}”, so it is not in the index",
            entry.written
        );
        let help = "spell it as the text does, or remove it from `index`";
        formatter
            .report
            .add(Code::StaleCorrection, entry.written.span, message, help);
    }
    let initial = |entry: &Entry| {
        sort_key(&entry.term)
            .chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .collect::<String>()
    };
    let letters = entries.into_iter().chunk_by(initial);
    letters
        .into_iter()
        .map(|(letter, entries)| (letter, entries.collect()))
        .collect()
}
