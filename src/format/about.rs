//! What a source says of itself: the cover, the store page, and what sort of text it is.

use super::icon::IconName;
use super::keyword::keywords;
use super::name::Name;
use super::record::record;
use crate::text::Prose;

keywords! {
    /// What sort of text a source is.
    Kind {
        Adventure = "adventure",
        Rules = "rules",
    }
}

keywords! {
    /// Whom a rules text is for.
    Audience {
        Gm = "gm",
        Players = "players",
    }
}

record! {
    Art "a picture" or file, seen as SeenArt {
        /// The picture's file, relative to the source.
        file: Name => PlayersFile,
        /// What it shows, for screen readers.
        alt: Name => Players,
    } + {
        /// Its caption was taken to say what it is.
        is_found: bool,
    }
}

record! {
    CoverArt "a cover" or file, seen as SeenCoverArt {
        /// The picture's file, relative to the source.
        file: Name => PlayersFile,
        /// What it shows, for screen readers.
        alt: Name => Players,
        /// Nothing is drawn over it. By default that holds for the back, and not for the front.
        finished: Option<bool> => Players,
    }
}

record! {
    Maps "`map`" {
        /// Your own map for the booklet, in place of the drawn one.
        gm: Option<Art>,
        /// Your own map for the players, in place of the drawn one.
        players: Option<Art> => Players,
    }
}

record! {
    About "a source", seen as SeenAbout {
        /// The version of the source format: 1.
        format: Option<i32> => Rule,
        /// The title. The file's name stands in for a missing one, in the GM's own files.
        title: Name => Players,
        /// A line under the title.
        subtitle: Name => Players,
        /// The author, or a list of them.
        author: Vec<Name> => Players,
        /// Your own version of the text, such as 1.2.
        version: Name => Players,
        /// The date of publication, as YYYY-MM-DD.
        date: Name => Players,
        /// The licence of the text.
        license: Prose => Players,
        /// Thanks and picture credits.
        credits: Prose => Players,
        /// The cover picture.
        cover: Option<CoverArt> => Players,
        /// The picture for the back cover.
        back_cover: Option<CoverArt> => Players,
        /// The cover's emblem: an icon's name, or `none`. Chosen from the title and pitch by
        /// default.
        icon: IconName => Players,
        /// The language, such as `de` or `pt-BR`. It drives hyphenation and quotes.
        lang: Name => Rule,
        /// `adventure` for a booklet, `rules` for a reference sheet. Worked out from the content by
        /// default.
        kind: Option<Kind> => Rule,
        /// `players` puts a rules text in the players' folder.
        audience: Option<Audience> => Rule,
        /// Other sources whose content follows this one's, relative to this file.
        include: Vec<Name> => Rule,
        /// The adventures of an anthology, relative to this file. Each keeps its own state, cards
        /// and checks.
        chapters: Vec<Name> => Rule,
        /// How many players: a number, or text such as "3–5".
        players: Name => Players,
        /// The length of a session.
        minutes: Option<i32> => Players,
        /// The style of play, in a few words.
        tagline: Name => Players,
        /// The hook, without spoilers.
        pitch: Prose => Players,
        /// Subjects to warn of.
        content_notice: Prose => Players,
    }
}
