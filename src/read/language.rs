//! Chooses the language that a source is read and printed in.

use super::Loader;
use crate::base::diagnostic::{Code, Severity};
use crate::base::finding::FindingKind;
use crate::base::language::{Guess, Language, Tag};
use crate::base::source::{FileId, Span};
use crate::format::{Draft, Name};
use crate::vocabulary::{self, Languages, Scope};

/// What is known of the language so far.
pub(super) struct LanguageChoice {
    /// What the key `lang` has said.
    stated: Option<Tag>,
    /// Whether any key or text has settled it.
    is_shown: bool,
    pub files: Languages,
    scope: Scope,
}

impl LanguageChoice {
    pub(super) fn new() -> Self {
        Self {
            stated: None,
            is_shown: false,
            files: Languages::default(),
            scope: vocabulary::english().enter(),
        }
    }

    /// The first `lang` holds, also for the files that are read later.
    pub(super) fn state(&mut self, tag: &str) {
        self.stated = self.stated.take().or_else(|| Tag::parse(tag));
    }

    /// Starts on a chapter, which is in its book's language unless it says or shows another.
    pub(super) fn start_chapter(&mut self, book: &Draft) {
        self.stated = None;
        self.scope.switch(book.vocabulary);
    }

    /// The language in which the labels of some text are judged.
    pub(super) fn of<'t>(&self, pieces: impl IntoIterator<Item = &'t str>) -> Guess {
        let Some(Tag { code, .. }) = &self.stated else {
            return Guess::of(pieces, &self.files);
        };
        Guess {
            likeliest: Language::of_code(code, &self.files),
            sure: Some(self.files.vocabulary(code).code()),
        }
    }
}

impl Loader<'_> {
    /// Switches to the language of some text, unless the text is too short to tell.
    pub(super) fn choose_language(&mut self, guess: &Guess) {
        let earlier = vocabulary::current();
        let code = guess.sure.unwrap_or(earlier.code());
        let chosen = self.language.files.vocabulary(code);
        self.language.is_shown |= guess.sure.is_some();
        if !std::ptr::eq(chosen, earlier) {
            self.language.scope.switch(chosen);
            self.games.translate(chosen);
        }
    }

    /// Switches to the language of a file that is yet to be parsed.
    pub(super) fn choose_language_of_file(&mut self, id: FileId) {
        let guess = self.language.of([&*self.sources.file(id).text]);
        self.choose_language(&guess);
    }

    /// Takes the language that a Word file or a web page names. That is often only the language of
    /// the author's program, so it is dropped if the words show another.
    pub(super) fn take_named_language(&mut self, id: FileId, named: &mut Name) {
        let shown = self.language.of([&*self.sources.file(id).text]).sure;
        let tag = Tag::parse(&named.text);
        match tag.is_some_and(|tag| shown.is_none_or(|code| code == tag.code)) {
            true => self.language.state(&named.text),
            false => *named = Name::default(),
        }
        self.choose_language_of_file(id);
    }

    /// Gives a whole draft its language. It starts in the file `id`.
    pub(super) fn settle_language(&mut self, draft: &mut Draft, id: FileId, likeliest: Language) {
        let (chosen, given) = (vocabulary::current(), &draft.about.lang);
        let (kind, start) = (FindingKind::Language, Span::new(id, 0..0));
        (draft.vocabulary, draft.shows_language) = (chosen, self.language.is_shown);
        draft.lang = (self.language.stated.clone()).unwrap_or(Tag::of_code(chosen.code()));
        if !given.is_empty() && Tag::parse(&given.text).is_none() {
            let message = format!("“{given}” is not a language code, so it is not used");
            let help = "write a code such as de or pt-BR";
            let problem = self.report.add(Code::WrongValue, given.span, message, help);
            problem.severity(Severity::Warning);
        }
        if self.language.stated.is_some() && !given.is_empty() {
            let evidence = self.report.stated(kind, start, "the source names it");
            evidence.titled(&given.text);
        } else if chosen.is_english() && likeliest == Language::Unknown {
            let why = "its words are of no language that gmpress can tell";
            self.report.guessed(kind, start, why).titled("unknown");
        } else {
            let why = "its words are most like those of this language";
            self.report.guessed(kind, start, why).titled(chosen.code());
        }
        self.report_missing_words(draft, start);
    }

    /// Reports once which labels a language lacks, unless the author gives labels of their own.
    fn report_missing_words(&mut self, draft: &Draft, start: Span) {
        let (code, missing) = (draft.vocabulary.code(), draft.vocabulary.missing_labels());
        let is_said = self.report.first(Code::UnknownLanguage).is_some();
        if missing == 0 || is_said || !draft.labels.0.is_empty() {
            return;
        }
        let message = match draft.vocabulary.is_unknown() {
            true => format!(
                "gmpress has no words of the language “{code}”, so it finds only what has an \
                 English heading or label, and prints its own labels in English"
            ),
            false => format!("{code}.yaml lacks {missing} of the kit's labels, which stay English"),
        };
        let help = format!(
            "reword labels under `labels`, or put a file {code}.yaml in the folder that \
             `print.vocabulary` names; the manual's page on languages shows how"
        );
        self.report.add(Code::UnknownLanguage, start, message, help);
    }
}
