//! Turns a source into a [`Draft`].
//!
//! `readers/` parses each file, `files.rs` follows what it includes, and `finish.rs` runs the steps
//! that need the whole source.

mod anchors;
mod anthology;
mod book;
mod contents;
mod corrections;
mod embeds;
mod evidence;
mod files;
mod finish;
mod front_matter;
mod icon;
mod key_layers;
mod keys;
mod kind;
mod language;
mod links;
mod mentions;
mod note_guards;
mod note_names;
mod notes;
mod outline;
mod path_notes;
mod plain;
mod readers;
mod recover;
mod redirects;
mod rules;
mod secrets;
mod setting;
mod settings_file;
mod stat_fences;
mod time;
mod unread;
mod vocabulary_files;
mod yaml;

use std::path::{Path, PathBuf};

pub(crate) use book::{Book, aliases, embedded_names};
pub(crate) use corrections::Matches;
pub(crate) use front_matter::is_drawing;
pub(crate) use note_names::{is_index, is_overview, note_name, without_id};
#[cfg(feature = "cli")]
pub(crate) use readers::source_extensions;
pub(crate) use readers::{check_format, is_document, is_note, is_source, is_zip};
pub(crate) use rules::card_titles;

use crate::base::cure::{is_settings_file, settings_of_book, settings_of_file};
use crate::base::diagnostic::{Refusal, Report};
use crate::base::language::{Guess, Language};
use crate::base::source::{Content, FileId, Sources};
use crate::format::{CardSource, Creature, Draft};
use crate::text::markup::Vault;
use crate::text::secrets::GmLabels;
use crate::vocabulary::Games;
use book::BookProgress;
use corrections::Corrections;
use language::LanguageChoice;
use secrets::GmSections;
use secrets::sheet::Undealt;

/// Finds and loads the files that a source includes.
pub(crate) trait Includes {
    /// Finds `written`, a path in the file `from`.
    fn find(&mut self, from: &Path, written: &str) -> Result<PathBuf, Refusal>;

    /// As [`Includes::find`], and in a vault also by name alone, or by an alias.
    fn find_note(&mut self, from: &Path, written: &str) -> Result<PathBuf, Refusal>;

    /// The file in the vault that a link names. It may lie where the source may not read.
    fn locate(&self, from: &Path, name: &str) -> Option<PathBuf>;

    /// The YAML files under the folder `written`, a path in the file `from`.
    fn data_files(&mut self, from: &Path, written: &str) -> Result<Vec<PathBuf>, Refusal>;

    fn load(&self, path: &Path) -> Result<Content, Refusal>;

    /// Loads a file that the source need not have, and that is watched for all the same.
    fn load_if_present(&mut self, path: &Path) -> Result<Option<Content>, Refusal>;

    /// The settings of the Obsidian vault that the source lies in, if it does.
    fn vault_settings(&mut self) -> Option<Vault>;

    /// A path that is the same for every name of one file.
    fn identity(&self, path: &Path) -> PathBuf;
}

/// Keys that a command line adds to those of the source.
#[derive(Clone, Debug, Default)]
pub(crate) struct AddedKeys {
    pub cards_from: Option<Vec<CardSource>>,
    pub gm_labels: Vec<String>,
    pub player_labels: Vec<String>,
}

impl AddedKeys {
    fn labels(&self, language: Language) -> GmLabels {
        GmLabels::new(&self.gm_labels, &self.player_labels, language)
    }
}

/// Reads the main file of `sources` and whatever it includes. If that has corrections, their
/// matches are returned too, and the source has to be read again with those as `matches`.
pub(crate) fn read(
    sources: &mut Sources,
    includes: &mut dyn Includes,
    book: Option<&Book>,
    added: &AddedKeys,
    matches: Option<&Matches>,
    report: &mut Report,
) -> (Draft, Option<Matches>) {
    let main = FileId::default();
    let settings = match book {
        Some(book) => settings_of_book(&book.folder),
        None => settings_of_file(&sources.file(main).path),
    };
    report.settings_name = settings
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let mut loader = Loader {
        open_files: vec![(includes.identity(&sources.file(main).path), String::new())],
        book: book.map(|book| BookProgress::new(book, includes)),
        vault: includes.vault_settings(),
        note_classes: Vec::new(),
        sources,
        includes,
        report,
        keys: added.clone(),
        links_elsewhere: Vec::new(),
        language: LanguageChoice::new(),
        games: Games::default(),
        creatures: Vec::new(),
        gm_sections: GmSections::default(),
        undealt: Undealt::default(),
        corrections: Corrections::new(matches),
    };
    let mut draft = match book {
        Some(book) => loader.book(book),
        None => loader.file(main, None),
    };
    let mut files = loader.sources.files();
    if files.all(|file| file.text.trim().is_empty() || is_settings_file(&file.path)) {
        draft = Draft::default();
    }
    drop(files);
    loader.finish(&mut draft, main, added);
    loader.read_adventures(&mut draft);
    loader.report.drop_answered_doubts();
    (draft, loader.corrections.finish(loader.report))
}

/// The state of reading one source, with all the files that it includes.
struct Loader<'a> {
    sources: &'a mut Sources,
    includes: &'a mut dyn Includes,
    report: &'a mut Report,
    /// The identities of the files being read, outermost first, each with the part of it that is
    /// embedded. One that comes twice is a cycle.
    open_files: Vec<(PathBuf, String)>,
    book: Option<BookProgress>,
    vault: Option<Vault>,
    /// The `cssclasses` of the notes being read, which also style what those embed.
    note_classes: Vec<String>,
    /// The addresses of links to notes that exist, outside this source.
    links_elsewhere: Vec<String>,
    /// The keys of the command line, and of the files that have been read so far.
    keys: AddedKeys,
    language: LanguageChoice,
    games: Games,
    /// The creatures in the properties of the notes that have been read.
    creatures: Vec<Creature>,
    gm_sections: GmSections,
    undealt: Undealt,
    corrections: Corrections,
}

impl Loader<'_> {
    /// The judge of audience for some text, which shows its own language unless a key has named it.
    fn gm_labels<'t>(&self, pieces: impl IntoIterator<Item = &'t str>) -> GmLabels {
        self.labels_for(&self.language.of(pieces))
    }

    /// As [`Self::gm_labels`], and also switches to the text's language.
    fn adopt_language<'t>(&mut self, pieces: impl IntoIterator<Item = &'t str>) -> GmLabels {
        let guess = self.language.of(pieces);
        self.choose_language(&guess);
        self.labels_for(&guess)
    }

    fn labels_for(&self, guess: &Guess) -> GmLabels {
        let labels = self.keys.labels(guess.likeliest);
        labels.with_audiences(&self.report.statements.audiences)
    }
}
