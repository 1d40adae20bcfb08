//! A finished file of a kit.

use std::sync::Arc;

use crate::print::{Export, Proof};
use crate::render::Page;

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
    /// The laid-out pages, which are kept only for the preview.
    pub pages: Vec<Page>,
    /// What was measured of a file for a printer.
    pub proof: Option<Arc<Proof>>,
}

impl File {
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
