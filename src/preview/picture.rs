//! A page as an SVG that a browser draws quickly.
//!
//! Typst writes a `<use>` for each glyph, and a browser copies the glyph's elements for each one,
//! on the thread that also handles typing. One path for each run of text takes a third of the time.

use std::collections::HashMap;
use std::fmt::Write;

use crate::base::pattern;
use crate::print;
use crate::render::Page;

const USE: &str = "<use xlink:href=\"#";

/// A glyph that is only filled with one colour.
struct Glyph<'a> {
    id: &'a str,
    x: &'a str,
    y: &'a str,
    colour: &'a str,
}

/// Takes an attribute's value from the start of `rest`, and then `separator`, which begins with the
/// closing quote.
fn take<'a>(rest: &mut &'a str, separator: &str) -> Option<&'a str> {
    let end = rest.find('"')?;
    let (value, after) = rest.split_at(end);
    *rest = after.strip_prefix(separator)?;
    Some(value)
}

impl<'a> Glyph<'a> {
    /// Reads the element that follows [`USE`], and returns it with the text after it.
    fn read(mut rest: &'a str) -> Option<(Self, &'a str)> {
        let glyph = Self {
            id: take(&mut rest, "\" x=\"")?,
            x: take(&mut rest, "\" y=\"")?,
            y: take(&mut rest, "\" fill=\"#")?,
            colour: take(&mut rest, "\" fill-rule=\"nonzero\"/>")?,
        };
        Some((glyph, rest))
    }
}

/// The outline of each glyph by its id, in steps from its origin, to a thousandth of a point.
fn outlines(svg: &str) -> HashMap<&str, String> {
    let outline = |mut rest| {
        let id = take(&mut rest, "\" overflow=\"visible\"><path d=\"M 0 0")?;
        let steps = take(&mut rest, "\"/></symbol>")?;
        let is_relative = !steps.contains(|c: char| c.is_ascii_uppercase() && c != 'Z');
        let shortened = steps.split_inclusive('.').enumerate().map(|(nth, part)| {
            let decimals = part.bytes().take_while(u8::is_ascii_digit).count();
            let dropped = if nth == 0 {
                0..0
            } else {
                decimals.min(3)..decimals
            };
            [&part[..dropped.start], &part[dropped.end..]]
        });
        // A sign parts two numbers by itself, and a fraction needs no zero.
        let tight = String::from_iter(shortened.flatten()).replace(" 0.", " .");
        is_relative.then(|| (id, tight.replace("-0.", "-.").replace(" -", "-")))
    };
    svg.split("<symbol id=\"")
        .skip(1)
        .filter_map(outline)
        .collect()
}

/// The page's SVG with its glyphs joined. Markup of any unexpected shape stays as Typst wrote it.
pub(super) fn picture(page: &Page) -> String {
    let svg = print::svg(page);
    let (outlines, mut parts) = (outlines(&svg), svg.split(USE));
    let mut joined = parts.next().unwrap_or_default().to_owned();
    let (mut open_colour, mut uses_symbols) = (None, false);
    for part in parts {
        let known = Glyph::read(part).and_then(|(it, rest)| Some((outlines.get(it.id)?, it, rest)));
        if open_colour.is_some() && open_colour != known.as_ref().map(|(_, it, _)| it.colour) {
            joined += "\"/>";
            open_colour = None;
        }
        let Some((outline, Glyph { x, y, colour, .. }, rest)) = known else {
            joined.extend([USE, part]);
            uses_symbols = true;
            continue;
        };
        if open_colour.replace(colour).is_none() {
            _ = write!(joined, "<path fill=\"#{colour}\" d=\"");
        }
        joined.extend(["M", x, " ", y, outline]);
        if !rest.is_empty() {
            joined.extend(["\"/>", rest]);
            open_colour = None;
        }
    }
    match uses_symbols {
        true => joined,
        false => pattern!(r"(?-u)<symbol [[:ascii:]]*?</symbol>")
            .replace_all(&joined, "")
            .into_owned(),
    }
}
