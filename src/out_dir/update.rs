//! Plans one run's changes to a kit's folder, while no other run can change it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use itertools::Itertools;

use super::change::Change;
use super::commit::{self, Edit};
use super::disk;
use super::kit_folder::{KitFolder, RECORD, waiting_record};
use super::manifest::{Entry, Group, Manifest};
use super::origin::Origin;
use super::published::Outdated;
use super::staging::StagingDir;
use crate::base::diagnostic::Diagnostic;
use crate::base::digest;
use crate::files::MANIFEST;
use crate::output::{File, Folder};
use crate::pipeline::SourceState;
use crate::reprint::Record;

pub(super) struct Update<'a> {
    folder: &'a KitFolder,
    /// A folder that cannot be written to is no fault until something must be written.
    staging: io::Result<StagingDir>,
    manifest: Manifest,
    edits: Vec<Edit>,
    /// The other sources whose outputs are in the folder.
    other_sources: Vec<Origin>,
    /// The other source whose card record is moved aside for this one's.
    displaced: Option<Origin>,
}

impl<'a> Update<'a> {
    /// Waits for other runs, and finishes the work of a killed one.
    pub(super) fn begin(
        folder: &'a KitFolder,
        notes: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let staging = StagingDir::lock(&folder.real);
        let mut kept = Vec::new();
        let recovered = staging
            .iter()
            .try_for_each(|staging| commit::recover(&folder.real, staging, &mut kept));
        notes.extend(folder.kept_warnings(&kept));
        recovered.map_err(|failure| folder.unwritable(&failure))?;
        let manifest = Manifest::load(&folder.real);
        let outputs = manifest
            .entries
            .iter()
            .filter(|(path, _)| *path != RECORD && folder.real.join(path).exists());
        let sources = outputs
            .filter_map(|(_, entry)| entry.source.clone())
            .unique();
        let other_sources = sources
            .filter(|source| folder.is_other_source(source))
            .collect();
        Ok(Self {
            folder,
            staging,
            manifest,
            edits: Vec::new(),
            other_sources,
            displaced: None,
        })
    }

    /// Puts `bytes` at `path`. What is there is discarded only if its digest is `old`.
    pub(super) fn put(&mut self, path: &str, old: Option<String>, bytes: Arc<[u8]>) {
        if disk::read(&self.folder.real.join(path)).as_deref() != Some(&bytes) {
            let (path, new) = (path.to_owned(), Some(digest::hex(&bytes)));
            self.edits.push((Change { path, old, new }, Some(bytes)));
        }
    }

    fn remove(&mut self, path: String, old: Option<String>) {
        let new = None;
        self.edits.push((Change { path, old, new }, None));
    }

    /// Writes `files`, and removes the earlier outputs that `is_superseded`, unless they were
    /// edited.
    pub(super) fn replace_outputs(
        &mut self,
        files: &[File],
        is_superseded: impl Fn(&Group, &str) -> bool,
    ) {
        let paths: BTreeSet<String> = files.iter().map(File::path).collect();

        let is_stale = |path: &String, entry: &mut Entry| {
            path != RECORD && !paths.contains(path) && is_superseded(&entry.group, path)
        };
        let stale: BTreeMap<String, Entry> =
            self.manifest.entries.extract_if(.., is_stale).collect();
        for (path, entry) in stale {
            self.remove(path, Some(entry.digest));
        }
        for file in files {
            let group = if file.folder == Folder::Publish {
                Group::Publish
            } else {
                Group::Kit(file.part.to_owned())
            };
            let entry = Entry {
                group,
                digest: digest::hex(&file.bytes),
                source: self.folder.source.clone(),
                made_from: None,
                last_build: None,
                assumed_cards: None,
            };
            let old = self.manifest.entries.insert(file.path(), entry);
            self.put(
                &file.path(),
                old.map(|entry| entry.digest),
                file.bytes.clone(),
            );
        }
    }

    /// Records which state of the source the published files were made from.
    pub(super) fn mark_published(&mut self, source: &SourceState) {
        let entries = self.manifest.entries.values_mut();
        for entry in entries.filter(|entry| entry.group == Group::Publish) {
            entry.made_from = Some(source.digest.clone());
        }
    }

    /// Removes what was published from an earlier state of the source, unless it was edited.
    pub(super) fn remove_outdated(&mut self, now: &SourceState) -> Outdated {
        let outdated = self.folder.outdated(&self.manifest, now);
        self.replace_outputs(&[], |_, path| outdated.contains(path));
        outdated
    }

    /// Makes `printed-cards.json` this source's, with `new` in it or else the record that the
    /// source already has. `built` are the cards that this run made, if it made any.
    pub(super) fn claim_record(&mut self, new: Option<Vec<u8>>, built: Option<&Record>) {
        let is_rewritten = new.is_some();
        let kit = &self.folder.real;
        let record_name = self.folder.record_name();
        let stored = record_name
            .as_ref()
            .and_then(|name| disk::read(&kit.join(name)));
        let stored_digest = stored.as_deref().map(digest::hex);
        let Some(bytes) = new.or(stored) else {
            return;
        };
        if record_name.as_deref() == Some(RECORD) {
            self.put(RECORD, stored_digest, bytes.into());
        } else {
            let saved = self.save_other_record();
            self.put(RECORD, saved, bytes.into());
            if let Some(waiting) = record_name {
                self.remove(waiting, stored_digest);
            }
        }
        let assumed_cards = (self.folder.record_entry().and_then(|it| it.assumed_cards))
            .or_else(|| Some(built?.others().to_vec()))
            .filter(|_| !is_rewritten && !self.folder.stored_record_lists_others());
        let last_build = built.cloned().or_else(|| self.folder.last_build());
        self.manifest.entries.insert(
            RECORD.to_owned(),
            Entry::of_record(self.folder.source.clone(), last_build, assumed_cards),
        );
    }

    /// Copies the record to where its source will look for it, and returns its digest.
    fn save_other_record(&mut self) -> Option<String> {
        let owner = self.manifest.source_of(RECORD)?.clone();
        let bytes = disk::read(&self.folder.real.join(RECORD))?;
        let saved = digest::hex(&bytes);
        self.put(&waiting_record(&owner), None, bytes.into());
        self.displaced = Some(owner);
        Some(saved)
    }

    /// Makes all the changes or none. Returns the paths that were written.
    pub(super) fn commit(mut self, notes: &mut Vec<Diagnostic>) -> Result<Vec<String>, Diagnostic> {
        self.put(
            MANIFEST,
            self.manifest.digest.clone(),
            self.manifest.bytes().into(),
        );
        let Self {
            folder,
            staging,
            edits,
            other_sources,
            displaced,
            ..
        } = self;
        if !edits.is_empty() {
            let staging = staging.map_err(|error| folder.unwritable(&error.into()))?;
            let mut kept = Vec::new();
            let outcome = commit::commit(&folder.real, &edits, &staging, &mut kept);
            notes.extend(folder.kept_warnings(&kept));
            outcome.map_err(|failure| folder.unwritable(&failure))?;
        }
        let others = other_sources.iter().chain(&displaced).unique();
        notes.extend(
            others.map(|other| folder.clash_warning(other, displaced.as_ref() == Some(other))),
        );
        Ok(edits
            .into_iter()
            .filter(|(_, bytes)| bytes.is_some())
            .map(|(change, _)| change.path)
            .collect())
    }
}
