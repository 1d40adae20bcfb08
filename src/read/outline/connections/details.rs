//! Reads what follows a connection's two names: its label, conditions, costs, marks such as
//! "Secret", and notes for the GM.

use std::ops::Range;

use crate::base::diagnostic::{Code, Report};
use crate::base::{names, pattern, writing};
use crate::format::{Connection, Name};
use crate::read::outline::chapter::is_web_link;
use crate::read::rules::{DeclaredNames, Rules, StatementScanner, whole_rule};
use crate::text::secrets::{GmLabels, marks};
use crate::text::{Inline, Line, Prose};
use crate::vocabulary::word_set;

/// How many clauses of a label are tried as rules. This keeps a long sentence fast.
const MOST_CLAUSES: usize = 12;

/// A connection as it is being read.
#[derive(Default)]
pub(super) struct PendingConnection {
    pub connection: Connection,
    pub rules: Rules,
    pub label: Line,
    pub notes: Prose,
}

/// Reads the details of connections, once the names of the state are known.
pub(super) struct DetailReader<'a> {
    pub known: &'a DeclaredNames,
    pub gm_labels: &'a GmLabels,
    pub report: &'a mut Report,
}

impl DetailReader<'_> {
    /// Reads sentence by sentence. Those before the first rule are the label, and a sign of the GM
    /// after it starts a note.
    pub(super) fn read(&mut self, details: &Line, path: &mut PendingConnection) {
        let details = &without_attachments(details, &mut path.notes);
        let text = details.plain();
        let (mut at, mut takes_label, mut in_note) = (0, path.label.is_empty(), false);
        let mut label = Line::default();
        while let Some(sentence) =
            writing::sentences(text[at..].split('\n').next().unwrap_or_default()).next()
        {
            let mut end = at + sentence.trim_end().trim_end_matches('.').len();
            if let Some(rule_end) = self.read_rule(details, at..end, !in_note && at > 0, path) {
                (end, takes_label) = (rule_end, takes_label && label.is_empty());
            } else if in_note
                || (!takes_label && self.gm_labels.find(&details.slice(at..end), 0).is_some())
            {
                in_note = true;
                path.notes.push_line(details.slice(at..at + sentence.len()));
            } else if takes_label {
                label.append(self.without_rules(&details.slice(at..at + sentence.len()), path));
                label.append(Line::new(" ", label.span()));
            } else {
                let message = format!(
                    "“{}” follows a connection's rules, and is not one",
                    sentence.trim()
                );
                let help = "put it before the condition, or in a paragraph of its own";
                let span = details.slice(at..end).span();
                self.report.add(Code::StrayRule, span, message, help);
            }
            end = text.len() - text[end..].trim_start_matches(['.', ' ', '\n']).len();
            at = end.max(text.ceil_char_boundary(at + 1));
        }
        path.label
            .append(label.slice(0..label.plain().trim_end().trim_end_matches('.').len()));
    }

    /// Reads the rule or mark in a sentence, and returns where it ends. That is past the sentence
    /// if a state entry's name has a full stop in it.
    fn read_rule(
        &mut self,
        details: &Line,
        bytes: Range<usize>,
        follows_label: bool,
        path: &mut PendingConnection,
    ) -> Option<usize> {
        let (text, sentence) = (details.plain(), details.slice(bytes.clone()));
        let words = &text[bytes.clone()];
        let keyword = pattern!(r"(?i-u)^{connections.requires}:? *")
            .find(words)
            .map_or(0, |found| found.end());
        let start = bytes.start + keyword;
        let parsed = self
            .condition_length(&text[start..], keyword > 0)
            .map(|length| start + length);
        let whole = parsed.filter(|&end| end == text.len() || text[end..].starts_with(['.', '\n']));
        // What is meant as a condition is kept as one, so that its fault is reported later.
        let is_meant_as_condition = keyword > 0
            || (follows_label
                && (!self.known.state.prefixes(words).is_empty() || parsed.is_some()));
        let mut costs = Rules::default();
        // "Secret door" is a label as well as a mark.
        if self.gm_labels.is_mark(words) && (follows_label || !marks::names_a_secret_way(words)) {
            path.connection.secret = true;
        } else if word_set!("connections.one-way").contains(&spaced_words(words)) {
            path.connection.one_way = true;
        } else if let Some(rules) =
            whole_rule(&sentence, self.known).filter(|rules| !rules.has_effects())
        {
            path.rules.merge(rules);
        } else if pattern!(r"(?i-u)^{connections.spend}\b").is_match(words)
            && StatementScanner::new(&sentence, self.known, false).statements(0, &mut costs)
                == words.len()
            && !costs.has_effects()
        {
            path.rules.merge(costs);
        } else if whole.is_some() || is_meant_as_condition {
            let end = whole.unwrap_or(bytes.end);
            path.rules.require(Name::of(&details.slice(start..end)));
            return Some(end);
        } else {
            return None;
        }
        Some(bytes.end)
    }

    /// The length of the condition that a text begins with.
    fn condition_length(&self, text: &str, follows_keyword: bool) -> Option<usize> {
        let (condition, length) = self.known.condition(text)?;
        // In "The road, Gate open is true", the path's label is no part of the entry's name.
        let swallows_label = condition.tests().iter().any(|(name, _)| {
            let name = &text[(*name).clone()];
            name.contains([',', ';', '(']) && self.known.state.find(name).is_none()
        });
        (follows_keyword || !swallows_label).then_some(length)
    }

    /// Takes a rule out of a label's sentence: "The road (toll: 2 Coins)" or "The road, only if
    /// Gate open is true".
    fn without_rules(&mut self, sentence: &Line, path: &mut PendingConnection) -> Line {
        let text = sentence.plain();
        let end = text.trim_end().trim_end_matches('.').len();
        let gaps = pattern!(r" *[(\[]|[,;.] +| +[-–—] +").find_iter(&text[..end]);
        for gap in gaps.take(MOST_CLAUSES) {
            let is_bracket = gap.as_str().ends_with(['(', '[']);
            let close = text[..end]
                .rfind([')', ']'])
                .filter(|&close| is_bracket && close >= gap.end());
            let clause = sentence.slice(gap.end()..close.unwrap_or(end));
            let mut required = Line::new("Requires ", clause.span());
            required.append(clause.clone());
            let is_test = || self.known.state.find(&clause.words()).is_none();
            let rules = whole_rule(&clause, self.known)
                .or_else(|| whole_rule(&required, self.known).filter(|_| is_test()));
            if let Some(rules) = rules.filter(|rules| !rules.has_effects()) {
                path.rules.merge(rules);
                let mut left = sentence.slice(0..gap.start());
                left.append(sentence.after(close.map_or(end, |close| close + 1)));
                return self.without_rules(&left, path);
            }
        }
        sentence.clone()
    }
}

/// A label on a map has no room for a footnote, a picture or a web link, so they go to the GM's
/// notes.
pub(super) fn without_attachments(line: &Line, notes: &mut Prose) -> Line {
    let mut words = Line::default();
    for inline in line.0.iter().cloned() {
        match inline {
            Inline::Footnote(note) => notes.append(note),
            Inline::Picture(_) => notes.push_line(Line(vec![inline])),
            Inline::Text(ref run) if is_web_link(run) => {
                notes.push_line(Line(vec![inline.clone()]));
                words.0.push(inline);
            }
            _ => words.0.push(inline),
        }
    }
    words.tidy()
}

/// A text's words with single spaces between them, so that "One-way." reads as "one way".
pub(super) fn spaced_words(text: &str) -> String {
    names::slug(text).replace('-', " ")
}
