//! A line for the settings file that would change a finding, or answer a warning.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::source::Span;
use super::targets::{Pointer, Targets};

/// The name of a book's settings file, and the end of any other's.
const SETTINGS_FILE: &str = "gmpress.yaml";

/// The settings file that belongs to a source's file.
pub(crate) fn settings_of_file(source: &Path) -> PathBuf {
    source.with_extension(SETTINGS_FILE)
}

pub(crate) fn settings_of_book(folder: &Path) -> PathBuf {
    folder.join(SETTINGS_FILE)
}

pub(crate) fn is_settings_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let before = name
        .to_lowercase()
        .strip_suffix(SETTINGS_FILE)
        .map(str::to_owned);
    before.is_some_and(|before| before.is_empty() || before.ends_with('.'))
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cure {
    /// An entry under `treat` for the text at a span, with one key and its value.
    Treat(Span, &'static str, String),
    /// Words to list under `player_labels`.
    Release(Vec<String>),
    /// The two ends of a way to list under `ways.remove`.
    RemoveWay(String, String),
    /// A whole line that needs no words of the source.
    Line(String),
}

/// JSON's strings are also YAML's.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

impl Pointer {
    /// Its keys, as they stand between braces.
    pub(crate) fn keys(&self) -> String {
        let text = Some(format!("text: {}", quoted(&self.text)));
        let under = self
            .under
            .as_ref()
            .map(|it| format!("under: {}", quoted(it)));
        let nth = self.nth.map(|nth| format!("nth: {nth}"));
        [text, under, nth].into_iter().flatten().join(", ")
    }
}

impl Cure {
    pub(crate) fn treat_as(span: Span, kind: impl ToString) -> Self {
        Self::Treat(span, "as", kind.to_string())
    }

    pub(crate) fn release(words: &str) -> Self {
        Self::Release(vec![words.to_owned()])
    }

    /// `None` if it is about text that no correction can name.
    pub(crate) fn line(&self, targets: &Targets) -> Option<String> {
        Some(match self {
            Self::Treat(span, key, value) => {
                let pointer = targets.pointer(targets.at(*span)?);
                format!("treat: [{{ {}, {key}: {value} }}]", pointer.keys())
            }
            Self::Release(labels) => {
                let labels = labels.iter().map(|label| quoted(label)).join(", ");
                format!("player_labels: [{labels}]")
            }
            Self::RemoveWay(from, to) => {
                format!("ways: {{ remove: [[{}, {}]] }}", quoted(from), quoted(to))
            }
            Self::Line(line) => line.clone(),
        })
    }
}
