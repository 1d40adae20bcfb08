//! Makes prose again of what a reader had already taken for something else, before any correction
//! could be applied.

use super::loose::Loose;
use super::places::span_of;
use crate::base::source::Span;
use crate::base::statements::Statements;
use crate::format::{Draft, HoldsText};
use crate::text::{Block, Prose};

pub(super) fn restore(draft: &mut Draft, statements: &Statements) {
    let is_prose = |block: &mut Block| statements.is_prose(span_of(block));
    draft.edit_prose(&mut |_, prose| unbox(prose, statements));
    for place in &mut draft.locations {
        place
            .intro
            .0
            .extend(place.read_aloud.0.extract_if(.., is_prose));
    }
    let briefing = &mut draft.briefing;
    briefing
        .opening
        .0
        .extend(briefing.read_aloud.0.extract_if(.., is_prose));
    let creatures = draft.creatures.iter().chain(&draft.hazards);
    let names = creatures.map(|creature| creature.name.span);
    let unwanted: Vec<Span> = names.filter(|span| statements.is_prose(*span)).collect();
    for span in unwanted {
        let section = Loose::take(span, draft).map(Loose::into_section);
        draft.sections.extend(section);
    }
}

fn unbox(prose: &mut Prose, statements: &Statements) {
    for mut block in std::mem::take(&mut prose.0) {
        block.bodies_mut().for_each(|body| unbox(body, statements));
        match block {
            Block::Aside(aside)
                if aside.is_read_aloud() && statements.is_prose(aside.body.span()) =>
            {
                prose.push_line(aside.title);
                prose.append(aside.body);
            }
            other => prose.0.push(other),
        }
    }
}
