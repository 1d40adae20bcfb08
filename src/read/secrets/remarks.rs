//! Keeps a place or a tracker from the players when a remark on it casts doubt.
//!
//! Their map and their state sheet need only bare names. A remark is written for the GM, in words
//! that no list of marks can foresee.

use std::collections::HashSet;

use itertools::Itertools;

use super::withholder::Withholder;
use crate::base::cure::Cure;
use crate::base::diagnostic::{Code, Report};
use crate::base::source::{Sources, Span};
use crate::base::{names, pattern, writing};
use crate::format::{Draft, Location, Name, StateEntry};
use crate::text::secrets::GmLabels;
use crate::text::{Block, Line};

/// How many bytes after a tracker's entry are searched for remarks.
const REMARK_BYTES: usize = 400;
/// A bracket with this many words is a remark. A shorter one, such as "(upper floor)", is part of
/// the name.
const REMARK_WORDS: usize = 3;

/// Runs before any name is changed, while each remark still stands by its subject.
pub(crate) fn withhold_doubted(
    draft: &mut Draft,
    sources: &Sources,
    labels: &GmLabels,
    report: &mut Report,
) {
    let starts = draft.state.iter().map(|entry| entry.span).collect_vec();
    for (at, entry) in draft.state.iter_mut().enumerate() {
        if entry.public.is_some() || !entry.is_public() || labels.shows(entry.label.span) {
            continue;
        }
        let after = match report.evidence.is_in_keys(entry.span) {
            true => "",
            false => text_after(entry.span, starts.get(at + 1), sources),
        };
        if let Some(remark) = doubt_of_tracker(entry, after, at + 1 == starts.len(), labels) {
            let message = format!(
                "“{remark}” is taken to keep “{}” off the players' sheet",
                entry.label
            );
            let help = "to confirm that, add `secret` in its brackets; to show it, add `public`";
            report
                .add(Code::WithheldText, entry.span, message, help)
                .or_add(Cure::treat_as(entry.label.span, "players"));
            entry.public = Some(false);
        }
    }
    // Only a map shows players the names of places.
    for place in draft
        .locations
        .iter_mut()
        .filter(|_| !draft.connections.is_empty())
    {
        if let Some((remark, span)) = doubt_of_place(place, labels)
            .filter(|_| !place.secret && !labels.shows(place.name.span))
        {
            let message = format!("“{remark}” is taken to keep this place off the players' map");
            report
                .add(
                    Code::WithheldText,
                    span,
                    message,
                    "to confirm that, mark it “(secret)”",
                )
                .cure("to show it,", Cure::release(&remark));
            place.secret = true;
        }
    }
}

/// The source between an entry and the next.
fn text_after<'a>(entry: Span, next: Option<&Span>, sources: &'a Sources) -> &'a str {
    let text = &sources.file(entry.file).text;
    let next = next.filter(|next| next.file == entry.file && next.start >= entry.end);
    let end = next.map_or(usize::MAX, |next| next.start);
    let [start, end] = [entry.end, end.min(entry.end + REMARK_BYTES)];
    &text[text.floor_char_boundary(start)..text.floor_char_boundary(end)]
}

fn doubt_of_tracker(
    entry: &StateEntry,
    after: &str,
    is_last: bool,
    labels: &GmLabels,
) -> Option<String> {
    // The entry's own text is the rest of its line, and whatever is indented under it.
    let own_end = pattern!(r"\n[^\s]")
        .find(after)
        .map_or(after.len(), |end| end.start());
    let (own, below) = after.split_at(own_end);
    let remarks = own.lines().filter_map(first_sentence);
    let mut remarks = remarks.filter(|remark| !remark.ends_with(':') && !labels.releases(remark));
    let closing = below.trim_start().lines().next().and_then(first_sentence);
    let is_closed = |sentence: &&str| is_last && labels.says_it_is_unknown(sentence);
    let found = doubt_of_name(&entry.label, labels)
        .or_else(|| remarks.find(|remark| labels.hints_at_secrecy(remark)))
        .or(closing.filter(is_closed));
    found.map(str::to_owned)
}

/// Without the bullet, dash or markup before it.
fn first_sentence(line: &str) -> Option<&str> {
    let words = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let sentence = writing::sentences(words).next()?;
    Some(sentence.trim_end_matches([' ', '.', ')', '*', '_', '|']))
}

fn doubt_of_place(place: &Location, labels: &GmLabels) -> Option<(String, Span)> {
    if let Some(remark) = doubt_of_name(&place.name, labels) {
        return Some((remark.to_owned(), place.name.span));
    }
    let blocks = place.intro.0.iter().chain(&place.gm.0);
    blocks.filter_map(Block::as_paragraph).find_map(|line| {
        let text = line.plain();
        let mut sentences = writing::sentences(&text).map(|it| it.trim_end_matches([' ', '.']));
        // A plain mark is sure, and is taken out of the text later.
        let is_doubt = |it: &&str| labels.says_it_is_unknown(it) && !labels.is_mark(it);
        Some((sentences.find(is_doubt)?.to_owned(), line.span()))
    })
}

/// The bracket or closing clause of a name that hints at secrecy. A plain mark needs no warning,
/// and an aside with a label is only taken out of the name.
fn doubt_of_name<'a>(name: &'a Name, labels: &GmLabels) -> Option<&'a str> {
    if labels.releases(&name.text) || labels.unmark(&name.text).is_some() {
        return None;
    }
    let remarks =
        pattern!(r"[(\[]([^()\[\]]+)|(?: [-–] |—)([^()\[\]]+)$").captures_iter(&name.text);
    remarks
        .map(|found| found.extract::<1>().1[0].trim())
        .find(|remark| !remark.contains([':', '|']) && labels.hints_at_secrecy(remark))
}

/// Moves a long bracket from the name of a place on the players' map to the GM's text, unless it
/// tells namesakes apart.
pub(super) fn shorten_names(draft: &mut Draft, withholder: &mut Withholder) {
    let places = draft.locations.iter();
    let mut taken: HashSet<String> = places.map(|place| names::fold(&place.name.text)).collect();
    for place in draft
        .locations
        .iter_mut()
        .filter(|_| !draft.connections.is_empty())
    {
        let name = place.name.clone();
        let Some(found) = pattern!(r"^(.+?) *\(([^()]+)\)$").captures(&name.text) else {
            continue;
        };
        let (_, [bare, remark]) = found.extract();
        let is_released = [name.text.as_str(), remark]
            .iter()
            .any(|it| withholder.labels.releases(it));
        let is_remark = remark.split_whitespace().count() >= REMARK_WORDS && !is_released;
        if place.secret || !is_remark || !taken.insert(names::fold(bare)) {
            continue;
        }
        let message =
            format!("“{remark}” may be meant for the GM, so the players' map has only “{bare}”");
        withholder
            .report
            .add(
                Code::WithheldText,
                name.span,
                message,
                "to confirm that, write “GM:” before it",
            )
            .cure("to show it,", Cure::release(remark));
        withholder.rename(&mut place.name, bare);
        place.gm.push_line(Line::new(remark, name.span));
    }
}
