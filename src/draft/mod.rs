//! What the author wrote, with names not yet resolved. These structs are the source format.

mod game;
mod record;
mod rules_text;
mod settings;
mod tree;
mod values;

pub(crate) use game::*;
pub(crate) use record::{Decoder, Value};
use record::{keywords, record};
pub(crate) use rules_text::*;
pub(crate) use settings::*;
pub(crate) use tree::{Entries, Node, Shape, Tree};
pub(crate) use values::{Amount, Name, Pairs, whole};

use crate::markup::Dialect;
use crate::text::Prose;

/// The newest version of the source format.
pub(crate) const FORMAT: i32 = 1;

keywords! {
    /// What sort of text a source is.
    Kind {
        Adventure,
        Rules,
    }
}

keywords! {
    Audience {
        Gm,
        Players,
    }
}

keywords! {
    /// The parts of an adventure that an author can ask to have as cards.
    CardSource {
        Clues,
        Handouts,
    }
}

record! {
    Art "a picture" or file {
        /// The picture's file, relative to the source.
        file: Name,
        /// What it shows, for screen readers.
        alt: Name,
    }
}

record! {
    AgendaPart "an agenda part" {
        /// What happens in this part of the session.
        title: Name,
        /// How long it takes.
        minutes: Option<i32>,
    }
}

record! {
    Role "a role" or name {
        /// A job that one player takes on.
        name: Name,
        /// What the job is. Printed on the player's role card.
        text: Prose,
    }
}

record! {
    Character "a character" {
        /// The character's name.
        name: Name,
        /// Who they are, in a few words.
        role: Name,
        /// Free notes.
        text: Prose,
        /// What they want.
        goal: Prose,
        /// What they can give.
        offers: Prose,
        /// What they refuse.
        will_not_accept: Prose,
        /// A line or a manner to play them by.
        voice: Prose,
    }
}

record! {
    Card "a card" {
        /// The name by which choices reveal it. Players see it.
        title: Name,
        /// What players read. `[ ]` prints as a box.
        text: Prose,
        /// What players are asked to do with it.
        task: Prose,
        /// For the GM alone. Never on the card.
        answer: Prose,
        /// A picture above the text.
        art: Option<Art>,
        /// How many to print. One by default.
        copies: Option<i32>,
        /// Print it as a full-page handout.
        full_page: bool,
    }
}

record! {
    /// One source with everything that it includes.
    Draft "a source" {
        /// The version of the source format: 1.
        format: Option<i32>,
        /// The title. The file's name stands in for a missing one.
        title: Name,
        /// A line under the title.
        subtitle: Name,
        /// The author, or a list of them.
        author: Vec<Name>,
        /// Your own version of the text, such as 1.2.
        version: Name,
        /// The date of publication, as YYYY-MM-DD.
        date: Name,
        /// The licence of the text.
        license: Prose,
        /// Thanks and picture credits.
        credits: Prose,
        /// The cover picture.
        cover: Option<Art>,
        /// The language, such as `de` or `pt-BR`. It drives hyphenation and quotes.
        lang: Name,
        /// `adventure` for a booklet, `rules` for a reference sheet. Worked out from the content by default.
        kind: Option<Kind>,
        /// `players` puts a rules text in the players' folder.
        audience: Option<Audience>,
        /// Other sources whose content follows this one's, relative to this file.
        include: Vec<Name>,
        /// How many players: a number, or text such as "3–5".
        players: Name,
        /// The length of a session.
        minutes: Option<i32>,
        /// The style of play, in a few words. Players see it.
        tagline: Name,
        /// The hook, without spoilers. Players see it.
        pitch: Prose,
        /// Subjects to warn of. Players see it.
        content_notice: Prose,
        /// How the game works, for the GM.
        overview: Prose,
        /// What is really happening.
        truth: Prose,
        /// What to settle at the table before play.
        opening: Prose,
        /// The words that open the game.
        read_aloud: Prose,
        /// A heading for the agenda: what the session turns on.
        focus: Name,
        /// The parts of the session, which add up to `minutes`.
        agenda: Vec<AgendaPart>,
        /// Notes on pacing and on what to prepare.
        preparation: Prose,
        /// The titles of the cards that players hold at the start.
        starting_information: Prose,
        /// Starting values said again, which are checked against `state`.
        starting_state: Pairs<Amount>,
        /// Where the party starts. The first location by default.
        start: Name,
        /// Jobs for the players to share.
        roles: Vec<Role>,
        /// Advice for when the group is stuck.
        stuck: Prose,
        /// The clocks, resources and flags.
        state: Vec<StateEntry>,
        /// The places, with their choices.
        locations: Vec<Location>,
        /// Choices that are open at any place.
        anywhere: Vec<Choice>,
        /// The paths between locations.
        connections: Vec<Connection>,
        /// The people whom the GM plays.
        characters: Vec<Character>,
        /// Discovery cards and handouts.
        cards: Vec<Card>,
        /// Turn the items under clue or handout headings into players' cards.
        cards_from: Vec<CardSource>,
        /// Things that happen once, when their trigger holds.
        events: Vec<Event>,
        /// The ways in which the game can end.
        endings: Vec<Ending>,
        /// Other starts, such as a short game.
        variants: Vec<Variant>,
        /// Claims about the endings, proved on every check.
        expect: Vec<Claim>,
        /// Units of game time. Found in the text when none is declared.
        time: Vec<TimeUnit>,
        /// Paces and terrain, from which distances and times are computed.
        travel: Option<Travel>,
        /// Free prose and reference rows, in order.
        sections: Vec<Section>,
        /// Work out `{{ … }}` expressions in prose.
        expressions: bool,
        /// Values for expressions in any text.
        variables: Pairs<Name>,
        /// Values for expressions in GM text alone.
        gm_variables: Pairs<Name>,
        /// Your own wording or translation of the kit's labels.
        labels: Pairs<Name>,
        /// How to print. A flag wins over its setting.
        print: Settings,
    }
}

/// Words of prose up to which a text without a story is taken for a reference sheet.
const SHEET_WORDS: usize = 1300;

impl Draft {
    pub(crate) fn dialect(&self) -> Dialect {
        Dialect { expressions: self.expressions }
    }

    /// Every choice with its location's index: those at places first, then those at any place.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Option<usize>, &Choice)> {
        let placed = self
            .locations
            .iter()
            .enumerate()
            .flat_map(|(at, place)| place.choices.iter().map(move |choice| (Some(at), choice)));
        placed.chain(self.anywhere.iter().map(|choice| (None, choice)))
    }

    pub(crate) fn choices_mut(&mut self) -> impl Iterator<Item = &mut Choice> {
        self.locations.iter_mut().flat_map(|place| &mut place.choices).chain(&mut self.anywhere)
    }

    pub(crate) fn all_prose(&self) -> Vec<&Prose> {
        let mut all = Vec::new();
        self.proses(&mut all);
        all
    }

    /// Whether there is a game to play through.
    pub(crate) fn has_rules(&self) -> bool {
        !self.state.is_empty() || !self.endings.is_empty() || self.choices().next().is_some()
    }

    /// Whether there is anything of an adventure, which is for the GM.
    pub(crate) fn has_story(&self) -> bool {
        let prose = [
            &self.overview,
            &self.truth,
            &self.opening,
            &self.read_aloud,
            &self.preparation,
            &self.stuck,
            &self.starting_information,
        ];
        let items =
            self.locations.len() + self.characters.len() + self.cards.len() + self.events.len() + self.agenda.len();
        self.has_rules() || items > 0 || prose.iter().any(|prose| !prose.is_empty())
    }

    /// Whether this is a rules text, whose main output is the reference sheet.
    pub(crate) fn is_rules_text(&self) -> bool {
        let looks_like_rules = || {
            let rows: usize = self.sections.iter().map(|section| section.rows.len()).sum();
            let words: usize = self.all_prose().iter().map(|prose| prose.plain().split_whitespace().count()).sum();
            let bytes: usize = self.all_prose().iter().map(|prose| prose.plain().len()).sum();
            (rows >= 3 || !self.time.is_empty() || self.travel.is_some())
                && words <= SHEET_WORDS
                && bytes <= 12 * SHEET_WORDS
        };
        !self.has_story() && self.kind.map_or_else(looks_like_rules, |kind| kind == Kind::Rules)
    }
}
