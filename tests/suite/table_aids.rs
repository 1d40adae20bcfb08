//! The fights, timelines, people and journeys that are found in notes, and their sheets.

use serde_json::{Value, json};

use crate::support::*;

const BESTIARY: &str = "## Monsters\n\n**Bog Wight:** AC 5 [14], HD 3* (13hp), Att 1 × touch, ML 12\n\n\
    **Giant Rat:** AC 7 [12], HD 1, Att 1 × bite, ML 6\n\n**Wolf:** AC 13, HP 11 (2d8 + 2), Speed 40 ft.";

fn notes(room: &str, more: &str) -> Desk {
    let places = format!("## Locations\n\n### 1. Porch\n\n{room}\n\n### 2. Loft\n\nDry straw.");
    Desk::with("a.md", format!("# The Weir\n\n{places}\n\n{more}\n"))
}

/// What a template is given for the source `a.md`, or null if it is not used.
fn data(desk: &Desk, template: &str) -> Value {
    desk.ok(&["templates", "shown", "--source", "a.md"]);
    let path = format!("shown/data/{template}.json");
    match desk.has(&path) {
        true => serde_json::from_slice(&desk.read(&path)).unwrap(),
        false => Value::Null,
    }
}

fn titles(desk: &Desk, kind: &str) -> Vec<String> {
    let listed = desk.ok(&["explain", "a.md", "--format", "json"]).json();
    let findings = listed["findings"].as_array().unwrap().iter();
    let of_kind = findings.filter(|it| it["kind"] == kind);
    (of_kind.map(|it| it["title"].as_str().unwrap_or_default().to_owned())).collect()
}

fn each(list: &Value, show: impl Fn(&Value) -> String) -> Vec<String> {
    list.as_array().into_iter().flatten().map(show).collect()
}

#[test]
fn each_fight_has_its_creatures_with_their_numbers_and_hit_points() {
    let rooms = "**Creatures:** Three hungry wolves and a bog wight. The wolves flee at dawn.\n\n\
        ### 1b. Drain\n\n2d4 giant rats, and 3 wights.\n\n### 1c. Shed\n\n\
        > Two wolves are carved here.\n\nThe wolf's tracks end. No bog wights come here.";
    let more = format!("## Afterwards\n\nNine wights walk home.\n\n{BESTIARY}");
    let sheet = data(&notes(rooms, &more), "state-sheet");
    let fights = each(&sheet["fights"], |fight| {
        let foe = |it: &Value| format!("{} {} {}", it["count"], it["name"], it["points"]);
        format!(
            "{}: {}",
            fight["title"],
            each(&fight["foes"], foe).join(", ")
        )
        .replace('"', "")
    });
    let wanted = [
        "Porch: 3 Wolf [11], 1 Bog Wight [13]",
        "Drain: 8 Giant Rat [], 3 Bog Wight [13]",
    ];
    assert_eq!(fights, wanted);
}

#[test]
fn a_bestiary_has_no_fights() {
    let desk = notes("Wet steps.", BESTIARY);
    desk.ok(&["build", "a.md", "--only", "state"]);
    assert!(!desk.has("out/a/gm/state-sheet.pdf"));
}

#[test]
fn a_fight_is_counted_in_the_language_of_the_notes() {
    let text = "# Die Mühle\n\nDas Wasser steigt, und die Mühle ist schon nicht mehr zu sehen.\n\n\
        ## Orte\n\n### 1. Keller\n\nHier lauern drei Riesenratten auf die Gruppe.\n\n\
        ### 2. Dach\n\nDer Wind pfeift durch die Ziegel.\n\n## Monster\n\n\
        **Riesenratte:** RK 12, TP 7, Bewegungsrate 9 m, Biss +4";
    let foe = &data(&Desk::with("a.md", text), "state-sheet")["fights"][0]["foes"][0];
    assert_eq!((&foe["count"], &foe["points"]), (&json!(3), &json!([7])));
}

#[test]
fn a_timeline_is_what_is_still_to_come() {
    for (text, wanted) in [
        (
            "## Timeline\n\n- **Dusk:** Bells.\n- **Midnight:** Flood.",
            1,
        ),
        ("## Schedule\n\n**Day 1.** Bells.\n\n**Day 2.** Flood.", 1),
        (
            "## The night\n\n- 18:00 Soup\n- 21:30 A shot\n- 23:00 Police",
            1,
        ),
        (
            "## Rain\n\n| Day | Event |\n|-|-|\n| 1 | Mud |\n| 2 | Flood |\n| 4 | Ruin |",
            1,
        ),
        (
            "## Timeline\n\n- 1887: Built.\n- 1902: Burnt.\n- 1923: Sold.",
            0,
        ),
        (
            "## Timeline\n\n- Ten years ago: Built.\n- Last week: Sold.",
            0,
        ),
        ("## Calendar\n\n- Frostmonth\n- Thaw\n- Reaping", 0),
        (
            "## Schedule\n\n| d4 | Event |\n|-|-|\n| 1-2 | Mud |\n| 3-4 | Flood |",
            0,
        ),
    ] {
        assert_eq!(
            titles(&notes("Wet.", text), "clock").len(),
            wanted,
            "{text}"
        );
    }
}

#[test]
fn a_clock_is_drawn_beside_its_own_text() {
    let more = "## Flood (4-clock)\n\nIt rises.\n\n## Clocks\n\n- Alarm ☒☒☐☐☐☐\n- Fire [8]";
    let booklet = data(&notes("Wet.", more), "booklet").to_string();
    for dial in [
        r#"[{"type":"dial","size":4,"filled":0}]"#,
        r#"☐",{"type":"dial","size":6,"filled":2}]"#,
        r#"[8]",{"type":"dial","size":8,"filled":0}]"#,
    ] {
        assert!(booklet.contains(dial), "{dial} in {booklet}");
    }
}

#[test]
fn people_are_found_by_their_heading_or_by_how_they_are_described() {
    for (text, wanted) in [
        (
            "## Suspects\n\n- Ann Reed, cook\n- Bo - a thief",
            &["Ann Reed", "Bo"][..],
        ),
        (
            "## Townsfolk\n\n| Name | Job |\n|-|-|\n| Ann | Cook |\n| Bo | Thief |",
            &["Ann", "Bo"],
        ),
        (
            "## Allies\n\n### Ann\n\n**Tactics:** Hides.\n\n#### Secret\n\nA spy.",
            &["Ann"],
        ),
        (
            "## Town\n\n### Osk\n\n(NG male dwarf) Deaf.\n\n### Old Well\n\nIt is dry.",
            &["Osk"],
        ),
        (
            "## Town\n\n**Mab**, the innkeeper. She waters the ale.",
            &["Mab"],
        ),
        (
            "## Town\n\n**Sunblade**, a longsword. It glows.\n\n**Tactics:** He runs.",
            &[],
        ),
        ("## Act One\n\n**Goal:** Get in. He is asleep.", &[]),
        (
            "## Villagers\n\n| d4 | Name |\n|-|-|\n| 1-2 | Ann |\n| 3-4 | Bo |",
            &[],
        ),
    ] {
        assert_eq!(titles(&notes("Wet.", text), "character"), wanted, "{text}");
    }
}

#[test]
fn the_roster_has_each_wish_secret_and_page() {
    let filler = "The water runs over the weir all night long. ".repeat(30) + "\n\n";
    let more = format!(
        "## Faces\n\n- **Ann Reed**, cook. Wants her knife back. **Secret:** a spy. She limps.\n\n\
        {}**Bo Finch**, thief. Secretly rich.",
        filler.repeat(8)
    );
    let desk = notes("Wet.", &more);
    let people = &data(&desk, "roster")["people"];
    let cell = |row: usize, key: &str| letters(&people[row][key][0]["text"].to_string());
    let cells = [(0, "who"), (0, "wish"), (0, "secret"), (1, "secret")].map(|(a, b)| cell(a, b));
    assert_eq!(
        cells,
        ["cook", "wantsherknifeback", "aspyshelimps", "secretlyrich"]
    );

    desk.ok(&["build", "a.md"]);
    let pages = desk.pages("out/a/gm/booklet.pdf");
    let page_of = |name| pages.iter().position(|it| it.contains(name)).unwrap() + 1;
    let (ann, bo) = (page_of("annreed"), page_of("bofinch"));
    assert!(ann < bo);
    assert_eq!([&people[0]["page"], &people[1]["page"]], [ann, bo]);

    desk.ok(&["build", "a.md", "--only", "roster", "-o", "alone"]);
    assert_eq!(
        desk.read("alone/a/gm/roster.pdf"),
        desk.read("out/a/gm/roster.pdf")
    );
    assert!(!desk.has("alone/a/gm/booklet.pdf"));
}

const JOURNEY: &str = "# The Long Road\n\nIt is far.\n\n## Travel\n\n\
    A day has 3 watches: dawn, noon, dusk.\n\n| Terrain | Hours |\n|-|-|\n| Road | 2 |\n| Bog | 8 |\n\n\
    ## Supplies\n\n- Oats: 90\n- Lamp oil: 6\n\n## Calendar\n\n\
    The week has three days: Sun, Moon, Star. Play begins on Star, the 27th of Thaw.\n\n\
    | Date | Event |\n|-|-|\n| 29 Thaw | The ford floods |\n| 2 Seeding | The fair opens |\n\n\
    ## Weather\n\n| d4 | Sky |\n|-|-|\n| 1-3 | Drizzle |\n| 4 | Hail |\n\n## Hexes\n\n\
    ### 0101 Stiltby\n\nHuts.\n\n### 0202 Mere\n\nEels.\n\n### 0302 Rise\n\nPeat.\n";

#[test]
fn a_journey_has_a_dated_row_for_each_day_and_its_tables_on_one_page() {
    let desk = Desk::with("a.md", JOURNEY);
    let sheet = data(&desk, "reference");
    let days = each(&sheet["expedition"]["days"], |day| {
        format!("{} {} {}", day["weekday"], day["date"], day["events"]).replace('"', "")
    });
    // How long Thaw is, and so which day of the week Seeding starts on, is not known.
    let wanted = [
        "Star 27 Thaw []",
        "Sun 28 Thaw []",
        "Moon 29 Thaw [The ford floods]",
        "  []",
        " 1 Seeding []",
        " 2 Seeding [The fair opens]",
    ];
    assert_eq!(days, wanted);
    desk.ok(&["build", "a.md", "--only", "reference"]);
    let [page] = &desk.pages("out/a/gm/reference.pdf")[..] else {
        panic!("it has more than one page");
    };
    assert_has(page, &["noon", "oats90", "bog8", "drizzle", "stiltby"], &[]);
}

#[test]
fn a_dungeon_with_wandering_monsters_is_no_journey() {
    let table = "## Encounters\n\n| d4 | Who |\n|-|-|\n| 1-2 | Rats |\n| 3-4 | Bats |";
    let desk = notes("Wet.", &format!("{table}\n\n## Supplies\n\n- Torches: 6"));
    assert_eq!(titles(&desk, "travel"), [""; 0]);
}

#[test]
fn the_blank_map_has_only_numbers_whatever_the_secret_places_are() {
    let build = |more: &str| {
        let places = "title: Fen\nlocations:\n  - { name: Stiltby, hex: B2, gm: Huts. }\n  \
            - { name: Mere, hex: C4, gm: Eels. }\n";
        let desk = Desk::with("a.yaml", format!("{places}{more}"));
        desk.ok(&["build", "a.yaml", "--only", "blank-map"]);
        desk.text("out/a/players/map.pdf")
    };
    let plain = build("");
    assert_has(&plain, &["a1", "e6"], &["stiltby", "f1"]);
    assert_eq!(
        build("  - { name: Lair, hex: K9, secret: true, gm: Bones. }\n"),
        plain
    );
}

#[test]
fn each_aid_is_undone_by_the_line_that_explain_offers() {
    let more = "\n### 0303 Den\n\n2 wolves.\n\n## Faces\n\n- **Ann**, cook\n- **Bo**, thief\n\n";
    let desk = Desk::with("a.md", format!("{JOURNEY}{more}{BESTIARY}"));
    let listed = desk.ok(&["explain", "a.md", "--format", "json"]).json();
    for kind in ["fight", "travel", "character", "clock"] {
        let mut findings = listed["findings"].as_array().unwrap().iter();
        let finding = findings.rfind(|it| it["kind"] == kind).expect(kind);
        desk.write("a.gmpress.yaml", finding["change"].as_str().unwrap());
        let title = finding["title"].as_str().unwrap().to_owned();
        assert!(!titles(&desk, kind).contains(&title), "{finding}");
    }
}
