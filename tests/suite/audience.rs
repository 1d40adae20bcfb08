//! Who sees each key is declared once, in the format. The manual and the players' files are held to
//! that here.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

fn schema() -> Value {
    Desk::new().ok(&["schema"]).json()
}

fn is_for_players(key: &Value) -> bool {
    key["description"]
        .as_str()
        .is_some_and(|text| text.ends_with("Players may see it."))
}

fn keys_for_players(record: &Value) -> BTreeSet<String> {
    let keys = record["properties"].as_object().into_iter().flatten();
    keys.filter(|(_, key)| is_for_players(key))
        .map(|(name, _)| name.clone())
        .collect()
}

/// The words in backticks, up to any "unless".
fn named_in(cell: &str) -> BTreeSet<String> {
    cell.split("unless")
        .next()
        .unwrap()
        .split('`')
        .skip(1)
        .step_by(2)
        .map(str::to_owned)
        .collect()
}

#[test]
fn the_manuals_table_of_who_sees_what_is_the_formats_own() {
    let (schema, manual) = (
        schema(),
        std::fs::read_to_string(in_repository("docs/reference/format.md")).unwrap(),
    );
    let rows = |heading: &str| -> Vec<Vec<&str>> {
        let table = manual
            .split_once(heading)
            .unwrap()
            .1
            .lines()
            .skip_while(|line| !line.starts_with("|--"))
            .skip(1);
        table
            .take_while(|line| line.starts_with('|'))
            .map(|line| line.split('|').skip(1).collect())
            .collect()
    };
    assert_eq!(
        named_in(rows("### Top-level keys")[0][0]),
        keys_for_players(&schema)
    );
    let mut listed = BTreeSet::new();
    for row in rows("### Items") {
        for list in named_in(row[0]) {
            let of_locations = &schema["properties"]["locations"]["items"];
            let item = &schema["properties"]
                .get(&list)
                .unwrap_or(&of_locations["properties"][&list])["items"];
            assert_eq!(named_in(row[2]), keys_for_players(item), "{list}");
            listed.insert(list);
        }
    }
    for (list, key) in schema["properties"]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(_, key)| key.get("items").is_some())
    {
        assert!(
            listed.contains(list) || keys_for_players(&key["items"]).is_empty(),
            "the manual has no row for {list}"
        );
    }
}

/// Keys that take text, but whose text has a meaning of its own.
const NOT_FREE_TEXT: &str = "cover art lang date start from to requires trigger closure per players icon roll terrain hex game";

/// Gives every key that takes text a word of its own, and notes which of those words players may
/// see.
fn fill(record: &mut Value, schema: &Value, words: &mut Vec<(String, bool)>) {
    for (name, key) in schema["properties"].as_object().unwrap() {
        let takes_text = key["type"]
            .as_array()
            .is_some_and(|types| types[0] == "string");
        if let Some(items) = record.get_mut(name).and_then(Value::as_array_mut) {
            items
                .iter_mut()
                .for_each(|item| fill(item, &key["items"], words));
        } else if takes_text
            && record.get(name).is_none()
            && !NOT_FREE_TEXT.split(' ').any(|key| key == name)
        {
            let word = format!("{}{}q", name.replace('_', ""), words.len());
            record[name] = json!(word);
            words.push((word, is_for_players(key)));
        }
    }
}

#[test]
fn players_get_every_key_that_is_declared_theirs_and_no_other() {
    let mut source = json!({
        "agenda": [{ "minutes": 5 }],
        "roles": [{}],
        "characters": [{}],
        "cards": [{}],
        "endings": [{}],
        "sections": [{ "rows": [{}] }],
        "state": [{ "kind": "resource", "start": 2 }],
        "variants": [{}],
        "events": [{ "trigger": "always" }],
        "anywhere": [{}],
        "locations": [{ "name": "Here", "choices": [{}] }, { "name": "There" }],
        "connections": [{ "from": "Here", "to": "There" }],
    });
    let mut words = Vec::new();
    fill(&mut source, &schema(), &mut words);
    let desk = Desk::with("a.json", source.to_string());
    desk.ok(&["build", "a.json"]);
    desk.ok(&["publish", "a.json"]);
    let text = |folder: &str| {
        desk.snapshot(folder)
            .iter()
            .flat_map(|(_, pdf)| pages_of(pdf))
            .collect::<String>()
    };
    let (gm, players) = (text("out/a/gm"), text("out/a/players"));
    let public = players + &String::from_utf8(desk.read("out/a/publish/description.md")).unwrap();
    assert!(words.len() > 50);
    for (word, is_for_players) in words {
        assert_eq!(
            (gm.contains(&word), public.contains(&word)),
            (true, is_for_players),
            "{word}"
        );
    }
}
