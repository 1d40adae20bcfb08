//! The forms that adventures are sold in: book sizes, trifolds, screens and anthologies.

use crate::cards::page_box;
use crate::support::*;

fn rooms(count: usize) -> String {
    let text = "Rope lies coiled by the door, and the floor is wet. ".repeat(7);
    let rooms: String = (1..=count)
        .map(|n| format!("### {n}. Loft {n}\n\nMark{n}x. {text}\n\n"))
        .collect();
    format!("# The Ropewalk\n\nA short night's work.\n\n## Locations\n\n{rooms}")
}

#[test]
fn a_book_may_have_any_size_and_its_sheets_stay_on_home_paper() {
    let desk = Desk::with("a.yaml", FERRY);
    for (paper, booklet, sheet) in [("6x9in", [432, 648], 612), ("170x240mm", [482, 680], 595)] {
        assert!(
            !desk
                .ok(&["build", "a.yaml", "--paper", paper])
                .err
                .contains("overflow")
        );
        assert_eq!(
            page_box(&desk.pdf("out/a/gm/booklet.pdf"), "MediaBox")[2..],
            booklet
        );
        assert_eq!(
            page_box(&desk.pdf("out/a/gm/state-sheet.pdf"), "MediaBox")[2],
            sheet
        );
    }
    assert_eq!(desk.run(&["build", "a.yaml", "--paper", "6x9"]).status, 2);
}

#[test]
#[ignore = "needs Poppler"]
fn a_trifold_has_its_panels_in_folding_order() {
    let desk = Desk::with("a.md", rooms(16));
    assert!(
        !desk
            .ok(&["build", "a.md", "--also", "trifold"])
            .err
            .contains("overflow")
    );
    let sides = desk.boxes("out/a/gm/trifold.pdf");
    let panel_of = |mark: &str| {
        let on = |(side, words): (usize, &Vec<(String, [f64; 4])>)| {
            words
                .iter()
                .find(|(word, _)| letters(word) == mark)
                .map(|(_, edges)| (side, (edges[0] / 281.0) as usize))
        };
        sides
            .iter()
            .enumerate()
            .find_map(on)
            .unwrap_or_else(|| panic!("no {mark}"))
    };
    // The front is on the right of the outside. Then come the inside, the flap and the back.
    let reading_order = [(0, 2), (1, 0), (1, 1), (1, 2), (0, 0), (0, 1)];
    let read = (1..=16).map(|n| {
        reading_order
            .iter()
            .position(|panel| *panel == panel_of(&format!("mark{n}x")))
    });
    let read: Vec<_> = read.collect();
    assert!(
        sides.len() == 2 && read.is_sorted() && read[15] >= Some(3),
        "{read:?}"
    );
}

#[test]
fn a_trifold_that_is_too_long_says_by_how_much_and_loses_nothing() {
    let desk = Desk::with("a.md", rooms(70));
    let said = desk.ok(&["build", "a.md", "--only", "trifold"]).err;
    assert_has(
        &said,
        &["warning[overflow]", "panels, and there are 6", "cut about"],
        &[],
    );
    let text = desk.text("out/a/gm/trifold.pdf");
    assert!((1..=70).all(|n| text.contains(&format!("mark{n}x"))));
}

#[test]
fn a_screen_has_what_is_looked_up_in_play_on_landscape_pages() {
    let desk = Desk::with("a.yaml", FERRY);
    desk.write("b.md", "# Walk\n\n## Hooks\n\nOnly prose.");
    desk.ok(&["build", "a.yaml", "--also", "screen"]);
    assert_eq!(
        page_box(&desk.pdf("out/a/gm/screen.pdf"), "MediaBox")[2..],
        [842, 595]
    );
    assert_has(
        &desk.text("out/a/gm/screen.pdf"),
        &["lasharaft", "eelcafé", "acrossbynight"],
        &[],
    );
    assert!(
        desk.ok(&["build", "b.md", "--also", "screen"])
            .err
            .contains("nothing to put on a GM screen")
    );
    desk.ok(&["build", "a.yaml"]);
    assert!(!desk.has("out/a/gm/screen.pdf"));
}

fn anthology() -> Desk {
    let desk = Desk::with(
        "book.yaml",
        "title: Two Crossings\nchapters: [one.yaml, more/two.yaml]\n",
    );
    desk.write("one.yaml", FERRY);
    desk.write(
        "more/two.yaml",
        replaced(
            &replaced(FERRY, "The Last Ferry", "The Night Boat"),
            "Who climbs?",
            "Who swims?",
        ),
    );
    desk
}

#[test]
fn an_anthology_is_one_book_whose_chapters_may_share_names() {
    let desk = anthology();
    assert!(!desk.ok(&["build", "book.yaml"]).err.contains("warning"));
    let pages = desk.pages("out/book/gm/booklet.pdf");
    assert_eq!(
        pages
            .iter()
            .filter(|page| page.contains("contents") && page.contains("thenightboat"))
            .count(),
        1
    );
    assert_has(&pages.concat(), &["whoclimbs", "whoswims"], &[]);
    assert!(
        desk.has("out/book/players/1-last-ferry-cards.pdf")
            && desk.has("out/book/gm/2-night-boat-state-sheet.pdf")
    );
    let routes = desk.ok(&["routes", "book.yaml", "--format", "json"]).json();
    assert_eq!(
        each(&routes["chapters"], "title"),
        ["The Last Ferry", "The Night Boat"]
    );
    let extracted = desk
        .ok(&["extract", "book.yaml", "--format", "json"])
        .json();
    assert_eq!(
        extracted["chapters"],
        serde_json::json!(["one.yaml", "more/two.yaml"])
    );
    desk.ok(&["publish", "book.yaml"]);
    assert!(
        desk.text("out/book/publish/screen.pdf")
            .contains("whoswims")
    );
}

#[test]
fn each_chapter_has_its_own_checks_and_its_own_cards_to_reprint() {
    let desk = Desk::with("book.yaml", "title: Both\nchapters: [a.yaml, b.yaml]\n");
    ["a.yaml", "b.yaml"]
        .iter()
        .for_each(|name| desk.write(name, crate::cards::deck(2)));
    desk.ok(&["build", "book.yaml"]);
    desk.edit("b.yaml", "Body1x", "Edited");
    assert!(
        desk.ok(&["build", "book.yaml"])
            .err
            .contains("-changed file: 3 “Deck: Clue1x”")
    );
    assert!(
        desk.has("out/book/players/2-deck-cards-changed.pdf")
            && !desk.has("out/book/players/1-deck-cards-changed.pdf")
    );

    let desk = anthology();
    desk.edit("more/two.yaml", "name: Eel café", "name: Eel shop");
    assert!(
        desk.refuses(&["check", "book.yaml"], "unknown-location")
            .contains("two.yaml")
    );
    desk.write("more/two.yaml", "chapters: [../book.yaml]");
    assert_eq!(desk.run(&["check", "book.yaml"]).status, 1);
}

#[test]
fn the_spread_never_stands_inside_a_location() {
    let source = "title: Mill\ntruth: An otter.\nstate: [{ label: Hours, kind: clock, start: 6 }]\n\
                  locations:\n\
                  - { name: Jetty, read_aloud: Planks rot., gm: \"A.\\n\\nB.\\n\\nC.\\n\\nD.\", \
                  choices: [{ title: Look, result: Bubbles. }] }\n\
                  - { name: Dome, choices: [{ title: Leave, closure: Home }] }\n\
                  connections: [{ from: Jetty, to: Dome }]\n\
                  endings: [{ title: Home, text: Done. }]";
    let desk = Desk::with("a.yaml", source);
    desk.ok(&["build", "a.yaml", "--paper", "a5", "--only", "booklet"]);
    let pages = desk.pages("out/a/gm/booklet.pdf");
    assert!(
        pages
            .iter()
            .any(|page| page.contains("planksrot") && page.contains("bubbles")),
        "{pages:?}"
    );
}

#[test]
fn lang_chooses_the_kits_own_words_and_labels_reword_them() {
    for (keys, printed) in [
        ("lang: de", ["vorlesen", "druckliste"]),
        (
            "lang: pt-BR\nlabels: { read_aloud: Diga }",
            ["diga", "caminhospossíveis"],
        ),
    ] {
        let desk = Desk::with("a.yaml", format!("{FERRY}\n{keys}\n"));
        desk.ok(&["build", "a.yaml"]);
        let text = desk.text("out/a/gm/booklet.pdf") + &desk.text("out/a/gm/print-list.pdf");
        assert_has(&text, &printed, &["readaloud", "printlist", "waysthrough"]);
    }
}

#[test]
fn messages_stay_english_in_any_language() {
    let text = "title: Wehr\nlang: de\nstate: [{ label: Taler, kind: resource, start: 1, max: 5 }]\n\
                locations: [{ name: Ufer, choices: [{ title: Warten, spend: { Taler: 1 } }] }]\n\
                endings: [{ title: Reich, requires: Taler at least 1 and Taler at most 0 }]\n";
    let said = Desk::with("a.yaml", text).ok(&["check", "a.yaml"]).err;
    assert_has(&said, &["1 or more Taler"], &["mindestens"]);
}
