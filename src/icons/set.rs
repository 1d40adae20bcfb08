//! The icons themselves, as `scripts/pack-icons.py` packs them.

use std::io::Read;
use std::sync::LazyLock;

use flate2::read::DeflateDecoder;
use kurbo::{BezPath, PathEl, Point};
use serde::{Serialize, Serializer};

const INDEX: &str = include_str!("../../icons/index.txt");
static OUTLINES: &[u8] = include_bytes!("../../icons/outlines.bin");

/// Every icon, sorted by name.
static ALL: LazyLock<Vec<Icon>> = LazyLock::new(|| {
    let mut rest = OUTLINES;
    let icons = INDEX.lines().filter_map(|line| {
        let (name, others) = line.split_once(' ')?;
        let (length, artists) = others.split_once(' ')?;
        Some(Icon {
            name,
            artists,
            packed: rest.split_off(..length.parse().ok()?)?,
        })
    });
    icons.collect()
});

/// A built-in icon. Templates receive only its name, and ask for its outline when they draw it.
#[derive(Clone, Copy)]
pub(crate) struct Icon {
    name: &'static str,
    artists: &'static str,
    packed: &'static [u8],
}

impl Icon {
    pub(crate) fn all() -> &'static [Self] {
        &ALL
    }

    /// The icon with exactly this name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        ALL.binary_search_by_key(&name, |icon| icon.name)
            .ok()
            .map(|index| ALL[index])
    }

    pub(crate) fn name(self) -> &'static str {
        self.name
    }

    pub(crate) fn artists(self) -> impl Iterator<Item = &'static str> {
        self.artists.split(", ")
    }

    /// Its outline as the data of an SVG path, on a grid of 2,048.
    pub(crate) fn svg_path(self) -> String {
        let mut text = String::new();
        _ = DeflateDecoder::new(self.packed).read_to_string(&mut text);
        text
    }

    /// The closed contours of the icon, on a grid of 2,048. Each step of one is a point, or a
    /// curve's two control points and its end.
    pub(crate) fn outline(self) -> Vec<Vec<Vec<i32>>> {
        let text = self.svg_path();
        let step = |points: &[Point]| {
            points
                .iter()
                .flat_map(|point| [point.x as i32, point.y as i32])
                .collect()
        };
        let mut runs: Vec<Vec<Vec<i32>>> = Vec::new();
        for element in BezPath::from_svg(&text).unwrap_or_default() {
            match (element, runs.last_mut()) {
                (PathEl::MoveTo(point), _) => runs.push(vec![step(&[point])]),
                (PathEl::LineTo(point), Some(run)) => run.push(step(&[point])),
                (PathEl::CurveTo(first, second, end), Some(run)) => {
                    run.push(step(&[first, second, end]))
                }
                _ => {}
            }
        }
        runs
    }
}

impl PartialEq for Icon {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Icon {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

impl Serialize for Icon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_is_found_and_has_an_outline() {
        assert_eq!(Icon::all().len(), INDEX.lines().count());
        for &icon in Icon::all() {
            assert_eq!(Icon::named(icon.name), Some(icon));
            assert!(icon.outline().iter().any(|run| run.len() > 2), "{icon:?}");
        }
    }
}
