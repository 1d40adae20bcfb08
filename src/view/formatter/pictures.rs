//! Prepares the pictures in a text, and attaches them to the document.

use std::path::Path;
use std::sync::Arc;

use super::Formatter;
use crate::base::diagnostic::{Code, Report};
use crate::base::{names, pattern};
use crate::format::SeenArt;
use crate::render::{Attachment, PictureOptions, Prepared, Room};
use crate::text::Picture;
use crate::view::nodes::Image;

/// Loads the pictures that a source names.
pub(crate) trait Pictures {
    /// Gives `None` for a picture that cannot be used, and reports why.
    fn prepare(
        &mut self,
        picture: &Picture,
        room: Room,
        options: PictureOptions,
        report: &mut Report,
    ) -> Option<Prepared>;
}

/// Whether some text is the name of a picture's file, which editors offer as its alt text.
fn names_a_file(text: &str, path: &str) -> bool {
    let stem = Path::new(path)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    names::slug(text) == names::slug(&stem.replace("%20", " "))
        || pattern!(r"(?i-u)\.(?:png|jpe?g|gif|webp|svg|tiff?|bmp)$").is_match(text.trim())
}

impl Formatter<'_> {
    pub(crate) fn art(&mut self, SeenArt { file, alt }: &SeenArt, room: Room) -> Image {
        let picture = Picture {
            path: file.text.clone(),
            alt: alt.text.clone(),
            span: file.span,
            ..Picture::default()
        };
        self.image(&picture, room)
    }

    pub(super) fn image(&mut self, picture: &Picture, room: Room) -> Image {
        let prepared = self
            .pictures
            .prepare(picture, room, self.picture_options, self.report);
        if self.needs_alt && prepared.is_some() && picture.alt.is_empty() {
            let message = format!("the picture “{}” has no alt text", picture.path);
            let help = "describe it for screen readers: ![what it shows](file), or `alt:` in YAML";
            self.report
                .add(Code::MissingAlt, picture.span, message, help)
                .in_word(
                    "describe it for screen readers, with “View Alt Text” in the picture's menu",
                );
        }
        let path = prepared.as_ref().map(|prepared| self.attach(prepared));
        let (width, height) = prepared.map_or((room.width, 0.0), |prepared| {
            (prepared.width, prepared.height)
        });
        let is_for_players = self.picture_options.is_for_players;
        let is_withheld = is_for_players && names_a_file(&picture.alt, &picture.path);
        let alt = if is_withheld { "" } else { &picture.alt };
        // A placeholder prints its alt text, which the caption need not repeat.
        let is_repeated = path.is_none() && picture.caption == alt;
        Image {
            path,
            alt: self.plain(alt),
            caption: self.plain(if is_repeated { "" } else { &picture.caption }),
            width,
            height,
            across: None,
        }
    }

    /// Gives the path at which the template finds a picture. The name is a number, since a file's
    /// own name can give a secret away.
    fn attach(&mut self, prepared: &Prepared) -> String {
        let is_same = |known: &&Attachment| Arc::ptr_eq(&known.bytes, &prepared.bytes);
        if let Some(known) = self.attachments.iter().find(is_same) {
            return known.path.clone();
        }
        let path = format!(
            "/pictures/{}.{}",
            self.attachments.len(),
            prepared.extension
        );
        self.attachments.push(Attachment {
            path: path.clone(),
            bytes: prepared.bytes.clone(),
        });
        path
    }
}
