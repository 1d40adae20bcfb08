//! A source, and all that the library can do with it.

use std::path::Path;
use std::sync::Arc;

use super::options::Options;
use super::results::{Error, Extract, Kit};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::files::{self, Disk, FileSystem, Files};
use crate::findings::{Detail, Finding};
use crate::pipeline::{self, Builder, Input, Project, SourceForm};
use crate::render::{self, Failure, Job, TemplateGuard, Typesetter};
use crate::reprint::Record;

/// How many builds Typst's cache outlasts, so that a build after a small edit is quick.
pub(super) const CACHED_BUILDS: usize = 2;

/// A scenario, adventure or rules text in any of the forms that gmpress reads.
///
/// No method writes a file or uses the network. Only [`Source::publish`] reads the clock, and only
/// if the option `today` is not set.
#[derive(Clone, Debug)]
pub struct Source {
    input: Input,
    options: Options,
}

impl Source {
    /// A text with no files around it, and so no pictures or includes.
    ///
    /// `name` is a file name such as `ferry.yaml`: its extension tells the form, and diagnostics
    /// cite it.
    pub fn new(name: &str, text: &str) -> Self {
        Self {
            input: Input::from_text(name, text),
            options: Options::new(),
        }
    }

    /// The source at `path` among some files in memory. It may use the others under its folder.
    ///
    /// A folder is read as one book of its notes, and `""` is the folder of all the files.
    ///
    /// # Errors
    ///
    /// The file is missing, too large, or of a sort that gmpress does not read.
    pub fn from_files(files: Files, path: &str) -> Result<Self, Error> {
        Self::read(Arc::new(files), &files::relative(path))
    }

    /// As [`Source::from_files`], for a file or folder on disk.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read(Arc::new(Disk), path.as_ref())
    }

    fn read(files: Arc<dyn FileSystem>, path: &Path) -> Result<Self, Error> {
        Ok(Self {
            input: Input::open(files, path, true).map_err(|problem| Error(vec![problem]))?,
            options: Options::new(),
        })
    }

    /// Replaces the options, which win over the source's own settings.
    #[must_use]
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Plays every route and reports every problem, without laying out any page.
    pub fn check(&self) -> Vec<Diagnostic> {
        self.load().check_pictures()
    }

    /// Lists what was found in the source and why, in the order of its text.
    ///
    /// # Errors
    ///
    /// Part of the source could not be read, and so would be missing.
    pub fn explain(&self) -> Result<Vec<Finding>, Error> {
        let project = Project::resolve(&self.input, &self.options.flags);
        match project.has_no_errors() {
            true => Ok(project.findings(Detail::WithChanges)),
            false => Err(Error(project.diagnostics())),
        }
    }

    /// Lists the text that was nearly taken for something. Each has the kind that it nearly was,
    /// and the [change](Finding::change) that would make it one.
    pub fn near_misses(&self) -> Vec<Finding> {
        let project = Project::resolve(&self.input, &self.options.flags);
        project.near_misses(&project.findings(Detail::Bare))
    }

    /// Writes out the structure that was found, as a source to edit.
    ///
    /// # Errors
    ///
    /// Part of the source could not be read, and so would be missing.
    pub fn extract(&self, form: SourceForm) -> Result<Extract, Error> {
        let Self { input, options } = self;
        match pipeline::extract(input, &options.flags, form, input.folder()) {
            (Some(extracted), diagnostics) => Ok(Extract {
                extracted,
                diagnostics,
            }),
            (None, diagnostics) => Err(Error(diagnostics)),
        }
    }

    /// Checks the source and builds its kit: the files under `gm/` and `players/`.
    ///
    /// # Errors
    ///
    /// The source has an error, or a file that an option names cannot be used.
    pub fn build(&self) -> Result<Kit, Error> {
        self.make(|project, builder| {
            let paper = self.card_record(project);
            let kit = project.kit(paper.as_ref(), builder)?;
            Some(Kit::of(&kit, paper.is_some()))
        })
    }

    /// Checks the source and builds the editions for a storefront and a print shop: the files
    /// under `publish/`. Their cards are numbered from one, whatever the card record says.
    ///
    /// # Errors
    ///
    /// As for [`Source::build`], and also while guessed names or missing glyphs remain.
    pub fn publish(&self) -> Result<Kit, Error> {
        self.make(|project, builder| project.editions(builder).as_deref().map(Kit::new))
    }

    pub(super) fn load(&self) -> Project {
        Project::load(&self.input, &self.options.flags)
    }

    pub(super) fn set_guard(&self, builder: &mut Builder) {
        builder.new_guard = match self.options.trusts_templates() {
            true => None,
            false => Some(|| Arc::new(RefuseTemplates)),
        };
    }

    fn make(
        &self,
        make: impl FnOnce(&mut Project, &mut Builder) -> Option<Kit>,
    ) -> Result<Kit, Error> {
        let (mut project, mut builder) = (self.load(), Builder::default());
        self.set_guard(&mut builder);
        let kit = make(&mut project, &mut builder);
        render::forget(CACHED_BUILDS);
        let diagnostics = project.diagnostics();
        match kit {
            Some(kit) => Ok(Kit {
                diagnostics,
                findings: project.findings(Detail::WithChanges),
                ..kit
            }),
            None => Err(Error(diagnostics)),
        }
    }

    /// The record that the options name, if it exists. A damaged one is reported as an error.
    pub(super) fn card_record(&self, project: &mut Project) -> Option<Record> {
        let path = self.options.card_record.as_ref()?;
        Record::load(&*self.input.files, path).unwrap_or_else(|error| {
            let refusal = error.refusal(path);
            refusal.report(Span::default(), &mut project.report);
            None
        })
    }
}

/// Keeps a downloaded source from hanging the program with a template of its own.
struct RefuseTemplates;

impl TemplateGuard for RefuseTemplates {
    fn check(&self, _: &Typesetter, _: &Job) -> Result<(), Failure> {
        Err(Failure::new(
            "the source names custom templates, and the library cannot stop a runaway one",
            "set the option `trust-templates`, or run `gmpress build`",
        ))
    }
}
