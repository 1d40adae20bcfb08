//! Points, tracks and boxes on the map, in millimetres from its top left corner.

use std::ops::{Add, Mul, Sub};

use itertools::Itertools;
use serde::{Serialize, Serializer};

/// Rounds to a tenth of a millimetre, which is as fine as a map needs.
pub(super) fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

pub(super) fn rounded<S: Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64((value * 100.0).round() / 100.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Point {
    #[serde(serialize_with = "rounded")]
    pub x: f64,
    #[serde(serialize_with = "rounded")]
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    /// The unit vector at an angle, in radians clockwise from the right.
    pub(super) fn heading(angle: f64) -> Self {
        point(angle.cos(), angle.sin())
    }

    pub(super) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(super) fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// The vector turned clockwise by a right angle.
    pub(super) fn across(self) -> Self {
        point(-self.y, self.x)
    }

    pub(super) fn distance(self, other: Point) -> f64 {
        let (x, y) = (self.x - other.x, self.y - other.y);
        (x * x + y * y).sqrt()
    }

    /// The point that lies `share` of the way to `other`.
    pub(super) fn towards(self, other: Point, share: f64) -> Point {
        Point {
            x: self.x + share * (other.x - self.x),
            y: self.y + share * (other.y - self.y),
        }
    }

    pub(super) fn distance_to_line(self, (from, to): (Point, Point)) -> f64 {
        let (x, y) = (to.x - from.x, to.y - from.y);
        let along = ((self.x - from.x) * x + (self.y - from.y) * y) / (x * x + y * y).max(1e-9);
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

/// An upright rectangle whose centre is `at`.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Area {
    pub at: Point,
    #[serde(serialize_with = "rounded")]
    pub width: f64,
    #[serde(serialize_with = "rounded")]
    pub height: f64,
}

impl Area {
    pub(super) fn square(at: Point, side: f64) -> Self {
        Self {
            at,
            width: side,
            height: side,
        }
    }

    pub(super) fn around(points: &[Point]) -> Self {
        let extent = |of: fn(&Point) -> f64| {
            points
                .iter()
                .map(of)
                .minmax()
                .into_option()
                .unwrap_or_default()
        };
        let ((left, right), (top, bottom)) = (extent(|p| p.x), extent(|p| p.y));
        Self {
            at: point(left + right, top + bottom) * 0.5,
            width: right - left,
            height: bottom - top,
        }
    }

    pub(super) fn grown(self, margin: f64) -> Self {
        Self {
            width: self.width + 2.0 * margin,
            height: self.height + 2.0 * margin,
            ..self
        }
    }

    /// A point of the rectangle, where `x` and `y` run from -1 at one edge to 1 at the other.
    pub(super) fn corner(self, x: f64, y: f64) -> Point {
        point(
            self.at.x + x * self.width / 2.0,
            self.at.y + y * self.height / 2.0,
        )
    }

    pub(super) fn holds(self, at: Point) -> bool {
        (self.at.x - at.x).abs() <= self.width / 2.0
            && (self.at.y - at.y).abs() <= self.height / 2.0
    }

    pub(super) fn overlaps(self, other: Area) -> bool {
        (self.at.x - other.at.x).abs() < (self.width + other.width) / 2.0
            && (self.at.y - other.at.y).abs() < (self.height + other.height) / 2.0
    }

    pub(super) fn is_within(self, other: Area) -> bool {
        other.holds(self.corner(-1.0, -1.0)) && other.holds(self.corner(1.0, 1.0))
    }

    fn is_crossed_by(self, (from, to): (Point, Point)) -> bool {
        let (x, y) = (to.x - from.x, to.y - from.y);
        let (off_x, off_y) = (from.x + x / 2.0 - self.at.x, from.y + y / 2.0 - self.at.y);
        off_x.abs() * 2.0 < self.width + x.abs()
            && off_y.abs() * 2.0 < self.height + y.abs()
            && (off_x * y - off_y * x).abs() * 2.0 <= self.width * y.abs() + self.height * x.abs()
    }
}

/// The course of a way, as short straight steps.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    points: Vec<Point>,
    bounds: Area,
}

impl Track {
    pub(super) fn new(points: Vec<Point>) -> Self {
        Self {
            bounds: Area::around(&points),
            points,
        }
    }

    /// Samples the curve `at` from 0 to 1.
    pub(super) fn along(steps: usize, at: impl Fn(f64) -> Point) -> Self {
        Self::new(
            (0..=steps)
                .map(|step| at(step as f64 / steps as f64))
                .collect(),
        )
    }

    pub(super) fn points(&self) -> &[Point] {
        &self.points
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = (Point, Point)> {
        self.points.windows(2).map(|pair| (pair[0], pair[1]))
    }

    pub(super) fn length(&self) -> f64 {
        self.steps().map(|(from, to)| from.distance(to)).sum()
    }

    /// The point at this distance along the track, and the direction there.
    pub(super) fn after(&self, distance: f64) -> (Point, Point) {
        let (mut left, mut last) = (distance.max(0.0), (self.bounds.at, point(1.0, 0.0)));
        for (from, to) in self.steps().filter(|(from, to)| from != to) {
            let (length, direction) = (from.distance(to), (to - from).unit());
            if left <= length {
                return (from + direction * left, direction);
            }
            (left, last) = (left - length, (to, direction));
        }
        last
    }

    pub(super) fn distance_to(&self, at: Point) -> f64 {
        self.steps()
            .map(|step| at.distance_to_line(step))
            .fold(f64::MAX, f64::min)
    }

    pub(super) fn enters(&self, area: Area) -> bool {
        self.bounds.overlaps(area) && self.steps().any(|step| area.is_crossed_by(step))
    }
}

/// Value noise: a smooth random field from -1 to 1, whose peaks are about one unit apart.
pub(super) fn noise(at: Point, seed: u64) -> f64 {
    let height = |x: f64, y: f64| {
        let mixed = (x as i64 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ (y as i64 as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let mixed = (mixed ^ seed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((mixed ^ (mixed >> 29)).wrapping_mul(0x94d0_49bb_1331_11eb) >> 40) as f64
            / f64::from(1 << 23)
            - 1.0
    };
    let (x, y) = (at.x.floor(), at.y.floor());
    let eased = |share: f64| share * share * (3.0 - 2.0 * share);
    let (across, down) = (eased(at.x - x), eased(at.y - y));
    let row = |y: f64| height(x, y) * (1.0 - across) + height(x + 1.0, y) * across;
    row(y) * (1.0 - down) + row(y + 1.0) * down
}

/// Where a line crosses some walls, as fractions of its length, in order.
pub(super) fn intersections((from, to): (Point, Point), walls: &[Point]) -> Vec<f64> {
    let cross_product = |a: Point, b: Point| a.x * b.y - a.y * b.x;
    let shares = (0..walls.len()).filter_map(|index| {
        let (start, end) = (walls[index], walls[(index + 1) % walls.len()]);
        let determinant = cross_product(to - from, end - start);
        let (along, along_wall) = (
            cross_product(start - from, end - start) / determinant,
            cross_product(start - from, to - from) / determinant,
        );
        ((0.0..=1.0).contains(&along) && (0.0..1.0).contains(&along_wall)).then_some(along)
    });
    shares.sorted_by(f64::total_cmp).collect()
}
