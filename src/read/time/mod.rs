//! Finds units of game time in prose, and checks their arithmetic.

mod sentences;

use std::cmp::Reverse;

use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::base::{english, writing};
use crate::format::{Draft, ForPlayers, Name, TimeUnit, minutes_in};
use crate::vocabulary::word_set;
use sentences::{Ratio, Statements};

const MOST_UNITS: usize = 8;
const MINUTES_IN_A_WEEK: i64 = 10_080;
/// The most sentences that are read in one paragraph.
const MOST_SENTENCES: usize = 50;

/// Gives the draft the units that its prose defines, unless it declares its own.
pub(super) fn find_units(draft: &mut Draft, report: &mut Report) {
    let statements = read_statements(draft);
    let mut units = draft.time.clone();
    // Units are defined by one another in any order, so one pass is not enough.
    for _ in 0..3 {
        for length in &statements.lengths {
            if let Some(each) = length_of(&length.of, &units) {
                define(&mut units, &length.unit, length.count * each, length.span);
            }
        }
        for ratio in &statements.ratios {
            if let Some(total) = length_of(&ratio.whole, &units)
                && total % ratio.count == 0
            {
                define(&mut units, &ratio.unit, total / ratio.count, ratio.span);
            }
        }
    }
    for ratio in statements.ratios {
        check_ratio(ratio, &mut units, report);
    }
    // Two words for the same length are one unit, under the word whose parts are named.
    units.sort_by_key(|unit| (Reverse(unit.minutes), unit.parts.is_empty()));
    units.dedup_by_key(|unit| unit.minutes);
    if draft.time.is_empty() {
        draft.time = units;
    }
}

fn read_statements(draft: &Draft) -> Statements {
    let mut statements = Statements::default();
    let mut read = |text: &str, span: Span| {
        let is_keyword = |word| word_set!("game-time.keyword").contains(word);
        writing::sentences(text)
            .filter(|sentence| writing::words(sentence).any(is_keyword))
            .take(MOST_SENTENCES)
            .for_each(|sentence| statements.read(sentence, span));
    };
    for section in &draft.sections {
        let rows = section.rows.iter().map(|row| &row.text);
        for prose in [&section.text, &section.after].into_iter().chain(rows) {
            // Units go on a sheet that players may get, so the GM's own spans define none.
            for line in prose.seen().lines() {
                read(&line.plain(), line.span());
            }
        }
    }
    for row in draft.sections.iter().flat_map(|section| &section.rows) {
        if word_set!("game-time.unit").contains(&row.term.text) {
            let sentence = sentences::definition(&row.term.text, &row.text.seen().plain());
            read(&sentence, row.span);
        }
    }
    statements
}

/// Whether `word` is one of the words of a unit's name.
fn is_called(unit: &TimeUnit, word: &str) -> bool {
    let mut words = unit.name.text.split(' ');
    words.any(|other| other.eq_ignore_ascii_case(word))
}

/// The minutes in a unit of the game, or else in a real one.
fn length_of(name: &str, units: &[TimeUnit]) -> Option<i64> {
    let declared = units.iter().find(|unit| is_called(unit, name));
    let minutes = declared.and_then(|unit| unit.minutes);
    minutes.or(minutes_in(name)).map(i64::from)
}

/// Adds a unit, unless it has a length already.
fn define(units: &mut Vec<TimeUnit>, name: &str, minutes: i64, span: Span) {
    let is_new = length_of(name, units).is_none();
    if is_new && (1..=MINUTES_IN_A_WEEK).contains(&minutes) && units.len() < MOST_UNITS {
        units.push(TimeUnit {
            name: Name::new(name, span),
            minutes: Some(minutes as i32),
            parts: Vec::new(),
            span,
        });
    }
}

/// Reports a ratio that does not add up. A sound one gives its unit the names of a day's parts.
fn check_ratio(ratio: Ratio, units: &mut [TimeUnit], report: &mut Report) {
    let (count, whole, named) = (ratio.count, &ratio.whole, ratio.parts.len());
    let Some((each, total)) = length_of(&ratio.unit, units).zip(length_of(whole, units)) else {
        return;
    };
    let (plural, sum) = (english::plural(&ratio.unit), each * count);
    let lacks_parts = |unit: &&mut TimeUnit| is_called(unit, &ratio.unit) && unit.parts.is_empty();
    if sum != total {
        let message = format!(
            "{count} {plural} of {each} minutes make {sum} minutes, but a {whole} has {total}"
        );
        let help = "correct the length or the count";
        report.add(Code::TimeArithmetic, ratio.span, message, help);
    } else if named > 0 && named as i64 != count {
        let message = format!("{count} {plural} are counted, but {named} are named");
        let help = "correct the count or the names";
        report.add(Code::TimeArithmetic, ratio.span, message, help);
    } else if word_set!("game-time.day").contains(whole)
        && let Some(unit) = units.iter_mut().find(lacks_parts)
    {
        unit.parts = ratio.parts;
    }
}
