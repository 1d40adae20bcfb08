//! Rich text as Markdown that a person would write, and that reads back the same.

use itertools::Itertools;

use super::write_lists::{self, indent};
use super::{Dialect, parse_loose};
use crate::base::pattern;
use crate::text::{Align, Aside, Block, Inline, Line, ListLabel, Prose, Run, Style, Table, list};

/// The ways to write a line, from the least cluttered to the surest to read back the same.
#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    AsTyped,
    Escaped,
    /// Styles as HTML tags, which unlike asterisks work wherever they stand.
    Tagged,
}

pub(crate) fn write(prose: &Prose, dialect: Dialect) -> String {
    let mut writer = Writer {
        dialect,
        notes: Vec::new(),
    };
    let body = writer.blocks(prose);
    let notes = writer
        .notes
        .iter()
        .map(|(name, note)| indent(&format!("[^{name}]: "), "    ", note));
    std::iter::once(body).chain(notes).join("\n\n")
}

/// Plain text that is to stay plain in a heading or after a label.
pub(crate) fn write_line(text: &str) -> String {
    let line = Line::new(text, Default::default());
    write(&Prose::paragraph(line), Dialect::default())
}

fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn escape(text: &str) -> String {
    let marks = pattern!(r"[\\`*_\[\]<>#|~=%&{}^]");
    marks.replace_all(text, r"\$0").into_owned()
}

fn address(url: &str) -> String {
    let url = url
        .replace('\\', "\\\\")
        .replace('<', "\\<")
        .replace('>', "\\>");
    if url.contains([' ', '(', ')']) {
        format!("<{url}>")
    } else {
        url
    }
}

struct Writer {
    dialect: Dialect,
    notes: Vec<(String, String)>,
}

impl Writer {
    fn blocks(&mut self, prose: &Prose) -> String {
        let frozen = (self.dialect.is_frozen).then(|| write_lists::frozen(&prose.0));
        let blocks = frozen.as_ref().unwrap_or(&prose.0);
        // One paragraph that opens as `a)` does is no list to the parser, but two may be.
        let may_be_item = |block: &&Block| match block {
            Block::Paragraph(line) => ListLabel::leading(&line.plain()).is_some(),
            Block::List { items } => list::is_labelled(items),
            _ => false,
        };
        let escapes_labels = frozen.is_none() && blocks.iter().filter(may_be_item).count() > 1;
        let mut written = blocks.iter().enumerate().map(|(index, block)| {
            let mut text = self.block(block, &blocks[..index]);
            if escapes_labels
                && block.as_paragraph().is_some()
                && let Some(length) = ListLabel::leading(&text).map(str::len)
            {
                text.insert(length - 1, '\\');
            }
            text
        });
        written.join("\n\n")
    }

    fn block(&mut self, block: &Block, before: &[Block]) -> String {
        match block {
            Block::Paragraph(line) => self.line(line, "\\\n"),
            Block::Heading(level, line) => {
                "#".repeat(usize::from(*level)) + " " + &self.line(line, "<br>")
            }
            Block::List { items } => {
                let bodies = items.iter().map(|item| self.blocks(item)).collect_vec();
                write_lists::write(items, &bodies, before, self.dialect)
            }
            Block::Quote(body) => indent("> ", "> ", &self.blocks(body)),
            Block::Aside(aside) => {
                let title = self.line(&aside.title, "<br>");
                let text = format!("[!{}] {title}\n\n{}", aside.kind, self.blocks(&aside.body));
                indent("> ", "> ", text.trim_end())
            }
            Block::Code(code) if code.style.secret => {
                let mut code = code.clone();
                code.style = Style::default();
                let body = Prose(vec![Block::Code(code)]);
                self.block(&Aside::secret(Line::default(), body), &[])
            }
            Block::Code(code) => format!("{0}\n{1}\n{0}", fence(&code.text, 3), code.text),
            Block::Table(table) => self.table(table),
            Block::Anchor(name) => format!(
                "<a id=\"{}\"></a>",
                name.replace('&', "&amp;").replace('"', "&quot;")
            ),
            Block::Stats(stats) => {
                let paragraphs = stats.lines().cloned().map(Block::Paragraph);
                self.blocks(&Prose(paragraphs.collect()))
            }
            Block::Rule => "***".to_owned(),
            Block::PageBreak => "\\newpage".to_owned(),
            Block::ColumnBreak => "\\newcolumn".to_owned(),
        }
    }

    /// Merged cells and further header rows are spelt as Homebrewery has them.
    fn table(&mut self, table: &Table) -> String {
        let mut lines = Vec::new();
        for (row, (cells, merges)) in table.all_rows().zip(table.merge_map()).enumerate() {
            let mut text = "|".to_owned();
            for (column, (cell, merge)) in cells.iter().zip(merges).enumerate() {
                let words = self.line(cell, "<br>");
                let words = words.replace("\\|", "|").replace('|', "\\|");
                let is_caret = matches!(words.as_str(), "^" | "^^");
                let escape = if is_caret { "\\" } else { "" };
                text += &match merge {
                    Some(merge) if column > merge.columns.start && words.is_empty() => {
                        "|".to_owned()
                    }
                    Some(merge) if row > merge.rows.start => format!(" {escape}{words} ^|"),
                    _ => format!(" {escape}{words} |"),
                };
            }
            lines.push(text);
        }
        if table.header.is_empty() {
            lines.insert(0, format!("|{}", "  |".repeat(table.align.len())));
        }
        let mut rules = table.align.iter().map(|align| match align {
            Align::Unset => "---",
            Align::Left => ":--",
            Align::Center => ":-:",
            Align::Right => "--:",
        });
        lines.insert(table.header_rows().max(1), format!("|{}|", rules.join("|")));
        lines.extend(table.is_wide.then(|| "{.wide}".to_owned()));
        lines.join("\n")
    }

    /// The least cluttered spelling that reads back as this line.
    fn line(&mut self, line: &Line, line_break: &str) -> String {
        let mut names = Vec::new();
        let mut bare = Line::default();
        for inline in &line.0 {
            if let Inline::Footnote(note) = inline {
                // Named after their text, so that fields can be joined into one file.
                let text = self.blocks(note);
                let name = crate::base::digest::hex(text.as_bytes())[..6].to_owned();
                bare.push_text(&format!("[^{name}]"), &Style::default(), Default::default());
                if self.notes.iter().all(|(known, _)| *known != name) {
                    self.notes.push((name.clone(), text));
                }
                names.push(name);
            } else {
                let mut part = Line(vec![inline.clone()]);
                // Once it has been written, it is in the source.
                part.runs_mut().for_each(|run| run.style.computed = false);
                bare.append(part);
            }
        }
        let spell = |spelling| self.spell(line, spelling, &names, line_break);
        let exact = [Spelling::AsTyped, Spelling::Escaped]
            .into_iter()
            .map(spell)
            // The sign of `>10` is text only at the margin, and this line may be put in a quote.
            .filter(|text| !text.starts_with('>') || self.dialect.is_frozen)
            .find(|text| {
                parse_loose(text, self.dialect)
                    .as_line()
                    .is_some_and(|read| read.says_the_same(&bare))
            });
        exact.unwrap_or_else(|| spell(Spelling::Tagged))
    }

    fn spell(&self, line: &Line, spelling: Spelling, notes: &[String], line_break: &str) -> String {
        let mut notes = notes.iter();
        let mut text = String::new();
        let (open, close) = if spelling == Spelling::Tagged {
            ("<span hidden>", "</span>")
        } else {
            ("||", "||")
        };
        let mut in_secret = false;
        for inline in &line.0 {
            if in_secret != inline.is_secret() {
                text += if in_secret { close } else { open };
                in_secret = !in_secret;
            }
            match inline {
                Inline::Text(run) => {
                    let at_start = text.is_empty() || text.ends_with('\n');
                    text += &self.run(run, spelling, at_start);
                }
                Inline::Break if spelling == Spelling::Tagged => text += "<br>",
                Inline::Break => text += line_break,
                Inline::Picture(picture) => {
                    text += &format!("![{}]({}", escape(&picture.alt), address(&picture.path));
                    if !picture.caption.is_empty() {
                        text += &format!(" \"{}\"", escape(&picture.caption).replace('"', "\\\""));
                    }
                    text += ")";
                    if picture.size.is_given() {
                        text += &format!("{{{}}}", picture.size);
                    }
                }
                Inline::Footnote(_) => text.extend(notes.next().map(|name| format!("[^{name}]"))),
            }
        }
        text + if in_secret { close } else { "" }
    }

    fn run(&self, Run { text, style, .. }: &Run, spelling: Spelling, at_start: bool) -> String {
        let mut written = match spelling {
            _ if style.code && spelling != Spelling::Tagged => {
                let needs_pad = text.starts_with(['`', ' ']) || text.ends_with('`');
                let pad = if needs_pad { " " } else { "" };
                format!("{0}{pad}{text}{pad}{0}", fence(text, 1))
            }
            Spelling::AsTyped => text.clone(),
            _ => self.escape_around_expressions(text),
        };
        written = written.replace('\u{a0}', "&nbsp;");
        if at_start && spelling != Spelling::AsTyped && !style.code {
            written = pattern!(r"^(\d*)([-+.):])")
                .replace(&written, r"$1\$2")
                .replacen('•', "&bull;", 1);
        }
        let marks = [
            (style.code && spelling == Spelling::Tagged, "code", ""),
            (style.italic, "i", "*"),
            (style.bold, "b", "**"),
            (style.strike, "s", "~~"),
            (style.mark, "mark", "=="),
            (style.superscript, "sup", ""),
            (style.subscript, "sub", ""),
        ];
        for (_, tag, mark) in marks.into_iter().filter(|(on, ..)| *on) {
            written = if mark.is_empty() || spelling == Spelling::Tagged {
                format!("<{tag}>{written}</{tag}>")
            } else {
                format!("{mark}{written}{mark}")
            };
        }
        if spelling == Spelling::Tagged && written.ends_with('!') {
            written.insert(written.len() - 1, '\\');
        }
        match &style.link {
            Some(url) => format!("[{written}]({})", address(url)),
            None => written,
        }
    }

    fn escape_around_expressions(&self, text: &str) -> String {
        let mut written = String::new();
        let mut end = 0;
        for expression in pattern!(r"\{\{.*?\}\}")
            .find_iter(text)
            .filter(|_| self.dialect.expressions)
        {
            written += &(escape(&text[end..expression.start()]) + expression.as_str());
            end = expression.end();
        }
        written + &escape(&text[end..])
    }
}
