//! Finds, in notes as GMs write them, what a kit is made of: creatures, handouts, pregens, maps and
//! things to find.
//!
//! Each is known by its format and never by its story. One that is taken out leaves a placeholder,
//! such as `> [!creature] Bog hound`, so that the booklet sets it where the author wrote it. What
//! would go to the players is accepted only in a plain shape.

mod creatures;
mod handouts;
mod maps;
mod pregens;
mod stated;
mod stats;
pub(super) mod suggested;
mod tree;

pub(super) use creatures::{creature_name, holds_stats, more_stats};
pub(super) use handouts::is_group as heads_handouts;
pub(super) use handouts::label_in as handout_label;
pub(super) use handouts::name_in as handout_name;
pub(super) use handouts::stated::{
    card as stated_card, copy as copied_handout, heading_of as heading_of_handout,
    number as number_cards,
};
pub(super) use maps::is_map;
pub(super) use pregens::stated as stated_pregen;
pub(super) use stated::{Counts, kind_for_players, row_as_paragraph};
pub(super) use tree::{distinct, placeholder};

use crate::format::{CardSource, Draft};
use crate::text::Block;
use crate::vocabulary::word_set;
pub(super) use tree::Context;

/// `cards_from` is that of the main file. An empty one hands nothing over.
pub(super) fn take(
    mut blocks: Vec<Block>,
    draft: &mut Draft,
    cards_from: Option<&[CardSource]>,
    mut context: Context,
) -> Vec<Block> {
    if cards_from.is_none_or(|sources| !sources.is_empty()) {
        blocks = pregens::take(blocks, &mut draft.pregens, &mut context);
        maps::find(&blocks, draft, &mut context);
    }
    // `clues` and `handouts` say by themselves which handouts are the players'.
    match cards_from {
        Some(sources) if sources.contains(&CardSource::Handouts) => {
            handouts::doubt_titles(&blocks, &mut context)
        }
        Some(sources) if !sources.contains(&CardSource::Suggested) => {}
        _ => blocks = handouts::take(blocks, &mut draft.cards, &mut context),
    }
    creatures::take(blocks, draft, context)
}

/// Whether a heading gathers creatures, pregens or handouts.
pub(super) fn heads_a_group(heading: &str) -> bool {
    pregens::is_heading(heading)
        || handouts::is_group(heading)
        || word_set!("notes.creature-heading").contains(heading)
}
