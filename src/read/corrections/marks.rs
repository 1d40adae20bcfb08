//! Reads a heading's attributes, such as `{.handout style=letter}`, and the names of Word's styles,
//! as corrections.

use std::collections::HashMap;

use super::order::Order;
use crate::base::diagnostic::Report;
use crate::base::names;
use crate::base::statements::Mark;
use crate::format::{CardStyle, IconName, Keyword, Name, Placement, Treatment};

/// `None` if the mark says nothing that a correction can.
fn order_of(mark: &Mark) -> Option<Order> {
    let mut order = Order {
        span: mark.span,
        ..Order::default()
    };
    for class in mark.classes.iter().map(|class| names::slug(class)) {
        // A class for the GM is judged with all the other words for them.
        let treatment = Treatment::of(&class).filter(|it| *it != Treatment::Gm);
        treatment.inspect(|treatment| order.set(*treatment));
        order.layouts.extend(Placement::of(&class));
    }
    for (key, value) in &mark.attributes {
        match key.as_str() {
            "name" => order.name = Name::new(value, mark.span),
            "icon" => order.icon = IconName(Name::new(value, mark.span)),
            "style" => order.style = CardStyle::of(value),
            _ => {}
        }
    }
    let has_details = !order.name.is_empty() || order.icon.is_given() || order.style.is_some();
    let says_something = order.kind.is_some() || order.audience.is_some();
    (says_something || has_details || !order.layouts.is_empty()).then_some(order)
}

/// Takes the marks that readers have met, and returns what they say of each target. Paragraphs that
/// touch and have one style are one text.
pub(super) fn take(report: &mut Report) -> HashMap<usize, Order> {
    let marks = std::mem::take(&mut report.statements.marks);
    let mut orders = HashMap::new();
    for alike in marks.chunk_by(is_one_text) {
        let (first, last) = (&alike[0], &alike[alike.len() - 1]);
        let target = order_of(first).zip(report.targets.at(first.span));
        if let Some((order, number)) = target {
            let styled = (alike.len() > 1).then(|| first.span.to(last.span));
            orders.insert(number, Order { styled, ..order });
        }
    }
    orders
}

/// Every paragraph of a Word file has a mark, so consecutive marks are neighbours. They are one
/// text if their styles agree, except that each location, character or counter has its own
/// paragraph.
fn is_one_text(one: &Mark, next: &Mark) -> bool {
    use Treatment::{Character, Clock, Location, Supply};
    let is_single =
        |order: Order| matches!(order.kind, Some(Location | Character | Clock | Supply));
    one.is_paragraph
        && next.is_paragraph
        && one.classes == next.classes
        && !order_of(one).is_some_and(is_single)
}
