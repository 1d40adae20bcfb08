//! Formats one line: its styles, links, footnotes and boxes to tick.

use super::Formatter;
use crate::model::{Anchors, Target};
use crate::text::{Inline, Line, Run, Style};
use crate::view::nodes::{Piece, Text};
use crate::view::picture_size;
use crate::view::typography::{Quoter, breakable};

/// An address of this many bytes or more is not made a link.
const LONGEST_URL: usize = 2000;

fn link_of(inline: &Inline) -> Option<&str> {
    match inline {
        Inline::Text(run) => run.style.link.as_deref(),
        _ => None,
    }
}

fn style_names(style: &Style) -> Vec<&'static str> {
    let flags = [
        (style.bold, "bold"),
        (style.italic, "italic"),
        (style.strike, "strike"),
        (style.code, "code"),
        (style.mark || style.secret, "mark"),
        (style.superscript, "super"),
        (style.subscript, "sub"),
    ];
    flags
        .into_iter()
        .filter_map(|(is_on, name)| is_on.then_some(name))
        .collect()
}

impl Formatter<'_> {
    pub(super) fn line(&mut self, line: &Line) -> Text {
        let mut quoter = Quoter::new(&self.lang.code);
        let mut text = Vec::new();
        let mut groups = line.0.chunk_by(|a, b| link_of(a) == link_of(b)).peekable();
        while let Some(group) = groups.next() {
            let mut body = Vec::new();
            for inline in group {
                self.add_inline(inline, &mut quoter, &mut body);
            }
            let url = link_of(&group[0]).unwrap_or_default();
            match Anchors::target(self.anchors.as_ref(), url) {
                Target::Inner(id) => {
                    let in_brackets = match groups.peek() {
                        Some([Inline::Text(next), ..]) => next.text.starts_with(')'),
                        _ => false,
                    };
                    let id = self.id(id);
                    if matches!(group, [Inline::Text(run)] if run.text == Run::PAGE_NUMBER) {
                        body.clear();
                    }
                    text.push(Piece::Reference {
                        body,
                        id,
                        in_brackets,
                    });
                }
                Target::Outer if url.len() < LONGEST_URL => text.push(Piece::Link {
                    body,
                    url: url.to_owned(),
                    address: self.address(url, group),
                }),
                _ => text.extend(body),
            }
        }
        self.enter_line(line, &text);
        self.additions.move_into(&mut text, line.span());
        text
    }

    /// What to print of a link's URL, unless its words already show that.
    fn address(&self, url: &str, words: &[Inline]) -> Option<String> {
        let address = url
            .trim_start_matches("https://")
            .trim_start_matches("http://")
            .trim_start_matches("mailto:")
            .trim_end_matches('/');
        let words = Line(words.to_vec()).plain().to_lowercase();
        (!words.contains(&address.to_lowercase())).then(|| breakable(address, self.longest_word))
    }

    fn add_inline(&mut self, inline: &Inline, quoter: &mut Quoter, pieces: &mut Text) {
        match inline {
            Inline::Text(run) if let Some(id) = &run.style.glyph => pieces.push(Piece::Glyph {
                id: id.clone(),
                text: run.text.clone(),
            }),
            Inline::Text(run) => {
                let mut from = 0;
                for (start, entry) in self.index_terms.find(&run.text) {
                    // The mark follows the first word, so that a paragraph still begins with text.
                    let start = run.text.ceil_char_boundary(start).max(from);
                    let end = run.text[start..]
                        .find(' ')
                        .map_or(run.text.len(), |at| start + at);
                    self.add_run(&run.text[from..end], &run.style, quoter, pieces);
                    pieces.push(Piece::Mention { entry });
                    from = end;
                }
                self.add_run(&run.text[from..], &run.style, quoter, pieces);
            }
            Inline::Break => {
                // A quotation mark after a break opens, as it does after a space.
                quoter.curl(" ");
                self.space.line_ends += 1;
                pieces.push(Piece::Break);
            }
            Inline::Footnote(note) => pieces.push(Piece::Note {
                blocks: self.nested(note),
            }),
            Inline::Picture(picture) => {
                let width = self.cell_width.unwrap_or(self.measure.indented(self.depth));
                let room = picture_size::inline_room(picture.size, width, self.measure);
                pieces.push(Piece::Picture(self.image(picture, room)));
            }
        }
    }

    fn add_run(&self, text: &str, style: &Style, quoter: &mut Quoter, pieces: &mut Text) {
        let styles = style_names(style);
        let mut add_text = |part: &str, pieces: &mut Text| {
            let curled = quoter.curl(part);
            let text = breakable(if style.code { part } else { &curled }, self.longest_word);
            match styles.is_empty() {
                _ if text.is_empty() => {}
                true => pieces.push(Piece::Plain(text)),
                false => pieces.push(Piece::Styled {
                    text,
                    styles: styles.clone(),
                    for_gm: style.secret,
                }),
            }
        };
        // In "Which? [ ] this [ ] that", each box belongs to the word after it.
        let boxes_lead = text
            .split_once("[ ]")
            .is_some_and(|(before, _)| before.trim_end().ends_with(['?', ':']));
        let text = if boxes_lead {
            &text.replace("[ ] ", "[ ]\u{a0}")
        } else {
            text
        };
        let mut from = 0;
        for (at, _) in text.match_indices('[').filter(|_| !style.code) {
            if let Some(tick @ ("[ ]" | "[x]" | "[X]")) = text.get(at..at + 3) {
                add_text(&text[from..at], pieces);
                pieces.push(Piece::Tick {
                    done: tick != "[ ]",
                });
                from = at + 3;
            }
        }
        add_text(&text[from..], pieces);
    }
}
