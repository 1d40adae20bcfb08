//! Reads how a session is run: the plan line, the opening, the agenda and the players' roles.

use std::collections::HashMap;

use super::fields::{self, Label};
use super::read_aloud;
use crate::base::diagnostic::Report;
use crate::base::finding::FindingKind;
use crate::base::{english, names, pattern, writing};
use crate::format::{self, About, AgendaPart, Amount, Briefing, Draft, Name, Role};
use crate::text::secrets::{self, GmLabels, TextKind, report_doubts};
use crate::text::{Block, Line, ListItem, Prose};
use crate::vocabulary::{WordSet, phrase, word_set};

/// Whether a text starts as "90-minute plan · 3–5 players" does.
pub(crate) fn is_plan(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && phrase!("house-style.plan").is_match(text)
}

/// The start of each capitalised word that seems to begin a new phrase with no stop before it.
fn phrase_starts(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices([' ', '\n']).filter_map(|(space, gap)| {
        let previous = text[..space].rsplit(' ').next()?;
        let starts = writing::is_capitalised(text[space + 1..].trim_start_matches(['“', '"']))
            && !word_set!("heading.joining-word").contains(previous);
        (gap == "\n" || starts).then_some(space + 1)
    })
}

/// Takes the session's length, its players and its tagline from a plan line, if this is one.
pub(super) fn take_plan(line: &mut Line, about: &mut About) -> bool {
    let text = line.plain();
    let Some(found) = phrase!("house-style.plan").captures(&text) else {
        return false;
    };
    about.minutes = about.minutes.or(format::whole(&found["minutes"]));
    about.players = Name::new(&found["players"], line.span());
    let mut end = found[0].len();
    if found.name("mark").is_some() {
        // A tagline has no full stop, and the pitch may run on straight after it.
        let sentence = writing::sentences(&text[end..]).next().unwrap_or_default();
        let unstopped = (!writing::ends_sentence(sentence)).then_some(sentence.len());
        let length = phrase_starts(sentence).next().or(unstopped).unwrap_or(0);
        about.tagline = Name::of(&line.slice(end..end + length));
        end += length;
    }
    *line = line.after(end).tidy();
    true
}

/// Reads a number that may have one of these units after it.
pub(super) fn minutes_in(text: &str, units: &WordSet) -> Option<i32> {
    let number = units.iter().find_map(|unit| text.strip_suffix(unit));
    format::whole(number.unwrap_or(text))
}

/// Whether a sentence speaks of the players at the table, not of the story.
pub(crate) fn is_table_talk(sentence: &str) -> bool {
    writing::words(sentence).any(|word| {
        word_set!("session.table-talk").contains(word) || word_set!("gm.initials").contains(word)
    })
}

/// Splits the opening into what the table agrees on and what the GM reads aloud.
pub(super) fn read_opening(
    heading: &str,
    blocks: Vec<Block>,
    briefing: &mut Briefing,
    report: &mut Report,
) {
    for field in fields::split(blocks, &[Label::ReadAloud], report) {
        if field.label.is_some() {
            briefing.read_aloud.append(read_aloud::unboxed(field.prose));
            continue;
        }
        for block in field.prose.0 {
            match block {
                Block::Aside(aside) if aside.is_read_aloud() && aside.title.is_empty() => {
                    briefing.read_aloud.append(aside.body)
                }
                other => briefing.opening.0.push(other),
            }
        }
    }
    // The house style's longer heading announces a read-aloud, which starts after the table talk.
    if !word_set!("heading.opening").contains(heading) && briefing.read_aloud.is_empty() {
        for block in std::mem::take(&mut briefing.opening.0) {
            match block {
                Block::Paragraph(line) if briefing.read_aloud.is_empty() => {
                    let agreement = writing::sentences(&line.plain())
                        .take_while(|sentence| is_table_talk(sentence))
                        .map(str::len)
                        .sum();
                    briefing.opening.push_line(line.slice(0..agreement));
                    briefing.read_aloud.push_line(line.after(agreement));
                }
                other @ Block::Paragraph(_) => briefing.read_aloud.0.push(other),
                other => briefing.opening.0.push(other),
            }
        }
    }
}

/// Matches the length after the title of a part: ": 10 minutes".
fn agenda_part() -> &'static regex::Regex {
    pattern!(r"(?::| [–—-]) *([0-9]+) *(?i-u:{session.minutes}|{session.minute-unit}\b)[.;,]?")
}

/// Matches the length that opens an agenda: "90 minutes:".
fn agenda_total() -> &'static regex::Regex {
    pattern!(r"^([0-9]+) (?i-u:{session.minutes}): *")
}

pub(crate) fn is_agenda(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && agenda_total().is_match(text)
}

/// The labels that stand with an agenda.
pub(crate) const SESSION: &[Label] = &[
    Label::StartingInformation,
    Label::StartingState,
    Label::Roles,
];

/// Reads the agenda, and the roles and the starting state that stand with it.
pub(super) fn read_agenda(
    blocks: Vec<Block>,
    draft: &mut Draft,
    gm_labels: &GmLabels,
    report: &mut Report,
) {
    let blocks = blocks.into_iter().flat_map(|block| match block {
        Block::Paragraph(line) => take_roles(line, draft, report),
        other => vec![other],
    });
    let blocks = blocks.collect();
    for field in fields::split(blocks, SESSION, report) {
        match field.label {
            Some(Label::StartingInformation) => {
                draft.briefing.starting_information.append(field.prose)
            }
            Some(Label::StartingState) => read_starting_state(&field.line(), draft, report),
            Some(_) => {
                let why = "it is listed after the label for the players' roles";
                report.stated(FindingKind::Card, field.prose.span(), why);
                read_roles(field.prose, draft, gm_labels, report);
            }
            None => {
                for block in field.prose.0 {
                    read_agenda_block(block, draft);
                }
            }
        }
    }
}

fn read_agenda_block(block: Block, draft: &mut Draft) {
    let is_part = |item: &ListItem| {
        let text = item.as_line().map(Line::plain).unwrap_or_default();
        let length = agenda_part().find(&text);
        length.is_some_and(|found| found.end() == text.len())
    };
    let minutes =
        |row: &Vec<Line>| minutes_in(&row.get(1)?.words(), word_set!("session.minute-unit"));
    match block {
        Block::Paragraph(line) => read_agenda_line(&line, draft),
        Block::List { items, .. } if items.iter().all(is_part) => items
            .iter()
            .filter_map(|item| item.as_line())
            .for_each(|line| read_agenda_line(line, draft)),
        Block::Table(table)
            if table.align.len() == 2 && table.rows.iter().all(|row| minutes(row).is_some()) =>
        {
            draft
                .briefing
                .agenda
                .extend(table.rows.iter().map(|row| AgendaPart {
                    title: Name::of(&row[0]),
                    minutes: minutes(row),
                    span: row[0].span(),
                }));
        }
        other => draft.briefing.preparation.0.push(other),
    }
}

/// Reads an agenda that has run together on one line, as in "90 minutes: The focus First part: 10
/// minutes Second part: 80 minutes A note."
fn read_agenda_line(line: &Line, draft: &mut Draft) {
    let (text, briefing) = (line.plain(), &mut draft.briefing);
    let mut from = 0;
    let mut expects_focus = false;
    if let Some(total) = agenda_total().captures(&text) {
        let minutes = format::whole(&total[1]).unwrap_or(0);
        // A total that disagrees with the plan line is kept for the reader to see.
        if *draft.about.minutes.get_or_insert(minutes) != minutes {
            briefing
                .preparation
                .push_line(line.slice(0..total[0].trim_end().len() - 1));
        }
        (from, expects_focus) = (total[0].len(), true);
    }
    for found in agenda_part()
        .captures_iter(&text)
        .skip_while(move |found| found.get_match().start() < from)
    {
        let bytes = found.get_match().range();
        let title = &text[from..bytes.start];
        let focus = if expects_focus {
            focus_length(title)
        } else {
            0
        };
        if writing::sentences(title[focus..].trim()).count() > 1 || title.len() - focus > 120 {
            break;
        }
        if std::mem::take(&mut expects_focus) {
            briefing.focus = Name::of(&line.slice(from..from + focus));
        }
        let title = Name::of(&line.slice(from + focus..bytes.start));
        briefing.agenda.push(AgendaPart {
            span: title.span,
            title,
            minutes: format::whole(&found[1]),
        });
        from = bytes.end;
    }
    match expects_focus && writing::sentences(&text[from..]).count() <= 1 {
        true => briefing.focus = Name::of(&line.after(from)),
        false => briefing.preparation.push_line(line.after(from)),
    }
}

/// The length of the session's focus, where the first part's title follows it with no stop. That
/// title starts at the last capital, and a common word is a likelier start than a name.
fn focus_length(text: &str) -> usize {
    let is_common = |at: &usize| {
        let word = writing::words(&text[*at..]).next();
        word.and_then(english::rarity).is_some_and(|tier| tier <= 3)
    };
    let common = phrase_starts(text).filter(is_common).last();
    common.or_else(|| phrase_starts(text).last()).unwrap_or(0)
}

/// Cuts "With 4 players: …" into a paragraph of its own, or into roles where it lists them.
fn take_roles(line: Line, draft: &mut Draft, report: &mut Report) -> Vec<Block> {
    let text = line.plain();
    let Some(found) = phrase!("house-style.roles").captures(&text) else {
        return vec![Block::Paragraph(line)];
    };
    let bytes = found.get_match().range();
    let mut parts = Prose::paragraph(line.slice(0..bytes.start));
    let mut rest = bytes.start;
    if found.name("list").is_some() && draft.briefing.roles.is_empty() {
        let list = writing::sentences(&text[bytes.end..])
            .next()
            .unwrap_or_default();
        add_roles(&line.slice(bytes.end..bytes.end + list.len()), draft);
        if draft.about.players.is_empty() {
            draft.about.players = Name::new(&found["players"], line.span());
        }
        if draft.about.players.text == found["players"] {
            rest = bytes.end + list.len();
            report
                .ledger
                .used(line.slice(bytes.clone()).span(), &text[bytes]);
        }
    }
    parts.push_line(line.after(rest));
    parts.0
}

fn add_roles(list: &Line, draft: &mut Draft) {
    let (text, span) = (list.words(), list.span());
    let names = writing::list_items(text.trim_end_matches('.'));
    for name in names {
        draft.briefing.roles.push(Role {
            name: Name::new(name, span),
            span,
            ..Role::default()
        });
    }
}

/// Reads roles from one line of names, or from a list or table of names with their texts.
fn read_roles(prose: Prose, draft: &mut Draft, gm_labels: &GmLabels, report: &mut Report) {
    if prose.as_line().is_some() {
        let parted = secrets::part(prose, gm_labels, TextKind::Addressed);
        report_doubts(&parted.doubts, report);
        for line in parted.before.lines() {
            add_roles(line, draft);
        }
        return draft.briefing.preparation.append(parted.withheld);
    }
    let items = prose.0.into_iter().flat_map(|block| match block {
        Block::List { items } => items.into_iter().map(|item| item.body).collect(),
        Block::Table(table) => table
            .rows
            .into_iter()
            .map(|row| Prose(row.into_iter().map(Block::Paragraph).collect()))
            .collect(),
        other => vec![Prose(vec![other])],
    });
    for Prose(mut blocks) in items {
        let Some(Block::Paragraph(line)) = blocks.first().cloned() else {
            draft.briefing.preparation.0.append(&mut blocks);
            continue;
        };
        let (name, text) = line.lead_in().unwrap_or((line.clone(), Line::default()));
        blocks.splice(..1, Prose::paragraph(text).0);
        draft.briefing.roles.push(Role {
            name: Name::of(&name),
            text: Prose(blocks),
            span: line.span(),
            ..Role::default()
        });
    }
}

/// Reads values such as "Lamps = 3; Gate open: false".
fn read_starting_state(line: &Line, draft: &mut Draft, report: &mut Report) {
    let text = line.plain();
    let mut from = 0;
    let values = pattern!(r" *[=:] *((?i-u:{condition.formal-truth})|[-−]?[0-9]+)[;,.]?");
    for found in values.captures_iter(&text) {
        if let Some(amount) = Amount::parse(&found[1]) {
            let label = Name::of(&line.slice(from..found.get_match().start()));
            draft.briefing.starting_state.0.push((label, amount));
            let value = found.get_match();
            report
                .ledger
                .used(line.slice(value.range()).span(), value.as_str());
            from = value.end();
        }
    }
    draft.briefing.preparation.push_line(line.after(from));
}

/// Drops each starting value that only repeats the state sheet, as it would be one more thing to
/// keep in step.
pub(crate) fn drop_agreeing_start(draft: &mut Draft, report: &mut Report) {
    let sheet: HashMap<_, _> = (draft.state.iter())
        .map(|entry| (names::fold(&entry.label.text), entry.start))
        .collect();
    draft.briefing.starting_state.0.retain(|(label, value)| {
        report.ledger.used(label.span, &label.text);
        sheet.get(&names::fold(&label.text)) != Some(&Some(*value))
    });
}
