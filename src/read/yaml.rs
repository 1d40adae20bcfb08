//! YAML text to a tree with spans.
//!
//! The tree is built from the parser's events, not by serde, so that one run reports every unknown
//! key, and `version: 1.10` or `name: No` stay as they were typed.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle};

use crate::base::diagnostic::{Code, Report};
use crate::base::source::{FileId, Span};
use crate::base::{limits, writing};
use crate::format::{Amount, Name, Shape, Yaml};

const QUOTE_IT: &str =
    "YAML takes a word that begins with `!` or `&` for its own; put the whole value in quotes";

/// A collection whose end has not come yet. A map's keys and values alternate.
struct OpenCollection {
    is_map: bool,
    anchor: usize,
    span: Span,
    items: Vec<Yaml>,
}

/// How much a value holds, for the limits on what aliases copy.
#[derive(Clone, Copy, Default)]
struct Weight {
    values: usize,
    bytes: usize,
    depth: usize,
}

fn weigh(yaml: &Yaml) -> Weight {
    let mut total = Weight {
        values: 1,
        ..Weight::default()
    };
    let parts: Vec<(&str, &Yaml)> = match &yaml.shape {
        Shape::Empty => return total,
        Shape::Scalar(text) => {
            return Weight {
                bytes: text.len(),
                ..total
            };
        }
        Shape::List(items) => items.iter().map(|item| ("", item)).collect(),
        Shape::Map(map) => map.iter().map(|(key, value)| (&*key.text, value)).collect(),
    };
    total.depth = 1;
    for (key, part) in parts {
        let weight = weigh(part);
        total.values += weight.values;
        total.bytes += key.len() + weight.bytes;
        total.depth = total.depth.max(weight.depth + 1);
    }
    total
}

/// Assembles the parser's events into a tree. Each step gives `None` once a limit has been
/// reported.
struct Builder<'a> {
    report: &'a mut Report,
    stack: Vec<OpenCollection>,
    anchors: HashMap<usize, Yaml>,
    /// The anchors on plain text that no alias has used, which may be the first word of that text.
    unaliased: HashMap<usize, (Span, String)>,
    /// All that anchors and aliases have copied.
    copied: Weight,
    root: Option<Yaml>,
}

impl Builder<'_> {
    fn check_depth(&mut self, more: usize, span: Span) -> Option<()> {
        if self.stack.len() + more > limits::NESTING {
            let message = format!("this YAML is nested more than {} deep", limits::NESTING);
            self.report
                .add(Code::OverLimit, span, message, "flatten it");
            return None;
        }
        Some(())
    }

    fn count_copy(&mut self, yaml: &Yaml, span: Span) -> Option<()> {
        let weight = weigh(yaml);
        self.copied.values += weight.values;
        self.copied.bytes += weight.bytes;
        self.check_depth(weight.depth, span)?;
        if self.copied.values > limits::ALIAS_VALUES || self.copied.bytes > limits::ALIAS_BYTES {
            let (values, megabytes) = (limits::ALIAS_VALUES, limits::ALIAS_BYTES >> 20);
            let message =
                format!("aliases copy more than the limit of {values} values or {megabytes} MiB");
            self.report
                .add(Code::OverLimit, span, message, "use fewer aliases");
            return None;
        }
        Some(())
    }

    /// The parser numbers anchors from one, and gives zero for a value that has none.
    fn add_anchored(&mut self, yaml: Yaml, anchor: usize, span: Span) -> Option<()> {
        if anchor != 0 {
            self.count_copy(&yaml, span)?;
            self.anchors.insert(anchor, yaml.clone());
        }
        self.add(yaml);
        Some(())
    }

    fn add(&mut self, yaml: Yaml) {
        match self.stack.last_mut() {
            Some(open) => open.items.push(yaml),
            None if matches!(yaml.shape, Shape::Empty) => {}
            None if self.root.is_some() => {
                let help = "remove the `---`, or move this to a file of its own";
                let message = "a second YAML document starts here";
                self.report.add(Code::YamlSyntax, yaml.span, message, help);
            }
            None => self.root = Some(yaml),
        }
    }

    /// `before` and `rest` are the text on the two sides of the event.
    fn event(&mut self, event: Event, span: Span, before: &str, rest: &str) -> Option<()> {
        match event {
            Event::Scalar {
                value,
                style,
                anchor_id,
                tag,
                ..
            } => {
                if let Some(tag) = tag.filter(|tag| !tag.is_yaml_core_schema()) {
                    self.report.lost(span, &tag.original(), QUOTE_IT);
                }
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                let is_empty = is_plain && matches!(&*value, "" | "~" | "null");
                if is_plain {
                    warn_of_cut(&value, rest, span, self.report);
                    if let Some(name) = anchor_before(before).filter(|_| anchor_id != 0) {
                        self.unaliased.insert(anchor_id, (span, name.to_owned()));
                    }
                }
                let shape = if is_empty {
                    Shape::Empty
                } else {
                    Shape::Scalar(value.into_owned())
                };
                self.add_anchored(Yaml { shape, span }, anchor_id, span)
            }
            Event::Alias { anchor_id, .. } => {
                self.unaliased.remove(&anchor_id);
                let copy = self.anchors.get(&anchor_id).cloned().unwrap_or(Yaml {
                    shape: Shape::Empty,
                    span,
                });
                self.count_copy(&copy, span).map(|()| self.add(copy))
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                let is_map = matches!(event, Event::MappingStart { .. });
                self.stack.push(OpenCollection {
                    is_map,
                    anchor: anchor_id,
                    span,
                    items: Vec::new(),
                });
                self.check_depth(0, span)
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let open = self.stack.pop()?;
                let anchor = open.anchor;
                let collection = close(open, self.report);
                self.add_anchored(collection, anchor, span)
            }
            _ => Some(()),
        }
    }
}

/// Reads `text`, which starts at byte `offset` of its file. `None` if it is empty or malformed.
pub(super) fn parse(text: &str, offset: usize, file: FileId, report: &mut Report) -> Option<Yaml> {
    let mut builder = Builder {
        report,
        stack: Vec::new(),
        anchors: HashMap::new(),
        unaliased: HashMap::new(),
        copied: Weight::default(),
        root: None,
    };
    for event in Parser::new_from_str(text) {
        match event {
            Ok((event, position)) => {
                let bytes = position.byte_range().unwrap_or_default();
                let span = Span::new(file, offset + bytes.start..offset + bytes.end);
                let before = text.get(..bytes.start).unwrap_or_default();
                let rest = text.get(bytes.end..).unwrap_or_default();
                builder.event(event, span, before, rest)?;
            }
            Err(error) => {
                let at = offset + error.marker().byte_offset().unwrap_or(0);
                let help = match text.trim_start().starts_with("```") {
                    true => "remove the ``` lines around the YAML",
                    false => {
                        "check the indentation, with spaces and no tabs, and put text that \
                         holds `: ` in quotes"
                    }
                };
                let code = if error.info().contains("limit") {
                    Code::OverLimit
                } else {
                    Code::YamlSyntax
                };
                let message = format!("this YAML cannot be read: {}", error.info());
                builder
                    .report
                    .add(code, Span::new(file, at..at + 1), message, help);
                return None;
            }
        }
    }
    builder
        .unaliased
        .values()
        .for_each(|(span, name)| builder.report.lost(*span, name, QUOTE_IT));
    builder.root
}

/// Makes a list or a map of the items of a collection.
fn close(collection: OpenCollection, report: &mut Report) -> Yaml {
    let first_items = collection.items.iter().take(2);
    let span = first_items.fold(collection.span, |span, item| span.to(item.span));
    let shape = match collection.is_map {
        true => Shape::Map(pair_up(collection.items, report)),
        false => Shape::List(collection.items),
    };
    Yaml { shape, span }
}

/// The entries of a map, and then those that `<<` merges into it.
fn pair_up(items: Vec<Yaml>, report: &mut Report) -> Vec<(Name, Yaml)> {
    let (mut entries, mut merged) = (Vec::new(), Vec::new());
    for (key, Yaml { shape, span }) in items.into_iter().tuples() {
        let is_empty = matches!(shape, Shape::Empty);
        let span = if is_empty { key.span } else { span };
        match (key.scalar(), shape) {
            (Some("<<"), Shape::Map(inherited)) => merged.extend(inherited),
            (Some("<<"), Shape::List(maps)) => {
                merged.extend(maps.into_iter().flat_map(|map| match map.shape {
                    Shape::Map(inherited) => inherited,
                    _ => Vec::new(),
                }));
            }
            (Some(name), shape) => entries.push((Name::new(name, key.span), Yaml { shape, span })),
            (None, _) => {
                let help = "put text that starts with `{` or `[` in quotes";
                report.add(Code::YamlSyntax, key.span, "a key must be plain text", help);
            }
        }
    }
    if !merged.is_empty() {
        let mut given: HashSet<String> = entries.iter().map(|(key, _)| key.text.clone()).collect();
        merged.retain(|(key, _)| given.insert(key.text.clone()));
        entries.extend(merged);
    }
    entries
}

/// The `&anchor` that ends a text, if one does.
fn anchor_before(before: &str) -> Option<&str> {
    before
        .trim_end_matches(' ')
        .rsplit([' ', '\n'])
        .next()
        .filter(|word| word.starts_with('&'))
}

/// Whether what follows a value's `#` reads as more of the value. A comment has a space after its
/// `#`, which `Room #3` and `#8a3b12` have not, and it does not finish the value's sentence, as in
/// `the door of hut # 4 is open.`
fn continues_value(value: &str, cut: &str) -> bool {
    let is_prose = value.contains(char::is_alphabetic)
        && Amount::parse(value).is_none()
        && !writing::ends_sentence(value);
    let hangs = value.ends_with(',')
        || writing::words(value)
            .last()
            .is_some_and(writing::is_function_word);
    let finishes = value.contains(' ')
        && writing::ends_sentence(cut)
        && !writing::is_capitalised(cut.trim_start());
    cut.starts_with(char::is_alphanumeric)
        || (is_prose
            && (hangs || finishes || cut.trim_start().starts_with(|c: char| c.is_ascii_digit())))
}

/// Warns where a `#` in a value without quotes has made a comment of the rest.
fn warn_of_cut(value: &str, rest: &str, span: Span, report: &mut Report) {
    let is_empty = matches!(value, "" | "~");
    let rest = rest.trim_start_matches(|c| c == ' ' || (is_empty && c == ':'));
    let cut = rest.strip_prefix('#').and_then(|cut| cut.lines().next());
    if let Some(cut) = cut.filter(|cut| continues_value(value, cut)) {
        let cut: String = cut.chars().take(30).collect();
        report.add(
            Code::CutByComment,
            span,
            format!("“#{cut}” is read as a comment, and will not print"),
            "put the whole value in quotes; if it is a comment, give it a line of its own",
        );
    }
}
