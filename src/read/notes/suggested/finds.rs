//! Cuts the things to find out of the text under a heading or a label such as "Treasure".

use crate::base::{english, pattern, writing};
use crate::format::{Name, Section};
use crate::read::notes::tree;
use crate::text::label::{End, LabelScanner, Opens};
use crate::text::secrets::GmLabels;
use crate::text::{Aside, Block, Line, Prose, Table};
use crate::vocabulary::word_set;

/// Styled words of more bytes than this are a sentence, and not a name.
const LONGEST_NAME: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Clue,
    Treasure,
    Handout,
    Spell,
}

pub(super) struct Find {
    pub sort: Sort,
    /// `None` if the author gave it no name.
    pub title: Option<Name>,
    pub text: Prose,
}

/// What a heading or a label gathers.
pub(super) fn gathers(heading: &str) -> Option<Sort> {
    let sorts = pattern!(concat!(
        r"(?i-u)^(?:{suggested.division}(?: [a-z0-9]+)?(?u: ?[:.–—-]) *)?(?:{suggested.adjective} )?",
        r"(?:(?<clue>{suggested.clues})|{suggested.treasure})(?: [0-9]+)?[:.]?$",
    ));
    let is_clue = sorts.captures(heading.trim())?.name("clue").is_some();
    Some(if is_clue { Sort::Clue } else { Sort::Treasure })
}

pub(super) struct Finder<'a> {
    pub labels: &'a GmLabels,
    pub found: Vec<Find>,
}

fn is_list_or_table(block: &Block) -> bool {
    matches!(block, Block::List { .. } | Block::Table(_))
}

impl Finder<'_> {
    pub(super) fn add_named(&mut self, sort: Sort, title: Name, text: Prose) {
        let title = Some(title).filter(|title| gathers(&title.text).is_none());
        self.found.push(Find { sort, title, text });
    }

    /// Adds what some text holds. A line such as "The chest holds:" only leads to its list, unless it
    /// may be the GM's, and so must stay with all that follows it.
    fn add(&mut self, sort: Sort, text: Prose) {
        let only_leads = |line: &Line| {
            line.plain().ends_with(':')
                && !text.has_secrets()
                && self.labels.find(line, 0).is_none()
                && !line.is_all(|style| style.bold)
        };
        match text.0.as_slice() {
            [list] if is_list_or_table(list) => self.listed(sort, list),
            [Block::Paragraph(lead), list] if is_list_or_table(list) && only_leads(lead) => {
                self.listed(sort, list)
            }
            _ => self.add_one(sort, text),
        }
    }

    /// A thing is named by the bold or italic words that open it.
    fn add_one(&mut self, sort: Sort, mut text: Prose) {
        let (mut title, is_one_block) = (None, text.0.len() == 1);
        if let Some(Block::Paragraph(line)) = text.0.first_mut() {
            let scanner = LabelScanner::new(line);
            let label = scanner.styled_opening(|style| style.bold || style.italic);
            if let Some(label) = label.filter(|label| label.name.len() < LONGEST_NAME) {
                let name = line.slice(0..label.name_end());
                title = Some(Name::new(name.words().trim_end_matches(','), name.span()));
                let rest = scanner.value(&label);
                // In "**A ring** lies here" the name is part of the sentence.
                let is_set_off = matches!(label.end, End::Colon | End::Stop)
                    || writing::is_capitalised(&rest.plain());
                if is_set_off && !(rest.is_empty() && is_one_block) {
                    *line = rest;
                }
            }
        }
        text.drop_hollow();
        let title = title.filter(|title| gathers(&title.text).is_none());
        self.found.push(Find { sort, title, text });
    }

    fn listed(&mut self, sort: Sort, block: &Block) {
        match block {
            Block::List { items, .. } => items
                .iter()
                .for_each(|item| self.add(sort, item.body.clone())),
            Block::Table(table) => self.tabled(sort, table),
            _ => {}
        }
    }

    /// A row's first cell, after any for a die, names the thing.
    fn tabled(&mut self, sort: Sort, table: &Table) {
        for row in table.rows.iter().filter(|_| !table.header.is_empty()) {
            let is_roll = |(_, cell): &(&Line, &Line)| !cell.plain().contains(char::is_alphabetic);
            let cells = table.header.iter().zip(row).skip_while(is_roll);
            let mut cells = cells.filter(|(_, cell)| !cell.is_empty());
            if let Some((_, name)) = cells.next().filter(|(_, name)| name.plain().len() < 60) {
                self.add_named(sort, Name::of(name), Prose(tree::labelled(cells)));
            }
        }
    }

    /// The text after a label in a line, up to the next label of a room, such as "Exits:"; and
    /// whether it runs to the end of the line.
    fn after_label(&self, line: &Line) -> Option<(Sort, Line, bool)> {
        let scanner = LabelScanner::new(line);
        let opening = line.lead_in().and_then(|(label, _)| {
            Some((
                gathers(&label.words())?,
                scanner.at(0..label.plain().len()).range.end,
            ))
        });
        let later = || {
            let mut labels = scanner.before_colons(gathers);
            let (sort, label) = labels.find(|(_, label)| {
                label.opens == Opens::Line || (label.opens == Opens::Sentence && label.is_bold)
            })?;
            // All that follows a sign for the GM is the GM's.
            let is_the_gms = self
                .labels
                .find(line, 0)
                .is_some_and(|sign| sign.start < label.range.start);
            (!is_the_gms).then_some((sort, label.range.end))
        };
        let (sort, start) = opening.or_else(later)?;
        let is_of_room = |name: &str| {
            let name = english::singular(&name.to_lowercase());
            word_set!("suggested.room-label")
                .contains(&name)
                .then_some(())
        };
        let next = scanner
            .before_colons(is_of_room)
            .map(|((), label)| label)
            .find(|label| {
                label.range.start > start
                    && label.opens != Opens::Nothing
                    && label.opens != Opens::Bracket
            });
        // A later remark such as "Do not tell them" may be about the treasure.
        let has_sign_after = |at: usize| self.labels.find(line, at).is_some();
        let end = next
            .map(|label| label.range.start)
            .filter(|&end| !has_sign_after(end));
        Some((
            sort,
            line.slice(start..end.unwrap_or(usize::MAX)).tidy(),
            end.is_none(),
        ))
    }

    /// Things after a label or a subheading in running text.
    pub(super) fn labelled(&mut self, prose: &Prose) {
        let mut at = 0;
        while let Some(block) = prose.0.get(at) {
            at += 1;
            let (Block::Paragraph(line) | Block::Heading(_, line)) = block else {
                if let Block::List { items, .. } = block {
                    items.iter().for_each(|item| self.labelled(item));
                }
                continue;
            };
            let (sort, lead, takes_list) = if let Some(sort) = gathers(&line.words()) {
                let lead = prose
                    .0
                    .get(at)
                    .and_then(Block::as_paragraph)
                    .filter(|next| !is_a_label(next));
                at += usize::from(lead.is_some());
                (sort, lead.cloned().unwrap_or_default(), true)
            } else if let Some(found) = self.after_label(line) {
                found
            } else {
                continue;
            };
            // After a whole sentence, a list may as well be about something else.
            let is_open = !writing::ends_sentence(&lead.plain())
                || prose.0.len() == 2
                || matches!(block, Block::Heading(..));
            let list = prose
                .0
                .get(at)
                .filter(|next| takes_list && is_open && is_list_or_table(next));
            at += usize::from(list.is_some());
            let mut text = Prose::paragraph(lead);
            text.0.extend(list.cloned());
            self.add(sort, text);
        }
    }

    /// The things under a heading that gathers them.
    pub(super) fn gathered(&mut self, sort: Sort, section: &Section) {
        for row in &section.rows {
            self.add_named(sort, row.term.clone(), row.text.clone());
        }
        let is_named = |block: &Block| {
            let lead_in = block.as_paragraph().and_then(Line::lead_in);
            lead_in.is_some_and(|(name, _)| name.is_all(|style| style.bold))
        };
        for block in section.text.0.iter().chain(&section.after.0) {
            self.listed(sort, block);
            if let Block::Aside(item) = block
                && !item.title.is_empty()
                && crate::text::stats::game_of_item(item, &Default::default()).is_some()
            {
                let untitled = Aside {
                    title: Line::default(),
                    ..item.clone()
                };
                self.add_named(
                    sort,
                    Name::of(&item.title),
                    Prose(vec![Block::Aside(untitled)]),
                );
            }
            if is_named(block) {
                self.add_one(sort, Prose(vec![block.clone()]));
            }
        }
    }
}

/// Whether a paragraph opens with another label of its room, so that the one before it is empty.
fn is_a_label(line: &Line) -> bool {
    let name = line
        .lead_in()
        .map_or_else(|| line.words(), |(label, _)| label.words());
    let name = english::singular(&name.trim_end_matches([':', '.']).to_lowercase());
    word_set!("suggested.room-label").contains(&name) || gathers(&name).is_some()
}
