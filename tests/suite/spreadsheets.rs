//! Decks of cards from spreadsheets.

use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

const DECK: &str = "Name,Description,Value (gp),Qty,GM notes\n\
                    Rope,\"Fifty feet, tarred\",1,2,Frayed.\nLamp,\"It says \"\"Tom\"\"\",5,1,\n";

#[test]
fn a_deck_is_the_same_however_it_was_saved() {
    let expected = json!([
        {
            "title": "Rope",
            "text": "**Value (gp):** 1\n\nFifty feet, tarred",
            "answer": "Frayed.",
            "copies": 2,
        },
        { "title": "Lamp", "text": "**Value (gp):** 5\n\nIt says \"Tom\"" },
    ]);
    let semicolons = "\u{feff}Loot of the mill;;;;\r\n;;;;\r\n\
                      NAME;DESCRIPTION;VALUE (GP);QTY;GM NOTES\r\n Rope ;Fifty feet, \
                      tarred;1;2,0;Frayed.\r\n\r\n\
                      NAME;DESCRIPTION;VALUE (GP);QTY;GM NOTES\r\nLamp;It says \"Tom\";5;;\r\n";
    let tabs = "gm_notes\titem\tcopies\tvalue (gp)\ttext\n\
                Frayed.\tRope\tx2\t1\tFifty feet, tarred\n\tLamp\t1\t5\tIt says \"Tom\"";
    let stated = format!("sep=,\n{DECK}");
    let fenced = format!("```csv\n{DECK}```\n");
    for (name, text) in [
        ("a.csv", DECK),
        ("a.csv", &fenced),
        ("a.CSV", semicolons),
        ("a.tsv", tabs),
        ("a.csv", tabs),
        ("a.csv", &stated),
    ] {
        assert_eq!(extract(name, text)["cards"], expected, "{text}");
        assert_eq!(problems(name, text), [""; 0], "{text}");
    }
}

#[test]
fn a_doubtful_column_is_withheld_until_it_is_released() {
    let deck = marked(
        "Item,Weight,Translation,Curse,Description (GM),Text\n\
         Rope,OPEN,HUSH,HUSH,HUSH,OPEN. GM: HUSH\n",
        1,
    );
    let printed = Printed::of("loot.csv", &deck);
    assert_eq!(printed.faults(&deck), [""; 0]);
    assert_eq!(printed.warnings, ["withheld-text"; 2]);
    let desk = Desk::with("loot.csv", &deck);
    let found = desk.ok(&["check", "loot.csv", "--format", "json"]).json();
    let curse = found["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .find(|own| own["message"].as_str().unwrap().contains("Curse"))
        .unwrap();
    assert_eq!(
        [&curse["place"], &curse["line"], &curse["column"]],
        [&json!("cell D1"), &json!(1), &json!(4)]
    );
    let released = desk
        .ok(&[
            "extract",
            "loot.csv",
            "--format",
            "json",
            "--player-labels",
            "curse",
        ])
        .json();
    assert_has(
        each(&released["cards"], "text")[0],
        &["**Curse:** Hush"],
        &["Translation"],
    );
}

#[test]
fn a_row_that_cannot_be_trusted_goes_to_the_gm() {
    let deck = marked(
        "Name,GM notes,Text\nRope,HUSH,OPEN\nLamp,cursed, HUSH,HUSH\n,,HUSH\nOar,HUSH,OPEN\n",
        1,
    );
    let printed = Printed::of("loot.csv", &deck);
    assert_eq!((printed.faults(&deck), printed.warnings.len()), (vec![], 2));
    let unknown = marked("Ding,Fluch\nHUSH,HUSH\n", 1);
    let printed = Printed::of("loot.csv", &unknown);
    assert_eq!(
        (printed.faults(&unknown), printed.warnings),
        (vec![], vec!["withheld-text".to_owned()])
    );
    let unclosed = Desk::with(
        "loot.csv",
        "Name,Text,GM notes\nRope,\"Long,Frayed\nLamp,\"Dim\",Cursed\n",
    );
    assert_has(
        &unclosed.refuses(&["build", "loot.csv"], "wrong-value"),
        &["row 2"],
        &[],
    );
}

/// Both hold one workbook, with a hidden sheet, row and column, white type, a comment, a merged
/// cell and number formats.
#[test]
fn a_workbook_shows_what_its_program_shows() {
    for name in ["loot.xlsx", "loot.ods"] {
        let bytes = std::fs::read(in_repository(&format!("tests/fixtures/sheets/{name}"))).unwrap();
        let cards = Desk::with(name, &bytes)
            .ok(&["extract", name, "--format", "json"])
            .json()["cards"]
            .take();
        assert_eq!(each(&cards, "title"), ["Rope", "Lamp", "Oar"], "{name}");
        assert_has(
            each(&cards, "text")[1],
            &[
                "**Type:** Gear",
                "**Value:** 12.50 gp",
                "**Weight:** 25%",
                "Dim,\\\nand warm.",
            ],
            &[],
        );
        let words = "Hush1x Hush2x Hush3x Hush4x Hush5x Gone1x Open1x";
        assert_eq!(Printed::of(name, &bytes).faults(words), [""; 0], "{name}");
    }
}

#[test]
fn an_included_sheet_gives_cards_to_reveal_and_to_reprint() {
    let scenario = "title: The Mill\ninclude: [loot.csv]\n\
                    locations:\n  - name: Yard\n    choices:\n      - { title: Search, reveal: \
                    [Rope, Lamp], closure: Home }\n\
                    endings:\n  - { title: Home, text: Tea. }\n";
    let desk = Desk::with("mill.yaml", scenario);
    desk.write("loot.csv", DECK);
    desk.ok(&["build", "mill.yaml"]);
    desk.edit("loot.csv", ",5,", ",7,");
    desk.edit("loot.csv", "Frayed.", "Rotten.");
    desk.ok(&["build", "mill.yaml"]);
    assert_has(
        &desk.text("out/mill/players/cards-changed.pdf"),
        &["lamp", "valuegp7"],
        &["rope"],
    );
}

#[test]
fn any_cells_read_back_under_any_separator() {
    let cell = "[a-c][a-c ,;\t\"|é]{0,8}[a-c]";
    for_all(
        50,
        (
            prop::collection::vec(cell, 1..5),
            prop::sample::select(vec![",", ";", "\t"]),
        ),
        |(cells, separator)| {
            let quoted = |cell: &str| format!("\"{}\"", cell.replace('"', "\"\""));
            let rows = cells.iter().enumerate().map(|(nth, cell)| {
                format!(
                    "Card{nth}{separator}{}{separator}{}\n",
                    quoted("Seen"),
                    quoted(cell)
                )
            });
            let cards = &extract(
                "a.csv",
                &format!(
                    "Name{separator}Text{separator}Answer\n{}",
                    rows.collect::<String>()
                ),
            )["cards"];
            assert_eq!(each(cards, "text"), vec!["Seen"; cells.len()]);
            assert_eq!(
                each(cards, "answer")
                    .into_iter()
                    .map(letters)
                    .collect::<Vec<_>>(),
                cells.iter().map(|cell| letters(cell)).collect::<Vec<_>>()
            );
        },
    );
}

#[test]
fn a_wide_title_is_no_header_and_a_row_that_is_marked_secret_is_no_card() {
    let text = marked(
        "Mill loot,by Sam,2024\nName,Description,Secret\nRope,OPEN,\nRing,HUSH,yes\n",
        1,
    );
    assert_eq!(Printed::of("a.csv", &text).faults(&text), [""; 0]);
}

#[test]
fn labels_over_columns_and_between_rows_keep_them_for_the_gm() {
    for sheet in [
        "Players see,,GM only,\nName,Description,Value,Effect\nRing,OPEN,HUSH,HUSH\n",
        "Players see,,GM only\nName,Text,Value\nRing,OPEN,HUSH\nName,Text,Value\nRope,OPEN,HUSH\n",
        "Name,Text\nRope,OPEN\n,\nGM only,\nDagger,HUSH\n",
        "Name,Text,Value\nRope,OPEN,2\n,\nName,GM notes,Text\nLamp,HUSH,OPEN\n",
    ] {
        let text = marked(sheet, 1);
        assert_eq!(
            Printed::of("a.csv", &text).faults(&text),
            [""; 0],
            "{sheet}"
        );
    }
}

#[test]
fn an_included_sheet_is_no_lost_text() {
    let desk = Desk::with("a.md", "---\ninclude: [loot.csv]\n---\n# Mill\n\nWet.\n");
    desk.write("loot.csv", "Name,Text\nRope,Long\n");
    assert_has(
        &desk.ok(&["build", "a.md"]).err,
        &["cards.pdf"],
        &["text-lost"],
    );
}

#[test]
fn a_first_row_of_values_is_not_taken_for_headings() {
    let rows = "Spark,1,Evocation,Text\nFrost,2,Evocation,Cold\nGlow,1,Illusion,Dim\n";
    let desk = Desk::with("a.csv", rows);
    assert_has(
        &desk.ok(&["build", "a.csv"]).err,
        &["no row of headings"],
        &[],
    );
    assert!(!desk.has("out/a/players") && !desk.has("out/a/gm/suggested-cards.pdf"));
    assert_has(
        &desk.text("out/a/gm/booklet.pdf"),
        &["spark1evocationtextfrost2"],
        &[],
    );
    let levels = Desk::with("a.csv", "Name,1,2,3\nSpark,1,2,4\nFrost,2,2,3\n");
    assert_has(
        &levels.ok(&["build", "a.csv"]).err,
        &[],
        &["no row of headings"],
    );
}

#[test]
fn a_number_in_a_heading_is_no_changed_text() {
    let desk = Desk::with(
        "a.csv",
        "Name,Description,Damage at level 5\nSpark,It stings.,2d6\n",
    );
    assert_has(&desk.ok(&["build", "a.csv"]).err, &[], &["text-changed"]);
    assert_has(
        &desk.text("out/a/gm/suggested-cards.pdf"),
        &["damageatlevel52d6"],
        &[],
    );
}

#[test]
fn a_first_row_of_sentences_and_prices_is_no_header() {
    let rows =
        "Moon lantern,It burns without oil.,40 gp\nFerry token,Good for one crossing.,2 sp\n";
    let desk = Desk::with("a.csv", rows);
    assert_has(
        &desk.ok(&["build", "a.csv"]).err,
        &["no row of headings"],
        &[],
    );
    assert_has(
        &desk.text("out/a/gm/booklet.pdf"),
        &["moonlantern", "ferrytoken"],
        &[],
    );
}
