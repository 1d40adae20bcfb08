//! The data of the GM's booklet.

use itertools::Itertools;
use serde::Serialize;

use super::PageSize;
use super::flow::{Unplaced, flow};
use super::game::{Choice, Happening, Location, Mention, Plan, Route, Table, Trap};
use super::map::{self, Map};
use super::rich::{Blocks, Image, Node, Setter};
use super::trackers::Tracker;
use crate::check::Anchors;
use crate::diagnostic::Code;
use crate::draft::Theme;
use crate::model::{CardId, Change, ChoiceId, Document, Effects, LocationId, StateId};
use crate::pictures::Room;

/// Bytes of prose below which a text gets a title block and no cover page.
const COVER_FROM: usize = 9000;

#[derive(Serialize)]
pub(crate) struct Booklet {
    /// `scenario` has fixed chapters. `prose` follows the author's own order, in `front`.
    layout: &'static str,
    cover: Cover,
    overview: Blocks,
    truth: Blocks,
    opening: Blocks,
    read_aloud: Blocks,
    stuck: Blocks,
    session: Session,
    front: Blocks,
    back: Blocks,
    trackers: Vec<Tracker>,
    map: Option<Map>,
    routes: Vec<Route>,
    plans: Vec<Plan>,
    traps: Vec<Trap>,
    variants: Vec<Variant>,
    locations: Vec<Location>,
    anywhere: Vec<Choice>,
    characters: Vec<Character>,
    events: Vec<Happening>,
    endings: Vec<Happening>,
    cards: Vec<KeyEntry>,
}

#[derive(Serialize)]
struct Cover {
    own_page: bool,
    subtitle: String,
    tagline: String,
    /// The players, the length and the variant, in words.
    facts: Vec<String>,
    version: String,
    date: String,
    pitch: Blocks,
    content_notice: Blocks,
    credits: Blocks,
    license: Blocks,
    picture: Option<Image>,
    /// A number from the title, so that no two covers are drawn quite alike.
    seed: u32,
}

#[derive(Serialize)]
struct Session {
    focus: String,
    agenda: Vec<AgendaPart>,
    preparation: Blocks,
    start: Option<Mention>,
    starting_cards: Vec<Mention>,
    starting_information: Blocks,
    starting_state: Vec<String>,
    roles: Vec<super::rich::Row>,
}

#[derive(Serialize)]
pub(super) struct AgendaPart {
    title: String,
    minutes: i64,
    /// The minutes elapsed when it starts.
    from: i64,
}

#[derive(Serialize)]
struct Variant {
    name: String,
    text: Blocks,
    changes: Vec<String>,
    cards: Vec<Mention>,
    plans: Vec<Plan>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Character {
    id: String,
    title: String,
    level: u8,
    role: String,
    text: Blocks,
    goal: Blocks,
    offers: Blocks,
    will_not_accept: Blocks,
    voice: Blocks,
}

#[derive(Serialize)]
struct KeyEntry {
    #[serde(flatten)]
    card: Mention,
    mark: String,
    text: Blocks,
    task: Blocks,
    answer: Blocks,
    at_start: bool,
    found: Vec<Mention>,
    copies: i32,
    full_page: bool,
}

pub(super) fn character(table: &Table, index: usize, level: u8, setter: &mut Setter) -> Character {
    let written = &table.document.draft.characters[index];
    setter.depth += 1;
    let [text, goal, offers, will_not_accept, voice] =
        [&written.text, &written.goal, &written.offers, &written.will_not_accept, &written.voice]
            .map(|prose| setter.prose(prose));
    setter.depth -= 1;
    Character {
        id: format!("character-{index}"),
        title: setter.name(&written.name),
        level,
        role: setter.name(&written.role),
        text,
        goal,
        offers,
        will_not_accept,
        voice,
    }
}

pub(super) fn agenda(document: &Document, setter: &Setter) -> Vec<AgendaPart> {
    let parts = document.draft.agenda.iter().scan(0, |elapsed, part| {
        let minutes = i64::from(part.minutes.unwrap_or(0).max(0));
        *elapsed += minutes;
        Some(AgendaPart { title: setter.name(&part.title), minutes, from: *elapsed - minutes })
    });
    parts.collect()
}

fn cover(table: &Table, is_scenario: bool, page: PageSize, setter: &mut Setter) -> Cover {
    let Document { draft, labels, .. } = table.document;
    let is_long = || draft.all_prose().iter().map(|prose| prose.plain().len()).sum::<usize>() >= COVER_FROM;
    let facts = [
        Some(&draft.players)
            .filter(|players| !players.is_empty())
            .map(|players| labels.fill(if players.text == "1" { "one_player" } else { "players_count" }, &[players])),
        draft.minutes.map(|minutes| labels.fill("minutes_count", &[&minutes])),
        table.document.variant_name(table.game).map(|name| labels.fill("variant_named", &[&name])),
    ];
    let room = Room { width: page.width - 44.0, height: 0.6 * page.height, fill: true };
    Cover {
        own_page: draft.print.cover_page.unwrap_or_else(|| is_scenario || draft.cover.is_some() || is_long()),
        subtitle: setter.name(&draft.subtitle),
        tagline: setter.name(&draft.tagline),
        facts: setter.all(facts.into_iter().flatten()),
        version: setter.name(&draft.version),
        date: setter.name(&draft.date),
        pitch: setter.prose(&draft.pitch),
        content_notice: setter.prose(&draft.content_notice),
        credits: setter.prose(&draft.credits),
        license: setter.prose(&draft.license),
        picture: draft.cover.as_ref().map(|art| setter.art(art, room)),
        seed: draft
            .title
            .text
            .chars()
            .filter(|c| c.is_alphanumeric())
            .fold(7, |seed, c| (seed * 31 + c as u32) % 65_521),
    }
}

fn session(table: &Table, setter: &mut Setter) -> Session {
    let Document { draft, rules, starts_with_cards, .. } = table.document;
    let start = &rules.starts[table.game];
    let state = rules
        .state
        .iter()
        .zip(&start.values)
        .enumerate()
        .filter(|(_, (entry, value))| entry.kind.is_number() || **value != 0);
    let state = state.map(|(id, (entry, &value))| {
        if entry.kind.is_number() {
            table.wording.amount(StateId(id), value)
        } else {
            table.wording.noun(StateId(id)).to_owned()
        }
    });
    Session {
        focus: setter.name(&draft.focus),
        agenda: agenda(table.document, setter),
        preparation: setter.prose(&draft.preparation),
        start: (rules.locations > 0 && draft.has_rules()).then(|| table.place(rules.first_location, setter)),
        starting_cards: start.revealed.iter().unique().map(|&card| table.card(card, setter)).collect(),
        starting_information: if *starts_with_cards { Vec::new() } else { setter.prose(&draft.starting_information) },
        starting_state: setter.all(state),
        roles: draft
            .roles
            .iter()
            .map(|role| super::rich::Row {
                term: setter.name(&role.name),
                blocks: setter.prose(&role.text),
                example: false,
            })
            .collect(),
    }
}

fn variants(table: &Table, setter: &mut Setter) -> Vec<Variant> {
    let Document { draft, rules, .. } = table.document;
    let variants = draft.variants.iter().zip(&rules.starts[1..]).enumerate().map(|(index, (written, start))| {
        let differences =
            start.values.iter().zip(&rules.starts[0].values).enumerate().filter(|(_, (own, usual))| own != usual);
        let changes = differences.map(|(id, (&value, _))| match rules.state[id].kind.is_number() {
            true => table.wording.amount(StateId(id), value),
            false => table.wording.change((StateId(id), Change::Set(value))),
        });
        Variant {
            name: setter.name(&written.name),
            changes: setter.all(changes),
            cards: start.revealed[rules.starts[0].revealed.len()..]
                .iter()
                .map(|&card| table.card(card, setter))
                .collect(),
            plans: Table::new(table.document, table.survey, index + 1, table.printed).plans(setter),
            text: setter.prose(&written.text),
        }
    });
    variants.collect()
}

fn card_key(table: &Table, setter: &mut Setter) -> Vec<KeyEntry> {
    let Document { draft, rules, .. } = table.document;
    setter.depth += 1;
    let entries =
        draft.cards.iter().enumerate().sorted_by_key(|(index, _)| table.printed[*index].0).map(|(index, card)| {
            let reveals = |effects: &Effects| effects.reveals.contains(&CardId(index));
            let choices = rules
                .choices
                .iter()
                .positions(|choice| reveals(&choice.effects))
                .map(|choice| table.mention_choice(ChoiceId(choice), setter));
            let events = rules
                .events
                .iter()
                .positions(|event| reveals(&event.effects))
                .map(|event| table.mention_event(event, setter));
            KeyEntry {
                card: table.card(CardId(index), setter),
                mark: table.printed[index].1.clone(),
                found: choices.chain(events).collect(),
                at_start: rules.starts[table.game].revealed.contains(&CardId(index)),
                text: setter.prose(&card.text),
                task: setter.prose(&card.task),
                answer: setter.prose(&card.answer),
                copies: card.copies.unwrap_or(1),
                full_page: card.full_page,
            }
        });
    let entries = entries.collect();
    setter.depth -= 1;
    entries
}

fn gm_map(table: &Table, theme: Theme, setter: &mut Setter) -> Option<Map> {
    let Document { draft, rules, labels, .. } = table.document;
    let places = draft.locations.iter().enumerate().map(|(index, location)| map::Place {
        key: table.key(LocationId(index)),
        name: setter.name(&location.name),
        position: location.position.clone(),
        is_start: draft.has_rules() && rules.first_location.0 == index,
    });
    let ways = rules.paths.iter().zip(&draft.connections).map(|(path, written)| {
        let terms = table.terms(&path.requires, &path.spend, &Effects::default(), setter);
        let notes = [("map_needs", &terms.needs), ("map_unless", &terms.unless), ("map_costs", &terms.costs)];
        let note = notes
            .iter()
            .filter(|(_, parts)| !parts.is_empty())
            .map(|(label, parts)| labels.fill(label, &[&parts.join(", ")]));
        let note = note.chain(written.secret.then(|| labels.get("secret").to_lowercase())).join("; ");
        map::Way {
            ends: (path.from.0, path.to.0),
            label: setter.name(&written.label),
            note,
            is_conditional: !path.requires.parts().is_empty(),
            one_way: path.one_way,
        }
    });
    let (places, ways): (Vec<_>, Vec<_>) = (places.collect(), ways.collect());
    let measure = setter.measure;
    let sizes: &[f64] = if theme == Theme::LargePrint { &[16.0] } else { &[9.5, 8.5, 8.0] };
    let heights = [0.47, 0.62, 0.9].map(|share| share * measure.height);
    let map = map::draw(&places, &ways, measure.page - 6.0, &heights, sizes);
    if let Some(first) = draft.connections.first().filter(|_| map.is_none()) {
        let help = "use larger paper, shorter names, or `position` on each location";
        setter.report().add(
            Code::MapAsTable,
            first.span,
            "the map would not be legible, so the booklet has a route table instead",
            help,
        );
    }
    map
}

pub(crate) fn booklet(table: &Table, page: PageSize, theme: Theme, setter: &mut Setter) -> Booklet {
    let Document { draft, labels, .. } = table.document;
    setter.anchors = Some(Anchors::of(draft));
    let has_chapters = [
        &draft.overview,
        &draft.truth,
        &draft.opening,
        &draft.read_aloud,
        &draft.preparation,
        &draft.stuck,
        &draft.starting_information,
    ];
    let is_scenario = draft.has_rules()
        || has_chapters.iter().any(|prose| !prose.is_empty())
        || draft.agenda.len() + draft.roles.len() + draft.events.len() > 0;
    let mut places = Unplaced::new(draft.locations.iter().map(|location| &location.name));
    let mut people = Unplaced::new(draft.characters.iter().map(|character| &character.name));
    let mut front =
        flow(table, |section| !section.appendix, (!is_scenario).then_some((&mut places, &mut people)), setter);
    let back = flow(table, |section| section.appendix, (!is_scenario).then_some((&mut places, &mut people)), setter);
    let mut locations: Vec<Location> =
        places.rest().into_iter().map(|index| table.location(LocationId(index), 2, setter)).collect();
    let mut characters: Vec<Character> =
        people.rest().into_iter().map(|index| character(table, index, 2, setter)).collect();
    if !is_scenario {
        let heading =
            |key: &'static str| Node::Heading { title: labels.get(key).to_owned(), level: 1, id: key.to_owned() };
        front.extend((!locations.is_empty()).then(|| heading("locations")));
        front.extend(locations.drain(..).map(|location| Node::Location(Box::new(location))));
        front.extend((!characters.is_empty()).then(|| heading("characters")));
        front.extend(characters.drain(..).map(|character| Node::Character(Box::new(character))));
    }
    Booklet {
        layout: if is_scenario { "scenario" } else { "prose" },
        cover: cover(table, is_scenario, page, setter),
        overview: setter.prose(&draft.overview),
        truth: setter.prose(&draft.truth),
        opening: setter.prose(&draft.opening),
        read_aloud: setter.prose(&draft.read_aloud),
        stuck: setter.prose(&draft.stuck),
        session: session(table, setter),
        trackers: table.trackers(setter),
        map: gm_map(table, theme, setter),
        routes: table.routes(None, setter),
        plans: table.plans(setter),
        traps: table.traps(setter),
        variants: variants(table, setter),
        anywhere: table.choices(None, setter),
        events: table.events(setter),
        endings: table.endings(setter),
        cards: card_key(table, setter),
        front,
        back,
        locations,
        characters,
    }
}
