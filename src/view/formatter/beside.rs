//! Sets a picture beside its text, and two tables side by side.

use super::Formatter;
use crate::render::Room;
use crate::text::{Block, Inline, Line, Picture, Prose, Side};
use crate::view::columns::Columns;
use crate::view::extent::HasExtent;
use crate::view::nodes::{Blocks, Node};
use crate::view::page::Measure;

/// The space between the two parts, in millimetres. `rich.typ` has the same.
const GAP: f64 = 4.0;
/// The share of the width that a picture takes if it has no size, and the most that it may take.
const PICTURE_SHARES: (f64, f64) = (0.42, 0.6);
/// About how high a line of text is, in widths of a character.
const LINE_HEIGHT: f64 = 2.6;

/// The picture that opens a block, if it is to stand at one side, with the rest of its paragraph.
fn side_picture(block: &Block) -> Option<(&Picture, Side, Line)> {
    let (Inline::Picture(picture), rest) = block.as_paragraph()?.0.split_first()? else {
        return None;
    };
    Some((picture, picture.size.side?, Line(rest.to_vec()).tidy()))
}

fn is_running_text(block: &Block) -> bool {
    let is_text = match block {
        Block::Aside(aside) => !aside.is_insert(),
        other => matches!(
            other,
            Block::Paragraph(_) | Block::List { .. } | Block::Quote(_)
        ),
    };
    is_text && Prose(vec![block.clone()]).pictures().next().is_none()
}

fn is_figure(block: &Block) -> bool {
    let is_picture = |line: &Line| matches!(line.0[..], [Inline::Picture(_)]);
    matches!(block, Block::Table(_)) || block.as_paragraph().is_some_and(is_picture)
}

impl Formatter<'_> {
    /// The same page, with columns of another width and no more room beyond them.
    fn narrowed(&self, width: f64) -> Measure {
        let indent = self.measure.column - self.measure.indented(self.depth);
        let column = width + indent;
        Measure {
            column,
            page: column,
            ..self.measure
        }
    }

    fn blocks_within(&mut self, width: f64, blocks: &[Block]) -> Blocks {
        let narrowed = self.narrowed(width);
        let usual = std::mem::replace(&mut self.measure, narrowed);
        let formatted = self.blocks(blocks);
        self.measure = usual;
        formatted
    }

    /// Sets the picture that opens some blocks beside as many of the others as reach to its foot.
    /// Returns the node, and how many blocks it has taken.
    pub(super) fn picture_beside_text(&mut self, blocks: &[Block]) -> Option<(Node, usize)> {
        let (picture, side, rest) = side_picture(blocks.first()?)?;
        let has_text = !rest.is_empty() || blocks.get(1).is_some_and(is_running_text);
        if !has_text || self.measure.is_card {
            return None;
        }
        let whole = self.measure.indented(self.depth);
        let (usual, most) = (PICTURE_SHARES.0 * whole, PICTURE_SHARES.1 * whole);
        let width = picture
            .size
            .width
            .map_or(usual, |it| it.millimetres(whole).clamp(5.0, most.max(5.0)));
        let image = self.image(
            picture,
            Room {
                width,
                height: 0.5 * self.measure.height,
                fill: true,
            },
        );
        let text_width = whole - image.width - GAP;
        let character = self.measure.character;
        let height_of = |text: &Prose| {
            let lines = text.lines().into_iter();
            let rows =
                lines.map(|line| (line.plain().len() as f64 * character / text_width).ceil() + 0.4);
            rows.sum::<f64>() * LINE_HEIGHT * character
        };
        let (mut text, mut taken) = (Prose::paragraph(rest), 1);
        while height_of(&text) < 0.85 * image.height.max(1.0)
            && let Some(next) = blocks.get(taken).filter(|next| is_running_text(next))
        {
            text.0.push(next.clone());
            taken += 1;
        }
        self.space.picture_area += image.width * image.height;
        let picture_share = image.width / (whole - GAP);
        let picture = vec![Node::Picture(image).with_extent()];
        let text = self.blocks_within(text_width, &text.0);
        let (left, right, share) = match side {
            Side::Left => (picture, text, picture_share),
            Side::Right => (text, picture, 1.0 - picture_share),
        };
        Some((
            Node::Beside {
                left,
                right,
                share,
                is_wide: false,
            },
            taken,
        ))
    }

    /// Splits some blocks in two after their first table or picture. The halves share a column if
    /// they fit one, or else the page. Gives `None` if they fit neither.
    pub(super) fn side_by_side(&mut self, blocks: &[Block]) -> Option<Node> {
        let first = blocks.iter().position(is_figure).unwrap_or(0);
        let (left, right) = blocks
            .split_at_checked(first + 1)
            .filter(|(_, right)| !right.is_empty())?;
        let fits = |whole: &f64| {
            let half = self.narrowed((whole - GAP) / 2.0);
            blocks.iter().all(|block| match block {
                Block::Table(table) => Columns::of(table, half, self.depth).is_roomy(),
                _ => true,
            })
        };
        let column = self.measure.indented(self.depth);
        let page = column + self.measure.page - self.measure.column;
        let whole = [column, page]
            .into_iter()
            .find(fits)
            .filter(|_| !self.measure.is_card)?;
        let [left, right] = [left, right].map(|part| self.blocks_within((whole - GAP) / 2.0, part));
        Some(Node::Beside {
            left,
            right,
            share: 0.5,
            is_wide: whole > column,
        })
    }
}
