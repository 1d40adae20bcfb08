//! Tests of the data files, and of every place where the code names a set or writes a pattern.
//!
//! The macros enter each use here themselves, so none can be missed.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::file::{self, DataFile};
use super::language::{built_in, set_names};
use super::languages::{Languages, check};
use super::merged::english;
use super::patterns::{compile, names_in};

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
fn every_set_exists_and_every_pattern_compiles_in_every_language() {
    assert!(inventory::iter::<Use>().count() > 200);
    let others = built_in().iter().map(|language| &*language.code);
    for code in others.chain(["en", "nl"]) {
        let vocabulary = Languages::default().vocabulary(code);
        for used in inventory::iter::<Use> {
            match used {
                Use::Set(name) => _ = vocabulary.set(name).unwrap(),
                Use::Sets(names) => names()
                    .iter()
                    .for_each(|it| _ = vocabulary.set(it).unwrap()),
                Use::Phrase(name) => _ = compile(&format!("{{{name}}}"), vocabulary).unwrap(),
                Use::Pattern { source, module } => _ = compile(source, vocabulary).expect(module),
            }
        }
    }
}

#[test]
fn every_language_is_complete() {
    let (usual, all) = (file::english(), built_in());
    assert_eq!(all.len(), 6);
    let keys = |file: &'static DataFile| (file.nouns.keys().collect_vec(), file.stats.len());
    for language in all {
        let (code, own) = (&language.code, &language.files[0]);
        assert_eq!(check(own), Ok(()), "{code}");
        let missing = usual.sets.keys().filter(|it| !own.sets.contains_key(*it));
        assert_eq!(missing.collect_vec(), [""; 0], "{code}");
        assert!(own.labels.keys().eq(usual.labels.keys()), "{code}");
        assert_eq!(keys(own), keys(&all[0].files[0]), "{code}");

        let vocabulary = Languages::default().vocabulary(code);
        for name in file::shared().noun_sets.keys() {
            let mut words = vocabulary.set(name).unwrap().iter();
            let is_own = |word| !vocabulary.nouns.english(word).is_empty();
            assert!(words.any(is_own), "{code} has no noun of {name}");
        }
        let forms = if code == "pl" { 3 } else { 2 };
        assert!(own.counted.iter().all(|it| it.len() == forms), "{code}");
    }
}

#[test]
fn every_label_prints_the_values_that_the_english_one_does() {
    let blanks = |text: &str| text.matches('{').count();
    for language in built_in() {
        let own = &language.files[0];
        for (key, usual) in &file::english().labels {
            // The last value of these labels has the others in it.
            let is_whole_amount = ["or_more", "or_fewer", "none_of"].contains(&&**key);
            let plurals = own.plurals.get(key).into_iter().flat_map(|it| it.values());
            let mut forms = plurals.chain([&own.labels[key]]);
            let is_alike = forms.all(|text| blanks(text) == blanks(usual));
            assert!(is_alike || is_whole_amount, "{} {key}", language.code);
        }
    }
}

#[test]
fn every_set_and_phrase_is_used() {
    let shared = file::shared();
    let in_code = inventory::iter::<Use>().flat_map(|used| match used {
        Use::Set(name) | Use::Phrase(name) => vec![*name],
        Use::Sets(names) => names(),
        Use::Pattern { source, .. } => names_in(source).collect(),
    });
    let in_phrases = shared.phrases.values().flat_map(|phrase| names_in(phrase));
    let lenders = shared.borrows.values().flatten().map(String::as_str);
    let lenders = lenders.inspect(|name| _ = english().set(name).unwrap());
    let used: BTreeSet<&str> = in_code.chain(in_phrases).chain(lenders).collect();
    let defined = set_names().chain(shared.phrases.keys().map(String::as_str));
    let unused = defined.filter(|name| !used.contains(name));
    assert_eq!(unused.collect_vec(), [""; 0]);
}
