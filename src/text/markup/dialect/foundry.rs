//! Foundry VTT's links and inline rolls, as the words that it shows for them.

use itertools::{Itertools, chain};

use super::Tool;
use crate::base::{pattern, writing};
use crate::text::markup::edit::{self, Edit, Rule};

pub(super) const TOOL: Tool = Tool {
    // In Markdown, `[[2d6]]` may be a link to a note.
    text: &[Rule("[", |text, _| enrichers(text, false))],
    ..Tool::NONE
};

/// What Foundry shows for `str`, `dex` and the rest.
const ABILITIES: [&str; 6] = [
    "Strength",
    "Dexterity",
    "Constitution",
    "Intelligence",
    "Wisdom",
    "Charisma",
];

/// The HTML of a journal's page, with its links and rolls in words.
pub(crate) fn in_words(html: &str) -> String {
    edit::apply(html, &enrichers(html, true))
}

/// Finds what Foundry calls enrichers, such as `@UUID[…]{label}` and `[[/r 1d6]]`.
fn enrichers(text: &str, has_bare_rolls: bool) -> Vec<Edit> {
    if !text.contains('@') && !text.contains("[[") && !text.contains("Reference[") {
        return Vec::new();
    }
    let enrichers = pattern!(concat!(
        r"(?:(?:@|&(?:amp;)?)(?<link>UUID|Actor|Item|Scene|JournalEntry|RollTable|Compendium|Macro",
        r"|Playlist|Cards|Embed|Reference|Check|Damage|Template|Localize)",
        r"\[(?<target>(?:[^\[\]\n]|\[[^\[\]\n]*\])*)\]",
        r"|\[\[(?:/(?<command>[a-zA-Z]+) +|(?<first>[0-9]*d[0-9]))",
        r"(?<formula>(?:[^\[\]\n]|\[[^\[\]\n]*\])*)\]\])",
        r"(?:\{(?<label>[^{}\n]*)\})?",
    ));
    let edits = enrichers.captures_iter(text).filter_map(|found| {
        let part = |name| found.name(name).map_or("", |part| part.as_str());
        let words = match (part("link"), part("command")) {
            ("", "") if !has_bare_rolls => return None,
            _ if !part("label").is_empty() => part("label").to_owned(),
            ("Check", _) => check(part("target").split('|'), ""),
            ("Template", _) => template(part("target")),
            ("Damage", _) => roll(part("target").split('|').next().unwrap_or_default()) + " damage",
            ("", "check" | "skill" | "tool") => check(part("formula").split(' '), "check"),
            ("", "save" | "concentration") => check(part("formula").split(' '), "saving throw"),
            ("", _) => roll(&format!("{}{}", part("first"), part("formula"))),
            (kind, _) => linked(kind, part("target")),
        };
        Some(Edit::markup(text, found.get_match().range(), words))
    });
    edits.collect()
}

/// Splits `key:value` or `key=value`. A bare value has an empty key.
fn option(text: &str) -> (&str, &str) {
    text.split_once([':', '=']).unwrap_or(("", text))
}

/// `type:reflex|dc:18` and `dex 18` are both a name and a difficulty.
fn check<'a>(options: impl Iterator<Item = &'a str>, noun: &str) -> String {
    let (mut difficulty, mut names) = (String::new(), Vec::new());
    for (key, value) in options.map(option).filter(|(_, value)| !value.is_empty()) {
        if matches!(key, "dc" | "") && value.bytes().all(|byte| byte.is_ascii_digit()) {
            difficulty = format!("DC {value}");
        } else if (key, value) == ("", "basic") || (key, value) == ("basic", "true") {
            names.insert(0, "basic".to_owned());
        } else if matches!(
            &*key.to_lowercase(),
            "" | "type" | "ability" | "skill" | "tool"
        ) {
            let mut abilities = ABILITIES.iter().map(|name| name.to_string());
            let ability = abilities.find(|name| name[..3].eq_ignore_ascii_case(value));
            names.push(ability.unwrap_or(writing::capitalise(&value.replace('-', " "))));
        }
    }
    let words = chain!([difficulty], names, [noun.to_owned()]);
    words.filter(|word| !word.is_empty()).join(" ")
}

fn template(options: &str) -> String {
    let find = |keys: &[&str]| {
        let mut options = options.split('|').map(option);
        options.find_map(|(key, value)| keys.contains(&key).then_some(value))
    };
    let shape = find(&["type", ""]).unwrap_or("area");
    find(&["distance"]).map_or(shape.to_owned(), |feet| format!("{feet}-foot {shape}"))
}

/// The dice and their damage types, without the remark after `#` and the options.
fn roll(formula: &str) -> String {
    let dice = formula.split('#').next().unwrap_or_default();
    let dice = dice.replace('[', " ").replace([']', '{', '}'], "");
    let words = dice
        .split_whitespace()
        .filter_map(|word| match word.split_once('=') {
            Some(("formula" | "type", value)) => Some(value),
            Some((key, _)) if key.chars().all(char::is_alphabetic) => None,
            _ => (!matches!(&*word.to_lowercase(), "average" | "extended")).then_some(word),
        });
    words.collect::<Vec<_>>().join(" ")
}

/// A link without a label shows its document's name. The text has only that name, or an id of 16
/// characters.
fn linked(kind: &str, target: &str) -> String {
    let address = target.split([' ', '#']).next().unwrap_or_default();
    let mut path = address.rsplit('.');
    let ids = pattern!(r"^[A-Za-z0-9]{16}$|[a-z][A-Z0-9]|[0-9][A-Za-z]");
    if path.next().is_some_and(|last| ids.is_match(last)) {
        return format!("a linked {}", noun(path.next().unwrap_or(kind)));
    }
    let (_, name) = option(target.rsplit('.').next().unwrap_or_default());
    name.to_owned()
}

fn noun(kind: &str) -> &'static str {
    match kind {
        "Actor" => "character",
        "Item" => "item",
        "RollTable" => "table",
        "Scene" => "scene",
        _ => "entry",
    }
}
