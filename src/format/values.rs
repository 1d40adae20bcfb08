//! The simple values of the format: names, numbers, prose, lists and maps.

use serde_json::{Value as Json, json};

use super::audience::{ForPlayers, HoldsText, Purpose, Text, TextMut, holds_no_text};
use super::decoder::Decoder;
use super::name::Name;
use super::record::{Scalar, Value};
use super::schemas;
use super::tree::{Shape, Tree, Yaml};
use crate::base::source::Span;
use crate::base::{limits, writing};
use crate::text::markup::{self, Dialect};
use crate::text::{Prose, list};
use crate::vocabulary::word_set;

impl Scalar for Name {
    fn parse(text: &str, span: Span) -> Option<Self> {
        Some(Name::new(text, span))
    }
}

impl Value for Name {
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        decoder
            .report
            .ledger
            .read(yaml.span, yaml.scalar().unwrap_or_default());
        yaml.scalar()
            .map(|text| Name::new(text, yaml.span))
            .or_else(|| decoder.wrong(yaml, "text"))
    }

    fn encode(&self, _: Dialect) -> Tree {
        match &self.guess {
            Some(guess) => Tree::Noted(self.text.clone(), format!("guessed: {guess}")),
            None => Tree::Text(self.text.clone()),
        }
    }

    fn schema() -> Json {
        schemas::text()
    }

    fn is_absent(&self) -> bool {
        self.is_empty()
    }

    fn merge(&mut self, included: Self) {
        if self.is_empty() {
            *self = included;
        }
    }
}

impl Value for Prose {
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        match &yaml.shape {
            Shape::Scalar(text) if text.trim().is_empty() => decoder.wrong(
                &Yaml {
                    shape: Shape::Empty,
                    span: yaml.span,
                },
                "some text",
            ),
            Shape::Scalar(text) => Some(markup::parse_value(
                text,
                yaml.span,
                decoder.dialect,
                decoder.labels,
                decoder.sources,
                decoder.report,
            )),
            Shape::List(_) => {
                let items: Vec<Prose> = Vec::decode(yaml, decoder)?;
                Some(Prose(vec![list::bullets(items)]))
            }
            _ => decoder.wrong(yaml, "some text"),
        }
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        Tree::Text(markup::write(self, dialect))
    }

    fn schema() -> Json {
        schemas::prose()
    }

    fn is_absent(&self) -> bool {
        self.is_empty()
    }

    fn merge(&mut self, included: Self) {
        self.append(included);
    }
}

fn truth(text: &str) -> Option<bool> {
    let is_true = word_set!("value.true").contains(text.trim());
    (is_true || word_set!("value.false").contains(text.trim())).then_some(is_true)
}

impl Value for bool {
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        yaml.scalar()
            .and_then(truth)
            .or_else(|| decoder.wrong(yaml, "true or false"))
    }

    fn encode(&self, _: Dialect) -> Tree {
        Tree::Flag(*self)
    }

    fn schema() -> Json {
        schemas::flag()
    }

    fn is_absent(&self) -> bool {
        !self
    }
}

impl Scalar for bool {
    fn parse(text: &str, _: Span) -> Option<Self> {
        truth(text)
    }
}

/// Reads a whole number, if it is within the limit that keeps the rules' arithmetic safe.
pub(crate) fn whole(text: &str) -> Option<i32> {
    writing::number(text.trim())
        .and_then(|n| i32::try_from(n).ok())
        .filter(|n| n.unsigned_abs() <= limits::NUMBER.unsigned_abs())
}

/// JSON makes no difference between 2 and 2.0.
fn without_zero_fraction(text: &str) -> &str {
    text.strip_suffix(".0").unwrap_or(text)
}

impl Scalar for i32 {
    fn parse(text: &str, _: Span) -> Option<Self> {
        whole(text)
    }
}

impl Value for i32 {
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        yaml.scalar()
            .map(without_zero_fraction)
            .and_then(whole)
            .or_else(|| decoder.wrong(yaml, "a whole number, a million at most"))
    }

    fn encode(&self, _: Dialect) -> Tree {
        Tree::Whole((*self).into())
    }

    fn schema() -> Json {
        schemas::whole_number()
    }
}

impl Value for f64 {
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        let read = |text: &str| text.trim().replace('−', "-").parse::<f64>().ok();
        let number = yaml.scalar().and_then(|text| match text.split_once('/') {
            Some((over, under)) => Some(read(over)? / read(under)?),
            None => read(text),
        });
        number
            .filter(|n| n.abs() <= limits::NUMBER.into())
            .or_else(|| decoder.wrong(yaml, "a number, such as 3, 1.5 or 2/3"))
    }

    fn encode(&self, _: Dialect) -> Tree {
        if self.fract() == 0.0 {
            Tree::Whole(*self as i64)
        } else {
            Tree::Fraction(*self)
        }
    }

    fn schema() -> Json {
        schemas::number()
    }
}

/// The value of a state entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Amount {
    Flag(bool),
    Number(i32),
    /// A number with a plus sign under `set`. It moves to `add` once the source is read.
    Gain(i32),
}

holds_no_text!(Amount);

impl Amount {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        truth(text)
            .map(Self::Flag)
            .or_else(|| whole(text).map(Self::Number))
    }
}

impl std::fmt::Display for Amount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Gain(number) => write!(f, "+{number}"),
        }
    }
}

impl Value for Amount {
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        let is_gain = decoder.is_gain(yaml);
        yaml.scalar()
            .map(without_zero_fraction)
            .and_then(Self::parse)
            .map(|amount| match amount {
                Self::Number(number) if is_gain => Self::Gain(number),
                other => other,
            })
            .or_else(|| decoder.wrong(yaml, "true, false or a whole number up to a million"))
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        match self {
            Self::Flag(flag) => flag.encode(dialect),
            Self::Number(number) => number.encode(dialect),
            Self::Gain(_) => Tree::Text(self.to_string()),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [schemas::whole_number(), schemas::flag()] })
    }
}

impl<T: Scalar> Scalar for Option<T> {
    fn parse(text: &str, span: Span) -> Option<Self> {
        T::parse(text, span).map(Some)
    }
}

impl<T: Value> Value for Option<T> {
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        T::decode(yaml, decoder).map(Some)
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        self.as_ref()
            .map_or(Tree::Text(String::new()), |value| value.encode(dialect))
    }

    fn schema() -> Json {
        T::schema()
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }

    fn merge(&mut self, included: Self) {
        *self = self.take().or(included);
    }
}

impl<T: Value> Value for Vec<T> {
    /// One value stands for a list of one.
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        match &yaml.shape {
            Shape::List(items) => Some(
                items
                    .iter()
                    .filter_map(|item| T::decode(item, decoder))
                    .collect(),
            ),
            Shape::Empty => decoder.wrong(yaml, "a list"),
            _ => Some(vec![T::decode(yaml, decoder)?]),
        }
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        Tree::List(self.iter().map(|item| item.encode(dialect)).collect())
    }

    fn schema() -> Json {
        json!({ "type": "array", "items": T::schema() })
    }

    fn is_absent(&self) -> bool {
        self.is_empty()
    }

    fn merge(&mut self, included: Self) {
        self.extend(included);
    }
}

/// A map whose keys are the author's own names, in the order written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pairs<T>(pub Vec<(Name, T)>);

impl<T> Default for Pairs<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Value> Value for Pairs<T> {
    fn decode(yaml: &Yaml, decoder: &mut Decoder) -> Option<Self> {
        let entries = decoder.entries(yaml, "`{ name: value }` pairs")?;
        let pairs = entries.into_iter().filter_map(|(key, value)| {
            Some((
                key.clone(),
                decoder.under(key, |decoder| T::decode(value, decoder))?,
            ))
        });
        Some(Self(pairs.collect()))
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        Tree::Map(
            self.0
                .iter()
                .map(|(key, value)| (key.text.clone(), value.encode(dialect)))
                .collect(),
        )
    }

    fn schema() -> Json {
        json!({ "type": "object", "additionalProperties": T::schema() })
    }

    fn is_absent(&self) -> bool {
        self.0.is_empty()
    }

    fn merge(&mut self, mut included: Self) {
        included
            .0
            .retain(|(key, _)| self.0.iter().all(|(known, _)| known.text != key.text));
        self.0.extend(included.0);
    }
}

impl ForPlayers for Pairs<Name> {
    type Seen = Self;

    fn seen(&self) -> Self {
        self.clone()
    }
}

impl<T: HoldsText> HoldsText for Pairs<T> {
    fn visit<'a>(&'a self, purpose: Purpose, visit: &mut dyn FnMut(Purpose, Text<'a>)) {
        for (key, value) in &self.0 {
            key.visit(purpose, visit);
            value.visit(purpose, visit);
        }
    }

    fn visit_mut<'a>(&'a mut self, purpose: Purpose, visit: &mut dyn FnMut(Purpose, TextMut<'a>)) {
        for (key, value) in &mut self.0 {
            key.visit_mut(purpose, visit);
            value.visit_mut(purpose, visit);
        }
    }
}
