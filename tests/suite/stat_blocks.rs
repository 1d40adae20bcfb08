//! Stat blocks print as they were written, in each game and from each place that can hold one.

use serde_json::Value;

use crate::support::*;

pub(crate) fn toll(more: &str) -> String {
    format!(
        "# The Toll House\n\n## Rooms\n\n### 1. Gate\n\nA bar.\n\n### 2. Office\n\nLedgers.\n\n{more}\n"
    )
}

pub(crate) fn names(model: &Value, key: &str) -> Vec<String> {
    let list = model.get(key).map(|list| each(list, "name"));
    list.unwrap_or_default()
        .into_iter()
        .map(str::to_owned)
        .collect()
}

pub(crate) fn creatures(more: &str) -> Vec<String> {
    names(&extract("a.md", &toll(more)), "creatures")
}

/// Builds the booklet and the creature cards without a warning, and returns the letters of each.
fn built(desk: &Desk, source: &[&str]) -> (String, String) {
    let run = desk.ok(&[&["build"], source, &["--only", "booklet,creatures"]].concat());
    assert!(!run.err.contains("warning["), "{}", run.err);
    let text = |file: &str| desk.text(&format!("out/a/gm/{file}.pdf"));
    (text("booklet"), text("creature-cards"))
}

fn findings(desk: &Desk, kind: &str) -> Vec<String> {
    let all = desk.ok(&["explain", "a.md", "--format", "json"]).json();
    let all = all["findings"].as_array().unwrap().iter();
    let wanted = all.filter(|finding| finding["kind"] == kind);
    wanted
        .map(|it| it["title"].as_str().unwrap().to_owned())
        .collect()
}

/// A block of each game, and of one that has no file.
const GAMES: [(&str, &str); 11] = [
    (
        "5e",
        "*Small beast, unaligned*\n\n**Armor Class** 12 **Hit Points** 9 (2d6+2) **Speed** 20 ft.\n\n\
      STR 13 (+1), DEX 15 (+2), CON 12 (+1), INT 3 (-4), WIS 14 (+2), CHA 8 (-1)\n\n**Saves:** Int +5, Wis +4, Cha +6",
    ),
    (
        "pf2e",
        "**Perception** +7\n\n**Str** +4, **Dex** +0, **Con** +3, **Int** –1, **Wis** +1, **Cha** –1\n\n\
      **AC** 16; **Fort** +10, **Ref** +5, **Will** +7\n\n**HP** 40, void healing",
    ),
    (
        "old-school-essentials",
        "AC 7 [12], HD 1 (4hp), Att 1 × spear (1d6), THAC0 19 [0], MV 90' (30'), ML 6",
    ),
    (
        "shadowdark",
        "AC 13, HP 25, ATK 2 oar +4 (1d8), MV near, S +4, D +1, C +3, I -2, W +1, Ch -2, AL N, LV 5",
    ),
    ("cairn", "3 HP, 1 Armor, 8 STR, 12 DEX, 5 WIL, bite (d6)"),
    ("mausritter", "6hp, STR 12, DEX 8, WIL 7, Armour 1"),
    (
        "call-of-cthulhu",
        "STR 45 CON 50 SIZ 55 DEX 60 INT 70\nAPP 40 POW 75 EDU 35 SAN 22 HP 10\nDB: 0 Build: 0 Move: 6",
    ),
    (
        "delta-green",
        "STR 12 CON 11 DEX 10 INT 14 POW 9 CHA 8\n\nHP 12 WP 9 SAN 40 BREAKING POINT 36",
    ),
    ("mothership", "C:65 Claws 4d10 DMG I:35 AP:10 W:3(40)"),
    (
        "savage-worlds",
        "- Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d6\n\
      - Skills: Fighting d6, Notice d4\n- Pace 6; Parry 5; Toughness 5",
    ),
    ("", "Grit 4, Nerve 2, Wits 3, Wounds 6, Menace d8"),
];

#[test]
fn every_game_prints_in_the_authors_words_and_order() {
    let blocks = GAMES
        .iter()
        .zip('A'..)
        .map(|((_, block), id)| format!("### Lout {id}x\n\n{block}\n\n"));
    let desk = Desk::with(
        "a.md",
        toll(&format!("## Foes\n\n{}", String::from_iter(blocks))),
    );
    let (booklet, cards) = built(&desk, &["a.md"]);
    for ((_, block), id) in GAMES.iter().zip('a'..) {
        let whole = format!("lout{id}x{}", letters(block));
        assert!(booklet.contains(&whole), "{whole} in {booklet}");
        assert!(cards.contains(&letters(block)), "{block} in {cards}");
    }
    let games: Vec<&str> = GAMES[..10].iter().map(|(game, _)| *game).collect();
    assert_eq!(findings(&desk, "game"), games);
}

#[test]
fn a_modifier_is_worked_out_only_for_a_score_that_is_certainly_of_fifth_edition() {
    let fifth = "**Armor Class** 12\n**Hit Points** 9\n**Speed** 30 ft.";
    let row = |values: &str| format!("STR DEX CON INT WIS CHA\n\n{values}");
    let blocks = [
        format!("{fifth}\n\n{}", row("17 15 12 9 14 8")),
        format!("{fifth}\n\n{}", row("+4 +2 +1 +0 +5 +3")),
        format!("{fifth}\n\n{}", row("1 2 3 4 5 6")),
        format!("AC 5, HD 2, HP 9, THAC0 18\n\n{}", row("18 11 13 7 16 10")),
        format!("AC 12, HP 9\n\n{}", row("19 11 13 7 16 10")),
        // One value is missing, so none is known to be any label's.
        format!("{fifth}\n\n{}", row("16 11 13 7 16")),
    ];
    let blocks = blocks
        .iter()
        .zip('A'..)
        .map(|(block, id)| format!("### Lout {id}x\n\n{block}\n\nEnds.\n\n"));
    let desk = Desk::with(
        "a.md",
        toll(&format!("## Foes\n\n{}", String::from_iter(blocks))),
    );
    let rows = [
        "1731521219114281",
        "421053",
        "123456",
        "18111371610",
        "19111371610",
        "161113716",
    ];
    let (booklet, cards) = built(&desk, &["a.md"]);
    for row in rows.map(|row| format!("strdexconintwischa{row}ends")) {
        assert!(
            booklet.contains(&row) && cards.contains(&row),
            "{row} in {cards}"
        );
    }
}

#[test]
fn a_dash_that_may_be_a_minus_stays_with_its_number() {
    let pregens = "## Pregens\n\n### Ada\n\nHP 6, Str-1, Dex+2, Con-2";
    let written = as_markdown("a.md", toll(pregens)).out;
    assert_has(&written, &["Str-1", "Con-2"], &[]);
}

const PATHFINDER: &str = "**SALT CHUTE — HAZARD 3**\n\nMechanical, Trap\n\n**Stealth** DC 20\n\n\
    **Disable** DC 18 Thievery\n\n**Avalanche** [reaction] It pours.\n\n## Creatures\n\n\
    ```pf2e-stats\n# Weir Hag\n## Creature 3\n==Medium== ==Humanoid==\n\n**HP** 48\n---\n\
    **Melee** `[one-action]` claw +12, to [[Gate]]\n```\n\n## Magic items\n\n### Whistle Item 3\n\n\
    Auditory, Magical\n\n**Price** 55 gp; **Bulk** —\n\n**Activate** ◆◆ It shrieks.";

#[test]
fn pathfinder_has_hazards_items_and_glyphs() {
    let desk = Desk::with("a.md", toll(PATHFINDER));
    assert_eq!(findings(&desk, "hazard"), ["SALT CHUTE"]);
    assert_eq!(findings(&desk, "creature"), ["Weir Hag"]);
    let (booklet, cards) = built(&desk, &["a.md"]);
    let hag = "creature3mediumhumanoidhp48meleeclaw12togate";
    let glyphs = ["oneaction", "reaction"];
    assert_has(
        &booklet,
        &[hag, "whistleitem3auditorymagicalprice55gp"],
        &glyphs,
    );
    assert_has(
        &cards,
        &[hag, "hazard3", "avalancheitpours"],
        &[glyphs[0], "whistle"],
    );
    desk.ok(&["build", "a.md", "--only", "suggested"]);
    assert_has(
        &desk.text("out/a/gm/suggested-cards.pdf"),
        &["whistle", "itshrieks"],
        &[],
    );
}

#[test]
fn what_was_found_is_extracted_and_reads_back_the_same() {
    let text = toll(&format!(
        "**2 Wolves** (6 HP, 12 STR, 8 WIL) sleep.\n\n{PATHFINDER}"
    ));
    let first = extract("a.md", &text);
    assert_eq!(extract("a.md", &as_markdown("a.md", &text).out), first);
    assert_eq!(names(&first, "creatures"), ["Weir Hag", "Wolves"]);
}

const LOUT: &str = "---\nstatblock: true\ntags: [brute]\nname: Toll Lout\nac: 12\nhp: 11\nmood: sour\n\
    saves:\n  - strength: 4\nactions:\n  - name: Cudgel\n    desc: Melee Attack: leaves you [[Index|dazed]].\n---\nHe likes geese.\n";
const LOUT_PRINTED: &str =
    "armorclass12hitpoints11moodsoursavingthrowsstrength4actionscudgelmeleeattackleavesyoudazed";

#[test]
fn a_notes_properties_are_its_stat_block() {
    let desk = Desk::new();
    let index = "# The Toll House\n\n```statblock\nmonster: Toll Lout\n```\n\n\
                 ```encounter\nname: At the gate\nhidden: true\ncreatures:\n  - 3: [[Toll Lout]]\n```\n";
    desk.write("a/Index.md", index);
    desk.write("a/Toll Lout.md", LOUT);
    let (booklet, cards) = built(&desk, &["a", "--book"]);
    assert_has(
        &booklet,
        &["cudgel", "atthegate", "3tolllout", "helikesgeese"],
        &["monster", "hidden", "brute"],
    );
    assert_has(&cards, &[LOUT_PRINTED], &[]);

    // One note by itself takes the block from the note beside it.
    desk.write(
        "a/a.md",
        "# The Gate\n\n```statblock\nmonster: Toll Lout\n```\n",
    );
    let model = desk.ok(&["extract", "a/a.md", "--format", "json"]).json();
    assert_eq!(names(&model, "creatures"), ["Toll Lout"]);
}

#[test]
fn properties_never_reach_the_players() {
    let desk = Desk::new();
    desk.write("a/Index.md", "# The Toll House\n\nIt rains.\n");
    for name in ["Ada", "Ben"] {
        let note =
            "---\nstatblock: true\nac: 12\nhp: 11\ndoom: drowning\n---\nSTR 9, DEX 15, WIL 11\n";
        desk.write(&format!("a/Pregens/{name}.md"), note);
    }
    desk.ok(&["build", "a", "--book", "--only", "pregens"]);
    assert_has(
        &desk.text("out/a/players/pregens.pdf"),
        &["ada", "wil11"],
        &["drowning"],
    );
}

#[test]
fn a_pregens_stats_keep_their_values_and_order_in_any_game() {
    let who = |name| {
        format!(
            "### {name}\n\nGrit 4, Nerve 2, Wits d8\n\n**Saves:** Int +5, Wis +4\n\nStr +4, Dex –1\n\n"
        )
    };
    let model = extract(
        "a.md",
        &toll(&format!("## Pregens\n\n{}{}", who("Ada"), who("Ben"))),
    );
    assert_eq!(
        model["pregens"][0]["stats"].to_string(),
        r#"{"Grit":"4","Nerve":"2","Wits":"d8","Saves":"Int +5, Wis +4","Str":"+4","Dex":"–1"}"#
    );
}

#[test]
fn a_user_adds_a_game_with_one_file() {
    let manual = std::fs::read_to_string(in_repository("docs/guide/stat-blocks.md")).unwrap();
    let file = manual
        .split("```yaml\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let text = toll("**Tollman.** heft 3, sly 1, breath 9");
    assert_eq!(creatures("**Tollman.** heft 3, sly 1, breath 9"), [""; 0]);
    let desk = Desk::with(
        "a.md",
        format!("---\nprint: {{ vocabulary: games }}\n---\n{text}"),
    );
    desk.write("games/tollgate.yaml", file);
    assert_eq!(findings(&desk, "creature"), ["Tollman"]);
    assert_eq!(findings(&desk, "game"), ["tollgate"]);

    desk.edit("games/tollgate.yaml", "tiles:", "tyles:");
    assert_has(
        &desk.refuses(&["check", "a.md"], "bad-setting"),
        &["tollgate.yaml", "tyles"],
        &[],
    );
    desk.write(
        "inner/a.md",
        format!("---\nprint: {{ vocabulary: ../games }}\n---\n{text}"),
    );
    desk.refuses(&["check", "inner/a.md"], "outside-root");
}

#[test]
fn the_key_game_has_the_last_word() {
    let with = |game: &str| {
        let text = toll("**Eel.** 3 HP, 8 STR, 12 DEX, 5 WIL");
        findings(
            &Desk::with("a.md", format!("---\ngame: {game}\n---\n{text}")),
            "game",
        )
    };
    assert_eq!(with("Mausritter"), ["mausritter"]);
    assert_eq!(with("Into the Odd"), [""; 0]);
}

#[test]
fn any_stats_keep_their_numbers_in_order() {
    const LABELS: [&str; 12] = [
        "AC",
        "**HP**",
        "STR",
        "Dex",
        "Saves:",
        "Grit",
        "Speed",
        "CON INT WIS",
        "\n\n",
        "\n- ",
        "é",
        "",
    ];
    const VALUES: [&str; 10] = [
        "12", "+4,", "–1;", "2d6+3.", "7 [12]", "(3", "30 ft.", "—", "1/2\n", "",
    ];
    let stat = (
        proptest::sample::select(&LABELS[..]),
        proptest::sample::select(&VALUES[..]),
    );
    for_all(6, proptest::collection::vec(stat, 1..14), |stats| {
        let block = String::from_iter(
            stats
                .iter()
                .map(|(label, value)| format!("{label} {value} ")),
        );
        let text = format!("# A\n\n## Foes\n\n### Lout\n\nAC 9, HP 8, {block}\n");
        let printed = Printed::of("a.md", &text);
        let mut digits = printed.gm.chars().filter(char::is_ascii_digit);
        let mut written = block.chars().filter(char::is_ascii_digit);
        assert!(written.all(|digit| digits.any(|it| it == digit)), "{text}");
        let problems = problems("a.md", &text).join(" ");
        assert_has(&problems, &[], &["text-lost", "text-changed"]);
    });
}
