//! The labels that an item's fields can have, and where they stand in a line.

use std::ops::Range;

use itertools::Itertools;

use crate::base::writing;
use crate::format::{Key, Record};
use crate::text::label::{End, LabelScanner, Opens};
use crate::text::{Block, Line};
use crate::vocabulary::{WordSet, word_set};

/// In the spelling of a label in the vocabulary, this stands for each of the GM's initials.
const ANY_INITIALS: &str = "GM";

/// What a label means, however it is spelt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Label {
    Answer,
    Ask,
    Back,
    Closure,
    Clues,
    ContentNotice,
    Effects,
    Gm,
    Goal,
    Length,
    Next,
    Offers,
    Once,
    Pitch,
    Players,
    ReadAloud,
    Requires,
    Result,
    Reveal,
    Role,
    Roles,
    Secret,
    Spend,
    StartingInformation,
    StartingState,
    Task,
    Text,
    Trigger,
    Voice,
    WillNotAccept,
    /// A label that the source format declares with its key.
    Key(&'static Key),
}

impl Label {
    pub(crate) fn declared_by<R: Record>() -> impl Iterator<Item = Self> {
        R::keys()
            .into_iter()
            .filter(|key| key.label.is_some())
            .map(Self::Key)
    }

    fn word_set(self) -> Option<&'static WordSet> {
        Some(match self {
            Self::Answer => word_set!("label.answer"),
            Self::Ask => word_set!("label.ask"),
            Self::Back => word_set!("label.back"),
            Self::Closure => word_set!("label.closure"),
            Self::Clues => word_set!("label.clues"),
            Self::ContentNotice => word_set!("label.content-notice"),
            Self::Effects => word_set!("label.effects"),
            Self::Gm => word_set!("label.gm"),
            Self::Goal => word_set!("label.goal"),
            Self::Length => word_set!("label.length"),
            Self::Next => word_set!("label.next"),
            Self::Offers => word_set!("label.offers"),
            Self::Once => word_set!("label.once"),
            Self::Pitch => word_set!("label.pitch"),
            Self::Players => word_set!("label.players"),
            Self::ReadAloud => word_set!("label.read-aloud"),
            Self::Requires => word_set!("label.requires"),
            Self::Result => word_set!("label.result"),
            Self::Reveal => word_set!("label.reveal"),
            Self::Role => word_set!("label.role"),
            Self::Roles => word_set!("label.roles"),
            Self::Secret => word_set!("label.secret"),
            Self::Spend => word_set!("label.spend"),
            Self::StartingInformation => word_set!("label.starting-information"),
            Self::StartingState => word_set!("label.starting-state"),
            Self::Task => word_set!("label.task"),
            Self::Text => word_set!("label.text"),
            Self::Trigger => word_set!("label.trigger"),
            Self::Voice => word_set!("label.voice"),
            Self::WillNotAccept => word_set!("label.will-not-accept"),
            Self::Key(key) => key.label?(),
        })
    }

    pub(crate) fn spellings(self) -> impl Iterator<Item = &'static str> {
        self.word_set().into_iter().flat_map(WordSet::iter)
    }

    /// The spelling that messages use.
    pub(super) fn usual_spelling(self) -> String {
        writing::capitalise(self.spellings().next().unwrap_or_default())
    }

    /// The one of `labels` that has this name.
    pub(crate) fn named(name: &str, labels: &[Self]) -> Option<Self> {
        let initials = word_set!("gm.initials");
        let name = (name.split([' ', '-']))
            .map(|word| {
                if initials.contains(word) {
                    ANY_INITIALS
                } else {
                    word
                }
            })
            .join(" ")
            .to_lowercase();
        let has_name = |label: &Self| label.word_set().is_some_and(|set| set.contains(&name));
        labels.iter().copied().find(has_name)
    }

    /// Whether its field holds a condition, a cost, effects or reveals.
    pub(crate) fn is_rule(self) -> bool {
        use Label::*;
        matches!(self, Requires | Trigger | Spend | Effects | Reveal)
    }

    /// Whether it counts in the middle of a paragraph, even in regular type.
    fn may_stand_inline(self) -> bool {
        use Label::*;
        let is_for_session = matches!(self, Length | Pitch | Players | Roles);
        let is_statement = matches!(self, Effects | Once | Reveal | Spend);
        !(is_for_session || is_statement || matches!(self, Back | Role | Secret | Text | Key(_)))
    }

    /// Whether its field ends with its first paragraph.
    pub(super) fn is_short(self) -> bool {
        use Label::*;
        let is_of_character = matches!(self, Goal | Offers | Voice | WillNotAccept);
        let is_prose = matches!(
            self,
            Answer | Ask | Back | Clues | Gm | Next | Pitch | Result | Task | Text
        );
        !is_of_character && !is_prose
    }
}

/// One label in a line.
pub(super) struct Occurrence {
    pub label: Label,
    /// Its bytes, with its punctuation.
    pub range: Range<usize>,
    pub remark: Option<String>,
    /// It opens a line or a run of bold type, so it cannot be part of a sentence.
    pub is_certain: bool,
}

/// Where any of these labels stand in a line, in order.
pub(super) fn find(line: &Line, labels: &[Label]) -> Vec<Occurrence> {
    let scanner = LabelScanner::new(line);
    let text = scanner.text();
    let mut found = Vec::from_iter(bold_without_colon(line, &scanner, labels));
    for (label, typed) in scanner.before_colons(|name| Label::named(name, labels)) {
        // Only "Clues (any 2):" has a use for a bracket.
        if typed.remark.is_some() && label != Label::Clues {
            continue;
        }
        let before = &text[..typed.range.start];
        let last_bytes = before.floor_char_boundary(before.len().saturating_sub(2))..before.len();
        let is_certain =
            typed.opens == Opens::Line || (typed.is_bold && !scanner.is_bold(last_bytes));
        // In mid-sentence, "result: chaos" is prose, unless this author writes labels so.
        let writes_lower_case = found
            .first()
            .is_some_and(|first| text[first.range.start..].starts_with(char::is_lowercase));
        let looks_like_label = writing::is_capitalised(typed.name)
            || typed.name.contains(' ')
            || typed.opens == Opens::Sentence
            || writes_lower_case;
        let previous_word = before.split_whitespace().next_back().unwrap_or_default();
        let is_ordinary = word_set!("label.ordinary-word").contains(typed.name)
            || word_set!("label.determiner").contains(previous_word);
        // A card's "(GM: …)" is cut off with its bracket, and not at its label.
        let is_bracketed = label == Label::Answer && before.ends_with('(');
        if is_certain
            || (label.may_stand_inline() && looks_like_label && !is_ordinary && !is_bracketed)
        {
            found.push(Occurrence {
                label,
                range: typed.range,
                remark: typed.remark.map(str::to_owned),
                is_certain,
            });
        }
    }
    found
}

/// A label in bold that opens a line, and has a bold full stop or the line to itself.
fn bold_without_colon(line: &Line, scanner: &LabelScanner, labels: &[Label]) -> Option<Occurrence> {
    let typed = scanner.styled_opening(|style| style.bold)?;
    let has_bold_stop = typed.punctuation == "." && typed.range.end <= line.bold_opening();
    let label = Label::named(typed.name, labels)?;
    (has_bold_stop || typed.end == End::Line).then_some(Occurrence {
        label,
        range: typed.range,
        remark: None,
        is_certain: true,
    })
}

/// The label that is all of a heading.
pub(super) fn of_heading(heading: &Line, labels: &[Label]) -> Option<Label> {
    Label::named(heading.words().trim_end_matches([':', '.']), labels)
}

fn find_leading(line: &Line, labels: &[Label]) -> Option<Occurrence> {
    let first = find(line, labels).into_iter().next();
    first.filter(|found| found.range.start == 0)
}

/// The label that a line begins with.
pub(crate) fn leading(line: &Line, labels: &[Label]) -> Option<Label> {
    find_leading(line, labels).map(|found| found.label)
}

/// The rest of a line that begins with one of these labels.
pub(crate) fn after_leading(line: &Line, labels: &[Label]) -> Option<Line> {
    find_leading(line, labels).map(|found| line.after(found.range.end).tidy())
}

/// Whether a block is a paragraph that begins with one of these labels.
pub(crate) fn opens_with(block: &Block, labels: &[Label]) -> bool {
    matches!(block, Block::Paragraph(line) if leading(line, labels).is_some())
}

/// The byte at which each label in a line starts.
pub(crate) fn starts(line: &Line, labels: &[Label]) -> Vec<usize> {
    let found = find(line, labels).into_iter();
    found.map(|found| found.range.start).collect()
}

/// The labels that a line holds.
pub(crate) fn in_line(line: &Line, labels: &[Label]) -> Vec<Label> {
    find(line, labels).iter().map(|found| found.label).collect()
}

/// The labels that the paragraphs and lists among some blocks hold.
pub(crate) fn present(blocks: &[Block], labels: &[Label]) -> Vec<Label> {
    let lines = blocks.iter().flat_map(|block| match block {
        Block::Paragraph(line) => vec![line],
        Block::List { items, .. } => items.iter().flat_map(|item| item.lines()).collect(),
        _ => Vec::new(),
    });
    lines.flat_map(|line| in_line(line, labels)).collect()
}
