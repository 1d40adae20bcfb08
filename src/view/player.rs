//! All that players may see, and the documents made from it.
//!
//! [`Public::of`] is the only place where a document's content crosses to the players' side.

use serde::Serialize;

use super::Language;
use super::deck::Face;
use super::map::{self, Map};
use super::rich::Setter;
use super::trackers::Tracker;
use super::typography::{Quoter, breakable};
use crate::draft::{Art, Role, StateKind, Theme};
use crate::model::{Document, StateId};
use crate::pictures::Room;
use crate::source::Span;
use crate::text::Prose;

/// Tokens for one resource. More than this is better kept on the state sheet.
const TOKENS: i32 = 40;

pub(crate) struct Public<'a> {
    pub title: String,
    pub authors: Vec<String>,
    pub cards: Vec<PublicCard<'a>>,
    pub roles: &'a [Role],
    /// For the standard game, and then each variant: its name and its trackers.
    games: Vec<(Option<&'a str>, Vec<Tracker>)>,
    places: Vec<map::Place>,
    ways: Vec<map::Way>,
    pub listing: Listing,
}

/// A card without its answer.
#[derive(Clone, Copy)]
pub(crate) struct PublicCard<'a> {
    pub title: &'a str,
    pub text: &'a Prose,
    pub task: &'a Prose,
    pub art: Option<&'a Art>,
    pub copies: usize,
    pub full_page: bool,
    pub span: Span,
}

/// What a store page may say.
#[derive(Serialize)]
pub(crate) struct Listing {
    title: String,
    subtitle: String,
    tagline: String,
    authors: Vec<String>,
    version: String,
    players: String,
    minutes: Option<i32>,
    pitch: String,
    content_notice: String,
    credits: String,
    license: String,
    cards: usize,
}

#[derive(Serialize)]
pub(crate) struct Trackers<'a> {
    variant: Option<&'a str>,
    trackers: Vec<Tracker>,
}

#[derive(Serialize)]
pub(crate) struct PlayerMap {
    map: Option<Map>,
    routes: Vec<PlayerRoute>,
}

#[derive(Serialize)]
struct PlayerRoute {
    from: String,
    to: String,
    label: String,
    one_way: bool,
}

impl<'a> Public<'a> {
    /// `file_name` stands in for a missing title.
    pub(crate) fn of(document: &'a Document, file_name: &str, lang: &Language) -> Self {
        let Document { draft, rules, .. } = document;
        let set = |text: &str| breakable(&Quoter::new(&lang.code).curl(text), 20);
        let title = if draft.title.is_empty() {
            crate::english::capitalise(file_name.replace(['-', '_'], " ").trim())
        } else {
            draft.title.text.clone()
        };
        let title = if title.is_empty() { "Untitled".to_owned() } else { title };
        let authors: Vec<String> = draft.author.iter().map(|name| set(&name.text)).collect();
        let cards = draft.cards.iter().map(|card| PublicCard {
            title: &card.title.text,
            text: &card.text,
            task: &card.task,
            art: card.art.as_ref(),
            copies: card.copies.unwrap_or(1).max(1) as usize,
            full_page: card.full_page,
            span: card.title.span,
        });
        let games = (0..rules.starts.len()).map(|game| {
            let shown = (0..rules.state.len()).filter(|&index| rules.state[index].is_public);
            (
                document.variant_name(game),
                shown
                    .map(|index| Tracker::unmarked(document, StateId(index), game, set(&draft.state[index].label.text)))
                    .collect(),
            )
        });
        let is_open = |index: usize| !draft.locations[index].secret;
        let paths: Vec<_> = rules
            .paths
            .iter()
            .zip(&draft.connections)
            .filter(|(path, written)| !written.secret && is_open(path.from.0) && is_open(path.to.0))
            .collect();
        // A place that only secret paths lead to would give them away.
        let known: Vec<usize> = (0..draft.locations.len())
            .filter(|&index| paths.iter().any(|(path, _)| path.from.0 == index || path.to.0 == index))
            .collect();
        let slot = |index: usize| known.binary_search(&index).unwrap_or(0);
        // A gap in the numbers would do the same.
        let is_numbered = known.iter().copied().eq(0..known.len());
        let places = known.iter().map(|&index| {
            let location = &draft.locations[index];
            let key = if !is_numbered {
                String::new()
            } else if location.key.is_empty() {
                (index + 1).to_string()
            } else {
                location.key.text.clone()
            };
            map::Place {
                key,
                name: set(&location.name.text),
                position: location.position.clone(),
                is_start: draft.has_rules() && rules.first_location.0 == index,
            }
        });
        let ways = paths.iter().map(|(path, written)| map::Way {
            ends: (slot(path.from.0), slot(path.to.0)),
            label: set(&written.label.text),
            note: String::new(),
            is_conditional: false,
            one_way: path.one_way,
        });
        let markdown = |prose: &Prose| crate::markup::write(prose, Default::default());
        let listing = Listing {
            title: title.clone(),
            subtitle: draft.subtitle.text.clone(),
            tagline: draft.tagline.text.clone(),
            authors: authors.clone(),
            version: draft.version.text.clone(),
            players: draft.players.text.clone(),
            minutes: draft.minutes,
            pitch: markdown(&draft.pitch),
            content_notice: markdown(&draft.content_notice),
            credits: markdown(&draft.credits),
            license: markdown(&draft.license),
            cards: draft.cards.len(),
        };
        Self {
            title: set(&title),
            authors,
            cards: cards.collect(),
            roles: &draft.roles,
            games: games.collect(),
            places: places.collect(),
            ways: ways.collect(),
            listing,
        }
    }

    pub(crate) fn state_sheet(&self, game: usize) -> Option<Trackers<'a>> {
        let (variant, trackers) = self.games[game].clone();
        (!trackers.is_empty()).then_some(Trackers { variant, trackers })
    }

    pub(crate) fn tokens(&self) -> Option<Trackers<'a>> {
        let is_countable =
            |tracker: &&Tracker| tracker.kind == StateKind::Resource && (1..=TOKENS).contains(&tracker.max);
        let trackers: Vec<Tracker> = self.games[0].1.iter().filter(is_countable).cloned().collect();
        (!trackers.is_empty()).then_some(Trackers { variant: None, trackers })
    }

    /// The map for a landscape page of this size.
    pub(crate) fn map(&self, page: super::PageSize, theme: Theme) -> Option<PlayerMap> {
        let sizes: &[f64] = if theme == Theme::LargePrint { &[16.0] } else { &[14.0, 12.0, 10.0, 8.5] };
        let map = map::draw(&self.places, &self.ways, page.width - 50.0, &[page.height - 72.0], sizes);
        let name = |index: usize| self.places[index].name.clone();
        let routes = self.ways.iter().map(|way| PlayerRoute {
            from: name(way.ends.0),
            to: name(way.ends.1),
            label: way.label.clone(),
            one_way: way.one_way,
        });
        (!self.ways.is_empty()).then(|| PlayerMap { map, routes: routes.collect() })
    }

    pub(crate) fn role_faces(&self, range: std::ops::Range<usize>, setter: &mut Setter) -> Vec<Face> {
        let faces = self.roles.iter().zip(1..).skip(range.start).take(range.len()).map(|(role, number)| Face {
            kind: "role",
            number,
            title: setter.plain(&crate::english::capitalise(&role.name.text)),
            text: setter.prose(&role.text),
            ..Face::default()
        });
        faces.collect()
    }
}

impl PublicCard<'_> {
    pub(crate) fn face(&self, (number, mark): &(u32, String), setter: &mut Setter) -> Face {
        let has_text = !self.text.is_empty() || !self.task.is_empty();
        let room = Room {
            width: setter.measure.column,
            height: setter.measure.height * if has_text { 0.78 } else { 1.4 },
            fill: true,
        };
        Face {
            kind: "discovery",
            number: *number,
            mark: mark.clone(),
            title: setter.plain(self.title),
            art: self.art.map(|art| setter.art(art, room)),
            text: setter.prose(self.text),
            task: setter.prose(self.task),
            ..Face::default()
        }
    }
}
