//! What each print-on-demand service asks for. To add one, add a row to [`PRINTERS`].

use crate::format::INCH;

#[derive(Debug, PartialEq)]
pub(crate) struct Printer {
    /// What `--for` calls it, which is also its folder.
    pub word: &'static str,
    pub name: &'static str,
    pub bleeds_at_spine: bool,
    /// How far text must stay from the trim, and from the spine, in millimetres.
    pub safe: f64,
    gutter: f64,
    pub long_book: Option<LongBook>,
    /// The only widths and heights that it cuts books to, in inches. With none, any is taken.
    pub trims: &'static [(f64, f64)],
    pub dpi: f64,
    /// Its rules for CMYK, or `None` if it takes sRGB.
    pub inks: Option<Inks>,
    pub fewest_pages: usize,
    /// Pairs of a multiple and a least area in square millimetres. The number of pages must be a
    /// multiple of the first pair whose area a page reaches.
    multiples: &'static [(usize, f64)],
    /// Whether the last page must be blank.
    pub ends_blank: bool,
    /// The bindings that it offers, from the thickest book to the thinnest.
    bindings: &'static [Binding],
    /// The name under which it prints cards, if it does.
    pub cards: Option<&'static str>,
}

/// A thick book does not open flat, so its text must stay further from the spine.
#[derive(Debug, PartialEq)]
pub(crate) struct LongBook {
    pub from_pages: usize,
    pub gutter: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Inks {
    /// The most that the four inks may add up to, in per cent.
    pub limit: u32,
    pub profile: &'static str,
    pub profile_source: &'static str,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Binding {
    pub name: &'static str,
    from_pages: usize,
    pub spine: SpineRule,
    /// The fewest pages for which the spine may have text.
    pub lettered_from: usize,
}

#[derive(Debug, PartialEq)]
pub(crate) enum SpineRule {
    None,
    /// The paper's pages to the inch, and the inches that the cover adds.
    ByPages {
        per_inch: f64,
        plus: f64,
    },
    /// Only the printer's own template says.
    Given,
}

/// The lists round metric sizes to hundredths of an inch. This is in millimetres.
const TRIM_TOLERANCE: f64 = 0.5;

const STAPLED: Binding = Binding {
    name: "Saddle stitch (stapled)",
    from_pages: 0,
    spine: SpineRule::None,
    lettered_from: usize::MAX,
};

pub(crate) static PRINTERS: [Printer; 2] = [
    Printer {
        word: "lulu",
        name: "Lulu",
        bleeds_at_spine: true,
        safe: 0.5 * INCH,
        gutter: 0.7 * INCH,
        long_book: Some(LongBook {
            from_pages: 151,
            gutter: INCH,
        }),
        trims: &[
            (4.25, 6.875),
            (5.0, 8.0),
            (5.5, 8.5),
            (5.83, 8.27),
            (6.0, 9.0),
            (6.14, 9.21),
            (6.63, 10.25),
            (7.0, 10.0),
            (7.44, 9.68),
            (7.5, 7.5),
            (8.27, 11.69),
            (8.5, 8.5),
            (8.5, 11.0),
            (9.0, 7.0),
            (11.0, 8.5),
            (11.69, 8.27),
        ],
        dpi: 300.0,
        inks: None,
        fewest_pages: 4,
        multiples: &[(4, 0.0)],
        ends_blank: false,
        bindings: &[
            Binding {
                name: "Paperback (perfect bound)",
                from_pages: 32,
                spine: SpineRule::ByPages {
                    per_inch: 444.0,
                    plus: 0.06,
                },
                lettered_from: 81,
            },
            STAPLED,
        ],
        cards: None,
    },
    Printer {
        word: "drivethru",
        name: "DriveThruRPG",
        bleeds_at_spine: false,
        safe: 0.5 * INCH,
        gutter: 0.5 * INCH,
        long_book: None,
        trims: &[],
        dpi: 300.0,
        inks: Some(Inks {
            limit: 240,
            profile: "CGATS21_CRPC1",
            profile_source: "with its print templates, in its help pages for publishers",
        }),
        fewest_pages: 18,
        multiples: &[(4, 6.69 * INCH * 9.61 * INCH - 100.0), (6, 0.0)],
        ends_blank: true,
        bindings: &[Binding {
            name: "Softcover",
            from_pages: 0,
            spine: SpineRule::Given,
            lettered_from: 48,
        }],
        cards: Some("DriveThruCards"),
    },
];

impl Printer {
    pub(crate) fn called(word: &str) -> Option<&'static Self> {
        PRINTERS
            .iter()
            .find(|printer| printer.word.eq_ignore_ascii_case(word))
    }

    pub(crate) fn multiple(&self, (width, height): (f64, f64)) -> usize {
        self.multiples
            .iter()
            .find(|(_, area)| width * height >= *area)
            .map_or(4, |(multiple, _)| *multiple)
    }

    pub(crate) fn gutter(&self, pages: usize) -> f64 {
        let long = self
            .long_book
            .as_ref()
            .filter(|long| pages >= long.from_pages);
        long.map_or(self.gutter, |long| long.gutter)
    }

    /// The size on its list that is nearest to `size`, if it does not print `size` itself.
    pub(crate) fn other_trim(&self, size: (f64, f64)) -> Option<(f64, f64)> {
        let gap = |trim: &(f64, f64)| f64::max((trim.0 - size.0).abs(), (trim.1 - size.1).abs());
        let trims = self
            .trims
            .iter()
            .map(|(width, height)| (width * INCH, height * INCH));
        let nearest = trims.min_by(|one, other| gap(one).total_cmp(&gap(other)));
        nearest.filter(|trim| gap(trim) > TRIM_TOLERANCE)
    }

    pub(crate) fn binding(&self, pages: usize) -> &Binding {
        self.bindings
            .iter()
            .find(|binding| pages >= binding.from_pages)
            .unwrap_or(&STAPLED)
    }

    /// The width of the spine in millimetres. `given` is the author's setting.
    pub(crate) fn spine(&self, pages: usize, given: Option<f64>) -> Option<f64> {
        match self.binding(pages).spine {
            SpineRule::None => Some(0.0),
            SpineRule::ByPages { per_inch, plus } => Some((pages as f64 / per_inch + plus) * INCH),
            SpineRule::Given => given,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spines_and_multiples_follow_the_printers_figures() {
        let [lulu, drivethru] = &PRINTERS;
        assert_eq!(
            [lulu.spine(28, Some(5.0)), drivethru.spine(60, None)],
            [Some(0.0), None]
        );
        assert!((lulu.spine(444, None).unwrap() - 1.06 * INCH).abs() < 1e-9);
        let sizes = [
            (152.4, 228.6),
            (148.0, 210.0),
            (6.69 * INCH, 9.61 * INCH),
            (215.9, 279.4),
        ];
        assert_eq!(sizes.map(|size| drivethru.multiple(size)), [6, 6, 4, 4]);
    }
}
