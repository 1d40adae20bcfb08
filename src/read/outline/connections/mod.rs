//! Reads lists of connections, which may run together on one line:
//! `Jetty ↔ Inn: Climb the steps. Raft lashed is true. Inn → Cellar: …`.

mod details;
mod table;

pub(crate) use table::is_table;

use crate::base::diagnostic::Report;
use crate::base::names::{self, NameIndex};
use crate::base::{pattern, writing};
use crate::format::{Connection, Draft, Name};
use crate::read::path_notes::note_on_path;
use crate::read::rules::DeclaredNames;
use crate::text::secrets::GmLabels;
use crate::text::{Line, Table};
use details::{DetailReader, PendingConnection, without_attachments};

/// Connections as they were written, to be read once the locations are known.
pub(crate) struct Written {
    pub form: Form,
    /// The heading or line above them says that they are secret.
    pub is_secret: bool,
}

pub(crate) enum Form {
    Line(Line),
    Table(Table),
}

/// Matches an arrow. Its first group is there only if the arrow points both ways.
fn arrow() -> &'static regex::Regex {
    pattern!(r" *(?:(↔\x{fe0f}?|<-+>|<=>|⟷|⇄|⇔|←→)|→|⟶|-+>) *")
}

/// Whether a line begins as a connection does. One-way arrows count only under a connections
/// heading.
pub(crate) fn is_list(text: &str, one_way_too: bool) -> bool {
    let found = text
        .contains(['↔', '>', '⟷', '⇄', '⇔', '→', '⟶'])
        .then(|| arrow().captures(text))
        .flatten();
    found.is_some_and(|found| {
        (one_way_too || found.get(1).is_some()) && (1..80).contains(&found.get_match().start())
    })
}

/// The text on the two sides of each arrow, folded as names are. It shows which headings name
/// locations before the connections can be read.
pub(crate) struct Endpoints(Vec<(String, String)>);

impl Endpoints {
    pub(crate) fn of(text: &str) -> Self {
        let sides = arrow().find_iter(text).map(|found| {
            let before =
                &text[text.floor_char_boundary(found.start().saturating_sub(100))..found.start()];
            (
                names::fold(before),
                names::fold(&text[found.end()..text.floor_char_boundary(found.end() + 100)]),
            )
        });
        Self(sides.take(2000).collect())
    }

    /// Whether some connection starts or ends at this name.
    pub(crate) fn include(&self, name: &str) -> bool {
        let name = names::fold(name);
        let is_whole_end = |before: &str| before.is_empty() || before.ends_with(". ");
        let is_whole_start = |after: &str| after.is_empty() || after.starts_with([':', '.']);
        !name.is_empty()
            && self.0.iter().any(|(before, after)| {
                before.strip_suffix(&name).is_some_and(is_whole_end)
                    || after.strip_prefix(&name).is_some_and(is_whole_start)
            })
    }
}

/// Where the name that ends `text` begins: a declared location, or else the last sentence.
fn last_name_start(text: &str, locations: &NameIndex) -> usize {
    let starts = || std::iter::once(0).chain(text.match_indices([' ', '\n']).map(|(at, _)| at + 1));
    let follows_stop =
        |&at: &usize| at == 0 || writing::ends_sentence(&text[..at]) || text[..at].ends_with('\n');
    let is_declared = |&at: &usize| text.len() - at < 200 && locations.find(&text[at..]).is_some();
    let last_stop = starts().rfind(|at| *at > 0 && follows_stop(at));
    starts()
        .filter(follows_stop)
        .find(is_declared)
        .or(last_stop)
        .or_else(|| starts().find(is_declared))
        .unwrap_or(text.len())
}

/// Adds connections to a draft that has all its locations.
pub(super) fn read(
    written: &[Written],
    draft: &mut Draft,
    gm_labels: &GmLabels,
    report: &mut Report,
) {
    let mut details = DetailReader {
        known: &DeclaredNames::of(draft),
        gm_labels,
        report,
    };
    let locations = NameIndex::new(
        draft
            .locations
            .iter()
            .map(|location| location.name.text.as_str()),
    );
    for Written { form, is_secret } in written {
        let paths = match form {
            Form::Line(line) => in_line(line, &locations, &mut details),
            Form::Table(table) => table::read(table, &mut details),
        };
        for PendingConnection {
            mut connection,
            rules,
            label,
            notes,
        } in paths
        {
            connection.secret |= is_secret;
            (connection.label, connection.requires, connection.spend) =
                (Name::of(&label), rules.condition, rules.spend);
            note_on_path(&connection, notes, &mut draft.locations);
            draft.connections.push(connection);
        }
    }
}

fn in_line(
    line: &Line,
    locations: &NameIndex,
    details: &mut DetailReader,
) -> Vec<PendingConnection> {
    let text = line.plain();
    let arrows: Vec<_> = arrow().captures_iter(&text).collect();
    let (mut paths, mut start) = (Vec::new(), 0);
    for (index, found) in arrows.iter().enumerate() {
        let bytes = found.get_match().range();
        let end = match arrows.get(index + 1) {
            Some(next) => {
                bytes.end + last_name_start(&text[bytes.end..next.get_match().start()], locations)
            }
            None => text.len(),
        };
        let name_end = bytes.end + name_length(&text[bytes.end..end], locations);
        let mut path = PendingConnection::default();
        let [from, to] = [start..bytes.start, bytes.end..name_end]
            .map(|name| without_attachments(&line.slice(name), &mut path.notes));
        // A whole connection in spoiler bars is a secret one.
        let secret = [&from, &to]
            .iter()
            .any(|name| name.is_all(|style| style.secret));
        let name = |line: &Line| Name::new(&line.plain(), line.span());
        let span = line.slice(start..end).span();
        path.connection = Connection {
            from: name(&from),
            to: name(&to),
            one_way: found.get(1).is_none(),
            secret,
            span,
            ..Connection::default()
        };
        let rest = end
            - text[name_end..end]
                .trim_start_matches([':', '.', ' ', '\n'])
                .len();
        details.read(&line.slice(rest..end), &mut path);
        paths.push(path);
        start = end;
    }
    paths
}

/// The length of the name that `text` begins with: a declared location, or else all before a colon
/// or a full stop.
fn name_length(text: &str, locations: &NameIndex) -> usize {
    let ends_name = |&length: &usize| {
        let after = text[length..].trim_start_matches([' ', '\u{fffc}']);
        after.is_empty() || after.starts_with([':', '.', '\n'])
    };
    let declared = locations.prefixes(text).into_iter().find(ends_name);
    declared
        .or_else(|| text.find(':'))
        .or_else(|| text.find('.'))
        .unwrap_or(text.len())
}
