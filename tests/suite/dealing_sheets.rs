//! Which spreadsheets reach the players, and what becomes of the others.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

/// What `extract` makes of a sheet, and what it says.
fn read(name: &str, sheet: &str, flags: &[&str]) -> (Value, String) {
    let run = Desk::with(name, sheet).ok(&[&["extract", name, "--format", "json"], flags].concat());
    assert_has(&run.err, &[], &["text-lost"]);
    (run.json(), run.err)
}

/// The titles of the cards that players get.
fn dealt(name: &str, sheet: &str, flags: &[&str]) -> Vec<String> {
    let (source, _) = read(name, sheet, flags);
    let cards = source["cards"].as_array().into_iter().flatten();
    cards
        .map(|card| card["title"].as_str().unwrap().to_owned())
        .collect()
}

const STRANGE: &str = "Name,Zing,Description,Zest,GM notes\n\
                       Lamp,Blue,It burns. The players love it.,Sour,Stolen\n";

#[test]
fn a_sheet_with_a_strange_column_makes_whole_cards_for_the_gm() {
    let desk = Desk::with("a.csv", STRANGE);
    let said = desk.ok(&["build", "a.csv"]).err;
    assert_has(
        &said,
        &[
            "“Zing” and “Zest”",
            "a.gmpress.yaml: player_labels: [\"Zing\", \"Zest\"]",
        ],
        &["text-lost"],
    );
    assert!(!desk.has("out/a/players/cards.pdf"));
    assert_has(
        &desk.text("out/a/gm/suggested-cards.pdf"),
        &["zingblue", "itburnstheplayersloveitzestsour", "stolen"],
        &[],
    );
}

#[test]
fn there_are_three_ways_to_deal_it_and_none_shows_the_gms_column() {
    let sheet = "Name,Description,Zing,GM notes\nLamp,It burns.,Blue,Stolen\n";
    let desk = Desk::with("a.csv", sheet);
    desk.write("deck.yaml", "audience: players\ninclude: [a.csv]\n");
    for asked in [
        &["a.csv", "--player-labels", "Zing"][..],
        &["a.csv", "--cards-from", "suggested"],
        &["deck.yaml"],
    ] {
        let run = desk.ok(&[&["extract", "--format", "json"], asked].concat());
        let card = &run.json()["cards"][0];
        let text = card["text"].as_str().unwrap();
        assert_has(text, &["It burns.", "**Zing:** Blue"], &["Stolen"]);
        assert_has(&run.err, &[], &["warning"]);
    }
    assert_has(
        &desk.ok(&["check", "deck.yaml"]).err,
        &["0 warnings"],
        &["guessed-kind"],
    );
    let (source, said) = read("a.csv", sheet, &["--gm-labels", "zing"]);
    assert_eq!(source["cards"][0]["text"], "It burns.");
    assert_has(&said, &[], &["warning"]);
}

#[test]
fn a_spell_deck_is_dealt_with_every_effect() {
    let (source, said) = read(
        "spells.csv",
        "Spell Name,Level,Component(s),Concentration,Damage/Heal,Description,At higher levels\n\
         Call Eels,1,\"V, S\",Yes,2d6,Eels come.,More eels come.\n",
        &[],
    );
    let text = source["cards"][0]["text"].as_str().unwrap();
    assert_has(text, &["V, S", "**Concentration:** Yes", "2d6"], &[]);
    assert!(text.ends_with("Eels come.\n\n**At higher levels:** More eels come."));
    assert_has(&said, &[], &["warning"]);
}

#[test]
fn a_sheet_of_hit_points_makes_creatures() {
    let sheet = "Name,Type,CR,Max HP,AC,Description,Tactics\n\
                 Giant pike,Beast,1/2,19,12,In the nave.,It bites and dives.\n";
    for flags in [&[][..], &["--cards-from", "suggested"]] {
        let (source, said) = read("a.csv", sheet, flags);
        assert_eq!(source["cards"], Value::Null);
        let creature = source["creatures"][0].to_string();
        assert_has(
            &creature,
            &[
                "Giant pike",
                "1/2",
                "Max HP",
                "Beast",
                "In the nave.",
                "It bites and dives.",
            ],
            &[],
        );
        assert_has(&said, &["warning[withheld-text]", "“Max HP”"], &[]);
    }
    assert_has(&read("monsters.csv", sheet, &[]).1, &[], &["warning"]);
    let potions = "Name,HP\nBalm,2d4\n";
    assert_eq!(
        dealt("a.csv", potions, &["--player-labels", "HP"]),
        ["Balm"]
    );
    let (source, _) = read("a.csv", "Name,Parry,Toughness\nOrc,6,8\n", &[]);
    assert_eq!(each(&source["creatures"], "name"), ["Orc"]);
    let (source, _) = read("a.csv", "Name,TP,RK\nHecht,19,12\n", &[]);
    assert_eq!(each(&source["creatures"], "name"), ["Hecht"]);
}

#[test]
fn a_title_for_the_gm_holds_even_when_cards_are_asked_for() {
    let table = "Name,Description\nAldo,A spy.\n";
    let titled = [
        "GM ONLY - do not show players,\n",
        "The mill\nKeep this from the players.\n",
        "Mill,GM only\n",
        "Title,Mill\nAudience,GM only\nBy,Sam\nDate,May\nDraft,2\n\n",
        "Mill loot,,,,(secret)\n",
        "Nur für den Spielleiter\n",
        "Orga\n",
    ];
    let named = [
        "GM notes.csv",
        "loot-gm.csv",
        "secret_loot.csv",
        "GMLoot.csv",
        "MJ.csv",
    ];
    let cases = titled.map(|title| ("a.csv", format!("{title}{table}")));
    let footed = ("a.csv", format!("{table}\nGM only\n"));
    let all = cases
        .into_iter()
        .chain(named.map(|name| (name, table.to_owned())));
    for (name, sheet) in all.chain([footed]) {
        let flags = ["--cards-from", "suggested", "--gm-labels", "Orga"];
        assert_eq!(dealt(name, &sheet, &flags), [""; 0], "{name}: {sheet}");
    }
    assert_eq!(dealt("mill-npcs.csv", table, &[]), [""; 0]);
    for name in [
        "npc-loot.csv",
        "Secrets of the salt marsh.csv",
        "Curse of the mill.csv",
    ] {
        assert_eq!(dealt(name, table, &[]), ["Aldo"], "{name}");
    }
    let release = ["--player-labels", "secret loot"];
    assert_eq!(dealt("secret_loot.csv", table, &release), ["Aldo"]);
}

#[test]
fn a_column_of_marks_withholds_its_rows_or_else_the_sheet() {
    let sheet = |heading: &str, open: &str, secret: &str| {
        format!("Name,Description,{heading}\nRope,Long.,{open}\nIdol,Grim.,{secret}\n")
    };
    for (heading, open, secret) in [
        ("Secret", "0", "1"),
        ("Secret?", "FALSE", "TRUE"),
        ("Hidden", "", "x"),
        ("GM only", "-", "✓"),
        ("Spoiler", "no", "Yes"),
        ("Geheim", "nein", "ja"),
        ("Visible to players", "yes", "no"),
        ("Public", "x", ""),
        ("Audience", "Players", "GM"),
        ("Tags", "gear", "\"magic, secret\""),
    ] {
        for flags in [&[][..], &["--cards-from", "suggested"]] {
            let cards = dealt("a.csv", &sheet(heading, open, secret), flags);
            assert_eq!(cards, ["Rope"], "{heading}");
        }
    }
    for (heading, open, secret) in [
        ("Secret", "", "maybe"),
        ("Secret", "", "2"),
        ("Secret", "no", "until the second night"),
        ("Hidden", "", "★"),
        ("Visible", "yes", "later"),
    ] {
        let sheet = sheet(heading, open, secret);
        assert_eq!(dealt("a.csv", &sheet, &[]), [""; 0], "{sheet}");
        assert_eq!(
            dealt("a.csv", &sheet, &["--cards-from", "suggested"]),
            ["Rope"]
        );
    }
    for (heading, open, secret) in [("Secret", "none", "It is hollow."), ("Answer", "no", "yes")] {
        let cards = dealt("a.csv", &sheet(heading, open, secret), &[]);
        assert_eq!(cards, ["Rope", "Idol"], "{heading}");
    }
    for sheet in [
        "Name,Type\nRope,Gear\nAldo,NPC\nPit,Trap\n",
        "Name,Text\nRope,Long.\nGM only,Do not print these.\nIdol,Grim.\n",
    ] {
        assert_eq!(dealt("a.csv", sheet, &[]), ["Rope"], "{sheet}");
    }
    let marked = "Name,Text\nRing (secret),Grim.\nRing,Plain.\n";
    assert_eq!(dealt("a.csv", marked, &[]), ["Ring"]);
}

#[test]
fn a_label_in_a_cell_takes_nothing_of_the_next() {
    let sheet = "Name,Value,Weight,Description\nRing,40 gp. GM: It is glass.,1,Plain.\n";
    let expected = json!([{
        "title": "Ring",
        "text": "**Value:** 40 gp.\\\n**Weight:** 1\n\nPlain.",
        "answer": "GM: It is glass.",
    }]);
    assert_eq!(read("a.csv", sheet, &[]).0["cards"], expected);
}

#[test]
fn headings_are_known_in_six_more_languages() {
    for header in [
        "Name;Beschreibung;Wert;Hinweis für den Spielleiter",
        "Nom de l'objet;Description;Prix;Notes du MJ",
        "Nombre;Descripción;Precio;Notas del DJ",
        "Nome;Descrição;Preço;Segredo",
        "Nome;Descrizione;Prezzo;Soluzione",
        "Nazwa;Opis;Cena;Tylko dla MG",
    ] {
        let (source, _) = read("a.csv", &format!("{header}\nAlfa;Beta;4;Gamma\n"), &[]);
        let text = source["cards"][0]["text"].as_str().expect(header);
        assert_has(text, &["Beta", "4"], &["Gamma"]);
    }
}

#[test]
fn each_table_of_a_sheet_is_judged_by_itself() {
    let sheet = "Name,Text\nRope,Long.\n\nPeople\nName,Motive,Text\nAldo,Greed,A spy.\n";
    assert_eq!(dealt("a.csv", sheet, &[]), ["Rope"]);
    let sheet = "Name,Text\nRope,Long.\nHidden blade\nOar,Wet.\n\nHidden treasure\nIdol,Grim.\n";
    assert_eq!(dealt("a.csv", sheet, &[]), ["Rope", "Hidden blade", "Oar"]);
}

#[test]
fn a_rule_deals_the_row_that_it_reveals_without_the_strange_column() {
    let desk = Desk::with(
        "mill.yaml",
        "title: The Mill\ninclude: [a.csv]\nlocations:\n  - name: Yard\n    choices:\n      \
         - { title: Search, reveal: [Rope], closure: Home }\nendings:\n  - { title: Home, text: Tea. }\n",
    );
    desk.write(
        "a.csv",
        "Name,Text,Zing\nRope,Long.,Frayed\nIdol,Grim.,Hollow\n",
    );
    let cards = desk
        .ok(&["extract", "mill.yaml", "--format", "json"])
        .json()["cards"]
        .take();
    assert_eq!(
        cards,
        json!([{ "title": "Rope", "text": "Long.", "answer": "**Zing:** Frayed" }])
    );
}

#[test]
fn the_record_of_a_deck_outlasts_a_time_when_it_is_not_dealt() {
    let desk = Desk::with("a.yaml", "title: Mill\ninclude: [loot.csv, rope.csv]\n");
    desk.write("loot.csv", "Name,Text,Zing\nLamp,Dim.,Blue\nOar,Wet.,Red\n");
    desk.write("rope.csv", "Name,Text\nRope,Long.\n");
    let build = |source: &str, flags: &[&str]| {
        let run = desk.ok(&[&["build", source, "--only", "cards"], flags].concat());
        assert_has(&run.err, &[], &["Throw away", "Print again"]);
    };
    for (source, record) in [
        ("loot.csv", "out/loot/printed-cards.json"),
        ("a.yaml", "out/a/printed-cards.json"),
    ] {
        let cards = || {
            let mut record: Value = serde_json::from_slice(&desk.read(record)).unwrap();
            record["other_cards"].take();
            let cards = record["cards"].as_array_mut().unwrap();
            cards.sort_by_key(|card| card["number"].as_u64());
            record
        };
        build(source, &["--gm-labels", "Zing"]);
        let before = cards();
        build(source, &[]);
        desk.ok(&["printed", source]);
        assert_eq!(cards(), before);
        build(source, &["--gm-labels", "Zing"]);
    }
}

#[test]
fn no_column_is_dealt_unless_every_column_is_known() {
    let known = prop::sample::subsequence(vec!["Description", "Value", "GM notes", "Curse"], 0..4);
    let separator = prop::sample::select(vec![",", ";", "\t"]);
    let cases = (known, "Zq[a-z]{3}", any::<prop::sample::Index>(), separator);
    for_all(12, cases, |(known, strange, at, separator)| {
        let mut headings = [vec!["Name"], known].concat();
        let sheet = |headings: &[&str]| {
            let cells = (0..headings.len()).map(|number| format!("Word{number}x"));
            let row = cells.collect::<Vec<_>>().join(separator);
            format!("{}\n{row}\n", headings.join(separator))
        };
        assert_eq!(dealt("a.csv", &sheet(&headings), &[]), ["Word0x"]);
        headings.insert(at.index(headings.len() + 1), &strange);
        let (source, said) = read("a.csv", &sheet(&headings), &[]);
        assert_eq!(source["cards"], Value::Null);
        assert_has(&said, &[&strange], &[]);
        for number in 0..headings.len() {
            assert_has(&source.to_string(), &[&format!("Word{number}x")], &[]);
        }
    });
}
