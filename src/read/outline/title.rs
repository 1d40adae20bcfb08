//! Finds a text's title among its headings.

use super::chapter::carried_by;
use super::{headings, places};
use crate::base::diagnostic::Report;
use crate::base::names;
use crate::format::{About, Name};
use crate::text::{Block, Prose};

/// Takes the first heading for the title, if it opens the text and outranks the other headings.
pub(crate) fn take(blocks: &mut Vec<Block>, about: &mut About, report: &mut Report) {
    take_subtitle(blocks, about);
    let has_words = |block: &Block| {
        let text = Prose(vec![block.clone()]).plain();
        text.contains(|c: char| !c.is_whitespace() && c != '\u{fffc}')
    };
    let Some(at) = blocks.iter().position(has_words) else {
        return;
    };
    let Block::Heading(level, heading) = &blocks[at] else {
        return;
    };
    let is_sole = blocks[at + 1..]
        .iter()
        .all(|block| !matches!(block, Block::Heading(other, _) if other <= level));
    let name = Name::of(heading);
    let is_stated =
        report.statements.settles(heading.span()) && !report.statements.is_prose(heading.span());
    let is_structure = is_stated
        || headings::prefixed(heading).is_some()
        || places::is_keyed(heading)
        || (headings::topic(&name.text).is_some() && *level > 1);
    let repeats_title = names::fold(&about.title.text) == names::fold(&name.text);
    if is_structure && !repeats_title {
        return;
    }
    if about.title.is_empty() && (is_sole || *level == 1) {
        about.title = name;
    } else if repeats_title {
        report.ledger.used(name.span, &name.text);
    } else if is_sole && *level == 1 && about.subtitle.is_empty() {
        about.subtitle = name;
    } else {
        return;
    }
    let carried = carried_by(heading);
    blocks.splice(at..=at, carried);
}

/// Takes the line under the title on a Homebrewery cover, which arrives as an empty callout.
fn take_subtitle(blocks: &mut Vec<Block>, about: &mut About) {
    let is_subtitle = |block: &Block| match block {
        Block::Aside(aside) => aside.kind == "subtitle" && aside.body.is_empty(),
        _ => false,
    };
    if about.subtitle.is_empty()
        && let Some(at) = blocks.iter().position(is_subtitle)
        && let Block::Aside(aside) = blocks.remove(at)
    {
        about.subtitle = Name::of(&aside.title);
    }
}
