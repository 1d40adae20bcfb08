//! From the paths on the command line to the sources that they mean.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::english::listed;
use crate::files::{Disk, FileSystem, content};
use crate::pipeline::{Flags, Input, Project, Reading};

/// Reads the source at a path on the command line, where `-` is standard input.
pub(super) fn open(path: &Path, flags: &Flags) -> Result<Input, Diagnostic> {
    if path != Path::new("-") {
        return Input::open(Arc::new(Disk), path, flags.book);
    }
    let path = PathBuf::from("stdin");
    let content = content::read(std::io::stdin(), Path::new("standard input"));
    Ok(Input {
        files: Arc::new(Disk),
        content: content.map_err(|refusal| refusal.about(&path))?,
        path,
        book: None,
    })
}

/// Reads and checks the source at a path on the command line.
pub(super) fn load(path: &Path, flags: &Flags) -> Result<Project, Diagnostic> {
    open(path, flags).map(|input| Project::load(&input, flags))
}

/// Names the documents in a folder that are not built with it.
fn passed_over(folder: &Path, documents: &[PathBuf]) -> Option<Diagnostic> {
    let names = documents.iter().filter_map(|path| path.file_name());
    let message = format!("passed over {}", listed(names.map(|name| name.display())));
    let help = format!(
        "a folder's build takes only its {} files; to build another, name it",
        crate::read::source_extensions()
    );
    (!documents.is_empty()).then(|| Diagnostic::of_file(Code::PassedOver, folder, &message, &help))
}

/// The sources directly in a folder, without those that another of them includes.
fn in_folder(
    folder: &Path,
    flags: &Flags,
    notes: &mut Vec<Diagnostic>,
) -> Result<Vec<PathBuf>, Diagnostic> {
    let refuse = |why: &dyn std::fmt::Display| {
        Diagnostic::of_file(
            Code::Unreadable,
            folder,
            &format!("no source found in {}: {why}", folder.display()),
            "name a file, or add --book to make one book of the notes in it and its subfolders",
        )
    };
    let entries = std::fs::read_dir(folder)
        .map_err(|error| refuse(&error))?
        .flatten();
    let visible = entries
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path());
    let (all, mut others): (Vec<PathBuf>, Vec<PathBuf>) = visible
        .filter(|path| path.is_file())
        .sorted()
        .partition(|path| crate::read::is_source(path));
    let includers = all
        .iter()
        .filter_map(|path| open(path, flags).ok())
        .filter(|input| {
            ["include", "chapters", "![["]
                .iter()
                .any(|sign| input.content.text().contains(sign))
        });
    let reads = includers
        .map(|input| Reading::of(&input, flags))
        .filter(|read| read.report.first(Code::IncludeCycle).is_none());
    let parts: HashSet<PathBuf> = reads
        .flat_map(|read| {
            read.sources
                .files()
                .skip(1)
                .map(|file| Disk.real(&file.path))
                .collect::<Vec<_>>()
        })
        .collect();
    let sources: Vec<PathBuf> = all
        .into_iter()
        .filter(|path| !parts.contains(&Disk.real(path)))
        .collect();
    // Word keeps a lock file beside an open document.
    let is_lock = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with("~$"))
    };
    others.retain(|path| {
        crate::read::is_document(path) && !is_lock(path) && !parts.contains(&Disk.real(path))
    });
    notes.extend(passed_over(folder, &others));
    if sources.is_empty() {
        let extensions = crate::read::source_extensions();
        Err(refuse(&format!("it has no {extensions} file")))
    } else {
        Ok(sources)
    }
}

/// Each source once, and what there is to say of the paths: an error for each that gave none.
pub(super) fn expand(paths: &[PathBuf], flags: &Flags) -> (Vec<PathBuf>, Vec<Diagnostic>) {
    let mut notes = Vec::new();
    let (found, problems): (Vec<_>, Vec<_>) = paths
        .iter()
        .map(|path| {
            if path.is_dir() && !flags.book {
                in_folder(path, flags, &mut notes)
            } else {
                Ok(vec![path.clone()])
            }
        })
        .partition_result();
    (
        found
            .into_iter()
            .flatten()
            .unique_by(|path| Disk.real(path))
            .collect(),
        problems.into_iter().chain(notes).collect(),
    )
}

/// Takes out the sources that would share an output folder. Case is ignored, as it is on Windows
/// and macOS.
pub(super) fn remove_clashes(sources: &mut Vec<PathBuf>) -> Vec<Diagnostic> {
    let folder = |path: &PathBuf| Disk.source_name(path).to_lowercase();
    let by_folder = sources.iter().cloned().into_group_map_by(folder);
    let clashing = sources.extract_if(.., |path| by_folder[&folder(path)].len() > 1);
    let problems = clashing.map(|path| {
        let all = listed(by_folder[&folder(&path)].iter().map(|path| path.display()));
        let message = format!(
            "{all} would share the output folder “{}”",
            Disk.source_name(&path)
        );
        let help = "rename one, or build them with different -o folders";
        Diagnostic::of_file(Code::OutputClash, &path, &message, help)
    });
    problems.collect()
}
