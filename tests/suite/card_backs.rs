//! Text on the backs of cards, long cards, and decks of spells and moves.

use crate::support::*;

const CARDS: &str = "out/a/players/cards.pdf";

fn built(name: &str, text: &str, flags: &[&str]) -> (Desk, Run) {
    let desk = Desk::with(name, text);
    let run = desk.ok(&[&["build", name, "--only", "cards,suggested"], flags].concat());
    (desk, run)
}

#[test]
fn a_back_is_printed_in_every_layout_and_without_the_title() {
    let sheet =
        "Name,Description,Back\nLantern,It burns.,From the loft. GM: Zebra\nRope,It frays.,";
    let (desk, _) = built("a.csv", sheet, &["--card-layout", "duplex"]);
    let pages = desk.pages(CARDS);
    assert_has(&pages[0], &["itburns", "itfrays"], &["loft"]);
    assert_has(&pages[1], &["fromtheloft"], &["lantern", "zebra"]);

    let (desk, _) = built("a.csv", sheet, &["--card-layout", "single"]);
    let backs = desk.pages("out/a/players/card-backs.pdf");
    assert_eq!((desk.pages(CARDS).len(), backs.len()), (2, 2));
    assert_has(&backs[0], &["fromtheloft"], &[]);

    let (desk, _) = built("a.csv", sheet, &[]);
    assert_has(&desk.pages(CARDS)[0], &["fromtheloft", "fold"], &["zebra"]);
}

#[test]
fn a_back_in_markdown_is_the_players_unless_it_stands_in_the_answer() {
    let text = "# Loft\n\n## Card: Key\n\nIt is bent.\n\n**Back:** Otter.\n\n\
        ## Card: Map\n\nIt is torn.\n\n**GM answer:** A fake.\n\n**Back:** Zebra.";
    let (desk, _) = built("a.md", text, &["--card-layout", "duplex"]);
    assert_has(&desk.pages(CARDS)[1], &["otter"], &[]);
    assert_has(&desk.text(CARDS), &[], &["zebra"]);
}

#[test]
fn long_text_goes_on_to_the_back_before_it_goes_on_to_another_card() {
    let card = |sentences| {
        let text = "The tide comes in over the flats. ".repeat(sentences);
        format!("cards:\n  - {{ title: Log, text: {text}Finis. }}\n")
    };
    let (desk, run) = built("a.yaml", &card(35), &["--card-layout", "duplex"]);
    assert_has(&desk.pages(CARDS)[1], &["finis"], &[]);
    assert_has(&run.err, &[], &["card-continues"]);

    let (desk, run) = built("a.yaml", &card(35), &[]);
    assert_has(&desk.pages(CARDS)[0], &["finis", "fold"], &[]);
    assert_has(&run.err, &[], &["card-continues"]);
    assert_has(
        &built("a.yaml", &card(80), &[]).1.err,
        &["card-continues"],
        &[],
    );
}

#[test]
fn the_columns_of_moves_and_spells_are_known_by_their_company() {
    for (sheet, is_dealt) in [
        (
            "Move,Trigger,10+,7-9,6-\nDash,When you run,Otter,Slow,Fall",
            true,
        ),
        (
            "Name,Casting Time,Target,Traditions,Text\nZap,1 action,Otter,arcane,Ouch",
            true,
        ),
        ("Name,Trigger,Effect\nPit,A loose tile,Otter", false),
        ("Name,Target,Description\nAnn,The duke,Otter", false),
    ] {
        let (desk, _) = built("a.csv", sheet, &[]);
        let path = if is_dealt {
            CARDS
        } else {
            "out/a/gm/suggested-cards.pdf"
        };
        assert_eq!(desk.has(CARDS), is_dealt, "{sheet}");
        assert_has(&desk.text(path), &["otter"], &[]);
    }
}

#[test]
fn spells_in_markdown_become_cards_that_the_author_may_deal() {
    let text = "# Eel Magic\n\nLearn these at the weir.\n\n## Call Eels\n\n*1st-level conjuration*\n\n\
        - **Casting Time:** 1 action\n- **Range:** 30 feet\n- **Duration:** 1 hour\n\nEels come.\n\n\
        ## Slime\n\n**Range** touch; **Duration** 1 turn\n\nIt is slick.\n\n\
        ## Learning\n\n**Duration:** a week of study.";
    let (desk, _) = built("a.md", text, &[]);
    let cards = desk.text("out/a/gm/suggested-cards.pdf");
    assert_has(
        &cards,
        &["calleels", "30feet", "eelscome", "itisslick"],
        &["study"],
    );
    assert!(!desk.has(CARDS));
    let (desk, _) = built("a.md", text, &["--cards-from", "suggested"]);
    assert_has(&desk.text(CARDS), &["eelscome", "itisslick"], &["study"]);
}
