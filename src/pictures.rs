//! Finds pictures, turns them upright, and brings them to the size and format that they print in.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::diagnostic::{Code, Report};
use crate::files::{self, Fence, Refusal};
use crate::limits;
use crate::source::{Sources, Span};
use crate::text::Picture;

const MM_PER_INCH: f64 = 25.4;
/// Small pictures print as large as a screen shows them; large ones keep at most print resolution.
const SCREEN_DPI: f64 = 96.0;
const PRINT_DPI: f64 = 300.0;
const LOWEST_DPI: f64 = 150.0;
/// What one picture may add to a PDF before its quality is lowered.
const BYTES: usize = 1_200_000;

/// The room that a picture has, in millimetres.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub width: f64,
    pub height: f64,
    /// Enlarge a small picture to fit.
    pub fill: bool,
}

/// A picture ready for a page.
#[derive(Clone)]
pub(crate) struct Prepared {
    pub bytes: Arc<[u8]>,
    pub extension: &'static str,
    pub width: f64,
    pub height: f64,
    dpi: f64,
}

type Key = (PathBuf, Option<SystemTime>, u64, [u64; 2], bool);

/// Pictures prepared by this build and the one before, so that `watch` decodes each once.
#[derive(Default)]
pub(crate) struct Cache(Mutex<[HashMap<Key, Prepared>; 2]>);

impl Cache {
    pub(crate) fn age(&self) {
        let mut generations = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *generations = [HashMap::new(), std::mem::take(&mut generations[0])];
    }

    fn get(&self, path: &Path, room: Room) -> Result<Prepared, Refusal> {
        let metadata = path.metadata().ok();
        let size = [room.width, room.height].map(f64::to_bits);
        let key = (
            path.to_owned(),
            metadata.as_ref().and_then(|m| m.modified().ok()),
            metadata.map_or(0, |m| m.len()),
            size,
            room.fill,
        );
        let mut generations = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = generations.iter().find_map(|generation| generation.get(&key)).cloned();
        let prepared = known.map_or_else(|| prepare(path, room), Ok)?;
        generations[0].insert(key, prepared.clone());
        Ok(prepared)
    }
}

/// The pictures that one document may use.
pub(crate) struct Gallery<'a> {
    pub sources: &'a Sources,
    pub fence: &'a mut Fence,
    pub cache: &'a Cache,
    pub report: &'a mut Report,
}

impl Gallery<'_> {
    /// `None` once the reason has been reported.
    pub(crate) fn get(&mut self, Picture { path, span, .. }: &Picture, room: Room) -> Option<Prepared> {
        let cache = self.cache;
        let prepared = self.with_file(path, *span, |file| cache.get(file, room))?;
        if prepared.dpi < LOWEST_DPI {
            let message = format!("the picture “{path}” prints at {:.0} dpi, below {LOWEST_DPI}", prepared.dpi);
            self.report.add(Code::LowResolution, *span, message, "use a larger picture");
        }
        Some(prepared)
    }

    /// Reports a picture that is missing, out of bounds or too large, from its header alone.
    pub(crate) fn inspect(&mut self, path: &str, span: Span) {
        self.with_file(path, span, |file| {
            if is_svg(file) { Ok(()) } else { decoder(BufReader::new(files::open(file)?), file).map(drop) }
        });
    }

    fn with_file<T>(&mut self, path: &str, span: Span, read: impl FnOnce(&Path) -> Result<T, Refusal>) -> Option<T> {
        if path.contains("://") || path.starts_with("//") || path.starts_with("data:") {
            let message = format!(
                "the picture “{}” is not a file here, and nothing is fetched",
                path.chars().take(100).collect::<String>()
            );
            self.report.add(Code::MissingPicture, span, message, "save it beside the source, and link to that file");
            return None;
        }
        let result = self.fence.find(&self.sources.file(span.file).path, path).and_then(|file| read(&file));
        result
            .map_err(|refusal| match refusal.code {
                Code::Unreadable => {
                    _ = self.report.add(
                        Code::MissingPicture,
                        span,
                        format!("a placeholder stands in for a missing picture: {}", refusal.message),
                        refusal.help,
                    )
                }
                _ => refusal.report(span, self.report),
            })
            .ok()
    }
}

fn is_svg(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
}

fn unreadable(path: &Path, why: impl std::fmt::Display) -> Refusal {
    Refusal::new(
        Code::Unreadable,
        format!("cannot read {}: {why}", path.display()),
        "use PNG, JPEG, GIF, WebP, BMP, TIFF or SVG",
    )
}

/// Reads a picture's header, and refuses it before any pixel is decoded if it is too large.
fn decoder<'a>(input: impl BufRead + Seek + 'a, path: &Path) -> Result<impl ImageDecoder + 'a, Refusal> {
    let mut reader = ImageReader::new(input).with_guessed_format().map_err(|why| unreadable(path, why))?;
    reader.no_limits();
    let decoder = reader.into_decoder().map_err(|why| unreadable(path, why))?;
    let (across, down) = decoder.dimensions();
    if u64::from(across) * u64::from(down) > limits::PICTURE_PIXELS
        || decoder.total_bytes() > 6 * limits::PICTURE_PIXELS
    {
        let message = format!(
            "{} is {across} × {down} pixels, past the limit of {} megapixels",
            path.display(),
            limits::PICTURE_PIXELS / 1_000_000
        );
        return Err(Refusal::new(Code::OverLimit, message, "scale it down"));
    }
    Ok(decoder)
}

fn prepare(path: &Path, room: Room) -> Result<Prepared, Refusal> {
    let bytes = files::read_limited(files::open(path)?, path, limits::PICTURE_BYTES)?;
    let fitted = |width: f64, height: f64| {
        let natural = if room.fill { f64::INFINITY } else { MM_PER_INCH / SCREEN_DPI };
        let scale = (room.width / width).min(room.height / height).min(natural);
        (width * scale, height * scale)
    };
    if is_svg(path) {
        let (width, height) = crate::render::svg_size(&bytes)
            .map(|(width, height)| fitted(width, height))
            .map_err(|why| unreadable(path, why))?;
        return Ok(Prepared { bytes: bytes.into(), extension: "svg", width, height, dpi: f64::INFINITY });
    }
    let mut decoder = decoder(Cursor::new(&bytes), path)?;
    let orientation = decoder.orientation().map_err(|why| unreadable(path, why))?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(|why| unreadable(path, why))?;
    image.apply_orientation(orientation);
    let (width, height) = fitted(image.width().max(1).into(), image.height().max(1).into());
    let dpi = f64::from(image.width()) * MM_PER_INCH / width;
    let is_photo = image::guess_format(&bytes).is_ok_and(|format| format == ImageFormat::Jpeg);
    let (bytes, extension) = encode(image, dpi, is_photo).map_err(|why| unreadable(path, why))?;
    Ok(Prepared { bytes: bytes.into(), extension, width, height, dpi })
}

/// Line art and transparency stay lossless while they are small. Writing the pixels afresh also
/// drops metadata, such as where a photo was taken.
fn encode(image: DynamicImage, dpi: f64, is_photo: bool) -> image::ImageResult<(Vec<u8>, &'static str)> {
    let at = |target: f64| {
        let side = |pixels: u32| ((f64::from(pixels) * target / dpi).round() as u32).max(1);
        if dpi > 1.05 * target {
            image.thumbnail_exact(side(image.width()), side(image.height()))
        } else {
            image.clone()
        }
    };
    let full = at(PRINT_DPI).into_rgba8();
    let is_opaque = full.pixels().all(|pixel| pixel[3] == u8::MAX);
    let full = DynamicImage::from(full);
    let mut bytes = Vec::new();
    if !is_photo {
        (if is_opaque { full.to_rgb8().into() } else { full.clone() })
            .write_to(Cursor::new(&mut bytes), ImageFormat::Png)?;
        if bytes.len() <= BYTES {
            return Ok((bytes, "png"));
        }
    }
    for (target, quality) in [(PRINT_DPI, 85), (220.0, 75), (170.0, 60)] {
        let smaller = if target == PRINT_DPI { full.to_rgba8() } else { at(target).into_rgba8() };
        let on_white = image::RgbImage::from_fn(smaller.width(), smaller.height(), |x, y| {
            let [red, green, blue, alpha] = smaller[(x, y)].0.map(u16::from);
            image::Rgb([red, green, blue].map(|value| ((value * alpha + 255 * (255 - alpha)) / 255) as u8))
        });
        bytes.clear();
        on_white.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality))?;
        if bytes.len() <= BYTES {
            break;
        }
    }
    Ok((bytes, "jpg"))
}
