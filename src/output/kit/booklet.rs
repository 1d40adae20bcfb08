//! `booklet.pdf`, and with `--impose` the sheets that fold into it.

use crate::format::{Flip, Theme};
use crate::model::TextKind;
use crate::output::document::{Imposition, Layout};
use crate::output::{Content, Output, Planner};
use crate::print::Export;
use crate::render::Job;
use crate::view::gm::{self, GmSide};
use crate::view::{Formatter, Measure, PageSize};

pub(super) const OUTPUT: Output = Output {
    part: "booklet",
    content: Content::Book(plan),
};

fn plan(gm: &GmSide, planner: &mut Planner) {
    // A rules text is a reference sheet, unless a booklet is asked for by name.
    if gm.scenario.kind != TextKind::Rules || planner.options.only.contains(&OUTPUT.part) {
        edition("booklet.pdf", Edition::usual(planner), gm, planner);
    }
    if planner.options.impose {
        edition("booklet-folded.pdf", Edition::folded(planner), gm, planner);
    }
}

/// One way to print the main text.
#[derive(Clone, Copy)]
pub(in crate::output) struct Edition {
    pub page: PageSize,
    pub theme: Theme,
    pub imposition: Imposition,
    pub export: Export,
}

impl Edition {
    pub(in crate::output) fn usual(planner: &Planner) -> Self {
        let options = planner.options;
        Self {
            page: options.booklet,
            theme: options.theme,
            imposition: Imposition::AsLaidOut,
            export: Export::Book,
        }
    }

    pub(in crate::output) fn folded(planner: &Planner) -> Self {
        let (options, flip) = (planner.options, planner.options.flip.unwrap_or(Flip::Short));
        let imposition = Imposition::Folded {
            paper: options.paper,
            flip,
        };
        Self {
            page: options.half,
            theme: options.theme,
            imposition,
            export: Export::Exact(Some(flip)),
        }
    }

    /// The booklet or, for a rules text that is not to be bound, its sheet.
    pub(in crate::output) fn job(self, gm: &GmSide, planner: &mut Planner) -> Option<Job> {
        let Self {
            page,
            theme,
            imposition,
            export,
        } = self;
        let is_bound = matches!(
            imposition,
            Imposition::Padded | Imposition::Folded { .. } | Imposition::Bound(_)
        );
        let is_sheet = gm.scenario.kind == TextKind::Rules
            && !is_bound
            && !planner.options.only.contains(&OUTPUT.part);
        let measure = Measure::of_page(page, theme);
        let set_up = |formatter: &mut Formatter| {
            formatter.needs_alt = matches!(export, Export::Accessible(_))
        };
        match is_sheet {
            true => planner.job("reference", page, measure, |formatter| {
                set_up(formatter);
                gm::reference(gm, formatter)
            }),
            false if !gm.chapters.is_empty() => {
                planner.job("anthology", page, measure, |formatter| {
                    set_up(formatter);
                    Some(gm::anthology(gm, page, theme, formatter))
                })
            }
            false => planner.job("booklet", page, measure, |formatter| {
                set_up(formatter);
                Some(gm::booklet(gm, page, theme, formatter))
            }),
        }
    }
}

pub(in crate::output) fn edition(name: &str, edition: Edition, gm: &GmSide, planner: &mut Planner) {
    if let Some(job) = edition.job(gm, planner) {
        planner.add(
            name,
            edition.theme,
            Layout::Pages {
                job,
                imposition: edition.imposition,
                export: edition.export,
            },
        );
    }
}
