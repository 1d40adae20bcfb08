//! The table of input formats, with a reader for each.
//!
//! A format that is not plain text is copied to a transcript as it is read, and spans point into
//! that.

mod archive;
mod bold_lines;
mod native;
mod sheet;
mod transcript;
mod unsupported;
mod web;
mod word;

use std::path::Path;

use itertools::Itertools;

pub(super) use native::Syntax;
pub(super) use sheet::{Request, Sheet, Wanted, deck};
pub(crate) use unsupported::{check_format, is_zip};

use super::Includes;
use crate::base::cure::is_settings_file;
use crate::base::diagnostic::{Code, Refusal, Report};
use crate::base::source::{FileId, Sources, Span};
use crate::format::{About, Name};
use crate::text::secrets::GmLabels;
use crate::text::{Block, Line};
use archive::Archive;
use transcript::Transcript;

/// Every input format. Where two would take a file, the earlier one does.
const READERS: &[Reader] = &[
    Reader {
        extensions: &["md", "markdown"],
        in_folder: InFolder::Note,
        method: Method::Native(native::markdown),
    },
    Reader {
        extensions: &["txt"],
        in_folder: InFolder::Source,
        method: Method::Native(native::text),
    },
    Reader {
        extensions: &["yaml", "yml"],
        in_folder: InFolder::Source,
        method: Method::Native(|_| Syntax::Yaml),
    },
    Reader {
        extensions: &["json"],
        in_folder: InFolder::Ignored,
        method: Method::Native(|_| Syntax::Yaml),
    },
    Reader {
        extensions: &["docx", "docm", "dotx"],
        in_folder: InFolder::Document,
        method: Method::Zip(word::recognises, word::read),
    },
    Reader {
        extensions: &["csv", "tsv"],
        in_folder: InFolder::Document,
        method: Method::Text(|_| false, sheet::separated::read),
    },
    Reader {
        extensions: &["xlsx", "xlsm", "xltx"],
        in_folder: InFolder::Document,
        method: Method::Zip(sheet::excel::recognises, sheet::excel::read),
    },
    Reader {
        extensions: &["ods", "ots"],
        in_folder: InFolder::Document,
        method: Method::Zip(sheet::open_document::recognises, sheet::open_document::read),
    },
    Reader {
        extensions: &["html", "htm", "xhtml"],
        in_folder: InFolder::Document,
        method: Method::Text(web::recognises, web::read),
    },
];

/// One input format.
struct Reader {
    /// In lower case. Messages name the first.
    extensions: &'static [&'static str],
    in_folder: InFolder,
    method: Method,
}

/// What becomes of a file when its folder is built.
#[derive(Clone, Copy, PartialEq)]
enum InFolder {
    /// It is a source, or with `--book` a chapter.
    Note,
    /// It is a source. A book says that it has left the file out.
    Source,
    /// It is built only if it is named. A book says that it has left the file out.
    Document,
    /// It is built only if it is named, and a book does not mention it.
    Ignored,
}

/// How a format is read. A pair of functions recognises a file's content, and then reads it.
#[derive(Clone, Copy)]
enum Method {
    /// The text is parsed as it stands, in the syntax that this function picks.
    Native(fn(&str) -> Syntax),
    /// A text file, which is taken for its extension or for its content.
    Text(fn(&str) -> bool, fn(&str, &mut Context) -> Outcome),
    /// A zip archive, which is taken for its content alone.
    Zip(
        fn(&mut Archive) -> Result<bool, Refusal>,
        fn(&mut Archive, &mut Context) -> Outcome,
    ),
}

/// What a reader works with, besides the content of its file.
struct Context<'a> {
    path: &'a Path,
    includes: &'a mut dyn Includes,
    /// Gives the judge of audience for a text, whose language a sample of it shows.
    labels: &'a dyn Fn(&str) -> GmLabels,
    transcript: &'a mut Transcript,
    report: &'a mut Report,
}

/// What a reader makes of a file.
pub(super) enum Document {
    /// The file's own text is still to be parsed, in this syntax.
    Native(Syntax),
    /// What a file says of itself, and its text.
    Text(Box<About>, Vec<Block>),
    Workbook(Vec<Sheet>),
}

type Outcome = Result<Document, Refusal>;

impl Reader {
    fn has_extension(&self, path: &Path) -> bool {
        self.extensions.contains(&extension(path).as_str())
    }

    fn is_zip(&self) -> bool {
        matches!(self.method, Method::Zip(..))
    }

    fn is_source(&self) -> bool {
        matches!(self.in_folder, InFolder::Note | InFolder::Source)
    }
}

/// A file's extension, in lower case.
fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

fn by_extension(path: &Path) -> Option<&'static Reader> {
    READERS.iter().find(|reader| reader.has_extension(path))
}

/// Names the formats that pass a test, as in ".docx, .xlsx or .ods".
fn list_extensions(is_wanted: impl Fn(&Reader) -> bool) -> String {
    let wanted = READERS.iter().filter(|reader| is_wanted(reader));
    let mut names = wanted
        .map(|reader| format!(".{}", reader.extensions[0]))
        .collect_vec();
    let last = names.pop().unwrap_or_default();
    match names.is_empty() {
        true => last,
        false => format!("{} or {last}", names.join(", ")),
    }
}

/// Whether a build of a folder takes this file for a source.
pub(crate) fn is_source(path: &Path) -> bool {
    by_extension(path).is_some_and(Reader::is_source) && !is_settings_file(path)
}

/// Names the formats that [`is_source`] accepts.
#[cfg(feature = "cli")]
pub(crate) fn source_extensions() -> String {
    list_extensions(Reader::is_source)
}

/// Whether a book takes this file for a chapter.
pub(crate) fn is_note(path: &Path) -> bool {
    by_extension(path).is_some_and(|reader| reader.in_folder == InFolder::Note)
}

/// Whether this file probably holds an author's text, so that a book should say if it is left out.
pub(crate) fn is_document(path: &Path) -> bool {
    by_extension(path).is_some_and(|reader| reader.in_folder != InFolder::Ignored)
        && !is_settings_file(path)
}

/// Reads a file with the reader for its format.
pub(super) fn read(
    id: FileId,
    sources: &mut Sources,
    includes: &mut dyn Includes,
    labels: &dyn Fn(&str) -> GmLabels,
    report: &mut Report,
) -> Outcome {
    let zipped = sources.take_zipped(id);
    let file = sources.file(id);
    if let Some(encoding) = file.guessed_encoding {
        let message = format!("this file is not in Unicode, and is read as {encoding}");
        let help = "if some letters print wrongly, save it with the UTF-8 encoding; in Excel that \
                    is “CSV UTF-8”";
        report.add(Code::GuessedEncoding, Span::new(id, 0..0), message, help);
    }
    let mut transcript = Transcript::new(id, &file.path);
    let mut context = Context {
        path: &file.path,
        includes,
        labels,
        transcript: &mut transcript,
        report,
    };
    let mut document = match &zipped {
        Some(bytes) => read_zip(bytes, &mut context),
        None => read_text(&file.text, &mut context),
    }?;
    transcript.check_size()?;
    match &mut document {
        Document::Native(_) => return Ok(document),
        Document::Text(_, blocks) => {
            let paragraphs = blocks.iter().filter_map(Block::as_paragraph);
            let sample = paragraphs.map(Line::plain).join(" ");
            super::anchors::keep_linked(blocks, &mut [], &labels(&sample));
            bold_lines::promote(blocks, &transcript);
            transcript.name_paragraphs(blocks, report);
        }
        Document::Workbook(_) => {}
    }
    transcript.store(sources);
    Ok(document)
}

fn read_text(text: &str, context: &mut Context) -> Outcome {
    for reader in READERS {
        if let Method::Text(recognises, read) = reader.method
            && (reader.has_extension(context.path) || recognises(text))
        {
            return read(text, context);
        }
    }
    let syntax = match by_extension(context.path).map(|reader| reader.method) {
        Some(Method::Native(syntax_of)) => syntax_of(text),
        _ => native::unknown(text),
    };
    Ok(Document::Native(syntax))
}

fn read_zip(bytes: &[u8], context: &mut Context) -> Outcome {
    let mut archive = Archive::open(bytes, context.path)?;
    for reader in READERS {
        if let Method::Zip(recognises, read) = reader.method
            && recognises(&mut archive)?
        {
            return read(&mut archive, context);
        }
    }
    let path = context.path.display();
    Err(Refusal::new(
        Code::UnsupportedFile,
        format!("{path} is a zipped file, but no Word document or workbook"),
        &format!(
            "open it, and save it as {}",
            list_extensions(Reader::is_zip)
        ),
    ))
}

/// The `lang` for a language tag. English is the default, and needs none.
fn language(tag: &str) -> Name {
    let code = tag
        .split(['-', '_'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let is_given = code.len() == 2 && code != "en" && code.chars().all(|c| c.is_ascii_lowercase());
    Name::new(if is_given { &code } else { "" }, Span::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_extension_is_in_lower_case_and_has_one_reader() {
        let mut extensions = READERS.iter().flat_map(|reader| reader.extensions);
        assert!(extensions.clone().all(|name| *name == name.to_lowercase()));
        assert!(extensions.all_unique());
    }
}
