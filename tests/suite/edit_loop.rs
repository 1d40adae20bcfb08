//! Changed cards, `watch`, and numbers that follow the rules.

use std::io::{Read, Write};

use crate::cards::deck;
use crate::support::*;

const CHANGED: &str = "out/a/players/cards-changed.pdf";
const RECORD: &str = "out/a/printed-cards.json";

fn changed(desk: &Desk) -> Vec<String> {
    let text = if desk.has(CHANGED) {
        desk.text(CHANGED)
    } else {
        String::new()
    };
    regex::Regex::new(r"clue(\w+?)x")
        .unwrap()
        .captures_iter(&text)
        .map(|found| found[1].to_owned())
        .collect()
}

#[test]
fn edits_add_up_until_the_cards_are_printed() {
    let desk = Desk::with("a.yaml", deck(12));
    desk.ok(&["build", "a.yaml"]);
    desk.edit("a.yaml", "Why3x", "A new answer");
    desk.ok(&["build", "a.yaml"]);
    assert!(!desk.has(CHANGED));
    desk.edit("a.yaml", "Body2x", "Edited");
    desk.ok(&["build", "a.yaml"]);
    desk.edit("a.yaml", "Body11x", "Edited too");
    let said = desk.ok(&["build", "a.yaml"]).err;
    assert_eq!(
        (changed(&desk), desk.pages(CHANGED).len()),
        (vec!["2".to_owned(), "11".to_owned()], 1)
    );
    assert!(
        said.contains("Throw away these old cards: 2 “Clue2x” (rev "),
        "{said}"
    );
    desk.ok(&["printed", "a.yaml"]);
    assert!(!desk.has(CHANGED));
    assert!(!desk.ok(&["build", "a.yaml"]).err.contains("Throw away") && !desk.has(CHANGED));
}

#[test]
fn inserting_removing_and_reordering_leave_the_other_cards_alone() {
    let desk = Desk::with("a.yaml", deck(4));
    desk.ok(&["build", "a.yaml", "--card-layout", "single"]);
    let before = desk.pages("out/a/players/cards.pdf");
    let source = deck(4);
    let lines: Vec<&str> = source.lines().collect();
    desk.write(
        "a.yaml",
        [
            lines[0],
            lines[1],
            "  - { title: ClueNewx, text: Fresh }",
            lines[5],
            lines[2],
            lines[4],
        ]
        .join("\n"),
    );
    let said = desk.ok(&["build", "a.yaml", "--card-layout", "single"]).err;
    assert!(
        changed(&desk) == ["new"]
            && said.contains("5 “ClueNewx”")
            && said.contains("old cards: 2 “Clue2x”"),
        "{said}"
    );
    assert_eq!(
        desk.pages("out/a/players/cards.pdf")[..3],
        [0, 2, 3].map(|index| before[index].clone())
    );
    let mark = before[3].rsplit("rev").next().unwrap();
    assert!(
        desk.text("out/a/gm/booklet.pdf")
            .contains(&format!("4clue4xrev{mark}")),
        "the key matches the paper"
    );
}

#[test]
fn printed_records_the_last_build_whatever_its_flags() {
    let desk = Desk::with(
        "a.csv",
        "Name,Description,Zing\nLamp,It burns.,Hot\nRope,It holds.,Long\n",
    );
    let build = [
        "build",
        "a.csv",
        "--only",
        "cards",
        "--player-labels",
        "Zing",
    ];
    desk.ok(&build);
    desk.edit("a.csv", "Hot", "Cold");
    desk.ok(&build);
    assert!(desk.has(CHANGED));
    assert!(desk.ok(&["printed", "a.csv"]).err.contains("2 cards"));
    assert_has(&desk.ok(&build).err, &[], &["Throw away", "Print again"]);
}

#[test]
fn an_edit_that_was_never_built_is_not_recorded_as_printed() {
    let desk = Desk::with("a.yaml", deck(2));
    desk.ok(&["build", "a.yaml"]);
    desk.edit("a.yaml", "Body2x", "Edited");
    desk.ok(&["build", "a.yaml", "--only", "booklet"]);
    desk.ok(&["printed", "a.yaml"]);
    desk.ok(&["build", "a.yaml"]);
    assert_eq!(changed(&desk), ["2"]);
}

#[test]
fn a_damaged_record_loses_nothing() {
    let desk = Desk::with("a.yaml", deck(2));
    desk.ok(&["build", "a.yaml"]);
    desk.write(RECORD, &desk.read(RECORD)[..60]);
    let before = desk.snapshot("out");
    assert!(
        desk.refuses(&["build", "a.yaml"], "damaged-record")
            .contains("printed-cards.json")
    );
    assert!(desk.snapshot("out") == before);
    let damaged = desk.read(RECORD);
    desk.ok(&["printed", "a.yaml"]);
    assert!(
        desk.snapshot("out")
            .iter()
            .any(|(name, bytes)| name.contains("damaged") && *bytes == damaged)
    );
    desk.ok(&["build", "a.yaml"]);
    desk.write(RECORD, "{\"version\": 2}");
    assert!(
        desk.refuses(&["printed", "a.yaml"], "damaged-record")
            .contains("newer")
    );
}

#[test]
fn watch_follows_every_file_and_recovers_from_errors() {
    let svg =
        |side: u32| format!("<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='9'/>");
    let desk = Desk::with("a.yaml", format!("{FERRY}\ninclude: parts/more.md"));
    desk.write("parts/more.md", "## More\n\nSome words. ![Plan](plan.svg)");
    desk.write("parts/plan.svg", svg(9));
    std::fs::create_dir(desk.path("t")).unwrap();
    let watching = Watching::start(
        &desk,
        &[
            "watch",
            "a.yaml",
            "--templates",
            "t",
            "--only",
            "booklet,map",
        ],
    );
    watching.until("Built");
    desk.edit("a.yaml", "Who climbs?", "Who is lightest?");
    assert!(
        watching.until("Built").ends_with("(gm/booklet.pdf)"),
        "only what differs is written"
    );
    let good = desk.snapshot("out");
    desk.edit("a.yaml", "to: Eel café", "to: Nowhere");
    watching.until("unknown-location");
    watching.until("Not built");
    assert!(desk.snapshot("out") == good);
    desk.edit("a.yaml", "to: Nowhere", "to: Eel café");
    watching.until("no file differs");
    desk.edit("parts/more.md", "Some words", "Other words");
    watching.until("gm/booklet.pdf");
    assert!(desk.text("out/a/gm/booklet.pdf").contains("otherwords"));
    desk.write("parts/plan.svg", svg(90));
    watching.until("gm/booklet.pdf");
    desk.write("t/.map", "Here be dragons");
    std::fs::rename(desk.path("t/.map"), desk.path("t/map.typ")).unwrap();
    watching.until("players/map.pdf");
    assert_eq!(desk.text("out/a/players/map.pdf"), "herebedragons");
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_partial_file() {
    let desk = Desk::with("a.yaml", FERRY);
    let mut watching = Watching::start(&desk, &["watch", "a.yaml"]);
    watching.until("Built");
    desk.edit("a.yaml", "The Last Ferry", "The First Ferry");
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", watching.program.0.id())])
        .status()
        .unwrap();
    assert!(watching.program.0.wait().unwrap().success());
    let is_whole = |(name, bytes): &(String, Vec<u8>)| {
        name.ends_with(".json")
            || (name.ends_with(".pdf") && lopdf::Document::load_mem(bytes).is_ok())
    };
    assert!(desk.snapshot("out").iter().all(is_whole));
}

#[test]
fn the_preview_serves_only_the_kit_and_only_under_its_own_name() {
    let desk = Desk::with("a.yaml", FERRY);
    let watching = Watching::start(
        &desk,
        &["watch", "a.yaml", "--only", "map", "--serve", "--port", "0"],
    );
    let address = watching
        .until("Preview at http://127.0.0.1:")
        .split('/')
        .nth(2)
        .unwrap()
        .to_owned();
    watching.until("Built");
    let status = |path: &str, host: &str| {
        let mut stream = std::net::TcpStream::connect(&address).unwrap();
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"
        )
        .unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    };
    assert_eq!(
        ["/", "/state", "/players/map.pdf"].map(|path| status(path, &address)),
        ["200"; 3]
    );
    assert_eq!(
        [
            "/a.yaml",
            "/../a.yaml",
            "/players/../../../a.yaml",
            "/.gmpress-files.json"
        ]
        .map(|path| status(path, &address)),
        ["404"; 4]
    );
    assert_eq!(
        status("/state", &address.replace("127.0.0.1", "other.example")),
        "403"
    );
}

#[test]
fn numbers_in_prose_follow_the_rules() {
    let prose = "{{ start(of=\"Coins\") | words }} coins, {{ cost(choice=\"Lash a raft\") | \
                 count(one=\"tide\") }}, {{ least_clock(ending=\"Across by night\") * 2 * 1 }}, \
                 {{ 1 | plural(one=\"goose\", many=\"geese\") }} on the {{ river }} {{ variant }}";
    let text = replaced(FERRY, "Who climbs?", &format!("'{prose}'"))
        + "variables: { river: Wend }\nvariants: [{ name: poor, set: { Coins: 2 } }]\n";
    let desk = Desk::with("a.yaml", format!("{text}expressions: true"));
    desk.ok(&["build", "a.yaml", "--only", "booklet", "--variant", "poor"]);
    assert!(
        desk.text("out/a/gm/booklet.pdf")
            .contains(&letters("two coins, two tides, 12, goose on the Wend poor"))
    );
    desk.edit("a.yaml", "{{ river }}", "{{ rivre }}");
    let line = text
        .lines()
        .position(|line| line.contains("river }}"))
        .unwrap()
        + 1;
    assert!(
        desk.refuses(&["check", "a.yaml"], "expression")
            .contains(&format!("a.yaml:{line}:"))
    );
    desk.write("a.yaml", text);
    desk.ok(&["build", "a.yaml", "--only", "booklet"]);
    assert!(
        desk.text("out/a/gm/booklet.pdf")
            .contains("startofcoinswords"),
        "with the setting off, braces are text"
    );
}

#[test]
fn watch_makes_a_deleted_file_again() {
    let desk = Desk::with("a.yaml", deck(1));
    let watching = Watching::start(&desk, &["watch", "a.yaml"]);
    watching.until("Built");
    std::fs::remove_file(desk.path("out/a/players/cards.pdf")).unwrap();
    watching.until("(players/cards.pdf)");
    assert!(desk.has("out/a/players/cards.pdf"));
}
