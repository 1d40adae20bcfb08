//! Takes the GM's text out of names and prose, and says so where that was a guess.

use super::sections::GmSections;
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::format::{Draft, HoldsText, Name, Purpose, Section, TextMut};
use crate::read::evidence::record_withheld;
use crate::text::secrets::{self, GmLabels, TextKind, report_doubts};
use crate::text::{Aside, Block, Line, Prose, markup};

/// What was found in a name.
pub(super) enum InName {
    Nothing,
    /// The name has been shortened by this.
    Aside(Line),
    /// All of it is the GM's, and it has been left as it was.
    Whole,
}

/// The state of one pass over a draft's keys.
pub(super) struct Withholder<'a> {
    pub labels: &'a GmLabels,
    pub sections: &'a GmSections,
    pub report: &'a mut Report,
    /// Names as they were typed, and as they are now.
    renamed: Vec<(String, String)>,
    /// Withheld text that belongs to no item with GM text of its own.
    unplaced: Prose,
}

impl<'a> Withholder<'a> {
    pub(super) fn new(
        labels: &'a GmLabels,
        sections: &'a GmSections,
        report: &'a mut Report,
    ) -> Self {
        Self {
            labels,
            sections,
            report,
            renamed: Vec::new(),
            unplaced: Prose::default(),
        }
    }

    pub(super) fn rename(&mut self, name: &mut Name, text: &str) {
        let text = Name::new(text, name.span).text;
        self.renamed
            .push((std::mem::replace(&mut name.text, text.clone()), text));
    }

    /// Returns what follows a label for the GM.
    pub(super) fn prose(&mut self, prose: &mut Prose, kind: TextKind) -> Prose {
        let parted = secrets::part(std::mem::take(prose), self.labels, kind);
        report_doubts(&parted.doubts, self.report);
        record_withheld(&parted.withheld, self.report);
        *prose = parted.before;
        parted.withheld
    }

    pub(super) fn name(&mut self, name: &mut Name) -> InName {
        // A name is plain text, but its author may have hidden part of it with HTML all the same.
        let hidden = name
            .text
            .contains(['<', '{'])
            .then(|| markup::parse_name(&name.text, self.labels));
        let hidden = hidden
            .filter(Prose::has_secrets)
            .map(|prose| markup::flatten(&prose).words());
        let line = Line::new(hidden.unwrap_or(name.text.clone()), name.span);
        let parted = secrets::part(Prose::paragraph(line), self.labels, TextKind::Addressed);
        let doubts = parted.doubts.clone();
        let opens_with_guess = self
            .labels
            .find(&Line::new(&name.text, name.span), 0)
            .is_some_and(|sign| sign.reason.is_guess() && !sign.looks_back);
        match parted.into_plain() {
            None => InName::Nothing,
            // In "The Warden: a prison break" there is no players' part for the label to follow.
            Some((shown, _)) if shown.is_empty() && opens_with_guess => InName::Nothing,
            Some((shown, _)) if shown.is_empty() => InName::Whole,
            Some((shown, aside)) => {
                report_doubts(&doubts, self.report);
                self.report.ledger.used(name.span, &name.text);
                self.rename(name, &shown);
                InName::Aside(Line::new(aside, name.span))
            }
        }
    }

    /// Goes through a record's keys that are `wanted`, and returns what it took out. A name that is
    /// all the GM's is emptied.
    pub(super) fn record(
        &mut self,
        record: &mut impl HoldsText,
        wanted: Purpose,
        kind: TextKind,
    ) -> Prose {
        let mut withheld = Prose::default();
        record.visit_mut(wanted, &mut |purpose, text| match text {
            _ if purpose != wanted => {}
            TextMut::Prose(prose) => withheld.append(self.prose(prose, kind)),
            TextMut::Name(name) => match self.name(name) {
                InName::Nothing => {}
                InName::Aside(aside) => withheld.push_line(aside),
                InName::Whole => {
                    withheld.push_line(Line::new(std::mem::take(&mut name.text), name.span))
                }
            },
        });
        withheld
    }

    /// Takes the GM's text out of a name that others refer to, and so cannot be left empty.
    pub(super) fn rename_if_withheld(&mut self, name: &mut Name, otherwise: &str) -> Line {
        match self.name(name) {
            InName::Nothing => Line::default(),
            InName::Aside(aside) => aside,
            InName::Whole => {
                let message = format!(
                    "“{name}” reads as if it were for the GM, so players see “{otherwise}” in its place"
                );
                self.report
                    .add(
                        Code::WithheldText,
                        name.span,
                        message,
                        "to show it, rename it",
                    )
                    .or_add(Cure::treat_as(name.span, "players"));
                let typed = Line::new(&name.text, name.span);
                self.rename(name, otherwise);
                otherwise.clone_into(&mut name.computed);
                typed
            }
        }
    }

    /// Keeps text for the GM in a box of its own.
    pub(super) fn keep(&mut self, title: &Name, text: Prose) {
        if !text.is_empty() {
            self.unplaced
                .0
                .push(Aside::secret(Line::new(&title.text, title.span), text));
        }
    }

    /// Rules follow the names that changed, and unplaced text gets a section.
    pub(super) fn finish(mut self, draft: &mut Draft) {
        self.renamed.retain(|(typed, _)| !typed.is_empty());
        self.renamed
            .sort_by_key(|(typed, _)| std::cmp::Reverse(typed.len()));
        let follow = |text: &mut String| {
            for (typed, now) in &self.renamed {
                if text.contains(typed) {
                    *text = text.replace(typed, now);
                }
            }
        };
        draft.visit_mut(Purpose::Gm, &mut |purpose, text| {
            if let (Purpose::Rule, TextMut::Name(name)) = (purpose, text) {
                self.report.ledger.used(name.span, &name.text);
                follow(&mut name.text);
            }
        });
        draft
            .briefing
            .starting_information
            .edit_lines(&mut |line| line.runs_mut().for_each(|run| follow(&mut run.text)));
        // A placeholder finds its item by name.
        draft.edit_prose(&mut |_, prose| {
            for block in &mut prose.0 {
                if let Block::Aside(aside) = block
                    && aside.is_insert()
                {
                    aside.title.runs_mut().for_each(|run| follow(&mut run.text));
                }
            }
        });
        if !self.unplaced.is_empty() {
            draft.sections.push(Section {
                span: self.unplaced.span(),
                text: self.unplaced,
                ..Section::default()
            });
        }
    }
}
