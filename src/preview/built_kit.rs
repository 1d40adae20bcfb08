//! A kit whose pages are kept, with the project that it was made from.

use std::collections::HashMap;
use std::sync::OnceLock;

use itertools::Itertools;
use serde_json::{Value, json};

use super::likeness::{Word, source_words};
use crate::findings::{Detail, Finding};
use crate::output::{File, Folder};
use crate::pipeline::{Kit, Project};
use crate::render::{self, Page};
use crate::routes;

/// The path of a document that is no file: all the pages that the players get.
pub(super) const EVERYTHING: &str = "players/everything";

struct ShownDocument {
    path: String,
    /// It is planned, but has not been laid out yet.
    is_pending: bool,
    pages: Vec<Page>,
    /// The name of each page, which changes only when the page does.
    names: Vec<String>,
}

pub(crate) struct BuiltKit {
    pub project: Project,
    pub kit: Kit,
    documents: Vec<ShownDocument>,
    pages: HashMap<String, Page>,
    source_words: OnceLock<Vec<Vec<Word>>>,
    findings: OnceLock<[Vec<Finding>; 2]>,
}

impl ShownDocument {
    fn of(path: String, file: Option<&File>) -> Self {
        let pages = file.map(File::pages).unwrap_or_default().to_vec();
        let name = |page: &Page| format!("{:032x}", render::fingerprint(page));
        Self {
            path,
            is_pending: file.is_none(),
            names: pages.iter().map(name).collect(),
            pages,
        }
    }

    /// All that the players get, if that is more than one file.
    fn everything(documents: &[Self]) -> Option<Self> {
        let is_theirs = |it: &&Self| it.path.starts_with(Folder::Players.name());
        let theirs = documents.iter().filter(is_theirs).collect_vec();
        let is_pending = theirs.iter().any(|it| it.is_pending);
        let shown = || theirs.iter().filter(|_| !is_pending);
        (theirs.len() > 1).then(|| Self {
            path: EVERYTHING.to_owned(),
            is_pending,
            pages: shown().flat_map(|it| it.pages.clone()).collect(),
            names: shown().flat_map(|it| it.names.clone()).collect(),
        })
    }

    fn json(&self) -> Value {
        let pages = self.pages.iter().zip(&self.names).map(|(page, name)| {
            let (width, height) = (page.frame.width().to_pt(), page.frame.height().to_pt());
            json!({ "name": name, "width": width, "height": height })
        });
        json!({ "path": self.path, "isPending": self.is_pending, "pages": pages.collect::<Value>() })
    }
}

impl BuiltKit {
    /// `planned` has the paths of all its documents, if some are not made yet.
    pub(crate) fn new(project: Project, kit: Kit, planned: &[String]) -> Self {
        let paths = planned.iter().cloned();
        let paths = paths.chain(kit.files.iter().map(File::path)).unique();
        let document = |path: String| {
            let file = kit.files.iter().find(|file| file.path() == path);
            ShownDocument::of(path, file)
        };
        let mut documents = paths.map(document).collect_vec();
        let pages = documents
            .iter()
            .flat_map(|it| it.names.iter().cloned().zip(it.pages.iter().cloned()));
        let pages = pages.collect();
        documents.extend(ShownDocument::everything(&documents));
        Self {
            project,
            kit,
            documents,
            pages,
            source_words: OnceLock::new(),
            findings: OnceLock::new(),
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        !self.documents.iter().any(|it| it.is_pending)
    }

    pub(super) fn file(&self, path: &str) -> Option<&File> {
        self.kit.files.iter().find(|file| file.path() == path)
    }

    pub(super) fn pages_of(&self, path: &str) -> Option<&[Page]> {
        let document = self.documents.iter().find(|it| it.path == path)?;
        Some(&document.pages)
    }

    pub(super) fn page(&self, name: &str) -> Option<&Page> {
        self.pages.get(name)
    }

    /// The words of each of the project's sources.
    pub(super) fn source_words(&self) -> &[Vec<Word>] {
        let all = || source_words(&self.project.sources);
        self.source_words.get_or_init(all)
    }

    /// What was found, and what was nearly found.
    pub(crate) fn findings(&self) -> &[Vec<Finding>; 2] {
        self.findings.get_or_init(|| {
            let found = self.project.findings(Detail::WithChanges);
            let near_misses = self.project.near_misses(&found);
            [found, near_misses]
        })
    }

    pub(crate) fn json(&self) -> Value {
        let main = &self.project.main;
        json!({
            "title": main.name,
            "bookTitle": main.title(),
            "documents": self.documents.iter().map(ShownDocument::json).collect::<Value>(),
            "isComplete": self.is_complete(),
            "routes": routes::of_every_game(&self.project),
            "toPrint": self.kit.reprint.to_print,
            "toDiscard": self.kit.reprint.to_discard,
        })
    }
}
