//! `routes`: each ending's best route, as a table or as JSON.

mod json;
mod table;

use itertools::Itertools;

use super::args::{Listing, Routes};
use super::terminal::{self, Status};
use crate::base::diagnostic::{Report, Severity};
use crate::format::{Name, Pairs};
use crate::model;
use crate::pipeline::{Flags, Project};

pub(super) fn run(args: &Routes) -> Status {
    let input = match super::inputs::open(&args.source, &args.reading.flags()) {
        Ok(input) => input,
        Err(problem) => return terminal::show(&[problem]),
    };
    let flags = Flags {
        variant: args.variant.clone(),
        ..args.reading.flags()
    };
    let start = Pairs(
        args.set
            .iter()
            .map(|(label, value)| (Name::new(label, Default::default()), *value))
            .collect(),
    );
    let (mut project, mut report) = (Project::resolve(&input, &flags), Report::default());
    model::override_starts(&mut project.main.scenario, &start, &mut report);
    if report.errors() > 0 && project.has_no_errors() {
        let problems = report.locate(&project.sources);
        let mut lines = problems
            .iter()
            .map(|problem| format!("in --set, {}; {}", problem.message(), problem.help()));
        return terminal::fail(lines.join("\n"), Status::WrongUsage);
    }
    project.check();
    let mut diagnostics = project.diagnostics();
    diagnostics.retain(|diagnostic| {
        diagnostic.severity() == Severity::Error || diagnostic.code() == "search-limit"
    });
    let status = terminal::show(&diagnostics);
    let written = match (
        project
            .adventures()
            .all(|adventure| adventure.survey.games.is_empty()),
        args.format,
    ) {
        (true, _) if status == Status::Failed => status,
        (true, Listing::Text) => {
            terminal::say(format_args!(
                "{} has no state, choices or endings, so there are no routes",
                args.source.display()
            ));
            status
        }
        (_, Listing::Json) => terminal::data(format!("{:#}\n", json::of(&project)).as_bytes()),
        (false, Listing::Text) => terminal::styled_data(&table::of(&project)),
    };
    status.max(written)
}
