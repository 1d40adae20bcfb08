//! The source format. Its records are what readers fill, and what `extract` writes back out.

mod about;
mod audience;
mod briefing;
mod cards;
pub(crate) mod condition;
mod corrections;
mod count;
mod creatures;
mod date;
mod decoder;
pub(crate) mod dice;
mod draft;
mod game;
mod icon;
mod keyword;
mod map;
mod name;
mod paper;
mod record;
mod rules_text;
mod schemas;
mod settings;
mod tree;
mod values;
pub(crate) mod write;

pub(crate) use about::{About, Art, Audience, Kind, Maps, SeenAbout, SeenArt, SeenCoverArt};
pub(crate) use audience::{ForPlayers, HoldsText, Purpose, Text, TextMut};
pub(crate) use briefing::{AgendaPart, Briefing, Role, SeenRole};
pub(crate) use cards::{Card, CardSource, CardStyle, Conclusion, SeenCard};
pub(crate) use corrections::{Placement, Treat, Treatment, Ways};
pub(crate) use count::count_in;
pub(crate) use creatures::{Creature, Pregen, SeenPregen};
pub(crate) use date::Date;
pub(crate) use decoder::Decoder;
pub(crate) use draft::{Draft, FORMAT};
pub(crate) use game::{
    Character, Choice, Claim, Connection, Counts, Ending, Event, Location, Outcome, SeenConnection,
    SeenLocation, SeenStateEntry, SeenVariant, StateEntry, StateKind, Tentative, Unsplit, Variant,
};
pub(crate) use icon::IconName;
pub(crate) use keyword::Keyword;
pub(crate) use map::{Hex, MapStyle, Terrain};
pub(crate) use name::Name;
pub(crate) use paper::{INCH, Paper, Spine};
pub(crate) use record::{Key, Record, Scalar, Value};
pub(crate) use rules_text::{Modifier, Row, Section, TimeUnit, Travel, minutes_in};
pub(crate) use settings::{AutomaticPart, CardLayout, Extra, Flip, Settings, Theme};
pub(crate) use tree::{Entries, Shape, Tree, Yaml};
pub(crate) use values::{Amount, Pairs, whole};
