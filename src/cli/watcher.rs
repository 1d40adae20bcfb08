//! Waits for a change to any file that a kit was made from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::base::source::folder_of;
use crate::files::{Disk, FileSystem, files_under};

/// How long a save must have been quiet, since editors write in several steps.
const SETTLE: Duration = Duration::from_millis(10);
/// How often files are looked at anyway, for drives that send no events.
const POLL: Duration = Duration::from_millis(500);
/// The most files that are looked at in one folder.
const FOLDER_FILES: usize = 5000;

/// The version of each file, by which changes are told from other events.
type Versions = BTreeMap<PathBuf, Option<u128>>;

pub(super) struct FileWatcher {
    source: PathBuf,
    paths: BTreeSet<PathBuf>,
    /// The files as they were before the last build, so that a save during it is not missed.
    known: Versions,
    /// The files that the last build made, which are made again if they are deleted.
    pub made: Vec<PathBuf>,
    watcher: Option<RecommendedWatcher>,
    watched: BTreeSet<PathBuf>,
    events: mpsc::Receiver<()>,
}

fn versions(paths: &BTreeSet<PathBuf>) -> Versions {
    let (folders, files): (Vec<&PathBuf>, Vec<&PathBuf>) =
        paths.iter().partition(|path| path.is_dir());
    let inside = folders
        .into_iter()
        .flat_map(|folder| files_under(&Disk, folder).take(FOLDER_FILES));
    files
        .into_iter()
        .cloned()
        .chain(inside)
        .map(|path| (path.clone(), Disk.version(&path).ok()))
        .collect()
}

impl FileWatcher {
    pub(super) fn new(source: &Path) -> Self {
        let (sender, events) = mpsc::channel();
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| !event.kind.is_access()) {
                _ = sender.send(());
            }
        };
        let paths = BTreeSet::from([source.to_owned()]);
        let watcher = notify::recommended_watcher(on_event).ok();
        Self {
            source: source.to_owned(),
            known: versions(&paths),
            paths,
            made: Vec::new(),
            watcher,
            watched: BTreeSet::new(),
            events,
        }
    }

    /// Follows what a build has read. One that failed may have stopped early, so then the earlier
    /// paths stay too.
    pub(super) fn follow(&mut self, read: impl Iterator<Item = PathBuf>, is_complete: bool) {
        if is_complete {
            self.paths.retain(|path| *path == self.source);
        }
        self.paths.extend(read);
        // Folders are watched and not files, because many editors save by renaming.
        let folders = self
            .paths
            .iter()
            .flat_map(|path| [folder_of(path), path])
            .filter(|folder| folder.is_dir());
        for folder in folders.filter(|folder| self.watched.insert(folder.to_path_buf())) {
            _ = self
                .watcher
                .as_mut()
                .map(|watcher| watcher.watch(folder, RecursiveMode::NonRecursive));
        }
        let before = std::mem::replace(&mut self.known, versions(&self.paths));
        self.known
            .iter_mut()
            .for_each(|(path, version)| *version = before.get(path).copied().unwrap_or(*version));
    }

    /// Calls `on_change` at the first sign of a save, and returns when the save is over.
    pub(super) fn wait(&mut self, on_change: impl FnOnce()) {
        while versions(&self.paths) == self.known && self.made.iter().all(|file| file.exists()) {
            if self.events.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Disconnected) {
                std::thread::sleep(POLL);
            }
        }
        on_change();
        let deadline = Instant::now() + POLL;
        while self.events.recv_timeout(SETTLE).is_ok() && Instant::now() < deadline {}
        self.known = versions(&self.paths);
    }
}
