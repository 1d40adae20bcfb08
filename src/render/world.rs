//! All that a template can see: the other templates, its own data and pictures, icons and fonts.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::engine::Sink;
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{DiagSpan, FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};

use super::job::{Failure, Job, TemplatePlace};
use super::last_pass::LastPass;
use super::{PagedDocument, Typesetter, Warning, passes};
use crate::icons::Icon;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

/// The latest parse of each template, shared by all documents.
static PARSED: LazyLock<Mutex<HashMap<FileId, Source>>> = LazyLock::new(Mutex::default);

fn parse(id: FileId, content: &[u8]) -> FileResult<Source> {
    let parsed = || PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(source) = parsed()
        .get(&id)
        .filter(|source| source.text().as_bytes() == content)
    {
        return Ok(source.clone());
    }
    let source = Source::new(id, std::str::from_utf8(content)?.to_owned());
    parsed().insert(id, source.clone());
    Ok(source)
}

fn id_of(template: &str) -> Option<FileId> {
    Some(RootedPath::new(VirtualRoot::Project, VirtualPath::new(template).ok()?).intern())
}

/// Parses and hashes what every layout needs, so that another core can do so while the source is
/// being read.
#[cfg(feature = "cli")]
pub(crate) fn warm_up() {
    use super::{Fonts, Templates};
    use typst::utils::hash128;

    let fonts = Fonts::embedded();
    _ = (hash128(&*LIBRARY), fonts.fingerprint(), fonts.coverage());
    for (path, content) in Templates::built_in() {
        let id = path
            .to_str()
            .filter(|name| name.ends_with(".typ"))
            .and_then(id_of);
        // A source keeps its hash once it has been asked for.
        _ = id
            .and_then(|id| parse(id, content).ok())
            .map(|source| hash128(&source));
    }
}

struct JobWorld<'a> {
    typesetter: &'a Typesetter,
    main: FileId,
    /// The data and pictures by their paths. They are made once, since Typst hashes each new copy.
    job_files: HashMap<&'a str, Bytes>,
}

pub(super) fn compile(
    typesetter: &Typesetter,
    job: &Job,
    earlier: Option<LastPass>,
) -> Result<(PagedDocument, Vec<Warning>), Failure> {
    let main = id_of(&job.template)
        .ok_or_else(|| Failure::new("a template's name is not a path", "report this"))?;
    let look = typesetter.looks.get(&job.lang).cloned().unwrap_or_default();
    let data = [("/data.json", job.data.clone()), ("/look.json", look)]
        .map(|(path, text)| (path, Bytes::from_string(text)));
    let pictures = job
        .attachments
        .iter()
        .map(|picture| (picture.path.as_str(), Bytes::new(picture.bytes.clone())));
    let world = JobWorld {
        typesetter,
        main,
        job_files: data
            .into_iter()
            .chain([("/fonts.json", typesetter.fonts.coverage())])
            .chain(pictures)
            .collect(),
    };
    let template = world.source(world.main).map_err(|why| {
        Failure::new(
            format!("cannot read {}: {why}", job.template),
            "save it as UTF-8",
        )
    })?;
    let mut sink = Sink::new();
    let output = passes::lay_out(&world, &template, earlier, &mut sink);
    let document = output.map_err(|errors| {
        errors.first().map_or_else(
            || Failure::new("the template failed", "report this"),
            |error| world.to_failure(error),
        )
    })?;
    let warnings = sink
        .warnings()
        .iter()
        .filter(|warning| !is_about_chosen_font(warning, &typesetter.chosen_fonts))
        .map(|warning| world.to_warning(warning))
        .collect();
    Ok((document, warnings))
}

/// A missing font that the source chose is reported in the source, and so not in the template too.
fn is_about_chosen_font(warning: &SourceDiagnostic, chosen: &[String]) -> bool {
    let family = warning.message.strip_prefix("unknown font family: ");
    family.is_some_and(|family| {
        chosen
            .iter()
            .any(|name| name.to_lowercase() == family.to_lowercase())
    })
}

/// The outline of an icon, if the file is `/icons/NAME.json`. `parts/icons.typ` reads these.
fn outline(id: FileId) -> Option<Bytes> {
    let name = id
        .get()
        .vpath()
        .get_with_slash()
        .strip_prefix("/icons/")?
        .strip_suffix(".json")?;
    serde_json::to_string(&Icon::named(name)?.outline())
        .ok()
        .map(Bytes::from_string)
}

impl JobWorld<'_> {
    fn to_failure(&self, error: &SourceDiagnostic) -> Failure {
        let help = error.hints.first().map_or(
            "correct the template, or remove it to use the built-in one",
            |hint| &hint.v,
        );
        Failure::new(format!("a template failed: {}", error.message), help).at(self.place(error))
    }

    fn to_warning(&self, warning: &SourceDiagnostic) -> Warning {
        let help = warning
            .hints
            .first()
            .map_or("look over the pages, and correct the template", |hint| {
                &hint.v
            });
        Warning {
            message: warning.message.to_string(),
            help: help.to_owned(),
            place: self.place(warning),
        }
    }

    /// The line of a template that a diagnostic is best shown at.
    fn place(&self, diagnostic: &SourceDiagnostic) -> Option<TemplatePlace> {
        let spans: Vec<DiagSpan> = std::iter::once(diagnostic.span)
            .chain(diagnostic.trace.iter().map(|call| call.span.into()))
            .collect();
        let name = |span: &DiagSpan| Some(span.id()?.get().vpath().get_without_slash());
        // The author's own line is the one to mend, even when a built-in part is what failed.
        let in_authors_file = spans
            .iter()
            .find(|span| name(span).is_some_and(|name| self.typesetter.templates.overrides(name)));
        in_authors_file
            .or(spans.iter().find(|span| span.id().is_some()))
            .and_then(|span| {
                let text = self.source(span.id()?).ok()?.text().to_owned();
                Some(TemplatePlace {
                    path: self.typesetter.templates.path(name(span)?),
                    text,
                    bytes: self.range(*span)?,
                })
            })
    }

    fn template(&self, id: FileId) -> FileResult<&[u8]> {
        let path = id.get();
        let content = self
            .typesetter
            .templates
            .get(path.vpath().get_without_slash())
            .filter(|_| *path.root() == VirtualRoot::Project);
        content.ok_or_else(|| {
            FileError::Other(Some(
                "a template can read only its own folder and its document's data".into(),
            ))
        })
    }
}

impl World for JobWorld<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.typesetter.fonts.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        parse(id, self.template(id)?)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        match self.job_files.get(id.get().vpath().get_with_slash()) {
            Some(bytes) => Ok(bytes.clone()),
            None => self
                .template(id)
                .map(|content| Bytes::new(content.to_vec()))
                .or_else(|error| outline(id).ok_or(error)),
        }
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.typesetter.fonts.all.get(index).cloned()
    }

    /// Templates get no date, so that the same input always gives the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
