//! The headings and blocks that a correction can name, and the words that name each.
//!
//! Matching a correction and offering one both go through [`Targets::find`], so a line that is
//! offered always names the text that it was made for.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::source::{FileId, Span};
use super::words::{plain_letters, words};

/// How many words of an opening are compared.
const MOST_WORDS: usize = 60;
/// An offered line quotes at least this many words of a block, so that it reads as a quotation.
const FEWEST_QUOTED: usize = 5;
/// An opening of at most this many words is quoted whole.
const MOST_QUOTED: usize = 12;

/// How a correction names a heading or a block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub text: String,
    pub under: Option<String>,
    /// Which of several that begin alike, counted from one.
    pub nth: Option<usize>,
}

impl Pointer {
    /// Its keys, as an entry under `treat` has them.
    pub(crate) fn json(&self) -> serde_json::Value {
        let text = Some(("text", self.text.as_str().into()));
        let under = self.under.as_deref().map(|under| ("under", under.into()));
        let nth = self.nth.map(|nth| ("nth", serde_json::Value::from(nth)));
        [text, under, nth].into_iter().flatten().collect()
    }
}

/// The words with which something begins, as they are compared: in lower case, each followed by a
/// space, without accents or punctuation.
fn folded(text: &str) -> String {
    let folded = words(text).take(MOST_WORDS).flat_map(|(_, word)| {
        let letters = word.chars().flat_map(plain_letters);
        letters.chain([' '])
    });
    folded.collect()
}

/// The ways in which something begins. The first is as it is written, and the others leave out
/// such things as a room's number.
#[derive(Clone, Debug)]
pub(crate) struct Openings {
    written: String,
    folded: Vec<String>,
}

impl Openings {
    /// `None` if there are no words to name it by.
    pub(crate) fn of(texts: impl IntoIterator<Item = String>) -> Option<Self> {
        let texts = texts
            .into_iter()
            .filter(|text| words(text).next().is_some());
        let mut texts = texts.collect_vec();
        let folded = texts.iter().map(|text| folded(text)).unique().collect();
        let mut written = (!texts.is_empty()).then(|| texts.swap_remove(0))?;
        let beyond = words(&written).nth(MOST_WORDS).map(|(at, _)| at);
        written.truncate(beyond.unwrap_or(written.len()));
        Some(Self { written, folded })
    }

    fn begin_with(&self, start: &str) -> bool {
        self.folded.iter().any(|it| it.starts_with(start))
    }

    /// Its first `count` words as they are written.
    fn quoted(&self, count: usize) -> String {
        let last = words(&self.written).take(count).last();
        let is_whole = words(&self.written).nth(count).is_none();
        let end = last.filter(|_| !is_whole).map(|(at, word)| at + word.len());
        let quoted = &self.written[..end.unwrap_or(self.written.len())];
        quoted.split_whitespace().join(" ")
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub openings: Openings,
    /// Its first line.
    pub start: Span,
    /// All of a block, or a heading's own line.
    pub extent: Span,
    /// The headings that it stands under, outermost first.
    pub above: Arc<[Openings]>,
}

/// Every target of a source, in the order in which they were read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Targets {
    all: Vec<Target>,
    by_opening: BTreeMap<String, Vec<usize>>,
    by_place: BTreeMap<(FileId, usize), usize>,
}

impl Targets {
    /// Returns its number.
    pub(crate) fn add(&mut self, target: Target) -> usize {
        let number = self.all.len();
        for opening in &target.openings.folded {
            let numbers = self.by_opening.entry(opening.clone()).or_default();
            numbers.push(number);
        }
        let place = (target.extent.file, target.extent.start);
        self.by_place.entry(place).or_insert(number);
        self.all.push(target);
        number
    }

    pub(crate) fn get(&self, number: usize) -> &Target {
        &self.all[number]
    }

    /// The targets that a pointer names, among those that pass a test. One whose first line is just
    /// these words wins over those that only begin with them.
    pub(crate) fn find(
        &self,
        pointer: &Pointer,
        is_eligible: impl Fn(&Target) -> bool,
    ) -> Vec<usize> {
        let (text, under) = (folded(&pointer.text), pointer.under.as_deref().map(folded));
        let fits = |number: &usize| {
            let target = &self.all[*number];
            let is_under = |heading: &String| target.above.iter().any(|it| it.begin_with(heading));
            is_eligible(target) && under.as_ref().is_none_or(is_under)
        };
        let exact = self.by_opening.get(&text).into_iter().flatten();
        let mut found = exact.copied().filter(fits).collect_vec();
        if found.is_empty() && !text.is_empty() {
            let later = self.by_opening.range(text.clone()..);
            let longer = later.take_while(|(opening, _)| opening.starts_with(&text));
            let numbers = longer.flat_map(|(_, numbers)| numbers.iter().copied());
            found = numbers.filter(fits).sorted().dedup().collect();
        }
        match pointer.nth {
            Some(nth) => Vec::from_iter(found.get(nth.wrapping_sub(1)).copied()),
            None => found,
        }
    }

    /// The innermost target that the text at `span` starts in.
    pub(crate) fn at(&self, span: Span) -> Option<usize> {
        /// How many earlier targets are tried as the one around this place.
        const MOST_INNER: usize = 200;
        let earlier = self
            .by_place
            .range((span.file, 0)..=(span.file, span.start));
        let around = earlier.rev().take(MOST_INNER).map(|(_, number)| *number);
        // A span may begin with markup, or with an item's label.
        let mut inside = self
            .by_place
            .range((span.file, span.start)..(span.file, span.end));
        let mut around = around.filter(|number| self.all[*number].extent.end > span.start);
        let found = around.next().or(inside.next().map(|(_, number)| *number));
        found.filter(|_| !span.is_empty())
    }

    /// The simplest pointer that names one target and no other.
    pub(crate) fn pointer(&self, number: usize) -> Pointer {
        let target = &self.all[number];
        let is_short = words(&target.openings.written).nth(MOST_QUOTED).is_none();
        let lengths: &[usize] = match is_short {
            true => &[MOST_QUOTED],
            false => &[FEWEST_QUOTED, MOST_QUOTED],
        };
        let headings = target
            .above
            .iter()
            .rev()
            .map(|it| Some(it.quoted(MOST_QUOTED)));
        let tries = [None]
            .into_iter()
            .chain(headings)
            .cartesian_product(lengths);
        let mut tries = tries.map(|(under, length)| Pointer {
            text: target.openings.quoted(*length),
            under,
            nth: None,
        });
        let unique = tries.find(|pointer| self.find(pointer, |_| true) == [number]);
        unique.unwrap_or_else(|| {
            let mut pointer = Pointer {
                text: target.openings.quoted(MOST_WORDS),
                ..Pointer::default()
            };
            let alike = self.find(&pointer, |_| true);
            let at = alike.iter().position(|other| *other == number);
            pointer.nth = at.filter(|_| alike.len() > 1).map(|at| at + 1);
            pointer
        })
    }

    /// The opening that is most like some words which match none.
    pub(crate) fn closest(&self, text: &str) -> Option<String> {
        const LEAST_LIKENESS: f64 = 0.7;
        let (count, text) = (words(text).count(), folded(text));
        let likeness = |target: &Target| {
            let start = folded(&target.openings.quoted(count));
            strsim::normalized_damerau_levenshtein(&start, &text)
        };
        let all = self.all.iter().map(|target| (likeness(target), target));
        let (_, best) = all
            .filter(|(likeness, _)| *likeness >= LEAST_LIKENESS)
            .max_by(|(one, _), (other, _)| one.total_cmp(other))?;
        Some(best.openings.quoted(count))
    }
}
