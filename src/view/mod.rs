//! What templates receive. `docs/templates.md` describes it.
//!
//! Players' documents are made from [`Public`] alone, so no template can leak what it never sees.

mod booklet;
mod deck;
mod flow;
mod game;
mod map;
mod player;
mod reference;
mod rich;
mod tables;
mod time;
mod trackers;
mod typography;

pub(crate) use booklet::booklet;
pub(crate) use deck::{Face, character_faces};
pub(crate) use game::Table;
pub(crate) use player::{Public, PublicCard};
pub(crate) use reference::{reference, state_sheet};
pub(crate) use rich::{Measure, Setter};

use serde::Serialize;

use crate::draft::{Settings, Theme};
use crate::model::Labels;

/// The version of the templates' data. Keys are added within a version, and never removed or changed.
const DATA_VERSION: u32 = 1;

/// What all documents of a kit share: `/look.json`.
#[derive(Serialize)]
pub(crate) struct Look<'a> {
    version: u32,
    theme: Theme,
    colors: std::collections::BTreeMap<&'static str, &'a str>,
    fonts: std::collections::BTreeMap<&'static str, &'a str>,
    lang: String,
    region: Option<String>,
    labels: &'a Labels,
}

impl<'a> Look<'a> {
    /// The author's colours are left out of an edition in a theme that is not the kit's `own`.
    pub(crate) fn new(theme: Theme, own: bool, settings: &'a Settings, lang: &Language, labels: &'a Labels) -> Self {
        let Settings { colors, fonts, .. } = settings;
        let given = |values: &[(&'static str, &'a crate::draft::Name)]| {
            values
                .iter()
                .filter(|(_, value)| !value.is_empty())
                .map(|(key, value)| (*key, value.text.as_str()))
                .collect()
        };
        Self {
            version: DATA_VERSION,
            theme,
            colors: given(
                &[("accent", &colors.accent), ("trim", &colors.trim), ("ink", &colors.ink), ("tint", &colors.tint)]
                    [..if own { 4 } else { 0 }],
            ),
            fonts: given(&[("body", &fonts.body), ("heading", &fonts.heading), ("label", &fonts.label)]),
            lang: lang.code.clone(),
            region: lang.region.clone(),
            labels,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Language {
    pub code: String,
    region: Option<String>,
}

impl Default for Language {
    fn default() -> Self {
        Self { code: "en".to_owned(), region: None }
    }
}

impl Language {
    /// Reads a tag such as `de` or `pt-BR`. An empty one is English.
    pub(crate) fn parse(tag: &str) -> Option<Self> {
        let mut parts = (if tag.is_empty() { "en" } else { tag }).split(['-', '_']);
        let is_code =
            |part: &&str, longest| (2..=longest).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphabetic());
        let code = parts.next().filter(|code| is_code(code, 3))?.to_lowercase();
        Some(Self { code, region: parts.find(|part| is_code(part, 2)).map(str::to_uppercase) })
    }
}

/// A page's trimmed size and its bleed, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct PageSize {
    pub width: f64,
    pub height: f64,
    pub bleed: f64,
}

impl PageSize {
    pub(crate) const fn new(width: f64, height: f64) -> Self {
        Self { width, height, bleed: 0.0 }
    }

    pub(crate) fn turned(self) -> Self {
        Self { width: self.height, height: self.width, ..self }
    }
}

/// One document's `/data.json`.
#[derive(Serialize)]
pub(crate) struct Data<'a, T> {
    version: u32,
    title: &'a str,
    authors: &'a [String],
    page: PageSize,
    #[serde(flatten)]
    content: T,
}

impl Public<'_> {
    pub(crate) fn data<T>(&self, page: PageSize, content: T) -> Data<'_, T> {
        Data { version: DATA_VERSION, title: &self.title, authors: &self.authors, page, content }
    }
}
