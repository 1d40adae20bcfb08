//! Judges whether a label, a heading or a class gives its text to the GM.
//!
//! This is the only place where that is decided, so every form of source and every kind of item
//! gets the same answer. A phrase that speaks of audience and of nothing else, such as "Note for
//! the GM", is a sure mark. One that has such a word among others is a guess, which withholds with
//! a warning.

use super::lexicon::Meaning::{self, *};
use super::lexicon::{Phrase, Word, keys};
use crate::base::language::Language;
use crate::base::source::Span;
use crate::base::statements::{SpanMap, StatedAudience};
use crate::base::{english, pattern, writing};
use crate::vocabulary::ENGLISH;

/// A phrase of more words than this is a sentence, unless it calls itself a note.
const MOST_WORDS: usize = 9;
const MOST_WORDS_OF_A_NOTE: usize = 24;

/// The words that name the GM for certain.
pub(super) const SURE_TITLES: &[Meaning] = &[Gm, GmInitials, AuthorsLabel];
pub(super) const TITLES: &[Meaning] = &[Gm, GmInitials, AuthorsLabel, GmOrCharacter];
/// A phrase with none of these is nobody's label.
pub(super) const TELLING_WORDS: &[Meaning] = &[
    Gm,
    GmInitials,
    AuthorsLabel,
    GmOrCharacter,
    Giveaway,
    Solution,
    Hidden,
    LikelyGiveaway,
    Drawback,
    Apparatus,
    Players,
    Party,
    Table,
    Unaware,
];

/// The judge of audience for one source. It knows the source's language, the labels that the
/// author adds to the built-in ones, and those that the author releases.
#[derive(Clone, Default)]
pub(crate) struct GmLabels {
    added: Vec<Vec<String>>,
    released: Vec<Vec<String>>,
    pub language: Language,
    /// Whom the author has said that each stretch of the source is for.
    audiences: SpanMap<StatedAudience>,
}

/// Why some text is taken for the GM's. The surer reasons come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    /// Its label names the GM, or is one of the author's `gm_labels`.
    NamesGm,
    /// Its label shuts the players out.
    BarsPlayers,
    /// Its label calls it an answer or a secret.
    Giveaway,
    MayNameGm,
    MayBarPlayers,
    LikelyGiveaway,
    /// It speaks about the table, and not from within the story.
    TableTalk,
    /// It has a label, in a language for which there is no vocabulary.
    UnknownLanguage,
}

impl Reason {
    pub(crate) fn is_guess(self) -> bool {
        self > Self::Giveaway
    }
}

/// How much a phrase must say to count.
#[derive(Clone, Copy, PartialEq)]
enum Usage {
    /// A label stands in a players' text, so little is needed.
    Label,
    /// A heading is often the name of something in the story, such as "The Hidden Valley".
    Heading,
}

impl GmLabels {
    pub(crate) fn new(added: &[String], released: &[String], language: Language) -> Self {
        let keys_of = |labels: &[String]| {
            let all = labels.iter().map(|label| keys(label));
            all.filter(|keys| !keys.is_empty()).collect()
        };
        Self {
            added: keys_of(added),
            released: keys_of(released),
            language,
            audiences: SpanMap::default(),
        }
    }

    pub(crate) fn with_audiences(&self, audiences: &SpanMap<StatedAudience>) -> Self {
        Self {
            audiences: audiences.clone(),
            ..self.clone()
        }
    }

    /// Whether the author has given the text at `span` to the players, so that no guess keeps it.
    pub(crate) fn shows(&self, span: Span) -> bool {
        self.audiences.get(span) == Some(StatedAudience::Players)
    }

    /// Whether the author has kept the text at `span` for the GM.
    pub(crate) fn keeps(&self, span: Span) -> bool {
        self.audiences.get(span) == Some(StatedAudience::Gm)
    }

    /// Whether the author has said that these are ordinary words.
    pub(crate) fn releases(&self, phrase: &str) -> bool {
        !self.released.is_empty() && self.released.contains(&keys(phrase))
    }

    /// A text with the meanings that its words have in any language.
    pub(super) fn look_up<'a>(&self, text: &'a str) -> Phrase<'a> {
        Phrase::read(text, &self.added, &self.released)
    }

    /// A text with the meanings that its words have in the source's language.
    pub(super) fn read<'a>(&self, text: &'a str) -> Phrase<'a> {
        self.look_up(text).in_language(self.code())
    }

    /// A text as it reads in the source's language, and in each other language in which all its
    /// words speak of audience. Authors mix languages, and a short text hides its own.
    pub(super) fn readings<'a>(&self, text: &'a str) -> Vec<Phrase<'a>> {
        let phrase = self.look_up(text);
        let mut languages = phrase.languages_with(TELLING_WORDS);
        if languages.is_empty() {
            return Vec::new();
        }
        languages.retain(|code| *code != self.code() && *code != ENGLISH);
        let others = languages.into_iter().map(|code| phrase.in_language(code));
        std::iter::once(phrase.in_language(self.code()))
            .chain(others.filter(counts_in_another_language))
            .collect()
    }

    fn code(&self) -> &'static str {
        match self.language {
            Language::Known(code) => code,
            Language::Unknown => ENGLISH,
        }
    }

    fn judge_as(&self, text: &str, usage: Usage) -> Option<Reason> {
        let readings = self.readings(text);
        let reasons = readings.iter().enumerate().filter_map(|(index, phrase)| {
            let reason = judge_phrase(phrase, usage)?;
            // "DJ" and "MG" have other meanings outside their own languages.
            let is_foreign_initials = index > 0 && !phrase.has(&[Gm, Note, Only]);
            Some(match reason {
                Reason::NamesGm if is_foreign_initials => Reason::MayNameGm,
                other => other,
            })
        });
        reasons.min()
    }

    /// What a label, or the heading of a column, says of the text that follows it.
    pub(crate) fn judge(&self, label: &str) -> Option<Reason> {
        self.judge_as(label, Usage::Label)
    }

    /// As [`GmLabels::judge`], for a label inside something that is about to be handed over. In a
    /// language with no vocabulary, any label there may be the GM's.
    pub(crate) fn judge_in_item(&self, label: &str) -> Option<Reason> {
        let is_unreadable = self.language == Language::Unknown
            && label.contains(char::is_alphabetic)
            && !self.releases(label);
        self.judge(label)
            .or(is_unreadable.then_some(Reason::UnknownLanguage))
    }

    /// What a name says as a whole, such as that of a class, a style or a callout's type.
    pub(crate) fn judge_name(&self, name: &str) -> Option<Reason> {
        self.judge_as(name, Usage::Heading)
    }

    /// Whether a callout's type, a fence's name or an element's class, such as `gm-note` or
    /// `secretText`, gives its text to the GM.
    pub(crate) fn hides_class(&self, class: &str) -> bool {
        let spaced = pattern!(r"([A-Za-z])([A-Z][a-z])").replace_all(class, "$1 $2");
        !self.releases(&spaced) && self.judge_name(&spaced).is_some()
    }

    /// What a heading says of all that stands under it. Its label may follow a number or a name,
    /// as in "Appendix B: GM notes", or stand in a bracket.
    pub(crate) fn judge_heading(&self, heading: &str) -> Option<Reason> {
        if self.releases(heading) {
            return None;
        }
        let parts = pattern!(r"[:.,;] +|[()\[\]{}（）【】：]| +[-–/|] +|—").split(heading);
        let reasons = parts.filter_map(|part| {
            self.judge_name(part)
                .filter(|_| !self.reads_as_a_name(part))
        });
        reasons.chain(self.judge_name(heading)).min()
    }

    /// Whether a phrase may be the name of someone in the story, as "The Keeper" is.
    pub(crate) fn reads_as_a_name(&self, text: &str) -> bool {
        let phrase = self.read(text);
        phrase.is_made_of(&[Article, GmOrCharacter])
            && phrase.words.first().is_some_and(|word| word.is(&[Article]))
    }

    /// Whether a phrase says outright that players are not to see something, as "GM only" does
    /// and "GM notes" does not.
    pub(crate) fn excludes_players(&self, text: &str) -> bool {
        self.readings(text).iter().any(|phrase| {
            let is_for_one = phrase.has(TITLES) && phrase.has(&[Only]);
            phrase.is_plain() && (is_for_one || (phrase.has(&[Players]) && is_denial(phrase)))
        })
    }

    /// Whether some word of a text is a title of the GM's, even one that a character may have.
    pub(crate) fn mentions_gm(&self, text: &str) -> bool {
        self.readings(text).iter().any(|phrase| phrase.has(TITLES))
    }

    pub(crate) fn mentions_players(&self, text: &str) -> bool {
        self.read(text).has(&[Players])
    }

    /// Whether a label on a pregen gives its text to that pregen's player alone.
    pub(crate) fn names_own_secret(&self, label: &str) -> bool {
        let phrase = self.read(label);
        let is_private = phrase.has(&[Private]) && phrase.words.len() <= 2;
        let is_kept_from_owner = phrase.has(TITLES) || phrase.has(&[Unaware]);
        phrase.has(&[OwnSecret]) || ((phrase.has(&[Hidden]) || is_private) && !is_kept_from_owner)
    }
}

/// A word such as "Master" or "mg" is ordinary outside its own language, so more must show it.
fn counts_in_another_language(phrase: &Phrase) -> bool {
    let is_capitals =
        |word: &Word| word.is(&[GmInitials]) && !word.text.starts_with(char::is_lowercase);
    let is_one_doubtful_word =
        phrase.words.len() == 1 && phrase.has(&[GmOrCharacter, LikelyGiveaway]);
    phrase.has(&[Gm])
        || phrase.words.iter().any(is_capitals)
        || (phrase.is_plain() && !phrase.has(&[GmInitials]) && !is_one_doubtful_word)
}

pub(super) fn is_denial(phrase: &Phrase) -> bool {
    phrase.has(&[Negation, Withholding, Hidden])
}

fn judge_phrase(phrase: &Phrase, usage: Usage) -> Option<Reason> {
    let most_words = if phrase.has(&[Note, Only, Solution]) {
        MOST_WORDS_OF_A_NOTE
    } else {
        MOST_WORDS
    };
    if phrase.words.len() > most_words {
        return None;
    }
    let is_plain = phrase.is_plain();
    let either = |sure, guess| Some(if is_plain { sure } else { guess });
    if phrase.has(&[AuthorsLabel]) {
        Some(Reason::NamesGm)
    } else if names_gm(phrase) {
        either(Reason::NamesGm, Reason::MayNameGm)
    } else if may_name_gm(phrase, usage) {
        Some(Reason::MayNameGm)
    } else if is_denial(phrase) && (phrase.has(&[Players]) || (is_plain && phrase.has(&[Table]))) {
        either(Reason::BarsPlayers, Reason::MayBarPlayers)
    } else if is_denial(phrase) && phrase.has(&[Party]) && phrase.has(&[Showing, Telling]) {
        Some(Reason::MayBarPlayers)
    } else if is_plain && phrase.words.first()?.is(&[Giveaway]) {
        Some(Reason::Giveaway)
    } else {
        let is_likely = is_plain && phrase.has(&[Giveaway, Solution, Hidden, LikelyGiveaway]);
        let is_drawback = phrase.has(&[Drawback, Apparatus])
            && phrase.is_made_of(&[Drawback, Apparatus, Article, Filler]);
        let is_loose =
            is_drawback || phrase.has(&[Solution, Unaware]) || phrase.opens_with(&[Hidden]);
        (is_likely || (is_loose && usage == Usage::Label)).then_some(Reason::LikelyGiveaway)
    }
}

/// Whether a phrase has a sure title. In "40 GM" and "50 DM" the letters are money.
fn names_gm(phrase: &Phrase) -> bool {
    let words = &phrase.words;
    (0..words.len())
        .filter(|&at| words[at].is(SURE_TITLES))
        .any(|at| {
            let follows_number = at > 0 && words[at - 1].number().is_some();
            let is_qualified = words[at + 1..].iter().any(|word| word.is(&[Note, Only]));
            !follows_number || is_qualified || words[at].text.len() > 2
        })
}

/// Whether a title such as "Keeper" may be the GM's. It is a character's only where the words
/// beside it show that, as in "Judge Harrow" and "the lighthouse keeper".
fn may_name_gm(phrase: &Phrase, usage: Usage) -> bool {
    let Some(at) = phrase.position(&[GmOrCharacter]) else {
        return false;
    };
    let (before, title, after) = (
        &phrase.words[..at],
        &phrase.words[at],
        &phrase.words[at + 1..],
    );
    let follows_noun = before
        .last()
        .is_some_and(|word| !word.is(&[Article, Filler, Note, Only]));
    let precedes_name = after.first().is_some_and(|word| {
        let is_common = english::rarity(word.text).is_some_and(|tier| tier <= 2);
        writing::is_capitalised(word.text) && !is_common && !word.is(&[Note, Only, Giveaway])
    });
    let is_note = phrase.has(&[Note, Only]) && !follows_noun && !precedes_name;
    let is_character = follows_noun || precedes_name || !writing::is_capitalised(title.text);
    phrase.is_plain() || is_note || (usage == Usage::Label && !is_character)
}
