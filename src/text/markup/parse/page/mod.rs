//! Makes comrak's tree into the page that the author's tool would show, so that Markdown is judged
//! just as a web page is.

mod frame;
mod tree;

use comrak::nodes::{ListType, NodeValue};
use ego_tree::NodeId;
use html5gum::Token;
use itertools::chain;
use rustc_hash::{FxHashMap, FxHashSet};
use scraper::ElementRef;

use super::{Ast, text_of};
use crate::base::diagnostic::Report;
use crate::base::pattern;
use crate::base::source::Span;
use crate::text::markup::Host;
use crate::text::markup::html::{self, END};
use crate::text::markup::marker::{Marker, Target};
use crate::text::markup::rewritten::Rewritten;
use crate::text::markup::sight::{Role, Sight, StyleSheet, Visibility};
use crate::text::markup::tag::Tag;
use frame::Frame;
use tree::{Elements, Origin};

/// A node of comrak's by its address, and a byte of the HTML that it holds.
type Place = (usize, usize);

fn place(node: Ast, offset: usize) -> Place {
    (std::ptr::from_ref(node).addr(), offset)
}

/// The verdicts on the nodes of comrak's tree.
#[derive(Default)]
pub(super) struct Page {
    nodes: FxHashMap<Place, NodeId>,
    sight: Sight,
}

impl Page {
    /// `None` if the text's tags or styles are past a limit.
    pub(super) fn judge<'a>(root: Ast<'a>, text: &Rewritten, host: &Host) -> Option<Self> {
        let snippets = host.vault.map_or(&[][..], |vault| &vault.snippets);
        let has_facts = |node: Ast| {
            use NodeValue::{Callout, HtmlBlock, HtmlInline};
            let value = &node.data.borrow().value;
            matches!(value, Callout(_) | HtmlBlock(_) | HtmlInline(_))
        };
        if snippets.is_empty() && text.style_sheet.is_empty() && !root.descendants().any(has_facts)
        {
            return Some(Self::default());
        }
        let mut writer = Writer {
            text,
            elements: Elements::new(),
            nodes: FxHashMap::default(),
        };
        let mut frame = Frame::open(text, host, &mut writer.elements);
        for block in root.children() {
            let number = block.data.borrow().sourcepos.start.line;
            let line = text.lines.get(number.saturating_sub(1));
            frame.turn_to(line.map_or(0, |it| it.origin), text, &mut writer.elements);
            writer.node(block);
        }
        if writer.elements.is_too_deep {
            return None;
        }
        let (tools, own) = (
            frame::tools_sheet(text, host),
            StyleSheet::parse(&text.style_sheet, ""),
        );
        let sheets: Vec<&StyleSheet> = chain!(&tools, snippets, [&own]).collect();
        let frame: FxHashSet<NodeId> = frame.elements.into_iter().collect();
        let role = |element: ElementRef| match element.value().name() {
            _ if frame.contains(&element.id()) => Role::Tool,
            "style" | "script" => Role::LeftOut,
            _ => Role::Text,
        };
        let html = ElementRef::wrap(writer.elements.tree.root().first_child()?)?;
        Some(Self {
            sight: Sight::of(html, &sheets, &role, host.labels)?,
            nodes: writer.nodes,
        })
    }

    /// The verdict on a node or, if it is HTML, on the tag or the text at a byte of it.
    pub(super) fn verdict(
        &mut self,
        node: Ast,
        offset: usize,
        span: Span,
        report: &mut Report,
    ) -> Visibility {
        let id = self.nodes.get(&place(node, offset));
        id.map_or(Visibility::Seen, |id| self.sight.verdict(*id, span, report))
    }
}

struct Writer<'w> {
    text: &'w Rewritten,
    elements: Elements,
    nodes: FxHashMap<Place, NodeId>,
}

impl Writer<'_> {
    fn node<'a>(&mut self, node: Ast<'a>) {
        let value = &node.data.borrow().value;
        let id = match value {
            NodeValue::HtmlBlock(html) => return self.html(node, &html.literal),
            NodeValue::HtmlInline(html) => return self.html(node, html),
            NodeValue::Text(text) => {
                self.add_hash_tags(text);
                self.elements.add_text(text)
            }
            NodeValue::Code(code) => self.text_in(&[Tag::new("code", [])], &code.literal),
            NodeValue::CodeBlock(code) => self.code_block(&code.info, &code.literal),
            NodeValue::Image(image) => self.picture(&image.url, &text_of(node)),
            NodeValue::WikiLink(link) => self.wikilink(&link.url, link.embed, &text_of(node)),
            NodeValue::FootnoteReference(note) => self.text_in(&[Tag::new("sup", [])], &note.name),
            NodeValue::ThematicBreak(_) => self.elements.add_empty(&Tag::new("hr", [])),
            NodeValue::Callout(_) => self.callout(node, value),
            NodeValue::Table(_) => self.table(node),
            _ => match tag_of(node, value) {
                Some(tag) => self.inside(&tag, node.children()),
                None => {
                    node.children().for_each(|child| self.node(child));
                    self.elements.add_text("")
                }
            },
        };
        self.nodes.insert(place(node, 0), id);
    }

    fn inside<'a>(&mut self, tag: &Tag, nodes: impl Iterator<Item = Ast<'a>>) -> NodeId {
        if pattern!("^h[1-6]$").is_match(&tag.name) {
            self.elements.close_spans();
        }
        let id = self.elements.open(tag, Origin::Markdown);
        nodes.for_each(|node| self.node(node));
        self.elements.close(id);
        id
    }

    /// Adds a text inside some elements, the outermost first.
    fn text_in(&mut self, tags: &[Tag], text: &str) -> NodeId {
        let opened = tags
            .iter()
            .map(|it| self.elements.open(it, Origin::Markdown));
        let opened: Vec<NodeId> = opened.collect();
        let id = self.elements.add_text(text);
        opened.into_iter().for_each(|it| self.elements.close(it));
        id
    }

    /// Code has no styles, so a span in lines that prove to be indented code counts for them all.
    fn code_block(&mut self, info: &str, code: &str) -> NodeId {
        let class = format!("language-{}", info.split(' ').next().unwrap_or_default());
        let mut tags = vec![
            Tag::new("pre", []),
            Tag::new("code", [("class", class.as_str())]),
        ];
        tags.push(self.text.markers.span_of(code));
        self.text_in(&tags, code)
    }

    fn picture(&mut self, address: &str, alt: &str) -> NodeId {
        let attributes = [("src", address), ("alt", alt)];
        self.elements.add_empty(&Tag::new("img", attributes))
    }

    fn wikilink(&mut self, target: &str, is_embed: bool, label: &str) -> NodeId {
        let target = percent_encoding::percent_decode_str(target).decode_utf8_lossy();
        let target = target.as_ref();
        if !is_embed {
            let link = [
                ("class", "internal-link"),
                ("href", target),
                ("data-href", target),
            ];
            return self.text_in(&[Tag::new("a", link)], label);
        }
        let embed = |class| Tag::new("span", [("class", class), ("src", target), ("alt", label)]);
        if !pattern!(r"(?i)\.(?:png|jpe?g|gif|webp|bmp|tiff?|svg)(?:#|$)").is_match(target) {
            return self.text_in(&[embed("internal-embed markdown-embed")], target);
        }
        let wrapper = embed("internal-embed image-embed");
        let wrapper = self.elements.open(&wrapper, Origin::Markdown);
        let id = self.picture(target, label);
        self.elements.close(wrapper);
        id
    }

    /// Obsidian makes a link of each `#tag`, by which a snippet may find the paragraph around it.
    fn add_hash_tags(&mut self, text: &str) {
        for found in pattern!(r"(?:^|\s)(#[\w/-]+)").captures_iter(text) {
            let link = Tag::new("a", [("class", "tag"), ("href", &found[1])]);
            self.elements.add_empty(&link);
        }
    }

    fn callout<'a>(&mut self, node: Ast<'a>, value: &NodeValue) -> NodeId {
        let mut tag = Tag::new("div", [("class", "callout")]);
        if let NodeValue::Callout(callout) = value {
            tag.set("data-callout", callout.callout_type.to_lowercase());
            tag.set(
                "data-callout-metadata",
                callout.metadata.clone().unwrap_or_default(),
            );
        }
        let is_title = |child: &Ast| matches!(child.data.borrow().value, NodeValue::CalloutTitle);
        let id = self.elements.open(&tag, Origin::Markdown);
        let part = |class| Tag::new("div", [("class", class)]);
        self.inside(&part("callout-title"), node.children().filter(is_title));
        self.inside(
            &part("callout-content"),
            node.children().filter(|it| !is_title(it)),
        );
        self.elements.close(id);
        id
    }

    fn table<'a>(&mut self, node: Ast<'a>) -> NodeId {
        let id = self.elements.open(&Tag::new("table", []), Origin::Markdown);
        self.inside(&Tag::new("thead", []), node.children().take(1));
        self.inside(&Tag::new("tbody", []), node.children().skip(1));
        self.elements.close(id);
        id
    }

    fn html(&mut self, node: Ast, html: &str) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        for token in html::tokens(html) {
            let (offset, id) = match token {
                Token::StartTag(tag) => (tag.span.start, self.start_tag(&Tag::of(&tag))),
                Token::String(string) => {
                    let id = self.elements.add_text(&text(&string.value));
                    (string.span.start, Some(id))
                }
                Token::EndTag(tag) => {
                    self.elements.close_tag(&text(&tag.name));
                    continue;
                }
                _ => continue,
            };
            self.nodes.extend(id.map(|id| (place(node, offset), id)));
        }
        let rest = self.elements.add_text("");
        self.nodes.insert(place(node, END), rest);
    }

    fn start_tag(&mut self, tag: &Tag) -> Option<NodeId> {
        let elements = &mut self.elements;
        match self.text.markers.named(&tag.name) {
            None if html::is_void(tag) => return Some(elements.add_empty(tag)),
            None => return Some(elements.open(tag, Origin::Html)),
            Some(Marker::SpanStart(span)) => return Some(elements.open(span, Origin::Span)),
            Some(Marker::SpanEnd) => elements.close_tag("span"),
            Some(Marker::Attributes { tag, target, .. }) => match target {
                Target::Previous => elements.give_to_previous(tag),
                Target::BlockAbove => elements.give_to_block(tag),
                Target::BlockBelow => elements.waiting = Some(tag.clone()),
                Target::Heading => elements.give_to_innermost(tag),
            },
            Some(Marker::PageBreak | Marker::ColumnBreak) => {}
        }
        None
    }
}

/// The element that a node of Markdown is, if it only wraps its children. The classes that begin
/// with `cm-` are those of Obsidian's editor.
fn tag_of<'a>(node: Ast<'a>, value: &NodeValue) -> Option<Tag> {
    let is_in_header = || {
        let row = node.parent().map(|row| row.data.borrow());
        row.is_some_and(|row| matches!(&row.value, NodeValue::TableRow(row) if row.header))
    };
    let (name, class) = match value {
        NodeValue::Heading(it) => return Some(Tag::new(&format!("h{}", it.level), [])),
        NodeValue::Link(link) => return Some(Tag::new("a", [("href", link.url.as_str())])),
        NodeValue::Paragraph => ("p", ""),
        NodeValue::BlockQuote => ("blockquote", ""),
        NodeValue::CalloutTitle => ("div", "callout-title-inner"),
        NodeValue::List(list) if list.list_type == ListType::Ordered => ("ol", ""),
        NodeValue::List(_) => ("ul", ""),
        NodeValue::Item(_) => ("li", ""),
        NodeValue::TableRow(_) => ("tr", ""),
        NodeValue::TableCell if is_in_header() => ("th", ""),
        NodeValue::TableCell => ("td", ""),
        NodeValue::FootnoteDefinition(_) => ("section", "footnotes"),
        NodeValue::Emph(_) => ("em", "cm-em"),
        NodeValue::Strong(_) => ("strong", "cm-strong"),
        NodeValue::Strikethrough(_) => ("del", "cm-strikethrough"),
        NodeValue::Highlight => ("mark", "cm-highlight"),
        _ => return None,
    };
    Some(Tag::new(name, [("class", class)]))
}
