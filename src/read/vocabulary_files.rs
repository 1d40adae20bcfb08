//! Reads `print.vocabulary` and `game`, which say which words and games a source is read with.

use super::Loader;
use crate::base::diagnostic::{Code, Severity};
use crate::base::{english, limits};
use crate::format::{Draft, Name};
use crate::vocabulary::{self, DataFile};

impl Loader<'_> {
    pub(super) fn read_vocabulary(&mut self, draft: &Draft) {
        if !draft.print.vocabulary.is_empty() {
            self.add_vocabulary_files(&draft.print.vocabulary);
            self.games.translate(vocabulary::current());
        }
        let game = &draft.game;
        if !game.is_empty() && !self.games.name(&game.text) {
            let message =
                format!("“{game}” has no game file, so its stat blocks get the plain look");
            let help = format!(
                "nothing needs doing; the games that have a file are {}",
                english::listed(self.games.ids())
            );
            self.report
                .add(Code::BadSetting, game.span, message, help)
                .severity(Severity::Note);
        }
    }

    fn add_vocabulary_files(&mut self, folder: &Name) {
        let from = self.sources.file(folder.span.file).path.clone();
        let paths = match self.includes.data_files(&from, &folder.text) {
            Ok(paths) => paths,
            Err(refusal) => return refusal.report(folder.span, self.report),
        };
        if !(1..=limits::VOCABULARY_FILES).contains(&paths.len()) {
            let message = format!(
                "“{folder}” must hold from 1 to {} YAML files",
                limits::VOCABULARY_FILES
            );
            let help = "give the files of your games and languages a folder of their own";
            self.report
                .add(Code::BadSetting, folder.span, message, help);
            return;
        }
        for path in paths {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let content = match self.includes.load(&path) {
                Ok(content) => content,
                Err(refusal) => return refusal.report(folder.span, self.report),
            };
            let text = content.text();
            if let Err((fault, severity)) =
                self.add_file(&stem, text.trim_start_matches('\u{feff}'))
            {
                let message = format!("in {}: {fault}", path.display());
                let help =
                    "the manual's pages on stat blocks and on languages describe these files";
                self.report
                    .add(Code::BadSetting, folder.span, message, help)
                    .severity(severity);
            }
        }
    }

    /// A file is a game's if it has the key `game`, and else a language's.
    fn add_file(&mut self, name: &str, text: &str) -> Result<(), (String, Severity)> {
        let error = |fault| (fault, Severity::Error);
        let mut file = DataFile::parse(text).map_err(error)?;
        let has_words = file.has_words();
        match file.game.take() {
            Some(game) => self.games.add_own(game, name).map_err(error)?,
            None if has_words => return self.language.files.add(name, text, file).map_err(error),
            None => {}
        }
        let unused = "only the key `game` is used; other words belong in a language's file";
        if has_words {
            Err((unused.to_owned(), Severity::Warning))
        } else {
            Ok(())
        }
    }
}
