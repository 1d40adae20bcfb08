//! Notes in an Obsidian vault, alone and as a book.

use crate::support::*;

fn vault(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with("Mill/.obsidian/app.json", "{}");
    files
        .iter()
        .for_each(|(name, text)| desk.write(&format!("Mill/{name}"), text));
    desk
}

fn markdown(desk: &Desk, args: &[&str]) -> Run {
    desk.ok(&[&["extract", "--format", "markdown"], args].concat())
}

#[test]
fn names_are_found_as_obsidian_finds_them() {
    let text = "# The Mill\n\n![[CAFÉ plan.png|300]] ![[b/wheel.png#left]] ![](wheel.png)\n\n\
                [[miller]], [[Old Tom]] and [[Nobody]].\n";
    let desk = vault(&[
        ("Games/Mill.md", text),
        (
            "People/Miller.md",
            "---\naliases:\n  - Old Tom\n---\nHe hums.\n",
        ),
    ]);
    for name in [
        "Art/Cafe\u{301} plan.png",
        "Art/deep/b/wheel.png",
        "Art/wheel.png",
        "Games/near/by/wheel.png",
    ] {
        desk.write(&format!("Mill/{name}"), two_colours());
    }
    let said = desk.ok(&["check", "Mill/Games/Mill.md"]).err;
    assert_has(
        &said,
        &["note[vault-picture]", "“Nobody” leads nowhere"],
        &["missing-picture", "“miller” leads", "“Old Tom” leads"],
    );
    let paths = [
        "<../Art/Cafe\u{301} plan.png>",
        "(../Art/deep/b/wheel.png)",
        "(near/by/wheel.png)",
    ];
    assert_has(&markdown(&desk, &["Mill/Games/Mill.md"]).out, &paths, &[]);
}

#[test]
fn a_note_from_outside_the_sources_folder_needs_root() {
    let desk = vault(&[
        ("Downloads/Mill.md", "# The Mill\n\n![[diary#Monday]]\n"),
        ("Private/Diary.md", "## Monday\n\nRain.\n"),
    ]);
    assert_has(
        &desk.refuses(&["build", "Mill/Downloads/Mill.md"], "outside-root"),
        &["--root \"Mill\""],
        &["Rain"],
    );
    assert_has(
        &markdown(&desk, &["Mill/Downloads/Mill.md", "--root", "Mill"]).out,
        &["Rain."],
        &[],
    );
}

#[test]
fn an_embed_takes_only_its_part_wherever_it_stands() {
    let miller = "# Miller\n\n## Looks\n\nFloury.[^1]\n\n### Hands\n\nRed.\n\n## Taxes\n\n\
                  Unwanted. `= this.x`\n\nHe hums.[^1] ^tune\n\n\
                  - Unwanted\n- A key ^key\n\n| d4 | Mood |\n|-|-|\n| 1-4 | Sour |\n^moods\n\n\
                  > [!secret]\n> He lies.\n^lie\n\n[^1]: Very.\n";
    let text = "# The Mill\n\n## Rooms\n\n### 1. Yard\n\n![[Miller#Looks]]\n\n> [!tip]\n\
                > ![[Miller#^tune]]\n\n\
                Before ![[Miller#^key]] after.\n\n![[Miller#^moods]]\n![[Miller#Gone]]\n\n\
                ### 2. Loft\n\n![[#Sacks]]\n\n\
                ## Sacks\n\nHeavy.\n\n## Card: Note\n\nOpen1x\n\n![[Miller#^lie]]\n";
    let desk = vault(&[("Mill.md", text), ("People/Miller.md", miller)]);
    let run = markdown(&desk, &["Mill/Mill.md"]);
    assert_has(
        &run.out,
        &[
            "Floury.",
            "Very.",
            "Red.",
            "> He hums.",
            "A key",
            "| 1-4 | Sour |",
            "2\\. Loft",
        ],
        &["Unwanted", "![["],
    );
    assert_eq!(run.out.matches("Heavy.").count(), 2);
    assert_has(
        &run.err,
        &["“Miller#Gone” names no heading"],
        &["text-lost", "a query"],
    );
    desk.ok(&["build", "Mill/Mill.md"]);
    assert_has(
        &desk.text("out/Mill/gm/booklet.pdf"),
        &["tiphehums", "helies"],
        &["tune", "moods"],
    );
    assert_has(
        &desk.text("out/Mill/players/cards.pdf"),
        &["open1x"],
        &["helies"],
    );
}

fn headings(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with('#')).collect()
}

#[test]
fn a_book_follows_its_index_and_then_natural_order() {
    let desk = vault(&[
        (
            "Index.md",
            "---\nauthor: A miller\n---\n# The Old Mill\n\n\
             Start at [[Yard]], then [the loft](Lore/Loft%20tales.md#Pigeons).\n",
        ),
        ("Lore/Yard.md", "[[Old Tom]] is here.\n\n![[Rats]]\n"),
        (
            "Lore/Loft tales.md",
            "# The loft\n\nDust.\n\n## Pigeons\n\nThey coo.\n",
        ),
        ("Lore/Rats.md", "Rats squeak.\n"),
        ("Tales/Night 10.md", "Late.\n\n\\newpage\n\nSee [[Rats]].\n"),
        (
            "Tales/Night 2.md",
            "---\naliases: [Old Tom]\nbroken: [\n---\nEarly.\n",
        ),
        ("Tales/Night 3.md", "---\naliases: Old Tom\n---\nLater.\n"),
        (".trash/Old.md", "Unwanted\n"),
        ("Templates/NPC.md", "Unwanted\n"),
        ("Blanks/Room.md", "Unwanted\n"),
        (".obsidian/templates.json", r#"{"folder": "Blanks"}"#),
    ]);
    let run = markdown(&desk, &["Mill", "--book"]);
    let expected = [
        "# The Old Mill",
        "## Lore",
        "### Yard",
        "### The loft",
        "#### Pigeons",
        "## Tales",
        "### Night 2",
        "### Night 3",
        "### Night 10",
    ];
    assert_eq!(headings(&run.out), expected);
    assert_has(
        &run.out,
        &[
            "[Yard](#yard)",
            "[the loft](#pigeons)",
            "[Old Tom](#night-3)",
            "author: [A miller]",
        ],
        &["Unwanted"],
    );
    assert_eq!(run.out.matches("Rats squeak").count(), 1);
    let said = desk.ok(&["build", "Mill", "--book", "-o", "Mill/out"]).err;
    assert_has(&said, &["2 notes that are templates"], &["warning["]);
    let booklet = desk.text("Mill/out/Mill/gm/booklet.pdf");
    assert!(
        regex::Regex::new("startatyardthen.*seeratsp1")
            .unwrap()
            .is_match(&booklet),
        "{booklet}"
    );
    desk.ok(&["publish", "Mill", "--book", "-o", "Mill/out"]);
    assert_eq!(
        markdown(&desk, &["Mill", "--book"]).out,
        run.out,
        "a kit's own files are no notes"
    );
}

#[test]
fn a_books_folders_say_what_its_notes_are() {
    let desk = Desk::with("Mill/01 Locations/Yard.md", "Flour.\n");
    desk.write("Mill/02 NPCs/Tom.md", "He hums.\n");
    desk.write(
        "Mill/03 Handouts/The bill.md",
        "It is forged.\n\n> Pay by Friday.\n",
    );
    let book = desk
        .ok(&["extract", "Mill", "--book", "--format", "json"])
        .json();
    assert_eq!(book["title"], "Mill");
    assert_eq!(
        [
            each(&book["locations"], "name"),
            each(&book["characters"], "name"),
            each(&book["cards"], "text")
        ],
        [["Yard"], ["Tom"], ["Pay by Friday."]]
    );
    assert_has(
        &desk.refuses(&["extract", "Mill"], "unreadable-file"),
        &["--book"],
        &[],
    );
}

#[test]
fn watching_a_book_notices_a_new_note() {
    let desk = vault(&[("Yard.md", "Flour.\n")]);
    let watching = Watching::start(&desk, &["watch", "Mill", "--book"]);
    watching.until("Built");
    desk.write("Mill/Upstairs/Loft.md", "Pigeons.\n");
    watching.until("booklet.pdf");
    assert!(desk.text("out/Mill/gm/booklet.pdf").contains("pigeons"));
}

#[test]
fn a_note_is_no_template_for_its_name_alone() {
    let desk = vault(&[
        ("The Stone Template.md", "It is carved.\n"),
        ("NPC template.md", "# {{title}}\n\nUnwanted.\n"),
    ]);
    assert_has(
        &markdown(&desk, &["Mill", "--book"]).out,
        &["It is carved."],
        &["Unwanted"],
    );
}
