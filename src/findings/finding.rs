//! One thing that was found, as the summary, `explain` and the library show it.

use itertools::Itertools;

use crate::base::cure::Cure;
use crate::base::finding::{Evidence, FindingKind};
use crate::base::source::{Sources, Span};
use crate::base::targets::Pointer;
use crate::model::LocationId;
use crate::text::Prose;

/// The most characters of a finding's first words.
const OPENING: usize = 48;

/// Whose files a [`Finding`] is printed in. `Display` gives its name in the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// Only the GM's.
    Gm,
    /// The players', and perhaps also the GM's.
    Players,
}

impl std::fmt::Display for Side {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Gm => "gm",
            Self::Players => "players",
        })
    }
}

/// Something that gmpress takes a source to hold, with its place and the reason.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) kind: FindingKind,
    pub(super) span: Span,
    pub(super) side: Side,
    pub(super) title: String,
    pub(super) ends: Option<(String, String)>,
    pub(super) icon: Option<&'static str>,
    /// It is the icon of the cover.
    pub(super) is_of_cover: bool,
    /// The locations at the ends of a way.
    pub(super) places: Option<[LocationId; 2]>,
    /// What would undo it, where only the pass that listed it can tell.
    pub(super) cure: Option<Cure>,
    pub(super) change: Option<String>,
    pub(super) pointer: Option<Pointer>,
    part: Option<&'static str>,
    is_sure: bool,
    why: String,
    begins: String,
    file: String,
    line: usize,
    place: Option<String>,
}

impl Finding {
    /// A finding in the GM's files.
    pub(super) fn new(kind: FindingKind, span: Span, title: &str, evidence: Evidence) -> Self {
        Self {
            kind,
            span,
            side: Side::Gm,
            title: evidence.title.unwrap_or_else(|| title.to_owned()),
            ends: None,
            icon: None,
            is_of_cover: false,
            places: None,
            cure: None,
            change: None,
            pointer: None,
            part: None,
            is_sure: evidence.is_sure,
            why: evidence.why,
            begins: String::new(),
            file: String::new(),
            line: 0,
            place: None,
        }
    }

    /// `part` is the output that prints it for them.
    pub(super) fn for_players(self, part: &'static str) -> Self {
        Self {
            side: Side::Players,
            part: Some(part),
            ..self
        }
    }

    pub(super) fn beginning(self, text: &str) -> Self {
        Self {
            begins: first_words(text),
            ..self
        }
    }

    /// Takes its first words from the first of some texts that has any.
    pub(super) fn beginning_as<'a>(self, texts: impl IntoIterator<Item = &'a Prose>) -> Self {
        let pieces = |prose: &Prose| {
            let lines = prose.lines().into_iter().map(|line| line.plain());
            let code = prose.pieces().into_iter().map(|(_, text)| text.to_owned());
            lines.chain(code).find(|text| has_words(text))
        };
        let first = texts.into_iter().find_map(pieces);
        self.beginning(&first.unwrap_or_default())
    }

    pub(super) fn located(self, sources: &Sources) -> Self {
        let file = sources.file(self.span.file);
        let (line, _) = file.position(self.span.start);
        let place = file.places.get(line - 1);
        Self {
            file: file.path.display().to_string(),
            line: place
                .and_then(|place| place.cell)
                .map_or(line, |(row, _)| row),
            place: place.map(|place| place.name.clone()),
            ..self
        }
    }

    pub(crate) fn span(&self) -> Span {
        self.span
    }

    /// What it was taken for.
    pub fn kind(&self) -> FindingKind {
        self.kind
    }

    /// Its name, without a location's number. For a language, a game or the kind of a text, this
    /// is the value that was found. A way, and text with no name, have none.
    pub fn title(&self) -> Option<&str> {
        filled(&self.title)
    }

    /// The titles of the locations that a way leads from and to.
    pub fn ends(&self) -> Option<(&str, &str)> {
        let (from, to) = self.ends.as_ref()?;
        Some((from, to))
    }

    /// The name of the icon, in a finding of that kind.
    pub fn icon(&self) -> Option<&str> {
        self.icon
    }

    /// Whose files it is printed in.
    pub fn audience(&self) -> Side {
        self.side
    }

    /// Whether the author said it in so many words. Anything else is a guess.
    pub fn is_sure(&self) -> bool {
        self.is_sure
    }

    /// The reason, as a clause in lower case. Its wording may change between releases.
    pub fn why(&self) -> &str {
        &self.why
    }

    /// Its first few words, if it has text. For the players, they are the first that they read.
    pub fn begins(&self) -> Option<&str> {
        filled(&self.begins)
    }

    /// The file that it stands in.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, counted from one. In a spreadsheet it is the row.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Where to look in a Word file, web page or spreadsheet, such as `cell C4`.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// The line for the settings file that would undo it or, for a near miss, make it one. There is
    /// none where the source's own keys, marks or rules decide.
    pub fn change(&self) -> Option<&str> {
        self.change.as_deref()
    }

    /// The finding as `gmpress explain --format json` gives it.
    pub fn to_json(&self) -> String {
        self.json().to_string()
    }

    /// The output that prints it for the players, as `--only` calls it.
    pub fn part(&self) -> Option<&'static str> {
        self.part
    }

    /// Keys that do not apply are left out.
    pub(crate) fn json(&self) -> serde_json::Value {
        let (from, to) = self.ends().unzip();
        let mut json = serde_json::json!({
            "kind": self.kind.to_string(),
            "title": self.title(),
            "from": from,
            "to": to,
            "icon": self.icon,
            "audience": self.side.to_string(),
            "sure": self.is_sure,
            "why": self.why,
            "begins": self.begins(),
            "file": self.file,
            "line": self.line,
            "place": self.place,
            "change": self.change,
            "target": self.pointer.as_ref().map(Pointer::json),
        });
        if let Some(keys) = json.as_object_mut() {
            keys.retain(|_, value| !value.is_null());
        }
        json
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

pub(super) fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// As many whole words as fit. Nothing marks the cut, so that the result can be searched for.
fn first_words(text: &str) -> String {
    let letters = text.chars().filter(|&c| c != '\u{fffc}');
    let start: String = letters.take(4 * OPENING).collect();
    let words = start.split_whitespace().join(" ");
    let Some((cut, next)) = words.char_indices().nth(OPENING) else {
        return words;
    };
    // Chinese and Japanese have no spaces to cut at.
    let last_space = words[..cut + next.len_utf8()].rfind(' ');
    words[..last_space.unwrap_or(cut)].to_owned()
}
