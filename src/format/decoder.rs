//! Reports what is wrong with the keys and values of a YAML tree as it is read.

use super::name::Name;
use super::tree::{Shape, Yaml};
use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::names;
use crate::base::source::{FileId, Sources};
use crate::text::markup::Dialect;
use crate::text::secrets::GmLabels;

/// What every value needs while it is read from YAML.
pub(crate) struct Decoder<'a> {
    pub sources: &'a Sources,
    pub report: &'a mut Report,
    pub dialect: Dialect,
    pub labels: &'a GmLabels,
    /// The file whose front matter is being read. That is shared with other tools, so its top level
    /// may hold what gmpress cannot use.
    pub front_matter: Option<FileId>,
    /// The keys that belong under `print:`.
    pub settings: Vec<&'static str>,
    /// The keys that lead to the value being read.
    pub path: Vec<String>,
}

impl Decoder<'_> {
    /// Reports a value that is not the `expected` sort, and returns `None` for the caller to pass
    /// on.
    pub(super) fn wrong<T>(&mut self, yaml: &Yaml, expected: &str) -> Option<T> {
        let key = self
            .path
            .last()
            .map_or("the source".to_owned(), |key| format!("`{key}`"));
        let (found, hint) = match &yaml.shape {
            Shape::Empty => {
                let message = format!("{key} is empty");
                let help = format!("give it {expected}, or remove it");
                self.report.add(Code::EmptyField, yaml.span, message, help);
                return None;
            }
            Shape::Scalar(text) => (format!("“{text:.40}”"), ""),
            Shape::List(_) => (
                "a list".to_owned(),
                "; put text that starts with `[` in quotes",
            ),
            Shape::Map(_) => (
                "keys and values".to_owned(),
                "; put text that holds `: ` or starts with `{` in quotes",
            ),
        };
        let message = format!("{key} should be {expected}, not {found}");
        let help = format!("write {expected} here{hint}");
        let problem = self.report.add(Code::WrongValue, yaml.span, message, help);
        if self.front_matter == Some(yaml.span.file) && self.path.len() <= 1 {
            problem.severity(Severity::Warning);
        }
        None
    }

    /// Whether a value is `+1` under `set`, which adds. Under any other key but `add` that is the
    /// number 1 although it reads as a gain, so it is warned of.
    pub(super) fn is_gain(&mut self, yaml: &Yaml) -> bool {
        let number = yaml.scalar().and_then(|text| text.strip_prefix('+'));
        let (Some(number), [.., key, label]) = (number, self.path.as_slice()) else {
            return false;
        };
        if key != "add" && key != "set" {
            let message = format!("under `{key}`, +{number} means {number}, and not {number} more");
            let help =
                format!("write `add: {{ {label}: {number} }}` for a gain, or leave the sign out");
            self.report.add(Code::UnreadRule, yaml.span, message, help);
        }
        key == "set"
    }

    /// Reads the value of `key`, so that what is reported meanwhile can name it.
    pub(super) fn under<T>(&mut self, key: &Name, read: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(key.text.clone());
        let value = read(self);
        self.path.pop();
        value
    }

    /// The entries of a map, without those that repeat a key.
    pub(super) fn entries<'n>(
        &mut self,
        yaml: &'n Yaml,
        expected: &str,
    ) -> Option<Vec<&'n (Name, Yaml)>> {
        let Shape::Map(entries) = &yaml.shape else {
            return self.wrong(yaml, expected);
        };
        let mut seen = std::collections::HashSet::new();
        let distinct = entries.iter().filter(|(key, _)| {
            let is_new = seen.insert(key.text.replace('-', "_"));
            if !is_new {
                let help = "keep one of them; if this starts a new item, put `- ` before it";
                let message = format!("`{key}` is given twice");
                self.report.add(Code::DuplicateKey, key.span, message, help);
            }
            is_new
        });
        Some(distinct.collect())
    }

    /// Reports a key that is none of the `known` keys of the record called `noun`.
    pub(super) fn unknown(&mut self, key: &Name, noun: &str, known: &[&str]) {
        let near = names::closest(&key.text, known.iter().copied());
        let is_shared = self.front_matter == Some(key.span.file) && self.path.is_empty();
        let is_setting =
            self.path.is_empty() && self.settings.contains(&key.text.replace('-', "_").as_str());
        let (message, help) = if is_setting {
            (
                format!("`{key}` is a print setting, and does nothing here"),
                format!("put it under `print:`, as `print: {{ {key}: … }}`"),
            )
        } else if is_shared && near.is_none() {
            let what = "a front matter key that gmpress does not use";
            return self.report.skipped(key.span, what);
        } else {
            let help = match near {
                Some(near) => format!("did you mean `{near}`?"),
                None if key.text.contains([' ', '.', '?', '!']) => {
                    "inside `{ }`, put text that holds a comma in quotes".to_owned()
                }
                None => format!("the keys here are {}", known.join(", ")),
            };
            (format!("`{key}` is not a key of {noun}"), help)
        };
        let problem = self.report.add(Code::UnknownKey, key.span, message, help);
        if is_shared {
            problem.severity(Severity::Warning);
        }
    }
}
