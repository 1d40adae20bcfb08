//! Word's `.docx`, which ECMA-376 defines. The XML is read directly, since libraries drop text
//! boxes and hidden text.

mod boxes;
mod colours;
mod contents;
mod drawings;
mod equations;
mod fields;
mod fills;
mod ground;
mod lists;
mod looks;
mod numbering;
mod overlays;
mod page;
mod paragraphs;
mod pictures;
mod pieces;
mod placing;
mod runs;
mod script;
mod shapes;
mod styles;
mod symbols;
mod table_styles;
mod tables;

use std::collections::HashMap;

use roxmltree::Node;

use super::archive::{Archive, Element, Relations, part_of};
use super::transcript::Transcript;
use super::{Context, Document, Outcome, language};
use crate::base::diagnostic::{Code, Refusal, Report, Severity};
use crate::base::source::Place;
use crate::format::{About, Name};
use crate::text::contrast::Rgb;
use crate::text::{Block, Line};
use colours::Theme;
use fields::Fields;
use ground::{Ground, Paint, Sight};
use numbering::Numbering;
use overlays::Overlays;
use placing::Page;
use styles::{Format, Styles};

type Xml<'a> = Node<'a, 'a>;

/// The part of the file that holds the footnotes, or the endnotes.
struct Part<'a> {
    relations: Relations,
    notes: HashMap<&'a str, Xml<'a>>,
}

impl<'a> Part<'a> {
    fn new(root: Xml<'a>, relations: Relations) -> Self {
        Self {
            relations,
            notes: root
                .children()
                .filter_map(|note| Some((note.value("id")?, note)))
                .collect(),
        }
    }
}

/// Walks the XML of a document, and keeps what lasts from one paragraph to the next.
struct Walker<'a, 'r, 'z> {
    archive: &'r mut Archive<'z>,
    transcript: &'r mut Transcript,
    report: &'r mut Report,
    styles: &'r Styles<'a>,
    theme: Theme<'a>,
    overlays: Overlays<'a>,
    numbering: Numbering<'a>,
    fields: Fields<'a>,
    footnotes: &'r Part<'a>,
    endnotes: &'r Part<'a>,
    surroundings: Surroundings<'a, 'r>,
    /// The surroundings of text that stands on the page itself.
    on_paper: Surroundings<'a, 'r>,
    /// How the latest words were seen.
    last_sight: Sight,
    /// The latest content control that was printed as a blank.
    blank: Option<Xml<'a>>,
    /// The anchors that wait for a block to stand before.
    bookmarks: Vec<Block>,
    /// The colours of the pictures that text stands on, by their parts.
    fills: HashMap<String, Paint>,
    /// The paths of the pictures that have been read, by their parts and crops.
    pictures: HashMap<String, String>,
    /// Bytes of text, by language.
    languages: HashMap<&'a str, usize>,
    has_title: bool,
    subtitle: Name,
    refusal: Option<Refusal>,
}

/// What surrounds the paragraphs that are being read.
#[derive(Clone)]
struct Surroundings<'a, 'r> {
    relations: &'r Relations,
    /// `None` in a footnote, whose words go on in its paragraph's line.
    place: Option<Place>,
    ground: Ground,
    /// The colour of automatic type, where that does not follow from its ground.
    ink: Option<Paint>,
    /// How the text is seen, whatever its own type.
    sight: Sight,
    /// Something is drawn over the text box.
    is_overdrawn: bool,
    /// What a cell has from its table's style.
    table: Format<'a>,
    /// The names of the styles of the table, or of the run that holds the text box or the note.
    classes: Vec<String>,
}

/// What the runs of one paragraph hold.
#[derive(Default)]
struct Content {
    line: Line,
    /// Text boxes.
    floats: Vec<Block>,
    is_in_contents: bool,
    has_page_number: bool,
}

pub(super) fn recognises(archive: &mut Archive) -> Result<bool, Refusal> {
    Ok(archive.main_part()?.starts_with("word/"))
}

/// Google Docs gives no paragraph a revision id. Its automatic type is black on any shading.
fn is_from_google_docs(body: Xml) -> bool {
    let first = body.all("p").next();
    first.is_some_and(|paragraph| paragraph.value("rsidR") == Some("00000000"))
}

pub(super) fn read(archive: &mut Archive, context: &mut Context) -> Outcome {
    let main = archive.main_part()?;
    let relations = archive.relations(&main)?;
    let kinds = [
        "styles",
        "numbering",
        "footnotes",
        "endnotes",
        "theme",
        "settings",
    ];
    let names = kinds.map(|kind| part_of(&relations, kind));
    let [_, _, footnotes, endnotes, ..] = &names;
    let footnote_relations = archive.relations(footnotes)?;
    let endnote_relations = archive.relations(endnotes)?;
    let texts = std::iter::once(&main)
        .chain(&names)
        .map(|part| archive.xml(part));
    let texts: Vec<_> = texts.collect::<Result<_, _>>()?;
    let trees = texts.iter().map(|text| archive.parse(text));
    let trees: Vec<_> = trees.collect::<Result<_, _>>()?;
    let [
        document,
        styles,
        numbering,
        footnotes,
        endnotes,
        theme,
        settings,
    ] = std::array::from_fn(|at| trees[at].root_element());
    let body = document
        .child("body")
        .ok_or_else(|| archive.damaged("it has no text"))?;
    let header_parts = page::usual_headers(archive, body, &relations)?;
    let header_trees = header_parts.iter().map(|(text, _)| archive.parse(text));
    let header_trees: Vec<_> = header_trees.collect::<Result<_, _>>()?;
    let headers = header_trees.iter().zip(&header_parts);
    let headers: Vec<_> = headers
        .map(|(tree, (_, own))| (tree.root_element(), own))
        .collect();
    let (styles, page) = (Styles::new(styles), Page::of(body));
    let on_paper = Surroundings {
        relations: &relations,
        place: Some(Place::default()),
        ground: Ground::shaded(Rgb::WHITE),
        ink: is_from_google_docs(body).then(|| Paint::solid(Rgb::BLACK)),
        sight: Sight::Plain,
        is_overdrawn: false,
        table: Format::default(),
        classes: Vec::new(),
    };
    let mut walker = Walker {
        archive,
        transcript: context.transcript,
        report: context.report,
        styles: &styles,
        theme: Theme::new(theme, settings),
        overlays: Overlays::of(body, &styles, &page),
        numbering: Numbering::new(numbering),
        fields: Fields::of(&[body, footnotes, endnotes]),
        footnotes: &Part::new(footnotes, footnote_relations),
        endnotes: &Part::new(endnotes, endnote_relations),
        surroundings: on_paper.clone(),
        on_paper,
        last_sight: Sight::Plain,
        blank: None,
        bookmarks: Vec::new(),
        fills: HashMap::new(),
        pictures: HashMap::new(),
        languages: HashMap::new(),
        has_title: body
            .all("p")
            .any(|paragraph| styles.of(paragraph).is_named(&["title"])),
        subtitle: Name::default(),
        refusal: None,
    };
    walker.on_paper.ground = walker.page_ground(document, &headers, &page);
    let blocks = walker.inside(walker.on_paper.clone(), |walker| walker.blocks(body));
    if relations
        .values()
        .any(|relation| relation.kind == "header" || relation.kind == "footer")
    {
        walker.skip("Word's headers and footers");
    }
    walker.finish(blocks)
}

impl<'a, 'r> Walker<'a, 'r, '_> {
    fn skip(&mut self, what: &str) {
        self.report.skipped(self.transcript.here(), what);
    }

    fn warn_of_skipped(&mut self, message: &str, help: &str) {
        self.report
            .add(Code::SkippedMarkup, self.transcript.here(), message, help)
            .severity(Severity::Warning);
    }

    fn inside<T>(
        &mut self,
        surroundings: Surroundings<'a, 'r>,
        read: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::replace(&mut self.surroundings, surroundings);
        let read = read(self);
        self.surroundings = outer;
        read
    }

    fn finish(mut self, mut blocks: Vec<Block>) -> Outcome {
        blocks.append(&mut self.bookmarks);
        let commonest = self
            .languages
            .iter()
            .max_by_key(|&(tag, bytes)| (bytes, tag))
            .map_or("", |(tag, _)| tag);
        let about = About {
            subtitle: self.subtitle,
            lang: language(commonest),
            ..About::default()
        };
        self.refusal
            .map_or(Ok(Document::Text(about.into(), blocks)), Err)
    }
}
