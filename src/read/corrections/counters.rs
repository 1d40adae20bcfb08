//! Reads the size of a clock or a supply from text that the author has called one.

use crate::base::{limits, pattern};
use crate::format::{Amount, Counts, Name, StateEntry, StateKind, Treatment, count_in};
use crate::text::{Block, Line, Prose};

/// The words of a line before its first number, bracket or box, or else those after them.
fn label_in(line: &Line) -> Name {
    let text = line.plain();
    let mut words = pattern!(r"\p{L}[\p{L}'’ -]*\p{L}").find_iter(&text);
    let label = words.next().map_or(0..text.len(), |found| found.range());
    Name::of(&line.slice(label))
}

/// `None` if the text has nothing to count. A list under it has a step for each item.
pub(super) fn read(
    kind: Treatment,
    title: Option<&Line>,
    blocks: &[Block],
    is_public: bool,
) -> Option<StateEntry> {
    let text = Prose(blocks.to_vec());
    let first = title.or(text.lines().first().copied())?;
    let steps = blocks.iter().find_map(|block| match block {
        Block::List { items } => Some((None, i32::try_from(items.len()).ok()?)),
        _ => None,
    });
    let found = count_in(&first.plain())
        .or(steps)
        .or_else(|| count_in(&text.plain()));
    let (filled, size) = found.filter(|(_, size)| (1..=limits::NUMBER).contains(size))?;
    let is_clock = kind == Treatment::Clock;
    let start = filled.unwrap_or(if is_clock { 0 } else { size });
    let label = label_in(first);
    Some(StateEntry {
        span: label.span,
        label,
        kind: Some(if is_clock {
            StateKind::Clock
        } else {
            StateKind::Resource
        }),
        start: Some(Amount::Number(start.min(size))),
        max: Some(size),
        counts: is_clock.then_some(Counts::Up),
        public: Some(is_public),
        ..StateEntry::default()
    })
}
