//! Collects problems with their spans while the stages run, and then gives them lines and columns.

mod code;
mod located;
mod problem;
mod refusal;

use std::collections::HashMap;

use indexmap::IndexSet;
use itertools::Itertools;

pub(crate) use code::Code;
pub use code::Severity;
pub use located::Diagnostic;
pub(crate) use problem::Problem;
pub(crate) use refusal::Refusal;

use crate::base::cure::Cure;
use crate::base::finding::{Evidence, EvidenceLog, FindingKind};
use crate::base::ledger::Ledger;
use crate::base::limits;
use crate::base::source::{FileId, Sources, Span};
use crate::base::statements::Statements;
use crate::base::targets::Targets;

/// Everything found in one document so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    problems: Vec<Problem>,
    pub ledger: Ledger,
    pub evidence: EvidenceLog,
    pub statements: Statements,
    pub targets: Targets,
    /// The name of the source's settings file, which need not exist.
    pub settings_name: String,
}

impl Report {
    /// Records a problem. Each one says how to put it right.
    pub(crate) fn add(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Problem {
        let (message, help) = (message.into(), help.into());
        if matches!(
            code,
            Code::SkippedMarkup | Code::WrongValue | Code::EmptyField
        ) {
            self.ledger.excuse(span);
        }
        self.problems
            .push_mut(Problem::new(code, span, message, help))
    }

    /// Records why the item whose name is at `span` was guessed to be of this kind.
    pub(crate) fn guessed(
        &mut self,
        kind: FindingKind,
        span: Span,
        why: impl Into<String>,
    ) -> &mut Evidence {
        self.evidence.record(kind, span, Evidence::guessed(why))
    }

    /// As [`Report::guessed`], for what the author said in so many words.
    pub(crate) fn stated(
        &mut self,
        kind: FindingKind,
        span: Span,
        why: impl Into<String>,
    ) -> &mut Evidence {
        self.evidence.record(kind, span, Evidence::stated(why))
    }

    /// Notes that some markup was left out. Equal notes are counted, and shown once.
    pub(crate) fn skipped(&mut self, span: Span, what: &str) {
        let help = "nothing needs doing, unless it held text that should print";
        self.add(Code::SkippedMarkup, span, format!("skipped {what}"), help);
    }

    /// Reports words of the source that will be on no page.
    pub(crate) fn lost(&mut self, span: Span, text: &str, help: &str) {
        let shown: String = text.chars().take(60).collect();
        let cut = if shown.len() < text.len() { "…" } else { "" };
        self.add(
            Code::TextLost,
            span,
            format!("“{}{cut}” reaches no page", shown.trim()),
            help,
        );
    }

    /// Takes over what another report says of one stretch of a file, and any limit that the file
    /// passed.
    pub(crate) fn adopt(&mut self, other: Report, stretch: Span) {
        let counts =
            |problem: &Problem| problem.span.overlaps(stretch) || problem.code == Code::OverLimit;
        self.problems
            .extend(other.problems.into_iter().filter(counts));
        self.ledger.adopt(other.ledger, stretch);
        self.evidence.adopt(other.evidence);
        let marks = other.statements.marks.into_iter();
        (self.statements.marks).extend(marks.filter(|mark| mark.span.overlaps(stretch)));
    }

    pub(crate) fn errors(&self) -> usize {
        self.problems
            .iter()
            .filter(|problem| problem.severity == Severity::Error)
            .count()
    }

    pub(crate) fn first(&self, code: Code) -> Option<Span> {
        self.problems
            .iter()
            .find(|problem| problem.code == code)
            .map(|problem| problem.span)
    }

    /// The place, the message and the cure of each problem with this code.
    pub(crate) fn messages(&self, code: Code) -> impl Iterator<Item = (Span, &str, Option<&Cure>)> {
        let problems = self.problems.iter().filter(move |it| it.code == code);
        problems.map(|it| {
            (
                it.span,
                &*it.message,
                it.cure.as_ref().map(|(_, cure)| cure),
            )
        })
    }

    /// Drops the doubts about text of which the author has said that it is not the players'.
    pub(crate) fn drop_answered_doubts(&mut self) {
        let statements = &self.statements;
        self.problems.retain(|problem| {
            let is_answered =
                statements.is_for_gm(problem.span) || statements.is_prose(problem.span);
            problem.code != Code::WithheldText || !is_answered
        });
    }

    /// The problems in source order, each once.
    pub(crate) fn locate(&self, sources: &Sources) -> Vec<Diagnostic> {
        let distinct = self.distinct(sources);
        let totals = distinct.iter().map(|found| found.problem.kind()).counts();
        let mut shown = HashMap::new();
        let mut located = Vec::new();
        for repeated in distinct {
            let Repeated { problem, span, .. } = repeated;
            let nth: &mut usize = shown.entry(problem.kind()).or_default();
            *nth += 1;
            if *nth > limits::DIAGNOSTICS {
                continue;
            }
            let file = sources.file(span.file);
            let line = problem
                .cure
                .as_ref()
                .and_then(|(_, cure)| cure.line(&self.targets));
            let help = problem.help_for(file, line.as_deref(), &self.settings_name);
            let (mut message, unshown) = (repeated.message(), totals[&problem.kind()] - *nth);
            if *nth == limits::DIAGNOSTICS && unshown > 0 {
                message += &format!(" ({unshown} more like this are not shown)");
            }
            located.push(Diagnostic::at(problem, file, span, &message, &help, line));
        }
        located
    }

    /// Joins the problems that say the same of one place, and the notes that say the same anywhere.
    fn distinct(&self, sources: &Sources) -> Vec<Repeated<'_>> {
        let mut distinct = indexmap::IndexMap::new();
        for problem in &self.problems {
            let span = problem
                .needle
                .as_ref()
                .map_or(problem.span, |needle| sources.narrow(problem.span, needle));
            let (place, message) = ((span.file, span.start), problem.message.as_str());
            let key = match problem.code {
                // These differ only in the card or the picture that they name.
                Code::CardContinues | Code::VaultPicture => (None, ""),
                _ if problem.severity == Severity::Note => (None, message),
                _ => (Some(place), message),
            };
            let said = IndexSet::new();
            let repeated = distinct.entry((problem.code, key));
            let repeated = repeated.or_insert(Repeated {
                problem,
                span,
                said,
            });
            repeated.said.insert((place, message));
        }
        distinct
            .into_values()
            .sorted_by_key(|found| (found.span.file, found.span.start))
            .collect()
    }
}

/// A problem with the place to underline, and each place and message that was joined into it.
struct Repeated<'a> {
    problem: &'a Problem,
    span: Span,
    said: IndexSet<((FileId, usize), &'a str)>,
}

impl Repeated<'_> {
    fn message(&self) -> String {
        let (message, times) = (&self.problem.message, self.said.len());
        let files = self.said.iter().map(|((file, _), _)| file).unique().count();
        let is_same = self.said.iter().map(|(_, message)| message).all_equal();
        match (times, files) {
            (1, _) => message.clone(),
            _ if !is_same => format!("{message} (and {} more like it)", times - 1),
            (_, 1) => format!("{message} ({times} in this file)"),
            _ => format!("{message} ({times} in {files} files)"),
        }
    }
}
