//! The plain shape of a handout's text: the first thing under its title, set apart.

use std::mem::discriminant;
use std::ops::Range;

use super::title;
use crate::base::{pattern, writing};
use crate::read::notes::maps;
use crate::text::secrets::{GmLabels, is_table_of_checks};
use crate::text::{Block, Inline, Line, Prose, Table};
use crate::vocabulary::word_set;

/// A paragraph of more words than this is no line of instruction.
const LONGEST_INSTRUCTION: usize = 60;
const LONGEST_DATE: usize = 8;

/// Why something that looks like a handout stays with the GM.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    Qualified,
    OnlyMentioned,
    Repeated,
    /// Nothing under the title is set apart, so the text may only describe the handout.
    NotSetApart,
    /// What is set apart does not come first, or is introduced as something else.
    NotFirst,
    Box,
    Table,
    Picture,
}

impl Doubt {
    /// What the warning says is wrong, and how to hand the text over.
    pub(super) fn explain(self) -> (&'static str, &'static str) {
        match self {
            Self::Qualified => (
                "its title may mean the GM's version",
                "take the remark out of its title, or list the whole title in `player_labels`",
            ),
            Self::OnlyMentioned => (
                "its heading only mentions a handout",
                "begin the heading with the label, as in “Handout 1: The letter”",
            ),
            Self::Repeated => (
                "another handout has the same label",
                "give it a number of its own",
            ),
            Self::NotSetApart | Self::NotFirst => (
                "it is not clear which part of it is theirs",
                "put their part in a quote directly under the title, with `> ` before each line",
            ),
            Self::Box => (
                "its box may be a note, or text to read aloud",
                "make it a plain quote, or a `> [!handout]` callout",
            ),
            Self::Table => (
                "its table looks like the GM's checks or checklist",
                "make it a card, under a heading such as “Card: The timetable”",
            ),
            Self::Picture => (
                "its picture is described as the GM's",
                "take words such as “GM”, “keyed” and “traps” out of its heading, caption and file name",
            ),
        }
    }
}

/// Judges the blocks under one title.
pub(super) struct Shape<'a> {
    pub labels: &'a GmLabels,
    pub title: &'a str,
    /// The title is a line in running text, which may be only a cue to hand something out.
    pub is_cue: bool,
}

impl Shape<'_> {
    /// The blocks that are the players'.
    pub(super) fn players_part(&self, blocks: &[Block]) -> Result<Range<usize>, Doubt> {
        let is_candidate = |block: &Block| is_set_apart(block) && !self.is_marked(block);
        let start = blocks
            .iter()
            .position(is_candidate)
            .ok_or(Doubt::NotSetApart)?;
        let before = blocks[..start].iter().filter(|block| !block.is_layout());
        let unmarked: Vec<&Block> = before.filter(|block| !self.is_closed_mark(block)).collect();
        match unmarked.as_slice() {
            [] => {}
            [Block::Paragraph(line)] if self.is_instruction(line) => {}
            _ => return Err(Doubt::NotFirst),
        }
        self.check(&blocks[start..])?;
        let mut end = start + 1;
        while let Some(length) = self.continuation(&blocks[start], &blocks[end..]) {
            end += length;
        }
        Ok(start..end)
    }

    /// Whether a block is set apart like the handout before it, and nothing says whose it is.
    pub(super) fn could_go_on(&self, block: &Block) -> bool {
        is_set_apart(block) && !matches!(block, Block::Aside(_)) && !self.is_marked(block)
    }

    /// Whether a block begins with a label for the GM, or is a GM's box.
    fn is_marked(&self, block: &Block) -> bool {
        let prose = Prose(vec![block.clone()]);
        let opens_with_label = |line: &&Line| {
            line.is_all(|style| style.secret)
                || self
                    .labels
                    .find(line, 0)
                    .is_some_and(|sign| sign.start == 0)
        };
        match block {
            Block::Aside(aside) => {
                aside.is_secret()
                    || self.labels.judge_name(&aside.kind).is_some()
                    || self.labels.judge_heading(&aside.title.words()).is_some()
            }
            Block::Table(_) => false,
            _ => prose.lines().first().is_some_and(opens_with_label),
        }
    }

    /// Whether a block is the GM's and introduces nothing, as "GM: the truth is" would.
    fn is_closed_mark(&self, block: &Block) -> bool {
        self.is_marked(block) && block.as_paragraph().is_none()
    }

    pub(super) fn is_instruction(&self, line: &Line) -> bool {
        let text = line.words();
        let hands_over =
            writing::words(&text).any(|word| word_set!("handout.handing-verb").contains(word));
        let is_spoken = pattern!(r"(?i)\b{handout.spoken}\b").is_match(&text);
        let introduces = text.ends_with([':', '–', '—', '…', ',']);
        let is_labelled = self.labels.find(line, 0).is_some();
        let last_sentence = writing::sentences(&text).last().unwrap_or_default();
        let is_unfinished_label = is_labelled && !writing::ends_sentence(&text);
        let introduces_other = introduces && (!hands_over || title::has_qualifier(last_sentence));
        let forbids = writing::sentences(&text)
            .any(|sentence| self.labels.excludes_players(sentence) || forbids_handing(sentence));
        text.split_whitespace().count() <= LONGEST_INSTRUCTION
            && !(is_spoken && (introduces || !hands_over))
            && !(is_unfinished_label || introduces_other || forbids)
            && (hands_over || !self.is_cue)
    }

    /// Whether the first of these blocks, which is set apart, is plainly a handout.
    fn check(&self, blocks: &[Block]) -> Result<(), Doubt> {
        let Some(first) = blocks.first() else {
            return Ok(());
        };
        let prose = Prose(vec![first.clone()]);
        let caption = blocks
            .get(1)
            .and_then(Block::as_paragraph)
            .filter(|line| line.is_all(|style| style.italic));
        let description = format!(
            "{} {}",
            self.title,
            caption.map(Line::words).unwrap_or_default()
        );
        let only_table = match first {
            Block::Quote(Prose(inner)) if inner.len() == 1 => &inner[0],
            other => other,
        };
        match only_table {
            Block::Aside(aside) if !word_set!("handout.box").contains(&aside.kind) => {
                Err(Doubt::Box)
            }
            Block::Table(table) if is_table_of_checks(table) || lists_handouts(table) => {
                Err(Doubt::Table)
            }
            _ if prose
                .pictures()
                .any(|picture| maps::is_the_gms(picture, &description, self.labels)) =>
            {
                Err(Doubt::Picture)
            }
            _ => Ok(()),
        }
    }

    /// How many of the next blocks go on with a handout that began with `first`.
    fn continuation(&self, first: &Block, next: &[Block]) -> Option<usize> {
        let gap = next
            .iter()
            .take_while(|block| block.is_layout() || is_date(block))
            .count();
        let block = next.get(gap).filter(|block| self.could_go_on(block))?;
        let is_picture = |block: &Block| block.as_paragraph().is_some();
        // A table after a letter may be the GM's key to it, while a picture goes with a text.
        let is_alike = discriminant(first) == discriminant(block);
        let is_illustrated = gap == 0 && (is_picture(block) || is_picture(first));
        let has_rule = next[..gap].contains(&Block::Rule) && !next[..gap].iter().any(is_date);
        let goes_on = ((is_alike && !has_rule) || is_illustrated) && !opens_with_note(block);
        (goes_on && self.check(&next[gap..]).is_ok()).then_some(gap + 1)
    }
}

/// "Do not give them this one" forbids it, and "Do not give it out until dusk" only says when.
fn forbids_handing(sentence: &str) -> bool {
    let sentence = sentence.replace('’', "'");
    pattern!(r"(?i)\b{audience.negation} (?:be )?{handout.handing-verb}\b").is_match(&sentence)
        && !pattern!(r"(?i)\b{handout.timing}\b").is_match(&sentence)
}

pub(in crate::read) fn is_set_apart(block: &Block) -> bool {
    let is_open_picture =
        |inline: &Inline| matches!(inline, Inline::Picture(picture) if !picture.is_secret);
    match block {
        Block::Quote(_) | Block::Table(_) | Block::Code(_) => true,
        Block::Aside(aside) => !aside.body.is_empty(),
        Block::Paragraph(Line(inlines)) => {
            let is_blank = |inline: &Inline| inline.plain().trim().is_empty();
            inlines
                .iter()
                .all(|inline| is_open_picture(inline) || is_blank(inline))
        }
        _ => false,
    }
}

/// Whether a block is only a date or the like, as stands between the entries of a diary.
pub(super) fn is_date(block: &Block) -> bool {
    let (Block::Paragraph(line) | Block::Heading(_, line)) = block else {
        return false;
    };
    let text = line.words();
    let words: Vec<&str> = writing::words(&text).collect();
    let is_part = |word: &&str| {
        let is_number = word.starts_with(|c: char| c.is_ascii_digit());
        is_number || word_set!("handout.date-word").contains(word)
    };
    let is_small = |word: &&str| writing::is_function_word(word) || writing::number(word).is_some();
    words.len() <= LONGEST_DATE
        && words.iter().any(is_part)
        && words.iter().all(|word| is_part(word) || is_small(word))
}

/// A second quote that begins "Note:" is the author's remark on the first.
fn opens_with_note(block: &Block) -> bool {
    let prose = Prose(vec![block.clone()]);
    let label = prose.lines().first().and_then(|line| line.lead_in());
    label.is_some_and(|(label, _)| {
        writing::words(&label.words()).any(|word| word_set!("gm.note").contains(word))
    })
}

fn lists_handouts(table: &Table) -> bool {
    let is_list_column = |cell: &Line| word_set!("handout.list-column").contains(&cell.words());
    let names_a_handout = |cell: &Line| title::label_in(&cell.words()).is_some();
    table.header.iter().any(is_list_column) || table.rows.iter().flatten().any(names_a_handout)
}
