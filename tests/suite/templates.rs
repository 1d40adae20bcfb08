//! Custom templates, colours and fonts.

use crate::docs::{fenced, page};
use crate::support::*;

const TOLL: &str = include_str!("../fixtures/sources/toll.yaml");

const BUILD: [&str; 6] = ["build", "a.yaml", "--only", "map", "--templates", "t"];

#[test]
fn copied_templates_give_the_same_kit() {
    let desk = Desk::with("a.yaml", FERRY);
    desk.ok(&["templates", "t"]);
    desk.ok(&["build", "a.yaml", "--only", "cards,map", "--templates", "t"]);
    desk.ok(&["build", "a.yaml", "--only", "cards,map", "-o", "plain"]);
    assert!(desk.snapshot("out") == desk.snapshot("plain"));
    desk.edit("t/map.typ", "#masthead", "Mine #masthead");
    assert_eq!(
        desk.run(&["templates", "t"]).status,
        1,
        "edited templates are not overwritten"
    );
}

/// The examples of the manual's first edition, with every import that it showed.
#[test]
fn a_template_from_the_manual_of_version_1_works_as_it_is() {
    let desk = Desk::with("a.yaml", FERRY);
    desk.write(
        "t/map.typ",
        r#"#let data = json("/data.json")
#set page(width: 120mm, height: auto, margin: 10mm)
#set text(font: "Alegreya", size: 14pt)
= #data.title
#for route in data.routes [- #route.from → #route.to]

#import "parts/design.typ"
#design.aside([Rumours], [Nobody has seen the miller since Tuesday.])
#if design.name == "dossier" { design.rule() }

#import "parts/theme.typ": theme
#import "parts/icons.typ": draw-icon
#import "parts/covers.typ": back-cover, front-cover, spine
#import "parts/fit.typ": flow, start-of-body
#import "parts/faces.typ"
#import "parts/design.typ": (
  background, device, emblem, folio, heading, initial, item-title, lettered, opener, panel, paper,
  place-head, read-aloud, running-head, table,
)
#draw-icon("hourglass", 5mm, fill: theme.accent)
"#,
    );
    desk.ok(&[&BUILD[..], &["--theme", "dossier"]].concat());
    let wanted = ["thelastferry", "jetty", "rumoursnobodyhasseenthemiller"];
    assert_has(&desk.text("out/a/players/map.pdf"), &wanted, &[]);
}

#[test]
fn a_template_that_only_calls_rich_prints_stat_blocks_and_rolls() {
    let desk = Desk::with("a.yaml", TOLL);
    desk.write(
        "t/booklet.typ",
        r#"#import "parts/rich.typ": rich
#let data = json("/data.json")
#for choice in data.locations.first().choices { rich(choice.result) }
#rich(data.back)"#,
    );
    desk.write(
        "t/cards.typ",
        r#"#import "parts/rich.typ": rich
#let data = json("/data.json")
#set page(width: data.page.width * 1mm, height: data.page.height * 1mm, margin: 4mm)
#for card in data.cards { page(rich(card.text)) }"#,
    );
    desk.ok(&[
        "build",
        "a.yaml",
        "--only",
        "booklet,creatures",
        "--templates",
        "t",
    ]);
    let stats = [
        "largegiant",
        "armorclass13",
        "163",
        "neversleeps",
        "hp2bited4",
        "ithisses",
    ];
    let booklet = desk.text("out/a/gm/booklet.pdf");
    assert_has(
        &booklet,
        &["tollkeeper", "2d6", "wavesyouon", "thepass", "doubles"],
        &[],
    );
    assert_has(&booklet, &stats, &[]);
    assert_has(&desk.text("out/a/gm/creature-cards.pdf"), &stats, &[]);
}

#[test]
fn stat_blocks_and_rolls_are_restyled_as_the_manual_shows() {
    let desk = Desk::with("a.yaml", TOLL);
    let examples = fenced(&page("docs/reference/templates"), "typst");
    for name in ["stat-block", "roll"] {
        let defines = |example: &&String| example.contains(&format!("#let {name}(node, rich)"));
        let example = examples.iter().find(defines).unwrap();
        desk.write(&format!("t/parts/game/{name}.typ"), example);
    }
    desk.ok(&[
        "build",
        "a.yaml",
        "--only",
        "booklet,creatures",
        "--templates",
        "t",
    ]);
    // The built-in design has a row of labels above a row of values, so it would fail this.
    let restyled = ["str163dex100", "armorclass13", "neversleeps"];
    let booklet = desk.text("out/a/gm/booklet.pdf");
    assert_has(&booklet, &restyled, &[]);
    assert_has(&booklet, &["on7abargain58shewavesyouon", "thepass"], &[]);
    assert_has(&desk.text("out/a/gm/creature-cards.pdf"), &restyled, &[]);
}

#[test]
fn a_node_of_an_unknown_type_stops_the_build() {
    let desk = Desk::with("a.yaml", FERRY);
    for node in [
        r#"(type: "riddle")"#,
        r#"(type: "stat-block", form: "card", game: none, anchors: (),
            parts: ((type: "riddle"),))"#,
    ] {
        desk.write(
            "t/map.typ",
            format!("#import \"parts/rich.typ\": rich\n#rich({node})"),
        );
        assert!(
            desk.refuses(&BUILD, "template-error")
                .contains("of type riddle")
        );
    }
}

#[test]
fn a_file_that_was_copied_for_version_1_is_refused() {
    for (name, text, reason) in [
        (
            "parts/stats.typ",
            "#let taper = none",
            "a part that has moved",
        ),
        (
            "booklet.typ",
            "#import \"parts/book.typ\": book",
            "imports parts/book.typ",
        ),
        (
            "parts/fit.typ",
            "#import \"wide.typ\": *",
            "imports parts/wide.typ",
        ),
        (
            "props/map.typ",
            "#import \"writing.typ\": *",
            "imports props/writing.typ",
        ),
        (
            "themes/modern.typ",
            "#let pages() = {\n  import \"../parts/drawing.typ\": *\n}",
            "imports parts/drawing.typ",
        ),
        // This one would pass over every stat block without a word.
        (
            "parts/rich.typ",
            "#let rich(node) = if node.type == \"paragraph\" { node.text.join() }",
            "template data version 2",
        ),
    ] {
        let desk = Desk::with("a.yaml", FERRY);
        desk.write(&format!("t/{name}"), text);
        let said = desk.refuses(&BUILD, "old-templates");
        assert_has(&said, &[name, reason, "gmpress templates"], &[]);
        assert!(!desk.has("out/a/players/map.pdf"));
    }
}

#[test]
fn an_authors_own_part_is_not_taken_for_an_old_one() {
    let desk = Desk::with("a.yaml", FERRY);
    desk.write("t/mine/page.typ", "#import \"map.typ\": words");
    desk.write("t/mine/map.typ", "#let words = [Mine]");
    desk.write(
        "t/map.typ",
        "// #import \"parts/page.typ\"\n#import \"mine/page.typ\": words\n#words",
    );
    desk.ok(&BUILD);
    assert_eq!(desk.text("out/a/players/map.pdf"), "mine");
}

#[test]
fn the_built_in_templates_name_their_imports_and_search_no_json() {
    let loose = regex::Regex::new(r"import .*: \*|json\.encode").unwrap();
    for (name, bytes) in files_in(in_repository("templates").as_ref()) {
        assert!(!loose.is_match(&String::from_utf8_lossy(&bytes)), "{name}");
    }
}

#[test]
fn a_templates_error_shows_its_own_file_and_line() {
    let desk = Desk::with("a.yaml", FERRY);
    desk.write("t/map.typ", "Fine\n#no-such-thing");
    let said = desk.refuses(&BUILD, "template-error");
    assert!(
        said.contains("map.typ:2") && said.contains("no-such-thing"),
        "{said}"
    );
}

#[test]
fn a_template_reads_only_its_folder_and_its_data() {
    let desk = Desk::with("a.yaml", FERRY);
    desk.write("t/note.txt", "Own note");
    desk.write("t/data/booklet.json", "{}");
    desk.write(
        "t/map.typ",
        "#read(\"note.txt\") #json(\"/data.json\").title",
    );
    desk.ok(&BUILD);
    assert_eq!(desk.text("out/a/players/map.pdf"), "ownnotethelastferry");
    for reach in [
        "#read(\"../a.yaml\")",
        "#read(\"data/booklet.json\")",
        "#import \"@preview/cetz:0.4.0\"",
    ] {
        desk.write("t/map.typ", reach);
        desk.refuses(&BUILD, "template-error");
    }
    desk.write("map.typ", "#read(\"a.yaml\")");
    desk.refuses(
        &["build", "a.yaml", "--only", "map", "--templates", "."],
        "template-error",
    );
}

#[test]
fn a_runaway_template_is_stopped() {
    let desk = Desk::with("a.yaml", FERRY);
    for (template, limit) in [
        ("#range(2000000000).len()", "of memory"),
        (
            "#for a in range(99999) { for b in range(99999) { } }",
            "seconds",
        ),
    ] {
        desk.write("t/map.typ", template);
        assert!(desk.refuses(&BUILD, "template-error").contains(limit));
    }
}

#[test]
fn text_that_runs_off_a_card_is_a_located_error() {
    let desk = Desk::with("a.yaml", crate::cards::deck(1));
    desk.write(
        "t/cards.typ",
        "#set page(width: 63mm, height: 88mm)\n\
         #box(width: 10mm, height: 10mm, clip: true, lorem(40))",
    );
    assert!(
        desk.refuses(&["build", "a.yaml", "--templates", "t"], "overflow")
            .contains("a.yaml:3")
    );
}

#[test]
fn colours_and_fonts_come_from_the_source() {
    let desk = Desk::with(
        "a.yaml",
        format!(
            "{FERRY}\nprint: {{ colors: {{ accent: '#00ff00' }}, \
             fonts: {{ heading: Source Code Pro, body: No Such Face }} }}"
        ),
    );
    assert!(
        desk.ok(&["build", "a.yaml", "--only", "map", "--no-system-fonts"])
            .err
            .contains("missing-font")
    );
    let pdf = desk.pdf("out/a/players/map.pdf");
    let operations = pdf
        .get_and_decode_page_content(pdf.get_pages()[&1])
        .unwrap()
        .operations;
    assert!(operations.iter().any(|operation| {
        operation
            .operands
            .iter()
            .map(|value| value.as_float().unwrap_or(-1.0))
            .eq([0.0, 1.0, 0.0])
    }));
    assert!(format!("{:?}", pdf.objects).contains("SourceCodePro"));
    desk.edit("a.yaml", "#00ff00", "green");
    desk.refuses(&["build", "a.yaml"], "bad-setting");
}
