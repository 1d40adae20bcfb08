//! Finds where a line of a source is printed.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use itertools::Itertools;

use super::built_kit::BuiltKit;
use super::likeness::{Spot, Word, page_words};
use super::words::{Hit, PageWords};
use crate::base::source::Span;
use crate::render::Page;

/// How many of a line's first words are looked for, and marked.
const OPENING: usize = 8;
/// How many places of one word are tried, and how many of all those are compared closely.
const TRIED: usize = 400;
const COMPARED: usize = 60;

pub(super) struct Locator<'a> {
    kit: &'a BuiltKit,
    pages: Vec<PageWords>,
    /// The words of all the pages, and the index of each one's page.
    words: Vec<Word>,
    page_of: Vec<usize>,
    by_spelling: HashMap<u64, Vec<usize>>,
}

impl<'a> Locator<'a> {
    pub(super) fn new(pages: &[Page], kit: &'a BuiltKit) -> Self {
        let pages = pages.iter().map(PageWords::of).collect_vec();
        let numbered = |(index, page)| page_words(page).into_iter().map(move |word| (word, index));
        let (words, page_of): (Vec<_>, _) = pages.iter().enumerate().flat_map(numbered).unzip();
        let by_spelling = words.iter().map(|it| it.spelling).zip(0..).into_group_map();
        Self {
            kit,
            pages,
            words,
            page_of,
            by_spelling,
        }
    }

    /// The place of a line, or else of the next that has words.
    pub(super) fn line(&self, source: &str, line: usize) -> Option<Hit> {
        let sources = &self.kit.project.sources;
        let id = sources.id_of(Path::new(source))?;
        self.span(Span::new(id, sources.file(id).line(line)))
    }

    /// The place of the words with which a span begins.
    pub(super) fn span(&self, span: Span) -> Option<Hit> {
        let sources = &self.kit.project.sources;
        let file = sources.file(span.file);
        let nth = sources.files().position(|it| std::ptr::eq(it, file))?;
        let words = &self.kit.source_words()[nth];
        let first = words.partition_point(|word| word.at.end <= span.start);
        let line_end = file.line(file.line_at(words.get(first)?.at.start)).end;
        let opening = words[first..].iter().take(OPENING);
        let opening = first..first + opening.take_while(|it| it.at.start < line_end).count();
        let (source, printed) = self.likest(words, opening.clone())?;
        let run = source.run(printed);
        let run = run.start.max(opening.start)..run.end.min(opening.end);
        // Some of the words may be keys or markup, but a single word of many is only chance.
        if 2 * run.len() < opening.len().min(5) {
            return None;
        }
        let shifted = run.map(|index| index + printed.index - source.index);
        let page = self.page_of[printed.index];
        let (first, last) = shifted
            .filter(|&index| self.page_of[index] == page)
            .minmax()
            .into_option()?;
        let letters = self.words[first].at.start..self.words[last].at.end;
        Some(self.pages[page].hit(page, &self.pages[page].letters[letters]))
    }

    /// The word among `some` that best matches a place on a page, with that place.
    fn likest<'b>(&self, words: &'b [Word], some: Range<usize>) -> Option<(Spot<'b>, Spot<'_>)> {
        let pairs = some.flat_map(|index| {
            let places = self.by_spelling.get(&words[index].spelling);
            places.into_iter().flatten().take(TRIED).map(move |&at| {
                let printed = Spot {
                    words: &self.words,
                    index: at,
                };
                (Spot { words, index }, printed)
            })
        });
        // The words of one run are one candidate.
        let distinct =
            pairs.unique_by(|(source, printed)| printed.index.wrapping_sub(source.index));
        let longest = distinct.sorted_by_cached_key(|(source, printed)| {
            std::cmp::Reverse(source.run(*printed).len())
        });
        let scored = longest
            .take(COMPARED)
            .map(|pair| (pair.0.likeness(pair.1), pair));
        let (_, likest) = scored.min_by(|one, other| other.0.total_cmp(&one.0))?;
        Some(likest)
    }
}
