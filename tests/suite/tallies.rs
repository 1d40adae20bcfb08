//! The clocks and supplies that are found in notes without rules.

use crate::support::*;

const SHEET: &str = "out/a/gm/state-sheet.pdf";

fn notes(text: &str) -> Desk {
    let story =
        "# The Weir\n\n## Locations\n\n### 1. Porch\n\nWet steps.\n\n### 2. Loft\n\nDry straw.";
    Desk::with("a.md", format!("{story}\n\n{text}\n"))
}

/// The findings of one kind.
fn found(desk: &Desk, kind: &str) -> Vec<serde_json::Value> {
    let listed = desk.ok(&["explain", "a.md", "--format", "json"]).json();
    let findings = listed["findings"].as_array().unwrap().iter();
    findings.filter(|it| it["kind"] == kind).cloned().collect()
}

fn assert_titles(kind: &str, cases: &[(&str, &[&str])]) {
    let faults = cases.iter().filter_map(|(text, wanted)| {
        let findings = found(&notes(text), kind);
        let titles = Vec::from_iter(findings.iter().map(|it| it["title"].as_str().unwrap()));
        (titles != *wanted).then(|| format!("{text:?} => {titles:?}"))
    });
    assert_eq!(Vec::from_iter(faults), [""; 0]);
}

#[test]
fn clocks_are_found_as_people_write_them() {
    assert_titles(
        "clock",
        &[
            ("The miller wakes (6-clock).", &["The miller wakes"]),
            (
                "They hear **Rising Water** (8 segments) below.",
                &["Rising Water"],
            ),
            ("Alarm: ☒☒☐☐", &["Alarm"]),
            ("Alarm clock: 2/6", &["Alarm clock"]),
            ("Clock: Flood [4]", &["Flood"]),
            ("## Flood (4-clock)\n\nIt rises.", &["Flood"]),
            (
                "## Clocks\n\n- Flood [4]\n- Race: Boat 0/6 vs. Dogs 1/6",
                &["Flood", "Boat", "Dogs"],
            ),
            ("## Clocks\n\n- Flood: 4\n- Fire: 2/8", &["Flood", "Fire"]),
            (
                "## Clocks\n\n| Clock | Size |\n|-|-|\n| Flood | 6 |",
                &["Flood"],
            ),
            (
                "## The Eel\n\n**Grim portents**\n\n- [x] Wells sour\n- [ ] Dogs leave",
                &["The Eel"],
            ),
            (
                "## Uhren\n\n- Flut [4]\n- Feuer (6 Segmente)\n\nDas Wasser steigt, und die Mühle ist \
          schon nicht mehr zu sehen. Wer auf dem Dach sitzt, der hört die Glocke und den Wind.",
                &["Flut", "Feuer"],
            ),
        ],
    );
}

#[test]
fn a_number_in_a_story_is_no_clock() {
    assert_titles(
        "clock",
        &[
            (
                "The clock shows 3/4 past, and 2/6 of the pews are gone. See note [4].",
                &[],
            ),
            ("He comes at dusk (6 o'clock).", &[]),
            ("She casts web (3 segments).", &[]),
            (
                "## Countdown\n\nSet a die to 4.\n\n- Lower it on a hit\n- Raise it on a miss",
                &[],
            ),
            ("## Clock Tower\n\n- Guards (4)\n- Bats: 12", &[]),
            ("## Clocks\n\nThe maker has 4 clocks, and wants 6 gp.", &[]),
        ],
    );
}

#[test]
fn supplies_are_counts_and_not_prices_or_lengths() {
    assert_titles(
        "supply",
        &[
            (
                "## Supplies\n\n- Rations: 32 (1 a day)\n- Oil 2/6\n- 20 arrows",
                &["Rations", "Oil", "arrows"],
            ),
            (
                "## Supplies\n\n- Rope: 50 ft\n- Lamp: 5 gp\n- Nails: 2d6",
                &[],
            ),
            ("## Loot\n\n- Rations: 32", &[]),
        ],
    );
}

#[test]
fn the_sheet_is_the_gms_and_the_text_stays_in_the_booklet() {
    let desk = notes(
        "## Clocks\n\n- Flood 2/6, faster in rain\n\n## Countdown\n\n- Wells sour\n- Dogs leave",
    );
    desk.ok(&["build", "a.md"]);
    let texts = ["flood", "fasterinrain", "wellssour", "dogsleave"];
    assert_has(&desk.text(SHEET), &texts, &[]);
    assert_has(&desk.text("out/a/gm/booklet.pdf"), &texts, &[]);
    assert!(!desk.has("out/a/players/state-sheet.pdf"));
}

#[test]
fn a_number_that_is_struck_out_is_not_counted() {
    let desk = notes("## Supplies\n\n- Torches: ~~9~~ 3");
    desk.ok(&["build", "a.md", "--only", "state"]);
    assert_has(&desk.text(SHEET), &["torches123"], &["4"]);
}

#[test]
fn the_offered_line_undoes_a_clock_or_a_supply() {
    for (kind, text) in [
        ("clock", "## Clocks\n\n- Flood [4]"),
        (
            "clock",
            "## The Eel\n\n**Countdown**\n\n- Wells sour\n- Dogs leave",
        ),
        ("supply", "## Supplies\n\n- Rations: 32"),
    ] {
        let desk = notes(text);
        let finding = found(&desk, kind).remove(0);
        desk.write("a.gmpress.yaml", finding["change"].as_str().unwrap());
        assert!(found(&desk, kind).is_empty(), "{finding}");
    }
}

#[test]
fn late_days_and_hours_without_a_colon_are_no_years() {
    let desk = notes(
        "## Timeline\n\n- Day 95: Snow.\n- Day 100: Hunger.\n- Day 120: Thaw.\n\n\
        ## Night timeline\n\n- 1800: Doors.\n- 1845: Guest.\n- 2115: Murder.\n\n\
        ## Old timeline\n\n- 1845: Founded.\n- 1902: Burnt.",
    );
    desk.ok(&["build", "a.md", "--only", "state"]);
    assert_has(
        &desk.text(SHEET),
        &["hunger", "thaw", "guest", "murder"],
        &["founded"],
    );
}

#[test]
fn a_number_of_attacks_is_no_second_creature() {
    let desk = notes(
        "### 3. Crypt\n\nA **ghoul** waits.\n\n## Ghoul\n\nAC 12, HP 9, 2 attacks at +3, Move 30",
    );
    desk.ok(&["build", "a.md", "--only", "state"]);
    assert_has(&desk.text(SHEET), &["ghoulhp9"], &["2ghoul"]);
}
