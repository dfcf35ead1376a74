//! The symptoms as a graph of what waits on what: its roots, and all that each holds up.

use std::cell::LazyCell;

use hashbrown::{HashMap, HashSet};
use petgraph::Direction;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{EdgeRef, NodeFiltered};

use super::chain::{Chain, ChainEntry};
use crate::diagnosis::{Certainty, Link, Outlook, Symptom};
use crate::facts::ObjectRef;

pub struct Graph<'s, 'a>(DiGraph<&'s Symptom<'a>, &'s Link>);

/// One symptom that waits on nothing, or several that only wait on each other.
pub struct Root(Vec<NodeIndex>);

/// A symptom of a root, or one that it holds up.
pub struct HeldUp<'s, 'a> {
    pub symptom: &'s Symptom<'a>,
    pub is_of_root: bool,
    /// The object that it is only guessed to wait on.
    pub guess: Option<&'s ObjectRef>,
    node: NodeIndex,
}

impl Root {
    pub fn union<'r>(roots: impl Iterator<Item = &'r Self>) -> Self {
        let mut nodes = Vec::from_iter(roots.flat_map(|root| &root.0).copied());
        nodes.sort_unstable();
        Self(nodes)
    }
}

impl<'s, 'a> Graph<'s, 'a> {
    pub fn new(symptoms: &'s [Symptom<'a>]) -> Self {
        let mut graph = DiGraph::with_capacity(symptoms.len(), 0);
        let mut by_object = HashMap::<&ObjectRef, Vec<NodeIndex>>::new();
        for symptom in symptoms {
            let node = graph.add_node(symptom);
            if symptom.outlook != Outlook::NotStuck {
                by_object.entry(&symptom.object).or_default().push(node);
            }
        }
        for waiter in graph.node_indices() {
            let mut links: Vec<&Link> = graph[waiter].waits_on.iter().collect();
            links.sort();
            links.dedup();
            for link in links {
                for awaited in by_object.get(&link.to).into_iter().flatten() {
                    if link.relation.is_broken_by(&graph[*awaited].stuck) {
                        graph.add_edge(waiter, *awaited, link);
                    }
                }
            }
        }
        Self(graph)
    }

    /// In the order of the symptoms.
    pub fn roots(&self) -> impl Iterator<Item = Root> {
        let has_edge = |node, direction| self.0.first_edge(node, direction).is_some();
        // Only what waits and is awaited can be in a cycle, and in a storm that is next to nothing.
        let is_between = |node| has_edge(node, Direction::Outgoing) && has_edge(node, Direction::Incoming);
        let mut roots = kosaraju_scc(&NodeFiltered::from_fn(&self.0, is_between));
        roots.iter_mut().for_each(|cycle| cycle.sort());
        roots.retain(|cycle| {
            cycle.iter().flat_map(|node| self.0.neighbors(*node)).all(|next| cycle.binary_search(&next).is_ok())
        });
        roots.extend(self.0.externals(Direction::Outgoing).map(|node| vec![node]));
        roots.sort();
        roots.into_iter().map(Root)
    }

    pub fn symptoms_of(&self, root: &Root) -> impl Iterator<Item = &'s Symptom<'a>> {
        root.0.iter().map(|node| self.0[*node])
    }

    /// None for a cycle.
    pub fn only_symptom_of(&self, root: &Root) -> Option<&'s Symptom<'a>> {
        self.symptoms_of(root).next().filter(|_| root.0.len() == 1)
    }

    /// The root's symptoms, then all that wait on them, nearest first.
    pub fn held_up_by(&self, root: &Root) -> Vec<HeldUp<'s, 'a>> {
        let reached = self.spread_from(&root.0);
        let nodes = LazyCell::new(|| HashSet::<NodeIndex>::from_iter(reached.iter().map(|(node, _)| *node)));
        let held_up = |(node, reached_by): &(NodeIndex, Option<_>)| {
            let guesses = self.0.edges(*node).filter(|edge| edge.weight().certainty < Certainty::Confirmed);
            let guess = guesses.filter(|edge| nodes.contains(&edge.target())).map(|edge| &edge.weight().to).min();
            HeldUp { symptom: self.0[*node], is_of_root: reached_by.is_none(), guess, node: *node }
        };
        reached.iter().map(held_up).collect()
    }

    /// The tree from `start`, one branch after another. A cycle is cut where it comes back.
    pub fn chain_from(&self, start: &HeldUp) -> Chain {
        self.chain_within(start, usize::MAX)
    }

    /// The same, but it ends once it has `most` entries.
    pub fn chain_within(&self, start: &HeldUp, most: usize) -> Chain {
        let entry = |symptom: &Symptom, link: Option<&Link>| ChainEntry {
            object: symptom.object.clone(),
            statement: Some(symptom.statement().as_str().into()),
            link: link.map(Into::into),
        };
        // In a storm, most roots are pods that hold up nothing.
        let has_waiters = self.0.neighbors_directed(start.node, Direction::Incoming).next().is_some();
        if !has_waiters && start.symptom.dependents.is_empty() {
            return Chain::new(vec![entry(start.symptom, None)]);
        }
        let reached = self.spread_from(&[start.node]);
        let mut waiters = vec![Vec::new(); reached.len()];
        for (place, (_, reached_by)) in reached.iter().enumerate() {
            if let Some((awaited, _)) = reached_by {
                waiters[*awaited].push(place);
            }
        }
        let stuck =
            LazyCell::new(|| HashSet::<&ObjectRef>::from_iter(reached.iter().map(|(node, _)| &self.0[*node].object)));
        let (mut entries, mut seen, mut next) = (Vec::new(), HashSet::new(), vec![0]);
        while let Some(place) = next.pop().filter(|_| entries.len() < most) {
            let (node, reached_by) = reached[place];
            let symptom @ Symptom { object, dependents, .. } = self.0[node];
            // A workload has a symptom for each of its pods.
            if seen.insert(object) {
                entries.push(entry(symptom, reached_by.map(|(_, link)| link)));
            }
            for dependent in dependents.iter().filter(|dependent| !stuck.contains(&dependent.object)) {
                let link = Some((&dependent.relation.to(object.clone())).into());
                entries.push(ChainEntry { object: dependent.object.clone(), statement: None, link });
            }
            next.extend(waiters[place].iter().rev());
        }
        Chain::new(entries)
    }

    /// Breadth first, from sorted nodes. With each symptom, the place of the one that it was reached from, and its link to that.
    fn spread_from(&self, start: &[NodeIndex]) -> Vec<(NodeIndex, Option<(usize, &'s Link)>)> {
        let mut reached: Vec<_> = start.iter().map(|node| (*node, None)).collect();
        // Most roots hold up nothing, and then this is never allocated.
        let mut seen = HashSet::new();
        let mut place = 0;
        while let Some((node, _)) = reached.get(place) {
            let incoming = self.0.edges_directed(*node, Direction::Incoming);
            let incoming =
                incoming.filter(|edge| start.binary_search(&edge.source()).is_err() && seen.insert(edge.source()));
            let mut waiters: Vec<_> = incoming.map(|edge| (edge.source(), Some((place, *edge.weight())))).collect();
            waiters.sort_by_key(|(waiter, _)| *waiter);
            reached.extend(waiters);
            place += 1;
        }
        reached
    }
}
