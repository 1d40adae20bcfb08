//! A source written out again in another form.

use std::collections::BTreeMap;
use std::path::Path;

use super::flags::Flags;
use super::input::{Input, Reading};
use super::pictures::PictureSource;
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::source::{Span, folder_of};
use crate::format::{HoldsText, write};

/// A form in which a source can be written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SourceForm {
    /// The source format as YAML.
    Yaml,
    /// Markdown with front matter.
    Markdown,
    /// The same keys as the YAML, for programs to read.
    Json,
}

#[derive(Clone, Debug)]
pub(crate) struct Extracted {
    pub text: String,
    /// The pictures that were inside a document, by the paths that the text gives them.
    pub pictures: BTreeMap<String, Vec<u8>>,
}

/// Writes a source in `form`, for a file in `folder`, and returns what was found in reading it.
/// After an error there is no text, as part of it would be missing.
pub(crate) fn extract(
    input: &Input,
    flags: &Flags,
    form: SourceForm,
    folder: &Path,
) -> (Option<Extracted>, Vec<Diagnostic>) {
    let mut reading = Reading::of(input, flags);
    let diagnostics = reading.report.locate(&reading.sources);
    if reading.report.errors() > 0 {
        return (None, diagnostics);
    }
    // A file's pictures are named from its own folder, wherever the text goes. A book's notes lie
    // in many folders, so its pictures are named from where the text goes.
    let base = if input.is_book() {
        folder
    } else {
        input.folder()
    };
    let pictures = gather_pictures(&mut reading, base);
    let read_back =
        |text: &str| Reading::of(&Input::from_text("extract.md", text), &Flags::default()).draft;
    let (draft, guesses) = (&reading.draft, guesses(&diagnostics));
    let _language = draft.vocabulary.enter();
    let text = match form {
        SourceForm::Yaml => guesses + &write::yaml(draft),
        SourceForm::Markdown => {
            write::markdown(draft, read_back).replacen("---\n", &format!("---\n{guesses}"), 1)
        }
        SourceForm::Json => write::json(draft),
    };
    (Some(Extracted { text, pictures }), diagnostics)
}

/// Comments that list the guesses, for the top of the text. A guessed name has its own comment.
fn guesses(diagnostics: &[Diagnostic]) -> String {
    let is_guess = |found: &&Diagnostic| {
        [Code::GuessedSection, Code::DoubtfulSplit]
            .iter()
            .any(|code| code.name() == found.code())
    };
    diagnostics
        .iter()
        .filter(is_guess)
        .map(|guess| format!("# guessed at line {}: {}\n", guess.line(), guess.message()))
        .collect()
}

/// Rewrites each picture's path to start from `folder`, since included files become one text.
/// Returns the pictures that are embedded in documents, which need files of their own.
fn gather_pictures(reading: &mut Reading, folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let Reading {
        draft,
        sources,
        sandbox,
        ..
    } = reading;
    let files = sandbox.files.clone();
    let (mut embedded, base) = (BTreeMap::new(), files.real(folder));
    let mut rename = |path: &mut String, span: Span| {
        let beside = files.real(folder_of(&sources.file(span.file).path));
        let file = match PictureSource::find(path, span, sources, sandbox) {
            Ok(picture @ PictureSource::Embedded(..)) => {
                let bytes = picture.bytes(&*files).unwrap_or_default();
                // Two documents may have one name.
                while embedded.get(path).is_some_and(|known| *known != bytes) {
                    *path = path.replacen('/', "/0", 1);
                }
                embedded.insert(path.clone(), bytes);
                return;
            }
            Ok(PictureSource::File(found))
                if !path.starts_with('/')
                    && !files.exists(&beside.join(&path))
                    && !path.contains('%') =>
            {
                files.real(&found.path)
            }
            _ if beside == base || path.contains(':') || path.starts_with('/') => return,
            _ => beside.join(&path),
        };
        *path = pathdiff::diff_paths(&file, &base)
            .unwrap_or(file)
            .to_string_lossy()
            .replace('\\', "/");
    };
    let cards = draft.cards.iter_mut().flat_map(|card| &mut card.art);
    let arts = cards.chain(&mut draft.map.gm).chain(&mut draft.map.players);
    arts.for_each(|art| rename(&mut art.file.text, art.file.span));
    let covers = draft
        .about
        .cover
        .iter_mut()
        .chain(&mut draft.about.back_cover);
    covers.for_each(|art| rename(&mut art.file.text, art.file.span));
    draft.edit_prose(&mut |_, prose| {
        prose.edit_pictures(&mut |picture| rename(&mut picture.path, picture.span))
    });
    embedded
}
