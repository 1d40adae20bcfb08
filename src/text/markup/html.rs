//! The simple HTML that people put in Markdown.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::builder::{Builder, Container};
use super::cells::{Cells, Extent};
use super::marker::{Marker, Markers, Target};
use super::open_list::{ItemMark, OpenList};
use super::sight::Visibility;
use super::tag::Tag;
use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::base::statements::Mark;
use crate::base::writing::words;
use crate::text::{Aside, Block, Inline, Length, Line, Picture, Run, Side, Size, Style};
use crate::vocabulary::word_set;

/// Elements that group blocks, and that a class may make a box.
#[rustfmt::skip]
const SECTIONING: &[&str] = &[
    "div", "section", "article", "main", "header", "footer", "nav", "center", "figure", "dl",
    "body", "html", "form", "fieldset", "address",
];
/// The other elements that open a container.
#[rustfmt::skip]
const CONTAINERS: &[&str] = &[
    "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "details", "aside", "summary", "ul", "ol",
    "li", "table", "tr", "td", "th",
];
const PARAGRAPHS: &[&str] = &["p", "dt", "dd", "figcaption", "legend"];
/// Elements whose content prints as if they were not there.
#[rustfmt::skip]
const TRANSPARENT: &[&str] = &[
    "span", "font", "u", "small", "big", "abbr", "thead", "tbody", "tfoot", "colgroup", "col",
    "head", "wbr", "picture", "ruby", "rt", "rp", "label", "time", "q", "nobr",
];
const UNPRINTABLE: &[&str] = &[
    "iframe", "video", "audio", "embed", "object", "source", "link", "meta", "input", "button",
    "select", "svg", "path", "canvas",
];
/// Elements that have no content, and so no end tag.
const VOID: &[&str] = &[
    "br", "hr", "img", "wbr", "col", "input", "meta", "link", "source", "embed",
];

/// Stands for the byte after a fragment's last token.
pub(super) const END: usize = usize::MAX;

/// Gives the verdict on the tag or the text that begins at a byte of a fragment.
pub(super) type Verdicts<'a> = &'a mut dyn FnMut(usize, &mut Report) -> Visibility;

pub(super) fn tokens(html: &str) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

pub(super) fn is_void(tag: &Tag) -> bool {
    VOID.contains(&tag.name.as_str()) || tag.is_closed
}

/// HTML state that lasts from one fragment to the next.
#[derive(Default)]
pub(crate) struct Html {
    /// Whether a `<style>` or a `<script>` is open.
    in_script: bool,
    in_caption: bool,
    preformatted: Option<Run>,
}

impl Html {
    pub(super) fn is_in_script(&self) -> bool {
        self.in_script
    }

    /// Reads a fragment of HTML that comrak has found.
    pub(super) fn feed(
        &mut self,
        html: &str,
        span: Span,
        markers: &Markers,
        verdicts: Verdicts,
        builder: &mut Builder,
        report: &mut Report,
    ) {
        let mut read = 0;
        for token in tokens(html) {
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
            // What is no HTML element, such as `<name>`, is the author's own text.
            let (range, understood) = match token {
                Token::StartTag(tag) => {
                    let (range, tag) = (tag.span.start..tag.span.end, Tag::of(&tag));
                    let verdict = verdicts(range.start, report);
                    let marker = markers.named(&tag.name);
                    (
                        range,
                        self.start_tag(tag, marker, verdict, span, builder, report),
                    )
                }
                Token::EndTag(tag) => (
                    tag.span.start..tag.span.end,
                    self.close(&text(&tag.name), builder),
                ),
                Token::String(string) => {
                    builder.is_unseen = verdicts(string.span.start, report) != Visibility::Seen;
                    self.text(&text(&string.value), span, builder);
                    (string.span.start..string.span.end, true)
                }
                Token::Error(_) => continue,
                token => {
                    if matches!(token, Token::Comment(_))
                        && html.contains("<!--")
                        && !html.contains("-->")
                    {
                        let message =
                            "this comment is never closed, so none of the text after it prints";
                        report.add(Code::UnclosedMarkup, span, message, "end it with -->");
                    }
                    report.skipped(span, "an HTML comment or declaration");
                    read = html.len();
                    continue;
                }
            };
            read = read.max(range.end);
            let source = html.get(range).unwrap_or_default();
            if !understood {
                self.text(source, span, builder);
            } else if source.starts_with('<') || self.in_script {
                report.ledger.used(span, source);
            }
        }
        // A tag that never ends gives no token.
        builder.is_unseen = verdicts(END, report) != Visibility::Seen;
        self.text(html.get(read..).unwrap_or_default(), span, builder);
        if let Some(code) = self.preformatted.take() {
            end_code(code, builder);
        }
    }

    /// Reads a start tag, or the marker that it stands for. Returns false if it is neither.
    fn start_tag(
        &mut self,
        mut tag: Tag,
        marker: Option<&Marker>,
        verdict: Visibility,
        span: Span,
        builder: &mut Builder,
        report: &mut Report,
    ) -> bool {
        builder.is_unseen = verdict != Visibility::Seen;
        match marker {
            Some(Marker::Attributes {
                tag,
                target: Target::Heading,
                ..
            }) => {
                report.statements.marks.push(Mark {
                    span: builder.line_span(),
                    classes: tag.get("class").split(' ').map(str::to_owned).collect(),
                    attributes: tag.attributes.clone(),
                    is_paragraph: false,
                });
            }
            Some(Marker::ColumnBreak) => builder.block(Block::ColumnBreak),
            Some(Marker::Attributes { size, .. }) => builder.size_previous(*size),
            Some(Marker::PageBreak) => builder.block(Block::PageBreak),
            Some(Marker::SpanEnd) => _ = self.close("span", builder),
            Some(Marker::SpanStart(_)) | None => {
                if marker.is_some() {
                    "span".clone_into(&mut tag.name);
                }
                tag.is_hidden = verdict == Visibility::Hidden;
                return self.open(&tag, span, builder, report);
            }
        }
        true
    }

    fn text(&mut self, text: &str, span: Span, builder: &mut Builder) {
        match &mut self.preformatted {
            _ if self.in_script => {}
            Some(code) => {
                // Code has no styles, so one hidden word hides all of it.
                code.style.secret |= builder.is_hiding() && !text.trim().is_empty();
                code.text += text;
            }
            None => builder.text(&text.replace('\n', " "), span),
        }
    }

    /// Reads a start tag. Returns false if it is no HTML element.
    pub(crate) fn open(
        &mut self,
        tag: &Tag,
        span: Span,
        builder: &mut Builder,
        report: &mut Report,
    ) -> bool {
        let (name, hides) = (tag.name.as_str(), tag.is_hidden);
        let is_void = is_void(tag);
        match &mut builder.hidden_by {
            Some((hider, open)) => *open += usize::from(hider == name && !is_void),
            None if hides && !is_void && !SECTIONING.contains(&name) => {
                builder.hidden_by = Some((name.to_owned(), 1))
            }
            None => {}
        }
        match (tag.get("id"), tag.get("name")) {
            ("", anchor) if name == "a" && !anchor.is_empty() => builder.anchor(anchor, false),
            ("", _) => {}
            // A dialect's id is for styles, and an anchor would come between a heading and its box.
            _ if tag.has(Tag::OF_A_DIALECT) => {}
            (id, _) => builder.anchor(id, false),
        }
        if tag.get("style").contains("break-") {
            report.skipped(span, "a page break that was fitted to a web page's layout");
        }
        let Some(container) = self.container(tag, span, builder) else {
            return self.open_inline(tag, span, builder, report);
        };
        // A stat block is set as its game expects, whatever room it had on a web page.
        let is_creature = match &container {
            Container::Aside { kind, .. } => word_set!("callouts.creature").contains(kind),
            _ => false,
        };
        builder.open(container, Some(name), span);
        if !is_creature && (name == "table" || SECTIONING.contains(&name)) {
            builder.size_inner(tag.size());
        }
        true
    }

    /// The container that a tag opens, if any. An item, row or cell first closes the one before.
    fn container(&mut self, tag: &Tag, span: Span, builder: &mut Builder) -> Option<Container> {
        let name = tag.name.as_str();
        let number = |key| tag.get(key).trim().parse::<u16>().map_or(1, usize::from);
        Some(match name {
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                Container::Heading(name.as_bytes()[1] - b'0')
            }
            "blockquote" => Container::Quote,
            "details" => Container::aside(Aside::FOLDED, Line::default()),
            "aside" => Container::aside("note", Line::default()),
            "summary" => Container::Title,
            "ul" | "ol" => Container::List(OpenList::of(tag)),
            "table" => Container::Table(Cells::default()),
            "li" => {
                builder.close_tag(&["li"], &["ul", "ol"]);
                Container::Item(ItemMark::of(tag))
            }
            "tr" => {
                builder.close_tag(&["tr"], &["table"]);
                Container::Row {
                    header: true,
                    cells: Vec::new(),
                }
            }
            "td" | "th" => {
                builder.close_tag(&["td", "th"], &["tr", "table"]);
                if name == "td" {
                    builder.mark_body_row();
                }
                builder.style.bold &= !std::mem::take(&mut self.in_caption);
                Container::Cell(Extent {
                    more_columns: number("colspan").saturating_sub(1),
                    more_rows: number("rowspan").saturating_sub(1),
                    ..Extent::default()
                })
            }
            _ if SECTIONING.contains(&name) => match box_kind(tag) {
                Some(kind) if builder.is_hiding() && !tag.is_hidden => {
                    Container::aside(kind, Line::new(tag.get("data-title"), span).concealed())
                }
                Some(kind) => Container::aside(kind, Line::new(tag.get("data-title"), span)),
                None => Container::Plain,
            },
            _ => return None,
        })
    }

    /// Reads a start tag that opens no container. Returns false if it is no HTML element.
    fn open_inline(
        &mut self,
        tag: &Tag,
        span: Span,
        builder: &mut Builder,
        report: &mut Report,
    ) -> bool {
        let attribute = |key: &str| tag.get(key).to_owned();
        match tag.name.as_str() {
            "br" => builder.inline(Inline::Break),
            "hr" => builder.block(Block::Rule),
            "img" => builder.inline(Inline::Picture(Picture {
                classes: Vec::new(),
                path: attribute("src"),
                alt: attribute("alt"),
                caption: attribute("title"),
                is_secret: tag.is_hidden && !builder.is_in_secret_box(),
                span,
                size: tag.size().or(Size {
                    width: Length::read(tag.get("width")),
                    height: Length::read(tag.get("height")),
                    side: Side::named(tag.get("align")),
                    ..Size::default()
                }),
            })),
            // A bold line is how Markdown gives a table its title.
            "caption" => {
                builder.end_paragraph();
                (self.in_caption, builder.style.bold) = (true, true);
            }
            "a" => builder.style.link = Some(attribute("href")).filter(|link| !link.is_empty()),
            "pre" => {
                self.preformatted = Some(Run {
                    span,
                    ..Run::default()
                })
            }
            "style" | "script" => {
                report.skipped(span, "an HTML style or script");
                self.in_script = true;
            }
            name if PARAGRAPHS.contains(&name) => builder.end_paragraph(),
            name if UNPRINTABLE.contains(&name) => {
                report.skipped(span, "an HTML element that cannot be printed")
            }
            name => return restyle(name, &mut builder.style, true) || tag.is_hidden,
        }
        true
    }

    /// Reads an end tag. Returns false if it is no HTML element.
    pub(crate) fn close(&mut self, name: &str, builder: &mut Builder) -> bool {
        let ends_hiding = builder
            .hidden_by
            .as_mut()
            .filter(|(hider, _)| hider == name)
            .is_some_and(|(_, open)| {
                *open -= 1;
                *open == 0
            });
        builder.hidden_by.take_if(|_| ends_hiding);
        match name {
            "a" => builder.style.link = None,
            "style" | "script" => self.in_script = false,
            "caption" => {
                builder.end_paragraph();
                (self.in_caption, builder.style.bold) = (false, false);
            }
            "pre" => self
                .preformatted
                .take()
                .into_iter()
                .for_each(|code| end_code(code, builder)),
            _ if PARAGRAPHS.contains(&name) => builder.end_paragraph(),
            _ if SECTIONING.contains(&name) || CONTAINERS.contains(&name) => {
                builder.close_tag(&[name], &[])
            }
            _ => {
                return ends_hiding
                    || UNPRINTABLE.contains(&name)
                    || matches!(name, "br" | "hr" | "img")
                    || restyle(name, &mut builder.style, false);
            }
        }
        true
    }
}

/// The kind of box that a sectioning element draws, if it draws one.
fn box_kind(tag: &Tag) -> Option<&str> {
    if tag.is_hidden {
        return Some(Aside::SECRET);
    }
    let mut classes = tag.get("class").split([' ', ',']);
    let kind = Some(tag.get("data-callout"))
        .filter(|kind| !kind.is_empty())
        .or_else(|| classes.find(|class| word_set!("callouts.box-class").contains(class)));
    // Any class makes a box of an element that has a title.
    let has_title = !tag.get("data-title").is_empty();
    kind.or(words(tag.get("class")).next().filter(|_| has_title))
}

fn end_code(mut code: Run, builder: &mut Builder) {
    code.text = code.text.trim_matches('\n').to_owned();
    if !code.text.trim().is_empty() {
        builder.block(Block::Code(code));
    }
}

/// Turns the style of an inline element on or off. Returns false if it is not a known one.
fn restyle(name: &str, style: &mut Style, on: bool) -> bool {
    match name {
        "b" | "strong" => style.bold = on,
        "i" | "em" | "cite" | "var" => style.italic = on,
        "s" | "del" | "strike" => style.strike = on,
        "code" | "kbd" | "tt" | "samp" => style.code = on,
        "mark" | "ins" => style.mark = on,
        "sup" => style.superscript = on,
        "sub" => style.subscript = on,
        _ => return TRANSPARENT.contains(&name),
    }
    true
}
