//! The one interface through which gmpress reads files.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::base::names;

/// What a path leads to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    File,
    Folder,
    /// A pipe, a device, or a link that was not followed.
    Other,
}

/// One name in a folder.
pub(crate) struct DirEntry {
    pub path: PathBuf,
    pub kind: FileKind,
}

/// A tree of files that can be read. It checks no permissions: that is the sandbox's job.
pub(crate) trait FileSystem: std::fmt::Debug + Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// What is at `path`, after following links.
    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// The entries of a folder in any order, without following links.
    fn list(&self, folder: &Path) -> Vec<DirEntry>;

    /// The absolute path, without links, of something that exists.
    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf>;

    /// A value that changes when the file does, so that caches need not read the file.
    fn version(&self, path: &Path) -> io::Result<u128>;

    /// Adds the fonts under a folder. A disk can map them, where reading them all would be slow.
    fn load_fonts(&self, folder: &Path, fonts: &mut fontdb::Database);

    fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.kind(path) == Some(FileKind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.kind(path) == Some(FileKind::Folder)
    }

    /// The path that all names for one file share. A path that leads nowhere stays as it is.
    fn real(&self, path: &Path) -> PathBuf {
        self.canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }

    /// The name of a source, which also names its output folder.
    fn source_name(&self, source: &Path) -> String {
        let folder = self.is_folder(source).then(|| self.real(source));
        let folder_name = folder.as_deref().and_then(Path::file_name);
        let stem = folder_name.or(source.file_stem()).unwrap_or_default();
        // Windows drops trailing dots and spaces, and ".." would leave the output folder.
        match stem.to_string_lossy().trim_end_matches(['.', ' ']) {
            "-" => "stdin".to_owned(),
            "" => "untitled".to_owned(),
            name => names::unreserved(name),
        }
    }
}
