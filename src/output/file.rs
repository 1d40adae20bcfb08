//! A finished file of a kit.

use std::collections::HashMap;
use std::sync::Arc;

use super::options::PrintOptions;
use crate::print::{Export, Proof};
use crate::render::{DocumentInfo, Page};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Folder {
    Gm,
    Players,
    Publish,
}

impl Folder {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Gm => "gm",
            Self::Players => "players",
            Self::Publish => "publish",
        }
    }
}

#[derive(Clone)]
pub(crate) struct File {
    /// The output that it comes from, as `--only` calls it.
    pub part: &'static str,
    pub folder: Folder,
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// This is `None` unless the file is a PDF.
    pub pdf: Option<Pdf>,
}

#[derive(Clone)]
pub(crate) struct Pdf {
    pub export: Export,
    pub page_count: usize,
    /// The laid-out pages, which are kept only for the preview and for a file that joins them.
    pub pages: Vec<Page>,
    /// Its title and authors.
    pub info: DocumentInfo,
    /// The number of the page on which each id of a book stands.
    pub anchors: Arc<HashMap<String, usize>>,
    /// What was measured of a file for a printer.
    pub proof: Option<Arc<Proof>>,
}

impl File {
    /// Whether it was asked for, and was not made only for another file's sake.
    pub(crate) fn is_wanted(&self, options: &PrintOptions) -> bool {
        self.folder == Folder::Publish || options.wants(self.part)
    }

    /// Its path inside the kit.
    pub(crate) fn path(&self) -> String {
        format!("{}/{}", self.folder.name(), self.name)
    }

    /// The laid-out pages, if they were kept.
    pub(crate) fn pages(&self) -> &[Page] {
        self.pdf.as_ref().map_or(&[], |pdf| &pdf.pages)
    }

    pub(crate) fn page_count(&self) -> usize {
        self.pdf.as_ref().map_or(0, |pdf| pdf.page_count)
    }
}
