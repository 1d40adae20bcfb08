//! Takes run-on rules apart: `Oil at least 2. Spend 1 Oil. Lit: true. Reveal The ledger`.
//!
//! A method that reads a statement takes the byte at which to start. It adds what it read to
//! `rules` and returns the byte after it, or returns `None` if no such statement starts there.

use std::ops::Range;

use super::declared_names::DeclaredNames;
use super::item_rules::{Rules, add_up};
use crate::base::names::NameIndex;
use crate::base::{pattern, writing};
use crate::format::{self, Amount, Name};
use crate::text::Line;
use crate::vocabulary::{WordSet, word_set};

// The format's own keywords. A reader puts one in place of the label that the author wrote.
pub(super) const SPEND: &str = "Spend ";
pub(super) const EFFECTS: &str = "Effects: ";
pub(super) const REVEAL: &str = "Reveal ";

const SIGNS: [char; 4] = ['+', '-', '−', '–'];
/// An undeclared label is shorter than this, in bytes.
const LABEL_LIMIT: usize = 80;
/// Trailing statements are looked for in this many bytes, since the search takes quadratic time.
const TRAILING_LIMIT: usize = 2000;

/// Reads statements from one line.
pub(crate) struct StatementScanner<'a> {
    line: &'a Line,
    text: String,
    known: &'a DeclaredNames,
    /// Whether prose may follow the rules with no label between.
    prose_follows: bool,
}

impl<'a> StatementScanner<'a> {
    pub(crate) fn new(line: &'a Line, known: &'a DeclaredNames, prose_follows: bool) -> Self {
        Self {
            line,
            text: line.plain(),
            known,
            prose_follows,
        }
    }

    fn name(&self, bytes: Range<usize>) -> Name {
        Name::of(&self.line.slice(bytes))
    }

    /// The first byte from `at` that is neither a space nor one of `punctuation`.
    pub(super) fn skip(&self, at: usize, punctuation: &str) -> usize {
        let is_skipped = |c: char| c.is_whitespace() || punctuation.contains(c);
        self.text.len() - self.text[at..].trim_start_matches(is_skipped).len()
    }

    fn lower_case_follows(&self, at: usize) -> bool {
        self.text[at..].trim_start().starts_with(char::is_lowercase)
    }

    /// The next run of letters, digits and signs, or a number such as `1,200`.
    fn token(&self, at: usize) -> Range<usize> {
        let start = self.skip(at, "");
        let rest = &self.text[start..];
        let length = match pattern!(r"^[-+−–]?[0-9]{1,3}(?:,[0-9]{3})+(?-u:\b)").find(rest) {
            Some(number) => Some(number.end()),
            None => rest.find(|c: char| !c.is_alphanumeric() && !SIGNS.contains(&c)),
        };
        start..start + length.unwrap_or(rest.len())
    }

    /// If the next token is one of `words`, the byte after it and after any colon.
    fn keyword(&self, at: usize, words: &WordSet) -> Option<usize> {
        let token = self.token(at);
        let is_keyword = words.contains(&self.text[token.clone()]);
        is_keyword.then(|| self.skip(token.end, ":"))
    }

    fn skip_keyword(&self, at: usize, words: &WordSet) -> usize {
        self.keyword(at, words).unwrap_or(at)
    }

    /// Where a name that is not declared ends: at punctuation, or where a new sentence seems to
    /// start.
    fn undeclared_end(&self, at: usize) -> usize {
        let rest = &self.text[at..];
        // A title may have a comma in it, as "The ledger, half burnt" has.
        let continues_title = |next: &str| {
            next.trim_start().starts_with(char::is_lowercase)
                && !pattern!(r"^ {grammar.and} ").is_match(next)
                && writing::is_capitalised(rest)
                && self.known.cards.prefixes(next.trim_start()).is_empty()
        };
        let stop = rest.char_indices().find(|&(index, c)| match c {
            ',' => !continues_title(&rest[index + 1..]),
            '.' => !rest[index + 1..].starts_with(char::is_alphanumeric),
            _ => c == ';' || c == '\n',
        });
        let rest = &rest[..stop.map_or(rest.len(), |(index, _)| index)];
        let starts_sentence = |&space: &usize| {
            let previous = rest[..space].rsplit(' ').next().unwrap_or_default();
            writing::is_capitalised(&rest[space + 1..])
                && !writing::is_capitalised(previous)
                && !writing::is_function_word(previous)
        };
        let mut spaces = rest.match_indices(' ').map(|(space, _)| space);
        let prose_start = spaces.find(starts_sentence).filter(|_| self.prose_follows);
        at + prose_start.unwrap_or(rest.len())
    }

    /// The end of the name at `at`, and whether it is one of the `declared` names.
    fn name_end(&self, at: usize, declared: &NameIndex) -> (usize, bool) {
        let is_whole = |&end: &usize| {
            !self.lower_case_follows(end) || self.keyword(end, word_set!("rules.plus")).is_some()
        };
        let lengths = declared.prefixes(&self.text[at..]).into_iter();
        match lengths.map(|length| at + length).find(is_whole) {
            Some(end) => (end, true),
            None => (self.undeclared_end(at), false),
        }
    }

    /// Where the next item of a list starts, after a comma, a semicolon or "and".
    fn next_item(&self, end: usize) -> Option<usize> {
        let next = self.skip(end, ",;&");
        let has_separator = self.text[end..next].contains([',', ';', '&']);
        self.keyword(next, word_set!("rules.plus"))
            .or(has_separator.then_some(next))
    }

    /// Where the condition at the start ends. A malformed one runs to the end of its sentence, so
    /// that all of it is reported.
    pub(super) fn condition_end(&self) -> usize {
        if let Some((_, end)) = self.known.condition(&self.text) {
            let next = &self.text[self.token(self.skip(end, ","))];
            let is_operator = !next.contains(char::is_lowercase)
                && (word_set!("grammar.and").contains(next)
                    || word_set!("grammar.or").contains(next));
            if !next.starts_with(char::is_lowercase) && !is_operator {
                return end;
            }
        }
        let sentence = writing::sentences(&self.text).next().unwrap_or_default();
        sentence.trim_end().trim_end_matches('.').len()
    }

    /// Reads as many statements as stand at `at`, and returns where they end.
    pub(crate) fn statements(&self, mut at: usize, rules: &mut Rules) -> usize {
        loop {
            at = self.skip(at, ".;,&");
            let after_label = self
                .keyword(at, word_set!("rules.effects"))
                .filter(|&after| self.text[at..after].contains(':'))
                .unwrap_or(at);
            let end = self
                .declared_effect(after_label, rules)
                .or_else(|| self.gain(after_label, rules))
                .or_else(|| self.costs(at, rules))
                .or_else(|| self.reveals(at, rules))
                .or_else(|| self.once(at, rules))
                .or_else(|| self.undeclared_effect(after_label, rules));
            match end {
                Some(end) => at = end,
                None => return at,
            }
        }
    }

    /// Reads "Spend 2 Lamps and 1 Oil".
    fn costs(&self, at: usize, rules: &mut Rules) -> Option<usize> {
        let mut next = self.keyword(at, word_set!("rules.spend"));
        let mut end = None;
        while let Some(token) = next.map(|at| self.token(at))
            && let Some(amount) = format::whole(&self.text[token.clone()])
        {
            let start = self.skip(token.end, "×");
            let (name_end, is_declared) = self.name_end(start, &self.known.state);
            // "Spend one night here" is prose.
            let is_in_digits = self.text[token].starts_with(|c: char| c.is_ascii_digit());
            if name_end == start || (self.prose_follows && !is_declared && !is_in_digits) {
                break;
            }
            let label = self.name(start..name_end);
            add_up(&mut rules.spend, label, Amount::Number(amount));
            (end, next) = (Some(name_end), self.next_item(name_end));
        }
        end
    }

    /// Reads "+2 Coins", "Coins +2" or "lose 1 Coins". Running prose that says this only describes
    /// a rule, so it is not read.
    fn gain(&self, at: usize, rules: &mut Rules) -> Option<usize> {
        if self.prose_follows {
            return None;
        }
        let at = self.skip(at, "");
        let label_at = |start: usize| {
            Some(start..start + self.known.state.prefixes(&self.text[start..]).first()?)
        };
        let is_signed = |token: &Range<usize>| self.text[token.clone()].starts_with(SIGNS);
        let (label, number, sign) = if let Some(label) = label_at(at) {
            let number = Some(self.token(label.end)).filter(is_signed)?;
            (label, number, 1)
        } else {
            let lose = self.keyword(at, word_set!("rules.lose"));
            let verb = lose.or(self.keyword(at, word_set!("rules.gain")));
            // The direction comes from a verb or from a sign, and never from both.
            let number = Some(self.token(verb.unwrap_or(at)))
                .filter(|number| is_signed(number) != verb.is_some())?;
            let sign = if lose.is_some() { -1 } else { 1 };
            (label_at(self.skip(number.end, ""))?, number, sign)
        };
        let end = label.end.max(number.end);
        let amount = Amount::Number(sign * format::whole(&self.text[number])?);
        add_up(&mut rules.add, self.name(label), amount);
        Some(self.skip_keyword(end, word_set!("grammar.and")))
    }

    /// Reads "Reveal The ledger and The key".
    fn reveals(&self, at: usize, rules: &mut Rules) -> Option<usize> {
        let start = self.keyword(at, word_set!("rules.reveal"))?;
        let is_card = || !self.known.cards.prefixes(&self.text[start..]).is_empty();
        if self.prose_follows && self.lower_case_follows(start) && !is_card() {
            return None;
        }
        self.titles(start, &mut rules.reveal)
    }

    /// Reads a list of cards' titles.
    fn titles(&self, mut start: usize, titles: &mut Vec<Name>) -> Option<usize> {
        let is_title = |&next: &usize| {
            let keyword = self.keyword(next, word_set!("rules.statement-start"));
            let is_statement = keyword.is_some() || self.is_declared_effect(next);
            next < self.text.len() && (!is_statement || self.name_end(next, &self.known.cards).1)
        };
        loop {
            let (end, _) = self.name_end(start, &self.known.cards);
            titles.push(Some(self.name(start..end)).filter(|title| !title.is_empty())?);
            match self.next_item(end).filter(is_title) {
                Some(next) => start = next,
                None => return Some(end),
            }
        }
    }

    /// Reads "Once", "Only once" or "Once: yes", where that is the whole of a statement.
    fn once(&self, at: usize, rules: &mut Rules) -> Option<usize> {
        let only = word_set!("rules.only");
        let end = self.keyword(self.skip_keyword(at, only), word_set!("rules.once"))?;
        let end = self
            .keyword(end, only)
            .unwrap_or_else(|| self.skip_keyword(end, word_set!("rules.yes")));
        let stands_alone = end == self.text.len() || self.text[end..].starts_with(['.', ';']);
        rules.once |= stands_alone;
        stands_alone.then_some(end)
    }

    /// Reads "Lit: true" or "Coins: +1", where the label is on the state sheet.
    fn declared_effect(&self, at: usize, rules: &mut Rules) -> Option<usize> {
        let mut lengths = self.known.state.prefixes(&self.text[at..]).into_iter();
        lengths.find_map(|length| self.effect(at..at + length, true, rules))
    }

    fn is_declared_effect(&self, at: usize) -> bool {
        self.declared_effect(at, &mut Rules::default()).is_some()
    }

    /// Reads an effect with any label, so that a misspelt label is reported by name.
    fn undeclared_effect(&self, at: usize, rules: &mut Rules) -> Option<usize> {
        let length = self.text[at..]
            .find([':', '.', ';', '!', '?', '\n'])
            .filter(|length| (1..LABEL_LIMIT).contains(length))?;
        self.effect(at..at + length, false, rules)
    }

    /// Reads the colon or equals sign, and the value, that follow `label`.
    fn effect(&self, label: Range<usize>, is_declared: bool, rules: &mut Rules) -> Option<usize> {
        let operator = self.skip(label.end, "");
        if !self.text[operator..].starts_with([':', '=']) {
            return None;
        }
        let token = self.token(operator + 1);
        let value = &self.text[token.clone()];
        let amount = Amount::parse(value).filter(|_| is_literal(value))?;
        let is_change = value.starts_with(SIGNS) && self.text[operator..].starts_with(':');
        let after_and = self.keyword(token.end, word_set!("grammar.and"));
        let sets_number = !is_change && matches!(amount, Amount::Number(_));
        let sentence_goes_on = self.lower_case_follows(token.end) && after_and.is_none();
        // "Guards: 3" and "Range: 30 feet" are prose, unless their labels are declared.
        if !is_declared && (sentence_goes_on || (self.prose_follows && sets_number)) {
            return None;
        }
        let label = self.name(label);
        if is_change {
            add_up(&mut rules.add, label, amount);
        } else {
            rules.set.0.retain(|(other, _)| other.text != label.text);
            rules.set.0.push((label, amount));
        }
        Some(after_and.unwrap_or(token.end))
    }

    /// Where the statements that end the line begin.
    pub(super) fn trailing_start(&self) -> Option<usize> {
        let length = self.text.len();
        let after_spaces = self.text.match_indices([' ', '\n']).map(|(at, _)| at + 1);
        let can_start = |&at: &usize| {
            at == 0
                || writing::ends_sentence(&self.text[..at])
                || self.text[..at].ends_with('\n')
                || self.is_declared_effect(at)
        };
        let mut starts = std::iter::once(0)
            .chain(after_spaces)
            .filter(|&at| at + TRAILING_LIMIT > length && at < length)
            .filter(can_start)
            .filter(|&at| self.statements(at, &mut Rules::default()) == length);
        let first = starts.next()?;
        // An undeclared label swallows the prose before it, so a declared one inside it wins.
        if !self.is_declared_effect(first)
            && let Some(end) = self.undeclared_effect(first, &mut Rules::default())
            && let Some(second) = starts.next().filter(|&second| second < end)
        {
            return Some(second);
        }
        Some(first)
    }
}

/// Whether a value is written in digits or as "true" or "false", which prose seldom does.
pub(super) fn is_literal(value: &str) -> bool {
    value.ends_with(|c: char| c.is_ascii_digit())
        || word_set!("condition.formal-truth").contains(value)
}

/// The titles in a list of cards, if all of them are declared.
pub(crate) fn card_titles(line: &Line, cards: &NameIndex) -> Option<Vec<Name>> {
    let known = DeclaredNames {
        cards: cards.clone(),
        ..DeclaredNames::default()
    };
    let scanner = StatementScanner::new(line, &known, false);
    let mut titles = Vec::new();
    let end = scanner.titles(0, &mut titles)?;
    let are_declared = titles.iter().all(|title| cards.find(&title.text).is_some());
    (are_declared && scanner.skip(end, ".") == scanner.text.len()).then_some(titles)
}
