//! Replaces lost names with guesses, and reports each with its reason.

use std::collections::HashSet;

use itertools::Itertools;

use super::matching::Match;
use crate::base::diagnostic::{Code, Report};
use crate::base::names::{self, PLACEHOLDER};
use crate::base::{english, writing};
use crate::format::{Draft, HoldsText, Name};

pub(super) fn is_lost(name: &Name) -> bool {
    name.text == PLACEHOLDER
}

pub(super) fn text_of(item: &impl HoldsText) -> String {
    item.all_prose().iter().map(|prose| prose.plain()).join(" ")
}

/// The sentences of the whole scenario, which tie names to the words around them.
pub(super) fn all_sentences(draft: &Draft) -> Vec<String> {
    let mut sentences = Vec::new();
    for prose in draft.all_prose() {
        sentences.extend(writing::sentences(&prose.plain()).map(str::to_owned));
    }
    sentences
}

/// The names that are referred to but not declared, each once.
pub(super) fn undeclared<'a>(
    referred: impl Iterator<Item = &'a Name>,
    declared: impl Iterator<Item = &'a Name>,
) -> Vec<String> {
    let mut seen: HashSet<String> = declared.map(|name| names::fold(&name.text)).collect();
    referred
        .filter(|name| !name.is_empty() && seen.insert(names::fold(&name.text)))
        .map(|name| name.text.clone())
        .collect()
}

/// Gives out names, and numbers any that two items of one sort would share.
pub(super) struct Namer<'a> {
    report: &'a mut Report,
    /// Each name that has been given, after the noun for its sort of item.
    used: HashSet<String>,
}

impl<'a> Namer<'a> {
    pub(super) fn new(report: &'a mut Report) -> Self {
        let used = HashSet::new();
        Self { report, used }
    }

    /// Gives a name that is only a guess, and so keeps the placeholder mark.
    pub(super) fn make_up(&mut self, name: &mut Name, noun: &str, text: &str, reason: &str) {
        self.give(name, noun, text, false, reason);
    }

    fn give(&mut self, name: &mut Name, noun: &str, text: &str, is_sure: bool, reason: &str) {
        let numbered = (2..).map(|number| format!("{text} {number}"));
        name.text = std::iter::once(text.to_owned())
            .chain(numbered)
            .find(|text| self.used.insert(format!("{noun} {text}")))
            .unwrap_or_default();
        if !is_sure {
            name.text += &format!(" {PLACEHOLDER}");
        }
        let message = format!("this {noun} has lost its heading, and is called “{name}”: {reason}");
        let help = "put its heading on a line above it, or correct the name in the output of \
                    `gmpress extract`";
        self.report.add(Code::GuessedName, name.span, message, help);
        name.guess = Some(reason.to_owned());
    }

    /// Gives each of `names` that is lost its match among `candidates`. `origin` says where the
    /// candidates were found.
    pub(super) fn give_matches<'n>(
        &mut self,
        names: impl Iterator<Item = &'n mut Name>,
        matches: Vec<Option<Match>>,
        candidates: &[String],
        noun: &str,
        origin: &str,
    ) {
        for (name, found) in names.filter(|name| is_lost(name)).zip(matches) {
            let Some(found) = found else {
                let text = format!("Unnamed {noun}");
                self.make_up(name, noun, &text, "nothing else names it");
                continue;
            };
            let quoted = english::listed(found.words.iter().map(|word| format!("“{word}”")));
            let reason = match (found.words.is_empty(), found.is_sure) {
                (false, _) => format!("{origin}, and its text has {quoted}"),
                (true, true) => format!("{origin}, and the other names fit elsewhere"),
                (true, false) => format!("{origin}, and nothing tells it from the others"),
            };
            // No rule refers to a character, so the evidence for its name is always weak.
            let is_sure = found.is_sure && noun != "character";
            self.give(name, noun, &candidates[found.name], is_sure, &reason);
        }
    }
}
