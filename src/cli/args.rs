//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};

use super::flags::{PressFlags, PrintFlags, ReadFlags, SourceFlags};
use crate::files::{Disk, FileSystem};
use crate::format::Amount;
use crate::pipeline::SourceForm;

/// Turns a tabletop scenario into everything a game master puts on the table
#[derive(Parser)]
#[command(
    name = "gmpress",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  gmpress new ferry            write a starter, ferry.md
  gmpress build ferry.md       check it, and write its kit to out/ferry/
  gmpress watch ferry.md --serve   see every save in the browser

Exit status: 0 done; 1 the source has errors, or a file could not be read or written; \
2 wrong usage."
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Check sources, then write their kits
    #[command(after_help = "\
Examples:
  gmpress build ferry.yaml --paper letter --open
  gmpress build scenarios/ -o kits
  gmpress build notes.docx
  gmpress build vault/Mill --book
  gmpress build ferry.yaml --only cards --card-layout duplex --flip short
  gmpress build ferry.yaml --impose --theme ink-saver")]
    Build(Build),
    /// Report problems, and write nothing
    #[command(after_help = "\
Examples:
  gmpress check ferry.md
  gmpress check scenarios/ --strict --format json")]
    Check(Check),
    /// List what was found in a source, who sees it, and why
    #[command(after_help = "\
Examples:
  gmpress explain ferry.md
  gmpress explain notes.docx --format json")]
    Explain(Explain),
    /// Print the structure found, as a source to edit
    #[command(after_help = "\
Examples:
  gmpress extract pasted.txt -o ferry.yaml
  gmpress extract ferry.yaml --format markdown")]
    Extract(Extract),
    /// Show how each ending is reached
    #[command(after_help = "\
Examples:
  gmpress routes ferry.yaml
  gmpress routes ferry.yaml --variant short --set 'Tides left=3'")]
    Routes(Routes),
    /// Write the editions for a storefront and a print shop
    #[command(after_help = "\
Examples:
  gmpress publish ferry.yaml --paper a5
  gmpress publish ferry.yaml --paper 6x9in --for lulu
  gmpress publish ferry.yaml --paper letter --for drivethru --icc CGATS21_CRPC1.icc --spine 0.2in")]
    Publish(Publish),
    /// Rebuild on every save
    #[command(after_help = "\
Examples:
  gmpress watch ferry.md
  gmpress watch ferry.md --serve --open")]
    Watch(Watch),
    /// Record today's cards as the ones on paper
    #[command(after_help = "\
Examples:
  gmpress printed ferry.md")]
    Printed(Printed),
    /// Write a small, playable starter
    #[command(after_help = "\
Examples:
  gmpress new ferry
  gmpress new ferry --format yaml
  gmpress new pie --kind mystery
  gmpress new overland --kind rules")]
    New(New),
    /// List the names that `icon` takes, or search them
    #[command(after_help = "\
Examples:
  gmpress icons lantern
  gmpress icons --credits wolf")]
    Icons {
        /// What the icon should show
        #[arg(value_name = "WORD")]
        words: Vec<String>,
        /// Say who drew each one
        #[arg(long)]
        credits: bool,
    },
    /// Print the JSON Schema of the YAML format
    Schema,
    /// Copy out the built-in templates and the data that they receive
    #[command(after_help = "\
Examples:
  gmpress templates mine --source ferry.md
  gmpress build ferry.md --templates mine")]
    Templates(Templates),
    /// Print a shell's completion script
    #[command(after_help = "\
Examples:
  gmpress completions bash > ~/.local/share/bash-completion/completions/gmpress")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
    #[command(name = super::template_guard::COMMAND, hide = true)]
    TryTemplate,
}

#[derive(Args)]
pub(super) struct Out {
    /// The folder that gets a subfolder for each source
    #[arg(
        short = 'o',
        long = "out",
        visible_alias = "output",
        value_name = "DIR",
        default_value = "out"
    )]
    folder: PathBuf,
}

impl Out {
    pub(super) fn of(&self, source: &std::path::Path) -> PathBuf {
        self.folder.join(Disk.source_name(source))
    }
}

#[derive(Args)]
pub(super) struct Build {
    /// Files or folders; `-` reads standard input
    #[arg(required = true, value_name = "SOURCE")]
    pub sources: Vec<PathBuf>,
    #[command(flatten)]
    pub out: Out,
    /// Open the main document afterwards
    #[arg(long)]
    pub open: bool,
    #[command(flatten)]
    pub print: PrintFlags,
}

#[derive(Args)]
pub(super) struct Publish {
    /// The source; `-` reads standard input
    pub source: PathBuf,
    #[command(flatten)]
    pub out: Out,
    #[command(flatten)]
    pub press: PressFlags,
    #[command(flatten)]
    pub print: PrintFlags,
}

#[derive(Args)]
pub(super) struct Watch {
    /// The source
    pub source: PathBuf,
    #[command(flatten)]
    pub out: Out,
    /// Serve a live preview, to this computer only
    #[arg(long)]
    pub serve: bool,
    /// The preview's port; 0 picks a free one [default: 4747, or else a free one]
    #[arg(long, value_name = "N", requires = "serve")]
    pub port: Option<u16>,
    /// Open the preview, or the main document
    #[arg(long)]
    pub open: bool,
    #[command(flatten)]
    pub print: PrintFlags,
}

#[derive(Args)]
pub(super) struct Printed {
    /// The source
    pub source: PathBuf,
    #[command(flatten)]
    pub out: Out,
    /// The variant that the cards were built for, if the kit's folder does not say
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    #[command(flatten)]
    pub reading: ReadFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Listing {
    Text,
    Json,
}

#[derive(Args)]
pub(super) struct Check {
    /// Files or folders; `-` reads standard input
    #[arg(required = true, value_name = "SOURCE")]
    pub sources: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    pub strict: bool,
    /// How to report
    #[arg(long, default_value = "text")]
    pub format: Listing,
    #[command(flatten)]
    pub reading: ReadFlags,
}

#[derive(Args)]
pub(super) struct Explain {
    /// The source; `-` reads standard input
    pub source: PathBuf,
    /// How to report
    #[arg(long, default_value = "text")]
    pub format: Listing,
    #[command(flatten)]
    pub reading: SourceFlags,
}

impl ValueEnum for SourceForm {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Yaml, Self::Markdown, Self::Json]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Yaml => PossibleValue::new("yaml").alias("yml"),
            Self::Markdown => PossibleValue::new("markdown").alias("md"),
            Self::Json => PossibleValue::new("json"),
        })
    }
}

/// The form that a file's extension stands for.
pub(super) fn form_of(path: &std::path::Path) -> Option<SourceForm> {
    SourceForm::from_str(path.extension()?.to_str()?, true).ok()
}

#[derive(Args)]
pub(super) struct Extract {
    /// The source; `-` reads standard input
    pub source: PathBuf,
    /// The form to write [default: as the output file's extension, or yaml]
    #[arg(long)]
    pub format: Option<SourceForm>,
    /// Write this file, not standard output
    #[arg(
        short = 'o',
        long = "out",
        visible_alias = "output",
        value_name = "FILE"
    )]
    pub file: Option<PathBuf>,
    /// Overwrite the file if it exists
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub reading: SourceFlags,
}

fn assignment(text: &str) -> Result<(String, Amount), String> {
    let (label, value) = text.rsplit_once('=').ok_or("write it as 'LABEL=VALUE'")?;
    Ok((
        label.to_owned(),
        Amount::parse(value).ok_or("the value must be a whole number, true or false")?,
    ))
}

#[derive(Args)]
pub(super) struct Routes {
    /// The source; `-` reads standard input
    pub source: PathBuf,
    /// Play this variant
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    /// Override a starting value
    #[arg(long, value_name = "LABEL=VALUE", value_parser = assignment)]
    pub set: Vec<(String, Amount)>,
    /// How to report
    #[arg(long, default_value = "text")]
    pub format: Listing,
    #[command(flatten)]
    pub reading: ReadFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Starter {
    Scenario,
    Mystery,
    Rules,
}

#[derive(Args)]
pub(super) struct New {
    /// The file to write, with or without its extension
    pub name: PathBuf,
    /// What to start
    #[arg(long, default_value = "scenario")]
    pub kind: Starter,
    /// The form to write [default: as the name's extension, or markdown]
    #[arg(long)]
    pub format: Option<SourceForm>,
}

#[derive(Args)]
pub(super) struct Templates {
    /// The folder to write [default: templates]
    #[arg(value_name = "DIR")]
    pub folder: Option<PathBuf>,
    /// The same as DIR
    #[arg(
        short = 'o',
        long = "out",
        value_name = "DIR",
        conflicts_with = "folder"
    )]
    pub out: Option<PathBuf>,
    /// Write this source's data, not the starter's
    #[arg(long, value_name = "SOURCE")]
    pub source: Option<PathBuf>,
    /// Overwrite templates that are there already
    #[arg(long)]
    pub force: bool,
}
