//! The words that gmpress looks for in a text, as named sets that are read from data files.
//!
//! `vocabulary/` has a file for each language, and `vocabulary/games/` has a file for each game.
//! Code names a set with [`word_set!`], or inside a regular expression as `{group.name}`, and holds
//! no list of its own. Both give the words of the [`current`] language together with the English
//! ones. `docs/reference/vocabulary.md` describes the files.

mod compounds;
mod current;
mod file;
mod game;
mod games;
mod labels;
mod language;
mod languages;
mod merged;
mod nouns;
mod patterns;
mod set;
#[cfg(test)]
pub(crate) mod uses;

pub(crate) use current::{PerVocabulary, Scope, current};
pub(crate) use file::{DataFile, ENGLISH};
pub(crate) use game::{BlockKind, Game, Layout};
pub(crate) use games::{Games, Meaning};
pub(crate) use labels::Label;
pub(crate) use languages::{Languages, Translations, languages};
pub(crate) use merged::{Vocabulary, english};
pub(crate) use set::WordSet;

/// One of the kit's words in the current language, for a name that a reader has to make up.
pub(crate) fn label(key: &'static str) -> &'static str {
    current().labels.get(key).map_or(key, |label| &label.text)
}

/// Reads the files of the games and of the other languages, which a source needs after English.
#[cfg(feature = "cli")]
pub(crate) fn warm_up() {
    _ = (language::built_in(), Games::default());
}

/// The set of words with this name.
macro_rules! word_set {
    ($name:literal) => {{
        #[cfg(test)]
        inventory::submit!($crate::vocabulary::uses::Use::Set($name));
        static SET: $crate::vocabulary::PerVocabulary<&$crate::vocabulary::WordSet> =
            $crate::vocabulary::PerVocabulary::new();
        SET.set($name)
    }};
}
pub(crate) use word_set;

/// The set of words with this name, in every language that has it.
macro_rules! in_any_language {
    ($name:literal) => {{
        #[cfg(test)]
        inventory::submit!($crate::vocabulary::uses::Use::Set($name));
        static SETS: $crate::vocabulary::PerVocabulary<$crate::vocabulary::Translations> =
            $crate::vocabulary::PerVocabulary::new();
        SETS.get(|_| $crate::vocabulary::Translations::of($name))
    }};
}
pub(crate) use in_any_language;

/// The regular expression with this name. It is data because it is made of little but sets.
macro_rules! phrase {
    ($name:literal) => {{
        #[cfg(test)]
        inventory::submit!($crate::vocabulary::uses::Use::Phrase($name));
        static PHRASE: $crate::vocabulary::PerVocabulary<&regex::Regex> =
            $crate::vocabulary::PerVocabulary::new();
        PHRASE.pattern(concat!("{", $name, "}"))
    }};
}
pub(crate) use phrase;
