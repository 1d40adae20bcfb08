//! Every finding is undone by the line that `explain` offers for it.

use gmpress::{Files, Finding, FindingKind, Side, Source};
use proptest::sample::subsequence;
use proptest::strategy::Strategy;

use crate::support::*;

/// Parts of an adventure, with blocks that begin alike on purpose.
const PARTS: &[&str] = &[
    "## Locations\n\n### 1. Porch\n\n> *Wet steps.*\n\nA door leads north to 2.\n\n\
     ### 2. Nave\n\nStairs go down to 3.\n\n**Treasure:** A silver bell, worth 20 gp.\n\n\
     ### 3. Crypt\n\n> *Wet steps.*\n\n**2 Eels** (3 HP, 8 STR, 12 DEX) swim here.",
    "## Rooms of the mill\n\n**A1. Loft.** Sacks lie about the floor.\n\n**A2. Cellar.** The ceiling drips.",
    "## Areas\n\n1. **Yard.** Geese guard the gate here.\n2. **Barn.** Hay is piled to the roof.",
    "## Monsters\n\n### Eel\n\nAC 12, HP 7\n\nIt bites.\n\n### Heron\n\n**AC** 13\n\n**HP** 11\n\n**Speed** 30",
    "## Foes\n\n**Weir Hag**\n\nAC 14, HP 50\n\nWolf: AC 13, HP 11.\n\n> **Toad**\n>\n> AC 9, HP 4",
    "## Fight\n\n| Foe | AC | HP |\n|-|-|-|\n| Rat | 11 | 5 |\n| Owl | 14 | 9 |",
    "## Trap\n\n**Salt chute, Hazard 3**\n\n**Stealth** DC 20\n\n**AC** 19; **HP** 42",
    "## NPCs\n\n### Mab — Innkeeper\n\nGoal: peace.\n\nAC 10, HP 6\n\n### Osk\n\nDamp.",
    "## Characters\n\n- **Jory:** a landlord.\n- **Fenn:** a salter.",
    "## Handout 1: The letter\n\n> Come at dusk.\n>\n> If they ask, the ink is fresh.",
    "## Handout 2 (annotated)\n\n> Come at dusk.\n\n## Handout 3\n\n*A note in italics.*",
    "## Ship\n\n**Handout 4**\n\n> Sail at dawn.\n\nIt is forged.\n\n> [!handout] Wire\n> Arriving Tuesday.",
    "## Handout 5\n\n> A notice.\n>\n> > [!note]\n> > It is wet.\n\n## Card: A glove\n\nLeft-handed.\n\n### Found\n\nUnder a pew.",
    "## Pregens\n\n### Ann\n\nHP 8, STR 10, DEX 12\n\n### Bo (a spy)\n\nHP 9, STR 11, DEX 9",
    "## Secrets of the lake\n\n### Handout 6\n\n> Row north.",
    "## Maps\n\n![Players' map](map.png)\n\n![A map that the players may find](old.png)",
    "## Clues\n\n- **Boot:** size nine, and wet.\n- **Ash:** from a pipe of clay.",
    "## Opening scene\n\nRead aloud: The bell rings.\n\n> [!read-aloud]\n> It rings again.",
    "## State\n\nLamps: 3 (resource)\n\nTide: 6 (clock)",
];

fn explain(name: &str, content: &[u8], settings: &str) -> Vec<Finding> {
    let mut files = Files::new();
    files.insert(name, content);
    files.insert("a.gmpress.yaml", settings);
    let source = Source::from_files(files, name).unwrap();
    let stale = source
        .check()
        .into_iter()
        .find(|it| it.code() == "stale-correction");
    assert!(stale.is_none(), "{settings}: {stale:?}");
    source
        .explain()
        .unwrap_or_else(|error| panic!("{settings}: {error}"))
}

fn is_same(one: &Finding, other: &Finding) -> bool {
    // A creature is listed at its name, and other stats on that line may be another's.
    let facts = |it: &Finding| {
        (
            it.kind(),
            it.audience(),
            it.line(),
            it.ends().map(|ends| format!("{ends:?}")),
        )
    };
    // These can share a line with others of their kind, or stand for the whole text.
    use FindingKind::{Card, Game, Icon, Kind, Language};
    let goes_by_title = matches!(one.kind(), Card | Icon | Kind | Language | Game);
    facts(one) == facts(other) && (!goes_by_title || one.title() == other.title())
}

/// The findings that their own line does not undo, and the guesses that have no line.
pub(crate) fn not_undone(name: &str, content: &[u8]) -> Vec<String> {
    let all = explain(name, content, "");
    let stays = |found: &&Finding| match found.change() {
        Some(line) => {
            let after = explain(name, content, line);
            // Undoing a find never gives the players anything. Only undoing a doubt does.
            let theirs = |all: &[Finding]| {
                all.iter()
                    .filter(|it| it.audience() == Side::Players)
                    .count()
            };
            let may_give = matches!(
                found.kind(),
                FindingKind::Gm | FindingKind::Language | FindingKind::Kind
            );
            after.iter().any(|it| is_same(it, found))
                || (!may_give && theirs(&after) > theirs(&all))
        }
        // A text that has a place or a creature can only be an adventure.
        None => !found.is_sure() && found.kind() != FindingKind::Kind,
    };
    all.iter().filter(stays).map(Finding::to_json).collect()
}

#[test]
fn each_part_is_undone() {
    let faults = PARTS
        .iter()
        .flat_map(|part| not_undone("a.md", format!("# The Mill\n\n{part}\n").as_bytes()));
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn any_finding_is_undone_by_its_own_line() {
    for_all(6, subsequence(PARTS, 2..=5).prop_shuffle(), |parts| {
        let text = format!("# The Mill\n\n{}\n", parts.join("\n\n"));
        assert_eq!(not_undone("a.md", text.as_bytes()), [""; 0], "{text}");
    });
}

#[test]
fn the_findings_of_keys_and_rows_are_undone() {
    assert_eq!(not_undone("a.yaml", FERRY.as_bytes()), [""; 0]);
    for sheet in [
        "Name,Text\nKey,Iron\nSeal,Wax\n",
        "Name,Text,Mood\nKey,Iron,Grim\n",
        "Name,HP,AC\nRat,4,11\n",
    ] {
        assert_eq!(not_undone("a.csv", sheet.as_bytes()), [""; 0], "{sheet}");
    }
}
