//! Chooses and orders the notes of a folder that is built as one book.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::content::{has_extension, text_of};
use super::file_system::FileSystem;
use super::vault::Vault;
use super::walk::files_under;
use crate::base::diagnostic::{Code, Refusal};
use crate::base::english::counted;
use crate::base::source::folder_of;
use crate::base::writing;
use crate::base::{limits, pattern};
use crate::read::{self, Book};
use crate::vocabulary::word_set;

/// The notes under `folder`, in the order in which they are printed.
pub(crate) fn gather(files: &dyn FileSystem, folder: &Path) -> Result<Book, Refusal> {
    let root = files.real(folder);
    let vault = Vault::around(files, &root).unwrap_or_else(|| Vault::at(root.clone()));
    let template_folders = vault.template_folders(files);
    let (notes, others): (Vec<_>, Vec<_>) = files_under(files, folder).partition(|file| {
        // A link could lead out of the folder, to a private file.
        read::is_note(file) && super::disk::lies_in(&files.real(file), &root) && files.is_file(file)
    });
    let (templates, mut notes): (Vec<_>, Vec<_>) = notes.into_iter().partition(|note| {
        let inner = note.strip_prefix(folder).unwrap_or(note);
        is_template(files, note, inner)
            || has_extension(&inner.with_extension(""), &["excalidraw"])
            || text_of(files, note).is_some_and(|text| read::is_drawing(&text))
            || (template_folders.iter()).any(|templates| root.join(inner).starts_with(templates))
    });
    check_count(folder, notes.len())?;
    let own_folders = own_folders(&notes);
    sort_naturally(&mut notes, &own_folders);
    let title = read::without_id(&files.source_name(folder));
    let index = find_index(files, folder, &title, &notes).or_else(|| {
        notes
            .iter()
            .position(|note| holds_all(note, &notes, &own_folders))
    });
    notes[..=index.unwrap_or(0)].rotate_right(1);
    let texts = others
        .iter()
        .filter(|file| read::is_document(file) || has_extension(file, &["canvas"]));
    Ok(Book {
        title,
        folder: folder.to_owned(),
        embedded: embedded_notes(files, &notes, &vault),
        notes,
        own_folders,
        has_index: index.is_some(),
        left_out: describe_left_out(templates.len(), texts.count()),
    })
}

fn check_count(folder: &Path, notes: usize) -> Result<(), Refusal> {
    let (folder, limit) = (folder.display(), limits::BOOK_NOTES);
    if notes == 0 {
        let message = format!("{folder} holds no .md note");
        Err(Refusal::new(
            Code::Unreadable,
            message,
            "name a folder of notes",
        ))
    } else if notes > limit {
        let message = format!("{folder} holds more than the limit of {limit} notes");
        Err(Refusal::new(
            Code::OverLimit,
            message,
            "make a book of one of its folders",
        ))
    } else {
        Ok(())
    }
}

fn describe_left_out(templates: usize, texts: usize) -> Vec<String> {
    let phrase = |count, noun, one, many| {
        let which = if count == 1 { one } else { many };
        (count > 0).then(|| format!("{} that {which}", counted(count, noun)))
    };
    let templates = phrase(
        templates,
        "note",
        "is a template or a drawing",
        "are templates or drawings",
    );
    let texts = phrase(
        texts,
        "file",
        "is no note, unless the index includes it",
        "are no notes, unless the index includes them",
    );
    templates.into_iter().chain(texts).collect()
}

/// Whether a name is like "Templates", "z_templates" or "NPC template", and not "The Templars".
fn is_named_template(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    let last_word = writing::words(&name).last();
    last_word.is_some_and(|word| word_set!("templates.last-word").contains(word))
        || pattern!(r"(?i)^_?{templates.first-word}\b").is_match(&name)
}

/// Whether a note is a form to fill in. `inner` is its path inside the book's folder.
///
/// The note's name is not enough: "The Stone Template" is a room if it has sentences and no fields.
fn is_template(files: &dyn FileSystem, note: &Path, inner: &Path) -> bool {
    let is_form = |text: String| {
        pattern!(r"\{\{|<%").is_match(&text) || !text.lines().any(writing::ends_sentence)
    };
    folder_of(inner).iter().any(is_named_template)
        || (inner.file_stem().is_some_and(is_named_template)
            && text_of(files, note).is_none_or(is_form))
}

/// For each note that stands beside a folder of its own name, that folder. Notion exports a page
/// with pages under it in this way.
fn own_folders(notes: &[PathBuf]) -> HashMap<PathBuf, PathBuf> {
    let folders = notes.iter().flat_map(|note| note.ancestors().skip(1));
    let folders: HashSet<&Path> = folders.collect();
    let own = notes.iter().filter_map(|note| {
        // Not every export gives the page's id to its folder.
        let namesakes = [
            note.with_extension(""),
            note.with_file_name(read::note_name(note)),
        ];
        let folder = namesakes
            .into_iter()
            .find(|it| folders.contains(it.as_path()))?;
        Some((note.clone(), folder))
    });
    own.collect()
}

/// Whether all the other notes are in a note's own folder.
fn holds_all(note: &PathBuf, notes: &[PathBuf], own_folders: &HashMap<PathBuf, PathBuf>) -> bool {
    own_folders
        .get(note)
        .is_some_and(|own| notes.iter().all(|it| it == note || it.starts_with(own)))
}

/// Sorts folders and notes by name, with 2 before 10, and each folder's front page first in it.
fn sort_naturally(notes: &mut [PathBuf], own_folders: &HashMap<PathBuf, PathBuf>) {
    let names = |note: &PathBuf| {
        let folder = folder_of(note).file_name().unwrap_or_default();
        let name = read::note_name(note);
        let path = match own_folders.get(note) {
            Some(own) => own.clone(),
            None if read::is_overview(&name) => note.with_file_name("  "),
            None if read::is_index(&name, &folder.to_string_lossy()) => note.with_file_name(" "),
            None => note.with_extension(""),
        };
        let parts = path
            .iter()
            .map(|name| name.to_string_lossy().to_lowercase());
        parts.collect_vec()
    };
    let mut named = notes.iter().map(|it| (names(it), it.clone())).collect_vec();
    named.sort_by(|(one, a), (other, b)| {
        std::iter::zip(one, other)
            .map(|(one, other)| alphanumeric_sort::compare_str(one, other))
            .find(|order| order.is_ne())
            .unwrap_or(one.len().cmp(&other.len()))
            .then(a.cmp(b))
    });
    for (place, (_, note)) in notes.iter_mut().zip(named) {
        *place = note;
    }
}

/// The position of the book's index. That is a top-level note that is named as one or, failing
/// that, one that is mostly links and has them for half of the other notes.
fn find_index(
    files: &dyn FileSystem,
    folder: &Path,
    title: &str,
    notes: &[PathBuf],
) -> Option<usize> {
    let top_level = || notes.iter().positions(|note| note.parent() == Some(folder));
    let links = |at: usize| {
        let text = text_of(files, &notes[at]).unwrap_or_default();
        let link = pattern!(r"\[\[[^\[\]]+\]\]|\[[^\[\]]*\]\([^():]+\.md\)");
        let lengths = link.find_iter(&text).map(|link| link.len()).collect_vec();
        let is_mostly_links = 3 * lengths.iter().sum::<usize>() > text.len();
        (lengths.len(), is_mostly_links)
    };
    let is_contents = |&at: &usize| {
        let (count, is_mostly_links) = links(at);
        is_mostly_links && count > 1 && 2 * count >= notes.len() - 1
    };
    top_level()
        .filter(|&at| read::is_index(&read::note_name(&notes[at]), title))
        .max_by_key(|&at| {
            (
                !read::is_overview(&read::note_name(&notes[at])),
                links(at).0,
            )
        })
        .or_else(|| top_level().find(is_contents))
}

/// The notes that another note embeds whole.
fn embedded_notes(files: &dyn FileSystem, notes: &[PathBuf], vault: &Vault) -> HashSet<PathBuf> {
    let mut embedded = HashSet::new();
    for note in notes {
        let text = text_of(files, note).unwrap_or_default();
        let folder = files.real(folder_of(note));
        embedded.extend(read::embedded_names(&text).filter_map(|name| {
            vault.find(
                files,
                &folder,
                &format!("{}.md", name.trim_end_matches(".md")),
            )
        }));
    }
    let found = notes
        .iter()
        .filter(|note| embedded.contains(&files.real(note)));
    found.cloned().collect()
}
