//! The steps that need a whole source, with all that it includes.

use super::outline::{clues, sections, session};
use super::{AddedKeys, Loader, evidence, kind, notes, recover, rules, secrets, time, unread};
use crate::base::diagnostic::Code;
use crate::base::source::{FileId, Span};
use crate::format::{self, CardSource, Draft, HoldsText, Name, Value};
use crate::text::Prose;

impl Loader<'_> {
    /// Completes the draft of the source whose main file is `id`.
    pub(super) fn finish(&mut self, draft: &mut Draft, id: FileId, added: &AddedKeys) {
        let pieces = draft.all_prose().into_iter().flat_map(Prose::pieces);
        let gm_labels = self.adopt_language(pieces.map(|(_, text)| text));
        self.settle_language(draft, id, gm_labels.language);
        let cards_from = self.keys.cards_from.clone();
        draft.games = self.games.clone();
        let report = &mut *self.report;
        if draft.is_absent() && report.errors() == 0 {
            let help = "write something in it, or start from `gmpress new`";
            let start = Span::new(id, 0..0);
            report.add(Code::EmptySource, start, "this source is empty", help);
        }
        let name = |label: &String| Name::new(label, Span::default());
        draft.gm_labels.extend(added.gm_labels.iter().map(name));
        draft
            .player_labels
            .extend(added.player_labels.iter().map(name));
        draft.links_elsewhere = std::mem::take(&mut self.links_elsewhere);
        rules::read(draft, report);
        recover::names(draft, report);
        session::drop_agreeing_start(draft, report);
        let wanted = cards_from.as_deref().unwrap_or_default();
        let context = notes::Context {
            labels: &gm_labels,
            sections: &mut self.gm_sections,
            report,
        };
        make_cards(draft, wanted, context);
        self.corrections.settle(draft, report);
        // The cards that were asked for now exist. Only an empty list, which asks for none, is
        // still needed when the draft is written out.
        draft.cards_from = cards_from.filter(Vec::is_empty);
        secrets::sheet::hold_back(draft, std::mem::take(&mut self.undealt), report);
        secrets::withhold_doubted(draft, self.sources, &gm_labels, report);
        secrets::withhold(draft, &gm_labels, &self.gm_sections, report);
        self.corrections.set_details(draft, report);
        draft.sections.iter_mut().for_each(sections::classify);
        time::find_units(draft, report);
        draft.about.format = Some(format::FORMAT);
        kind::report(draft, report);
        evidence::record_kind(draft, id, report);
        unread::report(draft, report);
    }
}

/// Makes the cards that were asked for, and suggests others to the GM.
fn make_cards(draft: &mut Draft, wanted: &[CardSource], mut context: notes::Context) {
    if !wanted.is_empty() {
        context
            .sections
            .judge_sections(&draft.sections, context.labels);
    }
    clues::make_cards(draft, wanted, context.labels, context.report);
    let is_wanted = wanted.contains(&CardSource::Suggested);
    for card in notes::suggested::find(draft, is_wanted, &mut context) {
        let statements = &context.report.statements;
        if statements.is_prose(card.title.span) || statements.is_prose(card.text.span()) {
            continue;
        }
        let sections = &context.sections;
        let cover = sections
            .covering(card.title.span)
            .or(sections.covering_start(&card.text));
        if let Some(cover) = cover.filter(|_| is_wanted) {
            cover.report(&card.title, context.report);
        }
        let is_dealt = is_wanted && cover.is_none();
        match secrets::preview(card.clone(), context.labels) {
            Some(_) if is_dealt => draft.cards.push(card),
            Some(shown) => draft.suggested.push(shown),
            None => {}
        }
    }
}
