//! `gm/print-me.pdf`: all that tonight needs, as one print job. It is made of the pages of the
//! other files.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::cards::CHANGED;
use crate::output::document::{Joined, Layout};
use crate::output::{Content, File, Folder, Output, Planner};
use crate::print::{self, Leaf};
use crate::view::gm::GmSide;

pub(super) const OUTPUT: Output = Output {
    part: "print-me",
    content: Content::Summary(plan),
};

/// The parts that it has, in its order. The cut-outs stand for every deck, and for the tokens.
const PARTS: [&str; 10] = [
    "booklet",
    "roster",
    "clues",
    "reference",
    "state",
    "map",
    "blank-map",
    "handouts",
    "pregens",
    "cut-outs",
];

/// The place of a file's pages in the job, or `None` if it is not for tonight.
fn rank(file: &File) -> Option<(bool, usize)> {
    let is_other_form = file.name.ends_with(CHANGED)
        || file.name == "booklet-folded.pdf"
        || (file.part == "state" && !file.name.ends_with("state-sheet.pdf"));
    if is_other_form || file.folder == Folder::Publish {
        return None;
    }
    let part = PARTS.iter().position(|part| *part == file.part)?;
    Some((file.folder == Folder::Players, part))
}

fn leaves(file: &File) -> impl Iterator<Item = Leaf> {
    // Whatever is cut up or handed over must have nothing on its back.
    let is_alone = file.folder == Folder::Players || matches!(file.part, "pregens" | "cut-outs");
    let page_of = |label| file.pdf.as_ref()?.anchors.get(label).copied();
    let covers = ["front-cover", "back-cover"].map(page_of);
    let pages = file.pages().iter().zip(1..);
    let inside = pages.filter(move |(_, number)| !covers.contains(&Some(*number)));
    inside.map(move |(page, _)| Leaf {
        page: page.clone(),
        is_alone,
    })
}

fn plan(_: &GmSide, files: &[File], planner: &mut Planner) {
    let tonight = files.iter().filter(|file| rank(file).is_some());
    let tonight = tonight.sorted_by_key(|file| rank(file)).collect_vec();
    let Some(first) = tonight.first().and_then(|file| file.pdf.as_ref()) else {
        return;
    };
    let mut hasher = DefaultHasher::new();
    tonight.iter().for_each(|file| file.bytes.hash(&mut hasher));
    let joined = Joined {
        pages: print::two_sided(tonight.iter().flat_map(|file| leaves(file))),
        info: first.info.clone(),
        digest: hasher.finish(),
    };
    let layout = Layout::Joined(Box::new(joined));
    planner.add("print-me.pdf", planner.options.theme, layout);
}
