//! Turns one document's text into nodes, and gathers the pictures that it uses.

mod additions;
mod beside;
mod blocks;
mod lines;
mod mentions;
mod pictures;
mod printed;
mod stat_blocks;
mod tiles;

pub(crate) use pictures::Pictures;

use additions::Additions;
use mentions::IndexTerms;

use super::page::Measure;
use super::space::SpaceUsed;
use super::typography::{LONGEST_IN_NAME, Quoter, breakable};
use crate::base::diagnostic::Report;
use crate::base::language::Tag;
use crate::base::ledger::Printed;
use crate::base::names::PLACEHOLDER;
use crate::format::{IconName, Name};
use crate::icons::{self, Icon, Sort};
use crate::model::{Anchors, anchor_id};
use crate::render::{Attachment, PictureOptions, Quality};

pub(crate) struct Formatter<'a> {
    pictures: &'a mut dyn Pictures,
    pub report: &'a mut Report,
    pub lang: Tag,
    pub measure: Measure,
    /// Where inner links lead. Only the booklet has pages for them to lead to.
    pub anchors: Option<Anchors>,
    pub(super) index_terms: IndexTerms,
    pub(super) additions: Additions,
    /// Whether the author's column breaks are obeyed.
    pub(super) breaks_columns: bool,
    /// Begins every id, so that the adventures of an anthology do not share any.
    pub(super) id_prefix: String,
    /// Whether pictures that have no alternative text are reported.
    pub needs_alt: bool,
    pub picture_options: PictureOptions,
    pub attachments: Vec<Attachment>,
    pub space: SpaceUsed,
    /// The author's text that has numbers in it, for the ledger.
    pub printed: Vec<Printed>,
    /// The number of boxes and lists around the text that is being formatted.
    depth: usize,
    /// A word of more characters than this gets places to break.
    longest_word: usize,
    /// The width of the table cell that is being formatted, if there is one.
    cell_width: Option<f64>,
}

impl<'a> Formatter<'a> {
    pub(crate) fn new(
        pictures: &'a mut dyn Pictures,
        report: &'a mut Report,
        lang: Tag,
        measure: Measure,
    ) -> Self {
        let longest_word = ((measure.column / measure.character / 2.0) as usize).clamp(10, 26);
        Self {
            pictures,
            report,
            lang,
            measure,
            anchors: None,
            index_terms: IndexTerms::default(),
            additions: Additions::default(),
            breaks_columns: false,
            id_prefix: String::new(),
            needs_alt: false,
            picture_options: PictureOptions {
                quality: Quality::Compact,
                is_for_players: true,
            },
            space: SpaceUsed::default(),
            attachments: Vec::new(),
            printed: Vec::new(),
            depth: 0,
            longest_word,
            cell_width: None,
        }
    }

    /// Plain text as it prints. The booklet marks a guessed name only in its heading, so the mark
    /// is left out here.
    pub(crate) fn plain(&self, text: &str) -> String {
        match self.anchors {
            Some(_) if text.contains(PLACEHOLDER) => {
                self.heading(&text.replace(&format!(" {PLACEHOLDER}"), ""))
            }
            _ => self.heading(text),
        }
    }

    /// A name as it prints in its own heading, with any mark of a guess.
    pub(crate) fn heading(&self, text: &str) -> String {
        // A heading that is secret as a whole reaches the GM's views with its spoiler bars.
        let text = text
            .strip_prefix("||")
            .and_then(|rest| rest.strip_suffix("||"))
            .unwrap_or(text);
        breakable(
            &Quoter::new(&self.lang.code).curl(text),
            self.longest_word.min(LONGEST_IN_NAME),
        )
    }

    pub(crate) fn name(&self, name: &Name) -> String {
        self.plain(&name.text)
    }

    pub(crate) fn all(&self, texts: impl IntoIterator<Item = String>) -> Vec<String> {
        texts.into_iter().map(|text| self.plain(&text)).collect()
    }

    /// An id as the template receives it.
    pub(super) fn id(&self, id: &str) -> String {
        format!("{}{id}", self.id_prefix)
    }

    /// The id of an item's place in the booklet.
    pub(super) fn item_id(&self, noun: &str, item: impl Into<usize>) -> String {
        self.id(&anchor_id(noun, item))
    }

    /// The icon that the author chose, or else the one that the name clearly depicts.
    pub(crate) fn icon(&self, chosen: &IconName, name: &Name, sort: Sort) -> Option<Icon> {
        chosen.or_else(|| icons::depicting(&name.text, sort))
    }

    /// Formats text that stands in a box or an item, and so has less width.
    pub(super) fn inside<T>(&mut self, format: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += 1;
        let formatted = format(self);
        self.depth -= 1;
        formatted
    }
}
