//! Outcomes that are set out as a list or a table.

use super::keys::{self, Key, Opening};
use super::labels::{CHOICE_LABELS, CHOICE_RULES, OUTCOME_RULES};
use super::sentences;
use super::written::WrittenOutcome;
use crate::base::{names, pattern, writing};
use crate::format::{Name, Outcome, dice};
use crate::read::outline::fields::{self, Label};
use crate::text::{Line, ListItem, Prose, Table};
use crate::vocabulary::word_set;

/// The outcomes of a list in which every item is one. With `allows_any_name`, their names need not
/// be usual ones, and the numbers of a numbered list are their ranges.
pub(super) fn in_list(items: &[ListItem], allows_any_name: bool) -> Option<Vec<WrittenOutcome>> {
    let keyed = outcomes(items, |line| keyed(line, allows_any_name));
    // The numbers before "10+:" or "Success:" only count the items.
    let has_own_key = |WrittenOutcome { outcome, .. }: &WrittenOutcome| {
        !outcome.range.is_empty() || dice::Verdict::of(&outcome.name.text).is_some()
    };
    match numbered(items).filter(|_| allows_any_name) {
        Some(numbered) => keyed
            .filter(|all| all.iter().all(has_own_key))
            .or(Some(numbered)),
        None => keyed,
    }
}

/// The outcomes of a list in which some items have no key, unless it has a field of the choice.
pub(super) fn in_loose_list(items: &[ListItem]) -> Option<Vec<WrittenOutcome>> {
    let by_opening = outcomes(items, |line| {
        if sentences::is_of_the_choice(line) || sentences::rule_start(line) == Some(0) {
            return None;
        }
        keyed(line, false).or_else(|| {
            let (outcome, _, text) = keys::named_by_opening(line);
            Some((outcome, text))
        })
    })?;
    Some(numbered(items).unwrap_or(by_opening))
}

/// An outcome for each item, if `split` finds one in the first line of every item.
fn outcomes(
    items: &[ListItem],
    split: impl Fn(&Line) -> Option<(Outcome, Line)>,
) -> Option<Vec<WrittenOutcome>> {
    let outcomes = items.iter().map(|item| {
        let (first, below) = item.0.split_first()?;
        let (outcome, line) = split(first.as_paragraph()?)?;
        Some(WrittenOutcome {
            outcome,
            text: Prose([&Prose::paragraph(line).0, below].concat()),
        })
    });
    outcomes.collect()
}

/// An outcome for each item, whose range is its number, if every item has one.
fn numbered(items: &[ListItem]) -> Option<Vec<WrittenOutcome>> {
    let numbered = items.iter().map(|item| {
        let span = item.label.as_ref()?.span.to(item.span());
        Some(WrittenOutcome {
            outcome: Outcome {
                range: Name::new(&item.number()?.to_string(), span),
                span,
                ..Outcome::default()
            },
            text: item.body.clone(),
        })
    });
    numbered.collect()
}

/// Splits a line that opens with an outcome's key into that outcome and the rest.
fn keyed(line: &Line, allows_any_name: bool) -> Option<(Outcome, Line)> {
    match keys::leading(line) {
        Some(Key {
            opens: Opening::Outcome(outcome),
            range,
            ..
        }) => Some((*outcome, line.after(range.end))),
        Some(_) => None,
        None if fields::leading(line, CHOICE_LABELS).is_some() => None,
        None => {
            let (key, rest) = keys::key_of_item(line)?;
            Some((keys::outcome(&key, allows_any_name)?, rest))
        }
    }
}

/// The dice over a table's first column, with all of its heading if that says more about them.
pub(super) fn dice_over(table: &Table) -> Option<Name> {
    let header = table.header.first()?;
    let text = header.plain();
    let dice = pattern!(r"(?:^|[ (])({rolls.dice})").captures(&text)?;
    let dice = dice.get(1)?.range();
    let says_more = [&text[..dice.start], &text[dice.end..]]
        .into_iter()
        .any(is_dice_talk);
    Some(Name::of(&header.slice(match says_more {
        true => 0..text.len(),
        false => dice,
    })))
}

/// A heading such as "Highest die" over a table's first column.
pub(super) fn dice_talk_over(table: &Table) -> Option<Name> {
    let header = table.header.first();
    header.filter(|it| is_dice_talk(&it.words())).map(Name::of)
}

fn is_dice_talk(heading: &str) -> bool {
    let usual = pattern!(r"(?i-u)\b(?:{dice-table.header-word}|{dice.roll-noun})\b");
    let others = usual.replace_all(heading, " ");
    others.contains(['+', '!', '*', '×']) || dice::limits_a_roll(&others)
}

/// Whether the heading of a table only says again what its roll has said.
pub(super) fn repeats(heading: &Name, roll: &Name) -> bool {
    let said = names::plain_words(&roll.text);
    let is_said = |word: &str| {
        writing::words(&said).any(|it| it == word || it.strip_prefix('1') == Some(word))
            || word.strip_prefix('1').is_some_and(|die| said.contains(die))
            || word_set!("dice-table.header-word").contains(word)
    };
    writing::words(&names::plain_words(&heading.text)).all(is_said)
}

/// The outcomes of a table with one in every row. A column may have names, text, or rules under
/// their label. With `allows_any_name`, the outcomes of a table that has rules may have any names.
pub(super) fn in_table(table: &Table, allows_any_name: bool) -> Option<Vec<WrittenOutcome>> {
    let headers: Vec<String> = table.header.iter().map(Line::words).collect();
    let is_rule = |header: &str| Label::named(header, OUTCOME_RULES).is_some();
    let text_columns = headers
        .iter()
        .skip(1)
        .filter(|header| !is_rule(header))
        .count();
    let name_column = (1..headers.len())
        .find(|&at| text_columns > 1 && word_set!("rolls.name-column").contains(&headers[at]));
    let has_one_text_column = text_columns - usize::from(name_column.is_some()) <= 1;
    let mut cells = table.rows.iter().flatten();
    let has_rules = headers.iter().skip(1).any(|header| is_rule(header))
        || cells.any(|cell| sentences::rule_start(cell).is_some());
    // "| Spend | Effects |" and "| Requires | … |" are the choice's own.
    let mut keys = table.all_rows().filter_map(|row| row.first());
    let has_labels = keys.any(|key| Label::named(&key.words(), CHOICE_RULES).is_some());
    let rows = table.rows.iter().map(|row| {
        let key = row.first()?;
        let is_named =
            (allows_any_name && has_rules && !has_labels) || keys::is_unusual(&key.words());
        let mut written = WrittenOutcome {
            outcome: keys::outcome(key, is_named)?,
            text: Prose::default(),
        };
        let filled = row
            .iter()
            .enumerate()
            .skip(1)
            .filter(|(_, cell)| !matches!(cell.plain().trim(), "" | "-" | "–" | "—"));
        for (column, cell) in filled {
            let text = Prose::paragraph(cell.clone());
            match headers.get(column) {
                _ if name_column == Some(column) && written.outcome.name.is_empty() => {
                    written.outcome.name = Name::of(cell)
                }
                Some(header) if is_rule(header) || !has_one_text_column => {
                    written.text.append(text.led_by(header, cell.span()))
                }
                _ => written.text.append(text),
            }
        }
        Some(written)
    });
    rows.collect::<Option<Vec<_>>>()
        .filter(|rows| !rows.is_empty())
}
