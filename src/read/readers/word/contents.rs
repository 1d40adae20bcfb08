//! The lines that serve only Word's own pages: its list of contents, and its page numbers.

use crate::base::{names, writing};
use crate::text::{Block, Line};
use crate::vocabulary::word_set;

/// A line of more words than this is no entry.
const LONGEST_ENTRY: usize = 30;

pub(super) fn could_be_entry(line: &Line) -> bool {
    writing::words(&line.plain()).count() <= LONGEST_ENTRY
}

pub(super) fn is_title(block: &Block) -> bool {
    let (Block::Heading(_, line) | Block::Paragraph(line)) = block else {
        return false;
    };
    let words = names::plain_words(&line.words());
    word_set!("contents.label").contains(&words) || word_set!("styles.list-title").contains(&words)
}

/// Whether a line with a page's number in it has nothing else, as "Page 3 of 12" has.
pub(super) fn is_folio(line: &Line) -> bool {
    let text = line.plain();
    !text.contains('\u{fffc}')
        && writing::words(&text).all(|word| word_set!("styles.page-number").contains(word))
}
