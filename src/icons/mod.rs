//! The built-in icons: finding one by its name or by the name of a thing, and its outline.

mod nouns;
mod search;
mod set;
mod translated;

pub(crate) use nouns::{Sort, depicting, mentioned};
pub(crate) use search::{find, search, suggestion};
pub(crate) use set::Icon;
