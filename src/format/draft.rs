//! A whole source as the author wrote it, with names not yet resolved.

use super::about::{About, Audience, Kind, Maps};
use super::audience::HoldsText;
use super::briefing::Briefing;
use super::cards::{Card, CardSource, Conclusion};
use super::corrections::{Treat, Ways};
use super::creatures::{Creature, Pregen};
use super::game::{
    Character, Choice, Claim, Connection, Ending, Event, Location, StateEntry, Variant,
};
use super::map::MapStyle;
use super::name::Name;
use super::record::record;
use super::rules_text::{Section, TimeUnit, Travel};
use super::settings::Settings;
use super::values::{Amount, Pairs};
use crate::base::language::Tag;
use crate::base::names::NameIndex;
use crate::base::source::FileId;
use crate::base::writing;
use crate::text::Block;
use crate::text::markup::Dialect;
use crate::vocabulary::{Games, Vocabulary, word_set};

/// The newest version of the source format.
pub(crate) const FORMAT: i32 = 1;

record! {
    /// One source with everything that it includes.
    Draft "a source" {
        ..about: About,
        ..briefing: Briefing,
        /// The clocks, resources and flags.
        state: Vec<StateEntry>,
        /// The places, with their choices.
        locations: Vec<Location>,
        /// Choices that are open at any place.
        anywhere: Vec<Choice>,
        /// The paths between locations.
        connections: Vec<Connection>,
        /// The people whom the GM plays.
        characters: Vec<Character>,
        /// Monsters and others who have statistics.
        creatures: Vec<Creature>,
        /// Traps and other hazards that have statistics.
        hazards: Vec<Creature>,
        /// The game that the statistics are for, such as `pf2e`. Told from each block by default.
        game: Name => Rule,
        /// Ready-made characters for the players.
        pregens: Vec<Pregen>,
        /// Your own maps, as pictures.
        map: Maps,
        /// How the map is drawn. Chosen from the places and paths by default.
        map_style: Option<MapStyle> => Rule,
        /// Discovery cards and handouts.
        cards: Vec<Card>,
        /// What the players have to work out, and the clues to each.
        conclusions: Vec<Conclusion>,
        /// What else becomes players' cards. An empty list also keeps back the handouts, pregens
        /// and map that are found.
        cards_from: Option<Vec<CardSource>> => Rule,
        /// More labels that begin text for the GM, besides “GM:”, “Secret:” and the like.
        gm_labels: Vec<Name> => Rule,
        /// Labels that are ordinary words in this story, such as a character called Keeper.
        player_labels: Vec<Name> => Rule,
        /// Things that happen once, when their trigger holds.
        events: Vec<Event>,
        /// The ways in which the game can end.
        endings: Vec<Ending>,
        /// Other starts, such as a short game.
        variants: Vec<Variant>,
        /// The modifier that is assumed for a `DC` check, and for a named one as in 2d6+Cool. 0 by
        /// default.
        check_bonus: Option<i32> => Rule,
        /// Claims about the endings, proved on every check.
        expect: Vec<Claim>,
        /// Units of game time. Found in the text when none is declared.
        time: Vec<TimeUnit>,
        /// Paces and terrain, from which distances and times are computed.
        travel: Option<Travel>,
        /// Free prose and reference rows, in order.
        sections: Vec<Section>,
        /// Work out `{{ … }}` expressions in prose.
        expressions: bool => Rule,
        /// Values for expressions in any text.
        variables: Pairs<Name> => Rule,
        /// Values for expressions in GM text alone.
        gm_variables: Pairs<Name> => Rule,
        /// Your own wording or translation of the kit's labels.
        labels: Pairs<Name> => Rule,
        /// Corrections to what is found in the text.
        treat: Vec<Treat>,
        /// Corrections to the ways on the map.
        ways: Ways,
        /// Your own terms for the index. Even an empty list asks for an index.
        index: Option<Vec<Name>> => Rule,
        /// How to print. A flag wins over its setting.
        print: Settings,
    } + {
        /// The games that it was read with.
        games: Games,
        /// The sources that `chapters` names, each with its file.
        chapter_drafts: Vec<(FileId, Draft)>,
        /// The language that it prints in, whether or not `lang` names it.
        lang: Tag,
        vocabulary: &'static Vocabulary,
        /// Whether anything showed that language, and English is not just assumed.
        shows_language: bool,
        /// Copies of the clues and treasure in the text.
        suggested: Vec<Card>,
        /// The titles of the rows of sheets that are not dealt today, and may be on paper.
        undealt: Vec<String>,
        /// The addresses of links to notes of the vault that are not in this source, and so are not
        /// dead.
        links_elsewhere: Vec<String>,
    }
}

/// The most words that a text without a story may have, and still be taken for a reference sheet.
const SHEET_WORDS: usize = 1300;

impl Draft {
    pub(crate) fn dialect(&self) -> Dialect {
        Dialect::with_expressions(self.expressions)
    }

    /// Every choice: those at places first, then those at any place.
    pub(crate) fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.locations
            .iter()
            .flat_map(|place| &place.choices)
            .chain(&self.anywhere)
    }

    pub(crate) fn choices_mut(&mut self) -> impl Iterator<Item = &mut Choice> {
        self.locations
            .iter_mut()
            .flat_map(|place| &mut place.choices)
            .chain(&mut self.anywhere)
    }

    /// What each choice, outcome and event sets, and what it adds.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (&Pairs<Amount>, &Pairs<Amount>)> {
        let outcomes = self.choices().flat_map(|choice| &choice.outcomes);
        itertools::chain!(
            self.choices().map(|choice| (&choice.set, &choice.add)),
            outcomes.map(|outcome| (&outcome.set, &outcome.add)),
            self.events.iter().map(|event| (&event.set, &event.add)),
        )
    }

    /// The titles that `has` can ask for: those of the cards, and then of the conclusions.
    pub(crate) fn titles(&self) -> NameIndex {
        let cards = self.cards.iter().map(|card| &card.title);
        let titles = cards.chain(self.conclusions.iter().map(|conclusion| &conclusion.title));
        NameIndex::new(titles.map(|title| title.text.as_str()))
    }

    /// Whether there is a game to play through. State that no rule uses is only a tracker.
    pub(crate) fn has_rules(&self) -> bool {
        let is_gated = |way: &Connection| !way.requires.is_empty() || !way.spend.0.is_empty();
        let uses_state = self.events.len() + self.variants.len() + self.expect.len() > 0
            || self.connections.iter().any(is_gated);
        (!self.state.is_empty() && uses_state)
            || !self.endings.is_empty()
            || self.choices().next().is_some()
    }

    /// Whether there is anything of an adventure, which is for the GM.
    pub(crate) fn has_story(&self) -> bool {
        let counts = [
            self.locations.len(),
            self.characters.len(),
            self.cards.len(),
            self.events.len(),
            self.state.len(),
            self.creatures.len(),
            self.hazards.len(),
            self.pregens.len(),
            self.conclusions.len(),
            self.about.chapters.len(),
        ];
        self.has_rules()
            || counts.iter().any(|&count| count > 0)
            || self.map.gm.is_some()
            || self.map.players.is_some()
            || !self.briefing.agenda.is_empty()
            || self.briefing.has_prose()
    }

    /// Whom the text is for. One with any part of an adventure is the GM's, whatever `audience`
    /// says.
    pub(crate) fn audience(&self) -> Audience {
        self.about
            .audience
            .filter(|_| !self.has_story())
            .unwrap_or(Audience::Gm)
    }

    /// Whether this is a rules text, whose main output is the reference sheet.
    pub(crate) fn is_rules_text(&self) -> bool {
        !self.has_story()
            && self.about.kind.map_or_else(
                || self.why_a_booklet().is_none(),
                |kind| kind == Kind::Rules,
            )
    }

    /// Whether most of its headings are those of an adventure's lists, such as "Creatures" and
    /// "Treasure".
    fn lists_an_adventure(&self) -> bool {
        let titles = self.sections.iter().map(|section| &section.title.text);
        let titles: Vec<&String> = titles.filter(|title| !title.is_empty()).collect();
        let heads_a_list = |title: &&&String| {
            writing::words(title).any(|word| word_set!("booklet.list-heading").contains(word))
        };
        let lists = titles.iter().filter(heads_a_list).count();
        lists > 1 && 2 * lists >= titles.len()
    }

    /// The reason why this text is a booklet and not a reference sheet, if there is one.
    pub(crate) fn why_a_booklet(&self) -> Option<&'static str> {
        let texts: Vec<String> = self.all_prose().iter().map(|prose| prose.plain()).collect();
        let words: usize = texts
            .iter()
            .map(|text| text.split_whitespace().count())
            .sum();
        let rows: usize = self.sections.iter().map(|section| section.rows.len()).sum();
        let tells_a_story = |section: &Section| {
            let is_read_aloud =
                |block: &Block| matches!(block, Block::Aside(aside) if aside.is_read_aloud());
            writing::words(&section.title.text)
                .any(|word| word_set!("booklet.story-heading").contains(word))
                || section.text.0.iter().any(is_read_aloud)
        };
        if self.has_story() {
            Some("it has locations, characters, creatures, cards or other parts of an adventure")
        } else if self.about.audience != Some(Audience::Players)
            && (self.sections.iter().any(tells_a_story) || self.lists_an_adventure())
        {
            Some("it has an adventure's headings, or text to read aloud")
        } else if words > SHEET_WORDS
            || texts.iter().map(String::len).sum::<usize>() > 12 * SHEET_WORDS
        {
            Some("it is too long for a sheet")
        } else {
            (rows < 3 && self.time.is_empty() && self.travel.is_none())
                .then_some("it is prose, with no list of terms and their rules")
        }
    }
}
