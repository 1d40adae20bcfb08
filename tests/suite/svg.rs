//! SVG pictures: the players get only what shows, and the GM gets the drawing as it is.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageFormat, Rgb, RgbImage};

use crate::pictures::{CARDS, card, samples};
use crate::support::*;

const GROUND: &str = r#"<rect width="100" height="50" fill="tan"/>"#;
const LABEL: &str = r#"<text x="10" y="12">Mill</text>"#;

fn svg(content: &str) -> String {
    let attributes = r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 50" font-size="10""#;
    format!("<svg {attributes}>{content}</svg>")
}

fn embedded(media_type: &str, bytes: impl AsRef<[u8]>) -> String {
    let data = BASE64_STANDARD.encode(bytes);
    format!(r#"<image width="100" height="50" href="data:{media_type};base64,{data}"/>"#)
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// The bytes of the players' cards, when the one card has this drawing.
fn cards_with(content: &str) -> Vec<u8> {
    card("a.svg", svg(content)).0.read(CARDS)
}

/// Every picture in the players' cards, with its mask, as it is stored. The file as a whole would
/// differ by the card's revision mark.
fn pictures_with(content: &str) -> Vec<Vec<u8>> {
    let pdf = lopdf::Document::load_mem(&cards_with(content)).unwrap();
    let streams = pdf.objects.values().flat_map(|object| object.as_stream());
    let pictures = streams.filter(|stream| stream.dict.has(b"Width"));
    pictures.map(|stream| stream.content.clone()).collect()
}

fn holds(bytes: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(bytes).contains(text)
}

#[test]
fn text_that_does_not_show_leaves_no_trace() {
    let text = |attributes: &str| format!(r#"<text x="10" y="40" {attributes}>Poison</text>"#);
    let hidden = [
        text(r#"dx="300""#),
        text(r#"display="none""#),
        text(r#"opacity="0.03""#),
        text(r##"fill="#d5b78f""##),
        text(r#"clip-path="url(#c)""#) + r#"<clipPath id="c"><path d="M0 0h5v5z"/></clipPath>"#,
        text("") + GROUND,
        embedded("image/svg+xml", svg(&text(r#"opacity="0.03""#))),
    ];
    let on_ground = |content: &str| pictures_with(&format!("{GROUND}{content}{LABEL}"));
    let plain = on_ground("");
    assert!(!plain.is_empty() && on_ground(&text(r#"opacity="0.2""#)) != plain);
    let with_picture = on_ground(&embedded("image/svg+xml", svg("")));
    for content in hidden {
        let found = on_ground(&content);
        assert!(found == plain || found == with_picture, "{content}");
    }
}

#[test]
fn nothing_hides_in_transparent_pixels() {
    let plain = pictures_with(LABEL);
    for content in [
        r#"<text x="10" y="40" fill="white">Poison</text>"#,
        r#"<circle cx="50" cy="35" r="9" opacity="0.02"/>"#,
    ] {
        let found = pictures_with(&format!("{LABEL}{content}"));
        assert!(!found.is_empty() && found == plain, "{content}");
    }
}

#[test]
fn an_embedded_photo_loses_its_metadata_and_what_is_painted_over() {
    let covered = |secret: u8| {
        let pixel = |x, _| Rgb([if x < 80 { 40 } else { secret }, 90, 90]);
        let photo = encoded(&RgbImage::from_fn(100, 50, pixel), ImageFormat::Png);
        let paint = r#"<rect x="60" width="40" height="50"/>"#;
        pictures_with(&(embedded("image/png", photo) + paint))
    };
    assert!(!covered(0).is_empty() && covered(0) == covered(255));

    let mut photo = encoded(
        &RgbImage::from_pixel(16, 8, Rgb([0, 0, 200])),
        ImageFormat::Jpeg,
    );
    photo.splice(2..2, *b"\xff\xfe\x00\x0fTaken at home");
    let (desk, _) = card("a.svg", svg(&embedded("image/jpeg", photo)));
    assert!(!holds(&desk.read(CARDS), "Taken at home"));
    let first = samples(&desk, CARDS).concat();
    assert!(first[0] < 9 && first[2] > 190, "{:?}", &first[..3]);
}

#[test]
fn only_the_gm_can_select_the_text() {
    let desk = Desk::with("a.svg", svg(r#"<text x="10" y="40">Heron</text>"#));
    desk.write(
        "a.md",
        "# T\n\n![A plan](a.svg)\n\n## Card: A sketch\n\n![A plan](a.svg)\n",
    );
    desk.ok(&["build", "a.md"]);
    assert!(desk.text("out/a/gm/booklet.pdf").contains("heron"));
    assert!(!desk.text(CARDS).contains("heron") && !samples(&desk, CARDS).is_empty());
    let first = desk.read(CARDS);
    desk.ok(&["build", "a.md", "--out", "again"]);
    assert!(first == desk.read("again/a/players/cards.pdf"));
}

#[test]
fn a_published_text_for_players_gets_pixels_too() {
    let desk = Desk::with("a.svg", svg(r#"<text x="10" y="40">Heron</text>"#));
    let front_matter = "---\nkind: rules\naudience: players\n---\n";
    desk.write(
        "a.md",
        format!("{front_matter}# T\n\nWords.\n\n![A plan](a.svg)\n"),
    );
    desk.ok(&["publish", "a.md"]);
    assert_has(
        &desk.text("out/a/publish/screen.pdf"),
        &["words"],
        &["heron"],
    );
}

#[test]
fn text_inside_an_embedded_svg_is_drawn_for_the_gm() {
    let booklet = |inner: &str| {
        let content = LABEL.to_owned() + &embedded("image/svg+xml", svg(inner));
        let desk = Desk::with("a.svg", svg(&content));
        desk.write("a.md", "# T\n\nWords.\n\n![A plan](a.svg)\n");
        desk.ok(&["build", "a.md", "--only", "booklet"]);
        samples(&desk, "out/a/gm/booklet.pdf")
    };
    assert!(booklet(r#"<text y="40">North</text>"#) != booklet(r#"<text y="40">South</text>"#));
}

#[test]
fn a_shape_that_is_painted_over_leaves_no_trace() {
    let plan = |covered: &str| {
        let paint = r#"<rect width="30" height="30" fill="navy"/>"#;
        pictures_with(&format!("{covered}{paint}"))
    };
    assert!(!plan("").is_empty());
    assert!(plan(r#"<path d="M5 5h9v9z" fill="red"/>"#) == plan(""));
    assert!(plan(r#"<path d="M45 5h9v9z" fill="red"/>"#) != plan(""));
}

#[test]
fn text_is_drawn_in_the_font_that_it_names() {
    let set_in = |family: &str| {
        pictures_with(&format!(
            r#"<text y="40" font-family="{family}">Heron</text>"#
        ))
    };
    let usual = set_in("Alegreya");
    assert!(set_in("Unheard Of, sans-serif") == usual && set_in("courier prime") != usual);
    let (_, said) = card("a.svg", svg("<text y='40'>Mill ♞ \u{10fffd}</text>"));
    assert_has(&said, &["missing-glyph", "U+10FFFD", "a.md:5"], &["U+265E"]);
}

#[test]
fn a_drawing_that_is_too_costly_is_refused() {
    let filtered = |primitives: &str| {
        format!(r#"<filter id="f">{primitives}</filter><g filter="url(#f)">{GROUND}</g>{LABEL}"#)
    };
    let doubled = (1..40).map(|n| {
        let copy = format!(r##"<use href="#g{}"/>"##, n - 1);
        format!(r#"<g id="g{n}">{copy}{copy}</g>"#)
    });
    let markers = (1..10).map(|n| {
        let path = format!(
            r#"<path marker-mid="url(#m{})" d="M0 0{}"/>"#,
            n - 1,
            "l1 1".repeat(9)
        );
        format!(r#"<marker id="m{n}">{path}</marker>"#)
    });
    let tile = r#"<pattern id="p" width="90000" height="90000" patternUnits="userSpaceOnUse">"#;
    for (content, limit) in [
        (String::from_iter(markers), "256 MiB"),
        (
            filtered(r#"<feMorphology radius="90"/>"#),
            "10 billion steps",
        ),
        (
            filtered(r#"<feTurbulence numOctaves="90000"/>"#),
            "10 billion steps",
        ),
        (
            format!(r#"{tile}{GROUND}</pattern><path d="M0 0h9v9z" fill="url(#p)"/>{LABEL}"#),
            "128 megapixels",
        ),
        (
            format!(r#"<text id="g0">Mill</text>{}"#, String::from_iter(doubled)),
            "100000 letters",
        ),
        (
            "<g>".repeat(50_000) + &"</g>".repeat(50_000),
            "256 elements",
        ),
    ] {
        let desk = Desk::with("a.svg", svg(&content));
        desk.write("a.md", "# T\n\n## Card: A sketch\n\n![A plan](a.svg)\n");
        let said = desk.refuses(&["build", "a.md", "--only", "cards"], "over-limit");
        assert_has(&said, &[limit, "a.md:5"], &[]);
    }
}

#[test]
fn a_foreign_object_is_reported_at_its_picture() {
    let object =
        r#"<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Heron</p></foreignObject>"#;
    let (desk, _) = card("a.svg", svg(object));
    desk.edit("a.md", "Words.", "Words.\n\n## Notes\n\n![A plan](a.svg)");
    for command in ["check", "build"] {
        let said = desk.ok(&[command, "a.md"]).err;
        let wanted = ["“a.svg” has a <foreignObject>", "Heron", "a.md:5"];
        assert_has(&said, &wanted, &["Typst warns"]);
    }
    let repeated = format!(r#"<switch>{object}<text y="40">Heron</text></switch>"#);
    let (_, said) = card("a.svg", svg(&repeated));
    assert!(!said.contains("warning"), "{said}");
}
