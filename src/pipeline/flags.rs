//! What the command line or a caller of the library asks for. A flag wins over the source's own
//! setting of the same name.

use std::path::PathBuf;

use crate::format::{CardLayout, Date, Extra, Flip, Paper, Spine, Theme};
use crate::print::{CardSize, Printer};
use crate::read::AddedKeys;

#[derive(Clone, Debug, Default)]
pub(crate) struct Flags {
    pub root: Option<PathBuf>,
    /// Whether a folder is read as one source. The library always reads it so.
    #[cfg(feature = "cli")]
    pub book: bool,
    pub keys: AddedKeys,
    pub max_states: Option<usize>,
    pub max_pages: Option<usize>,
    pub only: Vec<String>,
    pub also: Vec<Extra>,
    pub paper: Option<Paper>,
    pub variant: Option<String>,
    pub theme: Option<Theme>,
    pub card_size: Option<CardSize>,
    pub card_layout: Option<CardLayout>,
    pub flip: Option<Flip>,
    pub back_offset: Vec<f64>,
    pub cards: Vec<String>,
    pub impose: bool,
    pub templates: Option<PathBuf>,
    pub font_path: Vec<PathBuf>,
    pub no_system_fonts: bool,
    pub printers: Vec<&'static Printer>,
    pub icc: Option<PathBuf>,
    pub spine: Option<Spine>,
    pub today: Option<Date>,
}
