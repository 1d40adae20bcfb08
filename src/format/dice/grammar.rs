//! Takes a roll's wording apart into clauses, such as its dice, a modifier and a target.
//!
//! Clauses come in any order. Only a skill's name and a purpose may have words that the grammar
//! does not know, and neither may have a number or any word of dice. Each method that reads a
//! clause returns `None` if there is no such clause, and [`Parser::attempt`] then undoes its work.

use std::ops::RangeInclusive;

use regex::{Captures, Regex};

use super::context::Context;
use super::ranges::ranges;
use super::totals::Keep;
use crate::base::{pattern, writing};
use crate::vocabulary::word_set;

/// The most words in the name of a skill or a modifier.
const LONGEST_NAME: usize = 4;

/// Some dice of one size.
#[derive(Clone, Copy)]
pub(super) struct Pool {
    pub count: i64,
    pub sides: i64,
    /// Each die shows −1, 0 or +1.
    pub is_fudge: bool,
}

/// Words that keep some dice, or drop them.
#[derive(Clone, Copy)]
pub(super) struct Selection {
    pub dice: Keep,
    pub drops: bool,
    /// It says "best" or "worst", which depends on whether high totals are good.
    pub is_by_merit: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Operand {
    Number(i32),
    Dice(Pool),
    /// The index of an entry on the state sheet.
    State(usize),
    /// Any other name.
    Named,
}

#[derive(Clone, Copy)]
pub(super) struct Modifier {
    pub sign: i32,
    pub operand: Operand,
    /// It is said in words, as in "with a +2 bonus", and so comes on top of a skill's own.
    pub is_worded: bool,
}

/// What a roll has to give in order to succeed.
#[derive(Clone)]
pub(super) enum Target {
    Difficulty(i32),
    /// A number to reach that implies no die.
    Number(i32),
    /// So many faces of a die with so many sides.
    Chance(i32, i32),
    Totals(RangeInclusive<i32>),
}

/// All that a wording says.
#[derive(Clone, Default)]
pub(super) struct Clauses {
    pub pool: Option<Pool>,
    pub selection: Option<Selection>,
    /// It is true for advantage, and false for disadvantage.
    pub advantage: Option<bool>,
    pub is_rolled_twice: bool,
    /// The check takes no bonus.
    pub is_flat: bool,
    pub modifiers: Vec<Modifier>,
    pub target: Option<Target>,
    pub has_skill: bool,
    /// Some words are harmless only in a check, such as a name after the dice.
    pub must_be_check: bool,
    /// The skill has a word such as "Hard", which changes a percentage.
    pub is_graded: bool,
}

/// The sort of clause that was read last.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    /// The dice, a skill, or a modifier that is joined to either.
    Subject,
    Target,
    /// Any other clause, which words such as "for elves" would make conditional.
    Adjustment,
}

#[derive(Clone)]
struct Parser<'a> {
    rest: &'a str,
    context: &'a Context,
    clauses: Clauses,
    last: Last,
    follows_pause: bool,
    is_in_bracket: bool,
}

/// Reads a whole wording, or returns the part of it that is left over.
pub(super) fn parse(text: &str, context: &Context) -> Result<Clauses, String> {
    let text = text.replace(['−', '–'], "-").replace('’', "'");
    let mut parser = Parser {
        rest: text.trim(),
        context,
        clauses: Clauses::default(),
        last: Last::Subject,
        follows_pause: false,
        is_in_bracket: false,
    };
    while !parser.rest.is_empty() {
        let is_read = parser.clause()
            || parser.attempt(Parser::pause)
            || parser.attempt(Parser::filler)
            || parser.attempt(Parser::purpose)
            || parser.attempt(Parser::skill);
        if !is_read {
            return Err(parser.rest.trim_end_matches('.').to_owned());
        }
    }
    Ok(parser.clauses)
}

/// Fills a slot that is empty. A wording that says something twice has two meanings.
fn fill<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

/// The number in a group, in digits or in words. One with too many digits is the largest.
fn number(found: &Captures, group: &str) -> Option<i64> {
    let text = found.name(group)?.as_str();
    Some(writing::number(text).unwrap_or(i64::MAX))
}

fn small_number(found: &Captures, group: &str) -> Option<i32> {
    number(found, group)
        .filter(|&number| number < 100_000)
        .map(|number| number as i32)
}

impl<'a> Parser<'a> {
    fn attempt(&mut self, read: fn(&mut Self) -> Option<()>) -> bool {
        let mut trial = self.clone();
        read(&mut trial).map(|()| *self = trial).is_some()
    }

    fn advance(&mut self, length: usize) {
        self.rest = self.rest[length..].trim_start();
    }

    fn take(&mut self, pattern: &Regex) -> Option<Captures<'a>> {
        let found = pattern.captures(self.rest)?;
        self.advance(found[0].len());
        Some(found)
    }

    fn end_clause(&mut self, last: Last) -> Option<()> {
        (self.last, self.follows_pause) = (last, false);
        Some(())
    }

    /// Reads one clause that bears on the odds.
    fn clause(&mut self) -> bool {
        self.attempt(Self::dice)
            || self.attempt(Self::target)
            || self.attempt(Self::selection)
            || self.attempt(Self::manner)
            || self.attempt(Self::modifier)
    }

    fn pause(&mut self) -> Option<()> {
        let found = self.take(pattern!(r"^(?:[,;:.()\[\]—|]|- )"))?;
        self.is_in_bracket = &found[0] == "(";
        self.follows_pause = true;
        Some(())
    }

    fn filler(&mut self) -> Option<()> {
        self.take(pattern!(r"(?i-u)^{dice.filler}\b")).map(drop)
    }

    fn pool(&mut self) -> Option<Pool> {
        let found = self.take(pattern!(r"(?i-u)^{dice.pool}"))?;
        let is_fudge = found.name("fudge").is_some();
        let sides = number(&found, "sides").or(number(&found, "sided"));
        let pool = Pool {
            count: number(&found, "count").unwrap_or(1),
            sides: sides.unwrap_or(if is_fudge { 3 } else { 100 }),
            is_fudge,
        };
        if let Some(short) = found.name("short") {
            let short = short.as_str().to_ascii_lowercase();
            let selection = Selection {
                dice: Keep {
                    count: number(&found, "kept").unwrap_or(1) as usize,
                    highest: !short.ends_with('l'),
                },
                drops: short.starts_with('d'),
                is_by_merit: false,
            };
            fill(&mut self.clauses.selection, selection)?;
        }
        (pool.count > 0 && pool.sides > 0).then_some(pool)
    }

    fn dice(&mut self) -> Option<()> {
        let pool = self.pool()?;
        fill(&mut self.clauses.pool, pool)?;
        self.end_clause(Last::Subject)
    }

    /// Reads "keep the highest two" or "drop the lowest".
    fn selection(&mut self) -> Option<()> {
        let found = self.take(pattern!(r"(?i-u)^{dice.selection}"))?;
        let counts = [number(&found, "before"), number(&found, "after")];
        let count = match counts {
            [Some(_), Some(_)] => return None,
            [before, after] => before.or(after).unwrap_or(1) as usize,
        };
        let end = &found["end"];
        let highest = word_set!("dice.highest").contains(end);
        let selection = Selection {
            dice: Keep { count, highest },
            drops: found.name("drop").is_some(),
            is_by_merit: word_set!("dice.by-merit").contains(end),
        };
        fill(&mut self.clauses.selection, selection)?;
        self.end_clause(Last::Adjustment)
    }

    /// Reads "with advantage", "twice" or "flat".
    fn manner(&mut self) -> Option<()> {
        let found = self.take(pattern!(r"(?i-u)^{dice.manner}"))?;
        let has = |group| found.name(group).is_some();
        if has("flat") {
            self.clauses.is_flat = true;
        } else if has("twice") {
            (!std::mem::replace(&mut self.clauses.is_rolled_twice, true)).then_some(())?;
        } else {
            fill(&mut self.clauses.advantage, has("advantage"))?;
        }
        self.end_clause(Last::Adjustment)
    }

    fn target(&mut self) -> Option<()> {
        let target = if let Some(found) = self.take(pattern!(r"(?i-u)^{dice.target}")) {
            let least = small_number(&found, "least")?;
            match found.name("difficulty") {
                Some(_) => Target::Difficulty(least),
                None => Target::Number(least),
            }
        } else if let Some(found) = self.take(pattern!(r"(?i-u)^{dice.chance}")) {
            // What follows "chance" says of what, and that may be of failing.
            self.clauses.has_skill |= found.name("noun").is_some();
            let sides = match found.name("outof") {
                Some(_) => small_number(&found, "outof")?,
                None => 100,
            };
            let faces = small_number(&found, "faces").filter(|&faces| faces <= sides);
            Target::Chance(faces?, Some(sides).filter(|&sides| sides > 0)?)
        } else {
            Target::Totals(self.winning_totals()?)
        };
        self.take(pattern!(r"(?i-u)^{dice.after-target}\b"));
        fill(&mut self.clauses.target, target)?;
        self.end_clause(Last::Target)
    }

    /// Reads "under 12", "needs 8+" or "succeeds on 5–6".
    fn winning_totals(&mut self) -> Option<RangeInclusive<i32>> {
        let has_lead = self
            .take(pattern!(r"(?i-u)^{dice.needs} (?:{dice.a} )?"))
            .is_some();
        if let Some(found) = self.take(pattern!(r"(?i-u)^{dice.comparison}")) {
            let limit = small_number(&found, "limit")?;
            let has = |group| found.name(group).is_some();
            return Some(match (has("most"), has("least"), has("less")) {
                (true, ..) => i32::MIN..=limit,
                (_, true, _) => limit..=i32::MAX,
                (.., true) => i32::MIN..=limit - 1,
                _ => limit + 1..=i32::MAX,
            });
        }
        let found = self.take(pattern!(r"(?i-u)^{dice.totals}"))?;
        let parts = ranges(&found[0].to_lowercase())?;
        let (first, last) = (*parts.first()?.start(), *parts.last()?.end());
        let is_open = first == i32::MIN || last == i32::MAX;
        let is_unbroken = parts.windows(2).all(|it| it[0].end() + 1 == *it[1].start());
        let is_explained =
            has_lead || pattern!(r"(?i-u)^{dice.after-target}\b").is_match(self.rest);
        // "Needs 8" may mean 8 or more.
        (is_unbroken && first < last && (is_open || is_explained)).then_some(first..=last)
    }

    /// Reads "+1", "− Cool", "and add d4" or "with a +2 bonus".
    fn modifier(&mut self) -> Option<()> {
        let found = self.take(pattern!(r"(?i-u)^{dice.operator}"))?;
        let has = |group| found.name(group).is_some();
        let sign = if has("minus") || has("subtract") {
            -1
        } else {
            1
        };
        let is_worded = has("with") || has("add") || has("subtract");
        // In "DC 10 + Alarm", it is the difficulty that grows.
        let is_operator = !has("with") && (!is_worded || has("plus") || has("less"));
        if self.last == Last::Target && is_operator && !self.follows_pause {
            return None;
        }
        let operand = self.operand()?;
        let has_subject = self.clauses.pool.is_some() || self.clauses.target.is_some();
        // The dash in "Sneak - 2d6" is no minus.
        if sign < 0 && matches!(operand, Operand::Dice(_)) && !has_subject {
            return None;
        }
        self.take(match sign {
            1 => pattern!(r"(?i-u)^{dice.bonus}\b"),
            _ => pattern!(r"(?i-u)^{dice.penalty}\b"),
        });
        self.take(pattern!(r"(?i-u)^{dice.to-the-roll}\b"));
        self.clauses.modifiers.push(Modifier {
            sign,
            operand,
            is_worded,
        });
        self.end_clause(match is_worded || self.follows_pause {
            true => Last::Adjustment,
            false => Last::Subject,
        })
    }

    fn operand(&mut self) -> Option<Operand> {
        if pattern!(r"(?i-u)^{dice.pool}").is_match(self.rest) {
            let had_selection = self.clauses.selection.is_some();
            let pool = self.pool()?;
            return (had_selection == self.clauses.selection.is_some())
                .then_some(Operand::Dice(pool));
        }
        if let Some(found) = self.take(pattern!(r"(?i-u)^\+?(?<amount>{dice.count})\b")) {
            return small_number(&found, "amount").map(Operand::Number);
        }
        if self.context.labels.prefixes(self.rest).is_empty() {
            self.take(pattern!(r"(?i-u)^{dice.owner} "));
        }
        if let Some(&length) = self.context.labels.prefixes(self.rest).first() {
            let entry = self.context.labels.find(&self.rest[..length])?;
            self.advance(length);
            return self.context.bounds[entry]
                .is_some()
                .then_some(Operand::State(entry));
        }
        let name = self.name(1)?;
        (!self.context.resembles_state(name)).then_some(Operand::Named)
    }

    /// The next word, if it has no bearing on the odds.
    fn plain_word(&self) -> Option<&'a str> {
        let is_end = |&(at, c): &(usize, char)| match c {
            '-' => !self.rest[at + 1..].starts_with(char::is_lowercase),
            _ => !c.is_alphanumeric() && c != '\'',
        };
        let end = self.rest.char_indices().find(is_end);
        let word = &self.rest[..end.map_or(self.rest.len(), |(at, _)| at)];
        let is_plain = word.starts_with(char::is_alphabetic)
            && !word.contains(char::is_numeric)
            && writing::number(word).is_none()
            && !pattern!(r"(?i-u)^{dice.loaded-word}\b").is_match(self.rest);
        is_plain.then_some(word)
    }

    /// Reads a name such as "Sleight of Hand". Only its first `loose` words may be in lower case.
    fn name(&mut self, loose: usize) -> Option<&'a str> {
        let (start, mut count) = (self.rest, 0);
        while count < LONGEST_NAME {
            let mut next = self.clone();
            let is_joined = count > 0 && next.take(pattern!(r"^{grammar.of} ")).is_some();
            let Some(word) = next.plain_word() else { break };
            let is_loose = count < loose && (count == 0 || !writing::is_capitalised(start));
            if writing::is_function_word(word) && !writing::is_capitalised(word)
                || word_set!("dice.filler").contains(word)
                || !(writing::is_capitalised(word) || is_loose || is_joined)
            {
                break;
            }
            next.advance(word.len());
            (*self, count) = (next, count + 1);
        }
        (count > 0).then(|| start[..start.len() - self.rest.len()].trim_end())
    }

    /// Reads what is tested: "Sneak", or "Strength (Athletics) or Dexterity".
    fn skill(&mut self) -> Option<()> {
        // As in "2d6+1 (Prowl)".
        let is_bracketed = self.is_in_bracket && self.last == Last::Subject;
        let is_due = !self.clauses.has_skill && (self.clauses.modifiers.is_empty() || is_bracketed);
        is_due.then_some(())?;
        self.clauses.has_skill = true;
        self.clauses.must_be_check |= self.clauses.pool.is_some() && !is_bracketed;
        self.one_skill()?;
        while self.attempt(Self::other_skill) {}
        self.end_clause(Last::Subject)
    }

    fn one_skill(&mut self) -> Option<()> {
        let name = self.name(2)?;
        self.clauses.must_be_check |= !writing::is_capitalised(name);
        self.clauses.is_graded |=
            writing::words(name).any(|word| word_set!("dice.grade").contains(word));
        // Whether the entry's value is added to the roll is anybody's guess.
        let entry = self.context.labels.find(name);
        entry
            .is_none_or(|entry| self.context.bounds[entry].is_none())
            .then_some(())
    }

    fn other_skill(&mut self) -> Option<()> {
        if self.take(pattern!(r"^\(")).is_some() {
            self.one_skill()?;
            return self.take(pattern!(r"^\)")).map(drop);
        }
        self.take(pattern!(r"^(?:/|{grammar.or} )"))?;
        writing::is_capitalised(self.rest).then_some(())?;
        self.one_skill()
    }

    /// Reads what the roll is for: "to keep calm", "for Prowl" or "or fall".
    fn purpose(&mut self) -> Option<()> {
        let found = self.take(pattern!(r"(?i-u)^{dice.opens-purpose} "))?;
        let is_threat = found.name("threat").is_some();
        if (is_threat || found.name("for").is_some()) && self.last == Last::Adjustment {
            return None;
        }
        self.clauses.must_be_check |= is_threat;
        let mut words = 0;
        while !self.rest.is_empty() && !self.is_at_pause() && !self.is_at_joined_clause() {
            if self.take(pattern!(r"(?i-u)^{dice.damage}")).is_none() {
                self.advance(self.plain_word()?.len());
            }
            words += 1;
        }
        (words > 0).then_some(())?;
        self.end_clause(Last::Adjustment)
    }

    fn is_at_pause(&self) -> bool {
        self.clone().pause().is_some()
    }

    /// Whether a clause follows that no purpose could be part of, as in "… and keep the highest".
    fn is_at_joined_clause(&self) -> bool {
        let mut next = self.clone();
        let is_joined = next.take(pattern!(r"(?i-u)^{grammar.and} ")).is_some()
            || pattern!(r"(?i-u)^{dice.joint}\b").is_match(self.rest);
        is_joined && next.clause()
    }
}
