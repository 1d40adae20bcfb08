//! A kit's folder as one source sees it: which card record is its own, and what to tell the user.

use std::path::{Path, PathBuf};

use super::change::{Failure, KeptFile};
use super::manifest::{Entry, Manifest};
use super::origin::Origin;
use super::staging::StagingDir;
use super::{commit, disk};
use crate::base::diagnostic::{Code, Diagnostic, Severity};
use crate::base::digest;
use crate::files::{Disk, MANIFEST};
use crate::reprint::Record;

pub(super) const RECORD: &str = "printed-cards.json";

pub(crate) struct KitFolder {
    /// The path as the user gave it, for messages.
    pub shown: PathBuf,
    /// The path with links resolved, so that a link to the folder stays a link, and the current
    /// folder may lie inside it.
    pub(super) real: PathBuf,
    pub(super) source: Option<Origin>,
}

/// Where a source's card record waits while another source has the folder.
pub(super) fn waiting_record(source: &Origin) -> String {
    format!(
        "printed-cards.other-{}.json",
        &digest::hex(source.as_str().as_bytes())[..8]
    )
}

impl KitFolder {
    /// `source` is as on the command line, so `-` is standard input.
    pub(crate) fn new(folder: &Path, source: &Path) -> Self {
        let real = disk::resolved(folder);
        Self {
            shown: folder.to_owned(),
            source: Origin::of(source, &real),
            real,
        }
    }

    /// Finishes the work of a killed run, so that even a run that fails leaves a whole kit.
    pub(crate) fn recover(&self) -> Vec<Diagnostic> {
        let mut kept = Vec::new();
        if StagingDir::exists(&self.real)
            && let Ok(staging) = StagingDir::lock(&self.real)
        {
            // A failure is met again, and reported, when there is something to write.
            _ = commit::recover(&self.real, &staging, &mut kept);
        }
        self.kept_warnings(&kept)
    }

    fn is_this_source(&self, source: &Origin) -> bool {
        self.source
            .as_ref()
            .is_some_and(|this| this.is_same(source, &self.real))
    }

    /// Whether this is another source. One that is gone is taken to be this one, moved or renamed.
    pub(super) fn is_other_source(&self, source: &Origin) -> bool {
        !self.is_this_source(source) && source.exists(&self.real)
    }

    /// The name of the file that holds this source's card record, if any can.
    pub(super) fn record_name(&self) -> Option<String> {
        let manifest = Manifest::load(&self.real);
        let owner = manifest.source_of(RECORD);
        if owner.is_some_and(|owner| self.is_this_source(owner)) {
            return Some(RECORD.to_owned());
        }
        let waiting = self
            .source
            .as_ref()
            .map(waiting_record)
            .filter(|name| self.real.join(name).exists());
        let is_free = !owner.is_some_and(|owner| self.is_other_source(owner));
        waiting.or_else(|| is_free.then(|| RECORD.to_owned()))
    }

    /// What the list of files says of this source's card record.
    pub(super) fn record_entry(&self) -> Option<Entry> {
        let entry = Manifest::load(&self.real).entries.remove(RECORD)?;
        let is_own = entry
            .source
            .as_ref()
            .is_some_and(|it| self.is_this_source(it));
        is_own.then_some(entry)
    }

    /// The cards that the last build of this source made, if the folder still knows them.
    pub(crate) fn last_build(&self) -> Option<Record> {
        self.record_entry()?.last_build.filter(Record::is_sound)
    }

    /// Whether the record on disk lists more than the numbered cards.
    pub(super) fn stored_record_lists_others(&self) -> bool {
        let load = |path: PathBuf| Record::load(&Disk, &path).ok().flatten();
        let record = self.record_path().and_then(load);
        record.is_some_and(|record| record.other_cards.is_some())
    }

    /// Where this source's card record is, or would be.
    pub(crate) fn record_path(&self) -> Option<PathBuf> {
        self.record_name().map(|name| self.real.join(name))
    }

    pub(super) fn unwritable(&self, failure: &Failure) -> Diagnostic {
        let path = failure
            .path
            .as_ref()
            .map_or(self.shown.clone(), |path| self.shown.join(path));
        disk::unwritable(&path, &failure.error)
    }

    pub(super) fn kept_warnings(&self, kept: &[KeptFile]) -> Vec<Diagnostic> {
        let warning = |kept: &KeptFile| {
            let (from, to) = (self.shown.join(&kept.from), self.shown.join(&kept.to));
            let (why, help) = match kept.from == Path::new(MANIFEST) {
                true => (
                    "could not be used as the list of gmpress's own files",
                    "delete it; there is a new list",
                ),
                false => (
                    "was edited, or is not on the list of gmpress's own files",
                    "rename it if you need it, or delete it; gmpress leaves it alone from now on",
                ),
            };
            let message = format!(
                "{} {why}, so it is kept as {}",
                from.display(),
                to.display()
            );
            Diagnostic::of_file(Code::KeptFile, &to, &message, help)
        };
        kept.iter().map(warning).collect()
    }

    pub(super) fn clash_warning(&self, other: &Origin, has_record_moved: bool) -> Diagnostic {
        let (folder, name) = (self.shown.display(), other.shown(&self.real));
        let mut message = format!("{folder} was made from another source, {name}");
        let mut help = "rename one of the two sources, or give each its own -o folder".to_owned();
        if has_record_moved {
            let waiting = self.shown.join(waiting_record(other));
            message += &format!(
                "; its card record is kept as {} until it is built again",
                waiting.display()
            );
            help +=
                &format!(". If this source replaces that one, rename the kept record to {RECORD}");
        }
        Diagnostic::of_file(Code::OutputClash, &self.shown, &message, &help)
            .with_severity(Severity::Warning)
    }

    pub(super) fn new_record_note(&self) -> Diagnostic {
        let path = self.shown.join(RECORD);
        let message = format!(
            "a new card record is started in {}: today's cards count as printed",
            path.display()
        );
        let help = "keep this file, since it tells which cards to print again. If older cards are \
                    on paper, put their record back, or print them all again";
        Diagnostic::of_file(Code::NewCardRecord, &path, &message, help)
    }
}
