//! Strews trees, hills and houses wherever nothing else is.

use fastrand::Rng;

use super::art::Art;
use super::geometry::{Area, Point, Track, point};
use super::sheet::Sheet;
use crate::format::Terrain;

/// A tree, hill or house. The origin of its stamp is at its foot.
#[derive(Clone, Copy)]
struct Symbol {
    stamp: &'static str,
    width: f64,
    height: f64,
    /// How far it keeps from the next one's foot, as a share of its width.
    spacing: f64,
    /// The chance that it is put at a spot that is tried.
    chance: f64,
}

const fn symbol(
    stamp: &'static str,
    (width, height): (f64, f64),
    spacing: f64,
    chance: f64,
) -> Symbol {
    Symbol {
        stamp,
        width,
        height,
        spacing,
        chance,
    }
}

const TUFT: Symbol = symbol("tuft", (2.6, 1.5), 3.0, 0.1);

/// The symbols of a terrain, with the largest first.
fn symbols(terrain: Terrain) -> &'static [Symbol] {
    const PLAIN: &[Symbol] = &[TUFT];
    const FIELDS: &[Symbol] = &[
        symbol("field", (9.0, 4.6), 1.15, 0.8),
        symbol("tree", (4.2, 5.4), 1.2, 0.05),
    ];
    const FOREST: &[Symbol] = &[
        symbol("tree", (4.2, 5.4), 0.66, 0.4),
        symbol("pine", (3.6, 6.2), 0.7, 0.8),
    ];
    const HILLS: &[Symbol] = &[
        symbol("hill", (10.0, 3.8), 1.0, 0.4),
        symbol("pine", (3.6, 6.2), 1.2, 0.05),
        TUFT,
    ];
    const MOUNTAINS: &[Symbol] = &[
        symbol("peak", (14.0, 10.5), 0.62, 0.5),
        symbol("crag", (9.0, 6.0), 0.8, 0.4),
        symbol("pine", (3.6, 6.2), 1.0, 0.12),
    ];
    const MARSH: &[Symbol] = &[symbol("reeds", (5.6, 3.6), 1.0, 0.6), TUFT];
    const WATER: &[Symbol] = &[symbol("wave", (5.0, 1.4), 2.6, 0.12)];
    const DESERT: &[Symbol] = &[symbol("dune", (9.0, 2.8), 1.0, 0.5)];
    const SNOW: &[Symbol] = &[symbol("drift", (7.0, 1.8), 1.8, 0.2)];
    const TOWN: &[Symbol] = &[
        symbol("hall", (6.4, 6.8), 1.2, 0.07),
        symbol("cottage", (6.4, 4.6), 1.35, 0.25),
        symbol("house", (4.0, 5.2), 1.6, 0.3),
        symbol("tree", (4.2, 5.4), 1.5, 0.12),
    ];
    match terrain {
        Terrain::Plain => PLAIN,
        Terrain::Fields => FIELDS,
        Terrain::Forest => FOREST,
        Terrain::Hills => HILLS,
        Terrain::Mountains => MOUNTAINS,
        Terrain::Marsh => MARSH,
        Terrain::Water => WATER,
        Terrain::Desert => DESERT,
        Terrain::Snow => SNOW,
        Terrain::Town => TOWN,
    }
}

/// What stands in a stamp's place under snow, where nothing is in leaf.
fn in_winter(stamp: &'static str) -> &'static str {
    match stamp {
        "tree" => "pine",
        "field" | "reeds" | "tuft" => "drift",
        "wave" => "crack",
        other => other,
    }
}

/// The most symbols that any terrain has.
const MOST_SYMBOLS: usize = 4;

/// Which square millimetres of a sheet are taken.
pub(super) struct Occupancy {
    columns: usize,
    cells: Vec<bool>,
}

impl Occupancy {
    pub(super) fn new(sheet: Sheet) -> Self {
        let columns = sheet.width as usize + 1;
        Self {
            columns,
            cells: vec![false; columns * (sheet.height as usize + 1)],
        }
    }

    fn rows(&self, area: Area) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (columns, from, to) = (self.columns, area.corner(-1.0, -1.0), area.corner(1.0, 1.0));
        let span = |from: f64, to: f64, most: usize| {
            (from as usize).min(most)..((to + 1.0) as usize).min(most)
        };
        let across = span(from.x, to.x, columns);
        span(from.y, to.y, self.cells.len() / columns)
            .map(move |row| row * columns + across.start..row * columns + across.end)
    }

    pub(super) fn take(&mut self, area: Area) {
        self.rows(area).for_each(|row| self.cells[row].fill(true));
    }

    pub(super) fn take_track(&mut self, track: &Track, width: f64) {
        for (from, to) in track.steps() {
            let count = (2.0 * from.distance(to) / width).ceil().max(1.0);
            (0..=count as usize).for_each(|step| {
                self.take(Area::square(from.towards(to, step as f64 / count), width))
            });
        }
    }

    pub(super) fn is_free(&self, area: Area) -> bool {
        self.rows(area).all(|row| !self.cells[row].contains(&true))
    }
}

/// Strews symbols over the free parts of a sheet. `terrain_of` gives the terrain at a point, or
/// `None` where nothing may stand.
pub(super) fn scatter(
    art: &mut Art,
    sheet: Sheet,
    occupancy: &Occupancy,
    (scale, seed, is_winter): (f64, u64, bool),
    terrain_of: impl Fn(Point) -> Option<Terrain>,
) {
    let (mut random, step) = (Rng::with_seed(seed), 2.9 * scale);
    let lattice = itertools::iproduct!(
        0..=(sheet.width / step) as u32,
        0..=(sheet.height / step) as u32 + 1
    );
    let spots = lattice
        .map(|(x, y)| point(f64::from(x) + random.f64(), f64::from(y) + random.f64()) * step);
    let mut spots: Vec<(Point, Terrain)> =
        spots.filter_map(|at| Some((at, terrain_of(at)?))).collect();
    // `Rng::shuffle` draws a `usize`, and so would give another map on a 32-bit machine.
    for index in 1..spots.len() {
        spots.swap(index, random.u64(..=index as u64) as usize);
    }
    let (mut feet, mut placed) = (Occupancy::new(sheet), Vec::new());
    for rank in 0..MOST_SYMBOLS {
        for &(at, terrain) in &spots {
            let Some(symbol) = symbols(terrain)
                .get(rank)
                .filter(|symbol| random.f64() < symbol.chance)
            else {
                continue;
            };
            let size = scale * (0.86 + 0.28 * random.f64());
            let (width, height) = (symbol.width * size, symbol.height * size);
            let foot = Area {
                at,
                width: symbol.spacing * width,
                height: symbol.spacing * (0.2 * width + 0.4 * height),
            };
            let body = Area {
                at: at - point(0.0, 0.45 * height),
                width: 0.9 * width,
                height,
            };
            let fits_terrain = || {
                [-0.45, 0.45]
                    .iter()
                    .all(|side| terrain_of(at + point(side * width, 0.0)).is_some())
            };
            if feet.is_free(foot.grown(-0.5)) && occupancy.is_free(body) && fits_terrain() {
                feet.take(foot.grown(-0.4));
                let stamp = if is_winter {
                    in_winter(symbol.stamp)
                } else {
                    symbol.stamp
                };
                placed.push((stamp, at, size));
            }
        }
    }
    // A symbol that is lower on the page is nearer, so it is painted later.
    placed.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    placed
        .into_iter()
        .for_each(|(stamp, at, size)| art.stamp(stamp, at, size));
}

/// The ink of a terrain's ground. Plains are the land's own colour.
pub(super) fn ground_ink(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Plain => "plain",
        Terrain::Fields => "fields",
        Terrain::Forest => "forest",
        Terrain::Hills => "hills",
        Terrain::Mountains => "mountains",
        Terrain::Marsh => "marsh",
        Terrain::Water => "water",
        Terrain::Desert => "desert",
        Terrain::Snow => "snow",
        Terrain::Town => "town",
    }
}
