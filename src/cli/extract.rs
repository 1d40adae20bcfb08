//! `extract`.

use std::path::Path;

use super::args::{Extract, SourceForm};
use super::terminal::{self, Status};
use crate::diagnostic::Code;
use crate::draft::Value;
use crate::project::{Input, Read, output};
use crate::source::{FileId, Span};
use crate::text::Inline;
use crate::{files, write};

pub(super) fn run(args: &Extract) -> Status {
    if let Some(file) = args.file.as_ref().filter(|file| !args.force && file.symlink_metadata().is_ok()) {
        return terminal::fail(
            format_args!("{} exists already; pass --force to overwrite it", file.display()),
            Status::Failed,
        );
    }
    let mut read = match Input::open(&args.source) {
        Ok(input) => Read::of(&input, args.root.as_deref()),
        Err(problem) => return terminal::show(&[problem]),
    };
    // What could not be read would be missing from the result.
    let diagnostics = read.report.locate(&read.sources);
    if terminal::show(&diagnostics) == Status::Failed {
        return Status::Failed;
    }
    rebase_pictures(&mut read);
    // A guessed name carries its own comment. Other guesses are listed at the top.
    let guesses = diagnostics
        .iter()
        .filter(|found| [Code::GuessedSection, Code::DoubtfulSplit].iter().any(|code| code.name() == found.code()));
    let comments: String =
        guesses.map(|guess| format!("# guessed at line {}: {}\n", guess.line(), guess.message())).collect();
    let text = match args.format.or_else(|| SourceForm::of(args.file.as_ref()?)).unwrap_or(SourceForm::Yaml) {
        SourceForm::Yaml => comments + &write::yaml(&read.draft),
        SourceForm::Markdown => write::markdown(&read.draft).replacen("---\n", &format!("---\n{comments}"), 1),
        SourceForm::Json => write::json(&read.draft),
    };
    match &args.file {
        Some(file) => output::write_all(&[(file.clone(), text.as_bytes())])
            .map_or_else(|problem| terminal::show(&[problem]), |_| Status::Done),
        None => terminal::data(text.as_bytes()),
    }
}

/// Included files become one, so their pictures must be named from the main file's folder.
fn rebase_pictures(Read { draft, sources, .. }: &mut Read) {
    let main = sources.file(FileId::default()).path.parent().unwrap_or(Path::new(""));
    let rebase = |path: &mut String, span: Span| {
        let folder = files::folder_of(&sources.file(span.file).path).strip_prefix(main).unwrap_or(Path::new("."));
        if folder.file_name().is_some() && !path.contains(':') && !path.starts_with('/') {
            *path = folder.join(&path).to_string_lossy().replace('\\', "/");
        }
    };
    draft
        .cards
        .iter_mut()
        .flat_map(|card| &mut card.art)
        .chain(&mut draft.cover)
        .for_each(|art| rebase(&mut art.file.text, art.file.span));
    let mut all = Vec::new();
    draft.proses_mut(&mut all);
    for prose in all {
        prose.edit_lines(&mut |line| {
            for inline in &mut line.0 {
                if let Inline::Picture(picture) = inline {
                    rebase(&mut picture.path, picture.span);
                }
            }
        });
    }
}
