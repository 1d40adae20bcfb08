//! One model for every text: a scenario, an adventure without rules, or a rules text.

use itertools::chain;

use super::ids::{
    CardId, CharacterId, ChoiceId, ConclusionId, ConnectionId, EndingId, EventId, GameId, List,
    LocationId, SectionId, StateId, VariantId,
};
use super::items::{
    Card, Choice, Claim, Conclusion, Connection, Ending, Entry, Event, Location, Passage, Revealer,
    Section, Variant,
};
use super::labels::Labels;
use super::rules::{Condition, Cost, Effects, Holding, Start, Values};
use crate::format::{
    About, Audience, AutomaticPart, Briefing, Character, Creature, ForPlayers, HoldsText, MapStyle,
    Maps, Name, Pairs, Pregen, Purpose, Settings, StateKind, Text, TextMut, TimeUnit, Travel, Ways,
};
use crate::text::Prose;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TextKind {
    /// It has choices, endings, or state that rules use, and so can be played.
    Game,
    Adventure,
    /// Its main output is the reference sheet.
    Rules,
}

/// The values that `{{ … }}` expressions can name.
#[derive(Clone)]
pub(crate) struct Variables {
    pub for_all: Pairs<Name>,
    pub for_gm: Pairs<Name>,
}

#[derive(Clone)]
pub(crate) struct Scenario {
    pub kind: TextKind,
    /// Whom the booklet and the reference sheet are for.
    pub audience: Audience,
    pub about: About,
    pub briefing: Briefing,
    pub state: List<StateId, Entry>,
    pub locations: List<LocationId, Location>,
    pub choices: List<ChoiceId, Choice>,
    pub connections: List<ConnectionId, Connection>,
    pub characters: List<CharacterId, Character>,
    /// The statistics of these and of the hazards are marked, in their `text`.
    pub creatures: Vec<Creature>,
    pub hazards: Vec<Creature>,
    pub games: crate::vocabulary::Games,
    /// The language that it prints in.
    pub lang: crate::base::language::Tag,
    pub vocabulary: &'static crate::vocabulary::Vocabulary,
    pub pregens: Vec<Pregen>,
    pub map: Maps,
    pub map_style: Option<MapStyle>,
    pub ways: Ways,
    /// The ways that the prose tells of, if `ways` has changed them.
    pub mended_passages: Option<Vec<Passage>>,
    /// The author's terms for the index, if they have asked for one.
    pub index: Option<Vec<Name>>,
    /// It has some part of an adventure, and so cannot be a rules text.
    pub has_story: bool,
    /// Copies of the clues and treasure in the text, which only the GM gets.
    pub suggested: Vec<crate::format::Card>,
    /// The titles of the rows of sheets that are not dealt today, and may be on paper.
    pub undealt: Vec<String>,
    pub links_elsewhere: std::collections::HashSet<String>,
    pub cards: List<CardId, Card>,
    pub conclusions: List<ConclusionId, Conclusion>,
    pub events: List<EventId, Event>,
    pub endings: List<EndingId, Ending>,
    pub variants: List<VariantId, Variant>,
    pub claims: Vec<Claim>,
    pub sections: List<SectionId, Section>,
    pub time: Vec<TimeUnit>,
    pub travel: Option<Travel>,
    pub first_location: Option<LocationId>,
    pub standard_start: Start,
    /// Whether the starting information is a list of cards, and no more.
    pub starts_with_cards: bool,
    /// The values for expressions, or `None` if expressions are off.
    pub variables: Option<Variables>,
    pub labels: Labels,
    pub print: Settings,
}

impl Scenario {
    pub(crate) fn is_game(&self) -> bool {
        self.kind == TextKind::Game
    }

    /// Whether the GM's book is to have a map that gmpress draws.
    pub(crate) fn draws_map(&self) -> bool {
        self.map.gm.is_none() && !self.print.leaves_out(AutomaticPart::Map)
    }

    /// Whether the book has an index of people, places, creatures and terms. A short one lists only
    /// its creatures, unless the author asks for more.
    pub(crate) fn has_full_index(&self) -> bool {
        /// With this many named things, a book is too long to leaf through.
        const FEWEST_ENTRIES: usize = 40;
        let named = self.locations.len() + self.characters.len() + self.creatures.len();
        (self.index.is_some() || named >= FEWEST_ENTRIES)
            && !self.print.leaves_out(AutomaticPart::Index)
    }

    pub(crate) fn has_secrets(&self) -> bool {
        self.all_prose().into_iter().any(Prose::has_secrets)
    }

    /// A copy of a rules text for players without the GM's spans, or `None` for any other text.
    pub(crate) fn as_players_text(&self) -> Option<Self> {
        let mut shown = (self.audience == Audience::Players).then(|| self.clone())?;
        shown.edit_prose(&mut |_, prose| *prose = Prose::clone(&prose.seen()));
        shown.sections.retain(|Section { written, .. }| {
            !(written.title.is_empty()
                && written.text.is_empty()
                && written.rows.is_empty()
                && written.after.is_empty())
        });
        Some(shown)
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = GameId> {
        std::iter::once(GameId::Standard).chain(self.variants.keys().map(GameId::Variant))
    }

    pub(crate) fn variant(&self, game: GameId) -> Option<&Variant> {
        match game {
            GameId::Standard => None,
            GameId::Variant(id) => Some(&self.variants[id]),
        }
    }

    pub(crate) fn variant_name(&self, game: GameId) -> Option<&str> {
        Some(&self.variant(game)?.written.name.text)
    }

    pub(crate) fn start(&self, game: GameId) -> &Start {
        self.variant(game)
            .map_or(&self.standard_start, |variant| &variant.start)
    }

    /// Whether the map should mark this as where the party starts.
    pub(crate) fn starts_at(&self, location: LocationId) -> bool {
        self.is_game() && self.first_location == Some(location)
    }

    pub(crate) fn title_of(&self, revealer: Revealer) -> &Name {
        match revealer {
            Revealer::Choice(id) => &self.choices[id].written.title,
            Revealer::Event(id) => &self.events[id].written.title,
        }
    }

    pub(crate) fn first_clock(&self) -> Option<StateId> {
        self.state.position(|entry| entry.kind == StateKind::Clock)
    }

    /// Everything that choices and events do.
    pub(crate) fn effects(&self) -> impl Iterator<Item = &Effects> {
        self.choices
            .iter()
            .flat_map(Choice::all_effects)
            .chain(self.events.iter().map(|event| &event.effects))
    }

    /// Every cost of a choice or a connection.
    pub(crate) fn costs(&self) -> impl Iterator<Item = &Cost> {
        chain!(
            self.choices.iter().flat_map(|choice| &choice.costs),
            self.connections.iter().flat_map(|way| &way.costs)
        )
    }

    pub(crate) fn conditions(&self) -> impl Iterator<Item = &Condition> {
        chain!(
            self.choices.iter().map(|choice| &choice.requires),
            self.connections.iter().map(|way| &way.requires),
            self.events.iter().map(|event| &event.trigger),
            self.endings.iter().map(|ending| &ending.requires),
            self.claims.iter().map(|claim| &claim.with),
        )
    }

    /// The cards on which it depends whether the players have this.
    pub(crate) fn cards_behind<'a>(&'a self, holding: &'a Holding) -> &'a [CardId] {
        match holding {
            Holding::Card(card) => std::slice::from_ref(card),
            Holding::Conclusion(id) => &self.conclusions[*id].cards,
        }
    }

    /// Says of each card whether a condition or a conclusion depends on it.
    pub(crate) fn cards_read(&self) -> List<CardId, bool> {
        let mut read: List<CardId, bool> = vec![false; self.cards.len()].into();
        let asked = self
            .conditions()
            .flat_map(Condition::holdings)
            .flat_map(|holding| self.cards_behind(holding));
        let clues = self
            .conclusions
            .iter()
            .flat_map(|conclusion| &conclusion.cards);
        asked.chain(clues).for_each(|&id| read[id] = true);
        read
    }

    /// Says of each state entry whether a condition, a cost or a roll depends on it.
    pub(crate) fn entries_read(&self) -> List<StateId, bool> {
        let mut read: List<StateId, bool> = self.state.iter().map(|_| false).collect();
        let tested = self
            .conditions()
            .flat_map(Condition::tests)
            .map(|(id, _)| *id);
        let added = self.choices.iter().flat_map(Choice::rolled_with);
        tested
            .chain(added.map(|(id, _)| id))
            .chain(self.costs().map(|cost| cost.of))
            .for_each(|id| read[id] = true);
        read
    }

    /// Whether an entry is a clock that fills up as things get worse. Most clocks run down.
    pub(crate) fn rises(&self, id: StateId) -> bool {
        self.state[id].rises
    }

    /// How much of the first clock is still to run, or 0 in a game without one.
    pub(crate) fn time_left(&self, values: &Values) -> i32 {
        match self.first_clock() {
            Some(clock) if self.rises(clock) => self.state[clock].max - values[clock],
            Some(clock) => values[clock] - self.state[clock].min,
            None => 0,
        }
    }

    pub(crate) fn is_connected(&self, id: LocationId) -> bool {
        self.locations[id]
            .connections
            .iter()
            .any(|&way| self.connections[way].from != self.connections[way].to)
    }

    /// Whether some rule or some start gives players this card.
    pub(crate) fn gives(&self, card: CardId) -> bool {
        !self.cards[card].revealed_by.is_empty()
            || self
                .games()
                .any(|game| self.start(game).held.contains(&card))
    }
}

/// Visits every part of a scenario that has the author's text, shared or mutable.
macro_rules! visit_parts {
    ($scenario:ident, $iter:ident, $method:ident, $visit:ident) => {
        visit_parts!($scenario, $iter, $method, $visit;
            about briefing time travel creatures hazards pregens map suggested;
            state locations choices connections cards conclusions events endings variants claims
            sections);
        $scenario.characters.$iter().for_each(|character| character.$method(Purpose::Gm, $visit));
    };
    (
        $scenario:ident, $iter:ident, $method:ident, $visit:ident;
        $($part:ident)*; $($list:ident)*
    ) => {
        $($scenario.$part.$method(Purpose::Gm, $visit);)*
        $($scenario.$list.$iter().for_each(|item| item.written.$method(Purpose::Gm, $visit));)*
    };
}

impl HoldsText for Scenario {
    fn visit<'a>(&'a self, _: Purpose, visit: &mut dyn FnMut(Purpose, Text<'a>)) {
        visit_parts!(self, iter, visit, visit);
    }

    fn visit_mut<'a>(&'a mut self, _: Purpose, visit: &mut dyn FnMut(Purpose, TextMut<'a>)) {
        visit_parts!(self, iter_mut, visit_mut, visit);
    }
}
