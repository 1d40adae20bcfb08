//! Reports a rule's shape in text that can have no rules: a section, a card, or a note at a place.
//!
//! Such text often only tells of a rule that is written elsewhere. A sentence is therefore reported
//! only if no rule that it could be about has the same entry and amount.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::{Itertools, chain};

use super::declared_names::DeclaredNames;
use super::item_rules::Rules;
use super::lead_in;
use super::rule_like::gives_a_value;
use super::whole_rule::whole_rule;
use crate::base::diagnostic::{Code, Report};
use crate::base::{names, pattern, writing};
use crate::format::{Amount, Choice, Draft, HoldsText, Name, Pairs};
use crate::text::{Line, Prose};

pub(super) fn report_unread_rules(draft: &Draft, known: &DeclaredNames, report: &mut Report) {
    if !draft.has_rules() {
        return;
    }
    let game = Scope::of_game(draft);
    let mut audit = |texts: Vec<&Prose>, scope: &Scope| {
        for line in texts.into_iter().flat_map(Prose::lines) {
            report_line(line, scope, known, report);
        }
    };
    let general = chain!(
        draft.briefing.all_prose(),
        draft.sections.all_prose(),
        draft.characters.all_prose(),
        draft.creatures.all_prose(),
        draft.conclusions.all_prose(),
        draft.endings.iter().map(|ending| &ending.next),
    );
    audit(general.collect(), &game);
    for place in &draft.locations {
        let choices = place.choices.iter().chain(&draft.anywhere);
        let events = draft.events.iter().map(|event| (&event.set, &event.add));
        let scope = game.with_changes(choices.flat_map(changes).chain(events));
        audit(vec![&place.intro, &place.read_aloud, &place.gm], &scope);
    }
    let by_card = changes_by_card(draft);
    for card in &draft.cards {
        let changes = by_card.get(&names::fold(&card.title.text));
        let scope = game.with_changes(changes.into_iter().flatten().copied());
        audit(card.all_prose(), &scope);
    }
}

/// What one rule sets, and what it adds.
type Changes<'a> = (&'a Pairs<Amount>, &'a Pairs<Amount>);

fn changes(choice: &Choice) -> impl Iterator<Item = Changes<'_>> {
    let outcomes = choice.outcomes.iter().map(|it| (&it.set, &it.add));
    outcomes.chain([(&choice.set, &choice.add)])
}

/// The changes that come with each card, by its folded title.
fn changes_by_card(draft: &Draft) -> HashMap<String, Vec<Changes<'_>>> {
    let of_choices = draft.choices().flat_map(|choice| {
        choice
            .reveals()
            .cartesian_product(changes(choice).collect_vec())
    });
    let of_events = draft.events.iter().flat_map(|event| {
        let titles = event.reveal.iter();
        titles.map(|title| (title, (&event.set, &event.add)))
    });
    let all = of_choices.chain(of_events);
    all.map(|(title, changes)| (names::fold(&title.text), changes))
        .into_group_map()
}

fn distinct<'a>(amounts: impl Iterator<Item = &'a (Name, Amount)>) -> Pairs<Amount> {
    let amounts = amounts.unique_by(|(label, amount)| (&label.text, amount.to_string()));
    Pairs(amounts.cloned().collect())
}

/// The rules that some text could be telling of.
struct Scope {
    /// The game's conditions, costs, reveals and starting values.
    fixed: Rc<Rules>,
    set: Pairs<Amount>,
    add: Pairs<Amount>,
}

impl Scope {
    fn of_game(draft: &Draft) -> Self {
        let conditions = chain!(
            draft.choices().map(|choice| &choice.requires),
            draft.connections.iter().map(|path| &path.requires),
            draft.events.iter().map(|event| &event.trigger),
            draft.endings.iter().map(|ending| &ending.requires),
        );
        let costs = chain!(
            draft.choices().flat_map(|choice| &choice.spend.0),
            draft.connections.iter().flat_map(|path| &path.spend.0),
        );
        let reveals = chain!(
            draft.choices().flat_map(Choice::reveals),
            draft.events.iter().flat_map(|event| &event.reveal),
            draft.variants.iter().flat_map(|variant| &variant.reveal),
        );
        let starts = draft.state.iter();
        let starts = starts.filter_map(|entry| Some((entry.label.clone(), entry.start?)));
        let conditions = conditions.map(|it| &it.text).unique().join("; ");
        let fixed = Rules {
            condition: Name::new(&conditions, Default::default()),
            spend: distinct(costs),
            set: Pairs(starts.collect()),
            reveal: reveals.unique_by(|title| &title.text).cloned().collect(),
            ..Rules::default()
        };
        let game = Self {
            fixed: fixed.into(),
            set: Pairs::default(),
            add: Pairs::default(),
        };
        let variants = draft.variants.iter().map(|it| (&it.set, &it.add));
        game.with_changes(draft.changes().chain(variants))
    }

    fn with_changes<'a>(&self, changes: impl Iterator<Item = Changes<'a>>) -> Self {
        let (sets, adds): (Vec<_>, Vec<_>) = changes.unzip();
        Self {
            fixed: self.fixed.clone(),
            set: distinct(sets.into_iter().flat_map(|set| &set.0)),
            add: distinct(adds.into_iter().flat_map(|add| &add.0)),
        }
    }

    /// The rules that could account for a sentence. A cost accounts for no gain and no loss.
    fn rules_for(&self, sentence: &str) -> Rules {
        let gains = pattern!(r"(?i-u)\b{rule-like.gain}\b|(?:^|[ (])\+[0-9]").is_match(sentence);
        let loses = pattern!(r"(?i-u)\b{rules.lose}\b").is_match(sentence);
        let pays = pattern!(r"(?i-u)\b{lead-in.cost}\b").is_match(sentence);
        let mut rules = Rules::clone(&self.fixed);
        rules.add = self.add.clone();
        if gains == loses || pays {
            rules.set.0.extend(self.set.0.iter().cloned());
        } else {
            (rules.spend, rules.set, rules.condition) = Default::default();
            let is_that_way = |by: &Amount| matches!(by, Amount::Number(by) if (*by > 0) == gains);
            rules.add.0.retain(|(_, by)| is_that_way(by));
        }
        rules
    }
}

fn report_line(line: &Line, scope: &Scope, known: &DeclaredNames, report: &mut Report) {
    let help = "if it is a rule, move it under the heading of a choice, an event or an ending; if \
        it is prose, reword it";
    let text = line.plain();
    if lead_in::label(&text).is_some() && whole_rule(line, known).is_some() {
        let message = format!(
            "“{}” belongs to no choice, event, ending or connection, so it is only printed",
            line.words()
        );
        report.add(Code::UnreadRule, line.span(), message, help);
        return;
    }
    let mut at = 0;
    for sentence in text.split_inclusive('\n').flat_map(writing::sentences) {
        // The first test spares most sentences the gathering of rules.
        if gives_a_value(sentence, known, &Rules::default())
            && gives_a_value(sentence, known, &scope.rules_for(sentence))
        {
            let message = format!(
                "“{}” reads like a rule, but no choice or event has it, so it is only printed",
                sentence.trim()
            );
            let span = line.slice(at..at + sentence.len()).tidy().span();
            report.add(Code::UnreadRule, span, message, help);
        }
        at += sentence.len();
    }
}
