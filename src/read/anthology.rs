//! Reads the adventures that an anthology lists under `chapters`.

use super::{AddedKeys, Loader};
use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::source::FileId;
use crate::format::{Draft, Name, Value};

impl Loader<'_> {
    /// Each adventure starts from the anthology's keys, and passes none on to the next.
    pub(super) fn read_adventures(&mut self, anthology: &mut Draft) {
        let keys = self.keys.clone();
        let names = anthology.about.chapters.iter();
        anthology.chapter_drafts = names
            .filter_map(|name| self.adventure(name, anthology, &keys))
            .collect();
    }

    fn adventure(
        &mut self,
        name: &Name,
        anthology: &Draft,
        keys: &AddedKeys,
    ) -> Option<(FileId, Draft)> {
        self.keys = keys.clone();
        self.book = None;
        self.games = anthology.games.clone();
        self.language = None;
        let (id, mut draft) = self.include_file(name, None)?;
        if let Some(inner) = draft.about.chapters.first() {
            let message = "a chapter cannot have `chapters` of its own";
            let help = "list all the chapters in the anthology itself";
            self.report.add(Code::WrongValue, inner.span, message, help);
        }
        self.finish(&mut draft, id, keys);
        warn_of_other_language(&draft, anthology, self.report);
        draft.print.leave_out.extend(&anthology.print.leave_out);
        draft.book_lang = Some(anthology.about.lang.text.clone());
        draft.labels.merge(anthology.labels.clone());
        Some((id, draft))
    }
}

fn warn_of_other_language(chapter: &Draft, anthology: &Draft, report: &mut Report) {
    let (lang, book_lang) = (&chapter.about.lang, &anthology.about.lang);
    let is_same = lang.is_empty()
        || lang.text == book_lang.text
        || (book_lang.is_empty() && lang.text.starts_with("en"));
    let first_label = chapter.labels.0.first().map(|(key, _)| key);
    let unused_label = first_label.filter(|_| anthology.labels.0.is_empty());
    if let Some(key) = (!is_same).then_some(lang).or(unused_label) {
        let message =
            "a book has one language and one set of labels, so this chapter's own are not used";
        let help = "give `lang` and `labels` in the file that has `chapters`";
        report
            .add(Code::BadSetting, key.span, message, help)
            .severity(Severity::Warning);
    }
}
