//! Makes a card from a heading and its text.

use itertools::Itertools;

use super::fields::{self, Label};
use super::headings::{self, Item};
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::base::{names, pattern, writing};
use crate::format::{Art, Card, Name, Record};
use crate::read::icon;
use crate::text::secrets::GmLabels;
use crate::text::{Block, Inline, Line, Prose};
use crate::vocabulary::word_set;

pub(crate) fn card_labels() -> Vec<Label> {
    [
        Label::Text,
        Label::Task,
        Label::Back,
        Label::Answer,
        Label::Secret,
    ]
    .into_iter()
    .chain(Label::declared_by::<Card>())
    .collect()
}

/// The length of the house style's instruction to the GM, if a line begins with it.
pub(crate) fn card_instruction(line: &Line) -> Option<usize> {
    let instruction = pattern!(r"^(?i-u:{house-style.card-instruction})[.:]?");
    instruction.find(&line.plain()).map(|found| found.end())
}

/// Makes a card from its labelled parts. Other text for the GM is taken out of them later.
pub(crate) fn card(
    title: Name,
    mut blocks: Vec<Block>,
    gm_labels: &GmLabels,
    report: &mut Report,
) -> Card {
    let mut card = Card {
        span: title.span,
        title,
        icon: icon::take(&mut blocks, report),
        ..Card::default()
    };
    let mut labels = card_labels();
    // A label that the author has released is an ordinary word. Its other spellings are then found
    // as the GM's labels are in any text.
    let is_released = |word| gm_labels.releases(word);
    labels.retain(|label| match label {
        Label::Answer => {
            !(label.spellings().chain(word_set!("gm.initials").iter())).any(is_released)
        }
        Label::Secret => !label.spellings().any(is_released),
        _ => true,
    });
    for field in fields::split(blocks, &labels, report) {
        let public = match field.label {
            Some(Label::Task) => &mut card.task,
            // Within the answer, "Back:" may be the GM's own word.
            Some(Label::Back) if card.answer.is_empty() => &mut card.back,
            Some(Label::Key(key))
                if card.set_labelled(
                    key,
                    field.value().trim_end_matches('.'),
                    field.prose.span(),
                ) =>
            {
                report.ledger.used(field.prose.span(), &field.value());
                continue;
            }
            Some(Label::Text) => &mut card.text,
            None if card.answer.is_empty() => &mut card.text,
            _ => {
                card.answer.append(field.prose);
                continue;
            }
        };
        public.append(field.prose);
    }
    take_instruction_and_art(&mut card, report);
    card
}

/// Drops the instruction at the top of a card, and makes a picture there the card's art.
fn take_instruction_and_art(card: &mut Card, report: &mut Report) {
    let Some(Block::Paragraph(first)) = card.text.0.first_mut() else {
        return;
    };
    let length = card_instruction(first).unwrap_or(0);
    let instruction = first.slice(0..length);
    report.ledger.used(instruction.span(), &instruction.plain());
    *first = first.after(length).tidy();
    if let [Inline::Picture(picture)] = first.0.as_slice()
        && picture.caption.is_empty()
        && !picture.is_secret
    {
        card.art = Some(Art {
            file: Name::new(&picture.path, picture.span),
            alt: Name::new(&picture.alt, picture.span),
            span: picture.span,
            is_found: false,
        });
        first.0.clear();
    }
    if first.is_empty() {
        card.text.0.remove(0);
    }
}

/// Finds a heading such as "Card - Counting" that may only begin with the word. A wrong guess would
/// hand a section to the players, so a lone heading with a dash for its colon needs more proof.
pub(super) fn doubtful_heading(text: &Prose, report: &mut Report) -> Option<Span> {
    let dashed = text.0.iter().enumerate().filter_map(|(at, block)| {
        let Block::Heading(_, heading) = block else {
            return None;
        };
        let (_, title) = headings::prefixed(heading).filter(|(item, _)| *item == Item::Card)?;
        let is_dashed =
            pattern!(r"^(?i-u:{prefix.doubtful-card}) ?[^ :]").is_match(&heading.words());
        is_dashed.then(|| (at, heading, title.words()))
    });
    let (at, heading, title) = dashed.exactly_one().ok()?;
    if report.statements.settles(heading.span()) {
        return None;
    }
    let body = text.0[at + 1..]
        .split(|block| matches!(block, Block::Heading(..)))
        .next()
        .unwrap_or_default();
    let names_a_thing = writing::words(&title)
        .next()
        .is_some_and(|word| word_set!("heading.article").contains(word))
        || title.contains(['\'', '’']);
    let is_named_elsewhere = text.plain().matches(title.as_str()).count() > 1;
    if names_a_thing
        || is_named_elsewhere
        || !fields::present(body, &[Label::Task, Label::Answer]).is_empty()
    {
        return None;
    }
    let message = format!(
        "“{}” is taken for an ordinary heading, and not for a card",
        heading.words()
    );
    report
        .add(
            Code::WithheldText,
            heading.span(),
            message,
            format!("to make it a card, head it “Card: {title}”"),
        )
        .or_add(Cure::treat_as(heading.span(), "card"));
    Some(heading.span())
}

/// Gives the usual prefix to each card whose own may also mean a map or a letter, as "Karte" does.
/// Only a rule that hands it out by its title proves that it is for the players.
pub(super) fn mark_named(blocks: &mut [Block], report: &mut Report) {
    let title_start = |heading: &Line| {
        let text = heading.plain();
        let (prefix, _) = text.split_once(':')?;
        word_set!("prefix.card-in-rules")
            .contains(prefix.trim())
            .then_some(prefix.len() + 1)
    };
    if !blocks
        .iter()
        .filter_map(Block::as_heading)
        .any(|(_, line)| title_start(line).is_some())
    {
        return;
    }
    let text = Prose(blocks.to_vec());
    let rules = text.lines().into_iter().map(Line::plain).filter(|line| {
        pattern!(r"(?i)\b(?:{label.reveal}|{label.starting-information})\s?:").is_match(line)
    });
    let rules: Vec<String> = rules.map(|line| names::fold(&line)).collect();
    for block in blocks {
        let Block::Heading(_, heading) = block else {
            continue;
        };
        let Some(start) = title_start(heading) else {
            continue;
        };
        let (prefix, title) = (heading.slice(0..start), heading.after(start));
        let name = names::fold(&title.words());
        if !name.is_empty() && rules.iter().any(|rule| rule.contains(&name)) {
            report.ledger.used(prefix.span(), &prefix.plain());
            *heading = Line::new("Card:", prefix.span());
            heading.append(title);
        }
    }
}
