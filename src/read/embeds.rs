//! Obsidian's embeds: `![[Note]]`, `![[Note#Heading]]` and `![[Note#^block]]`, wherever they stand.

use std::ops::Range;
use std::path::Path;

use super::{Loader, front_matter, is_source, note_name};
use crate::base::diagnostic::{Code, Report};
use crate::base::source::{Embedded, FileId, Span};
use crate::base::{names, pattern};
use crate::format::Name;
use crate::text::markup::{self, Dialect, Host};
use crate::text::{Aside, Block, Inline, Line, Picture, Prose};

const DRAWING: &str = "a drawing, canvas or base; export it as a picture to print it";

/// Moves all the headings of a text down, until the highest is below `level`.
pub(super) fn sink_headings(blocks: &mut [Block], level: u8) {
    let headings = blocks.iter().filter_map(Block::as_heading);
    let highest = headings.map(|(level, _)| level).min().unwrap_or(u8::MAX);
    let step = level.saturating_add(1).saturating_sub(highest);
    for block in blocks {
        if let Block::Heading(level, _) = block {
            *level = level.saturating_add(step);
        }
    }
}

/// A heading with all that stands under it. `Rooms#Cellar` is a heading under another.
fn under_heading<'a>(blocks: &'a [Block], path: &str) -> Option<&'a [Block]> {
    path.split('#').try_fold(blocks, |within, name| {
        let (start, level) = within.iter().enumerate().find_map(|(at, block)| {
            let (level, line) = block.as_heading()?;
            (names::slug(&line.words()) == names::slug(name)).then_some((at, level))
        })?;
        let is_inside = |block: &&Block| block.as_heading().is_none_or(|(next, _)| next > level);
        let length = within[start + 1..].iter().take_while(is_inside).count();
        Some(&within[start..=start + length])
    })
}

/// The block or list item that has this id. A quote or a callout is taken whole, so that a secret
/// one stays secret.
fn with_id(blocks: &[Block], id: &str) -> Option<Block> {
    let is_id =
        |block: &Block| matches!(block, Block::Anchor(name) if name.eq_ignore_ascii_case(id));
    let find_in = |(at, block): (usize, &Block)| match block {
        _ if is_id(block) => {
            let mut following = blocks[at..].iter();
            following
                .find(|next| !matches!(next, Block::Anchor(_)))
                .cloned()
        }
        Block::List { items } => items.iter().find_map(|item| {
            if !item.0.iter().any(is_id) {
                return with_id(&item.0, id);
            }
            let items = vec![item.clone()];
            Some(Block::List { items })
        }),
        Block::Quote(body) | Block::Aside(Aside { body, .. }) => {
            body.blocks().into_iter().any(is_id).then(|| block.clone())
        }
        _ => None,
    };
    blocks.iter().enumerate().find_map(find_in)
}

/// Some blocks of a note, and the bytes that they were written in.
fn part_of(note: &[Block], part: &str) -> Option<(Vec<Block>, Range<usize>)> {
    let blocks = if part.starts_with('^') {
        vec![with_id(note, part)?]
    } else {
        under_heading(note, part)?.to_vec()
    };
    // A footnote is written far from its mark, and what lies between is no part of this.
    let mut text = Prose(blocks.clone());
    text.edit_lines(&mut |line| {
        line.0
            .retain(|inline| !matches!(inline, Inline::Footnote(_)))
    });
    let pieces = text
        .pieces()
        .into_iter()
        .fold(Span::default(), |all, (span, _)| all.to(span));
    let headings = note.iter().filter_map(Block::as_heading);
    let next = headings
        .map(|(_, line)| line.span().start)
        .find(|start| *start >= pieces.end);
    // What was skipped at the end of a section belongs to it too.
    let end = if part.starts_with('^') {
        pieces.end
    } else {
        next.unwrap_or(usize::MAX)
    };
    Some((blocks, pieces.start..end))
}

fn has_picture(line: &Line) -> bool {
    let is_picture = |inline: &Inline| matches!(inline, Inline::Picture(_));
    line.0.iter().any(is_picture)
}

impl Loader<'_> {
    /// A file's blocks, with each embedded note in the place of its embed.
    pub(super) fn markdown(
        &mut self,
        id: FileId,
        first_line: usize,
        dialect: Dialect,
    ) -> Vec<Block> {
        let outer_classes = self.note_classes.len();
        let mut report = std::mem::take(self.report);
        let mut blocks = self.parse_note(id, first_line, dialect, &mut report);
        *self.report = report;
        self.open_stat_fences(&mut blocks);
        self.place_creature_of_note(id, &mut blocks);
        self.add_note_anchors(id, &mut blocks);
        let blocks = self.resolve(id, blocks, dialect);
        self.note_classes.truncate(outer_classes);
        blocks
    }

    /// Reads a file as its tool would show it. Its classes stay in force for what it embeds, until
    /// the caller takes them off.
    fn parse_note(
        &mut self,
        id: FileId,
        first_line: usize,
        dialect: Dialect,
        report: &mut Report,
    ) -> Vec<Block> {
        let file = self.sources.file(id);
        let mut properties = front_matter::properties_as_text(&file.text);
        let classes = properties.iter().filter(|(key, _)| {
            key.eq_ignore_ascii_case("cssclasses") || key.eq_ignore_ascii_case("cssclass")
        });
        let classes = classes.map(|(_, list)| list.replace(',', " "));
        self.note_classes.extend(classes);
        properties.push(("file.name".to_owned(), note_name(&file.path)));
        let host = Host {
            dialect,
            labels: &self.gm_labels([&file.text[file.line(first_line).start..]]),
            vault: self.vault.as_ref(),
            classes: &self.note_classes,
            properties: &properties,
        };
        markup::parse_file(id, first_line, &host, self.sources, report).0
    }

    /// Follows the links and embeds in some blocks of a file.
    fn resolve(&mut self, id: FileId, blocks: Vec<Block>, dialect: Dialect) -> Vec<Block> {
        let mut text = Prose(blocks);
        self.follow_links(id, &mut text);
        self.store_inline_pictures(id, &mut text);
        self.embed_in(text, dialect).0
    }

    /// Google Docs exports Markdown with each picture written out in its address.
    fn store_inline_pictures(&mut self, id: FileId, text: &mut Prose) {
        text.edit_pictures(&mut |picture| {
            if let Some(embedded) = Embedded::of_address(&picture.path) {
                picture.path = self.sources.embed(id, embedded);
            }
        });
    }

    fn embed_in(&mut self, text: Prose, dialect: Dialect) -> Prose {
        let (mut joined, mut level) = (Prose::default(), 0);
        for mut block in text.0 {
            match &mut block {
                Block::Paragraph(line) if has_picture(line) => {
                    joined.append(self.embed_in_line(std::mem::take(line), level, dialect));
                    continue;
                }
                Block::Heading(heading_level, _) => level = *heading_level,
                Block::Table(table) => {
                    let cells = table.rows.iter_mut().flatten();
                    for cell in cells.filter(|cell| cell.plain().contains('\u{fffc}')) {
                        let text = self.embed_in_line(std::mem::take(cell), 0, dialect);
                        *cell = markup::flatten(&text);
                    }
                }
                other => {
                    for body in other.bodies_mut() {
                        *body = self.embed_in(std::mem::take(body), dialect);
                    }
                }
            }
            joined.0.push(block);
        }
        joined
    }

    /// Splits a line around the notes that it embeds. `level` is that of the heading above it.
    fn embed_in_line(&mut self, line: Line, level: u8, dialect: Dialect) -> Prose {
        let (mut blocks, mut words) = (Prose::default(), Line::default());
        for inline in line.0 {
            if let Inline::Picture(embed) = &inline
                && let Some(mut note) = self.embedded(embed, level, dialect)
            {
                if embed.is_secret {
                    note = Prose(vec![Aside::secret(Line::default(), note)]);
                }
                blocks.push_line(std::mem::take(&mut words));
                blocks.append(note);
            } else {
                words.0.push(inline);
            }
        }
        blocks.push_line(words);
        blocks
    }

    /// The text that an embed stands for, or `None` if it is a picture. A missing note is taken for
    /// a picture, and is later reported as a missing one.
    fn embedded(&mut self, embed: &Picture, level: u8, dialect: Dialect) -> Option<Prose> {
        let (note, part) = embed.path.split_once('#').unwrap_or((&embed.path, ""));
        let from = self.sources.file(embed.span.file).path.clone();
        if pattern!(r"(?i)\.(?:base|canvas|excalidraw(?:\.md)?)$").is_match(note) {
            self.report.skipped(embed.span, DRAWING);
            return Some(Prose::default());
        }
        if pattern!(r"(?i)\.(?:mp3|wav|m4a|ogg|flac|webm|mp4|mov|mkv)$").is_match(note) {
            self.report.skipped(embed.span, "a sound or a film");
            return Some(Prose::default());
        }
        let file = if is_source(Path::new(note)) {
            note.to_owned()
        } else {
            format!("{note}.md")
        };
        let found = if note.is_empty() && !part.is_empty() {
            Ok(from)
        } else {
            self.includes.find_note(&from, &file)
        };
        if matches!(&found, Err(refusal) if refusal.code == Code::Unreadable) {
            return None;
        }
        let part = percent_encoding::percent_decode_str(part).decode_utf8_lossy();
        self.report
            .ledger
            .used(embed.span, &format!("{} {}", embed.path, embed.alt));
        let name = Name::new(
            if part.is_empty() { &file } else { &embed.path },
            embed.span,
        );
        let read = |loader: &mut Self, id| match part.is_empty() {
            _ if front_matter::is_drawing(&loader.sources.file(id).text) => {
                loader.report.skipped(embed.span, DRAWING);
                Vec::new()
            }
            true => loader.note(id, dialect),
            false => loader.part_of_note(id, &part, &name, dialect),
        };
        let mut blocks = self.include(found, &name, &part, read).unwrap_or_default();
        // A whole file may be the next chapter, but a part of one belongs where it is put.
        if !part.is_empty() || self.book.is_some() {
            sink_headings(&mut blocks, level);
        }
        Some(Prose(blocks))
    }

    /// The line on which a note's text begins. Its properties are for Obsidian, so their faults
    /// stop nothing.
    fn skip_properties(&mut self, id: FileId) -> usize {
        let Some(matter) = front_matter::find(&self.sources.file(id).text) else {
            return 1;
        };
        self.report
            .skipped(Span::new(id, matter.yaml), "the front matter of a note");
        matter.next_line
    }

    pub(super) fn note(&mut self, id: FileId, dialect: Dialect) -> Vec<Block> {
        let first_line = self.skip_properties(id);
        let guards = self.guards_of_note(id);
        let blocks = self.markdown(id, first_line, dialect);
        self.take_corrections(id, guards, None);
        blocks
    }

    fn part_of_note(
        &mut self,
        id: FileId,
        part: &str,
        name: &Name,
        dialect: Dialect,
    ) -> Vec<Block> {
        let first_line =
            front_matter::find(&self.sources.file(id).text).map_or(1, |matter| matter.next_line);
        let guards = self.guards_of_note(id);
        let mut whole_report = Report::default();
        let outer_classes = self.note_classes.len();
        let note = self.parse_note(id, first_line, dialect, &mut whole_report);
        self.note_classes.truncate(outer_classes);
        let Some((mut blocks, bytes)) = part_of(&note, part) else {
            let message =
                format!("“{name}” names no heading or block of that note, so nothing is embedded");
            let help = "correct what follows the `#`";
            self.report.add(Code::DeadLink, name.span, message, help);
            return Vec::new();
        };
        self.take_corrections(id, guards, Some(&blocks));
        self.report.adopt(whole_report, Span::new(id, bytes));
        self.open_stat_fences(&mut blocks);
        self.resolve(id, blocks, dialect)
    }
}
