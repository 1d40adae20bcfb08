//! `players/pregens.pdf` with a page for each ready-made character, and `gm/secret-slips.pdf` with
//! their secrets.

use serde::Serialize;
use serde_json::json;

use super::cards;
use crate::model::CardSort;
use crate::output::{Content, OtherCopies, Output, Planner};
use crate::print::Export;
use crate::view::Blocks;
use crate::view::gm::GmSide;
use crate::view::players::PlayerSide;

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
    text: Blocks,
    mark: String,
}

#[derive(Serialize)]
struct Slip {
    name: String,
    secret: Blocks,
    mark: String,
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
