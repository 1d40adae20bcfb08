//! The library's `Preview`, and the answers that the viewer gets from it.

use gmpress::{Preview, Source};
use resvg::{tiny_skia, usvg};
use serde_json::Value;

use crate::support::*;

const BOOKLET: &str = "gm/booklet.pdf";

fn built(name: &str, text: &str) -> Preview {
    let mut preview = Preview::new();
    preview.update(Ok(&Source::new(name, text)), None);
    preview
}

fn ask(preview: &Preview, question: &str) -> Value {
    serde_json::from_slice(&preview.answer(question).unwrap()).unwrap()
}

fn documents(preview: &Preview) -> Vec<Value> {
    let state: Value = serde_json::from_str(&preview.state()).unwrap();
    state["kit"]["documents"].as_array().unwrap().clone()
}

fn page_name(preview: &Preview, index: usize) -> String {
    let name = &documents(preview)[0]["pages"][index]["name"];
    name.as_str().unwrap().to_owned()
}

/// The line that a click on a hit's first word gives.
fn origin(preview: &Preview, hit: &Value) -> Option<u64> {
    let page = page_name(preview, hit["page"].as_u64().unwrap() as usize);
    let corner = |axis: usize| hit["boxes"][0][0][axis].as_f64().unwrap() + 4.0;
    let question = format!("origin?page={page}&x={}&y={}", corner(0), corner(1));
    ask(preview, &question)["origin"]["line"].as_u64()
}

#[test]
fn an_update_in_two_steps_gives_the_same_kit_and_never_an_old_one() {
    let mut preview = built("a.yaml", FERRY);
    let source = Source::new(
        "a.yaml",
        &replaced(FERRY, "The Last Ferry", "The First Ferry"),
    );
    preview.update(Ok(&source), Some(BOOKLET));
    let waiting = documents(&preview);
    let waiting = waiting.iter().filter(|it| it["isPending"] == true);
    assert!(waiting.clone().count() > 2 && preview.kit().is_none());
    assert!(
        waiting
            .clone()
            .all(|it| it["path"] != BOOKLET && it["pages"][0].is_null())
    );
    preview.update(Ok(&source), None);
    assert!(
        preview
            .kit()
            .unwrap()
            .files()
            .eq(source.build().unwrap().files())
    );

    preview.update(Ok(&Source::new("a.yaml", "title: [")), None);
    assert!(preview.kit().is_none() && preview.answer(BOOKLET).is_some());
}

#[test]
fn a_short_passage_and_its_line_find_each_other_among_twins() {
    let room = |n: usize| {
        let ways = format!("A door leads north to {}.", n % 24 + 1);
        format!("### {n}. Cell\n\n> Dark.\n\n{ways}\n\nEmpty.\n\n")
    };
    let text = format!(
        "# Cells\n\n## Locations\n\n{}",
        String::from_iter((1..=24).map(room))
    );
    let preview = built("a.md", &text);
    for word in ["Empty", "Dark"] {
        let hits = ask(&preview, &format!("search?file={BOOKLET}&words={word}"));
        let lines = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| line.contains(word));
        let hits = hits.as_array().unwrap();
        assert_eq!(hits.len(), 24);
        for (hit, (_, line)) in hits.iter().zip(lines) {
            assert_eq!(origin(&preview, hit), Some(line), "{word}");
            let place = ask(
                &preview,
                &format!("locate?file={BOOKLET}&source=a.md&line={line}"),
            );
            assert_eq!(&place, hit, "{word} on line {line}");
        }
    }
}

#[test]
fn the_viewers_picture_has_no_use_for_each_glyph_and_looks_like_the_page() {
    let preview = built("a.yaml", FERRY);
    let page = page_name(&preview, 3);
    let svg = preview.answer(&format!("picture?page={page}")).unwrap();
    assert!(!String::from_utf8_lossy(&svg).contains("<use"));
    let png = preview
        .answer(&format!("thumbnail?page={page}&dpi=96"))
        .unwrap();
    let page = image::load_from_memory(&png).unwrap().to_rgb8();
    let mut drawn = tiny_skia::Pixmap::new(page.width(), page.height()).unwrap();
    let tree = usvg::Tree::from_data(&svg, &usvg::Options::default()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut drawn.as_mut());
    let pairs = page.pixels().zip(drawn.pixels());
    let inked = pairs.filter(|(own, drawn)| own[1].min(drawn.green()) < 100);
    let differences: Vec<_> = inked
        .map(|(own, drawn)| own[1].abs_diff(drawn.green()))
        .collect();
    let wrong = differences.iter().filter(|&&it| it > 128).count();
    assert!(
        differences.len() > 5000 && wrong < differences.len() / 15,
        "{wrong}"
    );
}
