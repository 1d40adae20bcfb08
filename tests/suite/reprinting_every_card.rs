//! Reprints and `--cards` for roles, pregens and the GM's own cards.

use crate::support::*;

const SOURCE: &str = "title: Weir
roles:
  - { name: Mapper, text: Draws the halls. }
characters:
  - { name: Ann, text: A cook. }
creatures:
  - { name: Wolf, stats: { AC: 13, HP: 11 } }
  - { name: Rat, stats: { AC: 12, HP: 2 } }
pregens:
  - { name: Bo, text: A thief., secret: Owes money. }
  - { name: Cy, text: A monk. }
cards:
  - { title: Key, text: It is bent. }
";

fn built() -> Desk {
    let desk = Desk::with("a.yaml", SOURCE);
    desk.ok(&["build", "a.yaml", "--only", "cards"]);
    desk
}

fn changed_files(desk: &Desk) -> Vec<String> {
    let paths = desk.snapshot("out/a").into_iter().map(|(path, _)| path);
    paths.filter(|path| path.contains("-changed")).collect()
}

#[test]
fn only_the_edited_card_of_each_sort_is_printed_again_and_on_its_own_side() {
    let desk = built();
    for (from, to, file, card, other) in [
        ("HP: 11", "HP: 14", "gm/cards-changed.pdf", "wolf", "rat"),
        ("A cook", "A spy", "gm/cards-changed.pdf", "ann", "wolf"),
        (
            "the halls",
            "the caves",
            "players/cards-changed.pdf",
            "mapper",
            "bent",
        ),
        (
            "A monk",
            "A nun",
            "players/pregens-changed.pdf",
            "nun",
            "thief",
        ),
        (
            "Owes money",
            "Has money",
            "gm/secret-slips-changed.pdf",
            "hasmoney",
            "thief",
        ),
    ] {
        desk.edit("a.yaml", from, to);
        let run = desk.ok(&["build", "a.yaml", "--only", "cards"]);
        assert_has(&(run.out + &run.err), &["Print again", "Throw away"], &[]);
        assert_eq!(changed_files(&desk), [file]);
        assert_has(&desk.text(&format!("out/a/{file}")), &[card], &[other]);
        desk.ok(&["printed", "a.yaml"]);
    }
    desk.ok(&["build", "a.yaml", "--only", "cards", "--theme", "modern"]);
    assert_eq!(changed_files(&desk), [""; 0]);
}

#[test]
fn printed_records_a_deck_that_was_built_by_itself() {
    let desk = built();
    desk.edit("a.yaml", "HP: 11", "HP: 14");
    desk.edit("a.yaml", "A cook", "A spy");
    desk.ok(&["build", "a.yaml", "--only", "creatures"]);
    desk.ok(&["printed", "a.yaml"]);
    desk.ok(&["build", "a.yaml", "--only", "cards"]);
    assert_has(
        &desk.text("out/a/gm/cards-changed.pdf"),
        &["aspy"],
        &["wolf"],
    );
}

#[test]
fn a_record_of_numbered_cards_alone_causes_no_reprint_and_later_edits_are_seen() {
    let desk = built();
    let path = "out/a/printed-cards.json";
    let mut record: serde_json::Value = serde_json::from_slice(&desk.read(path)).unwrap();
    record
        .as_object_mut()
        .unwrap()
        .remove("other_cards")
        .unwrap();
    desk.write(path, record.to_string());
    desk.edit("a.yaml", "It is bent", "It is straight");
    desk.ok(&["build", "a.yaml", "--only", "cards"]);
    assert_eq!(changed_files(&desk), ["players/cards-changed.pdf"]);

    assert_eq!(desk.read(path), record.to_string().as_bytes());

    desk.edit("a.yaml", "HP: 2", "HP: 3");
    desk.ok(&["build", "a.yaml", "--only", "cards"]);
    assert_eq!(
        changed_files(&desk),
        ["gm/cards-changed.pdf", "players/cards-changed.pdf"]
    );
}

#[test]
fn cards_picks_any_sort_by_its_title() {
    let desk = Desk::with("a.yaml", SOURCE);
    desk.ok(&["build", "a.yaml", "--cards", "wolf,Cy"]);
    assert_has(
        &desk.text("out/a/gm/creature-cards.pdf"),
        &["wolf"],
        &["rat"],
    );
    assert_has(
        &desk.text("out/a/players/pregens.pdf"),
        &["monk"],
        &["thief"],
    );
    assert!(!desk.has("out/a/players/cards.pdf") && !desk.has("out/a/players/role-cards.pdf"));
    let said = desk.refuses(&["build", "a.yaml", "--cards", "Wolff"], "unknown-card");
    assert_has(&said, &["did you mean “Wolf”"], &[]);
}
