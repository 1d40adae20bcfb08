//! What `treat`, `ways`, attributes and styles make of a text.

use itertools::Itertools;
use serde_json::Value;

use crate::support::*;
use crate::word_support::{docx, heading, plain, styled};

pub(crate) const CHAPEL: &str = "# The Drowned Chapel\n\nThe bell rings under the lake.\n\n\
    ## Locations\n\n### 1. Porch\n\nWet steps. A door leads north to 2.\n\n\
    ### 2. Nave\n\nPews float here. Stairs go down to 3.\n\n### 3. Crypt\n\nCold and black.\n\n";

pub(crate) fn chapel(more: &str, settings: &str) -> Desk {
    let desk = Desk::with("chapel.md", format!("{CHAPEL}{more}\n"));
    desk.write("chapel.gmpress.yaml", settings);
    desk
}

fn explained(desk: &Desk, name: &str) -> Value {
    desk.ok(&["explain", name, "--format", "json"]).json()
}

/// The findings of some kinds, each as its kind, its title and its audience.
fn found(desk: &Desk, name: &str, kinds: &[&str]) -> String {
    let all = explained(desk, name);
    let all = all["findings"].as_array().unwrap().iter();
    all.filter(|it| kinds.contains(&it["kind"].as_str().unwrap()))
        .map(|it| {
            let parts = ["kind", "title", "from", "to", "audience"];
            parts.iter().filter_map(|key| it[key].as_str()).join(" ")
        })
        .join(", ")
}

/// What the players get to read, as the source that `extract` writes of their cards and pregens.
fn players_text(desk: &Desk, name: &str) -> String {
    desk.ok(&["build", name, "--only", "handouts,cards,pregens"]);
    let files = desk.snapshot("out").into_iter();
    let theirs = files.filter(|(path, _)| path.contains("/players/"));
    theirs.flat_map(|(_, bytes)| pages_of(&bytes)).collect()
}

const ITEMS: &[&str] = &[
    "location",
    "character",
    "creature",
    "hazard",
    "pregen",
    "handout",
    "card",
    "clock",
    "supply",
];

fn items_after_crypt(more: &str, treat: &str) -> String {
    let desk = chapel(more, &format!("treat: [{treat}]"));
    let said = desk.ok(&["check", "chapel.md"]).err;
    assert!(!said.contains("warning["), "{treat}: {said}");
    let all = found(&desk, "chapel.md", ITEMS);
    let (_, rest) = all.split_once("location Crypt gm").unwrap();
    rest.trim_start_matches(", ").to_owned()
}

#[test]
fn a_heading_becomes_any_kind() {
    let text = "## Old Well\n\nIt is 6 feet deep.";
    for (kind, wanted) in [
        ("location", "location Old Well gm"),
        ("character", "character Old Well gm"),
        ("creature", "creature Old Well gm"),
        ("hazard", "hazard Old Well gm"),
        ("pregen", "pregen Old Well players"),
        ("handout", "handout Old Well players"),
        ("card", "card Old Well players"),
        ("clock", "clock Old Well gm"),
        ("supply", "supply Old Well gm"),
        ("players", "handout Handout 1 players"),
        ("prose", ""),
    ] {
        let treat = format!("{{ text: Old Well, as: {kind} }}");
        assert_eq!(items_after_crypt(text, &treat), wanted);
        let marked = text.replacen("Well", &format!("Well {{.{kind}}}"), 1);
        assert_eq!(items_after_crypt(&marked, ""), wanted, "{marked}");
    }
}

#[test]
fn a_block_an_item_or_a_row_becomes_any_kind() {
    for text in [
        "## More\n\nIntro.\n\n**Old Well:** It is 6 feet deep.\n\nAfter.",
        "## More\n\n- First.\n- **Old Well:** It is 6 feet deep.\n- Last.",
        "## More\n\n- **Old Well**, which is 6 feet deep.",
        "## More\n\n> **Old Well:** It is 6 feet deep.\n\nAfter.",
        "## More\n\n| Thing | Note |\n|-|-|\n| Gate | Shut |\n| Old Well | 6 feet deep |",
    ] {
        for kind in [
            "location",
            "character",
            "creature",
            "pregen",
            "card",
            "clock",
        ] {
            let found = items_after_crypt(text, &format!("{{ text: Old Well, as: {kind} }}"));
            assert!(
                found.starts_with(&format!("{kind} Old Well")),
                "{text}: {found}"
            );
            assert!(!found.contains(','), "{text}: {found}");
        }
    }
}

#[test]
fn keys_and_rows_are_corrected_like_text() {
    let desk = Desk::with(
        "a.yaml",
        "title: T\nlocations: [{ name: Well, gm: Deep. }]\ncharacters: [{ name: Eel, text: Bites. }]\n\
         cards: [{ title: Key, text: Hush1x }, { title: Map, text: \"Open2x\\n\\nThe hand is Hush3x\" }]\n",
    );
    desk.write(
        "a.gmpress.yaml",
        "treat:\n- { text: Well, name: Spring }\n- { text: Eel, as: creature }\n\
         - { text: Key, as: gm }\n- { text: The hand, under: Map, as: gm }\n",
    );
    assert_eq!(
        found(&desk, "a.yaml", ITEMS),
        "location Spring gm, creature Eel gm, card Map players"
    );
    assert_has(&players_text(&desk, "a.yaml"), &["open2x"], &["hush"]);

    let desk = Desk::with(
        "a.csv",
        "Name,Text,Mood\nKey,Open1x,Grim\nSeal,Hush2x,Sly\n",
    );
    desk.write(
        "a.gmpress.yaml",
        "audience: players\ntreat: [{ text: Seal, as: gm }]",
    );
    assert_has(
        &players_text(&desk, "a.csv"),
        &["open1x", "grim"],
        &["hush", "sly"],
    );
}

#[test]
fn the_players_get_just_what_they_are_given() {
    for (text, treat) in [
        (
            "## Handout 1\n\n> Open1x.\n>\n> The hand is Hush2x.",
            "text: The hand, as: gm",
        ),
        (
            "## Handout 1\n\n> Open1x.\\\n> The hand is Hush2x.",
            "text: The hand, as: gm",
        ),
        (
            "## Handout 1\n\n> Open1x.\n>\n> - One\n> - Two Hush2x",
            "text: Two, as: gm",
        ),
        (
            "## Handout 1\n\n| Day | Men |\n|-|-|\n| 1 | Open1x |\n| Last | Hush2x |",
            "text: Last, as: gm",
        ),
        (
            "## Handout 1\n\n> Come, Hush1x.\n>\n> Hush2x.\n\n| A | B |\n|-|-|\n| Hush3x | 1 |",
            "text: Come, as: gm",
        ),
        (
            "## Handouts\n\n### Note\n\n> Hush1x.\n\n### Wire\n\n> Open2x.",
            "text: Note, as: prose",
        ),
        (
            "## Note\n\nOpen1x.\n\n### Behind it\n\nHush2x.",
            "text: Note, as: handout }, { text: Behind, as: gm",
        ),
        (
            "## Note\n\nOpen1x ||Hush2x||.\n\nGM: Hush3x.",
            "text: Note, as: players",
        ),
        (
            "## Note\n\nCome, Hush1x.",
            "text: Come, as: gm }, { text: Come, as: handout",
        ),
        (
            "## GM only\n\nHush1x.\n\nCome, Open2x.",
            "text: Come, as: handout",
        ),
        (
            "## Handout 1 (annotated)\n\nHush1x.\n\n> Come, Open2x.\n\nHush3x.",
            "text: Come, as: players",
        ),
        (
            "## Handout 1\n\n> Open1x.\n>\n> The players of the Globe, Open2x.",
            "text: The players of, as: players",
        ),
        (
            "## Handout 1\n\n> Open1x.\n>\n> Secret: Open2x.",
            "text: Secret, as: players",
        ),
        (
            "## Cellar\n\n**Treasure:** A silver bell, worth 9 gp. It says Open1x.\n\nHush2x.",
            "text: Treasure, as: players",
        ),
        (
            "## Pregens\n\n### Ann\n\nHP 8, STR 10, DEX 12\n\nOpen1x.\n\n#### Past\n\nHush2x\n\nWIL 3, LUCK 9 Hush3x",
            "text: Past, as: gm",
        ),
    ] {
        let desk = chapel(text, &format!("treat: [{{ {treat} }}]"));
        let (shown, text) = (players_text(&desk, "chapel.md"), text.to_lowercase());
        assert_eq!(
            shown.matches("open").count(),
            text.matches("open").count(),
            "{text}: {shown}"
        );
        assert!(!shown.contains("hush"), "{text}: {shown}");
    }
}

#[test]
fn handouts_are_numbered_in_order_and_clear_of_the_authors_own() {
    let text = "## Notes\n\nFirst one.\n\nSecond one.\n\n## Handout 1\n\n> Third.";
    let treat = "treat: [{ text: Second, as: handout }, { text: First, as: handout }]";
    let model = chapel(text, treat)
        .ok(&["extract", "chapel.md", "--format", "json"])
        .json();
    assert_eq!(
        each(&model["cards"], "title"),
        ["Handout 2", "Handout 3", "Handout 1"]
    );
    assert!(model.get("treat").is_none());
}

#[test]
fn a_name_an_icon_and_a_style_reach_the_item_and_what_refers_to_it() {
    let desk = chapel(
        "## Creatures\n\n### Thing in the font\n\n3 HP, 8 STR, 12 DEX\n\n## Handout 1\n\n> Come.",
        "treat:\n- { text: Thing in the font, name: Font Eel, icon: eel }\n\
         - { text: Handout 1, style: telegram }\n- { text: Crypt, name: Vault 9 }\n\
         ways: { add: [[Porch, Crypt]] }",
    );
    let model = desk
        .ok(&["extract", "chapel.md", "--format", "json"])
        .json();
    assert_eq!(model["creatures"][0]["icon"], "eel");
    assert_eq!(model["cards"][0]["style"], "telegram");
    assert_has(
        &found(&desk, "chapel.md", &["way"]),
        &["way Porch Vault 9"],
        &[],
    );
    let said = desk.ok(&["build", "chapel.md"]).err;
    assert!(!said.contains("warning["), "{said}");
    let booklet = desk.text("out/chapel/gm/booklet.pdf");
    assert_has(&booklet, &["fonteel3hp", "vault9"], &["thinginthefont"]);
}

#[test]
fn a_correction_that_matches_nothing_or_several_is_reported() {
    let text = "## A\n\nThe key is wet.\n\n## B\n\nThe key is dry.";
    for (settings, status, said) in [
        (
            "treat: [{ text: The kye is, as: prose }]",
            0,
            "did you mean “The key is”?",
        ),
        (
            "treat: [{ text: The key, as: handout }]",
            0,
            "2 headings or blocks begin with",
        ),
        (
            "treat: [{ text: The key, under: C, as: handout }]",
            0,
            "its `under`",
        ),
        (
            "treat: [{ text: key is wet, as: gm }]",
            1,
            "could get the text",
        ),
        (
            "treat: [{ text: The key, as: gm }]",
            1,
            "could get the text",
        ),
        (
            "treat: [{ text: Handout 3, as: prose }]",
            1,
            "could get the text",
        ),
        (
            "treat: [{ text: The key is dry, style: letter }]",
            0,
            "say what it is",
        ),
        ("ways: { remove: [[Porch, Crypt]] }", 0, "no way between"),
        ("ways: { add: [[Porch, Crpt]] }", 0, "did you mean “Crypt”?"),
        ("ways: { secret: [[Porch, Well]] }", 1, "could be shown"),
    ] {
        let desk = chapel(text, settings);
        let run = desk.run(&["check", "chapel.md"]);
        assert_eq!(run.status, status, "{settings}: {}", run.err);
        assert_has(
            &run.err,
            &["[stale-correction]", said, "chapel.gmpress.yaml:1:"],
            &[],
        );
    }
    for treat in [
        "text: the KEY, under: B",
        "text: The key, nth: 2",
        "text: \"**The key** is dry\"",
    ] {
        let desk = chapel(text, &format!("treat: [{{ {treat}, as: handout }}]"));
        assert_has(&players_text(&desk, "chapel.md"), &["dry"], &["wet"]);
    }
}

#[test]
fn a_correction_is_matched_against_every_file_at_once() {
    let desk = Desk::with(
        "a.md",
        "---\ninclude: [b.md]\n---\n# T\n\n## A\n\nNote on Hush1x.",
    );
    desk.write("b.md", "## Note\n\nOpen2x.");
    desk.write("a.gmpress.yaml", "treat: [{ text: Note, as: handout }]");
    assert_has(&players_text(&desk, "a.md"), &["open2x"], &["hush"]);
}

#[test]
fn ways_mend_a_map_and_keep_its_other_ways() {
    let desk = chapel(
        "",
        "ways: { add: [[1, Crypt, a hatch]], remove: [[3. Crypt, Nave]] }",
    );
    assert_eq!(
        found(&desk, "chapel.md", &["way", "map"])
            .matches("way ")
            .count(),
        2
    );
    let all = explained(&desk, "chapel.md");
    let begins = each(&all["findings"], "begins");
    assert!(begins.contains(&"A door leads north to 2") && begins.contains(&"a hatch"));

    let desk = chapel(
        "## Connections\n\n- Porch ↔ Nave\n- Nave ↔ Crypt",
        "ways: { secret: [[Crypt, Nave]] }",
    );
    assert_eq!(
        found(&desk, "chapel.md", &["way"]),
        "way Porch Nave players, way Nave Crypt gm"
    );
}

#[test]
fn a_word_style_says_the_same_and_help_speaks_of_styles() {
    let body = [
        heading("The Mill"),
        plain("Hush1x."),
        styled("Handout", "Dear Tom, Open2x."),
        styled("Handout", "Yours, Open3x."),
        plain("Hush4x."),
        styled("Location", "Loft"),
        plain("Sacks."),
        heading("Handout 7"),
        plain("Hush5x."),
    ];
    let desk = Desk::with("mill.docx", docx(&body.concat()));
    assert_has(
        &found(&desk, "mill.docx", ITEMS),
        &["handout Handout 1 players, location Loft gm"],
        &[],
    );
    assert_has(
        &players_text(&desk, "mill.docx"),
        &["open2x", "open3x"],
        &["hush"],
    );
    let line = "mill.gmpress.yaml: treat: [{ text: \"Handout 7\", as: handout }]";
    let said = desk.ok(&["check", "mill.docx"]).err;
    assert_has(
        &said,
        &["the Quote style", line],
        &["front matter", "`> `", "guessed-kind"],
    );
}

#[test]
fn near_misses_are_listed_apart() {
    let text = "## The sexton's letter\n\n> Come.\n\n## Notes\n\nHP 4";
    let all = explained(&chapel(text, ""), "chapel.md");
    assert_eq!(each(&all["near_misses"], "kind"), ["handout", "creature"]);
    assert!(!each(&all["findings"], "kind").contains(&"handout"));
    let lines = each(&all["near_misses"], "change").join("\n");
    let mended = chapel(text, &lines);
    assert_has(
        &found(&mended, "chapel.md", ITEMS),
        &["handout", "creature"],
        &[],
    );
    assert_eq!(
        explained(&mended, "chapel.md")["near_misses"],
        serde_json::json!([])
    );
}

#[test]
fn the_same_note_is_said_once_for_a_whole_book() {
    let desk = Desk::new();
    for number in 1..=5 {
        desk.write(&format!("mill/{number}.md"), "Sacks. <!-- later -->\n");
    }
    let said = desk.ok(&["check", "--book", "mill"]).err;
    assert_eq!(said.matches("note[").count(), 1, "{said}");
    assert_has(&said, &["(5 in 5 files)"], &[]);
}

#[test]
fn every_line_that_the_manual_offers_is_understood() {
    let manual = include_str!("../../docs/guide/corrections.md");
    let offered = regex::Regex::new(r"(?m)^\| [^|`]+ \| `(\w+: [^`]+)`").unwrap();
    let desk = Desk::with("a.md", "# The Mill\n\nFlour.\n");
    let lines: Vec<_> = offered.captures_iter(manual).collect();
    assert!(lines.len() > 20);
    for line in lines {
        desk.write("a.gmpress.yaml", &line[1]);
        let said = desk.run(&["check", "a.md"]).err;
        let faults = ["unknown-key", "wrong-value", "yaml-syntax", "unknown-icon"];
        assert_has(&said, &[], &faults);
    }
}
