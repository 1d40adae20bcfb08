//! Finds the creatures that a line mentions, and how many of each it says there are.

use std::collections::HashMap;

use itertools::Itertools;

use crate::base::words::{plain_letters, words};
use crate::base::{english, names, pattern, writing};
use crate::format::Creature;
use crate::text::Line;
use crate::vocabulary::{self, word_set};

/// A word is looked up by this many letters, which its inflected forms share.
const STEM: usize = 2;
/// A greater number before a name is a price or a year.
const GREATEST_COUNT: usize = 300;

#[derive(Clone, Default)]
pub(super) struct Count {
    pub most: usize,
    pub dice: String,
}

impl Count {
    pub(super) const ONE: Self = Self::exactly(1);

    const fn exactly(most: usize) -> Self {
        Self {
            most,
            dice: String::new(),
        }
    }
}

pub(super) struct Mention {
    /// Its place in the scenario's list.
    pub creature: usize,
    pub count: Option<Count>,
    pub is_bold: bool,
    /// It has only the noun of the name.
    pub is_short: bool,
}

/// One way to mention a creature.
struct Alias {
    creature: usize,
    words: Vec<String>,
    /// It is only the name's noun, as "wights" is for "Bog Wight", and counts only after a number.
    is_short: bool,
}

pub(super) struct Bestiary {
    /// The longest names come first.
    by_stem: HashMap<String, Vec<Alias>>,
    by_name: HashMap<String, usize>,
}

fn folded(word: &str) -> String {
    word.chars().flat_map(plain_letters).collect()
}

fn stem(word: &str) -> String {
    word.chars().take(STEM).collect()
}

/// Whether a word is a noun, or that noun in another number or case. Other languages than English
/// are compared by all but their endings.
fn is_form_of(word: &str, noun: &str) -> bool {
    let is_plural_of = |plural: &str, singular: &str| {
        english::plural(singular) == plural
            || english::irregular_plural(singular).is_some_and(|it| it == plural)
    };
    let shared = word.bytes().zip(noun.bytes()).take_while(|(a, b)| a == b);
    let shared = shared.count();
    let is_inflected = !vocabulary::current().is_english()
        && shared >= 3.max(noun.len().saturating_sub(2))
        && word.len() <= shared + 3;
    word == noun || is_inflected || is_plural_of(word, noun) || is_plural_of(noun, word)
}

impl Bestiary {
    pub(super) fn of(creatures: &[Creature]) -> Self {
        let (mut aliases, mut by_name) = (Vec::new(), HashMap::new());
        for (creature, Creature { name, .. }) in creatures.iter().enumerate() {
            by_name.entry(names::fold(&name.text)).or_insert(creature);
            let bare = name.text.split(['(', ',']).next().unwrap_or_default();
            let lower = bare.to_lowercase();
            let whole = writing::without_article(&lower);
            for (name, is_short) in [(whole, false), (writing::head_noun(whole), true)] {
                aliases.push(Alias {
                    creature,
                    words: words(name).map(|(_, word)| folded(word)).collect(),
                    is_short,
                });
            }
        }
        // A noun that two creatures share names neither.
        let uses = aliases.iter().map(|alias| alias.words.clone()).counts();
        aliases.retain(|it| !it.words.is_empty() && (!it.is_short || uses[&it.words] == 1));
        aliases.sort_by_key(|alias| std::cmp::Reverse(alias.words.len()));
        let aliases = aliases.into_iter();
        Self {
            by_stem: aliases.into_group_map_by(|alias| stem(&alias.words[0])),
            by_name,
        }
    }

    pub(super) fn called(&self, folded_name: &str) -> Option<usize> {
        self.by_name.get(folded_name).copied()
    }

    pub(super) fn mentions(&self, line: &Line) -> Vec<Mention> {
        let text = line.unstruck();
        let all = words(&text).collect_vec();
        let forms = all.iter().map(|(_, word)| folded(word)).collect_vec();
        let (mut found, mut at) = (Vec::new(), 0);
        while at < all.len() {
            let Some(alias) = self.alias_at(&forms[at..]) else {
                at += 1;
                continue;
            };
            let (last_start, last) = all[at + alias.words.len() - 1];
            let (start, end) = (all[at].0, last_start + last.len());
            let is_inflected = !forms[at..].starts_with(&alias.words);
            let count = count_before(&text[..start], is_inflected && !alias.is_short)
                .or_else(|| count_after(&text[end..]))
                .filter(|count| (1..=GREATEST_COUNT).contains(&count.most));
            let is_possessive = text[end..].starts_with(['\'', '’']);
            let is_named = !alias.is_short || count.as_ref().is_some_and(|it| it.most > 1);
            if is_named && !is_possessive {
                found.push(Mention {
                    creature: alias.creature,
                    count,
                    is_short: alias.is_short,
                    is_bold: line.slice(start..end).is_all(|style| style.bold),
                });
            }
            at += alias.words.len();
        }
        found
    }

    /// The creature whose name these words begin with.
    fn alias_at(&self, forms: &[String]) -> Option<&Alias> {
        let is_here = |alias: &&Alias| {
            let mut pairs = forms.iter().zip(&alias.words);
            alias.words.len() <= forms.len() && pairs.all(|(form, word)| is_form_of(form, word))
        };
        let candidates = self.by_stem.get(&stem(forms.first()?))?;
        candidates.iter().find(is_here)
    }
}

/// Reads "four", "2 ×", "1d6+1" or "a" at the end of the text before a name. An adjective may
/// follow the number where the name agrees with it.
fn count_before(before: &str, may_have_adjective: bool) -> Option<Count> {
    let mut last_words = before.strip_suffix(' ')?.rsplit([' ', '\n']);
    let last = last_words.find(|word| !matches!(*word, "x" | "×"))?;
    let is_adjective = last.chars().all(char::is_alphabetic)
        && !writing::is_function_word(last)
        && !word_set!("tally.not-a-count").contains(last);
    count_of(last).or_else(|| {
        let count = count_of(last_words.next().filter(|_| is_adjective)?)?;
        (may_have_adjective || count.most == 1).then_some(count)
    })
}

/// Reads "×3" or "(3)" after a name.
fn count_after(after: &str) -> Option<Count> {
    let found = pattern!(r"^ ?(?:\(?[x×] ?([0-9]+)|\(([0-9dDwWkK+]+)\))").captures(after)?;
    count_of(found.get(1).or(found.get(2))?.as_str())
}

fn count_of(word: &str) -> Option<Count> {
    let word = word.trim_start_matches(['(', '“', '"']);
    if let Some(dice) =
        pattern!(r"(?i)^([0-9]{0,2}){dice.letter}([0-9]{1,3})(?:\+([0-9]{1,2}))?$").captures(word)
    {
        let number = |group| dice.get(group)?.as_str().parse::<usize>().ok();
        return Some(Count {
            most: number(1).unwrap_or(1) * number(2)? + number(3).unwrap_or(0),
            dice: word.to_owned(),
        });
    }
    let one = word_set!("grammar.a").contains(word).then_some(1);
    let number = writing::number(word).or_else(|| word.strip_suffix(['x', '×'])?.parse().ok());
    Some(Count::exactly(number.or(one)?.try_into().ok()?))
}
