//! What the corrections need to know of notes, in order to make items as the finders would.

use super::{handouts, pregens};
use crate::base::source::Span;
use crate::format::{Draft, Treatment};
use crate::text::{Block, Line, Table};

/// What some text becomes when it is given to the players, if it stands where they would get a
/// handout or a pregen. `above` are the headings over it, innermost first.
pub(in crate::read) fn kind_for_players(
    title: Option<&Line>,
    earlier: &[Block],
    text: &[Block],
    above: &[(u8, &Line)],
) -> Option<Treatment> {
    let parent = above.first().map(|(_, it)| it.words()).unwrap_or_default();
    let is_handout = match title {
        Some(title) => handouts::label_in(&title.words()).is_some() || handouts::is_group(&parent),
        None => {
            text.first().is_some_and(handouts::is_set_apart)
                && handouts::stated::heading_of(earlier, above).is_some()
        }
    };
    let is_pregen = title.is_some() && pregens::is_heading(&parent);
    let pregen = is_pregen.then_some(Treatment::Pregen);
    is_handout.then_some(Treatment::Handout).or(pregen)
}

/// A row on one line: its first cell in bold, and each other cell after its column's heading.
pub(in crate::read) fn row_as_paragraph(table: &Table, index: usize) -> Line {
    let mut line = Line::default();
    for (column, cell) in table.rows.get(index).into_iter().flatten().enumerate() {
        let mut cell = cell.clone();
        if column == 0 {
            cell.runs_mut().for_each(|run| run.style.bold = true);
            cell.append(Line::new(": ", Default::default()));
        } else if !cell.is_empty() {
            line.append(Line::new(
                if column > 1 { "; " } else { "" },
                Default::default(),
            ));
            let heading = table
                .header
                .get(column)
                .map(Line::words)
                .unwrap_or_default();
            line.append(Line::new(heading + " ", Default::default()));
        }
        line.append(cell);
    }
    line.tidy()
}

/// How many cards, creatures, hazards and pregens a draft has.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) struct Counts([usize; 4]);

impl Counts {
    pub(in crate::read) fn of(draft: &Draft) -> Self {
        Self([
            draft.cards.len(),
            draft.creatures.len(),
            draft.hazards.len(),
            draft.pregens.len(),
        ])
    }

    /// Puts those that were added since into the order of the text.
    pub(in crate::read) fn sort_later(self, draft: &mut Draft) {
        let Self([cards, creatures, hazards, pregens]) = self;
        let place = |span: Span| (span.file, span.start);
        draft.cards[cards..].sort_by_key(|it| place(it.span));
        draft.creatures[creatures..].sort_by_key(|it| place(it.span));
        draft.hazards[hazards..].sort_by_key(|it| place(it.span));
        draft.pregens[pregens..].sort_by_key(|it| place(it.span));
    }
}
