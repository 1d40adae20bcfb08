//! Compares names as people type them, and finds the declared name that a reference means.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{pattern, writing};
use crate::vocabulary;

/// Ends a name that was made up because the source had none.
pub(crate) const PLACEHOLDER: &str = "[?]";

fn fold_char(c: char) -> char {
    match c {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

/// A name without its placeholder mark.
pub(crate) fn unmarked(name: &str) -> &str {
    name.trim().trim_end_matches(PLACEHOLDER).trim_end()
}

/// A name without what people vary when they type it again: case, quotes, spaces, a full stop.
pub(crate) fn fold(name: &str) -> String {
    let words: Vec<&str> = unmarked(name)
        .trim_end_matches('.')
        .split_whitespace()
        .collect();
    words.join(" ").chars().map(fold_char).collect()
}

/// The words of a name in lower case, with single spaces and no punctuation.
pub(crate) fn plain_words(name: &str) -> String {
    writing::words(&name.to_lowercase()).join(" ")
}

/// The words of a name in lower case, joined by hyphens.
pub(crate) fn slug(name: &str) -> String {
    writing::words(&name.to_lowercase()).join("-")
}

/// A slug that is short enough to be part of a file's name.
pub(crate) fn file_slug(name: &str) -> String {
    slug(name)
        .chars()
        .take(40)
        .collect::<String>()
        .trim_end_matches('-')
        .to_owned()
}

/// Adds an underscore to a file name that Windows reserves for a device, whatever its extension.
pub(crate) fn unreserved(name: &str) -> String {
    let device =
        pattern!(r"(?i)^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])( *(?:\.|$))");
    device.replace(name, "${1}_$2").into_owned()
}

/// The candidate that `name` is most likely a misspelling of.
pub(crate) fn closest<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let name: String = fold(name).chars().take(100).collect();
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        let one_holds_other = name.len() > 3
            && candidate.len() > 3
            && (candidate.contains(&name) || name.contains(&candidate));
        let least = if one_holds_other { 0.62 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&name, &candidate).max(least)
    };
    let scored = candidates
        .into_iter()
        .take(1000)
        .map(|candidate| (likeness(candidate), candidate));
    scored
        .filter(|(score, _)| *score >= 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// The start of a text's first word, folded.
fn opening(text: &str) -> String {
    text.chars()
        .take_while(|c| c.is_alphanumeric())
        .take(12)
        .map(fold_char)
        .collect()
}

/// The declared names of one sort of thing.
#[derive(Clone, Debug, Default)]
pub(crate) struct NameIndex {
    names: Vec<String>,
    /// The index of the first name that folds to each key.
    first: HashMap<String, usize>,
    /// The characters in the longest name.
    longest: usize,
    /// The start of each name, which lets [`Self::prefixes`] rule most text out at once.
    openings: HashSet<String>,
}

impl NameIndex {
    pub(crate) fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut indexed = Self::default();
        for (index, name) in names.into_iter().enumerate() {
            indexed.longest = indexed.longest.max(name.chars().count());
            indexed.first.entry(fold(name)).or_insert(index);
            indexed.openings.insert(opening(name.trim_start()));
            indexed.names.push(name.to_owned());
        }
        // "1 Stunde" means the entry "Stunden", unless another has just that name.
        for (index, name) in indexed.names.iter().enumerate() {
            for form in vocabulary::current().counted(name).unwrap_or_default() {
                indexed.longest = indexed.longest.max(form.chars().count());
                indexed.first.entry(fold(form)).or_insert(index);
                indexed.openings.insert(opening(form));
            }
        }
        indexed.first.remove("");
        indexed
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.first.get(&fold(name)).copied()
    }

    /// Whether a name is declared with just these capitals.
    pub(crate) fn spells(&self, name: &str) -> bool {
        self.find(name)
            .is_some_and(|index| self.names[index] == name)
    }

    /// The length of each declared name that `text` begins with, longest first.
    pub(crate) fn prefixes(&self, text: &str) -> Vec<usize> {
        if !self.openings.contains(&opening(text.trim_start())) {
            return Vec::new();
        }
        let mut ends: Vec<usize> = text
            .char_indices()
            .take(self.longest.min(300) + 4)
            .map(|(at, c)| at + c.len_utf8())
            .filter(|&end| {
                !text[end..].starts_with(char::is_alphanumeric)
                    && !text[..end].ends_with([' ', '.'])
            })
            .filter(|&end| self.find(&text[..end]).is_some())
            .collect();
        ends.reverse();
        ends
    }

    /// Suggests the closest declared name or, if none is close, says `otherwise`.
    pub(crate) fn advice(&self, name: &str, otherwise: &str) -> String {
        match closest(name, self.names.iter().map(String::as_str)) {
            Some(near) => format!("did you mean “{near}”?"),
            None => otherwise.to_owned(),
        }
    }
}
