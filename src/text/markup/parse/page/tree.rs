//! A tree of elements that is built from openings and closings, which need not pair up.

use ego_tree::{NodeId, Tree};
use html5ever::{Attribute, LocalName, Namespace, QualName};
use scraper::Node;
use scraper::node::{Element, Text};

use crate::base::limits;
use crate::text::markup::tag::Tag;

/// The elements whose end tag may be left out before another like them.
const SELF_ENDING: &[&[&str]] = &[&["p"], &["li"], &["td", "th"], &["dt", "dd"]];
/// The elements that stay open when the paragraph in which they were opened ends.
#[rustfmt::skip]
const OUTLAST_PARAGRAPHS: &[&str] = &[
    "div", "section", "article", "aside", "details", "center", "figure", "blockquote",
];

/// What wrote an element, which decides what closes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// The tool puts it around every document.
    Tool,
    Markdown,
    Html,
    /// A dialect's span, which ends with its section if nothing closes it.
    Span,
}

struct Open {
    id: NodeId,
    name: String,
    origin: Origin,
}

pub(super) struct Elements {
    pub tree: Tree<Node>,
    open: Vec<Open>,
    /// Attributes that wait for the next block.
    pub waiting: Option<Tag>,
    pub is_too_deep: bool,
}

fn element(tag: &Tag) -> Node {
    let name = |space: &str, name: &str| {
        QualName::new(None, Namespace::from(space), LocalName::from(name))
    };
    let attributes = tag.attributes.iter().map(|(key, value)| Attribute {
        name: name("", key),
        value: value.as_str().into(),
    });
    let name = name("http://www.w3.org/1999/xhtml", &tag.name);
    Node::Element(Element::new(name, attributes.collect()))
}

impl Elements {
    pub(super) fn new() -> Self {
        Self {
            tree: Tree::new(Node::Document),
            open: Vec::new(),
            waiting: None,
            is_too_deep: false,
        }
    }

    fn innermost(&self) -> NodeId {
        let root = self.tree.root().id();
        self.open.last().map_or(root, |open| open.id)
    }

    fn add(&mut self, node: Node) -> NodeId {
        let parent = self.innermost();
        let added = self.tree.get_mut(parent).map(|mut it| it.append(node).id());
        added.unwrap_or(parent)
    }

    pub(super) fn add_text(&mut self, text: &str) -> NodeId {
        self.add(Node::Text(Text { text: text.into() }))
    }

    pub(super) fn add_empty(&mut self, tag: &Tag) -> NodeId {
        self.add(element(tag))
    }

    pub(super) fn open(&mut self, tag: &Tag, origin: Origin) -> NodeId {
        if origin == Origin::Html {
            self.close_implied(&tag.name);
        }
        let id = self.add_empty(tag);
        if let Some(attributes) = self.waiting.take() {
            self.add_attributes(id, &attributes);
        }
        self.is_too_deep |= self.open.len() >= limits::ELEMENT_NESTING;
        if !self.is_too_deep {
            let name = tag.name.clone();
            self.open.push(Open { id, name, origin });
        }
        id
    }

    fn close_implied(&mut self, name: &str) {
        let alike = SELF_ENDING.iter().find(|names| names.contains(&name));
        let is_among = |open: &Open, names: &[&str]| {
            open.origin == Origin::Html && names.contains(&open.name.as_str())
        };
        if name == "tr" {
            self.open.pop_if(|open| is_among(open, &["td", "th"]));
            self.open.pop_if(|open| is_among(open, &["tr"]));
        } else if let Some(alike) = alike {
            self.open.pop_if(|open| is_among(open, alike));
        }
    }

    /// Closes an element of Markdown's, with the HTML that was left open in it.
    pub(super) fn close(&mut self, id: NodeId) {
        let Some(at) = self.open.iter().rposition(|open| open.id == id) else {
            return;
        };
        let is_paragraph = self.open[at].name == "p";
        let inner = self.open.split_off(at).into_iter().skip(1);
        let lasting = inner.filter(|it| is_paragraph && OUTLAST_PARAGRAPHS.contains(&&*it.name));
        self.open.extend(lasting);
    }

    /// Reads an end tag, which may stand in a paragraph that the element's own start is not in.
    pub(super) fn close_tag(&mut self, name: &str) {
        let is_markup = |open: &Open| matches!(open.origin, Origin::Html | Origin::Span);
        let nearest = (self.open.iter()).rposition(|open| is_markup(open) && open.name == name);
        if let Some(at) = nearest {
            let inner = self.open.split_off(at).into_iter();
            self.open.extend(inner.filter(|open| !is_markup(open)));
        }
    }

    pub(super) fn close_spans(&mut self) {
        self.open.retain(|open| open.origin != Origin::Span);
    }

    /// Closes all but the outermost `depth` elements.
    pub(super) fn close_to(&mut self, depth: usize) {
        self.open.truncate(depth);
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    /// The element that was closed last, unless text has followed it.
    fn previous(&self) -> Option<NodeId> {
        let mut siblings = self.tree.get(self.innermost())?.children();
        let last = siblings.rfind(|it| it.value().as_text().is_none_or(|it| !it.trim().is_empty()));
        last.filter(|it| it.value().is_element()).map(|it| it.id())
    }

    /// Gives attributes to the element before them. After plain text it is not clear where they
    /// begin, so they go to all that holds the text.
    pub(super) fn give_to_previous(&mut self, attributes: &Tag) {
        self.add_attributes(self.previous().unwrap_or(self.innermost()), attributes);
    }

    pub(super) fn give_to_innermost(&mut self, attributes: &Tag) {
        self.add_attributes(self.innermost(), attributes);
    }

    /// Gives attributes to the whole block above, even if Markdown reads them as its last line.
    pub(super) fn give_to_block(&mut self, attributes: &Tag) {
        let markdown = self.open.iter().rev();
        let outermost = markdown
            .take_while(|it| it.origin == Origin::Markdown)
            .last();
        if let Some(block) = outermost.map(|open| open.id).or(self.previous()) {
            self.add_attributes(block, attributes);
        }
    }

    fn add_attributes(&mut self, id: NodeId, more: &Tag) {
        let is_tools = |open: &Open| open.id == id && open.origin == Origin::Tool;
        if !self.open.iter().any(is_tools)
            && let Some(mut node) = self.tree.get_mut(id)
            && let Some(known) = node.value().as_element()
        {
            let mut tag = Tag::new(known.name(), known.attrs());
            tag.merge(more);
            *node.value() = element(&tag);
        }
    }
}
