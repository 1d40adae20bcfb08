//! Names from a program or a draft that were left in prose: `gateOpen`, `gate_open`, "use open-gate".

use std::collections::HashSet;

use crate::diagnostic::{Code, Report};
use crate::draft::Draft;
use crate::english::{self, among, rarity};
use crate::names;

/// Parts that make a hyphenated word an ordinary compound.
const COMPOUND_PARTS: &str = "self well half non re co ex all anti pre post mid semi cross like free long short high low full \
                              old new near far back down away through first second third last off";
const LINKING_VERBS: &str = "is are was were has have had can cannot may must will would should";

pub(super) fn check(draft: &Draft, report: &mut Report) {
    if !draft.has_rules() {
        return;
    }
    let titles = draft.state.iter().map(|entry| &entry.label).chain(draft.choices().map(|(_, choice)| &choice.title));
    let titles: Vec<&str> = titles.map(|name| name.text.as_str()).collect();
    let declared: HashSet<String> = titles.iter().flat_map(|title| title.split(' ')).map(str::to_lowercase).collect();
    let lines = draft.all_prose().into_iter().flat_map(|prose| prose.lines());
    for run in lines.flat_map(|line| line.runs()).filter(|run| !run.style.code && run.style.link.is_none()) {
        let tokens: Vec<&str> = run.text.split(' ').collect();
        for (index, token) in tokens.iter().enumerate() {
            let word = token.trim_matches(|c: char| !c.is_alphanumeric());
            let is_internal =
                is_joined(word) || (word.contains('-') && is_slug(word) && stands_as_noun(&tokens, index));
            if is_internal && !declared.contains(&word.to_lowercase()) {
                let spaced: String =
                    word.chars().flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain([c])).collect();
                let near = names::closest(&spaced.replace(['-', '_'], " "), titles.iter().copied());
                let help = near.map_or("say it in the words that the table will use".to_owned(), |near| {
                    format!("did you mean “{near}”?")
                });
                report
                    .add(
                        Code::InternalName,
                        run.span,
                        format!("“{word}” looks like an internal name left in the text"),
                        help,
                    )
                    .near(word);
            }
        }
    }
}

/// camelCase or snake_case.
fn is_joined(word: &str) -> bool {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_lowercase());
    let mut after = rest.chars();
    word.len() - rest.len() >= 2
        && after.next().is_some_and(|c| c == '_' || c.is_ascii_uppercase())
        && after.next().is_some_and(|c| c.is_ascii_lowercase())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn is_slug(word: &str) -> bool {
    let is_bare_word = |part: &str| {
        let is_inflected = part.len() > 5 && (part.ends_with("ing") || part.ends_with("ed") || part.ends_with("er"));
        part.len() > 1 && part.chars().all(|c| c.is_ascii_lowercase()) && !is_inflected
    };
    let is_grammar =
        |part: &str| english::is_function_word(part) || english::number(part).is_some() || among(part, COMPOUND_PARTS);
    word.split('-').all(|part| is_bare_word(part) && !is_grammar(part)) && rarity(&word.replace('-', "")).is_none()
}

/// An ordinary compound describes the noun after it, or has an article. A name stands by itself.
fn stands_as_noun(tokens: &[&str], index: usize) -> bool {
    let bare = |offset: usize| {
        tokens.get(index + offset).map_or("", |token| token.trim_matches(|c: char| !c.is_alphanumeric()))
    };
    let previous = index.checked_sub(1).map(|previous| tokens[previous]);
    let starts_clause =
        previous.is_none_or(|previous| previous.ends_with([',', '.', ';', ':']) || among(previous, "but so and or"));
    let is_invoked = previous
        .is_some_and(|previous| among(previous, "by use using then via choose take trigger run offer after before"));
    let next = bare(1);
    let is_verb = next.ends_with('s') && {
        let stem = english::singular(next);
        let has_participle = [format!("{stem}ing"), format!("{}ing", stem.trim_end_matches('e'))]
            .iter()
            .any(|form| rarity(form).is_some_and(|tier| tier <= 3));
        stem != next
            && has_participle
            && !among(bare(2), LINKING_VERBS)
            && !bare(2).is_empty()
            && !tokens[index + 1].ends_with(['.', ','])
    };
    let leads_on = is_verb || among(next, "followed then is can");
    let ends_phrase = tokens[index].ends_with([',', '.', ';']) || among(next, "to and or if when");
    (leads_on && !tokens[index].ends_with([',', '.', ';']) && (starts_clause || is_invoked))
        || (ends_phrase && is_invoked && previous != Some("by"))
}
