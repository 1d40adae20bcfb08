//! Walks the blocks of one stat block, and tells its rank, description, stats and traits apart.

use super::lines::{StatLines, restyled};
use super::{glyphs, scores};
use crate::base::{names, pattern, writing};
use crate::format::{Name, Pairs};
use crate::text::list::{self, ListItem};
use crate::text::stats::{self, Stat};
use crate::text::{Block, Line, Prose, StatPart, Stats};
use crate::vocabulary::{Game, Games, Layout, word_set};

/// How many blocks at the start of a stat block may say what it is.
const HEAD: usize = 4;

/// The declared stats and the text, as marked statistics with the author's other blocks between
/// them. The first block after any anchors is always statistics, which name the game.
pub(in crate::model) fn stat_block(declared: &Pairs<Name>, text: &Prose, games: &Games) -> Prose {
    let is_anchor = |block: &&Block| matches!(block, Block::Anchor(_));
    let (anchors, text) = text.0.split_at(text.0.iter().take_while(is_anchor).count());
    let blocks = one_to_a_line(&stats::join_score_rows(text, games), games);
    let game = game_of(declared, &blocks, games);
    let mut marker = Marker {
        game,
        games,
        marked: anchors.to_vec(),
        pending: StatLines::default(),
        has_stats: false,
        in_section: false,
        has_own_rules: blocks.contains(&Block::Rule),
    };
    marker.marked.push(Block::Stats(Stats {
        game: (!game.is_generic()).then(|| game.id.clone()),
        look: game.look.clone(),
        may_run_on: game.layout == Layout::RunOn,
        parts: Vec::new(),
    }));
    let head = blocks.iter().take_while(|block| marker.add_to_head(block));
    let body = &blocks[head.count()..];
    marker.add_parts(StatLines::declared(declared, game, games).into_parts(game));
    body.iter().for_each(|block| marker.add(block));
    marker.flush();
    marker.marked.pop_if(|last| *last == Block::Rule);
    let mut marked = Prose(marker.marked);
    marked.edit_lines(&mut |line| glyphs::mark(line, game));
    marked
}

/// Makes a paragraph of each line that has stats, and of each item in a list of them.
fn one_to_a_line(blocks: &[Block], games: &Games) -> Vec<Block> {
    let has_stats = |item: &&ListItem| {
        let mut found = item.0.iter().flat_map(|it| stats::stats_in(it, games));
        found.any(|stat| stat.is_certain())
    };
    let lines = blocks.iter().flat_map(|block| match block {
        Block::Paragraph(line) => {
            let lines = stats::cut_at_breaks(line, games);
            lines.into_iter().map(Block::Paragraph).collect()
        }
        Block::List { items }
            if !list::is_labelled(items)
                && 2 * items.iter().filter(has_stats).count() >= items.len() =>
        {
            let items = items.iter().map(|item| one_to_a_line(&item.0, games));
            items.flatten().collect()
        }
        other => vec![other.clone()],
    });
    lines.collect()
}

fn line_of(block: &Block) -> Option<&Line> {
    block.as_paragraph().or(block.as_heading().map(|it| it.1))
}

/// The game whose rank a line is, as "Creature 3" is.
fn rank<'a>(line: &Line, games: &'a Games) -> Option<&'a Game> {
    let (start, _, game) = stats::rank_at_end(&line.words(), games)?;
    (start == 0).then_some(game)
}

fn game_of<'a>(Pairs(declared): &Pairs<Name>, blocks: &[Block], games: &'a Games) -> &'a Game {
    let declared = declared.iter().map(|(label, value)| {
        let (text, length) = (format!("{label} {value}"), label.text.len());
        Stat::at(&text, 0..length, length + 1..text.len(), games)
    });
    let written = blocks.iter().flat_map(|it| stats::stats_in(it, games));
    let all: Vec<Stat> = declared.chain(written).collect();
    let head = || blocks.iter().take(HEAD).filter_map(line_of);
    let description = head().find(|line| stats::is_description(line));
    let description = description.map(Line::words).unwrap_or_default();
    let words: Vec<&str> = writing::words(&description).collect();
    let shown = head()
        .find_map(|line| rank(line, games))
        .or_else(|| stats::shown_game(&all, &words, games));
    games.of_block(&stats::labels_of(&all), shown)
}

struct Marker<'a> {
    game: &'a Game,
    games: &'a Games,
    marked: Vec<Block>,
    /// The lines of stats since the last block of another sort.
    pending: StatLines,
    has_stats: bool,
    /// A subheading such as "Actions" has ended the stats.
    in_section: bool,
    has_own_rules: bool,
}

impl Marker<'_> {
    fn add_parts(&mut self, parts: Vec<StatPart>) {
        // A row of scores has its own rules above and below it.
        if matches!(parts.first(), Some(StatPart::Scores { .. })) {
            self.marked.pop_if(|last| *last == Block::Rule);
        }
        match self.marked.last_mut() {
            Some(Block::Stats(stats)) => stats.parts.extend(parts),
            _ if parts.is_empty() => {}
            _ => self.marked.push(Block::Stats(Stats {
                parts,
                ..Stats::default()
            })),
        }
    }

    fn flush(&mut self) {
        let parts = std::mem::take(&mut self.pending).into_parts(self.game);
        self.add_parts(parts);
    }

    /// Takes a block that says what the stat block is, and returns whether it was one.
    fn add_to_head(&mut self, block: &Block) -> bool {
        let part = match (block, line_of(block)) {
            (Block::Rule, _) => return true,
            (_, Some(line)) if rank(line, self.games).is_some() => StatPart::Rank(line.clone()),
            (Block::Paragraph(line), _) => match self.as_description(line) {
                Some(line) => StatPart::Description(line),
                None => return false,
            },
            _ => return false,
        };
        self.add_parts(vec![part]);
        true
    }

    /// In a game that has ranks, a list of a few capitalised words is the traits, which are marked.
    fn as_description(&self, line: &Line) -> Option<Line> {
        let text = line.plain();
        if stats::scan(line, self.games).iter().any(Stat::is_health) {
            return None;
        }
        let traits = pattern!(r"^\p{Lu}[\p{L}-]*(?:,? \p{Lu}[\p{L}-]*)*$");
        let is_plain = line.is_all(|style| !style.bold && !style.mark);
        if !self.game.ranks.is_empty() && is_plain && text.len() < 120 && traits.is_match(&text) {
            let each = match text.contains(',') {
                true => pattern!(r"[^, ][^,]*"),
                false => pattern!(r"[^ ]+"),
            };
            let places = each.find_iter(&text).map(|found| found.range());
            return Some(restyled(line, places, |style| style.mark = true));
        }
        stats::is_description(line).then(|| line.clone())
    }

    fn add(&mut self, block: &Block) {
        match block {
            Block::Paragraph(line) if self.is_subheading(line) => {
                self.add(&Block::Heading(4, line.clone()));
            }
            Block::Paragraph(line) if !self.in_section && self.add_stats(line) => {}
            Block::Table(table) if let Some(parts) = scores::of_table(table, self.game) => {
                self.flush();
                self.add_parts(parts);
            }
            Block::Rule => self.add_rule(),
            other => {
                self.flush();
                if matches!(other, Block::Heading(..)) && self.has_stats {
                    self.marked.pop_if(|last| *last == Block::Rule);
                    self.in_section = true;
                }
                self.marked.push(other.clone());
            }
        }
    }

    fn is_subheading(&self, line: &Line) -> bool {
        let words = names::plain_words(&line.words());
        let is_styled =
            line.is_all(|style| style.bold) || !line.plain().contains(char::is_lowercase);
        self.games.is_section(&words)
            || (is_styled && word_set!("stats.subheading").contains(&words))
    }

    fn add_rule(&mut self) {
        self.flush();
        let is_divided = match self.marked.last() {
            Some(Block::Stats(stats)) => !matches!(stats.parts.last(), Some(StatPart::Line(_))),
            last => last == Some(&Block::Rule),
        };
        self.marked.extend((!is_divided).then_some(Block::Rule));
    }

    /// Takes a line that begins with stats, and returns whether it was one.
    fn add_stats(&mut self, line: &Line) -> bool {
        let found = stats::scan(line, self.games);
        let is_trait = line
            .runs()
            .next()
            .is_some_and(|run| run.style.bold && run.style.italic);
        let Some(first) = found.iter().find(|stat| stat.is_certain()) else {
            return false;
        };
        let is_listed = found[0].start() == 0 && found[0].value.is_empty() && first.is_bare;
        if is_trait || !(is_listed || stats::opens_with_stats(line, &found)) {
            return false;
        }
        let lead = line.slice(0..first.start()).tidy();
        if stats::is_description(&lead) && !self.has_stats {
            self.has_stats = true;
            self.add_parts(vec![StatPart::Description(lead)]);
            self.add(&Block::Paragraph(line.after(first.start())));
            return true;
        }
        if self.game.divided_before.contains(&first.name) && !self.has_own_rules {
            self.add_rule();
        }
        self.pending.push(line, found, self.game);
        self.has_stats = true;
        true
    }
}
