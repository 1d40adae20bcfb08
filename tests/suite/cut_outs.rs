//! `--also cut-outs`: the players' cards, roles and tokens on the fewest sheets.

use crate::cards::deck;
use crate::support::*;

const CUT_OUTS: &str = "out/a/players/cut-outs.pdf";

fn source(cards: usize, tokens: usize) -> Desk {
    let rest = format!("roles: [Pilot, Purser]\nstate: [{{ label: Pearls, start: {tokens} }}]\n");
    Desk::with(
        "a.yaml",
        deck(cards) + &rest + "characters: [{ name: Hiddenx, goal: To hide. }]",
    )
}

#[test]
fn everything_is_there_once_on_the_fewest_sheets() {
    for (cards, tokens, sheets) in [(6, 6, 1), (6, 12, 1), (6, 13, 2), (7, 1, 2), (1, 20, 1)] {
        let desk = source(cards, tokens);
        desk.ok(&["build", "a.yaml", "--only", "cut-outs"]);
        let pages = desk.pages(CUT_OUTS);
        let counts = ["body", "pilot", "pearls", "why", "hiddenx"]
            .map(|word| pages.concat().matches(word).count());
        assert_eq!(
            (pages.len(), counts),
            (sheets, [cards, 1, tokens, 0, 0]),
            "{cards} cards, {tokens} tokens"
        );
    }
}

#[test]
fn it_is_built_only_when_asked_for_and_never_left_stale() {
    let desk = source(2, 2);
    let has_it_after = |flags: &[&str]| {
        desk.ok(&[&["build", "a.yaml"], flags].concat());
        desk.has(CUT_OUTS)
    };
    assert!(!has_it_after(&[]));
    assert!(
        has_it_after(&["--also", "cut-outs", "--card-layout", "single"])
            && desk.has("out/a/players/cards.pdf")
    );
    assert_eq!(desk.pages(CUT_OUTS).len(), 1);
    assert!(has_it_after(&["--only", "booklet"]) && !has_it_after(&[]));
    desk.edit(
        "a.yaml",
        "title: Deck",
        "title: Deck\nprint: { also: [cut-outs] }",
    );
    assert!(has_it_after(&[]));
}
