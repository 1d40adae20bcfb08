//! Finds the labels in a line, such as "Exits: …", "**Treasure.** …" or "**GM** — …".
//!
//! The scanner knows the shapes of labels and no words. A reader asks for the labels of some shape,
//! and then looks their names up in the vocabulary. All positions are bytes of the plain text.

use std::ops::Range;

use super::{Line, Style};
use crate::base::ledger::Ledger;
use crate::base::{pattern, writing};

/// How far, in bytes, the scanner looks for the end of a label. This keeps a scan linear.
const LONGEST_LABEL: usize = 256;
/// How many words before a colon may be a label's name when nothing shows where it starts.
const MOST_WORDS: usize = 6;
pub(crate) const OPENING_BRACKETS: [char; 6] = ['(', '[', '{', '（', '【', '［'];
pub(crate) const CLOSING_BRACKETS: [char; 6] = [')', ']', '}', '）', '】', '］'];
/// French puts one of these before a colon.
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

/// What a label stands at the start of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Opens {
    Line,
    Sentence,
    Bracket,
    /// It stands in the middle of a sentence.
    Nothing,
}

/// What sets a label off from the text after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Colon,
    /// A dash, an arrow or an equals sign.
    Dash,
    /// A full stop, a question mark or an exclamation mark.
    Stop,
    Comma,
    /// A closing bracket.
    Bracket,
    /// The end of the line.
    Line,
    /// No punctuation follows, so only bold or italic type can set the label off.
    Nothing,
}

/// Words that have the shape of a label.
#[derive(Clone, Debug)]
pub(crate) struct Label<'a> {
    /// Its words, without punctuation.
    pub name: &'a str,
    /// What a bracket between the name and its colon holds, as in "Clues (any 2):".
    pub remark: Option<&'a str>,
    /// The punctuation that ends it, with any spaces that belong to that.
    pub punctuation: &'a str,
    /// The whole label, from its name to its punctuation. Its value starts at `range.end`.
    pub range: Range<usize>,
    pub opens: Opens,
    pub end: End,
    pub is_bold: bool,
}

impl Label<'_> {
    /// The byte at which its name ends.
    pub(crate) fn name_end(&self) -> usize {
        self.range.start + self.name.len()
    }
}

/// Finds the labels of one line.
pub(crate) struct LabelScanner<'a> {
    line: &'a Line,
    text: String,
    /// The runs that are not bold, in order.
    regular_runs: Vec<Range<usize>>,
}

impl<'a> LabelScanner<'a> {
    pub(crate) fn new(line: &'a Line) -> Self {
        Self::with_text(line, line.plain())
    }

    /// Scans a copy of the line's plain text in which some runs are blanked, such as
    /// [`Line::visible`].
    pub(crate) fn with_text(line: &'a Line, text: String) -> Self {
        Self {
            line,
            text,
            regular_runs: line.runs_where(|style| !style.bold),
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Whether these bytes hold a word, and all their words are bold.
    pub(crate) fn is_bold(&self, bytes: Range<usize>) -> bool {
        let has_word = |start: usize, end: usize| {
            let part = self.text.get(start.max(bytes.start)..end.min(bytes.end));
            part.is_some_and(|part| part.contains(char::is_alphanumeric))
        };
        let first = self
            .regular_runs
            .partition_point(|run| run.end <= bytes.start);
        let mut regular = self.regular_runs[first..]
            .iter()
            .take_while(|run| run.start < bytes.end);
        has_word(bytes.start, bytes.end) && !regular.any(|run| has_word(run.start, run.end))
    }

    /// Describes the label whose name a reader has already found at these bytes.
    pub(crate) fn at(&self, name: Range<usize>) -> Label<'_> {
        let (before, after) = (&self.text[..name.start], &self.text[name.end..]);
        let opens = if before.is_empty() || before.ends_with('\n') {
            Opens::Line
        } else if before.ends_with(OPENING_BRACKETS) {
            Opens::Bracket
        } else if writing::ends_sentence(before) {
            Opens::Sentence
        } else {
            Opens::Nothing
        };
        let (end, length) = leading_punctuation(after);
        Label {
            name: &self.text[name.clone()],
            remark: None,
            punctuation: &after[..length],
            range: name.start..name.end + length,
            opens,
            end,
            is_bold: self.is_bold(name),
        }
    }

    /// Every byte at which a label can start, in order: that of a line, a sentence, a clause, a
    /// bracket, or a run in bold or italic type.
    pub(crate) fn starts(&self) -> Vec<usize> {
        let breaks = pattern!(r#"[.!?;:,…\])”"’»|/\x{fffc}] +|[\n(\[{（【［—。※]| [-–] "#);
        let styled = self.line.runs_where(|style| style.bold || style.italic);
        let mut starts = vec![0];
        starts.extend(breaks.find_iter(&self.text).map(|found| found.end()));
        starts.extend(styled.iter().map(|run| run.start));
        starts.sort_unstable();
        starts.dedup();
        starts
    }

    /// The labels that run from `start` to some punctuation, shortest first. The last of them ends
    /// with the sentence or the line.
    pub(crate) fn starting_at(&self, start: usize) -> impl Iterator<Item = Label<'_>> {
        let limit = self.text.floor_char_boundary(start + LONGEST_LABEL);
        let ends = punctuation()
            .find_iter(&self.text[start..limit])
            .map(move |found| start + found.start())
            .chain((limit == self.text.len()).then_some(limit));
        let labels = ends
            .map(move |end| self.at(start..end))
            .filter(|label| label.end != End::Stop || self.ends_sentence(label));
        let mut is_finished = false;
        labels.take_while(move |label| {
            !std::mem::replace(&mut is_finished, matches!(label.end, End::Stop | End::Line))
        })
    }

    /// The stops in "3.5" and "G.M." end no sentence.
    fn ends_sentence(&self, label: &Label) -> bool {
        let after = &self.text[label.range.end..];
        (after.is_empty() || after.starts_with(' '))
            && !pattern!(r"[A-Z]\.[A-Z]\.$").is_match(&self.text[label.range.clone()])
    }

    /// The label that the line opens with in some style. Its punctuation may have that style or
    /// not, as in "**Exits:**" and "**Exits**:".
    pub(crate) fn styled_opening(&self, test: impl Fn(&Style) -> bool) -> Option<Label<'_>> {
        let runs = self.line.runs_where(test).into_iter();
        let length = runs.fold(0, |end, run| if run.start == end { run.end } else { end });
        let name = self.text[..length].trim_end().trim_end_matches([':', '.']);
        (length > 0).then(|| self.at(0..name.trim_end_matches(SPACES).len()))
    }

    /// The labels that end in a colon, wherever they stand, with what `recognise` makes of their
    /// names. It is offered the last words before each colon, and the most that it accepts win.
    pub(crate) fn before_colons<T>(
        &self,
        recognise: impl Fn(&str) -> Option<T>,
    ) -> impl Iterator<Item = (T, Label<'_>)> {
        self.text.match_indices(':').filter_map(move |(colon, _)| {
            let (head, remark) = split_remark(self.text[..colon].trim_end_matches(SPACES));
            let (start, meaning) = last_word_starts(head)
                .filter_map(|start| Some((start, recognise(&head[start..])?)))
                .last()?;
            let label = Label {
                remark,
                punctuation: ":",
                range: start..colon + 1,
                end: End::Colon,
                ..self.at(start..head.len())
            };
            Some((meaning, label))
        })
    }

    /// All of the line after a label.
    pub(crate) fn value(&self, label: &Label) -> Line {
        self.line.after(label.range.end).tidy()
    }

    /// Enters a label in the ledger as understood, so that dropping it is not reported as a loss.
    pub(crate) fn consume(&self, label: &Label, ledger: &mut Ledger) {
        let span = self.line.slice(label.range.clone()).span();
        ledger.used(span, &self.text[label.range.clone()]);
    }
}

impl Line {
    /// Splits "**Term:** text", "**Term.** Text" or "Term: text" into the term and its text.
    pub(crate) fn lead_in(&self) -> Option<(Line, Line)> {
        let scanner = LabelScanner::new(self);
        let label = match scanner.styled_opening(|style| style.bold) {
            Some(label) => Some(label).filter(|label| {
                matches!(label.punctuation.trim(), ":" | "." | "-" | "—")
                    || label.punctuation == " – "
            }),
            None => scanner
                .starting_at(0)
                .find(|label| label.punctuation.ends_with(':'))
                .filter(|label| {
                    is_term(label.name) && scanner.text[label.range.end..].starts_with([' ', '\n'])
                }),
        }?;
        let (term, text) = (
            self.slice(0..label.name_end()).tidy(),
            scanner.value(&label),
        );
        let is_plain = term.runs().filter(|run| run.style.link.is_none()).count() == term.0.len();
        (is_plain && !term.is_empty() && !text.is_empty()).then_some((term, text))
    }
}

/// Whether words in regular type are short and plain enough to be a term.
fn is_term(name: &str) -> bool {
    name.split(' ').count() <= 5
        && !name.contains(['.', ',', '!', '?', '[', '('])
        && !name.starts_with(char::is_lowercase)
}

fn punctuation() -> &'static regex::Regex {
    pattern!(r"[ \x{a0}\x{202f}]{0,3}[:：]| -{1,4} | ?[–—→] ?| ?[-=]>| = |[.!?,)\]}）】］\n]")
}

/// What a label that stood just before `text` would end with, and the length of that punctuation.
pub(crate) fn leading_punctuation(text: &str) -> (End, usize) {
    let found = punctuation()
        .find(&text[..text.floor_char_boundary(12)])
        .filter(|found| found.start() == 0)
        .map_or("", |found| found.as_str());
    let end = match found.trim_matches(SPACES) {
        "" if !text.is_empty() => End::Nothing,
        "" | "\n" => End::Line,
        ":" | "：" => End::Colon,
        "." | "!" | "?" => End::Stop,
        "," => End::Comma,
        bracket if bracket.starts_with(CLOSING_BRACKETS) => End::Bracket,
        _ => End::Dash,
    };
    (end, found.len())
}

/// Splits "Clues (any 2)" into its name and what its bracket holds.
fn split_remark(text: &str) -> (&str, Option<&str>) {
    let parts = text
        .strip_suffix(')')
        .and_then(|unclosed| unclosed.rsplit_once(" ("));
    parts.map_or((text, None), |(name, remark)| (name, Some(remark)))
}

/// Where the last words of a text start, from the last word back to any punctuation.
fn last_word_starts(text: &str) -> impl Iterator<Item = usize> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '-';
    text.char_indices()
        .rev()
        .take(LONGEST_LABEL)
        .take_while(move |&(_, c)| is_in_word(c) || " '’".contains(c))
        .filter(move |&(at, c)| is_in_word(c) && !text[..at].ends_with(is_in_word))
        .map(|(at, _)| at)
        .take(MOST_WORDS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::source::Span;

    /// A line in which the text between asterisks is bold.
    fn line(text: &str) -> Line {
        let mut line = Line::default();
        for (index, part) in text.split('*').enumerate() {
            let style = Style {
                bold: index % 2 == 1,
                ..Style::default()
            };
            line.push_text(part, &style, Span::default());
        }
        line
    }

    #[test]
    fn the_longest_known_name_before_each_colon_is_a_label() {
        let line = line("Exits\u{a0}: north. *Way out:* none, so no-exits: the way out (two): x");
        let scanner = LabelScanner::new(&line);
        let is_known = |name: &str| ["exits", "out", "way out"].contains(&&*name.to_lowercase());
        let found: Vec<_> = scanner
            .before_colons(|name| is_known(name).then_some(()))
            .map(|((), label)| (label.name, label.remark, label.opens, label.is_bold))
            .collect();
        let expected = [
            ("Exits", None, Opens::Line, false),
            ("Way out", None, Opens::Sentence, true),
            ("way out", Some("two"), Opens::Nothing, false),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_label_can_end_at_any_punctuation_in_its_sentence() {
        let line = line("G.M. note — rule 3.5 : lies. Then: no");
        let scanner = LabelScanner::new(&line);
        let found: Vec<_> = scanner
            .starting_at(0)
            .map(|label| (label.name, label.end))
            .collect();
        let expected = [
            ("G.M. note", End::Dash),
            ("G.M. note — rule 3.5", End::Colon),
            ("G.M. note — rule 3.5 : lies", End::Stop),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_lead_in_is_set_off_by_its_type_or_by_a_colon() {
        let split = |text| {
            let (term, text) = line(text).lead_in()?;
            Some(format!("{}|{}", term.plain(), text.plain()))
        };
        for text in [
            "*Loot.* A key",
            "*Loot* : A key",
            "*Loot* – A key",
            "Loot: A key",
        ] {
            assert_eq!(split(text).as_deref(), Some("Loot|A key"), "{text}");
        }
        for text in [
            "*Loot* lies here",
            "Loot. A key",
            "At 10:30 it ends",
            "Loot:",
        ] {
            assert_eq!(split(text), None, "{text}");
        }
    }
}
