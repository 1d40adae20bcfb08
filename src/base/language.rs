//! Tells the language of a text, and reads the tags that name one.

use super::english;
use super::words::words;
use crate::vocabulary::{ENGLISH, Languages};

/// How many words of a text are looked at.
const SAMPLE_WORDS: usize = 1500;
/// How many words they are picked from.
const SEARCHED_WORDS: usize = 50_000;
/// Fewer words than this say nothing about a language.
const FEWEST_WORDS: usize = 3;
/// This many English words show that a text is in English, and has not just a few of its terms.
const SURELY_ENGLISH: usize = 12;
/// With this many words, the likeliest language suits a text better than English does.
const LONG_ENOUGH: usize = 25;
/// The English word list is long, so many short words of other languages are in it by chance.
/// Only its commoner tiers count.
const RAREST_ENGLISH: u8 = 3;

/// A language whose words for secrets are known, by its code, or any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    Known(&'static str),
    Unknown,
}

impl Default for Language {
    fn default() -> Self {
        Self::Known(ENGLISH)
    }
}

impl Language {
    pub(crate) fn of_code(code: &str, known: &Languages) -> Self {
        match known.has_file(code) && known.vocabulary(code).names_the_gm() {
            true => Self::Known(known.vocabulary(code).code()),
            false => Self::Unknown,
        }
    }

    /// The language of a text, among those that are built in.
    pub(crate) fn of_text(text: &str) -> Self {
        Guess::of([text], &Languages::default()).likeliest
    }
}

/// A language tag such as `de` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tag {
    pub code: String,
    pub region: Option<String>,
}

impl Default for Tag {
    fn default() -> Self {
        Self::of_code(ENGLISH)
    }
}

impl Tag {
    pub(crate) fn of_code(code: &str) -> Self {
        Self {
            code: code.to_owned(),
            region: None,
        }
    }

    pub(crate) fn parse(tag: &str) -> Option<Self> {
        let mut parts = tag.trim().split(['-', '_']);
        let is_code = |part: &&str, longest| {
            (2..=longest).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphabetic())
        };
        let code = parts.next().filter(|code| is_code(code, 3))?.to_lowercase();
        Some(Self {
            code,
            region: parts.find(|part| is_code(part, 2)).map(str::to_uppercase),
        })
    }
}

/// What the words of a text say of its language.
#[derive(Default)]
pub(crate) struct Guess {
    /// Doubt is enough to keep a label from the players, so this errs towards `Unknown`.
    pub likeliest: Language,
    /// The code of its language, if that is sure enough to read and print it in.
    pub sure: Option<&'static str>,
}

impl Guess {
    /// English, unless too many of the words are not English.
    pub(crate) fn of<'a>(pieces: impl IntoIterator<Item = &'a str>, known: &Languages) -> Self {
        let all = sample_of(pieces);
        // Names are the same in every language.
        let telling = all.iter().filter(|word| !word.contains(char::is_uppercase));
        let telling: Vec<&str> = telling.copied().collect();
        // Nearly any two letters are in the English word list.
        let (english, others): (Vec<&str>, Vec<&str>) = (telling.iter())
            .filter(|word| word.len() > 2)
            .partition(|word| english::rarity(word).is_some_and(|tier| tier <= RAREST_ENGLISH));
        if english.len() + others.len() < FEWEST_WORDS || english.len() >= 2 * others.len() {
            let sure = (english.len() >= SURELY_ENGLISH).then_some(ENGLISH);
            return Self {
                sure,
                ..Self::default()
            };
        }
        let is_mostly_english = english.len() >= others.len();
        let is_long = others.len() >= LONG_ENOUGH && !is_mostly_english;
        let sample = if is_mostly_english { others } else { telling };
        let detected = whatlang::detect(&sample.join(" "));
        let is_reliable =
            detected.as_ref().is_some_and(|it| it.is_reliable()) && !is_mostly_english;
        let detected = detected.and_then(|it| code_of(it.lang()));
        let votes = Votes::of(&all, known);
        let has_file = detected.is_some_and(|code| known.has_file(code));
        // Letters alone often take a short Spanish text for Italian, or for Catalan.
        let by_words = votes.other_language(if has_file { 0.12 } else { 0.3 });
        let by_letters = detected.filter(|_| (is_reliable || is_long) && !votes.is_english());
        let sure = if is_reliable {
            by_letters
        } else {
            by_words.or(by_letters)
        };
        let likeliest = sure.or(detected).map(|code| Language::of_code(code, known));
        Self {
            likeliest: likeliest.unwrap_or(Language::Unknown),
            sure,
        }
    }
}

/// The language that most of a text's function words belong to.
struct Votes {
    winner: &'static str,
    count: usize,
    /// The share of all the words that are the winner's.
    share: f64,
}

impl Votes {
    fn of(words: &[&str], known: &Languages) -> Self {
        let counts = known
            .function_words()
            .into_iter()
            .map(|(code, set)| (code, words.iter().filter(|word| set.contains(word)).count()));
        // The first of equals wins, and that is English.
        let (winner, count) = counts
            .rev()
            .max_by_key(|(_, count)| *count)
            .unwrap_or_default();
        Self {
            winner,
            count,
            share: count as f64 / words.len() as f64,
        }
    }

    fn is_english(&self) -> bool {
        self.winner == ENGLISH && self.share >= 0.15
    }

    fn other_language(&self, least_share: f64) -> Option<&'static str> {
        let is_clear = self.count >= FEWEST_WORDS && self.share >= least_share;
        (is_clear && self.winner != ENGLISH).then_some(self.winner)
    }
}

/// The code that Typst and `lang` know a language by.
fn code_of(language: whatlang::Lang) -> Option<&'static str> {
    // These two are forms of languages that have a code of two letters.
    match language {
        whatlang::Lang::Cmn => Some("zh"),
        whatlang::Lang::Pes => Some("fa"),
        _ => isolang::Language::from_639_3(language.code())?.to_639_1(),
    }
}

/// Words from all over a text, since it may open with a licence in English.
fn sample_of<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let tokens = pieces.into_iter().flat_map(str::split_whitespace);
    let tokens: Vec<&str> = tokens.take(SEARCHED_WORDS).collect();
    let spread = tokens
        .iter()
        .step_by(tokens.len().div_ceil(SAMPLE_WORDS).max(1));
    spread.flat_map(|token| prose_words(token)).collect()
}

/// The words of a text, without its addresses and markup.
fn prose_words(text: &str) -> impl Iterator<Item = &str> {
    let is_prose = |token: &&str| !token.contains(['_', '/', '=', '<', '>', '{', '}', '\\']);
    let tokens = text.split_whitespace().filter(is_prose);
    tokens
        .flat_map(|token| words(token).map(|(_, word)| word))
        .filter(|word| word.chars().all(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_sentences_show_their_language() {
        let texts = "\
            en Zorbak and Ilthuin wait by the weir, where the eels are.
            en STR 9, DEX 15
            de Die Glocke läutet unter dem See, und niemand weiß, wer sie zieht.
            fr La cloche sonne sous le lac, et personne ne sait qui tire la corde.
            es La campana suena bajo el lago, y nadie sabe quién tira de la cuerda.
            pt O sino toca debaixo do lago, e ninguém sabe quem puxa a corda à noite.
            it La campana suona sotto il lago, e nessuno sa chi tiri la corda della torre.
            pl Dzwon bije pod jeziorem i nikt nie wie, kto ciągnie za sznur.
            nl De klok luidt onder het meer, en niemand weet wie aan het touw trekt.
            ja 湖の底で鐘が鳴っている。
            ru Колокол звонит под озером, и никто не знает почему.";
        for (code, text) in texts.lines().filter_map(|it| it.trim().split_once(' ')) {
            let expected = Language::of_code(code, &Languages::default());
            assert_eq!(Language::of_text(text), expected, "{text}");
        }
    }

    #[test]
    fn made_up_words_are_in_no_language_for_sure() {
        let guess = Guess::of(["zorb quux blen frob snarf glim"], &Languages::default());
        assert_eq!(guess.sure, None);
    }
}
