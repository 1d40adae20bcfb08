//! Reads one file into a draft, and merges in the files that it includes.

use std::path::PathBuf;

use super::keys::Keys;
use super::readers::{self, Document, Request, Sheet, Syntax, Wanted};
use super::{Loader, contents, notes, outline, plain, redirects, secrets, yaml};
use crate::base::cure::settings_of_file;
use crate::base::diagnostic::{Code, Refusal};
use crate::base::limits;
use crate::base::source::{FileId, Span};
use crate::format::{About, Audience, CardSource, Draft, Kind, Name, Section, Value};
use crate::text::markup::Dialect;
use crate::text::{Block, Line, Prose};

/// What an included file takes over from the one that includes it.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    dialect: Dialect,
    has_rules: bool,
    /// It says `audience: players`, and has nothing of an adventure itself.
    is_for_players: bool,
}

impl Loader<'_> {
    pub(super) fn file(&mut self, id: FileId, parent: Option<Parent>) -> Draft {
        if self.sources.marks() > limits::MARKS {
            let message = format!(
                "this source has more than {} lines, table cells and marks of markup",
                limits::MARKS
            );
            let help = "split it into several sources";
            self.report
                .add(Code::OverLimit, Span::default(), message, help);
            return Draft::default();
        }
        let first_entry = self.corrections.count();
        let settings = self.settings_file(&settings_of_file(&self.sources.file(id).path));
        let (keys, language) = (&self.keys, &self.language);
        let labels = |sample: &str| keys.labels(language.of([sample]).likeliest);
        let document = readers::read(id, self.sources, self.includes, &labels, self.report);
        let keys = Keys {
            settings: settings.keys,
            ..Keys::default()
        };
        let mut draft = match document {
            Ok(Document::Native(syntax)) => self.native(id, syntax, keys, parent),
            Ok(Document::Text(mut about, blocks)) => {
                let mut draft = self.decode(id, keys, Dialect::default());
                self.take_named_language(id, &mut about.lang);
                self.fill_in(&mut draft.about, *about);
                self.outline(blocks, draft, parent)
            }
            Ok(Document::Workbook(sheets)) => self.workbook(id, &sheets, keys, parent),
            Err(refusal) => {
                // The file's markup would only mislead if a diagnostic quoted it.
                self.sources
                    .transcribe(id, String::new(), Vec::new(), Default::default());
                refusal.report(Span::new(id, 0..0), self.report);
                Draft::default()
            }
        };
        self.retitle(&mut draft, settings.title);
        let draft = self.with_includes(draft);
        if id != FileId::default() {
            self.corrections
                .close_entries(first_entry, self.sources.next_id());
        }
        draft
    }

    /// Adds what a document says of itself, wherever its settings file is silent.
    fn fill_in(&mut self, about: &mut About, mut own: About) {
        for name in own.author.iter().chain([&own.subtitle]) {
            self.report.ledger.used(name.span, &name.text);
        }
        own.author.retain(|_| about.author.is_empty());
        about.merge(own);
    }

    fn workbook(
        &mut self,
        id: FileId,
        sheets: &[Sheet],
        keys: Keys,
        parent: Option<Parent>,
    ) -> Draft {
        let mut draft = self.decode(id, keys, Dialect::default());
        let is_for_players = draft.about.audience.take() == Some(Audience::Players);
        let mut cards_from = self.keys.cards_from.iter().flatten();
        let wanted = if is_for_players || parent.is_some_and(|parent| parent.is_for_players) {
            Wanted::All
        } else if cards_from.any(|source| *source == CardSource::Suggested) {
            Wanted::Suggested
        } else {
            Wanted::Understood
        };
        let labels = &self.adopt_language(sheets.iter().flat_map(Sheet::texts));
        let request = Request {
            path: &self.sources.file(id).path,
            wanted,
            labels,
            games: &self.games,
            gm_labels: &self.keys.gm_labels,
        };
        let mut deck = readers::deck(
            sheets,
            request,
            &mut self.undealt,
            self.sources,
            self.report,
        );
        self.correct_records(&mut deck, labels);
        draft.merge(deck);
        draft
    }

    fn native(&mut self, id: FileId, syntax: Syntax, keys: Keys, parent: Option<Parent>) -> Draft {
        let inherited = parent.map(|parent| parent.dialect).unwrap_or_default();
        if syntax == Syntax::Yaml {
            let own = yaml::parse(&self.sources.file(id).text, 0, id, self.report);
            return self.decode(id, Keys { own, ..keys }, inherited);
        }
        let (own, first_line) = self.front_matter(id);
        let draft = self.decode(
            id,
            Keys {
                own,
                is_front_matter: true,
                ..keys
            },
            inherited,
        );
        self.choose_language_of_file(id);
        let blocks = match syntax {
            Syntax::Plain => plain::read(id, first_line, self.sources, self.report),
            _ => self.markdown(id, first_line, draft.dialect()),
        };
        self.outline(blocks, draft, parent)
    }

    /// Adds what the blocks of one file say to what its front matter said.
    pub(super) fn outline(
        &mut self,
        blocks: Vec<Block>,
        mut draft: Draft,
        parent: Option<Parent>,
    ) -> Draft {
        let mut text = Prose(blocks);
        redirects::follow(&mut text, self.report);
        contents::take_out(&mut text.0, self.report);
        let gm_labels = &self.adopt_language(
            text.lines()
                .into_iter()
                .flat_map(Line::runs)
                .map(|run| run.text.as_str()),
        );
        secrets::judge_classes(&mut text, gm_labels, self.report);
        let mut blocks = text.0;
        draft.games = self.games.clone();
        draft.creatures.append(&mut self.creatures);
        let declared = notes::Counts::of(&draft);
        let context = notes::Context {
            labels: gm_labels,
            sections: &mut self.gm_sections,
            report: self.report,
        };
        self.corrections
            .correct_text(&mut blocks, &mut draft, context);
        let has_stated_items = notes::Counts::of(&draft) != declared;
        let gm_labels = &gm_labels.with_audiences(&self.report.statements.audiences);
        self.gm_sections.judge(&blocks, gm_labels, parent.is_none());
        let is_reference_sheet = draft.about.kind == Some(Kind::Rules)
            || draft.about.audience == Some(Audience::Players);
        if !is_reference_sheet {
            let cards_from = self.keys.cards_from.as_deref();
            let context = notes::Context {
                labels: gm_labels,
                sections: &mut self.gm_sections,
                report: self.report,
            };
            blocks = notes::take(blocks, &mut draft, cards_from, context);
        }
        if has_stated_items {
            declared.sort_later(&mut draft);
        }
        let context = outline::Context {
            gm_labels,
            has_rules: parent.is_some_and(|parent| parent.has_rules),
            is_included: parent.is_some(),
        };
        outline::read(blocks, &mut draft, context, self.report);
        draft
    }

    /// Merges in the files that a draft lists under `include`.
    pub(super) fn with_includes(&mut self, mut draft: Draft) -> Draft {
        let is_for_players = draft.audience() == Audience::Players;
        let has_text = !draft.sections.is_empty();
        for name in std::mem::take(&mut draft.about.include) {
            self.report.ledger.used(name.span, &name.text);
            let parent = Parent {
                dialect: draft.dialect(),
                has_rules: draft.has_rules() || !draft.state.is_empty(),
                is_for_players,
            };
            if let Some((_, mut included)) = self.include_file(&name, Some(parent)) {
                demote(&mut included, &draft);
                draft.merge(included);
            }
        }
        // In a source that only includes a sheet, `audience: players` only asks to have it dealt.
        if is_for_players && !has_text && draft.cards.iter().any(|card| card.is_sheet_row) {
            draft.about.audience = None;
            draft.about.kind.get_or_insert(Kind::Adventure);
        }
        draft
    }

    /// Reads the file at the path `name`, which starts from the file that it is written in.
    pub(super) fn include_file(
        &mut self,
        name: &Name,
        parent: Option<Parent>,
    ) -> Option<(FileId, Draft)> {
        let from = &self.sources.file(name.span.file).path;
        let found = self.includes.find(from, &name.text);
        self.include(found, name, "", |loader, id| (id, loader.file(id, parent)))
    }

    /// Loads the file that was `found` for `name`, and calls `read` unless that would make a cycle
    /// or pass a limit. `part` is the heading or block that is embedded, if it is not all wanted.
    pub(super) fn include<T>(
        &mut self,
        found: Result<PathBuf, Refusal>,
        name: &Name,
        part: &str,
        read: impl FnOnce(&mut Self, FileId) -> T,
    ) -> Option<T> {
        if self.report.first(Code::OverLimit).is_some() {
            return None;
        }
        let loaded = found.and_then(|path| Ok((self.includes.load(&path)?, path)));
        let (content, path) = loaded
            .map_err(|refusal| refusal.report(name.span, self.report))
            .ok()?;
        let opened = (self.includes.identity(&path), part.to_owned());
        if self.open_files.contains(&opened) {
            let message = format!("“{name}” includes itself, in a cycle");
            self.report.add(
                Code::IncludeCycle,
                name.span,
                message,
                "remove this include",
            );
            return None;
        }
        let notes = self.book.as_ref().map_or(0, |book| book.numbers.len());
        let bytes_so_far: usize = self.sources.files().map(|file| file.text.len()).sum();
        if self.sources.files().count() > limits::INCLUDES + 2 * notes
            || self.open_files.len() > limits::NESTING
            || bytes_so_far + content.text().len() > limits::TOTAL_BYTES
        {
            let message = format!(
                "includes pass the limit of {} files, {} levels or {} MiB",
                limits::INCLUDES,
                limits::NESTING,
                limits::TOTAL_BYTES >> 20
            );
            self.report
                .add(Code::OverLimit, name.span, message, "include fewer files");
            return None;
        }
        let id = self.sources.add_content(&path, &content);
        self.open_files.push(opened);
        let result = read(self, id);
        self.open_files.pop();
        Some(result)
    }
}

/// Makes an included draft fit to be a part of `whole`. Its title becomes a heading, and a rules
/// text goes to the scenario's reference sheet.
fn demote(part: &mut Draft, whole: &Draft) {
    let is_reference = (whole.has_rules() || part.about.kind.is_some()) && part.is_rules_text();
    let title = std::mem::take(&mut part.about.title);
    let first_title = part.sections.first().map(|first| &first.title.text);
    if !title.is_empty() && first_title.is_some_and(|first| *first != title.text) {
        let section = Section {
            title,
            ..Section::default()
        };
        part.sections.insert(0, section);
    }
    let subtitle = std::mem::take(&mut part.about.subtitle);
    if let Some(first) = part.sections.first_mut().filter(|_| !subtitle.is_empty()) {
        let line = Line::new(subtitle.text, subtitle.span);
        first.text.0.insert(0, Block::Paragraph(line));
    }
    for section in &mut part.sections {
        section.reference |= is_reference;
    }
    let is_credited = |name: &Name| {
        whole
            .about
            .author
            .iter()
            .any(|known| known.text == name.text)
    };
    part.about.author.retain(|name| !is_credited(name));
    if part.about.license.plain() == whole.about.license.plain() {
        part.about.license = Prose::default();
    }
    part.about.kind = None;
    part.about.audience = None;
    part.print = Default::default();
}
