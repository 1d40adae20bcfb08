//! The words of a page, whole again wherever the layout broke them.

use kurbo::Point;
use serde::Serialize;

use crate::base::words::plain_letters;
use crate::render::{self, Line, Page};

/// How far from a letter a click may be, in points.
const REACH: f64 = 14.0;

pub(super) struct PageWords {
    lines: Vec<Line>,
    pub letters: Vec<Letter>,
}

pub(super) struct Letter {
    /// The letter in lower case, and without its accent.
    pub value: char,
    pub starts_word: bool,
    /// Only an apostrophe parts it from the letter before.
    pub follows_apostrophe: bool,
    pub line: usize,
    /// Its position among the line's characters.
    index: usize,
}

/// Some words on a page.
#[derive(Serialize)]
pub(super) struct Hit {
    pub page: usize,
    /// The corners of a box for each line that they are on.
    boxes: Vec<[(f64, f64); 4]>,
}

/// Whether the line stops within a word: it was hyphenated, or it is a dropped capital.
fn runs_on(line: &Line, next: &Line) -> bool {
    let is_initial = line.characters.len() <= 2 && line.size > 1.8 * next.size;
    is_initial
        || line
            .characters
            .last()
            .is_some_and(|last| last.value == '\u{ad}')
}

impl PageWords {
    pub(super) fn of(page: &Page) -> Self {
        let (lines, mut letters) = (render::lines(page), Vec::new());
        for (number, line) in lines.iter().enumerate() {
            let mut starts_word = number == 0 || !runs_on(&lines[number - 1], line);
            for (index, character) in line.characters.iter().enumerate() {
                starts_word |= !character.value.is_alphanumeric() && character.value != '\u{ad}';
                let follows_apostrophe =
                    index > 0 && matches!(line.characters[index - 1].value, '\'' | '’');
                for value in plain_letters(character.value) {
                    letters.push(Letter {
                        value,
                        starts_word: std::mem::take(&mut starts_word),
                        follows_apostrophe,
                        line: number,
                        index,
                    });
                }
            }
        }
        Self { lines, letters }
    }

    /// Where these letters are. `page` is this page's index in its document.
    pub(super) fn hit(&self, page: usize, letters: &[Letter]) -> Hit {
        let boxed = letters
            .chunk_by(|one, next| one.line == next.line)
            .map(|part| {
                let (line, first, last) =
                    (&self.lines[part[0].line], &part[0], &part[part.len() - 1]);
                line.corners(
                    line.characters[first.index].start,
                    line.characters[last.index].end,
                )
            });
        let boxes = boxed.map(|corners| corners.map(Into::into)).collect();
        Hit { page, boxes }
    }

    /// The index of the letter that a click means.
    pub(super) fn letter_at(&self, click: Point) -> Option<usize> {
        let distance = |letter: &Letter| {
            let line = &self.lines[letter.line];
            let character = line.characters[letter.index];
            let [top_left, _, bottom_right, _] = line.corners(character.start, character.end);
            top_left.midpoint(bottom_right).distance(click) - line.size / 2.0
        };
        let distances = self.letters.iter().map(distance).enumerate();
        distances
            .filter(|(_, far)| *far < REACH)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(index, _)| index)
    }
}
