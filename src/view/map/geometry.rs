//! Points, lines and boxes on the map.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub(super) fn distance(self, other: Point) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The point that lies `share` of the way to `other`.
    pub(super) fn towards(self, other: Point, share: f64) -> Point {
        Point { x: self.x + share * (other.x - self.x), y: self.y + share * (other.y - self.y) }
    }

    pub(super) fn distance_to_line(self, (from, to): (Point, Point)) -> f64 {
        let along = ((self.x - from.x) * (to.x - from.x) + (self.y - from.y) * (to.y - from.y))
            / from.distance(to).powi(2).max(1e-9);
        self.distance(from.towards(to, along.clamp(0.0, 1.0)))
    }
}

/// Whether two lines cross anywhere but at their ends.
pub(super) fn cross((a, b): (Point, Point), (c, d): (Point, Point)) -> bool {
    let side = |from: Point, to: Point, point: Point| {
        (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)
    };
    side(a, b, c) * side(a, b, d) < -1e-9 && side(c, d, a) * side(c, d, b) < -1e-9
}

/// A box around its centre.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Area {
    pub at: Point,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub(super) fn overlaps(self, other: Area) -> bool {
        (self.at.x - other.at.x).abs() < (self.width + other.width) / 2.0
            && (self.at.y - other.at.y).abs() < (self.height + other.height) / 2.0
    }

    pub(super) fn is_within(self, (width, height): (f64, f64)) -> bool {
        (self.width / 2.0..=width - self.width / 2.0).contains(&self.at.x)
            && (self.height / 2.0..=height - self.height / 2.0).contains(&self.at.y)
    }

    pub(super) fn is_crossed_by(self, line: (Point, Point)) -> bool {
        let corner =
            |x: f64, y: f64| Point { x: self.at.x + x * self.width / 2.0, y: self.at.y + y * self.height / 2.0 };
        cross(line, (corner(-1.0, -1.0), corner(1.0, 1.0))) || cross(line, (corner(-1.0, 1.0), corner(1.0, -1.0)))
    }
}
