//! What every stage shares: sources and spans, diagnostics, limits, names and English.

pub(crate) mod cure;
pub(crate) mod diagnostic;
pub(crate) mod digest;
pub(crate) mod english;
pub(crate) mod finding;
pub(crate) mod language;
pub(crate) mod ledger;
pub(crate) mod limits;
pub(crate) mod names;
pub(crate) mod numerals;
mod patterns;
pub(crate) mod source;
pub(crate) mod statements;
pub(crate) mod targets;
pub(crate) mod words;
pub(crate) mod writing;

pub(crate) use patterns::pattern;
