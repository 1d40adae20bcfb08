//! YAML text to a tree with spans.
//!
//! The tree is built from the parser's events, not by serde, so that one run reports every unknown
//! key, and `version: 1.10` or `name: No` stay as they were typed.

use std::collections::HashMap;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle};

use crate::diagnostic::{Code, Report};
use crate::draft::{Name, Node, Shape};
use crate::limits;
use crate::source::{FileId, Span};

/// A collection whose end has not come yet. A map's keys and values alternate.
struct Open {
    is_map: bool,
    anchor: usize,
    span: Span,
    items: Vec<Node>,
}

/// How much a value holds: nodes, bytes of text and depth.
fn weigh(node: &Node) -> (usize, usize, usize) {
    let sum = |parts: &mut dyn Iterator<Item = (usize, &Node)>| {
        parts.fold((1, 0, 1), |total, (key, part)| {
            let (nodes, bytes, depth) = weigh(part);
            (total.0 + nodes, total.1 + key + bytes, total.2.max(depth + 1))
        })
    };
    match &node.shape {
        Shape::Empty => (1, 0, 0),
        Shape::Scalar(text) => (1, text.len(), 0),
        Shape::List(items) => sum(&mut items.iter().map(|item| (0, item))),
        Shape::Map(entries) => sum(&mut entries.iter().map(|(key, value)| (key.text.len(), value))),
    }
}

/// Reads `text`, which starts at byte `offset` of its file. `None` if it is empty or malformed.
pub(super) fn parse(text: &str, offset: usize, file: FileId, report: &mut Report) -> Option<Node> {
    let mut stack: Vec<Open> = Vec::new();
    let mut anchors: HashMap<usize, Node> = HashMap::new();
    let (mut copied_values, mut copied_bytes) = (0, 0);
    let mut root = None;
    for event in Parser::new_from_str(text) {
        let (event, position) = match event {
            Ok(event) => event,
            Err(error) => {
                let at = offset + error.marker().byte_offset().unwrap_or(0);
                let help = match text.trim_start().starts_with("```") {
                    true => "remove the ``` lines around the YAML",
                    false => "check the indentation, with spaces and no tabs, and put text that holds `: ` in quotes",
                };
                let code = if error.info().contains("limit") { Code::OverLimit } else { Code::YamlSyntax };
                report.add(
                    code,
                    Span::new(file, at..at + 1),
                    format!("this YAML cannot be read: {}", error.info()),
                    help,
                );
                return None;
            }
        };
        let bytes = position.byte_range().unwrap_or_default();
        let span = Span::new(file, offset + bytes.start..offset + bytes.end);
        let mut depth = stack.len();
        let (node, anchor) = match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                let is_empty = is_plain && matches!(&*value, "" | "~" | "null");
                if is_plain {
                    warn_of_cut(text.get(bytes.end..).unwrap_or_default(), is_empty, span, report);
                }
                (
                    Some(Node { shape: if is_empty { Shape::Empty } else { Shape::Scalar(value.into_owned()) }, span }),
                    anchor_id,
                )
            }
            Event::Alias { anchor_id, .. } => {
                (Some(anchors.get(&anchor_id).cloned().unwrap_or(Node { shape: Shape::Empty, span })), usize::MAX)
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                stack.push(Open {
                    is_map: matches!(event, Event::MappingStart { .. }),
                    anchor: anchor_id,
                    span,
                    items: Vec::new(),
                });
                (None, 0)
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let open = stack.pop()?;
                let anchor = open.anchor;
                (Some(close(open, report)), anchor)
            }
            _ => continue,
        };
        if let Some(node) = node.as_ref().filter(|_| anchor != 0) {
            let (values, bytes, own_depth) = weigh(node);
            (copied_values, copied_bytes, depth) =
                (copied_values + values, copied_bytes + bytes, stack.len() + own_depth);
            anchors.insert(anchor, node.clone());
        }
        if depth > limits::NESTING {
            report.add(
                Code::OverLimit,
                span,
                format!("this YAML is nested more than {} deep", limits::NESTING),
                "flatten it",
            );
            return None;
        }
        if copied_values > limits::ALIAS_VALUES || copied_bytes > limits::ALIAS_BYTES {
            let message = format!(
                "aliases copy more than the limit of {} values or {} MiB",
                limits::ALIAS_VALUES,
                limits::ALIAS_BYTES >> 20
            );
            report.add(Code::OverLimit, span, message, "use fewer aliases");
            return None;
        }
        match (node, stack.last_mut()) {
            (Some(node), Some(open)) => open.items.push(node),
            (None | Some(Node { shape: Shape::Empty, .. }), _) => {}
            (Some(node), None) if root.is_some() => {
                report.add(
                    Code::YamlSyntax,
                    node.span,
                    "a second YAML document starts here",
                    "remove the `---`, or move this to a file of its own",
                );
            }
            (node, None) => root = node,
        }
    }
    root
}

fn close(Open { is_map, span, items, .. }: Open, report: &mut Report) -> Node {
    let span = items.iter().take(2).fold(span, |span, item| span.to(item.span));
    if !is_map {
        return Node { shape: Shape::List(items), span };
    }
    let (mut entries, mut merged) = (Vec::new(), Vec::new());
    let mut items = items.into_iter();
    while let (Some(key), Some(mut value)) = (items.next(), items.next()) {
        if matches!(value.shape, Shape::Empty) {
            value.span = key.span;
        }
        match (key.scalar(), value.shape) {
            (Some("<<"), Shape::Map(inherited)) => merged.extend(inherited),
            (Some("<<"), Shape::List(maps)) => {
                merged.extend(
                    maps.into_iter()
                        .flat_map(|map| if let Shape::Map(inherited) = map.shape { inherited } else { Vec::new() }),
                );
            }
            (Some(name), shape) => entries.push((Name::new(name, key.span), Node { shape, span: value.span })),
            (None, _) => {
                _ = report.add(
                    Code::YamlSyntax,
                    key.span,
                    "a key must be plain text",
                    "put text that starts with `{` or `[` in quotes",
                )
            }
        }
    }
    let mut given: std::collections::HashSet<String> =
        entries.iter().filter(|_| !merged.is_empty()).map(|(key, _)| key.text.clone()).collect();
    entries.extend(merged.into_iter().filter(|(key, _): &(Name, Node)| given.insert(key.text.clone())));
    Node { shape: Shape::Map(entries), span }
}

/// A comment has a space after its `#`; `Room #3` and `#8a3b12` do not.
fn warn_of_cut(rest: &str, is_empty: bool, span: Span, report: &mut Report) {
    let rest = rest.trim_start_matches(if is_empty { &[':', ' '][..] } else { &[' '][..] });
    if let Some(cut) = rest.strip_prefix('#').filter(|cut| cut.starts_with(char::is_alphanumeric)) {
        let cut: String = cut.chars().take_while(|&c| c != '\n').take(30).collect();
        report.add(
            Code::CutByComment,
            span,
            format!("“#{cut}” is read as a comment, and will not print"),
            "put the whole value in quotes; if it is a comment, put a space after the `#`",
        );
    }
}
