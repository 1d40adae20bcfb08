//! Cards on paper.

use lopdf::Object;

use crate::support::*;

pub(crate) fn deck(count: usize) -> String {
    let cards: String = (1..=count)
        .map(|n| format!("  - {{ title: Clue{n}x, text: Body{n}x, answer: Why{n}x }}\n"))
        .collect();
    format!("title: Deck\ncards:\n{cards}")
}

pub(crate) fn page_box(pdf: &lopdf::Document, name: &str) -> Vec<i32> {
    let page = pdf.get_dictionary(pdf.get_pages()[&1]).unwrap();
    page.get(name.as_bytes())
        .and_then(Object::as_array)
        .unwrap()
        .iter()
        .map(|side| side.as_float().unwrap().round() as i32)
        .collect()
}

fn cards(desk: &Desk, flags: &[&str]) -> Vec<String> {
    desk.ok(&[&["build", "a.yaml", "--only", "cards"], flags].concat());
    desk.pages("out/a/players/cards.pdf")
}

#[test]
fn every_layout_takes_the_sheets_that_it_should() {
    let desk = Desk::with("a.yaml", deck(10));
    for (flags, pages) in [
        (["--paper", "letter"], 2),
        (["--card-size", "mini"], 1),
        (["--card-size", "tarot"], 3),
        (["--card-layout", "duplex"], 4),
        (["--card-layout", "fold"], 3),
        (["--card-layout", "single"], 10),
    ] {
        let found = cards(&desk, &flags);
        assert_eq!(
            (found.len(), found.concat().matches("body").count()),
            (pages, 10),
            "{flags:?}"
        );
        assert_eq!(desk.has("out/a/gm/calibration.pdf"), flags[1] == "duplex");
    }
    let single = desk.pdf("out/a/players/cards.pdf");
    assert_eq!(
        (page_box(&single, "BleedBox"), page_box(&single, "TrimBox")),
        (vec![0, 0, 198, 270], vec![9, 9, 189, 261])
    );
    assert_eq!(
        cards(&desk, &["--paper", "letter"])[0]
            .matches("body")
            .count(),
        9
    );
}

#[test]
fn cut_sheets_forbid_scaling_and_carry_a_ruler() {
    let desk = Desk::with("a.yaml", deck(10));
    assert!(
        cards(&desk, &[])
            .iter()
            .all(|page| page.contains("ruleris50mm"))
    );
    let pdf = desk.pdf("out/a/players/cards.pdf");
    let preferences = pdf
        .catalog()
        .unwrap()
        .get(b"ViewerPreferences")
        .and_then(Object::as_dict)
        .unwrap();
    assert_eq!(
        preferences
            .get(b"PrintScaling")
            .and_then(Object::as_name)
            .unwrap(),
        b"None"
    );
}

#[test]
fn copies_and_subsets_are_printed() {
    let desk = Desk::with(
        "a.yaml",
        replaced(&deck(6), "text: Body2x", "copies: 3, text: Body2x"),
    );
    let picked = cards(&desk, &["--cards", "2-3,Clue6x"]).concat();
    assert_eq!(
        [1, 2, 3, 4, 6].map(|n| picked.matches(&format!("body{n}x")).count()),
        [0, 3, 1, 0, 1]
    );
    desk.refuses(&["build", "a.yaml", "--cards", "7"], "unknown-card");
}

#[test]
fn an_impossible_size_is_refused_with_the_reason() {
    let desk = Desk::with("a.yaml", deck(1));
    assert!(
        desk.refuses(
            &["build", "a.yaml", "--card-size", "250x300mm"],
            "bad-setting"
        )
        .contains("does not fit")
    );
    assert!(
        desk.refuses(
            &["build", "a.yaml", "--card-size", "10x10mm"],
            "bad-setting"
        )
        .contains("too small")
    );
    assert_eq!(
        desk.run(&["build", "a.yaml", "--card-size", "huge"]).status,
        2
    );
}

#[test]
fn long_text_continues_on_another_card() {
    let words: String = (0..200).map(|n| format!("pebble{n}x ")).collect();
    let desk = Desk::with(
        "a.yaml",
        replaced(&deck(2), "Body1x", &format!("{words}{}", "w".repeat(80))),
    );
    assert!(
        desk.ok(&["build", "a.yaml", "--card-layout", "single"])
            .err
            .contains("a.yaml:3")
    );
    let [fronts, backs] =
        ["cards", "card-backs"].map(|it| desk.pages(&format!("out/a/players/{it}.pdf")));
    assert!(fronts.len() > 2 && fronts.len() == backs.len());
    assert!(backs[0].contains("continued") && fronts[fronts.len() - 1].contains("body2x"));
    let all = [fronts, backs].concat().concat();
    assert!(words.split(' ').all(|word| all.contains(word)));
    assert_eq!(all.matches('w').count(), 80);
}

#[test]
#[ignore = "needs pdftotext"]
fn backs_land_on_their_own_fronts() {
    let desk = Desk::with("a.yaml", deck(10));
    let (width, height, card) = (595.28, 841.89, [180.0, 252.0]);
    for (flip, offset) in [("long", "0,0"), ("short", "0,0"), ("long", "3,-2")] {
        cards(
            &desk,
            &[
                "--card-layout",
                "duplex",
                "--flip",
                flip,
                "--back-offset",
                offset,
            ],
        );
        let pages = desk.boxes("out/a/players/cards.pdf");
        let shift = if offset == "0,0" {
            [0.0; 2]
        } else {
            [8.5, -5.67]
        };
        for number in 1..=10 {
            let find = |page: usize, word: String| {
                pages[page]
                    .iter()
                    .find(|(text, _)| *text == word)
                    .map(|(_, [a, b, c, d])| [(a + c) / 2.0, (b + d) / 2.0])
                    .unwrap()
            };
            let sheet = 2 * ((number - 1) / 9);
            let (front, back) = (
                find(sheet, format!("Body{number}x")),
                find(sheet + 1, number.to_string()),
            );
            let centre = |at: f64, page: f64, side: f64| {
                page / 2.0 + side * ((at - page / 2.0) / side).round()
            };
            let [x, y] = [
                centre(front[0], width, card[0]),
                centre(front[1], height, card[1]),
            ];
            let wanted = if flip == "long" {
                [width - x, y]
            } else {
                [x, height - y]
            };
            assert!(
                (back[0] - wanted[0] - shift[0]).abs() < 1.5
                    && (back[1] - wanted[1] - shift[1]).abs() < 4.0,
                "card {number}, {flip} edge: {back:?} for {wanted:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs pdftoppm"]
fn guides_survive_any_first_cut() {
    let desk = Desk::with("a.yaml", deck(9));
    cards(&desk, &["--paper", "letter"]);
    let page = picture_of(&desk, "out/a/players/cards.pdf", 1, 144);
    let is_inked =
        |x: u32, y: u32| (x - 1..=x + 1).any(|x| (y - 1..=y + 1).any(|y| page[(x, y)][0] < 230));
    assert!(
        (0..4).all(|column| (36..1548).all(|y| is_inked(72 + 360 * column, y)))
            && (0..4).all(|row| (72..1152).all(|x| is_inked(x, 36 + 504 * row)))
    );
}
