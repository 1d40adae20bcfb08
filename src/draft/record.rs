//! One declaration gives a part of the format its struct, its reader, its writer and its schema.

use serde_json::Value as Json;

use super::Name;
use super::tree::{Node, Shape, Tree};
use crate::diagnostic::{Code, Report, Severity};
use crate::markup::Dialect;
use crate::names;
use crate::source::Sources;
use crate::text::Prose;

/// Anything that can be the value of a key.
pub(crate) trait Value: Sized {
    /// `None` once the reason has been reported, or where the value is empty.
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self>;
    fn encode(&self, dialect: Dialect) -> Tree;
    fn schema() -> Json;
    /// Takes in an included file's value for the same key.
    fn merge(&mut self, _included: Self) {}
    fn proses<'a>(&'a self, _all: &mut Vec<&'a Prose>) {}
    fn proses_mut<'a>(&'a mut self, _all: &mut Vec<&'a mut Prose>) {}
}

/// Front matter keys of site generators and note tools, which must not pass for misspellings.
const FOREIGN_KEYS: &str = "layout permalink parent grand_parent nav_order order section slug tags tag aliases alias \
                            category categories description summary draft published created updated type status id";

pub(crate) struct Decoder<'a> {
    pub sources: &'a Sources,
    pub report: &'a mut Report,
    pub dialect: Dialect,
    /// Front matter is shared with other tools, so its top level may hold what gmpress cannot use.
    pub front_matter: bool,
    /// The keys that lead to the value being read.
    pub path: Vec<String>,
}

impl Decoder<'_> {
    pub(super) fn wrong<T>(&mut self, node: &Node, expected: &str) -> Option<T> {
        let key = self.path.last().map_or("the source".to_owned(), |key| format!("`{key}`"));
        let (found, help) = match &node.shape {
            Shape::Empty => {
                self.report.add(
                    Code::EmptyField,
                    node.span,
                    format!("{key} is empty"),
                    format!("give it {expected}, or remove it"),
                );
                return None;
            }
            Shape::Scalar(text) => {
                (format!("“{}”", text.chars().take(40).collect::<String>()), format!("write {expected} here"))
            }
            Shape::List(_) => {
                ("a list".to_owned(), format!("write {expected} here; put text that starts with `[` in quotes"))
            }
            Shape::Map(_) => (
                "keys and values".to_owned(),
                format!("write {expected} here; put text that holds `: ` or starts with `{{` in quotes"),
            ),
        };
        let finding =
            self.report.add(Code::WrongValue, node.span, format!("{key} should be {expected}, not {found}"), help);
        if self.front_matter && self.path.len() <= 1 {
            finding.severity(Severity::Warning);
        }
        None
    }

    /// The entries of a map, without those that repeat a key.
    pub(super) fn entries<'n>(&mut self, node: &'n Node, expected: &str) -> Option<Vec<&'n (Name, Node)>> {
        let Shape::Map(entries) = &node.shape else { return self.wrong(node, expected) };
        let mut seen = std::collections::HashSet::new();
        let distinct = entries.iter().filter(|(key, _)| {
            let is_new = seen.insert(key.text.replace('-', "_"));
            if !is_new {
                let help = "keep one of them; if this starts a new item, put `- ` before it";
                self.report.add(Code::DuplicateKey, key.span, format!("`{}` is given twice", key.text), help);
            }
            is_new
        });
        Some(distinct.collect())
    }

    pub(super) fn unknown(&mut self, key: &Name, of: &str, known: &[&str]) {
        let near = names::closest(&key.text, known.iter().copied());
        let shared = self.front_matter && self.path.is_empty();
        if shared && (near.is_none() || crate::english::among(&key.text, FOREIGN_KEYS)) {
            return self.report.skipped(key.span, "a front matter key that gmpress does not use");
        }
        let help = match near {
            Some(near) => format!("did you mean `{near}`?"),
            None if key.text.contains([' ', '.', '?', '!']) => {
                "inside `{ }`, put text that holds a comma in quotes".to_owned()
            }
            None => format!("the keys here are {}", known.join(", ")),
        };
        let finding = self.report.add(Code::UnknownKey, key.span, format!("`{}` is not a key of {of}", key.text), help);
        if shared {
            finding.severity(Severity::Warning);
        }
    }
}

/// Declares a struct whose fields are keys of the source format. Their doc comments become the
/// schema's descriptions. With `or key`, a bare value stands for that one key. Fields after `+` are
/// for the readers' own use.
macro_rules! record {
    ($(#[doc = $doc:literal])* $name:ident $noun:literal $(or $short:ident)? {
        $($(#[doc = $key_doc:literal])+ $key:ident: $type:ty,)*
    } $(+ { $($(#[$extra_meta:meta])* $extra:ident: $extra_type:ty,)* })?) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) struct $name {
            $($(#[doc = $key_doc])+ pub $key: $type,)*
            $($($(#[$extra_meta])* pub $extra: $extra_type,)*)?
            pub span: $crate::source::Span,
        }

        impl $crate::draft::Value for $name {
            fn decode(node: &$crate::draft::Node, decoder: &mut $crate::draft::Decoder) -> Option<Self> {
                use $crate::draft::Value;
                let mut record = Self { span: node.span, ..Self::default() };
                $(if node.scalar().is_some() {
                    record.$short = Value::decode(node, decoder)?;
                    return Some(record);
                })?
                for (key, value) in decoder.entries(node, concat!("the keys of ", $noun))? {
                    match key.text.replace('-', "_").as_str() {
                        $(stringify!($key) => {
                            decoder.path.push(key.text.clone());
                            record.$key = Value::decode(value, decoder).unwrap_or_default();
                            decoder.path.pop();
                        })*
                        _ => decoder.unknown(key, $noun, &[$(stringify!($key)),*]),
                    }
                }
                Some(record)
            }

            fn encode(&self, dialect: $crate::markup::Dialect) -> $crate::draft::Tree {
                let mut entries = Vec::new();
                $(if self.$key != <$type>::default() {
                    entries.push((stringify!($key).to_owned(), self.$key.encode(dialect)));
                })*
                $(if entries.len() == 1 && entries[0].0 == stringify!($short) {
                    return entries.remove(0).1;
                })?
                $crate::draft::Tree::Map(entries)
            }

            fn schema() -> serde_json::Value {
                let mut keys = serde_json::Map::new();
                $(
                    let mut key = <$type as $crate::draft::Value>::schema();
                    key["description"] = concat!($($key_doc),+).trim().into();
                    keys.insert(stringify!($key).to_owned(), key);
                )*
                let bare: &[&str] = &[$(stringify!($short))?];
                let kinds = if bare.is_empty() { serde_json::json!("object") } else { serde_json::json!(["object", "string"]) };
                serde_json::json!({ "type": kinds, "properties": keys, "additionalProperties": false })
            }

            fn merge(&mut self, included: Self) {
                $(self.$key.merge(included.$key);)*
            }

            fn proses<'a>(&'a self, all: &mut Vec<&'a $crate::text::Prose>) {
                $(self.$key.proses(all);)*
            }

            fn proses_mut<'a>(&'a mut self, all: &mut Vec<&'a mut $crate::text::Prose>) {
                $(self.$key.proses_mut(all);)*
            }
        }
    };
}
pub(super) use record;

/// Declares an enum whose variants are words of the source format and of the command line.
macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum $name { $($(#[$variant_meta])* $variant,)* }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                clap::ValueEnum::to_possible_value(self).map_or(Ok(()), |word| f.write_str(word.get_name()))
            }
        }

        impl $crate::draft::Value for $name {
            fn decode(node: &$crate::draft::Node, decoder: &mut $crate::draft::Decoder) -> Option<Self> {
                let word = node.scalar().and_then(|text| clap::ValueEnum::from_str(text.trim(), true).ok());
                word.or_else(|| decoder.wrong(node, &format!("one of {}", [$(Self::$variant.to_string()),*].join(", "))))
            }

            fn encode(&self, _: $crate::markup::Dialect) -> $crate::draft::Tree {
                $crate::draft::Tree::Text(self.to_string())
            }

            fn schema() -> serde_json::Value {
                serde_json::json!({ "enum": [$(Self::$variant.to_string()),*] })
            }
        }
    };
}
pub(super) use keywords;
