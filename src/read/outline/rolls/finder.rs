//! Goes through a choice's blocks, and sorts them into its roll, its outcomes and the rest.

use std::collections::VecDeque;

use super::keys::{self, Key, Opening};
use super::labels::{CHOICE_LABELS, CHOICE_ONLY, OUTCOME, OUTCOME_EFFECTS};
use super::listed;
use super::sentences::{self, rule_start};
use super::written::{WrittenOutcome, WrittenRoll};
use crate::base::{limits, pattern};
use crate::format::dice::{self, Verdict};
use crate::format::{Name, Outcome};
use crate::read::outline::fields::{self, Label, opens_with};
use crate::read::rules;
use crate::text::{Aside, Block, Line, ListItem, Prose, Table, list};

/// What is taken for an outcome.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Search {
    /// Text with a key, after a roll.
    #[default]
    Keyed,
    /// Text with a key, although no roll is named.
    WithoutRoll,
    /// Any rule after a roll, too.
    Unkeyed,
}

#[derive(Default)]
struct RollFinder {
    search: Search,
    waiting: VecDeque<Block>,
    found: WrittenRoll,
    /// The text that has become the roll's wording, and is prose again if another roll follows.
    wording: Vec<Line>,
    /// The roll has a label or a sentence to itself.
    is_set_apart: bool,
    /// The blocks since the latest outcome, which may yet prove to be part of it. It is `None`
    /// after a list or a table, since those have a clear end.
    following: Option<Vec<Block>>,
    /// Outcomes in this text run to several paragraphs.
    runs_on: bool,
}

pub(super) fn search(blocks: &[Block], search: Search) -> WrittenRoll {
    let mut finder = RollFinder {
        search,
        waiting: blocks.iter().cloned().collect(),
        ..RollFinder::default()
    };
    while let Some(block) = finder.waiting.pop_front() {
        finder.read_block(block);
    }
    finder.end_outcomes();
    finder.found.consumed.extend(finder.wording);
    finder.found
}

impl RollFinder {
    fn has_roll(&self) -> bool {
        !self.found.roll.is_empty() || self.search == Search::WithoutRoll
    }

    /// Whether a rule in the text from here on may hang on the roll.
    fn governs_rules(&self) -> bool {
        self.is_set_apart
            || !self.found.outcomes.is_empty()
            || dice::passes_or_fails(&self.found.roll.text)
    }

    fn read_block(&mut self, block: Block) {
        let has_roll = self.has_roll();
        let holds_keys = |text: &Prose| {
            let opens = |line: &Line| {
                keys::find(line)
                    .iter()
                    .any(|key| has_roll || matches!(key.opens, Opening::Roll))
            };
            text.0.iter().filter_map(Block::as_paragraph).any(opens)
        };
        match block {
            Block::Paragraph(line) => self.read_paragraph(&line),
            Block::Heading(_, title) if has_roll && let Some(outcome) = self.headed(&title) => {
                self.runs_on = true;
                self.open_outcome(outcome, title, Line::default());
            }
            Block::Aside(aside) if has_roll && let Some(outcome) = boxed(&aside) => {
                self.found.consumed.push(aside.title);
                let text = aside.body;
                self.add_all(vec![WrittenOutcome { outcome, text }]);
            }
            Block::List { items } if has_roll && let Some(outcomes) = self.listed(&items) => {
                // What follows an item's key is accounted for with its outcome.
                let names = items
                    .iter()
                    .filter_map(|item| keys::key_of_item(item.0.first()?.as_paragraph()?));
                self.found.consumed.extend(names.map(|(key, _)| key));
                self.add_all(outcomes);
            }
            Block::List { items, .. } if items.iter().any(|item| holds_keys(item)) => {
                let blocks = list::unwrap_where(items, |item| holds_keys(item));
                self.read_next(blocks.into_iter())
            }
            Block::Quote(body) if holds_keys(&body) => self.read_next(body.0.into_iter()),
            Block::Table(table) if self.found.outcomes.is_empty() && self.takes_table(&table) => {}
            other => self.keep(other),
        }
    }

    /// The outcome that a subheading opens.
    fn headed(&self, title: &Line) -> Option<Outcome> {
        let is_label = Label::named(title.words().trim_end_matches(':'), CHOICE_LABELS).is_some();
        let below = self.waiting.iter();
        let below = below.take_while(|block| block.as_heading().is_none());
        let mut lines = below.filter_map(Block::as_paragraph);
        let heads_a_rule = self.governs_rules() && lines.any(|line| rule_start(line).is_some());
        let is_outcome = !is_label && (heads_a_rule || keys::is_unusual(&title.words()));
        keys::outcome(title, is_outcome)
    }

    fn listed(&self, items: &[ListItem]) -> Option<Vec<WrittenOutcome>> {
        let allows_any_name = self.found.is_labelled && self.found.outcomes.is_empty();
        listed::in_list(items, allows_any_name).or_else(|| {
            let has_rules = items.iter().any(|item| sentences::holds_a_rule(item));
            // A list under an outcome's own paragraph is part of that outcome.
            let is_apart = self.following.is_none() && self.governs_rules();
            listed::in_loose_list(items).filter(|_| has_rules && is_apart)
        })
    }

    /// Puts the content of a list or a quote at the front of the blocks that wait.
    fn read_next(&mut self, blocks: impl DoubleEndedIterator<Item = Block>) {
        blocks
            .rev()
            .for_each(|block| self.waiting.push_front(block));
    }

    /// Takes the outcomes of a table, and returns whether it had any.
    fn takes_table(&mut self, table: &Table) -> bool {
        let dice = listed::dice_over(table);
        let allows_any_name = self.governs_rules() || dice.is_some();
        let outcomes = listed::in_table(table, allows_any_name);
        let Some(outcomes) = outcomes.filter(|_| dice.is_some() || self.has_roll()) else {
            return false;
        };
        self.found.is_dice_table = dice.is_some();
        match dice.or_else(|| listed::dice_talk_over(table)) {
            Some(dice) if self.found.roll.is_empty() => self.found.roll = dice,
            Some(more) if !listed::repeats(&more, &self.found.roll) => self.extend_roll(&more),
            _ => {}
        }
        let keys = table.rows.iter().filter_map(|row| row.first());
        let consumed = table.header.iter().chain(keys);
        self.found.consumed.extend(consumed.cloned());
        self.add_all(outcomes);
        true
    }

    fn add_all(&mut self, outcomes: Vec<WrittenOutcome>) {
        self.end_outcomes();
        self.found.outcomes.extend(outcomes);
    }

    /// Cuts a paragraph at its keys, and reads each part by the key that opens it.
    fn read_paragraph(&mut self, line: &Line) {
        // "GM: If they fail, describe the cold" speaks of an outcome, and is none.
        let is_advice = fields::leading(line, &[Label::Gm, Label::Ask]).is_some();
        let has_outcomes = !self.found.outcomes.is_empty();
        let keys = keys::find(line).into_iter().take(2 * limits::OUTCOMES);
        let mut remaining = keys.filter(|key| !is_advice || (key.is_usual && !has_outcomes));
        let (mut from, mut opened) = (0, None);
        loop {
            let next = remaining.next();
            let end = next.as_ref().map_or(usize::MAX, |key| key.range.start);
            let text = line.slice(from..end);
            let counts = |key: &Key| match key.opens {
                Opening::Roll => {
                    self.found.outcomes.is_empty()
                        && !matches!(opened, Some((Opening::Outcome(_), _)))
                }
                Opening::Outcome(_) => {
                    opened.is_some() || self.has_roll() || sentences::mention(&text).is_some()
                }
            };
            if next.as_ref().is_some_and(|key| !counts(key)) {
                continue;
            }
            match opened.take() {
                None => self.read_prose(text.tidy()),
                Some((Opening::Roll, label)) => self.read_roll(label, &text.tidy()),
                Some((Opening::Outcome(outcome), key)) => {
                    self.open_outcome(*outcome, key, text.tidy())
                }
            }
            let Some(Key { opens, range, .. }) = next else {
                return;
            };
            (from, opened) = (range.end, Some((opens, line.slice(range))));
        }
    }

    /// Reads text that has no key, and may mention the roll.
    fn read_prose(&mut self, line: Line) {
        let is_early = !self.found.is_labelled && self.found.outcomes.is_empty();
        // "Make an Athletics check" says less than the dice that came before it.
        let says_enough = |mention: &sentences::Mention| {
            self.found.roll.is_empty() || !dice::is_name_only(&mention.roll.text)
        };
        let mention = is_early.then(|| sentences::mention(&line)).flatten();
        let Some(mention) = mention.filter(says_enough) else {
            return self.read_after_roll(Line::default(), line);
        };
        let (sentence, after) = (line.slice(0..mention.end), line.after(mention.end));
        if let Some(opening) = mention.success.filter(|_| rule_start(&after).is_some()) {
            self.set_roll(mention.roll, None);
            let before = line.slice(0..opening);
            let words = fields::after_leading(&before, &[Label::Result]);
            match words.is_some_and(|words| words.is_empty()) {
                true => self.found.consumed.push(before),
                false => self.keep_line(before),
            }
            let key = sentence.after(opening);
            let text = after.after(usize::from(after.plain().starts_with(',')));
            self.open_outcome(keys::success(&key), key, text.tidy());
        } else if mention.stands_alone {
            self.set_roll(mention.roll, Some(sentence.clone()));
            self.read_rest_of_paragraph(&sentence, Line::default(), after);
        } else {
            self.set_roll(mention.roll, None);
            self.read_rest_of_paragraph(&sentence, sentence.clone(), after);
        }
    }

    /// Reads what comes `after` the `sentence` of a roll. A rule that runs straight on from it
    /// hangs on the roll in some way that has not been said.
    fn read_rest_of_paragraph(&mut self, sentence: &Line, kept: Line, after: Line) {
        let is_advice = fields::leading(sentence, &[Label::Gm, Label::Ask]).is_some();
        if sentence.plain().ends_with(". ") && rule_start(&after) == Some(0) && !is_advice {
            self.keep_line(kept);
            let (outcome, key, text) = keys::unnamed(&after);
            return self.open_outcome(outcome, key, text);
        }
        self.read_after_roll(kept, after);
    }

    /// The roll is the first sentence after its label.
    fn read_roll(&mut self, mut label: Line, line: &Line) {
        let end = sentences::roll_end(line);
        label.append(Line::new(" ", label.span()));
        label.append(line.slice(0..end));
        self.set_roll(sentences::wording(line, 0..end), Some(label));
        self.found.is_labelled = !self.found.roll.is_empty();
        match self.found.is_labelled {
            true => {
                self.read_rest_of_paragraph(&line.slice(0..end), Line::default(), line.after(end))
            }
            false => self.read_prose(line.after(end)),
        }
    }

    /// Starts a roll. An earlier one has had no outcomes, so it goes back to being prose.
    fn set_roll(&mut self, roll: Name, wording: Option<Line>) {
        let earlier = std::mem::take(&mut self.wording).into_iter();
        match self.found.roll.is_empty() {
            true => self.found.consumed.extend(earlier),
            false => (self.found.rest).extend(earlier.map(|line| Block::Paragraph(line.tidy()))),
        }
        self.is_set_apart = wording.is_some() && !roll.is_empty();
        self.wording.extend(wording);
        self.found.roll = roll;
    }

    fn extend_roll(&mut self, more: &Name) {
        let roll = &mut self.found.roll;
        roll.text.push_str(". ");
        roll.text.push_str(&more.text);
        roll.span = roll.span.to(more.span);
    }

    /// Reads `line`, which may be an outcome or more of the roll. What is neither is kept after
    /// `start`, the part of its paragraph that has been read.
    fn read_after_roll(&mut self, mut start: Line, mut line: Line) {
        let is_advice = fields::leading(&start, &[Label::Gm, Label::Ask]).is_some();
        if self.has_roll()
            && !is_advice
            && let Some((outcome, key, text)) = self.unkeyed(&line.clone().tidy())
        {
            self.keep_line(start);
            // Rules under their own labels may follow.
            self.runs_on |= self.search == Search::Unkeyed;
            return self.open_outcome(outcome, key, text);
        }
        if !self.found.roll.is_empty() && self.found.outcomes.is_empty() {
            let talk;
            (talk, line) = sentences::split_off_dice_talk(&line);
            for sentence in talk {
                self.extend_roll(&sentences::wording(&sentence, 0..usize::MAX));
                self.wording.push(sentence);
            }
        }
        start.append(line);
        self.keep_line(start);
    }

    /// The outcome that a line must be, with its key and its text, if it has a rule that would
    /// otherwise pass for the choice's own or for another outcome's.
    fn unkeyed(&self, line: &Line) -> Option<(Outcome, Line, Line)> {
        let (rule, is_first) = (rule_start(line), self.found.outcomes.is_empty());
        let takes_any = self.search == Search::Unkeyed;
        if line.is_empty() || !self.governs_rules() {
            return None;
        }
        let is_result = || fields::leading(line, &[Label::Result]).is_some();
        if rule == Some(0) || (rule.is_some() && is_result()) {
            let is_damage = || pattern!(r"(?i-u){dice.damage}").is_match(&self.found.roll.text);
            let decides = || dice::passes_or_fails(&self.found.roll.text) || !is_damage();
            return (takes_any && is_first && decides()).then(|| keys::unnamed(line));
        }
        if sentences::is_of_the_choice(line) {
            return None;
        }
        let has_label = line.lead_in().is_some();
        let next = self.waiting.front();
        let rule_follows = next.is_some_and(|next| opens_with(next, OUTCOME_EFFECTS));
        let is_outcome = match rule {
            Some(_) => has_label || is_first || rules::opens_a_branch(&line.plain()),
            None => has_label && rule_follows && (takes_any || !is_first),
        };
        (is_outcome && !is_regardless(line)).then(|| keys::named_by_opening(line))
    }

    fn open_outcome(&mut self, outcome: Outcome, key: Line, line: Line) {
        self.give_to_outcome(usize::MAX);
        let choice_labels = fields::starts(&line, CHOICE_ONLY);
        let end = choice_labels.first().copied().unwrap_or(usize::MAX);
        let text = line.slice(0..end);
        let text = text.slice(0..text.plain().trim_end_matches([' ', ';']).len());
        self.found.outcomes.push(WrittenOutcome {
            outcome,
            text: Prose::paragraph(text),
        });
        self.found.rest.extend(Prose::paragraph(line.after(end)).0);
        self.found.consumed.push(key);
        self.following = Some(Vec::new());
    }

    fn keep_line(&mut self, line: Line) {
        let blocks = Prose::paragraph(line).0.into_iter();
        blocks.for_each(|block| self.keep(block));
    }

    /// Keeps a block for the latest outcome if it may be part of that, or else for the choice.
    fn keep(&mut self, block: Block) {
        let belongs_to_choice = opens_with(&block, CHOICE_ONLY);
        self.following
            .as_mut()
            .filter(|_| !belongs_to_choice)
            .unwrap_or(&mut self.found.rest)
            .push(block);
    }

    /// Gives the latest outcome the first `count` blocks that followed it, and the choice the
    /// others.
    fn give_to_outcome(&mut self, count: usize) {
        let (Some(mut blocks), Some(latest)) =
            (self.following.take(), self.found.outcomes.last_mut())
        else {
            return;
        };
        self.found
            .rest
            .extend(blocks.split_off(count.min(blocks.len())));
        self.runs_on |= !blocks.is_empty();
        latest.text.0.extend(blocks);
    }

    /// Closes the last outcome. What follows it is surely part of it if the other outcomes ran on
    /// as well, or if it has no text yet.
    fn end_outcomes(&mut self) {
        let (Some(blocks), Some(last)) = (&self.following, self.found.outcomes.last()) else {
            return;
        };
        let lead = usize::from(
            last.text.is_empty()
                && blocks
                    .first()
                    .is_some_and(|first| !opens_with(first, &[Label::Gm])),
        );
        let is_more =
            |block: &&Block| opens_with(block, OUTCOME) || matches!(block, Block::List { .. });
        let sure = if self.runs_on || lead > 0 {
            lead + blocks[lead..].iter().take_while(is_more).count()
        } else {
            0
        };
        let mut texts = self.found.outcomes.iter().map(|written| &written.text);
        let is_prize = self.found.outcomes.len() == 1
            || Verdict::of(&last.outcome.name.text) == Some(Verdict::Success);
        let is_only = is_prize && !texts.any(sentences::holds_a_rule);
        let likely = likely_part_of_outcome(&blocks[sure..], is_only);
        let is_rule = |block: &&Block| opens_with(block, OUTCOME_EFFECTS);
        let doubtful = match likely {
            0 => blocks[sure..].iter().find(is_rule),
            _ => blocks.get(sure + likely - 1),
        };
        let doubtful = doubtful.and_then(Block::as_paragraph);
        self.found.doubtful = doubtful.map(|line| (line.clone(), likely > 0));
        self.give_to_outcome(sure + likely);
    }
}

/// The outcome that a callout is, by its title or else by its kind.
fn boxed(aside: &Aside) -> Option<Outcome> {
    let title = match aside.title.is_empty() {
        true => Line::new(&aside.kind, aside.body.span()),
        false => aside.title.clone(),
    };
    keys::outcome(&title, keys::is_unusual(&title.words())).filter(|_| !aside.is_secret())
}

/// Whether a line says that it holds for every outcome.
fn is_regardless(line: &Line) -> bool {
    pattern!(r"(?i-u)^{rolls.regardless}\b").is_match(&line.plain())
}

/// How many blocks after the last outcome go on with its story and end in a rule. With `is_only`,
/// that outcome is all that the roll is for, so a rule by itself counts too.
fn likely_part_of_outcome(blocks: &[Block], is_only: bool) -> usize {
    let goes_on = |line: &&Line| match rule_start(line) {
        Some(0) => is_only && fields::leading(line, &[Label::Closure]).is_none(),
        _ => !sentences::is_of_the_choice(line) && !is_regardless(line),
    };
    let lines = blocks.iter().map_while(Block::as_paragraph);
    let lines: Vec<&Line> = lines.take_while(goes_on).collect();
    let last = lines.iter().rposition(|line| rule_start(line).is_some());
    last.map_or(0, |last| last + 1)
}
