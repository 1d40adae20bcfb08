//! What users stored with a release must open, whole, in every later one. Never edit
//! `tests/fixtures/format-1`.

use serde_json::Value;

use crate::support::*;

/// Whether `now` has everything that `then` had. New keys may have joined it.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn sources_in_format_1_read_as_they_did() {
    let then: Value =
        serde_json::from_str(include_str!("../fixtures/format-1/ferry.json")).unwrap();
    for (name, text) in [
        ("a.yaml", FERRY),
        ("a.md", FERRY_MARKDOWN),
        ("a.txt", FERRY_TEXT),
    ] {
        assert!(keeps(&extract(name, text), &then), "{name}");
    }
}

#[test]
fn a_record_in_format_1_still_matches_its_cards() {
    let desk = Desk::with("ferry.yaml", FERRY);
    desk.write(
        "out/ferry/printed-cards.json",
        include_str!("../fixtures/format-1/printed-cards.json"),
    );
    desk.ok(&["build", "ferry.yaml", "--only", "cards"]);
    assert!(!desk.has("out/ferry/players/cards-changed.pdf"));
    desk.edit("ferry.yaml", "one dry blanket", "no blanket");
    desk.ok(&["build", "ferry.yaml", "--only", "cards"]);
    assert!(desk.has("out/ferry/players/cards-changed.pdf"));
}

/// Every file of a frozen folder, by its path in it.
fn frozen(folder: &str) -> Vec<(String, Vec<u8>)> {
    files_in(in_repository(&format!("tests/fixtures/format-1/{folder}")).as_ref())
}

#[test]
fn a_card_keeps_its_number_and_mark_until_its_face_changes() {
    for (source, record, words) in [
        ("deck.yaml", "yaml-cards.json", "two lines"),
        ("deck.md", "md-cards.json", "30 feet"),
    ] {
        let desk = Desk::new();
        frozen("deck")
            .iter()
            .for_each(|(name, bytes)| desk.write(name, bytes));
        desk.write("out/deck/printed-cards.json", desk.read(record));
        // One card has a subheading and a box, which are withheld unless the author releases them.
        let release = ["--player-labels", "note,A headline"];
        let reprints = |flags: &[&str]| {
            let said = desk
                .ok(&[&["build", source, "--only", "cards"], flags, &release].concat())
                .err;
            said.lines()
                .find(|line| line.contains("Print again"))
                .map_or(0, |line| line.matches("(rev ").count())
        };
        assert_eq!(reprints(&[]), 0, "{source}");
        assert_eq!(
            reprints(&["--theme", "modern", "--card-size", "tarot"]),
            0,
            "a look is not a face"
        );
        desk.ok(&[&["printed", source], &release[..]].concat());
        assert!(
            desk.read("out/deck/printed-cards.json") == desk.read(record),
            "{source}"
        );
        desk.edit(source, "Nothing.", "Another answer.");
        desk.edit(source, "sort of face", "kind of face");
        assert_eq!(
            reprints(&[]),
            0,
            "neither the answer nor the scenario's title is the card's own"
        );
        desk.edit(source, words, "other words");
        assert_eq!(reprints(&[]), 1, "{source}");
        desk.edit("key.svg", "r=\"6\"", "r=\"5\"");
        assert!(reprints(&[]) > 1, "{source}");
    }
}

#[test]
fn a_record_of_every_sort_of_card_and_its_last_build_still_open() {
    let desk = Desk::new();
    for (name, bytes) in frozen("every-card") {
        desk.write(&name, bytes);
    }
    let (record, build) = ("out/every/printed-cards.json", ["build", "every.yaml"]);
    let stored = desk.read(record);
    // The last build is recorded, whatever the source says now.
    desk.edit("every.yaml", "HP 3", "HP 5");
    desk.ok(&["printed", "every.yaml"]);
    assert!(desk.read(record) == stored);
    let said = desk.ok(&build).err;
    let advice = said
        .lines()
        .find(|line| line.contains("Print again"))
        .unwrap();
    assert_has(advice, &["Meal Rat"], &["Pilot", "Wren", "Osk", "boot"]);
}
