//! Works out `{{ … }}` in prose, from the author's variables and the scenario's facts.
//!
//! Facts are functions that take a name and give a number, so no expression can list the GM's
//! titles.

use std::sync::Arc;

use tera::{Context, Error, Kwargs, State, Tera, TeraResult};

use crate::base::diagnostic::{Code, Report};
use crate::base::names::NameIndex;
use crate::base::{english, pattern};
use crate::format::{Audience, HoldsText, Name, Pairs, Purpose};
use crate::model::{
    ChoiceId, ConclusionId, Cost, EndingId, GameId, List, Scenario, StateId, percent,
};
use crate::play::{Outlook, Survey};
use crate::text::{Block, Prose, Run};

/// The most bytes that one expression may have, and that its result may have.
const LONGEST: usize = 500;
const LONGEST_RESULT: usize = 10_000;

/// The numbers of one game that an expression can ask for, with the names that it finds them by.
struct Facts {
    state: NameIndex,
    start: List<StateId, tera::Value>,
    is_public: List<StateId, bool>,
    first_clock: Option<StateId>,
    choices: NameIndex,
    costs: List<ChoiceId, Vec<Cost>>,
    endings: NameIndex,
    least_clocks: List<EndingId, Option<i32>>,
    chances: List<EndingId, String>,
    conclusions: NameIndex,
    conclusion_chances: List<ConclusionId, String>,
}

fn find<Id: From<usize>>(names: &NameIndex, name: &str, noun: &str) -> TeraResult<Id> {
    names.find(name).map(Id::from).ok_or_else(|| {
        Error::message(format!(
            "there is no {noun} called “{name}”; {}",
            names.advice(name, "check its spelling")
        ))
    })
}

impl Facts {
    fn of(scenario: &Scenario, survey: &Survey, game: GameId) -> Self {
        let start = scenario
            .start(game)
            .values
            .iter_enumerated()
            .map(|(id, &value)| {
                if scenario.state[id].kind.is_number() {
                    value.into()
                } else {
                    (value != 0).into()
                }
            });
        // There is no search only if the source has other errors, so a zero spares a further one.
        let least_clock = |id: EndingId| {
            survey
                .games
                .get(game)
                .map_or(Some(0), |game| game.plans[id].least_clock)
        };
        // An unknown chance is no error, since a kit is built even if the search hit its limit.
        let chance = |outlook: Option<&Outlook>| {
            outlook
                .and_then(|outlook| outlook.chance.exact())
                .map_or(scenario.labels.get("chance_unknown").to_owned(), percent)
        };
        let played = survey.games.get(game);
        Self {
            chances: scenario
                .endings
                .keys()
                .map(|id| chance(played.map(|game| &game.plans[id].outlook)))
                .collect(),
            conclusions: NameIndex::new(
                scenario
                    .conclusions
                    .iter()
                    .map(|conclusion| conclusion.written.title.text.as_str()),
            ),
            conclusion_chances: scenario
                .conclusions
                .keys()
                .map(|id| chance(played.map(|game| &game.conclusions[id])))
                .collect(),
            state: NameIndex::new(
                scenario
                    .state
                    .iter()
                    .map(|entry| entry.written.label.text.as_str()),
            ),
            start: start.collect(),
            is_public: scenario.state.iter().map(|entry| entry.is_public).collect(),
            first_clock: scenario.first_clock(),
            choices: NameIndex::new(
                scenario
                    .choices
                    .iter()
                    .map(|choice| choice.written.title.text.as_str()),
            ),
            costs: scenario
                .choices
                .iter()
                .map(|choice| choice.costs.clone())
                .collect(),
            endings: NameIndex::new(
                scenario
                    .endings
                    .iter()
                    .map(|ending| ending.written.title.text.as_str()),
            ),
            least_clocks: scenario.endings.keys().map(least_clock).collect(),
        }
    }

    fn chance(&self, arguments: &Kwargs, audience: Audience) -> TeraResult<String> {
        if audience == Audience::Players {
            return Err(Error::message("players' text cannot quote a chance"));
        }
        if let Some(title) = arguments.get::<&str>("conclusion")? {
            let id: ConclusionId = find(&self.conclusions, title, "conclusion")?;
            return Ok(self.conclusion_chances[id].clone());
        }
        let id: EndingId = find(
            &self.endings,
            arguments.must_get::<&str>("ending")?,
            "ending",
        )?;
        Ok(self.chances[id].clone())
    }

    /// The entry named by `of`, or else the first clock.
    fn entry(&self, arguments: &Kwargs, audience: Audience) -> TeraResult<StateId> {
        let id = match arguments.get::<&str>("of")? {
            Some(label) => find(&self.state, label, "state entry")?,
            None => self
                .first_clock
                .ok_or_else(|| Error::message("say which entry with of=\"…\""))?,
        };
        match audience == Audience::Players && !self.is_public[id] {
            true => Err(Error::message(
                "players' text cannot use state that is hidden from them",
            )),
            false => Ok(id),
        }
    }
}

fn in_words(count: i64) -> String {
    num2words::Num2Words::new(count)
        .to_words()
        .unwrap_or_else(|_| count.to_string())
}

fn noun_for(count: i64, arguments: &Kwargs) -> TeraResult<String> {
    let one = arguments.must_get::<&str>("one")?;
    Ok(if count.abs() == 1 {
        one.to_owned()
    } else {
        arguments
            .get::<&str>("many")?
            .map_or_else(|| english::plural(one), str::to_owned)
    })
}

fn engine(facts: &Arc<Facts>, audience: Audience) -> Tera {
    let mut tera = Tera::default();
    let shared = Arc::clone(facts);
    tera.register_function(
        "start",
        move |arguments: Kwargs, _: &State| -> TeraResult<tera::Value> {
            Ok(shared.start[shared.entry(&arguments, audience)?].clone())
        },
    );
    let shared = Arc::clone(facts);
    tera.register_function(
        "cost",
        move |arguments: Kwargs, _: &State| -> TeraResult<i32> {
            let choice: ChoiceId = find(
                &shared.choices,
                arguments.must_get::<&str>("choice")?,
                "choice",
            )?;
            let of = shared.entry(&arguments, audience)?;
            Ok(shared.costs[choice]
                .iter()
                .find(|cost| cost.of == of)
                .map_or(0, |cost| cost.amount))
        },
    );
    let shared = Arc::clone(facts);
    tera.register_function(
        "least_clock",
        move |arguments: Kwargs, _: &State| -> TeraResult<i32> {
            let ending: EndingId = find(
                &shared.endings,
                arguments.must_get::<&str>("ending")?,
                "ending",
            )?;
            // This refuses a first clock that is hidden from the reader.
            shared.entry(&arguments, audience)?;
            shared.least_clocks[ending]
                .ok_or_else(|| Error::message("no starting clock is known to reach that ending"))
        },
    );
    let shared = Arc::clone(facts);
    tera.register_function("chance", move |arguments: Kwargs, _: &State| {
        shared.chance(&arguments, audience)
    });
    tera.register_function("range", |_: Kwargs, _: &State| -> TeraResult<i32> {
        Err(Error::message("`range` cannot be used in prose"))
    });
    tera.register_filter("words", |count: i64, _: Kwargs, _: &State| in_words(count));
    tera.register_filter("plural", |count: i64, arguments: Kwargs, _: &State| {
        noun_for(count, &arguments)
    });
    tera.register_filter(
        "count",
        |count: i64, arguments: Kwargs, _: &State| -> TeraResult<String> {
            Ok(format!(
                "{} {}",
                in_words(count),
                noun_for(count, &arguments)?
            ))
        },
    );
    tera
}

fn add_variables(context: &mut Context, variables: &Pairs<Name>) {
    for (name, value) in &variables.0 {
        match (value.text.parse::<i64>(), value.text.parse::<bool>()) {
            // "0451" and "+2" are text, since a number would not print as they do.
            (Ok(number), _) if number.to_string() == value.text => {
                context.insert(name.text.clone(), &number)
            }
            (_, Ok(flag)) => context.insert(name.text.clone(), &flag),
            _ => context.insert(name.text.clone(), &value.text),
        }
    }
}

/// A Tera error's message alone, and the bytes of the template that it is about.
pub(crate) fn explain(error: &Error) -> (String, std::ops::Range<usize>) {
    match error.kind() {
        tera::ErrorKind::SyntaxError(report) | tera::ErrorKind::RenderingError(report) => {
            (report.message().to_owned(), report.span().range.clone())
        }
        _ => (error.to_string(), 0..0),
    }
}

/// All that the expressions in one audience's text can know.
struct Scope {
    tera: Tera,
    context: Context,
    help: &'static str,
}

impl Scope {
    fn evaluate(&self, expression: &str) -> Result<String, String> {
        // Editors curl quotes unasked.
        let source = expression.replace(['“', '”'], "\"");
        if source.len() > LONGEST || source.matches(" for ").count() > 1 {
            return Err("it is too long".to_owned());
        }
        let text = self
            .tera
            .render_str(&source, &self.context, false)
            .map_err(|error| explain(&error).0)?;
        if text.len() > LONGEST_RESULT {
            Err("its result is too long".to_owned())
        } else {
            Ok(text)
        }
    }

    /// Works out the expressions in the runs that are `wanted`.
    fn expand(&self, prose: &mut Prose, wanted: fn(&Run) -> bool, report: &mut Report) {
        prose.edit_lines(&mut |line| {
            for run in line
                .runs_mut()
                .filter(|run| wanted(run) && !run.style.code && run.text.contains("{{"))
            {
                let expanded = pattern!(r"\{\{.*?\}\}|\{\{.*").replace_all(
                    &run.text,
                    |found: &regex::Captures| {
                        let value = self.evaluate(&found[0]);
                        let value = value.inspect(|value| report.ledger.computed(run.span, value));
                        value.unwrap_or_else(|why| {
                            let message = format!("cannot work out {}: {why}", &found[0]);
                            report
                                .add(Code::Expression, run.span, message, self.help)
                                .near(&found[0]);
                            String::new()
                        })
                    },
                );
                run.text = expanded.into_owned();
            }
        });
    }
}

fn public_context(scenario: &Scenario, game: GameId, variables: &Pairs<Name>) -> Context {
    let mut context = Context::new();
    let players = &scenario.about.players.text;
    context.insert("variant", scenario.variant_name(game).unwrap_or_default());
    context.insert("minutes", &scenario.about.minutes);
    match players.parse::<i64>() {
        Ok(count) => context.insert("players", &count),
        Err(_) => context.insert("players", players),
    }
    add_variables(&mut context, variables);
    context
}

/// Replaces every expression with its value in one game. Each key's own audience decides what it
/// can name.
pub(crate) fn work_out(
    scenario: &mut Scenario,
    survey: &Survey,
    game: GameId,
    report: &mut Report,
) {
    let Some(variables) = &scenario.variables else {
        return;
    };
    let facts = Arc::new(Facts::of(scenario, survey, game));
    let players = Scope {
        tera: engine(&facts, Audience::Players),
        context: public_context(scenario, game, &variables.for_all),
        help: "players' text can use `variables` and facts, but not `gm_variables`",
    };
    let mut gm = Scope {
        tera: engine(&facts, Audience::Gm),
        context: players.context.clone(),
        help: "use a name from `variables`, or start(of=\"…\"), cost(choice=\"…\", of=\"…\"), \
               least_clock(ending=\"…\") or chance(ending=\"…\")",
    };
    add_variables(&mut gm.context, &variables.for_gm);
    let is_all_public = scenario.about.audience == Some(Audience::Players);
    scenario.edit_prose(&mut |purpose, prose| {
        if purpose != Purpose::Players && !is_all_public {
            return gm.expand(prose, |_| true, report);
        }
        for block in &mut prose.0 {
            match block {
                Block::Aside(aside) if aside.is_secret() => {
                    gm.expand(&mut aside.body, |_| true, report)
                }
                _ => {}
            }
        }
        gm.expand(prose, |run| run.style.secret, report);
        players.expand(prose, |run| !run.style.secret, report);
    });
}
