//! Runs the stages in order, from a source to finished files in memory. It writes nothing.
//!
//! [`Project::load`] reads and checks a source. `kit.rs` and `publish.rs` then build it with a
//! [`Builder`], and [`extract`] writes it out in another form.

mod adventure;
mod build;
mod extract;
mod flags;
mod input;
mod kit;
mod ledger;
mod options;
mod parallel;
mod pictures;
mod planning;
mod progress;
mod publish;
#[cfg(feature = "cli")]
mod source_state;
mod today;

pub(crate) use adventure::Adventure;
pub(crate) use build::Builder;
pub use extract::SourceForm;
pub(crate) use extract::{Extracted, extract};
pub(crate) use flags::Flags;
pub(crate) use input::{Input, Reading};
pub(crate) use kit::Kit;

#[cfg(feature = "cli")]
pub(crate) use {parallel::map_in_parallel, progress::Progress, source_state::SourceState};

use crate::aids;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::source::{FileId, Sources};
use crate::files::Sandbox;
use crate::findings::{self, Detail, Finding, Lister};
use crate::model::{self, GameId};
use crate::play::Survey;
use options::Options;
use pictures::{PictureCache, PictureLoader};

/// A source that has been read, resolved, played and checked.
pub(crate) struct Project {
    pub main: Adventure,
    pub chapters: Vec<Adventure>,
    pub options: Options,
    pub sources: Sources,
    pub sandbox: Sandbox,
    pub report: Report,
}

impl Project {
    pub(crate) fn load(input: &Input, flags: &Flags) -> Self {
        let mut project = Self::resolve(input, flags);
        project.check();
        project
    }

    /// The first half of [`Project::load`]: reads the source, and resolves its names and options.
    pub(crate) fn resolve(input: &Input, flags: &Flags) -> Self {
        let Reading {
            mut draft,
            sources,
            mut sandbox,
            mut report,
        } = Reading::of(input, flags);
        let chapters = std::mem::take(&mut draft.chapter_drafts)
            .into_iter()
            .zip(1..);
        let mut adventure = |path, file, draft, chapter| {
            let scenario = model::resolve(draft, &mut report);
            Adventure {
                name: input.files.source_name(path),
                file,
                aids: aids::find(&scenario, &mut report),
                scenario,
                survey: Survey::default(),
                game: GameId::Standard,
                chapter,
            }
        };
        let main = adventure(&input.path, FileId::default(), draft, None);
        let chapters = chapters
            .map(|((id, draft), number)| adventure(&sources.file(id).path, id, draft, Some(number)))
            .collect();
        let options = Options::new(&main.scenario, flags, &sources, &mut sandbox, &mut report);
        let mut project = Self {
            main,
            chapters,
            options,
            sources,
            sandbox,
            report,
        };
        let all = std::iter::once(&mut project.main).chain(&mut project.chapters);
        options::choose_games(all.collect(), flags, &mut project.report);
        project
    }

    /// The second half of [`Project::load`]: plays every route, and runs the checks.
    pub(crate) fn check(&mut self) {
        let is_playable = self.has_no_errors();
        for adventure in std::iter::once(&mut self.main).chain(&mut self.chapters) {
            adventure.check(is_playable, self.options.max_states, &mut self.report);
        }
    }

    /// The source, and then its chapters.
    pub(crate) fn adventures(&self) -> impl Iterator<Item = &Adventure> {
        std::iter::once(&self.main).chain(&self.chapters)
    }

    /// What was found in the source and its chapters, in the order of the text.
    pub(crate) fn findings(&self, detail: Detail) -> Vec<Finding> {
        let texts = self.adventures().map(|adventure| Lister {
            scenario: &adventure.scenario,
            aids: &adventure.aids,
            for_players: adventure.for_players(),
            file: adventure.file,
            file_name: &adventure.name,
            sources: &self.sources,
            evidence: &self.report.evidence,
        });
        findings::list(&Vec::from_iter(texts), &self.sources, &self.report, detail)
    }

    /// What was nearly found, beside `found`.
    pub(crate) fn near_misses(&self, found: &[Finding]) -> Vec<Finding> {
        findings::near_misses(found, &self.sources, &self.report)
    }

    pub(crate) fn has_no_errors(&self) -> bool {
        self.report.errors() == 0
    }

    /// The diagnostics, with what can be said of pictures without decoding them.
    pub(crate) fn check_pictures(mut self) -> Vec<Diagnostic> {
        let mut loader = PictureLoader {
            sources: &self.sources,
            sandbox: &mut self.sandbox,
            cache: &mut PictureCache::default(),
        };
        for Adventure { scenario, .. } in std::iter::once(&self.main).chain(&self.chapters) {
            for (path, span) in pictures::named_by(scenario) {
                loader.inspect(path, span, &mut self.report);
            }
        }
        self.diagnostics()
    }

    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
        self.report.locate(&self.sources)
    }
}
