//! gmpress turns a tabletop scenario into everything a game master puts on the table.
//!
//! It reads YAML, Markdown, Word files, web pages and spreadsheets, checks the scenario by playing
//! every route, and prints a booklet, cards, state sheets and a reference sheet as PDF. Typst, the
//! templates and the fonts are built in.
//!
//! ```
//! let text = "
//! title: The Locked Pantry
//! print: { paper: letter }
//! state:
//!   - { label: Minutes left, kind: clock, start: 3 }
//! locations:
//!   - name: Kitchen
//!     read_aloud: Something clinks behind the pantry door.
//!     choices:
//!       - { title: Pick the lock, spend: { Minutes left: 2 }, closure: Jam for tea }
//! endings:
//!   - { title: Jam for tea, text: It was only the cat. }
//! ";
//! let kit = gmpress::Source::new("pantry.yaml", text).build()?;
//! let booklet: &[u8] = kit.file("gm/booklet.pdf").expect("every scenario has a booklet");
//! assert!(booklet.starts_with(b"%PDF"));
//! # Ok::<(), gmpress::Error>(())
//! ```
//!
//! A source with pictures, includes, fonts or templates, or one that is a Word file or a
//! spreadsheet, comes from a set of [`Files`]. [`Options`] take the command line's flags.
//!
//! ```
//! use gmpress::{Files, Options, Source, SourceForm};
//!
//! let mut files = Files::new();
//! files.insert("mill/1 Yard.md", "Geese guard the gate.");
//! files.insert("mill/2 Loft.md", "The miller hides among the sacks.");
//! let options = Options::new().with("paper", "a5")?.with("theme", "ink-saver")?;
//! let book = Source::from_files(files, "mill")?.with_options(options);
//!
//! assert!(book.extract(SourceForm::Markdown)?.text().contains("Geese"));
//! assert!(book.build()?.file("gm/booklet.pdf").is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The command line is the default feature `cli`. Without it, the library also compiles for
//! `wasm32-unknown-unknown`.

mod aids;
mod api;
mod base;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod files;
mod findings;
mod format;
mod icons;
mod model;
#[cfg(feature = "cli")]
mod out_dir;
mod output;
mod pipeline;
mod play;
mod preview;
mod print;
mod read;
mod render;
mod reprint;
mod routes;
mod text;
mod view;
mod vocabulary;

pub use api::{Error, Extract, Kit, OptionError, Options, Preview, Source, find_icons};
pub use base::diagnostic::{Diagnostic, Severity};
pub use base::finding::FindingKind;
#[cfg(feature = "cli")]
pub use cli::run_cli;
pub use files::Files;
pub use findings::{Finding, Side};
pub use pipeline::SourceForm;
