//! Finds text that speaks about the table, such as "Don't tell them until they wear it".
//!
//! Such text has no label, and is known by whom it speaks of. A letter may say "tell them" too, so
//! the weaker phrases count only in an aside, or where no character is speaking.

use std::ops::{Range, RangeInclusive};

use super::labels::{GmLabels, Reason, SURE_TITLES, is_denial};
use super::lexicon::Meaning::*;
use super::lexicon::{Phrase, Word};
use super::signs::{Sign, closing_bracket};
use super::text_kind::TextKind;
use crate::base::{pattern, writing};
use crate::text::label::OPENING_BRACKETS;
use crate::text::{Line, Table};
use crate::vocabulary::{phrase, word_set};

/// A larger number after "DC" is a year or a postcode.
const HIGHEST_DIFFICULTY: u32 = 50;
/// A number outside these after a skill is a score or a count.
const USUAL_DIFFICULTIES: RangeInclusive<u32> = 8..=30;
/// How many words count as the opening of a sentence.
const OPENING_WORDS: usize = 4;
/// How many words of a sentence a warning quotes.
const QUOTED_WORDS: usize = 6;

/// Where a sentence stands.
#[derive(Clone, Copy)]
struct Setting {
    kind: TextKind,
    /// It is in brackets or in italics.
    is_aside: bool,
    /// Its paragraph says "I" or "we".
    has_speaker: bool,
}

impl GmLabels {
    /// The first table talk in a line, from byte `from` on.
    pub(super) fn find_table_talk(&self, line: &Line, from: usize, kind: TextKind) -> Option<Sign> {
        let mut text = line.visible();
        if kind == TextKind::Rules {
            return None;
        }
        let mut setting = Setting {
            kind,
            is_aside: true,
            has_speaker: self.read(&text).has(&[FirstPerson]),
        };
        let in_bracket = brackets(&text)
            .into_iter()
            .find(|bytes| bytes.start >= from && self.is_table_talk(&text[bytes.clone()], setting));
        let bracket_sign = in_bracket
            .clone()
            .map(|bytes| self.sign_of_bracket(&text, bytes));
        if kind == TextKind::Addressed {
            return bracket_sign;
        }
        // What follows the bracket is looked at in a later call, once the bracket is concealed.
        text.truncate(in_bracket.map_or(text.len(), |bytes| bytes.start));
        let italics = line.runs_where(|style| style.italic);
        let in_sentence = sentences(&text).find_map(|bytes| {
            let sentence = text[bytes.clone()].trim_end();
            let last = bytes.start + sentence.trim_end_matches(['.', '!', '?']).len();
            let run = italics
                .iter()
                .find(|run| run.start <= bytes.start && last <= run.end);
            setting.is_aside = run.is_some();
            let is_talk = bytes.end > from && self.is_table_talk(sentence, setting);
            // The sentences before it are in the same voice, unless a change of type parts them.
            is_talk.then(|| {
                Sign::new(
                    &opening(sentence),
                    Reason::TableTalk,
                    run.map_or(0, |run| run.start),
                )
            })
        });
        in_sentence.or(bracket_sign)
    }

    fn sign_of_bracket(&self, text: &str, bytes: Range<usize>) -> Sign {
        let inside = &text[bytes.clone()];
        let sign = Sign::new(&opening(inside), Reason::TableTalk, bytes.start);
        let follows_text = text[..bytes.start].contains(char::is_alphanumeric);
        if follows_text && !has_own_subject(inside) {
            Sign {
                start: 0,
                looks_back: true,
                ..sign
            }
        } else {
            Sign {
                end: Some(bytes.end),
                ..sign
            }
        }
    }

    /// Whether a paragraph begins by forbidding something that it does not name, as "Don't tell
    /// them yet" does. That something is then what came before it.
    pub(super) fn refers_back(&self, line: &Line) -> bool {
        let text = line.plain();
        let first = writing::sentences(&text).next().unwrap_or_default();
        is_denial(&self.read(first)) && !has_own_subject(first)
    }

    fn is_table_talk(&self, sentence: &str, setting: Setting) -> bool {
        if self.releases(&opening(sentence)) {
            return false;
        }
        let phrase = self.read(sentence);
        let addresses_reader = phrase.has(&[SecondPerson]);
        let informs_gm = phrase.has(SURE_TITLES)
            && phrase.has(&[Only, Note, Telling, Giveaway])
            && !addresses_reader
            && !follows_a_number(&phrase);
        let is_in_story = setting.has_speaker || addresses_reader || is_quoted(sentence);
        let is_authors_aside = setting.is_aside && !setting.has_speaker;
        let is_likely = phrase.has(&[LikelyTableTalk]) && (!is_in_story || is_authors_aside);
        let is_unvoiced_item = !is_in_story && setting.kind != TextKind::Addressed;
        let is_kept_from_owner =
            setting.kind == TextKind::Pregen && phrase.has(&[Unaware]) && !setting.has_speaker;
        self.look_up(sentence).has(&[TableTalk])
            || informs_gm
            || addresses_gm(&phrase, sentence)
            || (is_unvoiced_item && directs_the_gm(&phrase))
            || is_likely
            || (is_unvoiced_item && says_what_is_found_out(&phrase, sentence))
            || (is_unvoiced_item && setting.is_aside && steps_out_of_the_story(&phrase))
            || is_kept_from_owner
            || (setting.is_aside && self.opens_with_note(sentence))
            || sets_a_difficulty(&phrase, sentence)
            || (setting.kind != TextKind::Pregen && opens_with_check(&phrase, sentence))
    }

    /// Whether a sentence has a label such as "Note:" or "Background:".
    fn opens_with_note(&self, sentence: &str) -> bool {
        let label = sentence.split_once(':').map(|(label, _)| self.read(label));
        label.is_some_and(|label| {
            label.words.len() == 1 && label.has(&[Note]) && !label.has(&[Showing])
        })
    }
}

/// Whether a table says what a roll finds out.
pub(crate) fn is_table_of_checks(table: &Table) -> bool {
    let is_check = |cell: &Line| {
        let text = cell.plain();
        writing::words(&text).any(|word| word_set!("table-talk.check-column").contains(word))
    };
    let sets_difficulty =
        |cell: &Line| pattern!(r"\b{table-talk.difficulty} ?[0-9]{1,2}\b").is_match(&cell.plain());
    table.header.first().is_some_and(is_check)
        || table
            .header
            .iter()
            .any(|cell| word_set!("table-talk.difficulty").contains(&cell.words()))
        || table
            .rows
            .iter()
            .filter_map(|row| row.first())
            .any(sets_difficulty)
}

/// Whether a sentence says what the players or their characters could find out. A newspaper's
/// "Investigators discovered a boot" tells what did happen, and is part of the story.
fn says_what_is_found_out(phrase: &Phrase, sentence: &str) -> bool {
    let is_about_party = phrase.has(&[Party]) && phrase.has(&[Modal]);
    let is_roll = (phrase.has(&[Roll]) && phrase.has(&[Them, Party, Skill]))
        || phrase!("rolls.named-check").is_match(sentence);
    let is_skill_roll = phrase.has(&[Roll]) && phrase.has(&[Skill]) && !phrase.has(&[HoldersRule]);
    let finds_out = phrase.has(&[FindingOut, Discovery]);
    is_skill_roll || (finds_out && (phrase.has(&[Players]) || is_about_party || is_roll))
}

/// Whether a sentence opens by speaking to the GM, as "You, the DM, should…" does.
fn addresses_gm(phrase: &Phrase, sentence: &str) -> bool {
    let is_called =
        |word: &Word| word.is(SURE_TITLES) && sentence[word.bytes.end..].starts_with([',', '>']);
    phrase.words.iter().take(OPENING_WORDS).any(is_called) && !follows_a_number(phrase)
}

/// Whether a sentence tells the GM what to do with the party, or what to answer. "Have them
/// killed" is an order within the story.
fn directs_the_gm(phrase: &Phrase) -> bool {
    let mut opening = phrase.words.iter().take(OPENING_WORDS);
    let is_answer = phrase.opens_with(&[Condition]) && opening.any(|word| word.is(&[Asking]));
    let is_about_party = phrase.has(&[Players, Party])
        || (phrase.has(&[Them]) && phrase.has(&[FindingOut, Discovery, Roll]));
    is_answer || (phrase.opens_with(&[Directing]) && is_about_party)
}

/// Whether an aside speaks of the players, of the text as a prop, or of what to do in some case.
fn steps_out_of_the_story(phrase: &Phrase) -> bool {
    phrase.has(&[Players, Prop])
        || (phrase.has(&[Party, Them]) && phrase.has(&[FindingOut, Discovery]))
        || (phrase.opens_with(&[Condition]) && phrase.has(&[Party, Them]))
}

/// "Perception 15: a watermark" sets a check with no word for one.
fn opens_with_check(phrase: &Phrase, sentence: &str) -> bool {
    let skill_words = phrase.words.iter().take_while(|word| word.is(&[Skill]));
    let (skill, rest) = phrase.words.split_at(skill_words.count());
    let is_difficulty = |word: &Word| {
        let is_usual = word
            .number()
            .is_some_and(|n| USUAL_DIFFICULTIES.contains(&n));
        is_usual
            && sentence[word.bytes.end..]
                .trim_start()
                .starts_with([':', '+', '–', '—'])
    };
    !skill.is_empty() && rest.len() > 1 && is_difficulty(&rest[0])
}

/// "DC 15 to notice the seam" is the GM's, and "Targets make a DC 13 save" is the holder's.
fn sets_a_difficulty(phrase: &Phrase, sentence: &str) -> bool {
    let is_difficulty = |pair: &[Word]| {
        pair[0].is(&[Difficulty])
            && !pair[0].text.contains(char::is_lowercase)
            && pair[1]
                .number()
                .is_some_and(|number| number <= HIGHEST_DIFFICULTY)
    };
    let has_difficulty =
        phrase.words.windows(2).any(is_difficulty) || has_joined_difficulty(sentence);
    has_difficulty && (phrase.has(&[Discovery]) || !phrase.has(&[HoldersRule]))
}

fn has_joined_difficulty(text: &str) -> bool {
    pattern!(r"(?-u:\b){table-talk.difficulty}[0-9]{1,2}(?-u:\b)").is_match(text)
}

/// In "40 GM" the letters are money.
fn follows_a_number(phrase: &Phrase) -> bool {
    let before = phrase
        .position(SURE_TITLES)
        .and_then(|at| at.checked_sub(1));
    before.is_some_and(|at| phrase.words[at].number().is_some())
}

fn is_quoted(sentence: &str) -> bool {
    sentence.contains(['"', '“', '”', '„', '«', '»'])
}

/// Whether a remark says what it is about, after a colon or by a name.
fn has_own_subject(remark: &str) -> bool {
    let is_name = |word: &str| writing::is_capitalised(word) && word.contains(char::is_lowercase);
    remark.contains(':') || writing::words(remark).skip(1).any(is_name)
}

fn opening(sentence: &str) -> String {
    let words: Vec<&str> = sentence.split_whitespace().take(QUOTED_WORDS).collect();
    words.join(" ")
}

/// The outermost brackets of a text. One that is never closed ends the search.
fn brackets(text: &str) -> Vec<Range<usize>> {
    let next = |from: usize| {
        let open = from + text[from..].find(OPENING_BRACKETS)?;
        Some(open..closing_bracket(text, open)?)
    };
    std::iter::successors(next(0), |last| next(last.end)).collect()
}

/// The bytes of each sentence. A line break ends one too.
fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    let parts = text.split_inclusive('\n').flat_map(writing::sentences);
    parts.scan(0, |at, sentence| {
        *at += sentence.len();
        Some(*at - sentence.len()..*at)
    })
}
