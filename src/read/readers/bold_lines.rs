//! Headings that were made with bold or large type, and not with a style.

use std::cmp::Reverse;

use itertools::Itertools;

use super::transcript::Transcript;
use crate::read::notes::{self, handout_label};
use crate::read::outline::{headings, places};
use crate::text::{Block, Line};

const MOST_WORDS: usize = 12;

/// Whether a line's words alone say that it heads an item.
fn names_an_item(line: &Line) -> bool {
    places::has_key(line)
        || headings::prefixed(line).is_some()
        || handout_label(&line.words()).is_some()
}

fn could_be_heading(line: &Line) -> bool {
    let text = line.plain();
    let is_labelled = text.ends_with(':') && headings::topic(&text).is_none();
    text.split(' ').count() <= MOST_WORDS
        && text.contains(char::is_alphabetic)
        && !(text.contains(['\n', '\u{fffc}']) || text.ends_with(['.', ',', ';']) || is_labelled)
        && !line.is_all(|style| style.secret)
}

/// The size in which most of the text is set.
fn body_size(blocks: &[Block], transcript: &Transcript) -> usize {
    let lines = blocks.iter().filter_map(Block::as_paragraph);
    let totals = lines
        .map(|line| (transcript.size_at(line.span()), line.plain().len()))
        .into_grouping_map()
        .sum();
    totals
        .into_iter()
        .max_by_key(|&(size, total)| (total, Reverse(size)))
        .map_or(0, |(size, _)| size)
}

/// Turns such paragraphs into headings, whose levels follow from their sizes and ranks.
pub(super) fn promote(blocks: &mut [Block], transcript: &Transcript) {
    let body = body_size(blocks, transcript);
    let has_styles = blocks.iter().filter_map(Block::as_heading).count() > 1;
    let found = blocks.windows(2).enumerate().filter_map(|(at, pair)| {
        let line = pair[0]
            .as_paragraph()
            .filter(|line| could_be_heading(line) && !notes::holds_stats(&pair[..1]))?;
        let size = transcript.size_at(line.span());
        let is_bold = line.is_all(|style| style.bold);
        let is_large = if is_bold {
            size > body
        } else {
            body > 0 && 4 * size >= 5 * body
        };
        // Among real headings, bold type is also a table's title or a handout's headline.
        let bold_suffices = !has_styles
            && (!matches!(pair[1], Block::Table(_)) || headings::topic(&line.words()).is_some());
        (is_large || (is_bold && (bold_suffices || names_an_item(line)))).then_some((at, size))
    });
    let found: Vec<(usize, usize)> = found.collect();
    let (mut styled, mut above, mut next) = (0, Vec::new(), found.iter().peekable());
    let mut follows_room = false;
    for (at, block) in blocks.iter_mut().enumerate() {
        if let Block::Heading(level, _) = *block {
            (styled, above) = (level, Vec::new());
        }
        let (Some(&(_, size)), Block::Paragraph(line)) =
            (next.next_if(|(index, _)| *index == at), &mut *block)
        else {
            continue;
        };
        let mut line = std::mem::take(line);
        line.runs_mut().for_each(|run| run.style.bold = false);
        let has_no_text = next
            .peek()
            .is_some_and(|(following, _)| *following == at + 1);
        let mut rank = Rank::of(&line, at == 0, has_no_text);
        // A heading with no number ends a group of numbered rooms.
        let ends_group =
            rank == Rank::Plain && above.ends_with(&[(size, Rank::Group), (size, Rank::Item)]);
        if ends_group && follows_room {
            rank = Rank::Group;
        }
        follows_room = places::has_key(&line);
        above.retain(|outer| *outer > (size, rank));
        above.push((size, rank));
        let level = usize::from(styled) + above.len();
        *block = Block::Heading(level.min(6) as u8, line.tidy());
    }
}

/// How headings of one size rank, from the lowest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Item,
    Plain,
    /// It gathers others: it has a usual name, or no text of its own.
    Group,
    Title,
}

impl Rank {
    fn of(line: &Line, is_first: bool, has_no_text: bool) -> Self {
        if names_an_item(line) {
            Self::Item
        } else if headings::topic(&line.words()).is_some() || notes::heads_a_group(&line.words()) {
            Self::Group
        } else if is_first {
            Self::Title
        } else if has_no_text {
            Self::Group
        } else {
            Self::Plain
        }
    }
}
