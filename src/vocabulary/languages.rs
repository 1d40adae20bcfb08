//! The languages that one source may be in: those that are built in, and the user's own.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use itertools::{Itertools, chain};

use super::current::current;
use super::file::{self, DataFile, ENGLISH};
use super::labels::Plurals;
use super::language::{Language, built_in};
use super::merged::{Vocabulary, english};
use super::set::{self, WordSet};

/// The sets whose entries stand for those of the English set, one for one.
pub(super) const ORDERED: [&str; 7] = [
    "duration.unit",
    "grammar.small-number",
    "grammar.tens",
    "state.direction",
    "state.kind",
    "ways.compass-point",
    "ways.ordinal",
];
/// The most spellings in a user's file. Every pattern that names a set grows with it.
const MOST_SPELLINGS: usize = 50_000;

/// The user's files, by the codes of their languages. Each comes with its text, which tells it
/// from the same file after an edit.
#[derive(Clone, Default)]
pub(crate) struct Languages(BTreeMap<String, (String, DataFile)>);

impl Languages {
    /// Adds a user's file, or says what is wrong with it.
    pub(crate) fn add(&mut self, name: &str, text: &str, file: DataFile) -> Result<(), String> {
        if !(2..=3).contains(&name.len()) || !name.chars().all(|c| c.is_ascii_alphabetic()) {
            return Err("a language's file is named by its code, as in nl.yaml".to_owned());
        }
        check(&file)?;
        self.0.insert(name.to_lowercase(), (text.to_owned(), file));
        Ok(())
    }

    pub(crate) fn has_file(&self, code: &str) -> bool {
        code == ENGLISH || self.0.contains_key(code) || built_in().iter().any(|it| it.code == code)
    }

    /// Each language that has a file, with its commonest words.
    pub(crate) fn function_words(&self) -> Vec<(&'static str, &'static WordSet)> {
        let of_user = self.0.keys().map(|code| self.vocabulary(code).language);
        let others = chain!(of_user, built_in()).map(Words::Own);
        let all = chain!([Words::English(english())], others).unique_by(|it| it.code());
        all.filter_map(|it| Some((it.code(), it.set("grammar.function-word")?)))
            .collect()
    }

    /// A vocabulary lives as long as the program, so each is made only once.
    pub(crate) fn vocabulary(&self, code: &str) -> &'static Vocabulary {
        static MADE: Mutex<BTreeMap<(String, String), &Vocabulary>> = Mutex::new(BTreeMap::new());
        let (text, own_file) = self.0.get(code).map(|(text, file)| (text, file)).unzip();
        if code == ENGLISH && own_file.is_none() {
            return english();
        }
        let key = (code.to_owned(), text.cloned().unwrap_or_default());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry(key).or_insert_with(|| {
            let usual = built_in().iter().find(|language| language.code == code);
            let files = chain!(usual.iter().flat_map(|it| &it.files), own_file);
            let language = usual.filter(|_| own_file.is_none()).unwrap_or_else(|| {
                Box::leak(Box::new(Language::new(code, files.cloned().collect())))
            });
            Box::leak(Box::new(Vocabulary::with(language)))
        })
    }
}

/// Finds the first thing in a language's file that gmpress could not use.
pub(super) fn check(file: &DataFile) -> Result<(), String> {
    let usual = file::english();
    for name in file.sets.keys().chain(file.remove.keys()) {
        english().set(name)?;
    }
    for name in ORDERED {
        let wanted = usual.sets.get(name).map_or(0, Vec::len);
        if file.sets.get(name).is_some_and(|it| it.len() != wanted) {
            return Err(format!("{name} needs {wanted} entries, as English has"));
        }
    }
    let mut keys = file.labels.keys().chain(file.plurals.keys());
    if let Some(key) = keys.find(|key| !usual.labels.contains_key(*key)) {
        return Err(format!("there is no label called {key}"));
    }
    let mut categories = file.plurals.values().flat_map(BTreeMap::keys);
    if let Some(name) = categories.find(|name| !Plurals::CATEGORIES.contains(&name.as_str())) {
        let known = Plurals::CATEGORIES.join(", ");
        return Err(format!(
            "“{name}” is no form of a plural; those are {known}"
        ));
    }
    let lists = chain!(
        file.sets.values(),
        file.remove.values(),
        [&file.not_english]
    );
    let entries = chain!(lists.flatten(), file.nouns.values(), file.stats.values());
    let spellings = entries.fold(0, |sum: usize, it| sum.saturating_add(set::count(it)));
    let endings = file.grammar.as_ref().map_or(0, |it| it.endings.len());
    if spellings.saturating_add(endings * file.nouns.len()) > MOST_SPELLINGS {
        return Err(format!("it has more than {MOST_SPELLINGS} spellings"));
    }
    Ok(())
}

/// Each language's code, and a way to its own sets, with English first. The user's words count in
/// the current language.
pub(crate) fn languages() -> impl Iterator<Item = Words> {
    let now = current();
    let english = if now.is_english() { now } else { english() };
    let others = chain!([now.language], built_in()).unique_by(|it| &it.code);
    let others = others.filter(|it| it.code != ENGLISH).map(Words::Own);
    chain!([Words::English(english)], others)
}

/// The words of one language alone.
#[derive(Clone, Copy)]
pub(crate) enum Words {
    English(&'static Vocabulary),
    Own(&'static Language),
}

impl Words {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English(_) => ENGLISH,
            Self::Own(language) => &language.code,
        }
    }

    pub(crate) fn set(self, name: &str) -> Option<&'static WordSet> {
        match self {
            Self::English(vocabulary) => vocabulary.set(name).ok(),
            Self::Own(language) => language.set(name),
        }
    }
}

/// One set, as each language has it.
pub(crate) struct Translations(Vec<&'static WordSet>);

impl Translations {
    pub(crate) fn of(name: &str) -> Self {
        Self(languages().filter_map(|words| words.set(name)).collect())
    }

    pub(crate) fn contains(&self, text: &str) -> bool {
        self.0.iter().any(|set| set.contains(text))
    }
}
