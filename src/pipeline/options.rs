//! Merges the flags with a source's own settings, and checks the result.

use std::path::PathBuf;

use itertools::Itertools;

use super::adventure::Adventure;
use super::flags::Flags;
use crate::base::diagnostic::{Code, Report};
use crate::base::names::NameIndex;
use crate::base::source::{Sources, Span};
use crate::base::{english, limits};
use crate::files::Sandbox;
use crate::format::{CardLayout, Date, Flip, Name, Paper, Settings, Theme};
use crate::model::{GameId, Scenario};
use crate::output::{self, PrintOptions};
use crate::print::{CardSize, Sheet};
use crate::read::Includes;
use crate::view::PageSize;

/// A home printer's paper, and half of it.
const A4: (PageSize, PageSize) = (PageSize::new(210.0, 297.0), PageSize::new(148.0, 210.0));
const LETTER: (PageSize, PageSize) = (PageSize::new(215.9, 279.4), PageSize::new(139.7, 215.9));

#[derive(Clone)]
pub(crate) struct Options {
    pub print: PrintOptions,
    /// The titles, numbers and ranges of the cards to print.
    pub cards: Vec<Name>,
    pub templates: Option<PathBuf>,
    pub profile: Option<PathBuf>,
    pub font_folders: Vec<PathBuf>,
    pub use_system_fonts: bool,
    pub max_states: usize,
    pub max_pages: usize,
}

fn given(name: &Name) -> Option<&Name> {
    Some(name).filter(|name| !name.is_empty())
}

/// The flag's values if it has any, or else the setting's. A flag's values have no span.
fn flag_or_setting(flag: &[String], setting: &[Name]) -> Vec<Name> {
    if flag.is_empty() {
        setting.to_vec()
    } else {
        flag.iter()
            .map(|text| Name::new(text, Span::default()))
            .collect()
    }
}

impl Options {
    pub(super) fn new(
        scenario: &Scenario,
        flags: &Flags,
        sources: &Sources,
        sandbox: &mut Sandbox,
        report: &mut Report,
    ) -> Self {
        let settings = &scenario.print;
        let print = print_options(scenario, flags, report);
        // A downloaded source must not choose its own way out of its folder.
        let mut folder = |name: &Name| {
            let found = sandbox.find(&sources.file(name.span.file).path, &name.text);
            found
                .map_err(|refusal| refusal.report(name.span, report))
                .ok()
        };
        let templates = flags
            .templates
            .clone()
            .or_else(|| folder(given(&settings.templates)?));
        let profile = flags.icc.clone().or_else(|| folder(given(&settings.icc)?));
        let font_folders = match flags.font_path.is_empty() {
            true => settings.font_path.iter().filter_map(&mut folder).collect(),
            false => flags.font_path.clone(),
        };
        let root = given(&settings.root)
            .filter(|_| flags.root.is_none())
            .and_then(folder);
        if let Some(root) = root {
            sandbox.set_root(&root);
        }
        for missing in font_folders
            .iter()
            .chain(&flags.root)
            .filter(|folder| !sandbox.files.is_folder(folder))
        {
            let message = format!("there is no folder {}", missing.display());
            report.add(Code::Unreadable, Span::default(), message, "check its name");
        }
        let max_states = flags
            .max_states
            .or(settings.max_states.map(|states| states.max(1) as usize));
        let max_pages = flags
            .max_pages
            .or(settings.max_pages.map(|pages| pages.max(1) as usize));
        Self {
            print,
            cards: flag_or_setting(&flags.cards, &settings.cards),
            templates,
            profile,
            font_folders,
            use_system_fonts: !flags.no_system_fonts,
            max_states: max_states.unwrap_or(limits::STATES),
            max_pages: max_pages.unwrap_or(limits::PAGES),
        }
    }
}

fn print_options(scenario: &Scenario, flags: &Flags, report: &mut Report) -> PrintOptions {
    let settings = &scenario.print;
    let paper = flags.paper.or(settings.paper).unwrap_or(Paper::A4);
    let (whole, half) = match paper {
        Paper::Letter | Paper::HalfLetter => LETTER,
        Paper::Book { height, .. } if height.is_in_inches() => LETTER,
        Paper::A4 | Paper::A5 | Paper::Book { .. } => A4,
    };
    let booklet = match paper {
        Paper::A4 | Paper::Letter => whole,
        Paper::A5 | Paper::HalfLetter => half,
        Paper::Book { width, height } => PageSize::new(width.millimetres(), height.millimetres()),
    };
    let theme = flags.theme.or(settings.theme).unwrap_or(Theme::Storybook);
    // The setting is checked even when a flag overrides it.
    let mut only = parts(&settings.only, report);
    if !flags.only.is_empty() {
        only = parts(&flag_or_setting(&flags.only, &[]), report);
    }
    let also = if flags.also.is_empty() {
        &settings.also
    } else {
        &flags.also
    };
    let mut options = PrintOptions {
        only,
        also: also.clone(),
        paper: whole,
        booklet,
        half,
        theme,
        card: card_size(settings, flags, theme, report),
        sheet: None,
        layout: flags
            .card_layout
            .or(settings.card_layout)
            .unwrap_or(CardLayout::Sheet),
        flip: flags.flip.or(settings.flip),
        impose: flags.impose || settings.impose,
        printers: flags
            .printers
            .iter()
            .copied()
            .unique_by(|printer| printer.word)
            .collect(),
        indents_json: false,
        today: flags.today.unwrap_or(Date::EPOCH),
        profile: None,
        spine: flags
            .spine
            .or(settings.spine)
            .map(|spine| spine.0.millimetres()),
    };
    options.sheet =
        card_sheet(&options, back_offset(settings, flags, report)).unwrap_or_else(|why| {
            report.add(
                Code::BadSetting,
                settings.card_size.span,
                why,
                "choose another card size or layout",
            );
            None
        });
    check_colors(settings, report);
    options
}

fn parts(names: &[Name], report: &mut Report) -> Vec<&'static str> {
    let known = output::parts();
    let found = names.iter().filter_map(|name| {
        let part = known
            .iter()
            .copied()
            .find(|part| part.eq_ignore_ascii_case(&name.text));
        if part.is_none() {
            let expected = format!("one of {}", known.join(", "));
            let message = format!("`only` should be {expected}, not “{name}”");
            report.add(
                Code::WrongValue,
                name.span,
                message,
                format!("write {expected} here"),
            );
        }
        part
    });
    found.collect()
}

fn card_size(settings: &Settings, flags: &Flags, theme: Theme, report: &mut Report) -> CardSize {
    let usual = if theme == Theme::LargePrint {
        CardSize {
            width: 95.0,
            height: 133.0,
        }
    } else {
        CardSize::POKER
    };
    let written = given(&settings.card_size).and_then(|size| {
        size.text
            .parse()
            .map_err(|why: String| {
                _ = report.add(Code::BadSetting, size.span, why, "correct `card_size`")
            })
            .ok()
    });
    flags.card_size.or(written).unwrap_or(usual)
}

fn back_offset(settings: &Settings, flags: &Flags, report: &mut Report) -> [f64; 2] {
    let offset = if flags.back_offset.is_empty() {
        &settings.back_offset
    } else {
        &flags.back_offset
    };
    match offset[..] {
        [] => [0.0; 2],
        [x, y] if x.abs() <= 20.0 && y.abs() <= 20.0 => [x, y],
        _ => {
            let message = "the offset of card backs must be two numbers of 20 mm at most";
            report.add(
                Code::BadSetting,
                settings.span,
                message,
                "write it as 1.5,-2",
            );
            [0.0; 2]
        }
    }
}

fn card_sheet(options: &PrintOptions, back_offset: [f64; 2]) -> Result<Option<Sheet>, String> {
    let PrintOptions {
        paper,
        card,
        layout,
        flip,
        ..
    } = *options;
    match card.objection() {
        Some(why) => Err(why),
        None if layout == CardLayout::Single => Ok(None),
        None => Sheet::new(
            (paper.width, paper.height),
            card,
            layout,
            flip.unwrap_or(Flip::Long),
            back_offset,
        )
        .map(Some),
    }
}

fn check_colors(Settings { colors, .. }: &Settings, report: &mut Report) {
    for color in [&colors.accent, &colors.trim, &colors.ink, &colors.tint]
        .into_iter()
        .filter_map(given)
    {
        let digits = color.text.strip_prefix('#').unwrap_or(&color.text);
        if !matches!(digits.len(), 3 | 6) || !digits.chars().all(|c| c.is_ascii_hexdigit()) {
            let help = "write it as \"#8a3b12\", in quotes";
            report.add(
                Code::BadSetting,
                color.span,
                format!("“{color}” is not a colour"),
                help,
            );
        }
    }
}

fn variants(scenario: &Scenario) -> impl Iterator<Item = &str> {
    scenario
        .variants
        .iter()
        .map(|variant| variant.written.name.text.as_str())
}

/// Gives each adventure the variant that is asked for. What is asked of an anthology holds for the
/// chapters that have it.
pub(super) fn choose_games(mut all: Vec<&mut Adventure>, flags: &Flags, report: &mut Report) {
    let flag = flags
        .variant
        .as_ref()
        .map(|name| Name::new(name, Span::default()));
    for at in (0..all.len()).rev() {
        let setting = given(&all[at].scenario.print.variant).cloned();
        let (asked, affected) = if at == 0 {
            (flag.clone().or(setting), &mut all[..])
        } else {
            (setting, &mut all[at..=at])
        };
        let Some(name) = asked else { continue };
        let mut is_known = false;
        for adventure in affected.iter_mut() {
            if let Some(index) = NameIndex::new(variants(&adventure.scenario)).find(&name.text) {
                (adventure.game, is_known) = (GameId::Variant(index.into()), true);
            }
        }
        if !is_known {
            let known = english::listed(
                affected
                    .iter()
                    .flat_map(|adventure| variants(&adventure.scenario))
                    .unique()
                    .map(|name| format!("“{name}”")),
            );
            let help = if known.is_empty() {
                "add it under `variants`".to_owned()
            } else {
                format!("there is {known}")
            };
            report.add(
                Code::UnknownVariant,
                name.span,
                format!("there is no variant called “{name}”"),
                help,
            );
        }
    }
}
