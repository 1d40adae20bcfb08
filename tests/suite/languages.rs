//! Adventures in other languages than English. `fixtures/languages/` has the same two in each.

use itertools::Itertools;
use serde_json::Value;

use crate::support::*;

const CODES: [&str; 6] = ["de", "es", "fr", "it", "pl", "pt"];

fn sample(code: &str, kind: &str) -> String {
    let path = in_repository(&format!("tests/fixtures/languages/{code}-{kind}.md"));
    marked(&std::fs::read_to_string(path).unwrap(), 1)
}

fn findings(desk: &Desk, source: &str) -> Vec<Value> {
    let explained = desk.ok(&["explain", source, "--format", "json"]).json();
    explained["findings"].as_array().unwrap().clone()
}

/// One key of each finding of a kind.
fn found(findings: &[Value], kind: &str, key: &str) -> Vec<String> {
    let of_kind = findings.iter().filter(|it| it["kind"] == kind);
    of_kind
        .map(|it| it[key].as_str().unwrap_or_default().to_owned())
        .collect()
}

/// The letters of every PDF in a folder, with each file's own.
fn all_pages(desk: &Desk, folder: &str) -> Vec<(String, String)> {
    let pdfs = desk
        .snapshot(folder)
        .into_iter()
        .filter(|(path, _)| path.ends_with(".pdf"));
    pdfs.map(|(path, bytes)| (path, pages_of(&bytes).concat()))
        .collect()
}

#[test]
fn notes_give_the_same_findings_in_every_language_with_no_setting() {
    for code in CODES {
        let desk = Desk::with("a.md", sample(code, "notes"));
        let all = findings(&desk, "a.md");
        assert_eq!(found(&all, "language", "title"), [code]);
        let kinds = ["location", "creature", "handout", "pregen", "read-aloud"];
        assert_eq!(
            kinds.map(|it| found(&all, it, "title").len()),
            [4, 1, 1, 2, 1],
            "{code}"
        );
        assert_eq!(found(&all, "game", "title"), ["5e"], "{code}");

        let names = found(&all, "location", "title");
        let number = |name: &String| 1 + names.iter().position(|it| it == name).unwrap();
        let (from, to) = (found(&all, "way", "from"), found(&all, "way", "to"));
        let ways = from.iter().map(number).zip(to.iter().map(number));
        assert_eq!(ways.collect_vec(), [(1, 2), (1, 3), (2, 4)], "{code}");

        let icons = found(&all, "icon", "icon");
        for icon in ["cellar-barrels", "rat"] {
            assert!(icons.iter().any(|it| it == icon), "{code}: {icons:?}");
        }
    }
}

#[test]
fn nothing_leaks_or_is_lost_in_any_language() {
    for (code, kind) in CODES.into_iter().cartesian_product(["notes", "rules"]) {
        let text = sample(code, kind);
        let printed = Printed::of("a.md", &text);
        assert_eq!(printed.faults(&text), [""; 0], "{code} {kind}");
    }
}

#[test]
fn rules_play_alike_and_print_with_the_right_plurals() {
    let phrases = [
        ["1 Stunde", "1 Fackel", "mindestens 2 Stunden"],
        ["1 hora", "1 antorcha", "al menos 2 horas"],
        ["1 heure", "1 torche", "au moins 2 heures"],
        ["1 ora", "1 torcia", "almeno 2 ore"],
        ["1 godzina", "1 pochodnia", "co najmniej 2 godziny"],
        ["1 hora", "1 tocha", "pelo menos 2 horas"],
    ];
    for (code, phrases) in CODES.into_iter().zip(phrases) {
        let desk = Desk::with("a.md", sample(code, "rules"));
        let routes = desk.ok(&["routes", "a.md", "--format", "json"]).json();
        // Two torches allow two throws, each of which fails 10 times in 36.
        let chance = routes["endings"][0]["chance"].as_f64().unwrap();
        assert!(
            (chance - (1.0 - (10.0_f64 / 36.0).powi(2))).abs() < 1e-9,
            "{code}"
        );
        desk.ok(&["templates", "t", "--source", "a.md"]);
        let data = String::from_utf8(desk.read("t/data/booklet.json")).unwrap();
        assert_has(
            &data,
            &phrases
                .map(|it| format!("\"{it}\""))
                .each_ref()
                .map(|it| &**it),
            &[],
        );
    }
}

#[test]
fn a_count_takes_the_form_that_its_language_gives_it() {
    let source = "lang: pl\nstate: [{ label: Godziny, kind: clock, start: 30 }, { label: Sakwy, start: 9 }]\n\
        anywhere:\n- { title: A, spend: { Godziny: 5, Sakwy: 5 }, closure: Z }\n\
        - { title: B, spend: { Godziny: 22, Sakwy: 2 }, closure: Z }\nendings: [{ title: Z, text: Już. }]";
    let desk = Desk::with("a.yaml", source);
    desk.ok(&["templates", "t", "--source", "a.yaml"]);
    let data = String::from_utf8(desk.read("t/data/booklet.json")).unwrap();
    assert_has(
        &data,
        &["5 godzin\"", "22 godziny", "5 × Sakwy", "2 Sakwy"],
        &[],
    );
}

/// The English labels that a language has other words for, as their letters.
fn english_only(code: &str) -> Vec<String> {
    let labels = |code: &str| {
        let file = std::fs::read_to_string(in_repository(&format!("vocabulary/{code}.yaml")));
        serde_saphyr::from_str::<Value>(&file.unwrap()).unwrap()["labels"].clone()
    };
    let (english, own) = (labels("en"), labels(code));
    let own = letters(&own.as_object().unwrap().values().join(" "));
    let texts = english
        .as_object()
        .unwrap()
        .values()
        .filter_map(Value::as_str);
    let parts = texts.flat_map(|text| text.split("{}")).map(letters);
    // Letters alone find a short word inside many longer ones.
    parts
        .filter(|part| part.len() > 6 && !own.contains(part))
        .collect()
}

#[test]
fn no_output_has_an_english_label() {
    for (code, kind) in [("de", "rules"), ("pl", "notes")] {
        let desk = Desk::with("a.md", sample(code, kind));
        let help = desk.run(&["build", "a.md", "--also", "?"]).err;
        let extras = help
            .split("possible values: ")
            .nth(1)
            .unwrap()
            .split(']')
            .next()
            .unwrap();
        desk.ok(&["build", "a.md", "--also", &extras.replace(' ', "")]);
        desk.ok(&["publish", "a.md"]);
        let mut pages = all_pages(&desk, "out");
        let store = String::from_utf8(desk.read("out/a/publish/description.md")).unwrap();
        pages.push(("description.md".to_owned(), letters(&store)));
        assert!(pages.len() > 10);
        // The print list names the files, whose names never change.
        let names = pages
            .iter()
            .map(|(path, _)| letters(&path[1..]))
            .collect_vec();
        for (_, text) in &mut pages {
            *text = names
                .iter()
                .fold(text.clone(), |text, it| text.replace(it, ""));
        }
        for (label, (path, text)) in english_only(code).iter().cartesian_product(&pages) {
            assert!(!text.contains(label), "{path} has “{label}”");
        }
    }
}

#[test]
fn english_labels_work_in_any_language_and_lang_overrides_the_guess() {
    let text = sample("de", "notes").replace("Zum Vorlesen", "Read aloud");
    let desk = Desk::with("a.md", &text);
    assert_eq!(
        found(&findings(&desk, "a.md"), "read-aloud", "title").len(),
        1
    );
    desk.write("a.gmpress.yaml", "lang: fr");
    desk.ok(&["build", "a.md", "--only", "booklet"]);
    assert_has(
        &desk.text("out/a/gm/booklet.pdf"),
        &["àlire"],
        &["vorlesen"],
    );
}

#[test]
fn a_word_that_also_means_a_map_makes_a_card_only_if_a_rule_hands_it_out() {
    let text = marked(
        &(sample("de", "rules") + "\n## Karte: Das Wehr\n\nDer Geheimgang HUSH liegt links.\n"),
        2,
    );
    assert_eq!(Printed::of("a.md", &text).faults(&text), [""; 0]);
}

#[test]
fn each_chapter_keeps_its_language() {
    let desk = Desk::with("book.yaml", "title: Wehre\nchapters: [de.md, pl.md]\n");
    desk.write("de.md", sample("de", "rules"));
    desk.write("pl.md", sample("pl", "rules"));
    desk.ok(&["build", "book.yaml"]);
    let pages = desk.pages("out/book/gm/booklet.pdf");
    let page_with = |words: &str| pages.iter().find(|page| page.contains(words)).unwrap();
    assert_has(page_with("brauneswasser"), &["vorlesen"], &["przeczytaj"]);
    assert_has(page_with("brunatnawoda"), &["przeczytaj"], &["vorlesen"]);
    assert_has(&pages.concat(), &["inhalt"], &["contents", "spistreści"]);
    assert_has(
        &desk.text("out/book/players/2-jaz-cards.pdf"),
        &["drukuj"],
        &["drucken"],
    );
}

const DUTCH: &str = "# De molen\n\nHet rad staat sinds dinsdag stil en niemand heeft de molenaar gezien. \
    Zijn vrouw zegt dat hij naar de stad is gegaan, maar zijn laarzen staan nog bij de deur.\n\n\
    ## Kamer 1\n\n**Voorlezen:** Er staat nog een pan op het vuur.\n\n## Kamer 2\n\nHet is hier koud.\n";

#[test]
fn a_language_with_no_file_is_hyphenated_and_named_once() {
    let desk = Desk::with("a.md", DUTCH);
    let run = desk.ok(&["build", "a.md"]);
    assert_eq!(run.err.matches("note[unknown-language]").count(), 1);
    assert_has(&run.err, &["nl.yaml"], &[]);
    desk.ok(&["templates", "t", "--source", "a.md"]);
    assert_has(
        &String::from_utf8(desk.read("t/data/look.json")).unwrap(),
        &["\"lang\": \"nl\""],
        &[],
    );
}

#[test]
fn a_user_adds_a_language_and_mends_a_word_with_a_file() {
    let desk = Desk::with("a.md", DUTCH);
    desk.write("a.gmpress.yaml", "print: { vocabulary: words }");
    let dutch = "sets: { places.key-word: [kamer], label.read-aloud: [voorlezen] }\nlabels: { read_aloud: Lees voor }";
    desk.write("words/nl.yaml", dutch);
    assert_eq!(
        found(&findings(&desk, "a.md"), "location", "title").len(),
        2
    );
    assert_has(&desk.ok(&["build", "a.md"]).err, &["nl.yaml lacks"], &[]);
    assert_has(
        &desk.text("out/a/gm/booklet.pdf"),
        &["leesvoor"],
        &["readaloud"],
    );

    desk.write(
        "a.md",
        sample("de", "notes").replace("Zum Vorlesen", "Erzähltext"),
    );
    let mended =
        "sets: { label.read-aloud: [Erzähltext] }\nremove: { handout.word: [Spielerhilfe] }";
    desk.write("words/de.yaml", mended);
    let all = findings(&desk, "a.md");
    assert_eq!(
        ["read-aloud", "handout"].map(|it| found(&all, it, "title").len()),
        [1, 0]
    );
}

#[test]
fn a_faulty_language_file_is_refused_with_its_cause() {
    let desk = Desk::with("a.md", DUTCH);
    desk.write("a.gmpress.yaml", "print: { vocabulary: words }");
    for (file, cause) in [
        (
            "sets: { places.keyword: [kamer] }",
            "no set called places.keyword",
        ),
        ("sets: { grammar.tens: [twintig] }", "needs 8 entries"),
        ("labels: { readaloud: Lees }", "no label called readaloud"),
        ("plurals: { amount: { single: x } }", "no form of a plural"),
        (
            &format!("sets: {{ gm.title: [\"{}\"] }}", "(a|b)".repeat(40)),
            "spellings",
        ),
    ] {
        desk.write("words/nl.yaml", file);
        assert_has(
            &desk.refuses(&["check", "a.md"], "bad-setting"),
            &[cause],
            &[],
        );
    }
}

#[test]
fn no_edit_of_a_text_in_another_language_causes_a_panic() {
    let texts = CODES.map(|code| sample(code, "notes") + &sample(code, "rules"));
    let cuts = proptest::collection::vec((0..2000_usize, 0..40_usize, 0..2000_usize), 1..12);
    for_all(40, (0..CODES.len(), cuts), |(index, cuts)| {
        let mut text = texts[index].chars().collect_vec();
        for (from, length, to) in cuts {
            let from = from % (text.len() - length);
            let moved = text.drain(from..from + length).collect_vec();
            let to = to % text.len();
            text.splice(to..to, moved);
        }
        let text = format!(
            "---\nlang: {}\n---\n{}",
            CODES[index],
            String::from_iter(text)
        );
        let problems = check("a.md", &text);
        assert!(problems.iter().all(|it| !it.message().is_empty()));
    });
}
