//! The routes as JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::model::{EndingId, Scenario, Values};
use crate::pipeline::{Adventure, Project};
use crate::play::{Chance, Move, Outlook, Reasons, Route, Step};
use crate::routes::{events, never_taken, titles};

pub(super) fn of(project: &Project) -> Value {
    let mut all = json_of(&project.main);
    let chapter = |chapter: &Adventure| {
        let mut json = json_of(chapter);
        json["title"] = chapter.title().into();
        json
    };
    if !project.chapters.is_empty() {
        all["complete"] = project
            .adventures()
            .all(|adventure| adventure.survey.games.is_empty() || adventure.survey.is_complete)
            .into();
        all["chapters"] = project.chapters.iter().map(chapter).collect();
    }
    all
}

fn state_json(scenario: &Scenario, values: &Values) -> Value {
    let entries = values.iter_enumerated().map(|(id, &value)| {
        let entry = &scenario.state[id];
        (
            &entry.written.label.text,
            if entry.kind.is_number() {
                json!(value)
            } else {
                json!(value != 0)
            },
        )
    });
    entries.collect()
}

fn ending_json(adventure: &Adventure, reasons: &Reasons, id: EndingId) -> Value {
    let (scenario, game, plan) = (reasons.scenario, reasons.game, &reasons.game.plans[id]);
    let moves = plan.best.iter().flat_map(|route| &route.steps).map(|step| {
        let mut made = move_json(reasons, step.made);
        made["events"] = events(scenario, step).into();
        made["state"] = state_json(scenario, &step.values);
        made
    });
    let mut ending = json!({
        "title": scenario.endings[id].written.title.text,
        "reachable": game.reaches(id),
        "open": scenario.endings[id].is_open(),
        "steps": titles(scenario, plan.best.iter().flat_map(Route::choices)),
        "final": plan.best.as_ref().map_or(json!({}), |route| state_json(scenario, route.last())),
        "least_clock": plan.least_clock,
        "slack": plan.slack(scenario, adventure.game),
        "moves": moves.collect_vec(),
        "fits": titles(scenario, plan.fits.iter().copied()),
        "rules_out": titles(scenario, plan.rules_out.iter().copied()),
        "reason": (game.reaches(id) == Some(false)).then(|| reasons.ending(id)),
    });
    if scenario
        .first_clock()
        .is_some_and(|clock| scenario.rises(clock))
    {
        ending["most_clock"] = plan.most_clock.into();
    }
    add_odds(&mut ending, reasons, id);
    ending
}

fn json_of(adventure: &Adventure) -> Value {
    let scenario = &adventure.scenario;
    let Some(game) = adventure.survey.games.get(adventure.game) else {
        return json!({ "complete": true, "endings": [], "never_taken": [] });
    };
    let reasons = Reasons::new(scenario, game);
    let forfeits = game.forfeits.iter().map(|forfeit| {
        let lost = forfeit.lost.iter().map(|&id| &scenario.endings[id]);
        json!({
            "steps": forfeit.route.steps.iter().map(|step| reasons.title(step.made)).collect_vec(),
            "forfeits": lost.map(|ending| &ending.written.title.text).collect_vec(),
            "clock": scenario.first_clock().map(|clock| forfeit.route.last()[clock]),
        })
    });
    let endings = scenario.endings.keys();
    let mut all = json!({
        "complete": adventure.survey.is_complete,
        "states": adventure.survey.states,
        "endings": endings.map(|id| ending_json(adventure, &reasons, id)).collect_vec(),
        "never_taken": never_taken(scenario, game),
        "points_of_no_return": forfeits.collect_vec(),
    });
    if !scenario.conclusions.is_empty() {
        all["conclusions"] = conclusions_json(&reasons);
    }
    all
}

fn move_json(reasons: &Reasons, made: Move) -> Value {
    let mut json = json!({ "title": reasons.title(made) });
    if let Some(outcome) = reasons.outcome(made) {
        json["outcome"] = outcome.into();
    }
    json
}

fn moves_json(reasons: &Reasons, steps: &[Step]) -> Value {
    steps
        .iter()
        .map(|step| move_json(reasons, step.made))
        .collect()
}

/// A chance to twelve figures, which leaves out the noise of the arithmetic.
fn chance_json(chance: Chance) -> Value {
    chance
        .exact()
        .and_then(|chance| format!("{chance:.11e}").parse::<f64>().ok())
        .into()
}

fn add_outlook(json: &mut Value, reasons: &Reasons, outlook: &Outlook) {
    json["certain"] = outlook.certain.into();
    json["chance"] = chance_json(outlook.chance);
    if let Some(luck) = &outlook.bad_luck {
        json["bad_luck"] =
            json!({ "moves": moves_json(reasons, &luck.route.steps), "endless": luck.is_endless });
        json["key_roll"] = json!(
            luck.key_roll
                .map(|id| &reasons.scenario.choices[id].written.title.text)
        );
    }
}

fn add_odds(json: &mut Value, reasons: &Reasons, id: EndingId) {
    let plan = &reasons.game.plans[id];
    add_outlook(json, reasons, &plan.outlook);
    if let Some(safest) = &plan.safest {
        json["safest"] = moves_json(reasons, &safest.steps);
    }
    if !plan.setbacks.is_empty() {
        let setbacks = plan.setbacks.iter().map(|setback| {
            let mut json = move_json(reasons, setback.made);
            json["move"] = setback.at.into();
            json["chance"] = chance_json(setback.chance);
            json["then"] = setback
                .then
                .as_ref()
                .map(|steps| moves_json(reasons, steps))
                .into();
            json
        });
        json["setbacks"] = setbacks.collect();
    }
}

fn conclusions_json(reasons: &Reasons) -> Value {
    let conclusions = reasons
        .scenario
        .conclusions
        .iter()
        .zip(&reasons.game.conclusions)
        .map(|(conclusion, outlook)| {
            let mut json =
                json!({ "title": conclusion.written.title.text, "reachable": outlook.reachable });
            add_outlook(&mut json, reasons, outlook);
            json
        });
    conclusions.collect()
}
