//! Folders of notes as Obsidian and Notion leave them, and what other tools add to a text.

use crate::support::*;

fn folder(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, text) in files {
        desk.write(&format!("my-notes/{name}"), text);
    }
    desk
}

fn book(files: &[(&str, &str)]) -> Run {
    folder(files).ok(&["extract", "my-notes", "--book", "--format", "markdown"])
}

fn headings(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with('#')).collect()
}

#[test]
fn a_line_end_is_a_break_as_the_vault_has_it() {
    let verse = "# Mill\n\nOne for the miller, asleep in his bed,\nand two for the baker.\n";
    for (settings, expected) in [
        ("{}", "bed,\\\nand"),
        (r#"{"strictLineBreaks": false}"#, "bed,\\\nand"),
        (r#"{"strictLineBreaks": true}"#, "bed, and"),
    ] {
        let desk = folder(&[(".obsidian/app.json", settings), ("a.md", verse)]);
        let run = desk.ok(&["extract", "my-notes/a.md", "--format", "markdown"]);
        assert_has(&run.out, &[expected], &[]);
    }
    assert_has(&book(&[("a.md", verse)]).out, &["bed, and"], &[]);
}

#[test]
fn a_plug_ins_field_prints_its_value_and_its_widgets_nothing() {
    let note = "---\nRace: Dwarf\nhit points: 14\nfoes: [rats, owls]\n---\n# `= this.file.name`\n\n\
                A `=this.race` with `= this.hit-points` hit points fears `VIEW[{foes}][text]`.\n\n\
                `BUTTON[unwanted]` `= default(this.unwanted, 1)` <% unwanted %> <%* unwanted() %>\n\n\
                ```leaflet\nid: unwanted\n```\n\n```button\nname Unwanted\n```\n\n\
                --- start-multi-column: unwanted\n```column-settings\nunwanted: 2\n```\n\nLeft.\n\n\
                --- end-column ---\n\nRight.\n\n--- end-multi-column\n\n\
                ````col\n```col-md\nflexGrow=1\n===\n**Inside**\n```\n````\n\n\
                ![[Plan.excalidraw|300]]\n\n![[Sketch]]\n\n![[Song.mp3]]\n\n\
                ## Unwanted\n\n```dataview\nLIST\n```\n\n### Unwanted\n\n![[People.base]]\n\n## Later\n\n\
                > [!info] Unwanted\n> ```tasks\n> not done\n> ```\n\nLast.\n";
    let drawing = "---\nexcalidraw-plugin: parsed\n---\n# Excalidraw Data\n\nunwanted ^a1\n";
    let files = [
        (".obsidian/app.json", "{}"),
        ("Tom.md", note),
        ("Plan.excalidraw.md", drawing),
        ("Sketch.md", drawing),
    ];
    let alone = folder(&files).ok(&["extract", "my-notes/Tom.md", "--format", "markdown"]);
    for run in [alone, book(&files)] {
        assert_has(
            &run.out,
            &[
                "# Tom",
                "## Later\n\nLast.",
                "A Dwarf with 14 hit points fears rats, owls.",
                "Left.\n\nRight.",
                "**Inside**",
            ],
            &["nwanted", "column", "flexGrow", "xcalidraw", "People"],
        );
        assert_has(&run.err, &[], &["warning["]);
    }
}

#[test]
fn an_overview_leads_the_book_and_names_it() {
    let (lout, yard) = (
        ("actors/lout.md", "# Lout\n\nGeese.\n"),
        ("a yard.md", "Mud.\n"),
    );
    let run = book(&[
        lout,
        yard,
        ("overview.md", "# The Toll House\n\nStart here.\n"),
    ]);
    assert_eq!(
        headings(&run.out),
        ["# The Toll House", "## a yard", "## actors", "### Lout"]
    );
    let run = book(&[yard, ("Overview.md", "# Overview\n\nStart here.\n")]);
    assert_eq!(
        headings(&run.out),
        ["# my-notes", "## Overview", "## a yard"]
    );
    let index = (
        "Index.md",
        "# Index\n\n## People\n\n- [[lout]]\n- [[a yard]]\n",
    );
    let run = book(&[
        index,
        lout,
        yard,
        ("Overview.md", "# The Toll House\n\nStart here.\n"),
    ]);
    assert_eq!(
        headings(&run.out),
        ["# The Toll House", "## actors", "### Lout", "## a yard"]
    );
    assert!(run.out.find("Start here") < run.out.find("Geese"));
}

#[test]
fn notions_ids_vanish_and_a_page_leads_its_folder() {
    let [a, b, c] = ["1a", "2b", "3c"].map(|pair| pair.repeat(16));
    let top =
        format!("# Toll House\n\nIt rains.\n\n[Places](Toll%20House%20{a}/Places%20{b}.md)\n");
    let places = format!("# Places\n\nMind [the gate](https://www.notion.so/Gate-{c}?pvs=21).\n");
    let gate = format!("Part of: Places (../Places%20{b}.md)\n\nA bar.\n");
    let run = book(&[
        (&format!("Toll House {a}.md"), &top),
        (&format!("Toll House {a}/Places {b}.md"), &places),
        (&format!("Toll House {a}/Places {b}/Gate {c}.md"), &gate),
    ]);
    assert_eq!(
        headings(&run.out),
        ["# Toll House", "## Places", "### Gate"]
    );
    assert_has(
        &run.out,
        &["[the gate](#gate)", "Part of: Places\n"],
        &["1a1a", "2b2b", "3c3c"],
    );
}

#[test]
fn a_place_is_one_place_however_many_notes_mention_it() {
    let desk = folder(&[
        (
            "Diaries/Ada.md",
            "## Places\n\n### The Weir\n\nShe fell in.\n\n#### Later\n\nShe dried.\n\n### Ford\n\nWet.\n",
        ),
        (
            "Diaries/Ben.md",
            "## Locations\n\n### [[Weir]]\n\nNever seen.\n\n### Ford\n\nCold.\n",
        ),
        ("Inn.md", "## Rooms\n\n### Kitchen\n\nPots.\n"),
        ("Keep.md", "## Rooms\n\n### Kitchen\n\nSpits.\n"),
        ("Locations/Weir.md", "Loud water.\n"),
    ]);
    let book = desk
        .ok(&["extract", "my-notes", "--book", "--format", "json"])
        .json();
    assert_eq!(
        each(&book["locations"], "name"),
        ["Ford", "Kitchen", "Kitchen", "Weir"]
    );
    assert_has(
        &book["locations"][3].to_string(),
        &["Loud water."],
        &["fell"],
    );
    assert_has(
        &book.to_string(),
        &["She fell in.", "She dried.", "Never seen.", "Cold."],
        &[],
    );
}

#[test]
fn a_headings_attributes_do_not_print_and_still_count() {
    let text = "# Lout {-}\n\nSee [what he owes](#owed).\n\n## Life {.system.biography}\n\nGeese.\n\n\
                ## Debts {#owed .wide lang=en}\n\nMany.\n\nKin {: #kin }\n---\n\nNone.\n\n\
                ## The set {a, b}\n\nTwo.\n\n## A bill {#bill .card}\n\nPay.\n";
    let source = extract("a.md", text);
    assert_eq!(source["title"], "Lout");
    assert_eq!(each(&source["cards"], "title"), ["A bill"]);
    assert_has(
        &as_markdown("a.md", text).out,
        &["## Life\n", "## Debts\n", "## Kin\n", "a, b"],
        &["biography", "lang=", "#kin"],
    );
    assert_eq!(problems("a.md", text), [""; 0]);
    let secret = marked(
        "# T\n\n## Card: A\n\nOPEN\n\n## Later {.secret}\n\n### Card: B\n\nHUSH\n",
        1,
    );
    assert_eq!(Printed::of("a.md", &secret).faults(&secret), [""; 0]);
}

#[test]
fn a_link_has_its_real_address() {
    let google = "https://www.google.com/url?q=https://example.org/map?a%3D1&sa=D&usg=AOv";
    let facebook = "https://l.facebook.com/l.php?u=https%3A%2F%2Fexample.org%2Fkey&h=AT";
    let search = "https://www.google.com/search?q=https://example.org";
    let text = format!("# Mill\n\nSee [the map]({google}), <{facebook}> and [more]({search}).\n");
    assert_has(
        &as_markdown("a.md", text).out,
        &[
            "(https://example.org/map?a=1)",
            "https://example.org/key",
            search,
        ],
        &["usg", "facebook"],
    );
}

#[test]
fn the_authors_contents_are_left_out_and_other_lists_are_not() {
    let parts = "## Yard\n\nMud.\n\n## Loft\n\nOwls.\n\n## Pit\n\nDeep.\n";
    let plain = as_markdown("a.md", format!("# Mill\n\n{parts}")).out;
    for contents in [
        "## Contents\n\n1. [Yard](#yard)\n2. [Loft](#loft)\n   - [Pit](#pit)",
        "**Table of Contents**\n\n- Yard\n- Loft\n- Pit",
        "## Inhalt\n\n- [[#Yard]]\n- [[#Loft]]\n- [[#Pit]]",
        "- [Yard](#yard)\n- [Loft](#loft)\n- [Pit](#pit)",
        "Contents\n\nYard ....... 2\n\nLoft ....... 3\n\nPit ....... 17",
        "Yard 2\n\nLoft 3\n\nPit 17",
        "## Contents\n\nYard 2\n\nOld name 3\n\nLoft 4\n\nPit 17",
        "## Contents\n\n| Part | Page |\n|-|-|\n| Yard | 2 |\n| Loft | 3 |",
        "[TOC]",
    ] {
        let run = as_markdown("a.md", format!("# Mill\n\n{contents}\n\n{parts}"));
        assert_eq!(run.out, plain, "{contents}");
        assert_has(&run.err, &["contents"], &["warning["]);
    }
    for kept in [
        "The rat runs through these:\n\n- [Yard](#yard)\n- [Loft](#loft)\n- [Pit](#pit)",
        "## Contents\n\n- [Yard](#yard), where it begins\n- [Loft](#loft)\n- [Pit](#pit)",
        "## Hall\n\nDust.\n\n### Chest\n\nOak.\n\n#### Contents\n\n- [Loft](#loft)\n- [Pit](#pit)",
    ] {
        let run = as_markdown("a.md", format!("# Mill\n\n{kept}\n\n{parts}"));
        assert_has(&run.out, &["[Pit](#pit)"], &[]);
    }
}

#[test]
fn a_table_too_wide_for_any_page_keeps_its_words_whole() {
    let row = |word: &str| String::from_iter(('a'..='z').map(|it| format!("| {word}{it} ")));
    let text = format!(
        "# Spells\n\n| Name {}|\n{}|\n| Eels {}|\n",
        row("Heading"),
        "|-".repeat(27),
        row("Conjuration")
    );
    let desk = Desk::with("a.md", text);
    assert_has(&desk.ok(&["build", "a.md"]).err, &[], &["warning["]);
    let printed: String = desk
        .snapshot("out")
        .iter()
        .filter(|(path, _)| path.ends_with(".pdf"))
        .flat_map(|(_, pdf)| pages_of(pdf))
        .collect();
    assert!(
        ('a'..='z').all(|it| printed.contains(&format!("conjuration{it}"))),
        "{printed}"
    );
    assert_has(&printed, &["nameeelsheadingaconjurationa"], &[]);
}

#[test]
fn a_folder_build_names_the_documents_that_it_passes_over() {
    let desk = Desk::with(
        "all/a.yaml",
        "title: A\ncards: [{ title: Coin, text: Bent. }]",
    );
    for name in ["b.docx", "~$b.docx", "c.xlsx", "d.png"] {
        desk.write(&format!("all/{name}"), "");
    }
    let said = desk.ok(&["build", "all"]).err;
    assert_has(
        &said,
        &["passed over b.docx and c.xlsx"],
        &["d.png", "~$", "failed"],
    );
}
