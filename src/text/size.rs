//! The size that an author gave a picture.

use std::fmt;

use crate::base::pattern;

/// Each unit in millimetres, as CSS has them.
const UNITS: [(&str, f64); 7] = [
    ("px", 25.4 / 96.0),
    ("mm", 1.0),
    ("cm", 10.0),
    ("in", 25.4),
    ("pt", 25.4 / 72.0),
    ("em", 4.2),
    ("rem", 4.2),
];
const PERCENT: &str = "%";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Size {
    pub width: Option<Length>,
    pub height: Option<Length>,
    pub reach: Reach,
    /// The side on which it stands beside the text that follows it.
    pub side: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) fn named(word: &str) -> Option<Self> {
        match word.trim().to_lowercase().as_str() {
            "left" => Some(Self::Left),
            "right" => Some(Self::Right),
            _ => None,
        }
    }
}

/// How much of the page is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    #[default]
    Column,
    Wide,
    FullPage,
}

/// A length is kept in the author's unit, so that it is written back as it was given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length {
    amount: f64,
    unit: &'static str,
}

impl Length {
    /// A bare number counts pixels.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let (_, [amount, unit]) = pattern!(r"^([0-9]{0,5}\.?[0-9]+) ?([a-z%\\]*)$")
            .captures(&text)?
            .extract();
        let amount = amount
            .parse()
            .ok()
            .filter(|amount| (0.001..100_000.0).contains(amount))?;
        let (amount, unit) = match unit {
            "" => (amount, "px"),
            PERCENT => (amount, PERCENT),
            r"\textwidth" | r"\linewidth" => (100.0 * amount, PERCENT),
            _ => (amount, UNITS.iter().find(|(name, _)| *name == unit)?.0),
        };
        Some(Self { amount, unit })
    }

    /// `whole` is what a percentage is a share of.
    pub(crate) fn millimetres(self, whole: f64) -> f64 {
        let unit = UNITS.iter().find(|(name, _)| *name == self.unit);
        unit.map_or(
            whole * self.amount.min(100.0) / 100.0,
            |(_, millimetres)| millimetres * self.amount,
        )
    }
}

impl Size {
    /// Finds sizes among CSS declarations, or the attributes and classes of Pandoc, kramdown or
    /// Homebrewery.
    pub(crate) fn read(attributes: &str) -> Self {
        let mut size = Self::default();
        let entries = pattern!(r#"([\w-]+)(?: *[=:] *(?:"([^"]*)"|'([^']*)'|([^\s,;!]*)))?"#);
        for entry in entries.captures_iter(attributes) {
            let value = entry.iter().skip(2).find_map(|value| Some(value?.as_str()));
            match (entry[1].to_lowercase().as_str(), value) {
                ("width", Some(value)) => size.width = Length::read(value).or(size.width),
                ("height", Some(value)) => size.height = Length::read(value).or(size.height),
                ("style" | "class", Some(value))
                    if entry.get(4).is_none() || !value.contains(['=', ':']) =>
                {
                    size = Self::read(value).or(size);
                }
                ("float" | "align", Some(word)) | (word @ ("left" | "right"), None) => {
                    size.side = Side::named(word).or(size.side);
                }
                ("wide", None) => size.reach = size.reach.max(Reach::Wide),
                ("full-page" | "fullpage", None) => size.reach = Reach::FullPage,
                _ => {}
            }
        }
        size
    }

    /// Reads `300` or `300x200`.
    pub(crate) fn of_pixels(text: &str) -> Option<Self> {
        let (_, [width, height]) = pattern!(r"^([0-9]*)(?:px)?x?([0-9]*)$")
            .captures(text.trim())?
            .extract();
        let size = Self {
            width: Length::read(width),
            height: Length::read(height),
            ..Self::default()
        };
        text.contains(|c: char| c.is_ascii_digit()).then_some(size)
    }

    pub(crate) fn is_given(self) -> bool {
        self != Self::default()
    }

    /// This size, with what it leaves open taken from another.
    pub(crate) fn or(self, other: Self) -> Self {
        let reach = self.reach.max(other.reach);
        Self {
            width: self.width.or(other.width),
            height: self.height.or(other.height),
            reach,
            side: self.side.or(other.side),
        }
    }

    /// The size of a picture that stands in a wrapper.
    pub(crate) fn within(self, wrapper: Self) -> Self {
        let width = match (self.width, wrapper.width) {
            (Some(share), Some(whole)) if share.unit == PERCENT => Some(Length {
                amount: (whole.amount * share.amount.min(100.0)).ceil() / 100.0,
                ..whole
            }),
            (width, _) => width,
        };
        Self { width, ..self }.or(wrapper)
    }
}

/// Writes Pandoc's attributes, without their braces.
impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let class = match self.reach {
            Reach::Column => None,
            Reach::Wide => Some(".wide".to_owned()),
            Reach::FullPage => Some(".full-page".to_owned()),
        };
        let lengths = [("width", self.width), ("height", self.height)].map(|(name, length)| {
            length.map(|Length { amount, unit }| format!("{name}={amount}{unit}"))
        });
        let side = self.side.map(|side| match side {
            Side::Left => ".left".to_owned(),
            Side::Right => ".right".to_owned(),
        });
        let attributes = [class, side].into_iter().chain(lengths).flatten();
        out.write_str(&Vec::from_iter(attributes).join(" "))
    }
}
