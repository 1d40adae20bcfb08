//! Excel's `.xlsx`. Its XML is read directly, since a cell's value alone does not say whether it
//! can be seen. Every part is found through the relationships.

mod cells;
mod colours;
mod layout;
mod rules;
mod styles;
mod tables;

use ssfmt::{DateSystem, FormatOptions};

use super::appearance::Grid;
use super::{Sheet, report_drawings};
use crate::base::diagnostic::Refusal;
use crate::read::readers::archive::{Archive, Element, Relations, part_of};
use crate::read::readers::{Context, Document, Outcome};
use cells::CellReader;
use colours::Palette;
use layout::Layout;
use styles::Styles;

type Xml<'a> = roxmltree::Node<'a, 'a>;

/// The elements in the child that is called `list`.
fn items<'a>(parent: Xml<'a>, list: &str) -> impl Iterator<Item = Xml<'a>> + use<'a> {
    let children = parent
        .child(list)
        .into_iter()
        .flat_map(|list| list.children());
    children.filter(|child| child.is_element())
}

fn decimal(element: Xml, attribute: &str) -> Option<f64> {
    element.value(attribute)?.parse().ok()
}

pub(in crate::read::readers) fn recognises(archive: &mut Archive) -> Result<bool, Refusal> {
    let main = archive.main_part()?;
    // The main part of an `.xlsb` has the same relationships, and is binary.
    let is_binary = main.to_lowercase().ends_with(".bin");
    Ok(!is_binary && !part_of(&archive.relations(&main)?, "worksheet").is_empty())
}

pub(in crate::read::readers) fn read(archive: &mut Archive, context: &mut Context) -> Outcome {
    let main = archive.main_part()?;
    let (relations, xml) = (archive.relations(&main)?, archive.xml(&main)?);
    let workbook = archive.parse(&xml)?;
    let reader = cell_reader(archive, &relations, workbook.root())?;
    let listed: Vec<_> = items(workbook.root_element(), "sheets")
        .filter_map(|entry| Some((entry, relations.get(entry.value("id")?)?)))
        .filter(|(_, part)| part.kind == "worksheet")
        .collect();
    let mut sheets = Vec::new();
    for (entry, part) in &listed {
        let mut sheet = Sheet {
            name: entry.value("name").unwrap_or_default().to_owned(),
            is_one_of_several: listed.len() > 1,
            is_hidden: entry.value("state").is_some_and(|state| state != "visible"),
            ..Sheet::default()
        };
        fill(&mut sheet, &part.target, &reader, archive, context)?;
        sheets.push(sheet);
    }
    Ok(Document::Workbook(sheets))
}

/// Reads the parts that all the sheets share.
fn cell_reader(
    archive: &mut Archive,
    relations: &Relations,
    workbook: Xml,
) -> Result<CellReader, Refusal> {
    let mut part = |kind: &str| archive.xml(&part_of(relations, kind));
    let (theme, styles, strings) = (part("theme")?, part("styles")?, part("sharedStrings")?);
    let (theme, styles) = (archive.parse(&theme)?, archive.parse(&styles)?);
    let palette = Palette::read(theme.root(), styles.root());
    let counts_from_1904 = workbook.all("workbookPr").any(|own| own.is_on("date1904"));
    let options = FormatOptions {
        date_system: match counts_from_1904 {
            true => DateSystem::Date1904,
            false => DateSystem::Date1900,
        },
        ..FormatOptions::default()
    };
    Ok(CellReader::new(
        Styles::read(styles.root_element(), palette),
        archive.parse(&strings)?.root_element(),
        options,
    ))
}

/// Reads the worksheet in the part called `name`, with its tables and drawings.
fn fill(
    sheet: &mut Sheet,
    name: &str,
    reader: &CellReader,
    archive: &mut Archive,
    context: &mut Context,
) -> Result<(), Refusal> {
    let xml = archive.required_xml(name)?;
    let tree = archive.parse(&xml)?;
    let root = tree.root_element();
    let mut grid = Grid::default();
    reader.read(root, &mut grid, context.transcript)?;
    let layout = Layout::read(root);
    layout::merge(root, &mut grid);
    tables::note_filter(root, &mut grid);
    rules::read(root, &reader.styles, &mut grid);
    let relations = archive.relations(name)?;
    let mut has_drawings = false;
    for relation in relations.values() {
        if matches!(relation.kind.as_str(), "table" | "drawing") {
            let xml = archive.xml(&relation.target)?;
            let part = archive.parse(&xml)?;
            match relation.kind.as_str() {
                "table" => tables::read(part.root_element(), &reader.styles, &mut grid),
                _ => has_drawings |= layout.draw(part.root_element(), &mut grid),
            }
        }
    }
    grid.set_usual_ink(reader.styles.usual_ink);
    grid.write(
        sheet,
        |row| layout.rows.size_of(row),
        |column| layout.columns.size_of(column),
        context.transcript,
    )?;
    let here = context.transcript.here();
    cells::report_missing_result(root, here, context.report);
    if !part_of(&relations, "comments").is_empty() {
        context.report.skipped(here, "the comments on cells");
    }
    if has_drawings {
        report_drawings(here, context.report);
    }
    Ok(())
}
