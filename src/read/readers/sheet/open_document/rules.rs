//! Conditional formats: the standard's, in a cell's style, and LibreOffice's extended ones.

use super::Xml;
use super::styles::{CELL, Styles};
use crate::base::pattern;
use crate::read::readers::archive::Element;
use crate::read::readers::sheet::appearance::{
    Area, Colour, Condition, Grid, Look, Position, Rule, TextTest,
};
use crate::text::contrast::Rgb;

/// Adds the rules of a cell's style to the grid, and returns their indices.
pub(super) fn read_mapped(style: &str, styles: &Styles, grid: &mut Grid) -> Vec<usize> {
    let lineage = styles.lineage(CELL, style);
    let maps = lineage.into_iter().flat_map(|style| style.all("map"));
    maps.map(|map| grid.add_rule(restyling(map, "condition", styles), &[]))
        .collect()
}

pub(super) fn read_extended(table: Xml, styles: &Styles, grid: &mut Grid) {
    for group in table.all("conditional-format") {
        let areas = Area::parse_list(group.value("target-range-address").unwrap_or_default());
        for element in group.children().filter(|child| child.is_element()) {
            let rule = match element.value("apply-style-name") {
                Some(_) => restyling(element, "value", styles),
                None => charting(element),
            };
            grid.add_rule(rule, &areas);
        }
    }
}

/// A rule that applies a style. Only the first of them that holds is used.
fn restyling(element: Xml, attribute: &str, styles: &Styles) -> Rule {
    let base = Area::parse_list(element.value("base-cell-address").unwrap_or_default());
    let origin = base.first().map(Area::start).unwrap_or_default();
    let written = element.value(attribute).unwrap_or_default();
    Rule {
        condition: condition(written, origin).unwrap_or(Condition::Unknown),
        look: styles.look(CELL, element.value("apply-style-name").unwrap_or_default()),
        stops: true,
    }
}

/// A colour scale, a bar or a set of icons.
fn charting(element: Xml) -> Rule {
    let stops = element.all("color-scale-entry").take(3);
    let grounds = stops.map(|stop| Colour::from(stop.value("color").and_then(Rgb::from_hex)));
    Rule {
        condition: Condition::IsNumber,
        look: Look {
            grounds: grounds.collect(),
            is_concealed: element.value("show-value") == Some("false"),
            ..Look::default()
        },
        stops: false,
    }
}

fn condition(written: &str, origin: Position) -> Option<Condition> {
    let written = written.trim().trim_start_matches("of:");
    let comparison = pattern!(r"^(?:cell-content\(\))? *(<>|!=|<=|>=|=|<|>)(.+)$");
    if let Some(found) = comparison.captures(written) {
        return Some(Condition::comparing(&found[1], &found[2], origin));
    }
    let call = pattern!(r"^(?:cell-content-is-)?([a-z-]+)(?:\((.*)\))?$").captures(written)?;
    let argument = call.get(2).map_or("", |found| found.as_str());
    let text_test = |test| {
        let found = pattern!(r#"^"([^"]*)"$"#).captures(argument)?;
        Some(Condition::Text(test, found[1].to_owned()))
    };
    let between = || {
        let (least, most) = argument.split_once(',')?;
        Some(Condition::between(least, most, origin))
    };
    match &call[1] {
        "is-true-formula" | "formula-is" => Some(Condition::of_formula(argument, origin)),
        "between" => between(),
        "not-between" => between().map(Condition::negated),
        "contains-text" => text_test(TextTest::Contains),
        "not-contains-text" => text_test(TextTest::Contains).map(Condition::negated),
        "begins-with" => text_test(TextTest::Begins),
        "ends-with" => text_test(TextTest::Ends),
        "is-error" => Some(Condition::has_error()),
        "is-no-error" => Some(Condition::has_error().negated()),
        _ => None,
    }
}
