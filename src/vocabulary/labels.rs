//! The words that a kit prints, and the forms that they take after a number.

use std::collections::BTreeMap;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use itertools::{Itertools, chain};

use super::file::{self, DataFile};

#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    pub text: String,
    /// Other wordings for some counts, by the name of their category.
    pub plurals: BTreeMap<String, String>,
}

/// The English labels, with those of some files in their place.
pub(super) fn of_files(files: &[DataFile]) -> BTreeMap<&'static str, Label> {
    let usual = file::english();
    let label = |key: &'static String| {
        let mut label = Label::default();
        for file in chain!([usual], files) {
            if let Some(text) = file.labels.get(key) {
                text.clone_into(&mut label.text);
                label.plurals.clear();
            }
            let plurals = file.plurals.get(key).cloned();
            label.plurals.extend(plurals.unwrap_or_default());
        }
        (key.as_str(), label)
    };
    usual.labels.keys().map(label).collect()
}

/// Which counts share a form in one language, by the rules of Unicode's CLDR.
#[derive(Clone)]
pub(crate) struct Plurals(Option<PluralRules>);

impl Plurals {
    pub(super) const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

    pub(super) fn of(code: &str) -> Self {
        let language = code.parse::<unic_langid::LanguageIdentifier>().ok();
        Self(language.and_then(|it| PluralRules::create(it, PluralRuleType::CARDINAL).ok()))
    }

    fn position(&self, count: u64) -> usize {
        match self.0.as_ref().and_then(|rules| rules.select(count).ok()) {
            Some(PluralCategory::ZERO) => 0,
            Some(PluralCategory::ONE) => 1,
            Some(PluralCategory::TWO) => 2,
            Some(PluralCategory::FEW) => 3,
            Some(PluralCategory::MANY) => 4,
            Some(PluralCategory::OTHER) | None => 5,
        }
    }

    pub(crate) fn category(&self, count: i64) -> &'static str {
        Self::CATEGORIES[self.position(count.unsigned_abs())]
    }

    /// The form for a count. `forms` has one for each category that the language's whole numbers
    /// fall into, in the order of [`Self::CATEGORIES`].
    pub(crate) fn choose<'a>(&self, forms: &'a [String], count: i64) -> Option<&'a str> {
        let own = self.position(count.unsigned_abs());
        let used = (0..=100).map(|count| self.position(count)).unique();
        let index = used.filter(|&position| position < own).count();
        forms.get(index).or(forms.last()).map(String::as_str)
    }
}
