//! The editions for a storefront and a print shop.

use std::io::{Cursor, Write};
use std::path::Path;

use super::output::{self, Group};
use super::press::{File, Finish, Form, Press};
use super::{Project, record};
use crate::diagnostic::{Code, Diagnostic};
use crate::draft::{Flip, Theme};
use crate::english::pattern;
use crate::print::{BLEED, Export};
use crate::source::Span;
use crate::view::{PageSize, Public};

const DESCRIPTION: &str = "description.md.tera";

impl Project {
    /// Makes everything under `publish/`. `None` once an error is reported.
    pub(crate) fn editions(&mut self, press: &mut Press) -> Option<Vec<File>> {
        let draft = &self.document.draft;
        for (is_missing, key) in [(draft.author.is_empty(), "author"), (draft.license.is_empty(), "license")] {
            if is_missing {
                let what = if key == "license" { "licence" } else { key };
                self.report.add(
                    Code::MissingCredit,
                    draft.title.span,
                    format!("no {what} is named"),
                    format!("add `{key}:` to the source or its front matter"),
                );
            }
        }
        self.refuse_while(&[Code::GuessedName, Code::GuessedSection, Code::Placeholder], "guessed names");
        // Buyers get cards numbered from one, whatever is on the author's own table.
        let reprint = record::compare(self, None).filter(|_| self.report.errors() == 0)?;
        let (page, theme, date) = (self.options.booklet, self.options.theme, self.date());
        let orders = self.plan(press, &reprint.printed, |planner| {
            planner.edition("publish/screen.pdf", page, theme, Finish::AsIs, date);
            planner.edition("publish/spreads.pdf", page, theme, Finish::Spreads, Export::Pages);
            planner.edition("publish/ink-saver.pdf", page, Theme::InkSaver, Finish::AsIs, Export::Pages);
            planner.folded("publish/home-booklet.pdf");
            planner.edition(
                "publish/print-interior.pdf",
                PageSize { bleed: BLEED, ..page },
                theme,
                Finish::Padded,
                Export::Exact(Some(Flip::Long)),
            );
            planner.edition("publish/cover.png", page, theme, Finish::Cover, Export::Pages);
            let mut cards = planner.picked();
            cards.retain(|&(index, _)| !planner.public.cards[index].full_page);
            planner.cards("publish", &cards, Some(Form::Pictures));
            planner.kit(&[]);
        })?;
        let made = self.make(&orders, press)?;
        self.refuse_while(&[Code::MissingGlyph], "missing glyphs");
        let (mut files, kit): (Vec<File>, Vec<File>) =
            made.into_iter().map(|(_, file)| file).partition(|file| file.path.starts_with("publish/"));
        files.push(File::new("publish/description.md", self.description()?.into_bytes()));
        for (name, folder) in [("gm", ""), ("players", "players/")] {
            let members: Vec<&File> = kit.iter().filter(|file| file.path.starts_with(folder)).collect();
            match zipped(&members) {
                Ok(bytes) => {
                    files.extend((!members.is_empty()).then(|| File::new(format!("publish/{name}.zip"), bytes)))
                }
                Err(error) => {
                    _ = self.report.add(
                        Code::Unwritable,
                        Span::default(),
                        format!("cannot make {name}.zip: {error}"),
                        "report this",
                    )
                }
            }
        }
        (self.report.errors() == 0).then_some(files)
    }

    pub(crate) fn write_editions(files: &[File], folder: &Path) -> Result<Vec<String>, Diagnostic> {
        output::replace(folder, files.iter().map(|file| (Group::Publish, file)).collect(), None, |group, _| {
            group == Group::Publish
        })
    }

    fn refuse_while(&mut self, codes: &[Code], what: &str) {
        if let Some(span) = codes.iter().find_map(|&code| self.report.first(code)) {
            self.report.add(
                Code::NotPublishable,
                span,
                format!("nothing is published while {what} remain"),
                "settle the warnings about them; `gmpress build` still works",
            );
        }
    }

    /// PDF/A demands a date. Today's would make every run's bytes differ.
    fn date(&self) -> Export {
        let found = pattern!(r"^([0-9]{4})(?:-(0[1-9]|1[0-2])(?:-(0[1-9]|[12][0-9]|3[01]))?)?")
            .captures(&self.document.draft.date.text);
        let part = |index: usize| found.as_ref().and_then(|found| found.get(index)?.as_str().parse::<u16>().ok());
        Export::Accessible(part(1).unwrap_or(2000).into(), part(2).unwrap_or(1) as u8, part(3).unwrap_or(1) as u8)
    }

    fn description(&mut self) -> Option<String> {
        let templates = self.templates()?;
        let template = String::from_utf8_lossy(templates.get(DESCRIPTION)?).into_owned();
        let mut tera = tera::Tera::default();
        tera.register_function("range", |_: tera::Kwargs, _: &tera::State| -> tera::TeraResult<i32> {
            Err(tera::Error::message("`range` cannot be used here"))
        });
        let listing = Public::of(&self.document, &self.name, &self.options.lang).listing;
        let rendered =
            tera::Context::from_serialize(&listing).and_then(|context| tera.render_str(&template, &context, false));
        rendered
            .map_err(|error| {
                let (message, bytes) = crate::expressions::explain(&error);
                let span = Span::new(self.sources.add(&templates.path(DESCRIPTION), &template), bytes);
                self.report.add(
                    Code::Template,
                    span,
                    format!("a template failed: {message}"),
                    "correct the template, or remove it to use the built-in one",
                );
            })
            .ok()
    }
}

/// PDFs are compressed already, so they are only stored. The dates are fixed, so the bytes are too.
fn zipped(files: &[&File]) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(
            &file.path,
            zip::write::SimpleFileOptions::default().last_modified_time(zip::DateTime::default()),
        )?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
