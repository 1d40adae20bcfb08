//! The text that is kept from the players: by the author's marks, and by doubt.

use std::collections::{BTreeMap, HashMap};

use itertools::{Itertools, chain};

use super::finding::{Finding, has_words};
use super::lister::Lister;
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::finding::{Evidence, FindingKind};
use crate::base::source::{FileId, Sources, Span};
use crate::format::HoldsText;
use crate::text::{Block, Inline, Line, Prose};

/// How many bytes of a source are looked at for a finding's first words.
const QUOTED_BYTES: usize = 400;

pub(super) fn list(texts: &[Lister], sources: &Sources, report: &Report) -> Vec<Finding> {
    let doubts = || report.messages(Code::WithheldText);
    let cures: HashMap<Span, &Cure> = doubts()
        .filter_map(|(span, _, cure)| Some((span, cure?)))
        .collect();
    let doubts = doubts().map(|(span, message, _)| (span, Evidence::guessed(message)));
    let recorded = report.evidence.all(FindingKind::Gm).cloned();
    let marked = texts.iter().flat_map(marked);
    // One stretch of text is one finding. Doubts come first, as they are what needs checking.
    let mut taken: BTreeMap<(FileId, usize), (Span, Evidence)> = BTreeMap::new();
    for (span, evidence) in chain!(doubts, recorded, marked) {
        let mut before_end = taken.range((span.file, 0)..(span.file, span.end));
        let is_taken = before_end
            .next_back()
            .is_some_and(|(_, (other, _))| other.overlaps(span));
        if !evidence.is_sure || !(is_taken || span.is_empty()) {
            taken
                .entry((span.file, span.start))
                .or_insert((span, evidence));
        }
    }
    let words = Words::of(texts, sources);
    let found = taken.into_values().map(|(span, evidence)| {
        let mut found =
            Finding::new(FindingKind::Gm, span, "", evidence).beginning(&words.at(span));
        found.cure = cures.get(&span).copied().cloned();
        found
    });
    found.collect()
}

/// The secret boxes and GM spans of a text, outermost first, and its keys that hold secrets.
fn marked(text: &Lister) -> Vec<(Span, Evidence)> {
    let scenario = text.scenario;
    let all = scenario.all_prose();
    let blocks = all.iter().flat_map(|prose| prose.blocks());
    let boxes = blocks.filter_map(|block| match block {
        Block::Aside(aside) if aside.is_secret() => Some(aside.body.span()),
        Block::Code(code) if code.style.secret => Some(code.span),
        _ => None,
    });
    let lines = all.iter().flat_map(|prose| prose.lines());
    let answers = scenario.cards.iter().map(|card| card.written.answer.span());
    let secrets = scenario.pregens.iter().map(|pregen| pregen.secret.span());
    let with = |why: &'static str| move |span: Span| (span, Evidence::stated(why));
    chain!(
        answers.map(with("it is the GM's part of a card")),
        secrets.map(with(
            "it is a pregen's secret, which the GM hands to one player"
        )),
        boxes.map(with("it is set apart for the GM")),
        lines
            .flat_map(gm_spans)
            .map(with("it is hidden, or marked as a spoiler")),
    )
    .collect()
}

fn gm_spans(line: &Line) -> Vec<Span> {
    let stretches = line.0.chunk_by(|a, b| a.is_secret() == b.is_secret());
    stretches
        .filter(|stretch| stretch.iter().all(Inline::is_secret))
        .map(|stretch| Line(stretch.to_vec()).span())
        .collect()
}

/// The lines that are printed, in the order of the source. They have no markup, unlike its text.
struct Words<'a> {
    lines: Vec<(Span, &'a Line)>,
    sources: &'a Sources,
}

impl<'a> Words<'a> {
    fn of(texts: &'a [Lister], sources: &'a Sources) -> Self {
        let all = texts.iter().flat_map(|text| text.scenario.all_prose());
        let lines = all.flat_map(Prose::lines).map(|line| (line.span(), line));
        Self {
            lines: lines
                .filter(|(span, _)| !span.is_empty())
                .sorted_by_key(|(span, _)| (span.file, span.start))
                .collect(),
            sources,
        }
    }

    /// The first line of the words in `span`.
    fn at(&self, span: Span) -> String {
        let starts_by =
            |(line, _): &(Span, &Line)| (line.file, line.start) <= (span.file, span.start);
        let earlier = &self.lines[..self.lines.partition_point(starts_by)];
        let line = earlier.last().filter(|(line, _)| line.overlaps(span));
        let runs = line.into_iter().flat_map(|(_, line)| line.runs());
        let mut runs = runs.skip_while(|run| run.span.end <= span.start).peekable();
        // A span that starts inside a run has no markup before its first words.
        let is_whole = runs.peek().is_some_and(|run| run.span.start >= span.start);
        let printed: String = runs
            .take_while(|run| run.span.start < span.end)
            .map(|run| run.text.as_str())
            .collect();
        if is_whole && has_words(&printed) {
            return printed;
        }
        let source = &self.sources.file(span.file).text;
        let [start, end] = [span.start, span.end.min(span.start + QUOTED_BYTES)]
            .map(|at| source.floor_char_boundary(at));
        source[start..end]
            .lines()
            .next()
            .unwrap_or_default()
            .to_owned()
    }
}
