//! Publishing: what must be settled first, and what goes into `publish/`.

use std::path::PathBuf;
use std::sync::Arc;

use super::Project;
use super::build::Builder;
use crate::base::diagnostic::Code;
use crate::base::limits;
use crate::base::source::Span;
use crate::files::content;
use crate::format::Date;
use crate::output::{self, File, Folder};
use crate::print::{Printer, Profile};

impl Project {
    /// Makes everything under `publish/`. Returns `None` after reporting an error.
    pub(crate) fn editions(&mut self, builder: &mut Builder) -> Option<Vec<File>> {
        self.ask_for_credits();
        self.ask_for_pitch();
        self.load_profile();
        self.read_clock();
        self.refuse_while(
            &[Code::GuessedName, Code::GuessedSection, Code::Placeholder],
            "guessed names",
        );
        // Buyers get cards numbered from one, whatever is on the author's own table.
        let reprint = self.reprint(None)?;
        let built = builder.build(self, output::EDITIONS, &reprint)?;
        self.refuse_while(&[Code::MissingGlyph], "missing glyphs");
        let (mut files, kit): (Vec<File>, Vec<File>) = built
            .into_iter()
            .partition(|file| file.folder == Folder::Publish);
        files.extend(output::preflights(&files, &self.options.print));
        let all = self
            .adventures()
            .flat_map(|adventure| adventure.scenario.cards.iter());
        let (handouts, cards): (Vec<_>, Vec<_>) = all.partition(|card| card.written.full_page);
        let counts = output::Counts {
            cards: cards.len(),
            handouts: handouts.len(),
        };
        let templates = self.templates()?;
        let description = output::description(
            &self.main.for_players(),
            &self.main.scenario.labels,
            counts,
            &templates,
        );
        files.push(
            description
                .map_err(|failure| failure.report(&mut self.sources, &mut self.report))
                .ok()?,
        );
        match output::zips(&kit) {
            Ok(zips) => files.extend(zips),
            Err(error) => {
                _ = self.report.add(
                    Code::Unwritable,
                    Span::default(),
                    format!("cannot make a zip: {error}"),
                    "report this",
                )
            }
        }
        self.has_no_errors().then_some(files)
    }

    fn ask_for_credits(&mut self) {
        let about = &self.main.scenario.about;
        let credits = [
            (self.main.for_players().title.is_empty(), "title", "title"),
            (about.author.is_empty(), "author", "author"),
            (about.license.is_empty(), "licence", "license"),
        ];
        for (_, what, key) in credits.into_iter().filter(|(is_missing, ..)| *is_missing) {
            let help = format!("add `{key}:` to the source, or to its settings file");
            self.report.add(
                Code::MissingCredit,
                about.title.span,
                format!("no {what} is named"),
                help,
            );
        }
    }

    /// Says why the store page has no pitch, where the author may expect a first paragraph there.
    fn ask_for_pitch(&mut self) {
        let scenario = &self.main.scenario;
        let first = scenario.sections.first().map(|section| &section.written);
        let opening = first
            .filter(|first| first.title.is_empty() && scenario.is_game())
            .and_then(|first| first.text.0.first()?.as_paragraph());
        if let Some(line) = opening.filter(|_| scenario.about.pitch.is_empty()) {
            let message =
                "this has no label and may give the story away, so the store page has no pitch";
            let help = "write “Pitch:” before this or another paragraph that anyone may read";
            self.report
                .add(Code::WithheldText, line.span(), message, help);
        }
    }

    /// Finds the day of publishing, unless the caller has given it.
    fn read_clock(&mut self) {
        if self.options.print.today != Date::EPOCH {
            return;
        }
        match super::today::today() {
            Ok(today) => self.options.print.today = today,
            Err(given) => {
                let message = format!("SOURCE_DATE_EPOCH is “{given}”, which is no date");
                let help = "set it to the seconds since 1970, or unset it";
                self.report
                    .add(Code::NotPublishable, Span::default(), message, help);
            }
        }
    }

    /// Reads the CMYK profile, if a printer needs one.
    fn load_profile(&mut self) {
        let needs = |printer: &&'static Printer| Some((printer.name, printer.inks.as_ref()?));
        let Some((printer, inks)) = self.options.print.printers.iter().find_map(needs) else {
            return;
        };
        let read = |path: &PathBuf| {
            let bytes = content::read_bytes(&*self.sandbox.files, path, limits::PROFILE_BYTES)
                .map_err(|refusal| refusal.message)?;
            Profile::new(bytes).map_err(|why| format!("{} {why}", path.display()))
        };
        match self
            .options
            .profile
            .as_ref()
            .map_or(Err("none is given".to_owned()), read)
        {
            Ok(profile) => self.options.print.profile = Some(Arc::new(profile)),
            Err(why) => {
                let help = format!(
                    "get the profile {}, which {printer} offers {}, and give its file with --icc",
                    inks.profile, inks.profile_source
                );
                let message = format!("{printer} needs a CMYK profile, and {why}");
                self.report.add(
                    Code::NotPublishable,
                    self.main.scenario.print.icc.span,
                    message,
                    help,
                );
            }
        }
    }

    /// Reports an error if any problem so far has one of these codes.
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
}
