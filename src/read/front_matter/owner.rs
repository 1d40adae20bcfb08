//! Tells gmpress's keys from other tools' properties, which share the front matter and may even
//! share a name.
//!
//! An entry is gmpress's if its key is one of the format's and its value makes sense for that key,
//! or if it is plainly an attempt at such an entry.

use std::ops::Range;

use regex::Captures;

use super::entries::{Entry, entries, parse_quietly, value_of};
use crate::base::diagnostic::Report;
use crate::base::source::Sources;
use crate::base::{english, names, pattern};
use crate::format::{self, Date, Decoder, Draft, Record, Settings, Shape, Value, Yaml};
use crate::text::markup::{self, Dialect};
use crate::text::secrets::GmLabels;

/// Two slips in a shorter key make another word of it.
const SHORTEST_WITH_TWO_SLIPS: usize = 7;
/// A word of fewer letters is often one letter away from another, as "stats" is from "state".
const SHORTEST_RESPELT: usize = 7;

/// Front matter with only gmpress's entries left in it, each at the bytes where it was.
pub(super) struct Sorted {
    pub yaml: String,
    pub others: Vec<Range<usize>>,
}

pub(super) struct Sorter<'a> {
    pub sources: &'a Sources,
    pub labels: &'a GmLabels,
    /// The text after the front matter.
    pub body: &'a str,
    /// Whether the source goes on in other notes.
    pub is_book: bool,
    /// Whether another tool is known to keep its properties here.
    pub is_shared: bool,
}

impl Sorter<'_> {
    pub(super) fn sort(mut self, yaml: &str) -> Sorted {
        let keys: Vec<&str> = Draft::keys().iter().map(|key| key.name).collect();
        let entries = entries(yaml);
        let is_known = |entry: &Entry| keys.contains(&entry.key.replace('-', "_").as_str());
        let has_version = pattern!(r"(?m)^format: *[0-9]+\s*(?:#|$)").is_match(yaml);
        self.is_shared |= !entries.iter().all(is_known);
        let mut sorted = Sorted {
            yaml: yaml[..entries.first().map_or(yaml.len(), |it| it.bytes.start)].to_owned(),
            others: Vec::new(),
        };
        for entry in &entries {
            // Obsidian ignores the case of a property.
            let lower_case = entry.key.to_ascii_lowercase();
            let is_capitalised_key = !is_known(entry)
                && keys.contains(&lower_case.as_str())
                && !yaml.contains(&format!("{lower_case}:"));
            let own = if is_known(entry) && has_version {
                Some(entry.text.to_owned())
            } else if is_known(entry) || is_capitalised_key {
                let text = unlinked(&lower_case, &entry.text.replacen(entry.key, &lower_case, 1));
                self.fits(&lower_case, &text, yaml).then_some(text)
            } else {
                // One of gmpress's entries may be an alias of a value here.
                let has_anchor = pattern!(r"[:-] +&[\w-]+(?:\s|$)").is_match(entry.text);
                let is_kept = entry.key == "$schema"
                    || has_anchor
                    || self.is_misplaced_setting(entry)
                    || is_misspelt(entry, &keys);
                is_kept.then(|| entry.text.to_owned())
            };
            if own.is_none() {
                sorted.others.push(entry.bytes.clone());
            }
            sorted.yaml += &own.unwrap_or_else(|| " ".repeat(entry.text.len() - 1) + "\n");
        }
        sorted
    }

    /// Reads some keys by themselves, and counts the faults in them.
    fn try_reading<T: Value + Default>(&self, keys: &Yaml) -> (T, usize) {
        let mut report = Report::default();
        let mut decoder = Decoder {
            sources: self.sources,
            report: &mut report,
            dialect: Dialect::default(),
            labels: self.labels,
            front_matter: None,
            settings: Vec::new(),
            path: Vec::new(),
        };
        let read = T::decode(keys, &mut decoder).unwrap_or_default();
        (read, report.errors())
    }

    /// Whether the value of one of the format's keys was meant for gmpress. `yaml` is the whole
    /// front matter.
    fn fits(&self, key: &str, text: &str, yaml: &str) -> bool {
        let keys = parse_quietly(text);
        let Some((keys, value)) = keys.as_ref().and_then(|it| Some((it, value_of(it)?))) else {
            return !pattern!(r"\[\[|\{\{|<%").is_match(text);
        };
        // No other tool has a key such as `gm_labels`.
        if key.contains(['_', '-']) {
            return true;
        }
        let is_link_or_field = pattern!(concat!(
            r#"(?m)(?:^[\w]+:|^ *-|,) *\[?["']?!?\[\[[^\[\]]*\]\]["']? *(?:[,\]]|$)"#,
            r#"|^\w+: *["']?\{\{[^ {}][^{}]*\}\}["']? *$|<%"#,
        ));
        let is_nested = holds_keys(value);
        if value.scalars().iter().all(|it| it.trim().is_empty()) && !is_nested
            || (is_link_or_field.is_match(text) && (!is_nested || text.lines().count() == 1))
        {
            return false;
        }
        let (draft, faults) = self.try_reading::<Draft>(keys);
        let written = value.scalar().unwrap_or_default().trim();
        match key {
            // Other tools number their pages with this key.
            "index" => matches!(value.shape, Shape::List(_)),
            "print" => !pattern!("(?i)^(?:true|false|yes|no)$").is_match(written),
            "format" => format::whole(written).is_some(),
            _ if is_nested && !self.is_shared => true,
            "cover" => draft
                .about
                .cover
                .is_some_and(|art| is_file_name(&art.file.text)),
            _ if is_nested => 2 * faults <= value.scalars().len(),
            _ if faults > 0 => self.is_attempt(key, written),
            _ => self.makes_sense(key, &draft, written, yaml),
        }
    }

    /// Whether a value of the wrong sort is a slip, as in `audience: player` or `minutes: 2 hours`.
    fn is_attempt(&self, key: &str, written: &str) -> bool {
        let known = Draft::keys().into_iter().find(|known| known.name == key);
        let schema = known.map(|known| (known.schema)()).unwrap_or_default();
        let words = schema["anyOf"][0]["enum"].as_array().into_iter().flatten();
        let mut words = words.filter_map(|word| word.as_str());
        words.any(|word| strsim::damerau_levenshtein(word, &written.to_lowercase()) <= 1)
            || (key == "minutes" && !self.is_shared)
    }

    /// Whether a value of the right sort also means what its key does. Most keys take any text.
    fn makes_sense(&self, key: &str, draft: &Draft, written: &str, yaml: &str) -> bool {
        let about = &draft.about;
        let is_moment = pattern!(r"^[0-9]+(?:[-/:.][0-9]+)+(?:[T ]|$)").is_match(written);
        match key {
            "date" => {
                let has_zone = pattern!(r"^[0-9-]{10} +(?:[-+][0-9:]+|[A-Z]+)$").is_match(written);
                Date::parse(written).is_some() || !(self.is_shared || has_zone)
            }
            "start" => !is_moment && self.may_be_place(written, yaml),
            "include" | "chapters" => about.include.iter().chain(&about.chapters).all(|name| {
                let may_lack_ending = !self.is_shared && name.text.contains(char::is_alphabetic);
                is_file_name(&name.text) || may_lack_ending
            }),
            "icon" => {
                let is_plain_name = pattern!("^[a-z]+(?:[ -][a-z]+)*$").is_match(written);
                !about.icon.is_unknown() || (is_plain_name && !self.is_shared)
            }
            "lang" => !self.is_shared || pattern!(r"^[A-Za-z]{2,3}(?:[-_]\w+)*$").is_match(written),
            _ => true,
        }
    }

    /// Whether a name is that of a heading or of a location in the keys, or is a slip for one.
    fn may_be_place(&self, name: &str, yaml: &str) -> bool {
        let wanted = format!("-{}-", names::slug(name));
        let is_in = |text: &str| format!("-{}-", names::slug(text)).contains(&wanted);
        let has_markup = self.body.lines().any(markup::is_heading);
        let titles = || {
            self.body
                .lines()
                .filter(|it| !has_markup || it.starts_with(['#', '*']))
        };
        let is_slip = || {
            let bare = titles().filter_map(|it| it.rsplit(['#', ':', '.']).next());
            !self.is_shared && names::closest(name, bare).is_some()
        };
        let may_be_elsewhere =
            self.is_book || yaml.contains("include:") || self.body.contains("![[");
        titles().any(is_in)
            || yaml.lines().filter(|line| is_in(line)).count() > 1
            || is_slip()
            || (may_be_elsewhere && !name.contains(|c: char| c.is_ascii_digit()))
    }

    /// Whether an entry would be right under `print:`.
    fn is_misplaced_setting(&self, entry: &Entry) -> bool {
        let name = entry.key.replace('-', "_");
        let Some(key) = Settings::keys().into_iter().find(|key| key.name == name) else {
            return false;
        };
        let takes_any_text = || {
            let any = parse_quietly(&format!("{name}: any text"));
            any.is_some_and(|keys| self.try_reading::<Settings>(&keys).1 == 0)
        };
        let is_right = parse_quietly(entry.text)
            .is_some_and(|keys| self.try_reading::<Settings>(&keys).1 == 0);
        key.name.contains('_') || (is_right && !takes_any_text())
    }
}

fn is_file_name(text: &str) -> bool {
    pattern!(r"\.[A-Za-z]{2,8}$").is_match(text) && !text.contains("//")
}

fn holds_keys(value: &Yaml) -> bool {
    match &value.shape {
        Shape::Map(_) => true,
        Shape::List(items) => items.iter().any(holds_keys),
        _ => false,
    }
}

/// Puts spaces in the place of the brackets of links in a name, as in `author: "[[Ada]]"`.
fn unlinked(key: &str, text: &str) -> String {
    if !matches!(key, "title" | "subtitle" | "author") {
        return text.to_owned();
    }
    let links = pattern!(r"\[\[(?:[^\[\]|]*[|/])?([^\[\]|/]*)\]\]");
    let words = |link: &Captures| " ".repeat(link[0].len() - link[1].len()) + &link[1];
    links.replace_all(text, words).into_owned()
}

/// Whether a key is a slip for one of the format's. A word of its own, such as `role` or `stats`,
/// is none, unless it holds records as only gmpress's keys do.
fn is_misspelt(entry: &Entry, keys: &[&str]) -> bool {
    let spaced = pattern!("([a-z])([A-Z])").replace_all(entry.key, "${1}_$2");
    let typed = spaced.to_lowercase().replace(['-', ' '], "_");
    let holds_records = || {
        let keys = parse_quietly(entry.text);
        let value = keys.as_ref().and_then(value_of);
        value.is_some_and(|it| matches!(it.shape, Shape::List(_)) && holds_keys(it))
    };
    // A flag such as `pregen: true` says what a note is.
    if !typed.contains('_') && pattern!(r"(?i): *(?:true|false)\s*$").is_match(entry.text) {
        return strsim::damerau_levenshtein(&typed, "expressions") <= 1;
    }
    let is_word = english::rarity(&typed).is_some();
    keys.iter().any(|key| {
        let most_slips = 1 + usize::from(key.len() >= SHORTEST_WITH_TWO_SLIPS && !is_word);
        let is_near = key.len().abs_diff(typed.len()) <= most_slips
            && strsim::damerau_levenshtein(key, &typed) <= most_slips;
        let is_respelt = typed.len() == key.len() && key.len() >= SHORTEST_RESPELT;
        is_near && (!is_word || (typed != *key && is_respelt) || holds_records())
    })
}
