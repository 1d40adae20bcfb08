//! Reads a state sheet, from a table or from entries such as `Gate open: false (flag)` and
//! `Lamps: 3 (resource, minimum 0, maximum 3)`, which may run together on one line.

use crate::base::diagnostic::{Code, Report};
use crate::base::{pattern, writing};
use crate::format::{self, Amount, IconName, Keyword, Name, StateEntry};
use crate::text::secrets::{GmLabels, marks};
use crate::text::{Line, Table};
use crate::vocabulary::{WordSet, word_set};

const ENTRY_HELP: &str = "write it as “Lamps: 3 (resource, minimum 0, maximum 3)”";

/// Matches all of an entry but its label.
fn entry_pattern() -> &'static regex::Regex {
    pattern!(concat!(
        r"[:=] *(?<start>[^ :=()\n]+) *",
        r"\((?<secret>(?i-u:{state.secret}),? )?(?<kind>(?i-u:{state.kind}))(?<details>[^()]*)\)",
    ))
}

pub(crate) fn holds_entries(text: &str) -> bool {
    text.contains('(') && entry_pattern().is_match(text)
}

/// Reads a line's entries, and returns the text that belongs to none.
pub(super) fn read(
    line: &Line,
    state: &mut Vec<StateEntry>,
    labels: &GmLabels,
    report: &mut Report,
) -> Line {
    let text = line.plain();
    let mut rest = Line::default();
    let mut from = 0;
    for found in entry_pattern().captures_iter(&text) {
        let bytes = found.get_match().range();
        let gap = text.get(from..bytes.start).unwrap_or_default();
        let gap = gap.trim_start_matches([' ', ';', ',', '.', '\n']);
        let gap_start = bytes.start - gap.len();
        let start = gap_start + prose_length(gap);
        rest.append(line.slice(gap_start..start));
        let label = line.slice(start..bytes.start);
        let mut entry = StateEntry {
            span: line.slice(start..bytes.end).tidy().span(),
            label: Name::of(&label),
            ..StateEntry::default()
        };
        fill(
            &mut entry,
            Some(Property::Start),
            "start",
            &found["start"],
            report,
        );
        fill(
            &mut entry,
            Some(Property::Kind),
            "kind",
            &found["kind"],
            report,
        );
        read_details(&found["details"], &mut entry, labels, report);
        from = bytes.end + trailing_mark(&text[bytes.end..], labels);
        let whole = line.slice(start..from);
        let is_gm_span = whole.is_all(|style| style.secret);
        if is_gm_span {
            // The entry is secret as a whole, so its label needs no spoiler bars.
            entry.label = Name::new(&label.plain(), entry.label.span);
        }
        let remark = text[from..]
            .lines()
            .next()
            .filter(|remark| !holds_entries(remark));
        let is_marked = from > bytes.end || remark.is_some_and(|remark| labels.withholds(remark));
        if is_gm_span || found.name("secret").is_some() || is_marked {
            entry.public = Some(false);
        }
        report.ledger.used(whole.span(), &text[bytes.start..from]);
        state.push(entry);
    }
    let after = text[from..].trim_start_matches([' ', ';', ',', '.']);
    rest.append(line.after(text.len() - after.len()));
    if pattern!(r": *[^ ]+ *\([A-Za-z]+[,)]|: *{condition.formal-truth}").is_match(&rest.plain()) {
        let message = format!(
            "“{}” is not a state entry that gmpress can read",
            rest.words()
        );
        let help = format!("{ENTRY_HELP}; the kinds are clock, resource, flag and knowledge");
        report.add(Code::StrayRule, rest.span(), message, help);
    }
    rest
}

/// The length of the prose at the start of the text before an entry's colon. The rest is its label.
fn prose_length(text: &str) -> usize {
    // "Dr. Vane" is one label, but a sentence of prose ends in a lower-case word.
    let is_prose = |sentence: &&str| {
        let last_word = sentence.trim_end().rsplit(' ').next().unwrap_or_default();
        writing::ends_sentence(sentence) && !writing::is_capitalised(last_word)
    };
    // A label never spans a line end, or the bracket of an entry that could not be read.
    match text.rfind(['\n', ')']) {
        Some(at) if text[..at].contains(':') || text[at..].starts_with('\n') => at + 1,
        _ => writing::sentences(text)
            .take_while(is_prose)
            .map(str::len)
            .sum(),
    }
}

/// Reads what follows the kind in an entry's bracket, such as ", minimum 0, maximum 1,200".
fn read_details(details: &str, entry: &mut StateEntry, labels: &GmLabels, report: &mut Report) {
    let ungrouped = pattern!(r"([0-9]),([0-9]{3})(?-u:\b)").replace_all(details, "$1$2");
    for detail in ungrouped.split([',', ';']).map(str::trim) {
        if labels.is_mark(detail) {
            entry.public = Some(false);
        } else if !detail.is_empty() {
            let (key, value) = detail.split_once(' ').unwrap_or((detail, "yes"));
            fill(entry, Property::named(key), key, value, report);
        }
    }
}

/// The length of a secret mark that follows an entry's bracket.
fn trailing_mark(text: &str, labels: &GmLabels) -> usize {
    let clause = pattern!(concat!(
        r"^[ .,;:\n–—-]*(?:[(\[][^()\[\]]*[)\]]",
        r"|[^:=.,;()\n]+(?:: *(?i-u:{condition.true}))?(?:[.,;\n]|$))",
    ))
    .find(text);
    clause
        .filter(|clause| labels.is_mark(clause.as_str()))
        .map_or(0, |clause| clause.end())
}

/// Reads a table that has a label in its first column. Returns false if the table must still be
/// printed, because it is no state sheet or has other columns too.
pub(super) fn read_table(
    table: &Table,
    state: &mut Vec<StateEntry>,
    labels: &GmLabels,
    report: &mut Report,
) -> bool {
    let keys: Vec<String> = table.header.iter().skip(1).map(Line::words).collect();
    let is_known = |key: &&String| Property::named(key).is_some() || labels.is_mark(key);
    let known = keys.iter().filter(is_known).count();
    if known < 2 {
        return false;
    }
    for (label, cells) in table.rows.iter().filter_map(|row| row.split_first()) {
        let mut entry = StateEntry {
            label: Name::of(label),
            span: label.span(),
            ..StateEntry::default()
        };
        for (key, cell) in keys.iter().zip(cells) {
            read_cell(key, &cell.words(), &mut entry, labels, report);
        }
        state.push(entry);
    }
    let values = table.rows.iter().flat_map(|row| row.iter().skip(1));
    for cell in table.header.iter().chain(values) {
        report.ledger.used(cell.span(), &cell.plain());
    }
    known == keys.len()
}

fn read_cell(
    key: &str,
    cell: &str,
    entry: &mut StateEntry,
    labels: &GmLabels,
    report: &mut Report,
) {
    if cell.is_empty() {
        return;
    }
    let (public, property) = (word_set!("state.public"), Property::named(key));
    let asks_if_shown = public.contains(key) || word_set!("state.shown-column").contains(key);
    let says_shown = marks::is_ticked(cell) || public.iter().any(|word| word == cell);
    if labels.is_mark(key) {
        entry.public = Some(!marks::is_ticked(cell));
    } else if labels.withholds(cell) || (asks_if_shown && !says_shown) {
        entry.public = Some(false);
    } else if property.is_some() && cell.contains(char::is_alphanumeric) {
        fill(entry, property, key, cell, report);
    }
}

/// What a column of the table, or a detail in an entry's bracket, gives.
#[derive(Clone, Copy)]
enum Property {
    Kind,
    Start,
    Min,
    Max,
    Counts,
    Icon,
    Public,
    Secret,
}

impl Property {
    fn named(key: &str) -> Option<Self> {
        let sets = [
            (word_set!("state.kind-key"), Self::Kind),
            (word_set!("state.start-key"), Self::Start),
            (word_set!("state.min-key"), Self::Min),
            (word_set!("state.max-key"), Self::Max),
            (word_set!("state.counts-key"), Self::Counts),
            (word_set!("state.public"), Self::Public),
            (word_set!("state.secret"), Self::Secret),
        ];
        let is_icon = word_set!("label.icon").contains(key.trim_end_matches(':'));
        let found = sets.into_iter().find(|(set, _)| set.contains(key));
        found
            .map(|(_, property)| property)
            .or(is_icon.then_some(Self::Icon))
    }

    /// Gives an entry this property. Returns `None` if the value does not suit it.
    fn set(self, entry: &mut StateEntry, value: &str) -> Option<()> {
        match self {
            Self::Kind => entry.kind = Some(translated(value, word_set!("state.kind"))?),
            Self::Start => entry.start = Some(Amount::parse(value)?),
            Self::Min => entry.min = Some(format::whole(value)?),
            Self::Max => entry.max = Some(format::whole(value)?),
            Self::Counts => entry.counts = Some(translated(value, word_set!("state.direction"))?),
            Self::Icon => entry.icon = IconName(Name::new(value, entry.span)),
            Self::Public => entry.public = Some(Amount::parse(value)? == Amount::Flag(true)),
            Self::Secret => entry.public = Some(Amount::parse(value)? != Amount::Flag(true)),
        }
        Some(())
    }
}

/// The value that a word stands for. `words` has an entry for each value, in their order.
fn translated<K: Keyword>(word: &str, words: &WordSet) -> Option<K> {
    K::ALL.get(words.position(word.trim())?).copied()
}

/// Gives an entry the property that `key` names, or reports that it cannot.
fn fill(
    entry: &mut StateEntry,
    property: Option<Property>,
    key: &str,
    value: &str,
    report: &mut Report,
) {
    if property.and_then(|it| it.set(entry, value)).is_none() {
        let detail = format!("{key} {value}");
        let detail = detail.trim_end_matches(" yes");
        let message = format!("“{detail}” means nothing for “{}”", entry.label);
        report
            .add(Code::WrongValue, entry.span, message, ENTRY_HELP)
            .near(value);
    }
}
