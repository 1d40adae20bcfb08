//! Tests of every place where the code names a set or writes a pattern.
//!
//! The macros enter each use here themselves, so none can be missed.

use std::collections::BTreeSet;

use super::data::{Vocabulary, built_in, names_in};
use super::languages;

pub(crate) enum Use {
    Set(&'static str),
    /// The sets of a table, which are looked up in every language.
    Sets(fn() -> Vec<&'static str>),
    Phrase(&'static str),
    Pattern {
        source: &'static str,
        module: &'static str,
    },
}

inventory::collect!(Use);

#[test]
fn every_set_exists_and_every_pattern_compiles() {
    assert!(inventory::iter::<Use>().count() > 200);
    for used in inventory::iter::<Use> {
        match used {
            Use::Set(name) => assert_ne!(built_in().set(name).unwrap().iter().count(), 0, "{name}"),
            Use::Sets(names) => names()
                .iter()
                .for_each(|name| drop(built_in().set(name).unwrap().to_regex())),
            Use::Phrase(name) => drop(built_in().phrase(name).unwrap()),
            Use::Pattern { source, module } => drop(built_in().compile(source).expect(module)),
        }
    }
}

#[test]
fn the_other_languages_have_the_same_sets_and_english_has_them_too() {
    let names = |(_, vocabulary): (_, &'static Vocabulary)| vocabulary.sets.keys().collect();
    let others: Vec<BTreeSet<&String>> = languages().skip(1).map(names).collect();
    assert_eq!(others.len(), 6);
    assert!(others.iter().all(|sets| *sets == others[0]));
    assert!(others[0].iter().all(|name| built_in().set(name).is_ok()));
}

#[test]
fn every_language_has_every_label_with_the_same_blanks() {
    let blanks = |vocabulary: &'static Vocabulary| -> Vec<_> {
        let labels = vocabulary.labels.iter();
        labels
            .map(|(key, text)| (key, text.matches("{}").count()))
            .collect()
    };
    for (code, vocabulary) in languages() {
        assert_eq!(blanks(vocabulary), blanks(built_in()), "{code}");
    }
}

#[test]
fn every_set_and_phrase_is_used() {
    let in_code = inventory::iter::<Use>().flat_map(|used| match used {
        Use::Set(name) | Use::Phrase(name) => vec![*name],
        Use::Sets(names) => names(),
        Use::Pattern { source, .. } => names_in(source).collect(),
    });
    let in_phrases = built_in()
        .phrases
        .values()
        .flat_map(|phrase| names_in(phrase));
    let used: BTreeSet<&str> = in_code.chain(in_phrases).collect();
    let defined = built_in().sets.keys().chain(built_in().phrases.keys());
    let unused: Vec<&String> = defined
        .filter(|name| !used.contains(name.as_str()))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}
