//! What every GM's document is made from, and how one thing in it mentions another.

use itertools::Itertools;

use crate::aids::Aids;
use crate::model::{
    CardId, ChoiceId, Condition, Cost, Effects, EndingId, EventId, GameId, List, LocationId,
    Revealer, Scenario, Wording,
};
use crate::play::{Game, Survey};
use crate::view::face::CardMark;
use crate::view::formatter::Formatter;
use crate::view::look::Masthead;
use crate::view::terms::{Mention, Terms};

/// A scenario as it is played in one game: the standard one or a variant.
pub(crate) struct GmSide<'a> {
    pub scenario: &'a Scenario,
    survey: &'a Survey,
    pub aids: &'a Aids,
    pub game: GameId,
    pub marks: &'a List<CardId, CardMark>,
    pub(super) wording: Wording<'a>,
    /// The adventures of an anthology.
    pub chapters: Vec<(Masthead, GmSide<'a>)>,
}

impl<'a> GmSide<'a> {
    pub(crate) fn new(
        scenario: &'a Scenario,
        survey: &'a Survey,
        aids: &'a Aids,
        game: GameId,
        marks: &'a List<CardId, CardMark>,
    ) -> Self {
        Self {
            scenario,
            survey,
            aids,
            game,
            marks,
            wording: Wording::new(scenario),
            chapters: Vec::new(),
        }
    }

    pub(crate) fn in_game(&self, game: GameId) -> Self {
        Self::new(self.scenario, self.survey, self.aids, game, self.marks)
    }

    /// What the search found in this game. A text without rules has no search.
    pub(super) fn played(&self) -> Option<&'a Game> {
        self.survey.games.get(self.game)
    }

    pub(crate) fn cards_by_number(&self) -> impl Iterator<Item = CardId> {
        self.scenario
            .cards
            .keys()
            .sorted_by_key(|&id| self.marks[id].number)
    }

    pub(crate) fn starts_with(&self, card: CardId) -> bool {
        self.scenario.start(self.game).held.contains(&card)
    }

    pub(super) fn location(&self, id: LocationId, formatter: &Formatter) -> Mention {
        let location = &self.scenario.locations[id];
        Mention {
            id: formatter.item_id("location", id),
            key: location.key.clone(),
            title: formatter.name(&location.written.name),
        }
    }

    pub(crate) fn card(&self, id: CardId, formatter: &Formatter) -> Mention {
        let title = formatter.name(&self.scenario.cards[id].written.title);
        Mention {
            id: formatter.item_id("card", id),
            key: self.marks[id].number.to_string(),
            title,
        }
    }

    pub(super) fn ending(&self, id: EndingId, formatter: &Formatter) -> Mention {
        let title = formatter.name(&self.scenario.endings[id].written.title);
        Mention {
            id: formatter.item_id("ending", id),
            key: String::new(),
            title,
        }
    }

    /// A choice's key is that of its location.
    pub(super) fn choice(&self, id: ChoiceId, formatter: &Formatter) -> Mention {
        let choice = &self.scenario.choices[id];
        let key = choice
            .at
            .map(|at| self.scenario.locations[at].key.clone())
            .unwrap_or_default();
        Mention {
            id: formatter.item_id("choice", id),
            key,
            title: formatter.name(&choice.written.title),
        }
    }

    fn event(&self, id: EventId, formatter: &Formatter) -> Mention {
        let title = formatter.name(&self.scenario.events[id].written.title);
        Mention {
            id: formatter.item_id("event", id),
            key: String::new(),
            title,
        }
    }

    pub(super) fn revealer(&self, revealer: Revealer, formatter: &Formatter) -> Mention {
        match revealer {
            Revealer::Choice(choice) => self.choice(choice, formatter),
            Revealer::Event(event) => self.event(event, formatter),
        }
    }

    /// The terms of something that has no effects.
    pub(super) fn price(
        &self,
        requires: &Condition,
        costs: &[Cost],
        formatter: &Formatter,
    ) -> Terms {
        let (needs, unless) = self.wording.needs_and_bars(requires);
        let costs = formatter.all(self.wording.costs(costs));
        Terms {
            needs: formatter.all(needs),
            unless: formatter.all(unless),
            costs,
            ..Terms::default()
        }
    }

    pub(super) fn terms(
        &self,
        requires: &Condition,
        costs: &[Cost],
        effects: &Effects,
        formatter: &Formatter,
    ) -> Terms {
        Terms {
            changes: formatter.all(
                effects
                    .changes
                    .iter()
                    .map(|&change| self.wording.change(change)),
            ),
            reveals: effects
                .reveals
                .iter()
                .map(|&card| self.card(card, formatter))
                .collect(),
            ..self.price(requires, costs, formatter)
        }
    }
}

/// What each id begins with in the chapter of an anthology that has this index.
pub(super) fn chapter_prefix(index: usize) -> String {
    format!("chapter-{}-", index + 1)
}
