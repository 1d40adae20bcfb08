//! The report on one game's routes, for the terminal and the preview to lay out.

use itertools::chain;
use serde::Serialize;

use super::{events, never_taken, titles};
use crate::base::english::counted;
use crate::model::{EndingId, GameId, StateId, Values, percent};
use crate::pipeline::{Adventure, Project};
use crate::play::{Chance, Outlook, Reasons, Route, Setback};

/// The most points of no return that are shown. The JSON has them all.
const FORFEITS_SHOWN: usize = 8;

#[derive(Serialize)]
pub(crate) struct RouteReport {
    pub(crate) chapter: Option<String>,
    variant: Option<String>,
    pub(crate) topics: Vec<Topic>,
    /// How far the search went.
    pub(crate) extent: String,
}

/// An ending, a conclusion, or a list of findings.
#[derive(Serialize)]
pub(crate) struct Topic {
    pub title: String,
    pub steps: Option<Steps>,
    pub remarks: Vec<Remark>,
}

#[derive(Serialize)]
pub(crate) struct Steps {
    /// The clocks and resources.
    pub columns: Vec<String>,
    pub start: Vec<i32>,
    pub rows: Vec<Row>,
}

#[derive(Serialize)]
pub(crate) struct Row {
    pub title: String,
    pub values: Vec<i32>,
    pub events: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Remark {
    pub label: Option<String>,
    pub text: String,
    pub is_fault: bool,
}

impl Remark {
    fn plain(text: impl Into<String>) -> Self {
        Self {
            label: None,
            text: text.into(),
            is_fault: false,
        }
    }

    fn labelled(label: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            label: Some(label.into()),
            ..Self::plain(text)
        }
    }

    fn unreachable(why: impl Into<String>) -> Self {
        Self {
            is_fault: true,
            ..Self::labelled("Unreachable", why)
        }
    }
}

/// A report for each game of each adventure that has rules.
pub(crate) fn of_every_game(project: &Project) -> Vec<RouteReport> {
    let each = project.adventures().flat_map(|adventure| {
        adventure
            .scenario
            .games()
            .filter_map(|game| RouteReport::of(adventure, game))
    });
    each.collect()
}

impl RouteReport {
    /// Returns `None` for a text without rules.
    pub(crate) fn of(adventure: &Adventure, id: GameId) -> Option<Self> {
        let Adventure {
            scenario, survey, ..
        } = adventure;
        let game = survey.games.get(id)?;
        let reasons = Reasons::new(scenario, game);
        let endings = scenario
            .endings
            .keys()
            .map(|ending_id| ending(&reasons, id, ending_id));
        let traps = game.worst_forfeits(scenario);
        let traps = traps
            .iter()
            .take(FORFEITS_SHOWN)
            .map(|trap| Remark::plain(reasons.forfeit(trap)));
        let never =
            Some(never_taken(scenario, game).join("; ")).filter(|titles| !titles.is_empty());
        let lists = [
            ("Points of no return", traps.collect()),
            ("Never taken", Vec::from_iter(never.map(Remark::plain))),
        ];
        let lists = lists.into_iter().filter(|(_, remarks)| !remarks.is_empty());
        let lists = lists.map(|(title, remarks)| Topic {
            title: title.to_owned(),
            steps: None,
            remarks,
        });
        let extent = if survey.is_complete {
            "Every route was played"
        } else {
            "The search stopped at its limit"
        };
        Some(Self {
            chapter: adventure.chapter.map(|_| adventure.title()),
            variant: scenario
                .variant(id)
                .map(|variant| variant.written.name.text.clone()),
            topics: chain!(endings, conclusions(&reasons), lists).collect(),
            extent: format!("{extent}: {}.", counted(survey.states, "state")),
        })
    }
}

fn steps(route: &Route, reasons: &Reasons) -> Steps {
    let scenario = reasons.scenario;
    let numbers: Vec<StateId> = scenario
        .state
        .keys()
        .filter(|&id| scenario.state[id].kind.is_number())
        .collect();
    let shown = |values: &Values| numbers.iter().map(|&id| values[id]).collect();
    let rows = route.steps.iter().map(|step| Row {
        title: reasons.step(step.made),
        values: shown(&step.values),
        events: events(scenario, step)
            .into_iter()
            .map(str::to_owned)
            .collect(),
    });
    let columns = numbers
        .iter()
        .map(|&id| reasons.wording.noun(id).to_owned())
        .collect();
    Steps {
        columns,
        start: shown(&route.first),
        rows: rows.collect(),
    }
}

fn ending(reasons: &Reasons, game_id: GameId, id: EndingId) -> Topic {
    let (scenario, game, plan) = (reasons.scenario, reasons.game, &reasons.game.plans[id]);
    let title = scenario.endings[id].written.title.text.clone();
    let mut remarks = match &plan.best {
        Some(route) if route.steps.is_empty() => {
            let remarks = vec![Remark::plain(
                "Open from the start: the GM may call it at once.",
            )];
            return Topic {
                title,
                steps: None,
                remarks,
            };
        }
        Some(_) if scenario.has_rolls() => odds(reasons, id),
        Some(_) => Vec::new(),
        None if game.is_complete => vec![Remark::unreachable(reasons.ending(id))],
        None => vec![Remark::plain(
            "No route was found before the search stopped.",
        )],
    };
    if let Some((clock, latest)) = scenario.first_clock().zip(plan.latest_start(scenario)) {
        let amount = |count| reasons.wording.amount(clock, count);
        let slack = plan
            .slack(scenario, game_id)
            .map(|slack| format!("; slack: {}", amount(slack)));
        let label = match scenario.rises(clock) {
            true => "Fullest clock to start with",
            false => "Least clock to start with",
        };
        remarks.push(Remark::labelled(
            label,
            amount(latest) + &slack.unwrap_or_default(),
        ));
    }
    for (label, choices) in [("Also fits", &plan.fits), ("Ruled out by", &plan.rules_out)] {
        if !choices.is_empty() {
            remarks.push(Remark::labelled(
                label,
                titles(scenario, choices.iter().copied()).join("; "),
            ));
        }
    }
    Topic {
        title,
        steps: plan.best.as_ref().map(|route| steps(route, reasons)),
        remarks,
    }
}

fn odds(reasons: &Reasons, id: EndingId) -> Vec<Remark> {
    let plan = &reasons.game.plans[id];
    let safest = plan
        .safest
        .iter()
        .map(|safest| Remark::labelled("Safest way", reasons.steps(&safest.steps)));
    let setbacks = plan.setbacks.iter().map(|found| setback(reasons, found));
    chain!(outlook(reasons, &plan.outlook), safest, setbacks).collect()
}

fn setback(reasons: &Reasons, setback: &Setback) -> Remark {
    let way_on = setback.then.as_ref().map(|steps| reasons.steps(steps));
    let way_on = way_on.map(|steps| format!("{steps}; chance {}", reasons.chance(setback.chance)));
    let label = format!(
        "If step {} is {}",
        setback.at + 1,
        reasons.step(setback.made)
    );
    Remark::labelled(label, way_on.unwrap_or_else(|| "out of reach".to_owned()))
}

/// Describes the chance of something that is reachable, or may be.
fn outlook(reasons: &Reasons, outlook: &Outlook) -> Vec<Remark> {
    let verdict = match (outlook.certain, outlook.chance) {
        (Some(true), _) => "Certain, whatever the dice do".to_owned(),
        (None, _) => "Chance: not known, as the search stopped at its limit".to_owned(),
        (_, Chance::Exact(chance)) => format!(
            "Not certain. Chance with the best play: {}",
            percent(chance)
        ),
        (_, Chance::AtMost(_)) => {
            "Not certain. Its chance depends on a roll whose odds are unknown".to_owned()
        }
        (_, Chance::PastLimit) => {
            "Not certain. Its chance could not be worked out within the limit".to_owned()
        }
    };
    let luck = outlook.bad_luck.as_ref();
    let key_roll = luck
        .and_then(|luck| luck.key_roll)
        .map(|id| &reasons.scenario.choices[id].written.title.text);
    let bad_luck = luck.map(|luck| Remark::labelled("Bad luck", reasons.bad_luck(luck)));
    chain!(
        [Remark::plain(verdict)],
        bad_luck,
        key_roll.map(|title| Remark::labelled("Roll that matters most", title))
    )
    .collect()
}

fn conclusions(reasons: &Reasons) -> Vec<Topic> {
    let each = reasons
        .scenario
        .conclusions
        .iter()
        .zip(&reasons.game.conclusions)
        .map(|(conclusion, prospect)| {
            let remarks = match prospect.reachable {
                Some(false) => vec![Remark::unreachable("no game finds enough of its clues")],
                _ => outlook(reasons, prospect),
            };
            Topic {
                title: format!("Conclusion: {}", conclusion.written.title),
                steps: None,
                remarks,
            }
        });
    each.collect()
}
