//! `gmpress explain`: lists what was found in a source, and why.

use std::fmt::Write;

use itertools::Itertools;

use super::args::{Explain, Listing};
use super::inputs;
use super::terminal::{self, BOLD, DIM, Status};
use crate::base::diagnostic::Severity;
use crate::base::english::counted;
use crate::findings::{Detail, Finding, Side};
use crate::pipeline::Project;

pub(super) fn run(args: &Explain) -> Status {
    let flags = args.reading.flags();
    let project = match inputs::open(&args.source, &flags) {
        Ok(input) => Project::resolve(&input, &flags),
        Err(problem) => return terminal::show(&[problem]),
    };
    let findings = project.findings(Detail::WithChanges);
    let near_misses = project.near_misses(&findings);
    let written = match args.format {
        Listing::Json => {
            let [findings, near_misses] =
                [&findings, &near_misses].map(|all| all.iter().map(Finding::json).collect_vec());
            let json = serde_json::json!({ "findings": findings, "near_misses": near_misses });
            terminal::data(format!("{json:#}\n").as_bytes())
        }
        Listing::Text => terminal::styled_data(&listing(
            &findings,
            &near_misses,
            &project.report.settings_name,
        )),
    };
    // After an error part of the source may be unread, and so missing from the list.
    let mut errors = project.diagnostics();
    errors.retain(|found| found.severity() == Severity::Error);
    written.max(terminal::show(&errors))
}

fn by_file(findings: &[Finding], entry: fn(&Finding) -> String) -> String {
    let mut text = String::new();
    for in_file in findings.chunk_by(|one, next| one.file() == next.file()) {
        let file = terminal::printable(in_file[0].file());
        _ = writeln!(text, "{BOLD}{file}{BOLD:#}");
        text.extend(in_file.iter().map(entry));
        text.push('\n');
    }
    text
}

fn listing(findings: &[Finding], near_misses: &[Finding], settings: &str) -> String {
    let mut text = by_file(findings, entry);
    if !near_misses.is_empty() {
        _ = write!(
            text,
            "{BOLD}Nearly found{BOLD:#} in {}",
            by_file(near_misses, near_miss)
        );
    }
    let guesses = findings.iter().filter(|found| !found.is_sure());
    let (all, guessed) = (counted(findings.len(), "finding"), guesses.clone().count());
    let handed_over = guesses.filter(|it| it.audience() == Side::Players).count();
    _ = writeln!(
        text,
        "{all}: {guessed} guessed, and {handed_over} of those for the players"
    );
    text + &format!(
        "To change one, add its line to {}.\n",
        terminal::printable(settings)
    )
}

fn change(verb: &str, found: &Finding) -> String {
    let line = |change| {
        format!(
            "{:20}{DIM}{verb:<9}{DIM:#}{}\n",
            "",
            terminal::printable(change)
        )
    };
    found.change().map(line).unwrap_or_default()
}

fn near_miss(found: &Finding) -> String {
    let [begins, why] = [found.begins().unwrap_or_default(), found.why()].map(terminal::printable);
    let (line, kind) = (found.line(), found.kind());
    format!(
        "{line:>6}  {kind:<10}           “{begins}”\n{:20}{DIM}not so   {why}{DIM:#}\n",
        ""
    ) + &change("make it", found)
}

/// One line for what was found, one for why, and one for how to undo it.
fn entry(found: &Finding) -> String {
    let name = match (found.ends(), found.icon(), found.title()) {
        (Some((from, to)), ..) => Some(format!("{from} to {to}")),
        (_, Some(icon), Some(title)) => Some(format!("{icon}, for {title}")),
        (_, icon, title) => icon.or(title).map(str::to_owned),
    };
    let begins = found.begins().map(|words| format!("“{words}”"));
    let what = terminal::printable(&name.into_iter().chain(begins).join(": "));
    let audience = match found.audience() {
        Side::Players => format!("{BOLD}players{BOLD:#}"),
        Side::Gm => "GM     ".to_owned(),
    };
    let certainty = if found.is_sure() { "sure " } else { "guess" };
    let place = found.place().map(|place| format!(" ({place})"));
    let why = terminal::printable(&(found.why().to_owned() + &place.unwrap_or_default()));
    let (line, kind) = (found.line(), found.kind());
    format!(
        "{line:>6}  {kind:<10}  {audience}  {what}\n{:20}{DIM}{certainty}    {why}{DIM:#}\n",
        ""
    ) + &change("undo", found)
}
