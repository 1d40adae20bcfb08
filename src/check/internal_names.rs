//! Reports names from a program or a draft that were left in prose: `gateOpen`, `gate_open`, "use
//! open-gate".

use std::collections::HashSet;

use crate::base::diagnostic::{Code, Report};
use crate::base::english::{self, rarity};
use crate::base::names;
use crate::base::writing;
use crate::format::HoldsText;
use crate::model::Scenario;
use crate::vocabulary::word_set;

pub(super) fn check(scenario: &Scenario, report: &mut Report) {
    if !scenario.is_game() {
        return;
    }
    let labels = scenario.state.iter().map(|entry| &entry.written.label);
    let titles = labels.chain(scenario.choices.iter().map(|choice| &choice.written.title));
    let titles: Vec<&str> = titles.map(|name| name.text.as_str()).collect();
    let declared = titles.iter().flat_map(|title| title.split(' '));
    let declared: HashSet<String> = declared.map(str::to_lowercase).collect();
    let lines = scenario
        .all_prose()
        .into_iter()
        .flat_map(|text| text.lines());
    let runs = lines.flat_map(|line| line.runs());
    for run in runs.filter(|run| !run.style.code && run.style.link.is_none()) {
        let tokens: Vec<&str> = run.text.split(' ').collect();
        for (index, word) in tokens.iter().map(|token| unpunctuated(token)).enumerate() {
            let is_internal =
                is_camel_or_snake_case(word) || (is_slug(word) && stands_as_name(&tokens, index));
            if is_internal && !declared.contains(&word.to_lowercase()) {
                let message = format!("“{word}” looks like an internal name left in the text");
                let help = advice(word, &titles);
                let problem = report.add(Code::InternalName, run.span, message, help);
                problem.near(word);
            }
        }
    }
}

fn unpunctuated(token: &str) -> &str {
    token.trim_matches(|c: char| !c.is_alphanumeric())
}

fn advice(word: &str, titles: &[&str]) -> String {
    let spaced: String = word
        .chars()
        .flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain([c]))
        .collect();
    match names::closest(&spaced.replace(['-', '_'], " "), titles.iter().copied()) {
        Some(near) => format!("did you mean “{near}”?"),
        None => "say it in the words that the table will use".to_owned(),
    }
}

fn is_camel_or_snake_case(word: &str) -> bool {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_lowercase());
    word.len() - rest.len() >= 2
        && matches!(rest.as_bytes(), [b'_' | b'A'..=b'Z', b'a'..=b'z', ..])
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Whether a word is hyphenated like "open-gate", and not like an ordinary compound.
fn is_slug(word: &str) -> bool {
    let is_slug_part = |part: &str| {
        let mut endings = word_set!("internal-names.inflection").iter();
        let is_inflected = part.len() > 5 && endings.any(|ending| part.ends_with(ending));
        let is_grammar = writing::is_function_word(part)
            || writing::number(part).is_some()
            || word_set!("internal-names.compound-part").contains(part);
        let is_lower_case = part.chars().all(|c| c.is_ascii_lowercase());
        part.len() > 1 && is_lower_case && !is_inflected && !is_grammar
    };
    word.contains('-')
        && word.split('-').all(is_slug_part)
        && rarity(&word.replace('-', "")).is_none()
}

/// Whether a word is the -s or -ed form of a common verb. The word list has no parts of speech, so
/// a verb is known by having an -ing form.
fn is_inflected_verb(word: &str) -> bool {
    let mut past_endings = word_set!("internal-names.past-ending").iter();
    let past_stem = past_endings.find_map(|ending| word.strip_suffix(ending));
    let stem = past_stem.map_or_else(|| english::singular(word), str::to_owned);
    let has_common_participle = |stem: &str| {
        let mut endings = word_set!("internal-names.participle-ending").iter();
        endings.any(|ending| rarity(&format!("{stem}{ending}")).is_some_and(|tier| tier <= 3))
    };
    stem != word
        && (has_common_participle(&stem) || has_common_participle(stem.trim_end_matches('e')))
}

fn ends_phrase(token: &str) -> bool {
    token.ends_with([',', '.', ';', ':'])
}

/// Whether some tokens begin with a verb. In "stalls are shut" and "the stalls.", what looks like
/// one is a noun.
fn starts_with_verb(tokens: &[&str]) -> bool {
    let is_auxiliary = |token| word_set!("internal-names.auxiliary").contains(unpunctuated(token));
    match tokens {
        [first, ..] if is_auxiliary(first) => true,
        [first, second, ..] => {
            is_inflected_verb(unpunctuated(first)) && !ends_phrase(first) && !is_auxiliary(second)
        }
        _ => false,
    }
}

/// Whether a token stands alone as the subject of a verb, or as the object of a verb of choosing.
/// An ordinary compound has an article, or describes the noun after it.
fn stands_as_name(tokens: &[&str], index: usize) -> bool {
    let conjunctions = word_set!("internal-names.conjunction");
    let (token, following) = (tokens[index], &tokens[index + 1..]);
    let previous = tokens[..index].last();
    let is_chosen =
        previous.is_some_and(|word| word_set!("internal-names.choosing-verb").contains(word));
    let has_no_article = previous.is_none_or(|word| {
        ends_phrase(word)
            || conjunctions.contains(word)
            || word_set!("internal-names.by").contains(word)
    });
    let is_subject =
        (has_no_article || is_chosen) && !ends_phrase(token) && starts_with_verb(following);
    let starts_clause =
        |word: &&str| conjunctions.contains(word) || word_set!("internal-names.to").contains(word);
    let ends_clause = ends_phrase(token) || following.first().is_some_and(starts_clause);
    is_subject || (is_chosen && ends_clause)
}
