//! Tells fenced code from text, and keeps a fence that is never closed from taking the rest of the
//! book.

use super::comments::Comments;
use crate::base::{limits, pattern};
use crate::text::markup::dialect::latex::is_page_break;
use crate::text::markup::dialect::{Fence, tools};
use crate::text::markup::rewritten::{MarkdownLine, Remark, Rewritten};

/// A line that opens or closes a fence.
#[derive(Clone, Copy)]
struct FenceLine<'a> {
    is_quoted: bool,
    marks: &'a str,
    info: &'a str,
}

impl<'a> FenceLine<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let bare = line.trim_start_matches([' ', '\t', '>']);
        let is_quoted = line[..line.len() - bare.len()].contains('>');
        let item = bare
            .contains(['`', '~'])
            .then(|| pattern!(r"^(?:(?:[-*+]|[0-9]+[.)]) +)+").find(bare))
            .flatten();
        let bare = &bare[item.map_or(0, |marker| marker.end())..];
        let mark = if bare.starts_with('~') { '~' } else { '`' };
        let (marks, info) = bare.split_at(bare.len() - bare.trim_start_matches(mark).len());
        (marks.len() >= 3 && !info.contains('`')).then_some(Self {
            is_quoted,
            marks,
            info: info.trim(),
        })
    }
}

/// Where a fence's content ends.
enum End {
    /// This line closes it.
    Closed(usize),
    /// The quote that it stands in ends before this line.
    WithQuote(usize),
    Never,
}

/// Whether a line is a heading in Markdown.
pub(crate) fn is_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

/// A line without the marks and spaces of a `margin`, as far as it has them.
fn without_margin<'a>(line: &'a str, margin: &str) -> &'a str {
    let is_margin = |(own, wanted): &(u8, u8)| own.is_ascii_whitespace() || own == wanted;
    let blank_margin = margin
        .bytes()
        .map(|byte| if byte == b'>' { byte } else { b' ' });
    &line[line.bytes().zip(blank_margin).take_while(is_margin).count()..]
}

fn unindented(line: &str) -> Option<&str> {
    line.strip_prefix("    ")
        .or(line.strip_prefix('\t'))
        .or(line.trim().is_empty().then_some(""))
}

/// A line without its first indents, and how many those are. A blank line has as many as are asked.
fn unindented_up_to(line: &str, most: usize) -> (&str, usize) {
    let steps = std::iter::successors(Some(line), |line| unindented(line));
    steps.zip(0..=most).last().unwrap_or((line, 0))
}

struct Fences<'a> {
    lines: &'a [&'a str],
    is_brew: bool,
    /// How many fences stand around these lines.
    depth: usize,
    /// Whether the marks do not pair up. The first fence that holds a heading is then taken for the
    /// unclosed one.
    is_odd: bool,
}

impl Fences<'_> {
    fn end(&mut self, opening: FenceLine, start: usize) -> End {
        for (at, line) in self.lines.iter().enumerate().skip(start + 1) {
            let holds_heading = self.is_odd
                && line.starts_with("##")
                && is_heading(line)
                && self.lines[at - 1].is_empty();
            match FenceLine::parse(line) {
                _ if opening.is_quoted && !line.trim_start().starts_with('>') => {
                    return End::WithQuote(at);
                }
                Some(fence) if fence.marks.starts_with(opening.marks) && fence.info.is_empty() => {
                    return End::Closed(at);
                }
                // Another fence opens. Straight after a line of code, it is rather code that shows
                // a fence.
                Some(fence)
                    if fence.marks == opening.marks && self.lines[at - 1].trim().is_empty() =>
                {
                    break;
                }
                // Homebrewery reads each page by itself.
                _ if holds_heading || (self.is_brew && is_page_break(line.trim_end())) => break,
                _ => {}
            }
        }
        self.is_odd = false;
        if opening.is_quoted {
            End::WithQuote(self.lines.len())
        } else {
            End::Never
        }
    }

    /// An unclosed fence is taken to hold its first paragraph or, if it is CSS, all its rules.
    fn guess_end(&self, opening: FenceLine, start: usize) -> usize {
        let ends = |line: &&str| match opening.info {
            _ if FenceLine::parse(line).is_some()
                || is_heading(line)
                || is_page_break(line.trim_end()) =>
            {
                true
            }
            "css" => {
                !line.is_empty()
                    && !line.starts_with([' ', '\t', '.', '#', '@', '/'])
                    && !line.contains(['{', '}', ';'])
                    || line.starts_with("{{")
            }
            _ => line.trim().is_empty(),
        };
        self.lines[start + 1..]
            .iter()
            .position(ends)
            .map_or(self.lines.len(), |length| start + 1 + length)
    }

    /// Adds the fence that opens at `start`, and returns the line after it. `shown` is that line
    /// without the indentation of any callouts around it.
    fn take(
        &mut self,
        opening: FenceLine,
        start: usize,
        shown: &str,
        into: &mut Rewritten,
    ) -> usize {
        let (end, next) = match self.end(opening, start) {
            End::Closed(at) => (at, at + 1),
            End::WithQuote(at) => (at, at),
            End::Never => {
                let help = "end the code with the same marks, or remove them; \
                            the text after its first paragraph prints as usual";
                into.remarks
                    .push((start, Remark::unclosed("this fence", help)));
                let end = self.guess_end(opening, start);
                (end, end)
            }
        };
        let lines = self.lines;
        let margin = &lines[start][..lines[start].find(opening.marks).unwrap_or(0)];
        let content = &lines[start + 1..end];
        match tools(self.is_brew).find_map(|tool| (tool.fence)(opening.info, content, into)) {
            Some(fence @ (Fence::Unprintable(what) | Fence::StyleSheet(what))) => {
                if matches!(fence, Fence::StyleSheet(_)) {
                    into.style_sheet += &(content.join("\n") + "\n");
                }
                into.skip(what, start);
                (start + 1..end).for_each(|at| into.consume(lines[at], at));
                into.push(margin.trim_end_matches([' ', '-', '*', '+']), start);
            }
            Some(Fence::Callout { tag, settings }) if self.depth <= limits::NESTING => {
                let (body, first_added) = (start + 1 + settings, into.lines.len());
                (start..body).for_each(|at| into.consume(lines[at], at));
                into.push_apart(&tag, start);
                let bare = lines[..end].iter().map(|line| without_margin(line, margin));
                split_nested(&Vec::from_iter(bare), body, self.depth + 1, into);
                into.push_apart("</div>", end.min(lines.len() - 1));
                // The box stays in the quote or the list's item that the fence stood in.
                let margin = &shown[..shown.find(opening.marks).unwrap_or(0)];
                let later_margin = margin.replace(|c| c != '>', " ");
                for (nth, line) in into.lines[first_added..].iter_mut().enumerate() {
                    line.text
                        .insert_str(0, if nth == 0 { margin } else { &later_margin });
                }
            }
            _ => {
                let code = |text: &str, origin| MarkdownLine {
                    in_code: true,
                    ..MarkdownLine::new(text, origin)
                };
                into.lines
                    .extend((start..next).map(|at| code(lines[at], at)));
                if end == next {
                    let closing = margin.replace(|c| c != '>', " ") + opening.marks;
                    into.lines.push(code(&closing, end - 1));
                }
            }
        }
        next
    }
}

/// Adds the lines from `next` on, without their comments, and with those of fenced code marked.
pub(super) fn split_lines(lines: &[&str], next: usize, into: &mut Rewritten) {
    split_nested(lines, next, 0, into);
}

fn split_nested(lines: &[&str], mut next: usize, depth: usize, into: &mut Rewritten) {
    let is_brew = into.is_brew;
    let fence_lines = lines[next..]
        .iter()
        .filter_map(|line| FenceLine::parse(line));
    let is_odd = fence_lines.filter(|fence| !fence.is_quoted).count() % 2 == 1;
    let mut fences = Fences {
        lines,
        is_brew,
        depth,
        is_odd,
    };
    let mut comments = Comments::in_lines(lines, next, is_brew);
    let mut open_callouts = 0;
    while let Some(mut line) = lines.get(next).copied() {
        let origin = next;
        next += 1;
        let (bare, indents) = unindented_up_to(line, open_callouts);
        (indents..open_callouts).for_each(|_| into.push_apart("</div>", origin));
        (line, open_callouts) = (bare, indents);
        if let Some(tag) = tools(is_brew).find_map(|tool| (tool.indented_callout)(line))
            && let Some(text) = lines[next..].iter().find(|below| !below.trim().is_empty())
            && unindented_up_to(text, open_callouts + 1).1 > open_callouts
        {
            into.consume(line, origin);
            into.push_apart(&tag, origin);
            open_callouts += 1;
            continue;
        }
        let is_indented =
            line.starts_with("    ") && (origin == 0 || lines[origin - 1].trim().is_empty());
        let text_line = |text: &str| MarkdownLine {
            is_indented,
            ..MarkdownLine::new(text, origin)
        };
        if !(is_indented && comments.is_one_line(line))
            && let Some(left) = comments.remove(line, origin)
        {
            let remark = match left.bytes {
                Some(bytes) => Remark::SkippedPart(left.what, line.len(), bytes),
                None => Remark::Markup(line.to_owned()),
            };
            into.remarks.push((origin, remark));
            into.lines
                .extend(left.keeps_line.then(|| text_line(&left.text)));
        } else if let Some(opening) = FenceLine::parse(line) {
            next = fences.take(opening, origin, line, into);
        } else {
            into.lines.push(text_line(line));
        }
    }
    for _ in 0..open_callouts {
        into.push_apart("</div>", lines.len() - 1);
    }
    into.style_sheet += &comments.style_sheet;
}
