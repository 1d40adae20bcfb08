//! `gm/print-list.pdf`: what to print, for whom and how.

use serde::Serialize;
use serde_json::json;

use crate::format::Flip;
use crate::output::{Content, File, Folder, Output, Planner};
use crate::print::Export;
use crate::view::gm::GmSide;

pub(super) const OUTPUT: Output = Output {
    part: "print-list",
    content: Content::Summary(plan),
};

#[derive(Serialize)]
struct Entry {
    path: String,
    part: &'static str,
    for_players: bool,
    pages: usize,
    copies: usize,
    /// The edge to flip on, for what is printed on both sides.
    flip: Option<Flip>,
    /// It must be printed at 100%.
    exact: bool,
}

fn entry(file: &File) -> Option<Entry> {
    let pdf = file
        .pdf
        .as_ref()
        .filter(|_| file.folder != Folder::Publish)?;
    let flip = match pdf.export {
        Export::Exact(flip) => flip,
        Export::Book if pdf.page_count > 1 => Some(Flip::Long),
        _ => None,
    };
    Some(Entry {
        path: file.path(),
        part: file.part,
        for_players: file.folder == Folder::Players,
        pages: pdf.page_count,
        copies: 1,
        flip,
        exact: matches!(pdf.export, Export::Exact(_)),
    })
}

/// A kit of one file needs no list.
fn plan(_: &GmSide, files: &[File], planner: &mut Planner) {
    let wanted = files.iter().filter(|file| file.is_wanted(planner.options));
    let entries: Vec<Entry> = wanted.filter_map(entry).collect();
    let data = (entries.len() > 1).then(|| json!({ "files": entries }));
    planner.sheet(
        "print-list.pdf",
        "print-list",
        planner.options.paper,
        Export::Pages,
        |_| data,
    );
}
