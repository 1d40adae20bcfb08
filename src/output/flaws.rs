//! Says where in the source the flaws of laid-out pages come from.

use std::collections::BTreeSet;

use itertools::Itertools;
use unicode_script::{Script, UnicodeScript};

use super::document::{Document, Layout};
use super::make::Rendered;
use super::squeezing::Excess;
use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::source::{Sources, Span};
use crate::render::Overflow;

const CARD_HELP: &str = "shorten it, or choose a larger --card-size";

pub(crate) fn report_flaws(
    document: &Document,
    rendered: &Rendered,
    sources: &mut Sources,
    report: &mut Report,
) {
    let cards = if let Layout::Deck(deck) = &document.layout {
        &deck.cards[..]
    } else {
        &[]
    };
    for Overflow { page, text } in &rendered.flaws.overflow {
        let excerpt: String = text.chars().take(30).collect();
        if let Some(card) = cards.get(*page) {
            report.add(
                Code::Overflow,
                card.span,
                format!("text runs off the card “{}”, at “{excerpt}”", card.title),
                CARD_HELP,
            );
            continue;
        }
        let longest_word = || sources.find(excerpt.split(' ').max_by_key(|word| word.len())?);
        let span = sources
            .find(&excerpt)
            .or_else(longest_word)
            .unwrap_or_default();
        let message = format!(
            "text runs off page {} of {}, at “{excerpt}”",
            page + 1,
            document.path()
        );
        report.add(
            Code::Overflow,
            span,
            message,
            "shorten it, or choose larger paper",
        );
    }
    if rendered.flaws.lacks_pitch {
        let message = "the pitch and the content notice do not fit on the back cover, so they are \
                       printed inside the book";
        let help = "shorten them, or choose larger paper";
        report.add(Code::LongPitch, Span::default(), message, help);
    }
    if let Some(Excess { needed, room, page }) = rendered.excess {
        let (name, share) = (
            document.path(),
            (100.0 * (1.0 - room as f64 / needed)).ceil(),
        );
        let message = format!(
            "{name} does not fit: in the smallest type its text takes {needed:.1} {page}, and \
             there are {room}. The rest is on more paper"
        );
        report
            .add(
                Code::Overflow,
                Span::default(),
                message,
                format!("cut about {share}% of it"),
            )
            .severity(Severity::Warning);
    }
    rendered
        .flaws
        .warnings
        .iter()
        .for_each(|warning| warning.report(sources, report));
    for card in rendered
        .continued
        .iter()
        .filter_map(|&index| cards.get(index))
    {
        let message = format!(
            "“{}” does not fit one card, and continues on another",
            card.title
        );
        report.add(Code::CardContinues, card.span, message, CARD_HELP);
    }
}

/// Gives one warning for each script, since a text without its font lacks hundreds of characters.
pub(crate) fn report_glyphs(missing: &BTreeSet<char>, sources: &Sources, report: &mut Report) {
    let has_kana = missing
        .iter()
        .any(|c| matches!(c.script(), Script::Hiragana | Script::Katakana));
    let east_asian = if has_kana {
        "Japanese"
    } else {
        "Chinese or Japanese (Han)"
    };
    let by_script = missing.iter().into_group_map_by(|c| match c.script() {
        Script::Hiragana | Script::Katakana | Script::Han => east_asian,
        Script::Common
            if matches!(c, '\u{3000}'..='\u{30ff}' | '\u{ff00}'..='\u{ffef}') || has_kana =>
        {
            east_asian
        }
        Script::Common | Script::Inherited | Script::Unknown => "symbol",
        script => script.full_name(),
    });
    for (script, characters) in by_script.into_iter().sorted() {
        let first = characters
            .iter()
            .filter_map(|c| sources.find(&c.to_string()))
            .min_by_key(|span| (span.file, span.start));
        let shown = characters
            .iter()
            .take(5)
            .map(|&&c| format!("{c} (U+{:04X})", c as u32))
            .join(", ");
        let count = crate::base::english::counted(characters.len(), &format!("{script} character"));
        let message = format!(
            "no font has a glyph for {count}: {shown}{}",
            if characters.len() > 5 {
                " and more"
            } else {
                ""
            }
        );
        report.add(
            Code::MissingGlyph,
            first.unwrap_or(Span::default()),
            message,
            "install a font that has them, or give its folder with --font-path",
        );
    }
}
