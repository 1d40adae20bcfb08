//! Covers, parts that are left out, columns, the credits page and the index.

use crate::corrections::chapel;
use crate::support::*;

const BOOKLET: &str = "out/chapel/gm/booklet.pdf";
const CREATURES: &str = "## Creatures\n\n### Eel\n\nAC 12, HP 7\n\n### Heron\n\nAC 13, HP 9\n\n\
    ## After\n\nThe eel leaves a trail of brine.";

fn built(more: &str, settings: &str) -> Desk {
    let desk = chapel(more, settings);
    desk.write("art.png", two_colours());
    let said = desk.ok(&["build", "chapel.md", "--only", "booklet"]).err;
    assert_has(
        &said,
        &[],
        &["text-lost", "text-changed", "layout-warning", "stale"],
    );
    desk
}

#[test]
fn finished_covers_have_no_words_and_their_words_move_inside() {
    let covers =
        "cover: { file: art.png, finished: true }\nback_cover: art.png\npitch: A bell tolls.\n";
    let pages = built("", covers).pages(BOOKLET);
    assert_eq!((&*pages[0], &*pages[pages.len() - 1]), ("", ""));
    assert_has(
        &pages[1],
        &["thedrownedchapel", "abelltolls", "wetsteps"],
        &[],
    );

    let pages = built("", &format!("{covers}credits: Maps by Bo.")).pages(BOOKLET);
    assert_has(
        &pages[1],
        &["thedrownedchapel", "abelltolls", "mapsbybo", "gameicons"],
        &["wetsteps"],
    );
    assert_eq!(pages.concat().matches("mapsbybo").count(), 1);

    let pages = built("", "cover: art.png\npitch: A bell tolls.").pages(BOOKLET);
    assert_has(&pages[0], &["thedrownedchapel"], &[]);
}

#[test]
fn each_automatic_part_can_be_left_out() {
    let book = |parts: &str| {
        let settings =
            format!("pitch: A bell tolls.\nprint: {{ cover_page: true, leave_out: [{parts}] }}");
        let herd = ["Ox", "Ram", "Hen", "Cat", "Dog", "Bat"]
            .map(|name| format!("### {name}\n\nAC 11, HP 5\n\n"));
        let text = replaced(
            CREATURES,
            "## After",
            &format!("{}\\newpage\n\n## After", herd.concat()),
        );
        built(&text, &settings).pages(BOOKLET)
    };
    let whole = book("");
    let parts = ["contents", "indexofcreatures", "drawnfromtheways", "eelp"];
    assert_has(&whole.concat(), &parts, &[]);
    let bare = book("contents, index, back-cover, drop-caps, page-references, icons, map");
    assert_has(&bare.concat(), &["abelltolls", "gameicons"], &parts);
    assert!(bare.len() < whole.len());
}

#[test]
fn the_index_lists_people_places_creatures_and_terms_with_their_pages() {
    let more = format!(
        "## NPCs\n\n### Edda Crane\n\nStern.\n\n\\newpage\n\n{CREATURES} Edda Crane saw it."
    );
    let text = built(&more, "index: [brine, Edda Crane]").text(BOOKLET);
    let (_, index) = text.rsplit_once("index").unwrap();
    assert_has(
        index,
        &["brine2", "crypt1", "eddacrane12", "eel2"],
        &["ofcreatures"],
    );
    let said = chapel("", "index: [brnie]").ok(&["build", "chapel.md"]).err;
    assert_has(&said, &["stale-correction", "never has “brnie”"], &[]);
}

/// The left and the top of a word on the first page.
fn corner(desk: &Desk, word: &str) -> (f64, f64) {
    let pages = desk.boxes(BOOKLET);
    let (_, [left, top, ..]) = pages[0]
        .iter()
        .find(|(text, _)| text.starts_with(word))
        .unwrap();
    (*left, *top)
}

#[test]
#[ignore = "needs pdftotext"]
fn a_column_break_starts_the_next_column() {
    let no_map = "print: { leave_out: [map] }\n";
    for (more, treat) in [
        ("\\column\n\n## After\n\nZebra.", ""),
        ("\\newcolumn\n\nZebra.", ""),
        (
            "## After\n\nZebra.",
            "treat: [{ text: After, layout: new-column }]",
        ),
    ] {
        let desk = built(more, &format!("{no_map}{treat}"));
        assert!(
            corner(&desk, "Zebra").0 > 290.0 && corner(&desk, "Cold").0 < 290.0,
            "{more}"
        );
    }
    assert!(corner(&built("## After\n\nZebra.", no_map), "Zebra").0 < 290.0);
}

#[test]
#[ignore = "needs pdftotext"]
fn a_picture_stands_beside_its_text_and_two_tables_side_by_side() {
    let no_map = "print: { leave_out: [map] }\n";
    for (picture, treat) in [
        ("{.left}", ""),
        ("", "treat: [{ text: Font, layout: left }]"),
    ] {
        let desk = built(
            &format!("![Font](art.png){picture}\n\nZebra grazes."),
            &format!("{no_map}{treat}"),
        );
        assert!(corner(&desk, "Zebra").0 > corner(&desk, "Cold").0 + 80.0);
    }
    let tables = "| d2 | Sky |\n|-|-|\n| 1 | Rain |\n| 2 | Fog |\n\n| d2 | Wind |\n|-|-|\n| 1 | Gale |\n| 2 | Calm |";
    for (text, treat) in [
        (format!("## Weather\n\n::: side-by-side\n{tables}\n:::"), ""),
        (
            format!("## Weather\n\n{tables}"),
            "treat: [{ text: Weather, layout: side-by-side }]",
        ),
    ] {
        let desk = built(&text, &format!("{no_map}{treat}"));
        let (rain, gale) = (corner(&desk, "Rain"), corner(&desk, "Gale"));
        assert!(
            (rain.1 - gale.1).abs() < 1.0 && gale.0 > rain.0 + 60.0,
            "{rain:?} {gale:?}"
        );
    }
}
