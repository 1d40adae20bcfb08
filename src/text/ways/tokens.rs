//! The words and marks of a sentence, and the parts of speech that the grammar of ways needs.

use crate::base::{pattern, writing};
use crate::vocabulary::{WordSet, word_set};

/// A word, a number or a mark.
#[derive(Clone, Copy, Default)]
pub(super) struct Token<'a> {
    /// Empty beyond the ends of a sentence.
    pub text: &'a str,
    /// Its first byte in the line.
    pub start: usize,
}

/// The tokens of a sentence that starts at the byte `offset` of its line.
pub(super) fn of(sentence: &str, offset: usize) -> Vec<Token<'_>> {
    let tokens = pattern!(concat!(
        r"[nN]º|[0-9]+(?:\.[0-9]+|,[0-9]{3})+|[\pL\pN]+(?:['’–-][\pL\pN]+)*",
        r#"|[-=]+>|[-,;:()\[\]|/%?!'’′"×+–—→⟶↔]"#,
    ));
    let mut all: Vec<Token> = Vec::new();
    for found in tokens.find_iter(sentence) {
        let (elided, text) = split_elided(found.as_str());
        let start = offset + found.start();
        all.extend((!elided.is_empty()).then_some(Token {
            text: elided,
            start,
        }));
        // "Salle n° 4" is "salle 4".
        if text.starts_with(|c: char| c.is_ascii_digit())
            && let [.., noun, sign] = all[..]
            && sign.is(word_set!("grammar.before-number"))
            && noun.is(word_set!("ways.key-word"))
        {
            all.pop();
        }
        all.push(Token {
            text,
            start: start + elided.len(),
        });
    }
    all
}

/// Parts the two words of "l'escalier". The first is empty for any other word.
fn split_elided(word: &str) -> (&str, &str) {
    let apostrophe = word.match_indices(['\'', '’']).next();
    let parts = apostrophe.map(|(at, mark)| word.split_at(at + mark.len()));
    let is_elided = |(first, _): &(&str, &str)| word_set!("grammar.elided").contains(first);
    parts.filter(is_elided).unwrap_or(("", word))
}

impl Token<'_> {
    pub(super) fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn is(self, set: &WordSet) -> bool {
        set.contains(self.text)
            || (self.text.contains('’') && set.contains(&self.text.replace('’', "'")))
    }

    pub(super) fn is_word(self) -> bool {
        self.text.starts_with(char::is_alphanumeric)
    }

    pub(super) fn is_number(self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit()) || writing::number(self.text).is_some()
    }

    pub(super) fn opens_bracket(self) -> bool {
        matches!(self.text, "(" | "[")
    }

    pub(super) fn closes_bracket(self) -> bool {
        matches!(self.text, ")" | "]")
    }

    pub(super) fn is_dash(self) -> bool {
        matches!(self.text, "-" | "–" | "—")
    }

    pub(super) fn is_arrow(self) -> bool {
        self.text.ends_with(['>', '→', '⟶', '↔'])
    }

    /// Whether it stands before the place at the end of a way.
    pub(super) fn is_towards(self) -> bool {
        self.is_arrow() || self.is(word_set!("ways.towards"))
    }

    /// The direction that a letter of the compass stands for. Case counts.
    pub(super) fn compass_word(self) -> Option<&'static str> {
        let index = word_set!("ways.compass-point").exact_position(self.text)?;
        word_set!("ways.compass-word").iter().nth(index)
    }

    pub(super) fn is_direction(self) -> bool {
        self.is(word_set!("ways.direction")) || self.compass_word().is_some()
    }

    pub(super) fn is_adverb(self) -> bool {
        self.is(word_set!("ways.adverb"))
    }

    pub(super) fn is_determiner(self) -> bool {
        self.is(word_set!("ways.determiner"))
    }

    pub(super) fn is_preposition(self) -> bool {
        self.is(word_set!("ways.preposition"))
    }

    pub(super) fn is_conjunction(self) -> bool {
        self.is(word_set!("ways.conjunction"))
    }

    pub(super) fn is_negation(self) -> bool {
        self.is(word_set!("ways.negation"))
    }

    pub(super) fn is_participle(self) -> bool {
        pattern!(r"^[a-z-]{3,}{ways.participle-ending}$").is_match(self.text)
            || self.is(word_set!("ways.participle"))
    }

    /// Whether it ends as a plural noun or a singular verb does. "Brass" and "ogre's" do not.
    pub(super) fn ends_in_s(self) -> bool {
        pattern!("[^su'’]{places.plural-ending}$").is_match(self.text)
    }

    pub(super) fn is_way(self) -> bool {
        self.is(word_set!("ways.noun"))
    }

    pub(super) fn is_verb(self) -> bool {
        let sets = [
            word_set!("ways.verb"),
            word_set!("ways.verb-in-ing"),
            word_set!("ways.crossing-verb"),
            word_set!("ways.giving-verb"),
        ];
        sets.into_iter().any(|set| self.is(set))
    }

    /// Whether it can be a noun or an adjective, as every word can that is no part of the grammar.
    pub(super) fn is_content(self) -> bool {
        self.is_word()
            && !(writing::is_function_word(self.text)
                || self.is_determiner()
                || self.is_preposition()
                || self.is_conjunction()
                || self.is_negation()
                || self.is_towards())
    }
}
