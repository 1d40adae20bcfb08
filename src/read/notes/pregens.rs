//! Ready-made characters, under a heading that says so: each has a subheading, a paragraph or a
//! table's row. One is handed over only if it has the same shape as its siblings.

use std::ops::Range;

use super::stats::{self, Stats};
use super::tree::{self, Above, Context};
use crate::base::cure::Cure;
use crate::base::diagnostic::Code;
use crate::base::finding::FindingKind;
use crate::base::{english, names, pattern, writing};
use crate::format::{Name, Pregen};
use crate::read::outline::carried_by;
use crate::text::secrets::{GmLabels, Reason};
use crate::text::{Aside, Block, Line, Prose, Table};
use crate::vocabulary::word_set;

/// A table is one of characters if each row has this many stats.
const FEWEST_STATS_IN_A_ROW: usize = 3;

pub(super) fn is_heading(heading: &str) -> bool {
    pattern!(r"(?:^|[:–—-] )(?i-u:(?:{secret.article} )?(?:{pregen.heading}|{pregen.ready} {pregen.people}))$")
        .is_match(heading)
}

/// Someone who is listed among the pregens.
struct Candidate {
    name: Name,
    text: Vec<Block>,
    /// The labels of its stats, folded.
    stats: Vec<String>,
    /// The blocks that it is made from.
    blocks: Range<usize>,
    /// The text before it presents it as someone apart from the others.
    is_introduced: bool,
}

impl Candidate {
    fn new(name: Name, text: Vec<Block>, blocks: Range<usize>) -> Self {
        let mut stats = Stats::default();
        stats::part(&text, &mut stats);
        let stats = stats
            .0
            .iter()
            .map(|(label, _)| names::fold(&label.text))
            .collect();
        Self {
            name,
            text,
            stats,
            blocks,
            is_introduced: false,
        }
    }

    fn bracket(&self) -> Option<&str> {
        Some(
            pattern!(r"[(\[]([^()\[\]]*)")
                .captures(&self.name.text)?
                .get(1)?
                .as_str(),
        )
    }

    /// Whether its heading is about the characters, and is not one of them.
    fn is_advice(&self) -> bool {
        self.stats.len() < 2 && is_advice(&self.name.text)
    }

    /// Whether it has the capitals of a name, as "Bram, the smith" has and "The twist" has not.
    fn is_named(&self) -> bool {
        let first_clause = self
            .name
            .text
            .split([',', '(', ':', '–', '—'])
            .next()
            .unwrap_or_default();
        writing::words(first_clause)
            .last()
            .is_some_and(|word| !word.starts_with(char::is_lowercase))
    }
}

fn is_advice(heading: &str) -> bool {
    writing::words(heading).any(|word| word_set!("pregen.advice").contains(word))
}

fn speaks_of_an_opponent(text: &str) -> bool {
    pattern!(r"(?i)\b{pregen.not-a-player}\b").is_match(text)
}

/// Makes a pregen of each plain character, and leaves a placeholder for it.
pub(super) fn take(
    mut blocks: Vec<Block>,
    pregens: &mut Vec<Pregen>,
    context: &mut Context,
) -> Vec<Block> {
    let mut replacements: Vec<(Range<usize>, Vec<Block>)> = Vec::new();
    for group in groups(&blocks) {
        let siblings = candidates(&blocks, group);
        let accepted: Vec<bool> = siblings
            .iter()
            .map(|one| accept(one, &siblings, context))
            .collect();
        let verdicts: Vec<_> = siblings.iter().zip(accepted).collect();
        // The rows of a table share one block.
        for rows in verdicts.chunk_by(|(one, _), (next, _)| one.blocks == next.blocks) {
            let source = rows[0].0.blocks.clone();
            let mut left = Vec::new();
            for (candidate, _) in rows.iter().filter(|(_, is_accepted)| *is_accepted) {
                left.push(add(candidate, pregens, context));
            }
            if left.is_empty() {
                context.sections.cover_doubted(&blocks[source]);
                continue;
            }
            match &blocks[source.start] {
                Block::Heading(_, heading) => left.extend(carried_by(heading)),
                Block::Table(table) => {
                    let accepted: Vec<bool> =
                        rows.iter().map(|(_, is_accepted)| *is_accepted).collect();
                    left.extend(rest_of_table(table, &accepted, context));
                }
                _ => {}
            }
            warn_of_rest(&blocks[source.end..], context);
            replacements.push((source, left));
        }
    }
    for (source, left) in replacements.into_iter().rev() {
        blocks.splice(source, left);
    }
    blocks
}

/// The blocks under each heading that gathers pregens.
fn groups(blocks: &[Block]) -> Vec<Range<usize>> {
    let mut above = Above::default();
    let mut groups = Vec::new();
    for (at, block) in blocks.iter().enumerate() {
        if let Block::Heading(level, heading) = block {
            above.close(*level);
            if is_heading(&heading.words()) && !above.any(is_heading) {
                let length = tree::until_heading(&blocks[at + 1..], |below, _| below <= *level);
                groups.push(at + 1..at + 1 + length);
            }
            above.open(*level, heading);
        }
    }
    groups
}

fn candidates(blocks: &[Block], group: Range<usize>) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let mut at = group.start;
    while at < group.end {
        let (first_new, mut length) = (found.len(), 1);
        match &blocks[at] {
            Block::Heading(_, heading) if is_heading(&heading.words()) => {}
            Block::Heading(level, heading) => {
                length +=
                    tree::until_heading(&blocks[at + 1..group.end], |below, _| below <= *level);
                let text = own_text(&blocks[at + 1..at + length]);
                let candidate =
                    Candidate::new(Name::of(heading), text.to_vec(), at..at + 1 + text.len());
                found
                    .extend(Some(candidate).filter(|one| !one.text.is_empty() && !one.is_advice()));
            }
            Block::Paragraph(line) => found.extend(in_paragraph(line, at)),
            Block::Table(table) => found.extend(in_table(table, at).unwrap_or_default()),
            _ => {}
        }
        if let Some(previous) = first_new
            .checked_sub(1)
            .map(|index| found[index].blocks.end)
        {
            let is_introduced = blocks[previous..at].last().is_some_and(introduces_another);
            found[first_new..]
                .iter_mut()
                .for_each(|one| one.is_introduced = is_introduced);
        }
        at += length;
    }
    found
}

/// A pregen's text ends at a rule, and before a last line that introduces what follows.
fn own_text(section: &[Block]) -> &[Block] {
    let has_stats = |block: &Block| stats::take_from(block, &mut Stats::default()).is_some();
    // A rule above or among its stats is part of a stat block's look.
    let first = section.iter().position(has_stats).unwrap_or(0);
    let is_among_stats =
        |at: usize| has_stats(&section[at - 1]) && section.get(at + 1).is_some_and(has_stats);
    let rule =
        (first + 1..section.len()).find(|&at| section[at] == Block::Rule && !is_among_stats(at));
    let text = &section[..rule.unwrap_or(section.len())];
    match text.split_last() {
        Some((Block::Paragraph(last), rest))
            if last.words().ends_with(':') && last.words().split(' ').count() > 3 =>
        {
            rest
        }
        _ => text,
    }
}

fn introduces_another(block: &Block) -> bool {
    let text = block.as_paragraph().map(Line::words).unwrap_or_default();
    text.ends_with(':') || speaks_of_an_opponent(&text)
}

/// "**Ann Reed**, thief. HP 8, STR 10, DEX 12". What stands after that paragraph may be anyone's,
/// and stays.
fn in_paragraph(line: &Line, at: usize) -> Option<Candidate> {
    let name = line.slice(0..line.bold_opening());
    let start = stats::start_in(line).filter(|_| !name.is_empty() && !is_advice(&name.words()))?;
    let between = line.slice(name.plain().len()..start);
    let description = between.plain();
    let gap = description.len()
        - description
            .trim_start_matches([' ', ',', ':', '.', '-', '–', '—'])
            .len();
    let mut text = Prose::paragraph(between.after(gap).tidy()).0;
    text.push(Block::Paragraph(line.after(start)));
    let name = Name::new(name.words().trim_end_matches([':', '.', ',']), name.span());
    Some(Candidate::new(name, text, at..at + 1))
}

/// A row for each, under headings that are mostly stats.
fn in_table(table: &Table, at: usize) -> Option<Vec<Candidate>> {
    let rows = table.rows.iter().map(|row| {
        let cells = table
            .header
            .iter()
            .zip(row)
            .skip(1)
            .filter(|(_, cell)| !cell.is_empty());
        let name = Name::of(row.first().filter(|name| !name.is_empty())?);
        let candidate = Candidate::new(name, tree::labelled(cells), at..at + 1);
        (candidate.stats.len() >= FEWEST_STATS_IN_A_ROW).then_some(candidate)
    });
    let is_named = word_set!("pregen.name-column").contains(&table.header.first()?.words());
    rows.collect::<Option<_>>().filter(|_| is_named)
}

/// The rows of a table that did not become pregens.
fn rest_of_table(table: &Table, accepted: &[bool], context: &mut Context) -> Option<Block> {
    for heading in &table.header {
        context.report.ledger.used(heading.span(), &heading.plain());
    }
    let doubted = (1..)
        .zip(accepted)
        .filter(|(_, is_accepted)| !**is_accepted);
    let rows: Vec<usize> = std::iter::once(0)
        .chain(doubted.map(|(row, _)| row))
        .collect();
    let columns: Vec<usize> = (0..table.align.len()).collect();
    (rows.len() > 1).then(|| Block::Table(table.part(&rows, &columns)))
}

/// Whether a candidate goes to the players. One that does not is reported, unless its author has
/// said so outright.
fn accept(candidate: &Candidate, siblings: &[Candidate], context: &mut Context) -> bool {
    let name = &candidate.name;
    if context.report.statements.settles(name.span) {
        return false;
    }
    if let Some(cover) = context.sections.covering(name.span) {
        cover.report(name, context.report);
        return false;
    }
    let Some(cause) = doubt(candidate, siblings, context.labels) else {
        return true;
    };
    let is_sure = matches!(
        context.labels.judge_heading(&name.text),
        Some(Reason::NamesGm | Reason::BarsPlayers)
    );
    if !is_sure {
        let message = format!("“{name}” is not handed out as a pregen, because {cause}");
        let (report, cure) = (&mut *context.report, Cure::release(&name.text));
        report
            .evidence
            .nearly(FindingKind::Pregen, name.span, cause)
            .cure = Some(cure.clone());
        let help = "to hand it out, write it like the others";
        report
            .add(Code::WithheldText, name.span, message, help)
            .or_add(cure);
    }
    false
}

fn doubt(candidate: &Candidate, siblings: &[Candidate], labels: &GmLabels) -> Option<&'static str> {
    let name = &candidate.name.text;
    if labels.releases(name) || labels.shows(candidate.name.span) {
        return None;
    }
    let others = || {
        siblings
            .iter()
            .filter(|other| !std::ptr::eq(*other, candidate))
    };
    // "(secretly the murderer)" goes on the pregen's own slip.
    let own_secret = candidate
        .bracket()
        .filter(|remark| labels.names_own_secret(remark) && !labels.is_mark(remark));
    let bare_name = own_secret.map_or(name.clone(), |remark| name.replace(remark, ""));
    let description = candidate
        .text
        .first()
        .and_then(Block::as_paragraph)
        .map(Line::words)
        .unwrap_or_default();
    let description = writing::sentences(&description)
        .next()
        .filter(|first| first.split(' ').count() <= 5);
    let is_marked = (labels.judge_heading(&bare_name).is_some()
        && !labels.reads_as_a_name(&bare_name))
        || labels.unmark(&bare_name).is_some()
        || name.starts_with("||")
        || speaks_of_an_opponent(&bare_name)
        || description.is_some_and(|first| {
            let first = first.trim_matches(['(', ')', '.', ' ']);
            labels.excludes_players(first) || (speaks_of_an_opponent(first) && !first.contains(':'))
        });
    let is_usual_bracket = siblings.len() > 1 && others().all(|other| other.bracket().is_some());
    let has_unknown_bracket = candidate
        .bracket()
        .is_some_and(|remark| !is_plain_remark(remark));
    let has_label = |one: &Candidate| one.name.text.contains(':');
    let has_odd_label = has_label(candidate) && siblings.len() > 1 && !others().any(has_label);
    let model = others()
        .next()
        .filter(|first| first.blocks.start < candidate.blocks.start);
    if is_marked {
        Some("its name is marked as if for the GM")
    } else if has_odd_label || (has_unknown_bracket && own_secret.is_none() && !is_usual_bracket) {
        Some("its name has a remark that the others lack")
    } else if candidate.is_introduced {
        Some("the text before it sets it apart from the others")
    } else if candidate.stats.is_empty() && others().any(|other| other.stats.len() >= 2) {
        Some("it has no stats, and the others have")
    } else {
        model
            .filter(|model| differs(candidate, model))
            .map(|_| "it is not written like the first")
    }
}

/// Whether a bracket after a name gives only pronouns, an age, a level or a class.
fn is_plain_remark(remark: &str) -> bool {
    let is_known = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            || word_set!("pregen.plain-remark").contains(word)
    };
    writing::words(remark).all(is_known)
}

/// Whether a candidate has other stats than the first, or reads as a section about the first.
fn differs(candidate: &Candidate, first: &Candidate) -> bool {
    if !candidate.stats.is_empty() {
        let shared = candidate
            .stats
            .iter()
            .filter(|label| first.stats.contains(label))
            .count();
        return first.stats.is_empty() || 2 * shared < first.stats.len().min(candidate.stats.len());
    }
    let labels = lead_ins(candidate);
    if labels.len() > 2 && labels == lead_ins(first) {
        return false;
    }
    let is_common = |word: &str| english::rarity(word).is_some_and(|tier| tier <= 2);
    let is_a_topic = |one: &Candidate| writing::words(&one.name.text).all(is_common);
    let first_name = writing::words(&first.name.text).next().unwrap_or_default();
    let mentions_first = Prose(candidate.text.clone()).plain().contains(first_name);
    (first.is_named() && !candidate.is_named())
        || (is_a_topic(candidate) && (mentions_first || !is_a_topic(first)))
}

/// The labels that open a candidate's paragraphs, in order.
fn lead_ins(candidate: &Candidate) -> Vec<String> {
    let paragraphs = candidate.text.iter().filter_map(Block::as_paragraph);
    let labels = paragraphs.filter_map(|line| Some(line.lead_in()?.0.words()));
    labels.collect()
}

/// Text after a rule may be the pregen's own, or a note on them all.
fn warn_of_rest(after: &[Block], context: &mut Context) {
    if let [Block::Rule, next, ..] = after
        && !matches!(
            next,
            Block::Heading(..) | Block::PageBreak | Block::ColumnBreak
        )
        && next
            .as_paragraph()
            .is_none_or(|line| in_paragraph(line, 0).is_none())
    {
        let message = "this follows a rule under a pregen, so it is kept for the GM";
        let help = "to put it on the pregen's page, remove the rule; to confirm, give it a heading such as “GM notes”";
        let span = Prose(vec![next.clone()]).span();
        context
            .report
            .add(Code::WithheldText, span, message, help)
            .cure(
                "for a handout of its own,",
                Cure::treat_as(span, FindingKind::Handout),
            );
    }
}

/// Makes a pregen of what the author has called one, and returns its placeholder.
pub(in crate::read) fn stated(
    name: Name,
    text: Vec<Block>,
    pregens: &mut Vec<Pregen>,
    context: &mut Context,
) -> Block {
    add(&Candidate::new(name, text, 0..0), pregens, context)
}

/// Returns its placeholder.
fn add(candidate: &Candidate, pregens: &mut Vec<Pregen>, context: &mut Context) -> Block {
    let mut stats = Stats::default();
    // What follows a GM's heading is no source of stats.
    let is_for_gm = |_, heading: &Line| {
        let is_stated = context.report.statements.is_for_gm(heading.span());
        is_stated || context.labels.judge_heading(&heading.words()).is_some()
    };
    let (own, for_gm) = candidate
        .text
        .split_at(tree::until_heading(&candidate.text, is_for_gm));
    let mut text = stats::part(own, &mut stats);
    text.0.extend_from_slice(for_gm);
    stats::account_for(own, context.report);
    let name = tree::distinct(
        candidate.name.clone(),
        pregens.iter().map(|known| &known.name),
    );
    let pregen = Pregen {
        span: name.span,
        name,
        stats,
        text,
        is_found: true,
        ..Pregen::default()
    };
    tree::placeholder(Aside::PREGEN, &pregens.push_mut(pregen).name)
}
