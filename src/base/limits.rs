//! The limits past which input is refused. `docs/reference/limits.md` states each of them.

/// The size of one source or included file.
pub(crate) const FILE_BYTES: u64 = 8 << 20;
/// The size of a source with everything that it includes.
pub(crate) const TOTAL_BYTES: usize = 16 << 20;
/// The line ends and markup characters in a source with its includes. Each can start a paragraph, a
/// cell or a style, and those are what take memory.
pub(crate) const MARKS: usize = 600_000;
/// The size of a Word file or workbook as it is saved.
pub(crate) const ZIPPED_BYTES: u64 = 64 << 20;
/// The files inside a Word file or workbook.
pub(crate) const ZIPPED_FILES: usize = 10_000;
/// The size of a Word file or workbook once it is unpacked.
pub(crate) const UNZIPPED_BYTES: u64 = 256 << 20;
/// The size of one XML file inside a Word file or workbook.
pub(crate) const XML_BYTES: u64 = 32 << 20;
/// The tags and attributes in one XML file, which are what takes memory.
pub(crate) const XML_MARKS: usize = 3_000_000;
/// Elements inside one another, in a Word file, workbook or web page.
pub(crate) const ELEMENT_NESTING: usize = 200;
/// The size of the pictures inside all the documents of one source.
pub(crate) const EMBEDDED_BYTES: usize = 128 << 20;
/// Style sheets that a web page links to, and the times that their rules are tried on its elements.
pub(crate) const STYLE_SHEETS: usize = 100;
pub(crate) const STYLE_MATCHES: usize = 5_000_000;
/// Rows that hold anything, in one spreadsheet.
pub(crate) const SHEET_ROWS: usize = 10_000;
/// Rows that one merged cell is copied to.
pub(crate) const MERGED_ROWS: usize = 200;
/// Files included by one source, however deeply.
pub(crate) const INCLUDES: usize = 500;
/// Quotes, lists, emphasis, brackets, YAML collections or includes inside one another.
pub(crate) const NESTING: usize = 48;
/// Values that YAML aliases may copy, and the bytes of text in them.
pub(crate) const ALIAS_VALUES: usize = 200_000;
pub(crate) const ALIAS_BYTES: usize = 8 << 20;
/// Columns in one table.
pub(crate) const TABLE_COLUMNS: usize = 64;
pub(crate) const PICTURE_PIXELS: u64 = 64_000_000;
pub(crate) const PICTURE_BYTES: u64 = 64 << 20;
/// An SVG's depth, elements and text, with each copy that a `<use>` makes.
pub(crate) const SVG_NESTING: usize = 256;
pub(crate) const SVG_BYTES: usize = 256 << 20;
pub(crate) const SVG_LETTERS: usize = 100_000;
/// The work of drawing an SVG as pixels, and the pixels that are in memory at once for it.
pub(crate) const SVG_STEPS: f64 = 10e9;
pub(crate) const SVG_LAYER_PIXELS: f64 = 128e6;
/// The size of a printer's colour profile.
pub(crate) const PROFILE_BYTES: u64 = 32 << 20;
/// The size of any number in the rules, so that sums of them never overflow.
pub(crate) const NUMBER: i32 = 1_000_000;
/// Copies of one card.
pub(crate) const COPIES: i32 = 200;
/// Diagnostics shown with one code. The last says how many more there are.
pub(crate) const DIAGNOSTICS: usize = 500;
/// Game states searched unless `--max-states` says otherwise.
pub(crate) const STATES: usize = 1_000_000;
/// The pages that one document is likely to have, unless `--max-pages` says otherwise.
pub(crate) const PAGES: usize = 1200;
/// Files in a template folder, and their size together.
pub(crate) const TEMPLATE_FILES: usize = 1000;
pub(crate) const TEMPLATE_BYTES: u64 = 64 << 20;
/// What a custom template may use for one document.
#[cfg(feature = "cli")]
pub(crate) const TEMPLATE_TIME: std::time::Duration = std::time::Duration::from_secs(20);
#[cfg(feature = "cli")]
pub(crate) const TEMPLATE_MEMORY: usize = 768 << 20;
/// Stat blocks that are recognised in one file. Later ones stay prose.
pub(crate) const CREATURES: usize = 2000;
/// Files in the folder that `vocabulary` names.
pub(crate) const VOCABULARY_FILES: usize = 50;
/// Suggested cards in one kit. Later things are only in the booklet.
pub(crate) const SUGGESTED_CARDS: usize = 500;
/// Notes in a book that is made from a folder.
pub(crate) const BOOK_NOTES: usize = 2000;
/// Files and folders that are searched in a vault.
pub(crate) const VAULT_FILES: usize = 200_000;
/// Dice in one roll, and the sides of all of them together.
pub(crate) const DICE: i64 = 100;
pub(crate) const DICE_SIDES: i64 = 10_000;
/// Outcomes of one roll.
pub(crate) const OUTCOMES: usize = 200;
