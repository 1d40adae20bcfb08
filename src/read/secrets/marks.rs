//! Turns the marks on locations, paths and state entries into their `secret` and `public` keys.

use std::collections::HashSet;

use super::withholder::Withholder;
use crate::base::cure::Cure;
use crate::base::diagnostic::Code;
use crate::base::source::Span;
use crate::base::{names, pattern};
use crate::format::{Connection, Draft, HoldsText, Location, Name};
use crate::read::path_notes::note_on_path;
use crate::text::secrets::marks::{self, Unmarked};
use crate::text::{Line, Prose};

fn folded<'a>(names: impl Iterator<Item = &'a Name>) -> HashSet<String> {
    names.map(|name| names::fold(&name.text)).collect()
}

/// `None` if the name has no mark; otherwise what the mark said besides. A mark stays where it
/// tells namesakes apart.
fn unmark(name: &mut Name, taken: &HashSet<String>, withholder: &mut Withholder) -> Option<Prose> {
    let Unmarked { name: bare, remark } = withholder.labels.unmark(&name.text)?;
    if bare.is_empty() || taken.contains(&names::fold(&bare)) {
        return Some(Prose::default());
    }
    withholder.report.ledger.used(name.span, &name.text);
    withholder.rename(name, &bare);
    Some(Prose::paragraph(Line::new(remark, name.span)))
}

/// Takes the marks out of some prose, and returns where the first stood.
fn take_from(prose: &mut Prose, withholder: &mut Withholder) -> Option<Span> {
    let mut found = None;
    prose.edit_lines(&mut |line| {
        let Some(bytes) = withholder.labels.mark_in_text(&line.plain()) else {
            return;
        };
        let mark = line.slice(bytes.clone());
        withholder.report.ledger.used(mark.span(), &mark.plain());
        found = found.or(Some(mark.span()));
        let mut left = line.slice(0..bytes.start);
        left.append(line.after(bytes.end));
        *line = left.tidy();
    });
    if found.is_some() {
        prose.drop_hollow();
    }
    found
}

fn location(
    location: &mut Location,
    is_mapped: bool,
    taken: &HashSet<String>,
    withholder: &mut Withholder,
) {
    let is_shown = withholder.labels.shows(location.name.span);
    if let Some(remark) = unmark(&mut location.name, taken, withholder) {
        location.secret = true;
        location.gm.append(remark);
    }
    if let Some(cover) = withholder
        .sections
        .covering_place(location.name.span)
        .filter(|_| is_mapped && !is_shown)
    {
        cover.report(&location.name, withholder.report);
        location.secret = true;
    }
    // Without a map there is nothing to keep a place off, and "Hidden." is only a remark.
    let is_answered = |prose: &Prose| {
        pattern!(r"(?im-u)^{secret.hidden}: *{mark.yes}\.?$").is_match(&prose.plain())
    };
    for prose in [
        &mut location.intro,
        &mut location.gm,
        &mut location.read_aloud,
    ] {
        if is_mapped || is_answered(prose) {
            location.secret |= take_from(prose, withholder).is_some();
        }
    }
    let under_choices = location
        .choices
        .all_prose()
        .into_iter()
        .flat_map(Prose::lines);
    let mut marked =
        under_choices.filter(|line| withholder.labels.mark_in_text(&line.plain()).is_some());
    if let Some(line) = marked
        .next()
        .filter(|_| is_mapped && !location.secret && !is_shown)
    {
        let message = format!(
            "this mark is taken to keep “{}” off the players' map",
            location.name
        );
        let help = "to confirm that, move it above the location's first choice; to show the location, remove it";
        withholder
            .report
            .add(Code::WithheldText, line.span(), message, help)
            .or_add(Cure::treat_as(location.name.span, "players"));
        location.secret = true;
    }
    location.secret &= !is_shown;
}

fn path(
    path: &mut Connection,
    locations: &mut [Location],
    taken: &HashSet<String>,
    withholder: &mut Withholder,
) {
    let mut remarks = Prose::default();
    // In "Yard ↔ Cellar (secret)" the mark may be the location's own, said again.
    for end in [&mut path.from, &mut path.to]
        .into_iter()
        .filter(|end| !taken.contains(&names::fold(&end.text)))
    {
        if let Some(Unmarked { name, remark }) = withholder.labels.unmark(&end.text) {
            withholder.report.ledger.used(end.span, &end.text);
            remarks.push_line(Line::new(remark, end.span));
            (end.text, path.secret) = (name, true);
        }
    }
    path.secret |= withholder.sections.covering_place(path.from.span).is_some();
    let label = &mut path.label;
    if withholder.labels.releases(&label.text) {
        return note_on_path(path, remarks, locations);
    }
    let whole =
        || withholder.labels.is_mark(&label.text) && !marks::names_a_secret_way(&label.text);
    if let Some(Unmarked { name, remark }) = whole()
        .then(Unmarked::default)
        .or_else(|| withholder.labels.unmark(&label.text))
    {
        withholder.report.ledger.used(label.span, &label.text);
        remarks.push_line(Line::new(remark, label.span));
        (label.text, path.secret) = (name, true);
    } else if !path.secret && marks::names_a_secret_way(&label.text) {
        let message = format!(
            "“{label}” sounds like a way that players must find, so it is kept off their map"
        );
        withholder
            .report
            .add(
                Code::WithheldText,
                label.span,
                message,
                "to confirm that, mark it “(secret)”",
            )
            .cure("to show it,", Cure::release(&label.text));
        path.secret = true;
    }
    note_on_path(path, remarks, locations);
}

pub(super) fn take(draft: &mut Draft, withholder: &mut Withholder) {
    let (places, is_mapped) = (
        folded(draft.locations.iter().map(|place| &place.name)),
        !draft.connections.is_empty(),
    );
    draft
        .locations
        .iter_mut()
        .for_each(|place| location(place, is_mapped, &places, withholder));
    let places = folded(draft.locations.iter().map(|place| &place.name));
    draft
        .connections
        .iter_mut()
        .for_each(|way| path(way, &mut draft.locations, &places, withholder));
    let labels = folded(draft.state.iter().map(|entry| &entry.label));
    for entry in &mut draft.state {
        let is_shown = withholder.labels.shows(entry.label.span);
        if let Some(cover) = withholder
            .sections
            .covering_place(entry.label.span)
            .filter(|_| entry.is_public() && !is_shown)
        {
            cover.report(&entry.label, withholder.report);
            entry.public = Some(false);
        }
        if let Some(remark) = unmark(&mut entry.label, &labels, withholder) {
            entry.public = Some(false);
            withholder.keep(&entry.label, remark);
        }
        if is_shown {
            entry.public = Some(true);
        }
    }
}
