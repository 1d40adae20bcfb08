//! Card faces, and the GM's character cards.

use serde::Serialize;

use super::rich::{Blocks, Image, Row, Setter};
use crate::model::Document;

/// Words of free notes past which a character's card leaves them to the booklet.
const NOTE_WORDS: usize = 90;

#[derive(Clone, Default, Serialize)]
pub(crate) struct Face {
    /// `discovery`, `role` or `character`.
    pub(super) kind: &'static str,
    pub number: u32,
    pub(super) mark: String,
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) art: Option<Image>,
    pub(super) text: Blocks,
    pub(super) rows: Vec<Row>,
    pub(super) task: Blocks,
}

pub(crate) fn character_faces(document: &Document, range: std::ops::Range<usize>, setter: &mut Setter) -> Vec<Face> {
    let faces =
        document.draft.characters.iter().zip(1..).skip(range.start).take(range.len()).map(|(character, number)| {
            let fields = [
                ("goal", &character.goal),
                ("offers", &character.offers),
                ("will_not_accept", &character.will_not_accept),
            ];
            let rows = fields.into_iter().filter(|(_, prose)| !prose.is_empty());
            let mut notes = character.text.clone();
            if notes.plain().split_whitespace().count() > NOTE_WORDS {
                let summary = crate::english::sentences(notes.plain().lines().next().unwrap_or_default())
                    .take(2)
                    .collect::<String>();
                notes = crate::text::Prose::paragraph(crate::text::Line::new(
                    format!("{summary} {}", document.labels.get("more_in_booklet")),
                    character.span,
                ));
            }
            Face {
                kind: "character",
                number,
                title: setter.name(&character.name),
                subtitle: setter.name(&character.role),
                text: setter.prose(&notes),
                rows: rows
                    .map(|(label, prose)| Row {
                        term: document.labels.get(label).to_owned(),
                        blocks: setter.prose(prose),
                        example: false,
                    })
                    .collect(),
                task: setter.prose(&character.voice),
                ..Face::default()
            }
        });
    faces.collect()
}
