//! The YAML at the top of a Markdown or text file.

mod entries;
mod owner;

use std::ops::Range;

use itertools::Itertools;

use super::{Loader, yaml};
use crate::base::diagnostic::Report;
use crate::base::source::{FileId, Span};
use crate::format::{Shape, Yaml};
use entries::{entries, key_of, parse_quietly, value_of};
use owner::Sorter;

pub(super) struct FrontMatter {
    /// The bytes of its YAML.
    pub yaml: Range<usize>,
    /// The one-based line on which the text goes on.
    pub next_line: usize,
    delimiter: Delimiter,
}

#[derive(PartialEq)]
enum Delimiter {
    /// It stands between `---` lines.
    Dashes,
    /// It is in Homebrewery's `metadata` fence, most of whose keys are that site's own.
    BrewFence,
    /// It is a run of bare `key: value` lines, the first of which gives the title.
    None,
}

impl FrontMatter {
    pub(super) fn is_fenced(&self) -> bool {
        self.delimiter != Delimiter::None
    }
}

fn is_entry(line: &str) -> bool {
    line.split_once(':').is_some_and(|(key, value)| {
        !key.is_empty()
            && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
            && (value.is_empty() || value.starts_with(' '))
    })
}

/// Whether the text between two rules is keys and values, though it may have faults, and not prose.
fn is_yaml(text: &str) -> bool {
    let is_content = |line: &&str| !line.trim().is_empty() && !line.starts_with('#');
    let mut lines = text.lines().filter(is_content);
    let Some(first) = lines.next() else {
        return text.trim().is_empty();
    };
    let goes_on = |line: &str| key_of(line).is_some() || line.starts_with([' ', '\t', '-', '<']);
    is_entry(first.trim())
        || ((key_of(first).is_some() || first.starts_with("<%")) && lines.all(goes_on))
        || parse_quietly(text).is_some()
}

pub(super) fn find(text: &str) -> Option<FrontMatter> {
    let mut offset = 0;
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        offset += line.len();
        (index + 1, offset - line.len()..offset, line.trim_end())
    });
    let mut lines = lines.skip_while(|(.., line)| line.is_empty());
    let (number, first, opening) = lines.next()?;
    if opening == "---" {
        let (number, closing, _) = lines.find(|(.., line)| matches!(*line, "---" | "..."))?;
        let yaml = first.end..closing.start;
        return is_yaml(&text[yaml.clone()]).then_some(FrontMatter {
            yaml,
            next_line: number + 1,
            delimiter: Delimiter::Dashes,
        });
    }
    if opening == "```metadata" {
        let (number, closing, _) = lines
            .find(|(.., line)| line.starts_with("```"))
            .filter(|(.., line)| *line == "```")?;
        return Some(FrontMatter {
            yaml: first.end..closing.start,
            next_line: number + 1,
            delimiter: Delimiter::BrewFence,
        });
    }
    let is_simple = |line: &str| {
        is_entry(line) && line.matches(": ").count() == 1 && line.starts_with(char::is_lowercase)
    };
    let (number, last, _) = lines
        .take_while(|(.., line)| is_simple(line))
        .last()
        .unwrap_or((number, first.clone(), opening));
    (opening.starts_with("title: ") && is_simple(opening)).then_some(FrontMatter {
        yaml: first.start..last.end,
        next_line: number + 1,
        delimiter: Delimiter::None,
    })
}

/// A note's front matter, where its faults do not matter.
pub(super) fn properties(text: &str) -> Option<Yaml> {
    parse_quietly(&text[find(text)?.yaml])
}

/// The properties with these keys. Any others are another tool's, so their faults do not matter.
pub(super) fn only(text: &str, keys: &[&str], id: FileId, report: &mut Report) -> Option<Yaml> {
    let matter = find(text)?;
    let wanted = entries(&text[matter.yaml.clone()])
        .into_iter()
        .filter(|entry| keys.contains(&entry.key));
    let parsed = wanted.filter_map(|entry| {
        yaml::parse(
            entry.text,
            matter.yaml.start + entry.bytes.start,
            id,
            report,
        )
    });
    parsed.reduce(|mut all, more| {
        if let (Shape::Map(entries), Shape::Map(more)) = (&mut all.shape, more.shape) {
            entries.extend(more);
        }
        all
    })
}

/// Each of a note's properties that can be read, with the items of a list joined by commas.
pub(super) fn properties_as_text(text: &str) -> Vec<(String, String)> {
    let yaml = find(text).map_or("", |matter| &text[matter.yaml]);
    let read = entries(yaml).into_iter().filter_map(|entry| {
        let keys = parse_quietly(entry.text)?;
        Some((
            entry.key.to_owned(),
            value_of(&keys)?.scalars().iter().join(", "),
        ))
    });
    read.collect()
}

/// Whether a note is only the data of a drawing, as the Excalidraw plug-in saves it.
pub(crate) fn is_drawing(text: &str) -> bool {
    let yaml = find(text).map_or("", |matter| &text[matter.yaml]);
    entries(yaml).iter().any(|it| it.key == "excalidraw-plugin")
}

impl Loader<'_> {
    /// gmpress's keys in the front matter, if any, and the line on which the text begins.
    pub(super) fn front_matter(&mut self, id: FileId) -> (Option<Yaml>, usize) {
        let text = &self.sources.file(id).text;
        let Some(matter) = find(text) else {
            return (None, 1);
        };
        if matter.delimiter == Delimiter::BrewFence {
            // The fence stays in the text, since it is what shows that the text is a brew.
            return (brew_keys(text, 0, id), 1);
        }
        let start = matter.yaml.start;
        let text_start = self.sources.file(id).line(matter.next_line).start;
        let sorter = Sorter {
            sources: self.sources,
            labels: &self.gm_labels([]),
            body: &text[text_start..],
            is_book: self.book.is_some(),
            is_shared: self.vault.is_some(),
        };
        let sorted = sorter.sort(&text[matter.yaml]);
        for bytes in sorted.others {
            let span = Span::new(id, start + bytes.start..start + bytes.end - 1);
            let what = "a front matter key that gmpress does not use";
            self.report.skipped(span, what);
        }
        let mut keys = yaml::parse(&sorted.yaml, start, id, self.report);
        // A brew's metadata may follow, and then fills in what the front matter leaves out.
        match (&mut keys, brew_keys(text, text_start, id)) {
            (
                Some(Yaml {
                    shape: Shape::Map(entries),
                    ..
                }),
                Some(Yaml {
                    shape: Shape::Map(mut more),
                    ..
                }),
            ) => {
                more.retain(|(key, _)| entries.iter().all(|(given, _)| given.text != key.text));
                entries.extend(more);
            }
            (None, more) => keys = more,
            _ => {}
        }
        (keys, matter.next_line)
    }
}

/// The keys that gmpress shares with a brew's metadata, if that stands at byte `from`.
fn brew_keys(text: &str, from: usize, id: FileId) -> Option<Yaml> {
    let matter = find(&text[from..]).filter(|matter| matter.delimiter == Delimiter::BrewFence)?;
    let start = from + matter.yaml.start;
    let mut all = yaml::parse(
        &text[from..][matter.yaml],
        start,
        id,
        &mut Report::default(),
    )?;
    let Shape::Map(entries) = &mut all.shape else {
        return None;
    };
    entries.retain(|(key, value)| {
        let is_default = matches!(value.scalar().unwrap_or_default().trim(), "" | "en");
        matches!(&*key.text.to_lowercase(), "title" | "lang") && !is_default
    });
    Some(all)
}
