//! Hands over the text that corrections give to the players, and conceals what they give to the GM.

use super::blocks::unframed;
use super::order::Applied;
use crate::base::diagnostic::Report;
use crate::base::finding::FindingKind;
use crate::base::source::Span;
use crate::base::statements::Statements;
use crate::format::{Art, Audience, Card, Draft, HoldsText, Name, Purpose};
use crate::read::notes;
use crate::text::{Block, Inline, Prose};

/// Whether the text at `span` stands in something that players get, or that they get once it is not
/// secret.
fn is_in_players_item(span: Span, draft: &Draft) -> bool {
    let mut is_inside = draft.audience() == Audience::Players;
    let has_map = !draft.connections.is_empty();
    let is_place = draft.locations.iter().any(|it| it.name.span.overlaps(span));
    draft.visit(Purpose::Gm, &mut |purpose, text| {
        let is_theirs = matches!(purpose, Purpose::Players | Purpose::PlayersFile);
        is_inside |= is_theirs && text.pieces().iter().any(|(piece, _)| piece.overlaps(span));
    });
    is_inside && (has_map || !is_place)
}

/// Hands over each text that is said to be the players' and that no finder has given them.
pub(super) fn show(applied: &[Applied], draft: &mut Draft, report: &mut Report) {
    let is_unshown = |it: &&Applied| it.order.is_for_players() && it.order.kind_to_make().is_none();
    for Applied {
        order,
        start,
        body,
        is_heading,
    } in applied.iter().filter(is_unshown)
    {
        let dealt = draft
            .cards
            .iter_mut()
            .filter(|card| card.title.span.overlaps(*start));
        dealt.for_each(|card| card.is_stated = true);
        if is_in_players_item(*start, draft) {
            continue;
        }
        let text = Prose(unframed(body));
        let extent = start.to(text.span());
        let is_copy =
            |card: &mut Card| card.title.span.overlaps(extent) || card.text.span().overlaps(*start);
        let mut cards: Vec<Card> = draft.suggested.extract_if(.., is_copy).collect();
        if cards.is_empty() {
            if let Some(art) = map_in(&text).filter(|_| draft.map.players.is_none()) {
                report.stated(FindingKind::Map, art.span, order.why());
                draft.map.players = Some(art);
                continue;
            }
            let span = if *is_heading { *start } else { text.span() };
            cards.push(notes::copied_handout(span, text, &draft.cards));
        }
        for card in cards {
            report.stated(FindingKind::Handout, card.title.span, order.why());
            draft.cards.push(Card {
                is_stated: true,
                ..card
            });
        }
    }
}

/// The picture that a text is, if it calls itself a map.
fn map_in(text: &Prose) -> Option<Art> {
    let [Inline::Picture(picture)] = &text.as_line()?.0[..] else {
        return None;
    };
    notes::is_map(picture).then(|| Art {
        file: Name::new(&picture.path, picture.span),
        span: picture.span,
        ..Art::default()
    })
}

/// Conceals the sections that are said to be the GM's, wherever one has become part of a text for
/// the players.
pub(super) fn conceal_stated(draft: &mut Draft, statements: &Statements) {
    let is_all_theirs = draft.audience() == Audience::Players;
    draft.edit_prose(&mut |purpose, prose| {
        if purpose == Purpose::Players || is_all_theirs {
            conceal_in(&mut prose.0, statements);
        }
    });
}

fn conceal_in(blocks: &mut [Block], statements: &Statements) {
    for block in blocks {
        let mut own = Prose(vec![block.clone()]);
        let pieces = own.pieces();
        let is_gms = |(span, _): &(Span, &str)| span.is_empty() || statements.is_for_gm(*span);
        if pieces.iter().any(|(span, _)| !span.is_empty()) && pieces.iter().all(is_gms) {
            own.conceal();
            *block = own.0.remove(0);
        } else {
            block
                .bodies_mut()
                .for_each(|body| conceal_in(&mut body.0, statements));
        }
    }
}
