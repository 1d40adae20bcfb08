//! Finds icons for someone who types a word.

use itertools::Itertools;

use super::list::ENTRIES;
use super::set::Icon;
use crate::base::english;
use crate::base::names::slug;

/// The icon that an author means: one of that name, or the one that is listed for that noun.
pub(crate) fn find(typed: &str) -> Option<Icon> {
    let name = slug(typed);
    let noun = name.replace('-', " ");
    Icon::named(&name).or_else(|| {
        ENTRIES
            .iter()
            .filter(|entry| entry.noun == noun)
            .find_map(|entry| entry.icon)
    })
}

/// The icons that have to do with a word, the likeliest first.
pub(crate) fn search(typed: &str) -> Vec<Icon> {
    let (name, all) = (slug(typed), || Icon::all().iter().copied());
    if name.is_empty() {
        return Vec::new();
    }
    let stem = english::singular(&name);
    let has_word =
        |text: &str| format!("-{}-", text.replace(' ', "-")).contains(&format!("-{stem}-"));
    let exact = [&name, &stem].into_iter().filter_map(|name| find(name));
    let by_word = all().filter(|icon| has_word(icon.name()));
    let by_noun = ENTRIES
        .iter()
        .filter(|entry| has_word(entry.noun))
        .filter_map(|entry| entry.icon);
    let by_letters = all().filter(|icon| icon.name().contains(&name));
    exact
        .chain(by_word)
        .chain(by_noun)
        .chain(by_letters)
        .unique_by(|icon| icon.name())
        .collect()
}

/// The icon that an unknown name most likely stands for.
pub(crate) fn suggestion(typed: &str) -> Option<Icon> {
    let name: String = slug(typed).chars().take(60).collect();
    let nouns = ENTRIES
        .iter()
        .filter_map(|entry| Some((entry.noun, entry.icon?)));
    let spellings = nouns.chain(Icon::all().iter().map(|&icon| (icon.name(), icon)));
    let scored = spellings.map(|(spelling, icon)| {
        (
            strsim::normalized_damerau_levenshtein(&name, spelling),
            icon,
        )
    });
    let (likeness, nearest) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let by_word = || {
        name.rsplit('-')
            .filter(|word| word.len() > 2)
            .find_map(|word| search(word).first().copied())
    };
    (likeness >= 0.7)
        .then_some(nearest)
        .or_else(by_word)
        .or((likeness >= 0.5).then_some(nearest))
}
