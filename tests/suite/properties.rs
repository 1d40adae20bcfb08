//! Seeded property tests and fuzzing of the readers. `GMPRESS_FUZZ=100` runs a hundred times as
//! many.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::importing::beheaded;
use crate::support::*;

const LITTER: &[&str] = &[
    "\n",
    "\n\n",
    ": ",
    ". ",
    "; ",
    ", ",
    " and ",
    "(",
    ")",
    "[",
    "]",
    "{{",
    "}}",
    "**",
    "*",
    "`",
    "|",
    "> ",
    "- ",
    "# ",
    "<",
    ">",
    "↔",
    "→",
    "é",
    "井",
    "İ",
    "“",
    "’",
    "\\",
    "\t",
    "-1",
    "99999999999",
    "0",
    "Requires: ",
    "Ask: ",
    "Spend 1 ",
    "Reveal ",
    "Read aloud: ",
    "GM: ",
    "Trigger: ",
    " is true",
    "[?]",
    "<table><tr><td>",
    "[^a]",
    "![[",
    "%%",
    "---\n",
];

/// A slip of the hand, at places given as shares of the text.
#[derive(Clone, Debug)]
enum Slip {
    Delete {
        at: Index,
        length: usize,
    },
    Copy {
        from: Index,
        length: usize,
        to: Index,
    },
    Type {
        at: Index,
        litter: &'static str,
    },
}

fn slips() -> impl Strategy<Value = Vec<Slip>> {
    let slip = prop_oneof![
        1 => (any::<Index>(), 0..60_usize).prop_map(|(at, length)| Slip::Delete { at, length }),
        1 => (any::<(Index, Index)>(), 0..60_usize)
            .prop_map(|((from, to), length)| Slip::Copy { from, length, to }),
        2 => (any::<Index>(), select(LITTER)).prop_map(|(at, litter)| Slip::Type { at, litter }),
    ];
    vec(slip, 1..12)
}

fn mangled(text: &str, slips: &[Slip]) -> String {
    let mut text = text.to_owned();
    for slip in slips {
        let place = |at: &Index| text.floor_char_boundary(at.index(text.len() + 1));
        let stretch =
            |at: &Index, length: usize| place(at)..text.floor_char_boundary(place(at) + length);
        let (range, typed) = match slip {
            Slip::Delete { at, length } => (stretch(at, *length), String::new()),
            Slip::Copy { from, length, to } => {
                (stretch(to, 0), text[stretch(from, *length)].to_owned())
            }
            Slip::Type { at, litter } => (stretch(at, 0), (*litter).to_owned()),
        };
        text.replace_range(range, &typed);
    }
    text
}

#[test]
fn no_mangled_source_makes_a_reader_panic() {
    let rules = "Rules\nA Leg is three hours, eight to a day.\nSailtwo leagues.\nRowone league.\n\
                 Fog+1 to all rolls.\n• Bail: clear a leak.\n1. Moor.\n";
    let read = |name: &str| std::fs::read_to_string(in_repository(name)).unwrap();
    let sources = [
        ("a.txt", FERRY_TEXT.to_owned()),
        ("a.txt", wrap(&beheaded(FERRY_TEXT), 70)),
        ("a.txt", rules.to_owned()),
        ("a.md", FERRY_MARKDOWN.to_owned()),
        ("a.md", read("scenarios/overland.md")),
        ("a.yaml", read("scenarios/ice-road.yaml")),
    ];
    for_all(300, (0..sources.len(), slips()), |(source, slips)| {
        let (name, text) = &sources[source];
        let text = mangled(text, &slips);
        for found in check(name, &text) {
            assert!(
                (1..=text.lines().count() + 1).contains(&found.line()),
                "{found}"
            );
        }
    });
}

#[test]
fn no_word_is_lost_without_an_error() {
    let (desk, read) = (Desk::new(), Cell::new(0));
    let markdown = format!("# {}", FERRY_MARKDOWN.split_once("\n# ").unwrap().1);
    let insertion = (
        any::<Index>(),
        select(&[" ", " ", "\n\n"][..]),
        select(&["", "."][..]),
    );
    for_all(
        120,
        (any::<bool>(), vec(insertion, 1..12)),
        |(is_bare, insertions)| {
            let (name, mut text) = if is_bare {
                ("a.txt", FERRY_TEXT.to_owned())
            } else {
                ("a.md", markdown.clone())
            };
            for (number, (at, before, after)) in insertions.iter().enumerate() {
                let spaces: Vec<usize> =
                    text.match_indices([' ', '\n']).map(|(at, _)| at).collect();
                text.insert_str(*at.get(&spaces), &format!("{before}word{number}x{after}"));
            }
            desk.write(name, &text);
            let run = desk.run(&["extract", name, "--format", "json"]);
            if run.status == 0 {
                read.set(read.get() + 1);
                (0..insertions.len()).for_each(|n| {
                    assert!(run.out.contains(&format!("word{n}x")), "{n} in:\n{text}")
                });
            }
        },
    );
    assert!(read.get() > 10, "too few texts were read to show anything");
}

#[test]
fn any_markdown_that_is_read_is_written_back_the_same() {
    let sample = "Plain *slanted* **bold** `code` [link](https://example.org) ~~gone~~ a\\\n\
                  break[^n] [ ] 2 * 3.\n\n> Quoted\n> text\n\n1. One\n2. Two\n   - inner\n\n\
                  | a | b |\n|-|:-:|\n| c | d |\n\n[^n]: A note.\n";
    let desk = Desk::new();
    for_all(60, slips(), |slips| {
        desk.write("a.md", mangled(sample, &slips));
        let first = desk.run(&["extract", "a.md", "--format", "json"]);
        if first.status == 0 {
            let again = extract("b.yaml", &desk.ok(&["extract", "a.md"]).out);
            assert_eq!(
                letters(&again.to_string()),
                letters(&first.json().to_string()),
                "{}",
                first.out
            );
        }
    });
}

#[test]
fn damage_and_recovery_keep_the_structure() {
    let shape = |text: &str| {
        let model = extract("a.txt", text);
        let count = |list: &serde_json::Value| list.as_array().map_or(0, Vec::len);
        let choices: Vec<usize> = model["locations"]
            .as_array()
            .unwrap()
            .iter()
            .map(|location| count(&location["choices"]))
            .collect();
        (
            choices,
            [
                "anywhere",
                "connections",
                "characters",
                "cards",
                "state",
                "events",
                "endings",
                "agenda",
            ]
            .map(|key| count(&model[key])),
        )
    };
    let (whole, bare) = (shape(FERRY_TEXT), beheaded(FERRY_TEXT));
    let lines: Vec<&str> = FERRY_TEXT.lines().filter(|line| !line.is_empty()).collect();
    let is_body = |line: &str| bare.contains(&format!("{line}\n")) && line.len() > 40;
    for_all(
        30,
        (vec(any::<bool>(), lines.len()), select(&["\n", "\n\n"][..])),
        |(survives, spacing)| {
            let kept = lines
                .iter()
                .zip(survives)
                .filter(|(line, survives)| *survives || is_body(line));
            let text: String = kept.flat_map(|(line, _)| [*line, spacing]).collect();
            assert_eq!(shape(&text), whole, "{text}");
        },
    );
}

/// Readers count bytes, and these characters have several where the usual ones have one.
#[test]
fn no_wide_dash_quote_or_letter_makes_a_reader_panic() {
    let sources = [
        "scenarios/bell-foundry.md",
        "tests/fixtures/sources/barrow.md",
        "tests/fixtures/sources/salt-abbey.md",
    ]
    .map(|name| std::fs::read_to_string(in_repository(name)).unwrap());
    let (usual, wide) = (
        select(&[" ", ": ", ", ", ". ", "-", "e", "A"][..]),
        select(&["–", "– ", " — ", "’", "…", "é", "İ"][..]),
    );
    for_all(
        40,
        (0..sources.len(), usual, wide, 1..5_usize),
        |(source, usual, wide, every)| {
            let pieces = sources[source].split(usual).enumerate();
            let joined = pieces
                .flat_map(|(nth, piece)| [piece, if nth % every == 0 { wide } else { usual }]);
            let text = String::from_iter(joined);
            for found in check("a.md", &text) {
                assert!(
                    (1..=text.lines().count() + 1).contains(&found.line()),
                    "{found}"
                );
            }
        },
    );
    assert_eq!(
        problems("a.md", "# A\n\n## 1. Hall\n\nRoll a STR–DEX contest."),
        [""; 0]
    );
}
