//! Reads a quote, a box or a code fence that is one stat block as a whole.

use super::extent::{self, Extent, Reach};
use super::owner;
use super::rows::{Joint, Row};
use super::titles::{self, Title};
use crate::text::stats::Stat;
use crate::text::{Aside, Block, Inline, Line, Prose, Run};
use crate::vocabulary::{Games, word_set};

/// How many rows of a box may stand before its stats.
const BOX_PREAMBLE: usize = 8;

/// Some stats, with the rows that they stand in.
pub(super) struct Candidate {
    /// The name that stands with them.
    pub title: Option<Title>,
    pub text: Vec<Row>,
    pub stats: Vec<Stat>,
    pub is_declared: bool,
}

pub(super) fn stats_of(rows: &[Row]) -> Vec<Stat> {
    rows.iter().flat_map(|row| row.stats.clone()).collect()
}

/// The lines of a code block as paragraphs with line breaks.
pub(super) fn as_paragraphs(code: &Run) -> Vec<Block> {
    let mut text = Prose::default();
    for paragraph in code.text.split("\n\n") {
        let mut line = Line::default();
        for words in paragraph.lines() {
            line.push_text(words, &code.style, code.span);
            line.0.push(Inline::Break);
        }
        text.push_line(line);
    }
    text.0
}

/// Whether an aside is only a box, whose kind means nothing to another reader.
pub(super) fn is_plain_box(aside: &Aside) -> bool {
    let is_filled_creature = aside.kind == Aside::CREATURE && !aside.body.is_empty();
    let is_others = aside.is_read_aloud() || aside.is_insert() || aside.is_secret();
    is_filled_creature || !(is_others || aside.kind == "card" || aside.kind == Aside::ITEM)
}

/// Reads all of a quote, a box or a code fence as one block, if it has the stats of only one.
pub(super) fn whole_box(block: &Block, games: &Games) -> Option<Candidate> {
    let (heading, body, kind) = match block {
        Block::Quote(body) => (None, body.0.clone(), ""),
        Block::Aside(aside) if is_plain_box(aside) => (
            Some(&aside.title),
            aside.body.0.clone(),
            aside.kind.as_str(),
        ),
        Block::Code(code) if !code.style.secret => (None, as_paragraphs(code), ""),
        _ => return None,
    };
    let is_declared = word_set!("callouts.creature").contains(kind);
    let mut text = Row::all(&body, games);
    let mut title = None;
    if let Some(heading) =
        heading.filter(|it| !it.is_empty() && !titles::announces_stats(&it.words()))
    {
        let mut read = Title::of(heading, is_declared, games)?;
        // The box's own title cannot stay, so the block repeats all of it under the name.
        if std::mem::take(&mut read.must_stay) {
            read.rest = heading.clone();
        }
        title = Some(read);
    }
    let first = text.iter().position(|row| !row.is_blank())?;
    let inner = match (&text[first].block, &text[first].lead) {
        (Block::Heading(_, line), _) => Title::of(line, true, games),
        (Block::Table(table), _) => owner::lone_cell(table, games),
        (_, Some((title, _))) => Some(title.clone()),
        (Block::Paragraph(line), _) if !text[first].has_stats() => {
            // A fence cannot set a name in bold, so its first line is one unless it is a sentence.
            let is_title = matches!(block, Block::Code(_)) && !line.plain().contains([':', '.']);
            let opening = || Title::of(line, false, games).filter(|_| is_title);
            owner::name_line(line, games).or_else(opening)
        }
        _ => None,
    };
    let is_heading = matches!(text[first].block, Block::Heading(..));
    match (&title, inner) {
        (None, Some(inner)) if !inner.must_stay => {
            let row = text.remove(first);
            if let (Some((_, start)), Some(line)) = (&row.lead, row.line()) {
                let block = Block::Paragraph(line.after(*start));
                text.insert(
                    first,
                    Row {
                        block,
                        lead: None,
                        joint: Joint::Block,
                        stats: row.stats.clone(),
                    },
                );
            }
            title = Some(inner);
        }
        (_, Some(_)) if is_heading || text[first].lead.is_some() || title.is_none() => return None,
        _ => {}
    }
    let start = text.iter().position(Row::has_stats);
    if !is_declared && !has_one_block(&text, start?, games) {
        return None;
    }
    Some(Candidate {
        title,
        stats: stats_of(&text),
        text,
        is_declared,
    })
}

/// Whether the stats that begin at `start` are the only ones in a box, and nothing names them.
fn has_one_block(rows: &[Row], start: usize, games: &Games) -> bool {
    let extent = Extent {
        games,
        reach: Reach::Wide,
        level: 0,
    };
    let all = stats_of(rows);
    let own = all.iter().filter(|stat| stat.is_health() && stat.is_apart);
    let mut health = own.map(|stat| stat.name.to_lowercase());
    let is_name = |row: &Row| {
        let is_bold = |line: &&Line| line.bold_opening() > 0;
        let name = row
            .line()
            .filter(is_bold)
            .and_then(|it| owner::name_line(it, games));
        name.is_some() || row.lead.is_some()
    };
    let seen: Vec<&Stat> = rows[start].stats.iter().collect();
    let is_single = itertools::Itertools::all_unique(&mut health)
        || !(start + 1..rows.len()).any(|at| extent.starts_another(&rows[at..], &seen));
    start < BOX_PREAMBLE
        && is_single
        && !rows[..=start].iter().any(is_name)
        && !rows.iter().any(|row| extent::lists_creatures(row, games))
}
