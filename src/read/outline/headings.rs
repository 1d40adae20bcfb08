//! What a heading means: the item that its prefix announces, or the topic that it names.

use rustc_hash::FxHashMap;

use crate::base::names;
use crate::text::{Block, Line};
use crate::vocabulary::{self, PerVocabulary, word_set};

/// Something that has a heading to itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Item {
    Location,
    Choice,
    /// A choice that is open at every location.
    Anywhere,
    Character,
    Card,
    Event,
    Ending,
    Variant,
}

/// A part of a scenario that has a usual heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    Overview,
    Truth,
    Opening,
    Session,
    Stuck,
    Connections,
    State,
    Clues,
    Handouts,
    /// Its subheadings are items of one sort.
    Group(Item),
}

impl Topic {
    /// The sort of item that its subheadings are.
    pub(super) fn items(self) -> Option<Item> {
        match self {
            Self::Group(item) => Some(item),
            _ => None,
        }
    }
}

/// The topic of each usual heading, by the heading's slug.
fn topics() -> FxHashMap<String, Topic> {
    use Topic::*;
    let sets = [
        (word_set!("heading.overview"), Overview),
        (word_set!("heading.truth"), Truth),
        (word_set!("heading.opening"), Opening),
        (word_set!("house-style.opening-and-read-aloud"), Opening),
        (word_set!("heading.session"), Session),
        (word_set!("heading.stuck"), Stuck),
        (word_set!("heading.connections"), Connections),
        (word_set!("heading.state"), State),
        (word_set!("heading.clues"), Clues),
        (word_set!("heading.handouts"), Handouts),
        (word_set!("heading.locations"), Group(Item::Location)),
        (word_set!("heading.characters"), Group(Item::Character)),
        (word_set!("heading.cards"), Group(Item::Card)),
        (word_set!("heading.choices"), Group(Item::Choice)),
        (word_set!("heading.anywhere"), Group(Item::Anywhere)),
        (word_set!("heading.events"), Group(Item::Event)),
        (word_set!("heading.endings"), Group(Item::Ending)),
        (word_set!("heading.variants"), Group(Item::Variant)),
    ];
    sets.into_iter()
        .flat_map(|(set, topic)| set.iter().map(move |words| (names::slug(words), topic)))
        .collect()
}

/// The topic that a heading names, perhaps after a word such as "Notable".
pub(crate) fn topic(heading: &str) -> Option<Topic> {
    static TOPICS: PerVocabulary<FxHashMap<String, Topic>> = PerVocabulary::new();
    let (topics, slug) = (TOPICS.get(|_| topics()), names::slug(heading));
    let is_qualifier = |word| word_set!("heading.qualifier").contains(word);
    let after_qualifier = slug
        .split_once('-')
        .filter(|(first, _)| is_qualifier(first));
    let before_qualifier = slug
        .rsplit_once('-')
        .filter(|(_, last)| vocabulary::current().grammar.noun_first && is_qualifier(last));
    let cores = [
        Some(&*slug),
        after_qualifier.unzip().1,
        before_qualifier.unzip().0,
    ];
    cores
        .into_iter()
        .flatten()
        .find_map(|it| topics.get(it))
        .copied()
}

/// Splits "Choice: Lash a raft" or "Choice – Lash a raft" into the sort of item and its title.
pub(crate) fn prefixed(heading: &Line) -> Option<(Item, Line)> {
    let text = heading.plain();
    let (at, mark) = text.match_indices([':', '-', '–', '—']).next()?;
    let prefixes = [
        (word_set!("prefix.choice"), Item::Choice),
        (word_set!("prefix.anywhere"), Item::Anywhere),
        (word_set!("prefix.card"), Item::Card),
        (word_set!("prefix.event"), Item::Event),
        (word_set!("prefix.ending"), Item::Ending),
        (word_set!("prefix.variant"), Item::Variant),
        (word_set!("prefix.location"), Item::Location),
        (word_set!("prefix.character"), Item::Character),
    ];
    let prefix = text[..at].trim().to_lowercase();
    let (_, item) = prefixes.iter().find(|(set, _)| set.contains(&prefix))?;
    // The hyphen in "Card-playing ghosts" joins two words.
    let is_hyphen = mark == "-" && !text[..at].ends_with(' ');
    (!is_hyphen).then(|| (*item, heading.after(at + mark.len()).tidy()))
}

/// Makes headings of lines in bold, which is how word processors export a scenario's headings.
pub(crate) fn promote_bold_lines(blocks: &mut [Block]) {
    let as_heading = |block: &Block| {
        let line = block.as_paragraph()?;
        let is_heading = line.is_all(|style| style.bold) && !line.plain().ends_with([':', '.']);
        is_heading.then(|| line.clone())
    };
    let is_subheading = |block: &Block| matches!(block, Block::Heading(2.., _));
    let heads_item = |line: Line| prefixed(&line).is_some();
    if blocks.iter().any(is_subheading) || !blocks.iter().filter_map(as_heading).any(heads_item) {
        return;
    }
    for (index, block) in blocks.iter_mut().enumerate() {
        if let Some(line) = as_heading(block) {
            *block = Block::Heading(if index == 0 { 1 } else { 2 }, line);
        }
    }
}

/// Splits "Mab — Innkeeper" into a name and a role.
pub(crate) fn name_and_role(heading: &Line) -> Option<(Line, Line)> {
    let text = heading.plain();
    let (at, dash) = [" — ", " – ", " -- ", " - ", "—"]
        .iter()
        .find_map(|dash| Some((text.find(dash)?, dash)))?;
    Some((heading.slice(0..at), heading.after(at + dash.len())))
}
