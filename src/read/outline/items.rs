//! Makes locations, choices, characters, events and endings from a heading and its text.

use super::fields::{self, Field, Label};
use super::headings;
use super::read_aloud::unboxed;
use super::rolls;
use crate::base::diagnostic::{Code, Report};
use crate::base::{pattern, writing};
use crate::format::{
    Character, Choice, Ending, Event, Hex, Location, Name, Outcome, Tentative, Terrain, Unsplit,
    Variant,
};
use crate::read::{icon, setting};
use crate::text::{Aside, Block, Line, Prose};
use crate::vocabulary::word_set;

// The labels that each sort of item can have.
pub(crate) const LOCATION: &[Label] = &[Label::ReadAloud, Label::Gm];
pub(crate) const CHOICE: &[Label] = &[
    Label::Ask,
    Label::Requires,
    Label::Spend,
    Label::Effects,
    Label::Reveal,
    Label::Result,
    Label::Closure,
    Label::Once,
];
pub(crate) const CHARACTER: &[Label] = &[
    Label::Goal,
    Label::Offers,
    Label::WillNotAccept,
    Label::Voice,
    Label::Role,
];
pub(crate) const EVENT: &[Label] = &[Label::Trigger, Label::Text, Label::Effects, Label::Reveal];
pub(crate) const ENDING: &[Label] = &[Label::Requires, Label::Text, Label::Next];
pub(super) const VARIANT: &[Label] = &[Label::Effects, Label::Reveal];
/// The labels that only a character can have.
pub(super) const CHARACTER_TRAITS: &[Label] = CHARACTER.split_at(4).0;

pub(super) fn location(
    name: Name,
    key: Name,
    mut blocks: Vec<Block>,
    report: &mut Report,
) -> Location {
    let mut location = Location {
        span: name.span,
        name,
        key,
        ..Location::default()
    };
    location.icon = icon::take(&mut blocks, report);
    take_map_settings(&mut blocks, &mut location, report);
    let mut before = Prose::default();
    let mut fields = fields::split(blocks, LOCATION, report)
        .into_iter()
        .peekable();
    let mut follows_read_aloud = false;
    while let Some(Field { label, prose, .. }) = fields.next() {
        let has_bold_lead = prose
            .lines()
            .iter()
            .any(|line| line.runs().next().is_some_and(|run| run.style.bold));
        // Plain paragraphs between "Read aloud:" and "GM:" are more of the read-aloud.
        let continues_read_aloud = follows_read_aloud
            && !has_bold_lead
            && fields
                .peek()
                .is_some_and(|next| next.label == Some(Label::Gm));
        follows_read_aloud = label == Some(Label::ReadAloud);
        let blocks = if follows_read_aloud || continues_read_aloud {
            vec![Aside::read_aloud(unboxed(prose))]
        } else {
            prose.0
        };
        for block in blocks {
            match block {
                Block::Aside(aside)
                    if aside.is_read_aloud()
                        && aside.title.is_empty()
                        && !has_side_picture(&before)
                        && (location.read_aloud.is_empty() || location.gm.is_empty()) =>
                {
                    location.read_aloud.append(aside.body);
                }
                other
                    if label.is_none()
                        && location.read_aloud.is_empty()
                        && location.gm.is_empty() =>
                {
                    before.0.push(other)
                }
                other => location.gm.0.push(other),
            }
        }
    }
    // With nothing to read aloud, there is no introduction to it either.
    if location.read_aloud.is_empty() {
        before.append(std::mem::take(&mut location.gm));
        location.gm = before;
    } else {
        location.intro = before;
    }
    location
}

/// Whether a text has a picture at one side. What follows flows around that, so must stay with it.
fn has_side_picture(text: &Prose) -> bool {
    text.pictures().any(|picture| picture.size.side.is_some())
}

/// Takes the lines `Terrain: marsh` and `Hex: 0304`. One that says more than a map can draw stays
/// prose.
fn take_map_settings(blocks: &mut Vec<Block>, location: &mut Location, report: &mut Report) {
    let (hex, terrain) = (word_set!("label.hex"), word_set!("label.terrain"));
    let mut accept = |label: &str, value: Name| {
        let (key, is_valid) = if hex.contains(label) {
            (&mut location.hex, Hex::parse(&value.text).is_some())
        } else {
            let is_short = value.text.len() <= 30 && value.text.split(' ').count() <= 3;
            let is_known = Terrain::named_in(&value.text).is_some();
            (&mut location.terrain, is_short && is_known)
        };
        let is_accepted = is_valid && key.is_empty();
        if is_accepted {
            *key = value;
        }
        is_accepted
    };
    setting::take(blocks, &[hex, terrain], &mut accept, report);
}

/// Cuts an item's text into fields, and keeps those that hold rules in `unsplit`, which
/// [`crate::read::rules`] takes apart once every name is known. Returns the other fields.
fn split_off_rules(
    blocks: Vec<Block>,
    labels: &[Label],
    unsplit: &mut Unsplit,
    report: &mut Report,
) -> Vec<Field> {
    let fields = fields::split(blocks, labels, report).into_iter();
    fields
        .filter_map(|field| keep_rules(field, unsplit, report))
        .collect()
}

/// Keeps a field of rules in `unsplit`, or hands back a field that holds none.
fn keep_rules(field: Field, unsplit: &mut Unsplit, report: &mut Report) -> Option<Field> {
    let is_rule = field.label.is_some_and(Label::is_rule);
    if is_rule && field.line().runs().any(|run| run.style.strike) {
        let message = format!(
            "“{} {}” has words that are struck out, and they still count",
            field.typed,
            field.value()
        );
        report.add(
            Code::UnreadRule,
            field.prose.span(),
            message,
            "delete them, or put them in a <!-- comment -->",
        );
    }
    let keyword = match field.label {
        Some(Label::Requires | Label::Trigger) if unsplit.condition.is_empty() => {
            unsplit.condition = field.line();
            return None;
        }
        Some(Label::Requires | Label::Trigger) => {
            let mut both = Line::new("(", field.span);
            for (condition, after) in [
                (std::mem::take(&mut unsplit.condition), ") and ("),
                (field.line(), ")"),
            ] {
                both.append(condition.slice(0..condition.plain().trim_end_matches('.').len()));
                both.append(Line::new(after, field.span));
            }
            unsplit.condition = both;
            return None;
        }
        Some(Label::Spend) => "Spend ",
        Some(Label::Effects) => "Effects: ",
        Some(Label::Reveal) => "Reveal ",
        _ => return Some(field),
    };
    warn_of_two_meanings(&field, report);
    let mut statement = Line::new(keyword, field.span);
    statement.append(field.line());
    unsplit.statements.push(statement);
    None
}

/// Only a value's sign tells a change from a new value, whatever the label says.
fn warn_of_two_meanings(field: &Field, report: &mut Report) {
    let text = field.value();
    let doubtful = if word_set!("label.effects-add").contains(field.name()) {
        pattern!(r"[:=] *[0-9]")
    } else if word_set!("label.effects-set").contains(field.name()) {
        pattern!(r": *[-+−][0-9]")
    } else {
        pattern!(r"[^+]= *\+[0-9]")
    };
    if doubtful.is_match(&text) {
        let message = format!(
            "“{} {text}” has two meanings: after a colon, a value with a sign is added; \
             any other is set",
            field.typed
        );
        let help = "write “Effects: Coins: +1” to add, or “Effects: Coins: 1” to set";
        report.add(Code::UnreadRule, field.prose.span(), message, help);
    }
}

/// Reads "Once: yes". Whatever the author says after that is a note for the GM.
fn read_once(field: Field, choice: &mut Choice, report: &mut Report) {
    let line = field.line();
    let answers = pattern!(r"(?i-u)^(?:(?<yes>{once.yes})|{once.no})(?:$|[ ,;.:!]+(?u:[-–—] )?)");
    let text = line.plain();
    let found = answers.captures(&text);
    choice.once = found
        .as_ref()
        .is_some_and(|found| found.name("yes").is_some());
    let rest = line.after(found.as_ref().map_or(0, |found| found[0].len()));
    if found.is_none()
        || writing::words(&rest.plain()).any(|word| word_set!("once.qualifier").contains(word))
    {
        let taken = if choice.once {
            "once in a game"
        } else {
            "any number of times"
        };
        let message =
            format!("“Once: {text}” is not a plain yes or no, so the choice can be taken {taken}");
        report.add(
            Code::UnreadRule,
            line.span(),
            message,
            "write “Once: yes” or “Once: no”",
        );
    }
    report
        .ledger
        .used(line.span(), found.as_ref().map_or("", |found| &found[0]));
    choice.gm.push_line(rest);
}

/// Makes a choice. One with a roll is also read as prose, in case its outcomes prove to have no
/// rules.
pub(super) fn choice(title: Name, blocks: Vec<Block>, report: &mut Report) -> Choice {
    let Some(found) = rolls::find(&blocks) else {
        rolls::warn_if_unread(&blocks, report);
        return choice_without_roll(title, blocks, report);
    };
    found.report(report);
    // The text is read twice, so this reading reports nothing.
    let as_prose = choice_without_roll(title.clone(), blocks, &mut Report::default());
    let tentative = Tentative {
        as_prose,
        is_labelled: found.is_labelled,
        is_dice_table: found.is_dice_table,
    };
    let outcomes = found
        .outcomes
        .into_iter()
        .map(|written| outcome(written, report))
        .collect();
    let choice = choice_without_roll(title, found.rest, report);
    Choice {
        roll: found.roll,
        outcomes,
        tentative: Some(Box::new(tentative)),
        ..choice
    }
}

fn outcome(written: rolls::WrittenOutcome, report: &mut Report) -> Outcome {
    let mut outcome = Outcome {
        unsplit: Unsplit::pending(),
        ..written.outcome
    };
    for field in split_off_rules(written.text.0, rolls::OUTCOME, &mut outcome.unsplit, report) {
        match field.label {
            Some(Label::Closure) => read_closure(&field, &mut outcome.closure, report),
            _ => outcome.result.append(field.prose),
        }
    }
    outcome
}

fn read_closure(field: &Field, closure: &mut Name, report: &mut Report) {
    if closure.is_empty() {
        let line = field.line();
        *closure = Name::of(&line.slice(0..line.plain().trim_end_matches('.').len()));
    } else {
        let help = "keep one of them, and make the other a choice of its own";
        report.add(
            Code::StrayRule,
            field.span,
            "a choice can have only one closure",
            help,
        );
    }
}

fn choice_without_roll(title: Name, blocks: Vec<Block>, report: &mut Report) -> Choice {
    let mut choice = Choice {
        span: title.span,
        title,
        unsplit: Unsplit::pending(),
        ..Choice::default()
    };
    // "GM:" is a label of a choice only if it opens one of its paragraphs.
    let is_note = |block: &Block| fields::opens_with(block, &[Label::Gm]);
    let labels = if blocks.iter().any(is_note) {
        [CHOICE, &[Label::Gm]].concat()
    } else {
        CHOICE.to_vec()
    };
    let fields = fields::split(blocks, &labels, report);
    let has_ask = fields.iter().any(|field| field.label == Some(Label::Ask));
    let has_labels = fields.iter().any(|field| field.label.is_some());
    for (index, field) in fields.into_iter().enumerate() {
        let Some(field) = keep_rules(field, &mut choice.unsplit, report) else {
            continue;
        };
        let could_be_ask = index == 0 && !has_ask;
        match field.label {
            Some(Label::Ask) => choice.ask.append(field.prose),
            Some(Label::Result) => choice.result.append(field.prose),
            Some(Label::Closure) => read_closure(&field, &mut choice.closure, report),
            Some(Label::Once) => read_once(field, &mut choice, report),
            None if could_be_ask && (has_labels || field.prose.plain().ends_with('?')) => {
                choice.ask = field.prose;
            }
            // Paragraphs without a label may hold rules.
            None if let Some(lines) = only_paragraphs(&field.prose) => {
                choice.unsplit.statements.extend(lines);
            }
            _ => choice.gm.append(field.prose),
        }
    }
    choice
}

fn only_paragraphs(prose: &Prose) -> Option<Vec<Line>> {
    let lines = prose.0.iter().map(|block| block.as_paragraph().cloned());
    lines.collect()
}

pub(super) fn character(heading: &Line, mut blocks: Vec<Block>, report: &mut Report) -> Character {
    let (name, role) =
        headings::name_and_role(heading).unwrap_or((heading.clone(), Line::default()));
    let mut character = Character {
        name: name_of(&name),
        role: Name::of(&role),
        span: heading.span(),
        ..Character::default()
    };
    character.icon = icon::take(&mut blocks, report);
    for field in fields::split(blocks, CHARACTER, report) {
        match field.label {
            Some(Label::Goal) => character.goal.append(field.prose),
            Some(Label::Offers) => character.offers.append(field.prose),
            Some(Label::WillNotAccept) => character.will_not_accept.append(field.prose),
            Some(Label::Voice) => character.voice.append(field.prose),
            Some(Label::Role) if character.role.is_empty() => {
                character.role = Name::of(&field.line())
            }
            _ => character.text.append(field.prose),
        }
    }
    character
}

/// A heading as a name, without the colon that some end in.
pub(super) fn name_of(heading: &Line) -> Name {
    Name::of(&heading.slice(0..heading.plain().trim_end().trim_end_matches(':').len()))
}

pub(super) fn event(title: Name, blocks: Vec<Block>, report: &mut Report) -> Event {
    let mut event = Event {
        span: title.span,
        title,
        unsplit: Unsplit::pending(),
        ..Event::default()
    };
    for field in split_off_rules(blocks, EVENT, &mut event.unsplit, report) {
        event.text.append(field.prose);
    }
    event
}

pub(super) fn ending(title: Name, blocks: Vec<Block>, report: &mut Report) -> Ending {
    let mut ending = Ending {
        span: title.span,
        title,
        unsplit: Unsplit::pending(),
        ..Ending::default()
    };
    for field in split_off_rules(blocks, ENDING, &mut ending.unsplit, report) {
        match field.label {
            Some(Label::Next) => ending.next.append(field.prose),
            _ => ending.text.append(field.prose),
        }
    }
    ending
}

pub(super) fn variant(name: Name, blocks: Vec<Block>, report: &mut Report) -> Variant {
    let mut variant = Variant {
        span: name.span,
        name,
        unsplit: Unsplit::pending(),
        ..Variant::default()
    };
    for field in split_off_rules(blocks, VARIANT, &mut variant.unsplit, report) {
        variant.text.append(field.prose);
    }
    variant
}
