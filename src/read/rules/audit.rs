//! Reports prose that looks like a rule, since the game is played without it.

use super::declared_names::DeclaredNames;
use super::item_rules::Rules;
use super::rule_like::is_rule_like;
use crate::base::diagnostic::{Code, Report};
use crate::base::writing;
use crate::format::{Amount, Choice, Draft, Name, Pairs};
use crate::text::{Block, Line, Prose, Table};

pub(super) fn report_unread_rules(draft: &Draft, known: &DeclaredNames, report: &mut Report) {
    let mut audit = Audit { known, report };
    draft.choices().for_each(|choice| audit.choice(choice));
    for event in &draft.events {
        let mut rules = effects(&event.set, &event.add, &event.reveal);
        (rules.condition, rules.once) = (event.trigger.clone(), true);
        audit.item(&event.title, &[&event.text], &rules);
    }
    for ending in &draft.endings {
        let rules = Rules::with_condition(ending.requires.clone());
        audit.item(&ending.title, &[&ending.text], &rules);
    }
    for variant in &draft.variants {
        let rules = effects(&variant.set, &variant.add, &variant.reveal);
        audit.item(&variant.name, &[&variant.text], &rules);
    }
    if !draft.has_rules() {
        return;
    }
    for path in &draft.connections {
        let mut rules = Rules::with_condition(path.requires.clone());
        rules.spend = path.spend.clone();
        audit.line(&Line::new(&path.label.text, path.label.span), &rules);
    }
}

fn effects(set: &Pairs<Amount>, add: &Pairs<Amount>, reveal: &[Name]) -> Rules {
    Rules {
        set: set.clone(),
        add: add.clone(),
        reveal: reveal.to_vec(),
        ..Rules::default()
    }
}

/// A table's cells, each after its column's heading.
fn headed_cells(table: &Table) -> impl Iterator<Item = Line> {
    let cells = table
        .rows
        .iter()
        .flat_map(|row| table.header.iter().zip(row));
    cells
        .filter(|(_, cell)| cell.words().contains(char::is_alphanumeric))
        .map(|(heading, cell)| {
            let mut line = Line::new(format!("{}: ", heading.words()), cell.span());
            line.append(cell.clone());
            line
        })
}

struct Audit<'a> {
    known: &'a DeclaredNames,
    report: &'a mut Report,
}

impl Audit<'_> {
    fn choice(&mut self, choice: &Choice) {
        let mut rules = effects(&choice.set, &choice.add, &choice.reveal);
        (rules.condition, rules.once) = (choice.requires.clone(), choice.once);
        rules.spend = choice.spend.clone();
        let texts = [&choice.ask, &choice.result, &choice.gm];
        self.item(&choice.title, &texts, &rules);
        // "Lose 1 Hours" under an outcome may be a second hour, besides the one that the choice
        // costs, so the choice's amounts do not excuse it.
        (rules.spend, rules.add) = Default::default();
        for outcome in &choice.outcomes {
            let mut both = rules.clone();
            both.merge(effects(&outcome.set, &outcome.add, &outcome.reveal));
            self.item(&outcome.name, &[&outcome.result], &both);
        }
    }

    fn item(&mut self, title: &Name, texts: &[&Prose], rules: &Rules) {
        // A title may hold a rule in brackets: "Bribe him (costs 2 Coins)".
        if let Some(bracket) = title.text.find(['(', '[']) {
            self.line(&Line::new(&title.text[bracket..], title.span), rules);
        }
        for prose in texts {
            let lines = prose.lines().into_iter();
            // A table's cells are among the lines, and must not be reported twice.
            if lines.filter(|line| self.line(line, rules)).count() > 0 {
                continue;
            }
            for block in prose.blocks() {
                match block {
                    Block::Table(table) => {
                        headed_cells(table).for_each(|cell| _ = self.line(&cell, rules))
                    }
                    Block::Code(code) => _ = self.line(&Line::new(&code.text, code.span), rules),
                    _ => {}
                }
            }
        }
    }

    /// Reports each sentence that looks like a rule, and returns whether there was one.
    fn line(&mut self, line: &Line, rules: &Rules) -> bool {
        let (text, mut at, mut has_reported) = (line.plain(), 0, false);
        for sentence in text.split_inclusive('\n').flat_map(writing::sentences) {
            if is_rule_like(sentence, self.known, rules) {
                let span = line.slice(at..at + sentence.len()).tidy().span();
                let message = format!(
                    "“{}” reads like a rule, but was not understood as one, so it is only printed",
                    sentence.trim()
                );
                let help = "if it is a rule, write it under a label such as “Requires: Lamps at \
                            least 2”, “Spend: 1 Lamps” or “Effects: Gate open: true”, or under \
                            that key in YAML; if it is prose, reword it";
                self.report.add(Code::UnreadRule, span, message, help);
                has_reported = true;
            }
            at += sentence.len();
        }
        has_reported
    }
}
