//! The results of the search, as the checks and the views read them.

use itertools::Itertools;

use super::game::Move;
use crate::model::{
    CardId, ChoiceId, ConclusionId, EndingId, EventId, GameId, List, LocationId, Scenario, StateId,
    Values,
};

/// All that the search found, for every game and claim.
#[derive(Default)]
pub(crate) struct Survey {
    /// Whether the search finished within its limit.
    pub is_complete: bool,
    pub states: usize,
    pub games: List<GameId, Game>,
    pub claims: Vec<(Verdict, Outlook)>,
}

/// All that follows from one start.
pub(crate) struct Game {
    /// Whether every position was explored. Only then does "not found" mean "impossible".
    pub is_complete: bool,
    pub plans: List<EndingId, Plan>,
    // These four say whether each thing happens on some route.
    pub taken: List<ChoiceId, bool>,
    pub visited: List<LocationId, bool>,
    pub fired: List<EventId, bool>,
    pub revealed: List<CardId, bool>,
    /// The lowest and highest value of each entry that a rule reads, while the game goes on.
    pub ranges: List<StateId, Extremes>,
    /// The shortest way to a point from which no ending is left.
    pub stuck: Option<Route>,
    /// The shortest run of bad luck that leaves no ending, although the players did their best to
    /// keep one.
    pub stranded: Option<Route>,
    pub conclusions: List<ConclusionId, Outlook>,
    pub failed_closures: Vec<FailedClosure>,
    pub loops: Vec<FreeLoop>,
    pub forfeits: Vec<Forfeit>,
}

#[derive(Clone, Copy)]
pub(crate) struct Extremes {
    pub lowest: i32,
    pub highest: i32,
}

/// A closure that can be taken while its ending's condition fails, and the shortest route that ends
/// so.
pub(crate) struct FailedClosure {
    pub made: Move,
    pub route: Route,
}

/// How one ending is reached.
pub(crate) struct Plan {
    /// The route that leaves most of the first clock to run, and then has the fewest choices.
    pub best: Option<Route>,
    /// The smallest starting value of the first clock from which it can be reached.
    pub least_clock: Option<i32>,
    /// The largest such value, if that clock fills up.
    pub most_clock: Option<i32>,
    /// Choices off the best route that some route to this ending takes.
    pub fits: Vec<ChoiceId>,
    /// Choices that some game takes, but no route to this ending does.
    pub rules_out: Vec<ChoiceId>,
    pub outlook: Outlook,
    /// The way with the best chance, where that is not the best route.
    pub safest: Option<Route>,
    /// What to do when a roll on the best route goes another way.
    pub setbacks: Vec<Setback>,
}

impl Plan {
    /// The least generous start of the first clock from which the ending can still be reached.
    pub(crate) fn latest_start(&self, scenario: &Scenario) -> Option<i32> {
        match scenario.rises(scenario.first_clock()?) {
            true => self.most_clock,
            false => self.least_clock,
        }
    }

    /// How much further the first clock could have run at the start of `game`, with the ending
    /// still in reach.
    pub(crate) fn slack(&self, scenario: &Scenario, game: GameId) -> Option<i32> {
        self.best.as_ref()?;
        let start = scenario.start(game).values[scenario.first_clock()?];
        Some((start - self.latest_start(scenario)?).abs())
    }
}

/// How the dice bear on an ending or a conclusion, for players who aim for it.
#[derive(Default)]
pub(crate) struct Outlook {
    /// Whether the luckiest dice reach it, or `None` if the search stopped before it could tell.
    pub reachable: Option<bool>,
    /// Whether the best play reaches it with any dice, or `None` likewise.
    pub certain: Option<bool>,
    pub chance: Chance,
    /// How the dice can beat the players, if it is reachable but not certain.
    pub bad_luck: Option<BadLuck>,
}

impl Outlook {
    /// The outlook in a game with no dice, where all that can be reached is certain.
    pub(super) fn without_dice(is_found: bool, is_complete: bool) -> Self {
        let chance = if is_complete {
            Chance::Exact(f64::from(u8::from(is_found)))
        } else {
            Chance::PastLimit
        };
        Self {
            reachable: (is_found || is_complete).then_some(is_found),
            certain: is_complete.then_some(is_found),
            chance,
            bad_luck: None,
        }
    }
}

/// The chance of reaching a goal with the best play.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Chance {
    Exact(f64),
    /// A roll with no dice could change it, though not to more than this.
    AtMost(f64),
    /// The search stopped before it could tell.
    #[default]
    PastLimit,
}

impl Chance {
    pub(crate) fn exact(self) -> Option<f64> {
        if let Self::Exact(chance) = self {
            Some(chance)
        } else {
            None
        }
    }
}

/// The shortest game in which the players do their best, and the dice beat them.
pub(crate) struct BadLuck {
    pub route: Route,
    /// Whether the goal is never lost, but the last steps can repeat for ever.
    pub is_endless: bool,
    /// The roll at which most of the chance is lost.
    pub key_roll: Option<ChoiceId>,
}

/// A roll on the best route that goes worse than the route needs.
pub(crate) struct Setback {
    /// The roll, with the outcome that the route did not count on.
    pub made: Move,
    /// The index of that roll among the route's steps.
    pub at: usize,
    pub chance: Chance,
    /// The best way on, or `None` if the ending is lost.
    pub then: Option<Vec<Step>>,
}

/// Some moves from a start, with the state after each.
#[derive(Clone)]
pub(crate) struct Route {
    /// The values before the first step.
    pub first: Values,
    pub steps: Vec<Step>,
}

impl Route {
    /// The values after the last step.
    pub(crate) fn last(&self) -> &Values {
        self.steps.last().map_or(&self.first, |step| &step.values)
    }

    pub(crate) fn choices(&self) -> impl Iterator<Item = ChoiceId> {
        self.steps.iter().filter_map(|step| step.made.choice())
    }
}

#[derive(Clone)]
pub(crate) struct Step {
    pub made: Move,
    /// The values once events have settled.
    pub values: Values,
    pub fired: Vec<EventId>,
}

/// A point of no return: the route's last step forfeits some endings.
pub(crate) struct Forfeit {
    pub route: Route,
    pub lost: Vec<EndingId>,
    /// Whether it loses the last of the endings that a closure leads to.
    pub loses_every_plan: bool,
}

/// Steps that can be repeated to gain something at no cost.
pub(crate) struct FreeLoop {
    pub gains: StateId,
    /// The route's steps from here on are the loop.
    pub starts_at: usize,
    pub route: Route,
}

/// What became of a claim's ending.
pub(crate) enum Verdict {
    Reached(Route),
    /// It cannot be reached. The findings from the claim's start explain why.
    Unreachable(Box<Game>),
    /// The search stopped before it could tell.
    Unknown,
}

impl Game {
    pub(crate) fn can_fail_to_close(&self, choice: ChoiceId) -> bool {
        self.failed_closures
            .iter()
            .any(|failed| failed.made.choice() == Some(choice))
    }

    /// Whether an ending can be reached, or `None` if the search stopped before it could tell.
    pub(crate) fn reaches(&self, ending: EndingId) -> Option<bool> {
        let is_found = self.plans[ending].best.is_some();
        (is_found || self.is_complete).then_some(is_found)
    }

    /// The points of no return that players are likeliest to walk into unawares, worst first. On
    /// the way to one no choice is repeated, and its last choice does not always lose its endings.
    pub(crate) fn worst_forfeits(&self, scenario: &Scenario) -> Vec<&Forfeit> {
        let is_surprise = |forfeit: &&Forfeit| {
            let last = forfeit.route.steps.last();
            let last = last.and_then(|step| step.made.choice());
            let always_loses = |ending: &EndingId| {
                last.is_some_and(|choice| self.plans[*ending].rules_out.contains(&choice))
            };
            forfeit.route.choices().all_unique() && !forfeit.lost.iter().all(always_loses)
        };
        let rank = |forfeit: &&Forfeit| {
            let spent = -scenario.time_left(forfeit.route.last());
            (!forfeit.loses_every_plan, forfeit.route.steps.len(), spent)
        };
        let ranked = self.forfeits.iter().filter(is_surprise).sorted_by_key(rank);
        ranked
            .unique_by(|forfeit| forfeit.route.choices().sorted().collect::<Vec<_>>())
            .collect()
    }
}
