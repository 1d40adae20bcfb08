//! The interior, cover and cards that each print-on-demand service takes.

use serde::Serialize;

use crate::format::{Date, Flip};
use crate::output::document::{DeckForm, Imposition};
use crate::output::kit::{Edition, cards, edition};
use crate::output::{Content, File, Output, Planner};
use crate::print::{BLEED, Export, Press, Printer, Standard};
use crate::view::gm::{self, GmSide};
use crate::view::players::PlayerSide;
use crate::view::{Measure, PageSize};

pub(super) const INTERIORS: Output = Output {
    part: super::PART,
    content: Content::Edition(interiors),
};
pub(super) const DECKS: Output = Output {
    part: super::PART,
    content: Content::Deck(decks),
};
/// A spine's width follows from the interior's pages.
pub(super) const COVERS: Output = Output {
    part: super::PART,
    content: Content::Summary(covers),
};

pub(super) const INTERIOR: &str = "interior.pdf";
pub(super) const COVER: &str = "cover.pdf";
pub(super) const CARDS: &str = "cards.pdf";

pub(super) fn path(printer: &Printer, name: &str) -> String {
    format!("{}/{name}", printer.word)
}

/// The PDF/X standard of a file. Card printers take the later one.
pub(super) fn standard(name: &str) -> Standard {
    if name == CARDS {
        Standard::Of2003
    } else {
        Standard::Of2001
    }
}

/// Plans one file for each printer. `plan` is given the file's path.
fn for_each(
    name: &str,
    date: &str,
    planner: &mut Planner,
    plan: impl Fn(&'static Printer, &str, &mut Planner),
) {
    for &printer in &planner.options.printers {
        let profile = planner.options.profile.clone();
        planner.press = Some(Press {
            printer,
            profile,
            standard: standard(name),
            date: Date::of(date, planner.options.today),
        });
        plan(printer, &path(printer, name), planner);
    }
}

fn interiors(gm: &GmSide, planner: &mut Planner) {
    for_each(
        INTERIOR,
        &gm.scenario.about.date.text,
        planner,
        |printer, path, planner| {
            let (usual, export) = (Edition::usual(planner), Export::Exact(Some(Flip::Long)));
            let of_length = |pages| Edition {
                page: PageSize {
                    bleed: BLEED,
                    gutter: Some(printer.gutter(pages)),
                    ..usual.page
                },
                imposition: Imposition::Bound(printer),
                export,
                ..usual
            };
            edition(path, of_length(0), gm, planner);
            if let Some(long) = &printer.long_book {
                let job = of_length(long.from_pages).job(gm, planner);
                planner.add_long_job(path, job);
            }
        },
    );
}

fn decks(players: &PlayerSide, planner: &mut Planner) {
    for_each(
        CARDS,
        &players.scenario.about.date.text,
        planner,
        |printer, path, planner| {
            if printer.cards.is_some() {
                cards::deck(path, planner.picked, DeckForm::Pairs, players, planner);
            }
        },
    );
}

#[derive(Serialize)]
struct WrapCover<T> {
    #[serde(flatten)]
    booklet: T,
    spine: f64,
    is_spine_lettered: bool,
}

fn covers(gm: &GmSide, files: &[File], planner: &mut Planner) {
    planner.make_public();
    for_each(
        COVER,
        &gm.scenario.about.date.text,
        planner,
        |printer, cover_path, planner| {
            let Some(pages) = files
                .iter()
                .find(|file| file.name == path(printer, INTERIOR))
                .map(File::page_count)
            else {
                return;
            };
            let options = planner.options;
            let spine = printer.spine(pages, options.spine).unwrap_or_default();
            let is_spine_lettered = spine > 0.0 && pages >= printer.binding(pages).lettered_from;
            let page = PageSize {
                bleed: BLEED,
                ..options.booklet
            };
            let job = planner.job(
                "wrap-cover",
                page,
                Measure::of_page(page, options.theme),
                |formatter| {
                    Some(WrapCover {
                        booklet: gm::cover_alone(gm, page, formatter),
                        spine,
                        is_spine_lettered,
                    })
                },
            );
            planner.pages(cover_path, job, Export::Exact(None));
        },
    );
}
