//! Finds what a clause is about, and accepts it only if that is a way.
//!
//! ```text
//! subject = [fronted phrase] [determiner] [measure "of"] {adjective} way {modifier}
//! ```

use std::ops::Range;

use super::sentence::{REACH, Sentence};
use super::tokens::Token;
use crate::vocabulary::word_set;

/// The way that a clause is about.
#[derive(Clone)]
pub(super) struct Subject {
    /// Where its clause starts.
    pub clause: usize,
    /// Its noun, with the words before that which belong to it.
    pub phrase: Range<usize>,
    /// The clause says that there is no such way.
    pub is_denied: bool,
}

impl Sentence<'_> {
    fn is_boundary(&self, index: usize) -> bool {
        let token = self.at(index);
        matches!(token.text, "," | ";" | ":" | "|") || token.is_dash() || token.is_conjunction()
    }

    /// Where the clause that runs up to `end` starts. A closed bracket is part of it.
    pub(super) fn clause_start(&self, end: usize) -> usize {
        let (earliest, mut depth) = (end.saturating_sub(REACH), 0);
        let boundary = (earliest..end).rev().find(|&index| {
            depth += i32::from(self.at(index).closes_bracket());
            depth -= i32::from(self.at(index).opens_bracket());
            depth < 0 || (depth == 0 && self.is_boundary(index))
        });
        boundary.map_or(earliest, |index| index + 1)
    }

    /// The index after a preposition and its noun phrase.
    pub(super) fn after_phrase(&self, preposition: usize, limit: usize) -> usize {
        let is_opener = |token: Token| token.is_determiner() || token.is_negation();
        let start = self.skip(preposition + 1, is_opener);
        self.skip(start, Token::is_content).min(limit)
    }

    /// Whether these tokens only say more of the noun before them: "hidden in the north wall".
    fn are_modifiers(&self, within: Range<usize>) -> bool {
        let mut at = within.start;
        while at < within.end {
            let token = self.at(at);
            at = if token.opens_bracket() {
                self.after_bracket(at)
            } else if token.is_preposition() || token.is_towards() {
                self.after_phrase(at, within.end)
            } else if token.is_direction()
                || token.is_adverb()
                || token.is_participle()
                || token.is(word_set!("ways.here"))
            {
                at + 1
            } else {
                return false;
            };
        }
        true
    }

    /// The nouns and adjectives of the noun phrase at `start`. Those of "a flight of steps" are
    /// "steps".
    fn noun_run(&self, start: usize, limit: usize) -> Range<usize> {
        let first = self.skip(start, |token| token.is_determiner() || token.is_negation());
        let end = self.skip(first, Token::is_content).min(limit).max(first);
        let is_measure = end == first || self.before(end).is(word_set!("ways.measure"));
        if is_measure && end < limit && self.at(end).is(word_set!("grammar.of")) {
            self.noun_run(end + 1, limit)
        } else {
            first..end
        }
    }

    /// Whether the noun at `index` can lead somewhere, as a door, a cave and "north" can.
    pub(super) fn can_lead(&self, index: usize) -> bool {
        let noun = self.at(index);
        noun.is_way() || noun.is(word_set!("ways.space"))
    }

    /// Where the subject starts in a clause such as "To the north a door" or "There is a door".
    fn after_fronted(&self, clause: usize, limit: usize) -> usize {
        let mut at = clause;
        while at < limit {
            let token = self.at(at);
            at = if token.is_preposition() || token.is_towards() {
                // In "Behind the altar stairs descend", the phrase runs into the subject.
                let end = self.after_phrase(at, limit);
                let has_two_nouns = end > at + 2 && self.before(end - 1).is_content();
                end - usize::from(end == limit && has_two_nouns && self.before(end).ends_in_s())
            } else if token.is_adverb()
                || token.is(word_set!("ways.here"))
                || token.is(word_set!("ways.be"))
                || (token.is_direction() && !self.at(at + 1).is_content() && at + 1 < limit)
            {
                at + 1
            } else {
                break;
            };
        }
        at
    }

    fn subject(&self, clause: usize, phrase: Range<usize>) -> Subject {
        Subject {
            is_denied: self.any(phrase.clone(), Token::is_negation),
            clause,
            phrase,
        }
    }

    /// The way that is all of a clause up to its verb at `end`. `follows_way` says that the clause
    /// before is about one, so that "it" and "another" are ways too.
    fn whole_subject(&self, end: usize, follows_way: bool) -> Option<Subject> {
        let clause = self.clause_start(end);
        let start = self.after_fronted(clause, end);
        let nouns = self.noun_run(start, end);
        let head = nouns
            .clone()
            .rfind(|&head| self.can_lead(head) && self.are_modifiers(head + 1..end));
        if let Some(head) = head {
            return Some(self.subject(clause, start..head + 1));
        }
        let first = self.skip(start, |token| token.is(word_set!("grammar.the")));
        let last = self.skip(first, |token| {
            token.is(word_set!("ways.pronoun")) || token.is_direction()
        });
        let is_direction = first < end && self.skip(first, Token::is_direction) == end;
        let refers_back = last > first
            && self.are_modifiers(last..end)
            && (follows_way || self.topic(clause).is_some());
        (is_direction || refers_back).then(|| self.subject(clause, start..last.min(end)))
    }

    /// The way that a clause opens with, though its verb is not known: "The door is locked".
    fn opening_way(&self, clause: usize, limit: usize) -> Option<Subject> {
        let start = self.after_fronted(clause, limit);
        let nouns = self.noun_run(start, limit);
        // In "the door guard sleeps", the word after the way is no verb.
        let ends_phrase = |head: usize| {
            let next = self.at(head + 1);
            head + 1 == nouns.end
                || next.is_direction()
                || next.is_participle()
                || next.is_verb()
                || next.ends_in_s() != self.at(head).ends_in_s()
        };
        let head = nouns
            .clone()
            .find(|&head| self.at(head).is_way() && ends_phrase(head))?;
        Some(self.subject(clause, start..head + 1))
    }

    /// The nearest clause before `end` that has a subject of its own, if that is a way.
    fn earlier_way(&self, end: usize) -> Option<Subject> {
        let mut limit = end;
        while limit + REACH > end {
            let clause = self.clause_start(limit);
            let (first, opener) = (self.at(clause), self.before(clause));
            let is_aside = clause == limit
                || first.is_participle()
                || first.is_verb()
                || first.is_preposition()
                || first.is(word_set!("ways.be"))
                || opener.is(word_set!("ways.relative"));
            match self.opening_way(clause, limit) {
                None if is_aside && clause > 0 => limit = clause - 1,
                found => return found,
            }
        }
        None
    }

    /// The noun of the way that the sentence, as far as `end`, is about, if that way is there.
    pub(super) fn topic(&self, end: usize) -> Option<Token<'_>> {
        let first = || self.opening_way(0, self.skip(0, |token| !token.is_conjunction()).min(end));
        let way = self.earlier_way(end).or_else(first)?;
        (!way.is_denied).then(|| self.before(way.phrase.end))
    }

    /// The way that ends at `end`, whatever stands before it: "… is a door in the north wall".
    fn way_ending_at(&self, end: usize) -> Option<Subject> {
        let clause = self.clause_start(end);
        let head = (clause..end)
            .rfind(|&head| self.at(head).is_way() && self.are_modifiers(head + 1..end))?;
        Some(Subject {
            // "Nobody has found a door that leads there" vouches for none.
            is_denied: self.any(clause..head, Token::is_negation),
            clause,
            phrase: self.phrase_start(head, clause)..head + 1,
        })
    }

    /// Where the noun phrase whose noun is at `head` starts.
    fn phrase_start(&self, head: usize, clause: usize) -> usize {
        let is_inside = |token: Token| token.is_content() && !token.is(word_set!("ways.governor"));
        let mut start = head;
        while start > clause && is_inside(self.before(start)) {
            start -= 1;
        }
        // "Only" in "the only exit" looks like an adverb.
        let opens = |at: usize| {
            let token = self.before(at);
            token.is_determiner()
                || token.is_negation()
                || (token.is_adverb() && self.before(at - 1).is_determiner())
        };
        while start > clause && opens(start) {
            start -= 1;
        }
        let is_measured = start > clause + 1
            && self.before(start).is(word_set!("grammar.of"))
            && self.before(start - 1).is(word_set!("ways.measure"));
        if is_measured {
            self.phrase_start(start - 2, clause)
        } else {
            start
        }
    }

    /// The subject of the verb at `verb`, if it is a way.
    pub(super) fn subject_of(&self, verb: usize, follows_way: bool) -> Option<Subject> {
        let is_helper = |token: Token| {
            token.is_adverb() || token.is_negation() || token.is(word_set!("ways.auxiliary"))
        };
        let mut end = verb;
        while end > verb.saturating_sub(REACH) && is_helper(self.before(end)) {
            end -= 1;
        }
        let link = self.before(end);
        let without_comma = |end: usize| end - usize::from(self.before(end).text == ",");
        let subject = if end == 0 || link.text == ":" || link.opens_bracket() {
            // "Leads to 4" is said of the place itself, or of the way before the mark.
            let of_place = end == 0 && self.at(verb).is(word_set!("ways.verb-alone"));
            of_place
                .then(|| self.subject(0, 0..0))
                .or_else(|| self.earlier_way(end.checked_sub(1)?))
        } else if link.is(word_set!("ways.relative")) {
            self.way_ending_at(without_comma(end - 1))
        } else if self.at(verb).is(word_set!("ways.verb-in-ing")) && link.text != "," {
            self.way_ending_at(end)
        } else if self.is_boundary(end - 1) {
            let agrees = |way: &Subject| {
                self.at(verb).is(word_set!("ways.verb-in-ing"))
                    || self.at(verb).ends_in_s() != self.before(way.phrase.end).ends_in_s()
            };
            self.earlier_way(end - 1).filter(agrees)
        } else {
            self.whole_subject(end, follows_way)
        }?;
        Some(Subject {
            is_denied: subject.is_denied || self.any(end..verb, Token::is_negation),
            ..subject
        })
    }

    /// The way at `head` in a clause that gives it no verb: "Stairs to 4", "A rug hides a hatch to
    /// 4". "The key opens the door to 4" does not say that the door is here.
    pub(super) fn way_without_verb(&self, head: usize) -> Option<Subject> {
        let clause = self.clause_start(head);
        let start = self.phrase_start(head, clause);
        let (noun, previous) = (self.at(head), self.before(head));
        // "The guard steps back to 4."
        let may_be_verb = noun.is(word_set!("ways.noun-or-verb"))
            && clause < head
            && !previous.is(word_set!("ways.be"))
            && previous.is_content()
            && !(previous.is_direction() || previous.is_number() || previous.is_participle());
        // "Noise fills corridors to 4" has no article to show where its object starts.
        let holds_verb = self.any(start + 1..head, |token| {
            token.is_content() && token.ends_in_s()
        });
        (self.shows_way_is_here(clause, start, head) && !may_be_verb && !holds_verb).then(|| {
            Subject {
                is_denied: self.any(clause..head, Token::is_negation),
                clause,
                phrase: start..head + 1,
            }
        })
    }

    /// Whether the words of a clause before the way at `start..=head` put it in this place.
    fn shows_way_is_here(&self, clause: usize, start: usize, head: usize) -> bool {
        let governor = self.before(start);
        if start == clause || governor.is(word_set!("ways.be")) {
            return true;
        }
        let agent = self.skip(clause, |token| token.is(word_set!("grammar.the")));
        let is_travelled =
            self.at(agent).is(word_set!("ways.traveller")) && governor.is(word_set!("ways.along"));
        let ends_there =
            word_set!("ways.ends-at").contains(&self.words(start.saturating_sub(2)..start));
        // "They find a way to 4" and "he is taken by the stairs to 4" tell what someone does.
        let is_deed = (self.at(head).is(word_set!("ways.abstract"))
            && self.at(start).is(word_set!("ways.indefinite")))
            || (governor.is_preposition() && self.before(start - 1).is_participle());
        is_travelled || ends_there || (governor.is(word_set!("ways.governor")) && !is_deed)
    }
}
