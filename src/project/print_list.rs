//! The one-page list of what to print, for whom and how.

use serde::Serialize;

use super::Project;
use super::press::{File, Finish, Order, Recipe};
use crate::draft::{Flip, Part};
use crate::print::Export;
use crate::render::Job;
use crate::view::Public;

#[derive(Serialize)]
struct List<'a> {
    files: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    path: &'a str,
    part: Part,
    for_players: bool,
    pages: usize,
    copies: usize,
    /// The edge to flip on, for what is printed on both sides.
    flip: Option<Flip>,
    /// It must be printed at 100%.
    exact: bool,
}

/// `None` for a kit of one file, which needs no list.
pub(super) fn order(project: &Project, files: &[(Part, File)]) -> Option<Order> {
    let in_kit = files.iter().filter(|(part, file)| !file.path.starts_with("publish/") && *part != Part::PrintList);
    let entries = in_kit.map(|(part, file)| Entry {
        path: &file.path,
        part: *part,
        for_players: file.path.starts_with("players/"),
        pages: file.page_count,
        copies: 1,
        flip: file
            .flip
            .or((matches!(part, Part::Booklet | Part::Reference) && file.page_count > 1).then_some(Flip::Long)),
        exact: file.flip.is_some() || matches!(part, Part::Cards | Part::Tokens | Part::Roles | Part::Characters),
    });
    let list = List { files: entries.collect() };
    if list.files.len() < 2 || !project.options.wants(Part::PrintList) {
        return None;
    }
    let data = serde_json::to_string(
        &Public::of(&project.document, &project.name, &project.options.lang).data(project.options.paper, list),
    )
    .ok()?;
    let job = Job { template: "print-list.typ".to_owned(), data, pictures: Vec::new() };
    Some(Order::new(
        "gm/print-list.pdf",
        Part::PrintList,
        Recipe::Pages { job, finish: Finish::AsIs, export: Export::Pages },
    ))
}
