//! The built-in templates, and an author's folder that overrides them file by file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::diagnostic::Code;
use crate::files::{self, Refusal};
use crate::limits;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Files in a template folder, and their size together.
const MOST_FILES: usize = 1000;

#[derive(Clone, Default, Hash, Serialize, Deserialize)]
pub(crate) struct Templates {
    folder: Option<PathBuf>,
    /// The folder's files, by their path in it. Templates can read nothing else.
    files: BTreeMap<String, Arc<[u8]>>,
}

impl Templates {
    /// Where `gmpress templates` puts the documents' data, which holds GM text.
    pub(crate) const DATA_FOLDER: &str = "data";

    /// Reads a folder, leaving out links, PDFs, data and `sources`, so that no player's template can reach GM text.
    pub(crate) fn from_folder(folder: &Path, sources: &[PathBuf]) -> Result<Self, Refusal> {
        if !folder.is_dir() {
            return Err(Refusal::new(
                Code::Unreadable,
                format!("there is no template folder {}", folder.display()),
                "make one with `gmpress templates`",
            ));
        }
        let is_open = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_kit = entry.path().join(".gmpress-files.json").exists();
            entry.depth() == 0
                || !(name.starts_with('.')
                    || name.ends_with(".pdf")
                    || is_kit
                    || (entry.depth() == 1 && name == Self::DATA_FOLDER))
        };
        let (mut files, mut bytes) = (BTreeMap::new(), 0);
        for entry in walkdir::WalkDir::new(folder)
            .into_iter()
            .filter_entry(is_open)
            .flatten()
            .filter(|entry| entry.file_type().is_file())
        {
            if dunce::canonicalize(entry.path()).is_ok_and(|real| sources.contains(&real)) {
                continue;
            }
            let content = files::read_limited(files::open(entry.path())?, entry.path(), limits::PICTURE_BYTES)?;
            bytes += content.len() as u64;
            if files.len() >= MOST_FILES || bytes > limits::PICTURE_BYTES {
                let message = format!(
                    "{} holds more than the limit of {MOST_FILES} files or {} MiB",
                    folder.display(),
                    limits::PICTURE_BYTES >> 20
                );
                return Err(Refusal::new(Code::OverLimit, message, "give templates a folder of their own"));
            }
            let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy().replace('\\', "/");
            let content = if name.ends_with(".typ") {
                String::from_utf8_lossy(&content).replace("\r\n", "\n").trim_start_matches('\u{feff}').as_bytes().into()
            } else {
                content.into()
            };
            files.insert(name, content);
        }
        Ok(Self { folder: Some(folder.to_owned()), files })
    }

    pub(crate) fn is_custom(&self) -> bool {
        self.files.keys().any(|name| name.ends_with(".typ"))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(|content| &content[..]).or_else(|| Some(BUILT_IN.get_file(name)?.contents()))
    }

    pub(super) fn overrides(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    /// The path to show in a message about this template.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.as_deref().filter(|_| self.overrides(name)).unwrap_or(Path::new("(built-in templates)")).join(name)
    }

    /// Each built-in file's path and content.
    pub(crate) fn built_in() -> Vec<(&'static Path, &'static [u8])> {
        BUILT_IN
            .files()
            .chain(BUILT_IN.dirs().flat_map(Dir::files))
            .map(|file| (file.path(), file.contents()))
            .collect()
    }
}
