//! The grammar of conditions: `Lamps at least 2 and not (Gate barred is true)`.
//!
//! A label may contain "and" or begin with another label, so declared labels are tried first,
//! longest first. Undeclared ones still parse, so that they can be reported by name.
//! The titles after `has` are matched in the same way, since they may hold commas too.
//!
//! "And" binds most tightly, then "or", then a comma, and last a semicolon, a line end or a full
//! stop. Each method reads from the byte `at`, and returns what it read and where that ends.

use std::ops::Range;

use regex::Regex;

use super::comparison;
use super::tree::{Condition, Parsed, Test};
use crate::base::names::NameIndex;
use crate::base::{limits, pattern, writing};
use crate::vocabulary::{WordSet, word_set};

/// Reads the longest condition that `text` begins with, and returns where it ends. `titles` are
/// those of the cards and conclusions.
pub(crate) fn parse_prefix(text: &str, labels: &NameIndex, titles: &NameIndex) -> Step {
    Parser::new(text, labels, titles, false).whole(0, 0)
}

/// Does as [`parse_prefix`] for a text that is known to be a condition, so that `has` may be
/// followed by a title that is not declared.
pub(crate) fn parse_stated(text: &str, labels: &NameIndex, titles: &NameIndex) -> Step {
    Parser::new(text, labels, titles, true).whole(0, 0)
}

/// A list that fails is read again as a series, which doubles the work at each level of brackets.
const DEEPEST_QUANTIFIER: usize = 8;

#[derive(Clone, Copy)]
struct Parser<'a> {
    text: &'a str,
    labels: &'a NameIndex,
    titles: &'a NameIndex,
    /// Whether the text is known to be a condition, and cannot be prose.
    is_stated: bool,
    /// Whether this is the list of "any 2 of (…)", where every comma separates two items and a
    /// title needs no `has`.
    is_counting: bool,
}

/// A condition and the byte at which it ends, if one could be read.
type Step = Option<(Parsed, usize)>;

/// Joins several parts, and leaves a single part as it is.
fn joined(mut parts: Vec<Parsed>, join: fn(Vec<Parsed>) -> Parsed) -> Parsed {
    if parts.len() == 1 {
        parts.remove(0)
    } else {
        join(parts)
    }
}

/// Reads as many parts as there are separators between.
fn chain(
    at: usize,
    separator: impl Fn(usize) -> Option<usize>,
    part: impl Fn(usize) -> Step,
) -> Option<(Vec<Parsed>, usize)> {
    let (first, mut end) = part(at)?;
    let mut parts = vec![first];
    while let Some((next, next_end)) = separator(end).and_then(&part) {
        parts.push(next);
        end = next_end;
    }
    Some((parts, end))
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, labels: &'a NameIndex, titles: &'a NameIndex, is_stated: bool) -> Self {
        Self {
            text,
            labels,
            titles,
            is_stated,
            is_counting: false,
        }
    }

    /// Reads a whole condition. `depth` counts the brackets and negations around it.
    fn whole(&self, at: usize, depth: usize) -> Step {
        let quantified = (depth <= DEEPEST_QUANTIFIER).then(|| self.quantified(at, depth));
        quantified.flatten().or_else(|| self.series(at, depth))
    }

    /// Reads "One of: A, B, C", or the same over bullets.
    fn quantified(&self, at: usize, depth: usize) -> Step {
        let at = self.skip_spaces(at);
        let opening = pattern!(concat!(
            r"(?i-u)^\(?(?:(?<any>{condition.one-of})|(?<none>{condition.none-of})",
            r"|{condition.all-of})(?: {condition.of}\)?[:; ]|\)?[:;])[:; ]*",
        ));
        let found = opening
            .captures(&self.text[at..])
            .filter(|_| self.labels.prefixes(&self.text[at..]).is_empty())?;
        // "Any one of (A, B)" is left to `counted`.
        if self.lists_in_brackets(at + found[0].len()) && found.name("any").is_some() {
            return None;
        }
        let gap = |end| self.after(end, pattern!(r"^\.?[,;\n] *"));
        let item = |at| self.any(at, depth);
        let (first, mut end) = item(at + found[0].len())?;
        let mut parts = vec![first];
        while let Some((next, next_end)) = gap(end)
            .and_then(item)
            .filter(|(next, to)| self.continues(next, end..*to))
        {
            parts.push(next);
            end = next_end;
        }
        let condition = match (found.name("any"), found.name("none")) {
            (Some(_), _) => joined(parts, Condition::Any),
            (_, Some(_)) => Condition::Not(Box::new(joined(parts, Condition::Any))),
            _ => joined(parts, Condition::All),
        };
        Some((condition, end))
    }

    /// Whether a bracket opens here, with a comma or a semicolon of its own inside.
    fn lists_in_brackets(&self, at: usize) -> bool {
        let depths = self.text[at..].chars().scan(0, |open, c| {
            *open += i32::from(c == '(') - i32::from(c == ')');
            Some((*open, c))
        });
        depths
            .take_while(|(open, _)| *open > 0)
            .any(|(open, c)| open == 1 && ",;".contains(c))
    }

    /// Reads "Any 2 of (A, B, C)", or the same after a colon or over bullets.
    fn counted(&self, at: usize, depth: usize) -> Step {
        let opening = pattern!(concat!(
            r"(?i-u)^(?:{condition.has} )?",
            r"(?:{condition.any}|(?:{condition.before-count} )?(?<least>[0-9]{1,6}|[a-z]+))",
            r" {condition.of}[:; ]*(?<bracket>\()?",
        ));
        let found = opening.captures(&self.text[at..])?;
        let least = found.name("least").map_or(Some(1), |least| {
            usize::try_from(writing::number(least.as_str())?).ok()
        })?;
        // Any other "one of" is `quantified`. Trying both would double the work at each depth.
        let is_listed = found
            .name("bracket")
            .is_some_and(|bracket| self.lists_in_brackets(at + bracket.start()));
        if least == 1 && !is_listed && !found[0].contains('1') {
            return None;
        }
        let inside = Parser {
            is_counting: true,
            ..*self
        };
        let item = |at| inside.any(at, depth + 1);
        let gap = pattern!(r"^ *\.?[,;\n] *(?:(?:{grammar.and}|{grammar.or}) )?");
        let gap = |end| self.after(end, gap);
        let (parts, end) = chain(at + found[0].len(), gap, item)?;
        let end = match found.name("bracket") {
            Some(_) => self.skip_one(self.skip_spaces(end), [')'])?,
            None => Some(end).filter(|_| parts.len() > 1)?,
        };
        Some((Condition::Several(least, parts), end))
    }

    /// Skips `has` and any opening quotation mark. Returns where the title starts, and whether it
    /// is quoted.
    fn after_has(&self, at: usize) -> Option<(usize, bool)> {
        let start = self.skip_spaces(self.word(at, word_set!("condition.has"))?);
        // A title may itself begin with a quotation mark.
        let after_quote = self
            .skip_one(start, ['"', '“'])
            .filter(|_| self.titles.prefixes(&self.text[start..]).is_empty());
        Some((after_quote.unwrap_or(start), after_quote.is_some()))
    }

    /// Reads "Has The log", with a title that is declared.
    fn has(&self, at: usize) -> Step {
        let titled = |(start, is_quoted): (usize, bool)| {
            let end = start + self.titles.prefixes(&self.text[start..]).first()?;
            let after_quote = self.skip_one(end, ['"', '”']).filter(|_| is_quoted);
            Some((Condition::Has(start..end), after_quote.unwrap_or(end)))
        };
        self.after_has(at)
            .and_then(titled)
            .or_else(|| titled((at, false)).filter(|_| self.is_counting))
    }

    /// Reads "Has" with any other title, so that it can be reported by name.
    fn has_undeclared(&self, at: usize) -> Step {
        let (start, _) = self.after_has(at).filter(|_| self.is_stated)?;
        let rest = &self.text[start..];
        let end = start
            + pattern!(r" {grammar.and} | {grammar.or} |[,;)]")
                .find(rest)
                .map_or(rest.len(), |found| found.start());
        let is_test = self
            .undeclared(at)
            .is_some_and(|(_, test_end)| test_end <= end);
        (!is_test && end > start).then_some((Condition::Has(start..end), end))
    }

    /// Reads parts with semicolons, line ends or full stops between them. All must hold, unless the
    /// last gap says "or".
    fn series(&self, at: usize, depth: usize) -> Step {
        let gaps = pattern!(concat!(
            r"(?i-u)^(?:,? (?<before>{grammar.or}|{grammar.and}))?(?<mark>\.?[;\n]|\. | ) *",
            r"(?:(?<after>{grammar.or}|{condition.also})\b,?[; ]*)?",
        ));
        let (first, first_end) = self.list(at, depth)?;
        let (mut parts, mut end) = (vec![first], first_end);
        let (mut has_or, mut has_and, mut ends_with_word) = (false, false, true);
        while let Some(gap) = gaps.captures(&self.text[end..]) {
            let start = end + gap[0].len();
            let Some((next, next_end)) = self.list(start, depth) else {
                break;
            };
            // After a mere space or full stop, prose is as likely as another test.
            let is_spelt_out = |(label, _): &(&Range<usize>, Test)| {
                self.is_declared(label) && label.end < next_end
            };
            let is_sure =
                gap["mark"].ends_with([';', '\n']) || next.tests().iter().all(is_spelt_out);
            if !is_sure || !self.continues(&next, start..next_end) {
                break;
            }
            let word = gap.name("before").or(gap.name("after"));
            let is_or = word.map(|word| word_set!("grammar.or").contains(word.as_str()));
            has_or |= is_or == Some(true);
            has_and |= is_or == Some(false);
            ends_with_word = word.is_some();
            parts.push(next);
            end = next_end;
        }
        match (has_or, has_and || !ends_with_word) {
            (false, _) => Some((joined(parts, Condition::All), end)),
            (true, false) => Some((Condition::Any(parts), end)),
            // A mixture has two meanings. The rest is left unread, and so is reported.
            (true, true) => Some((parts.swap_remove(0), first_end)),
        }
    }

    /// Reads "A, B and C" or "A, B or C". Any other mixture of commas with "or" has two meanings,
    /// and is left unread.
    fn list(&self, at: usize, depth: usize) -> Step {
        let (first, first_end) = self.alternatives(at, depth)?;
        let (mut items, mut end) = (vec![first], first_end);
        while self.text[end..].starts_with(',')
            && let Some((next, next_end)) = self.alternatives(end + 1, depth)
            && self.continues(&Condition::Any(next.clone()), end + 1..next_end)
        {
            items.push(next);
            end = next_end;
        }
        let with_or = items.iter().position(|alternatives| alternatives.len() > 1);
        let has_and = items
            .iter()
            .flatten()
            .any(|part| matches!(part, Condition::All(_)));
        match with_or {
            None => Some((joined(items.concat(), Condition::All), end)),
            Some(last) if last + 1 == items.len() && (last == 0 || !has_and) => {
                Some((Condition::Any(items.concat()), end))
            }
            Some(_) => Some((joined(items.swap_remove(0), Condition::Any), first_end)),
        }
    }

    /// Whether what was read after punctuation is more of the condition, and not an effect or
    /// prose.
    fn continues(&self, next: &Parsed, bytes: Range<usize>) -> bool {
        let (tests, after) = (next.tests(), self.text[bytes.end..].trim_start_matches(' '));
        let is_effect =
            |label: &Range<usize>| pattern!(r"^ *(?::|=[^=])").is_match(&self.text[label.end..]);
        let is_formal = pattern!(r"(?i-u)(?:{condition.formal-truth}|[0-9])\)*$")
            .is_match(&self.text[bytes.clone()]);
        let is_finished = !after.starts_with(char::is_lowercase)
            || pattern!(r"^(?:{grammar.or}|{grammar.and})[;\n]").is_match(after);
        tests
            .first()
            .map_or(!next.holdings().is_empty(), |(label, _)| !is_effect(label))
            && (is_formal || tests.iter().all(|(label, _)| self.is_declared(label)))
            && is_finished
    }

    fn is_declared(&self, label: &Range<usize>) -> bool {
        self.labels.find(&self.text[label.clone()]).is_some()
    }

    /// Reads alternatives as one condition.
    fn any(&self, at: usize, depth: usize) -> Step {
        let (parts, end) = self.alternatives(at, depth)?;
        Some((joined(parts, Condition::Any), end))
    }

    /// Reads "A and B or C" as its alternatives.
    fn alternatives(&self, at: usize, depth: usize) -> Option<(Vec<Parsed>, usize)> {
        let all = |at| {
            let (parts, end) = chain(at, |at| self.and(at), |at| self.unit(at, depth))?;
            Some((joined(parts, Condition::All), end))
        };
        chain(at, |at| self.or(at), all)
    }

    /// Case counts here and in [`Self::or`], since "And" begins the prose after a condition.
    fn and(&self, at: usize) -> Option<usize> {
        self.conjunction(at, pattern!(r"(?-u)^,?\s*(?:{condition.and}\b|&&?|\+ )"))
    }

    fn or(&self, at: usize) -> Option<usize> {
        self.conjunction(at, pattern!(r"(?-u)^,?\s*(?:{condition.or}\b|\|\|)"))
    }

    fn conjunction(&self, at: usize, words: &Regex) -> Option<usize> {
        let ends_item = self.is_counting && self.text[at..].starts_with(',');
        self.after(at, words).filter(|_| !ends_item)
    }

    /// Reads one test, or one condition in brackets.
    fn unit(&self, at: usize, depth: usize) -> Step {
        let at = self.skip_spaces(at);
        if depth > limits::NESTING {
            return None;
        }
        let rest = &self.text[at..];
        let declared = self.labels.prefixes(rest);
        if let Some(step) = declared
            .iter()
            .find_map(|&length| self.test(at..at + length, true))
        {
            return Some(step);
        }
        if rest.starts_with('(') {
            let inside = Parser {
                is_counting: false,
                ..*self
            };
            let (inner, end) = inside.whole(at + 1, depth + 1)?;
            return Some((inner, self.skip_one(self.skip_spaces(end), [')'])?));
        }
        // A flag may be called "Has key".
        if let Some(step) = self
            .has(at)
            .filter(|(_, end)| declared.first().is_none_or(|length| at + length < *end))
        {
            return Some(step);
        }
        if declared.is_empty() {
            if let Some(step) = self.counted(at, depth) {
                return Some(step);
            }
            if let Some(after) = self.word(at, word_set!("condition.not")) {
                let (inner, end) = self.unit(after, depth + 1)?;
                return Some((Condition::Not(Box::new(inner)), end));
            }
            if let Some(after) = self.word(at, word_set!("condition.pair")) {
                return self.unit(after, depth + 1);
            }
        }
        let stands_alone = |end: usize| {
            let next = &self.text[self.skip_spaces(end)..];
            !next.starts_with(char::is_lowercase) || self.and(end).or(self.or(end)).is_some()
        };
        if let Some(&length) = declared
            .first()
            .filter(|&&length| stands_alone(at + length))
        {
            return Some((
                Condition::Test(at..at + length, Test::Is(true)),
                at + length,
            ));
        }
        let always = self.word(at, word_set!("condition.always"));
        if let Some(end) = always.filter(|&end| stands_alone(end)) {
            return Some((Condition::Always, end));
        }
        self.amount_first(at)
            .or_else(|| self.has_undeclared(at))
            .or_else(|| self.undeclared(at))
    }

    /// Reads a test of a label that is not declared, trying each space or operator as the label's
    /// end.
    fn undeclared(&self, at: usize) -> Step {
        let gaps = self.text[at..]
            .char_indices()
            .take(120)
            .take_while(|(_, c)| !".;:!?\n".contains(*c));
        let mut ends = gaps.filter(|&(length, c)| length > 0 && " <>=≤≥".contains(c));
        ends.find_map(|(length, _)| self.test(at..at + length, false))
    }

    /// Reads "At least 2 Lamps".
    fn amount_first(&self, at: usize) -> Step {
        let comparison = comparison::before_label(&self.text[at..])?;
        let start = self.skip_spaces(at + comparison.length);
        let end = start + self.labels.prefixes(&self.text[start..]).first()?;
        Some((Condition::Test(start..end, comparison.test), end))
    }

    fn test(&self, label: Range<usize>, is_declared: bool) -> Step {
        let comparison = comparison::after_label(&self.text[label.end..], is_declared)?;
        let end = label.end + comparison.length;
        let mut test = Condition::Test(label, comparison.test);
        if comparison.is_negated {
            test = Condition::Not(Box::new(test));
        }
        Some((test, end))
    }

    /// Where the longest of some words ends, if one stands at `at`.
    fn word(&self, at: usize, words: &WordSet) -> Option<usize> {
        let ends = words.iter().filter_map(|word| {
            let end = at + word.len();
            let is_here = self.text.get(at..end)?.eq_ignore_ascii_case(word);
            (is_here && !self.text[end..].starts_with(char::is_alphanumeric)).then_some(end)
        });
        ends.max()
    }

    /// Where a pattern that begins with `^` ends, if it matches at `at`.
    fn after(&self, at: usize, pattern: &Regex) -> Option<usize> {
        Some(at + pattern.find(&self.text[at..])?.end())
    }

    /// Where the character at `at` ends, if it is one of these.
    fn skip_one<const N: usize>(&self, at: usize, characters: [char; N]) -> Option<usize> {
        Some(self.text.len() - self.text[at..].strip_prefix(characters)?.len())
    }

    fn skip_spaces(&self, at: usize) -> usize {
        self.text.len() - self.text[at..].trim_start().len()
    }
}
