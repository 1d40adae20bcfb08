//! Traces a passage on a page back to its source line.

use itertools::Itertools;
use serde::Serialize;

use super::built_kit::BuiltKit;
use super::likeness::{Spot, page_words};
use super::words::PageWords;
use crate::base::source::{FileId, Span};
use crate::pipeline::Project;

/// This many matching words in a row, or this many pairs of them nearby, are taken as a match.
const SURE_RUN: usize = 3;
const SURE_PAIRS: usize = 10;
/// By what factor the likest line must lead the next. A wrong line is worse than none.
const LEAD: f64 = 1.05;

#[derive(Serialize)]
pub(super) struct Origin {
    file: String,
    line: usize,
    /// The paragraph or cell, in a file that has no lines to count.
    place: Option<String>,
    /// How a correction names the text there.
    target: Option<serde_json::Value>,
}

impl Origin {
    fn at(span: Span, project: &Project) -> Self {
        let (file, targets) = (project.sources.file(span.file), &project.report.targets);
        let line = file.line_at(span.start);
        Self {
            file: file.path.display().to_string(),
            line,
            place: file.places.get(line - 1).map(|place| place.name.clone()),
            target: targets
                .at(span)
                .map(|number| targets.pointer(number).json()),
        }
    }
}

/// False where a label of the kit's own merely shares a word with the source.
fn is_match(page: &PageWords, clicked: Spot, text: &str, source: Spot) -> bool {
    let run = clicked.run(source);
    if run.len() >= SURE_RUN {
        return true;
    }
    let line_of = |index: usize| page.letters[clicked.words[index].at.start].line;
    let mut same_line =
        (0..clicked.words.len()).filter(|&it| line_of(it) == line_of(clicked.index));
    // Locations and cards are printed with a number, and pages are referred to by one.
    let is_whole_line = same_line.all(|it| run.contains(&it) || clicked.words[it].is_number);
    // A word or two may be a name in the source, but not in the middle of a sentence there.
    let first = &source.words[source.index - (clicked.index - run.start)];
    let is_mid_sentence = text[..first.at.start]
        .trim_end_matches(' ')
        .ends_with(char::is_alphabetic);
    let has_neighbours = || clicked.shared_pairs(source) >= SURE_PAIRS;
    (is_whole_line && !is_mid_sentence) || ((run.len() > 1 || !is_mid_sentence) && has_neighbours())
}

/// The place in the sources that a letter comes from, if that can be told.
pub(super) fn origin(page: &PageWords, letter: usize, kit: &BuiltKit) -> Option<Origin> {
    let words = &page_words(page);
    let index = words.iter().position(|word| word.at.end > letter)?;
    let (clicked, spelling) = (Spot { words, index }, words[index].spelling);
    let sources = &kit.project.sources;
    let ids = std::iter::successors(Some(FileId::default()), |id| Some(id.next()));
    let places = ids.zip(kit.source_words()).flat_map(|(id, words)| {
        let same = words.iter().positions(|word| word.spelling == spelling);
        same.map(|index| Spot { words, index })
            .filter(|source| is_match(page, clicked, &sources.file(id).text, *source))
            .map(|source| {
                (
                    source.likeness(clicked),
                    Span::new(id, words[source.index].at.clone()),
                )
            })
            .collect_vec()
    });
    let mut places = places.sorted_by(|one, other| other.0.total_cmp(&one.0));
    let (likeness, likest) = places.next()?;
    let line_of = |span: Span| (span.file, sources.file(span.file).line_at(span.start));
    let rival = places.find(|(_, other)| line_of(*other) != line_of(likest));
    let is_clear = rival.is_none_or(|(rivals, _)| likeness >= LEAD * rivals);
    is_clear.then(|| Origin::at(likest, &kit.project))
}
