//! A whole kit from notes that use none of gmpress's labels.

use serde_json::json;

use crate::support::*;

fn cave(text: &str) -> String {
    format!(
        "# Cave\n\n## Rooms\n\n### 1. Mouth\n\nTwo toads. A door leads north to 2.\n\n\
         ### 2. Pool\n\nFish.\n\n{text}\n"
    )
}

#[test]
fn a_dungeon_gives_a_whole_kit_and_says_so() {
    let desk = Desk::new();
    let said = desk
        .ok(&["build", &in_repository("scenarios/bell-foundry.md")])
        .err;
    assert!(
        said.contains("5 locations, 2 creatures, 2 handouts, 2 suggested cards")
            && !said.contains("warning"),
        "{said}"
    );
    let text = |file: &str| desk.text(&format!("out/bell-foundry/{file}.pdf"));
    let (handouts, booklet) = (text("players/handouts"), text("gm/booklet"));
    assert!(
        handouts.contains("handout1")
            && handouts.contains("fornobody")
            && !handouts.contains("tally")
    );
    assert!(
        text("gm/creature-cards").contains("hungrybell")
            && text("gm/suggested-cards").contains("tuningfork")
    );
    assert!(
        ["handout1p", "slagcrabs"]
            .iter()
            .all(|mention| booklet.contains(mention)),
        "{booklet}"
    );
}

#[test]
fn a_mention_gives_the_page_of_the_thing_that_it_names() {
    let filler = "The pool is cold and still. ".repeat(260);
    let text = cave(&format!(
        "Give them a note (Handout 1), Handout 2 and [[#Handout 3]].\n\n## Handout 1: Soon\n\n\
         > First.\n\n## Lore\n\n{filler}\n\n\
         ## Handout 2: Later\n\n> Second.\n\n## Handout 3: Last\n\n> Third."
    ));
    let desk = Desk::with("a.md", text);
    desk.ok(&["build", "a.md"]);
    let pages = desk.pages("out/a/gm/booklet.pdf");
    let [first, second, third] = ["first", "second", "third"]
        .map(|word| 1 + pages.iter().position(|page| page.contains(word)).unwrap());
    assert!(first == 1 && first < second);
    assert_has(
        &pages.concat(),
        &[&format!("handout1handout2p{second}andhandout3p{third}")],
        &[],
    );
}

#[test]
fn a_link_to_a_chapter_that_the_book_lacks_has_no_page() {
    let source = "locations: [{ name: Yard, gm: 'See [the cast](#characters).', choices: [{ title: \
                  Go, closure: Out }] }]\n\
                  endings: [{ title: Out, text: Done. }]";
    let desk = Desk::with("a.yaml", source);
    desk.ok(&["build", "a.yaml"]);
    assert_has(
        &desk.text("out/a/gm/booklet.pdf"),
        &["seethecast"],
        &["thecastp0"],
    );
}

#[test]
fn stat_blocks_are_read_as_each_game_writes_them() {
    for block in [
        "### Toad\n\n*Small beast*\n\n**Armor Class** 11\n**Hit Points** 7\n\n#### Actions\n\n\
         ***Tongue.*** HUSH",
        "### Toad\n\n**AC** 11 **Initiative** +1 (11)\n**HP** 7\n\n| | | MOD | SAVE |\n|-|-|-|-|\n\
         | Str | 8 | -1 | -1 |\n\
         | Dex | 12 | +1 | +3 |\n| Con | 10 | +0 | +0 |\n\n### Actions\n\n***Tongue.*** HUSH",
        "> ## Toad\n> - **Armor Class** 11\n> - **Hit Points** 7\n>\n> HUSH",
        "{{monster,frame\n## Toad\n**Armor Class** :: 11\n**Hit Points** :: 7\n___\nHUSH\n}}",
        "```statblock\nname: Toad\nac: 11\nhp: 7\ntraits:\n  - { name: Damp, desc: HUSH }\n```",
        "### Toad\n\nSTR 45 CON 50 SIZ 55 HP 7\n\nHUSH",
        "- **Toad:** AC 7 [12], HD 1, ML 6. HUSH",
        "**Toad**\n7 HP, 4 STR, 16 DEX, 14 WIL, bite (d4)\n\n- HUSH",
        "### Toad\n\nSmall Beast, Unaligned\nAC 11\nHP 7 (2d6)\nSpeed 20 ft.\n\nHUSH",
        "**Toad**, *warty horror*\n\nSTR 45 CON 50 SIZ 55 HP 7\n\n- HUSH",
        "### Toad\n\n| char. | average | roll |\n|-|-|-|\n| STR | 80 | (3D6+6)×5 |\n\
         | CON | 65 | (2D6+6)×5 |\n\
         | SIZ | 65 | (2D6+6)×5 |\n\nAverage Hit Points: 13\n\nHUSH",
        "### Toad\n\n7hp, STR 12, DEX 8, WIL 7\n\n*Wants* HUSH",
    ] {
        let text = marked(&cave(&format!("\\newpage\n\n## Bestiary\n\n{block}")), 1);
        let creatures = &extract("a.md", &text)["creatures"];
        assert!(
            each(creatures, "name") == ["Toad"]
                && creatures[0]["text"].to_string().contains("Hush"),
            "{block}: {creatures}"
        );
        let printed = Printed::of("a.md", &text);
        assert!(
            printed.faults(&text).is_empty() && printed.gm.contains("toadsp2"),
            "{block}"
        );
    }
    assert_eq!(
        extract(
            "a.md",
            &cave("## Advice\n\nAnyone with AC 18 and 30 HP is safe.")
        )
        .get("creatures"),
        None
    );
}

const FOR_PLAYERS: &str = "## Handout A: What HUSH forged\n\nHUSH\n\n> OPEN\n>\n> GM: HUSH\n\n\
                           HUSH\n\n## Pregens\n\n### Odile\n\n\
                           STR 9 DEX 12 HP 4\n\nOPEN\n\n**Dark secret:** HUSH\n\n\
                           **Gear list:** OPEN\n\nGM: HUSH";

#[test]
fn only_what_is_set_apart_goes_to_the_players_in_every_form() {
    let text = marked(&cave(FOR_PLAYERS), 1);
    assert_eq!(Printed::of("a.md", &text).faults(&text), [""; 0]);
    for (form, name) in [("yaml", "b.yaml"), ("markdown", "b.md")] {
        let written = Desk::with("a.md", &text)
            .ok(&["extract", "a.md", "--format", form])
            .out;
        assert_eq!(Printed::of(name, &written).faults(&text), [""; 0], "{form}");
    }
    assert_eq!(extract("a.md", &text)["pregens"][0]["secret"], "Hush107x");
}

#[test]
fn an_empty_cards_from_hands_nothing_over() {
    let text = cave(&format!("![Players' map](none.png)\n\n{FOR_PLAYERS}"));
    assert_eq!(
        extract("a.md", &text)["map"],
        json!({ "players": "none.png" })
    );
    assert_eq!(
        Printed::of("a.md", format!("---\ncards_from: []\n---\n{text}")).players,
        ""
    );
}

#[test]
fn suggested_cards_are_the_gms_until_asked_for() {
    let text = cave(
        "Clues:\n\n- **A glove.** It is wet. GM: hushhush\n\n## Handout 1\n\nA letter of sorts.",
    );
    let printed = Printed::of("a.md", &text);
    assert_eq!(
        (printed.players.as_str(), printed.warnings),
        ("", vec!["withheld-text".to_owned()])
    );
    let players = Printed::of("a.md", format!("---\ncards_from: [suggested]\n---\n{text}")).players;
    assert!(
        players.contains("aglove")
            && players.contains("aletterofsorts")
            && !players.contains("hushhush")
    );
}

#[test]
fn one_clock_adds_a_tracker_and_changes_nothing_else() {
    let desk = Desk::with("a.md", cave(""));
    desk.ok(&["build", "a.md"]);
    let before = desk.text("out/a/gm/booklet.pdf");
    desk.write("a.md", cave("## State sheet\n\nTorches: 6 (clock)"));
    assert_has(
        &desk.ok(&["build", "a.md"]).err,
        &[],
        &["warning", "reference.pdf"],
    );
    assert!(
        desk.text("out/a/gm/booklet.pdf") == before
            && desk
                .text("out/a/players/state-sheet.pdf")
                .contains("torches")
    );
}

#[test]
fn a_number_that_starts_a_title_makes_no_location() {
    let text = "# Case\n\n## 1920s Leeds\n\nA door.\n\n## 3 Days Later\n\nA cellar wall.\n\n\
                ## 7 Locked Rooms\n\nA floor.\n";
    assert_eq!(extract("a.md", text).get("locations"), None);
    assert!(
        check("a.md", text)
            .iter()
            .any(|found| found.code() == "guessed-kind")
    );
}

#[test]
fn creatures_are_told_from_doors_and_keep_their_whole_names() {
    let text = cave(
        "Steel door: AC 19, HP 27, immune to poison.\n\n\
         **2 Wolves** (6 HP, 12 STR, 14 DEX, bite (d8)) sleep here.\n\n\
         ## Monsters\n\n### Dr. J. Crewe\n\nSTR 45 CON 50 SIZ 60 HP 11",
    );
    assert_eq!(
        each(&extract("a.md", &text)["creatures"], "name"),
        ["Dr. J. Crewe", "Wolves"]
    );
    let again = Desk::with("a.md", &text)
        .ok(&["extract", "a.md", "--format", "markdown"])
        .out;
    assert_eq!(
        each(&extract("b.md", &again)["creatures"], "name"),
        ["Dr. J. Crewe", "Wolves"]
    );
    assert_eq!(Printed::of("a.md", &text).faults(&text), [""; 0]);
}

#[test]
fn the_gms_boxes_and_tables_beside_a_handout_stay_with_the_gm() {
    for handout in [
        "## Handout 1\n\n{{note\n##### Background\nHUSH\n}}\n\n{{descriptive\nHUSH\n}}",
        "## Handout 1\n\n> [!note] Running this\n> HUSH\n\n> HUSH",
        "## Handout 1\n\n> [!note] Running this\n> HUSH",
        "## Handout 1\n\n> OPEN\n\n> OPEN\n\n| Roll | They notice |\n|-|-|\n| Listen | HUSH |",
        "> **Handout 1: HUSH**\n>\n> OPEN\n\nHUSH",
    ] {
        let text = marked(&cave(handout), 1);
        assert_eq!(
            Printed::of("a.md", &text).faults(&text),
            [""; 0],
            "{handout}"
        );
    }
}

#[test]
fn a_pregens_secret_is_on_its_slip_however_it_is_labelled() {
    let labels = [
        "**Secret (don't tell the others):**",
        "Secret (act 2):",
        "*Dark secret* —",
        "Secret —",
        "**For your eyes only:**",
        "**What the others don't know:**",
        "#### What only you know\n\n",
    ];
    let one = |label: &&str| format!("### Ann\n\nHP 8, STR 10, DEX 12\n\nOPEN\n\n{label} HUSH\n\n");
    let under_headings: String = labels.iter().map(one).collect();
    for pregens in [
        format!(
            "{under_headings}### Bo (secretly HUSH)\n\nHP 8, STR 10, DEX 12\n\n\
             ### Cy, private eye OPEN\n\nHP 8, STR 9, DEX 9"
        ),
        "**Ann Reed**, OPEN. HP 8, STR 10, DEX 12. Secret: HUSH".to_owned(),
        "| Name | HP | STR | DEX | Job | Secret |\n|-|-|-|-|-|-|\n\
         | Ann | 8 | 10 | 12 | OPEN | HUSH |"
            .to_owned(),
    ] {
        let text = marked(&cave(&format!("## Pregens\n\n{pregens}")), 1);
        assert_eq!(
            Printed::of("a.md", &text).faults(&text),
            [""; 0],
            "{pregens}"
        );
        let secrets = each(&extract("a.md", &text)["pregens"], "secret").concat();
        assert_eq!(
            secrets.matches("Hush").count(),
            text.matches("Hush").count(),
            "{pregens}"
        );
    }
    let advice =
        cave("## Pregens\n\n### Ann\n\nHP 8, STR 10, DEX 12\n\n### Larger parties\n\nAdd a ghoul.");
    assert_eq!(each(&extract("a.md", &advice)["pregens"], "name"), ["Ann"]);
}

#[test]
fn a_line_in_italics_under_a_picture_is_its_caption() {
    for (pictures, players) in [
        ("![](a.png)\n*Players' map*", Some("a.png")),
        (
            "![](a.png)\n\n*Players' map*\n\n![](b.png)\n\n*The whole cave*",
            Some("a.png"),
        ),
        ("![](a.png)\n\n*Players' map*\n\n![](b.png)", None),
    ] {
        assert_eq!(
            extract("a.md", &cave(pictures))["map"]["players"].as_str(),
            players,
            "{pictures}"
        );
    }
}

#[test]
fn treasure_in_an_appendix_or_a_table_is_suggested() {
    let desk = Desk::with(
        "a.md",
        cave(
            "## Appendix B: Treasure\n\n| d4 | Item | Value |\n|-|-|-|\n| 1–4 | Tin crown | 5 gp |",
        ),
    );
    desk.ok(&["build", "a.md"]);
    assert_has(
        &desk.text("out/a/gm/suggested-cards.pdf"),
        &["tincrown", "value5gp"],
        &[],
    );
}

#[test]
fn exits_gain_a_page_however_they_are_worded() {
    for exit in [
        "The door opens onto 1.",
        "Stairs (to 1).",
        "**Exits:** S 1",
        "South → 1",
        "Back south to #1.",
    ] {
        let desk = Desk::with("a.md", replaced(&cave(exit), "### 2", "\\newpage\n\n### 2"));
        desk.ok(&["build", "a.md", "--only", "booklet"]);
        assert_has(
            desk.text("out/a/gm/booklet.pdf")
                .rsplit("fish")
                .next()
                .unwrap(),
            &["1p1"],
            &[],
        );
    }
}

#[test]
fn exits_stay_on_their_own_level() {
    let level = |number, rooms: [&str; 3]| {
        format!(
            "## Level {number}\n\n### 1. {}\n\nDoors lead to 2 and 3.\n\n\\newpage\n\n### 2. {}\n\nWet.\n\n\
             ### 3. {}\n\nDry.\n\n",
            rooms[0], rooms[1], rooms[2]
        )
    };
    let filler = "The stair is long and cold. ".repeat(300);
    let text = format!(
        "# Keep\n\n{}{filler}\n\n{}",
        level(1, ["Hall", "Cellar", "Kitchen"]),
        level(2, ["Crypt", "Vault", "Chapel"])
    );
    let desk = Desk::with("a.md", text);
    desk.ok(&["build", "a.md", "--only", "booklet"]);
    let pages = desk.pages("out/a/gm/booklet.pdf");
    let page_of = |words: &str| 1 + pages.iter().position(|page| page.contains(words)).unwrap();
    assert_has(
        &pages.concat(),
        &[&format!(
            "cryptdoorsleadto2p{}and3p{}",
            page_of("vaultwet"),
            page_of("chapeldry")
        )],
        &[],
    );
    assert!(page_of("vaultwet") > page_of("cellarwet"));
}
