//! Decides whether a line end inside a paragraph is a space, a line break or a new paragraph.

use super::{Ast, Walker};
use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::text::Inline;
use crate::text::markup::marker::without_markers;

impl<'a> Walker<'a, '_> {
    /// A line end is a space, unless the vault keeps it, or the lines are plainly a stat block or a
    /// row of labels.
    pub(super) fn soft_break(&mut self, node: Ast<'a>, span: Span) {
        let number = node.data.borrow().sourcepos.start.line;
        let paragraph = node
            .parent()
            .map(|parent| parent.data.borrow().sourcepos)
            .unwrap_or(node.data.borrow().sourcepos);
        let text = |number: usize| {
            let line = self.lines.get(number.wrapping_sub(1));
            let line = line.map_or("", |line| line.text.as_str());
            without_markers(line.trim_start_matches([' ', '>', '\t']).trim_end())
        };
        let (this, next) = (text(number), text(number + 1));
        let (this, next) = (this.as_ref(), next.as_ref());
        let is_labelled = |line: &str| {
            pattern!(r"^(?:\*\*[^*]{1,40}\*\*|\p{Lu}[^.:,!?]{0,30}:(?: |$))").is_match(line)
        };
        let nearby =
            paragraph.start.line.max(number.saturating_sub(8))..=paragraph.end.line.min(number + 8);
        let widest = nearby
            .clone()
            .map(|number| text(number).len())
            .max()
            .unwrap_or(0);
        let would_have_fitted =
            10 * (this.len() + next.find(' ').unwrap_or(next.len())) < 6 * widest;
        let stops_short = would_have_fitted
            && !writing::ends_sentence(this)
            && !this.ends_with([',', ';'])
            && !next.starts_with(char::is_lowercase);
        let indent = |number: usize| {
            self.lines
                .get(number.wrapping_sub(1))
                .map_or(0, |line| line.text.len() - line.text.trim_start().len())
        };
        let breaks_itself = pattern!(r"(?i)<br */?>\s*$").is_match(this)
            || pattern!(r"(?i)^\s*<br\b").is_match(next);
        // Hanging indents: a line that returns to the margin starts the next entry.
        let is_top_level = node
            .ancestors()
            .nth(2)
            .is_some_and(|above| above.parent().is_none());
        if is_top_level
            && number > paragraph.start.line
            && indent(number) >= 2
            && indent(number + 1) == 0
        {
            self.builder.end_paragraph();
        } else if !breaks_itself
            && (self.keeps_line_ends || stops_short || nearby.map(text).all(|it| is_labelled(&it)))
        {
            self.builder.inline(Inline::Break);
        } else {
            self.builder.text(" ", span);
        }
    }
}
