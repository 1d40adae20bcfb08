//! How much harm a creature can take, as its stat block says.

use crate::base::pattern;
use crate::text::{Block, Line, Prose, StatPart, stats};
use crate::vocabulary::{Games, word_set};

#[derive(Default)]
pub(crate) struct Health {
    /// The statistic in the author's words, such as "HD 3* (13hp)".
    pub written: String,
    /// The points to cross off: one number for all, or one for each creature. There is none where
    /// they are rolled, or are not points.
    pub points: Vec<u32>,
}

impl Health {
    pub(super) fn of(stat_block: &Prose, games: &Games) -> Self {
        let lines = stat_lines(stat_block);
        let mut all = lines.iter().flat_map(|line| in_line(line, games));
        let first = all.next().unwrap_or_default();
        match first.points.is_empty() {
            true => all.find(|it| !it.points.is_empty()).unwrap_or(first),
            false => first,
        }
    }
}

fn stat_lines(stat_block: &Prose) -> Vec<Line> {
    let paired = |[label, value]: &[Line; 2]| {
        Line::computed(&format!("{} {}", label.plain(), value.plain()))
    };
    let lines = stat_block.0.iter().flat_map(|block| match block {
        Block::Stats(stats) => (stats.parts.iter())
            .flat_map(|part| match part {
                StatPart::Scores { scores, .. } => scores.iter().map(paired).collect(),
                other => other.lines().to_vec(),
            })
            .collect(),
        Block::Table(table) => stats::pairs_in(table).iter().map(paired).collect(),
        Block::Paragraph(line) => vec![line.clone()],
        _ => Vec::new(),
    });
    lines.collect()
}

fn in_line(line: &Line, games: &Games) -> Vec<Health> {
    let text = line.plain();
    let found = stats::scan(line, games).into_iter();
    let found = found.filter(|stat| stat.is_health()).map(|stat| {
        let is_points = word_set!("sheet.health").contains(&stat.name.replace(' ', "-"))
            || word_set!("fight.points").contains(&stat.name)
            || !stat.name.contains(char::is_alphabetic);
        let written = &text[stat.start()..stat.end()];
        let points = match is_points {
            true => numbers(&text[stat.value.clone()]),
            false => points_in_brackets(written),
        };
        // What follows the number, such as "void healing", is left to the stat block.
        let end = match points.len() {
            0 | 1 => written.find([',', ';']).unwrap_or(written.len()),
            _ => written.len(),
        };
        Health {
            written: written[..end].trim().to_owned(),
            points,
        }
    });
    found.collect()
}

/// Reads "18", "22 (4d8 + 4)" or "4, 5, 7". Dice, ranges and fractions give nothing.
fn numbers(value: &str) -> Vec<u32> {
    // In "9, 2 attacks", the second number counts something else.
    let listed = pattern!(concat!(
        r"^(?:([0-9]{1,3}(?:(?:, [0-9]{1,3}){2,})?) \p{L}",
        r"|([0-9]{1,3}(?:, [0-9]{1,3})*)(?:$|[,;.] |[;.]$| ?\())",
    ));
    let list = listed
        .captures(value)
        .and_then(|found| found.get(1).or(found.get(2)));
    let each = list.into_iter().flat_map(|list| list.as_str().split(", "));
    each.filter_map(|number| number.parse().ok()).collect()
}

/// Reads the hit points after hit dice, as in "HD 3 (13hp)" or "HD 1 (hp 4, 5)".
fn points_in_brackets(written: &str) -> Vec<u32> {
    let bracket = pattern!(r"(?i)\((?:([0-9, ]+?) ?{sheet.health}|{sheet.health}:? ([0-9, ]+))\)");
    let found = bracket.captures(written);
    let list = found.and_then(|found| found.get(1).or(found.get(2)));
    list.map(|list| numbers(list.as_str())).unwrap_or_default()
}
