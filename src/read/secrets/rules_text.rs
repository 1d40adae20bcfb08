//! A rules text for players, in which every key is theirs. What is the GM's stays in its place, in
//! a secret box.

use super::withholder::{InName, Withholder};
use crate::format::{Draft, Name, Purpose, Row, Section};
use crate::text::secrets::{Doubt, TextKind, report_doubts};
use crate::text::{Aside, Block, Line, Prose};

pub(super) fn conceal(draft: &mut Draft, withholder: &mut Withholder) {
    // The depth of the heading for the GM that the sections stand under.
    let mut under: Option<u8> = None;
    for section in &mut draft.sections {
        under = under.filter(|&depth| section.depth() > depth);
        if under.is_none() && is_for_gm(&mut section.title, &mut section.text, withholder) {
            under = Some(section.depth());
        }
        if under.is_some() {
            let title = std::mem::take(&mut section.title);
            let text = std::mem::take(&mut section.text);
            box_rest(section, Line::new(title.text, title.span), text);
        } else {
            conceal_in(section, withholder);
        }
    }
    let mut withheld = withholder.record(&mut draft.time, Purpose::Gm, TextKind::Rules);
    withheld.append(withholder.record(&mut draft.travel, Purpose::Gm, TextKind::Rules));
    withholder.keep(&Name::default(), withheld);
}

/// Whether a heading or a term is a label for the GM. An aside in it moves to the start of `text`.
fn is_for_gm(name: &mut Name, text: &mut Prose, withholder: &mut Withholder) -> bool {
    let labels = withholder.labels;
    if labels.keeps(name.span) || labels.shows(name.span) {
        return labels.keeps(name.span);
    }
    let reason = labels.judge_heading(&name.text);
    if reason.is_some_and(|reason| reason.is_guess()) {
        report_doubts(
            &[(name.span, Doubt::Label(name.text.clone()))],
            withholder.report,
        );
    }
    reason.is_some()
        || match withholder.name(name) {
            InName::Nothing => false,
            InName::Aside(aside) => {
                text.0.insert(0, Block::Paragraph(aside.concealed()));
                false
            }
            InName::Whole => true,
        }
}

fn as_prose(row: Row) -> Prose {
    row.text.led_by(&row.term.text, row.term.span)
}

/// Boxes `text`, with the section's rows and all that follows them.
fn box_rest(section: &mut Section, title: Line, mut text: Prose) {
    section
        .rows
        .drain(..)
        .for_each(|row| text.append(as_prose(row)));
    text.append(std::mem::take(&mut section.after));
    section.text.0.push(Aside::secret(title, text));
}

/// A label in a row takes the rest of the row, and one in prose the rest of the section.
fn conceal_in(section: &mut Section, withholder: &mut Withholder) {
    let rest = withholder.prose(&mut section.text, TextKind::Rules);
    if !rest.is_empty() {
        warn_if_long(
            &rest,
            section.rows.len() + section.after.0.len(),
            withholder,
        );
        return box_rest(section, Line::default(), rest);
    }
    let mut withheld = Prose::default();
    for mut row in std::mem::take(&mut section.rows) {
        if is_for_gm(&mut row.term, &mut row.text, withholder) {
            withheld.append(as_prose(row));
            continue;
        }
        let mut rest = withholder.prose(&mut row.text, TextKind::Rules);
        rest.conceal();
        row.text.append(rest);
        section.rows.push(row);
    }
    let rest = withholder.prose(&mut section.after, TextKind::Rules);
    warn_if_long(&rest, 0, withholder);
    withheld.append(rest);
    section
        .after
        .0
        .extend((!withheld.is_empty()).then(|| Aside::secret(Line::default(), withheld)));
}

fn warn_if_long(rest: &Prose, blocks_after: usize, withholder: &mut Withholder) {
    if rest.0.len() + blocks_after > 1 {
        report_doubts(&[(rest.span(), Doubt::Extent)], withholder.report);
    }
}
