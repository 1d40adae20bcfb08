//! One supply in a list of them: "Rations: 32", "Torches 4/12" or "20 arrows".

use super::tally::{Tally, TallyKind};
use super::wording::on_one_line;
use crate::base::{limits, pattern, writing};
use crate::format::{Name, whole};
use crate::text::Line;

/// More words than this are a sentence, and no name.
const MOST_NAME_WORDS: usize = 5;

pub(super) fn in_line(line: &Line) -> Option<Tally> {
    let text = line.unstruck();
    let parts = pattern!(
        r"^(?<before>[^0-9]*?)[ :,(–—-]*[x×]?(?<held>[0-9]+)(?: ?/ ?(?<most>[0-9]+))?(?:[x×)]?(?: +|$)|[,.;] +|\.$)(?<after>[^(,;.]*)"
    )
    .captures(&text)?;
    let (before, after) = (parts.name("before")?, parts.name("after")?);
    // A price or a length is not used up one at a time.
    let is_measure = pattern!(r"^(?i:{tally.not-a-count})\b").is_match(after.as_str());
    let (name, note_start) = match before.is_empty() {
        true => (after.range(), after.end()),
        false => (before.range(), after.start()),
    };
    let name = Name::of(&line.slice(name));
    let held = whole(&parts["held"])?;
    let size = parts
        .name("most")
        .map_or(Some(held), |it| whole(it.as_str()))?;
    let is_name = (1..=MOST_NAME_WORDS).contains(&writing::words(&name.text).count());
    let is_count = (held.max(2)..=limits::NUMBER).contains(&size);
    let note = on_one_line(&text[note_start..]);
    (is_name && is_count && !is_measure).then(|| Tally {
        kind: TallyKind::Supply,
        place: name.span,
        name,
        size,
        filled: held,
        note: note.trim_start_matches([' ', ',', ';', '.']).to_owned(),
        steps: Vec::new(),
    })
}
