//! Walks comrak's tree into rich text.

mod footnotes;
mod inline;
mod line_ends;
mod lists;
mod page;

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use comrak::arena_tree::NodeEdge;
use comrak::nodes::{AstNode, NodeValue, TableAlignment};
use comrak::{Arena, Options};

use super::builder::{Builder, Container};
use super::cells::{Cells, Extent};
use super::html::Html;
use super::item_labels::ItemLabels;
use super::marker::Markers;
use super::rewritten::MarkdownLine;
use super::sight::Visibility;
use super::{Host, rewrite, tables};
use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::base::{limits, pattern};
use crate::text::secrets::spoilers::{self, Doubtful};
use crate::text::{Align, Aside, Block, Line, Prose, Run, Style, list};
use page::Page;

type Ast<'a> = &'a AstNode<'a>;

fn options() -> Options<'static> {
    let mut options = Options::default();
    let extension = &mut options.extension;
    extension.strikethrough = true;
    extension.table = true;
    extension.footnotes = true;
    extension.inline_footnotes = true;
    extension.highlight = true;
    extension.ofm_callouts = true;
    extension.ofm_comments = true;
    extension.ofm_block_ids = true;
    extension.wikilinks_title_after_pipe = true;
    extension.cjk_friendly_emphasis = true;
    options.parse.leave_footnote_definitions = true;
    options.parse.leave_link_reference_definitions = true;
    options
}

/// What a wikilink's address begins with, before its target as it was typed.
pub(crate) const WIKILINK: &str = "[[";

/// Parses text whose wikilinks lead to its own headings.
///
/// `line_span` gives the span of each zero-based line of `text`.
pub(super) fn parse(
    text: &str,
    host: &Host,
    line_span: &dyn Fn(usize) -> Span,
    report: &mut Report,
) -> Prose {
    let mut prose = parse_note(text, host, line_span, report);
    prose.edit_links(&mut |link| {
        if let Some(target) = link.strip_prefix(WIKILINK) {
            *link = format!("#{}", target.rsplit('#').next().unwrap_or_default());
        }
    });
    prose
}

/// Parses text whose wikilinks may lead to other files, and so are left for the caller to follow.
pub(super) fn parse_note(
    text: &str,
    host: &Host,
    line_span: &dyn Fn(usize) -> Span,
    report: &mut Report,
) -> Prose {
    text.lines()
        .enumerate()
        .for_each(|(line, words)| report.ledger.read(line_span(line), words));
    let mut rewritten = rewrite::rewrite(text, host);
    rewritten.report(line_span, report);
    if let Err(line) = tables::repair(&mut rewritten.lines, rewritten.is_brew) {
        let message = format!("this table has more than {} columns", limits::TABLE_COLUMNS);
        let help = "split it into narrower tables";
        report.add(Code::OverLimit, line_span(line), message, help);
        return Prose::default();
    }
    let arena = Arena::new();
    let (root, item_labels) =
        lists::parse_lines(&arena, &mut rewritten.lines, host.dialect, &options());
    let mut walker = Walker {
        lines: &rewritten.lines,
        mentioned_labels: OnceCell::new(),
        markers: &rewritten.markers,
        line_span,
        report,
        builder: Builder::new(),
        html: Html::default(),
        page: Page::default(),
        keeps_line_ends: host.vault.is_some_and(|vault| vault.keeps_line_ends)
            && !rewritten.is_brew,
        notes: HashMap::new(),
        in_note: false,
        item_labels,
    };
    let mut too_deep = walker.first_too_deep(root);
    if too_deep.is_none() {
        let Some(page) = Page::judge(root, &rewritten, host) else {
            let message = format!(
                "this text has more than {} tags open at once, or more than {} style rules times \
                 elements",
                limits::ELEMENT_NESTING,
                limits::STYLE_MATCHES
            );
            let help = "close its tags, or split it into several files";
            walker
                .report
                .add(Code::OverLimit, line_span(0), message, help);
            return Prose::default();
        };
        walker.page = page;
        walker.gather_notes(root);
        walker.children(root);
        too_deep = walker.builder.too_deep;
    }
    if let Some(span) = too_deep {
        let message = format!("markup is nested more than {} deep", limits::NESTING);
        let help = "flatten these quotes, lists or tags";
        walker.report.add(Code::OverLimit, span, message, help);
        return Prose::default();
    }
    let mut prose = walker.builder.finish();
    list::account_for_counts(&prose.0, &mut walker.report.ledger);
    spoilers::mark_all(&mut prose, Doubtful::Ignored);
    prose
}

struct Walker<'a, 'w> {
    lines: &'w [MarkdownLine],
    mentioned_labels: OnceCell<HashSet<String>>,
    markers: &'w Markers,
    line_span: &'w dyn Fn(usize) -> Span,
    report: &'w mut Report,
    builder: Builder,
    html: Html,
    page: Page,
    keeps_line_ends: bool,
    /// Footnotes that the text refers to. A long one becomes `None` once it has been placed.
    notes: HashMap<String, Option<Ast<'a>>>,
    in_note: bool,
    item_labels: ItemLabels,
}

impl<'a> Walker<'a, '_> {
    fn span(&self, node: Ast<'a>) -> Span {
        let position = node.data.borrow().sourcepos;
        let line = |number: usize| self.lines.get(number.saturating_sub(1));
        let Some(first) = line(position.start.line) else {
            return (self.line_span)(0);
        };
        let whole = (self.line_span)(first.origin);
        if position.end.line > position.start.line {
            return line(position.end.line)
                .map_or(whole, |last| whole.to((self.line_span)(last.origin)));
        }
        let length = first.text.len();
        whole.part(
            length,
            position.start.column.saturating_sub(1).min(length)..position.end.column.min(length),
        )
    }

    /// The first node past the nesting limit, found without recursion.
    fn first_too_deep(&self, root: Ast<'a>) -> Option<Span> {
        let mut depth = 0;
        for edge in root.traverse() {
            let (node, step) = match edge {
                NodeEdge::Start(node) => (node, 1),
                NodeEdge::End(node) => (node, -1),
            };
            if !matches!(node.data.borrow().value, NodeValue::Item(_)) {
                depth += step;
            }
            if depth > limits::NESTING as i32 + 3 {
                return Some(self.span(node));
            }
        }
        None
    }

    fn children(&mut self, node: Ast<'a>) {
        node.children().for_each(|child| self.node(child));
    }

    fn inside(&mut self, container: Container, node: Ast<'a>) {
        let depth = self.builder.open(container, None, self.span(node));
        self.children(node);
        self.builder.close_to(depth);
    }

    fn styled(&mut self, node: Ast<'a>, change: impl FnOnce(&mut Style)) {
        let before = self.builder.style.clone();
        change(&mut self.builder.style);
        self.children(node);
        self.builder.style = before;
    }

    fn node(&mut self, node: Ast<'a>) {
        let span = self.span(node);
        self.record_markup(node, span);
        let verdict = self.page.verdict(node, 0, span, self.report);
        self.builder.is_unseen = verdict != Visibility::Seen;
        match &node.data.borrow().value {
            NodeValue::Paragraph
                if self.source_at(node).starts_with('^')
                    && pattern!(r"^\^[A-Za-z0-9-]+$").is_match(&text_of(node)) =>
            {
                self.report.ledger.used(span, &text_of(node));
                self.builder.anchor(&text_of(node), true);
            }
            NodeValue::Paragraph => {
                self.children(node);
                self.builder.end_paragraph();
                self.builder.style = Style::default();
            }
            NodeValue::Heading(heading) => {
                // An element that is never closed hides the rest of its section, and not the rest
                // of the book.
                self.builder.hidden_by = None;
                self.inside(Container::Heading(heading.level), node);
            }
            NodeValue::LinkReferenceDefinition(link) => {
                self.link_definition(node, &link.url, &link.label, span)
            }
            NodeValue::BlockQuote => self.inside(Container::Quote, node),
            NodeValue::Callout(callout) => {
                let kind = match verdict == Visibility::Hidden {
                    true => Aside::SECRET,
                    false => &callout.callout_type,
                };
                self.inside(Container::aside(kind, Line::default()), node)
            }
            NodeValue::CalloutTitle => self.inside(Container::Title, node),
            NodeValue::List(_) => self.list(node),
            NodeValue::Item(item) => self.item(node, item),
            NodeValue::Table(table) => {
                let align = table.alignments.iter().map(|align| match align {
                    TableAlignment::None => Align::Unset,
                    TableAlignment::Left => Align::Left,
                    TableAlignment::Center => Align::Center,
                    TableAlignment::Right => Align::Right,
                });
                self.inside(Container::Table(Cells::new(align.collect())), node);
            }
            NodeValue::TableRow(row) => self.row(node, row.header),
            NodeValue::CodeBlock(code) if !code.literal.trim().is_empty() => {
                self.builder.block(Block::Code(Run {
                    text: self.markers.spell_out(code.literal.trim_matches('\n')),
                    span,
                    ..Run::default()
                }));
            }
            NodeValue::ThematicBreak(_) => self.builder.block(Block::Rule),
            NodeValue::HtmlBlock(html) => {
                self.feed(node, &html.literal, span);
                self.html = Html::default();
                self.builder.end_paragraph();
                self.builder.style = Style::default();
            }
            // A note that nothing refers to prints where it stands.
            NodeValue::FootnoteDefinition(note) => {
                self.report.ledger.used(span, &note.name);
                self.children(node);
            }
            NodeValue::MultilineComment(comment) if !comment.closed => {
                self.builder
                    .text(&format!("%%{}", comment.literal.replace('\n', " ")), span);
                self.builder.end_paragraph();
            }
            NodeValue::MultilineComment(_) | NodeValue::CommentInline(_) => {
                self.report.skipped(span, "a %%comment%%")
            }
            NodeValue::BlockId(id) => self.builder.anchor(&format!("^{}", id.name), true),
            other => self.inline(node, other, span),
        }
    }

    fn feed(&mut self, node: Ast<'a>, html: &str, span: Span) {
        let page = &mut self.page;
        let verdicts = &mut |offset, report: &mut Report| page.verdict(node, offset, span, report);
        let (builder, report) = (&mut self.builder, &mut *self.report);
        self.html
            .feed(html, span, self.markers, verdicts, builder, report);
    }

    fn row(&mut self, node: Ast<'a>, is_first: bool) {
        let lines = self.lines;
        let line = |row: Ast<'a>, later: usize| {
            lines.get((row.data.borrow().sourcepos.start.line + later).wrapping_sub(1))
        };
        let source = line(node, 0);
        let rule = node
            .parent()
            .and_then(|table| line(table.first_child()?, 1));
        // Further header rows were written above the rule, and moved below it for comrak.
        let is_above_rule = source
            .zip(rule)
            .is_some_and(|(source, rule)| source.origin < rule.origin);
        let (header, cells) = (is_first || is_above_rule, Vec::new());
        let span = self.span(node);
        let depth = self
            .builder
            .open(Container::Row { header, cells }, None, span);
        let joins = source.map_or(&[][..], |source| &source.joins);
        for (column, cell) in node.children().enumerate() {
            let join = joins.get(column).copied().unwrap_or_default();
            let extent = Extent {
                join,
                ..Extent::default()
            };
            self.inside(Container::Cell(extent), cell);
        }
        self.builder.close_to(depth);
    }

    /// Tells the ledger of the words that are markup, and so are not to be looked for on a page.
    fn record_markup(&mut self, node: Ast<'a>, span: Span) {
        let markup = match &node.data.borrow().value {
            NodeValue::Link(_) | NodeValue::Image(_) | NodeValue::WikiLink(_) => {
                self.source_of(node)
            }
            NodeValue::Callout(callout) => {
                let options = callout.metadata.as_deref().unwrap_or_default();
                format!("{} {options}", callout.callout_type)
            }
            NodeValue::CodeBlock(code) => code.info.clone(),
            NodeValue::FootnoteReference(note) => note.name.clone(),
            NodeValue::BlockId(id) => id.name.clone(),
            _ => return,
        };
        self.report.ledger.used(span, &markup);
    }

    /// `[Guard]: "Halt!"` is a link's definition to Markdown, and a line of dialogue to its author.
    fn link_definition(&mut self, node: Ast<'a>, url: &str, label: &str, span: Span) {
        let source = self.source_of(node);
        let lines = self.lines;
        let is_used = || {
            let mentioned = self
                .mentioned_labels
                .get_or_init(|| mentioned_labels(lines));
            mentioned.contains(&label.to_lowercase())
        };
        if matches!(url, "" | "#") || label == "//" {
            self.report.skipped(span, "a comment");
        } else if pattern!(r"^(?:[a-z]+:[^ ]|[#/]|\.+/|[\w-]+(?:/[\w.-]+)*\.\w{2,4}(?:[/#?]|$))")
            .is_match(url)
            || is_used()
        {
            self.report.ledger.used(span, &source);
        } else {
            self.builder.text(&source, span);
            self.builder.end_paragraph();
        }
    }

    /// The lines that a node stands on, from where it begins.
    fn source_of(&self, node: Ast<'a>) -> String {
        let position = node.data.borrow().sourcepos;
        let later = self
            .lines
            .get(position.start.line..position.end.line.min(self.lines.len()))
            .unwrap_or_default();
        let first = self.source_at(node);
        let length = (position.end.column + 1).saturating_sub(position.start.column);
        let first = if later.is_empty() {
            first.get(..length).unwrap_or(first)
        } else {
            first
        };
        later
            .iter()
            .fold(first.to_owned(), |text, line| text + " " + line.text.trim())
    }

    /// The rest of the line on which a node begins.
    fn source_at(&self, node: Ast<'a>) -> &str {
        let start = node.data.borrow().sourcepos.start;
        let line = self.lines.get(start.line.saturating_sub(1));
        line.and_then(|line| line.text.get(start.column.saturating_sub(1)..))
            .unwrap_or_default()
    }
}

fn text_of<'a>(node: Ast<'a>) -> String {
    let parts = node
        .descendants()
        .filter_map(|inner| match &inner.data.borrow().value {
            NodeValue::Text(text) => Some(text.to_string()),
            NodeValue::Code(code) => Some(code.literal.clone()),
            NodeValue::SoftBreak | NodeValue::LineBreak => Some(" ".to_owned()),
            _ => None,
        });
    parts.collect()
}

/// All that stands in square brackets, in lower case, but for the labels of links' definitions.
fn mentioned_labels(lines: &[MarkdownLine]) -> HashSet<String> {
    let brackets = pattern!(r"\[([^\[\]]*)\](:?)");
    let found = lines
        .iter()
        .flat_map(|line| brackets.captures_iter(&line.text));
    let mentions = found.filter(|found| found[2].is_empty());
    mentions.map(|found| found[1].to_lowercase()).collect()
}
