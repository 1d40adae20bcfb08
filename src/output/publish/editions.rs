//! The main text for screens, for home printers and for a print shop.

use crate::format::{Audience, Date, Flip, Theme};
use crate::output::document::{Imposition, Layout};
use crate::output::kit::{Edition, edition};
use crate::output::{Content, Output, Planner};
use crate::print::{BLEED, Export};
use crate::view::gm::{self, GmSide};
use crate::view::{Measure, PageSize};

pub(super) const OUTPUT: Output = Output {
    part: super::PART,
    content: Content::Edition(plan),
};

fn plan(gm: &GmSide, planner: &mut Planner) {
    let usual = Edition::usual(planner);
    let interior = Edition {
        page: PageSize {
            bleed: BLEED,
            ..usual.page
        },
        imposition: Imposition::Padded,
        export: Export::Exact(Some(Flip::Long)),
        ..usual
    };
    edition(
        "screen.pdf",
        Edition {
            export: Export::Accessible(Date::of(
                &gm.scenario.about.date.text,
                planner.options.today,
            )),
            ..usual
        },
        gm,
        planner,
    );
    edition(
        "spreads.pdf",
        Edition {
            imposition: Imposition::Spreads,
            ..usual
        },
        gm,
        planner,
    );
    edition(
        "ink-saver.pdf",
        Edition {
            theme: Theme::InkSaver,
            ..usual
        },
        gm,
        planner,
    );
    edition("home-booklet.pdf", Edition::folded(planner), gm, planner);
    edition("print-interior.pdf", interior, gm, planner);
    planner.make_public();
    // Any other first page has the GM's text on it.
    let cover = match gm.scenario.audience {
        Audience::Players => usual.job(gm, planner),
        Audience::Gm => planner.job(
            "booklet",
            usual.page,
            Measure::of_page(usual.page, usual.theme),
            |formatter| Some(gm::cover_alone(gm, usual.page, formatter)),
        ),
    };
    if let Some(job) = cover {
        planner.add("cover.png", usual.theme, Layout::Picture(job));
    }
}
