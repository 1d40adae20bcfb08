//! Which endings can still be reached from each position.

use std::collections::VecDeque;

use super::game::{State, holds};
use super::graph::{Graph, Node};
use super::packing::Place;
use crate::model::EndingId;

/// One bit for each ending, and a last one for positions that lead beyond the search's limit.
pub(super) struct Prospects {
    endings: usize,
    words: usize,
    bits: Vec<u64>,
}

/// The endings that the game has come to, or that the GM could call, at `node`. `state` holds its values.
pub(super) fn endings_at<'a>(graph: &'a Graph, node: Node, state: &'a State) -> impl Iterator<Item = EndingId> + 'a {
    let place = graph.place(node);
    let endings = graph.rules.endings.iter().enumerate().filter(move |(index, ending)| match place {
        Place::Ended(id) => id.0 == *index,
        Place::Region(_) => ending.is_open && holds(&ending.requires, &state.values),
    });
    endings.map(|(index, _)| EndingId(index))
}

impl Prospects {
    pub(super) fn of(graph: &Graph) -> Self {
        let endings = graph.rules.endings.len();
        let (nodes, words) = (graph.len() as Node, endings / 64 + 1);
        let mut bits = vec![0u64; graph.len() * words];
        let mut state = graph.blank();
        let mut ends = vec![0u32; graph.len() + 1];
        let targets =
            |node: Node| graph.edges(node).iter().filter_map(|edge| edge.target()).filter(move |&to| to != node);
        for node in 0..nodes {
            graph.load(node, &mut state);
            let is_unknown = !graph.is_explored(node) && matches!(graph.place(node), Place::Region(_));
            for bit in endings_at(graph, node, &state).map(|id| id.0).chain(is_unknown.then_some(endings)) {
                bits[node as usize * words + bit / 64] |= 1 << (bit % 64);
            }
            targets(node).for_each(|to| ends[to as usize] += 1);
        }
        // The edges turned round, grouped by target: counts become ends, which count back down to starts.
        for node in 1..ends.len() {
            ends[node] += ends[node - 1];
        }
        let mut sources = vec![0; ends[graph.len()] as usize];
        for node in 0..nodes {
            for to in targets(node) {
                ends[to as usize] -= 1;
                sources[ends[to as usize] as usize] = node;
            }
        }
        let mut queue: VecDeque<usize> = (0..graph.len()).rev().collect();
        let mut is_queued = vec![true; graph.len()];
        while let Some(node) = queue.pop_front() {
            is_queued[node] = false;
            for &source in &sources[ends[node] as usize..ends[node + 1] as usize] {
                for word in 0..words {
                    let news = bits[node * words + word] & !bits[source as usize * words + word];
                    bits[source as usize * words + word] |= news;
                    if news != 0 && !std::mem::replace(&mut is_queued[source as usize], true) {
                        queue.push_back(source as usize);
                    }
                }
            }
        }
        Self { endings, words, bits }
    }

    pub(super) fn bits(&self, node: Node) -> &[u64] {
        &self.bits[node as usize * self.words..][..self.words]
    }

    pub(super) fn reaches(&self, node: Node, ending: EndingId) -> bool {
        self.bits(node)[ending.0 / 64] >> (ending.0 % 64) & 1 == 1
    }

    /// Whether everything that follows from `node` has been explored.
    pub(super) fn is_certain(&self, node: Node) -> bool {
        !self.reaches(node, EndingId(self.endings))
    }

    pub(super) fn endings(&self, node: Node) -> impl Iterator<Item = EndingId> {
        (0..self.endings).map(EndingId).filter(move |&ending| self.reaches(node, ending))
    }
}
