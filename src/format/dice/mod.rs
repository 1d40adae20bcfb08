//! What a roll means, and the odds of each outcome.
//!
//! `grammar` takes a roll's wording apart, and `notation` says what the parts mean together.
//! `outcomes` gives each outcome its totals, and `remarks` looks in the rest of the choice for
//! words that change the odds. `odds` computes only if none of them had anything left over.

mod context;
mod fault;
mod grammar;
mod notation;
mod odds;
mod outcomes;
mod ranges;
mod remarks;
mod totals;

pub(crate) use context::Context;
pub(crate) use notation::{is_name_only, passes_or_fails};
pub(crate) use odds::{Dice, Roll};
pub(crate) use outcomes::{Share, Verdict};
pub(crate) use ranges::ranges;
pub(crate) use remarks::{goes_on_about_dice, limits_a_roll, qualifies_a_roll};
