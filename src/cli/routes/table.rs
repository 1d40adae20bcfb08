//! The routes as text for a terminal.

use itertools::{Itertools, chain};

use crate::cli::terminal::{BAD, BOLD, DIM, printable};
use crate::pipeline::Project;
use crate::routes::{Remark, RouteReport, Steps, Topic};

pub(super) fn of(project: &Project) -> String {
    project
        .adventures()
        .filter_map(|adventure| RouteReport::of(adventure, adventure.game))
        .map(|report| report_text(&report))
        .collect()
}

fn report_text(
    RouteReport {
        chapter,
        topics,
        extent,
        ..
    }: &RouteReport,
) -> String {
    let text = format!(
        "{}{DIM}{extent}{DIM:#}\n",
        topics.iter().map(topic_text).join("")
    );
    match chapter {
        Some(title) => format!("{BOLD}Chapter: {}{BOLD:#}\n\n{text}\n", printable(title)),
        None => text,
    }
}

fn topic_text(
    Topic {
        title,
        steps,
        remarks,
    }: &Topic,
) -> String {
    let lines = chain(
        steps.iter().flat_map(step_lines),
        remarks.iter().map(remark_text),
    );
    format!(
        "{BOLD}{}{BOLD:#}\n{}\n",
        printable(title),
        lines.map(|line| format!("  {line}\n")).join("")
    )
}

fn remark_text(
    Remark {
        label,
        text,
        is_fault,
    }: &Remark,
) -> String {
    let text = printable(text);
    match label {
        Some(label) if *is_fault => format!("{BAD}{label}{BAD:#}: {text}"),
        Some(label) => format!("{label}: {text}"),
        None => text,
    }
}

fn step_lines(
    Steps {
        columns,
        start,
        rows,
    }: &Steps,
) -> Vec<String> {
    let cells =
        |title: String, values: &[i32]| chain([title], values.iter().map(i32::to_string)).collect();
    let header = chain(
        [String::new()],
        columns.iter().map(|label| printable(label)),
    )
    .collect();
    let numbered = rows
        .iter()
        .zip(1..)
        .map(|(row, number)| cells(format!("{number}. {}", printable(&row.title)), &row.values));
    let mut lines =
        aligned(&chain([header, cells("   Start".to_owned(), start)], numbered).collect_vec());
    lines[0] = format!("{DIM}{}{DIM:#}", lines[0]);
    for (line, row) in lines[2..].iter_mut().zip(rows) {
        line.extend(
            row.events
                .iter()
                .map(|title| format!("  {DIM}event: {}{DIM:#}", printable(title))),
        );
    }
    lines
}

/// Rows of cells in columns: the first set to the left, and the others to the right.
fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    };
    let padded = |(column, cell): (usize, &String)| match (column, width(column)) {
        (0, width) => format!("{cell:width$}"),
        (_, width) => format!("{cell:>width$}"),
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(padded).join("  "))
        .collect()
}
