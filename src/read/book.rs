//! One book from a folder of notes: each note is a chapter, under a heading for its folder.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use super::embeds::sink_headings;
use super::keys::Keys;
use super::note_names::{is_index, is_overview, note_name, without_id};
use super::{Includes, Loader, anchors, contents, front_matter, links, mentions};
use crate::base::cure::settings_of_book;
use crate::base::diagnostic::Report;

use crate::base::source::{FileId, Span, folder_of};
use crate::base::{names, pattern};
use crate::format::{About, Draft, Kind, Name, Shape};
use crate::text::markup::Dialect;
use crate::text::{Block, Line, Prose};

/// The notes of a folder.
#[derive(Clone, Debug)]
pub(crate) struct Book {
    pub title: String,
    pub folder: PathBuf,
    /// The index, if there is one, and then the others in natural order. The first is the main
    /// file.
    pub notes: Vec<PathBuf>,
    pub has_index: bool,
    /// For each note that stands beside a folder of its own name, that folder.
    pub own_folders: HashMap<PathBuf, PathBuf>,
    /// The notes that another seems to embed whole. They print there, and not as chapters.
    pub embedded: HashSet<PathBuf>,
    /// Descriptions of the files that were passed over.
    pub left_out: Vec<String>,
}

impl Book {
    /// The notes under a folder that are chapters: those that are `listed`, and then the others.
    fn in_order(&self, listed: &[usize], folder: &Path) -> impl Iterator<Item = usize> {
        let is_chapter =
            move |note: &PathBuf| note.starts_with(folder) && !self.embedded.contains(note);
        listed
            .iter()
            .copied()
            .chain(0..self.notes.len())
            .filter(move |at| self.notes.get(*at).is_some_and(is_chapter))
    }

    /// The folder that a note belongs to.
    fn home<'a>(&'a self, note: &'a Path) -> &'a Path {
        self.own_folders.get(note).map_or(folder_of(note), |it| it)
    }

    /// The names of a note's folders, without the numbers that only sort them.
    fn folders_of(&self, note: &Path) -> Vec<String> {
        // The index's own folder is the book, and needs no heading.
        let index = self.notes.first().filter(|_| self.has_index);
        let mut tops = index
            .map(|it| self.home(it))
            .into_iter()
            .chain([&*self.folder]);
        let inner = tops.find_map(|top| self.home(note).strip_prefix(top).ok());
        let name = |folder: &str| {
            pattern!(r"^[0-9]{1,2}(?:[-_.] ?| - | )(\p{L})")
                .replace(folder, "$1")
                .into_owned()
        };
        inner
            .unwrap_or(Path::new(""))
            .iter()
            .map(|folder| name(&without_id(&folder.to_string_lossy())))
            .collect()
    }
}

/// The state of a book that is being read.
pub(super) struct BookProgress {
    /// Each note's index in [`Book::notes`], by its identity.
    pub numbers: HashMap<PathBuf, usize>,
    /// The same by the id in a note's name, if Notion has exported it.
    pub by_notion_id: HashMap<String, usize>,
    /// The notes that are in the book already, as a chapter or embedded in one.
    pub printed: HashSet<usize>,
}

impl BookProgress {
    pub(super) fn new(book: &Book, includes: &dyn Includes) -> Self {
        let identities = book.notes.iter().map(|note| includes.identity(note));
        let notion_id = |(note, number): (&PathBuf, usize)| {
            let found = pattern!(r" ([0-9a-f]{32})\.md$").captures(note.to_str()?)?;
            Some((found[1].to_owned(), number))
        };
        Self {
            by_notion_id: book.notes.iter().zip(0..).filter_map(notion_id).collect(),
            numbers: identities.zip(0..).collect(),
            printed: HashSet::new(),
        }
    }
}

/// The other names that a note's properties give it.
pub(crate) fn aliases(text: &str) -> Vec<String> {
    let properties = front_matter::properties(text);
    let listed = ["aliases", "alias"]
        .into_iter()
        .filter_map(|key| properties.as_ref()?.get(key));
    let names = listed.flat_map(|value| match &value.shape {
        Shape::List(items) => items.iter().filter_map(|item| item.scalar()).collect(),
        _ => value
            .scalar()
            .map_or(Vec::new(), |names| names.split(',').collect()),
    });
    names.map(|name| name.trim().to_owned()).collect()
}

/// The names of the notes that a text seems to embed whole.
pub(crate) fn embedded_names(text: &str) -> impl Iterator<Item = &str> {
    pattern!(r"!\[\[([^\[\]#|\n]+)(?:\||\]\])")
        .captures_iter(text)
        .map(|found| found.extract::<1>().1[0])
}

fn linked_notes(blocks: &[Block]) -> Vec<usize> {
    let text = Prose(blocks.to_vec());
    text.lines()
        .into_iter()
        .flat_map(Line::runs)
        .filter_map(|run| links::linked_note(run.style.link.as_ref()?))
        .collect()
}

/// Takes the heading that opens a note, if it is the note's title.
fn take_title(blocks: &mut Vec<Block>, name: &str) -> Option<Line> {
    let at = blocks
        .iter()
        .position(|block| matches!(block, Block::Heading(..)))?;
    let Block::Heading(level, title) = &blocks[at] else {
        return None;
    };
    let is_first = Prose(blocks[..at].to_vec())
        .plain()
        .replace('\u{fffc}', "")
        .trim()
        .is_empty();
    let is_sole = *level == 1
        && blocks[at + 1..]
            .iter()
            .all(|block| !matches!(block, Block::Heading(1, _)));
    let title = (is_first && is_sole || names::slug(&title.words()) == names::slug(name))
        .then(|| title.clone())?;
    blocks.remove(at);
    Some(title)
}

/// A book's text so far.
#[derive(Default)]
struct Chapters {
    blocks: Vec<Block>,
    /// The folders whose headings are open.
    folders: Vec<String>,
    /// The positions of the headings that are the titles of notes.
    titles: HashSet<usize>,
}

impl Chapters {
    /// Adds a note, after headings for those of its folders that are not open yet. A folder's
    /// front page stands directly under the folder's heading.
    fn add(
        &mut self,
        mut note: Vec<Block>,
        title: Line,
        folders: Vec<String>,
        is_front_page: bool,
    ) {
        let shared = self
            .folders
            .iter()
            .zip(&folders)
            .take_while(|(open, folder)| open == folder)
            .count();
        let level = |depth: usize| depth.min(20) as u8 + 2;
        let has_anchor = matches!(note.first(), Some(Block::Anchor(_)));
        let mut anchor = has_anchor.then(|| note.remove(0));
        let opens_folder = is_front_page && shared < folders.len();
        for (depth, folder) in folders.iter().enumerate().skip(shared) {
            if opens_folder && depth + 1 == folders.len() {
                self.blocks.extend(anchor.take());
            }
            let name = Line::new(folder, title.span());
            self.blocks.push(Block::Heading(level(depth), name));
        }
        sink_headings(&mut note, level(folders.len()) - u8::from(opens_folder));
        let is_repeated = opens_folder
            && folders
                .last()
                .is_some_and(|folder| is_index(&title.words(), folder));
        self.blocks.extend(anchor);
        self.titles
            .insert(self.blocks.len() - usize::from(opens_folder));
        match (opens_folder, is_repeated) {
            (false, _) => self
                .blocks
                .push(Block::Heading(level(folders.len()), title)),
            (true, false) => self.blocks.push(Block::Paragraph(title)),
            (true, true) => {}
        }
        self.blocks.extend(note);
        self.folders = folders;
    }
}

impl Loader<'_> {
    /// Reads all the notes into one draft. The index note's front matter is the book's.
    pub(super) fn book(&mut self, book: &Book) -> Draft {
        let main = FileId::default();
        let settings = self.settings_file(&settings_of_book(&book.folder));
        let (own, first_line) = book.has_index.then(|| self.front_matter(main)).unzip();
        let keys = Keys {
            own: own.flatten(),
            is_front_matter: true,
            settings: settings.keys,
        };
        let mut draft = self.decode(main, keys, Dialect::default());
        let dialect = draft.dialect();
        self.choose_language_of_file(main);
        let index = first_line.map(|line| self.markdown(main, line, dialect));
        let index = index.unwrap_or_default();
        if book.has_index {
            let guards = self.guards_in_settings(main);
            self.take_corrections(main, guards, None);
        }
        let blocks = self.join_notes(book, index, &mut draft.about, dialect);
        draft.about.kind.get_or_insert(Kind::Adventure);
        let mut draft = self.outline(blocks, draft, None);
        self.retitle(&mut draft, settings.title);
        self.with_includes(draft)
    }

    /// The text of the whole book. `index` is that of the index note, whose links give the order.
    fn join_notes(
        &mut self,
        book: &Book,
        mut index: Vec<Block>,
        about: &mut About,
        dialect: Dialect,
    ) -> Vec<Block> {
        book.left_out
            .iter()
            .for_each(|what| self.report.skipped(Span::default(), what));
        // The links in an overview's sentences are in no order, so only its lists count.
        let is_prose = book
            .notes
            .first()
            .is_some_and(|it| is_overview(&note_name(it)));
        let orders = |block: &&Block| !is_prose || matches!(block, Block::List { .. });
        let listed = linked_notes(&Vec::from_iter(index.iter().filter(orders).cloned()));
        let is_top_overview = |at: &usize| {
            is_overview(&note_name(&book.notes[*at]))
                && book.folders_of(&book.notes[*at]).is_empty()
        };
        let mut order: VecDeque<usize> = (0..book.notes.len())
            .filter(is_top_overview)
            .chain(book.in_order(&listed, &book.folder))
            .chain(0..book.notes.len())
            .collect();
        // "Overview" is the heading of a chapter, and names no book.
        let first = index.iter().find_map(Block::as_heading);
        let has_title = first.is_some_and(|(_, line)| !is_overview(&line.words()));
        let title = has_title
            .then(|| take_title(&mut index, &book.title))
            .flatten();
        let title =
            title.filter(|title| about.title.is_empty() || self.is_another_title(title, about));
        name_book(title, about, self.report);
        sink_headings(&mut index, 1);
        let is_note = |link: &str| links::linked_note(link).is_some();
        let others = book
            .notes
            .iter()
            .skip(1)
            .filter(|it| book.folders_of(it).len() < 2);
        contents::take_out_of_index(&mut index, others.count(), is_note, self.report);
        let mut chapters = Chapters {
            blocks: index,
            ..Chapters::default()
        };
        while let Some(at) = order.pop_front() {
            let path = &book.notes[at];
            if self
                .book
                .as_ref()
                .is_some_and(|progress| progress.printed.contains(&at))
            {
                continue;
            }
            let Some((id, mut note)) = self.chapter(path, at == 0, dialect) else {
                continue;
            };
            let folders = book.folders_of(path);
            let is_front_page = folders
                .last()
                .is_some_and(|folder| is_index(&note_name(path), folder));
            if is_front_page {
                // A folder's front page orders that folder, as the index orders the book.
                let inside = Vec::from_iter(book.in_order(&linked_notes(&note), book.home(path)));
                for number in inside.into_iter().rev().filter(|at| !listed.contains(at)) {
                    order.push_front(number);
                }
            }
            let title = self.title_of(id, &mut note);
            if about.title.is_empty() && is_top_overview(&at) && !is_index(&title.words(), "") {
                about.title = Name::of(&title);
                // This title is the note's name. An empty span keeps it from the players.
                if about.title.span == Span::new(id, 0..1) {
                    about.title.span = Span::new(id, 0..0);
                }
                sink_headings(&mut note, 1);
                chapters.blocks.extend(note);
            } else {
                chapters.add(note, title, folders, is_front_page);
            }
        }
        if about.title.is_empty() {
            about.title = Name::new(&book.title, Span::default());
        }
        mentions::join(
            &mut chapters.blocks,
            &chapters.titles,
            &mut self.report.statements,
        );
        let mut text = Prose(chapters.blocks);
        links::redirect_to_top(&mut text);
        let labels = self.gm_labels(text.pieces().into_iter().map(|(_, words)| words));
        anchors::keep_linked(&mut text.0, &mut self.creatures, &labels);
        text.0
    }

    /// Whether the index's heading differs from the title in its properties, and so still has to
    /// be printed.
    fn is_another_title(&mut self, heading: &Line, about: &About) -> bool {
        self.report.ledger.used(heading.span(), &about.title.text);
        names::fold(&heading.words()) != names::fold(&about.title.text)
    }

    fn chapter(
        &mut self,
        path: &Path,
        is_main: bool,
        dialect: Dialect,
    ) -> Option<(FileId, Vec<Block>)> {
        if is_main {
            return Some((FileId::default(), self.note(FileId::default(), dialect)));
        }
        // The main file is no longer being read, so a note may embed it.
        let outer = std::mem::take(&mut self.open_files);
        let name = Name::new(&note_name(path), Span::default());
        let read = self.include(Ok(path.to_owned()), &name, "", |loader, id| {
            loader.choose_language_of_file(id);
            (id, loader.note(id, dialect))
        });
        self.open_files = outer;
        read
    }

    fn title_of(&mut self, id: FileId, note: &mut Vec<Block>) -> Line {
        let file = self.sources.file(id);
        let properties = front_matter::properties(&file.text);
        let name = properties
            .as_ref()
            .and_then(|keys| keys.get("title")?.scalar())
            .filter(|title| !title.contains(['{', '<']));
        let name = name.map_or_else(|| note_name(&file.path), str::to_owned);
        let title = take_title(note, &name).unwrap_or_else(|| Line::new(name, Span::new(id, 0..1)));
        self.report.ledger.used(title.span(), &title.plain());
        title
    }
}

/// Gives the book its title or its subtitle from the index's heading.
fn name_book(heading: Option<Line>, about: &mut About, report: &mut Report) {
    let heading = heading.map(|heading| Name::of(&heading));
    heading
        .iter()
        .for_each(|heading| report.ledger.used(heading.span, &heading.text));
    match heading.filter(|heading| !is_index(&heading.text, "")) {
        Some(heading) if about.title.is_empty() => about.title = heading,
        Some(heading) if about.subtitle.is_empty() => about.subtitle = heading,
        Some(heading) => report.lost(
            heading.span,
            &heading.text,
            "the properties give a title and a subtitle already",
        ),
        None => {}
    }
}
