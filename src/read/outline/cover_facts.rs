//! Reads what stands between a scenario's title and its first heading: the facts for its cover.
//!
//! Anyone may read a cover or a store page, so text gets there only in a plain shape.

use super::fields::{self, Field, Label};
use super::session::{minutes_in, take_plan};
use crate::base::diagnostic::{Code, Report};
use crate::base::finding::FindingKind;
use crate::base::writing;
use crate::format::{About, Name};
use crate::text::secrets::PlayerProse;
use crate::text::{Block, Prose};
use crate::vocabulary::word_set;

/// The most words that say how many players there are. More than this say something about them.
const PLAYERS_WORDS: usize = 8;

/// Returns what is no fact for the cover.
pub(super) fn read(mut blocks: Vec<Block>, about: &mut About, report: &mut Report) -> Vec<Block> {
    use Label::{ContentNotice, Gm, Length, Pitch, Players};
    let plan_at = blocks.iter_mut().position(|block| match block {
        Block::Paragraph(line) => take_plan(line, about),
        _ => false,
    });
    let fields = fields::split(blocks, &[Pitch, ContentNotice, Players, Length, Gm], report);
    let pitch_at = unlabelled_pitch(&fields, plan_at == Some(0));
    let labels: Vec<_> = fields.iter().map(|field| field.label).collect();
    let mut others = Vec::new();
    for (at, field) in fields.into_iter().enumerate() {
        let text = field.prose.plain();
        let minutes = minutes_in(text.trim_end_matches('.'), word_set!("session.minutes"));
        match field.label {
            Some(ContentNotice) => about.content_notice.append(field.prose),
            Some(Players) if counts_players(&text) => about.players = Name::of(&field.line()),
            Some(Length) if minutes.is_some() => about.minutes = minutes,
            Some(Players | Length) => {
                let label = field.name().to_owned();
                others.extend(field.prose.led_by(&label, field.span).0);
            }
            Some(Pitch) => {
                let is_closed = labels.get(at + 1).is_some_and(Option::is_some);
                others.extend(take_labelled_pitch(field.prose, is_closed, about, report));
            }
            None if pitch_at == Some(at) && about.pitch.is_empty() => about.pitch = field.prose,
            _ => others.extend(field.prose.0),
        }
    }
    if let Some(Block::Paragraph(first)) = others.first().filter(|_| about.pitch.is_empty()) {
        let why = "it has no label “Pitch:”, so it is kept off the cover and the store page";
        report.guessed(FindingKind::Gm, first.span(), why);
    }
    others
}

fn counts_players(text: &str) -> bool {
    let is_number = |word: &str| {
        word.contains(|c: char| c.is_ascii_digit())
            || writing::number(&word.to_lowercase()).is_some()
    };
    writing::words(text).count() <= PLAYERS_WORDS && writing::words(text).any(is_number)
}

/// Finds the lone paragraph in a block of facts that ends in a content notice. Any other first
/// paragraph may well tell the GM what is really going on.
fn unlabelled_pitch(fields: &[Field], opens_with_plan: bool) -> Option<usize> {
    let is_fact = |field: &&Field| matches!(field.label, Some(Label::Players | Label::Length));
    let at = fields.iter().take_while(is_fact).count();
    let (paragraph, rest) = fields[at..].split_first()?;
    let end = rest.iter().find(|field| !is_fact(field))?;
    let is_plain = (opens_with_plan || at > 0)
        && paragraph.label.is_none()
        && paragraph.prose.as_line().is_some()
        && end.label == Some(Label::ContentNotice);
    is_plain.then_some(at)
}

/// Returns what follows the pitch. It `is_closed` if another label comes next; otherwise only its
/// first paragraph is known to be part of it.
fn take_labelled_pitch(
    mut text: Prose,
    is_closed: bool,
    about: &mut About,
    report: &mut Report,
) -> Vec<Block> {
    let length = if is_closed { text.0.len() } else { 1 };
    let rest = Prose(text.0.split_off(length));
    about.pitch.append(text);
    if !PlayerProse::of(&rest).is_empty() {
        let message = "this follows the pitch and may not be part of it, so it is kept for the GM";
        let help = "to put it on the cover and the store page, give the whole pitch as `pitch:` in \
                    the settings file; to confirm, write a heading before it";
        report.add(Code::WithheldText, rest.span(), message, help);
    }
    rest.0
}
