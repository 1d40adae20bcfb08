//! Finds the pictures that a source names, and remembers them from one build to the next.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Code, Refusal, Report};
use crate::base::limits;
use crate::base::source::{Embedded, Sources, Span};
use crate::files::fonts::{self, FontRequest};
use crate::files::{FileSystem, FoundPicture, Sandbox, content};
use crate::format::HoldsText;
use crate::model::Scenario;
use crate::render::{PictureOptions, Prepared, Room, pictures};
use crate::text::{Picture, Prose};
use crate::view::Pictures;

const LOWEST_DPI: f64 = 150.0;

/// The path of each picture that a scenario prints, with where it is written.
pub(super) fn named_by(scenario: &Scenario) -> impl Iterator<Item = (&str, Span)> {
    let on_cards = scenario.cards.iter().flat_map(|card| &card.written.art);
    let arts = on_cards.chain(&scenario.map.players).map(|art| &art.file);
    let covers = scenario
        .about
        .cover
        .iter()
        .chain(&scenario.about.back_cover);
    let in_prose = scenario.all_prose().into_iter().flat_map(Prose::pictures);
    arts.chain(covers.map(|art| &art.file))
        .map(|file| (file.text.as_str(), file.span))
        .chain(in_prose.map(|picture| (picture.path.as_str(), picture.span)))
}

/// Where a picture's bytes are.
pub(super) enum PictureSource<'a> {
    File(FoundPicture),
    /// The picture is inside a document, which knows it by this path.
    Embedded(&'a str, &'a Embedded),
}

impl<'a> PictureSource<'a> {
    /// The picture that `path` names in the file of `span`.
    pub(super) fn find(
        path: &'a str,
        span: Span,
        sources: &'a Sources,
        sandbox: &mut Sandbox,
    ) -> Result<Self, Refusal> {
        let from = sources.file(span.file);
        match from.pictures.get(path) {
            Some(picture) => Ok(Self::Embedded(path, picture)),
            None => sandbox.find_picture(&from.path, path).map(Self::File),
        }
    }

    pub(super) fn path(&self) -> &Path {
        match self {
            Self::File(found) => &found.path,
            Self::Embedded(path, _) => Path::new(path),
        }
    }

    pub(super) fn bytes(&self, files: &dyn FileSystem) -> Result<Vec<u8>, Refusal> {
        match self {
            Self::File(found) => content::read_bytes(files, &found.path, limits::PICTURE_BYTES),
            Self::Embedded(
                _,
                Embedded {
                    bytes,
                    crop: Some(crop),
                },
            ) => pictures::crop(bytes, self.path(), *crop),
            Self::Embedded(_, Embedded { bytes, crop: None }) => Ok(bytes.to_vec()),
        }
    }

    /// A value that changes when the picture does.
    fn version(&self, files: &dyn FileSystem) -> Result<u128, Refusal> {
        match self {
            Self::File(FoundPicture { path, .. }) => files
                .version(path)
                .map_err(|error| content::unreadable(files, path, &error)),
            Self::Embedded(_, Embedded { bytes, crop }) => {
                let crop = crop.map(|sides| sides.map(f64::to_bits));
                Ok(typst::utils::hash128(&(bytes, crop)))
            }
        }
    }
}

/// A file as it is now, and the room that it was prepared for.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    path: PathBuf,
    version: u128,
    size: [u64; 2],
    fill: bool,
    options: PictureOptions,
}

/// Pictures prepared by this build and the one before, so that `watch` decodes each once.
#[derive(Default)]
pub(super) struct PictureCache {
    current: HashMap<Key, Prepared>,
    previous: HashMap<Key, Prepared>,
    /// The fonts that the text of an SVG may be drawn in.
    fonts: FontRequest,
}

impl PictureCache {
    /// Forgets the pictures that the last build did not use.
    pub(super) fn start_build(&mut self, fonts: FontRequest) {
        self.previous = std::mem::take(&mut self.current);
        if fonts != self.fonts {
            self.previous.clear();
            self.fonts = fonts;
        }
    }

    fn get(
        &mut self,
        files: &dyn FileSystem,
        source: &PictureSource,
        room: Room,
        options: PictureOptions,
    ) -> Result<Prepared, Refusal> {
        let size = [room.width, room.height].map(f64::to_bits);
        let key = Key {
            path: source.path().to_owned(),
            version: source.version(files)?,
            size,
            fill: room.fill,
            options,
        };
        let find_fonts = |characters| {
            fonts::find(
                files,
                FontRequest {
                    characters,
                    ..self.fonts.clone()
                },
            )
        };
        let prepared = match self.current.get(&key).or(self.previous.get(&key)) {
            Some(known) => known.clone(),
            None => pictures::prepare(
                &source.bytes(files)?,
                source.path(),
                room,
                options,
                &find_fonts,
            )?,
        };
        self.current.insert(key, prepared.clone());
        Ok(prepared)
    }
}

/// Loads the pictures that one source may read.
pub(super) struct PictureLoader<'a> {
    pub sources: &'a Sources,
    pub sandbox: &'a mut Sandbox,
    pub cache: &'a mut PictureCache,
}

impl Pictures for PictureLoader<'_> {
    fn prepare(
        &mut self,
        Picture { path, span, .. }: &Picture,
        room: Room,
        options: PictureOptions,
        report: &mut Report,
    ) -> Option<Prepared> {
        let file = self.find(path, *span, report)?;
        let prepared = self
            .cache
            .get(&*self.sandbox.files, &file, room, options)
            .map_err(|refusal| refuse(refusal, *span, report))
            .ok()?;
        if prepared.dpi < LOWEST_DPI {
            let message = format!(
                "the picture “{path}” prints at {:.0} dpi, below {LOWEST_DPI}",
                prepared.dpi
            );
            report.add(Code::LowResolution, *span, message, "use a larger picture");
        }
        prepared
            .warnings
            .iter()
            .for_each(|warning| warning.report(path, *span, report));
        Some(prepared)
    }
}

impl<'a> PictureLoader<'a> {
    /// Reports a picture that is missing, out of bounds or too large, and what an SVG loses. No
    /// pixels are decoded.
    pub(super) fn inspect(&mut self, path: &str, span: Span, report: &mut Report) {
        let Some(file) = self.find(path, span, report) else {
            return;
        };
        match file
            .bytes(&*self.sandbox.files)
            .and_then(|bytes| pictures::inspect(&bytes, file.path()))
        {
            Ok(warnings) => warnings
                .iter()
                .for_each(|warning| warning.report(path, span, report)),
            Err(refusal) => refuse(refusal, span, report),
        }
    }

    fn find<'p>(
        &mut self,
        path: &'p str,
        span: Span,
        report: &mut Report,
    ) -> Option<PictureSource<'p>>
    where
        'a: 'p,
    {
        if path.contains("://") || path.starts_with("//") || path.starts_with("data:") {
            let start: String = path.chars().take(100).collect();
            let message =
                format!("the picture “{start}” is not a file here, and nothing is fetched");
            report.add(
                Code::MissingPicture,
                span,
                message,
                "save it beside the source, and link to that file",
            );
            return None;
        }
        let source = PictureSource::find(path, span, self.sources, self.sandbox)
            .map_err(|refusal| refuse(refusal, span, report))
            .ok()?;
        if let PictureSource::File(FoundPicture {
            path: file,
            is_from_vault: true,
        }) = &source
        {
            let message = format!(
                "the picture “{path}” is taken from {}, elsewhere in the vault",
                file.display()
            );
            report.add(
                Code::VaultPicture,
                span,
                message,
                "nothing needs doing, unless that is the wrong picture",
            );
        }
        Some(source)
    }
}

/// A picture that cannot be read only leaves a gap, so it does not stop the build.
fn refuse(refusal: Refusal, span: Span, report: &mut Report) {
    if refusal.code == Code::Unreadable {
        let message = format!(
            "a placeholder stands in for a missing picture: {}",
            refusal.message
        );
        report.add(Code::MissingPicture, span, message, refusal.help);
    } else {
        refusal.report(span, report);
    }
}
