//! Card sizes, and where fronts and backs go on a sheet.

use std::collections::VecDeque;

use itertools::Itertools;
use serde::Serialize;

use super::impose::{Canvas, Turn, size_of};
use crate::format::{CardLayout, Flip, INCH};
use crate::render::Page;

/// An eighth of an inch, in millimetres.
pub(crate) const BLEED: f64 = INCH / 8.0;
/// The edge of the paper that home printers cannot print on.
const MARGIN: f64 = INCH / 4.0;
/// The shortest side, in millimetres, of a card that holds a title and a few words at 8 pt.
const SMALLEST: f64 = 35.0;
const LARGEST: f64 = 500.0;

/// The sizes that have names, in inches.
const NAMED: [(&str, f64, f64); 5] = [
    ("poker", 2.5, 3.5),
    ("bridge", 2.25, 3.5),
    ("tarot", 2.75, 4.75),
    ("mini", 1.75, 2.5),
    ("index", 3.0, 5.0),
];

/// The size of a card after trimming, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CardSize {
    pub width: f64,
    pub height: f64,
}

impl std::str::FromStr for CardSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase().replace(' ', "");
        if let Some((_, width, height)) = NAMED.iter().find(|(name, ..)| *name == text) {
            return Ok(Self {
                width: width * INCH,
                height: height * INCH,
            });
        }
        let (numbers, unit) = text
            .strip_suffix("in")
            .map_or((text.trim_end_matches("mm"), 1.0), |numbers| {
                (numbers, INCH)
            });
        let side = |number: &str| {
            number
                .trim_end_matches("mm")
                .parse::<f64>()
                .ok()
                .filter(|side| side.is_finite())
                .map(|side| side * unit)
        };
        let size = numbers.split_once(['x', '×']).and_then(|(width, height)| {
            Some(Self {
                width: side(width)?,
                height: side(height)?,
            })
        });
        size.ok_or_else(|| {
            format!(
                "“{text}” is no card size: use poker, bridge, tarot, mini, index, or a size \
                 such as 63x88mm"
            )
        })
    }
}

impl CardSize {
    pub(crate) const POKER: Self = Self {
        width: NAMED[0].1 * INCH,
        height: NAMED[0].2 * INCH,
    };

    /// The bleed of the card's PNG. Card printers sell any size near poker as poker, and ask for
    /// that size's pixels.
    pub(crate) fn picture_bleed(self) -> f64 {
        let narrower = Self::POKER.width - self.width;
        let shorter = Self::POKER.height - self.height;
        if narrower.abs() > 2.0 || shorter.abs() > 2.0 {
            return BLEED;
        }
        BLEED + narrower.max(shorter).max(0.0) / 2.0
    }

    /// Why no text could be set on a card of this size.
    pub(crate) fn objection(self) -> Option<String> {
        let Self { width, height } = self;
        let why = if width.min(height) < SMALLEST {
            format!("too small for text of 8 pt: each side needs {SMALLEST} mm")
        } else if width.max(height) > LARGEST {
            format!("too large: no side may pass {LARGEST} mm")
        } else {
            return None;
        };
        Some(format!("a card of {width} × {height} mm is {why}"))
    }
}

/// The line that a sheet is folded on or turned about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Axis {
    Vertical,
    Horizontal,
}

/// A grid of cards, centred on a page. It is also the data of `sheet.typ`, which draws the guides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Sheet {
    pub width: f64,
    pub height: f64,
    card_width: f64,
    card_height: f64,
    /// These count fronts and backs together on a fold-over sheet.
    columns: usize,
    rows: usize,
    fold: Option<Axis>,
    /// The axis that a two-sided sheet is turned over on.
    turn: Option<Axis>,
    /// How far backs are moved right and down.
    back_offset: [f64; 2],
}

impl Sheet {
    /// The orientation of `paper` that holds most cards, or why none holds any.
    pub(crate) fn new(
        paper: (f64, f64),
        card: CardSize,
        layout: CardLayout,
        flip: Flip,
        back_offset: [f64; 2],
    ) -> Result<Self, String> {
        let folds = if layout == CardLayout::Fold {
            vec![Some(Axis::Horizontal), Some(Axis::Vertical)]
        } else {
            vec![None]
        };
        let sheets = itertools::iproduct!([paper, (paper.1, paper.0)], folds).map(
            |((width, height), fold)| {
                // An exact fit must not be lost to rounding.
                let count = |page: f64, card: f64, axis| {
                    let fitting = ((page - 2.0 * MARGIN) / card + 1e-6) as usize;
                    if fold == Some(axis) {
                        fitting / 2 * 2
                    } else {
                        fitting
                    }
                };
                let turn = if (flip == Flip::Long) == (height >= width) {
                    Axis::Vertical
                } else {
                    Axis::Horizontal
                };
                let (columns, rows) = (
                    count(width, card.width, Axis::Vertical),
                    count(height, card.height, Axis::Horizontal),
                );
                Self {
                    width,
                    height,
                    card_width: card.width,
                    card_height: card.height,
                    columns,
                    rows,
                    fold,
                    turn: (layout == CardLayout::Duplex).then_some(turn),
                    back_offset,
                }
            },
        );
        let best = sheets.min_by_key(|sheet| std::cmp::Reverse(sheet.capacity()));
        best.filter(|sheet| sheet.capacity() > 0).ok_or_else(|| {
            let with_back = if layout == CardLayout::Fold {
                " with its back"
            } else {
                ""
            };
            let [card, paper] = [(card.width, card.height), paper]
                .map(|(width, height)| format!("{width:.0} × {height:.0} mm"));
            format!(
                "a card of {card}{with_back} does not fit on {paper} paper inside the margins of \
                 {MARGIN} mm"
            )
        })
    }

    pub(crate) fn capacity(&self) -> usize {
        self.columns * self.rows / if self.fold.is_some() { 2 } else { 1 }
    }

    pub(crate) fn has_backs(&self) -> bool {
        self.fold.or(self.turn).is_some()
    }

    fn front(&self, slot: usize) -> (f64, f64) {
        let across = if self.fold == Some(Axis::Vertical) {
            self.columns / 2
        } else {
            self.columns
        };
        let (left, top) = (
            (self.width - self.columns as f64 * self.card_width) / 2.0,
            (self.height - self.rows as f64 * self.card_height) / 2.0,
        );
        (
            left + (slot % across) as f64 * self.card_width,
            top + (slot / across) as f64 * self.card_height,
        )
    }

    /// A back lies where its front is mirrored, and upside down if the sheet goes head over heels.
    fn back(&self, slot: usize) -> ((f64, f64), Turn) {
        let (x, y) = self.front(slot);
        let [right, down] = if self.turn.is_some() {
            self.back_offset
        } else {
            [0.0; 2]
        };
        match self.fold.or(self.turn) {
            Some(Axis::Horizontal) => (
                (x + right, self.height - y - self.card_height + down),
                Turn::Half,
            ),
            _ => (
                (self.width - x - self.card_width + right, y + down),
                Turn::None,
            ),
        }
    }

    /// Whether a card can have a second side: its back, or else a second face beside the first,
    /// which is folded behind it.
    pub(crate) fn holds_both_sides(&self) -> bool {
        self.has_backs() || self.columns > 1
    }

    /// The slot of each card's front, counted right through the sheets. A card that is folded
    /// takes two in one row, and a later card fills the gap that this may leave.
    fn slots(&self, cards: &[(&Page, Option<&Page>)]) -> Vec<usize> {
        let (mut next, mut gaps) = (0, VecDeque::new());
        let slots = cards.iter().map(|(_, back)| {
            let is_folded = back.is_some() && !self.has_backs();
            if !is_folded && let Some(gap) = gaps.pop_front() {
                return gap;
            }
            if is_folded && (next + 1) % self.columns == 0 {
                gaps.push_back(next);
                next += 1;
            }
            let slot = next;
            next += 1 + usize::from(is_folded);
            slot
        });
        slots.collect()
    }

    /// Lays out each front with its back. The first page of `guides` is drawn over every front
    /// side, and the second over each card's own fold.
    pub(crate) fn fill(&self, cards: &[(&Page, Option<&Page>)], guides: &[Page]) -> Vec<Page> {
        let placed = self.slots(cards).into_iter().zip(cards);
        let placed = placed.sorted_by_key(|(slot, _)| *slot).collect_vec();
        let mut pages = Vec::new();
        for cards in placed.chunk_by(|a, b| a.0 / self.capacity() == b.0 / self.capacity()) {
            let mut sides =
                vec![Canvas::new(self.width, self.height); 1 + usize::from(self.turn.is_some())];
            let (last, mut folds) = (sides.len() - 1, Vec::new());
            for (slot, (front, back)) in cards {
                let slot = slot % self.capacity();
                sides[0].put(front, self.front(slot), Turn::None);
                let Some(back) = back else { continue };
                let (at, turn) = match self.has_backs() {
                    true => self.back(slot),
                    false => (self.front(slot + 1), Turn::None),
                };
                sides[last].put(back, at, turn);
                folds.extend((!self.has_backs()).then_some(at));
            }
            if let Some(lines) = guides.first() {
                sides[0].put(lines, (0.0, 0.0), Turn::None);
            }
            for (mark, (x, y)) in itertools::iproduct!(guides.get(1), folds) {
                sides[0].put(mark, (x - size_of(mark).0 / 2.0, y), Turn::None);
            }
            pages.extend(sides.into_iter().map(Canvas::into_page));
        }
        pages
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAPERS: [(f64, f64); 2] = [(210.0, 297.0), (215.9, 279.4)];

    fn sheet(paper: (f64, f64), card: &str, layout: CardLayout) -> Sheet {
        Sheet::new(paper, card.parse().unwrap(), layout, Flip::Long, [0.0; 2]).unwrap()
    }

    #[test]
    fn sheets_hold_what_printers_expect() {
        for paper in PAPERS {
            let sizes = ["poker", "bridge", "tarot", "mini", "index"];
            let counts = sizes.map(|size| sheet(paper, size, CardLayout::Sheet).capacity());
            assert_eq!(counts, [9, 9, 4, 18, 4], "{paper:?}");
            assert_eq!(sheet(paper, "poker", CardLayout::Fold).capacity(), 4);
        }
    }

    #[test]
    fn a_landscape_sheet_turned_on_its_long_edge_goes_head_over_heels() {
        let sheet = sheet(PAPERS[0], "mini", CardLayout::Duplex);
        assert!(sheet.width > sheet.height);
        assert_eq!(
            (sheet.back(0).0.0, sheet.back(0).1),
            (sheet.front(0).0, Turn::Half)
        );
    }
}
