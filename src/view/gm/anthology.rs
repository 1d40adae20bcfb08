//! The data of an anthology: its own pages, and then a booklet for each of its adventures.

use serde::Serialize;

use super::booklet::{Booklet, booklet};
use super::side::{GmSide, chapter_prefix};
use crate::format::Theme;
use crate::view::formatter::Formatter;
use crate::view::look::Masthead;
use crate::view::page::PageSize;

#[derive(Serialize)]
pub(crate) struct Anthology {
    #[serde(flatten)]
    booklet: Booklet,
    chapters: Vec<Chapter>,
}

#[derive(Serialize)]
struct Chapter {
    #[serde(flatten)]
    masthead: Masthead,
    /// Each of its ids begins with this, since every adventure has a `location-0`.
    prefix: String,
    lang: String,
    region: Option<String>,
    #[serde(flatten)]
    booklet: Booklet,
}

pub(crate) fn anthology(
    gm: &GmSide,
    page: PageSize,
    theme: Theme,
    formatter: &mut Formatter,
) -> Anthology {
    let mut anthology = Anthology {
        booklet: booklet(gm, page, theme, formatter),
        chapters: Vec::new(),
    };
    for (index, (masthead, adventure)) in gm.chapters.iter().enumerate() {
        formatter.id_prefix = chapter_prefix(index);
        let (scenario, lang) = (adventure.scenario, &adventure.scenario.lang);
        let _language = scenario.vocabulary.enter();
        formatter.lang.clone_from(lang);
        let mut booklet = booklet(adventure, page, theme, formatter);
        booklet.cover.own_page = false;
        anthology.chapters.push(Chapter {
            masthead: masthead.clone(),
            prefix: std::mem::take(&mut formatter.id_prefix),
            lang: lang.code.clone(),
            region: lang.region.clone(),
            booklet,
        });
    }
    anthology
}
