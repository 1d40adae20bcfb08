//! The computer's own files.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::file_system::{DirEntry, FileKind, FileSystem};

/// The real file system. Relative paths start from the current folder.
#[derive(Debug)]
pub(crate) struct Disk;

fn kind_of(file_type: fs::FileType) -> FileKind {
    if file_type.is_file() {
        FileKind::File
    } else if file_type.is_dir() {
        FileKind::Folder
    } else {
        FileKind::Other
    }
}

/// Whether one real path lies in another. On Windows, a real path of over 260 characters starts
/// with `\\?\` and a shorter one does not, so the two cannot be compared as they are.
pub(super) fn lies_in(path: &Path, folder: &Path) -> bool {
    path.ancestors()
        .any(|ancestor| dunce::simplified(ancestor) == dunce::simplified(folder))
}

impl FileSystem for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(fs::File::open(path)?))
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        Some(kind_of(path.metadata().ok()?.file_type()))
    }

    fn list(&self, folder: &Path) -> Vec<DirEntry> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let described = entries.map(|entry| DirEntry {
            path: entry.path(),
            kind: entry.file_type().map_or(FileKind::Other, kind_of),
        });
        described.collect()
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        dunce::canonicalize(path)
    }

    fn version(&self, path: &Path) -> io::Result<u128> {
        let file = path.metadata()?;
        Ok(typst::utils::hash128(&(file.modified().ok(), file.len())))
    }

    fn load_fonts(&self, folder: &Path, fonts: &mut fontdb::Database) {
        fonts.load_fonts_dir(folder);
    }
}

/// The fonts that are installed on this computer. A browser has none.
pub(super) fn system_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts
}
