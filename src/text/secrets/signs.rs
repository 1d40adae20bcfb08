//! Finds the place in a line where it turns to the GM, at a label such as "Note for the GM:" or
//! "(Answer: …)".
//!
//! The label scanner gives the shapes and [`GmLabels`] judges the words. This module weighs the
//! two: the weaker the punctuation after a phrase, the plainer its words must be.

use std::ops::Range;

use super::labels::{GmLabels, Reason, SURE_TITLES, TELLING_WORDS};
use super::lexicon::Meaning::{Article, Giveaway, Note, Only, Solution, TableTalk};
use crate::base::language::Language;
use crate::base::{english, writing};
use crate::text::Line;
use crate::text::label::{CLOSING_BRACKETS, End, Label, LabelScanner, OPENING_BRACKETS, Opens};

/// The longest label, in bytes, that is doubted only because its language is unknown.
const LONGEST_UNKNOWN_LABEL: usize = 80;

/// The most words of a label that ends in a full stop and has no text after it.
const MOST_WORDS_ALONE: usize = 5;

/// Where a line turns to the GM, in bytes of its plain text.
#[derive(Clone, Debug)]
pub(crate) struct Sign {
    pub label: String,
    pub reason: Reason,
    /// Where the GM's text begins.
    pub start: usize,
    /// Where it ends, if a bracket holds both the label and its text.
    pub end: Option<usize>,
    /// The sign comes after the text that it marks, so `start` is a guess.
    pub looks_back: bool,
}

impl Sign {
    pub(super) fn new(label: &str, reason: Reason, start: usize) -> Self {
        Self {
            label: label
                .trim_matches(|c: char| !c.is_alphanumeric())
                .to_owned(),
            reason,
            start,
            end: None,
            looks_back: false,
        }
    }

    /// Whether the line has nothing after the label, whose text must then be what follows the line.
    pub(crate) fn ends_line(&self, line: &Line) -> bool {
        let rest = line.after(self.start).plain();
        // A whole sentence in italics has a label's shape, but says something by itself.
        let is_sentence = self.label.contains(',')
            || (writing::ends_sentence(rest.trim_end())
                && writing::words(&self.label).count() > MOST_WORDS_ALONE);
        let is_all =
            rest.trim_matches(|c: char| !c.is_alphanumeric() && c != '\u{fffc}') == self.label;
        is_all && (rest.trim_end().ends_with(':') || !is_sentence)
    }
}

/// What sets a phrase off from the text after it.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Colon,
    /// A colon that comes after a bracket or another clause, as in "GM note (private):".
    LaterColon,
    Dash,
    /// The end of bold or italic type, before a new sentence.
    Style,
    /// The end of bold or italic type, in mid-sentence.
    StyleAlone,
    Sentence,
    LineEnd,
    Bracket,
}

impl GmLabels {
    /// The first label for the GM in a line, from byte `from` on.
    pub(crate) fn find(&self, line: &Line, from: usize) -> Option<Sign> {
        let scanner = LabelScanner::with_text(line, line.visible());
        if !self.look_up(scanner.text()).has(TELLING_WORDS) {
            return None;
        }
        let sign = first_sign(self, &scanner, line, from, |label, gap| {
            self.weigh(label, gap)
        })?;
        let looks_back = sign.start > from && self.is_verdict(&scanner.text()[sign.start..], &sign);
        Some(if looks_back {
            Sign {
                start: from,
                looks_back,
                ..sign
            }
        } else {
            sign
        })
    }

    /// Whether a label is a sentence about the text before it, as "The players must not learn
    /// that." is, or a last "GM only." `rest` is the line from the label on.
    fn is_verdict(&self, rest: &str, sign: &Sign) -> bool {
        let after = rest.strip_prefix(&sign.label).unwrap_or(":");
        let is_last = !after.contains(|c: char| c.is_alphanumeric() || c == ':');
        let is_about_players =
            after.starts_with(['.', '!']) && self.read(&sign.label).has(&[TableTalk]);
        let bars = matches!(sign.reason, Reason::BarsPlayers | Reason::MayBarPlayers);
        (bars && is_about_players) || (is_last && self.excludes_players(&sign.label))
    }

    /// The first label of a line that nobody can judge, because its language has no vocabulary. A
    /// passage may be in such a language although the source as a whole is not.
    pub(super) fn find_unreadable(&self, line: &Line, from: usize) -> Option<Sign> {
        let scanner = LabelScanner::with_text(line, line.visible());
        let is_unreadable = |name: &str| match self.language {
            Language::Unknown => true,
            Language::Known(code) => {
                let is_foreign = |word: &str| english::rarity(word).is_none();
                code == crate::vocabulary::ENGLISH
                    && writing::words(name).any(is_foreign)
                    && is_in_unknown_language(name, scanner.text())
            }
        };
        first_sign(self, &scanner, line, from, |label, gap| {
            let is_set_off = match gap {
                Gap::Colon | Gap::LaterColon | Gap::Style => true,
                Gap::Bracket => label.range.start <= '【'.len_utf8(),
                _ => false,
            };
            let is_label = is_set_off
                && label.name.len() <= LONGEST_UNKNOWN_LABEL
                && label.name.contains(char::is_alphabetic)
                && !is_inside_a_word(scanner.text(), label);
            (is_label && !self.releases(label.name) && is_unreadable(label.name))
                .then_some((Reason::UnknownLanguage, 0))
        })
    }

    /// Why a phrase is a label for the GM, and the byte of it at which that label starts.
    fn weigh(&self, label: &Label, gap: Gap) -> Option<(Reason, usize)> {
        let readings = self.readings(label.name);
        let phrase = readings.first()?;
        if let Some(found) = self.run_in_label(label.name).filter(|_| gap == Gap::Colon) {
            return Some(found);
        }
        let reason = match gap {
            Gap::Colon | Gap::LaterColon | Gap::Style => self.judge(label.name),
            _ => self.judge_name(label.name),
        }?;
        let is_note = readings.iter().any(|phrase| phrase.has(&[Note, Only]));
        let is_plain = readings.iter().any(|phrase| phrase.is_plain());
        let is_qualified = phrase
            .words
            .iter()
            .filter(|word| !word.is(&[Article]))
            .count()
            > 1;
        let opens_with_gm = phrase.words.first()?.is(SURE_TITLES);
        let counts = match (gap, reason) {
            (Gap::Colon | Gap::Bracket, _) | (_, Reason::BarsPlayers) => true,
            (
                Gap::Dash | Gap::Style | Gap::LaterColon | Gap::LineEnd,
                Reason::NamesGm | Reason::Giveaway,
            ) => true,
            (Gap::Dash | Gap::LaterColon, Reason::MayNameGm) => is_note || opens_with_gm,
            (Gap::LaterColon, _) => reason == Reason::MayBarPlayers || phrase.has(&[Solution]),
            (Gap::Style, Reason::MayNameGm) => is_qualified || label.end != End::Nothing,
            (Gap::Style, _) => true,
            (Gap::StyleAlone, Reason::NamesGm | Reason::MayNameGm) => opens_with_gm && is_qualified,
            (Gap::Sentence, Reason::NamesGm) => is_qualified,
            (Gap::Sentence, Reason::Giveaway) => phrase.opens_with(&[Solution]),
            (Gap::Sentence | Gap::LineEnd, Reason::MayNameGm) => is_note && is_plain,
            _ => false,
        };
        let is_weak = reason == Reason::Giveaway && !matches!(gap, Gap::Colon | Gap::Style);
        counts.then_some((
            if is_weak {
                Reason::LikelyGiveaway
            } else {
                reason
            },
            0,
        ))
    }

    /// A label of one word that has been run into the sentence before it, as in "a wet glove GM:".
    fn run_in_label(&self, name: &str) -> Option<(Reason, usize)> {
        let phrase = self.read(name);
        let [.., before, last] = phrase.words.as_slice() else {
            return None;
        };
        let is_run_in = phrase.words.len() > 2
            && !phrase.has(&[Note, Only])
            && writing::is_capitalised(last.text)
            && !writing::is_capitalised(before.text)
            && !writing::is_function_word(before.text)
            && !self.read(before.text).is_plain()
            && (last.is(SURE_TITLES) || last.is(&[Giveaway]));
        Some((
            self.judge(last.text).filter(|_| is_run_in)?,
            last.bytes.start,
        ))
    }
}

/// Whether a label or its line is written in another script, or the line in another language.
fn is_in_unknown_language(label: &str, line: &str) -> bool {
    let is_other_script = |c: char| c.is_alphabetic() && c >= '\u{370}';
    label.contains(is_other_script) || Language::of_text(line) == Language::Unknown
}

/// The colons in "10:30" and "https://" end no label.
fn is_inside_a_word(text: &str, label: &Label) -> bool {
    label.punctuation == ":"
        && text[label.range.end..].starts_with(|c: char| c.is_ascii_digit() || c == '/')
}

/// Offers `weigh` each phrase of a line that has the shape of a label, until it accepts one.
fn first_sign(
    labels: &GmLabels,
    scanner: &LabelScanner,
    line: &Line,
    from: usize,
    weigh: impl Fn(&Label, Gap) -> Option<(Reason, usize)>,
) -> Option<Sign> {
    let styled = line.runs_where(|style| style.bold || style.italic);
    let starts = scanner.starts().into_iter().filter(|&start| start >= from);
    starts.into_iter().find_map(|start| {
        let run = styled.binary_search_by_key(&start, |run| run.start).ok();
        let mut shapes = shapes(scanner, start, run.map(|at| styled[at].clone())).into_iter();
        shapes.find_map(|(label, gap)| {
            let (reason, offset) = weigh(&label, gap)?;
            let sign = Sign::new(&label.name[offset..], reason, start + offset);
            if label.opens == Opens::Bracket {
                in_bracket(labels, scanner.text(), &label, gap, sign)
            } else {
                Some(sign)
            }
        })
    })
}

/// The phrases from `start` that could be labels, with what sets each off.
fn shapes<'a>(
    scanner: &'a LabelScanner,
    start: usize,
    styled: Option<Range<usize>>,
) -> Vec<(Label<'a>, Gap)> {
    let clauses: Vec<Label> = scanner.starting_at(start).collect();
    let Some(first) = clauses.first() else {
        return Vec::new();
    };
    let mut shapes = Vec::new();
    // A bracket has labels of its own, so it cuts this one short.
    let bracket = first.name.find(OPENING_BRACKETS);
    let head = bracket.map_or(first.clone(), |at| scanner.at(start..start + at));
    let in_bracket = head.opens == Opens::Bracket;
    let gap = match head.end {
        End::Colon => Some(Gap::Colon),
        End::Dash => Some(Gap::Dash),
        End::Stop => Some(Gap::Sentence),
        End::Comma => in_bracket.then_some(Gap::Sentence),
        End::Bracket => in_bracket.then_some(Gap::Bracket),
        End::Line => (head.opens == Opens::Line).then_some(Gap::LineEnd),
        End::Nothing => None,
    };
    shapes.extend(gap.map(|gap| (head.clone(), gap)));
    if let Some(run) = styled {
        let name = scanner.text()[run.clone()].trim_end_matches([' ', '\u{a0}', ':', '.']);
        let label = scanner.at(start..start + name.len());
        let after = scanner.text()[label.range.end..].trim_start_matches(' ');
        let goes_on = label.end == End::Comma
            || (label.end == End::Nothing && after.starts_with(char::is_lowercase));
        let is_label = label.opens != Opens::Nothing && !goes_on;
        shapes.push((
            label,
            if is_label {
                Gap::Style
            } else {
                Gap::StyleAlone
            },
        ));
    }
    let is_closed = |label: &&Label| {
        label.name.matches(OPENING_BRACKETS).count() == label.name.matches(CLOSING_BRACKETS).count()
    };
    if head.end != End::Colon
        && clauses
            .iter()
            .filter(is_closed)
            .any(|label| label.end == End::Colon)
    {
        shapes.push((head, Gap::LaterColon));
    }
    shapes
}

/// What a label in a bracket marks: the bracket if that has text of its own, and otherwise the text
/// beside it.
fn in_bracket(labels: &GmLabels, text: &str, label: &Label, gap: Gap, sign: Sign) -> Option<Sign> {
    let open = text.floor_char_boundary(label.range.start - 1);
    let close = closing_bracket(text, open);
    let (before, after) = (
        text[..open].trim_end(),
        &text[close.unwrap_or(text.len())..],
    );
    let inside = text
        .get(label.name_end()..close.unwrap_or(text.len()))
        .unwrap_or_default();
    let is_a_remark = sign.reason == Reason::MayNameGm
        && writing::words(&sign.label).count() > 3
        && !(labels.readings(&sign.label).iter()).any(|phrase| phrase.is_plain());
    if (gap != Gap::Bracket && inside.contains(char::is_alphanumeric)) || is_a_remark {
        return Some(Sign {
            start: open,
            end: close,
            ..sign
        });
    }
    let sentence_start = before.len() - writing::sentences(before).last().unwrap_or_default().len();
    let leads = before.is_empty() || text[..open].ends_with('\n') || writing::ends_sentence(before);
    if leads && (before.is_empty() || after.contains(char::is_alphanumeric)) {
        return Some(Sign {
            start: open,
            ..sign
        });
    }
    // In "Note (for the GM): …" the bracket is part of a longer label.
    if after.trim_start().starts_with(':') && writing::words(&sign.label).count() > 1 {
        return Some(Sign {
            start: sentence_start,
            ..sign
        });
    }
    // "Ada (GM)" and "a knife (hidden)" only describe.
    let is_mark = match sign.reason {
        Reason::BarsPlayers | Reason::MayBarPlayers => true,
        Reason::NamesGm | Reason::MayNameGm => writing::words(&sign.label).count() > 1,
        _ => labels.read(&sign.label).is_made_of(&[Solution]),
    };
    let start = if leads { 0 } else { sentence_start };
    (is_mark || leads).then_some(Sign {
        start,
        looks_back: true,
        ..sign
    })
}

/// The end of the bracket that opens at `open`.
pub(super) fn closing_bracket(text: &str, open: usize) -> Option<usize> {
    let mut depth = 0;
    text[open..].char_indices().find_map(|(at, c)| {
        depth +=
            i32::from(OPENING_BRACKETS.contains(&c)) - i32::from(CLOSING_BRACKETS.contains(&c));
        (depth == 0).then_some(open + at + c.len_utf8())
    })
}
