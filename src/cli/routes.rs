//! `routes`: each ending's best route, as a table or as JSON.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::args::{Listing, Routes};
use super::terminal::{self, BAD, BOLD, DIM, Status};
use crate::check::Reasons;
use crate::diagnostic::Severity;
use crate::draft::{Name, Pairs};
use crate::model::{ChoiceId, Document, EndingId, StateId};
use crate::play::{Plan, Route};
use crate::project::{Flags, Input, Project};

/// Points of no return that the table shows. The JSON has them all.
const FORFEITS_SHOWN: usize = 8;

pub(super) fn run(args: &Routes) -> Status {
    let input = match Input::open(&args.source) {
        Ok(input) => input,
        Err(problem) => return terminal::show(&[problem]),
    };
    let flags = Flags { variant: args.variant.clone(), reading: args.reading.clone(), ..Flags::default() };
    let start = Pairs(args.set.iter().map(|(label, value)| (Name::new(label, Default::default()), *value)).collect());
    let project = match Project::load_from(&input, &flags, &start) {
        Ok(project) => project,
        Err(problems) => {
            return terminal::fail(
                problems
                    .iter()
                    .map(|problem| format!("in --set, {}; {}", problem.message(), problem.help()))
                    .join("\n"),
                Status::WrongUsage,
            );
        }
    };
    let mut diagnostics = project.diagnostics();
    diagnostics.retain(|diagnostic| diagnostic.severity() == Severity::Error || diagnostic.code() == "search-limit");
    let status = terminal::show(&diagnostics);
    let written = match (project.survey.games.is_empty(), args.format) {
        (true, _) if status == Status::Failed => status,
        (true, Listing::Text) => {
            terminal::say(format_args!(
                "{} has no state, choices or endings, so there are no routes",
                args.source.display()
            ));
            status
        }
        (_, Listing::Json) => terminal::data(format!("{:#}\n", json_of(&project)).as_bytes()),
        (false, Listing::Text) => terminal::styled_data(&table_of(&project)),
    };
    status.max(written)
}

fn titles(document: &Document, choices: impl IntoIterator<Item = ChoiceId>) -> Vec<&str> {
    choices.into_iter().map(|id| document.choice(id).title.text.as_str()).collect()
}

/// How much less of the first clock the game could start with, and still reach the ending.
fn slack(project: &Project, plan: &Plan) -> Option<i32> {
    let rules = &project.document.rules;
    plan.best.as_ref()?;
    Some(rules.starts[project.game()].values[rules.first_clock()?.0] - plan.least_clock?)
}

pub(super) fn json_of(project: &Project) -> Value {
    let document = &project.document;
    let Some(game) = project.survey.games.get(project.game()) else {
        return json!({ "complete": true, "endings": [], "never_taken": [] });
    };
    let reasons = Reasons::new(document, game);
    let state = |values: &[i32]| -> Value {
        let entries = document.draft.state.iter().zip(&document.rules.state).zip(values);
        entries
            .map(|((written, entry), &value)| {
                (written.label.text.clone(), if entry.kind.is_number() { json!(value) } else { json!(value != 0) })
            })
            .collect()
    };
    let moves = |route: &Route| -> Vec<Value> {
        let events = |step: &crate::play::Step| {
            step.fired.iter().map(|id| &document.draft.events[id.0].title.text).collect::<Vec<_>>()
        };
        let described = route.steps.iter().map(|step| (reasons.title(step.made), events(step), state(&step.values)));
        described.map(|(title, events, state)| json!({ "title": title, "events": events, "state": state })).collect()
    };
    let endings = game.plans.iter().zip(&document.draft.endings).enumerate().map(|(index, (plan, ending))| {
        let best = plan.best.as_ref();
        json!({
            "title": ending.title.text,
            "reachable": (best.is_some() || game.is_complete).then_some(best.is_some()),
            "open": document.rules.endings[index].is_open,
            "steps": titles(document, best.into_iter().flat_map(Route::choices)),
            "final": state(best.map_or(&[], Route::last)),
            "least_clock": plan.least_clock,
            "slack": slack(project, plan),
            "moves": best.map(moves).unwrap_or_default(),
            "fits": titles(document, plan.fits.iter().copied()),
            "rules_out": titles(document, plan.rules_out.iter().copied()),
            "reason": (best.is_none() && game.is_complete).then(|| reasons.ending(EndingId(index))),
        })
    });
    let forfeits = game.forfeits.iter().map(|forfeit| {
        let lost: Vec<_> = forfeit.lost.iter().map(|id| &document.draft.endings[id.0].title.text).collect();
        let steps: Vec<_> = forfeit.route.steps.iter().map(|step| reasons.title(step.made)).collect();
        json!({ "steps": steps, "forfeits": lost, "clock": document.rules.first_clock().map(|clock| forfeit.route.last()[clock.0]) })
    });
    json!({
        "complete": project.survey.is_complete,
        "states": project.survey.states,
        "endings": endings.collect::<Vec<_>>(),
        "never_taken": titles(document, game.taken.iter().positions(|taken| !taken && game.is_complete).map(ChoiceId)),
        "points_of_no_return": forfeits.collect::<Vec<_>>(),
    })
}

fn steps_table(route: &Route, reasons: &Reasons) -> String {
    let document = reasons.document;
    let numbers: Vec<StateId> =
        document.rules.state.iter().positions(|entry| entry.kind.is_number()).map(StateId).collect();
    let row = |title: String, values: &[i32]| {
        std::iter::once(title).chain(numbers.iter().map(|id| values[id.0].to_string())).collect::<Vec<_>>()
    };
    let mut rows = vec![
        std::iter::once(String::new()).chain(numbers.iter().map(|&id| reasons.wording.noun(id).to_owned())).collect(),
        row("   Start".to_owned(), &route.first),
    ];
    rows.extend(
        route
            .steps
            .iter()
            .zip(1..)
            .map(|(step, number)| row(format!("{number}. {}", reasons.title(step.made)), &step.values)),
    );
    let widths: Vec<usize> = (0..=numbers.len())
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
        .collect();
    let mut text = String::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row
            .iter()
            .zip(&widths)
            .enumerate()
            .map(
                |(column, (cell, &width))| {
                    if column == 0 { format!("{cell:width$}") } else { format!("{cell:>width$}") }
                },
            )
            .join("  ");
        let fired = index
            .checked_sub(2)
            .into_iter()
            .flat_map(|step| &route.steps[step].fired)
            .map(|id| format!("  {DIM}event: {}{DIM:#}", document.draft.events[id.0].title))
            .join("");
        _ = if index == 0 { writeln!(text, "  {DIM}{cells}{DIM:#}") } else { writeln!(text, "  {cells}{fired}") };
    }
    text
}

pub(super) fn table_of(project: &Project) -> String {
    let document = &project.document;
    let Some(game) = project.survey.games.get(project.game()) else { return String::new() };
    let (reasons, clock) = (Reasons::new(document, game), document.rules.first_clock());
    let mut text = String::new();
    for (index, (plan, ending)) in game.plans.iter().zip(&document.draft.endings).enumerate() {
        _ = writeln!(text, "{BOLD}{}{BOLD:#}", ending.title);
        match &plan.best {
            Some(route) if route.steps.is_empty() => text += "  Open from the start: the GM may call it at once.\n",
            Some(route) => text += &steps_table(route, &reasons),
            None if game.is_complete => {
                _ = writeln!(text, "  {BAD}Unreachable{BAD:#}: {}", reasons.ending(EndingId(index)))
            }
            None => text += "  No route was found before the search stopped.\n",
        }
        if plan.best.as_ref().is_none_or(|route| !route.steps.is_empty()) {
            if let Some((clock, least)) = clock.zip(plan.least_clock) {
                let slack = slack(project, plan)
                    .map(|slack| format!("; slack: {}", reasons.wording.amount(clock, slack)))
                    .unwrap_or_default();
                _ = writeln!(text, "  Least clock to start with: {}{slack}", reasons.wording.amount(clock, least));
            }
            for (label, choices) in [("Also fits", &plan.fits), ("Ruled out by", &plan.rules_out)]
                .into_iter()
                .filter(|(_, choices)| !choices.is_empty())
            {
                _ = writeln!(text, "  {label}: {}", titles(document, choices.iter().copied()).join("; "));
            }
        }
        text.push('\n');
    }
    let traps = game.traps(clock);
    if !traps.is_empty() {
        _ = writeln!(text, "{BOLD}Points of no return{BOLD:#}");
        traps.iter().take(FORFEITS_SHOWN).for_each(|trap| _ = writeln!(text, "  {}", reasons.forfeit(trap)));
        text.push('\n');
    }
    let never = titles(document, game.taken.iter().positions(|taken| !taken && game.is_complete).map(ChoiceId));
    if !never.is_empty() {
        _ = writeln!(text, "{BOLD}Never taken{BOLD:#}\n  {}\n", never.join("; "));
    }
    let extent = if project.survey.is_complete { "Every route was played" } else { "The search stopped at its limit" };
    text + &format!("{DIM}{extent}: {}.{DIM:#}\n", crate::english::counted(project.survey.states, "state"))
}
