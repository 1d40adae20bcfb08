//! The size of a page, and the room that it has for text.

use serde::Serialize;

use crate::format::Theme;

/// The width from which a page has two columns.
const COLUMNS_FROM: f64 = 185.0;
/// The least margins of a bound page: beside the spine, and at the fore-edge.
const BOUND: (f64, f64) = (20.5, 14.0);
/// How far hanging marks and boxes can reach into the margin.
const OVERHANG: f64 = 2.7;

/// A page's trimmed size and its bleed, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "PageData")]
pub(crate) struct PageSize {
    pub width: f64,
    pub height: f64,
    pub bleed: f64,
    /// How far text must stay from the spine, if a printer binds the page.
    pub gutter: Option<f64>,
}

#[derive(Serialize)]
struct PageData {
    width: f64,
    height: f64,
    bleed: f64,
    book: BookPage,
}

/// How a book's text stands on a page.
#[derive(Clone, Copy, Serialize)]
struct BookPage {
    inside: f64,
    outside: f64,
    top: f64,
    /// The size of type in points, on a page of one column. A page of two has the theme's.
    type_size: Option<f64>,
}

impl From<PageSize> for PageData {
    fn from(size: PageSize) -> Self {
        Self {
            width: size.width,
            height: size.height,
            bleed: size.bleed,
            book: size.book(),
        }
    }
}

impl PageSize {
    pub(crate) const fn new(width: f64, height: f64) -> Self {
        Self {
            width,
            height,
            bleed: 0.0,
            gutter: None,
        }
    }

    pub(crate) fn turned(self) -> Self {
        Self {
            width: self.height,
            height: self.width,
            ..self
        }
    }

    /// Wider pages get larger type and then wider margins, so that a line stays near 75 characters.
    fn book(self) -> BookPage {
        let (type_size, least_margin, widest) = match self.width {
            ..130.0 => (Some(10.0), 11.0, 100.0),
            ..150.0 => (Some(10.0), 15.0, 120.0),
            ..165.0 => (Some(11.0), 15.0, 118.0),
            ..COLUMNS_FROM => (Some(11.5), 15.0, 124.0),
            _ => (None, 18.0, 236.0),
        };
        let side = f64::max(least_margin, (self.width - widest) / 2.0);
        let is_bound = self.gutter.is_some();
        let inside = self
            .gutter
            .map_or(side, |gutter| side.max(BOUND.0).max(gutter + OVERHANG));
        let outside = if is_bound {
            (2.0 * side - inside).max(BOUND.1)
        } else {
            side
        };
        let is_tall = self.height > 235.0 || type_size.is_none();
        BookPage {
            inside,
            outside,
            top: if is_tall || is_bound { 23.0 } else { 20.5 },
            type_size,
        }
    }
}

/// The room that text is set in.
#[derive(Clone, Copy)]
pub(crate) struct Measure {
    /// The widths of a column and of the page's text, and the text's height, in millimetres.
    pub column: f64,
    pub page: f64,
    pub height: f64,
    /// The width of an average character in a table.
    pub character: f64,
    /// How far a table's type may shrink.
    pub least_scale: f64,
    /// A card has no other column or page to move anything to.
    pub is_card: bool,
    /// A trifold or a screen may leave out what does not fit, since the booklet still has it.
    pub is_panel: bool,
}

impl Measure {
    pub(crate) fn of_page(size: PageSize, theme: Theme) -> Self {
        let (book, is_large) = (size.book(), theme == Theme::LargePrint);
        let (page, height) = (
            size.width - book.inside - book.outside,
            size.height - 2.0 * book.top,
        );
        let column = if book.type_size.is_none() && !is_large {
            (page - 8.0) / 2.0
        } else {
            page
        };
        let (character, least_scale) = if is_large {
            (2.75, 1.0)
        } else {
            (1.58 * (book.type_size.unwrap_or(0.0) / 10.5).max(1.0), 0.85)
        };
        Self {
            column,
            page,
            height,
            character,
            least_scale,
            is_card: false,
            is_panel: false,
        }
    }

    /// One narrow column of a trifold or a screen.
    pub(crate) fn of_panel(width: f64, height: f64, theme: Theme) -> Self {
        Self {
            column: width,
            page: width,
            height,
            is_panel: true,
            ..Self::of_page(PageSize::new(width, height), theme)
        }
    }

    /// The width of a column inside this many boxes and lists.
    pub(super) fn indented(self, depth: usize) -> f64 {
        self.column - 7.0 * depth as f64
    }

    pub(crate) fn of_card(size: PageSize, theme: Theme) -> Self {
        let width = size.width - 11.0;
        Self {
            column: width,
            page: width,
            height: size.height / 2.4,
            is_card: true,
            ..Self::of_page(size, theme)
        }
    }
}
