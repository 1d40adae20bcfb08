//! What every template receives: `/look.json`, and the keys that each `/data.json` begins with.

use std::collections::BTreeMap;

use serde::Serialize;

use super::page::PageSize;
use super::story::Story;
use super::typography::typeset_name;
use crate::base::language::Tag;
use crate::format::{AutomaticPart, Name, Settings, Theme};
use crate::model::{Labels, PlayerScenario};
use crate::render::Templates;

/// What all documents of a kit share: `/look.json`.
#[derive(Serialize)]
pub(crate) struct Look<'a> {
    version: u32,
    theme: Theme,
    colors: BTreeMap<&'static str, &'a str>,
    fonts: BTreeMap<&'static str, &'a str>,
    lang: String,
    region: Option<String>,
    labels: &'a Labels,
    /// The labels of each language in an anthology, if it has several.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    labels_by_lang: BTreeMap<&'a str, &'a Labels>,
    story: Story,
    /// The automatic parts that the author does without.
    left_out: &'a [AutomaticPart],
}

impl<'a> Look<'a> {
    /// The author's colours suit only the kit's own theme, so editions in others go without them.
    pub(crate) fn new(
        theme: Theme,
        is_kits_theme: bool,
        settings: &'a Settings,
        lang: &Tag,
        labels: &'a Labels,
        story: Story,
    ) -> Self {
        let colors = &settings.colors;
        let colors = [
            ("accent", &colors.accent),
            ("trim", &colors.trim),
            ("ink", &colors.ink),
            ("tint", &colors.tint),
        ];
        Self {
            version: Templates::DATA_VERSION,
            theme,
            colors: given(if is_kits_theme { &colors[..] } else { &[] }),
            fonts: fonts(settings),
            lang: lang.code.clone(),
            region: lang.region.clone(),
            labels,
            labels_by_lang: BTreeMap::new(),
            story,
            left_out: &settings.leave_out,
        }
    }

    /// Lets a book whose chapters are in these languages print each with its own labels.
    pub(crate) fn with_chapters(
        mut self,
        texts: impl Iterator<Item = (&'a Tag, &'a Labels)>,
    ) -> Self {
        for (lang, labels) in texts {
            self.labels_by_lang.entry(&lang.code).or_insert(labels);
        }
        if self.labels_by_lang.len() < 2 {
            self.labels_by_lang.clear();
        }
        self
    }

    /// The font families that the author chose.
    pub(crate) fn font_families(settings: &Settings) -> Vec<String> {
        fonts(settings).into_values().map(str::to_owned).collect()
    }
}

fn fonts(Settings { fonts, .. }: &Settings) -> BTreeMap<&'static str, &str> {
    given(&[
        ("body", &fonts.body),
        ("heading", &fonts.heading),
        ("label", &fonts.label),
    ])
}

/// The settings that are not empty.
fn given<'a>(settings: &[(&'static str, &'a Name)]) -> BTreeMap<&'static str, &'a str> {
    settings
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(key, value)| (*key, value.text.as_str()))
        .collect()
}

/// The title and authors, which head each document.
#[derive(Clone, Serialize)]
pub(crate) struct Masthead {
    title: String,
    authors: Vec<String>,
}

/// One document's `/data.json`.
#[derive(Serialize)]
struct Data<'a, T> {
    version: u32,
    #[serde(flatten)]
    masthead: &'a Masthead,
    page: PageSize,
    #[serde(flatten)]
    content: T,
}

impl Masthead {
    pub(crate) fn of(title: &str, scenario: &PlayerScenario, lang: &Tag) -> Self {
        let authors = scenario
            .about
            .author
            .iter()
            .map(|name| typeset_name(&name.text, lang));
        Self {
            title: typeset_name(title, lang),
            authors: authors.collect(),
        }
    }

    pub(crate) fn data(&self, page: PageSize, content: impl Serialize) -> impl Serialize {
        Data {
            version: Templates::DATA_VERSION,
            masthead: self,
            page,
            content,
        }
    }
}
