//! Writes out the YAML of Obsidian's Fantasy Statblocks plug-in as text, in the order of its keys.
//! It knows the keys of the plug-in's layouts for fifth edition and Pathfinder 2e, and prints any
//! other key as a label.

use itertools::Itertools;

use super::excerpt::{in_words, label_of, parsed};
use crate::base::diagnostic::Report;
use crate::base::source::Span;
use crate::base::{pattern, writing};
use crate::format::{Name, Shape, Yaml};
use crate::text::Prose;
use crate::vocabulary::word_set;

/// The keys that only say how the plug-in draws a block.
const SETTINGS: &str = "statblock layout dice render bestiary columns columnWidth columnHeight \
    forceColumns export";
/// The keys that say what sort of creature it is.
const SORT: [&str; 4] = ["size", "type", "subtype", "alignment"];
/// The plug-in's short keys, with the labels under which it prints them.
const LABELS: [(&str, &str); 6] = [
    ("ac", "Armor Class"),
    ("hp", "Hit Points"),
    ("cr", "Challenge"),
    ("saves", "Saving Throws"),
    ("skillsaves", "Skills"),
    ("modifier", "Initiative"),
];
/// Pathfinder's layout has these numbers twice: bare for the initiative tracker, and in an entry.
const REPEATED: [(&str, &str); 3] = [
    ("ac", "armorclass"),
    ("hp", "health"),
    ("modifier", "perception"),
];

#[derive(Default)]
pub(super) struct Statblock {
    pub name: Name,
    /// The creature that the key `monster` names, whose stats the other keys replace.
    pub based_on: Option<Name>,
    pub picture: Prose,
    pub text: Prose,
}

struct Writer<'a> {
    tree: &'a Yaml,
    is_pathfinder: bool,
    /// Its layout is fifth edition's, which is the plug-in's default.
    is_fifth: bool,
    report: &'a mut Report,
    text: Prose,
}

fn signed(number: &str) -> String {
    let is_bare = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    format!("{}{number}", if is_bare { "+" } else { "" })
}

/// Writes a list of modifiers, such as `- dexterity: 9`, with the signs that the plug-in adds.
fn modifiers(value: &Yaml) -> String {
    match &value.shape {
        Shape::List(items) => items.iter().map(modifiers).join(", "),
        Shape::Map(entries) => (entries.iter())
            .map(|(key, value)| format!("{} {}", label_of(&key.text), signed(&in_words(value))))
            .join(", "),
        _ => in_words(value),
    }
}

fn is_trait_key(key: &str) -> bool {
    pattern!(r"^(?:trait|rare)_[0-9]+$|^rarity$").is_match(key)
}

/// A name that may be written as a link.
fn name_of(value: &Yaml, report: &mut Report) -> Name {
    let words = in_words(value);
    let link = pattern!(r"^\[\[(?:[^|\]]*/)?([^|\]]*)[^\]]*\]\]$").captures(&words);
    if link.is_some() {
        report.ledger.used(value.span, &words);
    }
    Name::new(link.as_ref().map_or(&words, |found| &found[1]), value.span)
}

impl Statblock {
    /// Reads the keys that pass `is_wanted`.
    pub(super) fn read(
        tree: &Yaml,
        is_wanted: impl Fn(&str) -> bool,
        report: &mut Report,
    ) -> Option<Self> {
        let Shape::Map(entries) = &tree.shape else {
            return None;
        };
        let layout = tree
            .get("layout")
            .map(in_words)
            .unwrap_or_default()
            .to_lowercase();
        let is_pathfinder = tree.get("abilityMods").is_some() || layout.contains("pathfinder 2");
        let mut writer = Writer {
            tree,
            is_pathfinder,
            is_fifth: !is_pathfinder && (layout.is_empty() || layout.contains("5e")),
            report,
            text: Prose::default(),
        };
        let mut read = Self::default();
        let wanted = entries.iter().filter(|(key, _)| is_wanted(&key.text));
        let wanted = wanted.filter(|(_, value)| !in_words(value).is_empty());
        let (head, others): (Vec<_>, Vec<_>) =
            wanted.partition(|(key, _)| writer.is_in_head(&key.text));
        writer.head(&head);
        for (key, value) in others {
            let span = key.span.to(value.span);
            match key.text.as_str() {
                "name" => read.name = name_of(value, writer.report),
                "monster" | "creature" | "extends" if value.scalar().is_some() => {
                    read.based_on = Some(name_of(value, writer.report));
                }
                "image" => {
                    let file = in_words(value);
                    let embed = format!("![[{}]]", file.trim_matches(['!', '[', ']']));
                    read.picture = parsed(&embed, span, writer.report);
                }
                key if SETTINGS.split(' ').any(|it| it.eq_ignore_ascii_case(key))
                    || writer.is_repeated(key) =>
                {
                    writer.report.ledger.used(span, &in_words(value));
                }
                key => writer.entry(key, value, span),
            }
        }
        read.text = writer.text;
        Some(read)
    }
}

impl Writer<'_> {
    fn add(&mut self, markdown: &str, span: Span) {
        self.text.append(parsed(markdown, span, self.report));
    }

    fn is_in_head(&self, key: &str) -> bool {
        SORT.contains(&key) || (self.is_pathfinder && (key == "level" || is_trait_key(key)))
    }

    fn is_repeated(&self, key: &str) -> bool {
        let words = |key| self.tree.get(key).map(in_words).unwrap_or_default();
        let mut repeated = REPEATED.iter().filter(|(short, _)| *short == key);
        repeated.any(|(short, long)| {
            let (entry, number) = (words(long), words(short));
            writing::words(&entry).any(|word| word == number.trim_start_matches('+'))
        })
    }

    /// Writes the lines under the name: "Small fey, chaotic neutral", or a rank and traits.
    fn head(&mut self, entries: &[&(Name, Yaml)]) {
        let (mut parts, mut span) = (Vec::new(), Span::default());
        for (key, value) in entries {
            let words = in_words(value);
            match key.text.as_str() {
                "level" if words.contains(' ') => self.add(&words, value.span),
                "level" => self.add(&format!("Creature {words}"), value.span),
                _ => {
                    span = span.to(value.span);
                    parts.push(match key.text.as_str() {
                        _ if self.is_pathfinder => format!("=={words}=="),
                        "subtype" => format!("({words})"),
                        _ => words,
                    });
                    if let [.., before, _] = &mut parts[..]
                        && key.text == "alignment"
                        && !self.is_pathfinder
                    {
                        before.push(',');
                    }
                }
            }
        }
        let emphasis = if self.is_pathfinder { "" } else { "*" };
        if !parts.is_empty() {
            self.add(&format!("{emphasis}{}{emphasis}", parts.join(" ")), span);
        }
    }

    fn entry(&mut self, key: &str, value: &Yaml, span: Span) {
        let known = LABELS.iter().find(|(short, _)| *short == key);
        let label = match known {
            _ if !self.is_fifth && key.len() <= 2 => key.to_uppercase(),
            Some((_, label)) => (*label).to_owned(),
            None => label_of(key),
        };
        let abilities = word_set!("stats.abilities");
        let items = match &value.shape {
            Shape::List(items) => &items[..],
            _ => &[],
        };
        let are_abilities = items.len() == abilities.iter().count();
        let is_feature = |item: &Yaml| {
            item.get("desc").or(item.get("name")).is_some()
                || matches!(&item.shape, Shape::List(pair) if pair.len() == 2)
        };
        let markdown = match key {
            "stats" | "scores" if are_abilities && self.is_fifth => {
                let (labels, scores) = (
                    abilities.iter().join("|"),
                    items.iter().map(in_words).join("|"),
                );
                format!("|{labels}|\n|{}\n|{scores}|", "-|".repeat(items.len()))
            }
            "abilityMods" if are_abilities => (abilities.iter().zip(items))
                .map(|(it, value)| {
                    format!(
                        "**{}** {}",
                        writing::capitalise(&it.to_lowercase()),
                        signed(&in_words(value))
                    )
                })
                .join(", "),
            _ if items.iter().any(is_feature) || (key == "spells" && !items.is_empty()) => {
                return self.features(key, &label, items, span);
            }
            "saves" | "skillsaves" | "skills" => format!("**{label}** {}", modifiers(value)),
            "icon" => format!("Icon: {}", in_words(value)),
            _ => format!("**{label}** {}", in_words(value)),
        };
        self.add(&markdown, span);
    }

    /// Writes traits or actions, each as "***Name.*** What it does."
    fn features(&mut self, key: &str, label: &str, items: &[Yaml], span: Span) {
        if key != "traits" && !self.is_pathfinder {
            self.add(&format!("#### {label}"), span);
        }
        for item in items {
            let (name, text) = match &item.shape {
                Shape::Map(entries) if item.get("desc").or(item.get("name")).is_some() => {
                    let others = entries.iter().filter(|(key, _)| key.text != "name");
                    let mut others =
                        others.map(|(key, value)| match (key.text.as_str(), in_words(value)) {
                            ("desc", words) => words,
                            (key, words) => format!("{}: {words}.", label_of(key)),
                        });
                    (
                        item.get("name").map(in_words).unwrap_or_default(),
                        others.join(" "),
                    )
                }
                Shape::Map(entries) => {
                    let mut lines = entries
                        .iter()
                        .map(|(key, it)| format!("{key}: {}", in_words(it)));
                    (String::new(), lines.join(" "))
                }
                Shape::List(pair) if pair.len() == 2 => (in_words(&pair[0]), in_words(&pair[1])),
                _ => (String::new(), in_words(item)),
            };
            let lead = match name.trim_end_matches('.') {
                "" => String::new(),
                name if name.contains(['*', '`']) => format!("{name} "),
                name if self.is_pathfinder && text.starts_with(name) => String::new(),
                name if self.is_pathfinder => format!("**{name}** "),
                name => format!("***{name}.*** "),
            };
            self.add(&format!("{lead}{text}"), item.span);
        }
    }
}
