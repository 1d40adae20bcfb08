//! Works out `{{ … }}` in prose, from the author's variables and the scenario's facts.
//!
//! Facts are functions that take a name and give a number, so no expression can list the GM's titles.

use std::collections::HashMap;
use std::sync::Arc;

use tera::{Context, Error, Kwargs, State, Tera, TeraResult};

use crate::diagnostic::{Code, Report};
use crate::draft::{Audience, Draft, Name, Pairs, Value};
use crate::english::{self, pattern};
use crate::model::Document;
use crate::names::Vocabulary;
use crate::play::Survey;
use crate::text::Prose;

/// Characters in one expression, and in what it gives.
const LONGEST: usize = 500;
const LONGEST_RESULT: usize = 10_000;

struct Facts {
    state: Vocabulary,
    /// Each entry's starting value, and whether players see it.
    start: Vec<(tera::Value, bool)>,
    first_clock: Option<usize>,
    choices: Vocabulary,
    costs: Vec<HashMap<usize, i32>>,
    endings: Vocabulary,
    least_clocks: Vec<Option<i32>>,
}

fn find(names: &Vocabulary, name: &str, noun: &str) -> TeraResult<usize> {
    names.find(name).ok_or_else(|| {
        Error::message(format!("there is no {noun} called “{name}”; {}", names.advice(name, "check its spelling")))
    })
}

impl Facts {
    fn of(document: &Document, survey: Option<&Survey>, game: usize) -> Self {
        let Document { draft, rules, .. } = document;
        let start = rules.state.iter().zip(&rules.starts[game].values);
        let plans = survey.and_then(|survey| survey.games.get(game)).map(|game| &game.plans);
        Self {
            state: Vocabulary::new(draft.state.iter().map(|entry| entry.label.text.as_str())),
            start: start
                .map(|(entry, &value)| {
                    (if entry.kind.is_number() { value.into() } else { (value != 0).into() }, entry.is_public)
                })
                .collect(),
            first_clock: rules.first_clock().map(|clock| clock.0),
            choices: Vocabulary::new(draft.choices().map(|(_, choice)| choice.title.text.as_str())),
            costs: rules
                .choices
                .iter()
                .map(|choice| choice.spend.iter().map(|(id, cost)| (id.0, *cost)).collect())
                .collect(),
            endings: Vocabulary::new(draft.endings.iter().map(|ending| ending.title.text.as_str())),
            // Without a search, other errors are being reported, and a stand-in adds none to them.
            least_clocks: plans.map_or(vec![Some(0); rules.endings.len()], |plans| {
                plans.iter().map(|plan| plan.least_clock).collect()
            }),
        }
    }

    /// The entry named by `of`, or else the first clock.
    fn entry(&self, arguments: &Kwargs, for_players: bool) -> TeraResult<usize> {
        let index = match arguments.get::<&str>("of")? {
            Some(label) => find(&self.state, label, "state entry")?,
            None => self.first_clock.ok_or_else(|| Error::message("say which entry with of=\"…\""))?,
        };
        match for_players && !self.start[index].1 {
            true => Err(Error::message("players' text cannot use state that is hidden from them")),
            false => Ok(index),
        }
    }
}

fn in_words(count: i64) -> String {
    num2words::Num2Words::new(count).to_words().unwrap_or_else(|_| count.to_string())
}

fn noun_for(count: i64, arguments: &Kwargs) -> TeraResult<String> {
    let one = arguments.must_get::<&str>("one")?;
    Ok(if count.abs() == 1 {
        one.to_owned()
    } else {
        arguments.get::<&str>("many")?.map_or_else(|| english::plural(one), str::to_owned)
    })
}

fn engine(facts: &Arc<Facts>, for_players: bool) -> Tera {
    let mut tera = Tera::default();
    let own = Arc::clone(facts);
    tera.register_function("start", move |arguments: Kwargs, _: &State| -> TeraResult<tera::Value> {
        Ok(own.start[own.entry(&arguments, for_players)?].0.clone())
    });
    let own = Arc::clone(facts);
    tera.register_function("cost", move |arguments: Kwargs, _: &State| -> TeraResult<i32> {
        let choice = find(&own.choices, arguments.must_get::<&str>("choice")?, "choice")?;
        Ok(own.costs[choice].get(&own.entry(&arguments, for_players)?).copied().unwrap_or(0))
    });
    let own = Arc::clone(facts);
    tera.register_function("least_clock", move |arguments: Kwargs, _: &State| -> TeraResult<i32> {
        let ending = find(&own.endings, arguments.must_get::<&str>("ending")?, "ending")?;
        own.least_clocks[ending].ok_or_else(|| Error::message("no starting clock is known to reach that ending"))
    });
    tera.register_function("range", |_: Kwargs, _: &State| -> TeraResult<i32> {
        Err(Error::message("`range` cannot be used in prose"))
    });
    tera.register_filter("words", |count: i64, _: Kwargs, _: &State| in_words(count));
    tera.register_filter("plural", |count: i64, arguments: Kwargs, _: &State| noun_for(count, &arguments));
    tera.register_filter("count", |count: i64, arguments: Kwargs, _: &State| -> TeraResult<String> {
        Ok(format!("{} {}", in_words(count), noun_for(count, &arguments)?))
    });
    tera
}

fn add_variables(context: &mut Context, variables: &Pairs<Name>) {
    for (name, value) in &variables.0 {
        match (value.text.parse::<i64>(), value.text.parse::<bool>()) {
            (Ok(number), _) => context.insert(name.text.clone(), &number),
            (_, Ok(flag)) => context.insert(name.text.clone(), &flag),
            _ => context.insert(name.text.clone(), &value.text),
        }
    }
}

/// The prose that can reach a player's file or a store page.
fn public_prose(draft: &mut Draft) -> Vec<&mut Prose> {
    let mut all = vec![&mut draft.pitch, &mut draft.content_notice, &mut draft.license, &mut draft.credits];
    all.extend(draft.roles.iter_mut().map(|role| &mut role.text));
    all.extend(draft.cards.iter_mut().flat_map(|card| [&mut card.text, &mut card.task]));
    all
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

fn expand(prose: &mut Prose, tera: &Tera, context: &Context, help: &str, report: &mut Report) {
    prose.edit_lines(&mut |line| {
        for run in line.runs_mut().filter(|run| !run.style.code && run.text.contains("{{")) {
            let span = run.span;
            let expanded = pattern!(r"\{\{.*?\}\}|\{\{.*").replace_all(&run.text, |found: &regex::Captures| {
                // Editors curl quotes unasked.
                let source = found[0].replace(['“', '”'], "\"");
                let result = match source.len() > LONGEST || source.matches(" for ").count() > 1 {
                    true => Err("it is too long".to_owned()),
                    false => tera.render_str(&source, context, false).map_err(|error| explain(&error).0),
                };
                result
                    .and_then(|text| {
                        if text.len() > LONGEST_RESULT { Err("its result is too long".to_owned()) } else { Ok(text) }
                    })
                    .unwrap_or_else(|why| {
                        report
                            .add(Code::Expression, span, format!("cannot work out {}: {why}", &found[0]), help)
                            .near(&found[0]);
                        String::new()
                    })
            });
            run.text = expanded.into_owned();
        }
    });
}

/// Replaces every expression with its value in the game with this index.
pub(crate) fn work_out(document: &mut Document, survey: Option<&Survey>, game: usize, report: &mut Report) {
    if !document.draft.expressions {
        return;
    }
    let facts = Arc::new(Facts::of(document, survey, game));
    let mut public = Context::new();
    public.insert("variant", document.variant_name(game).unwrap_or_default());
    let draft = &mut document.draft;
    public.insert("players", &draft.players.text);
    public.insert("minutes", &draft.minutes);
    if let Ok(players) = draft.players.text.parse::<i64>() {
        public.insert("players", &players);
    }
    add_variables(&mut public, &draft.variables);
    let is_all_public = draft.audience == Some(Audience::Players);
    let mut private = public.clone();
    if !is_all_public {
        add_variables(&mut private, &draft.gm_variables);
    }
    // Public prose is set aside, so that nothing in it is ever read with the GM's variables at hand.
    let mut set_aside: Vec<Prose> = public_prose(draft).into_iter().map(std::mem::take).collect();
    let tera = engine(&facts, true);
    set_aside.iter_mut().for_each(|prose| {
        expand(prose, &tera, &public, "players' text can use `variables` and facts, but not `gm_variables`", report)
    });
    let mut others = Vec::new();
    draft.proses_mut(&mut others);
    let tera = engine(&facts, is_all_public);
    let help =
        "use a name from `variables`, or start(of=\"…\"), cost(choice=\"…\", of=\"…\") or least_clock(ending=\"…\")";
    others.into_iter().for_each(|prose| expand(prose, &tera, &private, help, report));
    public_prose(draft).into_iter().zip(set_aside).for_each(|(place, prose)| *place = prose);
}
