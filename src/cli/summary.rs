//! What was understood of a source, and what the players get because of a guess.

use itertools::Itertools;

use super::terminal;
use crate::base::english::counted;
use crate::base::finding::FindingKind;
use crate::findings::{Detail, Finding};
use crate::output::{File, Folder};
use crate::pipeline::{Adventure, Project};

/// With more cards than this, a deck is listed by its titles.
const CARDS_IN_FULL: usize = 12;
/// How many cards of such a deck still get their first words, to show what its faces hold.
const SAMPLE_CARDS: usize = 3;
/// The most titles that are listed. `explain` has them all.
const MOST_TITLES: usize = 120;
/// The width to which a list of titles is wrapped.
const WIDTH: usize = 90;

/// The lines under the list of a kit's `files`.
pub(super) fn summary(project: &Project, files: &[File]) -> String {
    let counts = project.adventures().filter_map(counts);
    indented(counts.chain(guesses(project, files)))
}

/// What the players get in `files` because of a guess.
pub(super) fn handed_over(project: &Project, files: &[File]) -> String {
    indented(guesses(project, files))
}

fn indented(lines: impl IntoIterator<Item = String>) -> String {
    let lines = lines.into_iter();
    lines
        .map(|line| format!("  {}\n", terminal::printable(&line)))
        .collect()
}

/// "Found: 6 locations, 3 creatures".
fn counts(adventure: &Adventure) -> Option<String> {
    let scenario = &adventure.scenario;
    let cards = scenario.cards.iter();
    let handouts = cards.filter(|card| card.written.full_page).count();
    let counts = [
        (scenario.locations.len(), "location"),
        (scenario.characters.len(), "character"),
        (scenario.creatures.len(), "creature"),
        (scenario.hazards.len(), "hazard"),
        (scenario.pregens.len(), "pregen"),
        (scenario.state.len(), "tracker"),
        (scenario.choices.len(), "choice"),
        (scenario.endings.len(), "ending"),
        (scenario.cards.len() - handouts, "card"),
        (handouts, "handout"),
        (scenario.suggested.len(), "suggested card"),
    ];
    let found = counts
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| counted(count, noun))
        .join(", ");
    let chapter = adventure
        .chapter
        .map(|_| format!(" in “{}”", adventure.title()))
        .unwrap_or_default();
    (!found.is_empty()).then(|| format!("Found{chapter}: {found}"))
}

fn guesses(project: &Project, files: &[File]) -> Vec<String> {
    // What `publish` makes holds all of the players' kit.
    let is_printed = |part: &str| {
        files.iter().any(|file| match file.folder {
            Folder::Players => file.part == part,
            Folder::Publish => true,
            Folder::Gm => false,
        })
    };
    if files.iter().all(|file| file.folder == Folder::Gm) {
        return Vec::new();
    }
    let findings = project.findings(Detail::Bare);
    // Only the author can give the players a whole text, whichever kind it is taken for.
    let guesses = findings.iter().filter(|found| {
        !found.is_sure()
            && found.kind() != FindingKind::Kind
            && found.part().is_some_and(is_printed)
    });
    let (cards, others): (Vec<&Finding>, Vec<&Finding>) =
        guesses.partition(|found| found.kind() == FindingKind::Card);
    let mut lines = others.into_iter().map(in_full).collect_vec();
    let shown = if cards.len() > CARDS_IN_FULL {
        SAMPLE_CARDS
    } else {
        cards.len()
    };
    lines.extend(cards[..shown].iter().copied().map(in_full));
    lines.extend(by_title(&cards[shown..]));
    if !lines.is_empty() {
        let lead = "For the players, by a guess (`gmpress explain` says why):";
        lines.insert(0, lead.to_owned());
    }
    lines
}

fn in_full(found: &Finding) -> String {
    let title = found.title().map(|title| format!(" “{title}”"));
    let begins = found.begins().map(|words| format!(": {words}"));
    let [title, begins] = [title, begins].map(Option::unwrap_or_default);
    format!("  {}{title}{begins}", found.kind())
}

/// The titles of the rest of a long deck, as one wrapped paragraph.
fn by_title(cards: &[&Finding]) -> Vec<String> {
    if cards.is_empty() {
        return Vec::new();
    }
    let titles = cards
        .iter()
        .take(MOST_TITLES)
        .filter_map(|card| card.title());
    let unlisted = cards.len().saturating_sub(MOST_TITLES);
    let rest = (unlisted > 0).then(|| format!("and {unlisted} that `gmpress explain` lists"));
    let mut lines = Vec::new();
    let mut line = format!("  and {}:", counted(cards.len(), "more card"));
    for item in titles.map(|title| format!("“{title}”")).chain(rest) {
        if line.chars().count() + item.chars().count() > WIDTH {
            lines.push(std::mem::replace(&mut line, "   ".to_owned()));
        }
        line = format!("{line} {item}");
    }
    lines.push(line);
    lines
}
