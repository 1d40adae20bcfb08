//! The attributes that Pandoc, kramdown and others put after a heading, as in `## Debts {#debts}`.

use std::collections::HashSet;

use super::Tool;
use crate::base::{names, pattern};
use crate::text::markup::marker::{Marker, Target};
use crate::text::markup::rewritten::Rewritten;
use crate::text::markup::tag::Tag;

pub(super) const TOOL: Tool = Tool {
    whole_text: &[take_attributes],
    ..Tool::NONE
};

/// The class that the outline reads, as the mark of a card.
const CARD: &str = "card";

fn take_attributes(text: &mut Rewritten) {
    let mut linked = None;
    for at in 0..text.lines.len() {
        let line = &text.lines[at];
        let below = text.lines.get(at + 1).map_or("", |it| it.text.trim_end());
        let is_heading = || {
            pattern!(r"^[ >]*#{1,6} ").is_match(&line.text)
                || pattern!(r"^(?:={3,}|-{3,})$").is_match(below)
        };
        if line.in_code || !line.text.contains('{') || !is_heading() {
            continue;
        }
        let Some((title, list)) = split(&line.text) else {
            continue;
        };
        let (title, list, origin) = (title.to_owned(), list.to_owned(), line.origin);
        let tag = Tag::of_list("", &list);
        let id = tag.get("id");
        // A link finds a heading by its words, and an anchor that nothing needs is in the way.
        let needs_anchor = !id.is_empty()
            && names::slug(id) != names::slug(&title)
            && linked.get_or_insert_with(|| linked_ids(text)).contains(id);
        let anchor = match needs_anchor {
            true => format!("{}</a>", Tag::new("a", [("id", id)])),
            false => String::new(),
        };
        let is_card = tag.get("class").split(' ').any(|class| class == CARD);
        let card = if is_card { r" \{.card\}" } else { "" };
        // The outline reads that class, and a correction must not make a second card of it.
        let others = pattern!(r"\.card\b").replace(&list, "");
        let marker = text
            .markers
            .add(Marker::attributes(&others, Target::Heading));
        text.lines[at].text = format!("{title}{card}{anchor}{marker}");
        text.consume(&list, origin);
    }
}

/// A heading's words, and the attributes in the braces after them. Those after a picture or a span
/// are its own.
fn split(heading: &str) -> Option<(&str, &str)> {
    let attributes = pattern!(concat!(
        r#"^(.*?[^\s{\\\])]|.*?[\])] )[ #]*\{(:? *(?:(?:[.#][^\s{}"]+|-"#,
        r#"|[\w-]+=(?:"[^"]*"|[^\s{}"]+)) *)+)\}[ #]*$"#,
    ));
    let (_, [title, list]) = attributes.captures(heading)?.extract();
    Some((title.trim_end(), list))
}

fn linked_ids(text: &Rewritten) -> HashSet<String> {
    let links = pattern!(r##"[("' \[]#([^\s()"'\]|{}]+)[)"'\]|]"##);
    let found = text
        .lines
        .iter()
        .flat_map(|it| links.captures_iter(&it.text));
    found.map(|link| link[1].to_owned()).collect()
}
