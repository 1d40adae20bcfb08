//! The text of one paragraph, heading or cell, as a flat row of styled runs.
//!
//! Runs do not nest, so a line can be cut anywhere in its plain text and keep its styles.

use std::ops::Range;

use super::{Prose, Size};
use crate::base::source::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line(pub Vec<Inline>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Inline {
    Text(Run),
    Break,
    Picture(Picture),
    Footnote(Prose),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Run {
    pub text: String,
    pub style: Style,
    pub span: Span,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Style {
    pub bold: bool,
    pub italic: bool,
    pub strike: bool,
    pub code: bool,
    pub mark: bool,
    pub superscript: bool,
    pub subscript: bool,
    pub link: Option<String>,
    /// The name of the game's glyph that is drawn for this text. Only the model sets it.
    pub glyph: Option<String>,
    /// Whether the text is for the GM alone, wherever it stands.
    pub secret: bool,
    /// gmpress worked the text out, so the ledger does not look for it in the source.
    pub computed: bool,
    /// The names of the styles that the source gives it. They are cleared once audience is decided.
    pub classes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    pub path: String,
    pub alt: String,
    pub caption: String,
    pub is_secret: bool,
    /// As [`Style::classes`].
    pub classes: Vec<String>,
    pub span: Span,
    pub size: Size,
}

impl Run {
    /// A link within the book that has only these words prints the number of its page.
    pub(crate) const PAGE_NUMBER: &str = "…";
}

impl Inline {
    /// What stands for this in the line's plain text.
    pub(crate) fn plain(&self) -> &str {
        match self {
            Inline::Text(run) => &run.text,
            Inline::Break => "\n",
            Inline::Picture(_) | Inline::Footnote(_) => "\u{fffc}",
        }
    }

    pub(crate) fn is_secret(&self) -> bool {
        match self {
            Inline::Text(run) => run.style.secret,
            Inline::Picture(picture) => picture.is_secret,
            Inline::Break | Inline::Footnote(_) => false,
        }
    }
}

impl Line {
    pub(crate) fn new(text: impl Into<String>, span: Span) -> Self {
        let mut line = Self::default();
        line.push_text(&text.into(), &Style::default(), span);
        line
    }

    /// Text that gmpress worked out, such as an ability's modifier.
    pub(crate) fn computed(text: &str) -> Self {
        let style = Style {
            computed: true,
            ..Style::default()
        };
        let mut line = Self::default();
        line.push_text(text, &style, Span::default());
        line
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn push_text(&mut self, text: &str, style: &Style, span: Span) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(Inline::Text(last)) if last.style == *style => {
                last.text += text;
                last.span = last.span.to(span);
            }
            _ => self.0.push(Inline::Text(Run {
                text: text.to_owned(),
                style: style.clone(),
                span,
            })),
        }
    }

    pub(crate) fn append(&mut self, other: Line) {
        for inline in other.0 {
            match inline {
                Inline::Text(run) => self.push_text(&run.text, &run.style, run.span),
                other => self.0.push(other),
            }
        }
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = &Run> {
        self.0.iter().filter_map(|inline| match inline {
            Inline::Text(run) => Some(run),
            _ => None,
        })
    }

    pub(crate) fn runs_mut(&mut self) -> impl Iterator<Item = &mut Run> {
        self.0.iter_mut().filter_map(|inline| match inline {
            Inline::Text(run) => Some(run),
            _ => None,
        })
    }

    /// The text that [`Line::slice`] counts in. Pictures and footnotes are U+FFFC.
    pub(crate) fn plain(&self) -> String {
        self.0.iter().map(Inline::plain).collect()
    }

    /// As [`Line::plain`], with spaces for the runs that fail a test.
    fn masked(&self, is_kept: impl Fn(&Style) -> bool) -> String {
        let parts = self.0.iter().map(|inline| match inline {
            Inline::Text(run) if !is_kept(&run.style) => " ".repeat(run.text.len()),
            other => other.plain().to_owned(),
        });
        parts.collect()
    }

    /// The plain text, with spaces for its GM spans.
    pub(crate) fn visible(&self) -> String {
        self.masked(|style| !style.secret)
    }

    /// The plain text, with spaces for what is quoted as code.
    pub(crate) fn unquoted(&self) -> String {
        self.masked(|style| !style.code)
    }

    /// The plain text, with spaces for what is struck out.
    pub(crate) fn unstruck(&self) -> String {
        self.masked(|style| !style.strike)
    }

    /// The words alone, on one line. A GM span stands between spoiler bars, so that it is still one
    /// in a name.
    pub(crate) fn words(&self) -> String {
        let mut all = String::new();
        for part in self.0.chunk_by(|a, b| a.is_secret() == b.is_secret()) {
            let text = String::from_iter(part.iter().map(Inline::plain)).replace('\u{fffc}', "");
            all += &match text.trim() {
                words if part[0].is_secret() && !words.is_empty() => {
                    text.replacen(words, &format!("||{}||", words.replace('|', "/")), 1)
                }
                _ => text,
            };
        }
        Vec::from_iter(all.split_whitespace()).join(" ")
    }

    /// The same line as the GM's alone.
    pub(crate) fn concealed(mut self) -> Line {
        for inline in &mut self.0 {
            match inline {
                Inline::Text(run) => run.style.secret = true,
                Inline::Picture(picture) => picture.is_secret = true,
                Inline::Footnote(note) => note.conceal(),
                Inline::Break => {}
            }
        }
        self
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = &Prose> {
        self.0.iter().filter_map(|inline| match inline {
            Inline::Footnote(note) => Some(note),
            _ => None,
        })
    }

    pub(crate) fn notes_mut(&mut self) -> impl Iterator<Item = &mut Prose> {
        self.0.iter_mut().filter_map(|inline| match inline {
            Inline::Footnote(note) => Some(note),
            _ => None,
        })
    }

    pub(crate) fn span(&self) -> Span {
        self.0
            .iter()
            .fold(Span::default(), |span, inline| match inline {
                Inline::Text(run) => span.to(run.span),
                Inline::Picture(picture) => span.to(picture.span),
                _ => span,
            })
    }

    /// The part of the line at these bytes of its plain text.
    pub(crate) fn slice(&self, range: Range<usize>) -> Line {
        let mut part = Line::default();
        let mut at = 0;
        for inline in &self.0 {
            let length = inline.plain().len();
            let inside =
                range.start.clamp(at, at + length) - at..range.end.clamp(at, at + length) - at;
            at += length;
            match inline {
                _ if inside.is_empty() => {}
                Inline::Text(run) => {
                    let text = run.text.get(inside.clone()).unwrap_or_default();
                    part.push_text(text, &run.style, run.span.part(length, inside));
                }
                other => part.0.push(other.clone()),
            }
        }
        part
    }

    pub(crate) fn after(&self, start: usize) -> Line {
        self.slice(start..usize::MAX)
    }

    /// The same line with single spaces, and none at its ends or beside a break.
    pub(crate) fn tidy(self) -> Line {
        let plain = self.plain();
        let mut tidied = Line::default();
        let mut after_space = true;
        let start = plain.len() - plain.trim_start().len();
        for inline in self.slice(start..plain.trim_end().len().max(start)).0 {
            match inline {
                Inline::Text(run) if run.style.code => {
                    after_space = false;
                    tidied.push_text(&run.text, &run.style, run.span);
                }
                Inline::Text(run) => {
                    let mut text = String::with_capacity(run.text.len());
                    for c in run.text.chars() {
                        let space = c.is_ascii_whitespace();
                        if !(space && after_space) {
                            text.push(if space { ' ' } else { c });
                        }
                        after_space = space;
                    }
                    tidied.push_text(&text, &run.style, run.span);
                }
                Inline::Break => {
                    if let Some(Inline::Text(last)) = tidied.0.last_mut() {
                        last.text.truncate(last.text.trim_end_matches(' ').len());
                    }
                    tidied.0.pop_if(|last| last.plain().is_empty());
                    after_space = true;
                    tidied.0.push(Inline::Break);
                }
                other => {
                    after_space = false;
                    tidied.0.push(other);
                }
            }
        }
        tidied
    }

    /// Whether two lines have the same words, styles and pictures, wherever each was written.
    pub(crate) fn says_the_same(&self, other: &Line) -> bool {
        let are_alike = |pair: (&Inline, &Inline)| match pair {
            (Inline::Text(one), Inline::Text(other)) => {
                (&one.text, &one.style) == (&other.text, &other.style)
            }
            (Inline::Picture(one), Inline::Picture(other)) => {
                Picture {
                    span: other.span,
                    ..one.clone()
                } == *other
            }
            (Inline::Footnote(one), Inline::Footnote(other)) => one.plain() == other.plain(),
            (one, other) => one == other,
        };
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(are_alike)
    }

    /// Whether the line has text, and all of it passes the test.
    pub(crate) fn is_all(&self, test: impl Fn(&Style) -> bool) -> bool {
        let mut runs = self
            .runs()
            .filter(|run| run.text.contains(char::is_alphanumeric))
            .peekable();
        runs.peek().is_some() && runs.all(|run| test(&run.style))
    }

    /// The length of the bold words that it begins with.
    pub(crate) fn bold_opening(&self) -> usize {
        let bold = self
            .0
            .iter()
            .take_while(|inline| matches!(inline, Inline::Text(run) if run.style.bold));
        bold.map(|inline| inline.plain().len()).sum()
    }

    /// The bytes, in its plain text, of each run whose style passes the test.
    pub(crate) fn runs_where(&self, test: impl Fn(&Style) -> bool) -> Vec<Range<usize>> {
        let mut at = 0;
        let runs = self.0.iter().filter_map(|inline| {
            let bytes = at..at + inline.plain().len();
            at = bytes.end;
            matches!(inline, Inline::Text(run) if test(&run.style)).then_some(bytes)
        });
        runs.collect()
    }
}
