//! Tells a page's article from the site around it.

use std::collections::{HashMap, HashSet};

use ego_tree::NodeId;
use ego_tree::iter::Edge;
use scraper::ElementRef;

use super::select;
use crate::base::writing;
use crate::text::markup::Role;
use crate::vocabulary::{WordSet, word_set};

/// Selectors for the element that holds the article, the most reliable first. The last are those of
/// common blog and wiki programs.
const HOLDERS: [&str; 3] = [
    "main, [role=main]",
    "article",
    "#content, #main, #mw-content-text, .entry-content, .post-body, .post-content, .markdown-body",
];
const NOT_SHOWN: &[&str] = &[
    "script", "style", "noscript", "template", "head", "link", "meta",
];
const CONTROLS: &[&str] = &["button", "select", "textarea", "dialog"];
/// The values of `role` that belong to a site, and not to its article.
#[rustfmt::skip]
const SITE_ROLES: &[&str] = &[
    "navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "doc-toc",
    "doc-backlink",
];

/// How many bytes of text an element shows, and how many of those are in links.
#[derive(Clone, Copy, Default)]
struct TextLength {
    all: usize,
    linked: usize,
}

pub(super) struct Article<'a> {
    pub root: ElementRef<'a>,
    /// The page's heading, where it stands outside the article.
    pub heading: Option<ElementRef<'a>>,
    /// Whether the page has text outside the article.
    pub is_part: bool,
    lengths: HashMap<NodeId, TextLength>,
    /// The root and the heading, and the elements around them.
    around: HashSet<NodeId>,
}

fn lengths(root: ElementRef) -> HashMap<NodeId, TextLength> {
    let mut lengths: HashMap<NodeId, TextLength> = HashMap::new();
    for edge in root.traverse() {
        let Edge::Close(node) = edge else { continue };
        let name = node
            .value()
            .as_element()
            .map_or("", |element| element.name());
        let letters = node.value().as_text().map(|text| TextLength {
            all: text.trim().len(),
            linked: 0,
        });
        let mut length = letters
            .or(lengths.get(&node.id()).copied())
            .unwrap_or_default();
        if name == "a" {
            length.linked = length.all;
            lengths.insert(node.id(), length);
        }
        if let Some(parent) = node
            .parent()
            .filter(|_| !NOT_SHOWN.contains(&name) && name != "nav")
        {
            let outer = lengths.entry(parent.id()).or_default();
            *outer = TextLength {
                all: outer.all + length.all,
                linked: outer.linked + length.linked,
            };
        }
    }
    lengths
}

impl<'a> Article<'a> {
    pub(super) fn of(page: ElementRef<'a>) -> Self {
        let body = select(page, "body").pop().unwrap_or(page);
        let mut article = Self {
            root: body,
            heading: None,
            is_part: false,
            lengths: lengths(page),
            around: HashSet::new(),
        };
        // A page that says where its main part is can be believed. Any other holder must have most
        // of the text.
        let holder = HOLDERS.iter().enumerate().find_map(|(rank, selector)| {
            let holder = common_ancestor(&select(body, selector))?;
            let (length, whole) = (article.length(holder), article.length(body));
            let is_most = 2 * (length.all - length.linked) > whole.all - whole.linked;
            // Among paragraphs, an `article` is a box in the text, as a stat block is.
            let mut beside = holder
                .prev_siblings()
                .chain(holder.next_siblings())
                .filter_map(ElementRef::wrap);
            let is_box = rank == 1
                && select(holder, "h1").is_empty()
                && beside.any(|sibling| sibling.value().name() == "p");
            ((is_most && !is_box) || (rank == 0 && length.all > 0)).then_some(holder)
        });
        article.root = holder.unwrap_or(body);
        article.is_part = article.length(article.root).all < article.length(body).all;
        if select(article.root, "h1")
            .iter()
            .all(|heading| article.is_in_site(*heading))
        {
            article.heading = select(body, "h1")
                .into_iter()
                .rfind(|heading| article.length(*heading).linked == 0);
        }
        let starts = [Some(article.root), article.heading].into_iter().flatten();
        let around = starts.flat_map(|start| std::iter::once(*start).chain(start.ancestors()));
        article.around = around.map(|node| node.id()).collect();
        article
    }

    pub(super) fn role(&self, element: ElementRef) -> Role {
        let is_outside = element.parent().is_some_and(|parent| {
            let is_printed = |it: ElementRef| it.id() == parent.id();
            self.around.contains(&parent.id())
                && !is_printed(self.root)
                && !self.heading.is_some_and(is_printed)
                && !parent.ancestors().any(|it| it.id() == self.root.id())
        });
        if self.around.contains(&element.id()) {
            Role::Site
        } else if is_outside || self.boilerplate(element).is_some() {
            Role::LeftOut
        } else if self.is_page_wrapper(element) {
            Role::Wrapper
        } else {
            Role::Text
        }
    }

    fn length(&self, element: ElementRef) -> TextLength {
        self.lengths.get(&element.id()).copied().unwrap_or_default()
    }

    fn is_in_site(&self, element: ElementRef) -> bool {
        let mut outer = element
            .ancestors()
            .filter_map(ElementRef::wrap)
            .take_while(|outer| *outer != self.root);
        outer.any(|outer| self.boilerplate(outer).is_some())
    }

    /// Whether an element holds so much that it wraps the page, whatever it is called.
    pub(super) fn is_page_wrapper(&self, element: ElementRef) -> bool {
        2 * self.length(element).all > self.length(self.root).all
            && select(element, "h1, h2, h3").len() > 1
    }

    /// What to call an element that is no part of the article.
    pub(super) fn boilerplate(&self, element: ElementRef) -> Option<&'static str> {
        let (name, length) = (element.value().name(), self.length(element));
        let names = [element.attr("class"), element.attr("id")].map(Option::unwrap_or_default);
        let is_named = |set: &WordSet| {
            let mut words = names.iter().flat_map(|name| writing::words(name));
            words.any(|word| set.contains(word))
        };
        let is_links = 2 * length.linked > length.all;
        let in_text = || {
            let mut ancestors = element.ancestors().filter_map(ElementRef::wrap);
            ancestors.any(|outer| {
                matches!(
                    outer.value().name(),
                    "main" | "article" | "section" | "blockquote" | "figure"
                )
            })
        };
        // Only a wrapper's names count, since a heading or its section gets an id from its words.
        let is_wrapper = matches!(
            name,
            "div" | "span" | "ul" | "ol" | "a" | "aside" | "form" | "footer" | "header"
        );
        let has_site_name = || {
            (is_named(word_set!("web.site-class")) && (is_links || !in_text()))
                || (is_links && is_named(word_set!("web.links-class")))
        };
        let role = element.attr("role").unwrap_or_default().to_lowercase();
        let is_site = name == "nav"
            || SITE_ROLES.contains(&&*role)
            || (name == "footer" && !in_text())
            || (matches!(name, "header" | "aside") && is_links)
            || (names[1] == "comments" && !name.starts_with('h'))
            || (is_wrapper && has_site_name());
        if NOT_SHOWN.contains(&name) {
            Some("a page's scripts and styles")
        } else if CONTROLS.contains(&name) {
            Some("a page's buttons and forms")
        } else {
            (is_site && !self.is_page_wrapper(element))
                .then_some("a site's navigation, footer or comments")
        }
    }
}

/// The innermost element that is or holds all of these.
fn common_ancestor<'a>(elements: &[ElementRef<'a>]) -> Option<ElementRef<'a>> {
    let (first, last) = (elements.first()?, elements.last()?);
    let holds_last = |outer: &ElementRef| {
        outer == last || last.ancestors().any(|ancestor| ancestor.id() == outer.id())
    };
    std::iter::once(*first)
        .chain(first.ancestors().filter_map(ElementRef::wrap))
        .find(holds_last)
}
