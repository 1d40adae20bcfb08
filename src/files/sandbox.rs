//! Resolves the paths that a source names, and keeps it inside the folders that it may read.
//!
//! A source may have been downloaded, so it must not be able to print the user's other files.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::content;
use super::disk::lies_in;
use super::file_system::{DirEntry, FileKind, FileSystem};
use super::vault::Vault;
use super::walk::walk;
use crate::base::diagnostic::{Code, Refusal};
use crate::base::source::{Content, folder_of};
use crate::base::{limits, pattern};
use crate::read::Includes;
use crate::text::markup;

/// The folders that one source may read.
pub(crate) struct Sandbox {
    /// Paths that the user gave, rather than the source, are read from here directly.
    pub files: Arc<dyn FileSystem>,
    /// Every path that the source asked for, whether or not it exists. `watch` follows these.
    pub requested: Vec<PathBuf>,
    /// The allowed folders, as real paths. Paths that begin with `/` start at the last.
    roots: Vec<PathBuf>,
    vault: Option<Vault>,
}

/// Where a picture was found.
pub(crate) struct FoundPicture {
    pub path: PathBuf,
    /// Whether it lies outside the allowed folders, elsewhere in the source's vault.
    pub is_from_vault: bool,
}

impl Sandbox {
    /// Allows `folders`, of which the first is the source's own. Files are also found by name in
    /// the vault around that one. A book's folder counts as a vault if it is in none.
    pub(crate) fn new<'a>(
        files: Arc<dyn FileSystem>,
        folders: impl IntoIterator<Item = &'a Path>,
        is_book: bool,
    ) -> Self {
        let roots: Vec<PathBuf> = folders
            .into_iter()
            .filter_map(|folder| files.canonicalize(folder).ok())
            .collect();
        let vault = roots.first().and_then(|folder| {
            Vault::around(&*files, folder).or_else(|| is_book.then(|| Vault::at(folder.clone())))
        });
        Self {
            files,
            requested: Vec::new(),
            roots,
            vault,
        }
    }

    /// Makes paths that begin with `/` start at a folder that is already allowed.
    pub(crate) fn set_root(&mut self, folder: &Path) {
        self.requested.retain(|path| path != folder);
        self.roots.extend(self.files.canonicalize(folder).ok());
    }

    /// Finds a picture. Obsidian keeps them anywhere in a vault, and lets `#style` follow the name.
    pub(crate) fn find_picture(
        &mut self,
        from: &Path,
        written: &str,
    ) -> Result<FoundPicture, Refusal> {
        let nearby = |path| FoundPicture {
            path,
            is_from_vault: false,
        };
        let refusal = match self.find(from, written) {
            Ok(path) => return Ok(nearby(path)),
            Err(refusal) => refusal,
        };
        let name = written.split('#').next().unwrap_or_default();
        match self.in_vault(from, name) {
            Some(real) => Ok(FoundPicture {
                is_from_vault: !self.allows(&real),
                path: self.request(real),
            }),
            None => self.find(from, name).map(nearby).map_err(|_| refusal),
        }
    }

    /// The real path of the file in the vault that `written` names.
    fn in_vault(&self, from: &Path, written: &str) -> Option<PathBuf> {
        let (files, vault) = (&*self.files, self.vault.as_ref()?);
        let folder = files.real(folder_of(from));
        let decoded = percent_decode_str(written).decode_utf8_lossy();
        let names = [written, &decoded];
        let mut beside = names.iter().map(|name| folder.join(name));
        let found = beside.find(|path| files.is_file(path)).or_else(|| {
            names
                .iter()
                .find_map(|name| vault.find(files, &folder, name))
        })?;
        Some(files.real(&found)).filter(|path| lies_in(path, &vault.root) && files.is_file(path))
    }

    fn allows(&self, real: &Path) -> bool {
        self.roots.iter().any(|root| lies_in(real, root))
    }

    /// A real path as the user would type it from the current folder.
    fn shortened(&self, real: PathBuf) -> PathBuf {
        let here = self.files.real(Path::new("."));
        tidied(&pathdiff::diff_paths(&real, here).unwrap_or(real))
    }

    /// Records that a real path was asked for, and returns it as messages should show it.
    fn request(&mut self, real: PathBuf) -> PathBuf {
        let path = self.shortened(real);
        self.requested.push_mut(path).clone()
    }
}

/// Removes needless `.` parts from a path.
fn tidied(path: &Path) -> PathBuf {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    let path: PathBuf = parts.collect();
    if path.as_os_str().is_empty() {
        PathBuf::from(".")
    } else {
        path
    }
}

impl Includes for Sandbox {
    fn find(&mut self, from: &Path, written: &str) -> Result<PathBuf, Refusal> {
        let files = &*self.files;
        let relative = written.replace('\\', "/");
        let decoded = percent_decode_str(&relative).decode_utf8_lossy();
        let beside = [&*relative, &decoded].map(|name| folder_of(from).join(name));
        let from_root = (self.roots.last()).map(|root| root.join(decoded.trim_start_matches('/')));
        let mut candidates = beside.iter().chain(&from_root);
        let path = tidied(
            candidates
                .find(|path| files.exists(path))
                .unwrap_or(&beside[0]),
        );
        self.requested.push(path.clone());
        let real = files
            .canonicalize(&path)
            .map_err(|error| content::unreadable(files, &path, &error))?;
        if !self.allows(&real) {
            let message = format!("“{written}” lies outside the source's folder");
            let help = "copy it beside the source, or allow its folder with --root";
            return Err(Refusal::new(Code::OutsideRoot, message, help));
        }
        // A pipe or a device could keep a reader waiting for ever.
        if files.kind(&real).is_none_or(|kind| kind == FileKind::Other) {
            let message = format!("“{written}” is not an ordinary file");
            return Err(Refusal::new(Code::Unreadable, message, "name a file"));
        }
        Ok(path)
    }

    fn find_note(&mut self, from: &Path, written: &str) -> Result<PathBuf, Refusal> {
        let by_path = self.find(from, written);
        // A picture's name is first tried as a note's, which must not start a search of every
        // note's aliases.
        let picture = pattern!(r"(?i)\.(?:png|jpe?g|gif|webp|bmp|tiff?|svg)\.md$");
        if by_path.is_ok() || picture.is_match(written) {
            return by_path;
        }
        let (Some(note), Some(vault)) = (self.locate(from, written), &self.vault) else {
            return by_path;
        };
        if !self.allows(&note) {
            let message = format!("“{written}” is in the vault, but outside the source's folder");
            let help = format!(
                "to embed notes from anywhere in the vault, pass --root \"{}\"; without it, a \
                 downloaded note cannot print your own",
                self.shortened(vault.root.clone()).display()
            );
            return Err(Refusal::new(Code::OutsideRoot, message, &help));
        }
        Ok(self.request(note))
    }

    fn locate(&self, from: &Path, name: &str) -> Option<PathBuf> {
        let by_alias = || {
            let (files, vault) = (&*self.files, self.vault.as_ref()?);
            Some(files.real(&vault.find_alias(files, name.trim_end_matches(".md"))?))
        };
        self.in_vault(from, &format!("{name}.md"))
            .or_else(|| self.in_vault(from, name))
            .or_else(by_alias)
    }

    fn data_files(&mut self, from: &Path, written: &str) -> Result<Vec<PathBuf>, Refusal> {
        let folder = self.find(from, written)?;
        // The walk follows no link, so nothing in it lies outside the folder.
        let entries = walk(&*self.files, &folder, |_| false).take(limits::VAULT_FILES);
        let is_data = |entry: &DirEntry| {
            entry.kind == FileKind::File && content::has_extension(&entry.path, &["yaml", "yml"])
        };
        let paths: Vec<PathBuf> = entries.filter(is_data).map(|entry| entry.path).collect();
        self.requested.extend(paths.iter().cloned());
        Ok(paths)
    }

    fn load(&self, path: &Path) -> Result<Content, Refusal> {
        content::load(&*self.files, path)
    }

    fn load_if_present(&mut self, path: &Path) -> Result<Option<Content>, Refusal> {
        if !self.files.exists(path) {
            self.requested.push(tidied(path));
            return Ok(None);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let found = self.find(path, &name)?;
        self.load(&found).map(Some)
    }

    fn vault_settings(&mut self) -> Option<markup::Vault> {
        let (settings, files) = self.vault.as_ref()?.display(&*self.files)?;
        for file in files {
            self.request(file);
        }
        Some(settings)
    }

    fn identity(&self, path: &Path) -> PathBuf {
        self.files.real(path)
    }
}
