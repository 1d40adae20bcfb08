//! The kit's own words in the source's language, which an author can reword under `labels:`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::language::Language;
use crate::base::names;
use crate::format::{Name, Pairs};
use crate::vocabulary::{built_in, languages};

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Labels(BTreeMap<&'static str, String>);

impl Labels {
    /// `lang` is a tag such as `pt-BR`. A language that has no file gets the English labels.
    pub(super) fn new(lang: &str, overrides: &Pairs<Name>, report: &mut Report) -> Self {
        let language = Language::of_tag(lang);
        let own = languages().find(|(code, _)| language == Language::Known(code));
        let usual = &own.map_or(built_in(), |(_, vocabulary)| vocabulary).labels;
        let mut labels: BTreeMap<_, _> = usual
            .iter()
            .map(|(key, text)| (key.as_str(), text.clone()))
            .collect();
        for (key, text) in &overrides.0 {
            if let Some(label) = labels.get_mut(names::slug(&key.text).replace('-', "_").as_str()) {
                label.clone_from(&text.text);
                continue;
            }
            let message = format!("`{key}` is not one of the kit's labels");
            let help = match names::closest(&key.text, labels.keys().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "`gmpress templates` writes the list of labels".to_owned(),
            };
            report
                .add(Code::UnknownKey, key.span, message, help)
                .severity(Severity::Warning);
        }
        Self(labels)
    }

    pub(super) fn english() -> &'static Self {
        static ENGLISH: LazyLock<Labels> =
            LazyLock::new(|| Labels::new("en", &Pairs::default(), &mut Report::default()));
        &ENGLISH
    }

    pub(crate) fn get(&self, key: &'static str) -> &str {
        debug_assert!(self.0.contains_key(key), "no label {key}");
        self.0.get(key).map_or(key, String::as_str)
    }

    /// The label with each `{}` replaced by the next value.
    pub(crate) fn fill(&self, key: &'static str, values: &[&dyn std::fmt::Display]) -> String {
        let mut values = values.iter();
        let mut parts = self.get(key).split("{}");
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| {
            let value = values.next().map(ToString::to_string).unwrap_or_default();
            text + &value + part
        })
    }
}
