//! Some lines of a source that a plug-in reads, each with its place.

use itertools::Itertools;

use crate::base::diagnostic::Report;
use crate::base::pattern;
use crate::base::source::{FileId, Sources, Span};
use crate::format::{Shape, Yaml};
use crate::read::yaml;
use crate::text::{Prose, Run, markup};

/// These stand in for a link's brackets, which YAML would take for lists.
const BRACKETS: [(&str, &str); 2] = [("[[", "\u{2e5}"), ("]]", "\u{2e9}")];

pub(super) struct Excerpt {
    pub text: String,
    /// Where each line of `text` stands in the source.
    lines: Vec<Span>,
}

/// Puts quotes around the values that people write without them, though YAML needs them: those
/// with a colon, or that begin with emphasis or a link.
fn with_quotes(text: &str) -> String {
    let entry = pattern!(concat!(
        r#"(?m)^(?<key> *(?:- +)?[A-Za-z_]+: +)"#,
        r#"(?<value>(?:[*_`]|\[[^\[\]\n]*\]\(|[^"'\[{|>\n][^\n]*:(?: |$))[^\n]*)$"#,
    ));
    let quoted = entry.replace_all(text, |found: &regex::Captures| {
        format!("{}'{}'", &found["key"], found["value"].replace('\'', "''"))
    });
    quoted.into_owned()
}

impl Excerpt {
    /// The `text` that begins on a one-based line of a file.
    pub(super) fn new(text: &str, id: FileId, first_line: usize, sources: &Sources) -> Self {
        let numbers = (first_line..).take(text.lines().count());
        Self {
            text: text.to_owned(),
            lines: Vec::from_iter(numbers.map(|at| Span::new(id, sources.file(id).line(at)))),
        }
    }

    /// A fence's language and its content. Indented code has neither.
    pub(super) fn of_fence(code: &Run, sources: &Sources) -> Option<(String, Self)> {
        let file = sources.file(code.span.file);
        let (number, _) = file.position(code.span.start);
        let line = |number| &file.text[file.line(number)];
        let opening = pattern!(r"(?:```|~~~) *([\w-]*)[^`]*$").captures(line(number))?;
        let is_blank = |at: &usize| line(*at).trim_matches([' ', '\t', '>']).is_empty();
        let blanks = (number + 1..).take(100).take_while(is_blank).count();
        let excerpt = Self::new(&code.text, code.span.file, number + 1 + blanks, sources);
        Some((opening[1].to_lowercase(), excerpt))
    }

    /// The documents that lines of `---` divide it into.
    pub(super) fn documents(&self) -> Vec<Self> {
        let lines = self.text.lines().zip(&self.lines).collect_vec();
        let documents = lines.split(|(line, _)| line.trim_end() == "---");
        let document = |lines: &[(&str, &Span)]| Self {
            text: lines.iter().map(|(line, _)| line).join("\n"),
            lines: lines.iter().map(|(_, span)| **span).collect(),
        };
        documents.map(document).collect()
    }

    /// Reads it as the plug-ins do, which allow a link anywhere. Each value's span is its lines.
    pub(super) fn yaml(&self) -> Option<Yaml> {
        let masked =
            pattern!(r"\[\[[^\[\]\n]+\]\]").replace_all(&self.text, |link: &regex::Captures| {
                let swap =
                    |text: String, (bracket, mask): &(&str, &str)| text.replace(bracket, mask);
                BRACKETS.iter().fold(link[0].to_owned(), swap)
            });
        let parse = |text: &str| {
            let mut tree = yaml::parse(text, 0, FileId::default(), &mut Report::default())?;
            let line_ends = text.match_indices('\n').map(|(at, _)| at).collect_vec();
            self.restore(&mut tree, &line_ends);
            Some(tree)
        };
        parse(&masked).or_else(|| parse(&with_quotes(&masked)))
    }

    fn restore(&self, value: &mut Yaml, line_ends: &[usize]) {
        let unmask = |text: &mut String| {
            for (bracket, mask) in BRACKETS {
                *text = text.replace(mask, bracket);
            }
        };
        let place = |span: Span| {
            let line = |at: usize| self.lines.get(line_ends.partition_point(|&end| end < at));
            let last = span.end.saturating_sub(1).max(span.start);
            let lines = line(span.start)
                .into_iter()
                .chain(line(last).or(self.lines.last()));
            lines.fold(Span::default(), |all, line| all.to(*line))
        };
        value.span = place(value.span);
        match &mut value.shape {
            Shape::Empty => {}
            Shape::Scalar(text) => unmask(text),
            Shape::List(items) => {
                for item in items {
                    self.restore(item, line_ends);
                    value.span = value.span.to(item.span);
                }
            }
            Shape::Map(entries) => {
                for (key, item) in entries {
                    unmask(&mut key.text);
                    key.span = place(key.span);
                    self.restore(item, line_ends);
                    value.span = value.span.to(key.span).to(item.span);
                }
            }
        }
    }

    /// Reads its text, or a copy with the same lines, as Markdown.
    pub(super) fn markdown(&self, text: &str, report: &mut Report) -> Prose {
        let line_span = |at: usize| self.lines.get(at).copied().unwrap_or_default();
        markup::parse_excerpt(text, &line_span, report)
    }

    /// Tells the ledger that its keys and comments were understood. Their values must still print.
    pub(super) fn account_for_keys(&self, report: &mut Report) {
        let markup = pattern!(r"[A-Za-z_][\w-]*:|(?:^| )# .*|\\[nt]\w*");
        for (line, span) in self.text.lines().zip(&self.lines) {
            for found in markup.find_iter(line) {
                report.ledger.used(*span, found.as_str());
            }
        }
    }
}

/// Any value in a few words of Markdown.
pub(super) fn in_words(value: &Yaml) -> String {
    let words =
        |parts: &mut dyn Iterator<Item = String>| parts.filter(|it| !it.is_empty()).join(", ");
    match &value.shape {
        Shape::Empty => String::new(),
        Shape::Scalar(text) => text.trim().to_owned(),
        Shape::List(items) => words(&mut items.iter().map(in_words)),
        Shape::Map(entries) => words(
            &mut (entries.iter())
                .map(|(key, value)| format!("{} {}", label_of(&key.text), in_words(value))),
        ),
    }
}

/// A key as words: `damage_immunities` is "Damage Immunities".
pub(super) fn label_of(key: &str) -> String {
    key.split('_')
        .map(crate::base::writing::capitalise)
        .join(" ")
}

/// Reads Markdown that was put together from the values in `span`.
pub(super) fn parsed(markdown: &str, span: Span, report: &mut Report) -> Prose {
    markup::parse_excerpt(markdown, &|_| span, report)
}
