//! Takes out the author's list of contents, since the booklet makes its own with true page numbers.
//!
//! A list is one only if it says nothing but the names of headings, so no word is lost with it.

use std::collections::HashSet;

use itertools::Itertools;

use crate::base::diagnostic::Report;
use crate::base::source::Span;
use crate::base::{names, pattern};
use crate::text::{Block, Inline, Line, Prose};
use crate::vocabulary::word_set;

const WHAT: &str = "a list of contents, since the booklet makes its own";
/// A list is at the front of a text if no more headings than a title and one other stand above it.
const FRONT_HEADINGS: usize = 2;
/// The most words in an entry whose heading has since been renamed.
const LONGEST_STALE: usize = 8;
/// The fewest entries of a list that has no label to say what it is.
const FEWEST_UNLABELLED: usize = 3;

/// Each line of a list or a paragraph, or each row of a narrow table. Other blocks have none.
fn entries(block: &Block) -> Vec<Line> {
    let text = match block {
        Block::Paragraph(_) | Block::List { .. } => Prose(vec![block.clone()]),
        Block::Table(table) if table.align.len() <= 3 => {
            let joined = |row: &Vec<Line>| {
                let cells = row.iter().map(|cell| cell.0.clone());
                let space = Line::new(" ", Span::default()).0;
                Line(Itertools::intersperse(cells, space).flatten().collect()).tidy()
            };
            // A header such as "Chapter | Page" is no entry.
            let ends_in_page = |row: &Line| row.plain().ends_with(|c: char| c.is_ascii_digit());
            let header = Some(joined(&table.header)).filter(ends_in_page);
            return header
                .into_iter()
                .chain(table.rows.iter().map(joined))
                .collect();
        }
        _ => return Vec::new(),
    };
    let is_simple = |block: &&Block| {
        matches!(
            block,
            Block::Paragraph(_) | Block::List { .. } | Block::Anchor(_)
        )
    };
    let lines = text
        .lines()
        .into_iter()
        .filter(|_| text.blocks().iter().all(is_simple));
    let parts = lines.flat_map(|line| line.0.split(|inline| *inline == Inline::Break));
    parts.map(|part| Line(part.to_vec())).collect()
}

/// Whether a line is one link that passes a test, with at most some numbers beside it.
fn is_link(line: &Line, leads_inside: impl Fn(&str) -> bool) -> bool {
    let mut words = line
        .runs()
        .filter(|run| run.text.contains(char::is_alphabetic));
    let link = words.next().and_then(|run| run.style.link.as_deref());
    link.is_some_and(leads_inside)
        && words.all(|run| run.style.link.as_deref() == link)
        && !line.plain().contains('\u{fffc}')
}

/// A heading or an entry without the number before it and the page after it.
fn name_of(words: &str) -> String {
    let numbers = pattern!(r"^[0-9.]+\)? +|(?:[ .…·_–—-]+(?:p\.? ?)?[0-9]+)$");
    names::slug(&numbers.replace_all(words, ""))
}

fn is_label(line: &Line) -> bool {
    word_set!("contents.label").contains(&names::plain_words(&line.words()))
}

fn leave_out(blocks: &[Block], report: &mut Report) {
    report.skipped(Prose(blocks.to_vec()).span(), WHAT);
}

/// What is known of a text's headings.
struct Headings {
    names: HashSet<String>,
    /// The highest level of those after the first, and how many have it.
    top_level: u8,
    at_top: usize,
}

impl Headings {
    fn of(blocks: &[Block]) -> Self {
        let all = blocks.iter().filter_map(Block::as_heading);
        let levels = all.clone().skip(1).map(|(level, _)| level);
        let top_level = levels.clone().min().unwrap_or_default();
        let names = all.flat_map(|(_, line)| [name_of(&line.words()), names::slug(&line.words())]);
        Self {
            names: names.collect(),
            top_level,
            at_top: levels.filter(|level| *level == top_level).count(),
        }
    }

    /// The entries of the blocks at the start of `blocks` that only name headings, and how many
    /// blocks those are. Without a label, each must show what it is by a link or a page number.
    fn list_at(&self, blocks: &[Block], has_label: bool) -> (usize, usize) {
        let (mut count, mut unnamed, mut length) = (0, 0, 0);
        for lines in blocks.iter().map(entries) {
            let sorts = lines.iter().map(|line| self.entry(line, has_label));
            let Some(named) = sorts
                .collect::<Option<Vec<bool>>>()
                .filter(|it| !it.is_empty())
            else {
                break;
            };
            count += named.len();
            unnamed += named.iter().filter(|is_named| !**is_named).count();
            length += 1;
        }
        // A third may name no heading, since authors rename headings and forget the list.
        if 3 * unnamed <= count {
            (count, length)
        } else {
            (0, 0)
        }
    }

    /// `None` if a line is no entry, and otherwise whether it names or links to a heading.
    fn entry(&self, line: &Line, has_label: bool) -> Option<bool> {
        let words = line.words();
        let is_whole_name = self.names.contains(&names::slug(&words));
        let is_named = is_whole_name || self.names.contains(&name_of(&words));
        let has_page = !is_whole_name && pattern!(r"[ .…_][0-9]{1,3}$").is_match(&words);
        let is_linked = is_link(line, |link| link.starts_with('#'));
        match has_label {
            true if is_named || is_linked => Some(true),
            true => (has_page && words.split(' ').count() <= LONGEST_STALE).then_some(false),
            false => (is_named && (is_linked || has_page)).then_some(true),
        }
    }

    /// How many blocks from the first are a list of contents with its label.
    fn contents_at(&self, blocks: &[Block], is_front: bool, is_title: bool) -> usize {
        let (label, is_high) = match &blocks[0] {
            Block::Heading(level, line) if !is_title => (line, *level <= self.top_level),
            Block::Paragraph(line) if is_label(line) => (line, false),
            Block::Aside(aside) if is_front && is_label(&aside.title) => {
                return usize::from(self.list_at(&aside.body.0, true).1 == aside.body.0.len());
            }
            // Without a label, a table of names and numbers may be a key to the rooms.
            Block::Table(_) => return 0,
            _ if is_front => return self.unlabelled_at(blocks),
            _ => return 0,
        };
        // Deep in a text, a bare “Contents” may be those of a chest.
        let is_labelled = is_label(label) && (is_front || is_high || label.words().contains(' '));
        let length = match is_labelled {
            true => Some(self.list_at(&blocks[1..], true)).filter(|(entries, _)| *entries > 1),
            false => None,
        };
        length.map_or(0, |(_, length)| length + 1)
    }

    fn unlabelled_at(&self, blocks: &[Block]) -> usize {
        let (entries, length) = self.list_at(blocks, false);
        let is_whole = entries >= FEWEST_UNLABELLED && 3 * entries >= 2 * self.at_top;
        // Numbers that fall are counts of something, and no pages.
        let lines = blocks[..length].iter().flat_map(self::entries);
        let pages = lines.filter(|line| !is_link(line, |_| true));
        let pages =
            pages.filter_map(|it| it.words().rsplit([' ', '.']).next()?.parse::<u32>().ok());
        if is_whole && pages.is_sorted() {
            length
        } else {
            0
        }
    }
}

/// Takes the lists of contents out of any text.
pub(super) fn take_out(blocks: &mut Vec<Block>, report: &mut Report) {
    let headings = Headings::of(blocks);
    let mut is_dropped = vec![false; blocks.len()];
    let (mut at, mut passed) = (0, 0);
    while at < blocks.len() {
        let is_title = passed == 0 && blocks[at].as_heading().is_some_and(|it| !is_label(it.1));
        // A list that a sentence leads into is part of the text.
        let is_led_into = at > 0
            && blocks[at - 1]
                .as_paragraph()
                .is_some_and(|it| it.words().ends_with(':'));
        let is_front = passed <= FRONT_HEADINGS && !is_led_into;
        let length = headings.contents_at(&blocks[at..], is_front, is_title);
        if length > 0 {
            is_dropped[at..at + length].fill(true);
        } else {
            passed += usize::from(blocks[at].as_heading().is_some());
        }
        // A list that was refused is skipped whole, so that its tail is not tried again.
        let passed_over = match length {
            0 if is_front => headings.list_at(&blocks[at..], false).1,
            _ => length,
        };
        at += passed_over.max(1);
    }
    remove(blocks, is_dropped, report);
}

/// Takes the bare links to notes out of a book's index, if they lead to most of its `notes`.
pub(super) fn take_out_of_index(
    blocks: &mut Vec<Block>,
    notes: usize,
    is_note: fn(&str) -> bool,
    report: &mut Report,
) {
    let count = |block: &Block| {
        let lines = entries(block);
        let are_links = lines.iter().all(|line| is_link(line, is_note));
        if are_links { lines.len() } else { 0 }
    };
    let counts: Vec<usize> = blocks.iter().map(count).collect();
    let is_led_into = |at: usize| {
        let above = at.checked_sub(1).and_then(|at| blocks[at].as_paragraph());
        above.is_some_and(|line| line.words().ends_with(':'))
    };
    if 2 * counts.iter().sum::<usize>() >= notes {
        let is_dropped = (0..blocks.len()).map(|at| counts[at] > 0 && !is_led_into(at));
        let is_dropped = is_dropped.collect();
        remove(blocks, is_dropped, report);
    }
}

/// Removes some blocks, and each heading that stood over nothing else.
fn remove(blocks: &mut Vec<Block>, mut is_dropped: Vec<bool>, report: &mut Report) {
    // The level of the next heading that stays, and what lies between here and it.
    let (mut next_level, mut has_kept, mut has_dropped) = (0, false, false);
    for (at, block) in blocks.iter().enumerate().rev() {
        match block {
            Block::Heading(level, _) => {
                is_dropped[at] |= has_dropped && !has_kept && next_level <= *level && *level > 1;
                if !is_dropped[at] {
                    (next_level, has_kept) = (*level, false);
                }
                has_dropped = is_dropped[at];
            }
            Block::Anchor(_) | Block::Rule | Block::PageBreak | Block::ColumnBreak => {}
            _ if is_dropped[at] => has_dropped = true,
            _ => has_kept = true,
        }
    }
    let all = std::mem::take(blocks).into_iter().zip(is_dropped);
    for (block, is_dropped) in all {
        match is_dropped {
            true => leave_out(&[block], report),
            false => blocks.push(block),
        }
    }
}
