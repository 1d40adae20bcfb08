//! Titles a suggested card in the author's own words, and tells a find from a remark that there is
//! none.

use itertools::Itertools;

use crate::base::{pattern, writing};
use crate::format::Name;
use crate::text::{Block, Line, Prose};
use crate::vocabulary::word_set;

/// The most words in a title that is taken from a sentence.
const MOST_WORDS: usize = 7;

/// Whether some words are only an amount of money, which needs no card.
fn is_money(text: &str) -> bool {
    let is_coin = |word: &str| {
        let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
        word_set!("suggested.money").contains(unit)
    };
    let is_amount = |word: &str| {
        pattern!("^(?:[0-9]*[dx]?[0-9]+)+$|^x$").is_match(word)
            || writing::number(word).is_some()
            || writing::is_function_word(word)
            || word_set!("suggested.amount").contains(word)
    };
    writing::words(text).all(|word| is_coin(word) || is_amount(word))
}

/// Whether a text holds something to put on a card. "None", "30 gp" and "See area 4" do not.
pub(super) fn is_a_find(text: &str) -> bool {
    let says_nothing = pattern!(r"(?i)^\W*{suggested.nothing}\b[^.;]*[.;]?\s*$").is_match(text);
    !says_nothing && !is_money(text)
}

/// The words of a sentence that name the thing: "A jade frog" in "The chest holds 30 gp and a jade
/// frog, worth 10 gp."
fn thing_in(sentence: &str) -> Option<String> {
    let holder = pattern!(r"(?i)\b{suggested.holds}:? ").find(sentence);
    let after_holder = holder.map(|verb| &sentence[verb.end()..]);
    let separators = pattern!(r"[,;:.!?](?: |$)|[(\[—]| [-–] | {grammar.and} ");
    let mut phrases = after_holder
        .into_iter()
        .chain([sentence])
        .flat_map(|text| separators.split(text));
    let phrase = phrases.find(|phrase| !is_money(phrase))?;
    let is_inside = |word: &str| {
        word_set!("grammar.of").contains(word)
            || word_set!("heading.article").contains(word)
            || !(writing::is_function_word(word)
                || word_set!("suggested.after-name").contains(word))
    };
    let words = phrase.split_whitespace().enumerate();
    let name = words.take_while(|(index, word)| *index == 0 || is_inside(word));
    Some(name.map(|(_, word)| word).take(MOST_WORDS).join(" "))
}

fn first_words(text: &str, count: usize) -> String {
    let words = text.split_whitespace().take(count).join(" ");
    let cut = if text.split_whitespace().count() > count {
        "…"
    } else {
        ""
    };
    format!("{}{cut}", words.trim_end_matches([',', ';', ':', '.']))
}

/// The one name that a line sets in italics, as authors do with a magic item's.
fn styled_name(line: &Line) -> Option<String> {
    let text = line.plain();
    let runs = line.runs_where(|style| style.italic).into_iter();
    let name = text[runs.exactly_one().ok()?].trim_matches([' ', '.', ',']);
    (name.split(' ').count() <= MOST_WORDS && !is_money(name)).then(|| name.to_owned())
}

/// Whether a line only says where some things are: "Under the stairs".
fn says_where(line: Option<&&Line>) -> bool {
    let text = line.map(|line| line.words()).unwrap_or_default();
    let first = writing::words(&text).next().unwrap_or_default();
    text.ends_with(':') || word_set!("ways.preposition").contains(first)
}

/// Titles for a card that has no name, the best first. `shown` must be only what players may read,
/// since they read the title too.
pub(super) fn from_text(shown: &Prose, is_treasure: bool) -> Vec<Name> {
    let lines = shown.lines();
    let leads_to_list = matches!(
        shown.0.as_slice(),
        [Block::Paragraph(_), Block::List { .. }]
    );
    let skipped = usize::from(is_treasure && leads_to_list && says_where(lines.first()));
    let Some(line) = lines
        .iter()
        .skip(skipped)
        .chain(&lines)
        .find(|line| is_a_find(&line.words()))
    else {
        return Vec::new();
    };
    let text = line.words();
    let sentence = writing::sentences(&text).next().unwrap_or_default();
    let named = is_treasure.then(|| styled_name(line).or_else(|| thing_in(sentence)));
    let titles = named
        .flatten()
        .into_iter()
        .chain([5, 9].map(|count| first_words(sentence, count)));
    titles
        .map(|title| Name::new(&writing::capitalise(&title), line.span()))
        .collect()
}
