//! Applies corrections to items that keys declare, or that are the rows of a sheet. They were never
//! blocks, so each is named by its own name.

use std::sync::Arc;

use super::blocks::Editor;
use super::loose::Loose;
use super::order::{Applied, Order, finding_of};
use super::stretch::Stretch;
use super::{Corrections, places};
use crate::base::source::Span;
use crate::base::targets::{Openings, Target};
use crate::format::{Draft, HoldsText, Name, Treatment, Value};
use crate::read::notes::Context;
use crate::text::{Block, Line};

/// The items of a draft that have names.
fn named_records(draft: &mut Draft) -> Vec<(Name, &mut dyn HoldsText)> {
    let mut all: Vec<(Name, &mut dyn HoldsText)> = Vec::new();
    macro_rules! add {
        ($($list:expr => $name:ident),*) => {$(
            all.extend($list.iter_mut().map(|it| (it.$name.clone(), it as &mut dyn HoldsText)));
        )*};
    }
    add!(
        draft.sections => title, draft.locations => name, draft.characters => name,
        draft.creatures => name, draft.hazards => name, draft.pregens => name,
        draft.cards => title, draft.state => label, draft.events => title,
        draft.endings => title, draft.anywhere => title
    );
    all.push((Name::default(), &mut draft.about));
    let briefing = &mut draft.briefing;
    add!(briefing.roles => name);
    let texts = [
        &mut briefing.overview,
        &mut briefing.truth,
        &mut briefing.opening,
        &mut briefing.read_aloud,
        &mut briefing.preparation,
        &mut briefing.stuck,
    ];
    all.extend(texts.map(|text| (Name::default(), text as &mut dyn HoldsText)));
    all
}

impl Corrections {
    pub(in crate::read) fn correct_records(&mut self, draft: &mut Draft, mut context: Context) {
        let mut made = Draft {
            games: draft.games.clone(),
            ..Draft::default()
        };
        let mut editor = Editor {
            draft: &mut made,
            context: context.reborrowed(),
            has_outline: false,
        };
        let mut retyped = Vec::new();
        for (name, record) in named_records(draft) {
            let openings = Openings::of([name.text.clone()]);
            let number = openings.clone().map(|openings| {
                editor.context.report.targets.add(Target {
                    openings,
                    start: name.span,
                    extent: name.span,
                    above: Arc::new([]),
                })
            });
            record.edit_prose(&mut |_, prose| {
                let targets = &mut editor.context.report.targets;
                let found = places::list(&prose.0, openings.as_ref(), targets).into_iter();
                let orders =
                    found.filter_map(|(at, place)| Some((at, place, self.order(at, None)?)));
                let applied = editor.apply_all(&mut prose.0, orders.collect());
                self.applied.extend(applied);
            });
            if let Some(order) = number.and_then(|number| self.order(number, None)) {
                let texts = record.all_prose().into_iter();
                let body: Vec<Block> = texts.flat_map(|text| text.0.clone()).collect();
                let heading = Block::Paragraph(Line::new(&name.text, name.span));
                editor.state(&order, name.span, &[vec![heading], body.clone()].concat());
                retyped.push((name.span, order.clone()));
                self.applied.push(Applied {
                    order,
                    start: name.span,
                    body,
                    is_heading: true,
                });
            }
        }
        draft.merge(made);
        for (span, order) in retyped {
            retype(span, &order, draft, &mut context);
        }
    }
}

/// Makes the item whose name is at `span` into another kind.
fn retype(span: Span, order: &Order, draft: &mut Draft, context: &mut Context) {
    use Treatment::{Card, Clock, Handout, Map, Prose, ReadAloud, Supply};
    let card = draft.cards.iter_mut().find(|card| card.title.span == span);
    let is_pregen = draft.pregens.iter().any(|pregen| pregen.name.span == span);
    let kind = match (order.kind_to_make(), card) {
        (Some(kind @ (Card | Handout)), Some(card)) => {
            (card.full_page, card.is_stated) = (kind == Handout, true);
            return;
        }
        // Covering its title is enough: `secrets` then moves the whole card to the GM's book.
        (Some(Prose), Some(card)) => {
            let title = Line::new(&card.title.text, span);
            return context.sections.cover_doubted(&[Block::Paragraph(title)]);
        }
        (None, _) if order.is_for_gm() && is_pregen => Prose,
        (None, _) => return,
        (Some(kind), _) => kind,
    };
    if Loose::kind_at(span, draft) == Some(kind) {
        return;
    }
    let mut editor = Editor {
        draft,
        context: context.reborrowed(),
        has_outline: false,
    };
    let Some(mut item) = Loose::take(span, editor.draft) else {
        return editor.refuse(order, "rules depend on what this is");
    };
    if let Some(finding) = finding_of(kind) {
        editor.context.report.stated(finding, span, order.why());
    }
    if matches!(kind, Clock | Supply | ReadAloud | Map) {
        let blocks = &mut item.text.0;
        blocks.insert(0, Block::Heading(1, Line::new(&item.name.text, span)));
        let mut stretch = Stretch {
            heading: Some(0),
            body: 1..blocks.len(),
            siblings: blocks,
        };
        editor.make(order, &mut stretch, false);
        item.text.0.remove(0);
    }
    item.put(kind, editor.draft, &mut editor.context);
}
