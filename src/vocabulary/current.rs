//! The vocabulary that this thread reads with.
//!
//! Nearly every function of a reader looks some word up, so the vocabulary is not passed to each.
//! Whatever works on one text enters that text's vocabulary first.

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::OnceLock;

use regex::Regex;

use super::merged::{Vocabulary, english};
use super::patterns;
use super::set::WordSet;

thread_local! {
    static CURRENT: Cell<Option<&'static Vocabulary>> = const { Cell::new(None) };
}

/// The vocabulary that was entered last, or English.
pub(crate) fn current() -> &'static Vocabulary {
    CURRENT.get().unwrap_or_else(english)
}

/// Brings the earlier vocabulary back when it is dropped.
#[must_use]
pub(crate) struct Scope {
    outer: Option<&'static Vocabulary>,
    /// It belongs to the thread that made it.
    thread: PhantomData<*const ()>,
}

impl Vocabulary {
    pub(crate) fn enter(&'static self) -> Scope {
        Scope {
            outer: CURRENT.replace(Some(self)),
            thread: PhantomData,
        }
    }
}

impl Scope {
    /// Reads with another vocabulary for the rest of this scope.
    pub(crate) fn switch(&mut self, vocabulary: &'static Vocabulary) {
        CURRENT.set(Some(vocabulary));
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        CURRENT.set(self.outer);
    }
}

/// A value that is made once for each vocabulary. It is a list that only grows, and so needs no
/// lock.
pub(crate) struct PerVocabulary<T>(OnceLock<Box<Entry<T>>>);

struct Entry<T> {
    vocabulary: &'static Vocabulary,
    value: T,
    next: PerVocabulary<T>,
}

impl<T> PerVocabulary<T> {
    pub(crate) const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// The value for the current vocabulary.
    pub(crate) fn get(&self, make: impl Fn(&'static Vocabulary) -> T) -> &T {
        let (vocabulary, mut list) = (current(), self);
        loop {
            let entry = list.0.get_or_init(|| {
                Box::new(Entry {
                    vocabulary,
                    value: make(vocabulary),
                    next: Self::new(),
                })
            });
            if std::ptr::eq(entry.vocabulary, vocabulary) {
                return &entry.value;
            }
            list = &entry.next;
        }
    }
}

impl PerVocabulary<&'static WordSet> {
    pub(crate) fn set(&self, name: &str) -> &'static WordSet {
        self.get(|vocabulary| vocabulary.set(name).expect("a test finds every set"))
    }
}

impl PerVocabulary<&'static Regex> {
    pub(crate) fn pattern(&self, source: &str) -> &'static Regex {
        self.get(|it| patterns::compile(source, it).expect("a test compiles every pattern"))
    }
}
