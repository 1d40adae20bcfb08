//! What `build`, `publish` and `printed` each change in a kit's folder.
//!
//! Each method adds what the user should know about the folder to `notes`.

use std::path::PathBuf;

use super::disk;
use super::kit_folder::KitFolder;
use super::manifest::Group;
use super::update::Update;
use crate::base::diagnostic::{Diagnostic, Refusal};
use crate::base::digest;
use crate::files::Disk;
use crate::output::{self, File, PrintOptions};
use crate::pipeline::{Kit, SourceState};
use crate::reprint::{Deck, Record, RecordError};

/// The cards that `printed` puts on record.
pub(crate) enum PrintedCards {
    /// Those of the last build, with the numbers that it printed on them.
    Built(Record),
    /// Those of the source, for a folder that does not know its last build.
    InSource(Deck),
}

/// What `printed` did.
pub(crate) struct Recorded {
    pub cards: usize,
    /// The path of the copy that was made of a damaged record.
    pub set_aside: Option<PathBuf>,
}

impl KitFolder {
    /// This source's record of printed cards, if it has one.
    pub(crate) fn record(&self) -> Result<Option<Record>, Refusal> {
        let Some(name) = self.record_name() else {
            return Ok(None);
        };
        let mut record = Record::load(&Disk, &self.real.join(&name))
            .map_err(|error| error.refusal(&self.shown.join(name)))?;
        if let Some(Record {
            other_cards: unlisted @ None,
            ..
        }) = &mut record
        {
            let assumed = self.record_entry().and_then(|entry| entry.assumed_cards);
            *unlisted = assumed.filter(|cards| !cards.is_empty());
        }
        Ok(record)
    }

    /// Writes a kit that was built against the record `paper`, and returns the paths of the files
    /// that differed. If another run has changed the record since, it writes nothing and returns
    /// `None`. If `source` is given, it also removes what was published from an earlier state of
    /// it.
    pub(crate) fn write_kit(
        &self,
        kit: &Kit,
        paper: Option<&Record>,
        options: &PrintOptions,
        source: Option<&SourceState>,
        notes: &mut Vec<Diagnostic>,
    ) -> Result<Option<Vec<String>>, Diagnostic> {
        let mut update = Update::begin(self, notes)?;
        if !self.record().is_ok_and(|now| now.as_ref() == paper) {
            return Ok(None);
        }
        let today = &kit.reprint.today;
        let starts_record = paper.is_none() && today.card_count() > 0 && makes_every_deck(options);
        update.replace_outputs(
            &kit.files,
            |group, _| matches!(group, Group::Kit(part) if is_replaced(part, options)),
        );
        let built = self.cards_built(kit, paper, options);
        update.claim_record(starts_record.then(|| today.bytes()), built.as_ref());
        let outdated = source.map(|source| update.remove_outdated(source));
        let written = update.commit(notes)?;
        notes.extend(outdated.unwrap_or_default().notes(&self.shown));
        // Only numbered cards are harmed by a record that was lost.
        let starts_numbers = starts_record && !today.cards.is_empty();
        notes.extend(starts_numbers.then(|| self.new_record_note()));
        let paths = kit.files.iter().map(File::path);
        Ok(Some(paths.filter(|path| written.contains(path)).collect()))
    }

    /// The record that holds once a build is printed. The decks that it did not make stay as they
    /// were.
    fn cards_built(
        &self,
        kit: &Kit,
        paper: Option<&Record>,
        options: &PrintOptions,
    ) -> Option<Record> {
        if makes_every_deck(options) {
            return Some(kit.reprint.today.clone());
        }
        let before = self.last_build().or(paper.cloned())?;
        Some(
            kit.reprint
                .with_other_decks(before, |part| options.wants(part)),
        )
    }

    /// Replaces what is under `publish/`.
    pub(crate) fn write_editions(
        &self,
        files: &[File],
        source: &SourceState,
        notes: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let mut update = Update::begin(self, notes)?;
        update.replace_outputs(files, |group, _| *group == Group::Publish);
        update.mark_published(source);
        update.commit(notes).map(drop)
    }

    /// Records `printed` as the cards on paper.
    pub(crate) fn record_printed(
        &self,
        printed: PrintedCards,
        notes: &mut Vec<Diagnostic>,
    ) -> Result<Recorded, Diagnostic> {
        let mut update = Update::begin(self, notes)?;
        let (mut paper, mut set_aside) = (None, None);
        if let Some(name) = self.record_name() {
            match Record::load(&Disk, &self.real.join(&name)) {
                Ok(record) => paper = record,
                Err(RecordError::Damaged(_)) => set_aside = self.set_aside(&name, &mut update),
                Err(newer @ RecordError::Newer) => {
                    let path = self.shown.join(name);
                    return Err(newer.refusal(&path).about(&path));
                }
            }
        }
        let is_first = paper.is_none();
        let record = match printed {
            PrintedCards::Built(record) => record,
            PrintedCards::InSource(deck) => paper.unwrap_or_default().renumbered(deck),
        };
        let cards = record.card_count();
        update.replace_outputs(&[], |_, path| path.ends_with(output::CHANGED));
        update.claim_record(Some(record.bytes()), None);
        update.commit(notes)?;
        notes.extend(is_first.then(|| self.new_record_note()));
        Ok(Recorded { cards, set_aside })
    }

    /// Copies a damaged record, and returns the copy's path. One that cannot even be read is
    /// renamed later, like any file that gmpress does not know.
    fn set_aside(&self, name: &str, update: &mut Update) -> Option<PathBuf> {
        let bytes = disk::read(&self.real.join(name))?;
        let copy = format!("{name}.damaged-{}", &digest::hex(&bytes)[..6]);
        update.put(&copy, None, bytes.into());
        Some(self.shown.join(copy))
    }
}

/// The part `cards` has the changed cards of every sort, and `print-me` has all the cards.
fn makes_every_deck(options: &PrintOptions) -> bool {
    options.wants("cards") || options.wants("print-me")
}

/// Whether a build decides which of this part's files there are. A whole build removes an extra
/// part that it does not make, since that would no longer match the rest.
fn is_replaced(part: &str, options: &PrintOptions) -> bool {
    options.only.is_empty() || options.wants(part)
}
