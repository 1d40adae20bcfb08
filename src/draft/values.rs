//! The simple values of the format: names, numbers, prose, lists and maps.

use serde_json::{Value as Json, json};

use super::record::{Decoder, Value};
use super::tree::{Node, Shape, Tree};
use crate::markup::{self, Dialect};
use crate::source::Span;
use crate::text::{Block, Line, Prose};
use crate::{english, limits};

/// One line of plain text: a name, a reference to one, or a condition.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Name {
    pub text: String,
    pub span: Span,
    /// What a recovered name rests on.
    pub guess: Option<String>,
}

impl Name {
    pub(crate) fn new(text: &str, span: Span) -> Self {
        Self { text: text.split_whitespace().collect::<Vec<_>>().join(" "), span, guess: None }
    }

    pub(crate) fn of(line: &Line) -> Self {
        Self::new(&line.words(), line.clone().tidy().span())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl Value for Name {
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        node.scalar().map(|text| Name::new(text, node.span)).or_else(|| decoder.wrong(node, "text"))
    }

    fn encode(&self, _: Dialect) -> Tree {
        match &self.guess {
            Some(guess) => Tree::Noted(self.text.clone(), format!("guessed: {guess}")),
            None => Tree::Text(self.text.clone()),
        }
    }

    fn schema() -> Json {
        json!({ "type": ["string", "number"] })
    }

    fn merge(&mut self, included: Self) {
        if self.is_empty() {
            *self = included;
        }
    }
}

impl Value for Prose {
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        match &node.shape {
            Shape::Scalar(text) if text.trim().is_empty() => {
                decoder.wrong(&Node { shape: Shape::Empty, span: node.span }, "some text")
            }
            Shape::Scalar(text) => {
                Some(markup::parse_value(text, node.span, decoder.dialect, decoder.sources, decoder.report))
            }
            Shape::List(_) => Some(Prose(vec![Block::List { start: None, items: Vec::decode(node, decoder)? }])),
            _ => decoder.wrong(node, "some text"),
        }
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        Tree::Text(markup::write(self, dialect))
    }

    fn schema() -> Json {
        json!({ "type": ["string", "number", "array"] })
    }

    fn merge(&mut self, included: Self) {
        self.append(included);
    }

    fn proses<'a>(&'a self, all: &mut Vec<&'a Prose>) {
        all.extend(Some(self).filter(|prose| !prose.is_empty()));
    }

    fn proses_mut<'a>(&'a mut self, all: &mut Vec<&'a mut Prose>) {
        all.extend(Some(self).filter(|prose| !prose.is_empty()));
    }
}

fn truth(text: &str) -> Option<bool> {
    let is = |words| english::among(text.trim(), words);
    is("true yes on").then_some(true).or(is("false no off").then_some(false))
}

impl Value for bool {
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        node.scalar().and_then(truth).or_else(|| decoder.wrong(node, "true or false"))
    }

    fn encode(&self, _: Dialect) -> Tree {
        Tree::Flag(*self)
    }

    fn schema() -> Json {
        json!({ "type": "boolean" })
    }
}

/// A whole number within the limit that keeps the rules' arithmetic safe.
pub(crate) fn whole(text: &str) -> Option<i32> {
    english::number(text.trim())
        .and_then(|n| i32::try_from(n).ok())
        .filter(|n| n.unsigned_abs() <= limits::NUMBER.unsigned_abs())
}

impl Value for i32 {
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        node.scalar().and_then(whole).or_else(|| decoder.wrong(node, "a whole number, a million at most"))
    }

    fn encode(&self, _: Dialect) -> Tree {
        Tree::Whole((*self).into())
    }

    fn schema() -> Json {
        json!({ "type": "integer", "minimum": -limits::NUMBER, "maximum": limits::NUMBER })
    }
}

impl Value for f64 {
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        let read = |text: &str| text.trim().replace('−', "-").parse::<f64>().ok();
        let number = node.scalar().and_then(|text| match text.split_once('/') {
            Some((over, under)) => Some(read(over)? / read(under)?),
            None => read(text),
        });
        number
            .filter(|n| n.abs() <= limits::NUMBER.into())
            .or_else(|| decoder.wrong(node, "a number, such as 3, 1.5 or 2/3"))
    }

    fn encode(&self, _: Dialect) -> Tree {
        if self.fract() == 0.0 { Tree::Whole(*self as i64) } else { Tree::Fraction(*self) }
    }

    fn schema() -> Json {
        json!({ "type": ["number", "string"] })
    }
}

/// The value of a state entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Amount {
    Flag(bool),
    Number(i32),
}

impl Amount {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        truth(text).map(Self::Flag).or_else(|| whole(text).map(Self::Number))
    }
}

impl std::fmt::Display for Amount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

impl Value for Amount {
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        node.scalar()
            .and_then(Self::parse)
            .or_else(|| decoder.wrong(node, "true, false or a whole number up to a million"))
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        match self {
            Self::Flag(flag) => flag.encode(dialect),
            Self::Number(number) => number.encode(dialect),
        }
    }

    fn schema() -> Json {
        json!({ "type": ["integer", "boolean"] })
    }
}

impl<T: Value> Value for Option<T> {
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        T::decode(node, decoder).map(Some)
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        self.as_ref().map_or(Tree::Text(String::new()), |value| value.encode(dialect))
    }

    fn schema() -> Json {
        T::schema()
    }

    fn merge(&mut self, included: Self) {
        *self = self.take().or(included);
    }

    fn proses<'a>(&'a self, all: &mut Vec<&'a Prose>) {
        self.iter().for_each(|value| value.proses(all));
    }

    fn proses_mut<'a>(&'a mut self, all: &mut Vec<&'a mut Prose>) {
        self.iter_mut().for_each(|value| value.proses_mut(all));
    }
}

impl<T: Value> Value for Vec<T> {
    /// One value stands for a list of one.
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        match &node.shape {
            Shape::List(items) => Some(items.iter().filter_map(|item| T::decode(item, decoder)).collect()),
            Shape::Empty => decoder.wrong(node, "a list"),
            _ => Some(vec![T::decode(node, decoder)?]),
        }
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        Tree::List(self.iter().map(|item| item.encode(dialect)).collect())
    }

    fn schema() -> Json {
        let item = T::schema();
        match item.get("properties") {
            Some(_) => json!({ "type": "array", "items": item }),
            None => json!({ "anyOf": [{ "type": "array", "items": item }, item] }),
        }
    }

    fn merge(&mut self, included: Self) {
        self.extend(included);
    }

    fn proses<'a>(&'a self, all: &mut Vec<&'a Prose>) {
        self.iter().for_each(|item| item.proses(all));
    }

    fn proses_mut<'a>(&'a mut self, all: &mut Vec<&'a mut Prose>) {
        self.iter_mut().for_each(|item| item.proses_mut(all));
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
    fn decode(node: &Node, decoder: &mut Decoder) -> Option<Self> {
        let entries = decoder.entries(node, "`{ name: value }` pairs")?;
        let pairs = entries.into_iter().filter_map(|(key, value)| {
            decoder.path.push(key.text.clone());
            let value = T::decode(value, decoder);
            decoder.path.pop();
            Some((key.clone(), value?))
        });
        Some(Self(pairs.collect()))
    }

    fn encode(&self, dialect: Dialect) -> Tree {
        Tree::Map(self.0.iter().map(|(key, value)| (key.text.clone(), value.encode(dialect))).collect())
    }

    fn schema() -> Json {
        json!({ "type": "object", "additionalProperties": T::schema() })
    }

    fn merge(&mut self, mut included: Self) {
        included.0.retain(|(key, _)| self.0.iter().all(|(own, _)| own.text != key.text));
        self.0.extend(included.0);
    }
}
