//! Themes, covers, props and the faces of cards.

use std::collections::BTreeSet;

use image::RgbImage;
use itertools::Itertools;
use lopdf::Object;

use crate::pages::fonts;
use crate::support::*;

pub(crate) const THEMES: [&str; 7] = [
    "storybook",
    "modern",
    "parchment",
    "dossier",
    "starship",
    "ink-saver",
    "large-print",
];
const STYLES: [&str; 7] = [
    "letter",
    "typed",
    "newspaper",
    "telegram",
    "ledger",
    "ticket",
    "map",
];
const BOOKLET: &str = "out/a/gm/booklet.pdf";

const STORY: &str = "title: The Drowned Lighthouse\npitch: The lamp is lit again.\nplayers: 4\n\
                     minutes: 90\n\
                     truth: Nobody lit it.\nroles: [Scout]\n\
                     state: [{ label: Lanterns, start: 2 }]\n\
                     creatures: [{ name: Eel, stats: { AC: 7, HD: 2 } }]\n";

fn handouts(text: &str) -> String {
    let card = |style| {
        format!("- {{ title: On {style}, style: {style}, full_page: true, text: {text} }}\n")
    };
    format!("cards:\n{}", STYLES.map(card).concat())
}

fn built(text: &str, flags: &[&str]) -> Desk {
    let desk = Desk::with("a.yaml", text);
    desk.ok(&[&["build", "a.yaml"], flags].concat());
    desk
}

fn png(desk: &Desk, name: &str) -> RgbImage {
    image::load_from_memory(&desk.read(name))
        .unwrap()
        .into_rgb8()
}

#[test]
fn every_theme_draws_with_solid_colours_only() {
    let text = format!(
        "{STORY}{}- {{ title: A key, text: Brass. }}",
        handouts("Come at once.")
    );
    for theme in THEMES {
        let desk = built(
            &text,
            &[
                "--theme",
                theme,
                "--card-layout",
                "duplex",
                "--also",
                "cut-outs",
            ],
        );
        for (name, _) in desk
            .snapshot("out/a")
            .iter()
            .filter(|(name, _)| name.ends_with(".pdf"))
        {
            let pdf = desk.pdf(&format!("out/a/{name}"));
            let dictionaries = pdf.objects.values().filter_map(|object| match object {
                Object::Stream(stream) => Some(&stream.dict),
                other => other.as_dict().ok(),
            });
            for (key, value) in dictionaries.flat_map(|dictionary| dictionary.iter()) {
                let is_faint = matches!(&key[..], b"ca" | b"CA")
                    && value.as_float().is_ok_and(|alpha| alpha < 1.0);
                assert!(
                    !is_faint && !matches!(&key[..], b"SMask" | b"ShadingType"),
                    "{theme}: {name}"
                );
            }
        }
    }
}

#[test]
fn card_pictures_have_only_their_ground_within_75_pixels_of_the_edge() {
    let long = "Words and more words. ".repeat(60);
    let text = format!(
        "title: The Owl\ncards: [{{ title: A key, text: Brass., task: Try it. }}, {{ title: B, \
         text: {long} }}]"
    );
    for theme in THEMES {
        let desk = Desk::with("a.yaml", &text);
        desk.ok(&[
            "publish",
            "a.yaml",
            "--theme",
            theme,
            "--card-size",
            "poker",
            "--only",
            "cards",
        ]);
        for name in ["001-face", "001-back", "002-face", "002-back"] {
            let card = png(&desk, &format!("out/a/publish/cards/{name}.png"));
            let is_near_edge = |x: u32, y: u32| x.min(y).min(824 - x).min(1124 - y) < 75;
            let stray = card
                .enumerate_pixels()
                .find(|(x, y, pixel)| is_near_edge(*x, *y) && **pixel != card[(9, 9)]);
            assert_eq!(
                (card.dimensions(), stray),
                ((825, 1125), None),
                "{theme}: {name}"
            );
        }
    }
}

#[test]
fn the_back_cover_has_the_pitch_and_is_last_when_folded() {
    let desk = built(STORY, &["--impose", "--only", "booklet"]);
    let pages = desk.pages(BOOKLET);
    for wanted in [
        "thelampislitagain",
        "4players",
        "90minutes",
        "iconsmadebydelapouite",
    ] {
        assert!(pages[pages.len() - 1].contains(wanted), "{wanted}");
    }
    assert!(!pages[pages.len() - 1].contains("nobody") && !pages[0].contains("nobody"));
    let shortest = built(
        "title: A\npitch: Litagain.\nprint: { cover_page: true }\nsections: [{ text: x }]",
        &["--impose"],
    );
    assert!(shortest.pages("out/a/gm/booklet-folded.pdf")[0].contains("litagain"));
}

#[test]
fn a_cover_keeps_all_its_words_however_many() {
    let many = |stem: &str, count: usize| (0..count).map(|n| format!("{stem}{n}x")).join(" ");
    let (title, subtitle, pitch) = (many("Title", 24), many("sub", 24), many("pitch", 900));
    let text = format!(
        "title: {title}\nsubtitle: {subtitle}\nauthor: [{}]\npitch: {pitch}\ntruth: x",
        many("Ann", 9)
    );
    for theme in THEMES {
        let pages = built(
            &text,
            &["--theme", theme, "--paper", "a5", "--only", "booklet"],
        )
        .pages(BOOKLET);
        assert!(
            pages[0].contains(&letters(&title)) && pages[0].contains(&letters(&subtitle)),
            "{theme}"
        );
        assert!(
            pitch.split(' ').all(|word| pages.concat().contains(word)),
            "{theme}"
        );
    }
}

fn cover_of(desk: &Desk, theme: &str) -> RgbImage {
    desk.ok(&["build", "a.yaml", "--theme", theme, "--only", "booklet"]);
    picture_of(desk, BOOKLET, 1, 20)
}

#[test]
#[ignore = "needs pdftoppm"]
fn ten_stories_give_ten_covers() {
    let titles = "The Glass Owl,Wolves of Harrow Wood,The Drowned Bell,Tomb of the Sand \
                  King,Derelict,A Winter Wedding,\
                  The Toad of Mirk Fen,Murder on Tanner Street,Dragon Peak,Nobody Home";
    let under_title = |title| {
        let cover = cover_of(
            &Desk::with("a.yaml", format!("title: {title}\ntruth: x")),
            "storybook",
        );
        cover.as_raw()[cover.len() / 5 * 2..].to_vec()
    };
    for [one, other] in titles
        .split(',')
        .map(under_title)
        .collect_vec()
        .iter()
        .array_combinations()
    {
        assert!(
            one.iter()
                .zip(other)
                .filter(|(a, b)| a.abs_diff(**b) > 16)
                .count()
                > one.len() / 5
        );
    }
}

#[test]
#[ignore = "needs pdftoppm"]
fn the_authors_art_runs_to_the_edges() {
    for (theme, (width, height)) in THEMES
        .into_iter()
        .zip([(200, 300), (100, 300), (300, 200)].into_iter().cycle())
    {
        let desk = Desk::with("a.yaml", "title: Painted\ncover: art.png\ntruth: x");
        RgbImage::from_pixel(width, height, image::Rgb([0, 200, 0]))
            .save(desk.path("art.png"))
            .unwrap();
        let cover = cover_of(&desk, theme);
        let (right, low) = (
            cover.width() - 2,
            if width < height {
                cover.height() - 2
            } else {
                cover.height() / 2
            },
        );
        assert!(
            [(0, 0), (right, 0), (0, low), (right, low)]
                .iter()
                .all(|&at| cover[at].0 == [0, 200, 0]),
            "{theme}"
        );
    }
}

#[test]
#[ignore = "needs pdftohtml"]
fn a_heading_is_in_one_font_in_any_script() {
    let text = "# Zed Ωμέγα\n\n## Yak Жук\n\nx\n\n### Elk Ψάρι\n\nx\n\n## Card: Owl Сова\n\nx\n";
    for theme in THEMES {
        let desk = Desk::with(
            "a.md",
            format!("---\nprint: {{ cover_page: false }}\n---\n{text}"),
        );
        desk.ok(&["build", "a.md", "--theme", theme]);
        let runs = |name: &str| {
            let mut command = std::process::Command::new("pdftohtml");
            let xml = command
                .args(["-xml", "-stdout", "-i"])
                .arg(desk.path(name))
                .output()
                .unwrap()
                .stdout;
            String::from_utf8(xml).unwrap()
        };
        let all = runs(BOOKLET) + &runs("out/a/players/cards.pdf");
        for (latin, other) in [
            ("Zed", "Ωμέγα"),
            ("Yak", "Жук"),
            ("Elk", "Ψάρι"),
            ("Owl", "Сова"),
        ] {
            let with_latin = all
                .lines()
                .filter(|run| run.contains(latin) && !run.contains("<item"))
                .collect_vec();
            assert!(
                !with_latin.is_empty() && with_latin.iter().all(|run| run.contains(other)),
                "{theme}: {with_latin:?}"
            );
        }
    }
}

#[test]
fn each_prop_has_its_own_type_and_keeps_every_word() {
    let words = (0..900).map(|n| format!("word{n}x")).join(" ");
    let desk = built(&handouts(&words), &["--only", "handouts"]);
    let printed = desk.text("out/a/players/handouts.pdf");
    assert!(
        words
            .split(' ')
            .all(|word| printed.matches(word).count() == STYLES.len())
    );
    let desk = built(&handouts("Come at once."), &["--only", "handouts"]);
    assert!(
        desk.pages("out/a/players/handouts.pdf")
            .iter()
            .map(|page| page.contains("comeatonce"))
            .eq([true; 7])
    );
    let used: BTreeSet<String> = fonts(&desk, "out/a/players/handouts.pdf");
    for family in [
        "LaBelleAurore",
        "SpecialElite",
        "Unifraktur",
        "CourierPrime",
        "Caveat",
        "OldStandard",
    ] {
        assert!(used.iter().any(|font| font.contains(family)), "{family}");
    }
}
