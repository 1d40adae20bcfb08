//! The kit's own words in the source's language, which an author can reword under `labels:`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use regex::Captures;

use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::{names, pattern};
use crate::format::{Name, Pairs};
use crate::vocabulary::{self, Label, Vocabulary};

#[derive(Clone, Debug)]
pub(crate) struct Labels {
    all: BTreeMap<&'static str, Label>,
    vocabulary: &'static Vocabulary,
}

/// Templates get each label's usual form.
impl serde::Serialize for Labels {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.all.iter().map(|(key, label)| (key, &label.text)))
    }
}

impl Labels {
    pub(super) fn new(
        vocabulary: &'static Vocabulary,
        overrides: &Pairs<Name>,
        report: &mut Report,
    ) -> Self {
        let mut all = vocabulary.labels.clone();
        for (key, text) in &overrides.0 {
            if let Some(label) = all.get_mut(names::slug(&key.text).replace('-', "_").as_str()) {
                label.text.clone_from(&text.text);
                label.plurals.clear();
                continue;
            }
            let message = format!("`{key}` is not one of the kit's labels");
            let help = match names::closest(&key.text, all.keys().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "`gmpress templates` writes the list of labels".to_owned(),
            };
            report
                .add(Code::UnknownKey, key.span, message, help)
                .severity(Severity::Warning);
        }
        Self { all, vocabulary }
    }

    pub(super) fn english() -> &'static Self {
        static ENGLISH: LazyLock<Labels> = LazyLock::new(|| Labels {
            all: vocabulary::english().labels.clone(),
            vocabulary: vocabulary::english(),
        });
        &ENGLISH
    }

    pub(crate) fn get(&self, key: &'static str) -> &str {
        debug_assert!(self.all.contains_key(key), "no label {key}");
        self.all.get(key).map_or(key, |label| &label.text)
    }

    /// A label that is a noun, as it stands in mid-sentence. German keeps its capital there.
    pub(crate) fn in_sentence(&self, key: &'static str) -> String {
        match self.vocabulary.grammar.capital_nouns {
            true => self.get(key).to_owned(),
            false => self.get(key).to_lowercase(),
        }
    }

    /// How many play, such as "1 player" or "3–5 players".
    pub(crate) fn players(&self, count: &str) -> String {
        let key = if count == "1" {
            "one_player"
        } else {
            "players_count"
        };
        self.fill(key, &[&count])
    }

    /// The label with its blanks filled in.
    pub(crate) fn fill(&self, key: &'static str, values: &[&dyn Display]) -> String {
        filled(self.get(key), values)
    }

    /// The same, in the form that the label has after `count`.
    pub(crate) fn count(&self, key: &'static str, count: i64, values: &[&dyn Display]) -> String {
        let category = self.vocabulary.plurals.category(count);
        let form = self.all.get(key).and_then(|it| it.plurals.get(category));
        filled(form.map_or(self.get(key), String::as_str), values)
    }
}

/// Each `{}` takes the next value, and `{2}` takes the second, for a language with another order.
fn filled(text: &str, values: &[&dyn Display]) -> String {
    let mut in_turn = values.iter();
    let value = |blank: &Captures| {
        let value = match blank[1].parse::<usize>() {
            Ok(number) => values.get(number - 1),
            Err(_) => in_turn.next(),
        };
        value.map(ToString::to_string).unwrap_or_default()
    };
    pattern!(r"\{([1-9]?)\}")
        .replace_all(text, value)
        .into_owned()
}
