//! Where inner links lead, and which lead nowhere.

use std::collections::HashMap;

use crate::diagnostic::{Code, Report};
use crate::draft::Draft;
use crate::names;
use crate::text::Block;

/// What a link's address means on paper.
#[derive(PartialEq)]
pub(crate) enum Target<'a> {
    /// The id of a place in the booklet.
    Inner(&'a str),
    /// An address to print.
    Outer,
    /// Another page of the site or vault that the text came from.
    Elsewhere,
    Dead,
}

/// The names that links may use, each with the id of its place in the booklet.
pub(crate) struct Anchors(HashMap<String, String>);

/// Tools differ in how they turn a heading into an address, but agree on its letters and digits.
fn key(name: &str) -> String {
    names::slug(name).replace('-', "")
}

impl Anchors {
    pub(crate) fn of(draft: &Draft) -> Self {
        let mut anchors = HashMap::new();
        let mut repeats: HashMap<String, usize> = HashMap::new();
        let mut add = |name: &str, id: String| {
            let count = repeats.entry(key(name)).and_modify(|count| *count += 1).or_default();
            anchors.entry(if *count == 0 { key(name) } else { format!("{}{count}", key(name)) }).or_insert(id);
        };
        draft
            .sections
            .iter()
            .enumerate()
            .for_each(|(index, section)| add(&section.title.text, format!("section-{index}")));
        for (index, location) in draft.locations.iter().enumerate() {
            add(&location.name.text, format!("location-{index}"));
            for prefix in ["", "area", "room"].iter().filter(|_| !location.key.is_empty()) {
                add(&format!("{prefix} {} {}", location.key, location.name), format!("location-{index}"));
            }
        }
        for (index, character) in draft.characters.iter().enumerate() {
            add(&character.name.text, format!("character-{index}"));
            add(&format!("{} {}", character.name, character.role), format!("character-{index}"));
        }
        let titled = [
            ("choice", draft.choices().map(|(_, choice)| &choice.title).collect::<Vec<_>>()),
            ("card", draft.cards.iter().map(|card| &card.title).collect()),
            ("event", draft.events.iter().map(|event| &event.title).collect()),
            ("ending", draft.endings.iter().map(|ending| &ending.title).collect()),
        ];
        for (noun, titles) in titled {
            for (index, title) in titles.into_iter().enumerate() {
                ["", noun, "discovery card"]
                    .iter()
                    .for_each(|prefix| add(&format!("{prefix} {title}"), format!("{noun}-{index}")));
            }
        }
        for name in draft.all_prose().into_iter().flat_map(|prose| prose.blocks()).filter_map(Self::name_of) {
            add(&name, Self::id_of(&name));
        }
        add(&draft.title.text, "top".to_owned());
        ["top", "index", "contents", "toc"].iter().for_each(|name| add(name, "top".to_owned()));
        let chapters = [
            ("overview", "gm overview"),
            ("truth", "what is really happening"),
            ("opening", "opening"),
            ("timeline", "time and preparation"),
        ];
        let groups = ["locations", "characters", "events", "endings"].map(|name| (name, name));
        chapters
            .into_iter()
            .chain(groups)
            .filter(|_| draft.has_rules())
            .for_each(|(id, name)| add(name, id.to_owned()));
        anchors.remove("");
        Self(anchors)
    }

    /// The name by which a link can reach a block inside some prose.
    pub(crate) fn name_of(block: &Block) -> Option<String> {
        match block {
            Block::Anchor(name) => Some(name.clone()),
            Block::Heading(_, line) => Some(line.words()),
            _ => None,
        }
    }

    pub(crate) fn id_of(name: &str) -> String {
        format!("anchor-{}", key(name))
    }

    /// Without `anchors`, no link is an inner one.
    pub(crate) fn target<'a>(anchors: Option<&'a Self>, url: &str) -> Target<'a> {
        if url.split_once(':').is_some_and(|(scheme, _)| {
            scheme.len() > 1 && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
        }) {
            return Target::Outer;
        }
        let url = percent_encoding::percent_decode_str(url).decode_utf8_lossy();
        let (page, fragment) = url.split_once('#').unwrap_or((&url, ""));
        let page_name = page.trim_end_matches('/').rsplit('/').next().unwrap_or_default().trim_end_matches(".md");
        let is_own_file = page.is_empty() || page.ends_with(".md");
        match anchors.and_then(|anchors| anchors.0.get(&key(if fragment.is_empty() { page_name } else { fragment }))) {
            Some(id) if is_own_file => Target::Inner(id),
            _ if page.is_empty() && !fragment.is_empty() => Target::Dead,
            _ => Target::Elsewhere,
        }
    }
}

pub(super) fn check(draft: &Draft, report: &mut Report) {
    let lines: Vec<_> = draft.all_prose().into_iter().flat_map(|prose| prose.lines()).collect();
    let links: Vec<_> =
        lines.iter().flat_map(|line| line.runs()).filter_map(|run| Some((run, run.style.link.as_deref()?))).collect();
    if links.is_empty() {
        return;
    }
    let anchors = Anchors::of(draft);
    for (run, url) in links {
        match Anchors::target(Some(&anchors), url) {
            Target::Dead => {
                let headings = draft
                    .sections
                    .iter()
                    .map(|section| &section.title)
                    .chain(draft.locations.iter().map(|location| &location.name));
                let near = names::closest(&url[1..].replace('-', " "), headings.map(|name| name.text.as_str()));
                let help = near.map_or("link to a heading in this source, or remove the link".to_owned(), |near| {
                    format!("did you mean “{near}”?")
                });
                report.add(Code::DeadLink, run.span, format!("the link to “{}” leads nowhere", &url[1..]), help);
            }
            Target::Elsewhere => report.skipped(run.span, "the address of a link to another page, keeping its text"),
            Target::Inner(_) | Target::Outer => {}
        }
    }
}
