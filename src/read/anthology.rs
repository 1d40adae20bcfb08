//! Reads the adventures that an anthology lists under `chapters`.

use super::{AddedKeys, Loader};
use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::source::FileId;
use crate::format::{Draft, Name, Pairs, Value};

impl Loader<'_> {
    /// Each adventure starts from the anthology's keys, and passes none on to the next.
    pub(super) fn read_adventures(&mut self, anthology: &mut Draft) {
        let keys = self.keys.clone();
        let names = anthology.about.chapters.iter();
        anthology.chapter_drafts = names
            .filter_map(|name| self.adventure(name, anthology, &keys))
            .collect();
        // A file that only lists its chapters has too few words to show a language.
        let first = anthology.chapter_drafts.first().map(|(_, draft)| draft);
        if let Some(first) = first.filter(|_| !anthology.shows_language) {
            (anthology.lang, anthology.vocabulary) = (first.lang.clone(), first.vocabulary);
        }
        for (_, chapter) in &mut anthology.chapter_drafts {
            if chapter.lang.code == anthology.lang.code {
                share_labels(chapter, &anthology.labels, self.report);
            }
        }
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
        self.language.start_chapter(anthology);
        let (id, mut draft) = self.include_file(name, None)?;
        if let Some(inner) = draft.about.chapters.first() {
            let message = "a chapter cannot have `chapters` of its own";
            let help = "list all the chapters in the anthology itself";
            self.report.add(Code::WrongValue, inner.span, message, help);
        }
        self.finish(&mut draft, id, keys);
        draft.print.leave_out.extend(&anthology.print.leave_out);
        Some((id, draft))
    }
}

/// All the chapters in the book's own language have the book's labels.
fn share_labels(chapter: &mut Draft, labels: &Pairs<Name>, report: &mut Report) {
    let first_label = chapter.labels.0.first().map(|(key, _)| key);
    if let Some(key) = first_label.filter(|_| labels.0.is_empty()) {
        let message = "a book has one set of labels for each language, so these are not all used";
        let help = "give `labels` in the file that has `chapters`";
        report
            .add(Code::BadSetting, key.span, message, help)
            .severity(Severity::Warning);
    }
    chapter.labels.merge(labels.clone());
}
