//! Finds each name and label a spot where it covers nothing.

use itertools::Itertools;
use serde::Serialize;

use super::geometry::{Area, Point};
use super::{Map, Place, Spot, Stroke, Way};
use crate::view::typography::is_wide;

const MM_PER_POINT: f64 = 25.4 / 72.0;

#[derive(Clone, Serialize)]
pub(super) struct Label {
    #[serde(flatten)]
    pub area: Area,
    lines: Vec<String>,
    /// The lines of a path's condition and cost.
    notes: Vec<String>,
}

/// A generous width in ems, for any of the label fonts.
fn ems(text: &str) -> f64 {
    let widths = text.chars().map(|c| match c {
        _ if " iljtfr.,'’\u{200b}".contains(c) => 0.31,
        _ if is_wide(c) => 1.0,
        _ if "mwMWжшщю".contains(c) => 0.85,
        _ if c.is_uppercase() => 0.65,
        _ => 0.55,
    });
    widths.sum()
}

fn wrap(text: &str, most: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive(|c: char| c == ' ' || c == '\u{200b}' || is_wide(c)) {
        match lines.last_mut().filter(|line| ems(line) + ems(word.trim_end()) <= most) {
            Some(line) => *line += word,
            None => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

fn shaped(text: &str, note: &str, most: f64, em: f64) -> Label {
    let (lines, notes) = (wrap(text, most), wrap(note, most));
    let widest = lines.iter().chain(&notes).map(|line| ems(line)).fold(0.0, f64::max);
    let area = Area {
        at: Point::default(),
        width: (widest + 0.5) * em,
        height: (1.1 * (lines.len() + notes.len()) as f64 + 0.3) * em,
    };
    Label { area, lines, notes }
}

/// What is on the map so far.
struct Canvas {
    size: (f64, f64),
    lines: Vec<(Point, Point)>,
    taken: Vec<Area>,
}

impl Canvas {
    /// Takes the first free spot. A path's label may cover its `own` line.
    fn claim(&mut self, mut spots: impl Iterator<Item = Label>, own: Option<usize>) -> Option<Label> {
        let label = spots.find(|Label { area, .. }| {
            let is_crossed =
                self.lines.iter().enumerate().any(|(index, &line)| Some(index) != own && area.is_crossed_by(line));
            area.is_within(self.size) && !is_crossed && !self.taken.iter().any(|other| other.overlaps(*area))
        })?;
        self.taken.push(label.area);
        Some(label)
    }
}

fn at(label: &Label, at: Point) -> Label {
    Label { area: Area { at, ..label.area }, ..label.clone() }
}

fn letter(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8).to_string().repeat(index / 26 + 1)
}

/// `None` where something cannot be placed.
pub(super) fn place(places: &[Place], ways: &[Way], points: &[Point], size: (f64, f64), text_size: f64) -> Option<Map> {
    let em = text_size * MM_PER_POINT;
    let radius = (if places.len() > 12 { 0.95 } else { 1.25 }) * em;
    let lines: Vec<(Point, Point)> = ways.iter().map(|way| (points[way.ends.0], points[way.ends.1])).collect();
    let is_grazed = |index: usize| {
        ways.iter().zip(&lines).any(|(way, &line)| {
            way.ends.0 != index && way.ends.1 != index && points[index].distance_to_line(line) < 1.3 * radius
        })
    };
    if points.iter().array_combinations().any(|[a, b]| a.distance(*b) < 3.0 * radius)
        || (0..places.len()).any(is_grazed)
    {
        return None;
    }
    let mut canvas = Canvas {
        size,
        taken: points.iter().map(|&at| Area { at, width: 2.1 * radius, height: 2.1 * radius }).collect(),
        lines,
    };
    let mut spots = Vec::new();
    for (place, &point) in places.iter().zip(points) {
        let outward = Point { x: (point.x - size.0 / 2.0).signum(), y: (point.y - size.1 / 2.0).signum() };
        let sides = [
            (0.0, 1.0),
            (1.0, 0.0),
            (0.0, -1.0),
            (-1.0, 0.0),
            (0.7, 1.0),
            (-0.7, 1.0),
            (0.7, -1.0),
            (-0.7, -1.0),
            (1.0, 0.6),
            (1.0, -0.6),
            (-1.0, 0.6),
            (-1.0, -0.6),
            (0.35, 1.0),
            (-0.35, 1.0),
            (0.35, -1.0),
            (-0.35, -1.0),
        ];
        let shapes = [9.0, 6.0, 14.0].map(|most| shaped(&place.name, "", most, 1.08 * em));
        let around = shapes.iter().cartesian_product(sides).map(|(label, (x, y))| {
            let (across, down) = (label.area.width / 2.0 + 1.2 * radius, label.area.height / 2.0 + 1.2 * radius);
            at(label, Point { x: point.x + x * outward.x * across, y: point.y + y * outward.y * down })
        });
        spots.push(Spot {
            at: point,
            key: place.key.clone(),
            start: place.is_start,
            label: canvas.claim(around, None)?,
        });
    }
    let (mut paths, mut legend) = (Vec::new(), Vec::new());
    for (index, way) in ways.iter().enumerate() {
        let (from, to) = canvas.lines[index];
        let length = from.distance(to);
        let normal = Point { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
        let mut claim = |shapes: &[Label]| {
            let spots = itertools::iproduct!([0.0, 1.0, -1.0], shapes, [0.5, 0.42, 0.58, 0.34, 0.66]).filter_map(
                |(side, label, share)| {
                    let Area { width, height, .. } = label.area;
                    // A label on its line must leave enough of the line to be seen.
                    let covered = (width / normal.y.abs().max(1e-6)).min(height / normal.x.abs().max(1e-6));
                    let clearance = side * (normal.x.abs() * width + normal.y.abs() * height + 0.5) / 2.0;
                    let centre = from.towards(to, share);
                    (side != 0.0 || covered < 0.7 * (length - 2.0 * radius)).then(|| {
                        at(label, Point { x: centre.x + clearance * normal.x, y: centre.y + clearance * normal.y })
                    })
                },
            );
            canvas.claim(spots, Some(index))
        };
        let mut label = None;
        if !way.label.is_empty() || !way.note.is_empty() {
            label = claim(&[9.0, 6.5, 13.0].map(|most| shaped(&way.label, &way.note, most, em)));
            if label.is_none() {
                label = Some(claim(&[shaped(&letter(legend.len()), "", 9.0, 0.85 * em)])?);
                legend.push((
                    letter(legend.len()),
                    [&way.label, &way.note].iter().filter(|text| !text.is_empty()).join(": "),
                ));
            }
        }
        paths.push(Stroke { from, to, dashed: way.is_conditional, one_way: way.one_way, label });
    }
    Some(Map { width: size.0, height: size.1, size: text_size, radius, places: spots, paths, legend })
}
