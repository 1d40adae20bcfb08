//! Runs the stages in order, and reads and writes files.

mod kit;
mod options;
mod orders;
pub(crate) mod output;
mod press;
mod print_list;
mod publish;
mod record;

use std::path::{Path, PathBuf};

pub(crate) use kit::Kit;
pub(crate) use options::{Flags, Reading};
pub(crate) use press::{File, Press};

use crate::diagnostic::{Diagnostic, Report};
use crate::draft::{Amount, Draft, Pairs};
use crate::files::{self, Fence};
use crate::model::{self, Document};
use crate::pictures::Gallery;
use crate::play::{self, Survey};
use crate::source::Sources;
use crate::{check, expressions, read};
use options::Options;

/// A source's text, and where it came from.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub path: PathBuf,
    pub text: String,
    /// Whether files beside `path` may be read.
    pub has_folder: bool,
}

impl Input {
    /// `-` is standard input.
    pub(crate) fn open(path: &Path) -> Result<Self, Diagnostic> {
        let (path, text) = match path == Path::new("-") {
            true => (Path::new("stdin"), files::read_text(std::io::stdin(), Path::new("standard input"))),
            false => (path, files::open(path).and_then(|file| files::read_text(file, path))),
        };
        Ok(Self { path: path.to_owned(), text: text.map_err(|refusal| refusal.about(path))?, has_folder: true })
    }
}

/// The name of a source's output folder.
pub(crate) fn name_of(source: &Path) -> String {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    // Windows drops trailing dots and spaces, and ".." would leave the output folder.
    match stem.trim_end_matches(['.', ' ']) {
        "-" => "stdin",
        "" => "untitled",
        name => name,
    }
    .to_owned()
}

/// A source that has been read, with what was found on the way.
pub(crate) struct Read {
    pub draft: Draft,
    pub sources: Sources,
    pub fence: Fence,
    pub report: Report,
}

impl Read {
    pub(crate) fn of(input: &Input, root: Option<&Path>) -> Self {
        let mut sources = Sources::default();
        sources.add(&input.path, &input.text);
        let mut fence = Fence::around(input.has_folder.then(|| files::folder_of(&input.path)).into_iter().chain(root));
        let mut report = Report::default();
        let draft = read::read(&mut sources, &mut fence, &mut report);
        Self { draft, sources, fence, report }
    }
}

/// A source that has been read, resolved, played and checked.
pub(crate) struct Project {
    pub name: String,
    pub document: Document,
    /// Empty if there are no rules, or errors that would make playing them meaningless.
    pub survey: Survey,
    options: Options,
    pub sources: Sources,
    pub fence: Fence,
    pub report: Report,
}

impl Project {
    pub(crate) fn load(input: &Input, flags: &Flags) -> Self {
        let mut project = Self::resolve(input, flags);
        project.check();
        project
    }

    /// As [`Project::load`], from other starting values. Fails with what is wrong with them.
    pub(crate) fn load_from(input: &Input, flags: &Flags, start: &Pairs<Amount>) -> Result<Self, Vec<Diagnostic>> {
        let mut project = Self::resolve(input, flags);
        let mut report = Report::default();
        model::override_starts(&mut project.document, start, &mut report);
        if report.errors() > 0 && project.report.errors() == 0 {
            return Err(report.locate(&project.sources));
        }
        project.check();
        Ok(project)
    }

    fn resolve(input: &Input, flags: &Flags) -> Self {
        let Read { draft, sources, mut fence, mut report } = Read::of(input, flags.reading.root.as_deref());
        let document = model::resolve(draft, &mut report);
        let options = Options::new(&document.draft, flags, &sources, &mut fence, &mut report);
        Self { name: name_of(&input.path), document, survey: Survey::default(), options, sources, fence, report }
    }

    fn check(&mut self) {
        let is_playable = self.document.draft.has_rules() && self.report.errors() == 0;
        if is_playable {
            self.survey = play::survey(&self.document.rules, self.options.max_states);
            check::play(&self.document, &self.survey, &mut self.report);
        }
        expressions::work_out(
            &mut self.document,
            is_playable.then_some(&self.survey),
            self.options.game,
            &mut self.report,
        );
        check::text(&self.document, &mut self.report);
    }

    /// The diagnostics, with what can be said of pictures without decoding them.
    pub(crate) fn check_pictures(mut self) -> Vec<Diagnostic> {
        let draft = &self.document.draft;
        let arts = draft
            .cards
            .iter()
            .flat_map(|card| &card.art)
            .chain(&draft.cover)
            .map(|art| (&art.file.text, art.file.span));
        let pictures = draft
            .all_prose()
            .into_iter()
            .flat_map(|prose| prose.pictures())
            .map(|picture| (&picture.path, picture.span));
        let mut gallery = Gallery {
            sources: &self.sources,
            fence: &mut self.fence,
            cache: &Default::default(),
            report: &mut self.report,
        };
        arts.chain(pictures).for_each(|(path, span)| gallery.inspect(path, span));
        self.diagnostics()
    }

    /// The game that was asked for: 0 for the standard one, then each variant.
    pub(crate) fn game(&self) -> usize {
        self.options.game
    }

    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
        self.report.locate(&self.sources)
    }

    /// Every file and folder whose change could change the kit.
    pub(crate) fn dependencies(&self) -> Vec<PathBuf> {
        self.fence.asked.iter().chain(&self.options.templates).cloned().collect()
    }
}
