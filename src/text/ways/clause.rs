//! Reads the clauses of a sentence that tell of ways.
//!
//! ```text
//! clause = (subject verb | way | direction) path towards places {"and" path towards places}
//! exit   = [direction | way] [towards] place, in a list under a label such as "Exits:"
//! ```
//!
//! Every word from the subject to the place must fit that grammar, or the clause tells of no way.

use std::ops::Range;

use super::sentence::{Mention, Pointer, REACH, Sentence};
use super::subject::Subject;
use super::tokens::Token;
use crate::base::writing;
use crate::vocabulary::{self, WordSet, word_set};

/// The most tokens between a verb and its "to".
const LONGEST_PATH: usize = 14;

/// A way that a clause tells of.
pub(crate) struct Way {
    /// Where it starts, if the clause says so.
    pub from: Option<Mention>,
    /// A place that it may start in, as in "a door in the hall".
    pub perhaps_from: Option<Mention>,
    pub to: Mention,
    /// What is said of it, such as "a locked door leads east".
    pub words: String,
    /// The bytes of its clause.
    pub clause: Range<usize>,
    /// The clause says that it is not there, or cannot be taken.
    pub is_denied: bool,
}

impl Sentence<'_> {
    /// Whether these tokens only say how a way runs: "north for 30 feet through the rock". Without
    /// a verb before them, a phrase must end in a word for a side of a room, or it might hold one.
    fn is_path(&self, within: Range<usize>, has_verb: bool) -> bool {
        let mut at = within.start;
        while at < within.end {
            let token = self.at(at);
            let is_filler = token.is_direction()
                || token.is_adverb()
                || token.is(word_set!("ways.here"))
                || token.is(word_set!("ways.unit"))
                || (!has_verb && at == within.start && token.is(word_set!("ways.be")))
                || token.is(word_set!("grammar.and"))
                || matches!(token.text, "," | "(" | ":" | "'" | "’")
                || token.is_dash();
            let object = self.skip(at, |token| token.is(word_set!("grammar.the")));
            at = if let Some((_, end)) = self.origin_at(at) {
                end
            } else if token.opens_bracket() && self.after_bracket(at) <= within.end {
                self.after_bracket(at)
            } else if token.is_preposition() || token.is_towards() {
                let end = self.after_phrase(at, within.end);
                let last = self.before(end);
                let is_side = last.is_direction()
                    || last.is(word_set!("ways.side"))
                    || last.is(word_set!("ways.here"));
                // "Through 2 to 3" and "to the hall and on to 3" start from another place.
                let passes_place = (at + 1..end).any(|index| self.keyed_place_at(index));
                let is_plain = end == at + 1 || is_side || (has_verb && !token.is_towards());
                if passes_place || !is_plain {
                    return false;
                }
                end
            } else if is_filler || (token.is_number() && self.bare_key_at(at).is_none()) {
                at + 1
            } else if has_verb && self.at(object).is(word_set!("ways.traveller")) {
                object + 1
            } else {
                return false;
            };
        }
        true
    }

    /// Whether the tokens from `verb` up to `towards` are a way's verb, any object, and its path.
    fn is_predicate(&self, verb: usize, towards: usize) -> bool {
        let token = self.at(verb);
        let after_object = self.after_phrase(verb, towards);
        if self.ends_at(towards) {
            verb + 1 == towards
        } else if token.is(word_set!("ways.crossing-verb")) {
            self.is_path(after_object..towards, true)
        } else if token.is(word_set!("ways.giving-verb")) {
            // "The gate takes up to 4" has no object.
            let is_object = |token: Token| {
                token.is(word_set!("ways.traveller")) || token.is(word_set!("ways.access"))
            };
            let object = self.skip(verb + 1, |token| token.is(word_set!("grammar.the")));
            is_object(self.at(object)) && self.is_path(object + 1..towards, true)
        } else {
            token.is_verb() && self.is_path(verb + 1..towards, true)
        }
    }

    /// Whether the word at `index` is the "at" of "ends at".
    fn ends_at(&self, index: usize) -> bool {
        index > 0 && word_set!("ways.ends-at").contains(&self.words(index - 1..index + 1))
    }

    pub(super) fn keyed_place_at(&self, index: usize) -> bool {
        self.introduced_key_at(index).is_some() || self.bare_key_at(index).is_some()
    }

    /// "From 2" or "in area 2", which says that a way starts there.
    pub(super) fn origin_at(&self, index: usize) -> Option<(Mention, usize)> {
        let is_from = self.at(index).is(word_set!("ways.from"));
        if !is_from && !self.at(index).is(word_set!("ways.inside")) {
            return None;
        }
        let (mention, end) = self.place_at(index + 1)?;
        // "In the hall" may be any hall.
        let is_meant = is_from
            || matches!(mention.pointer, Pointer::Key(_))
            || writing::is_capitalised(self.before(end).text);
        is_meant.then_some((mention, end))
    }

    /// The places from `start` on, as in "2, 3 and the Crypt", and the index after them.
    pub(super) fn places_at(&self, start: usize) -> Option<(Vec<Mention>, usize)> {
        let (first, mut end) = self.destination_at(start)?;
        let mut places = vec![first];
        loop {
            let next = self.skip(end, is_list_mark);
            // In "to 2, and 3 is flooded" the second number opens a clause of its own.
            let ends_item = |(_, end): &(Mention, usize)| {
                let next = self.at(*end);
                !next.is_verb()
                    && !next.is(word_set!("ways.be"))
                    && !next.is(word_set!("ways.auxiliary"))
                    && (!next.is_content() || next.is_direction() || next.is_adverb())
            };
            match self.place_at(next).filter(ends_item) {
                Some((place, after)) if next > end => {
                    places.push(place);
                    end = after;
                }
                _ => return Some((places, end)),
            }
        }
    }

    /// The way that leads up to the word for "to" at `towards`.
    fn subject_before(&self, towards: usize, follows_way: bool) -> Option<Subject> {
        let mut anchors = (towards.saturating_sub(LONGEST_PATH)..towards).rev();
        let by_noun_or_verb = anchors.find_map(|anchor| {
            let (token, path) = (self.at(anchor), anchor + 1..towards);
            let with_verb = self
                .is_predicate(anchor, towards)
                .then(|| self.subject_of(anchor, follows_way));
            let without_verb = || {
                (token.is_way() && self.is_path(path, false))
                    .then(|| self.way_without_verb(anchor))?
            };
            with_verb.flatten().or_else(without_verb)
        });
        by_noun_or_verb.or_else(|| {
            // "Back south to 1" is a whole sentence, but "and back to 1" goes on from its verb.
            let clause = self.clause_start(towards);
            let stands_alone =
                clause == 0 || matches!(self.before(clause).text, ";" | ":" | "|" | "(");
            let is_bearing = self.any(clause..towards, Token::is_direction)
                && self.skip(clause, |token| token.is_direction() || token.is_adverb()) >= towards;
            let is_limit = word_set!("ways.at-most").contains(&self.words(clause..towards + 1));
            (stands_alone && is_bearing && !is_limit).then_some(Subject {
                clause,
                phrase: clause..clause,
                is_denied: false,
            })
        })
    }

    /// Whether the word at `index` stands before the end of a way. Besides "to", these are the
    /// colon in "North door: 4" and the "with" in "connects with 4".
    fn leads_on(&self, index: usize) -> bool {
        let (token, previous) = (self.at(index), self.before(index));
        let joins = word_set!("ways.joining-verb");
        token.is_towards()
            || self.ends_at(index)
            || (token.text == ":" && previous.is_direction())
            || (token.text == ":" && previous.is_way() && self.before(index - 1).is_direction())
            || (token.is(word_set!("ways.with")) && previous.is(joins))
    }

    /// Where what is said of a way ends, after its place at `start`.
    fn tail_end(&self, start: usize) -> usize {
        self.skip(start, |token| {
            !(matches!(token.text, ";" | "|")
                || token.is_way()
                || token.is_towards()
                || token.is(word_set!("ways.aside")))
        })
    }

    /// Whether some of these tokens, alone or with the next, are in a set.
    fn has_phrase(&self, mut within: Range<usize>, set: &WordSet) -> bool {
        within.any(|index| self.at(index).is(set) || set.contains(&self.words(index..index + 2)))
    }

    fn says_closed(&self, within: Range<usize>) -> bool {
        self.has_phrase(within, word_set!("ways.closed"))
    }

    /// Whether the words round a way take it back, or say that it is only believed in.
    fn is_doubted(&self, subject: &Subject, towards: usize, tail: Range<usize>) -> bool {
        let earlier = subject.phrase.start.saturating_sub(REACH)..subject.phrase.start;
        let is_hearsay = self.has_phrase(earlier, word_set!("ways.hearsay"));
        let starts_elsewhere = (subject.clause.saturating_sub(3)..towards).any(|index| {
            self.at(index).is(word_set!("ways.from"))
                && self.at(index + 1).is(word_set!("ways.there"))
        });
        // "The door to 4 cannot be opened" is a denial, and "is not locked" is none.
        let own_clause = self.skip(tail.start, |token| {
            token.text != "," && !token.is(word_set!("grammar.and"))
        });
        let is_taken_back = (tail.start..tail.end.min(own_clause)).any(|index| {
            self.at(index).is_negation()
                && !self.before(index).is_preposition()
                && !self.at(index + 1).is(word_set!("ways.hindrance"))
        });
        let after_noun = self.skip(subject.phrase.end, |token| {
            !token.is_preposition() && !token.is_towards()
        });
        is_hearsay
            || starts_elsewhere
            || is_taken_back
            || self.before(self.len()).text == "?"
            || self.says_closed(subject.phrase.start..after_noun.min(towards))
            || self.says_closed(tail)
    }

    /// What is said of a way after its place: a bracket, or "is locked".
    fn remark(&self, tail: Range<usize>) -> String {
        let first = self.at(tail.start);
        let end = if first.opens_bracket() {
            self.after_bracket(tail.start)
        } else if first.is(word_set!("ways.be")) {
            self.skip(tail.start + 1, Token::is_content)
        } else {
            tail.start
        };
        if self.any(tail.start..end, Token::is_negation) {
            String::new()
        } else {
            self.words(tail.start..end)
        }
    }

    /// Adds the ways of the clause whose first "to" is at `towards`, and returns where it ends.
    fn read_clause(
        &self,
        mut towards: usize,
        follows_way: bool,
        ways: &mut Vec<Way>,
    ) -> Option<usize> {
        let (mut places, mut end) = self.places_at(towards + 1)?;
        let subject = match vocabulary::current().is_translated() {
            true => self.subject_in_any_order(towards, end, follows_way),
            false => self.subject_before(towards, follows_way),
        }?;
        // A fronted phrase may have a comma after it: "To the north, a door leads to 4."
        let fronted = self.clause_start(subject.clause.saturating_sub(1));
        let has_fronted = self.before(subject.clause).text == ","
            && (self.at(fronted).is_preposition() || self.at(fronted).is_towards());
        let start = if has_fronted { fronted } else { subject.clause };
        // The start may also come last: "to 4 from 2", "the door to 4 is in area 2".
        let last = end + usize::from(self.at(end).is(word_set!("ways.be")));
        let last = (last > end || self.at(end).is(word_set!("ways.from"))).then_some(last);
        let from = (start..towards)
            .chain(last)
            .find_map(|index| Some(self.origin_at(index)?.0));
        let perhaps_from = (start..towards)
            .filter(|&index| from.is_none() && self.at(index).is(word_set!("ways.inside")))
            .find_map(|index| Some(self.place_at(index + 1)?.0));
        let mut words = self.words(start..towards);
        loop {
            let tail = end..self.tail_end(end);
            let is_denied = subject.is_denied || self.is_doubted(&subject, towards, tail.clone());
            let remark = self.remark(tail);
            ways.extend(places.into_iter().map(|to| Way {
                from: from.clone(),
                perhaps_from: perhaps_from.clone(),
                to,
                words: format!("{words} {remark}"),
                clause: self.bytes(start..end),
                is_denied,
            }));
            let Some(next) = self.further_towards(end) else {
                return Some(end);
            };
            let Some(further) = self.places_at(next + 1) else {
                return Some(end);
            };
            words = format!(
                "{} {}",
                self.before(subject.phrase.end).text,
                self.words(end..next)
            );
            (towards, (places, end)) = (next, further);
        }
    }

    /// The next "to" in "north to 2 and east to 3". "And on to 3" starts from 2, and is left.
    fn further_towards(&self, end: usize) -> Option<usize> {
        let end = if self.at(end).opens_bracket() {
            self.after_bracket(end)
        } else {
            end
        };
        let start = self.skip(end, is_list_mark);
        let towards = self.skip(start, |token| {
            token.is_direction()
                || token.is(word_set!("grammar.the"))
                || token.is(word_set!("ways.pronoun"))
        });
        (start > end && self.at(towards).is_towards()).then_some(towards)
    }

    /// "Beyond the north door lies area 4."
    fn inverted_way(&self) -> Option<Way> {
        let verb = self.skip(1, |token| !token.is(word_set!("ways.be")));
        let is_inverted = self.at(0).is(word_set!("ways.beyond"))
            && self.before(verb).is_way()
            && self.after_phrase(0, verb) == verb;
        let (to, end) = is_inverted.then(|| self.place_at(verb + 1))??;
        Some(Way {
            from: None,
            perhaps_from: None,
            to,
            words: self.words(0..verb),
            clause: self.bytes(0..end),
            is_denied: self.says_closed(0..verb),
        })
    }

    /// Every way that the sentence tells of.
    pub(super) fn ways(&self, follows_way: bool) -> Vec<Way> {
        let (mut ways, mut at) = (Vec::from_iter(self.inverted_way()), 0);
        while at < self.len() {
            let end = self
                .leads_on(at)
                .then(|| self.read_clause(at, follows_way, &mut ways));
            at = end.flatten().unwrap_or(at + 1);
        }
        ways
    }

    /// The ways in a list of exits, whose entries need no verb and no "to".
    pub(super) fn exits(&self) -> Vec<Way> {
        let (mut ways, mut start) = (Vec::new(), 0);
        while start < self.len() {
            let mut end = start;
            while end < self.len()
                && !is_list_mark(self.at(end))
                && !matches!(self.at(end).text, ";" | "|")
            {
                end = if self.at(end).opens_bracket() {
                    self.after_bracket(end)
                } else {
                    end + 1
                };
            }
            ways.extend(self.exit(start..end.min(start + REACH)));
            start = end + 1;
        }
        ways
    }

    fn exit(&self, entry: Range<usize>) -> Option<Way> {
        let is_opening = |end: usize| {
            let before = entry.start..end;
            let is_mark = |token: Token| {
                !token.is_word() || token.is_towards() || token.is(word_set!("ways.from"))
            };
            let names_way = self.any(before.clone(), |token| {
                token.is_way() || token.is_direction()
            });
            let last = self.before(end);
            !self.any(before, |token| !is_mark(token))
                || (names_way && (is_mark(last) || last.is_direction()))
        };
        // A place after "to" wins over a name, since a room may be called "Tunnel".
        let found = |index: usize| {
            Some((
                index,
                is_opening(index).then(|| self.destination_at(index))??,
            ))
        };
        let after_towards = entry
            .clone()
            .filter(|&index| index > entry.start && self.before(index).is_towards());
        let opens_with_key = self.keyed_place_at(entry.start).then_some(entry.start);
        let mut starts = opens_with_key
            .into_iter()
            .chain(after_towards)
            .chain(entry.clone());
        let (start, (to, end)) = starts.find_map(found)?;
        let (before, after) = (entry.start..start, end..entry.end);
        Some(Way {
            from: None,
            perhaps_from: None,
            to,
            words: format!(
                "{} {}",
                self.words(before.clone()),
                self.words(after.clone())
            ),
            clause: self.bytes(entry),
            is_denied: self.any(before.clone(), Token::is_negation)
                || self.says_closed(before)
                || self.says_closed(after),
        })
    }
}

fn is_list_mark(token: Token) -> bool {
    matches!(token.text, "," | "/")
        || token.is(word_set!("grammar.and"))
        || token.is(word_set!("grammar.or"))
}
