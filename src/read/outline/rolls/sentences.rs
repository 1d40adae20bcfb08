//! What the sentences of a choice hold: a roll, more words about it, or a rule.

use std::ops::Range;

use super::labels::{CHOICE_LABELS, OUTCOME_EFFECTS};
use crate::base::{pattern, writing};
use crate::format::{Name, dice};
use crate::read::outline::fields;
use crate::read::rules;
use crate::text::label::LabelScanner;
use crate::text::{Line, Prose};
use crate::vocabulary::{phrase, word_set};

/// The most words between "make a" and a difficulty, unless they are about dice.
const LONGEST_SKILL: usize = 3;

/// The bytes of each sentence. A line's end ends one too, unless the line was only wrapped.
pub(super) fn ranges(text: &str) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for part in text.split_inclusive('\n').flat_map(writing::sentences) {
        let start = ranges.last().map_or(0, |last| last.end);
        let last_word = text[..start].split_whitespace().next_back();
        let abbreviation = last_word.and_then(|word| word.strip_suffix('.'));
        let goes_on = part.starts_with(char::is_lowercase)
            || abbreviation.is_some_and(|word| word_set!("dice.versus").contains(word));
        match ranges.last_mut().filter(|_| goes_on) {
            Some(last) => last.end += part.len(),
            None => ranges.push(start..start + part.len()),
        }
    }
    ranges
}

/// Where a line's first effect, reveal or closure starts, with a label or without one.
pub(super) fn rule_start(line: &Line) -> Option<usize> {
    let scanner = LabelScanner::new(line);
    let text = scanner.text();
    let exact = |name: &str| word_set!("rolls.rule-label").iter().find(|&it| it == name);
    let labelled = scanner.before_colons(exact).map(|(_, it)| it.range.start);
    let unlabelled = pattern!(concat!(
        r"(?:^|[.!?:,;] |\n)(?:({rolls.rule-label} \p{Lu})",
        r"|([^.!?:,;\n]+: *(?:{condition.formal-truth}|[-+−–][0-9]+) *(?:$|[.;\n])))",
    ));
    let unlabelled = unlabelled.captures_iter(text);
    let mut unlabelled = unlabelled.filter_map(|found| found.get(1).or(found.get(2)));
    let unlabelled = unlabelled.find(|rule| !is_labelled_modifier(rule.as_str()));
    labelled
        .chain(fields::starts(line, OUTCOME_EFFECTS))
        .chain(unlabelled.map(|rule| rule.start()))
        .min()
}

/// "Bonus: +2" has the shape of an effect, and is part of a roll.
fn is_labelled_modifier(text: &str) -> bool {
    pattern!(r"(?i-u)^(?:{dice.bonus}|{dice.penalty}):").is_match(text)
}

pub(super) fn holds_a_rule(text: &Prose) -> bool {
    let mut lines = text.lines().into_iter();
    lines.any(|line| rule_start(line).is_some())
}

/// Where the first label or rule at or after `from` starts, or else the end of the line.
fn prose_end(line: &Line, from: usize) -> usize {
    let starts = fields::starts(line, CHOICE_LABELS).into_iter();
    let later = starts.chain(rule_start(line)).filter(|&at| at >= from);
    later.fold(line.plain().len(), usize::min)
}

/// Whether a line is a rule or a field of its choice, such as "Spend 1 Oil" or "Ask: Who?".
pub(super) fn is_of_the_choice(line: &Line) -> bool {
    let text = line.plain();
    fields::leading(line, CHOICE_LABELS).is_some()
        || (rules::lead(&text).is_some() && !rules::opens_a_branch(&text))
}

/// A roll's wording, without the punctuation that ends it.
pub(super) fn wording(line: &Line, bytes: Range<usize>) -> Name {
    let part = line.slice(bytes);
    let length = part
        .plain()
        .trim_end_matches([' ', '\n', '.', ':', ';', ','])
        .len();
    Name::of(&part.slice(0..length))
}

/// Where the roll ends that a line begins with.
pub(super) fn roll_end(line: &Line) -> usize {
    let first = ranges(&line.plain()).into_iter().next().unwrap_or_default();
    first.end.min(prose_end(line, 0))
}

/// Splits a line that follows a roll into the sentences that go on about it, and the rest.
pub(super) fn split_off_dice_talk(line: &Line) -> (Vec<Line>, Line) {
    let (text, end) = (line.plain(), prose_end(line, 0));
    let (mut talk, mut rest) = (Vec::new(), Line::default());
    for bytes in ranges(&text[..end]) {
        let sentence = text[bytes.clone()].trim_end();
        // "Coins +2" and "Only if Coins at least 2" are rules, if the name is declared.
        let may_be_rule = (rules::lead(sentence).is_some() && !sentence.contains(','))
            || pattern!(r"^[-+−][0-9]+ \p{Lu}|^[^,]* [-+−][0-9]+\.?$").is_match(sentence);
        match is_labelled_modifier(sentence) || (!may_be_rule && dice::qualifies_a_roll(sentence)) {
            true => talk.push(line.slice(bytes)),
            false => rest.append(line.slice(bytes)),
        }
    }
    rest.append(line.after(end));
    (talk, rest)
}

/// A roll in running text.
pub(super) struct Mention {
    /// Its whole wording, which runs to the end of its sentence.
    pub roll: Name,
    /// The byte after that sentence.
    pub end: usize,
    /// The line begins with that sentence, and the sentence says nothing else.
    pub stands_alone: bool,
    /// Where words such as "on a successful" start, if they lead into the roll. The roll then ends
    /// before its sentence does, and the rest is what a success brings.
    pub success: Option<usize>,
}

/// Finds a line's first roll, as in "roll 2d6+Cool" or "make a DC 13 Dexterity check".
pub(super) fn mention(line: &Line) -> Option<Mention> {
    // Most texts have no roll, and the phrase is slow to compile.
    let text = line.plain();
    let is_sign = |word: &str| {
        word_set!("rolls.verb").contains(word)
            || word_set!("dice.chance-noun").contains(word)
            || word_set!("rolls.check-noun").contains(word)
            || word_set!("rolls.coin").contains(word)
            || word_set!("rolls.time").contains(word)
    };
    let mut difficulties = word_set!("rolls.difficulty").iter();
    if !writing::words(&text).any(is_sign) && !difficulties.any(|it| text.contains(it)) {
        return None;
    }
    let is_damage = |at: usize| pattern!(r"(?i-u)^{dice.damage}").is_match(&text[at..]);
    let mut all = phrase!("rolls.mention").captures_iter(&text);
    // "25% chance:" is the key of an outcome.
    let is_key =
        |at: usize| at == 0 && pattern!(r"(?i-u)^[0-9]+ ?% {dice.chance-noun}:").is_match(&text);
    let is_roll = |at: usize| !is_damage(at) && !is_key(at);
    let found = all.find(|found| is_roll(found.get_match().start()))?;
    let (opening, dice) = (found.get_match().start(), found.name("dice"));
    let sentence = ranges(&text).into_iter().find(|it| it.contains(&opening))?;
    // Lines that were typed one under the other may have run together.
    let first = match dice.is_some() && writing::is_capitalised(&text[opening..]) {
        true => opening,
        false => sentence.start,
    };
    let mut start = match (dice, found.name("skill")) {
        (Some(named), _) | (_, Some(named)) => named.start(),
        _ => first + check_start(&text[first..opening]),
    };
    let mut end = sentence.end.min(prose_end(line, opening)).max(start);
    let (mut before, mut wording_end, mut success) = (&text[first..start], end, None);
    if let Some(lead) = pattern!(r"(?i-u)\b{rolls.successful} $").find(before)
        && let Some(noun) = pattern!(r"(?i-u)\b{rolls.check-noun}\b").find(&text[start..end])
    {
        // "A successful check with advantage" goes on about the roll.
        let clause = text[start + noun.end()..end].split(',').next();
        if !dice::goes_on_about_dice(clause.unwrap_or_default()) {
            (wording_end, end) = (start + noun.end(), start + noun.end());
            (before, success) = (&before[..lead.start()], Some(first + lead.start()));
        }
    }
    if dice::limits_a_roll(before) {
        (start, success) = (first, None);
    } else if before.rfind('(') > before.rfind(')')
        && let Some(length) = text[start..end].rfind(')')
        && !text[start + length..end].contains(char::is_alphanumeric)
    {
        wording_end = start + length;
    }
    Some(Mention {
        roll: wording(line, start..wording_end),
        end,
        stands_alone: opening == 0 && (dice.is_some() || start == 0) && success.is_none(),
        success,
    })
}

/// Where a check starts, given the words of its sentence before its difficulty. In "make a
/// Dexterity check (DC 13)", that is after the verb.
fn check_start(before: &str) -> usize {
    let verbs = pattern!(r"(?i-u)\b{rolls.making-verb} (?:{dice.a} )?");
    let start = verbs.find_iter(before).last().map(|verb| verb.end());
    let is_skill = |&start: &usize| {
        let words = &before[start..];
        writing::words(words).count() <= LONGEST_SKILL || dice::goes_on_about_dice(words)
    };
    start.filter(is_skill).unwrap_or(before.len())
}
