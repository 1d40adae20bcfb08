//! The library's options, which have the names and values of the command line's flags.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use itertools::Itertools;

use crate::format::{Date, Keyword};
use crate::output;
use crate::pipeline::Flags;
use crate::print::{PRINTERS, Printer};

/// How a source is read and printed. Each option wins over the source's own setting.
///
/// ```
/// let options = gmpress::Options::new()
///     .with("paper", "letter")?
///     .with("only", "booklet,cards")?
///     .with("impose", "true")?;
/// # Ok::<(), gmpress::OptionError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(super) flags: Flags,
    pub(super) card_record: Option<PathBuf>,
    trust_templates: bool,
}

impl Options {
    /// No options, so that the source's own settings hold.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets an option by the name and value of a flag of `gmpress publish`, without its dashes.
    ///
    /// A flag without a value takes `true` or `false`. A flag that takes a list adds to it. Paths
    /// lead to the same files as the source's own path does. There is no `out` or `book`, and
    /// there are three more:
    ///
    /// - `card-record` is the path of a `printed-cards.json`, which need not exist yet.
    /// - `today` is the date, as YYYY-MM-DD, of published files whose source has none. Only
    ///   WebAssembly needs it, since it has no clock.
    /// - `trust-templates` runs the templates that the source itself names. The library cannot
    ///   stop a template that never ends, so it otherwise runs only those named in `templates`.
    ///
    /// # Errors
    ///
    /// There is no such option, or it does not take this value.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self, OptionError> {
        match self.set(name, value) {
            Ok(()) => Ok(self),
            Err(why) => Err(OptionError(format!(
                "cannot set `{name}` to “{value}”: {why}"
            ))),
        }
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let (flags, labels) = (&mut self.flags, || value.split(',').map(str::to_owned));
        match name {
            "root" => flags.root = Some(value.into()),
            "cards-from" => {
                let sources = flags.keys.cards_from.get_or_insert_default();
                sources.append(&mut list(value, keyword)?);
            }
            "gm-labels" => flags.keys.gm_labels.extend(labels()),
            "player-labels" => flags.keys.player_labels.extend(labels()),
            "max-states" => flags.max_states = Some(count(value)?),
            "max-pages" => flags.max_pages = Some(count(value)?),
            "only" => flags.only.append(&mut list(value, part)?),
            "also" => flags.also.append(&mut list(value, keyword)?),
            "paper" => flags.paper = Some(value.parse()?),
            "variant" => flags.variant = Some(value.to_owned()),
            "theme" => flags.theme = Some(keyword(value)?),
            "card-size" => flags.card_size = Some(value.parse()?),
            "card-layout" => flags.card_layout = Some(keyword(value)?),
            "flip" => flags.flip = Some(keyword(value)?),
            "back-offset" => flags.back_offset = list(value, number)?,
            "cards" => flags.cards.push(value.to_owned()),
            "impose" => flags.impose = switch(value)?,
            "templates" => flags.templates = Some(value.into()),
            "font-path" => flags.font_path.push(value.into()),
            "no-system-fonts" => flags.no_system_fonts = switch(value)?,
            "for" => flags.printers.append(&mut list(value, printer)?),
            "icc" => flags.icc = Some(value.into()),
            "spine" => flags.spine = Some(value.parse()?),
            "today" => flags.today = Some(Date::parse(value).ok_or("write it as YYYY-MM-DD")?),
            "card-record" => self.card_record = Some(value.into()),
            "trust-templates" => self.trust_templates = switch(value)?,
            _ => return Err("there is no such option".to_owned()),
        }
        Ok(())
    }

    /// Whether custom templates may run. A caller that names their folder has chosen them.
    pub(super) fn trusts_templates(&self) -> bool {
        self.trust_templates || self.flags.templates.is_some()
    }
}

fn list<T>(value: &str, parse: fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    value.split(',').map(|item| parse(item.trim())).collect()
}

fn one_of<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    format!("write one of {}", words.into_iter().join(", "))
}

fn keyword<K: Keyword>(word: &str) -> Result<K, String> {
    K::of(word).ok_or_else(|| one_of(K::ALL.iter().map(|value| value.word())))
}

fn part(word: &str) -> Result<String, String> {
    let parts = output::parts();
    let found = parts.contains(&word).then(|| word.to_owned());
    found.ok_or_else(|| one_of(parts))
}

fn printer(word: &str) -> Result<&'static Printer, String> {
    Printer::called(word).ok_or_else(|| one_of(PRINTERS.iter().map(|printer| printer.word)))
}

fn count(value: &str) -> Result<usize, &'static str> {
    let count = value.parse().map(NonZeroUsize::get);
    count.map_err(|_| "write a whole number above zero")
}

fn number(value: &str) -> Result<f64, String> {
    value
        .parse()
        .map_err(|_| "write numbers, as in 1.5,-2".to_owned())
}

fn switch(value: &str) -> Result<bool, &'static str> {
    value.parse().map_err(|_| "write true or false")
}

/// An option that does not exist, or a value that it does not take. `Display` says what to write.
#[derive(Clone, Debug)]
pub struct OptionError(String);

impl std::fmt::Display for OptionError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OptionError {}
