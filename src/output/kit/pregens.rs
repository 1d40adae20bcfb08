//! `players/pregens.pdf` with a page for each ready-made character, and `gm/secret-slips.pdf` with
//! their secrets.

use serde::Serialize;
use serde_json::json;

use super::cards;
use crate::base::names;
use crate::format::SeenPregen;
use crate::model::CardSort;
use crate::output::{Content, OtherCopies, Output, Planner};
use crate::print::Export;
use crate::view::gm::GmSide;
use crate::view::players::PlayerSide;
use crate::view::{Blocks, Formatter};
use crate::vocabulary::word_set;

pub(super) const OUTPUT: Output = Output {
    part: "pregens",
    content: Content::Paired {
        gm: |gm, planner| slips(".pdf", &planner.others.picked, gm, planner),
        players: |players, planner| sheets(".pdf", &planner.others.picked, players, planner),
    },
};

pub(super) const CHANGED: Output = Output {
    part: cards::OUTPUT.part,
    content: Content::Paired {
        gm: |gm, planner| slips(cards::CHANGED, &planner.others.changed, gm, planner),
        players: |players, planner| {
            sheets(cards::CHANGED, &planner.others.changed, players, planner)
        },
    },
};

#[derive(Serialize)]
struct Sheet {
    name: String,
    /// Each stat is a name and a value.
    stats: Vec<[String; 2]>,
    /// Those of them that are spent and regained in play, each with its number.
    tracks: Vec<(String, u32)>,
    text: Blocks,
    mark: String,
}

#[derive(Serialize)]
struct Slip {
    name: String,
    secret: Blocks,
    mark: String,
}

/// A greater number is written down, and not crossed off.
const LONGEST_TRACK: u32 = 100;

fn tracks(pregen: &SeenPregen, formatter: &Formatter) -> Vec<(String, u32)> {
    let sets = [
        word_set!("sheet.health"),
        word_set!("fight.points"),
        word_set!("pregen.track"),
    ];
    let tracks = pregen.stats.0.iter().filter_map(|(name, value)| {
        let is_spent = sets
            .iter()
            .any(|set| set.contains(&name.text) || set.contains(&names::slug(&name.text)));
        let number = value
            .text
            .split([' ', '('])
            .next()?
            .rsplit('/')
            .next()?
            .parse()
            .ok()?;
        (is_spent && (1..=LONGEST_TRACK).contains(&number)).then(|| (formatter.name(name), number))
    });
    tracks.collect()
}

/// `ending` ends the file's name.
fn sheets(ending: &str, wanted: &[OtherCopies], players: &PlayerSide, planner: &mut Planner) {
    let wanted = OtherCopies::of_sorts(wanted, &[CardSort::Pregen]);
    let (name, paper) = (format!("pregens{ending}"), planner.options.paper);
    planner.sheet(&name, "pregens", paper, Export::Pages, |formatter| {
        let sheets = Vec::from_iter(wanted.iter().map(|card| {
            let pregen = &players.scenario.pregens[card.index];
            let stats = pregen.stats.0.iter();
            let stats = stats.map(|(name, value)| [name, value].map(|part| formatter.name(part)));
            Sheet {
                name: formatter.name(&pregen.name),
                stats: stats.collect(),
                tracks: tracks(pregen, formatter),
                text: formatter.prose(&pregen.text),
                mark: card.mark.clone(),
            }
        }));
        formatter.space.whole_pages = sheets.len();
        (!sheets.is_empty()).then(|| json!({ "pregens": sheets }))
    });
}

fn slips(ending: &str, wanted: &[OtherCopies], gm: &GmSide, planner: &mut Planner) {
    planner.make_public();
    let wanted = OtherCopies::of_sorts(wanted, &[CardSort::SecretSlip]);
    let (name, paper) = (format!("secret-slips{ending}"), planner.options.paper);
    planner.sheet(&name, "secret-slips", paper, Export::Pages, |formatter| {
        let slips = Vec::from_iter(wanted.iter().map(|card| Slip {
            name: formatter.name(&card.title),
            secret: formatter.prose(&gm.scenario.pregens[card.index].secret),
            mark: card.mark.clone(),
        }));
        (!slips.is_empty()).then(|| json!({ "slips": slips }))
    });
}
