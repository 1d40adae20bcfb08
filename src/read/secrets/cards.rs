//! Keeps back the cards that are the GM's, and the GM's part of the others.

use std::collections::HashSet;

use super::sections::GmSections;
use super::withholder::Withholder;
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::names;
use crate::format::{Card, Draft, Purpose};
use crate::text::secrets::{GmLabels, PlayerProse, Reason, TextKind};
use crate::text::{Inline, Line, Picture, Prose};

pub(super) fn withhold(draft: &mut Draft, withholder: &mut Withholder) {
    let revealed = revealed(draft);
    let stays_back = |card: &mut Card| {
        let is_revealed = revealed.contains(&names::fold(&card.title.text));
        let is_kept = withholder.labels.keeps(card.title.span);
        !card.is_stated && (is_kept || !is_revealed && is_the_gms(card, withholder))
    };
    for card in draft.cards.extract_if(.., stays_back).collect::<Vec<_>>() {
        let title = card.title.clone();
        withholder.keep(&title, as_prose(card));
    }
    for (card, number) in draft.cards.iter_mut().zip(1..) {
        let typed_title = withholder.rename_if_withheld(
            &mut card.title,
            &format!("{} {number}", crate::vocabulary::label("card")),
        );
        let mut withheld = Prose::paragraph(typed_title);
        withheld.append(take_gm_text(card, withholder));
        card.answer.0.splice(0..0, withheld.0);
    }
}

/// A copy of some of the GM's text, as players would get it. The GM's part of it is still in the
/// booklet, so it is left off with no warning. `None` if nothing is left.
pub(crate) fn preview(mut card: Card, labels: &GmLabels) -> Option<Card> {
    let (sections, mut report) = (GmSections::default(), Report::default());
    let title = std::mem::take(&mut card.title);
    take_gm_text(
        &mut card,
        &mut Withholder::new(labels, &sections, &mut report),
    );
    let is_blank = PlayerProse::of(&card.text).is_empty() && card.art.is_none();
    (!is_blank).then(|| Card {
        title,
        answer: Prose::default(),
        ..card
    })
}

fn take_gm_text(card: &mut Card, withholder: &mut Withholder) -> Prose {
    let is_prop = card.full_page || card.style.is_some();
    let kind = if card.is_stated || (is_prop && !card.is_implied) {
        TextKind::Handout
    } else {
        TextKind::Card
    };
    let mut text = std::mem::take(&mut card.text);
    let mut withheld = match card.is_sheet_row {
        true => Prose::default(),
        false => withholder.prose(&mut text, kind),
    };
    withheld.append(withholder.record(card, Purpose::Players, TextKind::Addressed));
    card.text = text;
    withheld
}

/// The titles, folded, of the cards that rules hand to players.
pub(super) fn revealed(draft: &Draft) -> HashSet<String> {
    let by_choices = draft.choices().flat_map(|choice| choice.reveals());
    let by_events = draft.events.iter().flat_map(|event| &event.reveal);
    let by_variants = draft.variants.iter().flat_map(|variant| &variant.reveal);
    let titles = by_choices.chain(by_events).chain(by_variants);
    titles.map(|title| names::fold(&title.text)).collect()
}

/// Whether a card stands in a GM's part of the source, or its title says that it is no card, as
/// "GM notes" under the cards' heading does.
fn is_the_gms(card: &Card, withholder: &mut Withholder) -> bool {
    let (labels, title) = (withholder.labels, &card.title);
    if let Some(cover) = withholder.sections.covering(title.span) {
        cover.report(title, withholder.report);
        return true;
    }
    let sign = labels.find(&Line::new(&title.text, title.span), 0);
    // An aside after the title is taken out of it, and leaves a card.
    let has_aside = sign
        .as_ref()
        .is_some_and(|sign| sign.start > 0 || sign.end.is_some());
    let by_title = labels
        .judge_heading(&title.text)
        .filter(|_| !has_aside && !labels.reads_as_a_name(&title.text));
    let is_marked = labels
        .unmark(&title.text)
        .is_some_and(|_| card.is_implied && !has_aside);
    match by_title.or(is_marked.then_some(Reason::LikelyGiveaway)) {
        Some(Reason::NamesGm | Reason::BarsPlayers) => true,
        Some(reason)
            if card.is_implied
                || (reason != Reason::Giveaway && sign.is_some_and(|sign| sign.looks_back)) =>
        {
            let message = format!("“{title}” is taken for the GM's notes, and not for a card");
            withholder
                .report
                .add(
                    Code::WithheldText,
                    title.span,
                    message,
                    "to make it a card, rename it",
                )
                .or_add(Cure::release(&title.text));
            true
        }
        _ => false,
    }
}

pub(super) fn as_prose(card: Card) -> Prose {
    let picture = card.art.map(|art| Picture {
        path: art.file.text,
        alt: art.alt.text,
        span: art.file.span,
        ..Picture::default()
    });
    let picture = Prose::paragraph(Line(picture.map(Inline::Picture).into_iter().collect()));
    Prose(
        [
            picture.0,
            card.text.0,
            card.task.0,
            card.back.0,
            card.answer.0,
        ]
        .concat(),
    )
}
