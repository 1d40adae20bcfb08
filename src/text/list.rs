//! The items of lists. Each owns its number or letter, so none is renumbered when others are moved.

use std::ops::{Deref, DerefMut, Range};

use super::{Block, Line, Prose, Style};
use crate::base::ledger::Ledger;
use crate::base::source::Span;
use crate::base::{pattern, writing};

/// A list that starts at this number or above holds years or scores, and does not merely count.
const LEAST_VALUE: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ListItem {
    /// It is `None` for a bullet.
    pub label: Option<ListLabel>,
    pub body: Prose,
}

/// The number or letter before an item.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListLabel {
    /// As it prints, such as `1887.`, `b)` or `(iv)`.
    pub text: String,
    /// It is empty for a label that was counted.
    pub span: Span,
    pub origin: LabelOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabelOrigin {
    Typed,
    /// Typed straight under a line, where CommonMark reads on in the same paragraph.
    TypedInParagraph,
    /// Counted by the author's program, as Word and browsers do.
    Counted,
    /// Counted by gmpress, since the author gave every item the same number.
    Repeated,
}

/// A way to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Numerals {
    Digits,
    SmallLetters,
    CapitalLetters,
    SmallRoman,
    CapitalRoman,
}

impl Numerals {
    const ALL: [Self; 5] = [
        Self::Digits,
        Self::SmallLetters,
        Self::CapitalLetters,
        Self::SmallRoman,
        Self::CapitalRoman,
    ];

    /// Writes a number, in digits if these numerals have no way to write it.
    pub(crate) fn spell(self, number: i64) -> String {
        let Some(count) = usize::try_from(number).ok().filter(|&count| count > 0) else {
            return number.to_string();
        };
        match self {
            Self::Digits => number.to_string(),
            Self::SmallLetters => writing::lettered(count).to_lowercase(),
            Self::CapitalLetters => writing::lettered(count),
            Self::SmallRoman => writing::roman(count).to_lowercase(),
            Self::CapitalRoman => writing::roman(count),
        }
    }

    /// Reads digits, one letter, or a Roman numeral below 100.
    fn read(self, text: &str) -> Option<i64> {
        let most = match self {
            Self::Digits => return text.parse().ok(),
            _ if !text.starts_with(|c: char| c.is_ascii_alphabetic()) => return None,
            Self::SmallLetters | Self::CapitalLetters => 26,
            Self::SmallRoman | Self::CapitalRoman => 99,
        };
        (1..=most).find(|&number| self.spell(number) == text)
    }
}

impl ListLabel {
    pub(crate) fn typed(text: &str, span: Span) -> Self {
        Self {
            text: text.to_owned(),
            span,
            origin: LabelOrigin::Typed,
        }
    }

    /// A label that the author's program shows, and that the file does not spell out.
    pub(crate) fn counted(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            span: Span::default(),
            origin: LabelOrigin::Counted,
        }
    }

    /// The label that a line begins with, if a space follows it. Whether a letter such as `A.` is
    /// truly one depends on the lines around it.
    pub(crate) fn leading(line: &str) -> Option<&str> {
        let label = pattern!(r"^(\(?(?:[0-9]{1,9}|[a-zA-Z]|[ivxl]{2,8}|[IVXL]{2,8})[.)])[ \t]+\S");
        let label = label.captures(line)?.get(1)?.as_str();
        (!label.starts_with('(') || label.ends_with(')')).then_some(label)
    }

    /// The bytes of its number or letters, without the marks around them.
    fn numeral_range(&self) -> Range<usize> {
        let start = usize::from(self.text.starts_with('('));
        start..self.text.trim_end_matches(['.', ')']).len().max(start)
    }

    pub(crate) fn numeral(&self) -> &str {
        &self.text[self.numeral_range()]
    }

    /// Its number, if that is in digits.
    pub(crate) fn number(&self) -> Option<usize> {
        self.numeral().parse().ok()
    }

    /// Each way to read it. `i.` is the ninth letter as well as the first Roman numeral.
    pub(crate) fn readings(&self) -> impl Iterator<Item = (Numerals, i64)> {
        let read = |numerals: Numerals| Some((numerals, numerals.read(self.numeral())?));
        Numerals::ALL.into_iter().filter_map(read)
    }

    /// Whether it comes next after another, as `c)` does after `b)`.
    pub(crate) fn follows(&self, previous: &Self) -> bool {
        previous.readings().any(|(numerals, number)| {
            previous.with_numeral(&numerals.spell(number.saturating_add(1))) == self.text
        })
    }

    fn with_numeral(&self, numeral: &str) -> String {
        let mut text = self.text.clone();
        text.replace_range(self.numeral_range(), numeral);
        text
    }
}

impl ListItem {
    /// Its number, if that is in digits.
    pub(crate) fn number(&self) -> Option<usize> {
        self.label.as_ref()?.number()
    }

    /// The same label with another text.
    pub(crate) fn with_body(&self, body: Prose) -> Self {
        Self {
            label: self.label.clone(),
            body,
        }
    }

    /// Its text with its label as the first word, for a place that cannot hold a list.
    pub(crate) fn spelt_out(self) -> Prose {
        let Self { label, mut body } = self;
        let Some(label) = label else {
            return body;
        };
        let is_secret = |block: &Block| match block {
            Block::Aside(aside) => aside.is_secret(),
            Block::Paragraph(line) => line.is_all(|style| style.secret),
            _ => false,
        };
        let style = Style {
            computed: matches!(label.origin, LabelOrigin::Counted | LabelOrigin::Repeated),
            secret: !body.is_empty() && body.0.iter().all(is_secret),
            ..Style::default()
        };
        let mut line = Line::default();
        line.push_text(&format!("{} ", label.text), &style, label.span);
        if let Some(Block::Paragraph(first)) = body.0.first_mut() {
            line.append(std::mem::take(first));
            *first = line;
        } else {
            body.0.insert(0, Block::Paragraph(line.tidy()));
        }
        body
    }
}

impl From<Prose> for ListItem {
    fn from(body: Prose) -> Self {
        Self { label: None, body }
    }
}

impl Deref for ListItem {
    type Target = Prose;

    fn deref(&self) -> &Prose {
        &self.body
    }
}

impl DerefMut for ListItem {
    fn deref_mut(&mut self) -> &mut Prose {
        &mut self.body
    }
}

pub(crate) fn bullets(items: impl IntoIterator<Item = Prose>) -> Block {
    let items = items.into_iter().map(ListItem::from).collect();
    Block::List { items }
}

/// Whether a list has numbers or letters.
pub(crate) fn is_labelled(items: &[ListItem]) -> bool {
    items.iter().any(|item| item.label.is_some())
}

/// Whether a list's labels say only where each item stands, as 1, 2, 3 and a, b, c do.
fn only_counts(labels: &[&ListLabel]) -> bool {
    let is_value = |label: &&ListLabel| label.number().is_some_and(|it| it >= LEAST_VALUE);
    !labels.first().is_some_and(is_value) && labels.windows(2).all(|pair| pair[1].follows(pair[0]))
}

/// Tells the ledger of the labels that only count, which a reader that makes rules or cards of the
/// items may drop. Any other label, such as a year, must reach a page.
pub(crate) fn account_for_counts(blocks: &[Block], ledger: &mut Ledger) {
    for block in blocks {
        if let Block::List { items } = block {
            let labels = Vec::from_iter(items.iter().filter_map(|item| item.label.as_ref()));
            let is_count = only_counts(&labels);
            for label in labels.iter().filter(|_| is_count) {
                let is_repeated = label.origin == LabelOrigin::Repeated;
                ledger.used(
                    label.span,
                    &if is_repeated { labels[0] } else { label }.text,
                );
            }
        }
        let lines = block.own_lines().into_iter();
        for inner in block.bodies().chain(lines.flat_map(Line::notes)) {
            account_for_counts(&inner.0, ledger);
        }
    }
}

/// Counts the items of a list in which every one has the same number, as Markdown's writers expect.
pub(crate) fn count_repeated(items: &mut [ListItem]) {
    let Some(first) = items.first().and_then(ListItem::number) else {
        return;
    };
    let are_same = items.iter().all(|item| item.number() == Some(first));
    if !are_same || items.len() < 2 || first >= LEAST_VALUE {
        return;
    }
    let labels = items.iter_mut().filter_map(|item| item.label.as_mut());
    for (label, number) in labels.zip(first..) {
        label.text = label.with_numeral(&number.to_string());
        label.origin = LabelOrigin::Repeated;
    }
}

/// The blocks of a list whose items are wanted as paragraphs. In a numbered list, the items that
/// are not wanted stay in lists, with their numbers.
pub(crate) fn unwrap_where(
    items: Vec<ListItem>,
    is_wanted: impl Fn(&ListItem) -> bool,
) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut is_open = false;
    for item in items {
        let stays = item.label.is_some() && !is_wanted(&item);
        match blocks.last_mut() {
            Some(Block::List { items }) if stays && is_open => items.push(item),
            _ if stays => blocks.push(Block::List { items: vec![item] }),
            _ => blocks.extend(item.body.0),
        }
        is_open = stays;
    }
    blocks
}

/// Puts the label of each item, at any depth, into its text.
pub(crate) fn spell_out_labels(prose: &mut Prose) {
    for block in &mut prose.0 {
        if let Block::List { items } = block {
            for item in items {
                *item = std::mem::take(item).spelt_out().into();
            }
        }
        block.bodies_mut().for_each(spell_out_labels);
    }
}
