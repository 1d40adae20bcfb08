//! `players/map.pdf`: the places and paths that are no secret, without their conditions.

use serde::Serialize;
use serde_json::json;

use crate::format::{SeenArt, Theme};
use crate::model::PlayerScenario;
use crate::output::{Content, Output, Planner};
use crate::print::Export;
use crate::render::{Job, Room};
use crate::view::map::{self, Frame, Map, MapPlace, Way};
use crate::view::players::PlayerSide;
use crate::view::{Formatter, Measure, PageSize, Story};

pub(super) const OUTPUT: Output = Output {
    part: "map",
    content: Content::Players(plan),
};

#[derive(Serialize)]
struct PlayerMap {
    /// This is `None` where no map would be legible. The list of routes is printed instead.
    map: Option<Map>,
    routes: Vec<Route>,
}

#[derive(Serialize)]
struct Route {
    from: String,
    to: String,
    label: String,
    one_way: bool,
}

/// Whether the players get a map, the author's own or a drawn one.
pub(super) fn exists(scenario: &PlayerScenario) -> bool {
    scenario.map.is_some() || !scenario.paths.is_empty()
}

fn plan(players: &PlayerSide, planner: &mut Planner) {
    let job = job(players, planner);
    planner.pages("map.pdf", job, Export::Pages);
}

pub(in crate::output) fn job(players: &PlayerSide, planner: &mut Planner) -> Option<Job> {
    if let Some(art) = &players.scenario.map {
        return drawn_by_author(art, planner);
    }
    let (page, theme) = (planner.options.paper.turned(), planner.options.theme);
    planner.job("map", page, Measure::of_page(page, theme), |formatter| {
        (!players.scenario.paths.is_empty()).then(|| data(players.scenario, page, theme, formatter))
    })
}

/// What `map-picture.typ` keeps for its margins, which most printers can reach.
const MARGINS: f64 = 16.0;

/// Plans the author's own map, on whichever way up of the paper shows it larger.
fn drawn_by_author(art: &SeenArt, planner: &mut Planner) -> Option<Job> {
    let (paper, mut best) = (planner.options.paper, None);
    for page in [paper.turned(), paper] {
        let (room, mut width) = (
            Room {
                width: page.width - MARGINS,
                height: page.height - MARGINS,
                fill: true,
            },
            0.0,
        );
        let job = planner.job(
            "map-picture",
            page,
            Measure::of_page(page, planner.options.theme),
            |formatter| {
                let picture = formatter.art(art, room);
                width = picture.width;
                Some(json!({ "picture": picture }))
            },
        );
        best = best
            .filter(|(widest, _)| *widest >= width)
            .or(Some((width, job)));
    }
    best.and_then(|(_, job)| job)
}

fn data(
    scenario: &PlayerScenario,
    page: PageSize,
    theme: Theme,
    formatter: &Formatter,
) -> PlayerMap {
    let places = (scenario.places.iter()).map(|place| MapPlace {
        is_start: place.is_start,
        ..MapPlace::of(&place.written, &place.key, formatter)
    });
    let ways = scenario.paths.iter().map(|path| Way {
        label: formatter.name(&path.written.label),
        one_way: path.written.one_way,
        ..Way::labelled((path.from, path.to), &path.written.label.text)
    });
    let (places, ways): (Vec<MapPlace>, Vec<Way>) = (places.collect(), ways.collect());
    let routes = ways.iter().map(
        |&Way {
             ends: (from, to),
             ref label,
             one_way,
             ..
         }| Route {
            from: places[from].name.clone(),
            to: places[to].name.clone(),
            label: label.clone(),
            one_way,
        },
    );
    let text_sizes: &[f64] = if theme == Theme::LargePrint {
        &[16.0]
    } else {
        &[13.0, 11.5, 10.0, 8.5]
    };
    // `map.typ` keeps 29 mm across for its margins, and 54 mm down for margins, title and legend.
    let frame = Frame {
        width: page.width - 29.0,
        heights: &[page.height - 54.0],
        text_sizes,
        land: Story::of(&scenario.about, "").land,
    };
    PlayerMap {
        map: map::draw_shared(&places, &ways, scenario.map_style, &frame),
        routes: routes.collect(),
    }
}
