//! Gives each entry under `treat` its one target, and reports those that have none or several.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use crate::base::diagnostic::{Code, Report, Severity};
use crate::base::english;
use crate::base::source::{FileId, Sources, Span};
use crate::base::targets::{Pointer, Targets};
use crate::format::{Treat, Treatment, Value};
use crate::read::notes::handout_label;

/// The most entries for which a likely target is looked for, since that reads every target.
const MOST_SUGGESTIONS: usize = 20;
/// How many of several targets a message lists.
const MOST_LISTED: usize = 4;

pub(crate) struct Matches {
    pub(super) by_target: HashMap<usize, Vec<Treat>>,
    /// The other entries, each with all that it matches.
    stale: Vec<(Treat, Vec<usize>)>,
}

fn pointer_of(entry: &Treat) -> Pointer {
    Pointer {
        text: entry.text.text.clone(),
        under: (!entry.under.is_empty()).then(|| entry.under.text.clone()),
        nth: entry.nth.map(|nth| usize::try_from(nth).unwrap_or(0)),
    }
}

/// Whether the players could get some text if this entry did nothing.
fn guards_a_secret(entry: &Treat) -> bool {
    match entry.r#as {
        Some(Treatment::Gm) => true,
        Some(Treatment::Prose) => handout_label(&entry.text.text).is_some(),
        _ => false,
    }
}

fn says_nothing(entry: &Treat) -> bool {
    let said = Treat {
        text: Default::default(),
        under: Default::default(),
        nth: None,
        ..entry.clone()
    };
    said.is_absent()
}

impl Matches {
    pub(super) fn of(entries: Vec<(Treat, Range<FileId>)>, targets: &Targets) -> Self {
        let mut matches = Self {
            by_target: HashMap::new(),
            stale: Vec::new(),
        };
        for (entry, files) in entries {
            let found = targets.find(&pointer_of(&entry), |it| files.contains(&it.start.file));
            match found[..] {
                [one] if !says_nothing(&entry) => {
                    matches.by_target.entry(one).or_default().push(entry);
                }
                _ => matches.stale.push((entry, found)),
            }
        }
        matches
    }

    pub(crate) fn report_stale(&self, sources: &Sources, report: &mut Report) {
        // After an error part of the source may be unread, and every entry for it would seem stale.
        if report.errors() > 0 {
            return;
        }
        for (index, (entry, found)) in self.stale.iter().enumerate() {
            if entry.text.is_empty() || says_nothing(entry) {
                let message = "a correction needs `text`, and something to say of it";
                let help = "write it as { text: \"How it begins\", as: prose }";
                report.add(Code::WrongValue, entry.span, message, help);
                continue;
            }
            let (fault, help) = match found.is_empty() {
                true => unmatched(entry, index < MOST_SUGGESTIONS, &report.targets),
                false => ambiguous(entry, found, sources, &report.targets),
            };
            let (result, severity) = match guards_a_secret(entry) {
                true => (
                    "the players could get the text that it kept back",
                    Severity::Error,
                ),
                false => ("this correction does nothing", Severity::Warning),
            };
            let message = format!("{fault}, so {result}");
            report
                .add(Code::StaleCorrection, entry.text.span, message, help)
                .severity(severity);
        }
    }
}

fn unmatched(entry: &Treat, may_suggest: bool, targets: &Targets) -> (String, String) {
    let under = match entry.under.is_empty() {
        true => String::new(),
        false => format!(" under “{}”", entry.under),
    };
    let anywhere = Pointer {
        text: entry.text.text.clone(),
        ..Pointer::default()
    };
    if !targets.find(&anywhere, |_| true).is_empty() {
        let fault = format!("“{}” is not where this correction looks for it", entry.text);
        return (fault, "correct its `under` or its `nth`".to_owned());
    }
    let fault = format!("no heading or block{under} begins with “{}”", entry.text);
    let help = match may_suggest
        .then(|| targets.closest(&entry.text.text))
        .flatten()
    {
        Some(near) => format!("did you mean “{near}”?"),
        None => "copy the first words of the paragraph as they are now, or remove the correction"
            .to_owned(),
    };
    (fault, help)
}

fn ambiguous(
    entry: &Treat,
    found: &[usize],
    sources: &Sources,
    targets: &Targets,
) -> (String, String) {
    let place = |span: Span| {
        let file = sources.file(span.file);
        let name = file.path.file_name().unwrap_or_default().to_string_lossy();
        format!("{name}:{}", file.line_at(span.start))
    };
    let listed = found.iter().take(MOST_LISTED);
    let places = english::listed(listed.map(|number| place(targets.get(*number).start)));
    let fault = format!(
        "{} headings or blocks begin with “{}”, at {places}",
        found.len(),
        entry.text
    );
    let mut ways = found
        .iter()
        .take(2)
        .map(|number| format!("`{}`", targets.pointer(*number).keys()));
    (
        fault,
        format!("say which is meant, as in {}", ways.join(" or ")),
    )
}
