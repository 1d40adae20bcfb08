//! What the library gives back.

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::findings::Finding;
use crate::output::File;
use crate::pipeline::{self, Extracted};

/// The finished files of one source.
#[derive(Clone)]
pub struct Kit {
    pub(super) files: Vec<(String, Arc<[u8]>)>,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) findings: Vec<Finding>,
    pub(super) card_record: Option<Vec<u8>>,
    pub(super) to_print: Vec<String>,
    pub(super) to_discard: Vec<String>,
}

impl Kit {
    pub(super) fn of(kit: &pipeline::Kit, had_record: bool) -> Self {
        let has_record = had_record || kit.reprint.today.card_count() > 0;
        Self {
            card_record: has_record.then(|| kit.reprint.today.bytes()),
            to_print: kit.reprint.to_print.clone(),
            to_discard: kit.reprint.to_discard.clone(),
            ..Self::new(&kit.files)
        }
    }

    pub(super) fn new(files: &[File]) -> Self {
        let files = files.iter().map(|file| (file.path(), file.bytes.clone()));
        Self {
            files: files.collect(),
            diagnostics: Vec::new(),
            findings: Vec::new(),
            card_record: None,
            to_print: Vec::new(),
            to_discard: Vec::new(),
        }
    }

    /// Each file's path and bytes. Any path under `players/` is safe to hand to a player.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.files.iter();
        files.map(|(path, bytes)| (path.as_str(), &bytes[..]))
    }

    /// The file with a path such as `gm/booklet.pdf`, if the kit has it.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        let (_, bytes) = self.files().find(|(other, _)| *other == path)?;
        Some(bytes)
    }

    /// The warnings and notes.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// What was found in the source, as [`Source::explain`](crate::Source::explain) lists it.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The `printed-cards.json` that holds once this kit's cards are on paper. Store it then, and
    /// name it in the option `card-record` from there on.
    ///
    /// There is none for a source that has never had cards, or after `publish`.
    pub fn card_record(&self) -> Option<&[u8]> {
        self.card_record.as_deref()
    }

    /// The cards that differ from the card record, each as a line such as `2 “Key” (rev K7M)`.
    /// They are in the files whose names end with `-changed.pdf`.
    pub fn cards_to_print(&self) -> &[String] {
        &self.to_print
    }

    /// The cards in the card record that are out of date, each as a line.
    pub fn cards_to_discard(&self) -> &[String] {
        &self.to_discard
    }
}

impl std::fmt::Debug for Kit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let paths = self.files().map(|(path, _)| path);
        f.debug_list().entries(paths).finish()
    }
}

/// A source written out in another form.
#[derive(Clone, Debug)]
pub struct Extract {
    pub(super) extracted: Extracted,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Extract {
    /// The new source. Its pictures' paths start from the old source's folder.
    pub fn text(&self) -> &str {
        &self.extracted.text
    }

    /// The pictures that were inside a document, by the paths that the text gives them.
    pub fn pictures(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let pictures = self.extracted.pictures.iter();
        pictures.map(|(path, bytes)| (path.as_str(), &bytes[..]))
    }

    /// The warnings and notes.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

/// Why there is no result. `Display` shows the errors with their source underlined.
#[derive(Clone, Debug)]
pub struct Error(pub(super) Vec<Diagnostic>);

impl Error {
    /// Everything that was found, with at least one error among it.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0
            .iter()
            .filter(|diagnostic| diagnostic.severity() == Severity::Error)
            .try_for_each(|error| writeln!(f, "{error}"))
    }
}

impl std::error::Error for Error {}
