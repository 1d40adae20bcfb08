//! The embedded fonts, joined by installed ones only when a document needs them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use include_dir::{Dir, include_dir};
use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontInfo};
use typst::utils::LazyHash;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/fonts");

static EMBEDDED: LazyLock<Arc<Fonts>> = LazyLock::new(|| {
    let mut files: Vec<_> =
        FILES.files().filter(|file| file.path().extension().is_some_and(|extension| extension == "ttf")).collect();
    files.sort_by_key(|file| file.path());
    Arc::new(Fonts::new(files.iter().filter_map(|file| Font::new(Bytes::new(file.contents()), 0)).collect()))
});

/// The last search, which `watch` would otherwise repeat on every save.
static LAST: Mutex<Option<(FontRequest, Arc<Fonts>)>> = Mutex::new(None);

pub(crate) struct Fonts {
    pub(super) book: LazyHash<FontBook>,
    pub(super) all: Vec<Font>,
}

#[derive(Clone, Default, PartialEq, Hash)]
pub(crate) struct FontRequest {
    pub characters: BTreeSet<char>,
    pub families: Vec<String>,
    pub lang: String,
    pub folders: Vec<PathBuf>,
    pub use_system: bool,
}

impl Fonts {
    fn new(all: Vec<Font>) -> Self {
        Self { book: LazyHash::new(FontBook::from_fonts(&all)), all }
    }

    pub(super) fn embedded() -> Arc<Self> {
        Arc::clone(&EMBEDDED)
    }

    pub(crate) fn has_family(&self, family: &str) -> bool {
        self.book.contains_family(&family.to_lowercase())
    }

    pub(crate) fn fingerprint(&self) -> u128 {
        typst::utils::hash128(&self.book)
    }

    pub(crate) fn find(mut request: FontRequest) -> Arc<Self> {
        let is_invisible = |c: char| {
            c.is_control()
                || c.is_whitespace()
                || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}')
        };
        request
            .characters
            .retain(|&c| !is_invisible(c) && !EMBEDDED.all.iter().any(|font| font.info().coverage.contains(c as u32)));
        request.families.retain(|family| !EMBEDDED.has_family(family));
        if request.characters.is_empty() && request.families.is_empty() {
            return Self::embedded();
        }
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, fonts)) = last.as_ref().filter(|(known, _)| *known == request) {
            return Arc::clone(fonts);
        }
        let mut all = EMBEDDED.all.clone();
        let mut wanted = request.clone();
        let mut own = fontdb::Database::new();
        request.folders.iter().for_each(|folder| own.load_fonts_dir(folder));
        take_from(&own, &mut wanted, &mut all);
        if request.use_system && !(wanted.characters.is_empty() && wanted.families.is_empty()) {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            take_from(&system, &mut wanted, &mut all);
        }
        Arc::clone(&last.insert((request, Arc::new(Self::new(all)))).1)
    }
}

/// Adds the families asked for by name, then as few others as cover the characters still wanted.
fn take_from(database: &fontdb::Database, wanted: &mut FontRequest, all: &mut Vec<Font>) {
    let mut families: BTreeMap<String, Vec<(fontdb::ID, FontInfo)>> = BTreeMap::new();
    for face in database.faces() {
        if let Some(info) =
            database.with_face_data(face.id, FontInfo::new).flatten().filter(|info| !info.is_last_resort())
        {
            families.entry(info.family.to_lowercase()).or_default().push((face.id, info));
        }
    }
    let covers =
        |faces: &[(fontdb::ID, FontInfo)], c: char| faces.iter().any(|(_, info)| info.coverage.contains(c as u32));
    // Chinese, Japanese and Korean share characters but draw them differently.
    let region = [("ja", " jp"), ("ko", " kr"), ("zh", " sc")]
        .iter()
        .find(|(lang, _)| *lang == wanted.lang)
        .map_or(" jp", |(_, region)| region);
    loop {
        let named =
            wanted.families.iter().map(|family| family.to_lowercase()).find(|family| families.contains_key(family));
        let best = || {
            let scored = families.iter().map(|(name, faces)| {
                (
                    wanted.characters.iter().filter(|&&c| covers(faces, c)).count(),
                    name.ends_with(region),
                    !name.contains("mono"),
                    name,
                )
            });
            scored.max().filter(|(count, ..)| *count > 0).map(|(.., name)| name.clone())
        };
        let Some((name, mut faces)) = named.or_else(best).and_then(|name| families.remove_entry(&name)) else { return };
        wanted.families.retain(|family| family.to_lowercase() != name);
        wanted.characters.retain(|&c| !covers(&faces, c));
        faces.sort_by_key(|(_, info)| (info.variant.weight.to_number().abs_diff(550), info.variant));
        let load = |(id, _): &(fontdb::ID, FontInfo)| {
            database.with_face_data(*id, |data, index| Font::new(Bytes::new(data.to_vec()), index)).flatten()
        };
        all.extend(
            faces
                .iter()
                .filter(|(_, info)| faces.len() <= 4 || matches!(info.variant.weight.to_number(), 400 | 700))
                .take(8)
                .filter_map(load),
        );
    }
}
