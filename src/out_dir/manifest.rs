//! `.gmpress-files.json`: what gmpress wrote in a kit's folder, and from which source.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use super::disk;
use super::origin::Origin;
use crate::base::digest;
use crate::files::MANIFEST;
use crate::reprint::{PrintedOther, Record};

/// What a file was written as part of.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Group {
    Kit(String),
    Publish,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub group: Group,
    pub digest: String,
    /// This is `None` in a list from an earlier release, or if no relative path leads to the
    /// source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Origin>,
    /// The digest of the source that a published file was made from. Earlier releases wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made_from: Option<String>,
    /// In the card record's entry, the record that will hold once the last build is printed.
    /// Earlier releases wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_build: Option<Record>,
    /// For a record that lists only numbered cards, the others as a build first saw them. They
    /// count as printed, and stand here because a build never rewrites a record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assumed_cards: Option<Vec<PrintedOther>>,
}

impl Entry {
    /// An entry that says whose the card record is. No file has an empty digest, so no release
    /// removes the record as stale.
    pub(super) fn of_record(
        source: Option<Origin>,
        last_build: Option<Record>,
        assumed_cards: Option<Vec<PrintedOther>>,
    ) -> Self {
        Self {
            group: Group::Kit("record".to_owned()),
            digest: String::new(),
            source,
            made_from: None,
            last_build,
            assumed_cards,
        }
    }
}

#[derive(Default)]
pub(super) struct Manifest {
    pub entries: BTreeMap<String, Entry>,
    /// The digest of the list as it was read. It is `None` if the list is missing or damaged, and
    /// then no file counts as gmpress's own.
    pub digest: Option<String>,
}

impl Manifest {
    pub(super) fn load(kit: &Path) -> Self {
        disk::read(&kit.join(MANIFEST))
            .and_then(|bytes| Self::parse(&bytes))
            .unwrap_or_default()
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut entries: BTreeMap<String, Entry> = serde_json::from_slice(json).ok()?;
        entries.retain(|path, _| {
            Path::new(path)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
        });
        Some(Self {
            entries,
            digest: Some(digest::hex(bytes)),
        })
    }

    pub(super) fn source_of(&self, path: &str) -> Option<&Origin> {
        self.entries.get(path)?.source.as_ref()
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(&self.entries).unwrap_or_default()
    }
}
