//! `preflight.txt` for each printer: what to fix, what to choose on its order form, and what was
//! checked.

use itertools::Itertools;

use super::for_printers::{CARDS, COVER, INTERIOR, path, standard};
use crate::base::english::counted;
use crate::format::INCH;
use crate::output::{File, PrintOptions};
use crate::print::{BLEED, Printer, Proof};

pub(crate) const PREFLIGHT: &str = "preflight.txt";

/// The most faults of one sort that are listed for one file.
const LISTED: usize = 5;

pub(crate) fn preflights(files: &[File], options: &PrintOptions) -> Vec<File> {
    let report = |printer: &&'static Printer| {
        let mut preflight = Preflight {
            printer,
            options,
            fix: Vec::new(),
            choose: Vec::new(),
            checked: Vec::new(),
        };
        for name in [INTERIOR, COVER, CARDS] {
            let pdf = files
                .iter()
                .find(|file| file.name == path(printer, name))
                .and_then(|file| file.pdf.as_ref());
            if let Some((proof, pages)) =
                pdf.and_then(|pdf| Some((pdf.proof.as_deref()?, pdf.page_count)))
            {
                preflight.file(name, proof, pages);
            }
        }
        preflight.profile();
        super::published(&path(printer, PREFLIGHT), preflight.text().into_bytes())
    };
    options.printers.iter().map(report).collect()
}

fn length(millimetres: f64) -> String {
    format!("{} in ({millimetres:.1} mm)", inches(millimetres))
}

fn inches(millimetres: f64) -> f64 {
    (millimetres / INCH * 1000.0).round() / 1000.0
}

fn size((width, height): (f64, f64)) -> String {
    format!(
        "{} × {} in ({width:.1} × {height:.1} mm)",
        inches(width),
        inches(height)
    )
}

struct Preflight<'a> {
    printer: &'static Printer,
    options: &'a PrintOptions,
    fix: Vec<String>,
    choose: Vec<String>,
    checked: Vec<String>,
}

impl Preflight<'_> {
    fn file(&mut self, name: &str, proof: &Proof, pages: usize) {
        let bleed = if name == INTERIOR && !self.printer.bleeds_at_spine {
            "the three outer sides"
        } else {
            "every side"
        };
        let (count, trim) = (counted(pages, "page"), size(proof.trim));
        self.checked.push(format!(
            "{name}: {count} of {trim}, with {} in of bleed on {bleed}",
            inches(BLEED)
        ));
        self.checked
            .push(match proof.most_ink.zip(self.printer.inks.as_ref()) {
                Some((most, inks)) => format!(
                    "{name}: {}, with only CMYK, no transparency, no links, and all fonts \
                 embedded; ink at most {most:.0}%, of {}% allowed",
                    standard(name).name(),
                    inks.limit
                ),
                None => format!("{name}: sRGB, with no transparency, and all fonts embedded"),
            });
        self.margins(name, proof, pages);
        self.pictures(name, proof);
        match name {
            INTERIOR => self.book(proof, pages),
            CARDS => self.choose.extend(self.printer.cards.map(|service| {
                format!(
                    "{service}: {} of {trim}, each back followed by its face",
                    counted(pages / 2, "card")
                )
            })),
            _ => {}
        }
    }

    fn book(&mut self, proof: &Proof, pages: usize) {
        let (printer, binding) = (self.printer, self.printer.binding(pages));
        self.choose.extend([
            format!("Size: {}", size(proof.trim)),
            format!(
                "Pages: {pages}, a multiple of {}",
                printer.multiple(proof.trim)
            ),
            format!("Binding: {}", binding.name),
            "Interior: colour, with bleed".to_owned(),
        ]);
        match printer.spine(pages, self.options.spine) {
            Some(0.0) => self.choose.push("Spine: none".to_owned()),
            Some(width) => {
                let words = if pages >= binding.lettered_from {
                    "with"
                } else {
                    "too thin for"
                };
                self.choose
                    .push(format!("Spine: {}, {words} the title", length(width)));
            }
            None => self.fix.push(format!(
                "{COVER} has no spine. Get {}'s cover template for {pages} pages, and give its \
                 spine's width as --spine 0.25in, or as --spine 0in for a stapled book",
                printer.name
            )),
        }
        if let Some(nearest) = printer.other_trim(proof.trim) {
            self.fix.push(format!(
                "{} does not print books of {}. The nearest size that it prints is {}: choose it \
                 with --paper {}x{}in",
                printer.name,
                size(proof.trim),
                size(nearest),
                inches(nearest.0),
                inches(nearest.1)
            ));
        }
        if pages < printer.fewest_pages {
            self.fix.push(format!(
                "Too few pages: {} prints in colour from {}, and {INTERIOR} has {pages}. Add \
                 more, choose a smaller --paper, or join several adventures with `chapters`",
                printer.name, printer.fewest_pages
            ));
        }
    }

    fn margins(&mut self, name: &str, proof: &Proof, pages: usize) {
        let to_trim = proof
            .margins
            .iter()
            .map(|margin| (margin.page, &margin.to_trim))
            .collect_vec();
        self.room(
            name,
            "the trim",
            if name == CARDS {
                BLEED
            } else {
                self.printer.safe
            },
            &to_trim,
        );
        if name == INTERIOR {
            let to_spine = proof
                .margins
                .iter()
                .map(|margin| (margin.page, &margin.to_spine))
                .collect_vec();
            self.room(name, "the spine", self.printer.gutter(pages), &to_spine);
        }
    }

    /// `nearest` has each page's least room between text and an edge, with that text.
    fn room(&mut self, name: &str, edge: &str, wanted: f64, nearest: &[(usize, &(f64, String))]) {
        let Some(least) = nearest
            .iter()
            .map(|(_, (room, _))| *room)
            .min_by(f64::total_cmp)
        else {
            return;
        };
        self.checked.push(format!(
            "{name}: text stays {} from {edge}, of {} in asked",
            length(least),
            inches(wanted)
        ));
        let too_near = nearest
            .iter()
            .filter(|(_, (room, _))| *room < wanted - 0.05);
        let too_near = too_near.map(|(page, (room, text))| {
            format!(
                "{name}, page {page}: “{text}” is only {} from {edge}. Shorten it, or change \
                 the template",
                length(*room)
            )
        });
        self.list(too_near.collect());
    }

    fn pictures(&mut self, name: &str, proof: &Proof) {
        let (wanted, all) = (self.printer.dpi, || proof.pictures.iter());
        let Some(least) = all().map(|picture| picture.dpi).min_by(f64::total_cmp) else {
            return;
        };
        self.checked.push(format!(
            "{name}: pictures print at {least:.0} dpi or more, of {wanted} asked"
        ));
        let soft = all()
            .filter(|picture| picture.dpi < 0.98 * wanted)
            .unique_by(|picture| (&picture.alt, picture.dpi as u32));
        let soft = soft.map(|picture| {
            let (page, alt, dpi) = (picture.page, &picture.alt, picture.dpi);
            format!(
                "{name}, page {page}: the picture “{alt}” is soft, at {dpi:.0} dpi. Use one \
                 {:.1} times as wide",
                wanted / dpi
            )
        });
        self.list(soft.collect());
    }

    fn list(&mut self, faults: Vec<String>) {
        let more = faults.len().saturating_sub(LISTED);
        self.fix.extend(
            faults
                .into_iter()
                .take(LISTED)
                .chain((more > 0).then(|| format!("And {more} more like that"))),
        );
    }

    fn profile(&mut self) {
        let Some((inks, profile)) = self
            .printer
            .inks
            .as_ref()
            .zip(self.options.profile.as_ref())
        else {
            return;
        };
        let (printer, name) = (self.printer.name, &profile.name);
        self.checked.push(format!(
            "Colours were separated with “{name}”. {printer} asks for {}",
            inks.profile
        ));
        if profile.version() > 2 {
            self.fix.push(format!(
                "The profile is of ICC version {}, which is newer than PDF/X-1a. If {printer} \
                 objects, use a version 2 copy",
                profile.version()
            ));
        }
    }

    fn text(&self) -> String {
        let nothing = ["Nothing was found".to_owned()];
        let unchecked = [format!(
            "No commercial preflight has been run, and {}'s rules may have changed. Order a proof",
            self.printer.name
        )];
        let sections = [
            (
                "To fix",
                if self.fix.is_empty() {
                    &nothing[..]
                } else {
                    &self.fix
                },
            ),
            ("On the order form", &self.choose),
            ("Checked", &self.checked),
            ("Not checked", &unchecked),
        ];
        let section = |(title, lines): &(&str, &[String])| {
            format!(
                "\n{title}\n{}",
                lines
                    .iter()
                    .map(|line| format!("  - {}.\n", line.replace(char::is_control, " ")))
                    .join("")
            )
        };
        format!(
            "Preflight for {}\n{}",
            self.printer.name,
            sections.iter().map(section).join("")
        )
    }
}
