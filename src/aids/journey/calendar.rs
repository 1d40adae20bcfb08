//! Makes a row for each day of the author's calendar. No month's length is known, so no date is
//! written past the last one that the author has in that month.

use itertools::Itertools;

use crate::aids::parts::Part;
use crate::aids::tallies::Tally;
use crate::base::{names, pattern, writing};
use crate::vocabulary::word_set;

/// With more days than this, only those with events have a row.
const MOST_DAYS: usize = 31;

#[derive(Default)]
pub(crate) struct Day {
    /// It is empty in a row that stands for the days between two months.
    pub date: String,
    pub weekday: String,
    pub events: Vec<String>,
}

/// A day's number, with the words on either side of it.
#[derive(Clone)]
struct Date {
    before: String,
    number: u32,
    after: String,
}

impl Date {
    /// Reads "9 Reaping", "9th of Reaping", "Reaping 9" or "Day 3".
    fn parse(text: &str) -> Option<Self> {
        let shape = pattern!(r"^([^0-9]*)([0-9]{1,3})(?:(?:st|nd|rd|th|er)\b(?: of)?)?([^0-9]*)$");
        let (_, [before, number, after]) = shape.captures(text)?.extract();
        let date = Self {
            before: before.to_owned(),
            number: number.parse().ok()?,
            after: after.to_owned(),
        };
        let other_units = [
            word_set!("game-time.unit"),
            word_set!("game-time.hour"),
            word_set!("game-time.minute"),
            word_set!("journey.week"),
        ];
        let unit = writing::singular(&date.month());
        let is_hour = matches!(&*unit.replace(' ', ""), "am" | "pm" | "h");
        (!is_hour && !other_units.iter().any(|it| it.contains(&unit))).then_some(date)
    }

    fn month(&self) -> String {
        names::plain_words(&format!("{} {}", self.before, self.after))
    }

    fn on(&self, number: u32) -> String {
        format!("{}{number}{}", self.before, self.after)
    }

    /// Whether it only counts the days of the journey.
    fn is_ordinal(&self) -> bool {
        self.month().is_empty() || word_set!("game-time.day").contains(&self.month())
    }
}

/// `None` unless each step of the timeline falls on a day.
pub(super) fn days(timeline: &Tally, parts: &[Part]) -> Option<Vec<Day>> {
    let steps = timeline.steps.iter();
    let events = steps.map(|step| Some((Date::parse(&step.when)?, &step.text)));
    let events: Vec<(Date, &String)> = events.collect::<Option<_>>()?;
    let sentences = sentences(parts);
    let first = &events.first()?.0;
    let start = start(first, &sentences);

    let mut days = Vec::new();
    for month in events.chunk_by(|a, b| a.0.month() == b.0.month()) {
        let numbers = month.iter().map(|(date, _)| date.number);
        let (earliest, latest) = numbers.minmax().into_option()?;
        let is_first = days.is_empty();
        let from = match start {
            Some((number, _)) if is_first => number.min(earliest),
            _ if is_first && !first.is_ordinal() => earliest,
            _ => earliest.min(1),
        };
        days.extend((!is_first).then(Day::default));
        let week = start.filter(|_| is_first);
        let week = week.and_then(|(number, words)| Week::of(number, words, &sentences));
        days.extend((from..=latest).map(|number| {
            let today = month.iter().filter(|(date, _)| date.number == number);
            Day {
                date: month[0].0.on(number),
                weekday: week.as_ref().map(|it| it.name(number)).unwrap_or_default(),
                events: today.map(|(_, text)| (*text).clone()).collect(),
            }
        }));
    }
    Some(shortened(days))
}

/// Puts one blank row for each run of days without events, if there are too many for a page.
fn shortened(mut days: Vec<Day>) -> Vec<Day> {
    if days.len() > MOST_DAYS {
        let quiet = days.iter_mut().skip(1).filter(|day| day.events.is_empty());
        quiet.for_each(|day| *day = Day::default());
        days.dedup_by(|a, b| a.date.is_empty() && b.date.is_empty());
    }
    days
}

fn sentences(parts: &[Part]) -> Vec<String> {
    let mut all = Vec::new();
    for passage in parts.iter().flat_map(Part::passages) {
        let text = passage.block.as_paragraph().map(|line| line.unstruck());
        all.extend(writing::sentences(&text.unwrap_or_default()).map(str::to_owned));
    }
    all
}

/// The day of the first month on which play starts, and the sentence that says so.
fn start<'a>(first: &Date, sentences: &'a [String]) -> Option<(u32, &'a str)> {
    let month = first.month();
    let month = writing::words(&month).last()?;
    let mut starts = sentences.iter().filter(|sentence| {
        pattern!(r"(?i)(?:^| ){journey.start}[ :,]").is_match(sentence)
            && writing::words(sentence).any(|word| word.to_lowercase() == month)
    });
    starts.find_map(|sentence| {
        let numbers = pattern!("[0-9]+").find_iter(sentence);
        let number = numbers.exactly_one().ok()?.as_str().parse().ok()?;
        // "The barrow opens on the 14th" tells of an event, and not of the start.
        (number <= first.number && !first.is_ordinal()).then_some((number, sentence.as_str()))
    })
}

/// The names of the days, and one date whose name is known.
struct Week<'a> {
    names: Vec<&'a str>,
    known_date: u32,
    known_index: usize,
}

impl<'a> Week<'a> {
    fn of(known_date: u32, start: &str, sentences: &'a [String]) -> Option<Self> {
        sentences.iter().find_map(|sentence| {
            let (lead, list) = sentence.split_once(':')?;
            writing::words(lead).find(|word| word_set!("journey.week").contains(word))?;
            let names = writing::list_items(list.trim().trim_end_matches('.'));
            let is_named = |name: &&str| writing::words(start).contains(name);
            let known_index = names.iter().positions(is_named).exactly_one().ok()?;
            (names.len() > 2).then_some(Self {
                names,
                known_date,
                known_index,
            })
        })
    }

    fn name(&self, date: u32) -> String {
        let index = i64::from(date) - i64::from(self.known_date) + self.known_index as i64;
        self.names[index.rem_euclid(self.names.len() as i64) as usize].to_owned()
    }
}
