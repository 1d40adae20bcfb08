//! Looks up what each word of a phrase says about audience, in every language that has a
//! vocabulary.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::base::words::{plain_letters, words};
use crate::vocabulary::{ENGLISH, PerVocabulary, languages};

/// A title of at least this many letters also counts at the start of a compound word.
const SHORTEST_STEM: usize = 10;
/// The same for the author's own labels, which are often inflected.
const SHORTEST_OWN_STEM: usize = 5;

/// What a word can mean. [`SETS`] names the set of each, where the data file explains it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    Gm,
    GmInitials,
    GmOrCharacter,
    /// One of the author's `gm_labels`.
    AuthorsLabel,
    Note,
    Only,
    Giveaway,
    Solution,
    Hidden,
    LikelyGiveaway,
    Drawback,
    Apparatus,
    /// It cancels every other meaning of its words, as the author's `player_labels` do.
    StoryPhrase,
    Filler,
    Article,
    OwnSecret,
    Unaware,
    Players,
    Table,
    Negation,
    Withholding,
    Showing,
    Telling,
    Ignorance,
    Existence,
    Private,
    Thing,
    Yes,
    No,
    TableTalk,
    LikelyTableTalk,
    Party,
    Them,
    Modal,
    FindingOut,
    Roll,
    Skill,
    Prop,
    Condition,
    Asking,
    Directing,
    FirstPerson,
    SecondPerson,
    Difficulty,
    Discovery,
    HoldersRule,
}

use Meaning::*;

const SETS: &[(&str, Meaning)] = &[
    ("gm.title", Gm),
    ("gm.initials", GmInitials),
    ("gm.title-or-character", GmOrCharacter),
    ("gm.note", Note),
    ("gm.only", Only),
    ("secret.giveaway", Giveaway),
    ("secret.solution", Solution),
    ("secret.hidden", Hidden),
    ("secret.likely-giveaway", LikelyGiveaway),
    ("secret.drawback", Drawback),
    ("secret.apparatus", Apparatus),
    ("secret.story-phrase", StoryPhrase),
    ("secret.filler", Filler),
    ("secret.article", Article),
    ("secret.own", OwnSecret),
    ("secret.unaware", Unaware),
    ("audience.players", Players),
    ("audience.table", Table),
    ("audience.negation", Negation),
    ("audience.withholding", Withholding),
    ("audience.showing", Showing),
    ("audience.telling", Telling),
    ("audience.ignorance", Ignorance),
    ("audience.existence", Existence),
    ("mark.private", Private),
    ("mark.thing", Thing),
    ("mark.yes", Yes),
    ("mark.no", No),
    ("table-talk.sure", TableTalk),
    ("table-talk.likely", LikelyTableTalk),
    ("table-talk.party", Party),
    ("table-talk.them", Them),
    ("table-talk.modal", Modal),
    ("table-talk.finding-out", FindingOut),
    ("table-talk.roll", Roll),
    ("table-talk.skill", Skill),
    ("table-talk.prop", Prop),
    ("table-talk.condition", Condition),
    ("table-talk.asking", Asking),
    ("table-talk.directing", Directing),
    ("table-talk.first-person", FirstPerson),
    ("table-talk.second-person", SecondPerson),
    ("table-talk.difficulty", Difficulty),
    ("table-talk.discovery", Discovery),
    ("table-talk.holders-rule", HoldersRule),
];

#[cfg(test)]
inventory::submit!(crate::vocabulary::uses::Use::Sets(|| SETS
    .iter()
    .map(|(name, _)| *name)
    .collect()));

/// The words of a phrase in the form in which they are compared.
pub(super) fn keys(phrase: &str) -> Vec<String> {
    words(phrase).map(|(_, word)| key(word)).collect()
}

fn key(word: &str) -> String {
    if word.is_ascii() {
        word.to_ascii_lowercase()
    } else {
        word.chars().flat_map(plain_letters).collect()
    }
}

struct Entry {
    keys: Vec<String>,
    meaning: Meaning,
    language: &'static str,
}

#[derive(Default)]
struct Lexicon {
    by_first_word: FxHashMap<String, Vec<Entry>>,
    /// The long titles, with their languages.
    stems: Vec<(String, &'static str)>,
}

/// It depends on the vocabulary only because that may have words of the user's.
fn lexicon() -> &'static Lexicon {
    static LEXICON: PerVocabulary<Lexicon> = PerVocabulary::new();
    LEXICON.get(|_| make_lexicon())
}

fn make_lexicon() -> Lexicon {
    let mut lexicon = Lexicon::default();
    for vocabulary in languages() {
        let language = vocabulary.code();
        for &(name, meaning) in SETS {
            let phrases = vocabulary.set(name).into_iter().flat_map(|set| set.iter());
            for keys in phrases.map(keys).filter(|keys| !keys.is_empty()) {
                if meaning == Gm && keys.len() == 1 && keys[0].len() >= SHORTEST_STEM {
                    lexicon.stems.push((keys[0].clone(), language));
                }
                let entries = lexicon.by_first_word.entry(keys[0].clone()).or_default();
                entries.push(Entry {
                    keys,
                    meaning,
                    language,
                });
            }
        }
    }
    lexicon
}

/// One word of a phrase.
#[derive(Clone)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub bytes: Range<usize>,
    /// Each with the language in which it has that meaning.
    meanings: Vec<(Meaning, &'static str)>,
}

impl Word<'_> {
    pub(super) fn is(&self, wanted: &[Meaning]) -> bool {
        self.meanings
            .iter()
            .any(|(meaning, _)| wanted.contains(meaning))
    }

    pub(super) fn number(&self) -> Option<u32> {
        self.text.parse().ok()
    }
}

/// A phrase whose words have been looked up.
#[derive(Clone)]
pub(super) struct Phrase<'a> {
    pub words: Vec<Word<'a>>,
}

impl<'a> Phrase<'a> {
    /// Looks a text up in every language. `added` and `released` are the keys of the author's
    /// labels.
    pub(super) fn read(text: &'a str, added: &[Vec<String>], released: &[Vec<String>]) -> Self {
        let keys = keys(text);
        let located = words(text).map(|(at, word)| Word {
            text: word,
            bytes: at..at + word.len(),
            meanings: Vec::new(),
        });
        let mut phrase = Self {
            words: located.collect(),
        };
        for (at, key) in keys.iter().enumerate() {
            let rest = &keys[at..];
            let entries = lexicon().by_first_word.get(key).into_iter().flatten();
            for entry in entries.filter(|entry| rest.starts_with(&entry.keys)) {
                phrase.give(at..at + entry.keys.len(), entry.meaning, entry.language);
            }
            for (_, language) in lexicon()
                .stems
                .iter()
                .filter(|(stem, _)| key.starts_with(stem))
            {
                phrase.give(at..at + 1, Gm, language);
            }
            let is_stem = |label: &[String]| matches!(label, [stem] if stem.len() >= SHORTEST_OWN_STEM && key.starts_with(stem));
            for label in added
                .iter()
                .filter(|label| rest.starts_with(label) || is_stem(label))
            {
                phrase.give(at..at + label.len(), AuthorsLabel, ENGLISH);
            }
            for label in released.iter().filter(|label| rest.starts_with(label)) {
                phrase.give(at..at + label.len(), StoryPhrase, ENGLISH);
            }
        }
        for word in phrase
            .words
            .iter_mut()
            .filter(|word| word.is(&[StoryPhrase]))
        {
            word.meanings.clear();
        }
        phrase
    }

    fn give(&mut self, words: Range<usize>, meaning: Meaning, language: &'static str) {
        for word in &mut self.words[words] {
            word.meanings.push((meaning, language));
        }
    }

    /// Keeps the meanings of one language, and those of English, which authors mix into any text.
    /// English pronouns go, because "i", "me" and "we" are other words elsewhere.
    pub(super) fn in_language(&self, language: &str) -> Self {
        let mut phrase = self.clone();
        for word in &mut phrase.words {
            word.meanings.retain(|&(meaning, of)| {
                of == language || (of == ENGLISH && !matches!(meaning, FirstPerson | SecondPerson))
            });
        }
        phrase
    }

    /// The languages in which some word has one of these meanings.
    pub(super) fn languages_with(&self, wanted: &[Meaning]) -> Vec<&'static str> {
        let meanings = self.words.iter().flat_map(|word| &word.meanings);
        let mut found: Vec<_> = meanings
            .filter(|(meaning, _)| wanted.contains(meaning))
            .map(|(_, language)| *language)
            .collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    pub(super) fn has(&self, wanted: &[Meaning]) -> bool {
        self.position(wanted).is_some()
    }

    pub(super) fn position(&self, wanted: &[Meaning]) -> Option<usize> {
        self.words.iter().position(|word| word.is(wanted))
    }

    /// Whether its first word, after any article, has one of these meanings.
    pub(super) fn opens_with(&self, wanted: &[Meaning]) -> bool {
        let first = self.words.iter().find(|word| !word.is(&[Article]));
        first.is_some_and(|word| word.is(wanted))
    }

    /// Whether the phrase speaks of audience and of nothing else, as "Notes for the GM only" does.
    pub(super) fn is_plain(&self) -> bool {
        self.is_made_of(&[
            Gm,
            GmInitials,
            GmOrCharacter,
            AuthorsLabel,
            Note,
            Only,
            Giveaway,
            Solution,
            Hidden,
            LikelyGiveaway,
            Filler,
            Article,
            Players,
            Table,
            Negation,
            Withholding,
            Showing,
            Telling,
        ])
    }

    /// Whether every word is a small number or has one of these meanings.
    pub(super) fn is_made_of(&self, allowed: &[Meaning]) -> bool {
        let is_allowed = |word: &Word| word.is(allowed) || word.number().is_some_and(|n| n < 100);
        self.words.iter().all(is_allowed)
    }
}
