//! Source files, and positions in them.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::{digest, pattern};

/// One file among the [`Sources`] of a document. The default is the main file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FileId(usize);

impl FileId {
    /// Later than every file.
    pub(crate) const LAST: Self = Self(usize::MAX);

    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A stretch of source text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub file: FileId,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub(crate) fn new(file: FileId, range: Range<usize>) -> Self {
        Self {
            file,
            start: range.start,
            end: range.end.max(range.start),
        }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub(crate) fn overlaps(self, other: Span) -> bool {
        self.file == other.file && self.start < other.end && other.start < self.end
    }

    /// The smallest span that covers both.
    pub(crate) fn to(self, other: Span) -> Span {
        if self.is_empty() {
            other
        } else if other.is_empty() || other.file != self.file {
            self
        } else {
            Span::new(
                self.file,
                self.start.min(other.start)..self.end.max(other.end),
            )
        }
    }

    /// The span of some bytes of a text of `length` bytes that was read from this span. If the
    /// source spells the text at another length, offsets do not carry over, and the whole span is
    /// returned.
    pub(crate) fn part(self, length: usize, part: Range<usize>) -> Span {
        if self.end - self.start == length {
            Span::new(self.file, self.start + part.start..self.start + part.end)
        } else {
            self
        }
    }
}

/// The folder that a file's relative paths start from.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// What a source's file holds.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    Text(String),
    /// Text that was not in Unicode, with the name of the encoding that it was taken to be in.
    LegacyText(String, &'static str),
    /// A Word file or a workbook.
    Zipped(Arc<[u8]>),
}

impl Content {
    /// Its text, which is empty for a zipped file.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::LegacyText(text, _) => text,
            Self::Zipped(_) => "",
        }
    }
}

/// Where an author finds a line of a transcript: a paragraph of a document, or a cell of a sheet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    pub name: String,
    /// A cell's row and column, which stand for its line and column.
    pub cell: Option<(usize, usize)>,
}

/// A picture that is stored inside a document.
#[derive(Clone, Debug)]
pub(crate) struct Embedded {
    pub bytes: Arc<[u8]>,
    /// The fractions that the author cut off the left, top, right and bottom.
    pub crop: Option<[f64; 4]>,
}

impl Embedded {
    /// Decodes the picture in a `data:` address.
    pub(crate) fn of_address(address: &str) -> Option<Self> {
        let url = data_url::DataUrl::process(address)
            .ok()
            .filter(|url| url.mime_type().type_ == "image")?;
        Some(Self {
            bytes: url.decode_to_vec().ok()?.0.into(),
            crop: None,
        })
    }

    /// The path that stands for it, relative to its document, such as `mill-pictures/2.png`.
    pub(crate) fn path(&self, document: &Path, number: usize) -> String {
        let is_svg = self.bytes.trim_ascii_start().starts_with(b"<");
        let found = infer::get(&self.bytes).map_or("bin", |kind| kind.extension());
        let extension = if is_svg {
            "svg"
        } else if self.crop.is_some() {
            "png"
        } else {
            found
        };
        let name = super::names::slug(&document.file_stem().unwrap_or_default().to_string_lossy());
        format!("{name}-pictures/{number}.{extension}")
    }
}

/// A file's text, with line ends, spaces and accents normalised. For a Word file, web page or
/// spreadsheet the text is a transcript, with a line for each paragraph or cell.
#[derive(Debug, Default)]
pub(crate) struct SourceFile {
    pub path: PathBuf,
    pub text: String,
    /// A fingerprint of the file as it was read, if it is part of the source.
    pub digest: String,
    line_starts: Vec<usize>,
    /// How many of its characters could start a paragraph, a cell or a style.
    marks: usize,
    /// Where each line of a transcript stands in its document.
    pub places: Vec<Place>,
    /// It is a Word file, whose author has styles and no markup.
    pub is_word: bool,
    /// The pictures stored in the file, by the paths that stand for them in the text.
    pub pictures: HashMap<String, Embedded>,
    /// The name of its encoding, if that had to be worked out.
    pub guessed_encoding: Option<&'static str>,
    zipped: Option<Arc<[u8]>>,
}

/// Normalises the line ends, spaces and accents that differ between editors. Line numbers are kept.
pub(crate) fn evened(text: &str) -> String {
    // Text copied from a terminal brings its colour codes along.
    let escapes =
        || pattern!(r"(?-u)\x1b(?:\[[0-?]*[ -/]*[@-~]|\][ -~]*(?:\x07|\x1b\\)|[ -/]*[0-~])");
    let text = if text.contains('\u{1b}') {
        &escapes().replace_all(text, "")
    } else {
        text
    };
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(|c| match c {
            '\u{feff}' | '\u{200b}' | '\u{ad}' => None,
            '\r' => Some('\n'),
            '\u{a0}' | '\u{202f}' | '\u{2007}' | '\u{2028}' | '\u{2029}' => Some(' '),
            '\u{2011}' => Some('-'),
            '\n' | '\t' => Some(c),
            _ if c.is_control() => Some(' '),
            _ => Some(c),
        })
        .nfc()
        .collect()
}

impl SourceFile {
    fn new(path: PathBuf, text: String) -> Self {
        let line_ends = text.match_indices('\n').map(|(at, _)| at + 1);
        let is_markup = |byte: &u8| b"\n|*_`[<~".contains(byte);
        Self {
            path,
            line_starts: std::iter::once(0).chain(line_ends).collect(),
            marks: text.bytes().filter(is_markup).count(),
            text,
            ..Self::default()
        }
    }

    /// The one-based line and column of a byte offset. Columns count characters.
    pub(crate) fn position(&self, offset: usize) -> (usize, usize) {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_at(offset);
        let before = &self.text[self.line_starts[line - 1]..offset];
        (line, before.chars().count() + 1)
    }

    /// The one-based line of a byte offset.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The bytes of a one-based line, without its line end.
    pub(crate) fn line(&self, line: usize) -> Range<usize> {
        let length = self.text.len();
        let start = *self
            .line_starts
            .get(line.saturating_sub(1))
            .unwrap_or(&length);
        let end = self.line_starts.get(line).map_or(length, |next| next - 1);
        start..end.max(start)
    }
}

/// The main file of a document, and the files that it brought in.
#[derive(Debug, Default)]
pub(crate) struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    pub(crate) fn add(&mut self, path: &Path, text: &str) -> FileId {
        self.files
            .push(SourceFile::new(path.to_owned(), evened(text)));
        FileId(self.files.len() - 1)
    }

    pub(crate) fn add_content(&mut self, path: &Path, content: &Content) -> FileId {
        let id = self.add(path, content.text());
        let file = &mut self.files[id.0];
        match content {
            Content::Text(_) => {}
            Content::LegacyText(_, encoding) => file.guessed_encoding = Some(*encoding),
            Content::Zipped(bytes) => file.zipped = Some(bytes.clone()),
        }
        file.digest = digest::hex(file.zipped.as_deref().unwrap_or(file.text.as_bytes()));
        id
    }

    /// Keeps a picture that is written out in a file, and returns its path.
    pub(crate) fn embed(&mut self, id: FileId, picture: Embedded) -> String {
        let file = &mut self.files[id.0];
        let path = picture.path(&file.path, file.pictures.len() + 1);
        file.pictures.insert(path.clone(), picture);
        path
    }

    /// Hands over the bytes of a zipped file, so that they are freed once it has been read.
    pub(crate) fn take_zipped(&mut self, id: FileId) -> Option<Arc<[u8]>> {
        self.files[id.0].zipped.take()
    }

    /// Puts a document's transcript in the place of its markup.
    pub(crate) fn transcribe(
        &mut self,
        id: FileId,
        text: String,
        places: Vec<Place>,
        pictures: HashMap<String, Embedded>,
    ) {
        let path = std::mem::take(&mut self.files[id.0].path);
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        self.files[id.0] = SourceFile {
            is_word: extension.to_lowercase().starts_with("do"),
            digest: std::mem::take(&mut self.files[id.0].digest),
            places,
            pictures,
            ..SourceFile::new(path, text)
        };
    }

    pub(crate) fn file(&self, id: FileId) -> &SourceFile {
        &self.files[id.0]
    }

    /// The id that the next file will get.
    pub(crate) fn next_id(&self) -> FileId {
        FileId(self.files.len())
    }

    pub(crate) fn id_of(&self, path: &Path) -> Option<FileId> {
        self.files
            .iter()
            .position(|file| file.path == path)
            .map(FileId)
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter()
    }

    /// Counts the line ends and markup characters in all the files, which `limits::MARKS` bounds.
    pub(crate) fn marks(&self) -> usize {
        self.files.iter().map(|file| file.marks).sum()
    }

    /// The part of `span` that spells `needle`, or all of it.
    pub(crate) fn narrow(&self, span: Span, needle: &str) -> Span {
        let text = self
            .file(span.file)
            .text
            .get(span.start..span.end)
            .unwrap_or_default();
        match text.find(needle) {
            Some(at) if !needle.is_empty() => span.part(text.len(), at..at + needle.len()),
            _ => span,
        }
    }

    /// The first place in any file that spells `needle`.
    pub(crate) fn find(&self, needle: &str) -> Option<Span> {
        self.files.iter().enumerate().find_map(|(index, file)| {
            let at = file.text.find(needle)?;
            Some(Span::new(FileId(index), at..at + needle.len()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn editors_spellings_are_evened_out() {
        let mut sources = Sources::default();
        let id = sources.add(
            Path::new("a"),
            "\u{feff}\u{1b}[1;31mCafe\u{301}\u{1b}[0m\u{a0}bar\r\nnext\rlast",
        );
        assert_eq!(sources.file(id).text, "Café bar\nnext\nlast");
        assert_eq!(sources.file(id).position("Café b".len()), (1, 7));
        assert_eq!(sources.file(id).position(999), (3, 5));
    }
}
