//! Finds files by name alone, as Obsidian does in a vault.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::content;
use super::file_system::FileSystem;
use super::walk::files_under;
use crate::base::limits;
use crate::text::markup::{self, StyleSheet};

/// The folder that marks the root of a vault.
const SETTINGS: &str = ".obsidian";

pub(super) struct Vault {
    /// The real path of the vault's folder.
    pub root: PathBuf,
    /// Paths from the root, by their folded file names. The vault is searched only on first use.
    by_name: OnceLock<HashMap<String, Vec<PathBuf>>>,
    aliases: OnceLock<HashMap<String, PathBuf>>,
}

/// A name as it is compared. Obsidian ignores case, and macOS stores accents decomposed.
fn fold(name: impl AsRef<Path>) -> String {
    name.as_ref()
        .to_string_lossy()
        .replace('\\', "/")
        .replace('\u{a0}', " ")
        .trim()
        .nfc()
        .collect::<String>()
        .to_lowercase()
}

impl Vault {
    pub(super) fn at(root: PathBuf) -> Self {
        Self {
            root,
            by_name: OnceLock::new(),
            aliases: OnceLock::new(),
        }
    }

    /// The vault that a folder, given by its real path, lies in.
    pub(super) fn around(files: &dyn FileSystem, folder: &Path) -> Option<Self> {
        folder
            .ancestors()
            .find(|outer| files.is_folder(&outer.join(SETTINGS)))
            .map(|root| Self::at(root.to_owned()))
    }

    fn by_name(&self, files: &dyn FileSystem) -> &HashMap<String, Vec<PathBuf>> {
        self.by_name.get_or_init(|| {
            let mut by_name: HashMap<String, Vec<PathBuf>> = HashMap::new();
            for file in files_under(files, &self.root) {
                let inner = file.strip_prefix(&self.root).unwrap_or(&file).to_owned();
                by_name
                    .entry(fold(file.file_name().unwrap_or_default()))
                    .or_default()
                    .push(inner);
            }
            by_name
        })
    }

    /// The file whose path ends with `name`: the one that it names whole, else the nearest below
    /// `folder`, else the shortest.
    pub(super) fn find(
        &self,
        files: &dyn FileSystem,
        folder: &Path,
        name: &str,
    ) -> Option<PathBuf> {
        let name = fold(name);
        let name = name.trim_start_matches(['.', '/']);
        let here = folder.strip_prefix(&self.root).unwrap_or(folder);
        let has_ending =
            |file: &&PathBuf| format!("/{}", fold(file)).ends_with(&format!("/{name}"));
        let rank = |file: &&PathBuf| {
            let folded = fold(file);
            (
                folded != fold(here.join(name)),
                folded != name,
                !file.starts_with(here),
                file.components().count(),
                folded,
            )
        };
        let namesakes = self.by_name(files).get(name.rsplit('/').next()?)?;
        namesakes
            .iter()
            .filter(has_ending)
            .min_by_key(rank)
            .map(|file| self.root.join(file))
    }

    /// The note that lists `name` among its aliases. Of several, the first by path wins.
    pub(super) fn find_alias(&self, files: &dyn FileSystem, name: &str) -> Option<PathBuf> {
        let aliases = self.aliases.get_or_init(|| {
            let named = self.by_name(files).iter();
            let notes = named
                .filter(|(name, _)| name.ends_with(".md"))
                .flat_map(|(_, paths)| paths);
            let mut aliases = HashMap::new();
            for note in notes.sorted().map(|note| self.root.join(note)) {
                let text = content::text_of(files, &note).unwrap_or_default();
                for alias in crate::read::aliases(&text) {
                    aliases.entry(fold(alias)).or_insert_with(|| note.clone());
                }
            }
            aliases
        });
        aliases.get(&fold(name)).cloned()
    }

    fn setting(&self, files: &dyn FileSystem, file: &str) -> Option<serde_json::Value> {
        let text = content::text_of(files, &self.root.join(SETTINGS).join(file))?;
        serde_json::from_str(&text).ok()
    }

    /// Obsidian's settings for showing notes, and the files that hold them. Gives `None` for a
    /// book's folder that is not a real vault.
    pub(super) fn display(&self, files: &dyn FileSystem) -> Option<(markup::Vault, Vec<PathBuf>)> {
        let folder = Some(self.root.join(SETTINGS)).filter(|it| files.is_folder(it))?;
        let names = ["app.json", "appearance.json"];
        let [app, appearance] = names.map(|name| self.setting(files, name).unwrap_or_default());
        let enabled = appearance["enabledCssSnippets"]
            .as_array()
            .into_iter()
            .flatten();
        let snippets = enabled
            .filter_map(|name| name.as_str().filter(|it| !it.contains(['/', '\\'])))
            .take(limits::STYLE_SHEETS)
            .map(|name| folder.join("snippets").join(format!("{name}.css")))
            .collect_vec();
        let texts = snippets.iter().filter_map(|it| content::text_of(files, it));
        let display = markup::Vault {
            keeps_line_ends: app["strictLineBreaks"] != true,
            // Obsidian calls its dark scheme after itself. One that follows the system is taken to
            // be light, as paper is.
            is_dark: appearance["theme"] == "obsidian",
            snippets: texts.map(|css| StyleSheet::parse(&css, "")).collect(),
        };
        let read = names.iter().map(|name| folder.join(name)).chain(snippets);
        Some((display, read.collect()))
    }

    /// The folders that the Templates and Templater plug-ins have been told to use.
    pub(super) fn template_folders(&self, files: &dyn FileSystem) -> Vec<PathBuf> {
        let settings = [
            ("templates.json", "folder"),
            ("plugins/templater-obsidian/data.json", "templates_folder"),
        ];
        let folders = settings.into_iter().filter_map(|(file, key)| {
            let json = self.setting(files, file)?;
            let folder = json[key]
                .as_str()
                .map(|folder| folder.trim_matches('/'))
                .filter(|folder| !folder.is_empty())?;
            Some(self.root.join(folder))
        });
        folders.collect()
    }
}
