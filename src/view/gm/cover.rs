//! The cover, which says only what players and buyers may know.

use itertools::Itertools;
use serde::Serialize;

use super::side::GmSide;
use crate::format::{ForPlayers, HoldsText, SeenArt, SeenCoverArt};
use crate::icons::Icon;
use crate::render::Room;
use crate::view::formatter::Formatter;
use crate::view::nodes::{Blocks, Image};
use crate::view::page::PageSize;
use crate::view::story::Story;

/// A text with fewer bytes of prose than this gets a title block and no cover page.
const COVER_FROM: usize = 9000;

/// The icons of the number of players, the length and the variant.
const FACT_ICONS: [&str; 3] = ["three-friends", "hourglass", "direction-signs"];

/// The artists of the icons that the built-in templates always use.
const TEMPLATES_ARTISTS: [&str; 2] = ["Delapouite", "Lorc"];

#[derive(Default, Serialize)]
pub(super) struct Cover {
    pub own_page: bool,
    /// The cover is a file of its own, and the book begins with a title page.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_separate: bool,
    subtitle: String,
    tagline: String,
    /// The players, the length and the variant, in words.
    facts: Vec<String>,
    fact_icons: Vec<&'static str>,
    version: String,
    date: String,
    pitch: Blocks,
    content_notice: Blocks,
    credits: Blocks,
    license: Blocks,
    picture: Option<Image>,
    /// Nothing is drawn over the picture.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    back: Option<Back>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_credits_page: bool,
    /// A number from the title, so that no two covers are drawn quite alike.
    seed: u32,
    /// The artists whom the icons' licence asks the book to credit.
    icon_artists: Vec<&'static str>,
}

/// The author's own back cover.
#[derive(Serialize)]
struct Back {
    picture: Image,
    is_finished: bool,
}

pub(super) fn cover(
    gm: &GmSide,
    wants_own_page: bool,
    page: PageSize,
    formatter: &mut Formatter,
) -> Cover {
    let (scenario, labels, about) = (gm.scenario, &gm.scenario.labels, gm.scenario.about.seen());
    let is_long = || {
        scenario
            .all_prose()
            .iter()
            .map(|prose| prose.plain().len())
            .sum::<usize>()
            >= COVER_FROM
    };
    let facts = [
        (!about.players.is_empty()).then(|| labels.players(&about.players.text)),
        about
            .minutes
            .map(|minutes| labels.count("minutes_count", minutes.into(), &[&minutes])),
        scenario
            .variant_name(gm.game)
            .map(|name| labels.fill("variant_named", &[&name])),
    ];
    let fact_icons = facts
        .iter()
        .zip(FACT_ICONS)
        .filter_map(|(fact, icon)| fact.as_ref().and(Some(icon)))
        .collect();
    let story = Story::of(&about, "");
    let [front, back] = [&about.cover, &about.back_cover].map(|art| {
        let art = art.as_ref()?;
        Some((picture(art, page, formatter), art.finished))
    });
    // A picture that is missing leaves the theme's own cover, with its title.
    let is_finished = matches!(&front, Some((picture, Some(true))) if picture.path.is_some());
    let back = back.filter(|(picture, _)| picture.path.is_some());
    let has_credits = !(about.credits.is_empty() && about.license.is_empty());
    let has_credits_page = scenario
        .print
        .credits_page
        .unwrap_or(is_finished && has_credits);
    let has_own_pages = front.is_some() || back.is_some() || has_credits_page;
    Cover {
        own_page: scenario
            .print
            .cover_page
            .unwrap_or_else(|| wants_own_page || has_own_pages || is_long()),
        is_finished,
        back: back.map(|(picture, finished)| Back {
            picture,
            is_finished: finished.unwrap_or(true),
        }),
        has_credits_page,
        is_separate: page.gutter.is_some(),
        subtitle: formatter.name(&about.subtitle),
        tagline: formatter.name(&about.tagline),
        facts: formatter.all(facts.into_iter().flatten()),
        fact_icons,
        version: formatter.name(&about.version),
        date: formatter.name(&about.date),
        pitch: formatter.prose(&about.pitch),
        content_notice: formatter.prose(&about.content_notice),
        credits: formatter.prose(&about.credits),
        license: formatter.prose(&about.license),
        picture: front.map(|(picture, _)| picture),
        seed: story.seed,
        icon_artists: icon_artists(gm, story.emblem, formatter),
    }
}

/// The cover's picture, with enough pixels to fill the page and a size that fits the margins.
fn picture(art: &SeenCoverArt, page: PageSize, formatter: &mut Formatter) -> Image {
    let image = formatter.art(
        &SeenArt {
            file: art.file.clone(),
            alt: art.alt.clone(),
        },
        Room {
            width: 1.3 * page.width,
            height: page.height + 7.0,
            fill: true,
        },
    );
    let share = ((page.width - 44.0) / image.width).min(0.6 * page.height / image.height);
    Image {
        width: share * image.width,
        height: share * image.height,
        ..image
    }
}

fn icon_artists(gm: &GmSide, emblem: Option<Icon>, formatter: &Formatter) -> Vec<&'static str> {
    let texts = std::iter::once(gm).chain(gm.chapters.iter().map(|(_, chapter)| chapter));
    let icons = texts
        .flat_map(|text| text.scenario.icon_bearers())
        .filter_map(|(chosen, name, sort)| formatter.icon(chosen, name, sort));
    icons
        .chain(emblem)
        .flat_map(Icon::artists)
        .chain(TEMPLATES_ARTISTS)
        .sorted()
        .dedup()
        .collect()
}
