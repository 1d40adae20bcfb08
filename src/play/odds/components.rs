//! Finds the strongly connected components of a graph, by Tarjan's algorithm.
//!
//! It does not recurse, since a game's graph can be millions of nodes deep.

// These stand in for a node's index on the stack, before and after it has one.
const UNSEEN: u32 = u32::MAX;
const GROUPED: u32 = u32::MAX - 1;

/// Groups of nodes that can all lead to each other. Each group comes after those that it leads to.
pub(super) struct Components {
    nodes: Vec<u32>,
    /// Where each group ends in `nodes`.
    ends: Vec<u32>,
}

/// A node whose successors are being visited.
struct Visit<I> {
    node: u32,
    successors: I,
    /// The lowest index on the stack that it is known to lead to.
    lowest: u32,
}

impl Components {
    /// Groups the nodes that `roots` lead to, in a graph of `count` nodes.
    pub(super) fn of<I: Iterator<Item = u32>>(
        count: usize,
        roots: impl Iterator<Item = u32>,
        successors: impl Fn(u32) -> I,
    ) -> Self {
        let mut components = Self {
            nodes: Vec::new(),
            ends: Vec::new(),
        };
        let (mut indices, mut stack, mut path) = (vec![UNSEEN; count], Vec::new(), Vec::new());
        for root in roots {
            let mut entering = Some(root).filter(|&root| indices[root as usize] == UNSEEN);
            loop {
                if let Some(node) = entering.take() {
                    indices[node as usize] = stack.len() as u32;
                    path.push(Visit {
                        node,
                        successors: successors(node),
                        lowest: stack.len() as u32,
                    });
                    stack.push(node);
                }
                let Some(visit) = path.last_mut() else { break };
                match visit.successors.next() {
                    Some(next) if indices[next as usize] == UNSEEN => entering = Some(next),
                    Some(next) => visit.lowest = visit.lowest.min(indices[next as usize]),
                    None => {
                        let (index, lowest) = (indices[visit.node as usize], visit.lowest);
                        path.pop();
                        if lowest == index {
                            for member in stack.drain(index as usize..).rev() {
                                indices[member as usize] = GROUPED;
                                components.nodes.push(member);
                            }
                            components.ends.push(components.nodes.len() as u32);
                        } else if let Some(parent) = path.last_mut() {
                            parent.lowest = parent.lowest.min(lowest);
                        }
                    }
                }
            }
        }
        components
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts
            .zip(&self.ends)
            .map(|(&start, &end)| &self.nodes[start as usize..end as usize])
    }
}
