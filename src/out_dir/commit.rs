//! Takes a kit from one state to the next, and finishes what a killed run began.
//!
//! A journal is written before anything that the user can see changes. A new kit is renamed into
//! place, and needs none. An existing one is changed behind a mirror; failing that, in plain
//! sight, where a kill leaves it mixed until the next run follows the journal to its end.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::change::{self, Change, Failure, KeptFile};
use super::disk;
use super::mirror::{self, Mirror};
use super::staging::StagingDir;

/// A change, with its new content.
pub(super) type Edit = (Change, Option<Arc<[u8]>>);

#[derive(Serialize, Deserialize)]
struct Journal {
    changes: Vec<Change>,
    #[serde(rename = "stand_in")]
    mirror: Option<Mirror>,
}

impl Journal {
    fn write(&self, staging: &StagingDir) -> io::Result<()> {
        disk::remove(&staging.incoming())?;
        disk::write(&staging.incoming(), &serde_json::to_vec(self)?)?;
        disk::rename(&staging.incoming(), &staging.journal())
    }

    fn read(staging: &StagingDir) -> Option<Self> {
        // A journal that a power cut has damaged lists no files, so all that differ are rescued.
        let unknown = || Self {
            changes: Vec::new(),
            mirror: Some(Mirror::default()),
        };
        let parsed = || serde_json::from_slice(&disk::read(&staging.journal())?).ok();
        staging
            .journal()
            .exists()
            .then(|| parsed().unwrap_or_else(unknown))
    }
}

/// Makes all the edits or none. Adds the user's files that got another name to `kept`.
pub(super) fn commit(
    kit: &Path,
    edits: &[Edit],
    staging: &StagingDir,
    kept: &mut Vec<KeptFile>,
) -> Result<(), Failure> {
    let changes = edits.iter().map(|(change, _)| change.clone()).collect();
    let mut journal = Journal {
        changes,
        mirror: None,
    };
    let outcome = stage(edits, staging).and_then(|()| switch(kit, &mut journal, staging));
    let outcome = outcome.map(|renamed| kept.extend(renamed));
    if edits.iter().any(|(change, _)| is_of_record(change)) {
        kit.ancestors().take(2).for_each(disk::flush_folder);
    }
    if outcome
        .as_ref()
        .err()
        .is_none_or(|failure| failure.is_undone)
    {
        // The kit is whole either way, and the next run tries this again.
        _ = tidy(kit, journal.mirror.as_ref(), staging, kept);
    }
    outcome
}

/// Finishes the work of a killed run, if there was one, and empties the staging folder.
pub(super) fn recover(
    kit: &Path,
    staging: &StagingDir,
    kept: &mut Vec<KeptFile>,
) -> Result<(), Failure> {
    let Some(Journal { changes, mirror }) = Journal::read(staging) else {
        return Ok(staging.clear()?);
    };
    match &mirror {
        Some(mirror) if mirror.is_in_place_unchanged(kit, staging) => {
            kept.extend(mirror::update_and_swap_back(kit, &changes, staging)?);
        }
        None if kit.is_dir() => kept.extend(change::apply(kit, &changes, staging)?),
        // What is in the kit's place is whole, or the user has deleted it.
        _ => {}
    }
    Ok(tidy(kit, mirror.as_ref(), staging, kept)?)
}

/// Whether it changes a card record, be that in use, waiting or set aside.
fn is_of_record(change: &Change) -> bool {
    change.path.starts_with("printed-cards.")
}

fn stage(edits: &[Edit], staging: &StagingDir) -> Result<(), Failure> {
    disk::create_private(&staging.store())?;
    for (index, (change, bytes)) in edits.iter().enumerate() {
        let Some(bytes) = bytes else { continue };
        disk::write(&staging.new_file(index), bytes)?;
        // A build makes any other file again after a power cut, but not the record.
        if is_of_record(change) {
            disk::flush(&staging.new_file(index))?;
        }
    }
    Ok(())
}

fn switch(
    kit: &Path,
    journal: &mut Journal,
    staging: &StagingDir,
) -> Result<Vec<KeptFile>, Failure> {
    if !disk::is_taken(kit) {
        fs::create_dir(staging.hidden_kit())?;
        change::apply(&staging.hidden_kit(), &journal.changes, staging)?;
        disk::rename(&staging.hidden_kit(), kit)?;
        return Ok(Vec::new());
    }
    if !kit.is_dir() {
        return Err(io::Error::from(io::ErrorKind::NotADirectory).into());
    }
    if mirror::is_possible(kit, &journal.changes, staging)
        && let Ok(mut mirror) = Mirror::create(kit, staging)
    {
        mirror.prepare(&journal.changes, staging)?;
        journal.mirror = Some(mirror);
        journal.write(staging)?;
        if disk::exchange(kit, &staging.hidden_kit()).is_ok() {
            return mirror::update_and_swap_back(kit, &journal.changes, staging);
        }
        journal.mirror = None;
    }
    journal.write(staging)?;
    change::apply(kit, &journal.changes, staging)
}

fn tidy(
    kit: &Path,
    mirror: Option<&Mirror>,
    staging: &StagingDir,
    kept: &mut Vec<KeptFile>,
) -> io::Result<()> {
    if let Some(mirror) = mirror {
        kept.extend(mirror.rescue(kit, staging)?);
    }
    staging.clear()
}
