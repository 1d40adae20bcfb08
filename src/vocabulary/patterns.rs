//! Compiles regular expressions in which `{group.name}` stands for a set or a phrase.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use regex::{Regex, RegexBuilder};

use super::file::shared;
use super::merged::Vocabulary;

/// The flags that keep a pattern to ASCII, each with the same flags for any text.
const ASCII_FLAGS: [(&str, &str); 4] = [
    ("(?-u)", ""),
    ("(?-u:", "(?:"),
    ("(?i-u", "(?i"),
    ("(?im-u", "(?im"),
];

/// Most patterns come out the same in every vocabulary, so they are kept by their whole text.
pub(super) fn compile(source: &str, vocabulary: &Vocabulary) -> Result<&'static Regex, String> {
    static COMPILED: Mutex<BTreeMap<String, &Regex>> = Mutex::new(BTreeMap::new());
    let compiled = || COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let whole = widen(expand(source, vocabulary)?, &vocabulary.letters);
    if let Some(known) = compiled().get(&whole) {
        return Ok(known);
    }
    // The size of a user's file is limited already.
    let regex = RegexBuilder::new(&whole).size_limit(usize::MAX).build();
    let regex = &*Box::leak(Box::new(regex.map_err(|error| error.to_string())?));
    compiled().insert(whole, regex);
    Ok(regex)
}

fn expand(source: &str, vocabulary: &Vocabulary) -> Result<String, String> {
    let mut expanded = source.to_owned();
    for name in names_in(source) {
        let replacement = match shared().phrases.get(name) {
            Some(phrase) => format!("(?:{})", expand(phrase, vocabulary)?),
            None => vocabulary.set(name)?.to_regex(),
        };
        expanded = expanded.replace(&format!("{{{name}}}"), &replacement);
    }
    Ok(expanded)
}

/// Patterns for words keep to ASCII, which compiles and runs several times faster. A language that
/// has more `letters` cannot, so there they count as letters of the alphabet too.
fn widen(mut source: String, letters: &str) -> String {
    let keeps_to_ascii = ASCII_FLAGS.iter().any(|(flags, _)| source.contains(flags));
    if letters.is_empty() || !keeps_to_ascii {
        return source;
    }
    for (ascii, any) in ASCII_FLAGS {
        source = source.replace(ascii, any);
    }
    let capitals = letters.to_uppercase();
    source
        .replace("a-z", &format!("a-z{}", letters.to_lowercase()))
        .replace("A-Z", &format!("A-Z{capitals}"))
}

/// The sets and phrases that a regular expression names. The dot tells a name from `{2}` and
/// `\p{Lu}`.
pub(super) fn names_in(source: &str) -> impl Iterator<Item = &str> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let in_braces = source
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    in_braces.filter(move |name| name.contains('.') && name.split('.').all(is_word))
}
