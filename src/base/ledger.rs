//! Finds the words of a source that were read and then never used, so that none is lost in silence,
//! and keeps what is needed to tell that no printed number was made up.

use std::borrow::Cow;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::source::Span;
use super::words::words;
use super::{pattern, writing};

/// The most bytes in a word that is tried as several words run together.
const LONGEST_FUSED: usize = 60;

/// The most bytes between an amount and the name that it is an amount of, as in "Spend 2 Lamps".
const AMOUNT_REACH: usize = 24;

/// The text that was read, and the places at which each word was used.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    read: Vec<(Span, String)>,
    /// The places where each word, by its hash, was used.
    used: FxHashMap<u64, Vec<Span>>,
    /// Places that a diagnostic has named, and that need no second one.
    excused: Vec<Span>,
    /// Places beside the names in rules, where a number is kept as an amount and not as text.
    amounts: Vec<Span>,
    computed: Vec<(Span, String)>,
}

/// Some of the author's text as a template receives it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Printed {
    pub text: String,
    /// Where its parts were written, in the order in which their numbers must be found.
    pub places: Vec<Span>,
    /// The parts of it that gmpress worked out.
    pub computed: String,
    /// The label of a list's item that it begins with, which may be a letter.
    pub label: String,
}

impl Printed {
    pub(crate) fn at(span: Span, text: &str) -> Self {
        Self {
            text: text.to_owned(),
            places: vec![span],
            ..Self::default()
        }
    }

    pub(crate) fn known_places(&self) -> impl Iterator<Item = Span> {
        self.places.iter().copied().filter(|span| !span.is_empty())
    }
}

/// Words that were read and never used.
pub(crate) struct Unused {
    pub span: Span,
    pub text: String,
}

/// Hashes a word in lower case, which spares the ledger a copy of every word.
fn key(word: &str) -> u64 {
    word.chars()
        .flat_map(char::to_lowercase)
        .fold(0, |hash, c| FxBuildHasher.hash_one((hash, c)))
}

/// Sorts some spans and joins those that touch, so that [`overlaps`] can search them.
fn join(spans: &mut Vec<Span>) {
    spans.sort_unstable_by_key(|span| (span.file, span.start));
    spans.dedup_by(|next, last| {
        let touches = next.file == last.file && next.start <= last.end;
        if touches {
            last.end = last.end.max(next.end);
        }
        touches
    });
}

fn overlaps(joined: &[Span], span: Span) -> bool {
    let after = joined.partition_point(|known| (known.file, known.end) <= (span.file, span.start));
    joined
        .get(after)
        .is_some_and(|known| known.file == span.file && known.start < span.end)
}

/// Blanks the HTML that would be taken for words: an entity with the word that it is in, and tags
/// that may stand inside a word.
fn without_html(text: &str) -> Cow<'_, str> {
    if !text.contains(['&', '<']) {
        return text.into();
    }
    let html = pattern!(
        r"[A-Za-z]*&#?[A-Za-z0-9]+;[A-Za-z]*|</?(?:span|font|sup|sub|em|strong)(?: [^<>]*)?>"
    );
    html.replace_all(text, |found: &regex::Captures| " ".repeat(found[0].len()))
}

impl Ledger {
    /// Enters text that must be accounted for.
    pub(crate) fn read(&mut self, span: Span, text: &str) {
        if !span.is_empty() && text.contains(char::is_alphanumeric) {
            self.read.push((span, text.to_owned()));
        }
    }

    /// Enters text from somewhere in `span` that was kept, or understood as a label, a rule or
    /// markup.
    pub(crate) fn used(&mut self, span: Span, text: &str) {
        for (_, word) in words(text).filter(|_| !span.is_empty()) {
            let places = self.used.entry(key(word)).or_default();
            if places.last() != Some(&span) {
                places.push(span);
            }
        }
    }

    /// Enters a name in a rule, whose amount stands beside it.
    pub(crate) fn obeyed(&mut self, name: Span) {
        let around = name.start.saturating_sub(AMOUNT_REACH)..name.end + AMOUNT_REACH;
        (self.amounts).extend((!name.is_empty()).then(|| Span::new(name.file, around)));
    }

    /// Enters text that gmpress worked out at `span`, and that the source does not spell.
    pub(crate) fn computed(&mut self, span: Span, text: &str) {
        if text.contains(|c: char| c.is_ascii_digit()) {
            self.computed.push((span, text.to_owned()));
        }
    }

    pub(crate) fn all_computed(&self) -> impl Iterator<Item = (Span, &str)> {
        (self.computed.iter()).map(|(span, text)| (*span, text.as_str()))
    }

    /// Hands over the account of what has been read so far. What was computed stays.
    pub(crate) fn take_reading(&mut self) -> Self {
        let mut reading = std::mem::take(self);
        self.computed = std::mem::take(&mut reading.computed);
        reading
    }

    /// Enters a place whose words need not be accounted for.
    pub(crate) fn excuse(&mut self, span: Span) {
        self.excused.push(span);
    }

    /// Takes over the lines of another ledger that lie in a stretch. A line that only begins in the
    /// stretch is left out, because it is the next heading.
    pub(crate) fn adopt(&mut self, other: Ledger, stretch: Span) {
        let is_inside = |span: &Span| {
            span.overlaps(stretch) && (span.end <= stretch.end || span.start <= stretch.start)
        };
        self.read
            .extend(other.read.into_iter().filter(|(span, _)| is_inside(span)));
        for (word, places) in other.used {
            self.used.entry(word).or_default().extend(places);
        }
        self.excused.extend(other.excused);
        self.computed.extend(other.computed);
    }

    /// Finds each stretch of words that were read and not used, and in which some word `matters`.
    pub(crate) fn unused(mut self, matters: impl Fn(&str) -> bool) -> Vec<Unused> {
        self.used
            .values_mut()
            .chain([&mut self.excused, &mut self.amounts])
            .for_each(join);
        let mut unused = Vec::new();
        for (span, text) in &self.read {
            if overlaps(&self.excused, *span) {
                continue;
            }
            let blanked = without_html(text);
            let all: Vec<(usize, &str)> = words(&blanked).collect();
            let unused_at: Vec<usize> = (0..all.len())
                .filter(|&at| !self.is_used(&all, at, *span))
                .collect();
            for stretch in unused_at.chunk_by(|at, next| at + 1 == *next) {
                let (start, _) = all[stretch[0]];
                let (last_start, last) = all[stretch[stretch.len() - 1]];
                let bytes = start..last_start + last.len();
                let is_missed = |&at: &usize| {
                    let (start, word) = all[at];
                    let place = span.part(text.len(), start..start + word.len());
                    let is_amount =
                        writing::number(word).is_some() && overlaps(&self.amounts, place);
                    matters(word) && !is_amount
                };
                if stretch.iter().any(is_missed) {
                    unused.push(Unused {
                        span: span.part(text.len(), bytes.clone()),
                        text: text[bytes].to_owned(),
                    });
                }
            }
        }
        unused
    }

    fn has(&self, word: &str, span: Span) -> bool {
        self.used
            .get(&key(word))
            .is_some_and(|places| overlaps(places, span))
    }

    /// Whether a word was used whole, joined to a neighbour or in pieces. Readers join words that
    /// markup has split, and split words that were run together.
    fn is_used(&self, all: &[(usize, &str)], at: usize, span: Span) -> bool {
        let word = all[at].1;
        let joined = |from: usize, to: usize| {
            let words = all.get(from..=to)?.iter();
            Some(words.map(|(_, word)| *word).collect::<String>())
        };
        let neighbours = || {
            [(0, 1), (1, 0), (1, 1)]
                .into_iter()
                .filter_map(|(before, after)| joined(at.checked_sub(before)?, at + after))
        };
        self.has(word, span)
            || neighbours().any(|whole| self.has(&whole, span))
            || self.is_used_in_pieces(word, span)
    }

    fn is_used_in_pieces(&self, word: &str, span: Span) -> bool {
        let mut ends = vec![0];
        for end in (1..=word.len().min(LONGEST_FUSED)).filter(|&end| word.is_char_boundary(end)) {
            if ends.iter().any(|&start| self.has(&word[start..end], span)) {
                ends.push(end);
            }
        }
        ends.last() == Some(&word.len())
    }
}
