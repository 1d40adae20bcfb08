//! One sentence, and the places and levels that it mentions.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::tokens::{self, Token};
use crate::base::{names, pattern, writing};
use crate::vocabulary::{self, word_set};

/// The most words in a place's name, or in a description that stands for one.
const LONGEST_NAME: usize = 6;
/// How many tokens back a rule looks. This keeps a long sentence fast.
pub(super) const REACH: usize = 40;

/// How a text points to a place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pointer {
    Key(String),
    /// A name, as [`PlaceNames::fold`] gives it.
    Name(String),
}

/// Where a text says that a place is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Level {
    /// "On level 2", or "on the second floor".
    Numbered(i64),
    /// "On the lower level", or "on the floor above", with those words.
    Other(String),
    /// "Of the Old Mill", with that name.
    Site(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub pointer: Pointer,
    /// The bytes of the key or the name.
    pub bytes: Range<usize>,
    pub level: Option<Level>,
}

/// The names of the places that a text may mention.
#[derive(Default)]
pub(crate) struct PlaceNames(FxHashSet<String>);

impl PlaceNames {
    pub(crate) fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self(names.into_iter().map(Self::fold).collect())
    }

    /// A name as prose has it: without its article, its capitals, or a remark after it.
    pub(crate) fn fold(name: &str) -> String {
        let bare = pattern!(r" [(\[]| [-–—] ").split(name).next();
        writing::without_article(&names::plain_words(bare.unwrap_or(name))).to_owned()
    }
}

pub(super) struct Sentence<'a> {
    tokens: Vec<Token<'a>>,
    names: &'a PlaceNames,
}

impl<'a> Sentence<'a> {
    pub(super) fn new(text: &'a str, offset: usize, names: &'a PlaceNames) -> Self {
        Self {
            tokens: tokens::of(text, offset),
            names,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }

    pub(super) fn at(&self, index: usize) -> Token<'a> {
        self.tokens.get(index).copied().unwrap_or_default()
    }

    pub(super) fn before(&self, index: usize) -> Token<'a> {
        self.at(index.wrapping_sub(1))
    }

    pub(super) fn any(&self, mut within: Range<usize>, test: impl Fn(Token<'a>) -> bool) -> bool {
        within.any(|index| test(self.at(index)))
    }

    /// The first index from `start` whose token fails a test.
    pub(super) fn skip(&self, start: usize, test: impl Fn(Token<'a>) -> bool) -> usize {
        let end = self.len().min(start + REACH);
        (start..end)
            .find(|&index| !test(self.at(index)))
            .unwrap_or(end.max(start))
    }

    /// The index after the bracket that opens at `start`.
    pub(super) fn after_bracket(&self, start: usize) -> usize {
        self.skip(start, |token| !token.closes_bracket()) + 1
    }

    /// Some tokens with spaces between them, and with the letters of the compass spelt out.
    pub(super) fn words(&self, within: Range<usize>) -> String {
        within
            .map(|index| self.at(index))
            .map(|token| token.compass_word().unwrap_or(token.text))
            .join(" ")
    }

    pub(super) fn bytes(&self, within: Range<usize>) -> Range<usize> {
        let start = self.at(within.start).start;
        start..self.before(within.end.min(self.len())).end().max(start)
    }

    /// The place that is mentioned at `index`, and the index after it.
    pub(super) fn place_at(&self, index: usize) -> Option<(Mention, usize)> {
        // Other languages give a key an article: "à la salle 4".
        let has_article =
            vocabulary::current().is_translated() && self.at(index).is(word_set!("grammar.the"));
        let start = index + usize::from(has_article);
        self.introduced_key_at(start)
            .or_else(|| self.name_at(index))
            .or_else(|| self.bare_key_at(start))
            .or_else(|| self.bracketed_key_at(index))
    }

    /// "(4)", as some authors write every key.
    fn bracketed_key_at(&self, index: usize) -> Option<(Mention, usize)> {
        let is_bracketed = self.at(index).opens_bracket() && self.at(index + 2).closes_bracket();
        let (mention, end) = is_bracketed.then(|| self.bare_key_at(index + 1))??;
        Some((mention, end + 1))
    }

    /// As [`Self::place_at`], and also a description with its key: "a small shrine (area 4)".
    pub(super) fn destination_at(&self, index: usize) -> Option<(Mention, usize)> {
        let start = self.skip(index, Token::is_determiner);
        let end = self.skip(start, |token| {
            token.is_content() || token.is(word_set!("grammar.of"))
        });
        let is_described = (start + 1..=start + LONGEST_NAME).contains(&end)
            && !self.any(start..end, |token| token.text.contains(char::is_numeric));
        let by_key = if !is_described {
            None
        } else if self.at(end).opens_bracket() {
            let key = self.skip(end + 1, |token| token.is(word_set!("ways.see")));
            let found = self
                .introduced_key_at(key)
                .or_else(|| self.bare_key_at(key));
            found.map(|(mention, _)| (mention, self.after_bracket(end)))
        } else if self.at(end).is(word_set!("ways.inside")) {
            self.introduced_key_at(end + 1)
        } else {
            None
        };
        let after_level = || {
            let (_, end) = self.level_at(start)?;
            self.introduced_key_at(self.skip(end, |token| matches!(token.text, "," | ":" | "(")))
        };
        by_key.or_else(|| self.place_at(index)).or_else(after_level)
    }

    /// "Area 4". In "an area 20 feet wide" the number is no key.
    pub(super) fn introduced_key_at(&self, index: usize) -> Option<(Mention, usize)> {
        let key = self.at(index + 1).text;
        let is_key = || has_key_shape(key) || pattern!("^(?:[A-HJ-Z]|[IVX]{2,5})$").is_match(key);
        (self.at(index).is(word_set!("ways.key-word"))
            && !self.before(index).is(word_set!("ways.indefinite"))
            && is_key()
            && !self.has_unit(index + 1))
        .then(|| self.key(index + 1))
    }

    /// A key that could be nothing else, after a word that points to a place: "at 0304", "see B2".
    pub(super) fn evident_key_at(&self, index: usize) -> Option<(Mention, usize)> {
        let (key, previous) = (self.at(index), self.before(index));
        let points = previous.is_preposition()
            || previous.is_towards()
            || previous.is(word_set!("ways.see"));
        let is_evident = || {
            pattern!("^(?:0[0-9]{3}$|[A-Z])").is_match(key.text) && !key.is(word_set!("places.die"))
        };
        (points && is_evident()).then(|| self.bare_key_at(index))?
    }

    /// A key with no noun before it. In "to 4 guards" the number is an amount.
    pub(super) fn bare_key_at(&self, index: usize) -> Option<(Mention, usize)> {
        let (key, next) = (self.at(index), self.at(index + 1));
        if !has_key_shape(key.text) || self.has_unit(index) {
            return None;
        }
        let (mention, end) = self.key(index);
        let counts_things = next.is_content()
            || next.is(word_set!("ways.indefinite"))
            || next.is(word_set!("grammar.of"));
        let is_key = !counts_things
            || key
                .text
                .starts_with(|c: char| c == '0' || c.is_alphabetic())
            || next.is_direction()
            || next.is_verb()
            || next.is(word_set!("ways.after-place"))
            || self.level_after(index + 1).is_some();
        match self.name_at(index + 1) {
            Some((_, end)) if writing::is_capitalised(next.text) => Some((mention, end)),
            _ => is_key.then_some((mention, end)),
        }
    }

    fn key(&self, index: usize) -> (Mention, usize) {
        let mention = Mention {
            pointer: Pointer::Key(self.at(index).text.to_owned()),
            bytes: self.bytes(index..index + 1),
            level: self.level_of(index),
        };
        (mention, index + 1)
    }

    /// Whether the number at `index` measures something: "4 feet", "4 or 5 feet", "4 in 6".
    fn has_unit(&self, index: usize) -> bool {
        let is_unit = |token: Token| {
            matches!(token.text, "%" | "'" | "’" | "′" | "×" | "+")
                || token.is(word_set!("ways.unit"))
                || token.is(word_set!("stats.unit"))
        };
        let next = self.at(index + 1);
        let joins_numbers =
            next.is(word_set!("ways.between-numbers")) && self.at(index + 2).is_number();
        is_unit(next)
            || (joins_numbers && (next.is(word_set!("ways.inside")) || is_unit(self.at(index + 3))))
    }

    /// The longest name at `index`. In "the cellar door" the name only describes another noun.
    fn name_at(&self, index: usize) -> Option<(Mention, usize)> {
        let start = index + usize::from(self.at(index).is(word_set!("grammar.the")));
        let longest = self.skip(start, Token::is_word).min(start + LONGEST_NAME);
        (start + 1..=longest).rev().find_map(|end| {
            let words = (start..end).map(|index| self.at(index).text).join(" ");
            let (name, next) = (names::plain_words(&words), self.at(end));
            let is_whole = !next.is_content()
                || next.is_direction()
                || next.is_verb()
                || next.is(word_set!("ways.after-place"));
            (is_whole && self.names.0.contains(&name)).then(|| {
                let mention = Mention {
                    pointer: Pointer::Name(name),
                    bytes: self.bytes(start..end),
                    level: self.level_after(end),
                };
                (mention, end)
            })
        })
    }

    /// The level that is named at `index`, and the index after it.
    pub(super) fn level_at(&self, index: usize) -> Option<(Level, usize)> {
        let (first, second) = (self.at(index), self.at(index + 1));
        let nouns = word_set!("ways.level");
        let other = || Level::Other(self.words(index..index + 2).to_lowercase());
        let level = if first.is(nouns) {
            let is_beside =
                second.is(word_set!("ways.after-level")) && !self.at(index + 2).is_determiner();
            writing::number(second.text)
                .map(Level::Numbered)
                .or_else(|| is_beside.then(other))
        } else if second.is(nouns) {
            let is_beside = first.is(word_set!("ways.before-level"));
            ordinal(first.text)
                .map(Level::Numbered)
                .or_else(|| is_beside.then(other))
        } else {
            None
        };
        Some((level?, index + 2))
    }

    /// The level that the words at `index` give to the place before them.
    fn level_after(&self, index: usize) -> Option<Level> {
        let link = self.at(index);
        let is_link =
            link.is(word_set!("ways.on-level")) || link.opens_bracket() || link.text == ",";
        let start = self.skip(index + 1, Token::is_determiner);
        let end = self.skip(start, |token| {
            token.is_content() && writing::is_capitalised(token.text)
        });
        let is_site = link.is(word_set!("grammar.of")) && end > start;
        let level = self
            .level_at(start)
            .filter(|_| is_link)
            .map(|(level, _)| level);
        level.or_else(|| is_site.then(|| Level::Site(names::plain_words(&self.words(start..end)))))
    }

    /// The level of the key at `index`: the one after its list, or else one earlier in the sentence
    /// that is no other key's.
    fn level_of(&self, index: usize) -> Option<Level> {
        let joins = |token: Token| token.text == "," || token.is(word_set!("grammar.and"));
        let mut last = index;
        while joins(self.at(last + 1))
            && has_key_shape(self.at(last + 2).text)
            && last < index + REACH
        {
            last += 2;
        }
        let earlier = || {
            let (start, level) = (index.saturating_sub(REACH)..index)
                .rev()
                .find_map(|start| Some((start, self.level_at(start)?.0)))?;
            let follows_key = self.any(start.saturating_sub(3)..start, |token| {
                has_key_shape(token.text)
            });
            (!follows_key).then_some(level)
        };
        self.level_after(last + 1).or_else(earlier)
    }
}

fn has_key_shape(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
        && pattern!(r"^(?:[A-Z]{1,2}-?)?[0-9]{1,4}[A-Za-z]?(?:[.-][0-9]{1,3})?$").is_match(word)
}

fn ordinal(word: &str) -> Option<i64> {
    let in_digits = pattern!("^([0-9]{1,2}){markup.ordinal-ending}$").captures(word);
    let in_words = || {
        word_set!("ways.ordinal")
            .position(word)
            .map(|index| index as i64 + 1)
    };
    in_digits
        .and_then(|found| found[1].parse().ok())
        .or_else(in_words)
}
