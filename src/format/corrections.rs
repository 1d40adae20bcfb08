//! The keys with which an author corrects what was found: `treat` and `ways`.

use super::cards::CardStyle;
use super::icon::IconName;
use super::keyword::keywords;
use super::name::Name;
use super::record::record;

keywords! {
    /// What some text is, or whom it is for.
    Treatment {
        Prose = "prose",
        Players = "players",
        Gm = "gm",
        Location = "location",
        Character = "character",
        Creature = "creature",
        Hazard = "hazard",
        Pregen = "pregen",
        Handout = "handout",
        Card = "card",
        ReadAloud = "read-aloud",
        Map = "map",
        Clock = "clock",
        Supply = "supply",
    }
}

keywords! {
    /// Where some text stands on the page.
    Placement {
        NewPage = "new-page",
        NewColumn = "new-column",
        Wide = "wide",
        FullPage = "full-page",
        Left = "left",
        Right = "right",
        SideBySide = "side-by-side",
    }
}

record! {
    Treat "a correction" {
        /// How the heading or the block begins. A heading stands for its whole section.
        text: Name => Rule,
        /// How a heading above it begins, to tell it from others that begin alike.
        under: Name => Rule,
        /// Which of those that begin alike it is, counted from one.
        nth: Option<i32> => Rule,
        /// What it is, or whom it is for.
        r#as: Option<Treatment> => Rule,
        /// What to call it.
        name: Name => Rule,
        /// An icon's name, or `none`.
        icon: IconName => Rule,
        /// The sort of paper that a handout or a card is.
        style: Option<CardStyle> => Rule,
        /// Where it stands on the page.
        layout: Option<Placement> => Rule,
    }
}

record! {
    Ways "`ways`" {
        /// Ways to draw, each as its two places and perhaps a few words, such as "stairs down".
        add: Vec<Vec<Name>> => Rule,
        /// Ways that are not there, each as its two places.
        remove: Vec<Vec<Name>> => Rule,
        /// Ways that players must find, each as its two places.
        secret: Vec<Vec<Name>> => Rule,
    }
}
