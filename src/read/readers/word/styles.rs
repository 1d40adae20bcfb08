//! What a paragraph or a run looks like, from its own settings and then from its chain of styles.

use std::collections::HashMap;

use super::Xml;

use crate::base::pattern;
use crate::read::readers::archive::Element;
use crate::text::Length;

/// The most styles that are followed from one to its base, since a longer chain is a cycle.
const LONGEST_CHAIN: usize = 20;
/// The most bytes of a style's name that are copied to each of its runs.
const LONGEST_NAME: usize = 80;

/// What Word sets text in when no style gives a size, in points.
const USUAL_SIZE: f64 = 10.0;

pub(super) struct Styles<'a> {
    by_id: HashMap<&'a str, Xml<'a>>,
    /// The style that a paragraph, a run or a table has unless it names one, by its type.
    default_ids: HashMap<&'a str, &'a str>,
    defaults: Format<'a>,
}

/// A paragraph or a run, and then the styles that apply to it, nearest first.
#[derive(Clone, Default)]
pub(super) struct Format<'a>(Vec<Xml<'a>>);

impl<'a> FromIterator<Xml<'a>> for Format<'a> {
    fn from_iter<I: IntoIterator<Item = Xml<'a>>>(elements: I) -> Self {
        Self(elements.into_iter().collect())
    }
}

/// A switch is on by being there, unless it says otherwise.
pub(super) fn is_set(switch: Xml) -> bool {
    switch.value("val").is_none() || switch.is_on("val")
}

/// One of an element's settings for its type. A run of an equation has two sets of them.
fn type_setting<'a>(element: Xml<'a>, name: &str) -> Option<Xml<'a>> {
    let mut sets = element.children().filter(|child| child.name() == "rPr");
    sets.find_map(|settings| settings.child(name))
}

/// Reads a measure that counts parts of a point, unless it has a unit as in strict files.
pub(super) fn points(text: &str, per_point: f64) -> Option<f64> {
    let with_unit = || Some(Length::read(text)?.millimetres(0.0) * 72.0 / 25.4);
    let count = text.parse().ok().filter(|count: &f64| count.is_finite());
    count.map(|count| count / per_point).or_else(with_unit)
}

impl<'a> Styles<'a> {
    pub(super) fn new(root: Xml<'a>) -> Self {
        Self {
            by_id: root
                .all("style")
                .filter_map(|style| Some((style.value("styleId")?, style)))
                .collect(),
            default_ids: root
                .all("style")
                .filter(|style| style.is_on("default"))
                .filter_map(|style| Some((style.value("type")?, style.value("styleId")?)))
                .collect(),
            defaults: root
                .all("rPrDefault")
                .chain(root.all("pPrDefault"))
                .take(2)
                .collect(),
        }
    }

    /// What applies when no style says otherwise.
    pub(super) fn defaults(&self) -> &Format<'a> {
        &self.defaults
    }

    fn chain(&self, id: Option<&str>) -> impl Iterator<Item = Xml<'a>> {
        let style = |id: Option<&str>| self.by_id.get(id?).copied();
        std::iter::successors(style(id), move |element| {
            style(element.child("basedOn")?.value("val"))
        })
        .take(LONGEST_CHAIN)
    }

    fn format(&self, element: Xml<'a>, kind: &str) -> Format<'a> {
        let id = style_id(element).or(self.default_ids.get(kind).copied());
        [element].into_iter().chain(self.chain(id)).collect()
    }

    pub(super) fn of(&self, paragraph: Xml<'a>) -> Format<'a> {
        self.format(paragraph, "paragraph")
    }

    /// A run's own format, without its paragraph's.
    pub(super) fn of_run(&self, run: Xml<'a>) -> Format<'a> {
        self.format(run, "character")
    }

    /// A table's styles, without its own settings.
    pub(super) fn of_table(&self, table: Xml<'a>) -> Format<'a> {
        self.format(table, "table").elements().skip(1).collect()
    }

    pub(super) fn with_id(&self, id: &str) -> Format<'a> {
        self.chain(Some(id)).collect()
    }

    /// Every name of the styles that a paragraph, a run or a table is given. A style that the file
    /// does not define is known by its id.
    pub(super) fn classes(&self, element: Xml<'a>) -> Vec<String> {
        let id = style_id(element);
        let is_default = |style: &Xml| style.is_on("default");
        let styles = self.chain(id).filter(|style| !is_default(style));
        let names = styles.flat_map(|style| ["name", "aliases"].map(|key| style.child(key)));
        let names = names.filter_map(|name| name?.value("val"));
        let undefined = id.filter(|id| !self.by_id.contains_key(id));
        let all = names.flat_map(|names| names.split(',')).chain(undefined);
        let short = all.map(|name| &name[..name.floor_char_boundary(LONGEST_NAME)]);
        short.take(LONGEST_CHAIN).map(str::to_owned).collect()
    }
}

/// The id of the style that a paragraph, a run or a table names.
fn style_id<'a>(element: Xml<'a>) -> Option<&'a str> {
    let style = match element.name() {
        "r" => type_setting(element, "rStyle"),
        "tbl" => element.child("tblPr")?.child("tblStyle"),
        _ => element.child("pPr")?.child("pStyle"),
    };
    style?.value("val")
}

impl<'a> Format<'a> {
    pub(super) fn elements(&self) -> impl Iterator<Item = Xml<'a>> {
        self.0.iter().copied()
    }

    pub(super) fn then(&self, outer: &Self) -> Self {
        Self([&self.0[..], &outer.0[..]].concat())
    }

    /// A paragraph's setting at the end of a path, such as `["numPr", "ilvl"]`.
    pub(super) fn setting(&self, path: &[&str]) -> Option<Xml<'a>> {
        self.0.iter().find_map(|element| {
            path.iter()
                .try_fold(element.child("pPr")?, |outer, name| outer.child(name))
        })
    }

    /// One of a paragraph's spacings, each of which is inherited by itself.
    pub(super) fn spacing(&self, key: &str) -> Option<&'a str> {
        self.elements()
            .find_map(|element| element.child("pPr")?.child("spacing")?.value(key))
    }

    /// Each style's version of a setting of the type, nearest first.
    pub(super) fn run_settings(&self, name: &str) -> impl Iterator<Item = Xml<'a>> {
        self.elements()
            .filter_map(move |element| type_setting(element, name))
    }

    pub(super) fn run_setting(&self, name: &str) -> Option<Xml<'a>> {
        self.run_settings(name).next()
    }

    /// A setting of the type that is made on the run itself.
    pub(super) fn direct_setting(&self, name: &str) -> Option<Xml<'a>> {
        type_setting(*self.0.first()?, name)
    }

    /// The size of the type, in points.
    pub(super) fn size(&self) -> f64 {
        let size = |name| points(self.run_value(name)?, 2.0);
        let is_complex_script = self.has("rtl") || self.has("cs");
        let complex = is_complex_script.then(|| size("szCs")).flatten();
        complex.or_else(|| size("sz")).unwrap_or(USUAL_SIZE)
    }

    pub(super) fn run_value(&self, name: &str) -> Option<&'a str> {
        self.run_setting(name)?.value("val")
    }

    pub(super) fn has(&self, switch: &str) -> bool {
        self.run_setting(switch).is_some_and(is_set)
    }

    /// The names of its styles. Built-in ones are stored in English, whatever language Word shows
    /// them in.
    pub(super) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0
            .iter()
            .filter_map(|style| style.child("name")?.value("val"))
    }

    /// Whether its nearest style has one of these names, given in lower case with hyphens.
    pub(super) fn is_named(&self, names: &[&str]) -> bool {
        self.names()
            .next()
            .is_some_and(|name| names.contains(&&*name.to_lowercase().replace(' ', "-")))
    }

    /// The level of a heading, from 1. Other programs translate the names of heading styles, and
    /// some forget the outline level.
    pub(super) fn heading_level(&self) -> Option<u8> {
        let numbered = pattern!(r"(?i)^{styles.heading} ?([1-9])$");
        let by_name = |name: &str| numbered.captures(name)?[1].parse().ok();
        let unknown_style = || self.setting(&["pStyle"])?.value("val");
        // Level 9 means body text.
        let outline = self
            .setting(&["outlineLvl"])
            .and_then(|level| level.number("val"));
        match (
            self.names().next().or_else(unknown_style).and_then(by_name),
            outline,
        ) {
            (Some(level), _) => Some(level),
            (None, Some(level)) => (level < 9).then(|| level as u8 + 1),
            (None, None) => self.names().find_map(by_name),
        }
    }

    /// A line under a paragraph alone is no box.
    pub(super) fn is_bordered(&self) -> bool {
        let has = |side| {
            self.setting(&["pBdr", side])
                .is_some_and(|line| !matches!(line.value("val"), Some("nil" | "none")))
        };
        has("left") || has("start") || (has("top") && has("bottom"))
    }

    /// Whether it is indented from one of `sides` by at least a quarter of an inch, or 360 twips.
    pub(super) fn is_indented(&self, sides: [&str; 2]) -> bool {
        let indent = self.setting(&["ind"]);
        sides.iter().any(|side| {
            indent
                .and_then(|indent| indent.number(side))
                .is_some_and(|twips| twips >= 360)
        })
    }
}
