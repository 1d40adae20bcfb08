//! `description.md`: the store page.

use serde::Serialize;

use crate::format::SeenAbout;
use crate::model::{Labels, PlayerScenario, UNTITLED};
use crate::output::File;
use crate::render::{Failure, TemplatePlace, Templates};
use crate::text::{Prose, markup};
use crate::view::expressions;

const TEMPLATE: &str = "description.md.tera";

/// What a store page may say.
#[derive(Serialize)]
struct Listing<'a> {
    title: &'a str,
    subtitle: &'a str,
    tagline: &'a str,
    authors: Vec<&'a str>,
    version: &'a str,
    players: &'a str,
    minutes: Option<i32>,
    pitch: String,
    content_notice: String,
    credits: String,
    license: String,
    cards: usize,
    labels: &'a Labels,
}

fn listing<'a>(scenario: &'a PlayerScenario, labels: &'a Labels, cards: usize) -> Listing<'a> {
    let SeenAbout {
        subtitle,
        tagline,
        author,
        version,
        players,
        minutes,
        ..
    } = &scenario.about;
    let markdown = |prose: &Prose| markup::write(prose, Default::default());
    Listing {
        title: match scenario.title.as_str() {
            "" => UNTITLED,
            title => title,
        },
        subtitle: &subtitle.text,
        tagline: &tagline.text,
        authors: author.iter().map(|name| name.text.as_str()).collect(),
        version: &version.text,
        players: &players.text,
        minutes: *minutes,
        pitch: markdown(&scenario.about.pitch),
        content_notice: markdown(&scenario.about.content_notice),
        credits: markdown(&scenario.about.credits),
        license: markdown(&scenario.about.license),
        cards,
        labels,
    }
}

/// Makes the store page. `cards` counts those of an anthology's chapters too.
pub(crate) fn description(
    scenario: &PlayerScenario,
    labels: &Labels,
    cards: usize,
    templates: &Templates,
) -> Result<File, Failure> {
    let text = String::from_utf8_lossy(templates.get(TEMPLATE).unwrap_or_default()).into_owned();
    let mut tera = tera::Tera::default();
    tera.register_function(
        "range",
        |_: tera::Kwargs, _: &tera::State| -> tera::TeraResult<i32> {
            Err(tera::Error::message("`range` cannot be used here"))
        },
    );
    let page = tera::Context::from_serialize(&listing(scenario, labels, cards))
        .and_then(|context| tera.render_str(&text, &context, false));
    page.map(|page| super::published("description.md", page.into_bytes()))
        .map_err(|error| {
            let (message, bytes) = expressions::explain(&error);
            Failure::new(
                format!("a template failed: {message}"),
                "correct the template, or remove it to use the built-in one",
            )
            .at(Some(TemplatePlace {
                path: templates.path(TEMPLATE),
                text,
                bytes,
            }))
        })
}
