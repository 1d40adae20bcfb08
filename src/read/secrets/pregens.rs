//! Parts a pregen into its page, its secret slip, and the GM's notes on it.

use std::ops::Range;

use super::withholder::Withholder;
use crate::base::{pattern, writing};
use crate::format::{Pregen, Purpose};
use crate::text::label::{End, LabelScanner, Opens};
use crate::text::secrets::{Doubt, GmLabels, Reason, TextKind, report_doubts};
use crate::text::{Block, Line, ListItem, Prose, list};
use crate::vocabulary::word_set;

/// The most words of a label that ends in a colon, and of one that only its type sets off.
const MOST_WORDS: usize = 10;
const MOST_STYLED_WORDS: usize = 4;

/// A pregen's own secret goes on its slip. Other text for the GM is not for its player either.
pub(super) fn withhold(pregen: &mut Pregen, withholder: &mut Withholder) {
    take_aside_in_name(pregen, withholder);
    let for_gm = take_stats(pregen, withholder);
    take_secrets(pregen, withholder);
    let mut withheld = Prose::paragraph(
        withholder.rename_if_withheld(&mut pregen.name, crate::vocabulary::label("pregen")),
    );
    withheld.append(for_gm);
    withheld.append(withholder.record(pregen, Purpose::Players, TextKind::Pregen));
    // The GM reads a slip before handing it over, so only its labels count.
    withheld.append(withholder.prose(&mut pregen.secret, TextKind::Rules));
    withholder.keep(&pregen.name, withheld);
}

/// What began the secret that is being read.
#[derive(Clone, Copy, PartialEq)]
enum SecretStart {
    /// It goes on until the next subheading.
    Heading,
    /// It also ends at a label that any character sheet has, such as "Gear:".
    Label,
}

/// Moves what stands under a secret's label or subheading to the slip.
fn take_secrets(pregen: &mut Pregen, withholder: &mut Withholder) {
    let labels = withholder.labels;
    let mut start: Option<(SecretStart, u8)> = None;
    for block in without_lists_of_secrets(std::mem::take(&mut pregen.text), labels) {
        let own_label = block
            .as_paragraph()
            .and_then(|line| secret_label(line, labels));
        match (block, own_label) {
            (Block::Heading(level, heading), _) if labels.names_own_secret(&heading.words()) => {
                withholder
                    .report
                    .ledger
                    .used(heading.span(), &heading.plain());
                start = Some((SecretStart::Heading, level));
            }
            (Block::Heading(level, heading), _)
                if start.is_none_or(|(_, above)| level <= above) =>
            {
                start = None;
                pregen.text.0.push(Block::Heading(level, heading));
            }
            (Block::Aside(aside), _)
                if labels.names_own_secret(&aside.kind)
                    || labels.names_own_secret(&aside.title.words()) =>
            {
                pregen.secret.push_line(aside.title);
                pregen.secret.append(aside.body);
            }
            (Block::Paragraph(line), Some(label)) => {
                withholder
                    .report
                    .ledger
                    .used(line.span(), &line.plain()[label.clone()]);
                pregen.text.push_line(line.slice(0..label.start));
                pregen.secret.push_line(line.after(label.end));
                start = start.or(Some((SecretStart::Label, u8::MAX)));
            }
            (other, _) if start.is_none() => pregen.text.0.push(other),
            (other, _) => {
                let label = other
                    .as_paragraph()
                    .and_then(Line::lead_in)
                    .map(|(label, _)| label);
                let label = label.filter(|_| matches!(start, Some((SecretStart::Label, _))));
                if label
                    .as_ref()
                    .is_some_and(|label| ends_secret(&label.words(), labels))
                {
                    start = None;
                    pregen.text.0.push(other);
                    continue;
                }
                if let Some(label) = label.filter(|label| labels.judge(&label.words()).is_none()) {
                    report_doubts(&[(label.span(), Doubt::Extent)], withholder.report);
                }
                pregen.secret.0.push(other);
            }
        }
    }
}

fn ends_secret(label: &str, labels: &GmLabels) -> bool {
    let is_usual = writing::words(label).any(|word| word_set!("pregen.sheet-label").contains(word));
    (is_usual && labels.judge(label).is_none()) || labels.releases(label)
}

/// A list with a secret in it becomes paragraphs, so that the secret can be taken out.
fn without_lists_of_secrets(text: Prose, labels: &GmLabels) -> Vec<Block> {
    let has_secret = |item: &ListItem| {
        item.lines()
            .into_iter()
            .any(|line| secret_label(line, labels).is_some())
    };
    let blocks = text.0.into_iter().flat_map(|block| match block {
        Block::List { items, .. } if items.iter().any(has_secret) => {
            list::unwrap_where(items, has_secret)
        }
        other => vec![other],
    });
    blocks.collect()
}

/// Moves the aside of a name such as "Ann (secretly the murderer)" to the slip.
fn take_aside_in_name(pregen: &mut Pregen, withholder: &mut Withholder) {
    let typed = pregen.name.clone();
    let aside = pattern!(r"^(.+?)(?: *[(\[]|, | [-–—] )(.*?)[)\]]?$").captures(&typed.text);
    let is_secret = |aside: &str| {
        withholder.labels.names_own_secret(aside) && !word_set!("mark.private").contains(aside)
    };
    if let Some(found) = aside.filter(|found| is_secret(&found[2])) {
        pregen.secret.push_line(Line::new(&found[2], typed.span));
        withholder.rename(&mut pregen.name, &found[1]);
    }
}

/// "Hidden Lore: 60" is a skill.
fn is_score(value: &str) -> bool {
    pattern!(r"^ *[-+]?[0-9]+ ?%? *(?:$|[,;.(/\n])").is_match(value)
}

/// Moves the stats that are secrets to the slip, and returns those that are the GM's.
fn take_stats(pregen: &mut Pregen, withholder: &mut Withholder) -> Prose {
    let mut for_gm = Prose::default();
    for (name, value) in std::mem::take(&mut pregen.stats.0) {
        let text =
            Prose::paragraph(Line::new(&value.text, value.span)).led_by(&name.text, name.span);
        let is_skill = |reason: &Reason| reason.is_guess() && is_score(&value.text);
        let reason = withholder
            .labels
            .judge_in_item(&name.text)
            .filter(|reason| !is_skill(reason));
        if withholder.labels.names_own_secret(&name.text)
            && (reason.is_some() || !is_score(&value.text))
        {
            pregen.secret.append(text);
        } else if let Some(reason) = reason {
            let doubt = reason
                .is_guess()
                .then(|| (name.span, Doubt::of(reason, name.text.clone())));
            report_doubts(doubt.as_slice(), withholder.report);
            for_gm.append(text);
        } else {
            pregen.stats.0.push((name, value));
        }
    }
    for_gm
}

/// The bytes of a label that gives its text to the pregen's own player, at the start of a line or
/// a sentence. A bracket in it may say when to reveal the secret, and is left with the text.
fn secret_label(line: &Line, labels: &GmLabels) -> Option<Range<usize>> {
    let scanner = LabelScanner::new(line);
    let by_punctuation = scanner.starts().into_iter().filter_map(|start| {
        let mut clauses = scanner.starting_at(start);
        clauses.find(|label| matches!(label.end, End::Colon | End::Dash))
    });
    let by_style = scanner.styled_opening(|style| style.bold || style.italic);
    let styled_end = by_style.as_ref().map(|label| label.range.end);
    let label = by_style.into_iter().chain(by_punctuation).find(|label| {
        let most_words = match label.end {
            End::Colon => MOST_WORDS,
            End::Dash if Some(label.range.end) == styled_end => MOST_WORDS,
            End::Dash => 2,
            _ if label.is_bold => MOST_STYLED_WORDS,
            _ => 0,
        };
        matches!(label.opens, Opens::Line | Opens::Sentence)
            && label.name.split(' ').count() <= most_words
            && labels.names_own_secret(label.name)
            && !is_score(&scanner.text()[label.range.end..])
    })?;
    let end = label
        .name
        .find('(')
        .map_or(label.range.end, |at| label.range.start + at);
    Some(label.range.start..end)
}
