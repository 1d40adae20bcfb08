//! From a checked project to files in memory: plans the documents, lays them out in parallel, and
//! reports their flaws.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;

use super::Adventure;
use super::parallel::map_in_parallel;
use super::pictures::{PictureCache, PictureLoader};
use super::planning::Planning;
use super::progress::Progress;
use super::{Project, ledger};
use crate::base::diagnostic::Code;
use crate::files::fonts::{self, FontRequest};
use crate::files::templates;
use crate::format::{ForPlayers, Theme};
use crate::output::{self, Document, File, Folder, Output, PlanContext, Rendered, Sides};
use crate::render::{Failure, Fonts, TemplateGuard, Templates, Typesetter};
use crate::reprint::Reprint;
use crate::view::{Look, Story};

/// Two documents of more pages than this would take too much memory together.
const LONG: usize = 60;

/// Builds projects, and remembers the last build so that the next need not repeat it.
#[derive(Default)]
pub(crate) struct Builder {
    pictures: PictureCache,
    /// The documents of this build and of the one before, by their fingerprints.
    current: HashMap<u64, Rendered>,
    previous: HashMap<u64, Rendered>,
    /// Makes each build's guard. Without one, custom templates run with no limits.
    pub new_guard: Option<fn() -> Arc<dyn TemplateGuard>>,
    /// Whether PDFs keep their pages, for the preview.
    pub keeps_pages: bool,
    /// Whether this build needs their pages for a file that joins them.
    joins_pages: bool,
    /// The path of the one document to lay out now, so that the preview can show it sooner. An
    /// empty path means the first document.
    pub first: Option<String>,
    /// The paths of all the documents of the last build, if `first` made it put some off.
    pub planned: Vec<String>,
    pub progress: Arc<Progress>,
    /// This is held while a long document is made. Builders that run at once may share it.
    pub long_document: Arc<Mutex<()>>,
}

/// A typesetter for each theme, for the GM's own documents and for public ones.
type Typesetters = BTreeMap<(Theme, bool), Typesetter>;

impl Builder {
    /// Builds `editions`, and then the kit's outputs that are wanted. Returns `None` after
    /// reporting an error.
    pub(super) fn build(
        &mut self,
        project: &mut Project,
        editions: &[Output],
        reprint: &Reprint,
    ) -> Option<Vec<File>> {
        let needed = output::needed(&project.options.print);
        let joins_pages = project.options.print.wants("print-me");
        if joins_pages && !self.joins_pages {
            // The documents that are remembered may have lost their pages.
            self.current.clear();
        }
        self.joins_pages = joins_pages;
        self.pictures.start_build(project.font_request());
        let documents = self.plan(project, reprint, |sides, context| {
            let published = editions.iter().flat_map(|it| it.plan(sides, context));
            let mut documents = published
                .update(|it| it.folder = Folder::Publish)
                .collect_vec();
            documents.extend(needed.iter().flat_map(|it| it.plan(sides, context)));
            documents
        })?;
        output::check_lengths(&documents, project.options.max_pages, &mut project.report);
        if !project.has_no_errors() {
            return None;
        }
        ledger::close(project, reprint, &documents);
        let typesetters = self.typesetters(project, &documents)?;
        self.previous = std::mem::take(&mut self.current);
        let documents = self.put_off(documents, &typesetters);
        let mut missing = BTreeSet::new();
        let mut files = self.render(project, &documents, &typesetters, &mut missing);
        // A summary, such as the print list, needs all the files before it.
        let published = editions.iter().map(|output| (output, Folder::Publish));
        let summaries = published.chain(needed.into_iter().map(|output| (output, Folder::Gm)));
        let is_complete = self.planned.is_empty();
        for (output, folder) in summaries.filter(|(it, _)| is_complete && it.is_summary()) {
            let documents = self.plan(project, reprint, |sides, context| {
                output.summarise(sides, &files, context)
            });
            let mut documents = documents.unwrap_or_default();
            documents.iter_mut().for_each(|it| it.folder = folder);
            files.extend(self.render(project, &documents, &typesetters, &mut missing));
        }
        files.retain(|file| file.is_wanted(&project.options.print));
        self.previous.clear();
        output::report_glyphs(&missing, &project.sources, &mut project.report);
        project.has_no_errors().then_some(files)
    }

    /// Keeps the document that is wanted first, and those that need no work.
    fn put_off(
        &mut self,
        mut documents: Vec<Document>,
        typesetters: &Typesetters,
    ) -> Vec<Document> {
        self.planned.clear();
        let paths = documents.iter().map(Document::path).collect_vec();
        let first = self
            .first
            .as_ref()
            .and_then(|first| paths.iter().find(|path| first.is_empty() || *path == first));
        let Some(first) = first else {
            return documents;
        };
        documents.retain(|document| {
            let typesetter = &typesetters[&(document.theme, document.is_public)];
            document.path() == *first
                || self
                    .previous
                    .contains_key(&document.fingerprint(typesetter))
        });
        if documents.len() < paths.len() {
            self.planned = paths;
        }
        documents
    }

    /// Plans documents with `plan`. Returns `None` after reporting an error.
    pub(crate) fn plan(
        &mut self,
        project: &mut Project,
        reprint: &Reprint,
        plan: impl FnOnce(&[Sides], &mut PlanContext) -> Vec<Document>,
    ) -> Option<Vec<Document>> {
        let Project {
            main,
            chapters,
            options,
            sources,
            sandbox,
            report,
        } = project;
        let mut pictures = PictureLoader {
            sources,
            sandbox,
            cache: &mut self.pictures,
        };
        let adventures = std::iter::once(&*main).chain(&*chapters).collect();
        let documents = Planning {
            adventures,
            options,
            reprint,
        }
        .run(&mut pictures, report, plan);
        project.has_no_errors().then_some(documents)
    }

    fn typesetters(&self, project: &mut Project, documents: &[Document]) -> Option<Typesetters> {
        let (templates, fonts) = (project.templates()?, project.fonts(documents));
        let guard = self.new_guard.map(|new_guard| new_guard());
        let looks = documents
            .iter()
            .map(|document| document.theme)
            .chain([project.options.print.theme])
            .unique()
            .cartesian_product([false, true]);
        let typesetter = |(theme, is_public)| Typesetter {
            looks: project.looks(theme, is_public),
            chosen_fonts: Look::font_families(&project.main.scenario.print),
            fonts: fonts.clone(),
            templates: templates.clone(),
            guard: guard.clone(),
        };
        Some(looks.map(|look| (look, typesetter(look))).collect())
    }

    fn make(&self, document: &Document, typesetter: &Typesetter) -> Result<Rendered, Failure> {
        let mut rendered = output::make(document, typesetter)?;
        if !self.keeps_pages && !self.joins_pages {
            let pdfs = rendered.files.iter_mut().flat_map(|file| &mut file.pdf);
            pdfs.for_each(|pdf| pdf.pages.clear());
        }
        Ok(rendered)
    }

    /// Makes the short documents side by side, and then the long ones in turn. Each comes with its
    /// fingerprint.
    fn make_all(
        &self,
        documents: &[Document],
        typesetters: &Typesetters,
    ) -> Vec<(u64, Result<Rendered, Failure>)> {
        let make = |document: &Document| {
            let typesetter = &typesetters[&(document.theme, document.is_public)];
            let fingerprint = document.fingerprint(typesetter);
            let known = self.previous.get(&fingerprint).cloned();
            let make = || known.map_or_else(|| self.make(document, typesetter), Ok);
            (fingerprint, self.progress.during(document.path(), make))
        };
        let make_alone = |document| {
            let _turn = self
                .long_document
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            make(document)
        };
        self.progress.add_planned(documents.len());
        let short = map_in_parallel(documents, rayon::current_num_threads(), |document| {
            (document.likely_pages() <= LONG).then(|| make(document))
        });
        short
            .into_iter()
            .zip(documents)
            .map(|(made, document)| made.unwrap_or_else(|| make_alone(document)))
            .collect()
    }

    /// Makes the documents' files, and adds the characters that no font has to `missing`.
    fn render(
        &mut self,
        project: &mut Project,
        documents: &[Document],
        typesetters: &Typesetters,
        missing: &mut BTreeSet<char>,
    ) -> Vec<File> {
        let mut files = Vec::new();
        for (document, (fingerprint, result)) in
            documents.iter().zip(self.make_all(documents, typesetters))
        {
            match result {
                Ok(rendered) => {
                    output::report_flaws(
                        document,
                        &rendered,
                        &mut project.sources,
                        &mut project.report,
                    );
                    missing.extend(&rendered.flaws.missing);
                    files.extend(rendered.files.iter().cloned());
                    self.current.insert(fingerprint, rendered);
                }
                Err(failure) => failure.report(&mut project.sources, &mut project.report),
            }
        }
        files
    }
}

impl Project {
    pub(super) fn templates(&mut self) -> Option<Templates> {
        let Some(folder) = &self.options.templates else {
            return Some(Templates::default());
        };
        let files = &*self.sandbox.files;
        let sources = self
            .sources
            .files()
            .map(|file| files.real(&file.path))
            .collect_vec();
        let span = self.main.scenario.print.templates.span;
        templates::read(files, folder, &sources)
            .map_err(|refusal| refusal.report(span, &mut self.report))
            .ok()
    }

    /// A look for each language, which the first text in that language gives its labels.
    fn looks(&self, theme: Theme, is_public: bool) -> BTreeMap<String, String> {
        let firsts = self.adventures().unique_by(|it| &it.scenario.lang.code);
        firsts
            .map(|it| {
                (
                    it.scenario.lang.code.clone(),
                    self.look(it, theme, is_public),
                )
            })
            .collect()
    }

    /// The JSON that templates read as `/look.json`, in the language of `text`. The emblem of a
    /// public document is never chosen from the file's name, which it would give away.
    pub(crate) fn look(&self, text: &Adventure, theme: Theme, is_public: bool) -> String {
        let (options, scenario) = (&self.options.print, &self.main.scenario);
        let _language = scenario.vocabulary.enter();
        let story = match is_public {
            true => Story::of(&self.main.for_players().about, ""),
            false => Story::of(&scenario.about.seen(), &self.main.name),
        };
        let look = Look::new(
            theme,
            theme == options.theme,
            &scenario.print,
            &text.scenario.lang,
            &text.scenario.labels,
            story,
        );
        let chapters = self.adventures().filter(|_| text.chapter.is_none());
        options
            .json(&look.with_chapters(chapters.map(|it| (&it.scenario.lang, &it.scenario.labels))))
    }

    /// Asks for the fonts that the author names, and for no characters yet.
    fn font_request(&self) -> FontRequest {
        let named = &self.main.scenario.print.fonts;
        let families =
            [&named.body, &named.heading, &named.label].map(|name| name.text.to_lowercase());
        FontRequest {
            characters: BTreeSet::new(),
            families: families
                .into_iter()
                .filter(|name| !name.is_empty())
                .collect(),
            lang: self.main.scenario.lang.code.clone(),
            folders: self.options.font_folders.clone(),
            use_system: self.options.use_system_fonts,
        }
    }

    /// The fonts that the author names, and those that the documents' characters need.
    fn fonts(&mut self, documents: &[Document]) -> Arc<Fonts> {
        let named = &self.main.scenario.print.fonts;
        let families = [&named.body, &named.heading, &named.label]
            .into_iter()
            .filter(|name| !name.is_empty());
        let look = self.look(&self.main, self.options.print.theme, false);
        let texts = documents
            .iter()
            .flat_map(Document::jobs)
            .map(|job| &job.data)
            .chain([&look]);
        let characters = texts
            .flat_map(|text| text.chars())
            .filter(|c| !c.is_ascii());
        let request = FontRequest {
            characters: characters.collect(),
            ..self.font_request()
        };
        let fonts = fonts::find(&*self.sandbox.files, request);
        for name in families.filter(|name| !fonts.has_family(&name.text)) {
            let message =
                format!("the font “{name}” is not installed, so the theme's own stands in");
            self.report.add(
                Code::MissingFont,
                name.span,
                message,
                "install it, or give its folder with --font-path",
            );
        }
        fonts
    }
}
