//! Applies corrections to the blocks of a text, before any finder sees them.

use super::layout;
use super::order::{Applied, Order, finding_of};
use super::places::{Part, Place, span_of};
use super::stretch::Stretch;
use crate::base::finding::FindingKind;
use crate::base::source::Span;
use crate::base::statements::{StatedAudience, StatedKind};
use crate::format::{Draft, Text, Treatment};
use crate::read::notes::{self, Context};
use crate::text::{Aside, Block, Inline, Line, Prose};

pub(super) struct Editor<'a> {
    pub draft: &'a mut Draft,
    pub context: Context<'a>,
    /// The blocks are still to be read as an outline, in which a heading can become an item.
    pub has_outline: bool,
}

fn spans_of(blocks: &[Block]) -> Vec<Span> {
    let text = Prose(blocks.to_vec());
    let pieces = Text::Prose(&text).pieces().into_iter();
    pieces.map(|(span, _)| span).collect()
}

/// Makes a block of its own of an item, a row or a line, and returns its index. A row is copied,
/// since its table needs it.
fn split_off(siblings: &mut Vec<Block>, at: usize, part: Part) -> usize {
    let parts = match (&siblings[at], part) {
        (Block::Paragraph(line), Part::From(start)) => [
            Some(Block::Paragraph(line.slice(0..start).tidy())),
            Some(Block::Paragraph(line.after(start))),
            None,
        ],
        (Block::List { items }, Part::Item(index)) => {
            [0..index, index..index + 1, index + 1..items.len()].map(|range| {
                let items = items.get(range).unwrap_or_default().to_vec();
                (!items.is_empty()).then_some(Block::List { items })
            })
        }
        (Block::Table(table), Part::Row(index)) => {
            let copy = notes::row_as_paragraph(table, index);
            [
                Some(siblings[at].clone()),
                Some(Block::Paragraph(copy)),
                None,
            ]
        }
        _ => return at,
    };
    let own = at + usize::from(parts[0].is_some());
    siblings.splice(at..=at, parts.into_iter().flatten());
    own
}

/// Edits the lines of an item, a row or a line where they stand, and returns them as blocks.
fn edit_part(block: &mut Block, part: Part, edit: &dyn Fn(&mut Prose)) -> Vec<Block> {
    let edit_line = |line: Line| {
        let mut text = Prose(vec![Block::Paragraph(line)]);
        edit(&mut text);
        text.as_line().cloned().unwrap_or_default()
    };
    match (block, part) {
        (Block::Paragraph(line), Part::From(start)) => {
            let rest = edit_line(line.after(start));
            *line = line.slice(0..start);
            line.append(rest.clone());
            vec![Block::Paragraph(rest)]
        }
        (Block::List { items }, Part::Item(index)) if index < items.len() => {
            edit(&mut items[index]);
            vec![Block::List {
                items: items[index..=index].to_vec(),
            }]
        }
        (Block::Table(table), Part::Row(index)) if index < table.rows.len() => {
            table.rows[index]
                .iter_mut()
                .for_each(|cell| *cell = edit_line(std::mem::take(cell)));
            vec![Block::Paragraph(notes::row_as_paragraph(table, index))]
        }
        _ => Vec::new(),
    }
}

/// Takes away the mark for the GM with which some text begins. Any later one stays.
fn reveal(text: &mut Prose) {
    match text
        .0
        .iter_mut()
        .find(|block| !matches!(block, Block::Anchor(_)))
    {
        Some(block @ Block::Aside(_)) => {
            if let Block::Aside(aside) = block
                && aside.is_secret()
            {
                let mut body = Prose::paragraph(std::mem::take(&mut aside.title));
                body.append(std::mem::take(&mut aside.body));
                *block = Block::Quote(body);
            }
        }
        Some(Block::Quote(body)) => reveal(body),
        Some(Block::Code(code)) => code.style.secret = false,
        Some(Block::Paragraph(line) | Block::Heading(_, line)) => {
            for inline in line.0.iter_mut().take_while(|inline| inline.is_secret()) {
                match inline {
                    Inline::Text(run) => run.style.secret = false,
                    Inline::Picture(picture) => picture.is_secret = false,
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

fn change_audience(order: &Order, text: &mut Prose) {
    match order.audience {
        Some(StatedAudience::Gm) => text.conceal(),
        Some(StatedAudience::Players) => reveal(text),
        None => {}
    }
}

/// Whether an order needs its item, row or line split off as a block. An order that only sets an
/// audience, or calls it prose or a counter, is applied in place.
fn needs_own_block(order: &Order) -> bool {
    use Treatment::{Clock, Prose, Supply};
    let stays = matches!(order.kind_to_make(), None | Some(Prose | Clock | Supply));
    !stays || !order.layouts.is_empty()
}

/// The first item of a list stands for all of it, where the list is one text.
fn takes_whole_list(order: &Order) -> bool {
    use Treatment::{Handout, ReadAloud};
    matches!(order.kind_to_make(), Some(Handout | ReadAloud)) || order.styled.is_some()
}

impl Editor<'_> {
    /// Goes from the last target to the first, so that no edit moves a target that is still to
    /// come, and what is said of a block wins over what is said of its section.
    pub(super) fn apply_all(
        &mut self,
        blocks: &mut Vec<Block>,
        orders: Vec<(usize, Place, Order)>,
    ) -> Vec<Applied> {
        let first_card = self.draft.cards.len();
        let mut applied = Vec::new();
        for (number, place, order) in orders.into_iter().rev() {
            let start = self.context.report.targets.get(number).start;
            if let Some(siblings) = place.siblings(blocks).filter(|it| place.at < it.len()) {
                applied.push(self.apply(siblings, &place, order, start));
            }
        }
        self.draft.cards[first_card..].reverse();
        notes::number_cards(blocks, &mut self.draft.cards, first_card);
        applied.reverse();
        applied
    }

    fn apply(
        &mut self,
        siblings: &mut Vec<Block>,
        place: &Place,
        mut order: Order,
        start: Span,
    ) -> Applied {
        let part = match place.part {
            Part::Item(0) if takes_whole_list(&order) => Part::Whole,
            part => part,
        };
        if part != Part::Whole && !needs_own_block(&order) {
            let change = |text: &mut Prose| change_audience(&order, text);
            let body = edit_part(&mut siblings[place.at], part, &change);
            self.state(&order, start, &body);
            self.count(&order, None, &unframed(&body));
            return Applied {
                order,
                start,
                body,
                is_heading: false,
            };
        }
        // A row is copied, and the one that stays in its table must be as secret as the copy.
        if matches!(part, Part::Row(_)) && order.audience == Some(StatedAudience::Gm) {
            edit_part(&mut siblings[place.at], part, &Prose::conceal);
        }
        let at = split_off(siblings, place.at, part);
        let mut stretch = stretch_at(siblings, at, order.styled);
        if order.kind.is_none() && order.is_for_players() {
            order.kind = notes::kind_for_players(
                stretch.title(),
                stretch.earlier(),
                stretch.blocks(),
                &stretch.headings_above(),
            );
        }
        // A section for the GM gets no GM spans. `state` covers it, which keeps it from the
        // players.
        let is_heading = stretch.heading.is_some();
        if is_heading && order.is_for_players() {
            edit_whole(&mut stretch.siblings[at], &reveal);
        } else if !is_heading {
            let mut text = Prose(stretch.blocks().to_vec());
            change_audience(&order, &mut text);
            stretch.replace(text.0);
        }
        self.state(&order, start, stretch.whole());
        let body = stretch.blocks().to_vec();
        self.make(&order, &mut stretch, place.within.is_empty());
        layout::apply(&order, stretch, self.context.report);
        Applied {
            order,
            start,
            body,
            is_heading,
        }
    }

    /// Records what an order says, for the finders to obey.
    pub(super) fn state(&mut self, order: &Order, start: Span, text: &[Block]) {
        let statements = &mut self.context.report.statements;
        let spans = spans_of(text);
        match order.kind_to_make().map(finding_of) {
            Some(None) => spans
                .iter()
                .for_each(|it| statements.kinds.insert(*it, StatedKind::Prose)),
            // A counter is drawn as well, and its text stays whatever else it is.
            Some(Some(_)) if matches!(order.kind, Some(Treatment::Clock | Treatment::Supply)) => {}
            Some(Some(kind)) => statements.kinds.insert(start, StatedKind::Finding(kind)),
            None => {}
        }
        match order.audience {
            Some(StatedAudience::Players) => {
                statements.audiences.insert(start, StatedAudience::Players)
            }
            Some(StatedAudience::Gm) => {
                spans
                    .iter()
                    .for_each(|it| statements.audiences.insert(*it, StatedAudience::Gm));
                self.context.sections.cover_doubted(text);
                self.context
                    .report
                    .stated(FindingKind::Gm, start, order.why());
            }
            None => {}
        }
    }
}

fn edit_whole(block: &mut Block, edit: &dyn Fn(&mut Prose)) {
    let mut text = Prose(vec![block.clone()]);
    edit(&mut text);
    text.0.pop().into_iter().for_each(|edited| *block = edited);
}

/// The section of the heading at `at`, or else that block and the next ones within `styled`.
fn stretch_at(siblings: &mut Vec<Block>, at: usize, styled: Option<Span>) -> Stretch<'_> {
    let level = siblings[at].as_heading().map(|(level, _)| level);
    let goes_on = |block: &&Block| match (level, block.as_heading()) {
        (Some(level), heading) => heading.is_none_or(|(below, _)| below > level),
        (None, _) => {
            let is_anchor = matches!(block, Block::Anchor(_));
            styled.is_some_and(|styled| is_anchor || styled.overlaps(span_of(block)))
        }
    };
    let mut end = at + 1 + siblings[at + 1..].iter().take_while(goes_on).count();
    // An anchor or a break at the end belongs to what follows.
    while end > at + 1 && siblings[end - 1].is_layout() {
        end -= 1;
    }
    Stretch {
        heading: level.map(|_| at),
        body: at + usize::from(level.is_some())..end,
        siblings,
    }
}

/// The text inside a quote or a plain box.
pub(super) fn unframed(blocks: &[Block]) -> Vec<Block> {
    match blocks {
        [Block::Quote(body)] => body.0.clone(),
        [Block::Aside(Aside { title, body, kind })] if kind != Aside::SECRET => {
            [Prose::paragraph(title.clone()).0, body.0.clone()].concat()
        }
        [Block::List { items }] if items.len() == 1 => items[0].clone().spelt_out().0,
        _ => blocks.to_vec(),
    }
}
