//! Checks that no number was changed on its way to a template. Each must stand in the source at its
//! text's place and in the same order, or be marked as computed.
//!
//! Only the place is taken on trust from the readers. The numbers are read afresh from the file.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::ledger::Printed;
use crate::base::numerals::{Numeral, numerals};
use crate::base::source::{FileId, Sources, Span};
use crate::base::words::letters;

/// A span's columns are not always exact, so it stands for its lines, up to this many bytes away.
const SLACK: usize = 300;

pub(crate) struct Auditor<'a> {
    sources: &'a Sources,
    numbers: FxHashMap<FileId, Vec<Numeral>>,
    /// The digits that were computed for each line of the source.
    computed: FxHashMap<(FileId, usize), FxHashSet<&'a str>>,
    /// The digits of every number in any file or its name, once some text has needed them.
    anywhere: Option<FxHashSet<String>>,
}

fn digits(text: &str) -> impl Iterator<Item = &str> {
    numerals(text).into_iter().map(|number| &text[number.bytes])
}

impl<'a> Auditor<'a> {
    /// `computed` is the text that gmpress worked out, with the place that it was worked out for.
    pub(crate) fn new(
        sources: &'a Sources,
        computed: impl IntoIterator<Item = (Span, &'a str)>,
    ) -> Self {
        let mut auditor = Self {
            sources,
            numbers: FxHashMap::default(),
            computed: FxHashMap::default(),
            anywhere: None,
        };
        for (span, text) in computed {
            for line in auditor.lines(span) {
                let known = auditor.computed.entry((span.file, line)).or_default();
                known.extend(digits(text));
            }
        }
        auditor
    }

    /// The numbers of the lines that a span touches.
    fn lines(&self, span: Span) -> std::ops::RangeInclusive<usize> {
        let file = self.sources.file(span.file);
        file.line_at(span.start)..=file.line_at(span.end)
    }

    /// The first number or label in some printed text that nothing accounts for.
    pub(crate) fn changed<'p>(&mut self, printed: &'p Printed) -> Option<&'p str> {
        let places: Vec<Span> = printed.known_places().collect();
        let stretches = self.stretches(&places);
        let has_label = |span: &Span| {
            let text = self.sources.file(span.file).text.get(span.start..span.end);
            text.is_some_and(|text| text.contains(&printed.label))
        };
        let is_letter = printed.label.contains(char::is_alphabetic);
        if is_letter && !places.is_empty() && !stretches.iter().any(has_label) {
            return Some(&printed.label);
        }
        let mut numbers = numerals(&printed.text);
        let computed: FxHashSet<&str> = digits(&printed.computed).collect();
        let computed_here = self.computed_at(&places);
        numbers.retain(|number| {
            let digits = &printed.text[number.bytes.clone()];
            !computed.contains(digits) && !computed_here.contains(digits)
        });
        let missing = if places.is_empty() {
            self.first_nowhere(&numbers, &printed.text)
        } else {
            self.first_missing(&numbers, &printed.text, &stretches)
        }?;
        (!self.is_a_file_name(&printed.text, &places)).then(|| missing.spelling(&printed.text))
    }

    /// The digits that were computed for any of some places, or for text that has none.
    fn computed_at(&self, places: &[Span]) -> FxHashSet<&'a str> {
        let nowhere = places.is_empty().then(Span::default);
        let lines = (places.iter().chain(&nowhere))
            .flat_map(|span| self.lines(*span).map(|line| (span.file, line)));
        let known = lines.dedup().filter_map(|line| self.computed.get(&line));
        known.flatten().copied().collect()
    }

    /// A note's title, or a chapter's, may be the name of its file or its folder.
    fn is_a_file_name(&self, text: &str, places: &[Span]) -> bool {
        let path = |span: &Span| self.sources.file(span.file).path.to_string_lossy();
        text.contains(char::is_alphabetic)
            && (places.first()).is_some_and(|span| letters(&path(span)).contains(&letters(text)))
    }

    /// The stretches of source to read, in order. Places that follow one another in a line share
    /// one, so that no number of the source is used twice.
    fn stretches(&self, places: &[Span]) -> Vec<Span> {
        let mut stretches: Vec<Span> = Vec::new();
        let mut previous_start = 0;
        for place in places {
            let (file, lines) = (self.sources.file(place.file), self.lines(*place));
            let start = (file.line(*lines.start()).start).max(place.start.saturating_sub(SLACK));
            let end = file.line(*lines.end()).end.min(place.end + SLACK);
            let bytes = file.text.floor_char_boundary(start)..file.text.floor_char_boundary(end);
            let stretch = Span::new(place.file, bytes);
            match stretches.last_mut() {
                Some(last) if last.overlaps(stretch) && previous_start <= place.start => {
                    *last = last.to(stretch)
                }
                _ => stretches.push(stretch),
            }
            previous_start = place.start;
        }
        stretches
    }

    fn first_missing<'n>(
        &mut self,
        mut numbers: &'n [Numeral],
        text: &str,
        stretches: &[Span],
    ) -> Option<&'n Numeral> {
        for stretch in stretches {
            let source_text = &self.sources.file(stretch.file).text;
            let all = (self.numbers.entry(stretch.file)).or_insert_with(|| numerals(source_text));
            let mut source = &all[within(all, *stretch)];
            while let Some(number) = numbers.first().filter(|_| !source.is_empty()) {
                let length = number.spelt_by(text, source, source_text);
                source = &source[length.unwrap_or(1)..];
                numbers = &numbers[usize::from(length.is_some())..];
            }
        }
        numbers.first()
    }

    /// Text that has no place passes if its numbers stand anywhere in the source.
    fn first_nowhere<'n>(&mut self, numbers: &'n [Numeral], text: &str) -> Option<&'n Numeral> {
        numbers.first()?;
        let anywhere = self.anywhere.get_or_insert_with(|| {
            let mut all = FxHashSet::default();
            for file in self.sources.files() {
                let path = file.path.to_string_lossy();
                all.extend(digits(&file.text).chain(digits(&path)).map(str::to_owned));
            }
            all
        });
        (numbers.iter()).find(|number| !anywhere.contains(&text[number.bytes.clone()]))
    }
}

/// The indices of the numbers that touch a stretch.
fn within(numbers: &[Numeral], stretch: Span) -> Range<usize> {
    let start = numbers.partition_point(|number| number.bytes.end <= stretch.start);
    start..(numbers.partition_point(|number| number.bytes.start < stretch.end)).max(start)
}
