//! Finds a roll and its outcomes in a choice's text: as labelled lines, sentences, subheadings, a
//! list or a table.
//!
//! Text that has a rule and may hang on the roll becomes an outcome, even if its key is not
//! understood. That costs the roll its odds, but otherwise the rule would apply whatever is rolled.

mod finder;
mod keys;
mod labels;
mod listed;
mod sentences;
mod written;

use finder::{Search, search};
use keys::Opening;
pub(super) use labels::OUTCOME;
pub(super) use written::WrittenOutcome;
use written::WrittenRoll;

use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::pattern;
use crate::format::Choice;
use crate::format::dice::{Context, Roll};
use crate::text::{Block, Line, Prose};

/// Finds the roll in some blocks, if it has at least one outcome.
pub(super) fn find(blocks: &[Block]) -> Option<WrittenRoll> {
    let keyed = search(blocks, Search::Keyed);
    if !keyed.outcomes.is_empty() {
        return Some(keyed.completed());
    }
    if !sentences::holds_a_rule(&Prose(blocks.to_vec())) {
        return None;
    }
    let unkeyed = || (!keyed.roll.is_empty()).then(|| search(blocks, Search::Unkeyed));
    Some(search(blocks, Search::WithoutRoll))
        .filter(shows_luck)
        .or_else(unkeyed)
        .filter(outcomes_have_rules)
        .map(WrittenRoll::completed)
}

fn outcomes_have_rules(found: &WrittenRoll) -> bool {
    let mut texts = found.outcomes.iter().map(|written| &written.text);
    texts.any(sentences::holds_a_rule)
}

/// Whether outcomes that follow no roll can only be those of one. "If they fail to pay" is not.
fn shows_luck(found: &WrittenRoll) -> bool {
    let outcomes = || found.outcomes.iter().map(|written| &written.outcome);
    let is_lucky = |name: &str| {
        pattern!(r"(?i-u)\b{rolls.verdict-word}\b|^{rolls.verdict}$|[0-9] ?%").is_match(name)
            && !pattern!(r"(?i-u)\b{rolls.verdict-word} {dice.purpose} ").is_match(name)
    };
    outcomes().any(|outcome| is_lucky(&outcome.name.text))
        || outcomes().filter(|it| !it.range.is_empty()).count() > 1
}

/// Whether some text has a roll on which a labelled rule hangs.
pub(super) fn has_rules(blocks: &[Block]) -> bool {
    let has_label = |written: &WrittenOutcome| {
        pattern!(r"(?-u:\b){rolls.rule-label} ?:").is_match(&written.text.plain())
    };
    find(blocks).is_some_and(|found| found.outcomes.iter().any(has_label))
}

/// Warns of gaps and overlaps in the ranges of a labelled roll that belongs to no choice.
pub(super) fn check_prose(blocks: &[Block], bonus: i32, report: &mut Report) {
    let is_roll = |block: &Block| block.as_paragraph().is_some_and(opens_a_roll);
    let texts = blocks.chunk_by(|_, next| !is_roll(next));
    let rolls = texts.filter(|text| is_roll(&text[0]));
    for found in rolls.map(|text| search(text, Search::Keyed)) {
        let choice = Choice {
            roll: found.roll,
            outcomes: found.outcomes.into_iter().map(|it| it.outcome).collect(),
            ..Choice::default()
        };
        // No odds are printed for prose, so a wording that is not understood does no harm.
        if !found.is_dice_table
            && choice.outcomes.len() > 1
            && let Err(faults) = Roll::of(&choice, &Context::new(bonus, []))
        {
            for fault in faults {
                fault.report(Severity::Warning, report);
            }
        }
    }
}

/// Warns of a roll with no outcome that could be found, if a rule after it may be meant for one.
pub(super) fn warn_if_unread(blocks: &[Block], report: &mut Report) {
    let text = Prose(blocks.to_vec());
    let mut lines = text
        .lines()
        .into_iter()
        .skip_while(|line| !opens_a_roll(line));
    let Some(roll) = lines.next() else { return };
    if lines.any(|line| sentences::rule_start(line) > Some(0)) {
        let message = format!(
            "“{}” has no outcome that gmpress can read, so the rules after it always apply",
            roll.words()
        );
        report.add(
            Code::UnreadRule,
            roll.span(),
            message,
            "begin each outcome with its range and a colon, as “4+:”",
        );
    }
}

fn opens_a_roll(line: &Line) -> bool {
    keys::leading(line).is_some_and(|key| matches!(key.opens, Opening::Roll))
}
