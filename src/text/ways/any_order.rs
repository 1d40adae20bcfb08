//! Finds the way that a clause is about, in a language whose words come in another order than
//! English ones.
//!
//! "Im Norden führt eine Tür", "une porte basse mène au nord" and "na północ prowadzą drzwi" have
//! the same parts: a way, a verb and a path. They may come in any order, but every word before the
//! place must still be one of them, or describe the way.

use std::ops::Range;

use super::sentence::{REACH, Sentence};
use super::subject::Subject;
use super::tokens::Token;
use crate::base::writing;
use crate::vocabulary::word_set;

/// The most words that describe a way, on either side of its noun, and the most in a phrase such as
/// "in the damp north wall".
const MOST_WORDS: usize = 3;

/// What the words of a clause are, by their indices.
#[derive(Default)]
struct Parts {
    way: Option<usize>,
    /// A way after a preposition, as in "par l'escalier, on accède à 4".
    means: Option<usize>,
    verb: Option<usize>,
    /// A word such as "hides", which says that the way is here.
    has_governor: bool,
    has_direction: bool,
    /// The words that have no part in the grammar.
    strays: Vec<usize>,
}

impl Sentence<'_> {
    /// Gives `None` if the clause names another place, which the way may start from.
    fn parts(&self, within: Range<usize>) -> Option<Parts> {
        let (mut parts, mut at) = (Parts::default(), within.start);
        while at < within.end {
            let (token, mut next) = (self.at(at), at + 1);
            if let Some((_, end)) = self.origin_at(at) {
                next = end;
            } else if self.keyed_place_at(at) {
                return None;
            } else if token.opens_bracket() {
                next = self.after_bracket(at);
            } else if token.is_verb()
                || (parts.way.is_some() && token.is(word_set!("ways.noun-or-verb")))
            {
                parts.verb = Some(at);
            } else if self.can_lead(at) {
                parts.way.get_or_insert(at);
            } else if token.is_determiner() && parts.way.is_none() {
                // The Portuguese "a" is a preposition too, but before a way it is its article.
            } else if token.is_preposition() || token.is_towards() {
                next = self.after_object(at, within.end);
                let mut object = at + 1..next;
                parts.means = parts
                    .means
                    .or(object.clone().find(|&it| self.at(it).is_way()));
                if object.any(|index| self.keyed_place_at(index)) {
                    return None;
                }
            } else if !is_filler(token) && !token.is(word_set!("ways.governor")) {
                parts.strays.push(at);
            }
            parts.has_governor |= token.is(word_set!("ways.governor"));
            parts.has_direction |= self.any(at..next, Token::is_direction);
            at = next;
        }
        Some(parts)
    }

    /// The index after a preposition's noun phrase. Where nouns have no article, the way may follow
    /// it directly.
    fn after_object(&self, preposition: usize, limit: usize) -> usize {
        let start = self.skip(preposition + 1, Token::is_determiner);
        let is_inside = |index: usize| {
            let (token, previous) = (self.at(index), self.before(index));
            let is_complete = previous.is_direction() || previous.is(word_set!("ways.side"));
            let is_next_part =
                token.is_way() && is_complete && !writing::is_adjective(previous.text);
            token.is_content()
                && !token.is_verb()
                && !token.is(word_set!("ways.governor"))
                && !token.is(word_set!("ways.be"))
                && (index == start || !is_next_part)
        };
        let end = (start..start + MOST_WORDS).find(|&index| !is_inside(index));
        end.unwrap_or(start + MOST_WORDS).min(limit)
    }

    /// The way at `noun` with the words that describe it, if the clause has no other stray word.
    fn described_way(&self, parts: &Parts, noun: usize, has_verb: bool) -> Option<Range<usize>> {
        // With no verb that is known, a stray word may be the verb: "la porte ressemble à 4".
        let describes = |index: &usize| {
            let token = self.at(*index);
            let is_known = [word_set!("point-map.hidden"), word_set!("point-map.barred")];
            let is_adjective =
                writing::is_adjective(token.text) || is_known.into_iter().any(|set| token.is(set));
            parts.strays.contains(index) && (has_verb || is_adjective)
        };
        let before = (0..noun)
            .rev()
            .take(MOST_WORDS)
            .take_while(describes)
            .count();
        let after = (noun + 1..).take(MOST_WORDS).take_while(describes).count();
        let phrase = noun - before..noun + 1 + after;
        // Anything may hide a way, and anything may be done to one that is "leading to 4".
        let is_participle =
            |verb: usize| verb > noun && self.at(verb).is(word_set!("ways.verb-in-ing"));
        let is_object = parts.has_governor || parts.verb.is_some_and(is_participle);
        let has_part = |stray: &usize| phrase.contains(stray) || (is_object && *stray < noun);
        parts.strays.iter().all(has_part).then_some(phrase)
    }

    /// The last way before `end`, which a clause with no subject of its own goes on about.
    fn way_before(&self, end: usize, is_relative: bool) -> Option<Subject> {
        let mut limit = end;
        while limit + REACH > end && limit > 0 {
            let clause = self.clause_start(limit);
            let parts = self.parts(clause..limit)?;
            if let Some(noun) = parts.way.filter(|&noun| self.at(noun).is_way()) {
                // A relative clause is about the noun before it, and any other about the subject.
                let is_meant = match is_relative {
                    true => parts.strays.iter().all(|&it| it <= noun + MOST_WORDS),
                    false => parts.strays.iter().all(|&it| it + MOST_WORDS > noun),
                };
                return is_meant.then(|| Subject {
                    clause,
                    phrase: noun..noun + 1,
                    is_denied: self.any(clause..noun, Token::is_negation),
                });
            }
            let is_aside = parts.strays.is_empty() || parts.strays == [clause];
            limit = clause.checked_sub(1).filter(|_| is_aside)?;
        }
        None
    }

    /// The way that leads up to the word for "to" at `towards`, whose places end at `end`.
    pub(super) fn subject_in_any_order(
        &self,
        towards: usize,
        end: usize,
        follows_way: bool,
    ) -> Option<Subject> {
        let clause = self.clause_start(towards);
        let parts = self.parts(clause..towards)?;
        let relatives = word_set!("ways.relative");
        let is_relative = self.before(clause).is(relatives)
            || (self.before(clause).text == "," && self.at(clause).is(relatives));
        // In German, the verb of a relative clause comes last.
        let last = self.skip(end, |token| token.is_adverb() || token.is_direction());
        let has_verb = parts.verb.is_some() || (is_relative && self.at(last).is_verb());
        if !has_verb && self.at(towards).is(word_set!("ways.inside")) {
            return None;
        }
        let noun = parts.way.or(parts.means.filter(|_| has_verb));
        let own = |phrase| Subject {
            clause,
            phrase,
            is_denied: false,
        };
        let subject = match noun {
            Some(noun) if has_verb || self.at(noun).is_way() => {
                own(self.described_way(&parts, noun, has_verb)?)
            }
            None if parts.strays.is_empty() => {
                let opens =
                    clause == 0 || matches!(self.before(clause).text, ";" | ":" | "|" | "(");
                let has_traveller =
                    self.any(clause..towards, |it| it.is(word_set!("ways.traveller")));
                let is_bearing = parts.has_direction && (opens || has_verb);
                let is_of_place = has_verb && clause == 0 && (follows_way || parts.verb == Some(0));
                let earlier =
                    has_verb.then(|| self.way_before(clause.checked_sub(1)?, is_relative));
                let is_alone = (is_bearing && !is_relative) || (is_of_place && !has_traveller);
                earlier
                    .flatten()
                    .or(is_alone.then(|| own(clause..clause)))?
            }
            _ => return None,
        };
        Some(Subject {
            is_denied: subject.is_denied || self.any(clause..towards, Token::is_negation),
            ..subject
        })
    }
}

/// Whether a word may stand anywhere in a clause about a way, and changes nothing.
fn is_filler(token: Token) -> bool {
    let sets = [
        word_set!("ways.auxiliary"),
        word_set!("ways.be"),
        word_set!("ways.here"),
        word_set!("ways.pronoun"),
        word_set!("ways.traveller"),
        word_set!("ways.unit"),
    ];
    !token.is_word()
        || token.is_determiner()
        || token.is_direction()
        || token.is_adverb()
        || token.is_negation()
        || token.is_number()
        || sets.into_iter().any(|set| token.is(set))
}
