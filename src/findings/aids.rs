//! What was found in the prose for the GM's sheets: clocks, supplies, people, fights and travel.

use itertools::chain;

use super::finding::Finding;
use super::lister::Lister;
use crate::aids::PersonPlace;
use crate::base::finding::{Evidence, FindingKind};

pub(super) fn list(text: &Lister) -> Vec<Finding> {
    let aids = text.aids;
    let tallies = aids.tallies.iter();
    let tallies = tallies.map(|it| text.named(it.finding_kind(), &it.name, "it has a count"));

    let people = aids.people.iter();
    let people = people
        .filter(|person| matches!(person.place, PersonPlace::Text(_)))
        .map(|person| text.named(FindingKind::Character, &person.name, "it reads as a person"));

    // A fight that only stat blocks show follows from their own findings.
    let fights = aids.fights.iter().filter(|fight| !fight.span.is_empty());
    let fights = fights.map(|fight| {
        let why = Evidence::guessed("it says that creatures with stat blocks are here");
        Finding::new(FindingKind::Fight, fight.span, &fight.title.text, why)
    });

    let excerpts = aids.journey.iter().flat_map(|journey| &journey.excerpts);
    let travel = excerpts.map(|excerpt| {
        let why = Evidence::guessed("its heading is about travel, weather or encounters");
        Finding::new(FindingKind::Travel, excerpt.span, &excerpt.title.text, why)
            .beginning_as([&excerpt.text])
    });
    chain!(tallies, people, fights, travel).collect()
}
