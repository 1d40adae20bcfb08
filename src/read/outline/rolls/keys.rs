//! The words that open a roll or one of its outcomes, wherever they stand in a line.
//!
//! An outcome's key is its name, its range or both, such as "Weak hit (7–9)".

use std::ops::Range;

use super::sentences;
use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::format::dice::ranges;
use crate::format::{Name, Outcome};
use crate::text::Line;
use crate::text::label::{End, Label, LabelScanner, Opens};
use crate::vocabulary::{phrase, word_set};

/// The most bytes that an outcome's name can have.
const LONGEST_NAME: usize = 80;

/// Reads a key such as "10+", "Success", "7–9 (weak hit)" or "On a miss", as an outcome with no
/// text yet. With `allows_any_name`, the name need not be a usual one.
pub(super) fn outcome(key: &Line, allows_any_name: bool) -> Option<Outcome> {
    let (words, span) = (key.words(), key.clone().tidy().span());
    let bare = pattern!(r"(?i-u)^(?:{rolls.on}|{rolls.if}) ")
        .replace(words.trim_end_matches([':', ',', '.', ' ']), "");
    let (name, range) = if ranges(&bare).is_some() {
        ("", &*bare)
    } else if let Some(both) = name_and_range(&bare, allows_any_name) {
        both
    } else if word_set!("rolls.succeed").contains(&bare) {
        ("Success", "")
    } else if is_usual_name(&bare) {
        (&*bare, "")
    } else {
        let name = words.trim_end_matches(':');
        (allows_any_name && name.len() <= LONGEST_NAME).then_some((name, ""))?
    };
    let name = if words.starts_with(name) {
        name.to_owned()
    } else {
        writing::capitalise(name)
    };
    Some(Outcome {
        name: Name::new(&name, span),
        range: Name::new(range, span),
        span,
        ..Outcome::default()
    })
}

/// Splits a key that has both a name and a range, in either order.
fn name_and_range(key: &str, allows_any_name: bool) -> Option<(&str, &str)> {
    let found =
        pattern!(r"^(?:([^()]+) \(([^()]+)\)|({rolls.range}) \(?(\pL[^()]*)\)?)$").captures(key)?;
    let (_, [first, second]) = found.extract();
    // In "6 on any die" and "2 hits", the words belong to the number.
    let is_name = |name: &str| {
        is_usual_name(name)
            || (allows_any_name && (writing::is_capitalised(name) || key.ends_with(')')))
    };
    [(first, second), (second, first)]
        .into_iter()
        .find(|(name, range)| ranges(range).is_some() && is_name(name))
}

fn is_usual_name(name: &str) -> bool {
    pattern!("^{rolls.outcome-name}$").is_match(name)
}

/// Whether a label or a heading names an outcome, though not in a usual way.
pub(super) fn is_unusual(name: &str) -> bool {
    phrase!("rolls.unusual-key").is_match(name)
}

/// An outcome for a line that has no key, with the key that it is given and its text. It is named
/// by the line's label or first clause.
pub(super) fn named_by_opening(line: &Line) -> (Outcome, Line, Line) {
    let first_clause = || {
        let scanner = LabelScanner::new(line);
        let clause = scanner.starting_at(0).find(|it| it.end != End::Bracket)?;
        Some((line.slice(0..clause.name_end()), scanner.value(&clause)))
    };
    let rule_start = sentences::rule_start(line).unwrap_or(usize::MAX);
    let is_before_rule = |(key, _): &(Line, Line)| key.plain().len() < rule_start;
    let opening = line.lead_in().filter(is_before_rule);
    let opening = opening.or_else(first_clause).filter(is_before_rule);
    let named = opening.and_then(|(key, text)| Some((outcome(&key, true)?, key, text)));
    named.unwrap_or_else(|| unnamed(line))
}

/// The same for a line that has no words to be named by.
pub(super) fn unnamed(line: &Line) -> (Outcome, Line, Line) {
    let name = Outcome::unexplained();
    let outcome = Outcome {
        name: Name::new(name, Span::default()),
        span: line.span(),
        ..Outcome::default()
    };
    (outcome, Line::default(), line.clone())
}

/// The outcome that words such as "on a successful check" open.
pub(super) fn success(key: &Line) -> Outcome {
    Outcome {
        name: Name::new("Success", key.span()),
        span: key.span(),
        ..Outcome::default()
    }
}

/// The key that an item of a list begins with, and the rest of its line.
pub(super) fn key_of_item(line: &Line) -> Option<(Line, Line)> {
    line.lead_in().or_else(|| {
        let scanner = LabelScanner::new(line);
        let key = scanner
            .starting_at(0)
            .find(|label| label.punctuation.ends_with(':'))
            .filter(|key| key.name.len() <= LONGEST_NAME && !key.name.contains(['.', '!', '?']))?;
        Some((line.slice(0..key.name_end()), scanner.value(&key)))
    })
}

/// What some words in a line open.
pub(super) enum Opening {
    /// The words are a label such as "Roll:".
    Roll,
    Outcome(Box<Outcome>),
}

/// A roll's label or an outcome's key in a line.
pub(super) struct Key {
    pub opens: Opening,
    /// Its bytes, with its punctuation.
    pub range: Range<usize>,
    /// It is a label, a range or a name that is written in a usual way.
    pub is_usual: bool,
}

impl Key {
    fn usual(opens: Opening, range: Range<usize>) -> Self {
        let is_usual = true;
        Self {
            opens,
            range,
            is_usual,
        }
    }

    /// The key that a label is, if it is of the sort of "Success by 5 or more".
    fn unusual(line: &Line, label: &Label) -> Option<Self> {
        let is_one_label = !label.name.contains(':') && !label.name.starts_with(char::is_lowercase);
        let name = (is_one_label && is_unusual(label.name))
            .then(|| line.slice(label.range.start..label.name_end()))?;
        // "To succeed, roll 2d6:" is the roll, but "30% chance:" is an outcome.
        let is_roll = sentences::mention(&name).is_some_and(|it| !it.roll.text.contains('%'));
        let outcome = outcome(&name, true).filter(|_| !is_roll)?;
        Some(Self {
            opens: Opening::Outcome(Box::new(outcome)),
            range: label.range.clone(),
            is_usual: false,
        })
    }
}

/// Every key in a line, in order.
pub(super) fn find(line: &Line) -> Vec<Key> {
    let scanner = LabelScanner::new(line);
    let bold_runs = line.runs_where(|style| style.bold);
    let candidates = pattern!(concat!(
        r"(?:^|[ \n])(?:(?<roll>(?i-u:{rolls.label})) ?:",
        r"|(?<on>(?i-u:{rolls.on}) {rolls.key})(?:[,:]| [–—-] )",
        r"|(?<if>{rolls.if} (?:{rolls.succeed}|{rolls.fail}))[,:]",
        r"|(?<bare>{rolls.key})(?: ?:|\.| [–—-] ))",
    ));
    let punctuated = candidates
        .captures_iter(scanner.text())
        .filter_map(|found| {
            let name = found.iter().skip(1).flatten().next()?;
            let label = scanner.at(name.range());
            let opens_bold = bold_runs
                .binary_search_by_key(&name.start(), |run| run.start)
                .is_ok();
            let is_bare = found.name("bare").is_some();
            if !stands_out(&label, scanner.text(), opens_bold, is_bare) {
                return None;
            }
            let opens = match (found.name("roll"), label.end) {
                (Some(_), _) => Opening::Roll,
                (None, End::Dash) => usual_outcome(line, name.range())?,
                (None, _) => usual_outcome(line, label.range.clone())?,
            };
            let range = label.range;
            Some(Key::usual(opens, range))
        });
    // In "**4+** You land", the type alone sets the key off.
    let in_bold = bold_runs.iter().filter_map(|run| {
        let after = scanner.text()[run.end..].trim_start_matches(' ');
        if scanner.at(run.clone()).opens != Opens::Line || after.starts_with(char::is_lowercase) {
            return None;
        }
        let usual = usual_outcome(line, run.clone()).map(|opens| Key::usual(opens, run.clone()));
        let opening = || {
            scanner
                .styled_opening(|style| style.bold)
                .filter(|_| run.start == 0)
        };
        usual.or_else(|| Key::unusual(line, &opening()?))
    });
    let starts = sentences::ranges(scanner.text()).into_iter();
    let unusual = starts.filter_map(|sentence| {
        let mut labels = scanner.starting_at(sentence.start);
        labels.find_map(|label| {
            let is_set_off = match label.end {
                End::Colon => !has_value(&scanner.text()[label.range.end..]),
                End::Dash => label.opens == Opens::Line && label.punctuation.starts_with(' '),
                End::Comma => phrase!("rolls.unusual-clause").is_match(label.name),
                _ => false,
            };
            Key::unusual(line, &label).filter(|_| is_set_off)
        })
    });
    let mut keys: Vec<Key> = punctuated.chain(in_bold).chain(unusual).collect();
    // The sort is stable, so a key that was found both ways keeps its punctuation.
    keys.sort_by_key(|key| key.range.start);
    keys.dedup_by(|next, last| next.range.start < last.range.end);
    keys
}

/// The key that a line begins with.
pub(super) fn leading(line: &Line) -> Option<Key> {
    find(line)
        .into_iter()
        .next()
        .filter(|key| key.range.start == 0)
}

fn usual_outcome(line: &Line, key: Range<usize>) -> Option<Opening> {
    let outcome = outcome(&line.slice(key), false)?;
    Some(Opening::Outcome(Box::new(outcome)))
}

/// Whether words that could be a key are set off from the prose around them. A bare key, with no
/// "On a" before it, needs more proof.
fn stands_out(label: &Label, text: &str, opens_bold: bool, is_bare: bool) -> bool {
    let (before, after) = (&text[..label.range.start], &text[label.range.end..]);
    let opens_clause = opens_bold
        || matches!(label.opens, Opens::Line | Opens::Sentence)
        || before.ends_with("; ");
    // Lines that were typed one under the other may have run together, so "4–6:" counts anywhere.
    let is_range = pattern!(r"^[0-9]+[-–—−+]").is_match(label.name);
    let has_clear_end = label.end == End::Colon
        || opens_bold
        || (label.opens == Opens::Line && (is_range || label.end == End::Dash));
    (opens_clause || is_range || writing::is_capitalised(label.name))
        && (!is_bare || (has_clear_end && !has_value(after)))
}

/// Whether the text after a colon is a value: "Lever 2: true" is an effect, and "10:30" a time.
fn has_value(after: &str) -> bool {
    pattern!(r"^[0-9]|^ *{condition.formal-truth}(?-u:\b)|^ *[-+−][0-9]+ *(?:$|[.;])")
        .is_match(after)
}
