//! Word's flat run of paragraphs as headings, lists and boxes.

use std::collections::HashSet;

use itertools::Itertools;

use super::fields::{BLANK, is_contents_control};
use super::numbering::Marker;
use super::pieces::{Piece, Pieces};
use super::shapes::own_parts;
use super::styles::Format;
use super::{Content, Walker, Xml, boxes, contents, lists};
use crate::base::diagnostic::Code;
use crate::base::pattern;
use crate::base::statements::Mark;
use crate::format::Name;
use crate::read::readers::archive::Element;
use crate::text::contrast::Rgb;
use crate::text::{Block, Line, Prose, Run, Style};

impl<'a> Walker<'a, '_, '_> {
    /// The content of the body, a cell, a note or a text box.
    pub(super) fn blocks(&mut self, parent: Xml<'a>) -> Vec<Block> {
        let outer_bookmarks = std::mem::take(&mut self.bookmarks);
        let mut pieces = Pieces::default();
        self.pieces(parent, &mut pieces);
        let initial = pieces.initial.take().unwrap_or_default();
        let mut blocks = pieces.into_blocks();
        blocks.extend(
            Prose::paragraph(initial.line)
                .0
                .into_iter()
                .chain(initial.floats),
        );
        let unplaced = std::mem::replace(&mut self.bookmarks, outer_bookmarks);
        self.bookmarks.extend(unplaced);
        blocks
    }

    /// A bookmark belongs to the next paragraph that has text.
    pub(super) fn note_bookmark(&mut self, start: Xml) {
        let name = start.value("name").filter(|name| *name != "_GoBack");
        self.bookmarks
            .extend(name.map(|name| Block::Anchor(name.to_owned())));
    }

    fn pieces(&mut self, parent: Xml<'a>, pieces: &mut Pieces) {
        for child in parent.children() {
            match child.name() {
                "p" => {
                    let surroundings = self.surroundings_of(child);
                    self.inside(surroundings, |walker| walker.paragraph(child, pieces));
                }
                "tbl" => {
                    let (blocks, box_kind) = self.table(child);
                    pieces.add(Piece {
                        blocks: [std::mem::take(&mut self.bookmarks), blocks].concat(),
                        box_kind,
                        is_closed: box_kind.is_some(),
                        ..Piece::default()
                    });
                }
                "del" | "moveFrom" => self.skip("deleted text"),
                "sdt" if is_contents_control(child) => self.skip_contents(pieces),
                "AlternateContent" if let Some(choice) = child.first_element_child() => {
                    self.pieces(choice, pieces)
                }
                "bookmarkStart" => self.note_bookmark(child),
                "altChunk" => {
                    let message = "a document that is stored inside this one reaches no page";
                    let help = "open the file in Word, and save it";
                    self.report
                        .add(Code::TextLost, self.transcript.here(), message, help);
                }
                _ => self.pieces(child, pieces),
            }
        }
    }

    /// The title of a list of contents goes with it.
    fn skip_contents(&mut self, pieces: &mut Pieces) {
        let is_title = |piece: &mut Piece| {
            piece.floats.is_empty() && piece.blocks.last().is_some_and(contents::is_title)
        };
        if let Some(title) = pieces.all.pop_if(is_title) {
            self.report.ledger.excuse(Prose(title.blocks).span());
        }
        self.skip("Word's table of contents");
    }

    fn paragraph(&mut self, paragraph: Xml<'a>, pieces: &mut Pieces) {
        let format = self.styles.of(paragraph);
        let initial = pieces.initial.take();
        if let Some(place) = self
            .surroundings
            .place
            .as_ref()
            .filter(|_| initial.is_none())
        {
            self.transcript.begin(place.clone());
        }
        let level = self.heading_level(&format);
        let inherited = self.inherited(paragraph, level.is_some());
        let marker = self.marker(paragraph, &format);
        let mut content = Content::default();
        self.runs(paragraph, &inherited, &mut content);
        let mut content = with_initial(initial, content);
        if is_drop_cap(&format) && !content.line.is_empty() {
            pieces.initial = Some(content);
            return;
        }
        if is_furniture(&format, level.is_some(), &content) {
            self.report.ledger.excuse(content.line.span());
            if content.is_in_contents || is_contents_style(&format) {
                self.skip_contents(pieces);
            }
            content.line = Line::default();
        }
        unlink_named_pages(&mut content.line);
        let mut piece = Piece {
            marker,
            floats: content.floats,
            ..Piece::default()
        };
        let is_subtitle = format.is_named(&["subtitle"])
            && self.subtitle.is_empty()
            && !content.line.plain().contains('\u{fffc}')
            // A name would lose a run's own style, which may mark it as the GM's.
            && content.line.runs().all(|run| run.style.classes == inherited.classes);
        let line = content.line.clone().tidy();
        if line.is_empty() {
            piece.marker = None;
        } else if is_subtitle {
            (self.subtitle, piece.marker) = (Name::of(&line), None);
        } else {
            let block = match level {
                Some(level) if !line.words().is_empty() => {
                    Block::Heading(level, labelled(piece.marker.take(), line))
                }
                _ if let Some(code) = as_code(&format, &content.line) => Block::Code(code),
                _ => self.running_text(&format, line, &mut piece),
            };
            self.report.statements.marks.push(Mark {
                span: content.line.span(),
                classes: Vec::from_iter(self.styles.classes(paragraph).into_iter().next()),
                attributes: Vec::new(),
                is_paragraph: level.is_none(),
            });
            piece.blocks = std::mem::take(&mut self.bookmarks);
            piece.blocks.push(block);
        }
        piece.is_closed = piece.is_lone_text_box();
        pieces.add(piece);
    }

    /// Counts an item of a list. Its label is part of what the author sees, and so of the source.
    fn marker(&mut self, paragraph: Xml<'a>, format: &Format<'a>) -> Option<Marker> {
        let mark = paragraph
            .child("pPr")
            .and_then(|settings| settings.child("rPr"));
        let is_gone =
            mark.is_some_and(|mark| mark.child("del").or(mark.child("moveFrom")).is_some());
        let has_text = || own_parts(paragraph).any(|part| part.name() == "t");
        if (is_gone && !has_text()) || is_drop_cap(format) {
            return None;
        }
        let mut marker = self.numbering.next(format, self.styles)?;
        if !marker.label.is_empty() && has_text() {
            (marker.label, marker.span) = self.transcript.write(&marker.label);
            self.transcript.write(" ");
            self.report.ledger.used(marker.span, &marker.label);
        }
        Some(marker)
    }

    fn running_text(&self, format: &Format<'a>, line: Line, piece: &mut Piece) -> Block {
        let marker = piece.marker.take_if(|marker| heads_an_item(marker, &line));
        let mut line = labelled(marker, line);
        piece.marker = piece
            .marker
            .take()
            .or_else(|| lists::typed_bullet(&mut line));
        piece.is_caption = format
            .names()
            .any(|name| name.to_lowercase().ends_with("caption"));
        let tint = format
            .setting(&["shd"])
            .and_then(|shading| self.theme.shading(shading));
        let tint = tint.filter(|tint| *tint != Rgb::WHITE && !self.surroundings.ground.is(*tint));
        piece.box_kind = boxes::box_kind(format, tint, &line, piece.marker.is_some());
        Block::Paragraph(line)
    }

    /// Under a title, Word's first level is the second.
    fn heading_level(&self, format: &Format) -> Option<u8> {
        match format.is_named(&["title"]) {
            true => Some(1),
            false if format.is_named(&["subtitle"]) => None,
            false => format
                .heading_level()
                .map(|level| (level + u8::from(self.has_title)).min(6)),
        }
    }
}

fn is_drop_cap(format: &Format) -> bool {
    let frame = format.setting(&["framePr"]);
    matches!(
        frame.and_then(|frame| frame.value("dropCap")),
        Some("drop" | "margin")
    )
}

/// Puts a drop cap before the rest of its word, in the same type.
fn with_initial(initial: Option<Content>, mut rest: Content) -> Content {
    let Some(mut initial) = initial else {
        return rest;
    };
    if let Some(next) = rest.line.runs().next() {
        for run in initial.line.runs_mut() {
            (run.style.bold, run.style.italic) = (next.style.bold, next.style.italic);
            run.style.secret |= next.style.secret;
            run.style.classes.extend_from_slice(&next.style.classes);
        }
    }
    initial.line.append(rest.line);
    initial.floats.append(&mut rest.floats);
    Content {
        line: initial.line,
        floats: initial.floats,
        ..rest
    }
}

fn is_contents_style(format: &Format) -> bool {
    let is_built_in = |name| pattern!(r"(?i)^(?:toc|contents) (?:[1-9]|heading)$").is_match(name);
    format.names().any(is_built_in)
}

/// Whether a paragraph serves only Word's own pages, or is a title that was never filled in.
fn is_furniture(format: &Format, is_heading: bool, content: &Content) -> bool {
    let line = &content.line;
    let is_title = is_heading || format.is_named(&["subtitle"]);
    is_contents_style(format)
        || (content.is_in_contents && !is_heading && contents::could_be_entry(line))
        || (content.has_page_number && contents::is_folio(line))
        || (is_title && line.plain().trim() == BLANK)
}

/// In "the crypt on page 4", the name needs no page reference of its own.
fn unlink_named_pages(line: &mut Line) {
    let is_page = |run: &Run| run.text == Run::PAGE_NUMBER;
    let pages = line.runs().filter(|run| is_page(run));
    let targets: HashSet<String> = pages.filter_map(|run| run.style.link.clone()).collect();
    for run in line.runs_mut().filter(|run| !is_page(run)) {
        run.style.link.take_if(|link| targets.contains(link));
    }
}

fn as_code(format: &Format, line: &Line) -> Option<Run> {
    let names = [
        "source-code",
        "html-preformatted",
        "preformatted-text",
        "code",
    ];
    let is_code = format.is_named(&names)
        && line.runs().all(|run| !run.style.secret)
        && !line.plain().contains('\u{fffc}');
    let classes = line
        .runs()
        .flat_map(|run| run.style.classes.iter().cloned());
    is_code.then(|| Run {
        text: line.plain(),
        span: line.span(),
        style: Style {
            classes: classes.unique().collect(),
            ..Style::default()
        },
    })
}

/// Word turns a room's bold "1. Gatehouse" into a list as it is typed.
fn heads_an_item(marker: &Marker, line: &Line) -> bool {
    marker.number.is_some()
        && marker.depth == 0
        && line.is_all(|style| style.bold)
        && !line.plain().ends_with('.')
}

fn labelled(marker: Option<Marker>, line: Line) -> Line {
    let Some(marker) = marker.filter(|marker| !marker.label.is_empty()) else {
        return line;
    };
    let style = line.runs().next().map(|run| run.style.clone());
    let style = style.unwrap_or_default();
    let mut whole = Line::default();
    whole.push_text(&format!("{} ", marker.label), &style, marker.span);
    whole.append(line);
    whole
}
