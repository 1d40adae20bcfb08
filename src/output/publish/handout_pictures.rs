//! Each handout and the players' map as a PNG, for a virtual tabletop.

use std::collections::HashSet;

use serde_json::json;

use crate::base::names;
use crate::output::document::Layout;
use crate::output::kit::{handouts, map};
use crate::output::{Content, Output, Planner};
use crate::render::Job;
use crate::view::players::PlayerSide;

pub(super) const OUTPUT: Output = Output {
    part: super::PART,
    content: Content::Players(plan),
};

fn plan(players: &PlayerSide, planner: &mut Planner) {
    let mut taken = HashSet::new();
    let mut add = |label: &str, job: Option<Job>, planner: &mut Planner| {
        let Some(job) = job else { return };
        let slug = Some(names::file_slug(label))
            .filter(|slug| !slug.is_empty())
            .unwrap_or("handout".to_owned());
        // No slug has an underscore, so a numbered name is never another handout's own.
        let numbered = (2..).map(|nth: usize| format!("{slug}_{nth}"));
        let name = std::iter::once(names::unreserved(&slug))
            .chain(numbered)
            .find(|name| taken.insert(name.clone()));
        planner.add(
            &format!("handouts/{}", name.unwrap_or_default()),
            planner.options.theme,
            Layout::CroppedPictures(job),
        );
    };
    let job = map::job(players, planner);
    add("players-map", job, planner);
    for id in planner
        .picked
        .iter()
        .map(|picked| picked.card)
        .filter(|&id| players.scenario.cards[id].full_page)
    {
        let job = planner.job(
            "handouts",
            planner.options.paper,
            handouts::measure(planner),
            |formatter| {
                let (front, back) = players.prop(id, formatter).sides();
                let sides = Vec::from_iter([front].into_iter().chain(back));
                Some(json!({ "cards": sides, "is_picture": true }))
            },
        );
        let card = &players.scenario.cards[id];
        add(
            if card.label.is_empty() {
                &card.title.text
            } else {
                &card.label.text
            },
            job,
            planner,
        );
    }
}
