//! Finds the published files that no longer match their source.
//!
//! They may hold text that the author has since marked as secret, so a build removes them.

use std::collections::BTreeSet;
use std::path::Path;

use super::disk;
use super::kit_folder::KitFolder;
use super::manifest::{Entry, Group, Manifest};
use crate::base::diagnostic::{Code, Diagnostic, Severity};
use crate::base::english::{counted, listed};
use crate::pipeline::SourceState;

/// The paths of the files that were published from an earlier state of the source.
#[derive(Default)]
pub(super) struct Outdated {
    /// Those that are as gmpress wrote them.
    untouched: BTreeSet<String>,
    /// Those that the user has changed, and that are therefore the user's.
    edited: BTreeSet<String>,
}

impl Outdated {
    pub(super) fn contains(&self, path: &str) -> bool {
        self.untouched.contains(path) || self.edited.contains(path)
    }

    /// What to tell the user once the untouched files are gone.
    pub(super) fn notes(&self, kit: &Path) -> Vec<Diagnostic> {
        let folder = kit.join("publish");
        let note = |message: String, help| {
            Diagnostic::of_file(Code::OutdatedEdition, &folder, &message, help)
        };
        let removed = (!self.untouched.is_empty()).then(|| {
            let message = format!(
                "the source has changed since it was published, so this build removed {} from {}",
                counted(self.untouched.len(), "file"),
                folder.display()
            );
            let help = "run `gmpress publish` again, and replace any copies that you have shared";
            note(message, help)
        });
        let left = (!self.edited.is_empty()).then(|| {
            let paths = listed(self.edited.iter().map(|path| kit.join(path).display().to_string()));
            let message = format!(
                "the source has changed since it was published, and what you edited is left: {paths}"
            );
            let help = "check it for anything that is now secret; gmpress leaves it alone from now on";
            note(message, help).with_severity(Severity::Warning)
        });
        removed.into_iter().chain(left).collect()
    }
}

impl KitFolder {
    /// Whether the folder has published files, which a build must compare with their source.
    pub(crate) fn has_editions(&self) -> bool {
        let mut entries = Manifest::load(&self.real).entries.into_values();
        entries.any(|entry| entry.group == Group::Publish)
    }

    /// Another source's files are that source's to remove.
    pub(super) fn outdated(&self, manifest: &Manifest, now: &SourceState) -> Outdated {
        let is_own = |entry: &Entry| {
            !entry
                .source
                .as_ref()
                .is_some_and(|it| self.is_other_source(it))
        };
        let published = manifest.entries.iter();
        let published =
            published.filter(|(_, entry)| entry.group == Group::Publish && is_own(entry));
        let mut outdated = Outdated::default();
        for (path, entry) in published {
            let file = self.real.join(path);
            let is_current = match &entry.made_from {
                Some(digest) => *digest == now.digest,
                None => is_newer_than_source(&file, now),
            };
            if is_current || !disk::is_taken(&file) {
                continue;
            }
            let is_untouched =
                !file.is_symlink() && disk::digest_of(&file).as_ref() == Some(&entry.digest);
            match is_untouched {
                true => outdated.untouched.insert(path.clone()),
                false => outdated.edited.insert(path.clone()),
            };
        }
        outdated
    }
}

/// A list from an earlier release has no digest of the source, so only the files' times can tell.
fn is_newer_than_source(file: &Path, source: &SourceState) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
    let published = modified(file);
    let mut times = source.files.iter().map(|path| modified(path));
    times.all(|time| time.is_some() && time <= published)
}
