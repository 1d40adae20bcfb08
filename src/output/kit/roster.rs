//! `gm/roster.pdf`: everyone in the story. It is made after the booklet, whose pages it names.

use crate::output::{Content, File, Folder, Output, Planner};
use crate::print::Export;
use crate::view::gm::{self, GmSide};

pub(super) const OUTPUT: Output = Output {
    part: "roster",
    content: Content::Summary(plan),
};

fn plan(gm: &GmSide, files: &[File], planner: &mut Planner) {
    let is_booklet = |file: &&File| file.folder == Folder::Gm && file.name == "booklet.pdf";
    let booklet = files.iter().find(is_booklet).and_then(|it| it.pdf.as_ref());
    let pages = booklet.map(|pdf| pdf.anchors.clone()).unwrap_or_default();
    let paper = planner.options.paper;
    planner.sheet("roster.pdf", "roster", paper, Export::Pages, |formatter| {
        gm::roster(gm, &pages, formatter)
    });
}
