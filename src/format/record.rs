//! One declaration gives a part of the format its struct, its readers, its writers, its schema and
//! its audience.

use serde_json::{Value as Json, json};

use super::audience::Purpose;
use super::decoder::Decoder;
use super::tree::{Tree, Yaml};
use crate::base::source::Span;
use crate::text::markup::Dialect;
use crate::vocabulary::WordSet;

/// The key at the top of a source that tells an editor where the schema is.
pub(super) const SCHEMA_KEY: &str = "$schema";

/// Anything that can be the value of a key.
pub(crate) trait Value: Sized {
    /// Reads the value. If it is empty or wrong, reports that and returns `None`.
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self>;

    fn encode(&self, dialect: Dialect) -> Tree;

    fn schema() -> Json;

    /// Whether this is what a key has when it is not given.
    fn is_absent(&self) -> bool {
        false
    }

    /// Takes in an included file's value for the same key.
    fn merge(&mut self, _included: Self) {}
}

/// A value that a few words can give, as after a label in Markdown.
pub(crate) trait Scalar: Sized {
    fn parse(text: &str, span: Span) -> Option<Self>;
}

/// What is declared of one key.
#[derive(Debug)]
pub(crate) struct Key {
    pub name: &'static str,
    pub doc: &'static str,
    pub purpose: Purpose,
    /// The spellings of its label in Markdown, if it is read and written with no code of its own.
    pub label: Option<fn() -> &'static WordSet>,
    pub schema: fn() -> Json,
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A struct whose fields are keys of the source format. [`record!`] declares one.
pub(crate) trait Record: Default {
    /// What it is called in messages, such as "a card".
    const NOUN: &str;

    fn keys() -> Vec<&'static Key>;

    fn span_mut(&mut self) -> &mut Span;

    /// Reads the value of a key, and returns whether there is such a key.
    fn decode_key(&mut self, key: &str, value: &Yaml, decoder: &mut Decoder) -> bool;

    /// Gives a key the text after its label, and returns whether that text is a value for it.
    fn set_labelled(&mut self, key: &Key, text: &str, span: Span) -> bool;

    /// The keys that are given and wanted, with their values.
    fn entries(&self, dialect: Dialect, is_wanted: fn(&Key) -> bool) -> Vec<(&'static Key, Tree)>;
}

/// The key that a field stands for. A field that is one of Rust's keywords is spelt with `r#`.
pub(super) const fn key_name(field: &'static str) -> &'static str {
    match field.as_bytes() {
        [b'r', b'#', ..] => field.split_at(2).1,
        _ => field,
    }
}

/// Reads a record from its keys or, if it has a `bare` key, from that key's value alone.
pub(super) fn decode_keys<R: Record>(
    bare: Option<&str>,
    yaml: &Yaml,
    decoder: &mut Decoder,
) -> Option<R> {
    let mut record = R::default();
    *record.span_mut() = yaml.span;
    if let Some(key) = bare.filter(|_| yaml.scalar().is_some()) {
        record.decode_key(key, yaml, decoder);
        return Some(record);
    }
    for (key, value) in decoder.entries(yaml, &format!("the keys of {}", R::NOUN))? {
        let name = key.text.replace('-', "_");
        if key.text == SCHEMA_KEY && decoder.path.is_empty() {
            decoder.report.ledger.excuse(key.span.to(value.span));
        } else if !decoder.under(key, |decoder| record.decode_key(&name, value, decoder)) {
            let known: Vec<_> = R::keys().iter().map(|known| known.name).collect();
            decoder.unknown(key, R::NOUN, &known);
        }
    }
    Some(record)
}

/// A record that has only its `bare` key is written as that key's value.
pub(super) fn encode_keys(record: &impl Record, bare: Option<&str>, dialect: Dialect) -> Tree {
    match record.entries(dialect, |_| true) {
        mut entries if entries.len() == 1 && Some(entries[0].0.name) == bare => entries.remove(0).1,
        entries => Tree::Map(
            entries
                .into_iter()
                .map(|(key, value)| (key.name.to_owned(), value))
                .collect(),
        ),
    }
}

pub(super) fn schema_of<R: Record>(bare: Option<&str>) -> Json {
    let properties = R::keys().into_iter().map(|key| {
        let mut schema = (key.schema)();
        let audience = if matches!(key.purpose, Purpose::Players | Purpose::PlayersFile) {
            " Players may see it."
        } else {
            ""
        };
        schema["description"] = format!("{}{audience}", key.doc.trim()).into();
        (key.name, schema)
    });
    let types = if bare.is_some() {
        json!(["object", "string", "number", "boolean"])
    } else {
        json!("object")
    };
    let properties: Json = properties.collect();
    json!({ "type": types, "properties": properties, "additionalProperties": false })
}

/// Declares a [`Record`]:
///
/// ```text
/// record! {
///     Card "a card" or title, seen as SeenCard {
///         ..shared: Shared,
///         /// How many to print.
///         copies: Option<i32> => Players as "card-keys.copies",
///     } + {
///         unsplit: Unsplit,
///     }
/// }
/// ```
///
/// - `or title`: a bare value stands for that one key.
/// - `seen as`: also declares a struct of only the keys that players may see.
/// - `..shared`: another record, whose keys stand among these.
/// - A key's doc comment is its description in the schema, `=>` gives its [`Purpose`], and `as`
///   names the word set of its Markdown label.
/// - Fields after `+` are not keys. Readers fill them, and they are never written out.
macro_rules! record {
    (
        $(#[doc = $doc:literal])*
        $name:ident $noun:literal $(or $bare:ident)? $(, seen as $seen:ident)? {
            $(..$part:ident: $part_type:ty,)*
            $(
                $(#[doc = $key_doc:literal])+
                $key:ident: $type:ty $(=> $purpose:ident)? $(as $label:literal)?,
            )*
        } $(+ { $($(#[$extra_meta:meta])* $extra:ident: $extra_type:ty,)* })?
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Default)]
        pub(crate) struct $name {
            $(pub $part: $part_type,)*
            $($(#[doc = $key_doc])+ pub $key: $type,)*
            $($($(#[$extra_meta])* pub $extra: $extra_type,)*)?
            /// The whole record, in its source.
            pub span: $crate::base::source::Span,
        }

        $crate::format::record::seen_struct!($name [$($seen)?] [] $($key: $type [$($purpose)?])*);

        const _: () = {
            use $crate::base::source::Span;
            use $crate::format::record::{self, Key, Record, Value, or_else};
            use $crate::format::{Decoder, HoldsText, Purpose, Text, TextMut, Tree, Yaml};
            use $crate::text::markup::Dialect;

            const BARE: Option<&str> = or_else!($(Some(stringify!($bare)))?; None);
            static KEYS: &[Key] = &[$(Key {
                name: record::key_name(stringify!($key)),
                doc: concat!($($key_doc),+),
                purpose: or_else!($(Purpose::$purpose)?; Purpose::Gm),
                label: or_else!($(Some(|| $crate::vocabulary::word_set!($label)))?; None),
                schema: <$type>::schema,
            }),*];

            impl Record for $name {
                const NOUN: &str = $noun;

                fn keys() -> Vec<&'static Key> {
                    [$(<$part_type>::keys(),)* KEYS.iter().collect::<Vec<_>>()].concat()
                }

                fn span_mut(&mut self) -> &mut Span {
                    &mut self.span
                }

                fn decode_key(&mut self, key: &str, value: &Yaml, decoder: &mut Decoder) -> bool {
                    match key {
                        $(_ if key == record::key_name(stringify!($key)) => {
                            self.$key = Value::decode(value, decoder).unwrap_or_default();
                        })*
                        _ => return false $(|| self.$part.decode_key(key, value, decoder))*,
                    }
                    true
                }

                fn set_labelled(&mut self, _key: &Key, _text: &str, _span: Span) -> bool {
                    $($(if _key.name == stringify!($key) {
                        // Naming the label limits this to the keys that have one.
                        let _ = $label;
                        let value = $crate::format::Scalar::parse(_text, _span);
                        return value.map(|value| self.$key = value).is_some();
                    })?)*
                    false
                }

                fn entries(
                    &self,
                    dialect: Dialect,
                    is_wanted: fn(&Key) -> bool,
                ) -> Vec<(&'static Key, Tree)> {
                    let (mut keys, mut entries) = (KEYS.iter(), Vec::new());
                    $(entries.extend(self.$part.entries(dialect, is_wanted));)*
                    $(if let Some(key) = keys.next() && is_wanted(key) && !self.$key.is_absent() {
                        entries.push((key, self.$key.encode(dialect)));
                    })*
                    entries
                }
            }

            impl Value for $name {
                fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
                    record::decode_keys(BARE, yaml, decoder)
                }

                fn encode(&self, dialect: Dialect) -> Tree {
                    record::encode_keys(self, BARE, dialect)
                }

                fn schema() -> serde_json::Value {
                    record::schema_of::<Self>(BARE)
                }

                fn is_absent(&self) -> bool {
                    $(self.$part.is_absent() &&)* $(self.$key.is_absent())&&*
                }

                fn merge(&mut self, included: Self) {
                    $(self.$part.merge(included.$part);)*
                    $(self.$key.merge(included.$key);)*
                }
            }

            impl HoldsText for $name {
                fn visit<'a>(&'a self, _: Purpose, visit: &mut dyn FnMut(Purpose, Text<'a>)) {
                    $(self.$part.visit(Purpose::Gm, visit);)*
                    $(self.$key.visit(or_else!($(Purpose::$purpose)?; Purpose::Gm), visit);)*
                }

                fn visit_mut<'a>(
                    &'a mut self,
                    _: Purpose,
                    visit: &mut dyn FnMut(Purpose, TextMut<'a>),
                ) {
                    $(self.$part.visit_mut(Purpose::Gm, visit);)*
                    $(self.$key.visit_mut(or_else!($(Purpose::$purpose)?; Purpose::Gm), visit);)*
                }
            }
        };
    };
}
pub(super) use record;

/// What stands before the semicolon or, if nothing does, what stands after it.
macro_rules! or_else {
    (; $otherwise:expr) => {
        $otherwise
    };
    ($given:expr; $otherwise:expr) => {
        $given
    };
}
pub(super) use or_else;

/// Goes through a record's keys, keeps those for the players, and declares the struct of them.
macro_rules! seen_struct {
    ($name:ident [] $($rest:tt)*) => {};
    ($name:ident [$seen:ident] [$($kept:tt)*] $key:ident: $type:ty [Players] $($rest:tt)*) => {
        $crate::format::record::seen_struct!($name [$seen] [$($kept)* $key: $type,] $($rest)*);
    };
    ($name:ident [$seen:ident] $kept:tt $key:ident: $type:ty [PlayersFile] $($rest:tt)*) => {
        $crate::format::record::seen_struct!($name [$seen] $kept $key: $type [Players] $($rest)*);
    };
    ($name:ident [$seen:ident] $kept:tt $key:ident: $type:ty [$($other:ident)?] $($rest:tt)*) => {
        $crate::format::record::seen_struct!($name [$seen] $kept $($rest)*);
    };
    ($name:ident [$seen:ident] [$($key:ident: $type:ty,)*]) => {
        #[doc = concat!("The keys of a [`", stringify!($name), "`] that players may see.")]
        #[derive(Clone, Debug)]
        pub(crate) struct $seen {
            $(pub $key: <$type as $crate::format::ForPlayers>::Seen,)*
        }

        impl $crate::format::ForPlayers for $name {
            type Seen = $seen;

            fn seen(&self) -> $seen {
                $seen { $($key: self.$key.seen(),)* }
            }
        }
    };
}
pub(super) use seen_struct;
