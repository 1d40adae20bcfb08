//! Lays the keys of a settings file over those of its source.

use crate::format::{Name, Shape, Yaml};

/// The lists that add to the source's own, so that no setting lifts a guard on a secret. They may
/// also be given several times, which lets an author paste one offered line after another.
const ADDED_KEYS: [&str; 5] = ["treat", "ways", "gm_labels", "player_labels", "index"];
/// The keys whose own keys are replaced one by one.
const MERGED_KEYS: [&str; 7] = [
    "print",
    "colors",
    "fonts",
    "map",
    "labels",
    "variables",
    "gm_variables",
];

fn spelt(key: &Name) -> String {
    key.text.replace('-', "_")
}

fn items(value: Yaml) -> Vec<Yaml> {
    match value.shape {
        Shape::List(items) => items,
        Shape::Empty => Vec::new(),
        _ => vec![value],
    }
}

/// Joins two lists, or the lists under each key of two maps.
fn add(known: &mut Yaml, more: Yaml, key: &str) {
    match (&mut known.shape, more.shape) {
        (Shape::Map(entries), Shape::Map(more)) if key == "ways" => {
            for (key, value) in more {
                match entries.iter_mut().find(|(known, _)| known.text == key.text) {
                    Some((_, known)) => add(known, value, ""),
                    None => entries.push((key, value)),
                }
            }
        }
        (_, shape) => {
            let more = Yaml { shape, ..more };
            known.shape = Shape::List([items(known.clone()), items(more)].concat());
        }
    }
}

/// The keys of a source with those of its settings file laid over them.
pub(super) fn laid_over(own: Option<Yaml>, settings: Option<Yaml>) -> Option<Yaml> {
    let (mut own, settings) = match (own, settings) {
        (Some(own), Some(settings)) if !matches!(own.shape, Shape::Empty) => (own, settings),
        (own, settings) => return settings.or(own),
    };
    match (&mut own.shape, settings.shape) {
        (Shape::Map(entries), Shape::Map(more)) => {
            for (key, value) in more {
                lay_entry_over(entries, key, value);
            }
        }
        // Whichever is no map is at fault, and is reported when it is decoded.
        (Shape::Map(_), shape) => return Some(Yaml { shape, ..settings }),
        _ => {}
    }
    Some(own)
}

fn lay_entry_over(entries: &mut Vec<(Name, Yaml)>, key: Name, value: Yaml) {
    let name = spelt(&key);
    // A key that the settings file repeats stays twice, and is then reported.
    let is_sources =
        |(known, _): &&mut (Name, Yaml)| spelt(known) == name && known.span.file != key.span.file;
    let Some(entry) = entries.iter_mut().find(is_sources) else {
        return entries.push((key, value));
    };
    let are_maps = matches!(
        (&entry.1.shape, &value.shape),
        (Shape::Map(_), Shape::Map(_))
    );
    if ADDED_KEYS.contains(&&*name) {
        add(&mut entry.1, value, &name);
    } else if MERGED_KEYS.contains(&&*name) && are_maps {
        let merged = laid_over(Some(entry.1.clone()), Some(value));
        *entry = (key, merged.unwrap_or_else(|| entry.1.clone()));
    } else {
        *entry = (key, value);
    }
}

/// Joins the keys that may be given several times.
pub(super) fn join_repeats(entries: &mut Vec<(Name, Yaml)>) {
    for (key, value) in std::mem::take(entries) {
        let name = spelt(&key);
        let known = entries.iter_mut().find(|(known, _)| spelt(known) == name);
        match (known, value.shape) {
            (Some((_, known)), shape) if ADDED_KEYS.contains(&&*name) => {
                add(known, Yaml { shape, ..value }, &name);
            }
            (
                Some((
                    _,
                    Yaml {
                        shape: Shape::Map(known),
                        ..
                    },
                )),
                Shape::Map(more),
            ) if name == "print" => {
                known.extend(more);
            }
            (_, shape) => entries.push((key, Yaml { shape, ..value })),
        }
    }
}
