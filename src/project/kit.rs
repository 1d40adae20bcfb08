//! Builds a project's kit in memory, and puts it in its folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use itertools::Itertools;
use unicode_script::{Script, UnicodeScript};

use super::orders::Planner;
use super::output::{self, Group};
use super::press::{File, Made, Order, Press, Recipe};
use super::record::{self, Reprint};
use super::{Project, print_list};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::draft::{Part, Theme};
use crate::pictures::Gallery;
use crate::render::{FontRequest, Fonts, Guard, Job, Studio, Templates};
use crate::source::{Sources, Span};
use crate::view::{Look, Public, Table};

pub(crate) struct Kit {
    pub files: Vec<File>,
    groups: Vec<Group>,
    pub reprint: Reprint,
}

impl Project {
    /// Runs `plan` to learn what to make. `None` if the project has errors, or planning finds some.
    pub(super) fn plan(
        &mut self,
        press: &Press,
        printed: &[(u32, String)],
        plan: impl FnOnce(&mut Planner),
    ) -> Option<Vec<Order>> {
        let table = Table::new(&self.document, &self.survey, self.options.game, printed);
        let public = Public::of(&self.document, &self.name, &self.options.lang);
        let mut gallery = Gallery {
            sources: &self.sources,
            fence: &mut self.fence,
            cache: &press.pictures,
            report: &mut self.report,
        };
        let mut planner = Planner {
            table: &table,
            public: &public,
            options: &self.options,
            gallery: &mut gallery,
            orders: Vec::new(),
        };
        plan(&mut planner);
        let orders = planner.orders;
        (self.report.errors() == 0).then_some(orders)
    }

    pub(super) fn templates(&mut self) -> Option<Templates> {
        let Some(folder) = &self.options.templates else { return Some(Templates::default()) };
        let sources: Vec<_> = self.sources.files().filter_map(|file| dunce::canonicalize(&file.path).ok()).collect();
        Templates::from_folder(folder, &sources)
            .map_err(|refusal| refusal.report(self.document.draft.print.templates.span, &mut self.report))
            .ok()
    }

    fn look(&self, theme: Theme) -> String {
        serde_json::to_string(&Look::new(
            theme,
            theme == self.options.theme,
            &self.document.draft.print,
            &self.options.lang,
            &self.document.labels,
        ))
        .unwrap_or_default()
    }

    fn studios(&mut self, orders: &[Order], press: &Press) -> Option<BTreeMap<Theme, Studio>> {
        let templates = self.templates()?;
        let wanted = &self.document.draft.print.fonts;
        let families: Vec<_> =
            [&wanted.body, &wanted.heading, &wanted.label].into_iter().filter(|name| !name.is_empty()).collect();
        let look = self.look(self.options.theme);
        let texts = orders.iter().flat_map(Order::jobs).map(|job| &job.data).chain([&look]);
        let fonts = Fonts::find(FontRequest {
            characters: texts.flat_map(|text| text.chars()).filter(|c| !c.is_ascii()).collect(),
            families: families.iter().map(|name| name.text.clone()).collect(),
            lang: self.options.lang.code.clone(),
            folders: self.options.font_folders.clone(),
            use_system: self.options.use_system_fonts,
        });
        for name in families.into_iter().filter(|name| !fonts.has_family(&name.text)) {
            self.report.add(
                Code::MissingFont,
                name.span,
                format!("the font “{name}” is not installed, so the theme's own stands in"),
                "install it, or give its folder with --font-path",
            );
        }
        let themes = orders.iter().filter_map(|order| order.theme).chain([self.options.theme]).unique();
        let studio = |theme| Studio {
            look: self.look(theme),
            fonts: fonts.clone(),
            templates: templates.clone(),
            guard: press.program.clone().map(Guard::new),
        };
        Some(themes.map(|theme| (theme, studio(theme))).collect())
    }

    /// Makes the orders and, from their page counts, the print list. `None` once an error is reported.
    pub(super) fn make(&mut self, orders: &[Order], press: &mut Press) -> Option<Vec<(Part, File)>> {
        let studios = self.studios(orders, press)?;
        let theme = self.options.theme;
        let studio = |order: &Order| &studios[&order.theme.unwrap_or(theme)];
        let mut before = press.begin();
        let mut missing = BTreeSet::new();
        let mut run = |project: &mut Project, orders: &[Order]| {
            let mut files = Vec::new();
            for (order, result) in orders.iter().zip(press.run(orders, studio, &mut before)) {
                match result {
                    Ok(made) => {
                        report_flaws(order, &made, &project.sources, &mut project.report);
                        missing.extend(made.flaws.missing);
                        files.extend(made.files.into_iter().map(|file| (order.part, file)));
                    }
                    Err(failure) => failure.report(&mut project.sources, &mut project.report),
                }
            }
            files
        };
        let mut files = run(self, orders);
        let list = print_list::order(self, &files);
        files.extend(run(self, list.as_slice()));
        report_glyphs(&missing, &self.sources, &mut self.report);
        (self.report.errors() == 0).then_some(files)
    }

    /// Builds the kit. With `folder`, the record of printed cards there is consulted, but nothing is written.
    pub(crate) fn kit(&mut self, folder: Option<&Path>, press: &mut Press) -> Option<Kit> {
        let reprint = record::compare(self, folder).filter(|_| self.report.errors() == 0)?;
        let orders = self.plan(press, &reprint.printed, |planner| planner.kit(&reprint.changed))?;
        let (groups, files) =
            self.make(&orders, press)?.into_iter().map(|(part, file)| (Group::Kit(part), file)).unzip();
        Some(Kit { files, groups, reprint })
    }

    /// Writes a kit into its own folder. Returns the paths of the files that differed.
    pub(crate) fn write(&self, kit: &Kit, folder: &Path) -> Result<Vec<String>, Diagnostic> {
        let record = kit
            .reprint
            .first_record
            .as_ref()
            .filter(|_| self.options.wants(Part::Cards))
            .map(|bytes| File::new(record::FILE, bytes.clone()));
        let is_rebuilt = |group: Group| matches!(group, Group::Kit(part) if self.options.wants(part));
        output::replace(folder, kit.groups.iter().copied().zip(&kit.files).collect(), record.as_ref(), |group, _| {
            is_rebuilt(group)
        })
    }

    /// What each template receives for this source, by a file name for it.
    pub(crate) fn template_data(&mut self) -> Option<Vec<(String, Vec<u8>)>> {
        let mut press = Press::default();
        let reprint = record::compare(self, None).filter(|_| self.report.errors() == 0)?;
        let mut orders = self.plan(&press, &reprint.printed, |planner| planner.kit(&[]))?;
        let files = self.make(&orders, &mut press)?;
        orders.extend(print_list::order(self, &files));
        let pretty = |json: &str| {
            serde_json::from_str::<serde_json::Value>(json)
                .map_or(Vec::new(), |value| format!("{value:#}\n").into_bytes())
        };
        let jobs = orders.iter().flat_map(Order::jobs).unique_by(|job| &job.template);
        let data = jobs.map(|Job { template, data, .. }| (template.replace(".typ", ".json"), pretty(data)));
        Some(data.chain([("look.json".to_owned(), pretty(&self.look(self.options.theme)))]).collect())
    }
}

fn report_flaws(order: &Order, made: &Made, sources: &Sources, report: &mut Report) {
    let item = |index: usize| if let Recipe::Deck(deck) = &order.recipe { deck.items.get(index) } else { None };
    for (index, text) in &made.flaws.overflow {
        let excerpt: String = text.chars().take(30).collect();
        match item(*index) {
            Some((title, span, _)) => report.add(
                Code::Overflow,
                *span,
                format!("text runs off the card “{title}”, at “{excerpt}”"),
                "shorten it, or choose a larger --card-size",
            ),
            None => {
                let span = sources
                    .find(&excerpt)
                    .or_else(|| sources.find(excerpt.split(' ').max_by_key(|word| word.len())?))
                    .unwrap_or_default();
                report.add(
                    Code::Overflow,
                    span,
                    format!("text runs off page {} of {}, at “{excerpt}”", index + 1, order.path),
                    "shorten it, or choose larger paper",
                )
            }
        };
    }
    for (title, span, _) in made.continued.iter().filter_map(|&index| item(index)) {
        report.add(
            Code::CardContinues,
            *span,
            format!("“{title}” does not fit one card, and continues on another"),
            "shorten it, or choose a larger --card-size",
        );
    }
}

/// One warning for each script, since a text without its font lacks hundreds of characters.
fn report_glyphs(missing: &BTreeSet<char>, sources: &Sources, report: &mut Report) {
    let has_kana = missing.iter().any(|c| matches!(c.script(), Script::Hiragana | Script::Katakana));
    let east_asian = if has_kana { "Japanese" } else { "Chinese or Japanese (Han)" };
    let by_script = missing.iter().into_group_map_by(|c| match c.script() {
        Script::Hiragana | Script::Katakana | Script::Han => east_asian,
        Script::Common if matches!(c, '\u{3000}'..='\u{30ff}' | '\u{ff00}'..='\u{ffef}') || has_kana => east_asian,
        Script::Common | Script::Inherited | Script::Unknown => "symbol",
        script => script.full_name(),
    });
    for (script, characters) in by_script.into_iter().sorted() {
        let first =
            characters.iter().filter_map(|c| sources.find(&c.to_string())).min_by_key(|span| (span.file, span.start));
        let shown = characters.iter().take(5).map(|&&c| format!("{c} (U+{:04X})", c as u32)).join(", ");
        let count = crate::english::counted(characters.len(), &format!("{script} character"));
        let message =
            format!("no font has a glyph for {count}: {shown}{}", if characters.len() > 5 { " and more" } else { "" });
        report.add(
            Code::MissingGlyph,
            first.unwrap_or(Span::default()),
            message,
            "install a font that has them, or give its folder with --font-path",
        );
    }
}
