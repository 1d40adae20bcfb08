//! Breaks a map's text into lines and estimates its size, before any font is known.

use serde::Serialize;

use super::geometry::{Area, Point};
use crate::view::typography::is_wide;

/// How much larger a place's name is than a way's label.
pub(super) const NAME_SCALE: f64 = 1.08;

#[derive(Clone, Default, Serialize)]
pub(super) struct Label {
    #[serde(flatten)]
    pub area: Area,
    pub lines: Vec<String>,
    /// The lines of a path's condition and cost.
    pub notes: Vec<String>,
    /// Whether it stands on its way, and so hides that stretch of it.
    pub covers_way: bool,
    /// The degrees by which it is turned clockwise about its middle, to run along its way.
    pub turn: f64,
}

/// A generous width in ems, for any of the label fonts.
fn ems(text: &str) -> f64 {
    let widths = text.chars().map(|c| match c {
        '\u{200b}' => 0.0,
        ' ' | 'i' | 'l' | 'j' | '.' | ',' | '\'' | '’' => 0.28,
        't' | 'f' | 'r' => 0.39,
        'm' | 'w' | 'M' | 'W' | 'ж' | 'ш' | 'щ' | 'ю' => 0.85,
        'a'..='z' => 0.54,
        _ if is_wide(c) => 1.0,
        _ if c.is_uppercase() => 0.66,
        _ => 0.57,
    });
    widths.sum()
}

/// Breaks text into lines of at most `most` ems.
fn wrap(text: &str, most: f64) -> Vec<String> {
    let mut lines: Vec<(String, f64)> = Vec::new();
    for word in text.split_inclusive(|c: char| c == ' ' || c == '\u{200b}' || is_wide(c)) {
        match lines
            .last_mut()
            .filter(|(_, width)| width + ems(word.trim_end()) <= most)
        {
            Some((line, width)) => (*line, *width) = (format!("{line}{word}"), *width + ems(word)),
            None => lines.push((word.to_owned(), ems(word))),
        }
    }
    lines
        .iter()
        .map(|(line, _)| line.trim_end().to_owned())
        .collect()
}

/// A label whose lines are at most `most` ems wide. It has a size, but no position yet.
pub(super) fn shaped(text: &str, note: &str, most: f64, em: f64) -> Label {
    let (lines, notes) = (wrap(text, most), wrap(note, most));
    let widest = lines
        .iter()
        .chain(&notes)
        .map(|line| ems(line))
        .fold(0.0, f64::max);
    let height = (1.1 * (lines.len() + notes.len()) as f64 + 0.2) * em;
    Label {
        area: Area {
            at: Point::default(),
            width: (widest + 0.3) * em,
            height,
        },
        lines,
        notes,
        covers_way: false,
        turn: 0.0,
    }
}

/// The size of a name at its most compact.
pub(super) fn name_size(name: &str, most: f64, em: f64) -> Area {
    shaped(name, "", most, NAME_SCALE * em).area
}

impl Label {
    /// Upright areas that together cover it.
    pub(super) fn footprint(&self) -> Vec<Area> {
        let Area { at, width, height } = self.area;
        if self.turn == 0.0 {
            return vec![self.area];
        }
        let along = Point::heading(self.turn.to_radians());
        let count = (2.0 * width / height).ceil();
        let (length, (x, y)) = (width / count, (along.x.abs(), along.y.abs()));
        let piece = |index: u32| Area {
            at: at + along * ((f64::from(index) + 0.5) * length - width / 2.0),
            width: x * length + y * height,
            height: y * length + x * height,
        };
        (0..count as u32).map(piece).collect()
    }

    pub(super) fn moved(&self, at: Point) -> Self {
        Self {
            area: Area { at, ..self.area },
            ..self.clone()
        }
    }
}
