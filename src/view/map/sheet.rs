//! The size of a map and of its text.

use super::geometry::{Area, Point, point};
use crate::view::story::Land;

const MM_PER_POINT: f64 = 25.4 / 72.0;

/// The room that a map may take: its width, and the heights and sizes of text to try, the best
/// first.
pub(crate) struct Frame<'a> {
    pub width: f64,
    pub heights: &'a [f64],
    pub text_sizes: &'a [f64],
    /// The landscape that the story's title or pitch names.
    pub land: Option<Land>,
}

/// `width` and `height` are in millimetres, and `text_size` is in points.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub width: f64,
    pub height: f64,
    pub text_size: f64,
}

impl Sheet {
    /// The size of the text in millimetres.
    pub(super) fn em(self) -> f64 {
        self.text_size * MM_PER_POINT
    }

    /// The radius of the disc that holds a place's key.
    pub(super) fn radius(self) -> f64 {
        0.85 * self.em()
    }

    /// A point as shares of the width and the height.
    pub(super) fn share_of(self, at: Point) -> Point {
        point(at.x / self.width, at.y / self.height)
    }

    pub(super) fn at_share(self, share: Point) -> Point {
        point(share.x * self.width, share.y * self.height)
    }

    pub(super) fn area(self) -> Area {
        Area {
            at: point(self.width, self.height) * 0.5,
            width: self.width,
            height: self.height,
        }
    }
}
