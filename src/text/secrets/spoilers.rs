//! Text between a pair of marks that hide it, such as `||this||`.

use std::ops::Range;

use crate::base::pattern;
use crate::base::source::Span;
use crate::text::{Block, Line, Prose};

/// How readily marks are taken to hide text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Doubtful {
    /// Only pairs that are typed as their tools demand.
    Ignored,
    /// Also loose pairs, comments and hidden HTML in text that is not Markdown, and a mark that is
    /// never closed.
    Hidden,
}

/// The first mark that opens a spoiler, the pattern that closes it, and whether the mark is typed
/// as its tool demands.
fn opening(text: &str, doubtful: Doubtful) -> Option<(Range<usize>, &'static regex::Regex, bool)> {
    let marks = pattern!(concat!(
        r"(?<bars>\|{2,})|(?<reddit>>!)|(?i-u:(?<forum>\[(?:spoiler|secret|hide|gm)(?:=[ -\\^-~]*)?\]))",
        r"|(?<percent>%%)|(?<html><!--)",
        r"|(?i-u:(?<tag><[ -;=?-~]*\b(?:hidden|none|details|(?:spoiler|secret|gm|dm)(?:notes?|only|text|info)?)\b[ -;=?-~]*>)|(?<brew>\{\{(?:secret|spoiler|gm|dm) ))",
    ));
    marks.captures_iter(text).find_map(|found| {
        let bytes = found.get_match().range();
        let is_tight = text[bytes.end..].starts_with(|c: char| !c.is_whitespace());
        let (closer, is_plain) = match () {
            () if found.name("bars").is_some() => (pattern!(r"\|\|"), is_tight),
            () if found.name("reddit").is_some() => (pattern!(r"!<"), true),
            () if found.name("forum").is_some() => {
                (pattern!(r"(?i-u)\[/(?:spoiler|secret|hide|gm)\]"), true)
            }
            () if found[0].starts_with("</")
                || (found.name("tag").is_some() && found[0].starts_with("< ")) =>
            {
                return None;
            }
            () if found.name("tag").is_some() => (pattern!(r"</[A-Za-z]+>"), false),
            () if found.name("brew").is_some() => (pattern!(r"\}\}"), false),
            () if found.name("percent").is_some() => (pattern!(r"%%"), false),
            () => (pattern!(r"-->"), false),
        };
        // A tally or a drawn fence has more bars than two.
        let is_mark = found.name("bars").is_none() || bytes.len() == 2;
        (is_mark && (is_plain || doubtful == Doubtful::Hidden)).then_some((bytes, closer, is_plain))
    })
}

/// A spoiler in some lines that are joined by line ends.
struct Spoiler {
    opener: Range<usize>,
    closer: Range<usize>,
    is_guess: bool,
}

fn spoilers(text: &str, doubtful: Doubtful) -> Vec<Spoiler> {
    let (mut found, mut at) = (Vec::new(), 0);
    let mut unclosed: Vec<&str> = Vec::new();
    while let Some((bytes, closing, is_plain)) = opening(&text[at..], doubtful) {
        let opener = at + bytes.start..at + bytes.end;
        let closer = (!unclosed.contains(&closing.as_str()))
            .then(|| closing.find_at(text, opener.end))
            .flatten();
        let closer = closer.filter(|closer| is_plain || !text[closer.end()..].starts_with('|'));
        let is_tag = closing.as_str().starts_with("</");
        // With another element inside it, the first end tag need not be its own.
        let closer = closer.filter(|closer| {
            is_plain || !is_tag || !text[opener.end..closer.start()].contains('<')
        });
        let inside = &text[opener.end..closer.map_or(text.len(), |closer| closer.start())];
        let has_content = inside.contains(|c: char| c.is_alphanumeric() || c == '\u{fffc}');
        // A lone "a || b" or "100%%" opens nothing, and "[GM] …" is a label.
        let may_stay_open = match &text[opener.clone()] {
            "||" => is_plain,
            "%%" => !text[..opener.start].ends_with(|c: char| c.is_ascii_digit()),
            mark if is_tag => mark.contains(' ') || text[opener.end..].contains("</"),
            mark => !mark.starts_with(['[', '{']),
        };
        at = opener.end;
        match closer {
            Some(closer) if has_content => {
                at = closer.end();
                // A tag that was not read as markup stays with the text that it hides.
                let (opener, closer) = if is_tag {
                    (opener.start..opener.start, at..at)
                } else {
                    (opener, closer.range())
                };
                found.push(Spoiler {
                    opener,
                    closer,
                    is_guess: !is_plain,
                });
            }
            None if has_content && may_stay_open && doubtful == Doubtful::Hidden => {
                let opener = if is_tag {
                    opener.start..opener.start
                } else {
                    opener
                };
                found.push(Spoiler {
                    opener,
                    closer: text.len()..text.len(),
                    is_guess: true,
                });
                break;
            }
            None if !unclosed.contains(&closing.as_str()) => unclosed.push(closing.as_str()),
            _ => {}
        }
    }
    found
}

/// Takes the marks out of a line that starts at `offset` of the joined text, and conceals what they
/// held.
fn apply(line: &Line, offset: usize, spoilers: &[Spoiler]) -> Line {
    let local =
        |bytes: Range<usize>| bytes.start.saturating_sub(offset)..bytes.end.saturating_sub(offset);
    let (mut marked, mut at) = (Line::default(), 0);
    for Spoiler { opener, closer, .. } in spoilers {
        marked.append(line.slice(local(at..opener.start)));
        marked.append(line.slice(local(opener.end..closer.start)).concealed());
        at = closer.end;
    }
    marked.append(line.slice(local(at..usize::MAX)));
    marked.tidy()
}

/// Turns the spoilers in some blocks into GM spans, and returns where the guessed ones begin. Only
/// with [`Doubtful::Hidden`] can one run past a heading.
pub(crate) fn mark(blocks: &mut [Block], doubtful: Doubtful) -> Vec<Span> {
    let is_heading = |block: &Block| matches!(block, Block::Heading(..));
    let stretches = blocks
        .chunk_by_mut(|a, b| doubtful == Doubtful::Hidden || !(is_heading(a) || is_heading(b)));
    stretches
        .flat_map(|stretch| mark_stretch(stretch, doubtful))
        .collect()
}

/// Conceals the code that stands inside a spoiler, in a block whose lines begin at `offset`.
fn conceal_code(block: &mut Block, mut offset: usize, found: &[Spoiler]) {
    block.edit_blocks(&mut |block| match block {
        Block::Code(code) => {
            let around = found.get(found.partition_point(|spoiler| spoiler.closer.end < offset));
            code.style.secret |=
                around.is_some_and(|it| (it.opener.end..=it.closer.start).contains(&offset));
        }
        Block::Aside(aside) => offset += aside.title.plain().len() + 1,
        Block::List { .. } | Block::Quote(_) => {}
        other => other.edit_own_lines(&mut |line| offset += line.plain().len() + 1),
    });
}

fn mark_stretch(blocks: &mut [Block], doubtful: Doubtful) -> Vec<Span> {
    let (mut text, mut starts) = (String::new(), Vec::new());
    for block in blocks.iter_mut() {
        starts.push(text.len());
        block.edit_own_lines(&mut |line| text += &(line.unquoted() + "\n"));
    }
    let found = spoilers(&text, doubtful);
    let mut guesses = Vec::new();
    for (block, mut offset) in blocks.iter_mut().zip(starts).filter(|_| !found.is_empty()) {
        conceal_code(block, offset, &found);
        block.edit_own_lines(&mut |line| {
            let end = offset + line.plain().len();
            let first = found.partition_point(|spoiler| spoiler.closer.end <= offset);
            let own = &found[first
                ..found
                    .partition_point(|spoiler| spoiler.opener.start < end)
                    .max(first)];
            let opened = own
                .iter()
                .filter(|spoiler| spoiler.is_guess && spoiler.opener.start >= offset);
            guesses.extend(opened.map(|spoiler| line.after(spoiler.opener.start - offset).span()));
            if !own.is_empty() {
                *line = apply(line, offset, own);
            }
            offset = end + 1;
        });
    }
    guesses
}

/// As [`mark`], for the footnotes of some prose too.
pub(crate) fn mark_all(prose: &mut Prose, doubtful: Doubtful) -> Vec<Span> {
    let mut guesses = mark(&mut prose.0, doubtful);
    prose.edit_notes(&mut |note| guesses.extend(mark(&mut note.0, doubtful)));
    guesses
}
