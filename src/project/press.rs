//! Turns orders into files, in parallel, and remembers them for the next build.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rayon::prelude::*;

use crate::draft::{Flip, Part, Theme};
use crate::pictures;
use crate::print::{self, Export, Sheet};
use crate::render::{self, Failure, Flaws, Job, Page, PagedDocument, Studio};
use crate::source::Span;

const CARD_DPI: f64 = 300.0;
const COVER_DPI: f64 = 150.0;

pub(super) struct Order {
    pub path: String,
    pub part: Part,
    /// A theme other than the kit's.
    pub theme: Option<Theme>,
    pub recipe: Recipe,
}

pub(super) enum Recipe {
    Pages { job: Job, finish: Finish, export: Export },
    Deck(Deck),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finish {
    AsIs,
    Folded((f64, f64), Flip),
    Spreads,
    Padded,
    /// The first page, as a PNG.
    Cover,
}

pub(super) struct Deck {
    /// Batches of faces, and of their backs.
    pub fronts: Vec<Job>,
    pub backs: Vec<Job>,
    /// The guides of a sheet, or the unnumbered back of a deck of pictures.
    pub extra: Option<Job>,
    /// Each card's title, place in the source and copies.
    pub items: Vec<(String, Span, usize)>,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// With the edge that two-sided sheets turn on.
    Sheets(Sheet, Option<Flip>),
    Singles,
    /// The backs that go with `Singles`.
    Backs,
    /// PNGs, in the folder that the order's path names.
    Pictures,
}

impl Form {
    pub(super) fn has_backs(self) -> bool {
        match self {
            Form::Sheets(sheet, _) => sheet.has_backs(),
            Form::Singles => false,
            Form::Backs | Form::Pictures => true,
        }
    }
}

/// A finished file, by its path inside the kit.
#[derive(Clone)]
pub(crate) struct File {
    pub path: String,
    pub bytes: Arc<[u8]>,
    pub page_count: usize,
    /// Kept only for the preview.
    pub pages: Vec<Page>,
    /// The edge that it turns on, if it is printed on both sides.
    pub(super) flip: Option<Flip>,
}

impl File {
    pub(super) fn new(path: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), page_count: 0, pages: Vec::new(), flip: None }
    }
}

#[derive(Clone, Default)]
pub(super) struct Made {
    pub files: Vec<File>,
    /// For a deck, overflow is counted in cards and not in pages.
    pub flaws: Flaws,
    /// The cards that took more than one face.
    pub continued: Vec<usize>,
}

/// What is kept from one build to the next.
#[derive(Default)]
pub(crate) struct Press {
    pub(super) pictures: pictures::Cache,
    made: HashMap<u64, Made>,
    /// The gmpress program, which custom templates are tried in.
    pub program: Option<std::path::PathBuf>,
    pub keeps_pages: bool,
}

impl Order {
    pub(super) fn new(path: &str, part: Part, recipe: Recipe) -> Self {
        Self { path: path.to_owned(), part, theme: None, recipe }
    }

    pub(super) fn jobs(&self) -> Vec<&Job> {
        match &self.recipe {
            Recipe::Pages { job, .. } => vec![job],
            Recipe::Deck(deck) => deck.fronts.iter().chain(&deck.backs).chain(&deck.extra).collect(),
        }
    }

    fn key(&self, studio: &Studio) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        (&self.path, self.jobs(), &studio.look, &studio.templates, studio.fonts.fingerprint()).hash(&mut hasher);
        match &self.recipe {
            Recipe::Pages { finish, export, .. } => (format!("{finish:?}"), export).hash(&mut hasher),
            Recipe::Deck(deck) => {
                (format!("{:?}", deck.form), deck.items.iter().map(|item| item.2).collect::<Vec<_>>()).hash(&mut hasher)
            }
        }
        hasher.finish()
    }
}

impl Press {
    /// Makes each order in the studio for its theme, unless the last build made the same.
    pub(super) fn run<'a>(
        &mut self,
        orders: &[Order],
        studio: impl Fn(&Order) -> &'a Studio + Sync,
        before: &mut HashMap<u64, Made>,
    ) -> Vec<Result<Made, Failure>> {
        let results: Vec<_> = orders
            .par_iter()
            .with_max_len(1)
            .map(|order| {
                let key = order.key(studio(order));
                (key, before.get(&key).cloned().map_or_else(|| self.make(order, studio(order)), Ok))
            })
            .collect();
        self.made.extend(results.iter().filter_map(|(key, made)| Some((*key, made.as_ref().ok()?.clone()))));
        results.into_iter().map(|(_, made)| made).collect()
    }

    /// Starts a build, handing over what the last one made.
    pub(super) fn begin(&mut self) -> HashMap<u64, Made> {
        self.pictures.age();
        std::mem::take(&mut self.made)
    }

    fn pdf(&self, path: &str, document: &PagedDocument, export: Export) -> Result<File, Failure> {
        Ok(File {
            page_count: document.pages().len(),
            pages: if self.keeps_pages { document.pages().to_vec() } else { Vec::new() },
            flip: if let Export::Exact(flip) = export { flip } else { None },
            ..File::new(path, print::pdf(document, export)?)
        })
    }

    fn make(&self, order: &Order, studio: &Studio) -> Result<Made, Failure> {
        let (job, finish, export) = match &order.recipe {
            Recipe::Pages { job, finish, export } => (job, *finish, *export),
            Recipe::Deck(deck) => return self.deck(&order.path, deck, studio),
        };
        let document = studio.typeset(job)?;
        let pages = document.pages();
        let flaws = Flaws::of(pages);
        // The standards forbid missing glyphs, which are better reported at their source line.
        let export =
            if matches!(export, Export::Accessible(..)) && !flaws.missing.is_empty() { Export::Pages } else { export };
        let file = match finish {
            Finish::AsIs => self.pdf(&order.path, &document, export)?,
            Finish::Folded(paper, flip) => {
                self.pdf(&order.path, &render::rebound(&document, print::folded(pages, paper, flip)), export)?
            }
            Finish::Spreads => self.pdf(&order.path, &render::rebound(&document, print::spreads(pages)), export)?,
            Finish::Padded => {
                self.pdf(&order.path, &render::rebound(&document, print::padded(print::untagged(pages))), export)?
            }
            Finish::Cover => File::new(
                &order.path,
                pages.first().map(|cover| print::png(cover, COVER_DPI)).transpose()?.unwrap_or_default(),
            ),
        };
        Ok(Made { files: vec![file], flaws, continued: Vec::new() })
    }

    fn deck(&self, path: &str, deck: &Deck, studio: &Studio) -> Result<Made, Failure> {
        let mut made = Made::default();
        // Each card's faces: more than one where its text continues.
        let mut faces: Vec<Vec<Page>> = Vec::new();
        let (mut backs, mut model) = (Vec::new(), None);
        for (batch, job) in deck.fronts.iter().enumerate() {
            let document = studio.typeset(job)?;
            let starts = render::marked_pages(document.pages(), "card");
            // A custom template that marks no cards has one page for each.
            let is_marked = starts.contains(&true);
            for (page, starts_card) in print::untagged(document.pages()).into_iter().zip(starts) {
                if starts_card || !is_marked || faces.is_empty() {
                    faces.push(Vec::new());
                }
                let (card, Flaws { missing, overflow }) = (faces.len() - 1, Flaws::of(std::slice::from_ref(&page)));
                made.flaws.missing.extend(missing);
                made.flaws.overflow.extend(overflow.into_iter().map(|(_, text)| (card, text)));
                faces[card].push(page);
            }
            if let Some(job) = deck.backs.get(batch) {
                backs.extend(print::untagged(studio.typeset(job)?.pages()));
            }
            model.get_or_insert_with(|| render::rebound(&document, Vec::new()));
            if deck.fronts.len() > 1 {
                render::forget(1);
            }
        }
        made.continued = (0..faces.len()).filter(|&card| faces[card].len() > 1).collect();
        let copies = |card: usize| deck.items.get(card).map_or(1, |item| item.2);
        let backs = &backs;
        let cards: Vec<(&Page, Option<&Page>)> = faces
            .iter()
            .enumerate()
            .flat_map(|(card, faces)| {
                faces.iter().map(move |face| (face, backs.get(card))).cycle().take(faces.len() * copies(card))
            })
            .collect();
        let extra = deck
            .extra
            .as_ref()
            .map(|job| studio.typeset(job))
            .transpose()?
            .and_then(|document| print::untagged(document.pages()).into_iter().next());
        let (pages, flip) = match (deck.form, &extra) {
            (Form::Pictures, Some(hidden)) => {
                made.files = pictures_of(path, &faces, backs, &cards, hidden)?;
                return Ok(made);
            }
            (Form::Sheets(sheet, flip), Some(guides)) => (sheet.fill(&cards, guides), flip),
            (Form::Backs, _) => (cards.iter().filter_map(|(_, back)| back.cloned()).collect(), None),
            _ => (cards.iter().map(|(face, _)| (*face).clone()).collect(), None),
        };
        if let Some(model) = model {
            made.files.push(self.pdf(path, &render::rebound(&model, pages), Export::Exact(flip))?);
        }
        Ok(made)
    }
}

fn pictures_of(
    folder: &str,
    faces: &[Vec<Page>],
    backs: &[Page],
    cards: &[(&Page, Option<&Page>)],
    hidden: &Page,
) -> Result<Vec<File>, Failure> {
    let named = faces.iter().zip(backs).zip(1..).flat_map(|((faces, back), number)| {
        let faces = faces.iter().zip(1..).map(move |(face, part)| {
            (if part == 1 { format!("{number:03}-face") } else { format!("{number:03}-face-{part}") }, face)
        });
        faces.chain([(format!("{number:03}-back"), back)])
    });
    let files = named
        .collect::<Vec<_>>()
        .into_par_iter()
        .map(|(name, page)| Ok(File::new(format!("{folder}/cards/{name}.png"), print::png(page, CARD_DPI)?)));
    let mut files = files.collect::<Result<Vec<_>, Failure>>()?;
    let fronts: Vec<&Page> = cards.iter().map(|(face, _)| *face).collect();
    for ((columns, rows, bytes), number) in print::tabletop_sheets(&fronts, hidden)?.into_iter().zip(1..) {
        files.push(File::new(format!("{folder}/tabletop-simulator/sheet-{number}-{columns}x{rows}.png"), bytes));
    }
    files.push(File::new(
        format!("{folder}/tabletop-simulator/back.png"),
        print::png(&Page { bleed: Default::default(), ..hidden.clone() }, CARD_DPI)?,
    ));
    Ok(files)
}
