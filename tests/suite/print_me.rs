//! All that tonight needs, as one print job.

use crate::support::*;

/// Each of the GM's texts has "Zebra" in it, and each of the players' has "Otter".
fn source(paragraphs: usize) -> String {
    let filler = format!(
        "      Zebra. {}\n\n",
        "Water runs over the weir. ".repeat(60)
    );
    format!(
        "title: Weir
pitch: A blurb for the back.
print: {{ cover_page: true }}
sections:
  - title: Story
    text: |
{}
roles:
  - {{ name: Mapper, text: Role Otter. }}
characters:
  - {{ name: Ann, text: Cook Zebra. }}
creatures:
  - {{ name: Wolf, stats: {{ AC: 13, HP: 11 }}, text: Beast Zebra. }}
pregens:
  - {{ name: Bo, text: Thief Otter. }}
cards:
  - {{ title: Key, text: Card Otter., answer: Zebra }}
  - {{ title: Letter, text: Page Otter., full_page: true }}
",
        filler.repeat(paragraphs)
    )
}

#[test]
fn the_gm_comes_first_and_whatever_is_cut_or_handed_over_has_a_blank_back() {
    let mut booklet_lengths = Vec::new();
    for paragraphs in [1, 5] {
        let desk = Desk::with("a.yaml", source(paragraphs));
        desk.ok(&["build", "a.yaml", "--also", "print-me"]);
        assert!(!desk.has("out/a/players/cut-outs.pdf"));
        let booklet = desk.pages("out/a/gm/booklet.pdf");
        let pages = desk.pages("out/a/gm/print-me.pdf");
        let inside = &booklet[1..booklet.len() - 1];
        assert_eq!(&pages[..inside.len()], inside);
        booklet_lengths.push(inside.len() % 2);

        let sheets = Vec::from_iter(pages[inside.len().next_multiple_of(2)..].chunks(2));
        let wanted = [
            &["cookzebra", "beastzebra"][..],
            &["pageotter"],
            &["thiefotter"],
            &["cardotter", "roleotter"],
        ];
        assert_eq!(sheets.len(), wanted.len());
        for (sheet, words) in sheets.iter().zip(wanted) {
            let other_side = if words[0].ends_with("zebra") {
                "otter"
            } else {
                "zebra"
            };
            assert_has(&sheet[0], words, &[other_side]);
            assert_eq!(sheet[1..].concat(), "");
        }
    }
    assert_ne!(booklet_lengths[0], booklet_lengths[1]);
}

#[test]
fn it_is_whole_when_it_is_the_only_file_asked_for() {
    let desk = Desk::with("a.yaml", source(1));
    desk.ok(&["build", "a.yaml", "--only", "print-me"]);
    let pdfs = desk.snapshot("out/a").into_iter().map(|(path, _)| path);
    assert_eq!(
        Vec::from_iter(pdfs.filter(|it| it.ends_with(".pdf"))),
        ["gm/print-me.pdf"]
    );
    assert_has(
        &desk.text("out/a/gm/print-me.pdf"),
        &["beastzebra", "roleotter"],
        &["blurb"],
    );
}
