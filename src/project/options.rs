//! Flags, and what they come to together with a source's own settings. A flag wins.

use std::path::PathBuf;

use crate::diagnostic::{Code, Report, Severity};
use crate::draft::{CardLayout, Draft, Flip, Name, Paper, Part, Theme};
use crate::files::Fence;
use crate::limits;
use crate::names::Vocabulary;
use crate::print::{CardSize, Sheet};
use crate::source::{Sources, Span};
use crate::view::{Language, PageSize};

/// Flags of every command that reads a source.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct Reading {
    /// Also allow pictures and includes from under this folder
    #[arg(long, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// Search up to this many game states [default: 1000000]
    #[arg(long, value_name = "N")]
    pub max_states: Option<std::num::NonZeroUsize>,
}

/// Flags of the commands that print.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Printing (each is also a setting under `print:`)")]
pub(crate) struct Flags {
    /// Build only these parts
    #[arg(long, value_delimiter = ',', value_name = "PARTS")]
    pub only: Vec<Part>,
    /// The paper [default: a4]
    #[arg(long, ignore_case = true)]
    pub paper: Option<Paper>,
    /// Show this variant's start in the kit
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    /// The look [default: storybook]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub theme: Option<Theme>,
    /// poker, bridge, tarot, mini, index, or WxHmm [default: poker]
    #[arg(long, value_name = "SIZE")]
    pub card_size: Option<CardSize>,
    /// How cards are arranged on paper [default: sheet]
    #[arg(long, value_name = "LAYOUT")]
    pub card_layout: Option<CardLayout>,
    /// The edge that two-sided sheets turn on [default: long for cards, short for --impose]
    #[arg(long, value_name = "EDGE")]
    pub flip: Option<Flip>,
    /// Move card backs right and down by this many millimetres
    #[arg(long, value_name = "X,Y", value_delimiter = ',', allow_hyphen_values = true)]
    pub back_offset: Vec<f64>,
    /// Print only these cards: numbers, ranges such as 2-5, or titles
    #[arg(long, value_name = "CARDS")]
    pub cards: Vec<String>,
    /// Also write the booklet as sheets to fold and staple
    #[arg(long)]
    pub impose: bool,
    /// Override the built-in templates with those in this folder
    #[arg(long, value_name = "DIR")]
    pub templates: Option<PathBuf>,
    /// Look here first for fonts that are not built in
    #[arg(long, value_name = "DIR")]
    pub font_path: Vec<PathBuf>,
    /// Never look among the installed fonts (a flag only)
    #[arg(long)]
    pub no_system_fonts: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone)]
pub(super) struct Options {
    pub only: Vec<Part>,
    /// The paper in the printer, and the booklet's own page.
    pub paper: PageSize,
    pub booklet: PageSize,
    /// The page of a booklet that is folded from `paper`.
    pub half: PageSize,
    pub game: usize,
    pub theme: Theme,
    pub lang: Language,
    pub card: CardSize,
    /// `None` for one card to a page.
    pub sheet: Option<Sheet>,
    pub layout: CardLayout,
    pub flip: Option<Flip>,
    pub cards: Vec<Name>,
    pub impose: bool,
    pub templates: Option<PathBuf>,
    pub font_folders: Vec<PathBuf>,
    pub use_system_fonts: bool,
    pub max_states: usize,
}

fn either<T: Clone>(flag: &[T], setting: &[T]) -> Vec<T> {
    (if flag.is_empty() { setting } else { flag }).to_vec()
}

impl Options {
    pub(super) fn new(draft: &Draft, flags: &Flags, sources: &Sources, fence: &mut Fence, report: &mut Report) -> Self {
        let settings = &draft.print;
        let given = |name: &Name| Some(name.clone()).filter(|name| !name.is_empty());
        let paper = flags.paper.or(settings.paper).unwrap_or(Paper::A4);
        let (whole, half) = match paper {
            Paper::A4 | Paper::A5 => (PageSize::new(210.0, 297.0), PageSize::new(148.0, 210.0)),
            Paper::Letter | Paper::HalfLetter => (PageSize::new(215.9, 279.4), PageSize::new(139.7, 215.9)),
        };
        let theme = flags.theme.or(settings.theme).unwrap_or(Theme::Storybook);
        let mut refuse =
            |span: Span, message: String, help: &str| _ = report.add(Code::BadSetting, span, message, help);

        let usual = if theme == Theme::LargePrint { CardSize { width: 95.0, height: 133.0 } } else { CardSize::POKER };
        let written = given(&settings.card_size)
            .and_then(|size| size.text.parse().map_err(|why| refuse(size.span, why, "correct `card_size`")).ok());
        let card = flags.card_size.or(written).unwrap_or(usual);
        let (layout, flip) =
            (flags.card_layout.or(settings.card_layout).unwrap_or(CardLayout::Sheet), flags.flip.or(settings.flip));
        let offset = match either(&flags.back_offset, &settings.back_offset)[..] {
            [] => [0.0; 2],
            [x, y] if x.abs() <= 20.0 && y.abs() <= 20.0 => [x, y],
            _ => {
                refuse(
                    settings.span,
                    "the offset of card backs must be two numbers of 20 mm at most".to_owned(),
                    "write it as 1.5,-2",
                );
                [0.0; 2]
            }
        };
        let sheet = match card.objection() {
            Some(why) => Err(why),
            None if layout == CardLayout::Single => Ok(None),
            None => Sheet::new((whole.width, whole.height), card, layout, flip.unwrap_or(Flip::Long), offset).map(Some),
        };
        let sheet = sheet
            .map_err(|why| refuse(settings.card_size.span, why, "choose another card size or layout"))
            .unwrap_or_default();
        let colors = &settings.colors;
        for color in [&colors.accent, &colors.trim, &colors.ink, &colors.tint].into_iter().filter_map(given) {
            let digits = color.text.trim_start_matches('#');
            if !matches!(digits.len(), 3 | 6) || !digits.chars().all(|c| c.is_ascii_hexdigit()) {
                refuse(color.span, format!("“{color}” is not a colour"), "write it as \"#8a3b12\", in quotes");
            }
        }
        let lang = Language::parse(&draft.lang.text).unwrap_or_else(|| {
            let message = format!("“{}” is not a language code, so English is assumed", draft.lang);
            report
                .add(Code::WrongValue, draft.lang.span, message, "write a code such as de or pt-BR")
                .severity(Severity::Warning);
            Language::default()
        });

        let variants = Vocabulary::new(draft.variants.iter().map(|variant| variant.name.text.as_str()));
        let variant = flags.variant.as_ref().map(|name| Name::new(name, Span::default())).or(given(&settings.variant));
        let game = variant.and_then(|name| {
            let known = crate::english::listed(draft.variants.iter().map(|variant| format!("“{}”", variant.name)));
            let help =
                if known.is_empty() { "add it under `variants`".to_owned() } else { format!("there is {known}") };
            variants.find(&name.text).or_else(|| {
                report.add(Code::UnknownVariant, name.span, format!("there is no variant called “{name}”"), help);
                None
            })
        });

        // A downloaded source must not choose its own way out of its folder.
        let mut folder = |name: Name| {
            fence
                .find(&sources.file(name.span.file).path, &name.text)
                .map_err(|refusal| refusal.report(name.span, report))
                .ok()
        };
        let templates = flags.templates.clone().or_else(|| folder(given(&settings.templates)?));
        let font_folders = if flags.font_path.is_empty() {
            settings.font_path.iter().cloned().filter_map(&mut folder).collect()
        } else {
            flags.font_path.clone()
        };
        let root = given(&settings.root).filter(|_| flags.reading.root.is_none()).and_then(folder);
        fence.start_at(root.as_deref());
        for missing in font_folders.iter().chain(&flags.reading.root).filter(|folder| !folder.is_dir()) {
            report.add(
                Code::Unreadable,
                Span::default(),
                format!("there is no folder {}", missing.display()),
                "check its name",
            );
        }
        let picked: Vec<Name> = flags.cards.iter().map(|cards| Name::new(cards, Span::default())).collect();
        Self {
            only: either(&flags.only, &settings.only),
            paper: whole,
            booklet: if matches!(paper, Paper::A5 | Paper::HalfLetter) { half } else { whole },
            half,
            game: game.map_or(0, |index| index + 1),
            cards: either(&picked, &settings.cards),
            impose: flags.impose || settings.impose,
            use_system_fonts: !flags.no_system_fonts,
            max_states: flags
                .reading
                .max_states
                .map(usize::from)
                .or(settings.max_states.map(|states| states.max(1) as usize))
                .unwrap_or(limits::STATES),
            theme,
            lang,
            card,
            sheet,
            layout,
            flip,
            templates,
            font_folders,
        }
    }

    pub(super) fn wants(&self, part: Part) -> bool {
        self.only.is_empty() || self.only.contains(&part)
    }
}
