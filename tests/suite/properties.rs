//! Seeded property tests and fuzzing of the readers. `GMPRESS_FUZZ=100` runs a hundred times as many.

use fastrand::Rng;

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

fn mutated(text: &str, random: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.usize(1..12) {
        let place = |random: &mut Rng| text.floor_char_boundary(random.usize(..=text.len()));
        let (start, elsewhere) = (place(random), place(random));
        let end = text.floor_char_boundary(start + random.usize(..60));
        match random.u8(..4) {
            0 => text.replace_range(start..end, ""),
            1 => text.insert_str(elsewhere, &text.clone()[start..end]),
            _ => text.insert_str(start, LITTER[random.usize(..LITTER.len())]),
        }
    }
    text
}

#[test]
fn no_mangled_source_makes_a_reader_panic() {
    let rules = "Rules\nA Leg is three hours, eight to a day.\nSailtwo leagues.\nRowone league.\nFog+1 to all rolls.\n• Bail: clear a leak.\n1. Moor.\n";
    let read = |name: &str| std::fs::read_to_string(in_repository(name)).unwrap();
    let sources = [
        ("a.txt", FERRY_TEXT.to_owned()),
        ("a.txt", wrap(&beheaded(FERRY_TEXT), 70)),
        ("a.txt", rules.to_owned()),
        ("a.md", FERRY_MARKDOWN.to_owned()),
        ("a.md", read("scenarios/overland.md")),
        ("a.yaml", read("scenarios/ice-road.yaml")),
    ];
    for seed in 0..rounds(300) {
        let (name, text) = &sources[seed as usize % sources.len()];
        let text = mutated(text, &mut Rng::with_seed(seed));
        let shown = std::panic::catch_unwind(|| {
            check(name, &text).iter().map(|found| (found.line(), found.to_string())).collect::<Vec<_>>()
        });
        let shown = shown.unwrap_or_else(|_| panic!("seed {seed} panicked on:\n{text}"));
        assert!(shown.iter().all(|(line, _)| (1..=text.lines().count() + 1).contains(line)), "seed {seed}");
    }
}

/// The text with numbered words put in at random, and those words.
fn seeded_with_words(text: &str, random: &mut Rng) -> (String, Vec<String>) {
    let words: Vec<String> = (0..12).map(|n| format!("word{n}x")).collect();
    let mut text = text.to_owned();
    for word in &words {
        let spaces: Vec<usize> = text.match_indices([' ', '\n']).map(|(at, _)| at).collect();
        text.insert_str(
            spaces[random.usize(..spaces.len())],
            &format!("{}{word}{}", [" ", " ", "\n\n"][random.usize(..3)], ["", "."][random.usize(..2)]),
        );
    }
    (text, words)
}

#[test]
fn no_word_is_lost_without_an_error() {
    let (desk, mut read) = (Desk::new(), 0);
    let body = FERRY_MARKDOWN.split_once("\n# ").unwrap().1;
    for seed in 0..rounds(120) {
        let (name, text) = if seed % 2 == 0 { ("a.txt", FERRY_TEXT.to_owned()) } else { ("a.md", format!("# {body}")) };
        let (text, words) = seeded_with_words(&text, &mut Rng::with_seed(seed));
        desk.write(name, &text);
        let run = desk.run(&["extract", name, "--format", "json"]);
        read += usize::from(run.status == 0);
        let lost: Vec<_> = words.iter().filter(|word| run.status == 0 && !run.out.contains(*word)).collect();
        assert!(lost.is_empty(), "seed {seed} lost {lost:?} from:\n{text}");
    }
    assert!(read > 10, "too few texts were read to show anything");
}

#[test]
fn any_markdown_that_is_read_is_written_back_the_same() {
    let sample = "Plain *slanted* **bold** `code` [link](https://example.org) ~~gone~~ a\\\nbreak[^n] [ ] 2 * 3.\n\n> Quoted\n> text\n\n1. One\n2. Two\n   - inner\n\n| a | b |\n|-|:-:|\n| c | d |\n\n[^n]: A note.\n";
    let desk = Desk::new();
    for seed in 0..rounds(60) {
        desk.write("a.md", mutated(sample, &mut Rng::with_seed(seed)));
        let first = desk.run(&["extract", "a.md", "--format", "json"]);
        if first.status == 0 {
            let again = extract("b.yaml", &desk.ok(&["extract", "a.md"]).out);
            assert_eq!(letters(&again.to_string()), letters(&first.json().to_string()), "seed {seed}: {}", first.out);
        }
    }
}

#[test]
fn damage_and_recovery_keep_the_structure() {
    let shape = |text: &str| {
        let model = extract("a.txt", text);
        let count = |list: &serde_json::Value| list.as_array().map_or(0, Vec::len);
        let choices: Vec<usize> =
            model["locations"].as_array().unwrap().iter().map(|location| count(&location["choices"])).collect();
        (
            choices,
            ["anywhere", "connections", "characters", "cards", "state", "events", "endings", "agenda"]
                .map(|key| count(&model[key])),
        )
    };
    let (whole, bare) = (shape(FERRY_TEXT), beheaded(FERRY_TEXT));
    for seed in 0..rounds(30) {
        let mut random = Rng::with_seed(seed);
        let kept = FERRY_TEXT.lines().filter(|line| {
            bare.contains(&format!("{line}\n")) && line.len() > 40 || (!line.is_empty() && random.bool())
        });
        let text: String = kept.flat_map(|line| [line, if seed % 2 == 0 { "\n" } else { "\n\n" }]).collect();
        assert_eq!(shape(&text), whole, "seed {seed}:\n{text}");
    }
}
