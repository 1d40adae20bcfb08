//! The built-in icons: finding one by its name or by the name of a thing, and its outline.

mod list;
mod nouns;
mod search;
mod set;
mod translated;

pub(crate) use list::Sort;
pub(crate) use nouns::depicting;
pub(crate) use search::{find, search, suggestion};
pub(crate) use set::Icon;
