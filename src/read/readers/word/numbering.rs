//! The numbers that Word puts before paragraphs, which are counted and not stored.

use std::collections::{HashMap, HashSet};

use num2words::Num2Words;

use super::styles::{Format, Styles, is_set};
use super::{Xml, symbols};
use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::read::readers::archive::Element;

const LEVELS: usize = 9;
/// The most characters of a level's text that are read.
const LONGEST_LABEL: usize = 200;

pub(super) struct Numbering<'a> {
    lists: HashMap<&'a str, Xml<'a>>,
    patterns: HashMap<&'a str, Xml<'a>>,
    /// The latest number at each level. Lists that share a pattern count together.
    counts: HashMap<Xml<'a>, [Option<usize>; LEVELS]>,
    /// The levels of each list that have had an item.
    begun: HashSet<(Xml<'a>, usize)>,
}

/// What stands before an item.
#[derive(Clone, Default)]
pub(super) struct Marker {
    pub depth: usize,
    /// `None` for a bullet.
    pub number: Option<usize>,
    /// As Word shows it, such as `2.` or `B3`.
    pub label: String,
    pub span: Span,
}

/// A list, and the pattern whose levels it may override.
#[derive(Clone, Copy)]
struct List<'a> {
    own: Xml<'a>,
    pattern: Xml<'a>,
}

fn at_depth<'a>(outer: Xml<'a>, name: &str, depth: usize) -> Option<Xml<'a>> {
    let mut children = outer.children();
    children.find(|child| child.name() == name && child.number("ilvl") == Some(depth))
}

impl<'a> List<'a> {
    fn level(self, depth: usize) -> Option<Xml<'a>> {
        let own = at_depth(self.own, "lvlOverride", depth).and_then(|own| own.child("lvl"));
        own.or_else(|| at_depth(self.pattern, "lvl", depth))
    }

    /// A format that older programs lack stands in an `AlternateContent`.
    fn setting(self, depth: usize, name: &'static str) -> Option<Xml<'a>> {
        self.level(depth)?.all(name).next()
    }

    fn number(self, depth: usize, name: &'static str) -> Option<usize> {
        self.setting(depth, name)?.number("val")
    }

    fn restart(self, depth: usize) -> Option<usize> {
        at_depth(self.own, "lvlOverride", depth)?
            .child("startOverride")?
            .number("val")
    }

    fn start(self, depth: usize) -> usize {
        let start = self.restart(depth).or_else(|| self.number(depth, "start"));
        start.unwrap_or(0).min(u16::MAX.into())
    }

    /// Whether an item at one depth makes a deeper level begin again. `lvlRestart` counts from 1,
    /// and 0 means never.
    fn restarts(self, deeper: usize, depth: usize) -> bool {
        self.number(deeper, "lvlRestart")
            .is_none_or(|after| depth < after)
    }

    fn format(self, depth: usize) -> &'a str {
        let format = self.setting(depth, "numFmt");
        format
            .and_then(|format| format.value("format").or(format.value("val")))
            .unwrap_or("decimal")
    }

    /// The level that is tied to one of a paragraph's styles.
    fn depth_of_style(self, format: &Format) -> Option<usize> {
        format
            .elements()
            .filter_map(|style| style.value("styleId"))
            .find_map(|id| {
                let is_tied = |depth: &usize| {
                    self.setting(*depth, "pStyle")
                        .is_some_and(|style| style.value("val") == Some(id))
                };
                (0..LEVELS).find(is_tied)
            })
    }

    fn label(self, depth: usize, counts: &[Option<usize>; LEVELS]) -> Option<String> {
        let text = self.setting(depth, "lvlText")?.value("val")?;
        let text: String = text.chars().take(LONGEST_LABEL).collect();
        let is_legal = self.setting(depth, "isLgl").is_some_and(is_set);
        let label = pattern!(r"%([1-9])").replace_all(&text, |found: &regex::Captures| {
            let depth = usize::from(found[1].as_bytes()[0] - b'1');
            let number = counts[depth].unwrap_or_else(|| self.start(depth));
            match self.format(depth) {
                format if is_legal && format != "decimalZero" => number.to_string(),
                format => spelt(number, format),
            }
        });
        Some(label.trim().to_owned())
    }
}

impl<'a> Numbering<'a> {
    pub(super) fn new(root: Xml<'a>) -> Self {
        let by_id = |name, id| {
            root.all(name)
                .filter_map(|element| Some((element.value(id)?, element)))
                .collect()
        };
        Self {
            lists: by_id("num", "numId"),
            patterns: by_id("abstractNum", "abstractNumId"),
            counts: HashMap::new(),
            begun: HashSet::new(),
        }
    }

    fn list(&self, id: &str, styles: &Styles<'a>) -> Option<List<'a>> {
        let pattern_of = |id: &str| {
            let list = self.lists.get(id)?;
            self.patterns
                .get(list.child("abstractNumId")?.value("val")?)
                .copied()
        };
        let pattern = pattern_of(id)?;
        // The levels of a list style are in the pattern that the style's own list has.
        let of_style = || {
            let style = styles.with_id(pattern.child("numStyleLink")?.value("val")?);
            pattern_of(style.setting(&["numPr", "numId"])?.value("val")?)
        };
        Some(List {
            own: *self.lists.get(id)?,
            pattern: of_style().unwrap_or(pattern),
        })
    }

    /// Counts a paragraph, if it is an item of a list.
    pub(super) fn next(&mut self, format: &Format<'a>, styles: &Styles<'a>) -> Option<Marker> {
        let id = format
            .setting(&["numPr", "numId"])?
            .value("val")
            .filter(|id| *id != "0")?;
        let list = self.list(id, styles);
        let level = |format: &Format| format.setting(&["numPr", "ilvl"])?.number("val");
        let depth = level(&format.elements().take(1).collect())
            .or_else(|| list?.depth_of_style(format))
            .or_else(|| level(format))
            .unwrap_or(0)
            .min(LEVELS - 1);
        // "List Bullet 2" is the first level of a list of its own.
        let by_style = format
            .names()
            .next()
            .and_then(|name| pattern!(r"(?i)^list \w+ ([2-5])$").captures(name));
        let shown_depth = by_style
            .and_then(|found| found[1].parse::<usize>().ok())
            .map_or(depth, |nth| depth.max(nth - 1));
        let marker = list.and_then(|list| self.count(list, depth));
        Some(Marker {
            depth: shown_depth,
            ..marker.unwrap_or_default()
        })
    }

    /// `None` for a bullet, which counts all the same.
    fn count(&mut self, list: List<'a>, depth: usize) -> Option<Marker> {
        let counts = self.counts.entry(list.pattern).or_default();
        for (level, count) in counts.iter_mut().enumerate() {
            if level > depth {
                count.take_if(|_| list.restarts(level, depth));
                continue;
            }
            let is_first = self.begun.insert((list.own, level));
            // A level that is skipped is counted as if it had had its first item.
            *count = Some(match *count {
                Some(_) if is_first && list.restart(level).is_some() => list.start(level),
                Some(last) => last + usize::from(level == depth),
                None => list.start(level),
            });
        }
        let label = list.label(depth, counts)?;
        // A bullet may be a word, such as "Clue:".
        let is_sign = list.format(depth) == "bullet" && label.chars().count() == 1;
        let is_bullet = is_sign || label.is_empty();
        (!is_bullet).then(|| Marker {
            depth,
            number: counts[depth],
            label: symbols::decoded(&label, &list.level(depth).into_iter().collect()).into_owned(),
            span: Span::default(),
        })
    }
}

/// Past the last sign, Word doubles them: Z, AA, BB.
fn repeated(number: usize, signs: &str) -> Option<String> {
    const MOST_REPEATS: usize = 30;
    let (below, count) = (number.checked_sub(1)?, signs.chars().count());
    let sign = signs.chars().nth(below % count)?;
    Some(sign.to_string().repeat(below / count % MOST_REPEATS + 1))
}

/// A number in one of Word's formats. One that is not known, or has no way to write it, is decimal.
fn spelt(number: usize, format: &str) -> String {
    const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
    const CYRILLIC: &str = "абвгдежзиклмнопрстуфхцчшщыэюя";
    let in_english = || Num2Words::new(number as i64);
    let from = |one: char| {
        let offset = u32::try_from(number)
            .ok()?
            .checked_sub(1)
            .filter(|offset| *offset < 20)?;
        char::from_u32(u32::from(one) + offset).map(String::from)
    };
    let text = match format {
        "none" | "bullet" => Some(String::new()),
        "lowerLetter" => repeated(number, LATIN),
        "upperLetter" => repeated(number, &LATIN.to_uppercase()),
        "russianLower" => repeated(number, CYRILLIC),
        "russianUpper" => repeated(number, &CYRILLIC.to_uppercase()),
        "chicago" => repeated(number, "*†‡§"),
        "upperRoman" => Some(writing::roman(number)),
        "lowerRoman" => Some(writing::roman(number).to_lowercase()),
        "decimalZero" => Some(format!("{number:02}")),
        "hex" => Some(format!("{number:X}")),
        "numberInDash" => Some(format!("- {number} -")),
        "decimalEnclosedCircle" | "decimalEnclosedCircleChinese" => from('①'),
        "decimalEnclosedParen" => Some(format!("({number})")),
        "decimalEnclosedFullstop" => Some(format!("{number}.")),
        "ordinal" => in_english().ordinal_num().to_words().ok(),
        "cardinalText" => in_english()
            .to_words()
            .ok()
            .map(|words| writing::capitalise(&words)),
        "ordinalText" => in_english()
            .ordinal()
            .to_words()
            .ok()
            .map(|words| writing::capitalise(&words)),
        // A custom format is given by its first numbers, as in "001, 002, 003, ...".
        _ => pattern!("^0{1,8}1")
            .find(format)
            .map(|first| format!("{number:0width$}", width = first.len())),
    };
    text.unwrap_or_else(|| number.to_string())
}
