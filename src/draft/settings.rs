//! The settings under `print:`.

use super::Name;
use super::record::{keywords, record};

keywords! {
    /// The parts of a kit.
    Part {
        Booklet,
        Cards,
        State,
        Reference,
        Map,
        Tokens,
        Roles,
        Characters,
        Handouts,
        PrintList,
    }
}

keywords! {
    Paper {
        A4,
        Letter,
        /// An A5 booklet, with the other sheets on A4
        A5,
        /// A half-letter booklet, with the other sheets on Letter
        HalfLetter,
    }
}

keywords! {
    Theme {
        /// Warm, with serifs and ornaments
        Storybook,
        /// Crisp, with bold colour
        Modern,
        /// Black on white
        InkSaver,
        /// 16 pt or more, without italics
        LargePrint,
    }
}

keywords! {
    CardLayout {
        /// Faces only, to cut out
        Sheet,
        /// Faces and backs on the two sides of each sheet
        Duplex,
        /// Faces and backs either side of a fold
        Fold,
        /// One card to a page, with bleed
        Single,
    }
}

keywords! {
    /// The edge of the paper that a two-sided printer turns it on.
    Flip {
        Long,
        Short,
    }
}

record! {
    Colors "the colours" {
        /// Headings and rules, as "#rrggbb".
        accent: Name,
        /// Ornaments and second accents.
        trim: Name,
        /// Text.
        ink: Name,
        /// The background of boxes.
        tint: Name,
    }
}

record! {
    Fonts "the fonts" {
        /// The family of running text.
        body: Name,
        /// The family of headings and titles.
        heading: Name,
        /// The family of labels, rules and tables.
        label: Name,
    }
}

record! {
    Settings "`print`" {
        /// The parts to build. All by default.
        only: Vec<Part>,
        /// The paper. A4 by default.
        paper: Option<Paper>,
        /// The variant whose start the kit shows.
        variant: Name,
        /// The look. Storybook by default.
        theme: Option<Theme>,
        /// poker, bridge, tarot, mini, index, or a size such as 63x88mm.
        card_size: Name,
        /// How cards are arranged on paper.
        card_layout: Option<CardLayout>,
        /// The edge that two-sided sheets turn on: long for cards and short for folded booklets by default.
        flip: Option<Flip>,
        /// How far to move card backs right and down, in millimetres, as [x, y].
        back_offset: Vec<f64>,
        /// The titles or numbers of the cards to print. All by default.
        cards: Vec<Name>,
        /// Also write the booklet as sheets to fold and staple.
        impose: bool,
        /// Whether the booklet has a cover page. Short prose has a title block instead by default.
        cover_page: Option<bool>,
        /// Whether page breaks in Markdown are obeyed. True by default.
        page_breaks: Option<bool>,
        /// Colours in place of the theme's.
        colors: Colors,
        /// Fonts in place of the theme's.
        fonts: Fonts,
        /// A folder of templates that override the built-in ones.
        templates: Name,
        /// Folders of fonts.
        font_path: Vec<Name>,
        /// The folder that pictures and includes must lie under. Only the flag can reach outside the source's folder.
        root: Name,
        /// How many game states to search at most.
        max_states: Option<i32>,
    }
}
