//! Reads what one sentence says about units of game time.

use regex::Captures;

use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::format::{Name, minutes_in};
use crate::vocabulary::{WordSet, phrase, word_set};

/// A statement that one `unit` lasts `count` of another: "a watch is four hours".
pub(super) struct Length {
    pub unit: String,
    pub count: i64,
    pub of: String,
    pub span: Span,
}

/// A statement that `count` of a `unit` make a `whole`: "six watches to a day".
pub(super) struct Ratio {
    pub unit: String,
    pub count: i64,
    pub whole: String,
    /// The names of those units, if the text lists them.
    pub parts: Vec<Name>,
    pub span: Span,
}

/// All that the sentences read so far have said.
#[derive(Default)]
pub(super) struct Statements {
    pub lengths: Vec<Length>,
    pub ratios: Vec<Ratio>,
}

impl Statements {
    pub(super) fn read(&mut self, sentence: &str, span: Span) {
        for found in phrase!("game-time.definition").captures_iter(sentence) {
            self.read_definition(&found, sentence, span);
        }
        let divisions = phrase!("game-time.division").captures_iter(sentence);
        let ratios = phrase!("game-time.units-per-whole").captures_iter(sentence);
        for found in divisions.chain(ratios) {
            self.read_division(&found, &sentence[found.get_match().end()..], span);
        }
    }

    /// Reads "A Leg is three hours, eight to a day".
    fn read_definition(&mut self, found: &Captures, sentence: &str, span: Span) {
        let has = |group| found.name(group).is_some();
        let unit = &found["unit"];
        // "A rest is one hour" defines nothing. An unusual word needs a capital or a ratio.
        let is_term =
            writing::is_capitalised(unit) && has("is") && !has("adjective") && !has("bare");
        let is_unit =
            word_set!("game-time.unit").contains(unit) || is_term || (has("count") && !has("bare"));
        if !is_unit || minutes_in(unit).is_some() {
            return;
        }
        match found.name("length") {
            Some(length) => {
                let of = writing::singular(&found["of"]);
                self.add_length(unit, length.as_str(), &of, span);
            }
            // The only other length that the phrase allows is half an hour.
            None => self.add_length(unit, "30", first(word_set!("game-time.minute")), span),
        }
        if let Some((count, whole)) = found.name("count").zip(found.name("whole")) {
            let parts = part_names(&sentence[whole.end()..], span);
            self.add_ratio(unit, count.as_str(), whole.as_str(), parts, span);
        }
    }

    /// Reads "A day is divided into four six-hour watches", or "six turns to an hour".
    fn read_division(&mut self, found: &Captures, rest: &str, span: Span) {
        let group = |name| Some(found.name(name)?.as_str());
        let unit = writing::singular(&found["units"]);
        let length = group("length").zip(group("of"));
        let length = length.or(group("length_after").zip(group("of_after")));
        let is_unit = word_set!("game-time.unit").contains(&unit)
            || length.is_some()
            || group("divided").is_some();
        if !is_unit || parse_count(&found["count"]).is_none() || minutes_in(&unit).is_some() {
            return;
        }
        let parts = part_names(rest, span);
        // "Four six-hour watches: dawn, …" speaks of a day without naming it.
        let implies_day = length.is_some() && !parts.is_empty();
        let whole = group("whole").or(implies_day.then(|| first(word_set!("game-time.day"))));
        let Some(whole) = whole.filter(|whole| self.can_be_divided(whole)) else {
            return;
        };
        if let Some((count, of)) = length {
            self.add_length(&unit, count, of, span);
        }
        self.add_ratio(&found["units"], &found["count"], whole, parts, span);
    }

    fn can_be_divided(&self, whole: &str) -> bool {
        let defines_whole = |length: &Length| length.unit.eq_ignore_ascii_case(whole);
        word_set!("game-time.day").contains(whole)
            || word_set!("game-time.hour").contains(whole)
            || word_set!("game-time.unit").contains(whole)
            || self.lengths.iter().any(defines_whole)
    }

    fn add_length(&mut self, unit: &str, count: &str, of: &str, span: Span) {
        self.lengths.extend(parse_count(count).map(|count| Length {
            unit: unit.to_owned(),
            count,
            of: of.to_owned(),
            span,
        }));
    }

    fn add_ratio(&mut self, unit: &str, count: &str, whole: &str, parts: Vec<Name>, span: Span) {
        self.ratios.extend(parse_count(count).map(|count| Ratio {
            unit: writing::singular(unit),
            count,
            whole: writing::singular(whole),
            parts,
            span,
        }));
    }
}

/// Writes a term and its description as a sentence that defines it: "a watch is four hours".
pub(super) fn definition(term: &str, description: &str) -> String {
    let a = first(word_set!("game-time.a"));
    let is = first(word_set!("game-time.is"));
    format!("{a} {term} {is} {description}")
}

fn first(words: &WordSet) -> &str {
    words.iter().next().unwrap_or_default()
}

fn parse_count(word: &str) -> Option<i64> {
    writing::number(word)
        .or(word_set!("game-time.a").contains(word).then_some(1))
        .filter(|count| (1..=10_000).contains(count))
}

/// The names that `rest` begins by listing, as in ": dawn, noon and dusk".
fn part_names(rest: &str, span: Span) -> Vec<Name> {
    let Some(list) = pattern!(r"(?i-u)^{game-time.before-names} *((?u:[^.;:()]+))").captures(rest)
    else {
        return Vec::new();
    };
    let names = writing::list_items(&list[1]);
    if names.len() < 2 || names.iter().any(|name| name.split(' ').count() > 3) {
        return Vec::new();
    }
    names.iter().map(|name| Name::new(name, span)).collect()
}
