//! `publish --for`: the finished files against each printer's rules.

use std::process::Command;

use itertools::Itertools;
use lopdf::{Dictionary, Document, Object};

use crate::art::THEMES;
use crate::support::*;

const PROFILE: &str = "/usr/share/color/icc/ghostscript/default_cmyk.icc";
const INCH: f32 = 72.0;
const BLEED: f32 = 9.0;

fn page_box(pdf: &Document, page: u32, name: &str) -> [f32; 4] {
    let sides = pdf
        .get_dictionary(pdf.get_pages()[&page])
        .unwrap()
        .get(name.as_bytes())
        .unwrap()
        .as_array()
        .unwrap();
    [0, 1, 2, 3].map(|side| (sides[side].as_float().unwrap() * 10.0).round() / 10.0)
}

/// About a page of 6 × 9 in for each chapter.
fn chapters(count: usize) -> String {
    let text =
        "The ferry crosses at dawn, and the toll is whatever the heron asks for it that day. "
            .repeat(26);
    let chapters: String = (1..=count)
        .map(|n| format!("## Crossing {n}\n\n{text}\n\n"))
        .collect();
    format!("---\nauthor: A. Heron\nlicense: CC0\nkind: adventure\n---\n# Tolls\n\n{chapters}")
}

#[test]
fn lulu_gets_bleed_all_round_and_a_spine_that_follows_the_pages() {
    for (count, is_stapled) in [(3, true), (44, false)] {
        let desk = Desk::with("a.md", chapters(count));
        let said = desk
            .ok(&["publish", "a.md", "--for", "lulu", "--paper", "6x9in"])
            .err;
        let [interior, cover] =
            ["interior", "cover"].map(|name| desk.pdf(&format!("out/a/publish/lulu/{name}.pdf")));
        let pages = interior.get_pages().len();
        assert_eq!(
            (pages % 4, pages < 32, cover.get_pages().len()),
            (0, is_stapled, 1)
        );
        for page in [1, 2] {
            assert_eq!(
                page_box(&interior, page, "MediaBox"),
                [0.0, 0.0, 450.0, 666.0]
            );
            assert_eq!(
                page_box(&interior, page, "TrimBox"),
                [9.0, 9.0, 441.0, 657.0]
            );
        }
        let spine = if is_stapled {
            0.0
        } else {
            (pages as f32 / 444.0 + 0.06) * INCH
        };
        let [_, _, width, height] = page_box(&cover, 1, "MediaBox");
        assert!(
            (width - (12.0 * INCH + 2.0 * BLEED + spine)).abs() < 0.1 && height == 666.0,
            "{width} × {height}"
        );
        let preflight = String::from_utf8(desk.read("out/a/publish/lulu/preflight.txt")).unwrap();
        let binding = if is_stapled {
            "Saddle stitch"
        } else {
            "Paperback"
        };
        assert_has(
            &preflight,
            &[
                "Nothing was found",
                binding,
                &format!("Pages: {pages}"),
                "Order a proof",
            ],
            &[],
        );
        assert!(said.contains(&preflight));
    }
}

#[test]
fn the_preflight_names_a_soft_picture_and_text_near_the_trim() {
    let desk = Desk::with("a.md", chapters(1) + "![The heron](heron.png)");
    desk.write("heron.png", two_colours());
    desk.write("t/wrap-cover.typ", "#set page(margin: 5mm)\nEdgy");
    desk.ok(&["publish", "a.md", "--for", "lulu", "--templates", "t"]);
    let preflight = String::from_utf8(desk.read("out/a/publish/lulu/preflight.txt")).unwrap();
    assert_has(
        &preflight,
        &["“The heron” is soft", "cover.pdf, page 1: “Edgy” is only"],
        &["Nothing was found"],
    );
}

#[test]
fn drivethru_needs_a_cmyk_profile_and_says_where_to_get_it() {
    let desk = Desk::with("a.md", chapters(1));
    desk.write("text.icc", "not a profile");
    for flags in [&[][..], &["--icc", "text.icc"], &["--icc", "none.icc"]] {
        let run = desk.run(&[&["publish", "a.md", "--for", "drivethru"], flags].concat());
        assert!(run.status == 1 && !desk.has("out"), "{}", run.err);
        assert!(
            flags.contains(&"none.icc") || run.err.contains("CGATS21_CRPC1"),
            "{}",
            run.err
        );
    }
}

#[test]
#[ignore = "needs Poppler"]
fn text_keeps_clear_of_the_trim_and_the_gutter_in_every_theme() {
    let desk = Desk::new();
    for (theme, paper) in THEMES
        .into_iter()
        .zip(["6x9in", "letter", "a5", "170x240mm"].into_iter().cycle())
    {
        let source = in_repository("scenarios/night-train.md");
        let said = desk
            .ok(&[
                "publish", &source, "--for", "lulu", "--theme", theme, "--paper", paper,
            ])
            .err;
        assert!(!said.contains(" is only "), "{theme}: {said}");
        let file = "out/night-train/publish/lulu/interior.pdf";
        let [left, _, right, _] = page_box(&desk.pdf(file), 1, "TrimBox").map(f64::from);
        for (index, words) in desk.boxes(file).into_iter().enumerate() {
            let (to_left, to_right) = if index % 2 == 0 {
                (0.7, 0.5)
            } else {
                (0.5, 0.7)
            };
            let is_inside = |edges: &[f64; 4]| {
                edges[0] > left + 72.0 * to_left - 1.0 && edges[2] < right - 72.0 * to_right + 1.0
            };
            let outside = words
                .iter()
                .find(|(word, edges)| !letters(word).is_empty() && !is_inside(edges));
            assert_eq!(outside, None, "{theme}, page {}", index + 1);
        }
    }
}

fn dictionaries(object: &Object) -> Vec<&Dictionary> {
    match object {
        Object::Dictionary(own) | Object::Stream(lopdf::Stream { dict: own, .. }) => own
            .iter()
            .flat_map(|(_, inner)| dictionaries(inner))
            .chain([own])
            .collect(),
        Object::Array(items) => items.iter().flat_map(dictionaries).collect(),
        _ => Vec::new(),
    }
}

#[track_caller]
fn assert_pdf_x(desk: &Desk, name: &str, (version, edition): (&str, &str)) {
    let (pdf, raw) = (
        desk.pdf(name),
        String::from_utf8_lossy(&desk.read(name)).into_owned(),
    );
    assert!(
        raw.starts_with(&format!("%PDF-{version}")) && raw.contains("\nxref"),
        "{name}"
    );
    let forbidden = "/ObjStm /XRef /SMask /Transparency /BM /DeviceRGB /ICCBased /CalRGB /Lab \
                     /Annots /JPXDecode /Encrypt";
    assert_eq!(
        forbidden
            .split(' ')
            .find(|word| raw.contains(&format!("{word}/")) || raw.contains(&format!("{word} "))),
        None
    );
    let info = pdf
        .trailer
        .get_deref(b"Info", &pdf)
        .unwrap()
        .as_dict()
        .unwrap();
    assert!(
        ["Title", "Trapped", "CreationDate", "ModDate"]
            .iter()
            .all(|key| info.has(key.as_bytes())),
        "{info:?}"
    );
    assert_eq!(
        info.get(b"GTS_PDFXVersion").unwrap().as_str().unwrap(),
        edition.as_bytes()
    );
    let intent = pdf
        .catalog()
        .unwrap()
        .get(b"OutputIntents")
        .unwrap()
        .as_array()
        .unwrap()[0]
        .as_dict()
        .unwrap();
    let profile = intent
        .get_deref(b"DestOutputProfile", &pdf)
        .unwrap()
        .as_stream()
        .unwrap();
    assert!(profile.decompressed_content().unwrap() == std::fs::read(PROFILE).unwrap());
    for own in pdf.objects.values().flat_map(dictionaries) {
        let is_solid = |key: &[u8]| own.get(key).and_then(Object::as_float).unwrap_or(1.0) == 1.0;
        assert!(is_solid(b"ca") && is_solid(b"CA"), "{own:?}");
        assert!(
            !own.has_type(b"FontDescriptor") || own.has(b"FontFile2") || own.has(b"FontFile3"),
            "{own:?}"
        );
    }
    for (number, id) in pdf.get_pages() {
        page_box(&pdf, number, "TrimBox");
        let operators = pdf.get_and_decode_page_content(id).unwrap().operations;
        assert!(
            operators
                .iter()
                .all(|own| own.operator.to_lowercase() != "rg"),
            "{name}, page {number}"
        );
    }
}

/// Each page's inks as Ghostscript puts them on the plates: cyan, magenta, yellow and black for
/// each dot.
fn plates(desk: &Desk, name: &str) -> Vec<Vec<[u8; 4]>> {
    let folder = tempfile::tempdir().unwrap();
    let mut ghostscript = Command::new("gs");
    ghostscript
        .args(["-q", "-sDEVICE=tiff32nc", "-r60", "-o"])
        .arg(folder.path().join("%03d.tif"));
    assert!(
        ghostscript
            .arg(desk.path(name))
            .status()
            .expect("Ghostscript is installed")
            .success()
    );
    let dots = |(_, tiff): (String, Vec<u8>)| {
        let read = tiff::decoder::Decoder::new(std::io::Cursor::new(tiff))
            .unwrap()
            .read_image()
            .unwrap();
        let tiff::decoder::DecodingResult::U8(samples) = read else {
            panic!("not eight bits")
        };
        samples.as_chunks().0.to_vec()
    };
    files_in(folder.path()).into_iter().map(dots).collect()
}

fn illustrated() -> Desk {
    let art = "\nsections: [{ title: Art, text: '![Night](night.png) ![Mist](mist.svg) [A \
               link](https://example.org)' }]";
    let desk = Desk::with("a.yaml", format!("{FERRY}{art}"));
    let night = image::RgbaImage::from_fn(1200, 600, |x, y| {
        image::Rgba([(x / 40) as u8, 0, (y / 12) as u8, (x / 2).min(255) as u8])
    });
    night.save(desk.path("night.png")).unwrap();
    let circle = "<circle cx='40' cy='20' r='19' fill='navy' opacity='.5'/>";
    desk.write(
        "mist.svg",
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='80' height='40'>\
        <rect width='40' height='40'/>{circle}</svg>"
        ),
    );
    desk
}

#[test]
#[ignore = "needs Ghostscript and its CMYK profile"]
fn drivethru_gets_pdf_x_within_its_ink_limit_in_every_theme() {
    let desk = illustrated();
    for theme in THEMES {
        desk.ok(&[
            "publish",
            "a.yaml",
            "--for",
            "drivethru",
            "--icc",
            PROFILE,
            "--spine",
            "0.1in",
            "--theme",
            theme,
        ]);
        let book = ("1.3", "PDF/X-1:2001");
        for (name, standard) in [
            ("interior", book),
            ("cover", book),
            ("cards", ("1.4", "PDF/X-1a:2003")),
        ] {
            let name = format!("out/a/publish/drivethru/{name}.pdf");
            assert_pdf_x(&desk, &name, standard);
            let totals = plates(&desk, &name)
                .concat()
                .into_iter()
                .map(|inks| inks.map(u32::from).iter().sum::<u32>());
            let most = totals.max().unwrap() * 100 / 255;
            assert!((90..=240).contains(&most), "{theme}, {name}: {most}%");
        }
        assert!(
            desk.text("out/a/publish/drivethru/interior.pdf")
                .contains("lasharaft"),
            "text stays text"
        );
    }
}

#[test]
#[ignore = "needs Ghostscript and its CMYK profile"]
fn drivethru_gets_its_boxes_its_page_count_and_text_in_black_ink_alone() {
    let desk = Desk::with("a.md", chapters(4));
    desk.write("b.yaml", crate::cards::deck(2));
    for (paper, (width, height), multiple) in
        [("letter", (612.0, 792.0), 4), ("6x9in", (432.0, 648.0), 6)]
    {
        let said = desk
            .ok(&[
                "publish",
                "a.md",
                "--for",
                "drivethru",
                "--icc",
                PROFILE,
                "--paper",
                paper,
            ])
            .err;
        assert_has(&said, &["Too few pages", "cover.pdf has no spine"], &[]);
        let name = "out/a/publish/drivethru/interior.pdf";
        let (pdf, pages) = (desk.pdf(name), desk.pages(name));
        assert!(
            pages.len() % multiple == 0 && pages.last().unwrap().is_empty(),
            "{}",
            pages.len()
        );
        assert_eq!(
            page_box(&pdf, 1, "MediaBox"),
            [0.0, 0.0, width + BLEED, height + 2.0 * BLEED]
        );
        assert_eq!(
            [1, 2].map(|page| page_box(&pdf, page, "TrimBox")[0]),
            [0.0, BLEED],
            "no bleed at the spine"
        );
        let body = pages.iter().position_max_by_key(|page| page.len()).unwrap();
        let dots = plates(&desk, name).swap_remove(body);
        let (black, mixed): (Vec<[u8; 4]>, _) = dots
            .iter()
            .filter(|inks| inks[3] > 150)
            .partition(|inks| inks[..3] == [0; 3]);
        assert!(
            black.len() > 1000 && mixed.len() * 50 < black.len(),
            "{} and {}",
            black.len(),
            mixed.len()
        );
    }
    desk.ok(&["publish", "b.yaml", "--for", "drivethru", "--icc", PROFILE]);
    let cards = desk.pages("out/b/publish/drivethru/cards.pdf");
    assert_eq!(
        cards.iter().map(|page| page.contains("body")).collect_vec(),
        [false, true, false, true]
    );
}

fn lulu_preflight(desk: &Desk, paper: &str) -> String {
    desk.ok(&["publish", "a.md", "--for", "lulu", "--paper", paper]);
    String::from_utf8(desk.read("out/a/publish/lulu/preflight.txt")).unwrap()
}

#[test]
fn lulu_is_told_of_no_size_that_it_does_not_print() {
    let desk = Desk::with("a.md", chapters(2));
    let said = lulu_preflight(&desk, "170x240mm");
    assert_has(
        &said,
        &["does not print books of", "--paper 7x10in"],
        &["Nothing was found"],
    );
    for paper in ["6.14x9.21in", "a5"] {
        assert_has(&lulu_preflight(&desk, paper), &["Nothing was found"], &[]);
    }
}

#[test]
fn a_long_book_keeps_an_inch_from_the_spine() {
    let desk = Desk::with("a.md", chapters(125));
    let said = lulu_preflight(&desk, "4.25x6.875in");
    assert!(
        desk.pdf("out/a/publish/lulu/interior.pdf")
            .get_pages()
            .len()
            > 151
    );
    assert_has(
        &said,
        &["from the spine, of 1 in asked"],
        &["from the spine. Shorten"],
    );
}

#[test]
fn lulu_gets_no_transparency() {
    let veil = "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'>\
                <circle r='60' opacity='0.5'/></svg>";
    let desk = Desk::with("a.md", chapters(1) + "![A veil](veil.svg)");
    desk.write("veil.svg", veil);
    lulu_preflight(&desk, "6x9in");
    let is_transparent = |name: &str| {
        let objects = format!(
            "{:?}",
            desk.pdf(&format!("out/a/publish/{name}.pdf")).objects
        );
        objects.contains("/SMask") || objects.contains("/ca 0")
    };
    let found = ["print-interior", "lulu/interior", "lulu/cover"].map(is_transparent);
    assert_eq!(found, [true, false, false]);
}

#[test]
#[ignore = "needs Ghostscript's profile"]
fn a_press_file_has_no_gap_among_its_objects() {
    let desk = Desk::with("a.md", chapters(2));
    desk.ok(&["publish", "a.md", "--for", "drivethru", "--icc", PROFILE]);
    let pdf = desk.pdf("out/a/publish/drivethru/interior.pdf");
    assert!(
        pdf.objects
            .keys()
            .zip(1..)
            .all(|((number, _), nth)| *number == nth)
    );
}

#[test]
fn a_book_without_a_date_has_the_day_of_publishing() {
    let desk = Desk::with("a.md", chapters(1));
    let publish = |epoch: &str| {
        let mut command = desk.command(&["publish", "a.md"]);
        command.env("SOURCE_DATE_EPOCH", epoch).output().unwrap()
    };
    let stamp = |epoch: &str| {
        assert!(publish(epoch).status.success());
        let pdf = desk.pdf("out/a/publish/screen.pdf");
        let info = pdf
            .trailer
            .get_deref(b"Info", &pdf)
            .unwrap()
            .as_dict()
            .unwrap();
        String::from_utf8_lossy(&info.get(b"CreationDate").unwrap().as_str().unwrap()[2..10])
            .into_owned()
    };
    assert_eq!(stamp("1709164800"), "20240229");
    assert!(stamp("").as_str() > "20250101");
    assert!(
        String::from_utf8_lossy(&publish("soon").stderr).contains("SOURCE_DATE_EPOCH is “soon”")
    );
    desk.edit("a.md", "kind:", "date: 2019-05-04\nkind:");
    assert_eq!(stamp("1709164800"), "20190504");
}

#[test]
fn a_pitch_that_leaves_the_back_cover_is_warned_of_once() {
    for (sentences, warnings) in [(2, 0), (150, 1)] {
        let pitch = "The heron wants paying, and the river is rising. ".repeat(sentences);
        let desk = Desk::with(
            "a.md",
            replaced(&chapters(6), "kind:", &format!("pitch: {pitch}\nkind:")),
        );
        let said = desk
            .ok(&["publish", "a.md", "--for", "lulu", "--paper", "6x9in"])
            .err;
        assert_eq!(said.matches("long-pitch").count(), warnings, "{said}");
    }
}

#[test]
fn the_store_page_has_no_picture_and_counts_handouts_apart() {
    let desk = Desk::with(
        "a.yaml",
        "title: Tolls\npitch: 'Pay up. ![A heron](heron.png)'\ncards:\n\
         - { title: Coin, text: Bent. }\n- { title: Bill, text: Due., full_page: true }\n\
         - { title: Writ, text: Void., full_page: true }",
    );
    desk.write("heron.png", two_colours());
    desk.ok(&["publish", "a.yaml"]);
    let page = String::from_utf8(desk.read("out/a/publish/description.md")).unwrap();
    assert_has(
        &page,
        &["Pay up.", "to discover (1)", "Handouts for the players (2)"],
        &["heron"],
    );
}
