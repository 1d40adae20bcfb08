//! Finds what a GM needs on the table for a journey: the author's rules and tables, and the days.

mod calendar;

use itertools::Itertools;

use super::parts::{Owner, Part, Passage, is_about};
use super::tallies::{Tally, TallyKind};
use crate::base::source::Span;
use crate::base::statements::Statements;
use crate::base::writing;
use crate::format::{Hex, Name};
use crate::model::Scenario;
use crate::text::{Block, Line, Prose};
use crate::vocabulary::{WordSet, word_set};
use calendar::Day;

/// The lines of text that the two sides of a sheet hold besides the days, and about as many
/// characters as one of them has.
const MOST_LINES: usize = 130;
const LINE_LENGTH: usize = 55;
/// Longer rules of travel are a chapter, of which the sheet takes only the lists and tables.
const MOST_LINES_OF_RULES: usize = 30;
/// This many places with hexes make a hexcrawl.
const FEWEST_HEXES: usize = 3;

/// What some text is to a journey. Where the sheet is full, the later sorts stay in the booklet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Ground,
    Weather,
    Rules,
    Encounters,
}

/// Some of the author's text, which the sheet repeats.
pub(crate) struct Excerpt {
    pub title: Name,
    pub text: Prose,
    /// Its first line, by which a correction names it.
    pub span: Span,
    sort: Sort,
}

pub(crate) struct Journey {
    pub excerpts: Vec<Excerpt>,
    /// The days that the calendar covers. Without one there are none.
    pub days: Vec<Day>,
}

pub(super) fn find(
    scenario: &Scenario,
    parts: &[Part],
    tallies: &[Tally],
    statements: &Statements,
) -> Option<Journey> {
    // A section that is marked for the reference sheet is there already.
    let sections = scenario.sections.iter().map(|section| &section.written);
    let marked = (sections.filter(|it| it.reference).map(|it| it.title.span)).collect_vec();
    let general = parts.iter().filter(|part| part.owner == Owner::Section);
    let mut excerpts = general
        .filter(|part| !marked.contains(&part.title.span))
        .flat_map(excerpts_of)
        .filter(|excerpt| !statements.is_prose(excerpt.span))
        .collect_vec();

    let places = scenario.locations.iter().map(|place| &place.written);
    let hexes = places.filter_map(|place| Hex::of_place(&place.hex.text, &place.key.text));
    let has = |sort| excerpts.iter().any(|excerpt| excerpt.sort == sort);
    let is_hexcrawl = hexes.count() >= FEWEST_HEXES;
    let signs = [
        is_hexcrawl,
        has(Sort::Ground),
        has(Sort::Weather),
        has(Sort::Rules),
        tallies.iter().any(|tally| tally.kind == TallyKind::Supply),
    ];
    // Any dungeon has encounters, so they only confirm hexes or rules of travel.
    let is_confirmed = has(Sort::Encounters) && (is_hexcrawl || has(Sort::Rules));
    if signs.into_iter().filter(|it| *it).count() < 2 && !is_confirmed {
        return None;
    }

    keep_what_fits(&mut excerpts);
    let mut timelines = tallies.iter().filter(|it| it.kind == TallyKind::Timeline);
    let days = timelines.find_map(|timeline| calendar::days(timeline, parts));
    Some(Journey {
        excerpts,
        days: days.unwrap_or_default(),
    })
}

fn excerpts_of(part: &Part) -> Vec<Excerpt> {
    let passages = part.passages();
    let mut excerpts: Vec<Excerpt> = Vec::new();
    let prose = passages.iter().filter_map(|it| it.block.as_paragraph());
    let is_brief = prose.map(lines_of).sum::<usize>() <= MOST_LINES_OF_RULES;
    for passage in &passages {
        let Some(sort) = sort_of(part, passage, is_brief) else {
            continue;
        };
        let text = Prose(vec![passage.block.clone()]);
        match excerpts.last_mut() {
            Some(last) if last.sort == Sort::Rules && sort == Sort::Rules => last.text.append(text),
            last => {
                // The rules before a table have its label, and the heading that both stand under.
                let title = match (last, &passage.label) {
                    (Some(last), _) if last.sort == Sort::Rules => Name::default(),
                    (_, Some(label)) if label.text.len() < LINE_LENGTH => label.clone(),
                    (Some(_), _) => Name::default(),
                    (None, _) => part.title.clone(),
                };
                let first = text.lines().into_iter().find(|line| !line.is_empty());
                excerpts.push(Excerpt {
                    span: first.map(Line::span).unwrap_or_default(),
                    title,
                    text,
                    sort,
                });
            }
        }
    }
    excerpts
}

fn sort_of(part: &Part, passage: &Passage, is_brief: bool) -> Option<Sort> {
    let is_under_travel = is_about(&part.title.text, word_set!("journey.heading"));
    let header = match passage.block {
        Block::Table(table) => table.header.as_slice(),
        Block::List { .. } => &[],
        Block::Paragraph(line) => {
            let is_plain = !line.plain().contains('\u{fffc}');
            return (is_under_travel && is_brief && is_plain).then_some(Sort::Rules);
        }
        _ => return None,
    };
    let names = |words: &WordSet| {
        let in_cell = |cell: &Line| writing::words(&cell.plain()).any(|it| words.contains(it));
        part.topic(passage, words).is_some() || header.iter().take(2).any(in_cell)
    };
    let sorts = [
        (Sort::Weather, word_set!("journey.weather")),
        (Sort::Ground, word_set!("journey.ground")),
        (Sort::Encounters, word_set!("journey.encounter")),
    ];
    let named = sorts.into_iter().find(|(_, words)| names(words));
    (named.map(|(sort, _)| sort)).or(is_under_travel.then_some(Sort::Rules))
}

fn lines_of(line: &Line) -> usize {
    line.plain().len().div_ceil(LINE_LENGTH)
}

fn height(excerpt: &Excerpt) -> usize {
    let of_block = |block: &Block| match block {
        Block::Table(table) => {
            let length = |row: &Vec<Line>| row.iter().map(|it| it.plain().len() + 3).sum::<usize>();
            let rows = table.all_rows();
            rows.map(|row| length(row).div_ceil(LINE_LENGTH)).sum()
        }
        Block::Paragraph(line) => lines_of(line),
        _ => 0,
    };
    2 + excerpt
        .text
        .blocks()
        .into_iter()
        .map(of_block)
        .sum::<usize>()
}

fn keep_what_fits(excerpts: &mut Vec<Excerpt>) {
    let (mut room, mut fits) = (MOST_LINES, vec![false; excerpts.len()]);
    for index in (0..excerpts.len()).sorted_by_key(|&index| excerpts[index].sort) {
        if let Some(left) = room.checked_sub(height(&excerpts[index])) {
            (room, fits[index]) = (left, true);
        }
    }
    let mut fits = fits.into_iter();
    excerpts.retain(|_| fits.next() == Some(true));
}
