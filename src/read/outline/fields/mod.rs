//! Cuts an item's text at its labels, whether they start paragraphs or run together in one.

mod labels;

use labels::Occurrence;
pub(in crate::read) use labels::opens_with;
pub(crate) use labels::{Label, in_line, leading, present};
pub(super) use labels::{after_leading, starts};

use crate::base::diagnostic::{Code, Report};
use crate::base::source::Span;
use crate::base::{english, pattern, writing};
use crate::text::label::LabelScanner;
use crate::text::{Block, Line, ListItem, Prose, list};
use crate::vocabulary;

/// The part of an item's text that stands under one label, or under none.
#[derive(Default)]
pub(crate) struct Field {
    pub label: Option<Label>,
    pub prose: Prose,
    /// Where the label stands.
    pub span: Span,
    /// The label as it was typed, with its punctuation.
    pub typed: String,
    /// What a bracket in the label holds, as in "Clues (any 2):".
    pub remark: Option<String>,
}

impl Field {
    fn new(label: Label, typed: &Line) -> Self {
        Self {
            label: Some(label),
            span: typed.span(),
            typed: typed.words(),
            ..Self::default()
        }
    }

    /// The label as it was typed, without its bracket and punctuation.
    pub(crate) fn name(&self) -> &str {
        let mut parts = self.typed.split(['(', ':', '.']);
        parts.next().unwrap_or_default().trim_end()
    }

    /// Its text on one line, with semicolons between paragraphs.
    pub(crate) fn line(&self) -> Line {
        let mut joined = Line::default();
        for line in self.prose.lines() {
            if !joined.is_empty() {
                joined.push_text("; ", &Default::default(), Span::default());
            }
            joined.append(line.clone());
        }
        joined
    }

    pub(crate) fn value(&self) -> String {
        self.line().words()
    }

    /// Whether this is a short field that has its text, so that `next` is no part of it.
    fn ends_before(&self, next: &Block) -> bool {
        // "Requires: one of" goes on in the list under it.
        let awaits_list =
            || pattern!(r"(?i-u)(?:\b{label.before-list}|:)$").is_match(&self.prose.plain());
        self.label.is_some_and(Label::is_short)
            && !self.prose.is_empty()
            && !(matches!(next, Block::List { .. }) && awaits_list())
    }
}

/// Cuts some blocks into fields at these labels. Fields without text are left out.
pub(crate) fn split(blocks: Vec<Block>, labels: &[Label], report: &mut Report) -> Vec<Field> {
    let scanned: Vec<(Block, Vec<Occurrence>)> = without_bullets(blocks, labels)
        .map(|block| {
            let found = block.as_paragraph().map(|line| labels::find(line, labels));
            (block, found.unwrap_or_default())
        })
        .collect();
    // A doubtful label counts only where the item has no other like it.
    let mut seen: Vec<Label> = scanned
        .iter()
        .flat_map(|(_, found)| found)
        .filter(|found| found.is_certain)
        .map(|found| found.label)
        .collect();
    let (mut fields, mut current) = (Vec::new(), Field::default());
    for (block, occurrences) in scanned {
        if current.ends_before(&block) {
            fields.push(std::mem::take(&mut current));
        }
        match block {
            Block::Paragraph(line) => {
                warn_of_misspelt_labels(&line, labels, report);
                let mut from = 0;
                for found in occurrences {
                    // Every sign of the GM's answer counts, or it would be printed on a card.
                    let is_repeat = found.label != Label::Answer && seen.contains(&found.label);
                    if !found.is_certain && (is_repeat || current.label == Some(Label::Answer)) {
                        continue;
                    }
                    seen.push(found.label);
                    current.prose.push_line(line.slice(from..found.range.start));
                    from = found.range.end;
                    let next = Field {
                        remark: found.remark,
                        ..Field::new(found.label, &line.slice(found.range))
                    };
                    fields.push(std::mem::replace(&mut current, next));
                }
                current.prose.push_line(line.after(from));
            }
            Block::Heading(_, line) if let Some(label) = labels::of_heading(&line, labels) => {
                fields.push(std::mem::replace(&mut current, Field::new(label, &line)));
            }
            other => current.prose.0.push(other),
        }
    }
    fields.push(current);
    for field in &fields {
        report.ledger.used(field.span, &field.typed);
        if let Some(label) = field.label.filter(|_| field.prose.is_empty()) {
            let message = format!("“{}” is empty", label.usual_spelling());
            let help = "write its text, or remove the label";
            report.add(Code::EmptyField, field.span, message, help);
        }
    }
    fields.retain(|field| !field.prose.is_empty());
    fields
}

/// Replaces each list that has labelled items with the blocks of its items.
fn without_bullets(blocks: Vec<Block>, labels: &[Label]) -> impl Iterator<Item = Block> {
    let is_labelled =
        move |item: &ListItem| (item.0.first()).is_some_and(|it| opens_with(it, labels));
    // A bullet for the GM among a card's other bullets withholds only itself, so its list stays.
    let is_answer = |item: &ListItem| {
        (item.0.first()).is_some_and(|it| opens_with(it, &[Label::Answer, Label::Secret]))
    };
    let has_fields = move |items: &[ListItem]| {
        let ends_fields = !labels.contains(&Label::Answer) || items.last().is_some_and(is_labelled);
        (items.iter()).any(|item| is_labelled(item) && (ends_fields || !is_answer(item)))
    };
    blocks.into_iter().flat_map(move |block| match block {
        Block::List { items, .. } if has_fields(&items) => list::unwrap_where(items, is_labelled),
        other => vec![other],
    })
}

/// A rule under a mistyped label would otherwise become prose, and silently stop counting.
fn warn_of_misspelt_labels(line: &Line, labels: &[Label], report: &mut Report) {
    let scanner = LabelScanner::new(line);
    for (meant, typo) in scanner.before_colons(|name| meant_by(name, labels)) {
        if typo.remark.is_none() {
            let message = format!(
                "“{}:” is not a label, so what follows it is kept as prose",
                typo.name
            );
            let help = format!("did you mean “{}:”?", writing::capitalise(meant));
            let span = line.slice(typo.range.start..typo.name_end()).span();
            report.add(Code::UnreadRule, span, message, help);
        }
    }
}

/// The label of a rule that a word is a misspelling of.
fn meant_by(word: &str, labels: &[Label]) -> Option<&'static str> {
    let could_be_label = (5..12).contains(&word.len())
        && writing::is_capitalised(word)
        && word.chars().all(char::is_alphabetic);
    let typed = could_be_label.then(|| word.to_lowercase())?;
    let (distance, nearest) = labels
        .iter()
        .filter(|label| label.is_rule() || **label == Label::Closure)
        .flat_map(|label| label.spellings())
        .map(|spelling| {
            (
                strsim::osa_distance(&typed, &spelling.to_lowercase()),
                spelling,
            )
        })
        .min()?;
    // Only English has a word list, to tell a slip from another word.
    let is_no_word = vocabulary::current().is_english() && english::rarity(word).is_none();
    let is_typo = distance == 1 || (distance == 2 && word.len() > 6 && is_no_word);
    is_typo.then_some(nearest)
}
