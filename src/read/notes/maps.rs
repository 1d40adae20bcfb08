//! A picture that its caption or alt text calls the players' map.

use super::tree::Context;
use crate::base::cure::Cure;
use crate::base::diagnostic::Code;
use crate::base::finding::FindingKind;
use crate::base::{pattern, writing};
use crate::format::{Art, Card, CardStyle, Draft, Name};
use crate::text::secrets::{GmLabels, PlayerProse};
use crate::text::{Block, Inline, Line, Picture, Prose};
use crate::vocabulary::{phrase, word_set};

/// Whether a picture's own words, its file's name or the text around it say that it is the GM's.
pub(super) fn is_the_gms(picture: &Picture, around: &str, labels: &GmLabels) -> bool {
    let file = picture.path.rsplit('/').next().unwrap_or_default();
    let own = [&picture.alt, &picture.caption, file];
    let described = format!("{} {around}", own.join(" ")).replace(['_', '-'], " ");
    let is_map = writing::words(&described).any(|word| word_set!("handout.map").contains(word));
    let shows_too_much = pattern!(r"(?i)\b{players-map.gm-picture}\b").is_match(&described)
        || (is_map && pattern!(r"(?i)\b{players-map.gm-detail}\b").is_match(&described));
    let is_labelled =
        |text: &str| labels.judge_heading(text).is_some() && !labels.reads_as_a_name(text);
    shows_too_much || own.into_iter().any(is_labelled) || (is_map && labels.mentions_gm(&described))
}

/// Whether a whole caption, or its first clause, says that its picture is the players' map.
fn says_so(caption: &str) -> bool {
    let caption = caption.trim().trim_end_matches(['.', '!']);
    let first_clause = pattern!(r"[.,;:] | [(–—-]")
        .split(caption)
        .next()
        .unwrap_or_default();
    [caption, first_clause]
        .into_iter()
        .any(|text| phrase!("players-map.caption").is_match(text))
}

fn is_the_players(picture: &Picture, labels: &GmLabels) -> bool {
    let texts = [&picture.alt, &picture.caption];
    let speaks_of_another = |text: &String| {
        pattern!(r"(?i)\b{players-map.other-map}\b").is_match(text)
            || (labels.mentions_players(text) && !says_so(text))
    };
    let is_plain = !texts.into_iter().any(speaks_of_another) && !is_the_gms(picture, "", labels);
    texts
        .into_iter()
        .any(|text| says_so(text) && (is_plain || labels.releases(text)))
}

/// Whether a picture's caption, alt text or file calls it a map.
pub(in crate::read) fn is_map(picture: &Picture) -> bool {
    let described = [&picture.caption, &picture.alt, &picture.path].into_iter();
    let mut words = described.flat_map(|text| writing::words(text));
    words.any(|word| word_set!("handout.map").contains(word))
}

/// Whether a picture goes to the players. One that is nearly their map is reported.
fn accept(picture: &Picture, context: &mut Context) -> bool {
    let texts = [&picture.caption, &picture.alt];
    let Some(caption) = texts
        .into_iter()
        .find(|text| context.labels.mentions_players(text))
    else {
        return false;
    };
    if context.report.statements.settles(picture.span) || context.labels.shows(picture.span) {
        return false;
    }
    let name = Name::new(caption, picture.span);
    if !is_the_players(picture, context.labels) {
        if is_map(picture) && context.labels.judge_heading(caption).is_none() {
            let message = format!(
                "“{name}” does not plainly say that this is the players' map, so they will not see it"
            );
            let help = "to hand it over, call it just “Players' map”";
            let (report, cure) = (
                &mut *context.report,
                Cure::treat_as(picture.span, "players"),
            );
            let why = "its caption mentions the players, but does not plainly give it to them";
            report
                .evidence
                .nearly(FindingKind::Map, picture.span, why)
                .cure = Some(cure.clone());
            report
                .add(Code::WithheldText, picture.span, message, help)
                .or_add(cure);
        }
        return false;
    }
    let cover = context.sections.covering(picture.span);
    cover
        .inspect(|cover| cover.report(&name, context.report))
        .is_none()
}

fn is_picture(block: Option<&Block>) -> bool {
    matches!(block, Some(Block::Paragraph(Line(inlines))) if matches!(inlines[..], [Inline::Picture(_)]))
}

fn as_caption(block: Option<&Block>) -> Option<Line> {
    block?
        .as_paragraph()
        .filter(|line| line.is_all(|style| style.italic) && line.plain().len() < 80)
        .cloned()
}

/// Gives each picture the line in italics under it. One between two pictures may be the title of
/// the second.
fn with_captions(text: &Prose) -> Prose {
    let parted = text.0.iter().flat_map(|block| {
        match block.as_paragraph().map(|line| line.0.split_first()) {
            Some(Some((first @ Inline::Picture(_), rest)))
                if !Line(rest.to_vec()).tidy().is_empty() =>
            {
                vec![
                    Block::Paragraph(Line(vec![first.clone()])),
                    Block::Paragraph(Line(rest.to_vec()).tidy()),
                ]
            }
            _ => vec![block.clone()],
        }
    });
    let mut blocks: Vec<Block> = parted.collect();
    let mut next_has_caption = false;
    for at in (0..blocks.len()).rev() {
        if is_picture(blocks.get(at)) {
            let is_sure = !is_picture(blocks.get(at + 2)) || next_has_caption;
            let caption = as_caption(blocks.get(at + 1)).filter(|_| is_sure);
            next_has_caption = caption.is_some_and(|caption| blocks[at].take_caption(&caption));
        }
    }
    Prose(blocks)
}

/// The picture also stays where it is, for the GM. Any after the first are handouts.
pub(super) fn find(blocks: &[Block], draft: &mut Draft, context: &mut Context) {
    let text = with_captions(&PlayerProse::of(&Prose(blocks.to_vec())));
    let is_given = draft.map.players.is_some();
    let mut seen = Vec::new();
    for picture in text
        .pictures()
        .filter(|picture| !is_given && accept(picture, context))
    {
        let art = Art {
            file: Name::new(&picture.path, picture.span),
            alt: Name::default(),
            span: picture.span,
            is_found: true,
        };
        if seen.is_empty() {
            draft.map.players = Some(art);
        } else if !seen.contains(&&picture.path) {
            let label = Name::computed(
                &format!("{} {}", crate::vocabulary::label("map"), seen.len() + 1),
                picture.span,
            );
            let card = Card {
                span: label.span,
                title: label.clone(),
                label,
                art: Some(art),
                ..Card::default()
            };
            draft.cards.push(Card {
                style: Some(CardStyle::Map),
                full_page: true,
                is_found: true,
                ..card
            });
        }
        seen.push(&picture.path);
    }
}
