//! What users stored with a release must open, whole, in every later one. Never edit `tests/fixtures/format-1`.

use serde_json::Value;

use crate::support::*;

/// Whether `now` has everything that `then` had. New keys may have joined it.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn sources_in_format_1_read_as_they_did() {
    let then: Value = serde_json::from_str(include_str!("../fixtures/format-1/ferry.json")).unwrap();
    for (name, text) in [("a.yaml", FERRY), ("a.md", FERRY_MARKDOWN), ("a.txt", FERRY_TEXT)] {
        assert!(keeps(&extract(name, text), &then), "{name}");
    }
}

#[test]
fn a_record_in_format_1_still_matches_its_cards() {
    let desk = Desk::with("ferry.yaml", FERRY);
    desk.write("out/ferry/printed-cards.json", include_str!("../fixtures/format-1/printed-cards.json"));
    desk.ok(&["build", "ferry.yaml", "--only", "cards"]);
    assert!(!desk.has("out/ferry/players/cards-changed.pdf"));
    desk.edit("ferry.yaml", "one dry blanket", "no blanket");
    desk.ok(&["build", "ferry.yaml", "--only", "cards"]);
    assert!(desk.has("out/ferry/players/cards-changed.pdf"));
}

#[test]
fn a_template_for_data_version_1_still_works() {
    let desk = Desk::with("ferry.yaml", FERRY);
    desk.ok(&[
        "build",
        "ferry.yaml",
        "--only",
        "booklet,cards",
        "--templates",
        &in_repository("tests/fixtures/format-1/templates"),
    ]);
    let booklet = desk.text("out/ferry/gm/booklet.pdf");
    for wanted in [
        "The Last Ferry",
        "1 Jetty Loose barrels",
        "Lash a raft 2 tides",
        "Across by night 6 tides",
        "Tides left 6",
        "exactly the price",
    ] {
        assert!(booklet.contains(&letters(wanted)), "{wanted}");
    }
    assert!(desk.text("out/ferry/players/cards.pdf").contains(&letters("2 The tide table The water stands high")));
}
