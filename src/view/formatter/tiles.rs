//! Makes tiles of the short statistics on a creature's card, each in the place where it stood.

use crate::text::stats::{self, Order, Stat, Stretch};
use crate::text::{Block, Inline, Line, Prose, StatPart};
use crate::vocabulary::{Game, Games};

const LONGEST_LABEL: usize = 11;
const LONGEST_VALUE: usize = 10;
/// One tile by itself would only interrupt the text.
const FEWEST_TILES: usize = 2;
/// Tiles take more room than lines, and would push a text of more bytes on to a second card.
const LONGEST_TEXT: usize = 480;

/// A marked stat block with tiles, unless it has a row of scores that cannot be tiles too.
pub(super) fn with_tiles(text: &Prose, games: &Games) -> Option<Prose> {
    if text.plain().len() > LONGEST_TEXT {
        return None;
    }
    let mut tiled = text.clone();
    let mut all = tiled.0.iter_mut().filter_map(|block| match block {
        Block::Stats(stats) => Some(stats),
        _ => None,
    });
    let first = all.next()?;
    let game = games.with_id(first.game.as_deref());
    for stats in std::iter::once(first).chain(all) {
        let is_line = |part: &StatPart| matches!(part, StatPart::Line(_));
        let runs = stats.parts.chunk_by(|a, b| is_line(a) && is_line(b));
        let parts: Option<Vec<_>> = runs.map(|run| of_run(run, game, games)).collect();
        stats.parts = parts?.concat();
    }
    Some(tiled)
}

/// A tile holds plain words, so it could not show that they are struck out, linked or the GM's.
fn fits(label: &Line, value: &Line, game: &Game) -> bool {
    let is_plain = |inline: &Inline| match inline {
        Inline::Text(run) => {
            let style = &run.style;
            !(style.strike || style.secret || style.superscript || style.subscript)
                && style.link.is_none()
        }
        _ => false,
    };
    label.plain().chars().count() <= LONGEST_LABEL
        && value.plain().chars().count() <= LONGEST_VALUE
        && label.0.iter().chain(&value.0).all(is_plain)
        && game.has_tile_for(&label.plain())
}

/// Converts some lines that follow one another, or any one other part.
fn of_run(run: &[StatPart], game: &Game, games: &Games) -> Option<Vec<StatPart>> {
    let mut line = Line::default();
    for part in run {
        match part {
            StatPart::Line(next) => {
                line.0.extend((!line.is_empty()).then_some(Inline::Break));
                line.append(next.clone());
            }
            StatPart::Scores { scores, is_paired } => {
                let all_fit = scores.iter().all(|[label, value]| fits(label, value, game));
                let tiles = StatPart::Tiles {
                    tiles: scores.clone(),
                    numbers_first: vec![false; scores.len()],
                };
                return (*is_paired && all_fit).then(|| vec![tiles]);
            }
            other => return Some(vec![other.clone()]),
        }
    }
    let is_tile = |stat: &Stat| {
        let [label, value] = [&stat.label, &stat.value].map(|at| line.slice(at.clone()));
        fits(&label, &value, game)
    };
    let stretches = stats::cut_out_cells(&line, &stats::scan(&line, games), is_tile, FEWEST_TILES);
    let parts = stretches.into_iter().map(|stretch| match stretch {
        Stretch::Text(line) => StatPart::Line(line),
        Stretch::Cells(tiles, orders) => StatPart::Tiles {
            tiles,
            numbers_first: orders.iter().map(|it| *it == Order::NumberFirst).collect(),
        },
    });
    Some(parts.collect())
}
