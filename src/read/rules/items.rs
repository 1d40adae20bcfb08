//! Gives each choice, event, ending and variant the rules that its text holds.

use std::mem::take;

use super::declared_names::DeclaredNames;
use super::embedded::{Allows, take_rules};
use super::item_rules::Rules;
use super::lead_in::opens_a_branch;
use super::rolls;
use super::rule_like::is_rule_like;
use super::scanner::{EFFECTS, REVEAL, SPEND, StatementScanner};
use crate::base::diagnostic::{Code, Report};
use crate::base::{pattern, writing};
use crate::format::condition::Condition;
use crate::format::{Choice, Draft, Ending, Event, Name, Outcome, Unsplit, Variant};
use crate::text::{Block, Line, Prose};
use crate::vocabulary::phrase;

/// Separates the rules from the prose in every item whose source has them run together.
pub(super) fn split(draft: &mut Draft, known: &DeclaredNames, report: &mut Report) {
    let mut splitter = Splitter { known, report };
    let context = rolls::context(draft);
    for choice in draft.choices_mut() {
        if choice.unsplit.is_pending {
            for outcome in &mut choice.outcomes {
                splitter.outcome(outcome);
            }
            rolls::keep_or_revert(choice, &context, splitter.report);
            splitter.choice(choice);
        }
        clear_if_always(&mut choice.requires, known);
    }
    for event in &mut draft.events {
        if event.unsplit.is_pending {
            splitter.event(event);
        }
    }
    for ending in &mut draft.endings {
        if ending.unsplit.is_pending {
            splitter.ending(ending);
        }
        clear_if_always(&mut ending.requires, known);
    }
    for variant in &mut draft.variants {
        if variant.unsplit.is_pending {
            splitter.variant(variant);
        }
    }
    for connection in &mut draft.connections {
        clear_if_always(&mut connection.requires, known);
    }
}

/// Removes a condition such as "always", which is the same as having none.
fn clear_if_always(requires: &mut Name, known: &DeclaredNames) {
    let text = requires.text.trim_end_matches('.');
    if known.condition(text) == Some((Condition::Always, text.len())) {
        *requires = Name::default();
    }
}

struct Splitter<'a> {
    known: &'a DeclaredNames,
    report: &'a mut Report,
}

impl Splitter<'_> {
    fn choice(&mut self, choice: &mut Choice) {
        // With no "Result:" label, the result is whatever follows the rules.
        let prose_follows = choice.result.is_empty();
        let (mut rules, prose) = self.take_apart(&mut choice.unsplit, prose_follows, |_| true);
        rules.merge(Rules {
            closure: take(&mut choice.closure),
            once: choice.once,
            ..Rules::default()
        });
        let had_condition = !rules.condition.is_empty();
        match prose_follows {
            true => choice.result.append(prose),
            false => choice.gm.append(prose),
        }
        // Conditions are taken first, so that "Lit = true" in one is not read as an effect.
        let has_condition = |found: &Rules| !found.condition.is_empty();
        for text in [&mut choice.ask, &mut choice.result, &mut choice.gm] {
            take_rules(text, self.known, has_condition, &mut rules);
        }
        if !had_condition {
            self.take_trailing(&mut choice.ask, &mut rules);
        }
        if prose_follows {
            self.take_trailing(&mut choice.result, &mut rules);
        }
        for text in [&mut choice.ask, &mut choice.result, &mut choice.gm] {
            take_rules(text, self.known, |_| true, &mut rules);
        }
        (choice.requires, choice.spend) = (rules.condition, rules.spend);
        (choice.set, choice.add, choice.reveal) = (rules.set, rules.add, rules.reveal);
        (choice.closure, choice.once) = (rules.closure, rules.once);
    }

    fn outcome(&mut self, outcome: &mut Outcome) {
        let allows = |found: &Rules| found.condition.is_empty() && !found.once;
        let (mut rules, prose) = self.take_apart(&mut outcome.unsplit, true, allows);
        rules.closure = take(&mut outcome.closure);
        outcome.result.append(prose);
        self.take_trailing(&mut outcome.result, &mut rules);
        take_rules(&mut outcome.result, self.known, allows, &mut rules);
        rules.turn_costs_into_losses();
        if rules.once {
            let message = "only a whole choice can be “once”";
            let help = "move “Once: yes” above the roll";
            self.report
                .add(Code::StrayRule, outcome.span, message, help);
        }
        (outcome.set, outcome.add, outcome.reveal) = (rules.set, rules.add, rules.reveal);
        outcome.closure = rules.closure;
    }

    fn event(&mut self, event: &mut Event) {
        let allows = |found: &Rules| found.closure.is_empty();
        let is_trigger = |found: &Rules| found.closure.is_empty() && !found.condition.is_empty();
        let (mut rules, mut text) = self.take_apart(&mut event.unsplit, true, allows);
        text.append(take(&mut event.text));
        take_rules(&mut text, self.known, is_trigger, &mut rules);
        self.take_trailing(&mut text, &mut rules);
        take_rules(&mut text, self.known, allows, &mut rules);
        rules.turn_costs_into_losses();
        (event.trigger, event.text) = (rules.condition, text);
        (event.set, event.add, event.reveal) = (rules.set, rules.add, rules.reveal);
    }

    fn ending(&mut self, ending: &mut Ending) {
        let (mut rules, rest) = self.condition(&take(&mut ending.unsplit).condition, false);
        let mut text = Prose::paragraph(rest);
        text.append(take(&mut ending.text));
        take_rules(&mut text, self.known, |found| !found.acts(), &mut rules);
        (ending.requires, ending.text) = (rules.condition, text);
    }

    fn variant(&mut self, variant: &mut Variant) {
        let allows =
            |found: &Rules| found.condition.is_empty() && found.closure.is_empty() && !found.once;
        let (mut rules, prose) = self.take_apart(&mut variant.unsplit, false, allows);
        variant.text.append(prose);
        take_rules(&mut variant.text, self.known, allows, &mut rules);
        rules.turn_costs_into_losses();
        (variant.set, variant.add, variant.reveal) = (rules.set, rules.add, rules.reveal);
    }

    /// Reads the condition that a line begins with, and returns it with the rest of the line.
    fn condition(&mut self, line: &Line, statements_may_follow: bool) -> (Rules, Line) {
        let scanner = StatementScanner::new(line, self.known, true);
        let (text, mut end) = (line.plain(), scanner.condition_end());
        let rest = text[end..].split('\n').next().unwrap_or_default();
        let remark = writing::sentences(rest).next().unwrap_or_default();
        let sentence_follows = rest.starts_with(' ')
            && writing::is_capitalised(rest.trim_start_matches([' ', '“', '"', '‘', '\'']));
        let statement_follows =
            || scanner.statements(end, &mut Rules::default()) > scanner.skip(end, ".;,");
        let is_finished = !remark.contains(char::is_alphanumeric)
            || sentence_follows
            || (statements_may_follow && statement_follows());
        if !is_finished {
            if continues_condition(rest) || is_rule_like(remark, self.known, &Rules::default()) {
                // Half a condition would pass for the whole, so all of it is kept, to be reported.
                end += remark.trim_end().trim_end_matches('.').len();
            } else {
                let span = line.slice(end..end + remark.len()).span();
                let message = format!(
                    "“{}” follows a condition and is no part of it, so it is only printed",
                    remark.trim_matches([' ', ',', ';'])
                );
                let help =
                    "end the condition with a full stop, or join another test to it with “and”";
                self.report.add(Code::UnreadRule, span, message, help);
            }
        }
        let rules = Rules::with_condition(Name::of(&line.slice(0..end)));
        (rules, line.after(scanner.skip(end, ".;")))
    }

    /// Reads an item's condition and statements, and returns them with the prose among them.
    fn take_apart(
        &mut self,
        unsplit: &mut Unsplit,
        prose_follows: bool,
        allows: Allows,
    ) -> (Rules, Prose) {
        let unsplit = take(unsplit);
        let (mut rules, after_condition) = self.condition(&unsplit.condition, true);
        let mut prose = Prose::default();
        let lines = std::iter::once(after_condition).chain(unsplit.statements);
        for (index, line) in lines.enumerate() {
            let has_keyword = |keyword: &&str| line.plain().starts_with(keyword);
            let is_labelled = index > 0 && [SPEND, EFFECTS, REVEAL].iter().any(has_keyword);
            let may_hold_prose = prose_follows && !is_labelled;
            let end =
                StatementScanner::new(&line, self.known, may_hold_prose).statements(0, &mut rules);
            let mut rest = Prose::paragraph(line.after(end));
            if !may_hold_prose && (index == 0 || is_labelled || end > 0) {
                take_rules(&mut rest, self.known, allows, &mut rules);
                if let Some(rest) = rest.as_line() {
                    self.report_unread(rest, is_labelled);
                }
            }
            prose.append(rest);
        }
        (rules, prose)
    }

    /// Reports the text that is left of a line which should hold only rules.
    fn report_unread(&mut self, rest: &Line, is_labelled: bool) {
        let scanner = StatementScanner::new(rest, self.known, true);
        let is_meant_as_rule = is_labelled
            || scanner.trailing_start().is_some()
            || phrase!("house-style.cost").is_match(&rest.plain());
        let (code, kept) = match is_meant_as_rule {
            true => (Code::StrayRule, ""),
            false => (Code::UnreadRule, ", so it is kept as a GM note"),
        };
        let message = format!("“{}” is not a rule that gmpress knows{kept}", rest.words());
        let help = "write rules as “Spend 2 Lamps. Gate open: true; Coins: +1. Reveal The ledger”";
        self.report.add(code, rest.span(), message, help);
    }

    /// Moves the statements that end some prose into `rules`.
    fn take_trailing(&mut self, prose: &mut Prose, rules: &mut Rules) {
        let is_paragraph = |block: &mut Block| matches!(block, Block::Paragraph(_));
        let Some(Block::Paragraph(line)) = prose.0.pop_if(is_paragraph) else {
            return;
        };
        let (scanner, text) = (StatementScanner::new(&line, self.known, true), line.plain());
        let start = scanner.trailing_start().unwrap_or(text.len());
        scanner.statements(start, rules);
        let (before, statements) = text.split_at(start);
        let last = writing::sentences(before).last().unwrap_or_default();
        if !statements.is_empty() && last.trim_end().ends_with([',', ':']) && opens_a_branch(last) {
            let span = line.after(start).span();
            let message =
                format!("“{statements}” always happens, whatever the words before it say");
            let help = "make it a choice or an event of its own, with its condition";
            self.report.add(Code::UnreadRule, span, message, help);
        }
        prose.push_line(line.slice(0..start));
    }
}

/// Whether the text after a condition is more of its last number, arithmetic, or another test.
fn continues_condition(rest: &str) -> bool {
    let continuation = pattern!(concat!(
        r"(?i-u)^(?:[.,]?[0-9]|(?u:[-–%*/][^ ])| *[-+*/x] *[0-9]| +[0-9]",
        r"|[ ,;(]*(?:[&/|]|{rules.connective} ))",
    ));
    continuation.is_match(rest)
}
