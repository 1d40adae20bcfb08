//! A source's content, and the first stage: reading it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::flags::Flags;
use crate::base::cure::is_settings_file;
use crate::base::diagnostic::{Code, Diagnostic, Report};
use crate::base::source::{Content, Sources, folder_of};
use crate::files::{FileSystem, Files, Sandbox, book, content};
use crate::format::Draft;
use crate::read::{self, Book, Matches};

/// A source's content, and the files around it.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub files: Arc<dyn FileSystem>,
    pub path: PathBuf,
    /// The content of the source's file, or of a book's first note.
    pub content: Content,
    pub book: Option<Book>,
}

impl Input {
    /// A text with no files around it.
    pub(crate) fn from_text(name: &str, text: &str) -> Self {
        Self {
            files: Arc::new(Files::new()),
            path: name.into(),
            content: Content::Text(text.to_owned()),
            book: None,
        }
    }

    /// Reads the file at `path`. A folder is read as a book if that `is_book_allowed`.
    pub(crate) fn open(
        files: Arc<dyn FileSystem>,
        path: &Path,
        is_book_allowed: bool,
    ) -> Result<Self, Diagnostic> {
        let is_folder = files.is_folder(path);
        if is_folder && !is_book_allowed {
            let message = format!("{} is a folder", path.display());
            let help = "name a file, or add --book to make one book of its notes";
            return Err(Diagnostic::of_file(Code::Unreadable, path, &message, help));
        }
        if !is_folder && is_settings_file(path) {
            let message = format!("{} is a settings file, and no source", path.display());
            let help = "name the source that it belongs to, which is then read with these settings";
            return Err(Diagnostic::of_file(
                Code::UnsupportedFile,
                path,
                &message,
                help,
            ));
        }
        let book = is_folder
            .then(|| book::gather(&*files, path))
            .transpose()
            .map_err(|refusal| refusal.about(path))?;
        let file = book.as_ref().map_or(path, |book| &book.notes[0]);
        let content = content::load(&*files, file).map_err(|refusal| refusal.about(file))?;
        Ok(Self {
            files,
            path: path.to_owned(),
            content,
            book,
        })
    }

    /// The folder that the source's paths start from.
    pub(crate) fn folder(&self) -> &Path {
        self.book
            .as_ref()
            .map_or(folder_of(&self.path), |book| &book.folder)
    }

    pub(crate) fn is_book(&self) -> bool {
        self.book.is_some()
    }
}

/// A source that has been read, with what was found on the way.
pub(crate) struct Reading {
    pub draft: Draft,
    pub sources: Sources,
    pub sandbox: Sandbox,
    pub report: Report,
}

impl Reading {
    pub(crate) fn of(input: &Input, flags: &Flags) -> Self {
        let (first, matches) = Self::once(input, flags, None);
        let Some(matches) = matches else {
            return first;
        };
        drop(first);
        let (mut second, _) = Self::once(input, flags, Some(&matches));
        matches.report_stale(&second.sources, &mut second.report);
        second
    }

    fn once(input: &Input, flags: &Flags, matches: Option<&Matches>) -> (Self, Option<Matches>) {
        let mut sources = Sources::default();
        let file = input
            .book
            .as_ref()
            .map_or(&input.path, |book| &book.notes[0]);
        sources.add_content(file, &input.content);
        let folders = [input.folder()].into_iter().chain(flags.root.as_deref());
        let mut sandbox = Sandbox::new(input.files.clone(), folders, input.is_book());
        let mut report = Report::default();
        let (draft, matches) = read::read(
            &mut sources,
            &mut sandbox,
            input.book.as_ref(),
            &flags.keys,
            matches,
            &mut report,
        );
        (
            Self {
                draft,
                sources,
                sandbox,
                report,
            },
            matches,
        )
    }
}
